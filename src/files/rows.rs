//! Lines, and the cells in them.
//!
//! The `csv` crate lets a stray quote swallow the rows after it, and takes the quotes of `a , "b"` for text.
//! Here a stray quote is just a character, so it costs one row at most. A test compares the two.

use std::borrow::Cow;
use std::collections::BTreeSet;

pub const MAX_COLUMNS: usize = 1000;
pub const MAX_ROW_BYTES: usize = 100_000;
pub const DELIMITERS: [u8; 4] = [b'\t', b';', b',', b'|'];

/// The start of a line.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    rest: &'a str,
    /// From 1.
    pub line: u32,
    /// Lines that read as blank.
    skipped: &'a BTreeSet<u32>,
}

/// A row's cells, without the empty ones at its end.
pub type Cells<'a> = Vec<Cow<'a, str>>;

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, skipped: &'a BTreeSet<u32>) -> Self {
        Self { rest: text.trim_end_matches(['\0', '\x1a']), line: 1, skipped }
    }

    /// Takes the next line.
    pub fn line(&mut self) -> Option<&'a str> {
        let rest = Some(self.rest).filter(|rest| !rest.is_empty())?;
        let end = rest.bytes().position(is_line_end).unwrap_or(rest.len());
        let line = if self.skipped.contains(&self.line) { "" } else { &rest[..end] };
        self.end_line(end);
        Some(line)
    }

    /// The lines from here on that hold something, each with its place.
    pub fn filled_lines(mut self) -> impl Iterator<Item = (Self, &'a str)> {
        std::iter::from_fn(move || Some((self, self.line()?))).filter(|(_, line)| !is_blank(line))
    }

    /// Takes the next row, which a quoted cell may carry over several lines. A space parts cells that line up.
    /// It stops one cell past [`MAX_COLUMNS`]. With `trust_quotes`, even what looks like whole rows may be quoted.
    pub fn row(&mut self, delimiter: u8, trust_quotes: bool) -> Option<Cells<'a>> {
        if delimiter == b' ' {
            return Some(self.line()?.split_whitespace().take(MAX_COLUMNS + 1).map(Cow::from).collect());
        }
        let (text, is_skipped) = (Some(self.rest).filter(|rest| !rest.is_empty())?, self.skipped.contains(&self.line));
        let (mut cells, mut start) = (Cells::new(), 0);
        for column in 0.. {
            let rest = &text[start..];
            let holds_no_row = |(cell, _): &(Cow<str>, usize)| trust_quotes || !holds_a_row(cell, delimiter);
            let (cell, length) = quoted(rest, delimiter).filter(holds_no_row).unwrap_or_else(|| {
                let length = rest.bytes().position(|byte| byte == delimiter || is_line_end(byte)).unwrap_or(rest.len());
                let cell = trim(&rest[..length]);
                ((if delimiter == b'|' { unbolded(cell) } else { cell }).into(), length)
            });
            self.line += (cell.matches(['\r', '\n']).count() - cell.matches("\r\n").count()) as u32;
            if !cell.is_empty() && !is_skipped && cells.len() <= MAX_COLUMNS {
                cells.resize(column.min(MAX_COLUMNS), "".into());
                cells.push(cell);
            }
            start += length;
            if text.as_bytes().get(start) != Some(&delimiter) {
                break;
            }
            start += 1;
            if start > 2 * MAX_ROW_BYTES {
                start += text[start..].bytes().position(is_line_end).unwrap_or(text.len() - start);
                cells.resize(MAX_COLUMNS + 1, "".into());
                break;
            }
        }
        self.end_line(start);
        Some(cells)
    }

    fn end_line(&mut self, end: usize) {
        // Two returns are what Windows makes of a program that writes CRLF itself.
        let rest = &self.rest[end..];
        self.rest = ["\n", "\r\n", "\r\r\n", "\r"].iter().find_map(|ending| rest.strip_prefix(ending)).unwrap_or(rest);
        self.line += 1;
    }
}

/// A column's name in a spreadsheet, from its index.
pub fn letter(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", letter(index / 26 - 1)) }
}

/// Whether it parts the fields of a line that has no headings.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '\u{feff}' | '\u{200b}')
}

pub fn is_blank(line: &str) -> bool {
    line.len() <= MAX_ROW_BYTES && line.chars().all(|character| is_separator(character) || character == '"')
}

/// Trims spaces, and the invisible marks that come with pasted or joined files.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|character: char| character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}'))
}

/// A cell of a Markdown table, without the stars that make it bold.
fn unbolded(cell: &str) -> &str {
    cell.strip_prefix("**").and_then(|rest| rest.strip_suffix("**")).unwrap_or(cell)
}

fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Whether a later line of a quoted cell has a number between delimiters, as when two stray quotes enclose rows.
fn holds_a_row(cell: &str, delimiter: u8) -> bool {
    let mut later_lines = cell.split(['\r', '\n']).skip(1).filter(|line| line.contains(char::from(delimiter)));
    later_lines.any(|line| line.split(char::from(delimiter)).any(|field| field.parse::<u16>().is_ok()))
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

/// Each field of a line that has no headings, and its offset.
pub fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let parts = text.split(|character| is_separator(character) || character == '|').filter(|token| !token.is_empty());
    parts.map(move |token| (offset_in(text, token), token))
}

pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}
