//! The lane, for the card and for `tenpin/lane`, which shows a part of it. What that part takes is checked.

use wasm_bindgen::prelude::*;

use super::convert::{self, Thrown, flag, frame_number, leave, located, options, rules_option, text, whole};
use super::json::plain;
use super::lane_options::{self, person};
use crate::error::{Error, ErrorCode, error};
use crate::game::PERFECT_SCORE;
use crate::series::{Series, Withdrawal};
use crate::{Delivery, lane};

#[wasm_bindgen]
pub struct LaneCore(pub(super) lane::Lane);

#[wasm_bindgen]
impl LaneCore {
    pub fn create(#[wasm_bindgen(unchecked_optional_param_type = "LaneOptions")] options: &JsValue) -> Thrown<Self> {
        Ok(Self(lane_options::lane(options)?))
    }

    pub fn parse(
        #[wasm_bindgen(unchecked_param_type = "string")] value: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: &JsValue,
    ) -> Thrown<Self> {
        let value = text(value, "a card's value")?;
        Ok(Self(lane::Lane::from_value(&value, rules_option(options)?).map_err(|error| located(error, &value))?))
    }

    pub fn open(#[wasm_bindgen(unchecked_param_type = "string")] saved: &JsValue) -> Result<Self, Error> {
        let series = Series::read(&as_written(&text(saved, "a stored series")?), "");
        Ok(Self(lane::Lane::of(series.map_err(|error| error.within(format_args!("the series cannot be opened")))?)))
    }

    pub fn value(&self) -> String {
        self.0.game().to_value()
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    #[wasm_bindgen(unchecked_return_type = "LaneView")]
    pub fn view(&self) -> Result<JsValue, Error> {
        Ok(plain(&self.0.view()?))
    }

    #[wasm_bindgen(js_name = frameView, unchecked_return_type = "FrameView")]
    pub fn frame_view(&self, seat: usize, number: u8) -> Result<JsValue, Error> {
        Ok(plain(&self.0.frame_view(seat, number)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Frame[]")]
    pub fn frames(&self, seat: usize) -> Result<JsValue, Error> {
        Ok(plain(self.0.row(seat)?.frames().as_slice()))
    }

    pub fn roll(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] pins: &JsValue) -> Result<(), Error> {
        self.0.bowl(Delivery::Pins(convert::pins(pins, || self.frame_index())?))
    }

    #[wasm_bindgen(js_name = rollLeaving)]
    pub fn roll_leaving(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "readonly number[]")] standing: &JsValue,
    ) -> Thrown<()> {
        Ok(self.0.bowl(Delivery::Leaving(leave(standing, self.frame_index())?))?)
    }

    pub fn foul(&mut self) -> Result<(), Error> {
        self.0.bowl(Delivery::Foul)
    }

    /// Bowls the ball that one of the turn's `keys` stands for.
    pub fn press(&mut self, key: char) -> Result<(), Error> {
        self.0.bowl(self.0.delivery(key).ok_or_else(|| error!(InvalidPins, "that key is no ball here"))?)
    }

    /// The ball that leaves these pins, or `null` if none can.
    #[wasm_bindgen(unchecked_return_type = "Roll | null")]
    pub fn preview(&self, #[wasm_bindgen(unchecked_param_type = "number[]")] standing: &JsValue) -> Thrown<JsValue> {
        Ok(plain(&self.0.preview(Delivery::Leaving(leave(standing, None)?)).ok()))
    }

    #[wasm_bindgen(js_name = setFrame)]
    pub fn set_frame(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] number: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] marks: &JsValue,
    ) -> Result<(), Error> {
        let (seat, number, marks) = (self.seat(seat)?, frame_number(number)?, text(marks, "a frame's marks")?);
        self.0.set_frame(seat, number, &marks).map_err(|error| located(error, &marks))
    }

    #[wasm_bindgen(js_name = setTotal)]
    pub fn set_total(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] score: &JsValue,
    ) -> Result<(), Error> {
        let score = whole(score, 0, PERFECT_SCORE.into(), ErrorCode::InvalidArgument, "a total")?;
        self.0.set_total(self.seat(seat)?, Some(score as u16))
    }

    pub fn substitute(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "PersonOptions")] bowler: &JsValue,
    ) -> Thrown<()> {
        Ok(self.0.substitute(self.seat(seat)?, None, person(bowler)?)?)
    }

    pub fn withdraw(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "{ blind?: boolean | undefined }")] how: &JsValue,
    ) -> Thrown<()> {
        let [blind] = options(how, ["blind"])?;
        let withdrawal =
            if flag(&blind, "blind must be true or false")? { Withdrawal::Blind } else { Withdrawal::Nothing };
        Ok(self.0.withdraw(self.seat(seat)?, withdrawal)?)
    }

    /// A copy with no steps, to try changes on or to show another game.
    pub fn draft(&self) -> Self {
        Self(self.0.draft())
    }

    #[wasm_bindgen(js_name = clearTotal)]
    pub fn clear_total(&mut self, seat: usize) -> Result<(), Error> {
        self.0.set_total(seat, None)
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

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    #[wasm_bindgen(js_name = setRules)]
    pub fn set_rules(&mut self, rules: &str) -> Result<(), Error> {
        self.0.set_rules(rules.parse()?)
    }

    #[wasm_bindgen(js_name = setEnded)]
    pub fn set_ended(&mut self, ended: bool) {
        self.0.set_ended(ended);
    }

    #[wasm_bindgen(js_name = nextGame)]
    pub fn next_game(&mut self) -> Result<(), Error> {
        self.0.next_game()
    }

    pub fn show(&mut self, index: usize) -> Result<(), Error> {
        self.0.show(index)
    }

    fn seat(&self, seat: &JsValue) -> Result<usize, Error> {
        let last = self.0.game().rows.len() as u32 - 1;
        Ok(whole(seat, 0, last, ErrorCode::InvalidArgument, "a seat")? as usize)
    }

    fn frame_index(&self) -> Option<usize> {
        self.0.cursor().map(|(_, index)| index)
    }
}

/// A form sends CRLF, and servers trim what they are sent. A series' own text has no bare carriage return.
fn as_written(saved: &str) -> String {
    let mut text = String::from(saved.trim_ascii());
    text.retain(|character| character != '\r');
    text + "\n"
}
