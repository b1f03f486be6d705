//! The `tenpin` entry. `src/types/index.d.ts` documents it for its users.

use js_sys::Reflect;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, array, located, plain, rules_option, text, whole};
use crate::{Error, ErrorCode, Leave, Rules};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str =
    r#"import type { Frame, GameOptions, LuckyBall, NeededBall, Rules } from "../../src/types/index.d.ts";"#;

#[wasm_bindgen]
#[derive(Clone)]
pub struct ScoringGame(pub(super) crate::ScoringGame);

#[wasm_bindgen]
impl ScoringGame {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: &JsValue) -> Thrown<Self> {
        Ok(Self(crate::ScoringGame::new(rules_option(options)?)))
    }

    pub fn parse(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: &JsValue,
    ) -> Thrown<Self> {
        parse(text, options).map(Self)
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Rules")]
    pub fn rules(&self) -> JsValue {
        self.0.rules().as_str().into()
    }

    pub fn roll(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] pins: &JsValue) -> Thrown<()> {
        let pins = whole(pins, 0, 10, ErrorCode::InvalidPins, "pins").map_err(|error| self.in_current_frame(error))?;
        Ok(self.0.roll(pins as u8)?)
    }

    #[wasm_bindgen(js_name = rollLeaving)]
    pub fn roll_leaving(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "readonly number[]")] standing: &JsValue,
    ) -> Thrown<()> {
        let leave = leave(standing).map_err(|error| self.in_current_frame(error))?;
        Ok(self.0.roll_leaving(leave)?)
    }

    pub fn foul(&mut self) -> Thrown<()> {
        Ok(self.0.foul()?)
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    #[wasm_bindgen(js_name = setFrame)]
    pub fn set_frame(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] number: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] marks: &JsValue,
    ) -> Thrown<()> {
        let number = whole(number, 1, 10, ErrorCode::InvalidFrame, "a frame's number")?;
        let marks = text(marks, "a frame's marks")?;
        Ok(self.0.set_frame(number as u8, &marks).map_err(|error| located(error, &marks))?)
    }

    pub fn score(&self) -> u16 {
        self.0.score()
    }

    #[wasm_bindgen(unchecked_return_type = "Frame[]")]
    pub fn frames(&self) -> Thrown<JsValue> {
        plain(self.0.frames().as_slice())
    }

    #[wasm_bindgen(js_name = maxScore)]
    pub fn max_score(&self) -> u16 {
        self.0.max_score()
    }

    #[wasm_bindgen(unchecked_return_type = "NeededBall[] | null")]
    pub fn needs(&self, #[wasm_bindgen(unchecked_param_type = "number")] target: &JsValue) -> Thrown<JsValue> {
        let target = whole(target, 0, u32::MAX, ErrorCode::InvalidArgument, "the target")?;
        plain(&self.0.needs(target.try_into().unwrap_or(u16::MAX)))
    }

    #[wasm_bindgen(js_name = pinsStanding)]
    pub fn pins_standing(&self) -> u8 {
        self.0.pins_standing()
    }

    #[wasm_bindgen(js_name = isComplete)]
    pub fn is_complete(&self) -> bool {
        self.0.is_complete()
    }

    #[wasm_bindgen(js_name = toString)]
    pub fn notation(&self) -> String {
        self.0.to_string()
    }

    #[wasm_bindgen(js_name = toJSON, unchecked_return_type = "{ rules: Rules; notation: string }")]
    pub fn to_json(&self) -> Thrown<JsValue> {
        #[derive(Serialize)]
        struct Json {
            rules: Rules,
            notation: String,
        }
        plain(&Json { rules: self.0.rules(), notation: self.notation() })
    }

    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Self {
        self.clone()
    }

    fn in_current_frame(&self, error: Error) -> Error {
        match self.0.current_index() {
            Some(index) => error.in_frame(index),
            None => error,
        }
    }
}

#[wasm_bindgen(js_name = scoreGame)]
pub fn score_game(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: &JsValue,
) -> Thrown<u16> {
    Ok(parse(text, options)?.score())
}

/// The usual case of `scoreGame`, with the least traffic across the boundary: a traditional score, or -1.
#[wasm_bindgen(js_name = quickScore)]
pub fn quick_score(notation: &str) -> i32 {
    crate::notation::score(notation).map_or(-1, i32::from)
}

fn parse(notation: &JsValue, options: &JsValue) -> Thrown<crate::ScoringGame> {
    let notation = text(notation, "a game's notation")?;
    Ok(crate::ScoringGame::parse(&notation, rules_option(options)?).map_err(|error| located(error, &notation))?)
}

pub(super) fn leave(standing: &JsValue) -> Result<Leave, Error> {
    let pins = array(standing, "the standing pins must be an array of their numbers")?;
    pins.iter()
        .try_fold(Leave::NONE, |leave, pin| leave.with(whole(&pin, 1, 10, ErrorCode::InvalidPins, "a pin")? as u8))
}

#[wasm_bindgen]
pub struct LuckyBowler(crate::LuckyBowler);

#[wasm_bindgen]
impl LuckyBowler {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_optional_param_type = "number")] seed: &JsValue) -> Thrown<Self> {
        let seed = if seed.is_undefined() {
            random_seed()?
        } else {
            whole(seed, 0, u32::MAX, ErrorCode::InvalidArgument, "a seed")? as u32
        };
        Ok(Self(crate::LuckyBowler::new(seed)))
    }

    #[wasm_bindgen(js_name = next, unchecked_return_type = "LuckyBall")]
    pub fn bowl(
        &mut self,
        #[wasm_bindgen(js_name = pinsStanding, unchecked_param_type = "number")] standing: &JsValue,
    ) -> Thrown<JsValue> {
        plain(&self.0.next(whole(standing, 1, 10, ErrorCode::InvalidPins, "the pins standing")? as u8)?)
    }
}

fn random_seed() -> Thrown<u32> {
    // Through the global object, since workers and Node have no `window`.
    let crypto: web_sys::Crypto = Reflect::get(&js_sys::global(), &"crypto".into())?.unchecked_into();
    let mut bytes = [0; 4];
    crypto.get_random_values_with_u8_array(&mut bytes)?;
    Ok(u32::from_le_bytes(bytes))
}
