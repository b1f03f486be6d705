//! What missed spares cost by the game, and when there are enough chances to say so.

use super::{Rate, Statistics};
use crate::Leave;

/// With fewer spare chances than this, about three games' worth, no cost is given by the game.
pub const ENOUGH_SPARE_CHANCES: u32 = 20;
/// With fewer chances than this at one leave, it is not singled out.
pub const ENOUGH_AT_A_LEAVE: u32 = 10;

/// The result of [`Statistics::costs`]. A game is ten finished frames, so that parts of games count fairly.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Costs {
    /// Of every spare chance. The next three add up to it.
    pub spares: Cost,
    /// Of those at one pin.
    pub single_pins: Cost,
    /// Of those at several pins that are not known to be a split.
    pub other_leaves: Cost,
    /// Of those at a split.
    pub splits: Cost,
    /// Every leave whose pins are known: costliest first, then those never missed, most frequent first.
    pub leaves: Vec<LeaveCost>,
    /// The frames that the leaves' costs rest on. Those kept by counts alone are left out, as they would thin them.
    pub frames_with_pins: u32,
    /// The first of the leaves, if it cost something and there were enough chances to say so.
    pub costliest: Option<LeaveCost>,
    /// How many more spare chances it takes to give costs by the game.
    pub chances_wanted: u32,
}

/// Some spare chances, and what their misses cost.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Cost {
    /// How often they were made.
    pub rate: Rate,
    /// The pins lost in all.
    pub lost: f64,
    /// The pins lost a game, once there are [`ENOUGH_SPARE_CHANCES`] of all kinds together.
    pub per_game: Option<f64>,
}

/// What one leave cost.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct LeaveCost {
    /// The pins that stood.
    pub pins: Leave,
    /// Its chances, and its cost.
    pub cost: Cost,
}

impl Statistics {
    /// What missed spares cost a game, in all and leave by leave.
    ///
    /// ```
    /// use tenpin::GameRecord;
    /// use tenpin::stats::statistics;
    ///
    /// let game = GameRecord::from(&"X 9[10]- 8[6-10]/ X X X X X X XXX".parse()?);
    /// assert_eq!(statistics([&game]).costs().spares.per_game, None);
    /// let costs = statistics([&game; 10]).costs();
    /// assert_eq!(costs.spares.per_game, Some(10.0));
    /// assert_eq!(costs.costliest.map(|leave| leave.pins.to_string()), Some("10".into()));
    /// # Ok::<(), tenpin::Error>(())
    /// ```
    pub fn costs(&self) -> Costs {
        let Self { spares, single_pins, splits, pins_lost: lost, .. } = self;
        let cost = |rate, lost| Cost::new(rate, lost, self.filled.chances, spares.chances);
        let others = Rate {
            made: spares.made - single_pins.made - splits.made,
            chances: spares.chances - single_pins.chances - splits.chances,
        };
        let frames_with_pins = self.filled.chances - self.frames_without_pins;
        let leaves = self.leave_costs(frames_with_pins);
        let stands_out = |&LeaveCost { cost, .. }: &LeaveCost| {
            cost.rate.chances >= ENOUGH_AT_A_LEAVE && cost.per_game.is_some_and(|pins| pins > 0.0)
        };
        Costs {
            spares: cost(*spares, lost.total),
            single_pins: cost(*single_pins, lost.single_pins),
            // Rounding could leave the difference just below zero.
            other_leaves: cost(others, (lost.total - lost.single_pins - lost.splits).max(0.0)),
            splits: cost(*splits, lost.splits),
            costliest: leaves.first().copied().filter(stands_out),
            leaves,
            frames_with_pins,
            chances_wanted: ENOUGH_SPARE_CHANCES.saturating_sub(spares.chances),
        }
    }

    fn leave_costs(&self, frames: u32) -> Vec<LeaveCost> {
        let chances = self.leaves.iter().map(|leave| leave.chances).sum();
        let mut leaves = Vec::new();
        for leave in &self.leaves {
            let lost = self.pins_lost.leaves.iter().find(|it| it.pins == leave.pins).map_or(0.0, |it| it.lost);
            let cost = Cost::new(Rate { made: leave.made, chances: leave.chances }, lost, frames, chances);
            leaves.push(LeaveCost { pins: leave.pins, cost });
        }
        leaves.sort_by(|a, b| b.cost.lost.total_cmp(&a.cost.lost));
        leaves
    }
}

impl Cost {
    /// `frames` and `all_chances` are those of the games in which it was lost.
    fn new(rate: Rate, lost: f64, frames: u32, all_chances: u32) -> Self {
        let is_enough = all_chances >= ENOUGH_SPARE_CHANCES && frames > 0;
        Self { rate, lost, per_game: is_enough.then(|| 10.0 * lost / f64::from(frames)) }
    }
}
