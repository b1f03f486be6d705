//! The `tenpin/stats` entry. The package's declarations document it.

use wasm_bindgen::prelude::*;

use super::convert::{self, Thrown, plain, rules_option};
use super::record::{each_game, from_notation, from_total, record};
use crate::stats;

#[wasm_bindgen(unchecked_return_type = "Statistics")]
pub fn statistics(
    #[wasm_bindgen(unchecked_param_type = "readonly (GameRecord | string | number)[]")] games: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: &JsValue,
) -> Thrown<JsValue> {
    let rules = rules_option(options)?;
    let read = |game: &JsValue| match game.as_string() {
        Some(notation) => from_notation(&notation, rules),
        None if game.as_f64().is_some() => from_total(game, rules),
        None => record(game, rules),
    };
    plain(&stats::statistics(&each_game(games, read)?))
}

#[wasm_bindgen]
pub fn handicap(
    #[wasm_bindgen(unchecked_param_type = "number")] average: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "HandicapOptions")] options: &JsValue,
) -> Thrown<u16> {
    Ok(convert::handicap(options)?.pins(convert::average(average)?))
}
