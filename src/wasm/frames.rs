//! `ScoringGame.frames()`, built by `frames.js` from plain numbers.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::ScoredFrame;

// serde-wasm-bindgen calls out of WebAssembly for each property, which for frames takes four times as long.
#[wasm_bindgen(module = "/src/wasm/frames.js")]
extern "C" {
    #[wasm_bindgen(js_name = addFrame)]
    fn add_frame(frames: &Array, kind: u8, score: i32, total: i32, bonus: i32, second_bonus: i32);
    #[wasm_bindgen(js_name = addRoll)]
    fn add_roll(frames: &Array, pins: u8, mark: u32, split: bool, standing: i32);
}

pub fn by_snippet(frames: &[ScoredFrame]) -> Array {
    let known = |number: Option<u16>| number.map_or(-1, i32::from);
    let built = Array::new();
    for frame in frames {
        let bonus = |place| frame.bonus().get(place).map_or(-1, |&pins: &u8| pins.into());
        add_frame(&built, frame.kind as u8, known(frame.score), known(frame.total), bonus(0), bonus(1));
        for ball in frame.balls() {
            let standing = known(ball.standing().map(|leave| leave.bits()));
            add_roll(&built, ball.pins(), ball.mark().into(), ball.is_split(), standing);
        }
    }
    built
}
