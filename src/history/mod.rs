//! The page's history: every stored series, and what is asked of them. Not part of the public interface.
//!
//! Nothing here writes. A change is worked out as a list of [`Swap`]s, which the page stores and then applies.
//!
//! ```
//! use tenpin::history::{Decisions, History, Incoming};
//! use tenpin::{GameRecord, Rules};
//!
//! let file = Incoming::of_records(&[GameRecord::from_total(145, Rules::Traditional)?], 0.0)?;
//! let (mut history, usual) = (History::default(), Decisions::default());
//! history.apply(history.merge(&file, &usual, 0.0)?.swaps);
//! assert_eq!(history.preview(&file, &usual).effect.added, 0);
//! # Ok::<(), tenpin::Error>(())
//! ```
//!
//! To merge, `comparison` finds each incoming game by its id (`versions`) or else by its bowler's night (`likeness`).
//! `preview` shows what was found, and `merge` carries out the user's decisions.

pub mod backup;
mod bowlers;
mod changes;
mod comparison;
mod copies;
mod deleted;
mod edit;
mod incoming;
mod leagues;
mod likeness;
pub mod link;
mod listing;
mod merge;
mod nights;
mod pairing;
mod preview;
mod rename;
mod report;
mod runs;
mod saved;
mod seating;
mod singles;
mod text;
mod three_way;
mod twin;
mod versions;

use std::collections::{BTreeMap, HashMap};

pub use bowlers::{Before, BowlerRecord, Suggestions};
pub use comparison::{Decisions, Keep};
pub use deleted::{ALWAYS_KEPT, DAYS_KEPT, Deleted};
pub use edit::Edit;
pub use incoming::Incoming;
pub use leagues::{
    GridCell, GridSide, Holds, Landing, LeagueVersions, LeagueWeek, Member, Outcome, ScheduledMatch, Season, Status,
    StoredLeague, with_first_averages,
};
pub use listing::{Filter, Page, Summary};
pub use merge::{MergeCounts, Merged};
pub use preview::{MergePreview, Question};
pub use rename::{Named, Renamed};
pub use report::{Competitor, Period, Query, RECENT_GAMES, Report};
use saved::Located;
pub use saved::{Reason, Removed, SavedSeries, Swap};
pub use text::as_text;
pub use three_way::{Reconciled, Reversal, reconcile};
pub use versions::Difference;

use crate::error::error;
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
    saved: SavedSeries,
    series: Result<Series, Error>,
    /// A league is stored as a series is, and so is backed up, deleted and restored as one.
    league: Option<Box<StoredLeague>>,
}

impl History {
    /// Takes in a series, in place of any with its id. One that cannot be read is kept for backups, and reported.
    pub fn put(&mut self, mut saved: SavedSeries) {
        self.forget(&saved.id);
        if !saved.added.is_finite() {
            saved.added = 0.0;
        }
        let (series, league) = match saved.read_league() {
            Some(Ok(league)) => (Err(error!(InvalidArgument, "it is a league")), Some(league.into())),
            Some(Err(error)) => (Err(error), None),
            None => (saved.read(), None),
        };
        let order = (series.as_ref().ok().and_then(date_of), (saved.added * 1000.0) as i64, saved.id.clone());
        self.orders.insert(saved.id.clone(), order.clone());
        self.stored.insert(order, Stored { saved, series, league });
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
                Some(saved) => self.put(saved),
                None => self.forget(swap.id()),
            }
        }
    }

    pub fn saved(&self, id: &str) -> Option<&SavedSeries> {
        self.get(id).map(|stored| &stored.saved)
    }

    /// The id of each series that cannot be read, and why.
    pub fn unreadable(&self) -> Vec<(&str, String)> {
        self.kept()
            .filter(|it| it.league.is_none())
            .filter_map(|it| Some((it.saved.id.as_str(), it.series.as_ref().err()?.to_string())))
            .collect()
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
        self.stored.values().filter(|stored| stored.saved.removed.is_none())
    }

    /// Those of them that can be read.
    fn series(&self) -> impl DoubleEndedIterator<Item = (&SavedSeries, &Series)> {
        self.kept().filter_map(|stored| Some((&stored.saved, stored.series.as_ref().ok()?)))
    }

    /// Their games.
    fn games(&self) -> impl Iterator<Item = Located<'_>> {
        self.series().flat_map(|(saved, series)| Located::all_in(saved, series))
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
