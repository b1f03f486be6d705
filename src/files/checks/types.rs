//! Each cell must fit its role, and each row its columns.

use std::collections::BTreeSet;

use crate::error::{Error, error};
use crate::files::cells::{
    Cells, MOST_POINTS, amount, decimal, has_digit, is_beyond_a_game, is_no_game, is_words, number, text,
};
use crate::files::grid::Row;
use crate::files::sheet::MAX_COLUMNS;
use crate::files::{DoubtKind, Kind, Mapping, Proposal, Role, Word};

pub fn is_points(cell: &str) -> bool {
    number(cell).is_some_and(|figure| (1..=MOST_POINTS).contains(&figure))
}

/// Whether too many of the cells are no games for the rest to be believed. One alone is a slip of the finger.
fn are_misfits<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let misfits: Vec<_> = cells.map(is_beyond_a_game).collect();
    let count = misfits.iter().filter(|&&is_misfit| is_misfit).count();
    count > 1 && count * 3 > misfits.len()
}

pub fn check_columns(table: &mut Mapping, out: &mut Proposal) {
    let mut scores = table.totals();
    let cells: Vec<_> = scores.iter().flat_map(|&column| table.filled(column)).collect();
    // Money comes in round sums, again and again. Six games in a row hardly ever do.
    let repeat = cells.len() >= 6.max(2 * BTreeSet::from_iter(&cells).len());
    let are_round = repeat && cells.iter().all(|cell| amount(cell).is_some_and(|it| it % 5 == 0));
    let are_all_misfits = are_misfits(cells.into_iter());
    if are_round && scores.iter().any(|&column| table.kind(column) == Kind::Occasion) {
        return table.doubt(scores, DoubtKind::Misfit, "are so round that they may be fees", out);
    }
    scores.retain(|&column| are_all_misfits || are_misfits(table.filled(column)));
    table.doubt(scores, DoubtKind::Misfit, "may be no games, since many cannot be", out);
}

/// Whether a row has a fraction, several figures that no game comes to, or only such as points are.
pub fn is_misfit_row(cells: &[&str]) -> bool {
    let has_fraction = cells.iter().any(|cell| decimal(cell).is_some_and(|it| it.fract() != 0.0));
    let is_low = cells.iter().filter_map(|cell| amount(cell)).max().is_some_and(|most| most <= MOST_POINTS.into());
    has_fraction || is_low || are_misfits(cells.iter().copied())
}

fn is_word(cell: &str) -> bool {
    !has_digit(cell) && is_words(cell) && !is_no_game(cell)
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
        let is_usual = |column| {
            let blanks = table.sample.iter().filter(|row| text(row, column).is_empty()).count();
            let most_blanks = if table.kind(column) == Kind::Blank { rows.saturating_sub(1) / 2 } else { rows / 2 };
            blanks <= most_blanks.min((rows / 8).max(1))
        };
        let usual = table.those(is_usual);
        let is_other = |&it: &usize| table.role(it) == Role::Ignore && table.mostly(it, |cell| amount(cell).is_some());
        Self { other_figures: usual.iter().copied().filter(is_other).collect(), usual }
    }

    pub fn has_slipped(&self, table: &Mapping, row: Row, cells: &Cells) -> bool {
        let Some(&end) = self.usual.last() else { return false };
        let is_blank = |column: usize| text(cells, column).is_empty();
        let scores = self.usual.iter().filter(|&&column| table.role(column) == Role::Score);
        let has_stray_word = scores.chain(&self.other_figures).any(|&column| is_word(text(cells, column)));
        let has_others = !self.other_figures.is_empty();
        let runs_over = !is_blank(end + 1) && table.columns.get(end + 1).is_none_or(|it| it.kind == Kind::Blank);
        if runs_over {
            has_others && (has_stray_word || self.usual.iter().any(|&column| is_blank(column)))
        } else if table.role(end) == Role::Score {
            // A missed game leaves an empty cell, and a lost cell none.
            has_others && !table.is_fixed && is_blank(end) && table.width(row) <= end
        } else {
            is_blank(end) && (has_stray_word || self.other_figures.contains(&end))
        }
    }
}
