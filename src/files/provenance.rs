//! Where in its row each game stands, and the games that were not bowled. A league needs these to place a score.

use super::tokens::tokens;
use super::vocabulary::{names_a_week, runs};
use crate::Date;

/// Where a game comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Provenance {
    /// From 1.
    pub line: u32,
    /// Which of its bowler's games in that row it is, from 1, counting gaps and blinds. Where a row holds several weeks
    /// or dates, each counts afresh. `None` for an absence from all of a line's games.
    pub game: Option<u16>,
    /// As a column or a heading numbers it.
    pub week: Option<u16>,
    /// As a column names it.
    pub team: Option<String>,
    /// As a column names it.
    pub opponent: Option<String>,
}

/// A blind, an absence or a 0, which is no game.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Absence {
    /// `None` where `Blind` or `Vacant` stands for a name.
    pub bowler: Option<String>,
    /// When.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub date: Option<Date>,
    /// Where the game would have come from.
    pub provenance: Provenance,
}

/// The number in `Week 7 of 32` or `Wk7`, but not in `Week 11/17`.
pub fn week_in(text: &str) -> Option<u16> {
    let (_, number) = runs(text).zip(runs(text).skip(1)).find(|&(word, _)| names_a_week(word))?;
    let is_day = tokens(text).any(|it| it.starts_with(&format!("{number}/")));
    number.parse().ok().filter(|&week| week < 1000 && !is_day)
}
