//! The history's leagues, and its names, for the page.

use js_sys::Date;
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, plain};
use super::history::{History, read};
use crate::history::{GridSide, Named};
use crate::{Error, league};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export type Grid = GridSide[];";

fn named(is_team: bool) -> Named {
    if is_team { Named::Team } else { Named::Person }
}

#[wasm_bindgen]
impl History {
    #[wasm_bindgen(unchecked_return_type = "LeagueListing[]")]
    pub fn leagues(&self) -> Thrown<JsValue> {
        plain(&self.0.leagues())
    }

    #[wasm_bindgen(unchecked_return_type = "StoredLeague | null")]
    pub fn league(&self, id: &str) -> Thrown<JsValue> {
        plain(&self.0.league(id))
    }

    #[wasm_bindgen(js_name = savingLeague, unchecked_return_type = "Swap[]")]
    pub fn saving_league(
        &self,
        id: &str,
        #[wasm_bindgen(unchecked_param_type = "StoredLeague")] league: JsValue,
        #[wasm_bindgen(unchecked_param_type = "[string, Grid][]")] results: JsValue,
    ) -> Thrown<JsValue> {
        plain(&self.0.saving_league(id, read(league)?, &read::<Vec<_>>(results)?, Date::now())?)
    }

    #[wasm_bindgen(unchecked_return_type = "Season")]
    pub fn season(&self, id: &str) -> Thrown<JsValue> {
        plain(&self.0.season(id)?)
    }

    #[wasm_bindgen(unchecked_return_type = "import('declarations/league').Standings")]
    pub fn standings(&self, id: &str, week: u16, from: u16) -> Thrown<JsValue> {
        plain(&self.0.standings(id, week, from)?)
    }

    #[wasm_bindgen(js_name = leagueCsv)]
    pub fn league_csv(&self, id: &str) -> Result<String, Error> {
        self.0.league_csv(id)
    }

    #[wasm_bindgen(js_name = leagueJson)]
    pub fn league_json(&self, id: &str) -> Result<String, Error> {
        self.0.league_json(id)
    }

    #[wasm_bindgen(unchecked_return_type = "Grid")]
    pub fn grid(&self, id: &str) -> Thrown<JsValue> {
        plain(&self.0.grid(id)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn tried(&self, id: &str, #[wasm_bindgen(unchecked_param_type = "Grid")] grid: JsValue) -> Thrown<JsValue> {
        plain(&self.0.tried(id, &read::<Vec<GridSide>>(grid)?)?)
    }

    pub fn shown(&self, id: &str) -> Option<String> {
        self.0.shown(id)
    }

    #[wasm_bindgen(js_name = leagueMatch, unchecked_return_type = "LeagueMatch | null")]
    pub fn league_match(&self, id: &str, text: &str) -> Thrown<JsValue> {
        plain(&self.0.league_match(id, text))
    }

    #[wasm_bindgen(unchecked_return_type = "Landing[]")]
    pub fn landings(&self, id: &str, text: &str) -> Thrown<JsValue> {
        plain(&self.0.landings(id, text))
    }

    #[wasm_bindgen(unchecked_return_type = "Swap[]")]
    pub fn landing(&self, match_id: &str, id: &str, text: &str) -> Thrown<JsValue> {
        plain(&self.0.landing(match_id, id, text, Date::now())?)
    }

    #[wasm_bindgen(js_name = allNames)]
    pub fn all_names(&self, is_team: bool) -> Vec<String> {
        self.0.all_names(named(is_team))
    }

    #[wasm_bindgen(unchecked_return_type = "{ swaps: Swap[], renamed: Renamed }")]
    pub fn renaming(&self, is_team: bool, from: &str, to: &str) -> Thrown<JsValue> {
        plain(&self.0.renaming(named(is_team), from, to, Date::now())?)
    }
}

#[wasm_bindgen(unchecked_return_type = "string[][][]")]
pub fn schedule(teams: Vec<String>, weeks: u16) -> Thrown<JsValue> {
    plain(&league::schedule(&teams, weeks)?)
}

#[wasm_bindgen(js_name = withFirstAverages)]
pub fn with_first_averages(id: &str, text: &str, newcomers: Vec<String>) -> Result<String, Error> {
    crate::history::with_first_averages(id, text, &newcomers)
}
