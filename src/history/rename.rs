//! One name for a person or a team, in every series and league.

use serde::Serialize;

use super::bowlers::{Names, Wanted};
use super::changes::Changes;
use super::versions::mark_changed;
use super::{History, StoredLeague, Swap};
use crate::error::{Error, error};
use crate::name;
use crate::series::{Game, Row};

#[derive(Clone, Copy, PartialEq)]
pub enum Named {
    Person,
    /// Or a side that takes turns.
    Team,
}

#[derive(Debug, Serialize)]
pub struct Renaming {
    pub swaps: Vec<Swap>,
    pub renamed: Renamed,
}

#[derive(Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Renamed {
    pub games: u32,
    /// The names of those that have it.
    pub leagues: Vec<String>,
    /// Whether another has the new name already, and in how many games.
    pub joins: bool,
    pub games_joined: u32,
}

impl Named {
    fn in_row(self, row: &Row) -> Vec<&String> {
        match self {
            Self::Person => row
                .lineup
                .people
                .iter()
                .flat_map(|it| [Some(it), it.regular.as_deref()])
                .flatten()
                .map(|it| &it.name)
                .collect(),
            Self::Team => [Some(&row.team), row.side.as_ref()].into_iter().flatten().collect(),
        }
    }

    fn in_row_mut(self, row: &mut Row) -> Vec<&mut String> {
        let mut names = Vec::new();
        match self {
            Self::Person => {
                for person in &mut row.lineup.people {
                    names.push(&mut person.name);
                    names.extend(person.regular.as_mut().map(|regular| &mut regular.name));
                }
            }
            Self::Team => names.extend([Some(&mut row.team), row.side.as_mut()].into_iter().flatten()),
        }
        names
    }

    fn in_game(self, game: &Game) -> impl Iterator<Item = &String> {
        game.rows.iter().flat_map(move |row| self.in_row(row))
    }

    fn in_league(self, league: &StoredLeague) -> Vec<&String> {
        match self {
            Self::Person => league.people.iter().map(|member| &member.name).collect(),
            Self::Team => league.teams.iter().collect(),
        }
    }
}

impl History {
    /// Everyone, or every team, in any series or league.
    pub fn all_names(&self, named: Named) -> Vec<String> {
        let mut names = Names::default();
        let in_leagues = self.all_leagues().flat_map(|(_, league)| named.in_league(league));
        for name in in_leagues.chain(self.games().flat_map(|at| named.in_game(at.game))).filter(|name| !name.is_empty())
        {
            names.index(name);
        }
        names.list.into_iter().map(|(name, _)| name.into()).collect()
    }

    /// The changes that give `from` the name `to`. Two who have met cannot become one.
    pub fn renaming(&self, named: Named, from: &str, to: &str, now: f64) -> Result<Renaming, Error> {
        let to = name::checked(to)?;
        if name::key(from).is_empty() || name::key(to).is_empty() {
            return Err(error!(InvalidArgument, "a name cannot be empty"));
        }
        let (mut changes, mut renamed) = (Changes::new(self, now), Renamed::default());
        let (mut old, mut new, is_another) = (Wanted::new(Some(from)), Wanted::new(Some(to)), !name::same(from, to));
        for at in self.games() {
            let has_new = is_another && named.in_game(at.game).any(|name| new.is(name));
            renamed.games_joined += u32::from(has_new);
            if !named.in_game(at.game).any(|name| old.is(name)) {
                continue;
            }
            if has_new {
                let day = at.game.occasion.date.map_or(String::new(), |date| format!(" on {date}"));
                return Err(error!(
                    InvalidArgument,
                    "{from} and {to} were both in one game{day}, so they cannot be one"
                ));
            }
            for game in changes.games(&at.saved.id, now).iter_mut().filter(|game| game.id == at.game.id) {
                let names = game.rows.iter_mut().flat_map(|row| named.in_row_mut(row));
                names.filter(|name| name::same(name, from)).for_each(|name| *name = to.into());
                mark_changed(game, now);
            }
            renamed.games += 1;
        }
        renamed.joins = renamed.games_joined > 0;
        for (id, league) in self.all_leagues() {
            let has = |wanted: &str| named.in_league(league).iter().any(|name| name::same(name, wanted));
            renamed.joins |= is_another && has(to);
            if has(from) {
                let league = renamed_in(league.clone(), named, from, to);
                league.check().map_err(|_| error!(InvalidArgument, "{from} and {to} are both in {}", league.name))?;
                renamed.leagues.push(league.name.clone());
                self.write_league(&mut changes, id, league, now);
            }
        }
        Ok(Renaming { swaps: changes.into_swaps(), renamed })
    }
}

fn renamed_in(mut league: StoredLeague, named: Named, from: &str, to: &str) -> StoredLeague {
    if named == Named::Person {
        rename_member(&mut league, from, to);
        return league;
    }
    let matches = league.weeks.iter_mut().flat_map(|week| &mut week.matches);
    let in_matches = matches.flat_map(|it| it.teams.iter_mut().chain(&mut it.forfeited));
    let names =
        league.teams.iter_mut().chain(league.people.iter_mut().map(|member| &mut member.team)).chain(in_matches);
    names.filter(|name| name::same(name, from)).for_each(|name| *name = to.into());
    league
}

/// Of two who become one, the regular keeps their place. Results under the old name are still known to be theirs.
fn rename_member(league: &mut StoredLeague, from: &str, to: &str) {
    let index_of = |name: &str| league.people.iter().position(|member| name::same(&member.name, name));
    let (Some(old), other) = (index_of(from), index_of(to).filter(|_| !name::same(from, to))) else { return };
    let people = &mut league.people;
    people[old].name = to.into();
    if !name::same(from, to) {
        people[old].aliases.push(from.into());
    }
    let Some(other) = other else { return };
    let [stays, goes] =
        if people[other].is_substitute && !people[old].is_substitute { [old, other] } else { [other, old] };
    let gone = people[goes].clone();
    people[stays].average = people[stays].average.or(gone.average);
    people[stays].aliases.extend(gone.aliases);
    people.remove(goes);
}
