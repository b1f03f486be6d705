//! The public `LaneOptions`, from JavaScript.

use wasm_bindgen::prelude::*;

use super::convert::{Thrown, average, flag, handicap, items, optional_whole, options, rules, text, wrong};
use crate::error::error;
use crate::game::PERFECT_SCORE;
use crate::lane::Lane;
use crate::series::{
    Blind, Lineup, MAX_BOWLERS, MAX_GAMES, MAX_HALF_POINTS, MAX_LINEUP, Person, Points, Presence, Row, Terms,
    lane_is_full,
};
use crate::{Error, ErrorCode, Rules, name};

pub fn lane(value: &JsValue) -> Thrown<Lane> {
    let (bowlers, rules, terms) = lane_options(value)?;
    if bowlers.is_undefined() {
        return Ok(Lane::new(vec![Row::new(1, Person::default(), rules)], rules, terms)?);
    }
    let mut rows = Vec::new();
    for bowler in items(&bowlers, "the bowlers must be an array")? {
        if rows.len() == MAX_BOWLERS {
            return Err(lane_is_full().into());
        }
        rows.push(row(&bowler?, rows.len() as u16 + 1, rules)?);
    }
    Ok(Lane::new(rows, rules, terms)?)
}

/// The bowlers as they were given, the rules and the terms.
pub fn lane_options(value: &JsValue) -> Thrown<(JsValue, Rules, Terms)> {
    let [bowlers, rules_name, handicap, blind, points, planned] =
        options(value, ["bowlers", "rules", "handicap", "blind", "points", "planned"])?;
    let terms = terms(&handicap, &blind, &points, &planned)?;
    Ok((bowlers, rules(&rules_name)?, terms))
}

pub fn terms(
    handicap_terms: &JsValue,
    blind_terms: &JsValue,
    points_terms: &JsValue,
    planned: &JsValue,
) -> Thrown<Terms> {
    for terms in [handicap_terms, blind_terms, points_terms] {
        if !terms.is_null_or_undefined() && !terms.is_object() {
            return Err(wrong(ErrorCode::InvalidArgument, "handicap, blind and points must be objects", terms).into());
        }
    }
    let planned = optional_whole(planned, 1, MAX_GAMES as u16, "the number of games")?;
    Ok(Terms {
        handicap: if handicap_terms.is_null_or_undefined() { None } else { Some(handicap(handicap_terms)?) },
        blind: blind(blind_terms)?,
        points: points(points_terms)?,
        planned: planned.unwrap_or(Terms::default().planned),
    })
}

/// The options of a bowler, who may be given by name alone.
fn named_options<const N: usize>(value: &JsValue, names: [&str; N]) -> Thrown<[JsValue; N]> {
    if value.is_object() {
        return options(value, names);
    }
    let mut values = [JsValue::UNDEFINED; N];
    values[0] = value.clone();
    Ok(values)
}

fn row(value: &JsValue, number: u16, rules: Rules) -> Thrown<Row> {
    let [name, entering, team, absent, lineup] = named_options(value, ["name", "average", "team", "absent", "lineup"])?;
    let in_row = |error: Error| error.within(format_args!("bowler {number}"));
    let mut row = Row::new(number, named(&name, &entering).map_err(in_row)?, rules);
    let team = if team.is_null_or_undefined() { String::new() } else { text(&team, "a team").map_err(in_row)? };
    row.team = name::checked(&team).map_err(in_row)?.into();
    if flag(&absent, "absent must be true or false").map_err(in_row)? {
        row.presence = Presence::Absent;
    }
    if !lineup.is_undefined() {
        let given = items(&lineup, "a lineup must be an array")?;
        if !(2..=MAX_LINEUP).contains(&given.len()) || !entering.is_null_or_undefined() {
            return Err(
                in_row(error!(InvalidArgument, "a lineup has 2 to 10 people, each with their own average")).into()
            );
        }
        let mut people = Vec::new();
        for value in given {
            people.push(person(&value?)?);
        }
        if people.iter().any(|person| person.name.is_empty()) {
            return Err(in_row(error!(InvalidArgument, "everyone in a lineup needs a name")).into());
        }
        (row.side, row.lineup) = (Some(row.name().into()), Lineup::of(people));
    }
    Ok(row)
}

/// A name, or `{ name, average }`.
pub fn person(value: &JsValue) -> Thrown<Person> {
    let [name, entering] = named_options(value, ["name", "average"])?;
    Ok(named(&name, &entering)?)
}

fn named(name: &JsValue, entering: &JsValue) -> Result<Person, Error> {
    Ok(Person { average: optional_average(entering)?, ..Person::named(&text(name, "a name")?)? })
}

pub fn optional_average(value: &JsValue) -> Result<Option<u16>, Error> {
    if value.is_null_or_undefined() { Ok(None) } else { average(value).map(Some) }
}

fn blind(value: &JsValue) -> Thrown<Blind> {
    let ([penalty, vacancy], usual) = (options(value, ["penalty", "vacancy"])?, Blind::default());
    Ok(Blind {
        penalty: optional_whole(&penalty, 0, PERFECT_SCORE, "the blind's penalty")?.unwrap_or(usual.penalty),
        vacancy: optional_whole(&vacancy, 0, PERFECT_SCORE, "the vacancy score")?.unwrap_or(usual.vacancy),
    })
}

fn points(value: &JsValue) -> Thrown<Points> {
    let [game, series, position, position_series] = options(value, ["game", "series", "position", "positionSeries"])?;
    let halves = |value: &JsValue| {
        let halves = if value.is_undefined() { Some(0.0) } else { value.as_f64().map(|points| points * 2.0) };
        let halves = halves.filter(|&halves| halves == f64::from(halves as u16) && halves <= MAX_HALF_POINTS.into());
        let expected = "points must be from 0 to 100, in wholes or halves";
        halves.map(|halves| halves as u16).ok_or_else(|| wrong(ErrorCode::InvalidArgument, expected, value))
    };
    Ok(Points {
        game: halves(&game)?,
        series: halves(&series)?,
        position: halves(&position)?,
        position_series: halves(&position_series)?,
    })
}
