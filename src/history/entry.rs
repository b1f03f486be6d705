//! What the page stores.

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::series::{Series, stable_hash};

/// Begins the id of a series that only gathers a file's games of one bowler and day.
pub(super) const FROM_FILE: &str = "file-";

/// A series as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    /// When it joined the history, in milliseconds; it orders the series of one day.
    pub added: f64,
    pub text: String,
    /// The lane's undo steps, which fit this text alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub steps: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub removed: Option<Removed>,
}

/// What marks an entry as one of the recently deleted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Removed {
    /// In milliseconds.
    pub at: f64,
    /// The id of the series that its games were in.
    pub from: String,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub enum Reason {
    Deleted,
    /// Another version of the game was kept.
    Displaced,
}

/// A change to one entry, to be made only if it is still `from`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Swap {
    pub from: Option<Entry>,
    pub to: Option<Entry>,
}

impl Entry {
    pub fn new(id: &str, added: f64, text: String) -> Self {
        Self { id: id.into(), added, text, steps: None, removed: None }
    }

    /// The id of the series that it is, or was part of.
    pub(super) fn series_id(&self) -> &str {
        self.removed.as_ref().map_or(&self.id, |removed| &removed.from)
    }

    pub(super) fn read(&self) -> Result<Series, Error> {
        Series::read(&self.text, self.series_id())
    }

    /// Its place among the recently deleted. The id comes from the text, so nothing is there twice.
    pub(super) fn into_removed(self, reason: Reason, at: f64) -> Self {
        let id = format!("removed-{:x}", stable_hash(&format!("{}\n{}", self.id, self.text)));
        Self { removed: Some(Removed { at, from: self.id, reason }), ..Self::new(&id, self.added, self.text) }
    }
}

impl Swap {
    pub fn id(&self) -> &str {
        self.to.as_ref().or(self.from.as_ref()).map_or("", |entry| &entry.id)
    }
}
