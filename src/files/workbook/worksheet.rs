//! One sheet's filled cells, and the text that they make.

use std::collections::BTreeMap;

use crate::error::error;
use crate::files::cells::{holds_a_score, is_words};
use crate::files::dates;
use crate::files::sheet::{MAX_COLUMNS, NO_WORKBOOK, Sheet, Unreadable};

pub const DAMAGED: Unreadable = Unreadable::SomethingElse(NO_WORKBOOK);
/// What a cell is counted as, besides its text.
pub const CELL_BYTES: usize = 16;

/// A row and a column, from 0.
pub type Position = (u32, u32);

#[derive(Default)]
pub struct Worksheet {
    pub name: String,
    pub is_hidden: bool,
    pub cells: BTreeMap<Position, String>,
    /// The first cell of each merged range, and its last row.
    pub merges: Vec<(Position, u32)>,
}

/// The bytes that a workbook may still grow by.
pub struct Room(pub usize);

impl Room {
    pub fn take(&mut self, bytes: usize) -> Result<(), Unreadable> {
        let too_large = || error!(TooLarge, "a workbook unpacks to at most 64 MiB; save the sheet of scores as CSV");
        self.0 = self.0.checked_sub(bytes).ok_or_else(|| Unreadable::TooLarge(too_large()))?;
        Ok(())
    }
}

impl Worksheet {
    pub fn put(&mut self, position: Position, text: &str, room: &mut Room) -> Result<(), Unreadable> {
        if !text.trim().is_empty() {
            room.take(text.len() + CELL_BYTES)?;
            self.cells.insert(position, text.trim().replace(['\t', '\r', '\n'], " "));
        }
        Ok(())
    }

    /// A name or a date that is merged down holds for each row that has cells of its own. A game would count twice.
    fn fill_merges(&mut self, room: &mut Room) -> Result<(), Unreadable> {
        let holds_for_each = |text: &&String| {
            (is_words(text) && !holds_a_score(text)) || (dates::is_day(text) && text.parse::<f64>().is_err())
        };
        for ((mut row, column), last_row) in std::mem::take(&mut self.merges) {
            let Some(text) = self.cells.get(&(row, column)).filter(holds_for_each).cloned() else { continue };
            while row < last_row {
                let next_cell = self.cells.range((row + 1, 0)..=(last_row, u32::MAX)).next();
                let Some((&(next_row, _), _)) = next_cell else { break };
                row = next_row;
                self.put((row, column), &text, room)?;
            }
        }
        Ok(())
    }

    pub fn into_text(mut self, room: &mut Room) -> Result<Sheet<'static>, Unreadable> {
        self.fill_merges(room)?;
        let (mut text, mut row_numbers, mut last_column) = (String::new(), Vec::new(), 0);
        for ((row, column), cell) in self.cells {
            let (number, column) = (row.saturating_add(1), MAX_COLUMNS.min(column as usize));
            if row_numbers.last() != Some(&number) {
                text.push_str(if row_numbers.is_empty() { "" } else { "\n" });
                row_numbers.push(number);
                last_column = 0;
            }
            room.take(column - last_column)?;
            text += &"\t".repeat(column - last_column);
            text += &if cell.contains('"') { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell };
            last_column = column;
        }
        Ok(Sheet { name: Some(self.name), is_hidden: self.is_hidden, text: text.into(), row_numbers, encoding: None })
    }
}
