//! How a league stands after a week, with all that its sheet shows.

use std::cmp::Ordering;

use serde::Serialize;

use super::averages::sort_by_week;
use super::fixture::{Fixture, Register, twice};
use super::names::Names;
use super::result::Scorer;
use super::{
    Averages, BowlerSeason, League, MAX_WEEKS, MatchResult, Meeting, TeamSeason, Week, bowlers, check_sides, teams,
    too_many_weeks,
};
use crate::error::Error;
use crate::series::Points;
use crate::{Date, Handicap, Rules, name};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Standings {
    pub name: String,
    /// 0 before the first.
    pub week: u16,
    /// The first week of the teams' figures, and of the matches.
    pub from: u16,
    pub date: Option<Date>,
    pub rules: Rules,
    pub handicap: Option<Handicap>,
    pub planned: u16,
    /// False in a league that goes by pins alone.
    pub has_points: bool,
    pub teams: Vec<TeamSeason>,
    pub bowlers: Vec<BowlerSeason>,
    /// By week, and then by the names of their teams.
    pub matches: Vec<MatchResult>,
    /// If the schedule has one.
    pub next: Option<NextWeek>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct NextWeek {
    pub date: Option<Date>,
    pub pairs: Vec<Vec<String>>,
}

impl League<'_> {
    /// After `week`, which by default is the last that has a match. The teams' figures and the matches count from the
    /// week `from`. A mistake in any week is refused, even in a later one.
    pub fn standings(&self, week: Option<u16>, from: Option<u16>) -> Result<Standings, Error> {
        let name = name::checked(&self.name)?.into();
        if self.weeks.len() > MAX_WEEKS.into() || week.max(from) > Some(MAX_WEEKS) {
            return Err(too_many_weeks());
        }
        let (Register { mut teams, people, entering, .. }, mut fixtures) = self.read()?;
        let week = week.or(fixtures.last().map(|last| last.week)).unwrap_or(0);
        let from = from.unwrap_or(1);
        let next = self.next_week(&mut teams, week)?;
        fixtures.retain(|fixture| fixture.week <= week);

        let averages = Averages::new(people, &entering, self.established, &fixtures);
        let size = fixtures.iter().map(Fixture::size).max().unwrap_or(0);
        let scorer = Scorer { terms: self.terms, averages: &averages, teams: &teams, size };
        let counted = fixtures.iter().filter(|fixture| fixture.week >= from);
        let mut matches: Vec<_> = counted.map(|fixture| scorer.result(fixture)).collect();
        matches.sort_unstable_by(|one, other| in_order(one, other, &teams));
        Ok(Standings {
            name,
            week,
            from,
            date: week.checked_sub(1).and_then(|index| self.weeks.get(usize::from(index))?.date),
            rules: self.rules,
            handicap: self.terms.handicap,
            planned: self.terms.planned,
            has_points: self.terms.points != Points::default(),
            teams: teams::table(&teams, week, &matches),
            bowlers: bowlers::table(&fixtures, &averages, &teams, self.terms, week),
            matches,
            next,
        })
    }

    /// Whether one match is sound on this league's terms, so that a faulty one can be set aside.
    pub fn check(&self, meeting: &Meeting) -> Result<(), Error> {
        Register::new(self).read(0, meeting).map(drop)
    }

    /// The fixtures come by week.
    fn read(&self) -> Result<(Register, Vec<Fixture<'_>>), Error> {
        let mut register = Register { teams: Names::of_teams(&self.teams)?, ..Register::new(self) };
        for (name, average) in &self.bowlers {
            register.read_entering(name, *average)?;
        }
        let mut fixtures = Vec::with_capacity(self.matches.len());
        for (index, meeting) in self.matches.iter().enumerate() {
            fixtures.push(register.read(index, meeting)?);
        }
        sort_by_week(&mut fixtures);
        Ok((register, fixtures))
    }

    /// Checks the whole schedule, and gives the week after `week`.
    fn next_week(&self, teams: &mut Names, week: u16) -> Result<Option<NextWeek>, Error> {
        let mut next = None;
        for (scheduled, number) in self.weeks.iter().zip(1..) {
            // Past the season's end, so that the schedule neither spells a team nor puts it in the table.
            let pairs = numbered_pairs(scheduled, teams, MAX_WEEKS + number)
                .map_err(|error| error.within(format_args!("week {number} of the schedule")))?;
            if number == week + 1 {
                let spelled = |pair: Vec<usize>| pair.into_iter().map(|team| teams.spelling(team).into()).collect();
                next = Some(NextWeek { date: scheduled.date, pairs: pairs.into_iter().map(spelled).collect() });
            }
        }
        Ok(next)
    }
}

fn numbered_pairs(scheduled: &Week, teams: &mut Names, week: u16) -> Result<Vec<Vec<usize>>, Error> {
    let mut pairs = Vec::new();
    for names in &scheduled.pairs {
        check_sides(names.len())?;
        let mut pair = Vec::new();
        for name in names {
            let team = teams.enter_team(name, week)?;
            if pair.contains(&team) {
                return Err(twice(name));
            }
            pair.push(team);
        }
        pairs.push(pair);
    }
    Ok(pairs)
}

/// Two teams may meet twice in a week. Their results then decide, since the matches come in any order.
fn in_order(one: &MatchResult, other: &MatchResult, teams: &Names) -> Ordering {
    let names = |result: &MatchResult| [0, 1].map(|side| Some(teams.key(teams.find(&result.sides.get(side)?.team)?)));
    let by_result =
        || (one.complete, one.provisional, &one.sides).partial_cmp(&(other.complete, other.provisional, &other.sides));
    one.week
        .cmp(&other.week)
        .then_with(|| names(one).cmp(&names(other)))
        .then_with(|| by_result().unwrap_or(Ordering::Equal))
}
