//! Pins given to a bowler to even out a match.

use crate::error::{Error, error};
use crate::game::PERFECT_SCORE;

/// A league's handicap: a percent of the pins by which an average falls short of a basis.
///
/// ```
/// use tenpin::Handicap;
///
/// assert_eq!(Handicap::default().pins(150), 63);
/// assert_eq!(Handicap::new(200, 80)?.pins(205), 0);
/// assert_eq!(Handicap::default().with_max(50).pins(150), 50);
/// # Ok::<(), tenpin::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    basis: u16,
    percent: u16,
    max: Option<u16>,
}

/// 90 percent of 220.
impl Default for Handicap {
    fn default() -> Self {
        Self { basis: 220, percent: 90, max: None }
    }
}

impl Handicap {
    /// A basis from 0 to 300 and a percent from 0 to 100.
    pub fn new(basis: u16, percent: u16) -> Result<Self, Error> {
        if basis > PERFECT_SCORE || percent > 100 {
            return Err(error!(InvalidArgument, "a handicap's basis is at most 300, and its percent at most 100"));
        }
        Ok(Self { basis, percent, max: None })
    }

    /// The same handicap, but never more than `max` pins a game.
    pub fn with_max(self, max: u16) -> Self {
        Self { max: Some(max), ..self }
    }

    /// The most pins a game that it gives, if it has a cap.
    pub fn max(self) -> Option<u16> {
        self.max
    }

    /// The average from which there is no handicap.
    pub fn basis(self) -> u16 {
        self.basis
    }

    /// How much of the shortfall is given.
    pub fn percent(self) -> u16 {
        self.percent
    }

    /// The pins a game given to this average, with the fraction dropped.
    pub fn pins(self, average: u16) -> u16 {
        (self.basis.saturating_sub(average) * self.percent / 100).min(self.max.unwrap_or(u16::MAX))
    }
}
