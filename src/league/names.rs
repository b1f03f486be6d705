//! A league's teams, or its people, each known by a number however their name is spelled.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::{MAX_TEAMS, too_many_teams};
use crate::error::{Error, error};
use crate::name;

/// The week of the league's own lists, whose spellings come before any match's.
pub(super) const BEFORE_THE_SEASON: u16 = 0;

#[derive(Clone, Debug, Default)]
pub(super) struct Names {
    all: Vec<Named>,
    by_key: HashMap<String, usize>,
    /// A season repeats each name for weeks, and a key is slow to make.
    by_spelling: HashMap<String, usize>,
}

#[derive(Clone, Debug)]
struct Named {
    key: String,
    spelling: String,
    first_week: u16,
}

impl Names {
    /// The number of a name that appears in this week; `None` for an empty one.
    pub fn enter(&mut self, name: &str, week: u16) -> Result<Option<usize>, Error> {
        let name = name::checked(name)?;
        let known = self.by_spelling.get(name).copied();
        let Some(number) = known.or_else(|| self.add_spelling(name, week)) else { return Ok(None) };
        let named = &mut self.all[number];
        // Within a week the spellings themselves decide, since the matches come in any order.
        if (week, name) < (named.first_week, &named.spelling) {
            (named.first_week, named.spelling) = (week, name.into());
        }
        Ok(Some(number))
    }

    pub fn enter_team(&mut self, name: &str, week: u16) -> Result<usize, Error> {
        let number = self.enter(name, week)?.ok_or_else(|| error!(InvalidArgument, "a team needs a name"))?;
        if number < MAX_TEAMS { Ok(number) } else { Err(too_many_teams().within(format_args!("{name}"))) }
    }

    /// Teams that are numbered in this order.
    pub fn of_teams(teams: &[String]) -> Result<Self, Error> {
        let mut names = Self::default();
        for (place, team) in teams.iter().enumerate() {
            if names.enter_team(team, BEFORE_THE_SEASON)? != place {
                return Err(error!(InvalidArgument, "two teams are called {team}"));
            }
        }
        Ok(names)
    }

    fn add_spelling(&mut self, name: &str, week: u16) -> Option<usize> {
        let key = Some(name::key(name)).filter(|key| !key.is_empty())?;
        let number = self.by_key.get(&key).copied().unwrap_or(self.all.len());
        if number == self.all.len() {
            self.by_key.insert(key.clone(), number);
            self.all.push(Named { key, spelling: name.into(), first_week: week });
        }
        self.by_spelling.insert(name.into(), number);
        Some(number)
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.by_spelling.get(name).or_else(|| self.by_key.get(&name::key(name))).copied()
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn spelling(&self, number: usize) -> &str {
        &self.all[number].spelling
    }

    /// What names are put in order by.
    pub fn key(&self, number: usize) -> &str {
        &self.all[number].key
    }

    /// Those who have appeared by this week, by `rank` and then by name.
    pub fn ranked(&self, week: u16, rank: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
        let mut known: Vec<_> = (0..self.count()).filter(|&number| self.all[number].first_week <= week).collect();
        known.sort_unstable_by(|&one, &other| rank(one, other).then_with(|| self.key(one).cmp(self.key(other))));
        known
    }
}
