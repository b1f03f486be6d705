//! A sheet's rows, and the cells in them.
//!
//! The `csv` crate lets a stray quote swallow the rows after it, and takes the quotes of `a , "b"` for text.
//! Here a stray quote is just a character, so it costs one row at most. A test compares the two.

use std::borrow::Cow;

use super::cells::Cells;
use super::csv::HEADINGS;
use super::sheet::Sheet;
use super::tokens::{is_separator, trim};
use super::vocabulary::{meaning, runs};
use crate::error::{Error, error};

/// More than there may be games, since a row may hold one ball.
const MAX_ROWS: usize = 5_000_000;
pub const MAX_ROW_BYTES: usize = 100_000;
/// The likeliest to be meant comes last.
const DELIMITERS: [u8; 4] = [b'|', b',', b';', b'\t'];
const SAMPLE_LINES: usize = 100;

pub struct Grid<'a> {
    /// Those that hold something.
    pub rows: Vec<Row<'a>>,
    pub delimiter: u8,
    /// Whether each cell is surely in its column, as it is in a workbook.
    pub is_fixed: bool,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// From 1.
    pub line: u32,
    /// Whether a blank line stands above it.
    pub is_apart: bool,
    /// A quoted cell may carry it over several lines.
    pub text: &'a str,
}

impl<'a> Grid<'a> {
    pub fn new(sheet: &'a Sheet) -> Result<Self, Error> {
        let (mut rest, is_fixed) = (sheet.text.trim_end_matches(['\0', '\x1a']), sheet.name.is_some());
        let is_own = rest.starts_with(HEADINGS);
        let known = is_fixed.then_some(b'\t').or(is_own.then_some(b','));
        let delimiter = known.unwrap_or_else(|| likeliest_delimiter(rest));
        let (mut rows, mut lines_before, mut last_line) = (Vec::new(), 0, 0u32);
        while !rest.is_empty() {
            let (text, after) = rest.split_at(row_length(rest, delimiter, is_own));
            let line = sheet.row_numbers.get(lines_before).copied().unwrap_or(lines_before as u32 + 1);
            let breaks = if text.contains('"') { line_breaks(text) } else { 0 };
            if !is_blank(text) {
                rows.extend((!is_ruled(text)).then_some(Row { line, is_apart: line - 1 > last_line, text }));
                last_line = line + breaks as u32;
            }
            if rows.len() > MAX_ROWS {
                return Err(error!(TooLarge, "a file holds at most 5,000,000 rows; split it into smaller ones"));
            }
            lines_before += breaks + 1;
            // Two returns are what Windows makes of a program that writes CRLF itself.
            rest = ["\n", "\r\n", "\r\r\n", "\r"].iter().find_map(|ending| after.strip_prefix(ending)).unwrap_or(after);
        }
        Ok(Self { rows, delimiter, is_fixed })
    }

    /// The index of the row that begins on a line.
    pub fn index_of(&self, line: u32) -> Option<usize> {
        self.rows.binary_search_by_key(&line, |row| row.line).ok()
    }
}

impl<'a> Row<'a> {
    fn fields(self, delimiter: u8) -> impl Iterator<Item = Cow<'a, str>> {
        let mut rest = Some(self.text).filter(|text| text.len() <= MAX_ROW_BYTES);
        std::iter::from_fn(move || {
            let (cell, length) = first_cell(rest?, delimiter, true);
            rest = rest?.get(length + 1..);
            Some(cell)
        })
    }

    pub fn cells(self, delimiter: u8) -> Cells<'a> {
        let mut cells: Cells = self.fields(delimiter).collect();
        while cells.pop_if(|last| last.is_empty()).is_some() {}
        cells
    }

    /// How many cells it has, with the empty ones at its end.
    pub fn width(self, delimiter: u8) -> usize {
        self.fields(delimiter).count()
    }
}

/// The one that parts a line into the most known words, or else the one that most lines have.
fn likeliest_delimiter(text: &str) -> u8 {
    let filled = text.split(['\r', '\n']).filter(|line| line.len() <= MAX_ROW_BYTES && !is_blank(line));
    let lines: Vec<_> = filled.take(SAMPLE_LINES).collect();
    let likelihood = |&delimiter: &u8| {
        let parted = || lines.iter().filter(|line| line.as_bytes().contains(&delimiter));
        let is_known = |cell: &&str| runs(cell).next().and_then(meaning).is_some();
        let known = parted().map(|line| line.split(char::from(delimiter)).filter(is_known).count());
        (known.filter(|&count| count > 1).max(), parted().count())
    };
    DELIMITERS.into_iter().max_by_key(likelihood).unwrap_or(b',')
}

fn row_length(text: &str, delimiter: u8, trusts_quotes: bool) -> usize {
    let line = text.bytes().position(is_line_end).unwrap_or(text.len());
    if line > MAX_ROW_BYTES || !text[..line].contains('"') {
        return line;
    }
    let mut length = 0;
    loop {
        length += first_cell(&text[length..], delimiter, trusts_quotes).1;
        if text.as_bytes().get(length) != Some(&delimiter) {
            return length;
        }
        length += 1;
    }
}

/// The cell that `text` starts with, and its length. With `trusts_quotes`, even what looks like rows may be quoted.
fn first_cell(text: &str, delimiter: u8, trusts_quotes: bool) -> (Cow<'_, str>, usize) {
    quoted(text, delimiter).filter(|(cell, _)| trusts_quotes || !holds_a_row(cell, delimiter)).unwrap_or_else(|| {
        let length = text.bytes().position(|byte| byte == delimiter || is_line_end(byte)).unwrap_or(text.len());
        let cell = trim(&text[..length]);
        let unbolded = cell.strip_prefix("**").and_then(|rest| rest.strip_suffix("**")).filter(|_| delimiter == b'|');
        (unbolded.unwrap_or(cell).into(), length)
    })
}

/// The quoted cell that `text` starts with and its length, if its closing quote ends the cell.
fn quoted(text: &str, delimiter: u8) -> Option<(Cow<'_, str>, usize)> {
    const PADDING: [char; 3] = [' ', '\u{feff}', '\u{a0}'];
    let inside = text.trim_start_matches(PADDING).strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while inside[end + 1..].starts_with('"') {
        end += 2 + inside[end + 2..].find('"')?;
    }
    let (cell, after) = (&inside[..end], inside[end + 1..].trim_start_matches(PADDING));
    let ends_cell = after.bytes().next().is_none_or(|byte| byte == delimiter || is_line_end(byte));
    let cell = if cell.contains('"') { cell.replace("\"\"", "\"").into() } else { cell.into() };
    (ends_cell && end < MAX_ROW_BYTES).then_some((cell, text.len() - after.len()))
}

/// Whether a later line of a quoted cell has a number between delimiters, as when two stray quotes enclose rows.
fn holds_a_row(cell: &str, delimiter: u8) -> bool {
    let mut later_lines = cell.split(['\r', '\n']).skip(1).filter(|line| line.contains(char::from(delimiter)));
    later_lines.any(|line| line.split(char::from(delimiter)).any(|field| field.parse::<u16>().is_ok()))
}

fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

fn line_breaks(text: &str) -> usize {
    text.matches(['\r', '\n']).count() - text.matches("\r\n").count()
}

fn is_blank(line: &str) -> bool {
    line.len() <= MAX_ROW_BYTES && line.chars().all(|character| is_separator(character) || character == '"')
}

/// Whether it is drawn across the page, as under the headings in Markdown. Twenty dashes could be twenty misses.
fn is_ruled(line: &str) -> bool {
    let is_drawn = line.chars().all(|character| is_separator(character) || "-=_*~+|:`–—".contains(character));
    is_drawn
        && ["---", "|--", "==", "__", "**", "~~", "``", "——"].iter().any(|it| line.contains(it))
        && line != GUTTER_GAME
}

pub const GUTTER_GAME: &str = "--------------------";
