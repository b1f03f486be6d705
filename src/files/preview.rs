//! The user's answers to the reader's doubts, and what the reader shows to get them.

// Only tenpin's own page and command line use these.
#![allow(missing_docs)]

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

use super::reading::Problem;
use super::rows::{MAX_COLUMNS, letter};
use crate::GameRecord;
use crate::error::{Error, error};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub enum Role {
    Bowler,
    Date,
    Score,
    Notation,
    Tag,
    Note,
    Absent,
    Present,
    Ignore,
    /// A frame, a ball or something about one. It is recognised, and cannot be chosen.
    Balls,
}

impl Role {
    pub(super) fn is_game(&self) -> bool {
        matches!(self, Self::Score | Self::Notation | Self::Balls)
    }

    pub fn as_str(self) -> &'static str {
        ["bowler", "date", "score", "notation", "tag", "note", "absent", "present", "ignore", "balls"][self as usize]
    }
}

impl FromStr for Role {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        use Role::*;
        let roles = [Bowler, Date, Score, Notation, Tag, Note, Absent, Present, Ignore];
        let unknown =
            || error!(InvalidArgument, "a column is one of {}, not \"{name}\"", roles.map(Self::as_str).join(", "));
        roles.into_iter().find(|role| role.as_str() == name).ok_or_else(unknown)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub sheet: Option<String>,
    /// By index, from 0.
    pub columns: BTreeMap<usize, Role>,
    pub skip_lines: BTreeSet<u32>,
}

/// The index of the column that a spreadsheet calls `name`.
pub fn column_index(name: &str) -> Result<usize, Error> {
    let index = (0..MAX_COLUMNS).find(|&index| letter(index).eq_ignore_ascii_case(name));
    index.ok_or_else(|| error!(InvalidArgument, "a column is named by its letters, from A to ALL, not \"{name}\""))
}

#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Preview {
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    /// Those of the first table that has scores, or else of the first table.
    pub columns: Vec<Column>,
    /// The letter of the one that names the rules.
    pub rules_column: Option<String>,
    pub rows: Vec<PreviewRow>,
    pub games: Vec<GameRecord>,
    /// The line on which each game begins.
    pub game_lines: Vec<u32>,
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Column {
    pub letter: String,
    pub heading: String,
    pub role: Role,
    pub samples: Vec<String>,
    /// Whether it names each row's rules, which are read whatever its role.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub has_rules: bool,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PreviewRow {
    pub line: u32,
    pub cells: Vec<String>,
    /// Whether it holds the columns' headings.
    pub heading: bool,
}
