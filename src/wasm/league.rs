//! The `tenpin/league` entry. The package's declarations document it.

mod data;
mod matches;

use wasm_bindgen::prelude::*;

use self::data::{List, Shape, given, name_of, named, or_default, within};
use self::matches::Reader;
use super::convert::{self, Thrown, average, optional_whole, options, text, whole};
use super::json::plain;
use super::lane_options::terms;
use crate::error::{Error, ErrorCode, error};
use crate::league::{self, League, MAX_TEAMS, MAX_WEEKS, Week, check_sides, too_many_teams, too_many_weeks};

#[wasm_bindgen(unchecked_return_type = "Standings")]
pub fn standings(
    #[wasm_bindgen(unchecked_param_type = "import('declarations/league').League")] league: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "import('declarations/league').StandingsOptions")] options: &JsValue,
) -> Thrown<JsValue> {
    let (week, from) = period(options)?;
    let (league, matches) = league_and_matches(league)?;
    let reader = Reader::new(league.terms.planned);
    let reports = List::of(&matches, "the matches")?.read(|value, number| reader.report(value, number))?;
    // A meeting borrows its series.
    let (reports, cards): (Vec<_>, Vec<_>) = reports.into_iter().unzip();
    let matches = reports.into_iter().zip(&cards).map(|(report, card)| report.meeting(card.as_ref())).collect();
    Ok(plain(&League { matches, ..league }.standings(week, from)?))
}

#[wasm_bindgen(unchecked_return_type = "string[][][]")]
pub fn schedule(
    #[wasm_bindgen(unchecked_param_type = "readonly string[]")] teams: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] weeks: &JsValue,
) -> Thrown<JsValue> {
    Ok(plain(&league::schedule(&team_names(teams)?, week_number(weeks, "the number of weeks")?)?))
}

/// The options `week` and `from`.
fn period(value: &JsValue) -> Thrown<(Option<u16>, Option<u16>)> {
    let [week, from] = options(value, ["week", "from"])?;
    let week = given(&week).map(|week| week_number(week, "the week")).transpose()?;
    let from = given(&from).map(|from| week_number(from, "from")).transpose()?;
    if let Some((week, from)) = week.zip(from).filter(|(week, from)| from > week) {
        return Err(error!(InvalidArgument, "the weeks from {from} cannot end with week {week}").into());
    }
    Ok((week, from))
}

/// A league with no matches yet, and its matches as they were given.
fn league_and_matches(value: &JsValue) -> Thrown<(League<'static>, JsValue)> {
    let names = [
        "name",
        "rules",
        "handicap",
        "blind",
        "planned",
        "points",
        "established",
        "bowlers",
        "teams",
        "weeks",
        "matches",
    ];
    let [name, rules, handicap, blind, planned, points, established, bowlers, teams, weeks, matches] =
        Shape::new("a league", names).read(value)?;
    let (usual, mut terms) = (League::default(), terms(&handicap, &blind, &points, &planned)?);
    if points.is_undefined() {
        terms.points = usual.terms.points;
    }
    let league = League {
        name: or_default(&name, |name| Ok(text(name, "a league's name")?))?,
        rules: convert::rules(&rules)?,
        terms,
        established: optional_whole(&established, 0, u16::MAX, "established")?.unwrap_or(usual.established),
        bowlers: or_default(&bowlers, entering_averages)?,
        teams: or_default(&teams, team_names)?,
        weeks: or_default(&weeks, |weeks| List::of(weeks, "the weeks")?.read(scheduled))?,
        matches: Vec::new(),
    };
    Ok((league, matches))
}

fn entering_averages(value: &JsValue) -> Thrown<Vec<(String, u16)>> {
    let shape = Shape::new("a bowler", ["name", "average"]);
    List::of(value, "the bowlers")?.read(|bowler, number| {
        let (name, [_, entering]) = shape.read_named(bowler, "bowler", number)?;
        let average = average(&entering).map_err(|error| named(error.into(), &name, "bowler", number))?;
        Ok((name, average))
    })
}

fn team_names(value: &JsValue) -> Thrown<Vec<String>> {
    let teams = List::of(value, "the teams")?;
    if teams.length > MAX_TEAMS {
        return Err(too_many_teams().into());
    }
    teams.read(|team, _| name_of(team, "a team"))
}

fn scheduled(value: &JsValue, number: usize) -> Thrown<Week> {
    if number > MAX_WEEKS.into() {
        return Err(too_many_weeks().into());
    }
    let pair = |pair: &JsValue, _| {
        let pair = List::of(pair, "a pair")?;
        check_sides(pair.length)?;
        pair.read(|team, _| name_of(team, "a team"))
    };
    let read = || {
        let [date, pairs] = Shape::new("a week", ["date", "pairs"]).read(value)?;
        Ok(Week {
            date: or_default(&date, |date| Ok(Some(text(date, "a date")?.parse()?)))?,
            pairs: or_default(&pairs, |pairs| List::of(pairs, "the pairs")?.read(pair))?,
        })
    };
    read().map_err(|thrown| within(thrown, format_args!("week {number} of the schedule")))
}

/// A week's number, or a number of weeks.
fn week_number(value: &JsValue, what: &str) -> Result<u16, Error> {
    if value.as_f64().is_some_and(|weeks| weeks.is_finite() && weeks > MAX_WEEKS.into()) {
        return Err(too_many_weeks());
    }
    Ok(whole(value, 1, MAX_WEEKS.into(), ErrorCode::InvalidArgument, what)? as u16)
}
