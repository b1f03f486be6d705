//! Telling balls from totals in what follows a name.

use std::borrow::Cow;

use super::tokens::tokens;
use crate::error::{Error, error};
use crate::files::cells::number;
use crate::files::labels::is_among;
use crate::files::rows::is_separator;
use crate::game::PERFECT_SCORE;
use crate::notation::is_marks;
use crate::{GameRecord, Rules, ScoringGame};

/// How likely it is that numbers under 100 are totals.
#[derive(Clone, Copy, PartialEq)]
pub enum Totals {
    Rare,
    /// One alone is, as after a name and a colon.
    Lone,
    /// Most of the file's lines hold totals.
    Usual,
}

/// Takes off a total that says it is one: `= 164`, `(164)` or `total: 164`.
pub fn take_stated_total(line: &str) -> (&str, Option<u16>) {
    // Square brackets with no space before them hold standing pins.
    let square = || line.strip_suffix(']')?.rsplit_once(" [");
    let bracketed = line
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once('('))
        .filter(|(_, total)| total.len() > 1)
        .or_else(|| square().filter(|(_, total)| number(total) > Some(10)));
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

/// The games in what follows a name, and the total recorded for them.
pub fn read_scores(
    text: &str,
    stated_total: Option<u16>,
    rules: Rules,
    totals: Totals,
) -> (Result<Vec<GameRecord>, Error>, Option<u16>) {
    let one = |game: ScoringGame| vec![GameRecord::from(&game)];
    let text = &*without_unused_boxes(text);
    let whole = ScoringGame::parse(text, rules);
    match read_totals(text, rules, totals, whole.is_ok()) {
        // What is stated after a series is its sum or its average.
        Some(Ok(series)) if series.len() > 1 => return (Ok(series), None),
        _ if stated_total.is_some() => return (whole.map(one), stated_total),
        Some(outcome) => return (outcome, None),
        None => {}
    }
    let after_its_total = || {
        let (total, balls) = text.split_once(is_separator)?;
        let game = ScoringGame::parse(balls.trim_start_matches(is_separator), rules).ok()?;
        Some(game).filter(|game| game.is_complete() && number(total) == Some(game.score()))
    };
    if let Some(game) = whole.is_err().then(after_its_total).flatten() {
        return (Ok(one(game)), None);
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

/// Drops the empty field after each strike, where a row has two fields to a frame.
fn without_unused_boxes(text: &str) -> Cow<'_, str> {
    let fields: Vec<_> = text.split([',', ';']).map(str::trim).collect();
    let is_unused = |place: usize| place % 2 == 1 && place < 18 && is_among("10 x", fields[place - 1]);
    if fields.len() < 20 || !(0..fields.len()).any(|place| is_unused(place) && fields[place].is_empty()) {
        return text.into();
    }
    let used = (0..fields.len()).filter(|&place| !(fields[place].is_empty() && (is_unused(place) || place == 20)));
    used.map(|place| fields[place]).collect::<Vec<_>>().join(",").into()
}

/// One total, or a series of them such as `145 97 180`, perhaps with their sum.
fn read_totals(
    text: &str,
    rules: Rules,
    expected: Totals,
    is_balls_too: bool,
) -> Option<Result<Vec<GameRecord>, Error>> {
    let joined = text.contains(['/', '-']);
    let parts = tokens(text).flat_map(|(_, token)| token.split(['/', '-']));
    let parts = parts.filter(|part| !(part.is_empty() && text.contains([' ', '\t']) && joined));
    let mut totals: Vec<u16> =
        parts.map(|part| number(part).filter(|&total| !joined || total > 30)).collect::<Option<_>>()?;
    let mostly_large = totals.iter().filter(|&&total| total >= 100).count() * 2 >= totals.len();
    if joined
        && !(mostly_large && totals.len() > 1 && totals[..totals.len() - 1].iter().all(|&total| total <= PERFECT_SCORE))
    {
        return None;
    }
    match totals[..] {
        [total] if total < 100 && expected == Totals::Rare => {
            return Some(Err(error!(
                AmbiguousNotation,
                "{total} could be a total or balls; write a total after a name and a colon"
            )));
        }
        [_] => {}
        [first, .., _] if totals.len() <= 8 && first > 10 && (mostly_large || expected == Totals::Usual) => {
            if !mostly_large && is_balls_too {
                return Some(Err(error!(
                    AmbiguousNotation,
                    "these could be totals or frames; give each total a line, or end the frames with ?"
                )));
            }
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
