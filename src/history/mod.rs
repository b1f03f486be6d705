//! The page's history: every stored series, and what is asked of them. Not part of the public interface.
//!
//! Nothing here writes. A change is worked out as a list of [`Swap`]s, which the page stores and then applies.
//!
//! ```
//! use tenpin::history::{Choices, History, Incoming};
//! use tenpin::{GameRecord, Rules};
//!
//! let file = Incoming::of_records(&[GameRecord::from_total(145, Rules::Traditional)?], 0.0)?;
//! let mut history = History::default();
//! history.apply(history.merge(&file, &Choices::default(), 0.0).swaps);
//! assert_eq!(history.preview(&file).same.count, 1);
//! # Ok::<(), tenpin::Error>(())
//! ```

pub mod backup;
mod bowlers;
mod case;
mod deleted;
mod draft;
mod edit;
mod entry;
mod incoming;
mod join;
mod likeness;
pub mod link;
mod listing;
mod matching;
mod merge;
mod preview;
mod reconcile;
mod report;
mod revert;
mod seating;
mod text;

use std::collections::{BTreeMap, HashMap};

pub use bowlers::{Before, BowlerRecord, Suggestions};
pub use deleted::{DAYS_KEPT, Deleted};
pub use edit::Edit;
pub use entry::{Entry, Reason, Removed, Swap};
pub use incoming::Incoming;
pub use join::Difference;
pub use listing::{Filter, Page, Summary};
pub use merge::{Choice, Choices, Merged};
pub use preview::MergePreview;
pub use reconcile::{Reconciled, reconcile};
pub use report::{Period, Query, RECENT_GAMES, Report};
pub use text::as_text;

use crate::series::{Game, Row, Series};
use crate::{Date, Error, GameRecord};

#[derive(Default)]
pub struct History {
    stored: BTreeMap<Order, Stored>,
    orders: HashMap<String, Order>,
}

/// A series' date, when it was added in microseconds, and its id.
type Order = (Option<Date>, i64, String);

struct Stored {
    entry: Entry,
    series: Result<Series, Error>,
}

impl History {
    /// Takes in an entry, in place of any with its id. One that cannot be read is kept for backups, and reported.
    pub fn put(&mut self, mut entry: Entry) {
        self.forget(&entry.id);
        if !entry.added.is_finite() {
            entry.added = 0.0;
        }
        let series = entry.read();
        let order = (series.as_ref().ok().and_then(date_of), (entry.added * 1000.0) as i64, entry.id.clone());
        self.orders.insert(entry.id.clone(), order.clone());
        self.stored.insert(order, Stored { entry, series });
    }

    pub fn forget(&mut self, id: &str) {
        if let Some(order) = self.orders.remove(id) {
            self.stored.remove(&order);
        }
    }

    /// Follows changes that have been stored.
    pub fn apply(&mut self, swaps: Vec<Swap>) {
        for swap in swaps {
            match swap.to {
                Some(entry) => self.put(entry),
                None => self.forget(swap.id()),
            }
        }
    }

    pub fn entry(&self, id: &str) -> Option<&Entry> {
        self.get(id).map(|stored| &stored.entry)
    }

    /// The id of each entry that cannot be read, and why.
    pub fn unreadable(&self) -> Vec<(&str, String)> {
        self.kept().filter_map(|it| Some((it.entry.id.as_str(), it.series.as_ref().err()?.to_string()))).collect()
    }

    /// Every bowler's every game, oldest first. A blind is nobody's game.
    pub fn records(&self) -> Vec<GameRecord> {
        let games = self.series().flat_map(|(_, series)| &series.games);
        games.flat_map(|game| bowled(game).map(move |bowler| bowler.to_record(&game.occasion))).collect()
    }

    fn get(&self, id: &str) -> Option<&Stored> {
        self.stored.get(self.orders.get(id)?)
    }

    /// All that is not among the recently deleted, oldest first.
    fn kept(&self) -> impl DoubleEndedIterator<Item = &Stored> {
        self.stored.values().filter(|stored| stored.entry.removed.is_none())
    }

    /// Those of them that can be read.
    fn series(&self) -> impl DoubleEndedIterator<Item = (&Entry, &Series)> {
        self.kept().filter_map(|stored| Some((&stored.entry, stored.series.as_ref().ok()?)))
    }
}

/// The night that a series belongs to, even if it ran past midnight.
fn date_of(series: &Series) -> Option<Date> {
    series.games.iter().find_map(|game| game.occasion.date)
}

/// Those who have a ball or a total in the game.
fn bowled(game: &Game) -> impl Iterator<Item = &Row> {
    game.rows.iter().filter(|bowler| bowler.has_bowled())
}
