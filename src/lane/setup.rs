//! Names, averages, teams and terms. They belong to the series, so a change to one holds in every game.

use super::Lane;
use super::lineups::name_taken;
use crate::error::{Error, error};
use crate::series::{Game, Occasion, Person, Row, Series, Terms};
use crate::{Rules, ScoringGame, name};

impl Lane {
    /// A new series, with nothing to undo.
    pub fn new(rows: Vec<Row>, rules: Rules, terms: Terms) -> Result<Self, Error> {
        if rows.is_empty() {
            return Err(error!(InvalidArgument, "a lane needs one bowler"));
        }
        let mut names: Vec<&str> = Vec::new();
        for row in &rows {
            for name in row.lineup.people.iter().map(|person| &person.name).chain(&row.side) {
                if !name.is_empty() && names.iter().any(|other| name::same(other, name)) {
                    return Err(name_taken(name));
                }
                names.push(name);
            }
        }
        Ok(Self::of(Series::of(Game { terms, ..Game::new(rules, rows) })))
    }

    /// Changes this game's rules, if every ball so far stands under the new ones.
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), Error> {
        self.change(&|game| {
            game.rules = rules;
            game.rows.iter_mut().try_for_each(|row| under_rules(row, rules).map(|balls| row.balls = balls))
        })
    }

    /// Corrects the name of the person at `index` of a row. Their games stay theirs.
    /// Somebody who has none takes nothing to another name, since it may well be another person's.
    pub fn respell(&mut self, seat: usize, index: usize, name: &str) -> Result<(), Error> {
        let (before, renamed) = (self.person(seat, index)?, Person::named(name)?);
        let is_another_name = !name::same(&before.name, name);
        if is_another_name && self.series.person(name).is_some() {
            return Err(name_taken(name));
        }
        let is_in = |row: &Row| row.has_score() && row.lineup.people.iter().any(|it| it.is_called(&before.name));
        let has_games = self.series.games.iter().any(|game| game.is_started() && game.rows.iter().any(is_in));
        let starts_afresh = is_another_name && !before.name.is_empty() && !has_games;
        self.change_person(seat, index, &|person| {
            if starts_afresh {
                *person = Person::default();
            }
            person.name.clone_from(&renamed.name);
        })
    }

    pub fn set_average(&mut self, seat: usize, index: usize, average: Option<u16>) -> Result<(), Error> {
        self.change_person(seat, index, &|person| person.average = average)
    }

    /// Tags this game of one person. Their next game has the same, until they are changed there.
    pub fn set_tags(&mut self, seat: usize, index: usize, tags: &[String]) -> Result<(), Error> {
        self.person(seat, index)?;
        self.change(&|game| {
            game.rows[seat].lineup.people[index].tags = Occasion::new(None, tags, "")?.tags;
            game.rows[seat].occasion(&game.occasion).map(drop)
        })
    }

    pub fn name_side(&mut self, seat: usize, name: &str) -> Result<(), Error> {
        let name = name::checked(name)?;
        let is_taken = |(at, row): (usize, &Row)| at != seat && !name.is_empty() && name::same(row.name(), name);
        if self.game().rows.iter().enumerate().any(is_taken) {
            return Err(error!(InvalidArgument, "two sides are called {name}"));
        }
        self.change_row(seat, &|row| row.side = row.side.as_ref().map(|_| name.into()))
    }

    /// Puts a row in a team, or for an empty name in none.
    pub fn set_team(&mut self, seat: usize, team: &str) -> Result<(), Error> {
        let team = name::checked(team)?;
        self.change_row(seat, &|row| row.team = team.into())
    }

    /// Gives each of these teams its new name, all at once, so that two can change names. An empty one ends the team.
    pub fn rename_teams(&mut self, old: &[String], new: &[String]) -> Result<(), Error> {
        self.change_series(&|series| {
            for row in series.all_rows_mut() {
                if let Some((_, new)) = old.iter().zip(new).find(|(old, _)| name::same(old, &row.team)) {
                    row.team = name::checked(new)?.into();
                }
            }
            Ok(())
        })
    }

    pub fn set_targets(&mut self, seat: usize, game: Option<u16>, series: Option<u16>) -> Result<(), Error> {
        self.change_row(seat, &|row| (row.game_target, row.series_target) = (game, series))
    }

    /// What did not change on the card stays as it is in the other games, since an older series may differ between them.
    pub fn set_terms(&mut self, terms: Terms, occasion: &Occasion) -> Result<(), Error> {
        let before = self.game().clone();
        self.change_series(&|series| {
            for game in &mut series.games {
                carry(&mut game.terms, &before.terms, &terms);
                carry(&mut game.occasion.date, &before.occasion.date, &occasion.date);
                carry(&mut game.occasion.tags, &before.occasion.tags, &occasion.tags);
                carry(&mut game.occasion.note, &before.occasion.note, &occasion.note);
                game.rows.iter().try_for_each(|row| row.occasion(&game.occasion).map(drop))?;
            }
            Ok(())
        })
    }

    fn person(&self, seat: usize, index: usize) -> Result<Person, Error> {
        let person = self.game().row(seat)?.lineup.people.get(index);
        person.cloned().ok_or_else(|| error!(InvalidArgument, "there is no such bowler"))
    }

    fn change_row(&mut self, seat: usize, change: &impl Fn(&mut Row)) -> Result<(), Error> {
        let number = self.game().row(seat)?.number;
        self.change_series(&|series| {
            series.all_rows_mut().filter(|row| row.number == number).for_each(change);
            Ok(())
        })
    }

    fn change_person(&mut self, seat: usize, index: usize, change: &impl Fn(&mut Person)) -> Result<(), Error> {
        let (name, number) = (self.person(seat, index)?.name, self.game().rows[seat].number);
        // A card's value may repeat a name, or give none. Such a person is known by their row.
        let is_namesake = |row: &Row| row.number != number && name::same(row.name(), &name) && row.side.is_none();
        let is_known_by_name = !name.is_empty() && !self.game().rows.iter().any(is_namesake);
        self.change_series(&|series| {
            for row in series.all_rows_mut().filter(|row| is_known_by_name || row.number == number) {
                row.lineup.people.iter_mut().filter(|person| name::same(&person.name, &name)).for_each(change);
            }
            Ok(())
        })
    }
}

fn carry<T: Clone + PartialEq>(elsewhere: &mut T, before: &T, after: &T) {
    if before != after {
        elsewhere.clone_from(after);
    }
}

/// The row's balls, if every one of them stands under these rules.
fn under_rules(row: &Row, rules: Rules) -> Result<ScoringGame, Error> {
    let written = row.balls.to_string();
    ScoringGame::parse(&written, rules).ok().filter(|game| game.to_string() == written).ok_or_else(|| {
        error!(InvalidArgument, "the balls of {} do not fit {rules} rules; choose them for the next game", row.label())
    })
}
