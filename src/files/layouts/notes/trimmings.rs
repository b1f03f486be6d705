//! Takes off a line what is neither its name nor its scores.

use super::names::{is_mark_token, is_time};
use crate::files::cells::{is_likely_score, is_words, number};
use crate::files::dates;
use crate::files::rows::{is_separator, offset_in, tokens};
use crate::files::vocabulary::{SUBSTITUTES, Word, is_among, meaning, meanings, runs};
use crate::notation::is_marks;

/// Takes off the quotes that a spreadsheet puts around a cell.
pub fn unquote(line: &str) -> String {
    let quotes_a_cell =
        line.starts_with('"') || [",\"", ";\"", "\t\"", ", \""].iter().any(|start| line.contains(start));
    let parts = line.split("\"\"").map(|part| part.replace('"', ""));
    if quotes_a_cell {
        parts.collect::<Vec<_>>().join("\"").trim_end_matches(['"', ',', ';']).into()
    } else {
        line.into()
    }
}

/// The line without its date and time, and the date.
pub fn take_date(line: &str) -> (String, Option<&str>) {
    let whole = Some(line.trim_end_matches(':')).filter(|it| {
        !is_marks(it)
            && number(it).is_none()
            && (dates::read(it).is_some() && !it.contains(": ") || dates::lacks_year(it))
    });
    // As all that follows a name, "9/9/81" is three frames.
    let is_frames = |date: &&str| {
        is_marks(date)
            && runs(date).all(|it| it.len() < 4)
            && line
                .strip_suffix(date)
                .is_some_and(|it| it.trim_end().ends_with(':') && !it.to_lowercase().contains("date"))
    };
    // "Mar 14: 145" and "3/14 Ann X 7/" have no year, but neither are they names or balls.
    let labelled = || line.split_once(':').map(|(label, _)| label).filter(|label| dates::lacks_year(label));
    let leading = || {
        let next_is_no_ball = |end: usize| {
            tokens(&line[end..])
                .find(|it| !is_among("- –", it.1))
                .is_some_and(|(_, it)| is_words(it) || begins_totals(it))
        };
        let mut ends = tokens(line).take(2).map(|(start, token)| start + token.len());
        ends.find(|&end| dates::lacks_year(&line[..end]) && next_is_no_ball(end)).map(|end| &line[..end])
    };
    let found =
        whole.or_else(|| dates::within(line).filter(|date| !is_frames(date))).or_else(labelled).or_else(leading);
    let Some(date) = found else { return (line.into(), None) };
    let (before, mut after) = (&line[..offset_in(line, date)], &line[offset_in(line, date) + date.len()..]);
    while let Some((start, time)) =
        tokens(after).next().filter(|(_, it)| is_time(it) || is_among("am pm", it.trim_end_matches(':')))
    {
        after = &after[start + time.trim_end_matches(':').len()..];
    }
    let before = before.trim_end_matches(['(', '[']);
    let before =
        if runs(before).all(|word| matches!(meaning(word), Some(Word::Weekday | Word::Date))) { "" } else { before };
    let after =
        after.trim_start_matches(|it| is_separator(it) || it == ')' || it == ']' || (before.is_empty() && it == ':'));
    let after = ["- ", "– "].iter().find_map(|dash| after.strip_prefix(dash)).unwrap_or(after);
    (format!("{before}{after}"), Some(date))
}

/// Whether it is `156` or `98-178-143`, which cannot be balls.
fn begins_totals(token: &str) -> bool {
    let figures = || token.split(['-', '/']).map(number);
    figures().all(|it| it > Some(30)) && figures().any(|it| it >= Some(100))
}

/// Parts a game from a remark such as `# new ball` or `(new ball)`.
pub fn take_remark(line: &str) -> (&str, &str) {
    let (line, comment) = line.split_once(" # ").unwrap_or((line, ""));
    let bracketed = line.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let has_a_word = |remark: &str| runs(remark).any(|word| word.len() > 2 && is_words(word));
    let dashed = line.rsplit_once(" - ").filter(|(game, remark)| {
        game.ends_with(|last: char| last.is_ascii_digit())
            && tokens(game).count() > 1
            && tokens(remark).all(|it| it.1.starts_with(char::is_lowercase) && is_words(it.1))
    });
    let (line, remark) = bracketed.or(dashed).filter(|(_, remark)| has_a_word(remark)).unwrap_or((line, comment));
    (line.trim_end().trim_end_matches(['.', '!']), remark)
}

/// Whether a remark has a substitute in it, or a score that it does not explain.
pub fn may_change_games(remark: &str) -> bool {
    use Word::*;
    let figures = [Average, Handicap, Total, Scratch, Pins, Points, Opponent, Extreme, Figure, Lane, Caption, Absent];
    let explains = |word| meaning(word).is_some_and(|it| figures.contains(&it));
    runs(remark).any(|word| is_among(SUBSTITUTES, word))
        || (runs(remark).any(|it| it.len() > 2 && is_likely_score(it)) && !runs(remark).any(explains))
}

/// The parts of `Ann 145, Bo 120`, with or without `Game 1:` before it; of any other line, the whole.
pub fn each_bowler(line: &str) -> Vec<&str> {
    let is_numbered_game = |label: &str| meanings(label).eq([Some(Word::Game)]);
    let after_label = line.split_once(':').filter(|(label, rest)| is_numbered_game(label) && rest.contains([',', ';']));
    let parts: Vec<_> = after_label.map_or(line, |(_, rest)| rest).split([',', ';']).map(str::trim).collect();
    let is_entry = |part: &&str| {
        let is_named = tokens(part).next().is_some_and(|(_, it)| {
            is_words(it) && runs(it).all(|word| meaning(word).is_none_or(|it| it == Word::Extreme))
        });
        is_named && part.ends_with(|last: char| last.is_ascii_digit()) && tokens(part).count() > 1
    };
    if parts.iter().all(is_entry) { parts } else { vec![line] }
}

/// The line without such pairs as `game 2`, `lane 12` and `avg 164`, and the total that it states.
pub fn without_captions(line: &str) -> (String, Option<u16>) {
    let (line, mut stated) = take_total(line);
    let all: Vec<_> = tokens(line).collect();
    let (mut kept, mut from, mut has_marks) = (String::new(), 0, false);
    for (place, &(start, token)) in all.iter().enumerate() {
        let (next_start, next) = all.get(place + 1).copied().unwrap_or((line.len(), ""));
        let (word, figure) = (runs(token).next().unwrap_or(""), runs(next).next().and_then(number));
        let is_alone = runs(token).count() == 1 && word.len() > 1;
        let is_count = |most| {
            is_alone && figure.is_some_and(|figure| figure <= most) && !next.contains('/') && !token.ends_with(':')
        };
        let is_glued = runs(token).count() == 2
            && !token.ends_with(word)
            && (token.ends_with(':') || word.len() > 1 || figure >= Some(100));
        let pair_end = next_start + next.trim_end_matches(':').len();
        let end = match meaning(word).filter(|_| start >= from) {
            // "Week 7 of 32".
            Some(Word::Game | Word::Occasion) if is_count(99) && all.get(place + 2).is_some_and(|it| it.1 == "of") => {
                let count = all.get(place + 3).map(|&(start, count)| (start, count.trim_end_matches(':')));
                count.filter(|it| number(it.1).is_some()).map_or(pair_end, |(start, count)| start + count.len())
            }
            Some(Word::Game | Word::Occasion) if is_count(if place + 2 < all.len() { 99 } else { 29 }) => pair_end,
            Some(Word::Game | Word::Occasion) if is_glued && runs(token).last().and_then(number) < Some(30) => {
                start + token.trim_end_matches(':').len()
            }
            Some(Word::Lane)
                if is_count(99)
                    && (word.starts_with(char::is_lowercase) || place == 0 && all.len() > 2 && is_count(60)) =>
            {
                pair_end
            }
            Some(Word::Total | Word::Score) if has_marks && is_alone && figure.is_some() && place + 2 == all.len() => {
                stated = stated.or(figure);
                pair_end
            }
            Some(Word::Total | Word::Average | Word::Handicap | Word::Extreme)
                if has_marks && is_alone && figure.is_some() =>
            {
                pair_end
            }
            Some(Word::Pins | Word::Points | Word::Scratch) if has_marks && next.is_empty() => line.len(),
            _ => {
                has_marks |= start >= from && is_mark_token(token.rsplit(':').next().unwrap_or(""));
                continue;
            }
        };
        kept += &line[from..start];
        // The colon of "Ann: game 1: 145" is one too many.
        from = end + usize::from(line[end..].starts_with(':') && (has_marks || kept.contains(':')));
    }
    ((kept + &line[from..]).trim_matches(is_separator).into(), stated)
}

/// Takes off a total that says it is one: `= 164`, `(164)` or `[164]`.
fn take_total(line: &str) -> (&str, Option<u16>) {
    // A lone digit in brackets is a split, and square brackets with no space before them hold standing pins.
    let round = line.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')).filter(|(_, total)| total.len() > 1);
    let square = line.strip_suffix(']').and_then(|rest| rest.rsplit_once(" [")).filter(|it| number(it.1) > Some(10));
    let signed = ["=>", "->", "=", "→"].iter().find_map(|sign| line.rsplit_once(sign));
    let mut totals = round.into_iter().chain(square).filter(|(before, _)| !before.is_empty()).chain(signed);
    totals.find_map(|(before, total)| Some((before, Some(number(total.trim())?)))).unwrap_or((line, None))
}
