//! Deleting, and the thirty days in which it can be taken back.

use serde::Serialize;

use super::draft::Draft;
use super::incoming::Source;
use super::listing::Summary;
use super::{Entry, History, Incoming, Reason, Removed, Stored, Swap};
use crate::series::Series;

const DAY_MS: f64 = 86_400_000.0;
pub const DAYS_KEPT: f64 = 30.0;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Deleted {
    /// How many there are in all.
    pub count: u32,
    /// The latest.
    pub items: Vec<DeletedItem>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct DeletedItem {
    pub id: String,
    pub reason: Reason,
    pub days_left: u32,
    /// `null` if it cannot be read.
    pub row: Option<Summary>,
}

impl History {
    /// The changes that delete a series, or only its game with this id. There are none if there is no such thing.
    pub fn deletion(&self, id: &str, game: Option<&str>, now: f64) -> Vec<Swap> {
        let mut draft = Draft::new(self, now);
        let Some(Stored { entry, series }) = self.get(id).filter(|it| it.entry.removed.is_none()) else {
            return Vec::new();
        };
        match game.map(|game| series.as_ref().ok()?.games.iter().find(|it| it.id.to_string() == game)) {
            None => {
                draft.drop_entry(id);
                draft.write(entry.clone().into_removed(Reason::Deleted, now));
            }
            Some(Some(game)) => {
                draft.games(id, now).retain(|other| other.id != game.id);
                draft.set_aside(game, entry, Reason::Deleted);
            }
            Some(None) => {}
        }
        draft.into_swaps()
    }

    pub fn deleted(&self, count: usize, now: f64) -> Deleted {
        let mut all: Vec<_> = self.removed().filter(|(_, removed)| days_left(removed, now) > 0.0).collect();
        all.sort_by(|(_, a), (_, b)| b.at.total_cmp(&a.at));
        let item = |(stored, removed): &(&Stored, &Removed)| DeletedItem {
            id: stored.entry.id.clone(),
            reason: removed.reason,
            days_left: days_left(removed, now).min(DAYS_KEPT) as u32,
            row: stored.series.as_ref().ok().map(|series: &Series| Summary::of(&stored.entry, series)),
        };
        Deleted { count: all.len() as u32, items: all.iter().take(count).map(item).collect() }
    }

    /// A recently deleted entry, to merge back in.
    pub fn restoration(&self, id: &str) -> Option<Incoming> {
        let entry: &Entry = self.entry(id).filter(|entry| entry.removed.is_some())?;
        Some(Incoming::of_entries(Source::Deleted(id.into()), vec![Some(entry.clone())]))
    }

    /// The changes that drop whatever has had its thirty days.
    pub fn expiry(&self, now: f64) -> Vec<Swap> {
        let expired = self.removed().filter(|(_, removed)| days_left(removed, now) <= 0.0);
        expired.map(|(stored, _)| Swap { from: Some(stored.entry.clone()), to: None }).collect()
    }

    /// The changes that drop all of them at once.
    pub fn emptying(&self) -> Vec<Swap> {
        self.removed().map(|(stored, _)| Swap { from: Some(stored.entry.clone()), to: None }).collect()
    }

    fn removed(&self) -> impl Iterator<Item = (&Stored, &Removed)> {
        self.stored.values().filter_map(|stored| Some((stored, stored.entry.removed.as_ref()?)))
    }
}

fn days_left(removed: &Removed, now: f64) -> f64 {
    (DAYS_KEPT - (now - removed.at) / DAY_MS).ceil()
}
