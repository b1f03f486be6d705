//! Changes to the history, gathered game by game and handed over as swaps.

use std::collections::BTreeMap;

use super::{History, Reason, SavedSeries, Swap};
use crate::series::{Game, MAX_GAMES, Series};

pub(super) struct Changes<'a> {
    history: &'a History,
    now: f64,
    /// When each was added, and its games as they are to be.
    series: BTreeMap<String, (f64, Vec<Game>)>,
    /// Those that are written or dropped whole.
    whole: BTreeMap<String, Option<SavedSeries>>,
    /// The versions that gave way to others, by the series that they were in.
    displaced: BTreeMap<&'a str, (&'a SavedSeries, Vec<Game>)>,
}

impl<'a> Changes<'a> {
    pub fn new(history: &'a History, now: f64) -> Self {
        Self { history, now, series: BTreeMap::new(), whole: BTreeMap::new(), displaced: BTreeMap::new() }
    }

    /// The games of a series, to change. `added` is for one that is new. One that is left with none is dropped.
    pub fn games(&mut self, id: &str, added: f64) -> &mut Vec<Game> {
        let start = || match self.history.get(id) {
            Some(stored) => (stored.saved.added, stored.series.as_ref().map_or(Vec::new(), |it| it.games.clone())),
            None => (added, Vec::new()),
        };
        &mut self.series.entry(id.into()).or_insert_with(start).1
    }

    /// `wanted` if no series has it, else the like with a number.
    pub fn free_id(&self, wanted: &str) -> String {
        let (mut id, mut number) = (wanted.to_owned(), 1);
        while self.history.get(&id).is_some() || self.series.contains_key(&id) || self.whole.contains_key(&id) {
            number += 1;
            id = format!("{wanted}-{number}");
        }
        id
    }

    pub fn write(&mut self, saved: SavedSeries) {
        self.whole.insert(saved.id.clone(), Some(saved));
    }

    pub fn erase(&mut self, id: &str) {
        self.whole.insert(id.into(), None);
    }

    /// Puts this version of a game of the series `from` among the recently deleted.
    pub fn set_aside(&mut self, game: &Game, from: &'a SavedSeries) {
        let (_, games) = self.displaced.entry(from.series_id()).or_insert((from, Vec::new()));
        if !games.contains(game) {
            games.push(game.clone());
        }
    }

    pub fn count_set_aside(&self) -> u32 {
        self.displaced.values().map(|(_, games)| games.len() as u32).sum()
    }

    pub fn into_swaps(mut self) -> Vec<Swap> {
        for (from, mut games) in std::mem::take(&mut self.displaced).into_values() {
            while !games.is_empty() {
                let part = take_one_series(&mut games);
                self.write(from.removed_part(part, Reason::Displaced, self.now));
            }
        }
        for (id, (added, games)) in self.series {
            let series = Series { games };
            if self.history.get(&id).is_none_or(|stored| stored.series.as_ref() != Ok(&series)) {
                let saved = (!series.games.is_empty()).then(|| SavedSeries::new(&id, added, series.to_string()));
                self.whole.insert(id, saved);
            }
        }
        let swaps = self.whole.into_iter().map(|(id, to)| Swap { from: self.history.saved(&id).cloned(), to });
        swaps.filter(|swap| swap.from != swap.to).collect()
    }
}

/// As many of the first games as one series can hold, in which no two share an id.
fn take_one_series(games: &mut Vec<Game>) -> Vec<Game> {
    let fits = |&index: &usize| games[..index].iter().all(|earlier| earlier.id != games[index].id);
    let count = (0..games.len().min(MAX_GAMES)).take_while(fits).count();
    games.drain(..count).collect()
}
