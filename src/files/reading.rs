//! What the reader gives back.

use super::preview::Preview;
use crate::GameRecord;
use crate::error::ErrorCode;

/// What was found in a file. Two readings are equal if their games and problems are.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Reading {
    /// In the file's order.
    pub games: Vec<GameRecord>,
    /// In order of line.
    pub problems: Vec<Problem>,
    /// How the file was read, so that a person can put it right.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub preview: Preview,
    /// How many games are left out only because the whole sheet is in doubt.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) held_back: usize,
}

impl PartialEq for Reading {
    fn eq(&self, other: &Self) -> bool {
        self.games == other.games && self.problems == other.problems
    }
}

impl Eq for Reading {}

impl Reading {
    pub(super) fn proposed_games(&self) -> usize {
        self.games.len() + self.preview.games_in_doubt
    }

    /// Reports a problem of the file as a whole.
    pub(super) fn report_first(&mut self, code: ProblemCode, message: String) {
        let problem = Problem { line: 1, code, message, skipped: true };
        self.preview.count_first(&problem);
        self.problems.insert(0, problem);
    }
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
    /// A game, a name or a date is in doubt, and is left out unless it is asked for.
    Unsure,
    /// A score of 0, or one for a bowler who was blind, absent or vacant.
    NotBowled,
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
            Self::Unsure => "unsure",
            Self::NotBowled => "not-bowled",
        }
    }
}
