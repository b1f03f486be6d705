//! Walks a sheet's lines, and gives each to the layout that recognises it.

mod balls;
mod frames;
mod notes;
mod own;
mod table;
mod totals;

use std::collections::BTreeSet;

use super::findings::{Finding, Findings};
use super::grid::{self, Grid};
use super::preview::{Choices, Column, PreviewRow, Role};
use super::rows::{Cursor, MAX_ROW_BYTES, is_blank, trim};
use crate::Rules;
use crate::error::{Error, error};
use balls::Balls;
use notes::Notes;
use table::Table;

const SAMPLE_LINES: usize = 200;
/// Past this many lines, what stands above a table is scores of its own, not titles.
const MAX_TITLES: usize = 20;
const PREVIEW_ROWS: usize = 30;

struct Layouts<'a> {
    choices: &'a Choices,
    /// The line of the first table's headings, above which there are titles.
    first_headings: u32,
    is_shared_text: bool,
    was_blank: bool,
    table: Option<Table<'a>>,
    balls: Option<Balls>,
    notes: Notes,
}

/// Hands each finding to `take`, and returns the columns and the first rows as they were read.
pub fn read(
    text: &str,
    rules: Rules,
    choices: &Choices,
    mut take: impl FnMut(u32, Finding) -> Result<(), Error>,
) -> Result<(Vec<Column>, Vec<PreviewRow>), Error> {
    let start = Cursor::new(text, &choices.skip_lines);
    let sample: Vec<_> = start.filled_lines().take(SAMPLE_LINES).filter(|it| it.1.len() <= MAX_ROW_BYTES).collect();
    let lines: Vec<_> = sample.iter().map(|&(_, line)| line).collect();
    let tables = || {
        sample.iter().take(MAX_TITLES).filter_map(|&(at, line)| Some((at.line, table_at(at, line, false, choices)?)))
    };
    // Titles with a few cells look like a table that has no scores.
    let first = tables().find(|(_, table)| table.has_scores()).or_else(|| tables().next());
    let heading_lines = first.as_ref().map_or(0..0, |(line, table)| *line..table.grid().rows.line);
    let headless =
        (first.is_none() && !choices.columns.is_empty()).then(|| Table::new(Grid::headless(start), &choices.columns));
    let table = headless.filter(Table::has_scores);
    let show = |table: &Table| (table.describe(), table.grid().delimiter);
    let mut shown = first.as_ref().map(|(_, table)| table).or(table.as_ref()).map(show);
    let mut layouts = Layouts {
        choices,
        first_headings: heading_lines.start,
        is_shared_text: lines.first().is_some_and(|line| own::opens_shared_text(line)),
        was_blank: false,
        table,
        balls: Balls::recognise(&lines).filter(|_| shown.is_none()),
        notes: Notes::new(&lines),
    };

    let (mut cursor, mut out) = (Some(start), Findings { rules, ..Findings::default() });
    while let Some(here) = cursor {
        cursor = layouts.read(here, &mut out);
        shown = shown.or_else(|| layouts.table.as_ref().map(show));
        out.list.drain(..).try_for_each(|(line, finding)| take(line, finding))?;
    }
    let (columns, delimiter) = shown.or_else(|| bare_columns(start, choices, &out)).unzip();
    let columns = columns.unwrap_or_default();
    let rows = first_rows(text, delimiter, columns.len(), heading_lines);
    Ok((columns, rows))
}

impl<'a> Layouts<'a> {
    /// Reads the line or the row at `here`, and says where the next begins.
    fn read(&mut self, here: Cursor<'a>, out: &mut Findings) -> Option<Cursor<'a>> {
        let mut next = here;
        out.line = here.line;
        let Some(line) = next.line() else {
            self.table.iter_mut().for_each(|table| table.finish(out));
            self.balls.iter_mut().for_each(|balls| balls.finish(out));
            self.notes.finish(out);
            return None;
        };
        if line.len() > MAX_ROW_BYTES {
            out.refuse(&error!(TooLarge, "a line is at most 100,000 bytes, so this one is not read"));
            return Some(next);
        }
        if let Some(next) = self.table.as_ref().and_then(|table| table.read_own(here, out)) {
            return Some(next);
        }
        out.is_apart = std::mem::replace(&mut self.was_blank, is_blank(line));
        if self.was_blank || (self.table.is_none() && self.read_sure_line(line, out)) {
            return Some(next);
        }
        let is_title = here.line < self.first_headings;
        if let Some(mut table) = (!is_title).then(|| table_at(here, line, self.table.is_some(), self.choices)).flatten()
        {
            self.table.iter_mut().for_each(|table| table.finish(out));
            table.begin(out);
            return Some(self.table.insert(table).grid().rows);
        }
        match &mut self.table {
            Some(table) => {
                next = here;
                let title = table.read(next.row(table.grid().delimiter, false)?, out);
                title.into_iter().for_each(|title| self.notes.read(&title, true, out));
            }
            None => self.notes.read(line, is_title, out),
        }
        Some(next)
    }

    /// Reads a line whose form leaves no doubt that it is no heading.
    fn read_sure_line(&mut self, line: &str, out: &mut Findings) -> bool {
        (self.is_shared_text && own::shared_line(line, out).is_some())
            || notes::read_plain(line, out)
            || self.balls.as_mut().is_some_and(|balls| balls.read_line(line, out).is_some())
    }
}

fn table_at<'a>(here: Cursor<'a>, line: &str, follows_another: bool, choices: &'a Choices) -> Option<Table<'a>> {
    let table = Table::new(Grid::at(here, line, follows_another)?, &choices.columns);
    // Games in notation need no headings.
    let over_games = || table.grid().rows.filled_lines().take(3).any(|(_, line)| notes::is_whole_game(line));
    (table.is_real(follows_another) && (table.has_scores() || !over_games())).then_some(table)
}

/// Totals in cells with no headings are read as lines, but their columns can still be given roles.
fn bare_columns(start: Cursor, choices: &Choices, out: &Findings) -> Option<(Vec<Column>, u8)> {
    let grid = (!out.has_balls).then(|| Grid::headless(start))?;
    let is_table = grid.sample.iter().filter(|row| row.len() > 1).count() * 2 > grid.sample.len();
    let scores: Vec<_> = (0..grid.headings.len()).filter(|&it| out.has_games && grid.holds_scores(it)).collect();
    let (delimiter, mut columns) = (grid.delimiter, Table::new(grid, &choices.columns).describe());
    for column in scores.into_iter().filter(|column| !choices.columns.contains_key(column)) {
        columns[column].role = Role::Score;
    }
    is_table.then_some((columns, delimiter))
}

fn first_rows(text: &str, delimiter: Option<u8>, width: usize, heading_lines: std::ops::Range<u32>) -> Vec<PreviewRow> {
    let none_skipped = BTreeSet::new();
    let mut cursor = Cursor::new(text, &none_skipped);
    let rows = std::iter::from_fn(|| {
        let (line, heading) = (cursor.line, heading_lines.contains(&cursor.line));
        let cells = match delimiter {
            Some(b' ') if heading => grid::spaced_headings(cursor.row(b' ', false)?),
            Some(b' ') => grid::spaced_row(cursor.row(b' ', false)?, width),
            Some(delimiter) => cursor.row(delimiter, false)?,
            None => vec![trim(cursor.line()?).into()],
        };
        Some(PreviewRow { line, cells: cells.iter().map(|cell| cell.chars().take(200).collect()).collect(), heading })
    });
    rows.filter(|row| !row.cells.iter().all(|cell| is_blank(cell))).take(PREVIEW_ROWS).collect()
}
