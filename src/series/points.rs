//! The points of a match between two teams.

use super::{Bowler, Game};

pub const MAX_HALF_POINTS: u16 = 200;

/// What each win is worth, in half points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Points {
    /// For the higher total in a game.
    pub game: u16,
    /// For the higher sum of the games.
    pub series: u16,
    /// For beating the bowler in the same place in the other line-up.
    pub position: u16,
}

/// What `ours` has won from `theirs` in the complete ones of these games. The last game's terms price the series.
pub(super) fn won(games: &[Game], ours: &str, theirs: &str) -> f64 {
    let (mut quarters, mut sums) = (0, None);
    let share = |halves: u16, ours: u32, theirs: u32| {
        u32::from(halves) * (u32::from(ours >= theirs) + u32::from(ours > theirs))
    };
    for game in games.iter().filter(|game| game.is_complete()) {
        let total = |bowler: &Bowler| u32::from(game.total_of(bowler));
        let (our_total, their_total) = (game.members(ours).map(total).sum(), game.members(theirs).map(total).sum());
        quarters += share(game.terms.points.game, our_total, their_total);
        for (one, other) in game.members(ours).zip(game.members(theirs)) {
            quarters += share(game.terms.points.position, total(one), total(other));
        }
        let (our_sum, their_sum) = sums.unwrap_or((0, 0));
        sums = Some((our_sum + our_total, their_sum + their_total));
    }
    if let Some(((our_sum, their_sum), last)) = sums.zip(games.last()) {
        quarters += share(last.terms.points.series, our_sum, their_sum);
    }
    f64::from(quarters) / 4.0
}
