use super::{Leave, Rules};
use crate::error::{Error, error};

/// What a bowler reports of a ball, before it is checked against the pins that stood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Delivery {
    /// This many pins fell.
    Pins(u8),
    /// This many pins fell, and the rest are a split.
    Split(u8),
    /// These pins still stand.
    Leaving(Leave),
    /// A foul, worth nothing.
    Foul,
}

/// A legal ball, as the scoresheet records it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ball {
    pins: u8,
    /// Bits, since a game's size decides how much memory a program that never frees one holds.
    flags: u8,
    /// Empty where it is not known.
    leave: Leave,
}

const STRIKE_CHANCE: u8 = 1;
const CLEARED: u8 = 2;
const FOUL: u8 = 4;
const SPLIT: u8 = 8;

impl Ball {
    pub(super) const MISS: Self = Self { pins: 0, flags: 0, leave: Leave::NONE };

    fn with(self, flag: u8, set: bool) -> Self {
        Self { flags: self.flags + flag * u8::from(set), ..self }
    }

    /// The pins it counts for.
    pub fn pins(self) -> u8 {
        self.pins
    }

    /// One of `X / - F` and `1` to `9`.
    pub fn mark(self) -> char {
        match self.pins {
            _ if self.cleared_rack() && self.is_strike_chance() => 'X',
            _ if self.cleared_rack() => '/',
            _ if self.is_foul() => 'F',
            0 => '-',
            pins => char::from(b'0' + pins),
        }
    }

    /// Whether it was the first ball at its rack, and so could have been a strike.
    pub fn is_strike_chance(self) -> bool {
        self.flags & STRIKE_CHANCE != 0
    }

    /// Whether it was a strike or a spare.
    pub fn cleared_rack(self) -> bool {
        self.flags & CLEARED != 0
    }

    /// Whether it was a foul.
    pub fn is_foul(self) -> bool {
        self.flags & FOUL != 0
    }

    /// Whether it left a split.
    pub fn is_split(self) -> bool {
        self.flags & SPLIT != 0
    }

    /// The pins it left standing, if it cleared the rack or they were recorded.
    pub fn standing(self) -> Option<Leave> {
        (self.cleared_rack() || self.leave != Leave::NONE).then_some(self.leave)
    }

    /// Whether only the bowler can say if it left a split, which takes the headpin down and two pins up.
    pub(crate) fn split_is_by_hand(self) -> bool {
        self.is_strike_chance() && self.leave == Leave::NONE && (1..=8).contains(&self.pins)
    }

    pub(super) fn toggle_split(&mut self) {
        self.flags ^= SPLIT;
    }
}

/// The pins that a ball is bowled at.
#[derive(Clone, Copy)]
pub(crate) struct Rack {
    pub standing: u8,
    /// Ten pins after a miss or a foul are not fresh: felling them is a spare.
    pub fresh: bool,
    /// Every pin that may be standing; all ten unless the last ball's leave is known.
    pub candidates: Leave,
}

impl Rack {
    pub(super) const FRESH: Self = Self { standing: 10, fresh: true, candidates: Leave::ALL };

    /// What the next ball of the same frame faces.
    #[cfg_attr(feature = "quick", inline(always))]
    pub(super) fn after(ball: Ball) -> Self {
        if ball.cleared_rack() {
            return Self::FRESH;
        }
        Self {
            standing: 10 - ball.pins,
            fresh: false,
            candidates: if ball.leave == Leave::NONE { Leave::ALL } else { ball.leave },
        }
    }

    #[cfg_attr(feature = "quick", inline(always))]
    pub(crate) fn judge(self, delivery: Delivery, rules: Rules) -> Result<Ball, Error> {
        match delivery {
            Delivery::Pins(pins) => self.fell(pins, rules),
            Delivery::Split(pins) => self.fell_to_split(pins, rules),
            Delivery::Leaving(leave) => self.left(leave, rules),
            Delivery::Foul => Ok(Ball::MISS.with(FOUL, true).with(STRIKE_CHANCE, self.fresh)),
        }
    }

    #[cfg_attr(feature = "quick", inline(always))]
    fn fell(self, pins: u8, rules: Rules) -> Result<Ball, Error> {
        if pins > self.standing {
            return Err(self.too_many(pins));
        }
        let pins = if pins == 9 && self.fresh && rules == Rules::NoTap { 10 } else { pins };
        Ok(Ball { pins, ..Ball::MISS }.with(STRIKE_CHANCE, self.fresh).with(CLEARED, pins == self.standing))
    }

    #[cold]
    fn too_many(self, pins: u8) -> Error {
        match (pins, self.standing) {
            (11.., _) => error!(InvalidPins, "a ball fells 0 to 10 pins, not {pins}"),
            (_, 1) => error!(TooManyPins, "{pins} pins fell but only 1 was standing"),
            (_, standing) => error!(TooManyPins, "{pins} pins fell but only {standing} were standing"),
        }
    }

    fn fell_to_split(self, pins: u8, rules: Rules) -> Result<Ball, Error> {
        let ball = self.fell(pins, rules)?;
        if !ball.split_is_by_hand() {
            return Err(error!(InvalidNotation, "only a first ball of 1 to 8 pins can leave a split"));
        }
        Ok(ball.with(SPLIT, true))
    }

    fn left(self, leave: Leave, rules: Rules) -> Result<Ball, Error> {
        if let Some(pin) = leave.pins().find(|&pin| !self.candidates.contains(pin)) {
            return Err(error!(InvalidPins, "pin {pin} was already down"));
        }
        let Some(pins) = self.standing.checked_sub(leave.count()) else {
            return Err(error!(InvalidPins, "{} pins cannot be left from {}", leave.count(), self.standing));
        };
        let ball = self.fell(pins, rules)?;
        if ball.cleared_rack() {
            return Ok(ball);
        }
        Ok(Ball { leave, ..ball }.with(SPLIT, self.fresh && leave.is_split()))
    }
}
