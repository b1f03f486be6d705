//! Deleting, and Recently deleted, from which it can be taken back.

use serde::Serialize;

use super::changes::Changes;
use super::incoming::Origin;
use super::listing::Summary;
use super::{History, Incoming, Reason, Removed, Stored, Swap};

const DAY_MS: f64 = 86_400_000.0;
pub const DAYS_KEPT: f64 = 30.0;
/// So many of the latest stay whatever their age, since a device's clock can be wrong.
pub const ALWAYS_KEPT: usize = 200;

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
    /// The id of the series that it was in.
    pub from: String,
    /// In milliseconds.
    pub at: f64,
    pub reason: Reason,
    /// Its name, if it is a league.
    pub league: Option<String>,
    /// `null` for a league, and if it cannot be read.
    pub summary: Option<Summary>,
}

impl History {
    /// The changes that delete a series, or only its game with this id. There are none if there is no such thing.
    pub fn deletion(&self, id: &str, game: Option<&str>, now: f64) -> Vec<Swap> {
        let mut changes = Changes::new(self, now);
        let Some(Stored { saved, series, .. }) = self.get(id).filter(|it| it.saved.removed.is_none()) else {
            return Vec::new();
        };
        match game.map(|game| series.as_ref().ok()?.games.iter().find(|it| it.id.to_string() == game)) {
            None => {
                self.fix_terms(&mut changes, id);
                changes.erase(id);
                changes.write(saved.clone().into_removed(Reason::Deleted, now));
            }
            Some(Some(game)) => {
                changes.games(id, now).retain(|other| other.id != game.id);
                changes.write(saved.removed_part(vec![game.clone()], Reason::Deleted, now));
            }
            Some(None) => {}
        }
        changes.into_swaps()
    }

    pub fn deleted(&self, count: usize) -> Deleted {
        let all = self.removed();
        let item = |(stored, removed): &(&Stored, &Removed)| DeletedItem {
            id: stored.saved.id.clone(),
            from: removed.from.clone(),
            at: removed.at,
            reason: removed.reason,
            league: stored.league.as_ref().map(|league| league.name.clone()),
            summary: stored.series.as_ref().ok().map(|series| Summary::of(&stored.saved, series)),
        };
        Deleted { count: all.len() as u32, items: all.iter().take(count).map(item).collect() }
    }

    /// One of the recently deleted, to merge back in.
    pub fn restoration(&self, id: &str) -> Option<Incoming> {
        let saved = self.saved(id).filter(|saved| saved.removed.is_some())?;
        Some(Incoming::of_saved(Origin::Deleted(id.into()), vec![Some(saved.clone())]))
    }

    /// The changes that drop whatever has had its thirty days, and is not among the latest.
    pub fn expiry(&self, now: f64) -> Vec<Swap> {
        let older = self.removed().into_iter().skip(ALWAYS_KEPT);
        older.filter(|(_, removed)| now - removed.at >= DAYS_KEPT * DAY_MS).map(erasure).collect()
    }

    /// The changes that drop all of them at once.
    pub fn emptying(&self) -> Vec<Swap> {
        self.removed().into_iter().map(erasure).collect()
    }

    /// The latest first.
    fn removed(&self) -> Vec<(&Stored, &Removed)> {
        let mut all: Vec<_> = self.stored.values().filter_map(|it| Some((it, it.saved.removed.as_ref()?))).collect();
        all.sort_by(|(_, a), (_, b)| b.at.total_cmp(&a.at));
        all
    }
}

fn erasure((stored, _): (&Stored, &Removed)) -> Swap {
    Swap { from: Some(stored.saved.clone()), to: None }
}
