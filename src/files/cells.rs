//! What one cell holds.

use std::ops::RangeInclusive;

use super::rows::{Cells, trim};
use super::vocabulary::{MISSING, Word, is_among, meanings};
use crate::date::digits;
use crate::game::PERFECT_SCORE;
use crate::notation::is_marks;

/// Under no known heading, a smaller number is a count, a lane or a week.
pub const LIKELY_SCORES: RangeInclusive<u16> = 30..=PERFECT_SCORE;

/// A cell's text, without the `'07` or `="07"` that keeps a spreadsheet from converting it.
pub fn text<'a>(cells: &'a Cells, column: usize) -> &'a str {
    let cell = cells.get(column).map_or("", |cell| trim(cell));
    let cell = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell);
    let is_missing = cell.len() <= 4 && cell.contains(['n', 'N']) && is_among(MISSING, cell);
    if is_missing { "" } else { cell.strip_prefix('\'').unwrap_or(cell) }
}

/// A whole number, as a spreadsheet may write it: `145`, `145.0`, `145,00` or `１４５`.
pub fn number(cell: &str) -> Option<u16> {
    let wide_digit =
        |character: char| ('０'..='９').position(|digit| digit == character).map(|digit| b'0' + digit as u8);
    if cell.starts_with(|first| ('０'..='９').contains(&first)) {
        return digits(&cell.chars().map(wide_digit).collect::<Option<Vec<_>>>()?);
    }
    let (whole, fraction) = cell.split_once(['.', ',']).unwrap_or((cell, "0"));
    digits(whole.as_bytes()).filter(|_| fraction == "0" || fraction == "00")
}

/// The whole numbers in some columns of a row.
pub fn numbers(cells: &Cells, columns: &[usize]) -> Vec<u16> {
    columns.iter().filter_map(|&column| number(text(cells, column))).collect()
}

pub fn is_likely_score(cell: &str) -> bool {
    number(cell).is_some_and(|number| LIKELY_SCORES.contains(&number))
}

pub fn is_strike_or_spare(cell: &str) -> bool {
    cell.eq_ignore_ascii_case("x") || cell.ends_with('/')
}

pub fn is_words(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !is_marks(cell)
}

/// Whether it says that there was no game, and gives no score.
pub fn is_no_game(cell: &str) -> bool {
    let is_absence = || cell.chars().all(char::is_alphabetic) && meanings(cell).eq([Some(Word::Absent)]);
    cell.chars().all(|character| "-–—".contains(character)) || is_absence()
}

/// The score in `b140`, `140v` or `140 (blind)`.
pub fn blind_score(cell: &str) -> Option<u16> {
    let score = cell.trim_matches(|character: char| !character.is_ascii_digit());
    let mark = cell.replace(score, "");
    let mark = mark.trim_matches(|character: char| !character.is_alphabetic());
    number(score).filter(|_| is_among("a b v", mark) || (!mark.is_empty() && is_no_game(mark)))
}

/// A file's own text, cut short for a message.
pub fn quote(text: &str) -> String {
    text.char_indices().nth(60).map_or_else(|| format!("\"{text}\""), |(end, _)| format!("\"{}…\"", &text[..end]))
}
