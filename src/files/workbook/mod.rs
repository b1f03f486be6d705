//! A workbook's sheets as text, a row a line. Time and memory go by the cells that are filled, however far apart.

mod ods;

use std::collections::BTreeMap;
use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Sheets, open_workbook_auto_from_rs};
use zip::ZipArchive;

use super::cells::{UNSAVED_FORMULA, holds_a_score, is_words};
use super::dates;
use super::decode::{MAX_BYTES, NO_WORKBOOK, Sheet, Unreadable};
use super::grid::MAX_COLUMNS;
use crate::error::error;

const DAMAGED: Unreadable = Unreadable::SomethingElse(NO_WORKBOOK);
/// What a cell is counted as, besides its text.
const CELL_BYTES: usize = 16;

/// A row and a column, from 0.
type Position = (u32, u32);

#[derive(Default)]
struct Worksheet {
    name: String,
    is_hidden: bool,
    cells: BTreeMap<Position, String>,
    /// The first cell of each merged range, and its last row.
    merges: Vec<(Position, u32)>,
}

/// The bytes that a workbook may still grow by.
struct Room(usize);

impl Room {
    fn take(&mut self, bytes: usize) -> Result<(), Unreadable> {
        let too_large = || error!(TooLarge, "a workbook unpacks to at most 64 MiB; save the sheet of scores as CSV");
        self.0 = self.0.checked_sub(bytes).ok_or_else(|| Unreadable::TooLarge(too_large()))?;
        Ok(())
    }
}

pub fn is_packed(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

pub fn sheets(bytes: &[u8], wanted: Option<&str>) -> Result<Vec<Sheet<'static>>, Unreadable> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok();
    archive.as_mut().map_or(Ok(()), check_parts)?;
    let worksheets = match archive.as_mut().and_then(|archive| archive.by_name("content.xml").ok()) {
        Some(content) => ods::worksheets(BufReader::new(content))?,
        // calamine panics on some damaged .xls files.
        None => std::panic::catch_unwind(|| excel_worksheets(bytes, wanted)).unwrap_or(Err(DAMAGED))?,
    };
    if worksheets.is_empty() {
        return Err(DAMAGED);
    }
    let mut room = Room(MAX_BYTES);
    worksheets.into_iter().map(|worksheet| worksheet.into_text(&mut room)).collect()
}

/// Counts what really comes out of a zipped file, since the sizes that it declares can be wrong.
fn check_parts(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Unreadable> {
    let mut room = Room(MAX_BYTES);
    for index in 0..archive.len() {
        let Ok(part) = archive.by_index(index) else { continue };
        let size = io::copy(&mut part.take(MAX_BYTES as u64 + 1), &mut io::sink()).or(Err(DAMAGED))?;
        room.take(size as usize)?;
    }
    Ok(())
}

fn excel_worksheets(bytes: &[u8], wanted: Option<&str>) -> Result<Vec<Worksheet>, Unreadable> {
    let mut book = open_workbook_auto_from_rs(Cursor::new(bytes)).or(Err(DAMAGED))?;
    let (mut worksheets, mut room) = (Vec::new(), Room(MAX_BYTES));
    for sheet in book.sheets_metadata().to_vec().into_iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        let is_hidden = sheet.visible != SheetVisible::Visible;
        let mut worksheet = Worksheet { name: sheet.name, is_hidden, ..Worksheet::default() };
        if wanted.is_none_or(|wanted| wanted == worksheet.name) {
            worksheet.fill_from(&mut book, &mut room)?;
        }
        worksheets.push(worksheet);
    }
    Ok(worksheets)
}

impl Worksheet {
    fn put(&mut self, position: Position, text: &str, room: &mut Room) -> Result<(), Unreadable> {
        if !text.trim().is_empty() {
            room.take(text.len() + CELL_BYTES)?;
            self.cells.insert(position, text.trim().replace(['\t', '\r', '\n'], " "));
        }
        Ok(())
    }

    fn fill_from(&mut self, book: &mut Sheets<Cursor<&[u8]>>, room: &mut Room) -> Result<(), Unreadable> {
        if let Sheets::Xlsx(book) = book {
            // Cell by cell, since a whole range takes memory for each empty cell up to a stray one far away.
            let mut cells = book.worksheet_cells_reader(&self.name).or(Err(DAMAGED))?;
            while let Some(cell) = cells.next_cell_with_formula_metadata().or(Err(DAMAGED))? {
                let is_unsaved = cell.formula.is_some() && cell.value == DataRef::Empty;
                let text = if is_unsaved { UNSAVED_FORMULA.into() } else { cell_text(&cell.value.into()) };
                self.put(cell.pos, &text, room)?;
            }
        } else {
            let range = book.worksheet_range(&self.name).or(Err(DAMAGED))?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                self.put((top + row as u32, left + column as u32), &cell_text(value), room)?;
            }
        }
        let merges = match book {
            Sheets::Xlsx(book) => book.merge_cells_by_sheet_name(&self.name).unwrap_or_default(),
            Sheets::Xls(book) => book.merge_cells_by_sheet_name(&self.name).unwrap_or_default(),
            _ => Vec::new(),
        };
        self.merges = merges.iter().map(|merge| (merge.start, merge.end.0)).collect();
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

    fn into_text(mut self, room: &mut Room) -> Result<Sheet<'static>, Unreadable> {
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

fn cell_text(value: &Data) -> String {
    match value {
        Data::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => "(a time)".into(),
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string(),
    }
}
