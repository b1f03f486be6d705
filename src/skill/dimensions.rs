use serde::Serialize;

use super::{FRAMES_A_SECOND, Shot, alley, pin};

/// What a page needs to draw the lane that the ball really rolls on, and to offer only shots that can be bowled.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Dimensions {
    length: f32,
    half_width: f32,
    board: f32,
    oil_length: f32,
    kickback: f32,
    gutter_depth: f32,
    flat_gutter_depth: f32,
    deck_end: f32,
    cushion: f32,
    pit_depth: f32,
    ball_radius: f32,
    pin_height: f32,
    /// Heights above a pin's base, each with the diameter there.
    pin_profile: Vec<(f32, f32)>,
    /// Of pins 1 to 10.
    spots: Vec<[f32; 3]>,
    frames_a_second: u16,
    least: Shot,
    most: Shot,
}

impl Default for Dimensions {
    fn default() -> Self {
        Self {
            length: alley::LENGTH,
            half_width: alley::HALF_WIDTH,
            board: alley::BOARD,
            oil_length: alley::OIL_LENGTH,
            kickback: alley::KICKBACK,
            gutter_depth: alley::GUTTER_DEPTH,
            flat_gutter_depth: alley::FLAT_GUTTER_DEPTH,
            deck_end: alley::DECK_END,
            cushion: alley::CUSHION,
            pit_depth: alley::PIT_DEPTH,
            ball_radius: alley::BALL_RADIUS,
            pin_height: pin::HEIGHT,
            pin_profile: pin::PROFILE.to_vec(),
            spots: (1..=10).map(|pin| alley::spot(pin).to_array()).collect(),
            frames_a_second: FRAMES_A_SECOND,
            least: Shot::LEAST,
            most: Shot::MOST,
        }
    }
}
