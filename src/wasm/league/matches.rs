//! A league's matches, from JavaScript.

use js_sys::{Number, Reflect, Symbol};
use wasm_bindgen::prelude::*;

use super::data::{List, Shape, given, name_of, named, or_default, within};
use super::week_number;
use crate::error::{ErrorCode, error};
use crate::game::PERFECT_SCORE;
use crate::league::{Bowler, Entry, Meeting, Scores, Side, check_games, check_listed, check_sides};
use crate::series::Series;
use crate::wasm::convert::{Thrown, keys, property, text, wrong};

/// A match, but for its series.
#[derive(Default)]
pub struct Report {
    week: u16,
    sides: Vec<Side>,
    awarded: Vec<(String, f64)>,
    forfeited: Option<String>,
}

impl Report {
    pub fn meeting(self, card: Option<&Series>) -> Meeting<'_> {
        let scores = match card {
            Some(series) => Scores::Card { series, awarded: self.awarded, forfeited: self.forfeited },
            None => Scores::Sides(self.sides),
        };
        Meeting { week: self.week, scores }
    }
}

pub struct Reader {
    planned: usize,
    report: Shape<5>,
    side: Shape<3>,
    bowler: Shape<2>,
}

impl Reader {
    pub fn new(planned: u16) -> Self {
        Self {
            planned: planned.into(),
            report: Shape::new("a match", ["week", "sides", "series", "awarded", "forfeited"]),
            side: Shape::new("a side", ["team", "awarded", "bowlers"]),
            bowler: Shape::new("a bowler", ["name", "games"]),
        }
    }

    pub fn report(&self, value: &JsValue, number: usize) -> Thrown<(Report, Option<Series>)> {
        let in_list = |thrown| within(thrown, format_args!("match {number}"));
        let [week, sides, series, awarded, forfeited] = self.report.read(value).map_err(in_list)?;
        let week = week_number(&week, "its week").map_err(|error| in_list(error.into()))?;
        let read = || match (given(&sides), given(&series)) {
            (Some(_), None) if given(&awarded).or(given(&forfeited)).is_some() => {
                let advice = "give a side its own awarded, or no bowlers for a forfeit";
                Err(error!(InvalidArgument, "awarded and forfeited go with a series; {advice}").into())
            }
            (Some(sides), None) => Ok((Report { week, sides: self.sides(sides)?, ..Report::default() }, None)),
            (None, Some(series)) => {
                let series = Series::read(&text(series, "a series")?, "");
                let series = series.map_err(|error| error.within(format_args!("the series of match {number}")))?;
                let forfeited = or_default(&forfeited, |team| name_of(team, "forfeited").map(Some))?;
                Ok((
                    Report { week, sides: Vec::new(), awarded: or_default(&awarded, awards)?, forfeited },
                    Some(series),
                ))
            }
            _ => Err(error!(InvalidArgument, "match {number} must have either sides or a series").into()),
        };
        read().map_err(|thrown| within(thrown, format_args!("week {week}")))
    }

    fn sides(&self, value: &JsValue) -> Thrown<Vec<Side>> {
        let sides = List::of(value, "the sides")?;
        check_sides(sides.length)?;
        sides.read(|side, number| self.side(side, number))
    }

    fn side(&self, value: &JsValue, number: usize) -> Thrown<Side> {
        let (team, [_, points, bowlers]) = self.side.read_named(value, "side", number)?;
        let read = || {
            let bowlers = List::of(&bowlers, "the bowlers")?;
            check_listed(bowlers.length)?;
            Ok((awarded(&points)?, bowlers.read(|bowler, number| self.bowler(bowler, number))?))
        };
        let (awarded, bowlers) = read().map_err(|thrown| named(thrown, &team, "side", number))?;
        Ok(Side { team, awarded, bowlers })
    }

    fn bowler(&self, value: &JsValue, number: usize) -> Thrown<Bowler> {
        let (name, [_, games]) = self.bowler.read_named(value, "bowler", number)?;
        let read = || {
            let games = List::of(&games, "the games")?;
            check_games(games.length, self.planned)?;
            games.read(entry)
        };
        let games = read().map_err(|thrown| named(thrown, &name, "bowler", number))?;
        Ok(Bowler { name, games })
    }
}

fn entry(value: &JsValue, number: usize) -> Thrown<Entry> {
    match Number::is_integer(value).then(|| value.unchecked_into_f64()) {
        Some(pins) if (0.0..=PERFECT_SCORE.into()).contains(&pins) => Ok(Entry::Score(pins as u16)),
        _ if value.is_null() => Ok(Entry::Replaced),
        _ if value == "absent" => Ok(Entry::Absent),
        _ => {
            let expected = format!("game {number} must be a whole number from 0 to 300, \"absent\" or null");
            Err(wrong(ErrorCode::InvalidArgument, &expected, value).into())
        }
    }
}

fn awards(value: &JsValue) -> Thrown<Vec<(String, f64)>> {
    if !value.is_object() || Reflect::has(value, &Symbol::iterator())? {
        return Err(wrong(ErrorCode::InvalidArgument, "awarded must be a plain object of points by team", value).into());
    }
    List::of(&keys(value)?, "the teams")?.read(|team, number| {
        let team = name_of(team, "a team")?;
        let points = awarded(&property(value, &team)?).map_err(|thrown| named(thrown, &team, "team", number))?;
        Ok((team, points))
    })
}

fn awarded(value: &JsValue) -> Thrown<f64> {
    let refusal = || wrong(ErrorCode::InvalidArgument, "awarded points must be a number", value).into();
    or_default(value, |points| points.as_f64().ok_or_else(refusal))
}
