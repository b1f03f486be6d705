//! How a ball met the pins, in a bowler's terms.

use serde::Serialize;

use super::alley::{MPH, spot};
use super::{MovingBall, Phase};

/// How a ball met the pins. Those from `Nose` to `Brooklyn` are on the headpin, and named as for a full rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub enum Contact {
    /// Square on the headpin.
    Nose,
    /// In the pocket, with too much of the headpin.
    High,
    /// Right in the pocket.
    Flush,
    /// In the pocket, with too little of the headpin.
    Light,
    /// Barely on the headpin.
    Thin,
    /// Across the headpin, in the other hand's pocket.
    Brooklyn,
    /// On some other pin.
    Wide,
    /// On no pin, though it stayed on the lane.
    Miss,
    /// Off the lane before it reached a pin.
    Gutter,
}

/// The ball as it touched its first pin, or else as it came nearest to one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Arrival {
    /// That pin's number.
    pub pin: u8,
    /// How many inches to the right of that pin's spot the ball was.
    pub offset: f32,
    /// Degrees to the right of straight.
    pub angle: f32,
    /// Miles an hour.
    pub speed: f32,
    /// What to call it.
    pub contact: Contact,
}

impl Arrival {
    pub(super) fn new(ball: &MovingBall, pin: u8, touched: bool) -> Self {
        let offset = ball.position().x - spot(pin).x;
        let angle = libm::atan2f(ball.velocity.x, ball.velocity.y).to_degrees();
        // A ball that comes in straight has a pocket on either side.
        let towards_pocket = if angle.abs() < 1.0 { offset.abs() } else { -offset * angle.signum() };
        let contact = match towards_pocket {
            _ if ball.phase == Phase::Gutter => Contact::Gutter,
            _ if !touched => Contact::Miss,
            _ if pin != 1 => Contact::Wide,
            ..-1.0 => Contact::Brooklyn,
            ..1.0 => Contact::Nose,
            ..2.0 => Contact::High,
            ..3.4 => Contact::Flush,
            ..5.0 => Contact::Light,
            _ => Contact::Thin,
        };
        Self { pin, offset, angle, speed: ball.velocity.length() / MPH, contact }
    }
}
