//! The JSON backup, which `docs/formats.md` describes. Every version must stay readable.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Entry, History};
use crate::error::{Error, error};

const FORMAT: &str = "tenpin-backup";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Backup<T> {
    format: String,
    version: u32,
    #[serde(default = "Option::default")]
    series: Option<T>,
}

impl History {
    /// Every entry that has a ball, and every unreadable one, since a later version may read it.
    pub fn backup(&self) -> String {
        let kept = self.entries.iter().filter(|(_, series)| {
            series.as_ref().map_or(true, |series| series.games.iter().any(|round| round.is_started()))
        });
        let entries: Vec<_> = kept.map(|(entry, _)| entry).collect();
        serde_json::to_string_pretty(&Backup { format: FORMAT.into(), version: VERSION, series: Some(entries) })
            .unwrap_or_default()
    }
}

/// Whether the text claims to be a backup.
pub fn is_backup(text: &str) -> bool {
    text.trim_start_matches(|character: char| character.is_whitespace() || character == '\u{feff}').starts_with('{')
        && text.contains(FORMAT)
}

/// The entries of a backup; `None` in place of each one that is malformed.
pub fn read(text: &str) -> Result<Vec<Option<Entry>>, Error> {
    let damaged =
        |cause: &dyn std::fmt::Display| error!(InvalidArgument, "this backup is damaged or incomplete: {cause}");
    let backup: Backup<Value> =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|cause| damaged(&cause))?;
    match backup {
        Backup { version: 2.., .. } => Err(error!(
            InvalidArgument,
            "this backup was made by a newer version of tenpin; reload the page to update it"
        )),
        Backup { format, version: VERSION, series: Some(Value::Array(entries)) } if format == FORMAT => {
            Ok(entries.into_iter().map(|entry| serde_json::from_value(entry).ok()).collect())
        }
        _ => Err(damaged(&"it has no list of series")),
    }
}
