//! How a file was read, as a front end shows it to get the reader's doubts settled.

use super::checks::copies::GameSet;
use super::dates;
use super::doubt::{DoubtKind, Subject};
use super::grid::{Grid, Row};
use super::mapping::Mapping;
use super::options::{ReadOptions, Role};
use super::provenance::{Absence, Provenance};
use super::reading::{Problem, ProblemCode, Reading};
use super::sheet::{Sheet, letter};
use super::tokens::trim;
use crate::{Date, GameRecord};

const FIRST_ROWS: usize = 30;
const MOST_CHARACTERS: usize = 200;
/// How many of a cause's rows are shown.
const ROWS_OF_A_CAUSE: usize = 4;

/// How a file was read.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Preview {
    /// A workbook's sheets; empty for any other file.
    pub sheets: Vec<PreviewSheet>,
    /// The one that was read.
    pub sheet: Option<String>,
    /// The encoding that the text was taken to be in, unless that is UTF-8.
    pub encoding: Option<&'static str>,
    /// Those of the first table that has scores, or else of the first table.
    pub columns: Vec<PreviewColumn>,
    /// The letters of those that are read whatever their role, such as the rules and the frames' numbers.
    pub consulted: Vec<String>,
    /// The first 30 that hold something.
    pub rows: Vec<PreviewRow>,
    /// The line on which each game begins.
    pub game_lines: Vec<u32>,
    /// Where each game comes from, and the games that were not bowled, if [`ReadOptions::with_provenance`] asks.
    pub provenance: Vec<Provenance>,
    /// In the file's order.
    pub absences: Vec<Absence>,
    /// How many games are left out because they are in doubt.
    pub games_in_doubt: usize,
    /// The lines that they are on, in order.
    pub lines_in_doubt: Vec<u32>,
    /// The problems, gathered by cause. Those that cost games come first.
    pub causes: Vec<Cause>,
    /// Whether the games could have been bowled side by side, on one card.
    pub is_one_game: bool,
    /// Whether any game has a date, or had one that could not be used.
    pub has_dates: bool,
    /// Whether typed numbers could be frames as well as totals.
    pub may_be_totals: bool,
}

/// One sheet of a workbook.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct PreviewSheet {
    /// As its tab shows it.
    pub name: String,
    /// Whether the workbook hides it.
    pub is_hidden: bool,
    /// How many games it may have, those in doubt among them; 0 if another sheet was chosen.
    pub games: usize,
    /// The latest day up to today that its name could stand for.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub day: Option<Date>,
    /// The name of an earlier visible sheet that holds all of its games, as of a copy or a ranking.
    pub repeats: Option<String>,
}

/// One column of a table.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct PreviewColumn {
    /// As a spreadsheet names it.
    pub letter: String,
    /// With the one that spans it, if there is one.
    pub heading: String,
    /// As it was proposed or chosen.
    pub role: Role,
    /// Its first three cells.
    pub samples: Vec<String>,
}

/// One row or line.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct PreviewRow {
    /// From 1.
    pub line: u32,
    /// Each cut to 200 characters.
    pub cells: Vec<String>,
    /// Whether it holds the columns' headings.
    pub heading: bool,
}

/// The problems that have one cause.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Cause {
    /// The same in every reading of the file. That of a doubt stands for its kind and its place.
    pub id: String,
    /// Their kind.
    #[cfg_attr(feature = "typescript", tsify(type = r#"Problem["code"]"#))]
    pub code: ProblemCode,
    /// The cause of the first.
    pub message: String,
    /// How many there are.
    pub count: usize,
    /// Whether games were left out because of them.
    pub skipped: bool,
    /// Every line that they are on or concern, in order.
    pub lines: Vec<u32>,
    /// What is on the first few of those lines.
    pub rows: Vec<PreviewRow>,
    /// The frame that the first concerns, from 1.
    pub frame: Option<u8>,
    /// Why it is a question, if it is one.
    pub kind: Option<DoubtKind>,
    /// What is in doubt, if the reader has a proposal that [`ReadOptions::keep`] would take.
    pub doubt: Option<Subject>,
    /// How many games the doubt concerns.
    pub games: usize,
    /// Whether the proposal was taken.
    pub is_kept: bool,
    /// The letters of the columns that are not read, but would be if they were chosen as scores.
    pub columns: Vec<String>,
}

impl Cause {
    pub(super) fn new(problem: &Problem) -> Self {
        Self {
            id: Self::id_of(&problem.message),
            code: problem.code,
            message: problem.message.clone(),
            count: 0,
            skipped: problem.skipped,
            lines: Vec::new(),
            rows: Vec::new(),
            frame: None,
            kind: None,
            doubt: None,
            games: 0,
            is_kept: false,
            columns: Vec::new(),
        }
    }

    /// Problems that ask nothing are told as one if they differ only in their figures and in what they quote.
    pub(super) fn id_of(message: &str) -> String {
        message.split('"').step_by(2).flat_map(str::chars).filter(|character| character.is_alphabetic()).collect()
    }
}

impl PreviewSheet {
    /// A workbook's sheets, of which some or all have been read.
    pub(super) fn list(sheets: &[Sheet], readings: &[(&Sheet, Reading)], options: &ReadOptions) -> Vec<Self> {
        let (mut listed, mut earlier) = (Vec::new(), Vec::<(&String, GameSet)>::new());
        for sheet in sheets {
            let Some(name) = &sheet.name else { continue };
            let reading = readings.iter().find(|(read, _)| std::ptr::eq(*read, sheet)).map(|(_, reading)| reading);
            let games = reading.map_or(&[][..], |reading| &reading.games);
            listed.push(Self {
                name: name.clone(),
                is_hidden: sheet.is_hidden,
                games: reading.map_or(0, Reading::proposed_games),
                day: options.today.and_then(|today| dates::latest(name, today)),
                repeats: earlier.iter().find(|(_, set)| set.holds_all(games)).map(|(name, _)| name.to_string()),
            });
            earlier.extend((!sheet.is_hidden).then(|| (name, GameSet::new(games))));
        }
        listed
    }
}

impl Preview {
    pub(super) fn count_first(&mut self, problem: &Problem) {
        let mut cause = Cause::new(problem);
        if let Some(index) = self.causes.iter().position(|other| other.id == cause.id) {
            cause.count = self.causes.remove(index).count;
        }
        cause.count += 1;
        self.causes.insert(0, cause);
    }

    /// Adds what there is to show of the sheet itself. `table` is the one whose columns are shown.
    pub(super) fn show(&mut self, sheet: &Sheet, grid: &Grid, table: Option<Mapping>, games: &[GameRecord]) {
        (self.sheet, self.encoding) = (sheet.name.clone(), sheet.encoding);
        let table = table.or_else(|| Mapping::of_lines(grid, games));
        let shown = |index: usize| show_row(grid.rows[index], index, table.as_ref());
        self.rows = (0..grid.rows.len().min(FIRST_ROWS)).map(shown).collect();
        for cause in self.causes.iter_mut() {
            let lines = cause.lines.iter().take(ROWS_OF_A_CAUSE);
            cause.rows = lines.filter_map(|&line| grid.index_of(line)).map(shown).collect();
        }
        let Some(table) = table else { return };
        self.consulted = table.those(|column| table.columns[column].is_consulted).into_iter().map(letter).collect();
        self.columns = (table.columns.iter().enumerate())
            .map(|(index, column)| PreviewColumn {
                letter: letter(index),
                heading: format!("{} {}", column.upper, column.heading).trim().into(),
                role: column.role,
                samples: table.filled(index).take(3).map(String::from).collect(),
            })
            .collect();
        while self.columns.pop_if(|last| last.heading.is_empty() && last.samples.is_empty()).is_some() {}
    }
}

fn show_row(row: Row, index: usize, table: Option<&Mapping>) -> PreviewRow {
    let heading = table.is_some_and(|table| table.heading_rows.contains(&index));
    let cells = match table {
        Some(table) if heading && table.is_spaced() => {
            table.columns.iter().map(|column| column.heading.as_str().into()).collect()
        }
        Some(table) => table.cells(row),
        None => vec![trim(row.text).into()],
    };
    let cells = cells.iter().map(|cell| cell.chars().take(MOST_CHARACTERS).collect()).collect();
    PreviewRow { line: row.line, cells, heading }
}
