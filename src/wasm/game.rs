//! The `tenpin` entry. The package's declarations document it.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{self, Thrown, frame_number, leave, located, options, plain, rules_option, text, whole};
use crate::{ErrorCode, Rules};

// Written out, so that the package from a plain `wasm-pack build` needs nothing else.
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"export type Rules = "traditional" | "no-tap" | "current-frame";
export interface GameOptions { rules?: Rules | undefined }
export interface Roll { pins: number; mark: string; foul: boolean; split: boolean; standing: number[] | null }
export interface Frame {
  number: number;
  kind: "unplayed" | "in-progress" | "open" | "spare" | "strike";
  rolls: Roll[];
  bonus: number[];
  score: number | null;
  total: number | null;
}
export interface NeededBall { frame: number; pins: number; mark: string }
export interface LuckyBall { pins: number; hit: "gutter" | "pocket" | "head-on" }"#;

#[wasm_bindgen]
#[derive(Clone)]
pub struct ScoringGame(crate::ScoringGame);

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

    #[wasm_bindgen(js_name = fromJSON)]
    pub fn from_json(
        #[wasm_bindgen(unchecked_param_type = "{ rules: Rules; notation: string }")] json: &JsValue,
    ) -> Thrown<Self> {
        let [rules, notation] = options(json, ["rules", "notation"])?;
        Ok(Self(read(&notation, convert::rules(&rules)?)?))
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Rules")]
    pub fn rules(&self) -> JsValue {
        self.0.rules().as_str().into()
    }

    pub fn roll(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] pins: &JsValue) -> Thrown<()> {
        Ok(self.0.roll(convert::pins(pins, || self.0.current_index())?)?)
    }

    #[wasm_bindgen(js_name = rollLeaving)]
    pub fn roll_leaving(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "readonly number[]")] standing: &JsValue,
    ) -> Thrown<()> {
        Ok(self.0.roll_leaving(leave(standing, self.0.current_index())?)?)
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
        let (number, marks) = (frame_number(number)?, text(marks, "a frame's marks")?);
        Ok(self.0.set_frame(number, &marks).map_err(|error| located(error, &marks))?)
    }

    pub fn score(&self) -> u16 {
        self.0.score()
    }

    #[wasm_bindgen(unchecked_return_type = "Frame[]")]
    pub fn frames(&self) -> Thrown<JsValue> {
        let frames = self.0.frames();
        // wasm-pack leaves snippets out of the package that it publishes, so its build does without.
        if cfg!(feature = "quick") { Ok(super::frames::by_snippet(&frames).into()) } else { plain(&frames.as_slice()) }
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
    read(notation, rules_option(options)?)
}

fn read(notation: &JsValue, rules: Rules) -> Thrown<crate::ScoringGame> {
    let notation = text(notation, "a game's notation")?;
    Ok(crate::ScoringGame::parse(&notation, rules).map_err(|error| located(error, &notation))?)
}

#[wasm_bindgen]
pub struct LuckyBowler(crate::LuckyBowler);

#[wasm_bindgen]
impl LuckyBowler {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_optional_param_type = "number")] seed: &JsValue) -> Thrown<Self> {
        let seed = if seed.is_undefined() {
            crate::random::bits() as u32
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
