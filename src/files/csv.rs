//! CSV that a spreadsheet leaves alone and that reads back whole.

use std::fmt::Write;

use super::cells::has_digit;
use super::tokens::trim;
use super::vocabulary::{Word, is_among, meaning, month_named, runs};
use crate::GameRecord;

pub(super) const HEADINGS: &str = "Bowler,Date,Rules,Notation,Score";
pub(super) const BY_HEADING: &str = "Bowled by";
/// In that column, for a total that several people made.
pub(super) const SHARED_TOTAL: &str = "several people";

/// Which texts get an apostrophe before them. Reading must know, to take off no apostrophe that is a text's own.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Guards {
    /// Files that are already written rest on these, so they must not change.
    Usual,
    /// A few more, in a file that has the column [`BY_HEADING`].
    Wide,
}

/// The games as CSV, which [`read_games`](super::read_games) reads back with nothing lost.
pub fn write_csv<'a>(games: impl IntoIterator<Item = &'a GameRecord>) -> String {
    let games: Vec<_> = games.into_iter().collect();
    let tags = games.iter().map(|game| game.tags.len()).max().unwrap_or(0);
    let has_notes = games.iter().any(|game| game.note.as_ref().is_some_and(|note| !note.is_empty()));
    let has_by = games.iter().any(|game| {
        let mut texts = game.bowler.iter().chain(&game.tags).chain(&game.note);
        game.shared || !game.by.is_empty() || texts.any(|text| may_be_converted(text) && !Guards::Usual.cover(text))
    });
    let guards = if has_by { Guards::Wide } else { Guards::Usual };
    // Without a byte order mark, Excel takes UTF-8 for the local code page.
    let mut csv = format!("\u{feff}{HEADINGS}");
    csv.extend((1..=tags).map(|number| format!(",Tag {number}")));
    csv.extend(has_notes.then_some(",Note"));
    csv.extend(has_by.then(|| format!(",{BY_HEADING}")));
    csv.push_str("\r\n");
    for game in games {
        guards.write(game.bowler.as_deref().unwrap_or(""), &mut csv);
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
        let by = has_by.then(|| if game.shared { SHARED_TOTAL.into() } else { join_names(&game.by) });
        let texts = (0..tags).map(|place| game.tags.get(place)).chain(has_notes.then_some(game.note.as_ref()));
        for text in texts.chain(by.as_ref().map(Some)) {
            csv.push(',');
            guards.write(text.map_or("", String::as_str), &mut csv);
        }
        csv.push_str("\r\n");
    }
    csv
}

/// A cell of a table for a spreadsheet.
pub(crate) enum Field<'a> {
    Text(&'a str),
    /// A number or a date; empty for none.
    Figure(String),
}

impl<T: ToString> From<Option<T>> for Field<'_> {
    fn from(figure: Option<T>) -> Self {
        Self::Figure(figure.map_or(String::new(), |figure| figure.to_string()))
    }
}

/// Any table as CSV whose texts a spreadsheet leaves alone.
pub(crate) fn write_table<'a>(rows: impl Iterator<Item = Vec<Field<'a>>>) -> String {
    let mut csv = String::from('\u{feff}');
    for row in rows {
        for (column, field) in row.iter().enumerate() {
            csv.extend((column > 0).then_some(','));
            match field {
                Field::Text(text) => Guards::Usual.write(text, &mut csv),
                Field::Figure(figure) => csv.push_str(figure),
            }
        }
        csv.push_str("\r\n");
    }
    csv
}

impl Guards {
    fn write(self, text: &str, csv: &mut String) {
        let guard = if self.cover(text) { "'" } else { "" };
        // Semicolons and tabs too, for a spreadsheet that splits on those.
        if text.contains([',', ';', '\t', '"', '\r', '\n']) || trim(text) != text {
            csv.extend(["\"", guard, &text.replace('"', "\"\""), "\""]);
        } else {
            csv.extend([guard, text]);
        }
    }

    /// Whether a spreadsheet would run or convert the text, or the reader would trim it.
    fn cover(self, text: &str) -> bool {
        let bare = text.trim_start_matches('\'');
        bare.starts_with(|first: char| first.is_ascii_digit() || "=+-@＝＋－＠".contains(first))
            || trim(bare) != bare
            || is_among("true false", bare)
            || (has_digit(bare) && runs(bare).next().and_then(month_named).is_some())
            || (self == Self::Wide && may_be_converted(bare))
    }

    /// The text behind the apostrophe that [`write_csv`] may have put before it.
    pub fn strip(self, cell: &str) -> &str {
        cell.strip_prefix('\'').filter(|text| self.cover(text)).unwrap_or_else(|| trim(cell))
    }
}

/// Whether it could pass for an amount, a day or an error value in some country: `$20`, `(5)`, `Mon 3/11`, `#N/A`.
fn may_be_converted(text: &str) -> bool {
    let is_plain_word = |run: &str| {
        let is_of_dates = meaning(run) == Some(Word::Weekday) || month_named(run).is_some();
        run.chars().count() > 3 && !has_digit(run) && !is_of_dates
    };
    !text.starts_with('\'')
        && (text.starts_with('#') || text.contains(char::is_numeric))
        && !runs(text).any(is_plain_word)
        || super::cells::is_error_value(text)
}

/// `Ann; Bo; Bo`, with a backslash before a name's own semicolon or backslash.
fn join_names(names: &[String]) -> String {
    names.iter().map(|name| name.replace('\\', "\\\\").replace(';', "\\;")).collect::<Vec<_>>().join("; ")
}

pub(super) fn split_names(cell: &str) -> Vec<String> {
    let (mut names, mut name, mut characters) = (Vec::new(), String::new(), cell.chars().peekable());
    while let Some(character) = characters.next() {
        match character {
            '\\' => name.extend(characters.next()),
            ';' => {
                characters.next_if_eq(&' ');
                names.push(std::mem::take(&mut name));
            }
            _ => name.push(character),
        }
    }
    names.extend((!cell.is_empty()).then_some(name));
    names
}
