//! The table of bowlers.

use std::cmp::Reverse;

use serde::Serialize;

use super::fixture::{Fixture, Slot, Turnout};
use super::names::Names;
use super::{Averages, Highs};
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
    /// The two of `highs` that have no handicap.
    pub high_game: Option<u32>,
    pub high_series: Option<u32>,
    pub highs: Highs,
    /// In the week that the standings are after.
    pub week_highs: Highs,
}

#[derive(Clone, Default)]
struct Tally {
    games: u32,
    pins: u32,
    highs: Highs,
    week_highs: Highs,
    /// Each team, and how many games they have had a part in for it.
    teams: Vec<(usize, u32)>,
    /// Their games and pins in the match that is being counted.
    series: (u32, u32),
}

impl Tally {
    /// Gives what the game adds to their highs.
    fn add_game(&mut self, pins: u32, handicap: u32, planned: u32) -> Highs {
        self.games += 1;
        self.pins += pins;
        let (games, series) = (self.series.0 + 1, self.series.1 + pins);
        self.series = (games, series);
        let mut highs = Highs::of_game(pins, pins + handicap);
        if games == planned {
            highs.raise(Highs::of_series(series, series + games * handicap));
        }
        highs
    }

    fn average(&self) -> Option<u16> {
        Some(self.pins.checked_div(self.games)? as u16)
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
            let tally = &mut tallies[person];
            let highs = tally.add_game(pins.into(), handicap.into(), terms.planned.into());
            tally.highs.raise(highs);
            if fixture.week == week {
                tally.week_highs.raise(highs);
            }
        }
        fixture.sides.iter().for_each(|side| add_appearances(&mut tallies, side, people));
    }
    let season = |person: usize| {
        let (tally, league_average) = (&tallies[person], averages.of_person(person, week + 1));
        BowlerSeason {
            name: people.spelling(person).into(),
            team: tally.team(teams),
            games: tally.games,
            pins: tally.pins,
            average: tally.average(),
            league_average,
            handicap: terms.handicap_for(league_average, false),
            high_game: tally.highs.game,
            high_series: tally.highs.series,
            highs: tally.highs,
            week_highs: tally.week_highs,
        }
    };
    let average = |person: usize| tallies[person].average();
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
