//! What a league agrees on before the first ball.

use super::Points;
use crate::Handicap;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[cfg_attr(feature = "history", derive(serde::Deserialize), serde(deny_unknown_fields))]
pub struct Terms {
    pub handicap: Option<Handicap>,
    pub blind: Blind,
    pub points: Points,
    /// How many games the series is meant to have.
    pub planned: u16,
}

impl Default for Terms {
    fn default() -> Self {
        Self { handicap: None, blind: Blind::default(), points: Points::default(), planned: 3 }
    }
}

impl Terms {
    /// A person's handicap for a game. Without an average there is none, but for a blind.
    pub fn handicap_for(&self, average: Option<u16>, is_blind: bool) -> u16 {
        let average = average.or(is_blind.then_some(self.blind.vacancy));
        self.handicap.zip(average).map_or(0, |(handicap, average)| handicap.pins(average))
    }
}

/// What an absent bowler scores.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[cfg_attr(feature = "history", derive(serde::Deserialize), serde(deny_unknown_fields))]
pub struct Blind {
    /// Taken off their average.
    pub penalty: u16,
    /// The score of one who has no average.
    pub vacancy: u16,
}

impl Default for Blind {
    fn default() -> Self {
        Self { penalty: 10, vacancy: 120 }
    }
}

impl Blind {
    pub fn score(self, average: Option<u16>) -> u16 {
        average.map_or(self.vacancy, |average| average.saturating_sub(self.penalty))
    }
}
