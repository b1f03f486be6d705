//! The dimensions of a regulation lane, and of its ball.

use rapier3d::math::Vector;

/// From the foul line to the headpin.
pub const LENGTH: f32 = 720.0;
/// From the middle of the lane to either gutter.
pub const HALF_WIDTH: f32 = 20.75;
/// The width of each of the 39 boards.
pub const BOARD: f32 = 2.0 * HALF_WIDTH / 39.0;
/// How far from the foul line the oil reaches.
pub const OIL_LENGTH: f32 = 480.0;
/// From the middle of the lane to either kickback, the wall beyond the gutter.
pub const KICKBACK: f32 = 30.0625;
/// The depth of the round gutters beside the lane.
pub const GUTTER_DEPTH: f32 = 1.875;
/// The depth of the flat gutters beside the pins.
pub const FLAT_GUTTER_DEPTH: f32 = 3.5;
/// From the headpin to the pit.
pub const DECK_END: f32 = 34.19;
/// From the headpin to the cushion at the back of the pit.
pub const CUSHION: f32 = DECK_END + 30.0;
/// What falls this far into the pit is carried away.
pub const PIT_DEPTH: f32 = 9.0;
/// The ball's radius.
pub const BALL_RADIUS: f32 = 4.25;
/// One mile an hour.
pub const MPH: f32 = 17.6;

pub(super) const GRAVITY: f32 = 386.09;
/// The square of the ball's radius of gyration.
pub(super) const BALL_GYRATION: f32 = 2.55 * 2.55;
/// The time that the path and the pins advance by.
pub(super) const STEP: f32 = 1.0 / 480.0;

/// Where a pin from 1 to 10 is set.
pub fn spot(pin: u8) -> Vector {
    const APART: f32 = 12.0;
    const BETWEEN_ROWS: f32 = 10.392;
    let (row, first) = match pin {
        ..=1 => (0.0, 1),
        2..=3 => (1.0, 2),
        4..=6 => (2.0, 4),
        7.. => (3.0, 7),
    };
    Vector::new((f32::from(pin) - first as f32 - row / 2.0) * APART, row * BETWEEN_ROWS, 0.0)
}

/// The middle of a board. They count from 1 at the right gutter.
pub fn x_of_board(board: f32) -> f32 {
    (20.0 - board) * BOARD
}

/// The inverse of [`x_of_board`].
pub fn board_at(x: f32) -> f32 {
    20.0 - x / BOARD
}
