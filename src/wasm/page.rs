//! What only the page does to a lane. These are plain functions, which the package's copy of the build leaves out.

use wasm_bindgen::prelude::*;

use super::convert::{Thrown, optional_whole};
use super::lane::LaneCore;
use super::lane_options::{lane_options, optional_average, person};
use crate::lane::Lane;
use crate::series::{MAX_GAME_TARGET, MAX_SERIES_TARGET, Occasion, Person, Presence};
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
pub fn restate(lane: &mut LaneCore, saved: &str, id: &str) -> Result<(), Error> {
    lane.0.restate(crate::series::Series::read(saved, id)?);
    Ok(())
}

#[wasm_bindgen]
pub fn rematch(lane: &LaneCore) -> LaneCore {
    LaneCore(lane.0.rematch())
}

/// Gives the date that a series gets with its first ball, and the time that a game gets when it is changed.
#[wasm_bindgen(js_name = setClock)]
pub fn set_clock(lane: &mut LaneCore, today: &str, now: f64) {
    (lane.0.today, lane.0.now) = (Date::from_iso(today), now as u64);
}

/// Whether two spellings are one name.
#[wasm_bindgen(js_name = sameName)]
pub fn same_name(a: &str, b: &str) -> bool {
    name::same(a, b)
}

/// The indexes of the lane's finished games that the draft alters.
#[wasm_bindgen(js_name = revisedIn)]
pub fn revised_in(lane: &LaneCore, draft: &LaneCore) -> Vec<usize> {
    lane.0.series().revised_in(draft.0.series())
}

// The rest are the lane's methods of the same names.

#[wasm_bindgen]
pub fn adopt(lane: &mut LaneCore, draft: &LaneCore) {
    lane.0.adopt(&draft.0);
}

#[wasm_bindgen(js_name = addRow)]
pub fn add_row(lane: &mut LaneCore, name: &str) -> Result<(), Error> {
    lane.0.add_row(name)
}

#[wasm_bindgen(js_name = removeRow)]
pub fn remove_row(lane: &mut LaneCore, seat: usize) -> Result<(), Error> {
    lane.0.remove_row(seat)
}

#[wasm_bindgen(js_name = moveUp)]
pub fn move_up(lane: &mut LaneCore, seat: usize) -> Result<(), Error> {
    lane.0.move_up(seat)
}

#[wasm_bindgen(js_name = setLineup)]
pub fn set_lineup(lane: &mut LaneCore, seat: usize, names: Vec<String>) -> Result<(), Error> {
    let mut people = Vec::new();
    for name in names {
        people.push(Person::named(&name)?);
    }
    lane.0.set_lineup(seat, &people)
}

#[wasm_bindgen(js_name = substituteFor)]
pub fn substitute_for(
    lane: &mut LaneCore,
    seat: usize,
    outgoing: usize,
    #[wasm_bindgen(unchecked_param_type = "PersonOptions")] incoming: &JsValue,
) -> Thrown<()> {
    Ok(lane.0.substitute(seat, Some(outgoing), person(incoming)?)?)
}

#[wasm_bindgen(js_name = setPresence)]
pub fn set_presence(
    lane: &mut LaneCore,
    seat: usize,
    #[wasm_bindgen(unchecked_param_type = "Presence")] presence: &str,
) -> Result<(), Error> {
    let presence = match presence {
        "absent" => Presence::Absent,
        "byTotal" => Presence::ByTotal,
        _ => Presence::Bowling,
    };
    lane.0.set_presence(seat, presence)
}

#[wasm_bindgen(js_name = joinLate)]
pub fn join_late(lane: &mut LaneCore, seat: usize) -> Result<(), Error> {
    lane.0.join_late(seat)
}

/// `names` has one for each person of each row, in order.
#[wasm_bindgen]
pub fn respell(lane: &mut LaneCore, names: Vec<String>) -> Result<(), Error> {
    let rows = lane.0.game().rows.iter().enumerate();
    let people = rows.flat_map(|(seat, row)| row.lineup.people.iter().enumerate().map(move |(at, it)| (seat, at, it)));
    let changed = people.zip(&names).filter(|((.., person), name)| person.name != **name);
    let changed: Vec<_> = changed.map(|((seat, index, _), name)| (seat, index, name.as_str())).collect();
    lane.0.respell(&changed)
}

#[wasm_bindgen(js_name = setAverage)]
pub fn set_average(
    lane: &mut LaneCore,
    seat: usize,
    index: usize,
    #[wasm_bindgen(unchecked_param_type = "number | undefined")] average: &JsValue,
) -> Result<(), Error> {
    lane.0.set_average(seat, index, optional_average(average)?)
}

#[wasm_bindgen(js_name = setTags)]
pub fn set_tags(lane: &mut LaneCore, seat: usize, index: usize, tags: Vec<String>) -> Result<(), Error> {
    lane.0.set_tags(seat, index, &tags)
}

#[wasm_bindgen(js_name = nameSide)]
pub fn name_side(lane: &mut LaneCore, seat: usize, name: &str) -> Result<(), Error> {
    lane.0.name_side(seat, name)
}

#[wasm_bindgen(js_name = setTeam)]
pub fn set_team(lane: &mut LaneCore, seat: usize, team: &str) -> Result<(), Error> {
    lane.0.set_team(seat, team)
}

#[wasm_bindgen(js_name = renameTeams)]
pub fn rename_teams(lane: &mut LaneCore, old: Vec<String>, names: Vec<String>) -> Result<(), Error> {
    lane.0.rename_teams(&old, &names)
}

#[wasm_bindgen(js_name = setTargets)]
pub fn set_targets(
    lane: &mut LaneCore,
    seat: usize,
    #[wasm_bindgen(unchecked_param_type = "number | undefined")] game: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number | undefined")] series: &JsValue,
) -> Result<(), Error> {
    let game = optional_whole(game, 1, MAX_GAME_TARGET, "a game's target")?;
    lane.0.set_targets(seat, game, optional_whole(series, 1, MAX_SERIES_TARGET, "a series' target")?)
}

/// `date` is empty for none.
#[wasm_bindgen(js_name = setTerms)]
pub fn set_terms(
    lane: &mut LaneCore,
    #[wasm_bindgen(unchecked_param_type = "Omit<LaneOptions, 'bowlers' | 'rules'>")] terms: &JsValue,
    date: &str,
    tags: Vec<String>,
    note: &str,
) -> Thrown<()> {
    let date = if date.is_empty() { None } else { Some(date.parse()?) };
    Ok(lane.0.set_terms(lane_options(terms)?.2, &Occasion::new(date, &tags, note)?)?)
}
