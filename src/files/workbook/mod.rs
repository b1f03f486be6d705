//! A workbook's sheets as text, a row a line. Time and memory go by the cells that are filled, however far apart.

mod ods;
mod worksheet;

use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Sheets, open_workbook_auto_from_rs};
use zip::ZipArchive;

use super::cells::UNSAVED_FORMULA;
use super::sheet::{MAX_BYTES, Sheet, Unreadable};
use worksheet::{DAMAGED, Room, Worksheet};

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
            fill(&mut worksheet, &mut book, &mut room)?;
        }
        worksheets.push(worksheet);
    }
    Ok(worksheets)
}

fn fill(worksheet: &mut Worksheet, book: &mut Sheets<Cursor<&[u8]>>, room: &mut Room) -> Result<(), Unreadable> {
    if let Sheets::Xlsx(book) = book {
        // Cell by cell, since a whole range takes memory for each empty cell up to a stray one far away.
        let mut cells = book.worksheet_cells_reader(&worksheet.name).or(Err(DAMAGED))?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().or(Err(DAMAGED))? {
            let is_unsaved = cell.formula.is_some() && cell.value == DataRef::Empty;
            let text = if is_unsaved { UNSAVED_FORMULA.into() } else { cell_text(&cell.value.into()) };
            worksheet.put(cell.pos, &text, room)?;
        }
    } else {
        let range = book.worksheet_range(&worksheet.name).or(Err(DAMAGED))?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            worksheet.put((top + row as u32, left + column as u32), &cell_text(value), room)?;
        }
    }
    let merges = match book {
        Sheets::Xlsx(book) => book.merge_cells_by_sheet_name(&worksheet.name).unwrap_or_default(),
        Sheets::Xls(book) => book.merge_cells_by_sheet_name(&worksheet.name).unwrap_or_default(),
        _ => Vec::new(),
    };
    worksheet.merges = merges.iter().map(|merge| (merge.start, merge.end.0)).collect();
    Ok(())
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
