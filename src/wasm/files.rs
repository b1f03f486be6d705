//! The `tenpin/files` entry. The package's declarations document it.

use js_sys::{ArrayBuffer, JsString, Reflect, Symbol, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, items, plain, property, read_options, rules, text, whole, wrong};
use super::record::{each_game, record};
use crate::files::{self, Choices, Column, Preview, ReadOptions, Reading, check_size, column_index};
use crate::{ErrorCode, Rules};

const OPTIONS: [&str; 5] = ["rules", "dateOrder", "sheet", "columns", "skipLines"];
const PUBLIC_OPTIONS: &[&str] = OPTIONS.split_at(4).0;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"export type PreviewOptions = ReadOptions & { skipLines?: readonly number[] | undefined };"#;

#[wasm_bindgen(js_name = readGames, unchecked_return_type = "Reading")]
pub fn read_games(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: &JsValue,
) -> Thrown<JsValue> {
    let Preview { games, problems, .. } = preview(input, options, PUBLIC_OPTIONS)?;
    plain(&Reading { games, problems })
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
        columns: Vec<Column>,
    }
    let Preview { sheets, sheet, columns, .. } = preview(input, options, PUBLIC_OPTIONS)?;
    plain(&Description { sheets, sheet, columns })
}

/// For the page, which also lets its user untick rows.
#[wasm_bindgen(js_name = previewFile, unchecked_return_type = "Preview")]
pub fn preview_file(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "PreviewOptions")] options: &JsValue,
) -> Thrown<JsValue> {
    plain(&preview(input, options, &OPTIONS)?)
}

#[wasm_bindgen(js_name = writeCsv)]
pub fn write_csv(#[wasm_bindgen(unchecked_param_type = "readonly GameRecord[]")] games: &JsValue) -> Thrown<String> {
    Ok(files::write_csv(&each_game(games, |game| record(game, Rules::default()))?))
}

fn preview(input: &JsValue, options: &JsValue, allowed: &[&str]) -> Thrown<Preview> {
    let mut values = [JsValue::UNDEFINED; OPTIONS.len()];
    read_options(options, allowed, &mut values)?;
    let [name, order, sheet, columns, skip_lines] = values;
    let date_order = if order.is_undefined() { None } else { Some(text(&order, "dateOrder")?.parse()?) };
    let mut choices = Choices::default();
    // `null` is what `describeFile` gives for a file that is no workbook.
    if !sheet.is_null_or_undefined() {
        choices.sheet = Some(text(&sheet, "sheet")?);
    }
    if !columns.is_undefined() {
        if !columns.is_object() || Reflect::has(&columns, &Symbol::iterator())? {
            return Err(wrong(ErrorCode::InvalidArgument, "columns must be a plain object", &columns).into());
        }
        for key in Reflect::own_keys(&columns)?.iter() {
            let letter = text(&key, "a column's letter")?;
            choices.columns.insert(column_index(&letter)?, text(&property(&columns, &letter)?, "a role")?.parse()?);
        }
    }
    if !skip_lines.is_undefined() {
        for line in items(&skip_lines, "skipLines must be an array")? {
            choices.skip_lines.insert(whole(&line?, 1, u32::MAX, ErrorCode::InvalidArgument, "a line")? as u32);
        }
    }
    Ok(files::preview_file(&bytes(input)?, ReadOptions { rules: rules(&name)?, date_order }, &choices)?)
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
