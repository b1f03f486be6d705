//! A match between two sides, over the games of a series.

use super::{Points, Row, Series, points};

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

impl Series {
    /// How the match stands after the game at `index`, if just two teams or sides that take turns are in it.
    pub fn match_at(&self, index: usize) -> Option<Match> {
        let (games, game) = (&self.games[..index + 1], &self.games[index]);
        let [first, second] = game.sides()[..] else { return None };
        let is_side = |row: &Row| row.side.is_some() || !row.team.is_empty();
        (is_side(first) && is_side(second)).then_some(())?;

        let on = match game.terms.points {
            Points::GAMES_WON => Measure::Games,
            Points { game: 0, series: 0, position: 0 } => Measure::Pins,
            _ => Measure::Points,
        };
        let quarters = |ours, theirs| match on {
            Measure::Pins => games.iter().filter(|it| it.is_complete()).map(|it| 4 * it.total_of_side(ours)).sum(),
            _ => points::won(games, ours, theirs),
        };
        let scores: [u32; 2] = [quarters(first, second), quarters(second, first)];
        let games_left = u32::from(game.terms.planned).saturating_sub(games.len() as u32);
        let is_out_of_reach = on == Measure::Games && scores[0].abs_diff(scores[1]) > 4 * games_left;
        let complete = game.is_complete() && (games_left == 0 || is_out_of_reach);
        let side = |row: &Row, own: u32, other: u32| MatchSide {
            name: if row.team.is_empty() { row.name() } else { &row.team }.into(),
            score: f64::from(own) / 4.0,
            winner: complete && own >= other,
        };
        Some(Match { on, complete, sides: vec![side(first, scores[0], scores[1]), side(second, scores[1], scores[0])] })
    }
}
