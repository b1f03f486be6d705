use serde::Serialize;

use super::alley::{LENGTH, x_of_board};
use super::{Chance, MovingBall};
use crate::error::{Error, error};

/// How a ball leaves the hand.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Shot {
    /// Where it crosses the foul line, counted from the right.
    pub(super) board: f32,
    /// Degrees to the right of straight.
    pub(super) angle: f32,
    /// Miles an hour.
    pub(super) speed: f32,
    /// Turns a minute. Positive spin hooks to the right; a right-hander's is negative.
    pub(super) spin: f32,
}

impl Shot {
    /// The lower limit of each part of a shot.
    pub const LEAST: Self = Self { board: 1.0, angle: -5.0, speed: 12.0, spin: -500.0 };
    /// The upper limit of each.
    pub const MOST: Self = Self { board: 39.0, angle: 5.0, speed: 23.0, spin: 500.0 };

    /// A shot, if each part is within its limits.
    pub fn new(board: f32, angle: f32, speed: f32, spin: f32) -> Result<Self, Error> {
        let within = |name: &str, value: f32, least: f32, most: f32| match (least..=most).contains(&value) {
            true => Ok(value),
            false => Err(error!(InvalidArgument, "the {name} must be from {least} to {most}, not {value}")),
        };
        Ok(Self {
            board: within("board", board, Self::LEAST.board, Self::MOST.board)?,
            angle: within("angle", angle, Self::LEAST.angle, Self::MOST.angle)?,
            speed: within("speed", speed, Self::LEAST.speed, Self::MOST.speed)?,
            spin: within("spin", spin, Self::LEAST.spin, Self::MOST.spin)?,
        })
    }

    /// This shot, turned so that its hook ends on the `target` board at the headpin, or as near as it can.
    pub fn aimed_at(self, target: f32) -> Self {
        /// A ball touches the headpin about this far before its spot.
        const CONTACT: f32 = -6.0;
        (0..8).fold(self, |shot, _| {
            let miss = x_of_board(target) - MovingBall::new(shot).x_on_reaching(CONTACT);
            Self { angle: shot.angle + (miss / LENGTH).to_degrees(), ..shot }.limited()
        })
    }

    /// The shot as a hand really lets it go.
    pub(super) fn released(self, wobble: f32, chance: &mut Chance) -> Self {
        // Without a price in accuracy, the hardest throw would always be the best.
        let effort = (self.speed / 18.5).max(1.0);
        let mut error = |deviation: f32| chance.normal(deviation * wobble);
        Self {
            board: self.board + error(0.8),
            angle: self.angle + error(0.2 * effort * effort),
            speed: self.speed + error(0.25),
            spin: self.spin * (1.0 + error(0.03)),
        }
        .limited()
    }

    fn limited(self) -> Self {
        Self {
            board: self.board.clamp(Self::LEAST.board, Self::MOST.board),
            angle: self.angle.clamp(Self::LEAST.angle, Self::MOST.angle),
            speed: self.speed.clamp(Self::LEAST.speed, Self::MOST.speed),
            spin: self.spin.clamp(Self::LEAST.spin, Self::MOST.spin),
        }
    }
}
