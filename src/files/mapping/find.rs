//! Finds a table's headings, in one row or two.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Column, SPACES, spaced};
use crate::files::cells::{Cells, amount, has_digit, is_likely_score, is_marks, is_no_game, is_words, number, text};
use crate::files::dates;
use crate::files::grid::Grid;
use crate::files::headings::{Kind, kind, stacked};
use crate::files::sheet::MAX_COLUMNS;
use crate::files::vocabulary::Word;

pub struct Headings {
    /// Indices into the grid's rows.
    pub rows: Range<usize>,
    pub delimiter: u8,
    pub columns: Vec<Column>,
}

/// The first headings from the row at index `start` on.
pub fn next(grid: &Grid, start: usize, is_in_table: bool) -> Option<Headings> {
    (start..grid.rows.len().saturating_sub(1)).find_map(|index| {
        let headings = at(grid, index, is_in_table)?;
        // With no rows under them, they are a title.
        at(grid, headings.rows.end, true).is_none().then_some(headings)
    })
}

fn at(grid: &Grid, index: usize, is_in_table: bool) -> Option<Headings> {
    let (row, delimiter) = (*grid.rows.get(index)?, grid.delimiter);
    let cells_of = |index: usize| grid.rows.get(index).map_or_else(Cells::new, |row| row.cells(delimiter));
    if !row.text.as_bytes().contains(&delimiter) && row.text.contains(": ") {
        return None;
    }
    let cells = cells_of(index);
    if cells.len() == 1 {
        let columns = spaced::headings(&cells[0], grid.rows.get(index + 1)?.text)?;
        let delimiter = if columns.len() == 1 { delimiter } else { SPACES };
        return Some(Headings { rows: index..index + 1, delimiter, columns });
    }
    let census = Census::of(&cells)?;
    let (below, width) = (cells_of(index + 1), row.width(delimiter).min(MAX_COLUMNS));
    let (mut columns, height) = if is_lower_row(&cells, &below) {
        (stack(&cells, &below), 2)
    } else {
        // A title, such as a team's name, may come between the headings and their first row.
        let data = if below.len() < 2 && !has_digit(text(&below, 0)) { cells_of(index + 2) } else { below };
        let fits = grid.is_fixed || data.len() <= width;
        let is_borne_out = || fits && census.heads(&cells, &data, !is_in_table || row.is_apart);
        // "Name,Balls" over lists of balls is a title.
        let is_over_lists = cells.len() == 2 && data.len() > 8;
        if is_over_lists || !(census.is_plain() || is_borne_out()) {
            return None;
        }
        ((0..cells.len()).map(|at| Column::new(text(&cells, at), "", kind(text(&cells, at)))).collect(), 1)
    };
    // The blanks at the end of the line may be the rest of a merged heading.
    columns.resize(columns.len().max(width), Column::new("", "", Kind::Blank));
    Some(Headings { rows: index..index + height, delimiter, columns })
}

/// What the cells of a row are, if nothing in them rules out that they are headings.
#[derive(Default)]
struct Census {
    /// Cells with words or dates, and those among them that are known.
    words: usize,
    known: usize,
    /// Cells such as `Game 2` or `F1`.
    numbered: usize,
    /// Bare numbers that count up.
    counted: usize,
    /// Any other numbers and marks.
    strays: usize,
    /// Whether there is `Name`, `Date` or the like, which no row of games holds.
    has_key: bool,
}

impl Census {
    fn of(cells: &Cells) -> Option<Self> {
        use Word::*;
        let (mut census, mut last) = (Self::default(), 0);
        let filled = || (0..cells.len()).map(|column| (column, text(cells, column))).filter(|it| !it.1.is_empty());
        for figure in filled().filter_map(|(_, cell)| number(cell)) {
            match figure {
                _ if figure == 1 || figure == last + 1 || (figure == last && last > 0) => census.counted += 1,
                30.. if !kind(&cells[0]).is(&[Name]) => return None,
                _ => census.strays += 1,
            }
            last = figure;
        }
        // "Name:,Ann,Date:,2026-11-03" is a form, and only a row of games names its rules.
        let colons = filled().filter(|(_, cell)| cell.ends_with(':')).count();
        let names_rules = filled().any(|(_, cell)| ["traditional", "no-tap", "current-frame"].contains(&cell));
        if cells.len() > MAX_COLUMNS || names_rules || (colons > 0 && colons < filled().count()) {
            return None;
        }
        for (column, cell) in filled().filter(|(_, cell)| number(cell).is_none()) {
            let kind = kind(cell);
            match kind {
                Kind::Number(_) => census.counted += 1,
                Kind::Game | Kind::Roll(_) | Kind::Frame(..) | Kind::Occasion => {
                    census.numbered += usize::from(column > 0 || kind != Kind::Occasion || dates::is_day(cell));
                    census.words += 1;
                }
                _ if (is_marks(cell) && !kind.is_known()) || amount(cell).is_some() => census.strays += 1,
                _ => census.words += 1,
            }
            census.known += usize::from(kind.is_known());
            census.has_key |= kind.is(&[Name, Bowler, Given, Date, Score, Notation]) && !has_digit(cell);
        }
        let words_for_each_stray = if census.has_key { 1 } else { 3 };
        (census.strays * words_for_each_stray < census.words.max(1)).then_some(census)
    }

    /// Whether they are headings whatever stands under them.
    fn is_plain(&self) -> bool {
        let is_keyed = self.has_key && (self.known > 1 || self.counted > 1 || self.words > 2);
        let is_numbered = self.numbered > 1 && self.known * 2 > self.words && self.strays == 0;
        is_keyed || is_numbered || self.counted >= 10
    }

    /// Whether the row under them bears them out.
    fn heads(&self, cells: &Cells, below: &Cells, is_set_apart: bool) -> bool {
        let under = |heading: fn(&str) -> bool, figure: fn(&str) -> bool| {
            (0..cells.len()).any(|column| figure(text(below, column)) && heading(text(cells, column)))
        };
        if self.counted > 1 {
            return is_set_apart && under(|cell| matches!(kind(cell), Kind::Number(_)), is_likely_score);
        }
        let filled: Vec<_> = cells.iter().filter(|cell| !cell.is_empty()).collect();
        let differ = filled.iter().collect::<BTreeSet<_>>().len() == filled.len();
        // Among a table's rows, "Bo,ill" is no heading.
        let are_enough = if is_set_apart { self.words > 1 || self.known > 0 } else { self.words > 2 && differ };
        let is_figure = |cell: &str| amount(cell).is_some() || (is_marks(cell) && dates::read(cell).is_none());
        let is_heading = |cell: &str| is_words(cell) && !is_no_game(cell) && dates::within(cell).is_none();
        self.counted == 0 && are_enough && !text(below, 0).contains(": ") && under(is_heading, is_figure)
    }
}

/// Whether `lower` divides the headings of `upper`, or leaves some columns to them.
fn is_lower_row(upper: &Cells, lower: &Cells) -> bool {
    let dates_its_column = |&column: &usize| {
        dates::is_day(text(lower, column)) && matches!(kind(text(upper, column)), Kind::Occasion | Kind::Game)
    };
    let has_dates = (0..lower.len()).filter(dates_its_column).count() > 1;
    let has_spans = (1..lower.len()).any(|column| text(upper, column).is_empty() || upper[column] == upper[column - 1]);
    if !(has_dates || has_spans) || upper.iter().filter(|cell| !cell.is_empty()).count() < 2 {
        return false;
    }
    let Some(census) = Census::of(lower) else { return false };
    let figures: Vec<_> = lower.iter().filter(|cell| kind(cell).is_figures()).collect();
    let repeats = figures.iter().skip(1).any(|cell| *cell == figures[0]);
    let is_left = |column| text(lower, column).is_empty() || text(lower, column) == text(upper, column);
    let leaves_some = (0..upper.len()).any(|column| is_left(column) && kind(text(upper, column)).is_known());
    // A bowler's row of ones and twos is no heading.
    let is_data = census.known < 2 && census.words > census.known;
    has_dates || (figures.len() > 1 && !is_data && (repeats || leaves_some))
}

fn stack(upper: &Cells, lower: &Cells) -> Vec<Column> {
    let mut span = "";
    let column = |column| {
        let (own, below) = (text(upper, column), text(lower, column));
        let above = if own.is_empty() && !below.is_empty() { span } else { own };
        let spreads = kind(below).is_figures() || matches!(kind(above), Kind::Occasion | Kind::Unknown | Kind::Game);
        let is_one_cell = below.is_empty() || (below == above && number(above).is_none());
        span = if spreads && !is_one_cell { above } else { "" };
        let (heading, upper) = if is_one_cell { (above, "") } else { (below, above) };
        Column::new(heading, upper, stacked(above, below))
    };
    (0..upper.len().max(lower.len())).map(column).collect()
}
