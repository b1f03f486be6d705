//! What one cell holds.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::tokens::trim;
use super::vocabulary::{MISSING, Word, is_among, meaning, runs};
use crate::date::digits;
use crate::game::PERFECT_SCORE;

/// Under no heading that says so, a smaller number is a count, a lane or a week.
pub const LIKELY_SCORES: RangeInclusive<u16> = 30..=PERFECT_SCORE;
/// No series of real games stays at or under this.
pub const MOST_POINTS: u16 = 20;
/// Stands in a workbook's text for a formula that no spreadsheet has worked out.
pub const UNSAVED_FORMULA: &str = "#FORMULA!";

/// A row's cells, without the empty ones at its end.
pub type Cells<'a> = Vec<Cow<'a, str>>;

/// A cell's text, without the `'07` or `="07"` that keeps a spreadsheet from converting it.
pub fn text<'a>(cells: &'a Cells, column: usize) -> &'a str {
    let cell = cells.get(column).map_or("", |cell| trim(cell));
    let cell = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell);
    let is_missing = cell.len() <= 4 && cell.contains(['n', 'N']) && is_among(MISSING, cell);
    if is_missing { "" } else { cell.strip_prefix('\'').unwrap_or(cell) }
}

/// A whole number, as a spreadsheet may write it: `145`, `145.0`, `145,00`, `1.45E+02` or `１４５`.
pub fn number(cell: &str) -> Option<u16> {
    let wide_digit = |character| ('０'..='９').position(|digit| digit == character).map(|digit| b'0' + digit as u8);
    match cell.chars().next()? {
        '０'..='９' => digits(&cell.chars().map(wide_digit).collect::<Option<Vec<_>>>()?),
        '0'..='9' if cell.contains('+') => {
            decimal(cell).filter(|figure| figure.fract() == 0.0 && *figure < 10_000.0).map(|figure| figure as u16)
        }
        '0'..='9' => {
            let (whole, fraction) = cell.split_once(['.', ',']).unwrap_or((cell, "0"));
            digits(whole.as_bytes()).filter(|_| fraction == "0" || fraction == "00")
        }
        _ => None,
    }
}

/// Any number at all, such as an average or a difference.
pub fn decimal(cell: &str) -> Option<f64> {
    cell.ends_with(|last: char| last.is_ascii_digit()).then(|| cell.replace(',', ".").parse().ok())?
}

/// The whole pins that a cell would add to a sum, whether or not they were bowled.
pub fn amount(cell: &str) -> Option<i32> {
    let whole = number(cell).or_else(|| blind_score(cell)).map(i32::from);
    whole.or_else(|| Some(decimal(cell)?.clamp(-1e6, 1e6) as i32))
}

pub fn is_likely_score(cell: &str) -> bool {
    number(cell).is_some_and(|number| LIKELY_SCORES.contains(&number))
}

/// Whether even a child could have bowled it. A smaller number is points, or a count.
pub fn could_be_a_game(cell: &str) -> bool {
    number(cell).is_some_and(|number| (MOST_POINTS + 1..=PERFECT_SCORE).contains(&number))
}

/// Whether a number that could be a game stands among its words.
pub fn holds_a_score(text: &str) -> bool {
    runs(text).any(is_likely_score)
}

/// Whether it is a number that no game comes to.
pub fn is_beyond_a_game(cell: &str) -> bool {
    number(cell).map_or_else(|| decimal(cell).is_some(), |number| number > PERFECT_SCORE)
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// Whether it is `#REF!` or the like, in any language.
pub fn is_error_value(cell: &str) -> bool {
    (cell.starts_with('#') && cell.ends_with(['!', '?'])) || cell.starts_with("Err:") || is_among("#n/a #nv", cell)
}

/// Whether it is made of marks, whether or not they make a game. Most words show at once that they are not.
pub fn is_marks(cell: &str) -> bool {
    !cell.bytes().any(|byte| byte.is_ascii_alphabetic() && !b"xfgsXFGS".contains(&byte))
        && crate::notation::is_marks(cell)
}

pub fn is_words(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !is_marks(cell) && number(cell).is_none() && !is_error_value(cell)
}

/// Whether it says that there was no game, and gives no score.
pub fn is_no_game(cell: &str) -> bool {
    cell.chars().all(|character| "-–—".contains(character)) || meaning(cell) == Some(Word::Absent)
}

/// In a week with a bye, the games are still bowled.
pub fn is_absence(cell: &str) -> bool {
    meaning(cell) == Some(Word::Absent) && !is_among("bye", cell)
}

/// Whether it says that the bowler missed this game: `abs`, `b140` or `0`.
pub fn is_missed(cell: &str) -> bool {
    is_absence(cell) || blind_score(cell).is_some() || number(cell) == Some(0)
}

/// The score in `b140`, `140v` or `140 (blind)`.
pub fn blind_score(cell: &str) -> Option<u16> {
    let mut parts = runs(Some(cell).filter(|cell| has_digit(cell))?);
    let [Some(first), Some(second), None] = [parts.next(), parts.next(), parts.next()] else { return None };
    let (score, mark) = number(first).map(|score| (score, second)).or_else(|| Some((number(second)?, first)))?;
    is_blind_mark(mark).then_some(score)
}

pub fn is_blind_mark(mark: &str) -> bool {
    is_among("a b v", mark) || meaning(mark) == Some(Word::Absent)
}

/// Why a cell has no value, if a spreadsheet is the cause.
pub fn formula_fault(cell: &str) -> Option<String> {
    if cell == UNSAVED_FORMULA {
        return Some("a formula has no saved value; open the workbook in a spreadsheet and save it again".into());
    }
    is_error_value(cell).then(|| format!("{} is a failed formula", quote(cell)))
}

/// A file's own text, cut short for a message.
pub fn quote(text: &str) -> String {
    let end = text.char_indices().nth(60).map(|(end, _)| end);
    let shown = text[..end.unwrap_or(text.len())].replace('"', "”").replace('\t', " ");
    format!("\"{shown}{}\"", if end.is_some() { "…" } else { "" })
}
