//! What the reader is told.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

use super::sheet::{MAX_COLUMNS, letter};
use crate::error::{Error, error};
use crate::{Date, Rules};

/// What a file may not say for itself, and the answers to the reader's doubts.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The rules of games that do not name their own.
    pub rules: Rules,
    /// Inferred from all the file's dates if it is not given.
    pub date_order: Option<DateOrder>,
    /// The sheet of a workbook to read; by default, the visible one with the most games.
    pub sheet: Option<String>,
    /// Roles by [`column_index`], in place of those that are proposed. Such a column is not in doubt.
    pub columns: BTreeMap<usize, Role>,
    /// Whether to read what is in doubt too, as it is proposed.
    pub keep_unsure: bool,
    /// The doubts to read as proposed, by the `id` of their [`Cause`](super::Cause).
    pub keep: BTreeSet<String>,
    /// The doubts whose proposal is turned down, likewise. Games that may be no-tap are then read under `rules`.
    pub deny: BTreeSet<String>,
    /// The lines whose games and problems are not wanted.
    pub skip_lines: BTreeSet<u32>,
    /// The day on which the file is read. It settles `Yesterday` in typed text, and proposes a year for `Dec 15`.
    pub today: Option<Date>,
    /// Given for text that is typed for a card, where `Ann: 7` and `Bo:` are games under way.
    pub typing: Option<Typing>,
    /// Whether to fill in the preview's `provenance` and `absences`.
    pub with_provenance: bool,
}

impl ReadOptions {
    pub(super) fn keeps(&self, doubt: &str) -> bool {
        self.keep_unsure || self.keep.contains(doubt)
    }
}

/// What numbers such as `72` are in typed text, where they could be either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    /// Seven pins and two.
    Frames,
    /// A game of 72.
    Totals,
}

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

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub enum Role {
    /// Whose game it is.
    Bowler,
    /// When it was bowled.
    Date,
    /// A game's total.
    Score,
    /// A game's balls.
    Notation,
    /// One of the game's tags.
    Tag,
    /// The game's note.
    Note,
    /// A flag that says that the row was not really bowled.
    Absent,
    /// A flag that says that it was.
    Present,
    /// Nothing that is wanted.
    Ignore,
    /// A frame, a ball or something about one. It is recognised, and cannot be chosen.
    Balls,
}

impl Role {
    pub(super) fn is_game(self) -> bool {
        matches!(self, Self::Score | Self::Notation | Self::Balls)
    }

    /// The name that [`str::parse`] reads.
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

/// The index, from 0, of the column that a spreadsheet calls `name`.
pub fn column_index(name: &str) -> Result<usize, Error> {
    let index = (0..MAX_COLUMNS).find(|&index| letter(index).eq_ignore_ascii_case(name));
    index.ok_or_else(|| error!(InvalidArgument, "a column is named by its letters, from A to ALL, not \"{name}\""))
}
