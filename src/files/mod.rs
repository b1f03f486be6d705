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

// A file goes one way: decode (or workbook), rows, layouts, collect.
mod cells;
mod collect;
mod csv;
mod dates;
mod decode;
mod findings;
mod grid;
mod headings;
mod labels;
mod layouts;
mod preview;
mod reading;
mod rows;
mod summaries;
mod vocabulary;
#[cfg(feature = "workbooks")]
mod workbook;

pub use csv::write_csv;
#[doc(hidden)]
pub use preview::{Choices, Column, Preview, PreviewRow, Role, column_index};
#[cfg(target_arch = "wasm32")]
pub(crate) use reading::check_size;
pub use reading::{DateOrder, MAX_BYTES, Problem, ProblemCode, ReadOptions, Reading};

use crate::error::{Error, error};
use collect::Collector;
use decode::Sheet;

/// Reads every game in a file, whatever its layout and encoding. A bad row costs only that row.
/// Workbooks need the `workbooks` feature. The only error is a file past [`MAX_BYTES`], packed or unpacked,
/// or with more than five million games and problems.
pub fn read_games(bytes: &[u8], options: ReadOptions) -> Result<Reading, Error> {
    let Preview { games, problems, .. } = preview_file(bytes, options, &Choices::default())?;
    Ok(Reading { games, problems })
}

/// Reads a file as its user chose, and tells how it was read.
#[doc(hidden)]
pub fn preview_file(bytes: &[u8], options: ReadOptions, choices: &Choices) -> Result<Preview, Error> {
    reading::check_size(bytes.len())?;
    let sheets = match open(bytes)? {
        Ok(sheets) => sheets,
        Err(impression) => {
            return Ok(Preview { problems: vec![collect::unreadable(impression)], ..Preview::default() });
        }
    };
    let names: Vec<String> = sheets.iter().filter_map(|sheet| sheet.name.clone()).collect();
    let chosen = sheets.iter().filter(|sheet| choices.sheet.is_none() || sheet.name == choices.sheet);
    let mut previews = chosen.map(|sheet| read_sheet(sheet, options, choices)).collect::<Result<Vec<_>, _>>()?;
    let fullest =
        (0..previews.len()).rev().max_by_key(|&at| (previews[at].games.len(), !previews[at].columns.is_empty()));
    let Some(fullest) = fullest else {
        let there = if names.is_empty() { "it is no workbook".into() } else { format!("it has {}", names.join(", ")) };
        let wanted = choices.sheet.as_deref().unwrap_or("");
        return Err(error!(InvalidArgument, "the file has no sheet called \"{wanted}\"; {there}"));
    };
    let mut preview = previews.remove(fullest);
    preview.problems.splice(0..0, previews.iter().filter_map(collect::unread_sheet));
    Ok(Preview { sheets: names, ..preview })
}

/// The file's sheets, or what it seems to be instead.
fn open(bytes: &[u8]) -> Result<Result<Vec<Sheet<'_>>, &'static str>, Error> {
    #[cfg(feature = "workbooks")]
    if workbook::is_packed(bytes) {
        return workbook::sheets(bytes);
    }
    Ok(decode::sheet(bytes).map(|sheet| vec![sheet]))
}

fn read_sheet(sheet: &Sheet, options: ReadOptions, choices: &Choices) -> Result<Preview, Error> {
    let mut collector = Collector::new(sheet, options.date_order);
    let (columns, rows) =
        layouts::read(&sheet.text, options.rules, choices, |line, found| collector.take(line, found))?;
    let rules_column = columns.iter().find(|column| column.has_rules).map(|column| column.letter.clone());
    Ok(Preview { sheet: sheet.name.clone(), columns, rules_column, rows, ..collector.finish() })
}
