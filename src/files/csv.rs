//! CSV that a spreadsheet leaves alone and that reads back whole.

use std::fmt::Write;

use super::dates::{month_named, runs};
use super::labels::is_among;
use super::rows::trim;
use crate::GameRecord;

pub(super) const HEADER: &str = "Bowler,Date,Rules,Notation,Score\r\n";

/// The games as CSV, which [`read_games`](super::read_games) reads back with nothing lost.
pub fn write_csv<'a>(games: impl IntoIterator<Item = &'a GameRecord>) -> String {
    // Without a byte order mark, Excel takes UTF-8 for the local code page.
    let mut csv = format!("\u{feff}{HEADER}");
    let mut last = ("", String::new());
    for game in games {
        let name = game.bowler.as_deref().unwrap_or("");
        if name != last.0 {
            last = (name, name_cell(name));
        }
        csv.push_str(&last.1);
        csv.push(',');
        if let Some(date) = game.date {
            let _ = write!(csv, "{date}");
        }
        csv.extend([",", game.rules().as_str(), ","]);
        if let Some(notation) = game.notation() {
            // Between bars, no marks pass for a date, a number or a formula.
            csv.extend(["|", notation, if notation.is_empty() { "" } else { "|" }]);
        }
        let _ = write!(csv, ",{}\r\n", game.score());
    }
    csv
}

fn name_cell(name: &str) -> String {
    let guard = if needs_guard(name) { "'" } else { "" };
    // Semicolons and tabs too, for a spreadsheet that splits on those.
    if name.contains([',', ';', '\t', '"', '\r', '\n']) || trim(name) != name {
        format!("\"{guard}{}\"", name.replace('"', "\"\""))
    } else {
        format!("{guard}{name}")
    }
}

/// Whether a spreadsheet would run or convert the name, or the reader would trim it.
/// Files already written rest on this, so it must not change.
fn needs_guard(name: &str) -> bool {
    let bare = name.trim_start_matches('\'');
    let like_a_date = || {
        bare.contains(|character: char| character.is_ascii_digit()) && runs(bare).next().and_then(month_named).is_some()
    };
    bare.starts_with(|first: char| first.is_ascii_digit() || "=+-@＝＋－＠".contains(first))
        || trim(bare) != bare
        || is_among("true false", bare)
        || like_a_date()
}

/// The name behind the apostrophe that [`write_csv`] may have put before it.
pub(super) fn unguarded(cell: &str) -> Option<&str> {
    cell.strip_prefix('\'').filter(|name| needs_guard(name))
}
