//! The `tenpin/league` entry. The package's declarations document it.

use std::fmt::Arguments;

use wasm_bindgen::prelude::*;

use super::convert::{
    self, Thrown, average, is_array, items, keys, optional_whole, options, property, text, whole, wrong,
};
use super::json::plain;
use super::lane_options::terms;
use crate::error::{Error, ErrorCode, error};
use crate::game::PERFECT_SCORE;
use crate::league::{
    self, Bowler, Entry, League, MAX_TEAMS, MAX_WEEKS, Meeting, Scores, Side, Week, check_games, check_listed,
    check_sides, too_many_teams, too_many_weeks,
};
use crate::name;
use crate::series::Series;

#[wasm_bindgen(unchecked_return_type = "Standings")]
pub fn standings(
    #[wasm_bindgen(unchecked_param_type = "import('declarations/league').League")] league: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "import('declarations/league').StandingsOptions")] options: &JsValue,
) -> Thrown<JsValue> {
    let (week, from) = period(options)?;
    let (league, matches) = league_and_matches(league)?;
    let planned = league.terms.planned.into();
    let reports = each(&matches, "the matches", |value, number| report(value, number, planned))?;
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
    let [name, rules, handicap, blind, planned, points, established, bowlers, teams, weeks, matches] = fields(
        value,
        "a league",
        [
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
        ],
    )?;
    let (usual, mut terms) = (League::default(), terms(&handicap, &blind, &points, &planned)?);
    if points.is_undefined() {
        terms.points = usual.terms.points;
    }
    let league = League {
        name: or_default(&name, |name| Ok(text(name, "a league's name")?))?,
        rules: convert::rules(&rules)?,
        terms,
        established: optional_whole(&established, 0, u16::MAX, "established")?.unwrap_or(usual.established),
        bowlers: or_default(&bowlers, |bowlers| each(bowlers, "the bowlers", entering))?,
        teams: or_default(&teams, team_names)?,
        weeks: or_default(&weeks, |weeks| each(weeks, "the weeks", scheduled))?,
        matches: Vec::new(),
    };
    Ok((league, matches))
}

fn entering(value: &JsValue, number: usize) -> Thrown<(String, u16)> {
    let in_list = |thrown| within(thrown, format_args!("bowler {number}"));
    let [name, entering] = fields(value, "a bowler", ["name", "average"]).map_err(in_list)?;
    let name = name_of(&name, "a name").map_err(in_list)?;
    let average = average(&entering).map_err(|error| named(error.into(), &name, "bowler", number))?;
    Ok((name, average))
}

fn team_names(value: &JsValue) -> Thrown<Vec<String>> {
    each(value, "the teams", |team, number| match number {
        ..=MAX_TEAMS => name_of(team, "a team"),
        _ => Err(too_many_teams().into()),
    })
}

fn scheduled(value: &JsValue, number: usize) -> Thrown<Week> {
    if number > MAX_WEEKS.into() {
        return Err(too_many_weeks().into());
    }
    let pair = |pair: &JsValue, _| {
        check_sides(length(pair, "a pair")?)?;
        team_names(pair)
    };
    let read = || {
        let [date, pairs] = fields(value, "a week", ["date", "pairs"])?;
        Ok(Week {
            date: or_default(&date, |date| Ok(Some(text(date, "a date")?.parse()?)))?,
            pairs: or_default(&pairs, |pairs| each(pairs, "the pairs", pair))?,
        })
    };
    read().map_err(|thrown| within(thrown, format_args!("week {number} of the schedule")))
}

/// A match, but for its series.
#[derive(Default)]
struct Report {
    week: u16,
    sides: Vec<Side>,
    awarded: Vec<(String, f64)>,
    forfeited: Option<String>,
}

impl Report {
    fn meeting(self, card: Option<&Series>) -> Meeting<'_> {
        let scores = match card {
            Some(series) => Scores::Card { series, awarded: self.awarded, forfeited: self.forfeited },
            None => Scores::Sides(self.sides),
        };
        Meeting { week: self.week, scores }
    }
}

fn report(value: &JsValue, number: usize, planned: usize) -> Thrown<(Report, Option<Series>)> {
    let in_list = |thrown| within(thrown, format_args!("match {number}"));
    let [week, sides, series, awarded, forfeited] =
        fields(value, "a match", ["week", "sides", "series", "awarded", "forfeited"]).map_err(in_list)?;
    let week = week_number(&week, "its week").map_err(|error| in_list(error.into()))?;
    let of_sides = |sides| {
        if given(&awarded).or(given(&forfeited)).is_some() {
            let advice = "give a side its own awarded, or no bowlers for a forfeit";
            return Err(error!(InvalidArgument, "awarded and forfeited go with a series; {advice}").into());
        }
        check_sides(length(sides, "the sides")?)?;
        let sides = each(sides, "the sides", |value, number| side(value, number, planned))?;
        Ok((Report { week, sides, ..Report::default() }, None))
    };
    let of_card = |series| {
        let series = Series::read(&text(series, "a series")?, "");
        let series = series.map_err(|error| error.within(format_args!("the series of match {number}")))?;
        let forfeited = or_default(&forfeited, |team| name_of(team, "forfeited").map(Some))?;
        Ok((Report { week, sides: Vec::new(), awarded: or_default(&awarded, awards)?, forfeited }, Some(series)))
    };
    let read = match (given(&sides), given(&series)) {
        (Some(sides), None) => of_sides(sides),
        (None, Some(series)) => of_card(series),
        _ => Err(error!(InvalidArgument, "match {number} must have either sides or a series").into()),
    };
    read.map_err(|thrown| within(thrown, format_args!("week {week}")))
}

fn awards(value: &JsValue) -> Thrown<Vec<(String, f64)>> {
    if !value.is_object() || js_sys::Reflect::has(value, &js_sys::Symbol::iterator())? {
        return Err(wrong(ErrorCode::InvalidArgument, "awarded must be a plain object of points by team", value).into());
    }
    each(&keys(value)?, "", |team, number| {
        let team = text(team, "a team")?;
        let points = awarded(&property(value, &team)?).map_err(|thrown| named(thrown, &team, "team", number))?;
        Ok((team, points))
    })
}

fn awarded(value: &JsValue) -> Thrown<f64> {
    let refusal = || wrong(ErrorCode::InvalidArgument, "awarded points must be a number", value).into();
    or_default(value, |points| points.as_f64().ok_or_else(refusal))
}

fn side(value: &JsValue, number: usize, planned: usize) -> Thrown<Side> {
    let in_list = |thrown| within(thrown, format_args!("side {number}"));
    let [team, points, bowlers] = fields(value, "a side", ["team", "awarded", "bowlers"]).map_err(in_list)?;
    let team = name_of(&team, "a team").map_err(in_list)?;
    let read = || {
        check_listed(length(&bowlers, "the bowlers")?)?;
        Ok((awarded(&points)?, each(&bowlers, "the bowlers", |value, number| bowler(value, number, planned))?))
    };
    let (awarded, bowlers) = read().map_err(|thrown| named(thrown, &team, "side", number))?;
    Ok(Side { team, awarded, bowlers })
}

fn bowler(value: &JsValue, number: usize, planned: usize) -> Thrown<Bowler> {
    let in_list = |thrown| within(thrown, format_args!("bowler {number}"));
    let [name, games] = fields(value, "a bowler", ["name", "games"]).map_err(in_list)?;
    let name = name_of(&name, "a name").map_err(in_list)?;
    let read = || {
        check_games(length(&games, "the games")?, planned)?;
        each(&games, "the games", entry)
    };
    let games = read().map_err(|thrown| named(thrown, &name, "bowler", number))?;
    Ok(Bowler { name, games })
}

fn entry(value: &JsValue, number: usize) -> Thrown<Entry> {
    match value.as_f64() {
        Some(pins) if pins == f64::from(pins as u16) && pins <= PERFECT_SCORE.into() => Ok(Entry::Score(pins as u16)),
        _ if value.is_null() => Ok(Entry::Replaced),
        _ if value == "absent" => Ok(Entry::Absent),
        _ => {
            let expected = format!("game {number} must be a whole number from 0 to 300, \"absent\" or null");
            Err(wrong(ErrorCode::InvalidArgument, &expected, value).into())
        }
    }
}

fn week_number(value: &JsValue, what: &str) -> Result<u16, Error> {
    if value.as_f64().is_some_and(|weeks| weeks.is_finite() && weeks > MAX_WEEKS.into()) {
        return Err(too_many_weeks());
    }
    Ok(whole(value, 1, MAX_WEEKS.into(), ErrorCode::InvalidArgument, what)? as u16)
}

fn name_of(value: &JsValue, what: &str) -> Thrown<String> {
    let name = text(value, what)?;
    name::checked(&name)?;
    Ok(name)
}

fn given(value: &JsValue) -> Option<&JsValue> {
    (!value.is_null_or_undefined()).then_some(value)
}

fn or_default<T: Default>(value: &JsValue, read: impl FnOnce(&JsValue) -> Thrown<T>) -> Thrown<T> {
    given(value).map_or_else(|| Ok(T::default()), read)
}

/// The fields of `what`, which can have no others.
fn fields<const N: usize>(value: &JsValue, what: &str, names: [&str; N]) -> Thrown<[JsValue; N]> {
    if !value.is_object() || is_array(value)? {
        return Err(wrong(ErrorCode::InvalidArgument, &format!("{what} must be an object"), value).into());
    }
    options(value, names)
}

fn length(value: &JsValue, what: &str) -> Thrown<usize> {
    Ok(items(value, &format!("{what} must be an array"))?.len())
}

/// `read` is given each item of an array, and its number from 1.
fn each<T>(value: &JsValue, what: &str, read: impl Fn(&JsValue, usize) -> Thrown<T>) -> Thrown<Vec<T>> {
    let mut all = Vec::new();
    for (item, number) in items(value, &format!("{what} must be an array"))?.zip(1..) {
        all.push(read(&item?, number)?);
    }
    Ok(all)
}

/// Puts a name before a refusal, or for want of one a `kind` and its number.
fn named(thrown: JsValue, name: &str, kind: &str, number: usize) -> JsValue {
    match name.trim() {
        "" => within(thrown, format_args!("{kind} {number}")),
        name => within(thrown, format_args!("{name}")),
    }
}

/// Puts a place before a refusal's message. What a caller's getter threw is passed on as it is.
#[cold]
fn within(thrown: JsValue, place: Arguments) -> JsValue {
    let field = |name| property(&thrown, name).ok()?.as_string();
    let is_its = |code: &ErrorCode| field("code").is_some_and(|its| its == code.as_str());
    match [ErrorCode::InvalidArgument, ErrorCode::TooLarge].into_iter().find(is_its).zip(field("message")) {
        Some((code, message)) => Error::new(code, format_args!("{place}: {message}")).into(),
        None => thrown,
    }
}
