//! The lane, for the element and the page. No entry of the package exports it, so only what a user
//! types is checked here.

use wasm_bindgen::prelude::*;

use super::convert::{Thrown, handicap, located, plain, whole};
use super::game::{ScoringGame, leave};
use crate::lane::{self, Setting};
use crate::{Delivery, Error, ErrorCode};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { FrameView, LaneView, Setting } from "../../www/element/lane.d.ts";
import type { Roll } from "../../src/types/index.d.ts";"#;

#[wasm_bindgen]
pub struct Lane(lane::Lane);

#[wasm_bindgen]
impl Lane {
    #[wasm_bindgen(js_name = fromValue)]
    pub fn from_value(text: &str, rules: &str) -> Result<Self, Error> {
        lane::Lane::from_value(text, rules.parse()?).map(Self).map_err(|error| located(error, text))
    }

    pub fn open(saved: &str, steps: &str) -> Result<Self, Error> {
        lane::Lane::open(saved, steps).map(Self)
    }

    pub fn rematch(&self) -> Self {
        Self(self.0.rematch())
    }

    pub fn value(&self) -> String {
        self.0.series().round().to_value()
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    #[wasm_bindgen(js_name = saveSteps)]
    pub fn save_steps(&self) -> String {
        self.0.save_steps()
    }

    #[wasm_bindgen(unchecked_return_type = "LaneView")]
    pub fn view(&self) -> Thrown<JsValue> {
        plain(&self.0.view()?)
    }

    #[wasm_bindgen(js_name = frameView, unchecked_return_type = "FrameView")]
    pub fn frame_view(&self, seat: usize, number: u8) -> Thrown<JsValue> {
        plain(&self.0.frame_view(seat, number)?)
    }

    pub fn game(&self, seat: usize) -> Result<ScoringGame, Error> {
        Ok(ScoringGame(self.0.game(seat)?.clone()))
    }

    pub fn press(&mut self, key: char) -> Result<(), Error> {
        self.0.bowl(self.0.delivery(key)?)
    }

    #[wasm_bindgen(js_name = rollLeaving)]
    pub fn roll_leaving(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number[]")] standing: &JsValue,
    ) -> Result<(), Error> {
        self.0.bowl(Delivery::Leaving(leave(standing)?))
    }

    /// The ball that leaves these pins, or `null` if none can.
    #[wasm_bindgen(unchecked_return_type = "Roll | null")]
    pub fn preview(&self, #[wasm_bindgen(unchecked_param_type = "number[]")] standing: &JsValue) -> Thrown<JsValue> {
        plain(&self.0.preview(Delivery::Leaving(leave(standing)?)).ok())
    }

    #[wasm_bindgen(js_name = toggleSplit)]
    pub fn toggle_split(&mut self, seat: usize, number: u8) -> Result<(), Error> {
        self.0.toggle_split(seat, number)
    }

    pub fn call(&mut self, seat: usize) -> Result<(), Error> {
        self.0.call(seat)
    }

    #[wasm_bindgen(js_name = startCorrection)]
    pub fn start_correction(&mut self, seat: usize, number: u8) -> Result<(), Error> {
        self.0.start_correction(seat, number)
    }

    #[wasm_bindgen(js_name = finishCorrection)]
    pub fn finish_correction(&mut self) -> Result<(), Error> {
        self.0.finish_correction()
    }

    #[wasm_bindgen(js_name = cancelCorrection)]
    pub fn cancel_correction(&mut self) {
        self.0.cancel_correction();
    }

    pub fn undo(&mut self) -> Result<(), Error> {
        self.0.undo()
    }

    pub fn redo(&mut self) -> Result<(), Error> {
        self.0.redo()
    }

    pub fn join(&mut self, name: &str) -> Result<(), Error> {
        self.0.join(name)
    }

    pub fn rename(&mut self, seat: usize, name: &str) -> Result<(), Error> {
        self.0.rename(seat, name)
    }

    #[wasm_bindgen(js_name = setLeft)]
    pub fn set_left(&mut self, seat: usize, left: bool) -> Result<(), Error> {
        self.0.set_left(seat, left)
    }

    pub fn set(
        &mut self,
        seat: usize,
        #[wasm_bindgen(unchecked_param_type = "Setting")] setting: &str,
        #[wasm_bindgen(unchecked_param_type = "number | null")] value: &JsValue,
    ) -> Result<(), Error> {
        let setting = match setting {
            "average" => Setting::Average,
            "team" => Setting::Team,
            "gameTarget" => Setting::GameTarget,
            _ => Setting::SeriesTarget,
        };
        let (what, min, max) = setting.limits();
        let value = if value.is_null() {
            None
        } else {
            Some(whole(value, min.into(), max.into(), ErrorCode::InvalidArgument, what)? as u16)
        };
        self.0.set(seat, setting, value)
    }

    /// Turns the handicap on, with the usual basis or percent for one left out.
    #[wasm_bindgen(js_name = setHandicap)]
    pub fn set_handicap(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] basis: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] percent: &JsValue,
    ) -> Result<(), Error> {
        self.0.set_handicap(Some(handicap(basis, percent)?))
    }

    #[wasm_bindgen(js_name = clearHandicap)]
    pub fn clear_handicap(&mut self) -> Result<(), Error> {
        self.0.set_handicap(None)
    }

    #[wasm_bindgen(js_name = setRules)]
    pub fn set_rules(&mut self, rules: &str) -> Result<(), Error> {
        self.0.set_rules(rules.parse()?)
    }

    #[wasm_bindgen(js_name = setEnded)]
    pub fn set_ended(&mut self, ended: bool) {
        self.0.set_ended(ended);
    }

    #[wasm_bindgen(js_name = setLocked)]
    pub fn set_locked(&mut self, locked: bool) {
        self.0.set_locked(locked);
    }

    #[wasm_bindgen(js_name = nextGame)]
    pub fn next_game(&mut self) -> Result<(), Error> {
        self.0.next_game()
    }

    pub fn show(&mut self, index: usize) -> Result<(), Error> {
        self.0.show(index)
    }

    pub fn stamp(&mut self, today: &str) -> Result<(), Error> {
        self.0.stamp(today.parse()?);
        Ok(())
    }
}
