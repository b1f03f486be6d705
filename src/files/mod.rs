//! Scores as people keep them, in notes, spreadsheets and app exports; and CSV out.
//!
//! ```
//! use tenpin::files::{ReadOptions, read_games, write_csv};
//!
//! let read = read_games(b"Name;Game 1;Game 2\nAnn;145;97\nBo;301;", ReadOptions::default())?;
//! assert_eq!(read.games.iter().map(|game| game.score()).collect::<Vec<_>>(), [145, 97]);
//! assert_eq!(read.problems[0].line, 3);
//! assert_eq!(read_games(write_csv(&read.games).as_bytes(), ReadOptions::default())?.games, read.games);
//! # Ok::<(), tenpin::Error>(())
//! ```
//!
//! Bytes become a grid of cells. Each table in it gets a proposed mapping, and a layout reads its rows by that. Three
//! checks, of headings, types and arithmetic, cast doubt on parts of the proposal, and what is in doubt is left out.
//! If that is much of a sheet, so is the rest.

mod apply;
mod cells;
mod checks;
mod csv;
mod dates;
mod decode;
mod doubt;
mod grid;
mod headings;
mod layouts;
mod mapping;
mod no_tap;
mod note;
mod options;
mod preview;
mod proposal;
mod provenance;
mod reading;
mod report;
mod score_row;
mod sheet;
mod tokens;
mod trust;
mod vocabulary;
#[cfg(feature = "workbooks")]
mod workbook;

pub use csv::write_csv;
pub(crate) use csv::{Field, write_table};
pub use doubt::{DoubtKind, Subject};
pub use options::{DateOrder, ReadOptions, Role, Typing, column_index};
pub use preview::{Cause, Preview, PreviewColumn, PreviewRow, PreviewSheet};
pub use provenance::{Absence, Provenance};
pub use reading::{Problem, ProblemCode, Reading};
pub use sheet::MAX_BYTES;
#[cfg(target_arch = "wasm32")]
pub(crate) use sheet::check_size;

use crate::error::{Error, error};
use cells::quote;
use grid::Grid;
use headings::Kind;
use mapping::Mapping;
use proposal::Proposal;
use sheet::{Sheet, Unreadable};
use vocabulary::Word;

/// Reads every game in a file, whatever its layout and encoding. A bad row costs only that row, and what is in doubt
/// is left out. So is a whole sheet, if much of it is bad or in doubt. Workbooks need the `workbooks` feature.
///
/// The only errors are a sheet that the file does not have, and a file past [`MAX_BYTES`], packed or unpacked, or with
/// more than two million games and problems, or five million rows.
pub fn read_games(bytes: &[u8], options: ReadOptions) -> Result<Reading, Error> {
    let sheets = match decode::sheets(bytes, options.sheet.as_deref()) {
        Ok(sheets) => sheets,
        Err(Unreadable::TooLarge(error)) => return Err(error),
        Err(Unreadable::SomethingElse(what)) => {
            let mut reading = Reading::default();
            reading.report_first(ProblemCode::UnknownFormat, what.into());
            return Ok(reading);
        }
    };
    let mut readings = Vec::new();
    for sheet in sheets.iter().filter(|sheet| options.sheet.is_none() || sheet.name == options.sheet) {
        readings.push((sheet, read_sheet(sheet, &options)?));
    }
    let listed = PreviewSheet::list(&sheets, &readings, &options);
    let fullness = |(sheet, reading): &(&Sheet, Reading)| {
        let sure = reading.games.len() + reading.held_back;
        (!sheet.is_hidden, sure, reading.preview.games_in_doubt, !reading.preview.columns.is_empty())
    };
    let Some(fullest) = (0..readings.len()).rev().max_by_key(|&index| fullness(&readings[index])) else {
        return Err(no_such_sheet(options.sheet.as_deref().unwrap_or(""), &sheets));
    };
    let (_, mut reading) = readings.remove(fullest);
    for (sheet, other) in readings.iter().rev().filter(|(_, other)| other.proposed_games() > 0) {
        let (kind, name) = (if sheet.is_hidden { "hidden sheet" } else { "sheet" }, sheet.name.as_deref());
        let has = if other.games.is_empty() { "may have" } else { "has" };
        let name = quote(name.unwrap_or(""));
        let message = format!("the {kind} {name} {has} games too, which are read only if it is chosen");
        reading.report_first(ProblemCode::Unsure, message);
    }
    reading.preview.sheets = listed;
    Ok(reading)
}

fn read_sheet(sheet: &Sheet, options: &ReadOptions) -> Result<Reading, Error> {
    let grid = Grid::new(sheet)?;
    let mut proposal = Proposal::new(options);
    let shown = layouts::read(&grid, sheet.name.as_deref(), &mut proposal)?;
    checks::arithmetic::check(&mut proposal);
    let mut reading = apply::apply(proposal, &grid, shown.as_ref().is_some_and(|table| !table.has_games()));
    reading.preview.show(sheet, &grid, shown, &reading.games);
    Ok(reading)
}

fn no_such_sheet(wanted: &str, sheets: &[Sheet]) -> Error {
    let names: Vec<_> = sheets.iter().filter_map(|sheet| sheet.name.as_deref()).collect();
    let there = if names.is_empty() { "it is no workbook".into() } else { format!("it has {}", names.join(", ")) };
    error!(InvalidArgument, "the file has no sheet called \"{wanted}\"; {there}")
}
