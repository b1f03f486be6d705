//! Each cell must fit its role, and each row its columns.

use std::collections::BTreeSet;

use crate::error::{Error, error};
use crate::files::cells::{amount, decimal, has_digit, is_beyond_a_game, is_no_game, is_words, number, text};
use crate::files::grid::{Cells, MAX_COLUMNS, Row};
use crate::files::{Kind, Mapping, Role, Subject, Word};

/// No series of real games stays at or under this.
pub const MOST_POINTS: u16 = 20;

/// Whether too many of the cells are no games for the rest to be believed. One alone is a slip of the finger.
fn are_misfits<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let misfits: Vec<_> = cells.map(is_beyond_a_game).collect();
    let count = misfits.iter().filter(|&&is_misfit| is_misfit).count();
    count > 1 && count * 3 > misfits.len()
}

pub fn check_columns(table: &mut Mapping) {
    let scores = table.totals();
    let all = || scores.iter().flat_map(|&column| table.filled(column));
    let is_low = all().all(|cell| number(cell).is_some_and(|figure| figure <= MOST_POINTS));
    // Money comes in round sums, again and again. Six games in a row hardly ever do.
    let distinct = all().collect::<BTreeSet<_>>().len();
    let is_round =
        all().count() >= (2 * distinct).max(6) && all().all(|cell| amount(cell).is_some_and(|it| it % 5 == 0));
    let are_all_misfits = are_misfits(all());
    table.doubt_columns(|table, column| match scores.contains(&column) {
        true if is_low => Some((Subject::Games, "are so low that they may be points")),
        true if is_round && table.kind(column) == Kind::Occasion => {
            Some((Subject::Games, "are so round that they may be fees"))
        }
        true if are_all_misfits || are_misfits(table.filled(column)) => {
            Some((Subject::Games, "may be no games, since many cannot be"))
        }
        _ => None,
    });
}

/// Whether a row has a fraction, several figures that no game comes to, or only such as points are.
pub fn is_misfit_row(cells: &[&str]) -> bool {
    let has_fraction = cells.iter().any(|cell| decimal(cell).is_some_and(|it| it.fract() != 0.0));
    let is_low = cells.iter().filter_map(|cell| amount(cell)).max().is_some_and(|most| most <= MOST_POINTS.into());
    has_fraction || is_low || are_misfits(cells.iter().copied())
}

fn is_word(cell: &str) -> bool {
    is_words(cell) && !is_no_game(cell) && !has_digit(cell)
}

/// Why a row's cells cannot be put under the headings at all.
pub fn overflow(table: &Mapping, cells: &Cells) -> Option<Error> {
    let (count, width) = (cells.len(), table.columns.len());
    let heads_figures = |kind: Kind| kind.is_figures() || kind.is(&[Word::Average, Word::Handicap]);
    let has_stray_word = || cells.iter().zip(&table.columns).any(|(cell, it)| heads_figures(it.kind) && is_word(cell));
    let is_short = || count < width && !table.with(Role::Ignore).is_empty();
    if count > MAX_COLUMNS {
        Some(error!(TooLarge, "a row has at most 1,000 columns, so this one is not read"))
    } else if table.is_spaced() && (count > width || is_short() || has_stray_word()) {
        Some(error!(InvalidArgument, "spaces do not tell which heading each cell of this row is under; save it as CSV"))
    } else {
        let advice = "put quotes around a cell that holds the separator";
        let is_long = count > width && !table.is_fixed;
        is_long.then(|| error!(InvalidArgument, "the row has {count} cells under {width} headings; {advice}"))
    }
}

/// How a table's rows are usually filled, to tell one whose cells have moved over by one.
pub struct RowShape {
    /// The columns that nearly every row fills.
    usual: Vec<usize>,
    /// Those of them whose figures are no games, but could slip under a game's heading.
    other_figures: Vec<usize>,
}

impl RowShape {
    pub fn of(table: &Mapping) -> Self {
        let rows = table.sample.len();
        let blanks = |column| table.sample.iter().filter(|row| text(row, column).is_empty()).count();
        let is_headed = |column| table.kind(column) != Kind::Blank || blanks(column) * 2 < rows;
        let usual = table.those(|it| blanks(it) * 2 <= rows && blanks(it) <= (rows / 8).max(1) && is_headed(it));
        let is_other = |&it: &usize| table.role(it) == Role::Ignore && table.mostly(it, |cell| amount(cell).is_some());
        Self { other_figures: usual.iter().copied().filter(is_other).collect(), usual }
    }

    pub fn has_slipped(&self, table: &Mapping, row: Row, cells: &Cells) -> bool {
        let Some(&end) = self.usual.last() else { return false };
        let is_blank = |column: usize| text(cells, column).is_empty();
        let figures = || self.usual.iter().filter(|&&it| table.role(it) == Role::Score).chain(&self.other_figures);
        let has_stray_word = || figures().any(|&column| is_word(text(cells, column)));
        let has_others = !self.other_figures.is_empty();
        if !is_blank(end + 1) && table.columns.get(end + 1).is_none_or(|column| column.kind == Kind::Blank) {
            return has_others && (has_stray_word() || self.usual.iter().any(|&column| is_blank(column)));
        }
        // A missed game leaves an empty cell, and a lost cell none.
        let is_cut_short =
            || has_others && table.role(end) == Role::Score && !table.is_fixed && table.width(row) <= end;
        is_blank(end)
            && (self.other_figures.contains(&end)
                || is_cut_short()
                || (table.role(end) != Role::Score && has_stray_word()))
    }
}
