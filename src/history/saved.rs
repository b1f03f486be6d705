//! What the page stores.

use serde::{Deserialize, Serialize};

use super::StoredLeague;
use crate::Error;
use crate::series::{Game, Series, stable_hash};

/// Begins the id of a series that only gathers a file's games of one bowler and day.
pub(super) const FROM_FILE: &str = "file-";

/// A series as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedSeries {
    pub id: String,
    /// When it joined the history, in milliseconds; it orders the series of one day.
    pub added: f64,
    pub text: String,
    /// The lane's undo steps, which fit this text alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub steps: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub removed: Option<Removed>,
}

/// What marks a series as one of the recently deleted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Removed {
    /// In milliseconds.
    pub at: f64,
    /// The id of the series that its games were in.
    pub from: String,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub enum Reason {
    Deleted,
    /// Another version of the game was kept.
    Displaced,
}

/// A change to one saved series, to be made only if it is still `from`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Swap {
    pub from: Option<SavedSeries>,
    pub to: Option<SavedSeries>,
}

impl SavedSeries {
    pub fn new(id: &str, added: f64, text: String) -> Self {
        Self { id: id.into(), added, text, steps: None, removed: None }
    }

    /// The id of the series that it is, or was part of.
    pub(super) fn series_id(&self) -> &str {
        self.removed.as_ref().map_or(&self.id, |removed| &removed.from)
    }

    pub(super) fn read(&self) -> Result<Series, Error> {
        Series::read(&self.text, self.series_id())
    }

    /// `None` if it is no league.
    pub(super) fn read_league(&self) -> Option<Result<StoredLeague, Error>> {
        StoredLeague::is_in(&self.text).then(|| StoredLeague::read(&self.text))
    }

    /// It as one of the recently deleted. The id comes from the text, so nothing is there twice.
    pub(super) fn into_removed(self, reason: Reason, at: f64) -> Self {
        let id = format!("removed-{:x}", stable_hash(&format!("{}\n{}", self.id, self.text)));
        Self { removed: Some(Removed { at, from: self.id, reason }), ..Self::new(&id, self.added, self.text) }
    }

    /// A copy of some of its games, as one of the recently deleted.
    pub(super) fn removed_part(&self, games: Vec<Game>, reason: Reason, at: f64) -> Self {
        Self::new(self.series_id(), self.added, Series { games }.to_string()).into_removed(reason, at)
    }
}

impl Swap {
    pub fn id(&self) -> &str {
        self.to.as_ref().or(self.from.as_ref()).map_or("", |saved| &saved.id)
    }
}

/// A game, and the series that it is in.
#[derive(Clone, Copy)]
pub(super) struct Located<'a> {
    pub saved: &'a SavedSeries,
    pub series: &'a Series,
    pub game: &'a Game,
}

impl<'a> Located<'a> {
    pub fn all_in(saved: &'a SavedSeries, series: &'a Series) -> impl Iterator<Item = Self> {
        series.games.iter().map(move |game| Self { saved, series, game })
    }

    /// Those of the rows that have a ball or a total.
    pub fn bowled_seats(self) -> impl Iterator<Item = usize> {
        (0..self.game.rows.len()).filter(move |&seat| self.game.rows[seat].has_bowled())
    }

    /// Whether it is one bowler's game that began on no card, and so may be a copy of any row of any other game.
    pub fn is_loose(self) -> bool {
        self.game.id.is_made_up() && self.game.rows.len() == 1
    }

    pub fn is_from_file(self) -> bool {
        self.is_loose() && self.saved.series_id().starts_with(FROM_FILE)
    }
}
