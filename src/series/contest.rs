//! A match between two sides, over the games of a series.

use super::points::Bout;
use super::{Points, Row, Series};

/// What decides a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Measure {
    /// Total pins, with handicap.
    Pins,
    /// Games won. A tie is half of one.
    Games,
    Points,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Match {
    pub on: Measure,
    /// Whether the planned games are over, or those that are left cannot change who has won more.
    pub complete: bool,
    /// Both of them.
    pub sides: Vec<MatchSide>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MatchSide {
    pub name: String,
    /// Over the complete games.
    pub score: f64,
    /// False until the match is complete, and true for both in a tie.
    pub winner: bool,
}

/// A match as far as it has come.
#[derive(Clone)]
pub(super) struct Contest<'a> {
    /// The first row of each.
    pub sides: [&'a Row; 2],
    /// The complete games.
    pub bouts: Vec<Bout>,
    points: Points,
}

impl Contest<'_> {
    pub fn measure(&self) -> Measure {
        match self.points {
            Points::GAMES_WON => Measure::Games,
            points if points == Points::default() => Measure::Pins,
            _ => Measure::Points,
        }
    }

    /// In quarter points.
    pub fn points(&self) -> [u32; 2] {
        let mut quarters = [0, 0];
        self.bouts.iter().for_each(|bout| bout.award(&mut quarters));
        if !self.bouts.is_empty() {
            self.so_far().award(&mut quarters);
        }
        quarters
    }

    fn so_far(&self) -> Bout {
        Bout::of_series(&self.bouts, self.points)
    }

    /// What decides it, in quarters.
    pub fn scores(&self) -> [u32; 2] {
        if self.measure() == Measure::Pins { self.so_far().totals().map(|pins| 4 * pins) } else { self.points() }
    }
}

impl Series {
    /// The match up to the game at `index`, if just two teams or sides that take turns are in it.
    pub(super) fn contest(&self, index: usize) -> Option<Contest<'_>> {
        let (games, game) = (&self.games[..index + 1], &self.games[index]);
        // A side that has withdrawn is not in the later games, and scores nothing in them.
        let met = games.iter().rfind(|game| game.sides().len() > 1)?;
        let sides: [&Row; 2] = met.sides().try_into().ok()?;
        let is_side = |row: &&Row| row.side.is_some() || !row.team.is_empty();
        let is_bowling = |row: &&Row| game.side_of(row).next().is_some();
        (sides.iter().all(is_side) && sides.iter().any(is_bowling)).then_some(())?;
        let bouts = games.iter().filter(|game| game.is_complete()).map(|game| Bout::of(game, sides)).collect();
        Some(Contest { sides, bouts, points: game.terms.points })
    }

    /// How the match stands after the game at `index`.
    pub fn match_at(&self, index: usize) -> Option<Match> {
        let contest = self.contest(index)?;
        let (on, scores, games_left) = (contest.measure(), contest.scores(), u32::from(self.games_after(index)));
        let is_out_of_reach = on == Measure::Games && scores[0].abs_diff(scores[1]) > 4 * games_left;
        let complete = self.games[index].is_complete() && (games_left == 0 || is_out_of_reach);
        let side = |side: usize| MatchSide {
            name: contest.sides[side].side_name().into(),
            score: f64::from(scores[side]) / 4.0,
            winner: complete && scores[side] >= scores[1 - side],
        };
        Some(Match { on, complete, sides: vec![side(0), side(1)] })
    }

    /// How many of the planned games come after the one at `index`.
    pub fn games_after(&self, index: usize) -> u16 {
        self.games[index].terms.planned.saturating_sub(index as u16 + 1)
    }

    /// Whether the game at `index` is the last of a match, so that another could only alter its result.
    pub fn ends_match(&self, index: usize) -> bool {
        index + 1 == self.games.len() && self.games_after(index) == 0 && self.contest(index).is_some()
    }
}
