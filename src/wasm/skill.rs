//! The page's game of skill.

use rapier3d::math::Pose;
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, plain};
use crate::skill::{self, Dimensions, Scene};
use crate::{Error, Leave};

#[wasm_bindgen(unchecked_return_type = "Dimensions")]
pub fn dimensions() -> Thrown<JsValue> {
    plain(&Dimensions::default())
}

/// The shot that starts on `board` and ends on `target`.
#[wasm_bindgen(unchecked_return_type = "Shot")]
pub fn aim(board: f32, target: f32, speed: f32, spin: f32) -> Thrown<JsValue> {
    plain(&skill::Shot::new(board, 0.0, speed, spin)?.aimed_at(target))
}

#[wasm_bindgen]
pub struct Throw(skill::Throw);

#[wasm_bindgen]
impl Throw {
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: f32,
        angle: f32,
        speed: f32,
        spin: f32,
        wobble: f32,
        standing: &[u8],
        seed: u32,
    ) -> Result<Self, Error> {
        let shot = skill::Shot::new(board, angle, speed, spin)?;
        Ok(Self(skill::Throw::new(shot, wobble, Leave::from_pins(standing.iter().copied())?, seed.into())))
    }

    /// The next scene, if any: the ball's phase, then a place and a quaternion for the ball and for each pin.
    /// What is missing is `NaN`.
    #[wasm_bindgen(js_name = nextScene)]
    pub fn next_scene(&mut self) -> Option<Vec<f32>> {
        let Scene { ball, phase, pins } = self.0.next()?;
        let phase = phase.map_or(f32::NAN, |phase| (phase as u8).into());
        Some([phase].into_iter().chain([ball].into_iter().chain(pins).flat_map(numbers)).collect())
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn finish(&mut self) -> Thrown<JsValue> {
        plain(&self.0.finish())
    }
}

fn numbers(pose: Option<Pose>) -> [f32; 7] {
    pose.map_or([f32::NAN; 7], |Pose { translation: at, rotation: turn, .. }| {
        [at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w]
    })
}
