//! The points of a match between two sides.

use super::{Game, Row};

pub const MAX_HALF_POINTS: u16 = 200;

/// What each win is worth, in half points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Points {
    /// For the higher total in a game.
    pub game: u16,
    /// For the higher sum of the games.
    pub series: u16,
    /// For beating the row in the same position on the other side.
    pub position: u16,
}

impl Points {
    /// A point for each game, and nothing else.
    pub const GAMES_WON: Self = Self { game: 2, series: 0, position: 0 };
}

/// What the side of `ours` has won from that of `theirs` in the complete ones of these games, in quarter points.
/// The last game's terms price the series.
pub(super) fn won(games: &[Game], ours: &Row, theirs: &Row) -> u32 {
    let (mut quarters, mut sums) = (0, None);
    let share = |halves: u16, [ours, theirs]: [u32; 2]| {
        u32::from(halves) * (u32::from(ours >= theirs) + u32::from(ours > theirs))
    };
    for game in games.iter().filter(|game| game.is_complete()) {
        let totals = [game.total_of_side(ours), game.total_of_side(theirs)];
        quarters += share(game.terms.points.game, totals);
        for (one, other) in game.side_of(ours).zip(game.side_of(theirs)) {
            // Two blinds are no contest, so their points go the way of the game's.
            let is_contest = !(one.is_absent() && other.is_absent());
            let pair = if is_contest { [game.total_of(one).into(), game.total_of(other).into()] } else { totals };
            quarters += share(game.terms.points.position, pair);
        }
        let [our_sum, their_sum] = sums.unwrap_or([0, 0]);
        sums = Some([our_sum + totals[0], their_sum + totals[1]]);
    }
    quarters + sums.zip(games.last()).map_or(0, |(sums, last)| share(last.terms.points.series, sums))
}
