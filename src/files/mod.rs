//! Scores as people keep them, in notes, spreadsheets and app exports; and CSV out.
//!
//! ```
//! use tenpin::files::{ReadOptions, read_games, write_csv};
//!
//! let read = read_games(b"Name;Game 1;Game 2\nAnn;145;97\nBo;301;", ReadOptions::default())?;
//! assert_eq!(read.games.iter().map(|game| game.score()).collect::<Vec<_>>(), [145, 97]);
//! assert_eq!(read.problems[0].line, 3);
//! assert_eq!(read_games(write_csv(&read.games).as_bytes(), ReadOptions::default())?.games, read.games);
//! # Ok::<(), tenpin::Error>(())
//! ```

mod ball_lines;
mod cells;
mod columns;
mod csv;
mod dates;
mod decode;
mod findings;
mod game_lines;
mod headings;
mod labels;
mod reader;
mod rows;
mod survey;
mod table;

use std::str::FromStr;

pub use csv::write_csv;
#[cfg(all(target_arch = "wasm32", feature = "js-files"))]
pub(crate) use decode::check_size;
use reader::Reader;

use crate::error::{Error, ErrorCode, error};
use crate::{GameRecord, Rules};

/// The size of the largest file that is read: 64 MiB.
pub const MAX_BYTES: usize = 64 * 1024 * 1024;

/// Which comes first in a date such as `1/2/2026`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    /// `dmy`
    DayFirst,
    /// `mdy`
    MonthFirst,
}

impl FromStr for DateOrder {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "dmy" => Ok(Self::DayFirst),
            "mdy" => Ok(Self::MonthFirst),
            _ => Err(error!(InvalidArgument, "the date order is dmy or mdy, not \"{name}\"")),
        }
    }
}

/// What a file may not say for itself.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The rules of games that do not name their own.
    pub rules: Rules,
    /// Inferred from all the file's dates if it is not given.
    pub date_order: Option<DateOrder>,
}

/// What was found in a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Reading {
    /// In the file's order.
    pub games: Vec<GameRecord>,
    /// In order of line.
    pub problems: Vec<Problem>,
}

/// Something in a file that could not be read, or that disagrees with itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Problem {
    /// From 1.
    pub line: u32,
    /// What kind of problem it is.
    pub code: ProblemCode,
    /// The cause, for a person.
    pub message: String,
    /// Whether a game was left out because of it.
    pub skipped: bool,
}

/// The stable kind of a [`Problem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProblemCode {
    /// Something that would be an error anywhere.
    Refused(ErrorCode),
    /// The recorded total is not what the balls come to.
    ScoreMismatch,
    /// The dates do not show whether the day or the month comes first.
    AmbiguousDate,
    /// Not a date, or no such day.
    InvalidDate,
    /// Not a scoresheet.
    UnknownFormat,
}

impl ProblemCode {
    /// The code as JavaScript and JSON spell it, such as `score-mismatch`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Refused(code) => code.as_str(),
            Self::ScoreMismatch => "score-mismatch",
            Self::AmbiguousDate => "ambiguous-date",
            Self::InvalidDate => "invalid-date",
            Self::UnknownFormat => "unknown-format",
        }
    }
}

/// Reads every game in a file, whatever its layout and encoding. A bad row costs only that row.
/// The only error is a file past [`MAX_BYTES`], or with more than five million games and problems.
pub fn read_games(bytes: &[u8], options: ReadOptions) -> Result<Reading, Error> {
    let mut reader = Reader::new(bytes, options)?;
    while reader.step()? < 1.0 {}
    Ok(reader.finish())
}
