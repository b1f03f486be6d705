//! Changes to the history, gathered game by game and handed over as swaps.

use std::collections::BTreeMap;

use super::{Entry, History, Reason, Swap};
use crate::series::{Game, Series};

pub(super) struct Draft<'a> {
    history: &'a History,
    now: f64,
    /// When each was added, and its games as they are to be.
    series: BTreeMap<String, (f64, Vec<Game>)>,
    /// Entries that are written or dropped whole.
    entries: BTreeMap<String, Option<Entry>>,
}

impl<'a> Draft<'a> {
    pub fn new(history: &'a History, now: f64) -> Self {
        Self { history, now, series: BTreeMap::new(), entries: BTreeMap::new() }
    }

    /// The games of a series, to change. `added` is for one that is new. One that is left with none is dropped.
    pub fn games(&mut self, id: &str, added: f64) -> &mut Vec<Game> {
        let start = || match self.history.get(id) {
            Some(stored) => (stored.entry.added, stored.series.as_ref().map_or(Vec::new(), |it| it.games.clone())),
            None => (added, Vec::new()),
        };
        &mut self.series.entry(id.into()).or_insert_with(start).1
    }

    /// `wanted` if no entry has it, else the like with a number.
    pub fn free_id(&self, wanted: &str) -> String {
        let (mut id, mut number) = (wanted.to_owned(), 1);
        while self.history.get(&id).is_some() || self.series.contains_key(&id) || self.entries.contains_key(&id) {
            number += 1;
            id = format!("{wanted}-{number}");
        }
        id
    }

    pub fn write(&mut self, entry: Entry) {
        self.entries.insert(entry.id.clone(), Some(entry));
    }

    pub fn drop_entry(&mut self, id: &str) {
        self.entries.insert(id.into(), None);
    }

    /// Puts a copy of a game of the series `from` among the recently deleted.
    pub fn set_aside(&mut self, game: &Game, from: &Entry, reason: Reason) {
        let text = Series::of(game.clone()).to_string();
        self.write(Entry::new(from.series_id(), from.added, text).into_removed(reason, self.now));
    }

    pub fn into_swaps(mut self) -> Vec<Swap> {
        for (id, (added, games)) in self.series {
            let series = Series { games };
            if self.history.get(&id).is_none_or(|stored| stored.series.as_ref() != Ok(&series)) {
                let entry = (!series.games.is_empty()).then(|| Entry::new(&id, added, series.to_string()));
                self.entries.insert(id, entry);
            }
        }
        let swaps = self.entries.into_iter().map(|(id, to)| Swap { from: self.history.entry(&id).cloned(), to });
        swaps.filter(|swap| swap.from != swap.to).collect()
    }
}
