//! A file as text, and the limits on its size.

use std::borrow::Cow;

use crate::error::{Error, error};

/// The size of the largest file that is read: 64 MiB.
pub const MAX_BYTES: usize = 64 * 1024 * 1024;
pub const MAX_COLUMNS: usize = 1000;

/// A text file, or one sheet of a workbook with tabs between its cells.
#[derive(Default)]
pub struct Sheet<'a> {
    pub name: Option<String>,
    pub is_hidden: bool,
    pub text: Cow<'a, str>,
    /// The number of each line's row in a workbook, whose empty rows are not in the text.
    pub row_numbers: Vec<u32>,
    /// `None` for UTF-8.
    pub encoding: Option<&'static str>,
}

pub enum Unreadable {
    TooLarge(Error),
    /// What it seems to be, and what to do about that.
    SomethingElse(&'static str),
}

pub const NO_WORKBOOK: &str = "this seems to be a zipped or Office file, but no workbook that can be opened; \
                               if it is a spreadsheet, save it as CSV and read that";

pub fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_BYTES {
        return Err(error!(TooLarge, "a file is at most 64 MiB; split it into smaller ones"));
    }
    Ok(())
}

/// A column's name in a spreadsheet, from its index.
pub fn letter(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", letter(index / 26 - 1)) }
}
