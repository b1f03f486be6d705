//! A game a line, with perhaps a name and a date before it and a total after it.

use super::cells::number;
use super::dates::{self, WrittenDate};
use super::findings::{Findings, Origin};
use super::labels::{is_among, is_caption, is_game_label, is_summary, rules_named, takes_number};
use super::rows::{is_separator, trim};
use crate::error::{Error, error};
use crate::game::PERFECT_SCORE;
use crate::notation::is_marks;
use crate::{GameRecord, Rules, ScoringGame};

const MAX_LINE_BYTES: usize = 5000;

/// What a line turned out to hold.
pub enum Line {
    /// A title, a note or a summary.
    Nothing,
    /// The date of the games that follow.
    Date(WrittenDate),
    /// The rules of the games that follow.
    Rules(Rules),
    Games(Entry),
}

pub struct Entry {
    pub bowler: String,
    pub date: Option<String>,
    pub games: Result<Vec<GameRecord>, Error>,
    pub recorded_total: Option<u16>,
    /// Whether it could as well be a title or a sentence with a number in it.
    pub doubtful: bool,
}

impl Entry {
    pub fn has_complete_balls(&self) -> bool {
        self.games.as_ref().is_ok_and(|games| games.iter().any(|game| game.is_complete() && game.notation().is_some()))
    }

    pub fn add_to(self, findings: &mut Findings, line: u32) {
        let date = self.date.and_then(|date| findings.date(line, &date));
        let origin = Origin { line, bowler: &self.bowler, date };
        match self.games {
            Err(error) => findings.skip(line, &error),
            Ok(games) => {
                for game in games {
                    if let Some((index, total)) = findings.add(origin, Ok(game)).zip(self.recorded_total) {
                        findings.check_total(line, index, total);
                    }
                }
            }
        }
    }
}

/// The commonest line, `Ann: X 7/ …` to the last ball, needs none of the care that [`read`] takes.
pub fn read_plain(line: &str, rules: Rules) -> Option<(&str, ScoringGame)> {
    let (name, notation) = line.split_once(':').unwrap_or(("", line));
    let plain_name =
        name.chars().all(|character| character.is_alphabetic() || character == ' ') && !is_game_label(name);
    let game =
        ScoringGame::parse(notation, rules).ok().filter(|game| plain_name && game.is_complete() && !is_ruled(line))?;
    Some((name.trim_end(), game))
}

/// `lists_totals` says whether the file is known to give totals without colons, as in `Ann 145`.
pub fn read(line: &str, rules: Rules, lists_totals: bool) -> Line {
    let entry = |games, doubtful| Entry { bowler: String::new(), date: None, games, recorded_total: None, doubtful };
    if line.len() > MAX_LINE_BYTES {
        return Line::Games(entry(Err(error!(TooLarge, "the line is too long to be a game")), true));
    }
    if line == "-".repeat(20) {
        return Line::Games(entry(
            Err(error!(AmbiguousNotation, "20 dashes could be a ruled line or 20 misses; put a space between frames")),
            true,
        ));
    }
    if is_ruled(line) || line.starts_with('#') || line.starts_with("//") {
        return Line::Nothing;
    }
    let line = unquote(line);
    let bare = line.trim_matches(|character: char| is_separator(character) || character == ':');
    let labelled = |label: &str| {
        bare.get(..label.len())
            .filter(|start| start.eq_ignore_ascii_case(label))
            .map(|_| bare[label.len()..].trim_start_matches([':', ' ', ',', ';', '\t']))
    };
    if let Some(rules) = labelled("rules").and_then(|name| rules_named(name).ok()) {
        return Line::Rules(rules);
    }
    if let Some(date) = labelled("date").or(Some(bare).filter(|bare| number(bare).is_none())).and_then(dates::read) {
        return Line::Date(date);
    }
    let (line, date) = take_date(&line);
    let (line, stated_total) = take_stated_total(line.trim_matches(is_separator));
    let (name, rest, colon) = split_name(line, rules);
    let name = clean_name(name);
    let rest = rest.trim_end_matches(is_separator);

    let marks = tokens(rest).filter(|(_, token)| is_mark_token(token)).count();
    let (games, recorded_total) = match (rest.is_empty(), stated_total) {
        (true, Some(total)) => (GameRecord::from_total(total, rules).map(|game| vec![game]), None),
        _ if marks == 0 && !(colon && rest.starts_with(|first: char| first.is_ascii_digit())) => return Line::Nothing,
        _ => read_scores(rest, stated_total, rules, colon || lists_totals),
    };
    let has_balls = |least: usize| {
        games.iter().flatten().any(|game| game.notation().is_some_and(|notation| notation.split(' ').count() >= least))
    };
    let has_total = games.iter().flatten().any(|game| game.notation().is_none() && game.score() >= 100);
    let labels_figures = is_summary(name) || (is_caption(name) && !has_total);
    let heads_columns = is_among("name bowler player frame frames", name) && games.is_err();
    if heads_columns
        || (labels_figures && !has_balls(5) && (marks < 8 || games.is_ok() || is_summary(name)))
        || (is_game_label(name) && !colon && marks < 2 && !has_total)
    {
        return Line::Nothing;
    }
    let sure = colon
        || marks >= 3
        || has_balls(2)
        || has_total
        || (lists_totals && games.is_ok())
        || (name.is_empty() && games.is_ok());
    let bowler = if is_game_label(name) { String::new() } else { name.into() };
    Line::Games(Entry { bowler, date, recorded_total, ..entry(games, !sure) })
}

fn is_ruled(line: &str) -> bool {
    !line.contains(' ') && line.chars().all(|character| "-=_*~+|:–—".contains(character))
}

/// Each token and its offset.
fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let parts = text.split(|character| is_separator(character) || character == '|').filter(|token| !token.is_empty());
    parts.map(move |token| (token.as_ptr() as usize - text.as_ptr() as usize, token))
}

/// Marks, but not a year or a season such as `2025/26`, which happen to be legal balls.
fn is_mark_token(token: &str) -> bool {
    let year = token.split(['/', '-', '–']).next().and_then(number).is_some_and(|year| (1900..2100).contains(&year))
        && token.len() < 12;
    !year && is_marks(token.trim_start_matches(['[', '{']).trim_end_matches('}'))
        || token.trim_matches(['[', ']', '(', ')']).parse::<u8>().is_ok()
}

/// Takes off the quotes that a spreadsheet puts around a cell.
fn unquote(line: &str) -> String {
    let quotes_a_cell =
        line.starts_with('"') || [",\"", ";\"", "\t\"", ", \""].iter().any(|start| line.contains(start));
    if !quotes_a_cell {
        return line.into();
    }
    line.split("\"\"")
        .map(|part| part.replace('"', ""))
        .collect::<Vec<_>>()
        .join("\"")
        .trim_end_matches(['"', ',', ';'])
        .into()
}

/// The line without its date and time, and the date.
fn take_date(line: &str) -> (String, Option<String>) {
    let all: Vec<_> = tokens(line).collect();
    for (place, &(start, _)) in all.iter().enumerate() {
        // "Nov 3, 2026" takes three tokens, and "2026-11-03" one.
        for count in [3, 1] {
            let Some(&(last, token)) = all.get(place + count - 1) else { continue };
            let mut end = last + token.trim_end_matches(':').len();
            let date = &line[start..end];
            let is_date = match count {
                1 => {
                    is_numeric_date(date, place + 1 == all.len() && line[..start].trim_end().ends_with(':'))
                        || (date.contains(char::is_alphabetic) && dates::read(date).is_some())
                }
                _ => {
                    dates::runs(date).any(|run| dates::month_named(run).is_some())
                        && token.len() >= 4
                        && dates::read(date).is_some()
                }
            };
            if is_date {
                let time = all[place + count..]
                    .iter()
                    .take_while(|(_, token)| is_time(token) || is_among("am pm", token.trim_end_matches(':')));
                end = time.last().map_or(end, |&(offset, token)| offset + token.trim_end_matches(':').len());
                let (before, after) = (&line[..start], &line[end..]);
                let after = if before.trim().is_empty() { after.trim_start_matches(':') } else { after };
                return (format!("{before}{}", after.trim_start_matches(is_separator)), Some(date.into()));
            }
        }
    }
    (line.into(), None)
}

/// Three numbers with one separator. As all that follows a name, `9/9/81` is three frames.
fn is_numeric_date(token: &str, stands_for_game: bool) -> bool {
    ['-', '/', '.'].into_iter().any(|separator| {
        let lengths: Option<Vec<_>> = token.split(separator).map(|part| number(part).map(|_| part.len())).collect();
        match lengths.as_deref() {
            Some([4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4]) => true,
            Some([1 | 2, 1 | 2, 2]) => !stands_for_game,
            _ => false,
        }
    })
}

fn is_time(token: &str) -> bool {
    let mut parts = dates::runs(token);
    token.contains(':')
        && parts.next().and_then(number) < Some(25)
        && parts.next().is_some_and(|minutes| minutes.len() == 2 && number(minutes).is_some())
        && token.starts_with(|first: char| first.is_ascii_digit())
}

/// Takes off a total that says it is one: `= 164`, `(164)` or `total: 164`.
fn take_stated_total(line: &str) -> (&str, Option<u16>) {
    let bracketed = line.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')).filter(|(_, total)| total.len() > 1);
    if let Some((before, total)) = bracketed.filter(|(before, total)| !before.is_empty() && number(total).is_some()) {
        return (before, number(total));
    }
    let before = line.trim_end_matches(|character: char| character.is_ascii_digit());
    let label = before.trim_end_matches(|character| is_separator(character) || character == ':');
    let word = label.trim_end_matches(char::is_alphabetic);
    let sign = ["=>", "->", "=", "→"].iter().find_map(|sign| label.strip_suffix(sign));
    let worded = Some(word).filter(|word| {
        is_among("total score", &label[word.len()..]) && tokens(word).last().is_some_and(|(_, token)| is_marks(token))
    });
    match (sign.or(worded), number(&line[before.len()..])) {
        (Some(game), Some(total)) => (game, Some(total)),
        _ => (line, None),
    }
}

/// The name, the rest, and whether a colon parted them.
fn split_name(line: &str, rules: Rules) -> (&str, &str, bool) {
    let last_with_colon = tokens(line).filter(|(_, token)| token.contains(':') && !is_time(token)).last();
    if let Some(colon) = last_with_colon.and_then(|(offset, token)| Some(offset + token.rfind(':')?)) {
        return (&line[..colon], line[colon + 1..].trim_start_matches(is_separator), true);
    }
    let at = |offset: usize| (&line[..offset], line[offset..].trim_start_matches(is_separator), false);
    let is_name = |text: &str| {
        text.starts_with(char::is_alphabetic) && tokens(text).next().is_some_and(|(_, token)| !is_marks(token))
    };
    if let Some(tab) = line
        .find('\t')
        .filter(|&tab| is_name(line) && tokens(&line[..tab]).filter(|(_, token)| is_marks(token)).count() < 2)
    {
        return at(tab);
    }
    let all: Vec<_> = tokens(line).collect();
    let starts_game = |&place: &usize| {
        let (token, next) = (all[place].1, all.get(place + 1).map_or("", |next| next.1));
        let in_name =
            place > 0 && takes_number(all[place - 1].1) && number(token) < Some(100) && number(token).is_some();
        let bullet = place == 0 && is_name(next) && (token == "-" || token.ends_with(['.', ')']));
        // A mistyped first frame must not pass for the end of the name.
        let mistyped =
            place > 0 && token.len() <= 3 && token.starts_with(|first: char| first.is_ascii_digit()) && is_marks(next);
        (is_mark_token(token) || mistyped) && !in_name && !bullet
    };
    let Some(first) = (0..all.len()).find(starts_game) else { return (line, "", false) };
    let (start, token) = all[first];
    let end = start + token.len();
    // The G of "Ann G" and the dash of "Ann - X 7/" are marks too, and belong to the game only if it needs them.
    let is_whole =
        |text| read_scores(text, None, rules, false).0.is_ok_and(|games| games.iter().all(GameRecord::is_complete));
    let may_end_name = first > 0
        && (is_among("f g - – —", token)
            || (line[end..].starts_with([',', ';'])
                && line[..start].ends_with(' ')
                && !line[..start].trim_end().ends_with([',', ';'])));
    at(if may_end_name && !is_whole(at(start).1) && is_whole(at(end).1) { end } else { start })
}

fn clean_name(name: &str) -> &str {
    let name = trim(name.trim_matches(|character| is_separator(character) || character == '|'));
    let name = name.strip_suffix(['-', '–', '—']).filter(|rest| rest.ends_with(' ')).unwrap_or(name);
    let is_bullet =
        |first: &str| is_among("- * • –", first) || first.strip_suffix(['.', ')']).and_then(number).is_some();
    trim(name.split_once(' ').filter(|(first, _)| is_bullet(first)).map_or(name, |(_, rest)| rest))
}

/// The games in what follows a name, and the total recorded for them.
fn read_scores(
    text: &str,
    stated_total: Option<u16>,
    rules: Rules,
    lone_is_total: bool,
) -> (Result<Vec<GameRecord>, Error>, Option<u16>) {
    let one = |game: ScoringGame| vec![GameRecord::from(&game)];
    let whole = ScoringGame::parse(text, rules);
    if stated_total.is_some() {
        return (whole.map(one), stated_total);
    }
    if let Some(totals) = read_totals(text, rules, lone_is_total) {
        return (totals, None);
    }
    let Some((before, total)) = tokens(text).last().and_then(|(offset, token)| Some((&text[..offset], number(token)?)))
    else {
        return (whole.map(one), None);
    };
    let undashed = before
        .trim_end()
        .strip_suffix(['-', '–', '—'])
        .and_then(|game| ScoringGame::parse(game, rules).ok())
        .filter(ScoringGame::is_complete);
    let shorter = undashed
        .or_else(|| ScoringGame::parse(before, rules).ok())
        .filter(|_| total <= PERFECT_SCORE && !before.is_empty());
    match (whole, shorter) {
        (Ok(whole), Some(shorter)) if !whole.is_complete() && total > 10 && shorter.score() == total => (
            Err(error!(
                AmbiguousNotation,
                "{total} could be the last frame or the total; write = before a total, or ? after the last frame"
            )),
            None,
        ),
        (Err(_), Some(shorter))
            if total >= 100 || shorter.score() == total || (shorter.is_complete() && total > 10) =>
        {
            (Ok(one(shorter)), Some(total))
        }
        // The mistake is in the balls, so the message should not be about their total.
        (Err(error), None) if (100..=PERFECT_SCORE).contains(&total) => {
            (Err(ScoringGame::parse(before, rules).err().unwrap_or(error)), None)
        }
        (whole, _) => (whole.map(one), None),
    }
}

/// One total, or a series of them such as `145 97 180`, perhaps with their sum.
fn read_totals(text: &str, rules: Rules, lone_is_total: bool) -> Option<Result<Vec<GameRecord>, Error>> {
    let mut totals: Vec<u16> = tokens(text).map(|(_, token)| number(token)).collect::<Option<_>>()?;
    match totals[..] {
        [total] if total < 100 && !lone_is_total => {
            return Some(Err(error!(
                AmbiguousNotation,
                "{total} could be a total or balls; write a total after a name and a colon"
            )));
        }
        [_] => {}
        [first, .., _]
            if totals.len() <= 8
                && first > 10
                && totals.iter().filter(|&&total| total >= 100).count() * 2 >= totals.len() =>
        {
            let (&last, games) = totals.split_last()?;
            if games.len() > 1 && games.iter().map(|&total| u32::from(total)).sum::<u32>() == u32::from(last) {
                if last <= PERFECT_SCORE {
                    return Some(Err(error!(
                        AmbiguousNotation,
                        "{last} could be a game or the sum of the others; put headings over the columns"
                    )));
                }
                totals.pop();
            }
        }
        _ => return None,
    }
    Some(totals.into_iter().map(|total| GameRecord::from_total(total, rules)).collect())
}
