//! How a ball met the pins, in a bowler's terms.

use serde::Serialize;

use super::Ball;
use super::alley::MPH;

/// Where a ball met a full rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Hit {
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
    /// Past the headpin.
    Wide,
}

/// The ball as it reached its first pin.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    /// That pin's number.
    pub pin: u8,
    /// Degrees to the right of straight.
    pub angle: f32,
    /// Miles an hour.
    pub speed: f32,
    /// What to call it, had all ten pins stood.
    pub hit: Hit,
}

impl Entry {
    pub(super) fn new(ball: &Ball, pin: u8) -> Self {
        let x = ball.position().x;
        let angle = libm::atan2f(ball.velocity.x, ball.velocity.y).to_degrees();
        // A ball that comes in straight has a pocket on either side.
        let towards_pocket = if angle.abs() < 1.0 { x.abs() } else { -x * angle.signum() };
        let hit = match towards_pocket {
            _ if pin != 1 => Hit::Wide,
            ..-1.0 => Hit::Brooklyn,
            ..1.0 => Hit::Nose,
            ..2.0 => Hit::High,
            ..3.4 => Hit::Flush,
            ..5.0 => Hit::Light,
            _ => Hit::Thin,
        };
        Self { pin, angle, speed: ball.velocity.length() / MPH, hit }
    }
}
