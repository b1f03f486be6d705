//! Tables whose cells are lined up with spaces, as text pasted from a page or a PDF is.

use super::Column;
use crate::files::cells::{Cells, amount, blind_score, is_no_game, is_words, number};
use crate::files::headings::kind;
use crate::files::sheet::MAX_COLUMNS;
use crate::files::vocabulary::Word::*;
use crate::files::vocabulary::{meaning, says};
use crate::files::{Kind, dates};

/// The columns that a line heads, if the line `below` has totals that stand under its words.
pub fn headings(line: &str, below: &str) -> Option<Vec<Column>> {
    let figures = below.split_whitespace().filter(|word| amount(word).is_some()).count();
    let is_a_line = |text: &str| text.contains([':', '=']) || text.split(' ').any(|it| it == "X" || it.ends_with('/'));
    // Under headings, at least a quarter of the words are figures.
    if figures * 4 < below.split_whitespace().count().min(8) || is_a_line(line) || is_a_line(below) {
        return None;
    }
    let cells = joined(line, |last, word| match (meaning(last), meaning(word)) {
        (Some(Game | Occasion), _) => number(word).is_some(),
        (Some(Bowler | Team), Some(Name)) | (Some(Total), Some(Pins)) => true,
        (before, after) => before == Some(Extreme) || after == Some(Filler),
    });
    let mut columns: Vec<_> = cells.iter().map(|cell| Column::new(cell, "", kind(cell))).collect();
    let is_known = |kind: Kind| kind.is_figures() || kind.is(&[Name, Bowler, Date, Average, Handicap]);
    let known = columns.iter().filter(|column| is_known(column.kind)).count();
    let (length, width) = (columns.len(), row(below, columns.len()).len());
    let is_title = || says(line, &[Title, Caption, Weekday, Lane, Occasion]) || dates::within(line).is_some();
    let are_headings = match length {
        _ if cells.iter().any(|cell| amount(cell) >= Some(10)) || !is_words(line) => false,
        1 => columns[0].kind.is(&[Score]) && width == 1,
        2 => known == 2 && width == 2 && !cells.iter().any(|cell| number(cell).is_some()),
        // Words that are not known are headings only if each has a cell under it.
        _ => (known > 2 && known * 3 > length) || (width == length && figures > 1 && !is_title()),
    };
    // The corner above the names is often left empty.
    if width == length + 1 && !columns.iter().any(|column| column.kind.is(&[Name, Bowler])) {
        columns.insert(0, Column::new("", "", Kind::Blank));
    }
    are_headings.then_some(columns)
}

/// A row's cells, with the words of a name joined.
pub fn row(line: &str, width: usize) -> Cells<'_> {
    let by_gaps: Cells = line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).map(Into::into).collect();
    let is_name = |word: &str| is_words(word) && !is_no_game(word) && blind_score(word).is_none();
    match width {
        _ if by_gaps.len() == width && width > 1 => by_gaps,
        _ => joined(line, |last, word| is_name(last) && is_name(word) && !word.ends_with(char::is_numeric)),
    }
}

fn joined(line: &str, belongs: impl Fn(&str, &str) -> bool) -> Cells<'_> {
    let mut cells = Cells::new();
    for word in line.split_whitespace().take(MAX_COLUMNS + 1) {
        match cells.last_mut().filter(|last| last.len() < 200 && belongs(last, word)) {
            Some(last) => last.to_mut().extend([" ", word]),
            None => cells.push(word.into()),
        }
    }
    cells
}
