//! What only the page does to a lane.

use wasm_bindgen::prelude::*;

use super::convert::{Thrown, items, optional_whole, property, text};
use super::lane::LaneCore;
use super::lane_options::{in_seat, lane_options, optional_text};
use crate::lane::{Lane, Seat};
use crate::series::{MAX_GAME_TARGET, MAX_GAMES, MAX_SERIES_TARGET, Occasion, Presence};
use crate::{Date, Error, name};

/// A lane from the page's storage, where the series is kept under `id`.
#[wasm_bindgen(js_name = openStored)]
pub fn open_stored(saved: &str, steps: &str, id: &str) -> Result<LaneCore, Error> {
    Lane::open(saved, steps, id)
        .map(LaneCore)
        .map_err(|error| error.within(format_args!("a saved game could not be opened")))
}

#[wasm_bindgen(js_name = saveSteps)]
pub fn save_steps(lane: &LaneCore) -> String {
    lane.0.save_steps()
}

#[wasm_bindgen]
pub fn rematch(lane: &LaneCore) -> LaneCore {
    LaneCore(lane.0.rematch())
}

/// Gives the date that a series gets with its first ball.
#[wasm_bindgen(js_name = setToday)]
pub fn set_today(lane: &mut LaneCore, today: &str) {
    lane.0.today = Date::from_iso(today);
}

/// Whether two spellings are one name.
#[wasm_bindgen(js_name = sameName)]
pub fn same_name(a: &str, b: &str) -> bool {
    name::same(a, b)
}

#[wasm_bindgen(js_name = setUp)]
pub fn set_up(
    lane: &mut LaneCore,
    #[wasm_bindgen(unchecked_param_type = "LaneOptions")] options: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "SetupExtras")] extras: &JsValue,
) -> Thrown<()> {
    let mut setup = lane_options(options)?;
    let seats = property(extras, "seats")?;
    for (place, (seat, more)) in setup.seats.iter_mut().zip(items(&seats, "the seats must be an array")?).enumerate() {
        add_to_seat(seat, &more?, place)?;
    }
    let planned = optional_whole(&property(extras, "planned")?, 1, MAX_GAMES as u16, "the number of games")?;
    setup.terms.planned = planned.unwrap_or(setup.terms.planned);
    setup.occasion = occasion(&property(extras, "date")?, &property(extras, "tags")?, &property(extras, "note")?)?;
    Ok(lane.0.set_up(&setup)?)
}

fn add_to_seat(seat: &mut Seat, extras: &JsValue, place: usize) -> Thrown<()> {
    let number = |key, max, what| {
        Thrown::Ok(optional_whole(&property(extras, key)?, 1, max, what).map_err(|error| in_seat(error, place))?)
    };
    let is = |key| Thrown::Ok(property(extras, key)?.is_truthy());
    seat.number = number("number", u16::MAX, "a number")?;
    seat.game_target = number("gameTarget", MAX_GAME_TARGET, "a game's target")?;
    seat.series_target = number("seriesTarget", MAX_SERIES_TARGET, "a series' target")?;
    (seat.left, seat.late) = (is("left")?, is("late")?);
    if is("byTotal")? {
        seat.presence = Presence::ByTotal;
    }
    Ok(())
}

fn occasion(date: &JsValue, tags: &JsValue, note: &JsValue) -> Thrown<Occasion> {
    let date = optional_text(date, "a date")?;
    let mut texts = Vec::new();
    for tag in items(tags, "the tags must be an array")? {
        texts.push(text(&tag?, "a tag")?);
    }
    let date = if date.is_empty() { None } else { Some(date.parse()?) };
    Ok(Occasion::new(date, &texts, &optional_text(note, "a note")?)?)
}
