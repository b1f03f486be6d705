//! Walks a sheet, and gives each table to the layouts that find games in it. A new layout is a new file, listed here.

mod balls;
mod frames;
mod lines;
mod notation;
mod own;
mod panel;
mod row;
mod scorecard;
mod series;
mod totals;

use std::ops::Range;

use super::cells::is_likely_score;
use super::checks::{self, types};
use super::grid::{Grid, MAX_ROW_BYTES, Row};
use super::mapping::find;
use super::proposal::Claim;
use super::vocabulary::{is_plain_total, says};
use super::{Kind, Mapping, Proposal, Word, no_tap};
use crate::error::{Error, error};
use lines::Lines;
use row::TableRow;

/// Keeps a file of very short lines from exhausting the memory.
const MAX_FINDINGS: usize = 2_000_000;

struct Layout {
    /// Gives roles to the columns that it would read games from, and says whether there are any.
    propose: fn(&mut Mapping) -> bool,
    /// Begins to read a table, once all its columns have their roles.
    start: fn(&Mapping, &mut Proposal) -> Box<dyn RowReader>,
}

trait RowReader {
    fn read(&mut self, row: &TableRow, out: &mut Proposal);

    /// Gives up what waited for more rows.
    fn finish(&mut self, _out: &mut Proposal) {}
}

/// In the order in which they may claim columns.
const LAYOUTS: [Layout; 5] = [own::LAYOUT, frames::LAYOUT, notation::LAYOUT, balls::LAYOUT, totals::LAYOUT];

/// Proposes every game in a grid. Returns the first table that has games, or else the first table.
pub fn read<'a>(grid: &Grid<'a>, name: Option<&str>, out: &mut Proposal) -> Result<Option<Mapping<'a>>, Error> {
    let chosen = &out.options.columns.clone();
    let mut next = find::next(grid, 0, false);
    let mut lines = Lines::new(grid, next.is_some(), out);
    name.into_iter().for_each(|name| lines::context::read_sheet_name(name, out));
    let mut shown = (next.is_none() && !chosen.is_empty()).then(|| Mapping::headless(grid, chosen));
    if let Some(table) = shown.take_if(|table| table.has_games()) {
        let table = read_table(grid, table, &mut lines, out)?;
        no_tap::end_occasion(out);
        return Ok(Some(table));
    }
    read_lines(grid, 0..next.as_ref().map_or(grid.rows.len(), |headings| headings.rows.start), &mut lines, out)?;
    while let Some(headings) = next {
        next = find::next(grid, headings.rows.end, true);
        let end = next.as_ref().map_or(grid.rows.len(), |headings| headings.rows.start);
        let table = read_table(grid, Mapping::new(grid, headings, end, chosen), &mut lines, out)?;
        if shown.as_ref().is_none_or(|shown| !shown.has_games() && table.has_games()) {
            shown = Some(table);
        }
    }
    lines.finish(out);
    no_tap::end_occasion(out);
    Ok(shown)
}

fn read_lines(grid: &Grid, rows: Range<usize>, lines: &mut Lines, out: &mut Proposal) -> Result<(), Error> {
    for &row in &grid.rows[rows] {
        if begin_row(row, out)? {
            lines.read_row(row, grid.delimiter, out);
        }
    }
    Ok(())
}

fn read_table<'a>(
    grid: &Grid<'a>,
    mut table: Mapping<'a>,
    lines: &mut Lines,
    out: &mut Proposal,
) -> Result<Mapping<'a>, Error> {
    out.line = grid.rows.get(table.heading_rows.start).map_or(1, |row| row.line);
    let layouts: Vec<_> = LAYOUTS.iter().filter(|layout| (layout.propose)(&mut table)).collect();
    table.propose_details();
    table.consult(&[Word::Rules]);
    checks::headings::check(&mut table, out);
    types::check_columns(&mut table, out);
    begin_table(&table, out);
    let mut readers: Vec<_> = layouts.iter().map(|layout| (layout.start)(&table, out)).collect();
    let totals = table.totals().len();
    for &source in &grid.rows[table.body.clone()] {
        if !begin_row(source, out)? {
            continue;
        }
        let row = TableRow { table: &table, source, cells: table.cells(source) };
        if let Some(title) = row.as_title() {
            out.block += 1;
            lines.read(&title, out);
        } else if let Some(error) = types::overflow(&table, &row.cells) {
            if !readers.is_empty() && !is_plain_total(row.first()) {
                let scores = row.filled().filter(|(_, cell)| is_likely_score(cell)).count();
                out.refuse_games(scores.min(totals), &error);
            }
        } else {
            readers.iter_mut().for_each(|reader| reader.read(&row, out));
        }
    }
    readers.iter_mut().for_each(|reader| reader.finish(out));
    Ok(table)
}

/// Lifts what the lines above say that does not hold for the table.
fn begin_table(table: &Mapping, out: &mut Proposal) {
    out.begin_section();
    no_tap::end_table(out);
    if table.has_weeks_across() || table.has_weeks_down() {
        out.context.date = Claim::default();
    }
    // Under "Standings", "Game 1" is still a game. Under "High games" it is one that has been given already.
    let says_games = table.columns.iter().any(|column| column.kind == Kind::Game || column.kind.is(&[Word::Score]));
    let still_holds = |heading: &str| says(heading, &[Word::Handicap, Word::Opponent, Word::Extreme]);
    out.context.summary.take_if(|(heading, _)| says_games && !still_holds(heading));
}

/// Whether the row is within the limits, and can be read.
fn begin_row(row: Row, out: &mut Proposal) -> Result<bool, Error> {
    if out.games.len() + out.notes.len() > MAX_FINDINGS {
        return Err(error!(TooLarge, "a file holds at most 2,000,000 games and problems; split it into smaller ones"));
    }
    (out.line, out.block) = (row.line, out.block + u32::from(row.is_apart));
    if row.text.len() > MAX_ROW_BYTES {
        out.refuse(&error!(TooLarge, "a line is at most 100,000 bytes, so this one is not read"));
    }
    Ok(row.text.len() <= MAX_ROW_BYTES)
}
