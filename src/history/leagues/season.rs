//! A stored league and its series, as the season that they make.

use std::borrow::Cow;
use std::collections::HashSet;

use serde::Serialize;

use super::{Place, StoredLeague};
use crate::error::{Error, error};
use crate::history::History;
use crate::league::{Averages, Bowler, League, MatchResult, Meeting, Scores, Side, Standings, Week};
use crate::series::{Series, stable_hash};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Season {
    /// The last week that has a score; 0 for none.
    pub latest: u16,
    /// One for each match of each week.
    pub weeks: Vec<Vec<Outcome>>,
    /// From the first week up to the latest, which is what the sheet opens on.
    #[cfg_attr(feature = "typescript", tsify(type = "import('declarations/league').Standings"))]
    pub standings: Standings,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Status {
    #[default]
    ToCome,
    UnderWay,
    Complete,
    /// Its series is in Recently deleted.
    Deleted,
    /// Its series cannot be counted.
    Unusable,
}

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Outcome {
    pub status: Status,
    /// Why it cannot be counted.
    pub problem: String,
    /// Whether a newcomer's average is still to be set.
    pub provisional: bool,
    /// The teams that its first unfinished game waits for.
    pub waiting_for: Vec<String>,
    /// In the order of the schedule's teams, once it has a score.
    pub sides: Vec<SideOutcome>,
    /// It changes with the match's own scores, and with nothing else.
    pub scores: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SideOutcome {
    pub team: String,
    pub points: f64,
    pub total: u32,
    /// The total of each planned game that counts.
    pub games: Vec<Option<u32>>,
}

/// What the history has for each match of a league, in order.
pub(super) struct Results<'a> {
    league: &'a StoredLeague,
    reports: Vec<Reported<'a>>,
}

struct Reported<'a> {
    place: Place<'a>,
    /// `None` until it has a score.
    series: Result<Option<Cow<'a, Series>>, Error>,
}

impl<'a> Reported<'a> {
    fn of(place: Place<'a>, series: Option<&'a Series>) -> Self {
        let usable = |series| place.check_teams(series).map(|()| place.lined_up(series));
        Self { place, series: series.filter(|series| series.is_started()).map(usable).transpose() }
    }

    fn scored(&self) -> Option<&Series> {
        self.series.as_ref().ok()?.as_deref()
    }

    /// A match with no scores is one that is still to come, never a nought.
    fn meeting(&self) -> Meeting<'_> {
        let scheduled = self.place.scheduled;
        let teams = scheduled.teams.iter().cloned().zip(scheduled.awarded.iter().copied());
        let awaited = |(team, awarded): (String, f64)| {
            let has_come = scheduled.forfeited.as_ref() != Some(&team);
            Side { team, awarded, bowlers: vec![Bowler::default(); has_come.into()] }
        };
        let scores = match self.scored() {
            Some(series) => {
                let awarded = teams.filter(|(_, points)| *points != 0.0).collect();
                Scores::Card { series, awarded, forfeited: scheduled.forfeited.clone() }
            }
            None => Scores::Sides(teams.map(awaited).collect()),
        };
        Meeting { week: self.place.week, scores }
    }

    fn outcome(&self, result: Option<&MatchResult>) -> Outcome {
        if let Err(error) = &self.series {
            return Outcome { status: Status::Unusable, problem: error.to_string(), ..Outcome::default() };
        }
        let (Some(series), Some(result)) = (self.scored(), result) else { return Outcome::default() };
        let teams = &self.place.scheduled.teams;
        let sides: Vec<_> = teams.iter().filter_map(|team| result.sides.iter().find(|it| it.team == *team)).collect();
        let entries: Vec<_> = sides.iter().flat_map(|side| &side.bowlers).map(|bowler| &bowler.games).collect();
        let open = series.games.iter().find(|game| !game.is_complete());
        let is_awaited = |side| {
            open.is_none_or(|game| game.rows.iter().any(|row| row.has_more() && self.place.side_of(row) == Some(side)))
        };
        Outcome {
            status: if result.complete { Status::Complete } else { Status::UnderWay },
            problem: String::new(),
            provisional: result.provisional && self.place.league.terms.handicap.is_some(),
            waiting_for: (0..teams.len()).filter(|&side| is_awaited(side)).map(|side| teams[side].clone()).collect(),
            scores: format!("{:x}", stable_hash(&serde_json::json!(entries).to_string())),
            sides: sides
                .iter()
                .map(|it| SideOutcome {
                    team: it.team.clone(),
                    points: it.points,
                    total: it.total,
                    games: it.games.clone(),
                })
                .collect(),
        }
    }
}

impl<'a> Results<'a> {
    /// The same, as if a match had this series.
    pub fn with(mut self, place: Place<'a>, series: &'a Series) -> Self {
        for report in self.reports.iter_mut().filter(|report| report.place.scheduled.id == place.scheduled.id) {
            *report = Reported::of(place, Some(series));
        }
        self
    }

    pub fn latest(&self) -> u16 {
        self.reports.iter().rfind(|report| report.scored().is_some()).map_or(0, |report| report.place.week)
    }

    /// With the matches up to `week`.
    pub fn league(&self, week: u16) -> League<'_> {
        let StoredLeague { name, rules, terms, established, teams, people, weeks, .. } = self.league;
        let pairs = |week: &super::LeagueWeek| week.matches.iter().map(|it| it.teams.clone()).collect();
        League {
            name: name.clone(),
            rules: *rules,
            terms: *terms,
            established: *established,
            bowlers: people.iter().filter_map(|member| Some((member.name.clone(), member.average?))).collect(),
            teams: teams.clone(),
            weeks: weeks.iter().map(|week| Week { date: week.date, pairs: pairs(week) }).collect(),
            matches: self.reports.iter().take_while(|it| it.place.week <= week).map(Reported::meeting).collect(),
        }
    }

    pub fn averages(&self) -> Averages {
        self.league(self.latest()).averages()
    }

    /// One faulty match costs only itself.
    pub fn set_faults_aside(&mut self) {
        let league = self.league(0);
        let faults: Vec<_> = self.reports.iter().map(|report| league.check(&report.meeting()).err()).collect();
        for (report, fault) in self.reports.iter_mut().zip(faults) {
            if let Some(fault) = fault {
                report.series = Err(fault);
            }
        }
    }

    pub fn standings(&mut self, week: u16, from: u16) -> Result<Standings, Error> {
        if let Ok(standings) = self.league(week).standings(Some(week), Some(from)) {
            return Ok(standings);
        }
        self.set_faults_aside();
        self.league(week).standings(Some(week), Some(from))
    }

    /// One for each match, though only some may have been `scored`.
    fn outcomes(&self, scored: &[MatchResult]) -> Vec<Outcome> {
        let mut results = vec![None; self.reports.len()];
        scored.iter().for_each(|result| results[result.index] = Some(result));
        self.reports.iter().zip(results).map(|(report, result)| report.outcome(result)).collect()
    }

    pub fn outcome_of(&mut self, place: Place) -> Outcome {
        let index = self.reports.iter().position(|report| report.place.scheduled.id == place.scheduled.id);
        let scored = self.standings(place.week, place.week).map_or(Vec::new(), |standings| standings.matches);
        self.outcomes(&scored).swap_remove(index.unwrap_or(0))
    }
}

impl History {
    pub(super) fn results_of<'a>(&'a self, id: &'a str, league: &'a StoredLeague) -> Results<'a> {
        let report = |place: Place<'a>| match self.get(&place.scheduled.id).map(|stored| &stored.series) {
            Some(Err(error)) => Reported { place, series: Err(error.clone()) },
            stored => Reported::of(place, stored.and_then(|series| series.as_ref().ok())),
        };
        Results { league, reports: league.places(id).map(report).collect() }
    }

    pub(super) fn results<'a>(&'a self, id: &'a str) -> Result<Results<'a>, Error> {
        let league = self.league(id).ok_or_else(|| error!(InvalidArgument, "this league has been deleted"))?;
        Ok(self.results_of(id, league))
    }

    pub fn season(&self, id: &str) -> Result<Season, Error> {
        let mut results = self.results(id)?;
        let removed: HashSet<_> =
            self.stored.values().filter_map(|it| Some(&it.saved.removed.as_ref()?.from)).collect();
        let standings = results.standings(results.latest(), 1)?;
        let outcomes = results.outcomes(&standings.matches);
        let mut weeks: Vec<_> = results.league.weeks.iter().map(|_| Vec::new()).collect();
        for (Reported { place, .. }, mut outcome) in results.reports.iter().zip(outcomes) {
            if self.get(&place.scheduled.id).is_none() && removed.contains(&place.scheduled.id) {
                outcome.status = Status::Deleted;
            }
            weeks[usize::from(place.week) - 1].push(outcome);
        }
        Ok(Season { latest: results.latest(), weeks, standings })
    }

    /// After `week`, with the teams' figures counted from the week `from`.
    pub fn standings(&self, id: &str, week: u16, from: u16) -> Result<Standings, Error> {
        self.results(id)?.standings(week, from)
    }
}
