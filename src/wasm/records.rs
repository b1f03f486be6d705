//! The `tenpin/files` and `tenpin/stats` entries. `src/types` documents them for their users.

use js_sys::{ArrayBuffer, JsString, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use super::convert::{self, Thrown, array, located, options, plain, rules, rules_option, text, whole, wrong};
use crate::error::{Error, ErrorCode, error};
use crate::files::{self, ReadOptions, check_size};
use crate::game::PERFECT_SCORE;
use crate::{GameRecord, Rules, ScoringGame, name, stats};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { GameOptions } from "../../src/types/index.d.ts";
import type { GameRecord, Reading, ReadOptions } from "../../src/types/files.d.ts";
import type { HandicapOptions, Statistics } from "../../src/types/stats.d.ts";"#;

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
    #[wasm_bindgen(js_name = options, unchecked_optional_param_type = "HandicapOptions")] terms: &JsValue,
) -> Thrown<u16> {
    let [basis, percent] = options(terms, ["basis", "percent"])?;
    let pins = average.as_f64().filter(|average| (0.0..=PERFECT_SCORE.into()).contains(average));
    let pins =
        pins.ok_or_else(|| wrong(ErrorCode::InvalidArgument, "an average must be a number from 0 to 300", average))?;
    Ok(convert::handicap(&basis, &percent)?.pins(pins as u16))
}

pub(super) fn read_options(value: &JsValue) -> Thrown<ReadOptions> {
    let [name, order] = options(value, ["rules", "dateOrder"])?;
    let date_order = if order.is_undefined() { None } else { Some(text(&order, "dateOrder")?.parse()?) };
    Ok(ReadOptions { rules: rules(&name)?, date_order })
}

/// The size is checked first, so that a huge input is refused without being copied.
pub(super) fn bytes(input: &JsValue) -> Thrown<Vec<u8>> {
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

fn each_game(games: &JsValue, read: impl Fn(&JsValue) -> Result<GameRecord, Error>) -> Result<Vec<GameRecord>, Error> {
    let numbered = array(games, "the games must be an array")?.iter().zip(1..);
    numbered.map(|(game, number)| read(&game).map_err(|error| error.within(format_args!("game {number}")))).collect()
}

fn from_notation(notation: &str, rules: Rules) -> Result<GameRecord, Error> {
    Ok(GameRecord::from(&ScoringGame::parse(notation, rules).map_err(|error| located(error, notation))?))
}

fn from_total(total: &JsValue, rules: Rules) -> Result<GameRecord, Error> {
    GameRecord::from_total(whole(total, 0, PERFECT_SCORE.into(), ErrorCode::InvalidArgument, "a total")? as u16, rules)
}

/// Checks a record against itself, since a score that is not its balls' would be lost on the way.
fn record(value: &JsValue, default_rules: Rules) -> Result<GameRecord, Error> {
    if !value.is_object() || js_sys::Array::is_array(value) {
        return Err(wrong(ErrorCode::InvalidArgument, "expected a game record", value));
    }
    let field = |key: &str| Reflect::get(value, &key.into()).ok().filter(|field| !field.is_null_or_undefined());
    let optional_text = |key| field(key).map(|field| text(&field, key)).transpose();
    let rules = field("rules").map_or(Ok(default_rules), |name| rules(&name))?;
    let mut record = match optional_text("notation")? {
        Some(notation) => from_notation(&notation, rules)?,
        None => from_total(&field("score").unwrap_or_default(), rules)?,
    };
    if field("score").is_some_and(|score| score != record.score()) {
        return Err(error!(InvalidArgument, "its score is not the {} that its notation comes to", record.score()));
    }
    if field("complete").is_some_and(|complete| complete != record.is_complete()) {
        return Err(error!(InvalidArgument, "complete must be {} for it", record.is_complete()));
    }
    record.bowler = optional_text("bowler")?;
    name::checked(record.bowler.as_deref().unwrap_or(""))?;
    record.date = optional_text("date")?.map(|date| date.parse()).transpose()?;
    Ok(record)
}
