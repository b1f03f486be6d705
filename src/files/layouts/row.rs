//! One row of a table.

use crate::files::cells::{Cells, amount, has_digit, holds_a_score, is_marks, is_words, text};
use crate::files::csv::Guards;
use crate::files::grid::Row;
use crate::files::vocabulary::{Label, label, mentions_no_tap};
use crate::files::{Mapping, Role, dates};

pub struct TableRow<'a> {
    pub table: &'a Mapping<'a>,
    pub source: Row<'a>,
    pub cells: Cells<'a>,
}

impl TableRow<'_> {
    pub fn text(&self, column: usize) -> &str {
        text(&self.cells, column)
    }

    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        (0..self.cells.len()).map(|column| (column, self.text(column))).filter(|(_, cell)| !cell.is_empty())
    }

    /// The first cell that holds something.
    pub fn first(&self) -> &str {
        self.filled().next().map_or("", |(_, cell)| cell)
    }

    /// The filled cells of the columns that have a role.
    pub fn texts(&self, role: Role, guards: Guards) -> Vec<String> {
        let cells = self.cells.iter().zip(&self.table.columns).filter(|(_, column)| column.role == role);
        cells.map(|(cell, _)| guards.strip(cell)).filter(|cell| !cell.is_empty()).map(String::from).collect()
    }

    /// Whether it speaks of no-tap alone, or where scores should be.
    fn is_about_no_tap(&self) -> bool {
        let is_alone = self.filled().count() == 1;
        let is_remark = |column, cell| is_alone || (self.table.role(column) == Role::Score && !holds_a_score(cell));
        self.filled().any(|(column, cell)| mentions_no_tap(cell) && is_remark(column, cell))
    }

    /// Its text, if it is a title or a note among the rows.
    pub fn as_title(&self) -> Option<String> {
        let table = self.table;
        let is_ball = |cell: &str| amount(cell).is_some() || (is_marks(cell) && dates::read(cell).is_none());
        let has_balls = table.has_balls();
        let is_game = |cell: &str| if has_balls { is_ball(cell) } else { amount(cell) >= Some(30) };
        if self.filled().any(|(column, cell)| table.role(column).is_game() && is_game(cell)) {
            return None;
        }
        let (column, first) = self.filled().next()?;
        let has_stray_date =
            self.filled().any(|(it, cell)| table.role(it) != Role::Date && dates::within(cell).is_some());
        let is_title = match (self.filled().count(), table.role(column), label(first)) {
            (..=4, ..) if has_stray_date => true,
            _ if self.is_about_no_tap() => true,
            // A name alone among the rows is a bowler who was away.
            (1, Role::Bowler, Label::Name | Label::Absent) => {
                self.source.is_apart || has_digit(first) || first.contains(':')
            }
            (1, role, _) => !role.is_game() || (is_words(first) && first.len() > 4),
            (..=4, Role::Bowler, Label::Occasion | Label::Caption) => true,
            (..=4, Role::Bowler, Label::Name | Label::Weekday) => first.ends_with(':'),
            _ => false,
        };
        is_title.then(|| self.filled().map(|(_, cell)| cell).collect::<Vec<_>>().join(" "))
    }
}
