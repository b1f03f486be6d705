//! The public `LaneOptions`, from JavaScript.

use wasm_bindgen::prelude::*;

use super::convert::{Thrown, average, handicap, items, optional_whole, options, rules, text, wrong};
use crate::game::PERFECT_SCORE;
use crate::lane::{Seat, Setup};
use crate::series::{Blind, MAX_BOWLERS, MAX_HALF_POINTS, Occasion, Points, Presence, Terms, lane_is_full};
use crate::{Error, ErrorCode};

pub fn lane_options(value: &JsValue) -> Thrown<Setup> {
    let [bowlers, rules_name, handicap_terms, blind_terms, points_terms] =
        options(value, ["bowlers", "rules", "handicap", "blind", "points"])?;
    for terms in [&handicap_terms, &blind_terms, &points_terms] {
        if !terms.is_null_or_undefined() && !terms.is_object() {
            return Err(wrong(ErrorCode::InvalidArgument, "handicap, blind and points must be objects", terms).into());
        }
    }
    let terms = Terms {
        handicap: if handicap_terms.is_null_or_undefined() { None } else { Some(handicap(&handicap_terms)?) },
        blind: blind(&blind_terms)?,
        points: points(&points_terms)?,
        ..Terms::default()
    };
    Ok(Setup { seats: seats(&bowlers)?, rules: rules(&rules_name)?, terms, occasion: Occasion::default() })
}

fn seats(bowlers: &JsValue) -> Thrown<Vec<Seat>> {
    if bowlers.is_undefined() {
        return Ok(vec![Seat::default()]);
    }
    let mut seats = Vec::new();
    for bowler in items(bowlers, "the bowlers must be an array")? {
        if seats.len() == MAX_BOWLERS {
            return Err(lane_is_full().into());
        }
        let bowler = bowler?;
        let values = if bowler.is_object() {
            options(&bowler, ["name", "average", "team", "absent"])?
        } else {
            [bowler, JsValue::UNDEFINED, JsValue::UNDEFINED, JsValue::UNDEFINED]
        };
        seats.push(seat(&values).map_err(|error| in_seat(error, seats.len()))?);
    }
    Ok(seats)
}

fn seat([name, entering, team, absent]: &[JsValue; 4]) -> Result<Seat, Error> {
    Ok(Seat {
        name: text(name, "a name")?,
        team: optional_text(team, "a team")?,
        average: if entering.is_null_or_undefined() { None } else { Some(average(entering)?) },
        presence: if flag(absent, "absent must be true or false")? { Presence::Absent } else { Presence::Bowling },
        ..Seat::default()
    })
}

pub fn in_seat(error: Error, seat: usize) -> Error {
    error.within(format_args!("bowler {}", seat + 1))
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

pub fn optional_text(value: &JsValue, what: &str) -> Result<String, Error> {
    if value.is_null_or_undefined() { Ok(String::new()) } else { text(value, what) }
}

fn flag(value: &JsValue, expected: &str) -> Result<bool, Error> {
    let flag = if value.is_undefined() { Some(false) } else { value.as_bool() };
    flag.ok_or_else(|| wrong(ErrorCode::InvalidArgument, expected, value))
}
