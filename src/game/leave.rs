use std::fmt;

use crate::error::{Error, error};

/// The pins left standing after a ball.
///
/// ```text
/// 7 8 9 10
///  4 5 6
///   2 3
///    1
/// ```
///
/// ```
/// use tenpin::Leave;
///
/// let leave = Leave::from_pins([10, 7])?;
/// assert!(leave.is_split());
/// assert_eq!(leave.to_string(), "7-10");
/// # Ok::<(), tenpin::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Leave(u16);

/// Each pin with the two diagonally behind it.
const DIAGONALS: [[u8; 3]; 6] = [[1, 2, 3], [2, 4, 5], [3, 5, 6], [4, 7, 8], [5, 8, 9], [6, 9, 10]];
/// Pins that stand directly behind one another, and so are not split.
const SLEEPERS: [[u8; 2]; 2] = [[2, 8], [3, 9]];

impl Leave {
    /// No pins: the rack was cleared.
    pub const NONE: Self = Self(0);
    /// All ten pins.
    pub const ALL: Self = Self(0x3ff);

    /// The leave of these pins, each from 1 to 10 and named once.
    pub fn from_pins(pins: impl IntoIterator<Item = u8>) -> Result<Self, Error> {
        pins.into_iter().try_fold(Self::NONE, Self::with)
    }

    pub(crate) fn with(self, pin: u8) -> Result<Self, Error> {
        if !(1..=10).contains(&pin) {
            Err(error!(InvalidPins, "there is no pin {pin}; they are numbered 1 to 10"))
        } else if self.contains(pin) {
            Err(error!(InvalidPins, "pin {pin} is named twice"))
        } else {
            Ok(Self(self.0 + (1 << (pin - 1))))
        }
    }

    /// Whether this pin is standing.
    pub fn contains(self, pin: u8) -> bool {
        (1..=10).contains(&pin) && (self.0 >> (pin - 1)) & 1 == 1
    }

    /// The standing pins, lowest number first.
    pub fn pins(self) -> impl Iterator<Item = u8> {
        (1..11).filter(move |&pin| self.contains(pin))
    }

    /// A bit for each pin, the headpin's lowest.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn bits(self) -> u16 {
        self.0
    }

    /// How many pins stand.
    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether the headpin is down and the rest stand apart, or side by side behind a fallen pin.
    pub fn is_split(self) -> bool {
        let fell_before_a_pair =
            |&[front, left, right]: &[u8; 3]| !self.contains(front) && self.contains(left) && self.contains(right);
        !self.contains(1) && (DIAGONALS.iter().any(fell_before_a_pair) || self.has_separate_groups())
    }

    fn has_separate_groups(self) -> bool {
        // Each pin holds the label of its group, and a join relabels one of the two groups.
        let mut groups = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
        let mut count = self.count();
        let mut join = |a: u8, b: u8| {
            let (kept, dropped) = (groups[usize::from(a)], groups[usize::from(b)]);
            if self.contains(a) && self.contains(b) && kept != dropped {
                groups.iter_mut().filter(|group| **group == dropped).for_each(|group| *group = kept);
                count -= 1;
            }
        };
        for &[front, left, right] in &DIAGONALS {
            join(front, left);
            join(front, right);
        }
        for &[front, back] in &SLEEPERS {
            join(front, back);
        }
        count > 1
    }
}

impl fmt::Display for Leave {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut dash = "";
        for pin in self.pins() {
            write!(out, "{dash}{pin}")?;
            dash = "-";
        }
        Ok(())
    }
}
