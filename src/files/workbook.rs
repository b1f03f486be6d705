//! A workbook's sheets as text, a row a line.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use calamine::{Data, Dimensions, Reader, Sheets, open_workbook_auto_from_rs};
use quick_xml::events::Event;

use super::decode::{NO_WORKBOOK, Sheet};
use super::reading::MAX_BYTES;
use super::rows::MAX_COLUMNS;
use crate::error::{Error, error};

type Book<'a> = Sheets<Cursor<&'a [u8]>>;
/// The filled cells, by row and column.
type Grid = BTreeMap<(u32, u32), String>;

pub fn is_packed(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

/// The bytes that a workbook may still grow by.
struct Room(usize);

impl Room {
    fn take(&mut self, bytes: usize) -> Result<(), Error> {
        let too_large = || error!(TooLarge, "a workbook unpacks to at most 64 MiB; save the sheet of scores as CSV");
        self.0 = self.0.checked_sub(bytes).ok_or_else(too_large)?;
        Ok(())
    }
}

pub fn sheets(bytes: &[u8]) -> Result<Result<Vec<Sheet<'static>>, &'static str>, Error> {
    if !check_parts(bytes)? {
        return Ok(Err(NO_WORKBOOK));
    }
    // calamine panics on some damaged .xls files.
    std::panic::catch_unwind(|| unpack(bytes)).unwrap_or(Ok(Err(NO_WORKBOOK)))
}

fn unpack(bytes: &[u8]) -> Result<Result<Vec<Sheet<'static>>, &'static str>, Error> {
    let Ok(mut book) = open_workbook_auto_from_rs(Cursor::new(bytes)) else { return Ok(Err(NO_WORKBOOK)) };
    let (mut sheets, mut room) = (Vec::new(), Room(MAX_BYTES));
    for sheet in book.sheets_metadata().to_vec().into_iter().filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet)
    {
        let Some(mut grid) = grid(&mut book, &sheet.name, &mut room)? else { return Ok(Err(NO_WORKBOOK)) };
        // A name or a date merged down holds for each row. A number would be counted twice.
        for Dimensions { start, end } in merged(&mut book, &sheet.name) {
            let Some(text) = grid.get(&start).filter(|text| text.parse::<f64>().is_err()).cloned() else { continue };
            room.take(text.len().saturating_add(8).saturating_mul(end.0.saturating_sub(start.0) as usize))?;
            grid.extend((start.0..=end.0).map(|row| ((row, start.1), text.clone())));
        }
        sheets.push(Sheet { name: Some(sheet.name), text: lines(&grid, &mut room)?.into(), unsure_encoding: None });
    }
    Ok(if sheets.is_empty() { Err(NO_WORKBOOK) } else { Ok(sheets) })
}

/// Whether a zipped file's parts are whole. It counts what really comes out, since declared sizes can be wrong.
fn check_parts(bytes: &[u8]) -> Result<bool, Error> {
    let Ok(mut archive) = zip::ZipArchive::new(Cursor::new(bytes)) else { return Ok(true) };
    let mut room = Room(MAX_BYTES);
    for index in 0..archive.len() {
        let Ok(part) = archive.by_index(index) else { continue };
        let mut part = part.take(MAX_BYTES as u64 + 1);
        if io::copy(&mut part, &mut io::sink()).is_err() {
            return Ok(false);
        }
        room.take(MAX_BYTES + 1 - part.limit() as usize)?;
    }
    let Ok(content) = archive.by_name("content.xml") else { return Ok(true) };
    let Some(cells) = ods_cells(BufReader::new(content)) else { return Ok(false) };
    Room(MAX_BYTES).take(cells.saturating_mul(size_of::<Data>())).map(|()| true)
}

/// How many cells calamine would make of an .ods file, where one may stand for millions.
/// `None` if its XML is damaged, which calamine would read without end.
fn ods_cells(content: impl BufRead) -> Option<usize> {
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(content), Vec::new());
    xml.config_mut().expand_empty_elements = true;
    let [mut depth, mut cells, mut row, mut column, mut height, mut width] = [0usize; 6];
    loop {
        buffer.clear();
        let tag = match xml.read_event_into(&mut buffer).ok()? {
            Event::Start(tag) => tag,
            Event::End(_) => {
                depth = depth.checked_sub(1)?;
                continue;
            }
            Event::Eof => return (depth == 0).then(|| cells.saturating_add(height.saturating_mul(width))),
            _ => continue,
        };
        depth += 1;
        let attribute = |name| tag.try_get_attribute(name).ok().flatten();
        let repeats = |name| attribute(name).and_then(|it| it.value.parse().ok()).unwrap_or(1);
        match tag.name().as_ref() {
            "table:table" => {
                (cells, row, height, width) = (cells.saturating_add(height.saturating_mul(width)), 0, 0, 0)
            }
            "table:table-row" => (row, column) = (row.saturating_add(repeats("table:number-rows-repeated")), 0),
            "table:table-cell" | "table:covered-table-cell" => {
                column = column.saturating_add(repeats("table:number-columns-repeated"));
                if attribute("office:value-type").is_some() {
                    (height, width) = (row, width.max(column));
                }
            }
            _ => {}
        }
    }
}

/// `None` if the sheet is damaged.
fn grid(book: &mut Book, name: &str, room: &mut Room) -> Result<Option<Grid>, Error> {
    let mut grid = Grid::new();
    let mut put = |place, value: &Data| {
        let text = cell_text(value);
        room.take(text.len()).map(|()| grid.extend((!text.is_empty()).then_some((place, text))))
    };
    if let Sheets::Xlsx(book) = book {
        // Cell by cell, since a whole range takes memory for each empty cell up to a stray one far away.
        let Ok(mut cells) = book.worksheet_cells_reader(name) else { return Ok(None) };
        while let Some(cell) = cells.next_cell().transpose() {
            let Ok(cell) = cell else { return Ok(None) };
            put(cell.get_position(), &cell.get_value().clone().into())?;
        }
    } else {
        let Ok(range) = book.worksheet_range(name) else { return Ok(None) };
        let (top, left) = range.start().unwrap_or_default();
        range.used_cells().try_for_each(|(row, column, value)| put((top + row as u32, left + column as u32), value))?;
    }
    Ok(Some(grid))
}

fn merged(book: &mut Book, name: &str) -> Vec<Dimensions> {
    match book {
        Sheets::Xlsx(book) => book.merge_cells_by_sheet_name(name).unwrap_or_default(),
        Sheets::Xls(book) => book.merge_cells_by_sheet_name(name).unwrap_or_default(),
        _ => Vec::new(),
    }
}

fn cell_text(value: &Data) -> String {
    match value {
        Data::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => "(a time)".into(),
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string().trim().replace(['\t', '\r', '\n'], " "),
    }
}

fn lines(grid: &Grid, room: &mut Room) -> Result<String, Error> {
    let last_column = grid.keys().map(|&(_, column)| column).filter(|&column| (column as usize) < MAX_COLUMNS).max();
    let (mut text, mut row, mut column) = (String::new(), 0, 0);
    let mut pad = |text: &mut String, with: &str, count: u32| {
        room.take(count as usize).map(|()| *text += &with.repeat(count as usize))
    };
    for (&(cell_row, cell_column), cell) in grid {
        if cell_row > row {
            pad(&mut text, "\t", last_column.unwrap_or(0).saturating_sub(column))?;
            pad(&mut text, "\n", cell_row - row)?;
            column = 0;
        }
        pad(&mut text, "\t", cell_column - column)?;
        text += &if cell.contains('"') { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.clone() };
        (row, column) = (cell_row, cell_column);
    }
    Ok(text)
}
