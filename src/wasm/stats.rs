//! The `tenpin/stats` entry. `src/types/stats.d.ts` documents it for its users.

use wasm_bindgen::prelude::*;

use super::convert::{self, Thrown, plain, rules_option};
use super::record::{each_game, from_notation, from_total, record};
use crate::stats;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { GameOptions } from "../../src/types/index.d.ts";
import type { GameRecord } from "../../src/types/files.d.ts";
import type { HandicapOptions, Statistics } from "../../src/types/stats.d.ts";"#;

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
