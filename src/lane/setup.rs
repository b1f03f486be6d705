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

    /// Gives people new names, each by their seat and their index in its row. It is done all at once, so that two can
    /// change names. Their games stay with their rows.
    pub fn respell(&mut self, names: &[(usize, usize, &str)]) -> Result<(), Error> {
        let mut changes = Vec::new();
        for &(seat, index, name) in names {
            changes.push((self.identity(seat, index)?, self.respelled(seat, index, name)?));
        }
        for (place, (who, renamed)) in changes.iter().enumerate() {
            let is_given_up = changes
                .iter()
                .any(|(other, it)| renamed.is_called(&other.person.name) && !it.is_called(&other.person.name));
            let is_held = self.series.person(&renamed.name).is_some() && !is_given_up;
            let is_repeated =
                changes.iter().enumerate().any(|(at, (_, it))| at != place && it.is_called(&renamed.name));
            if (is_held || is_repeated) && !name::same(&who.person.name, &renamed.name) {
                return Err(name_taken(&renamed.name));
            }
        }
        self.change_people(&|number, person| {
            if let Some((who, renamed)) = changes.iter().find(|(who, _)| who.is(number, person)) {
                person.name.clone_from(&renamed.name);
                // These may differ from game to game, and stay so unless they are now somebody else's.
                carry(&mut person.average, &who.person.average, &renamed.average);
                carry(&mut person.tags, &who.person.tags, &renamed.tags);
            }
        })
    }

    /// What goes with the new name: the average and tags of whoever has it now, or else those of the person respelled.
    /// Somebody with no game takes nothing to another name, since it may well be another person's.
    fn respelled(&self, seat: usize, index: usize, name: &str) -> Result<Person, Error> {
        let (before, fresh) = (self.person(seat, index)?, Person::named(name)?);
        let is_in = |row: &Row| row.has_score() && row.lineup.people.iter().any(|it| it.is_called(&before.name));
        let has_games = self.series.games.iter().any(|game| game.is_started() && game.rows.iter().any(is_in));
        let stays = has_games || before.name.is_empty() || name::same(&before.name, name);
        let known = self.series.person(name).filter(|_| !name::same(&before.name, name)).or(stays.then_some(&before));
        Ok(known.map_or(fresh.clone(), |known| Person { name: fresh.name, ..known.clone() }))
    }

    pub fn set_average(&mut self, seat: usize, index: usize, average: Option<u16>) -> Result<(), Error> {
        let who = self.identity(seat, index)?;
        self.change_people(&|number, person| {
            if who.is(number, person) {
                person.average = average;
            }
        })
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

    fn identity(&self, seat: usize, index: usize) -> Result<Identity, Error> {
        let (person, number) = (self.person(seat, index)?, self.game().rows[seat].number);
        let is_namesake =
            |row: &Row| row.number != number && name::same(row.name(), &person.name) && row.side.is_none();
        let is_known_by_name = !person.name.is_empty() && !self.game().rows.iter().any(is_namesake);
        Ok(Identity { person, row: (!is_known_by_name).then_some(number) })
    }

    /// `change` is given everyone in every game, with the number of their row.
    fn change_people(&mut self, change: &dyn Fn(u16, &mut Person)) -> Result<(), Error> {
        self.change_series(&|series| {
            for row in series.all_rows_mut() {
                row.lineup.people.iter_mut().for_each(|person| change(row.number, person));
            }
            Ok(())
        })
    }
}

/// How somebody in the game on the card is known in the others.
struct Identity {
    person: Person,
    /// A card's value may repeat a name, or give none. Such a person is known by their row's number too.
    row: Option<u16>,
}

impl Identity {
    fn is(&self, number: u16, person: &Person) -> bool {
        self.row.is_none_or(|row| row == number) && name::same(&person.name, &self.person.name)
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
