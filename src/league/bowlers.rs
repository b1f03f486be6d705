//! The table of bowlers.

use std::cmp::Reverse;

use serde::Serialize;

use super::Averages;
use super::fixture::{Fixture, Slot, Turnout};
use super::names::Names;
use crate::series::Terms;

/// A blind or a shared game is in nobody's figures.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct BowlerSeason {
    pub name: String,
    /// The one that they have bowled most games for.
    pub team: Option<String>,
    pub games: u32,
    pub pins: u32,
    pub average: Option<u16>,
    /// Next week's.
    pub league_average: Option<u16>,
    /// Next week's.
    pub handicap: u16,
    pub high_game: Option<u16>,
    /// It needs every planned game of a match.
    pub high_series: Option<u16>,
    pub high_handicap_game: Option<u16>,
    pub high_handicap_series: Option<u16>,
}

#[derive(Clone, Default)]
struct Tally {
    season: BowlerSeason,
    /// Each team, and how many games they have had a part in for it.
    teams: Vec<(usize, u32)>,
    /// Their games and pins in the match that is being counted.
    series: (u16, u16),
}

impl Tally {
    fn add_game(&mut self, pins: u16, handicap: u16, planned: u16) {
        let season = &mut self.season;
        season.games += 1;
        season.pins += u32::from(pins);
        season.average = Some((season.pins / season.games) as u16);
        season.high_game = season.high_game.max(Some(pins));
        season.high_handicap_game = season.high_handicap_game.max(Some(pins + handicap));
        let (games, series) = (self.series.0 + 1, self.series.1 + pins);
        self.series = (games, series);
        if games == planned {
            season.high_series = season.high_series.max(Some(series));
            season.high_handicap_series = season.high_handicap_series.max(Some(series + games * handicap));
        }
    }

    fn add_appearance(&mut self, team: usize) {
        match self.teams.iter_mut().find(|(other, _)| *other == team) {
            Some((_, games)) => *games += 1,
            None => self.teams.push((team, 1)),
        }
    }

    fn team(&self, teams: &Names) -> Option<String> {
        let &(team, _) = self.teams.iter().min_by_key(|&&(team, games)| (Reverse(games), teams.key(team)))?;
        Some(teams.spelling(team).into())
    }
}

/// The people who are known by `week`, best average first. Neither `fixtures` nor `averages` go past that week.
pub(super) fn table(
    fixtures: &[Fixture],
    averages: &Averages,
    teams: &Names,
    terms: Terms,
    week: u16,
) -> Vec<BowlerSeason> {
    let people = &averages.people;
    let mut tallies = vec![Tally::default(); people.count()];
    for fixture in fixtures {
        fixture.people.iter().for_each(|&person| tallies[person].series = (0, 0));
        for (person, pins) in fixture.scores() {
            let handicap = terms.handicap_for(averages.of_person(person, fixture.week), false);
            tallies[person].add_game(pins, handicap, terms.planned);
        }
        fixture.sides.iter().for_each(|side| add_appearances(&mut tallies, side, people));
    }
    let season = |person: usize| {
        let league_average = averages.of_person(person, week + 1);
        BowlerSeason {
            name: people.spelling(person).into(),
            team: tallies[person].team(teams),
            league_average,
            handicap: terms.handicap_for(league_average, false),
            ..tallies[person].season
        }
    };
    let average = |person: usize| tallies[person].season.average;
    people.ranked(week, &|one, other| average(other).cmp(&average(one))).into_iter().map(season).collect()
}

fn add_appearances(tallies: &mut [Tally], side: &Turnout, people: &Names) {
    for slot in side.slots() {
        match *slot {
            Slot::Score { person: Some(person), .. } => tallies[person].add_appearance(side.team),
            Slot::Row { row, .. } if row.has_bowled() => {
                let named = row.lineup.people.iter().filter_map(|person| people.find(&person.name));
                named.for_each(|person| tallies[person].add_appearance(side.team));
            }
            _ => {}
        }
    }
}
