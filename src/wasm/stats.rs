//! The `tenpin/stats` entry. The package's declarations document it.

use wasm_bindgen::prelude::*;

use super::convert::{self, Thrown, plain, text};
use super::record::{each_game, from_notation, from_total, record_or_row};
use crate::{name, stats};

#[wasm_bindgen(unchecked_return_type = "Statistics")]
pub fn statistics(
    #[wasm_bindgen(unchecked_param_type = "Parameters<typeof import('declarations/stats').statistics>[0]")]
    games: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "import('declarations/stats').StatisticsOptions")] options: &JsValue,
) -> Thrown<JsValue> {
    let [rules, bowler] = convert::options(options, ["rules", "bowler"])?;
    let rules = convert::rules(&rules)?;
    let bowler = (!bowler.is_undefined()).then(|| text(&bowler, "the bowler")).transpose()?;
    let read = |game: &JsValue| match game.as_string() {
        Some(notation) => from_notation(&notation, rules),
        None if game.as_f64().is_some() => from_total(game, rules),
        None => record_or_row(game, rules),
    };
    let is_bowler = |other: &str| bowler.as_ref().is_none_or(|bowler| name::same(bowler, other));
    plain(&stats::statistics_of(&each_game(games, read)?, is_bowler))
}

#[wasm_bindgen]
pub fn handicap(
    #[wasm_bindgen(unchecked_param_type = "number")] average: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "HandicapOptions")] options: &JsValue,
) -> Thrown<u16> {
    Ok(convert::handicap(options)?.pins(convert::average(average)?))
}
