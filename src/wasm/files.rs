//! The `tenpin/files` entry. The package's declarations document it.

use js_sys::{ArrayBuffer, JsString, Reflect, Symbol, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, items, plain, property, read_options, rules, text, whole, wrong};
use super::record::{each_game, record};
use crate::files::{self, Preview, PreviewColumn, ReadOptions, Reading, Typing, check_size, column_index};
use crate::{ErrorCode, GameRecord, Rules};

const OPTIONS: [&str; 10] =
    ["rules", "dateOrder", "sheet", "columns", "keepUnsure", "keep", "deny", "skipLines", "today", "typing"];
const PUBLIC_OPTIONS: &[&str] = OPTIONS.split_at(5).0;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"export type PreviewOptions = ReadOptions & {
  keep?: readonly string[] | undefined;
  deny?: readonly string[] | undefined;
  skipLines?: readonly number[] | undefined;
  today?: string | undefined;
  typing?: "frames" | "totals" | undefined;
};"#;

#[wasm_bindgen(js_name = readGames, unchecked_return_type = "Reading")]
pub fn read_games(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: &JsValue,
) -> Thrown<JsValue> {
    plain(&read(input, options)?)
}

#[wasm_bindgen(js_name = describeFile, unchecked_return_type = "FileDescription")]
pub fn describe_file(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: &JsValue,
) -> Thrown<JsValue> {
    #[derive(Serialize)]
    struct Description {
        sheets: Vec<String>,
        sheet: Option<String>,
        columns: Vec<PreviewColumn>,
    }
    let Preview { sheets, sheet, columns, .. } = read(input, options)?.preview;
    plain(&Description { sheets: sheets.into_iter().map(|sheet| sheet.name).collect(), sheet, columns })
}

/// For the page, which shows the problems by cause, and lets its user answer them.
#[wasm_bindgen(js_name = previewFile, unchecked_return_type = "{ games: GameRecord[], preview: Preview }")]
pub fn preview_file(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "PreviewOptions")] options: &JsValue,
) -> Thrown<JsValue> {
    #[derive(Serialize)]
    struct Previewed {
        games: Vec<GameRecord>,
        preview: Preview,
    }
    let Reading { games, preview, .. } = files::read_games(
        &bytes(input)?,
        ReadOptions { with_provenance: true, ..read_options_of(options, &OPTIONS)? },
    )?;
    plain(&Previewed { games, preview })
}

#[wasm_bindgen(js_name = writeCsv)]
pub fn write_csv(#[wasm_bindgen(unchecked_param_type = "readonly GameRecord[]")] games: &JsValue) -> Thrown<String> {
    Ok(files::write_csv(&each_game(games, |game| record(game, Rules::default()))?))
}

fn read(input: &JsValue, options: &JsValue) -> Thrown<Reading> {
    let options = read_options_of(options, PUBLIC_OPTIONS)?;
    Ok(files::read_games(&bytes(input)?, options)?)
}

fn read_options_of(options: &JsValue, allowed: &[&str]) -> Thrown<ReadOptions> {
    let mut values = [JsValue::UNDEFINED; OPTIONS.len()];
    read_options(options, allowed, &mut values)?;
    let [name, order, sheet, columns, keep_unsure, keep, deny, skip_lines, today, typing] = values;
    let optional_text = |value: &JsValue, what| (!value.is_undefined()).then(|| text(value, what)).transpose();
    let not_boolean = || wrong(ErrorCode::InvalidArgument, "keepUnsure must be true or false", &keep_unsure);
    let mut options = ReadOptions {
        rules: rules(&name)?,
        date_order: optional_text(&order, "dateOrder")?.map(|order| order.parse()).transpose()?,
        // `null` is what `describeFile` gives for a file that is no workbook.
        sheet: if sheet.is_null() { None } else { optional_text(&sheet, "sheet")? },
        keep_unsure: !keep_unsure.is_undefined() && keep_unsure.as_bool().ok_or_else(not_boolean)?,
        today: optional_text(&today, "today")?.map(|today| today.parse()).transpose()?,
        typing: optional_text(&typing, "typing")?
            .map(|it| if it == "totals" { Typing::Totals } else { Typing::Frames }),
        ..ReadOptions::default()
    };
    if !columns.is_undefined() {
        if !columns.is_object() || Reflect::has(&columns, &Symbol::iterator())? {
            return Err(wrong(ErrorCode::InvalidArgument, "columns must be a plain object", &columns).into());
        }
        for key in Reflect::own_keys(&columns)?.iter() {
            let letter = text(&key, "a column's letter")?;
            options.columns.insert(column_index(&letter)?, text(&property(&columns, &letter)?, "a role")?.parse()?);
        }
    }
    for (given, ids) in [(keep, &mut options.keep), (deny, &mut options.deny)] {
        if !given.is_undefined() {
            for id in items(&given, "keep and deny must be arrays")? {
                ids.insert(text(&id?, "a doubt's id")?);
            }
        }
    }
    if !skip_lines.is_undefined() {
        for line in items(&skip_lines, "skipLines must be an array")? {
            options.skip_lines.insert(whole(&line?, 1, u32::MAX, ErrorCode::InvalidArgument, "a line")? as u32);
        }
    }
    Ok(options)
}

/// The size is checked first, so that a huge input is refused without being copied.
fn bytes(input: &JsValue) -> Thrown<Vec<u8>> {
    if let Some(text) = input.dyn_ref::<JsString>() {
        check_size(text.length() as usize)?;
        return Ok(String::from(text).into_bytes());
    }
    // Not `instanceof`, which fails for an array from another realm, as under test runners.
    if !ArrayBuffer::is_view(input) || Reflect::get(input, &Symbol::to_string_tag())? != "Uint8Array" {
        return Err(wrong(ErrorCode::InvalidArgument, "the input must be a string or a Uint8Array", input).into());
    }
    let bytes: &Uint8Array = input.unchecked_ref();
    check_size(bytes.length() as usize)?;
    Ok(bytes.to_vec())
}
