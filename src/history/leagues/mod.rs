//! The leagues in the history. A match is a series like any other, and a league is a small record around them.
//!
//! A league owns its matches' terms and averages. What a series has stored of those is replaced whenever it is shown.

mod export;
mod grid;
mod landing;
mod line_up;
mod season;
mod stored;
mod versions;

use std::borrow::Cow;
use std::collections::HashMap;

pub use grid::{GridCell, GridSide};
pub use landing::{Holds, Landing};
pub use season::{Outcome, Season, Status};
use serde::Serialize;
pub use stored::{LeagueWeek, Member, ScheduledMatch, StoredLeague};
pub use versions::LeagueVersions;

use super::changes::Changes;
use super::{History, SavedSeries, Swap};
use crate::error::{Error, error};
use crate::league::{Averages, League, Meeting, Scores};
use crate::series::{Game, Series};

/// Begins the id of every series that is a league's match.
pub(super) const MATCH_PREFIX: &str = "match-";

/// Where a match is.
#[derive(Clone, Copy)]
struct Place<'a> {
    league_id: &'a str,
    league: &'a StoredLeague,
    week: u16,
    scheduled: &'a ScheduledMatch,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LeagueListing {
    pub id: String,
    pub name: String,
    pub teams: u32,
    pub weeks: u32,
}

/// A match as its league has it.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LeagueMatch {
    pub league: String,
    pub league_name: String,
    pub week: u16,
    /// Whether a newcomer's average is still to be set.
    pub provisional: bool,
    /// The series on the league's terms.
    pub text: String,
}

impl History {
    /// The newest first.
    pub fn leagues(&self) -> Vec<LeagueListing> {
        let listing = |(id, league): (&str, &StoredLeague)| LeagueListing {
            id: id.into(),
            name: league.name.clone(),
            teams: league.teams.len() as u32,
            weeks: league.weeks.len() as u32,
        };
        self.all_leagues().rev().map(listing).collect()
    }

    pub fn league(&self, id: &str) -> Option<&StoredLeague> {
        self.get(id).filter(|stored| stored.saved.removed.is_none())?.league.as_deref()
    }

    pub(super) fn all_leagues(&self) -> impl DoubleEndedIterator<Item = (&str, &StoredLeague)> {
        self.kept().filter_map(|stored| Some((stored.saved.id.as_str(), stored.league.as_deref()?)))
    }

    fn places(&self) -> impl Iterator<Item = Place<'_>> {
        self.all_leagues().flat_map(|(league_id, league)| league.places(league_id))
    }

    fn place_of(&self, id: &str) -> Option<Place<'_>> {
        id.starts_with(MATCH_PREFIX).then(|| self.places().find(|place| place.scheduled.id == id))?
    }

    fn known_place(&self, id: &str) -> Result<Place<'_>, Error> {
        self.place_of(id).ok_or_else(|| error!(InvalidArgument, "this match is no longer in its league's schedule"))
    }

    /// A series that is kept, and can be read.
    fn kept_series(&self, id: &str) -> Option<&Series> {
        self.get(id).filter(|stored| stored.saved.removed.is_none())?.series.as_ref().ok()
    }

    /// The changes that store a league, and with it these results, each by its series' id.
    pub fn saving_league(
        &self,
        id: &str,
        league: StoredLeague,
        results: &[(String, Vec<GridSide>)],
        now: f64,
    ) -> Result<Vec<Swap>, Error> {
        league.check()?;
        self.check_results_stay(id, &league)?;
        let mut changes = Changes::new(self, now);
        for (series_id, grid) in results {
            let place = league.places(id).find(|place| place.scheduled.id == *series_id);
            let place = place.ok_or_else(|| error!(InvalidArgument, "that match is not in the league's schedule"))?;
            let series = self.with_grid(place, grid, now)?;
            *changes.games(series_id, now) = series.games;
        }
        self.write_league(&mut changes, id, league, now);
        Ok(changes.into_swaps())
    }

    /// Notes the time on it, unless it is as it was.
    pub(super) fn write_league(&self, changes: &mut Changes, id: &str, mut league: StoredLeague, now: f64) {
        let was = self.league(id);
        league.changed = was.map_or(0.0, |was| was.changed);
        if was != Some(&league) {
            league.changed = now.max(league.changed + 1.0);
            changes.write(SavedSeries::new(id, self.saved(id).map_or(now, |saved| saved.added), league.to_text()));
        }
    }

    /// No change to a league takes a result out of it.
    fn check_results_stay(&self, id: &str, league: &StoredLeague) -> Result<(), Error> {
        let kept: HashMap<_, _> = league.places(id).map(|place| (&place.scheduled.id, place.scheduled)).collect();
        for Place { week, scheduled, .. } in self.league(id).into_iter().flat_map(|was| was.places(id)) {
            let series = self.kept_series(&scheduled.id).filter(|series| series.is_started());
            let Some(now) = kept.get(&scheduled.id) else {
                let (result, remedy) = match series {
                    Some(_) => ("scores", "delete them in History"),
                    None if scheduled.has_ruling() => ("a forfeit or extra points", "take the ruling back"),
                    None => continue,
                };
                let teams = scheduled.teams.join(" v ");
                return Err(error!(InvalidArgument, "{teams} has {result} in week {week}; {remedy} first"));
            };
            if let (Some(series), Some(team)) = (series, &now.forfeited)
                && series.all_rows().any(|row| row.has_bowled() && crate::name::same(row.side_name(), team))
            {
                return Err(error!(InvalidArgument, "{team} has scores in this match, so it cannot forfeit"));
            }
        }
        Ok(())
    }

    /// A match as it would be with this series, if it is in a league.
    pub fn league_match(&self, id: &str, text: &str) -> Option<LeagueMatch> {
        let place = self.place_of(id)?;
        let series = place.under_todays_names(Series::read(text, id).ok()?);
        let mut results = self.results_of(place.league_id, place.league).with(place, &series);
        Some(LeagueMatch {
            league: place.league_id.into(),
            league_name: place.league.name.clone(),
            week: place.week,
            provisional: results.outcome_of(place).provisional,
            text: place.on_terms(&series, &results.averages()).to_string(),
        })
    }

    /// A series as it is shown and shared. For a match that has none yet, it is the line-ups.
    pub fn shown(&self, id: &str) -> Option<String> {
        let Some(place) = self.place_of(id) else { return Some(self.saved(id)?.text.clone()) };
        let series = self.kept_series(id).map_or_else(|| Cow::Owned(place.first_game()), Cow::Borrowed);
        Some(LeagueTerms::new(self).apply(id, &series).to_string())
    }

    /// Has a league's matches keep the terms that they have now, for when it is gone.
    pub(super) fn fix_terms(&self, changes: &mut Changes, id: &str) {
        let mut terms = LeagueTerms::new(self);
        for Place { scheduled, .. } in self.league(id).into_iter().flat_map(|league| league.places(id)) {
            if let Some(series) = self.kept_series(&scheduled.id) {
                *changes.games(&scheduled.id, 0.0) = terms.apply(&scheduled.id, series).into_owned().games;
            }
        }
    }
}

/// A match away from its league, with these newcomers' averages set by the night's games as the league will set them.
pub fn with_first_averages(id: &str, text: &str, newcomers: &[String]) -> Result<String, Error> {
    let mut series = Series::read(text, id)?;
    let meeting = Meeting { week: 1, scores: Scores::Card { series: &series, awarded: Vec::new(), forfeited: None } };
    let Game { rules, terms, .. } = series.games[0];
    let averages = League { rules, terms, matches: vec![meeting], ..League::default() }.averages();
    let people = series.games.iter_mut().flat_map(|game| &mut game.rows).flat_map(|row| &mut row.lineup.people);
    for person in people.filter(|person| newcomers.contains(&person.name)) {
        person.average = averages.of(&person.name, 1);
    }
    Ok(series.to_string())
}

/// Puts series on the terms of their leagues, working out each league's averages once.
pub(super) struct LeagueTerms<'a> {
    history: &'a History,
    averages: HashMap<&'a str, Averages>,
}

impl<'a> LeagueTerms<'a> {
    pub fn new(history: &'a History) -> Self {
        Self { history, averages: HashMap::new() }
    }

    pub fn apply<'s>(&mut self, id: &str, series: &'s Series) -> Cow<'s, Series> {
        let Some(place) = self.history.place_of(id) else { return Cow::Borrowed(series) };
        let work_out = || self.history.results_of(place.league_id, place.league).averages();
        Cow::Owned(place.on_terms(series, self.averages.entry(place.league_id).or_insert_with(work_out)))
    }
}
