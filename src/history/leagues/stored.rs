//! The stored form of a league, which `docs/formats.md` describes. Every version must stay readable.

use std::collections::HashSet;

use serde::{Deserialize, Deserializer, Serialize};

use super::{MATCH_PREFIX, Place};
use crate::error::{Error, error};
use crate::game::PERFECT_SCORE;
use crate::history::report::{optional_date, parsed};
use crate::league::{MAX_A_SIDE, MAX_AWARDED, MAX_TEAMS, MAX_WEEKS, check_sides, too_many_teams};
use crate::series::{Game, Series, Terms};
use crate::{Date, Handicap, Rules, name};

const OPENING: &str = "tenpin-league\t";
const VERSION: u16 = 4;
const MAX_PEOPLE: usize = 2000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct StoredLeague {
    pub name: String,
    /// When it was last changed, in milliseconds.
    pub changed: f64,
    #[serde(deserialize_with = "parsed")]
    pub rules: Rules,
    pub terms: Terms,
    /// The games after which an entering average gives way.
    pub established: u16,
    /// How many positions a team has.
    pub a_side: u16,
    /// The week with which it starts.
    pub second_half: Option<u16>,
    pub teams: Vec<String>,
    /// A team's come in the order of its line-up.
    pub people: Vec<Member>,
    pub weeks: Vec<LeagueWeek>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Member {
    pub name: String,
    /// The one that they bowl for now. A result has its own teams.
    pub team: String,
    /// The entering average.
    pub average: Option<u16>,
    pub is_substitute: bool,
    /// Other names that results have come under.
    pub aliases: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LeagueWeek {
    #[serde(deserialize_with = "optional_date")]
    pub date: Option<Date>,
    /// In the order of their lanes.
    pub matches: Vec<ScheduledMatch>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ScheduledMatch {
    /// The id that its series has, or will have.
    pub id: String,
    /// Two, or one for a bye.
    pub teams: Vec<String>,
    /// The points that each is given or docked.
    pub awarded: Vec<f64>,
    pub forfeited: Option<String>,
}

impl ScheduledMatch {
    pub(super) fn has_ruling(&self) -> bool {
        self.forfeited.is_some() || self.awarded.iter().any(|&points| points != 0.0)
    }
}

impl StoredLeague {
    pub fn is_in(text: &str) -> bool {
        text.starts_with(OPENING)
    }

    pub fn read(text: &str) -> Result<Self, Error> {
        let newer = || error!(InvalidArgument, "it is a league that was saved by a newer version of tenpin");
        let damaged = || error!(InvalidArgument, "it is a damaged league");
        let (version, json) = text.strip_prefix(OPENING).and_then(|rest| rest.split_once('\n')).ok_or_else(damaged)?;
        match version.parse::<u16>() {
            Ok(VERSION) => {}
            Ok(later) if later > VERSION => return Err(newer()),
            _ => return Err(damaged()),
        }
        // Sound JSON of another shape has a field that a later release added.
        let refusal = |error: serde_json::Error| if error.is_data() { newer() } else { damaged() };
        let league: Self = serde_json::from_str(json).map_err(refusal)?;
        league.check().map_err(|_| damaged())?;
        Ok(league)
    }

    pub fn to_text(&self) -> String {
        format!("{OPENING}{VERSION}\n{}\n", serde_json::json!(self))
    }

    pub(super) fn places<'a>(&'a self, league_id: &'a str) -> impl Iterator<Item = Place<'a>> {
        self.weeks.iter().zip(1..).flat_map(move |(it, week)| {
            it.matches.iter().map(move |scheduled| Place { league_id, league: self, week, scheduled })
        })
    }

    pub fn check(&self) -> Result<(), Error> {
        if name::key(name::checked(&self.name)?).is_empty() {
            return Err(error!(InvalidArgument, "a league needs a name"));
        }
        if self.teams.len() > MAX_TEAMS {
            return Err(too_many_teams());
        }
        if !(1..=MAX_WEEKS.into()).contains(&self.weeks.len()) {
            return Err(error!(InvalidArgument, "a league has 1 to 104 weeks"));
        }
        check_distinct(self.teams.iter(), "team")?;
        self.check_terms()?;
        self.check_people()?;
        let mut ids = HashSet::new();
        for (week, number) in self.weeks.iter().zip(1..) {
            self.check_week(week, &mut ids).map_err(|error| error.within(format_args!("week {number}")))?;
        }
        Ok(())
    }

    fn check_terms(&self) -> Result<(), Error> {
        if !(1..=MAX_A_SIDE).contains(&self.a_side.into()) {
            return Err(error!(InvalidArgument, "a side has 1 to 6 bowlers; any more in a team are its substitutes"));
        }
        // They must be terms that a series can be stored with.
        let game = Game { terms: self.terms, ..Game::from_value("", self.rules)? };
        Series::read(&Series::of(game).to_string(), "").map(drop)
    }

    fn check_people(&self) -> Result<(), Error> {
        if self.people.len() > MAX_PEOPLE {
            return Err(error!(TooLarge, "a league has at most 2,000 bowlers"));
        }
        check_distinct(self.people.iter().map(|member| &member.name), "bowler")?;
        for Member { name, team, average, .. } in &self.people {
            if *average > Some(PERFECT_SCORE) {
                return Err(error!(InvalidArgument, "the average of {name} must be from 0 to 300"));
            }
            self.check_team(team)?;
        }
        Ok(())
    }

    fn check_week<'a>(&self, week: &'a LeagueWeek, ids: &mut HashSet<&'a str>) -> Result<(), Error> {
        let mut met = HashSet::new();
        for ScheduledMatch { id, teams, awarded, forfeited } in &week.matches {
            check_sides(teams.len())?;
            teams.iter().try_for_each(|team| self.check_team(team))?;
            let is_ruling = |points: &f64| (points * 4.0).fract() == 0.0 && points.abs() <= MAX_AWARDED.into();
            if awarded.len() != teams.len() || !awarded.iter().all(is_ruling) {
                return Err(error!(InvalidArgument, "extra points are from -10000 to 10000, in quarters at least"));
            }
            let is_sound = id.starts_with(MATCH_PREFIX)
                && ids.insert(id)
                && teams.iter().all(|team| met.insert(team))
                && forfeited.as_ref().is_none_or(|team| teams.len() == 2 && teams.contains(team));
            if !is_sound {
                return Err(error!(InvalidArgument, "its matches contradict each other"));
            }
        }
        Ok(())
    }

    fn check_team(&self, team: &String) -> Result<(), Error> {
        if self.teams.contains(team) { Ok(()) } else { Err(error!(InvalidArgument, "there is no team called {team}")) }
    }
}

fn check_distinct<'a>(names: impl Iterator<Item = &'a String>, noun: &str) -> Result<(), Error> {
    let mut keys = HashSet::new();
    for name in names {
        let key = name::key(name::checked(name)?);
        if key.is_empty() || name.trim() != name {
            return Err(error!(InvalidArgument, "every {noun} needs a name"));
        }
        if !keys.insert(key) {
            return Err(error!(InvalidArgument, "two {noun}s are called {name}; add something to tell them apart"));
        }
    }
    Ok(())
}

impl<'de> Deserialize<'de> for Handicap {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Given {
            basis: u16,
            percent: u16,
            max: Option<u16>,
        }
        let Given { basis, percent, max } = Given::deserialize(input)?;
        let handicap = Self::new(basis, percent).map_err(serde::de::Error::custom)?;
        Ok(max.map_or(handicap, |max| handicap.with_max(max)))
    }
}
