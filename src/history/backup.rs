//! The JSON backup, which `docs/formats.md` describes. Every version must stay readable.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{History, SavedSeries};
use crate::error::{Error, error};

const FORMAT: &str = "tenpin-backup";
const VERSION: u32 = 4;
/// Writing and reading share the limit, so whatever is written can be restored.
pub const MAX_BYTES: usize = 256 * 1024 * 1024;

#[derive(Serialize, Deserialize)]
struct Backup<T> {
    format: String,
    version: u32,
    #[serde(default = "Option::default")]
    series: Option<T>,
}

impl History {
    /// Every series that has a ball or a total, and every unreadable one, since a later version may read it.
    pub fn backup(&self) -> Result<String, Error> {
        self.backup_within(MAX_BYTES)
    }

    fn backup_within(&self, bytes: usize) -> Result<String, Error> {
        let kept = self.kept().filter(|stored| stored.series.as_ref().map_or(true, |series| series.is_started()));
        let all: Vec<_> =
            kept.map(|it| SavedSeries::new(&it.saved.id, it.saved.added, it.saved.text.clone())).collect();
        let backup = Backup { format: FORMAT.into(), version: VERSION, series: Some(all) };
        serde_json::to_string_pretty(&backup).ok().filter(|text| text.len() <= bytes).ok_or_else(|| {
            error!(TooLarge, "this history is past the 256 MiB that a backup can hold; export it as CSV instead")
        })
    }
}

/// Whether a file that begins with these bytes claims to be a backup.
pub fn is_backup(start: &[u8]) -> bool {
    let start = without_mark(start).trim_ascii_start();
    start.starts_with(b"{") && start.windows(FORMAT.len()).any(|window| window == FORMAT.as_bytes())
}

pub fn check_size(bytes: f64) -> Result<(), Error> {
    if bytes > MAX_BYTES as f64 { Err(error!(TooLarge, "a backup is at most 256 MiB")) } else { Ok(()) }
}

/// The series of a backup; `None` in place of each one that is malformed.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<Option<SavedSeries>>, Error> {
    check_size(bytes.len() as f64)?;
    let damaged = || error!(InvalidArgument, "this backup is damaged or incomplete; copy it again, or save a new one");
    match serde_json::from_slice::<Backup<Value>>(without_mark(bytes)).map_err(|_| damaged())? {
        Backup { version, .. } if version > VERSION => Err(error!(
            InvalidArgument,
            "this backup was made by a newer version of tenpin; reload the page to update it"
        )),
        Backup { format, version: 1.., series: Some(Value::Array(all)) } if format == FORMAT => {
            Ok(all.into_iter().map(|saved| saved_of(&saved)).collect())
        }
        _ => Err(damaged()),
    }
}

/// Version 1 wrote `null` for a time that was not finite.
fn saved_of(value: &Value) -> Option<SavedSeries> {
    Some(SavedSeries::new(
        value["id"].as_str()?,
        value["added"].as_f64().unwrap_or(0.0),
        value["text"].as_str()?.into(),
    ))
}

fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backup_past_the_limit_is_never_written() {
        let mut history = History::default();
        history.put(SavedSeries::new("a", 0.0, "something newer".into()));
        let size = history.backup().unwrap().len();
        assert!(history.backup_within(size).is_ok());
        assert!(history.backup_within(size - 1).unwrap_err().to_string().contains("export it as CSV"));
        assert!(check_size(268_435_456.0).is_ok() && check_size(268_435_457.0).is_err());
    }
}
