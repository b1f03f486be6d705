//! CSV that a spreadsheet leaves alone and that reads back whole.

use std::fmt::Write;

use super::rows::trim;
use super::vocabulary::{is_among, month_named, runs};
use crate::GameRecord;

pub(super) const HEADINGS: &str = "Bowler,Date,Rules,Notation,Score";

/// The games as CSV, which [`read_games`](super::read_games) reads back with nothing lost.
pub fn write_csv<'a>(games: impl IntoIterator<Item = &'a GameRecord>) -> String {
    let games: Vec<_> = games.into_iter().collect();
    let tags = games.iter().map(|game| game.tags.len()).max().unwrap_or(0);
    let has_notes = games.iter().any(|game| game.note.as_ref().is_some_and(|note| !note.is_empty()));
    // Without a byte order mark, Excel takes UTF-8 for the local code page.
    let mut csv = format!("\u{feff}{HEADINGS}");
    csv.extend((1..=tags).map(|number| format!(",Tag {number}")));
    csv.push_str(if has_notes { ",Note\r\n" } else { "\r\n" });
    let mut last = ("", String::new());
    for game in games {
        let name = game.bowler.as_deref().unwrap_or("");
        if name != last.0 {
            last = (name, text_cell(name));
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
        let _ = write!(csv, ",{}", game.score());
        for text in (0..tags).map(|place| game.tags.get(place)).chain(has_notes.then_some(game.note.as_ref())) {
            csv.extend([",", &text_cell(text.map_or("", String::as_str))]);
        }
        csv.push_str("\r\n");
    }
    csv
}

fn text_cell(text: &str) -> String {
    let guard = if needs_guard(text) { "'" } else { "" };
    // Semicolons and tabs too, for a spreadsheet that splits on those.
    if text.contains([',', ';', '\t', '"', '\r', '\n']) || trim(text) != text {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

/// Whether a spreadsheet would run or convert the text, or the reader would trim it.
/// Files already written rest on this, so it must not change.
fn needs_guard(text: &str) -> bool {
    let bare = text.trim_start_matches('\'');
    let like_a_date = || {
        bare.contains(|character: char| character.is_ascii_digit()) && runs(bare).next().and_then(month_named).is_some()
    };
    bare.starts_with(|first: char| first.is_ascii_digit() || "=+-@＝＋－＠".contains(first))
        || trim(bare) != bare
        || is_among("true false", bare)
        || like_a_date()
}

/// The text behind the apostrophe that [`write_csv`] may have put before it.
pub(super) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or_else(|| trim(cell))
}
