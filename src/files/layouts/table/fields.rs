//! Which name and date each of a row's games belongs to.

use super::columns::Columns;
use crate::files::cells::{is_no_game, number, text};
use crate::files::csv::unguarded;
use crate::files::dates::full_year;
use crate::files::findings::Findings;
use crate::files::headings::Kind;
use crate::files::preview::Role;
use crate::files::rows::Cells;
use crate::files::vocabulary::Word;

/// The columns of a name or a date: one, or its parts.
#[derive(Clone, Default, PartialEq)]
pub struct Field {
    pub columns: Vec<usize>,
    /// Whether it is written once for several rows, as merged cells are saved.
    pub runs_down: bool,
    pub last: String,
    is_told: bool,
}

impl Field {
    /// The nearest column of that role on the left of `column`, or else on its right.
    pub fn nearest(table: &Columns, role: Role, column: usize) -> Self {
        let (grid, all, scores) = (&table.grid, table.with(role), table.with(Role::Score));
        // In "Score, Name, Score, Name" each follows its score.
        let follows = !scores.is_empty() && all.first() > scores.first() && all.last() > scores.last();
        let follows = follows && !table.chosen.values().any(|&chosen| chosen == role);
        let nearest = |wanted: &dyn Fn(Kind) -> bool| {
            let (left, right): (Vec<_>, Vec<_>) =
                all.iter().filter(|&&it| wanted(grid.kind(it))).partition(|&&it| it < column);
            left.last().filter(|_| !follows).or(right.first()).copied()
        };
        let part = |word| nearest(&|kind| kind == Kind::Plain(word));
        let family =
            if part(Word::Given).is_some() && part(Word::Family).is_none() { Word::Name } else { Word::Family };
        let columns: Vec<usize> = match [Word::Year, Word::Month, Word::Day].map(part) {
            [Some(year), Some(month), Some(day)] => vec![year, month, day],
            _ => nearest(&|kind| kind != Kind::Plain(family)).into_iter().chain(part(family)).collect(),
        };
        let cells: Vec<_> = grid.sample.iter().map(|row| columns.first().map_or("", |&it| text(row, it))).collect();
        let blanks = cells.iter().filter(|cell| cell.is_empty()).count();
        let repeats = cells.windows(2).any(|pair| !pair[0].is_empty() && pair[0] == pair[1]);
        Self { runs_down: !repeats && blanks * 3 >= cells.len(), columns, ..Self::default() }
    }

    pub fn name(&self, cells: &Cells) -> String {
        let parts = self.columns.iter().filter_map(|&column| cells.get(column)).map(|cell| unguarded(cell));
        let name = match parts.filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
            [given, full] if full.strip_prefix(given).is_some_and(|rest| rest.starts_with(' ')) => full.into(),
            ref parts => parts.join(" "),
        };
        if ["\"", "''", "〃", "ditto"].contains(&name.as_str()) { self.last.clone() } else { name }
    }

    pub fn date(&self, cells: &Cells) -> String {
        let mut parts: Vec<String> = self.columns.iter().map(|&column| text(cells, column).into()).collect();
        if let [year, _, _] = &mut parts[..]
            && let Some(full) = number(year).and_then(|short| full_year((short, year.len().max(2))))
        {
            *year = full.to_string();
        }
        Some(parts.join("-")).filter(|date| !is_no_game(date)).unwrap_or_default()
    }

    pub fn remember(&mut self, own: &str) {
        if !own.is_empty() {
            own.clone_into(&mut self.last);
        }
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
