//! Which name and date each of a row's games belongs to.

use super::roles::Roles;
use crate::files::cells::{is_no_game, number, text};
use crate::files::csv::unguarded;
use crate::files::dates::full_year;
use crate::files::findings::Findings;
use crate::files::grid::Grid;
use crate::files::headings::Kind;
use crate::files::preview::Role;
use crate::files::rows::Cells;
use crate::files::vocabulary::Word;

/// The columns of a name or a date: one, or its parts.
#[derive(Clone, Default)]
pub struct Field {
    pub columns: Vec<usize>,
    /// Whether it is written once for several rows, as merged cells are saved.
    runs_down: bool,
    last: String,
    is_told: bool,
}

impl Field {
    /// The nearest column of that role on the left of `column`, or else on its right.
    pub fn nearest(grid: &Grid, roles: &Roles, role: Role, column: usize, is_chosen: bool) -> Self {
        let (all, scores) = (roles.with(role), roles.with(Role::Score));
        // In "Score, Name, Score, Name" each follows its score.
        let follows = !is_chosen && !scores.is_empty() && all.first() > scores.first() && all.last() > scores.last();
        let nearest = |wanted: &dyn Fn(Kind) -> bool| {
            let (left, right): (Vec<_>, Vec<_>) =
                all.iter().filter(|&&it| wanted(grid.headings[it].kind)).partition(|&&it| it < column);
            left.last().filter(|_| !follows).or(right.first()).copied()
        };
        let part = |word| nearest(&|kind| kind == Kind::Plain(word));
        let columns: Vec<usize> = match [Word::Year, Word::Month, Word::Day].map(part) {
            [Some(year), Some(month), Some(day)] => vec![year, month, day],
            _ => nearest(&|kind| kind != Kind::Plain(Word::Family)).into_iter().chain(part(Word::Family)).collect(),
        };
        let cells: Vec<_> = grid.sample.iter().map(|row| columns.first().map_or("", |&it| text(row, it))).collect();
        let blanks = cells.iter().filter(|cell| cell.is_empty()).count();
        let repeats = cells.windows(2).any(|pair| !pair[0].is_empty() && pair[0] == pair[1]);
        Self { runs_down: !repeats && blanks * 3 >= cells.len(), columns, ..Self::default() }
    }

    pub fn name(&self, cells: &Cells) -> String {
        let parts = self.columns.iter().filter_map(|&column| cells.get(column)).map(|cell| unguarded(cell));
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }

    pub fn date(&self, cells: &Cells) -> String {
        let date = match self.columns[..] {
            [year, month, day] => {
                let written = text(cells, year);
                let year = number(written).and_then(|year| full_year((year, written.len().max(2))));
                format!(
                    "{}-{}-{}",
                    year.map_or(written.into(), |year| year.to_string()),
                    text(cells, month),
                    text(cells, day)
                )
            }
            [column, ..] => text(cells, column).into(),
            [] => String::new(),
        };
        if is_no_game(&date) { String::new() } else { date }
    }

    pub fn remember(&mut self, own: &str) {
        if !own.is_empty() {
            own.clone_into(&mut self.last);
        }
    }

    pub fn forget(&mut self) {
        self.last.clear();
    }

    /// The row's own name or date, or else the one above it. Either way an empty cell is reported, once.
    pub fn filled_down(&mut self, own: String, what: &str, out: &mut Findings) -> String {
        if !own.is_empty() || self.last.is_empty() {
            return own;
        }
        if !std::mem::replace(&mut self.is_told, true) {
            let outcome = if self.runs_down { "are given the one above them" } else { "are kept without one" };
            out.doubt(format!("this row and any others with no {what} {outcome}"));
        }
        if self.runs_down { self.last.clone() } else { own }
    }
}
