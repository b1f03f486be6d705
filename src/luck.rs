//! A bowler who tosses coins.

use crate::error::{Error, error};

/// Where a lucky ball went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    /// No pins.
    Gutter,
    /// Clears the rack.
    Pocket,
    /// Clears the rack, or leaves some pins.
    HeadOn,
}

impl Hit {
    /// `gutter`, `pocket` or `head-on`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Gutter => "gutter",
            Self::Pocket => "pocket",
            Self::HeadOn => "head-on",
        }
    }
}

/// A ball from a [`LuckyBowler`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LuckyBall {
    /// How many pins fell.
    pub pins: u8,
    /// Where it went.
    pub hit: Hit,
}

/// Bowls by fair coins: gutter or a hit, then pocket or head-on, then all the pins or some.
/// A seed gives the same balls on every platform and in every release.
///
/// ```
/// use tenpin::{LuckyBowler, ScoringGame};
///
/// let (mut bowler, mut game) = (LuckyBowler::new(7), ScoringGame::default());
/// while !game.is_complete() {
///     game.roll(bowler.next(game.pins_standing())?.pins)?;
/// }
/// assert!(game.frames()[9].total.is_some());
/// # Ok::<(), tenpin::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct LuckyBowler {
    state: u64,
}

impl LuckyBowler {
    /// A bowler whose balls follow from `seed`.
    pub fn new(seed: u32) -> Self {
        Self { state: seed.into() }
    }

    /// Bowls at 1 to 10 standing pins.
    pub fn next(&mut self, pins_standing: u8) -> Result<LuckyBall, Error> {
        if !(1..=10).contains(&pins_standing) {
            return Err(error!(InvalidPins, "a ball needs 1 to 10 pins standing, not {pins_standing}"));
        }
        let (pins, hit) = if self.heads() {
            (0, Hit::Gutter)
        } else if self.heads() {
            (pins_standing, Hit::Pocket)
        } else if self.heads() {
            (pins_standing, Hit::HeadOn)
        } else if pins_standing == 1 {
            (0, Hit::HeadOn)
        } else {
            (1 + self.below(pins_standing - 1), Hit::HeadOn)
        };
        Ok(LuckyBall { pins, hit })
    }

    fn heads(&mut self) -> bool {
        self.below(2) == 0
    }

    /// SplitMix64. It is part of the promise about seeds, so no library's update may change it.
    fn below(&mut self, limit: u8) -> u8 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ (bits >> 31)) % u64::from(limit)) as u8
    }
}
