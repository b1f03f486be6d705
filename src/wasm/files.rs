//! The `tenpin/files` entry. `src/types/files.d.ts` documents it for its users.

use js_sys::{ArrayBuffer, JsString, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, options, plain, rules, text, wrong};
use super::record::{each_game, record};
use crate::files::{self, ReadOptions, check_size};
use crate::{ErrorCode, Rules};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { GameRecord, Reading, ReadOptions } from "../../src/types/files.d.ts";"#;

#[wasm_bindgen(js_name = readGames, unchecked_return_type = "Reading")]
pub fn read_games(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: &JsValue,
) -> Thrown<JsValue> {
    let options = read_options(options)?;
    plain(&files::read_games(&bytes(input)?, options)?)
}

#[wasm_bindgen(js_name = writeCsv)]
pub fn write_csv(#[wasm_bindgen(unchecked_param_type = "readonly GameRecord[]")] games: &JsValue) -> Thrown<String> {
    Ok(files::write_csv(&each_game(games, |game| record(game, Rules::default()))?))
}

fn read_options(value: &JsValue) -> Thrown<ReadOptions> {
    let [name, order] = options(value, ["rules", "dateOrder"])?;
    let date_order = if order.is_undefined() { None } else { Some(text(&order, "dateOrder")?.parse()?) };
    Ok(ReadOptions { rules: rules(&name)?, date_order })
}

/// The size is checked first, so that a huge input is refused without being copied.
fn bytes(input: &JsValue) -> Thrown<Vec<u8>> {
    if let Some(text) = input.dyn_ref::<JsString>() {
        check_size(text.length() as usize)?;
        return Ok(String::from(text).into_bytes());
    }
    // Not `instanceof`, which fails for an array from another realm, as under test runners.
    if !ArrayBuffer::is_view(input) || Reflect::get(input, &js_sys::Symbol::to_string_tag())? != "Uint8Array" {
        return Err(wrong(ErrorCode::InvalidArgument, "the input must be a string or a Uint8Array", input).into());
    }
    let bytes: &Uint8Array = input.unchecked_ref();
    check_size(bytes.length() as usize)?;
    Ok(bytes.to_vec())
}
