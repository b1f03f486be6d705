//! A lane's setup from JavaScript: the public `LaneOptions`, or the page's fuller `Setup`.

use wasm_bindgen::prelude::*;

use super::convert::{Thrown, average, handicap, items, optional_whole, options, read_options, rules, text, wrong};
use crate::game::PERFECT_SCORE;
use crate::lane::{Seat, Setup};
use crate::series::{
    Blind, MAX_BOWLERS, MAX_GAME_TARGET, MAX_GAMES, MAX_HALF_POINTS, MAX_SERIES_TARGET, Occasion, Points, Presence,
    Terms, lane_is_full,
};
use crate::{Error, ErrorCode};

/// In each, the public names come first.
const SETUP: [&str; 9] = ["bowlers", "rules", "handicap", "blind", "points", "planned", "date", "tags", "note"];
const SEAT: [&str; 10] =
    ["name", "average", "team", "absent", "number", "byTotal", "left", "late", "gameTarget", "seriesTarget"];

#[derive(Clone, Copy, PartialEq)]
pub enum Caller {
    Program,
    Page,
}

pub fn setup(value: &JsValue, caller: Caller) -> Thrown<Setup> {
    let mut values = [JsValue::UNDEFINED; SETUP.len()];
    read_options(value, if caller == Caller::Page { &SETUP } else { &SETUP[..5] }, &mut values)?;
    let [bowlers, rules_name, handicap_terms, blind_terms, points_terms, planned, date, tags, note] = &values;
    let terms = Terms {
        handicap: if handicap_terms.is_null_or_undefined() { None } else { Some(handicap(handicap_terms)?) },
        blind: blind(blind_terms)?,
        points: points(points_terms)?,
        planned: optional_whole(planned, 1, MAX_GAMES as u16, "the number of games")?
            .unwrap_or(Terms::default().planned),
    };
    Ok(Setup {
        seats: seats(bowlers, caller)?,
        rules: rules(rules_name)?,
        terms,
        occasion: occasion(date, tags, note)?,
    })
}

fn seats(bowlers: &JsValue, caller: Caller) -> Thrown<Vec<Seat>> {
    if bowlers.is_undefined() {
        return Ok(vec![Seat::default()]);
    }
    let mut seats = Vec::new();
    for bowler in items(bowlers, "the bowlers must be an array")? {
        if seats.len() == MAX_BOWLERS {
            return Err(lane_is_full().into());
        }
        let (bowler, mut values) = (bowler?, [JsValue::UNDEFINED; SEAT.len()]);
        if bowler.is_object() {
            read_options(&bowler, if caller == Caller::Page { &SEAT } else { &SEAT[..4] }, &mut values)?;
        } else {
            values[0] = bowler;
        }
        let place = values[0].as_string().filter(|name| !name.is_empty() && name.len() <= 100);
        let place = place.unwrap_or_else(|| format!("bowler {}", seats.len() + 1));
        seats.push(seat(&values).map_err(|error| error.within(format_args!("{place}")))?);
    }
    Ok(seats)
}

fn seat(values: &[JsValue; SEAT.len()]) -> Result<Seat, Error> {
    let [name, entering, team, absent, number, by_total, left, late, game_target, series_target] = values;
    Ok(Seat {
        number: optional_whole(number, 1, u16::MAX, "a number")?,
        name: text(name, "a name")?,
        team: optional_text(team, "a team")?,
        average: if entering.is_null_or_undefined() { None } else { Some(average(entering)?) },
        game_target: optional_whole(game_target, 1, MAX_GAME_TARGET, "a game's target")?,
        series_target: optional_whole(series_target, 1, MAX_SERIES_TARGET, "a series' target")?,
        presence: match (flag(absent)?, flag(by_total)?) {
            (true, _) => Presence::Absent,
            (_, true) => Presence::ByTotal,
            _ => Presence::Bowling,
        },
        left: flag(left)?,
        late: flag(late)?,
    })
}

fn blind(value: &JsValue) -> Thrown<Blind> {
    let ([penalty, vacancy], usual) = (options(value, ["penalty", "vacancy"])?, Blind::default());
    Ok(Blind {
        penalty: optional_whole(&penalty, 0, PERFECT_SCORE, "the blind's penalty")?.unwrap_or(usual.penalty),
        vacancy: optional_whole(&vacancy, 0, PERFECT_SCORE, "the vacancy score")?.unwrap_or(usual.vacancy),
    })
}

fn points(value: &JsValue) -> Thrown<Points> {
    let [game, series, position] = options(value, ["game", "series", "position"])?;
    let halves = |value: &JsValue| {
        let halves = if value.is_undefined() { Some(0.0) } else { value.as_f64().map(|points| points * 2.0) };
        let halves = halves.filter(|&halves| halves == f64::from(halves as u16) && halves <= MAX_HALF_POINTS.into());
        let expected = "points must be from 0 to 100, in wholes or halves";
        halves.map(|halves| halves as u16).ok_or_else(|| wrong(ErrorCode::InvalidArgument, expected, value))
    };
    Ok(Points { game: halves(&game)?, series: halves(&series)?, position: halves(&position)? })
}

fn occasion(date: &JsValue, tags: &JsValue, note: &JsValue) -> Thrown<Occasion> {
    let date = optional_text(date, "a date")?;
    let mut texts = Vec::new();
    if !tags.is_undefined() {
        for tag in items(tags, "the tags must be an array")? {
            texts.push(text(&tag?, "a tag")?);
        }
    }
    let date = if date.is_empty() { None } else { Some(date.parse()?) };
    Ok(Occasion::new(date, &texts, &optional_text(note, "a note")?)?)
}

fn optional_text(value: &JsValue, what: &str) -> Result<String, Error> {
    if value.is_null_or_undefined() { Ok(String::new()) } else { text(value, what) }
}

fn flag(value: &JsValue) -> Result<bool, Error> {
    let flag = if value.is_undefined() { Some(false) } else { value.as_bool() };
    flag.ok_or_else(|| wrong(ErrorCode::InvalidArgument, "a flag must be true or false", value))
}
