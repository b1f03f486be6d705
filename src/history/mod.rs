//! The page's history: every stored series, and what is asked of them. Not part of the public interface.

mod backup;
mod import;
pub mod link;
mod listing;
mod report;

use std::collections::HashMap;

pub use import::{Import, Write};
use serde::{Deserialize, Serialize};

use crate::series::{Bowler, Game, Series};
use crate::{Error, GameRecord};

/// A series as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    /// When it joined the history, in milliseconds; it orders the games of one day.
    pub added: f64,
    pub text: String,
}

#[derive(Default)]
pub struct History {
    entries: Vec<(Entry, Result<Series, Error>)>,
    by_id: HashMap<String, usize>,
}

/// One game of one series.
#[derive(Clone, Copy)]
struct Played<'a> {
    entry: &'a Entry,
    series: &'a Series,
    index: usize,
    round: &'a Game,
}

impl History {
    /// Takes in an entry. One that cannot be read is kept for backups, and reported.
    pub fn add(&mut self, entry: Entry) {
        let series = Series::read(&entry.text, &entry.id);
        self.by_id.insert(entry.id.clone(), self.entries.len());
        self.entries.push((entry, series));
    }

    /// Why each unreadable entry is so.
    pub fn unreadable(&self) -> Vec<String> {
        self.entries.iter().filter_map(|(_, series)| Some(series.as_ref().err()?.to_string())).collect()
    }

    /// Every game that has a ball, oldest first.
    fn played(&self) -> Vec<Played<'_>> {
        let readable = self.entries.iter().filter_map(|(entry, series)| Some((entry, series.as_ref().ok()?)));
        let rounds = readable.flat_map(|(entry, series)| {
            series.games.iter().enumerate().map(move |(index, round)| Played { entry, series, index, round })
        });
        let mut played: Vec<_> = rounds.filter(|played| played.round.is_started()).collect();
        played.sort_by(|a, b| {
            a.round.occasion.date.cmp(&b.round.occasion.date).then(a.entry.added.total_cmp(&b.entry.added))
        });
        played
    }

    /// Every bowler's every game, oldest first.
    pub fn records(&self) -> Vec<GameRecord> {
        self.played().iter().flat_map(|played| records_of(played.round, None)).collect()
    }

    /// The write that deletes one game of a series.
    pub fn deletion(&self, id: &str, index: usize) -> Option<Write> {
        let (entry, series) = self.get(id)?;
        let mut series = series.as_ref().ok().filter(|series| index < series.games.len())?.clone();
        series.games.remove(index);
        let to = (!series.games.is_empty()).then(|| series.to_string());
        Some(Write { id: entry.id.clone(), added: entry.added, from: Some(entry.text.clone()), to })
    }

    fn get(&self, id: &str) -> Option<&(Entry, Result<Series, Error>)> {
        self.entries.get(*self.by_id.get(id)?)
    }
}

/// Whether two spellings name one bowler.
fn same_name(a: &str, b: &str) -> bool {
    a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}

/// The round's games, of everyone or of one bowler.
fn records_of<'a>(round: &'a Game, name: Option<&'a str>) -> impl Iterator<Item = GameRecord> + 'a {
    let wanted = move |bowler: &&Bowler| bowler.has_bowled() && name.is_none_or(|name| same_name(name, &bowler.name));
    round.bowlers.iter().filter(wanted).map(|bowler| {
        let total = bowler.total_alone.and_then(|total| GameRecord::from_total(total, round.rules).ok());
        let mut record = total.unwrap_or_else(|| GameRecord::from(&bowler.balls));
        (record.bowler, record.date) = (Some(bowler.name.clone()).filter(|name| !name.is_empty()), round.occasion.date);
        record
    })
}
