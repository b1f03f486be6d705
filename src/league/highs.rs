//! The best scores of a bowler or a team.

use serde::Serialize;

/// A series needs every planned game of a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Highs {
    pub game: Option<u32>,
    pub series: Option<u32>,
    pub handicap_game: Option<u32>,
    pub handicap_series: Option<u32>,
}

impl Highs {
    pub(super) fn of_game(pins: u32, total: u32) -> Self {
        Self { game: Some(pins), handicap_game: Some(total), ..Self::default() }
    }

    pub(super) fn of_series(pins: u32, total: u32) -> Self {
        Self { series: Some(pins), handicap_series: Some(total), ..Self::default() }
    }

    pub(super) fn raise(&mut self, other: Self) {
        self.game = self.game.max(other.game);
        self.series = self.series.max(other.series);
        self.handicap_game = self.handicap_game.max(other.handicap_game);
        self.handicap_series = self.handicap_series.max(other.handicap_series);
    }
}
