//! The limits and defaults that the page's forms and words need, so that no view spells one out.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::json::plain;
use crate::Handicap;
use crate::game::PERFECT_SCORE;
use crate::series::MAX_GAMES;

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct Limits {
    perfect_score: u16,
    max_games: u16,
    usual_handicap: Handicap,
}

#[wasm_bindgen(unchecked_return_type = "Limits")]
pub fn limits() -> JsValue {
    plain(&Limits { perfect_score: PERFECT_SCORE, max_games: MAX_GAMES as u16, usual_handicap: Handicap::default() })
}
