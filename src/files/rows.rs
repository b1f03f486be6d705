//! Lines, and the cells in them.
//!
//! CSV libraries let a stray quote swallow the rest of a file. Here it is just a character,
//! so it costs one row at most.

use std::borrow::Cow;

/// A place in the text: the start of a line.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub offset: usize,
    /// From 1.
    pub line: u32,
}

pub type Cells<'a> = Vec<Cow<'a, str>>;

impl Cursor {
    pub const START: Self = Self { offset: 0, line: 1 };

    /// Takes the next line, trimmed.
    pub fn line<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let rest = text.get(self.offset..).filter(|rest| !rest.is_empty())?;
        let end = rest.bytes().position(is_line_end).unwrap_or(rest.len());
        self.end_line(text, self.offset + end);
        Some(trim(&rest[..end]))
    }

    /// Takes the next row, which a quoted cell may carry over several lines. Unquoted cells are trimmed.
    pub fn row<'a>(&mut self, text: &'a str, delimiter: u8) -> Option<Cells<'a>> {
        let mut start = self.offset;
        text.get(start..).filter(|rest| !rest.is_empty())?;
        let mut cells = Vec::new();
        loop {
            let rest = &text[start..];
            let (cell, length) = quoted(rest, delimiter).unwrap_or_else(|| {
                let length = rest.bytes().position(|byte| byte == delimiter || is_line_end(byte)).unwrap_or(rest.len());
                (Cow::Borrowed(trim(&rest[..length])), length)
            });
            self.line += line_breaks(&cell);
            cells.push(cell);
            start += length;
            if text.as_bytes().get(start) != Some(&delimiter) {
                self.end_line(text, start);
                return Some(cells);
            }
            start += 1;
        }
    }

    fn end_line(&mut self, text: &str, end: usize) {
        self.offset = end
            + match text.as_bytes()[end..] {
                // What Windows makes of a program that writes CRLF itself.
                [b'\r', b'\r', b'\n', ..] => 3,
                [b'\r', b'\n', ..] => 2,
                [] => 0,
                _ => 1,
            };
        self.line += 1;
    }
}

/// Whether it parts the fields of a line that has no headings.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || character == ',' || character == ';'
}

fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

fn line_breaks(cell: &str) -> u32 {
    let bytes = cell.as_bytes();
    (0..bytes.len()).filter(|&index| is_line_end(bytes[index]) && !bytes[index..].starts_with(b"\r\n")).count() as u32
}

/// Trims spaces, and the invisible marks that come with pasted or joined files.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|character: char| character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}'))
}

/// The quoted cell that `text` starts with and its length, if its closing quote ends the cell.
fn quoted(text: &str, delimiter: u8) -> Option<(Cow<'_, str>, usize)> {
    let padding = |text: &str| text.len() - text.trim_start_matches([' ', '\u{feff}', '\u{a0}']).len();
    let inside = text[padding(text)..].strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while inside[end + 1..].starts_with('"') {
        end += 2 + inside[end + 2..].find('"')?;
    }
    let (cell, after) = (&inside[..end], &inside[end + 1..]);
    let after = &after[padding(after)..];
    let ends_cell = after.bytes().next().is_none_or(|byte| byte == delimiter || is_line_end(byte));
    ends_cell.then(|| {
        (if cell.contains('"') { cell.replace("\"\"", "\"").into() } else { cell.into() }, text.len() - after.len())
    })
}
