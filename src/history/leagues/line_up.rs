//! A match's series as its league has it: full sides, the league's terms and that week's averages.

use std::borrow::Cow;

use super::Place;
use crate::error::{Error, error};
use crate::league::Averages;
use crate::name;
use crate::series::{Game, MAX_BOWLERS, Occasion, Person, Presence, Row, Series};

impl Place<'_> {
    /// The teams that have come.
    pub(super) fn present(&self) -> impl Iterator<Item = &String> {
        self.scheduled.teams.iter().filter(|&team| self.scheduled.forfeited.as_ref() != Some(team))
    }

    /// A series with the teams' regulars, and no ball.
    pub(super) fn first_game(&self) -> Series {
        let league = self.league;
        let occasion = Occasion { tags: vec![league.name.trim().into()], ..Occasion::default() };
        let mut series = Series::of(Game { occasion, terms: league.terms, ..Game::new(league.rules, Vec::new()) });
        self.line_up(&mut series, 0);
        series
    }

    /// Refuses a series between other teams.
    pub(super) fn check_teams(&self, series: &Series) -> Result<(), Error> {
        let is_stranger = |row: &&Row| (row.side.is_some() || !row.team.is_empty()) && self.side_of(row).is_none();
        match series.all_rows().find(is_stranger) {
            Some(row) => Err(error!(InvalidArgument, "its series has another team, {}", row.side_name())),
            None => Ok(()),
        }
    }

    /// The index of the row's team among the match's.
    pub(super) fn side_of(&self, row: &Row) -> Option<usize> {
        let (teams, own) = (&self.scheduled.teams, row.side_name());
        let exact = teams.iter().position(|team| team == own);
        exact.or_else(|| teams.iter().position(|team| name::same(team, own))).filter(|_| !is_guest(row))
    }

    /// The series with every team that has come at full strength, and no other.
    pub(super) fn lined_up<'s>(&self, series: &'s Series) -> Cow<'s, Series> {
        let mut lined_up = Cow::Borrowed(series);
        for index in (0..series.games.len()).filter(|&index| !self.is_lined_up(&series.games[index])) {
            self.line_up(lined_up.to_mut(), index);
        }
        lined_up
    }

    pub(super) fn on_terms(&self, series: &Series, averages: &Averages) -> Series {
        let mut series =
            if self.check_teams(series).is_ok() { self.lined_up(series).into_owned() } else { series.clone() };
        for game in &mut series.games {
            game.terms = self.league.terms;
            for person in game.rows.iter_mut().flat_map(|row| &mut row.lineup.people) {
                person.average = averages.of(&person.name, self.week);
            }
        }
        series
    }

    fn is_lined_up(&self, game: &Game) -> bool {
        // Sides that take turns have no positions to fill.
        game.rows.iter().any(|row| row.side.is_some()) || self.sizes(game, true) == self.wanted_sizes(game)
    }

    /// How many positions each team has, up to its last that is filled or with the vacancies after that too.
    fn sizes(&self, game: &Game, with_vacancies: bool) -> [usize; 2] {
        let (mut seen, mut sizes) = ([0, 0], [0, 0]);
        for (row, side) in game.rows.iter().filter_map(|row| Some((row, self.side_of(row)?))) {
            seen[side] += 1;
            if with_vacancies || !is_vacancy(row) {
                sizes[side] = seen[side];
            }
        }
        sizes
    }

    fn wanted_sizes(&self, game: &Game) -> [usize; 2] {
        let size = self.sizes(game, false).into_iter().fold(self.league.a_side.into(), usize::max);
        let has_come = |team: &String| self.scheduled.forfeited.as_ref() != Some(team);
        [0, 1].map(|side| if self.scheduled.teams.get(side).is_some_and(has_come) { size } else { 0 })
    }

    fn line_up(&self, series: &mut Series, index: usize) {
        let (wanted, mut seen) = (self.wanted_sizes(&series.games[index]), [0, 0]);
        let game = &mut series.games[index];
        game.called = None;
        game.rows.retain(|row| {
            let Some(side) = self.side_of(row) else { return true };
            seen[side] += 1;
            seen[side] <= wanted[side] || row.has_bowled()
        });
        for (side, team) in self.scheduled.teams.iter().enumerate() {
            let regulars = if seen[side] == 0 { self.regulars(team) } else { Vec::new() };
            for position in seen[side]..wanted[side] {
                self.add_row(series, index, side, regulars.get(position).cloned());
            }
        }
    }

    /// A team that lists nobody has one bowler with no name, since vacancies alone would be a result.
    fn regulars(&self, team: &str) -> Vec<Person> {
        let members = self.league.people.iter().filter(|member| member.team == team && !member.is_substitute);
        let people: Vec<_> = members.map(|member| Person { name: member.name.clone(), ..Person::default() }).collect();
        if people.is_empty() { vec![Person::default()] } else { people }
    }

    /// Gives a side one more position in the game at `index`: a vacancy, unless there is somebody for it.
    pub(super) fn add_row(&self, series: &mut Series, index: usize, side: usize, person: Option<Person>) {
        let is_ours = |row: &&Row| self.side_of(row) == Some(side);
        let position = series.games[index].rows.iter().filter(is_ours).count();
        // A position is one row through the series.
        let elsewhere =
            series.games.iter().filter_map(|game| Some(game.rows.iter().filter(is_ours).nth(position)?.number));
        let known = elsewhere.into_iter().find(|&number| series.games[index].numbered(number).is_none());
        let number = known.unwrap_or_else(|| series.free_number());
        let game = &mut series.games[index];
        let presence = if person.is_some() { usual_presence(game) } else { Presence::Absent };
        let team = self.scheduled.teams[side].clone();
        let row = Row { team, presence, ..Row::new(number, person.unwrap_or_default(), game.rules) };
        let seat = game.rows.iter().rposition(|row| is_ours(&row)).map_or(game.rows.len(), |last| last + 1);
        if game.rows.len() < MAX_BOWLERS {
            game.rows.insert(seat, row);
        }
    }
}

/// Where totals are being typed the game waits for the rest, and otherwise it is for the card.
pub(super) fn usual_presence(game: &Game) -> Presence {
    let is_typed = game.rows.iter().any(|row| row.total_alone.is_some()) && !game.rows.iter().any(Row::has_balls);
    if is_typed { Presence::ByTotal } else { Presence::Bowling }
}

fn is_vacancy(row: &Row) -> bool {
    row.is_absent() && row.name().is_empty()
}

/// Somebody who bowls beside the match, in no team.
fn is_guest(row: &Row) -> bool {
    row.team.is_empty() && row.side.is_none()
}
