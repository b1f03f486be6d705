//! The `tenpin/scorecard` entry. The package's declarations document it.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, items, plain, whole};
use crate::error::{ErrorCode, error};
use crate::scorecard::{self, EMPTY, Scorecard};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"export type Scorecard = [number, number][];
export interface CalculatedScorecard {
  calculatedScorecard: { score: number; symbol: string; rolls: number[] }[];
  total: number;
}"#;

#[wasm_bindgen(js_name = createScorecard, unchecked_return_type = "Scorecard")]
pub fn create_scorecard() -> Thrown<JsValue> {
    plain(EMPTY.as_slice())
}

#[wasm_bindgen(js_name = scoreFrame, unchecked_return_type = "Scorecard")]
pub fn score_frame(
    #[wasm_bindgen(unchecked_param_type = "Scorecard")] card: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "[number, number]")] frame: &JsValue,
) -> Thrown<JsValue> {
    let card = read_card(card)?;
    let index = whole(index, 0, 11, ErrorCode::InvalidFrame, "a slot's index")?;
    plain(scorecard::score_frame(&card, index as usize, read_pair(frame)?)?.as_slice())
}

#[wasm_bindgen(js_name = calculateScorecard, unchecked_return_type = "CalculatedScorecard")]
pub fn calculate_scorecard(#[wasm_bindgen(unchecked_param_type = "Scorecard")] card: &JsValue) -> Thrown<JsValue> {
    #[derive(Serialize)]
    struct Frame {
        score: i32,
        symbol: String,
        rolls: Vec<u8>,
    }
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Calculated {
        calculated_scorecard: Vec<Frame>,
        total: i32,
    }
    let frames = scorecard::to_game(&read_card(card)?)?.frames();
    let mut calculated = Calculated { calculated_scorecard: Vec::new(), total: frames[9].total.map_or(-1, i32::from) };
    for frame in &frames {
        let (mut symbol, mut rolls) = (String::new(), Vec::new());
        for ball in frame.balls() {
            if !rolls.is_empty() {
                symbol.push(' ');
            }
            symbol.push(ball.mark());
            rolls.push(ball.pins());
        }
        rolls.extend_from_slice(frame.bonus());
        calculated.calculated_scorecard.push(Frame { score: frame.score.map_or(-1, i32::from), symbol, rolls });
    }
    plain(&calculated)
}

#[wasm_bindgen(js_name = isGameComplete)]
pub fn is_game_complete(#[wasm_bindgen(unchecked_param_type = "Scorecard")] card: &JsValue) -> Thrown<bool> {
    Ok(scorecard::to_game(&read_card(card)?)?.is_complete())
}

fn read_card(value: &JsValue) -> Thrown<Scorecard> {
    let mut card = EMPTY;
    for (slot, pair) in card.iter_mut().zip(sized(value, 12, "a scorecard must be an array of 12 pairs")?) {
        *slot = read_pair(&pair?)?;
    }
    Ok(card)
}

fn read_pair(value: &JsValue) -> Thrown<[i8; 2]> {
    let mut pair = [0; 2];
    for (slot, pins) in pair.iter_mut().zip(sized(value, 2, "a frame must be an array of 2 numbers")?) {
        *slot = whole(&pins?, -1, 10, ErrorCode::InvalidPins, "pins")? as i8;
    }
    Ok(pair)
}

fn sized(value: &JsValue, length: usize, expected: &str) -> Thrown<impl Iterator<Item = Thrown<JsValue>>> {
    let items = items(value, expected)?;
    if items.len() != length {
        return Err(error!(InvalidArgument, "{expected}, not {}", items.len()).into());
    }
    Ok(items)
}
