//! Who is in the history, and what they had bowled before a given game.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::report::side_name;
use super::{History, bowled};
use crate::series::{Game, Person, Row};
use crate::{Date, Rules, name};

/// Each list has the commonest first.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Suggestions {
    pub names: Vec<String>,
    pub teams: Vec<String>,
    /// Of people who take turns on one score. The empty one is for those that have none.
    pub sides: Vec<String>,
    pub tags: Vec<String>,
    /// Whether any game has no name.
    pub unnamed: bool,
}

/// The series that an average is for.
#[derive(Default, Deserialize)]
pub struct Before {
    pub id: String,
    #[serde(deserialize_with = "super::report::optional_date")]
    pub date: Option<Date>,
    pub tags: Vec<String>,
}

/// Of complete games.
#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct BowlerRecord {
    pub games: u32,
    pub average: Option<u16>,
    pub best: Option<u16>,
}

impl BowlerRecord {
    fn of(scores: &[u16]) -> Self {
        let pinfall: u64 = scores.iter().copied().map(u64::from).sum();
        let average = pinfall.checked_div(scores.len() as u64).map(|average| average as u16);
        Self { games: scores.len() as u32, average, best: scores.iter().copied().max() }
    }
}

impl History {
    pub fn suggestions(&self) -> Suggestions {
        let [mut names, mut teams, mut sides, mut tags]: [Names; 4] = Default::default();
        let mut unnamed = false;
        for game in self.series().flat_map(|(_, series)| &series.games).filter(|game| game.is_started()) {
            game.occasion.tags.iter().for_each(|tag| tags.count(tag));
            for bowler in game.rows.iter().filter(|bowler| bowler.has_score()) {
                bowler.lineup.people.iter().for_each(|person| names.count(&person.name));
                bowler.lineup.people.iter().flat_map(|person| &person.tags).for_each(|tag| tags.count(tag));
                teams.count(&bowler.team);
                side_name(bowler).into_iter().for_each(|side| sides.count_even_if_empty(side));
                unnamed |= bowler.name().is_empty() && bowler.has_bowled();
            }
        }
        let [names, teams, sides, tags] = [names, teams, sides, tags].map(Names::commonest);
        Suggestions { names, teams, sides, tags, unnamed }
    }

    /// The averages that handicaps rest on: of traditional games bowled before the series, with its first tag.
    pub fn entering_averages(&self, names: &[String], before: &Before) -> Vec<Option<u16>> {
        let added = self.saved(&before.id).map_or(f64::INFINITY, |saved| saved.added);
        let (mut tag, mut known) = (Wanted::new(before.tags.first().map(String::as_str)), Names::default());
        let mut scores: HashMap<usize, Vec<u16>> = HashMap::new();
        for (saved, series) in self.series().filter(|(saved, _)| saved.id != before.id) {
            for game in series.games.iter().filter(|game| game.rules == Rules::Traditional) {
                let is_earlier = before.date.is_none() || (game.occasion.date, saved.added) < (before.date, added);
                if is_earlier && tag.is_among(&game.occasion.tags) {
                    for (row, person) in identified(game) {
                        scores.entry(known.index(&person.name)).or_default().extend(row.final_score());
                    }
                }
            }
        }
        names.iter().map(|name| BowlerRecord::of(scores.get(&known.index(name))?).average).collect()
    }

    /// A bowler's games before the one at `index` of the series `id`, under its rules.
    pub fn record_of(&self, name: &str, id: &str, index: usize) -> BowlerRecord {
        let game = self.get(id).and_then(|stored| stored.series.as_ref().ok()?.games.get(index));
        let (rules, mut name) = (game.map_or(Rules::default(), |game| game.rules), Wanted::new(Some(name)));
        let games = self.series().flat_map(|(_, series)| &series.games);
        let earlier = games.take_while(|other| game.is_none_or(|game| !std::ptr::eq(game, *other)));
        let bowlers = earlier.filter(|game| game.rules == rules).flat_map(identified);
        let own = bowlers.filter(|(_, person)| name.is(&person.name));
        BowlerRecord::of(&own.filter_map(|(row, _)| row.final_score()).collect::<Vec<_>>())
    }
}

/// The rows that one person bowled, who can be told apart, which two without a name on one lane cannot.
pub(super) fn identified(game: &Game) -> impl Iterator<Item = (&Row, &Person)> {
    let unnamed = game.rows.iter().filter(|bowler| bowler.name().is_empty() && !bowler.is_absent()).count();
    let own = bowled(game).filter_map(|row| Some((row, row.sole_bowler()?)));
    own.filter(move |(_, person)| unnamed < 2 || !person.name.is_empty())
}

/// Numbers the names that it meets, working out each spelling's key only once.
#[derive(Default)]
pub(super) struct Names<'a> {
    by_spelling: HashMap<&'a str, usize>,
    by_key: HashMap<String, usize>,
    /// Each name as it was first spelt, and how often it was counted.
    pub list: Vec<(&'a str, u32)>,
}

impl<'a> Names<'a> {
    pub fn index(&mut self, name: &'a str) -> usize {
        *self.by_spelling.entry(name).or_insert_with(|| {
            *self.by_key.entry(name::key(name)).or_insert_with(|| {
                self.list.push((name, 0));
                self.list.len() - 1
            })
        })
    }

    fn count(&mut self, name: &'a str) {
        if !name.is_empty() {
            self.count_even_if_empty(name);
        }
    }

    fn count_even_if_empty(&mut self, name: &'a str) {
        let index = self.index(name);
        self.list[index].1 += 1;
    }

    fn commonest(mut self) -> Vec<String> {
        self.list.sort_by_key(|&(name, count)| (Reverse(count), name));
        self.list.into_iter().map(|(name, _)| name.into()).collect()
    }
}

/// One name or tag that is looked for. With none, anything will do.
pub(super) struct Wanted<'a> {
    names: Names<'a>,
    index: Option<usize>,
}

impl<'a> Wanted<'a> {
    pub fn new(name: Option<&'a str>) -> Self {
        let mut names = Names::default();
        Self { index: name.map(|name| names.index(name)), names }
    }

    pub fn is(&mut self, name: &'a str) -> bool {
        self.index.is_none_or(|index| self.names.index(name) == index)
    }

    pub fn is_among(&mut self, names: &'a [String]) -> bool {
        self.index.is_none() || names.iter().any(|name| self.is(name))
    }
}
