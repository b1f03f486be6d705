//! Reads the rows under a table's headings, each with the layout of its columns.

mod columns;
mod fields;
mod row;
mod scores;
mod seat;

use std::collections::BTreeMap;

use crate::error::error;
use crate::files::cells::{is_likely_score, is_no_game, is_strike_or_spare, is_words, number, text};
use crate::files::findings::{Finding, Findings};
use crate::files::grid::{Grid, is_plainly_headings, spaced_row};
use crate::files::headings::Kind;
use crate::files::labels::{Label, label};
use crate::files::layouts::own;
use crate::files::preview::{Column, Role};
use crate::files::reading::ProblemCode;
use crate::files::rows::{Cells, Cursor, MAX_COLUMNS, letter};
use crate::files::vocabulary::{Word, runs};
use columns::Columns;
use row::Row;
use seat::{Seat, Source, seats};

pub struct Table<'a> {
    columns: Columns<'a>,
    seats: Vec<Seat>,
    /// Whether it is tenpin's own CSV, with no role changed.
    is_own: bool,
    /// Columns to ask about, once they hold what could be a score.
    unknown: Vec<usize>,
}

impl<'a> Table<'a> {
    pub fn new(grid: Grid<'a>, chosen: &'a BTreeMap<usize, Role>) -> Self {
        let own = own::csv_roles(&grid);
        let mut columns = Columns::new(grid, chosen);
        for (column, &role) in own.iter().flatten().enumerate() {
            columns.roles[column] = chosen.get(&column).copied().unwrap_or(role);
        }
        let (has_balls, has_names) = (columns.has_balls(), columns.roles.contains(&Role::Bowler));
        let unknown = columns.free(|kind| match kind {
            Kind::Plain(Word::Extreme) => !has_balls && !has_names,
            Kind::Plain(Word::Game | Word::Marks) | Kind::Blank | Kind::Unknown | Kind::Number(_) | Kind::Occasion => {
                !has_balls
            }
            _ => matches!(kind, Kind::Game(_)),
        });
        // "Practice" and "Thursday" say when or where, but games may stand under them too.
        let vague = columns.free(|kind| {
            use Word::*;
            !has_balls && matches!(kind, Kind::Plain(Title | Weekday | Caption | Occasion | Fill | Tag))
        });
        let has_hundreds = |&column: &usize| columns.grid.filled(column).any(|it| it.len() > 2 && is_likely_score(it));
        let unknown = unknown.chain(vague.filter(has_hundreds));
        let (unknown, is_own) = (unknown.collect(), own.is_some_and(|own| columns.roles.starts_with(&own)));
        Self { seats: seats(&mut columns), columns, is_own, unknown }
    }

    pub fn grid(&self) -> &Grid<'a> {
        &self.columns.grid
    }

    pub fn has_scores(&self) -> bool {
        !self.seats.is_empty()
    }

    /// Reads the row at `start` if tenpin wrote it, and says where the next begins.
    pub fn read_own(&self, mut start: Cursor<'a>, out: &mut Findings) -> Option<Cursor<'a>> {
        let cells = self.is_own.then(|| start.row(self.grid().delimiter, true))??;
        own::csv_row(&cells, &self.columns.roles, out).map(|()| start)
    }

    /// Whether the rows bear the headings out. Right under another table, it takes more to begin a new one.
    pub fn is_real(&self, follows_another: bool) -> bool {
        let (grid, scores) = (self.grid(), self.columns.with(Role::Score));
        let cells: Cells = grid.headings.iter().map(|heading| heading.text.as_str().into()).collect();
        let (width, filled) = (cells.len(), cells.iter().filter(|cell| !cell.is_empty()).count());
        let has_figures = |row: &Cells| row.iter().any(|cell| cell.contains(|it: char| it.is_ascii_digit()));
        let rows: Vec<_> = grid.sample.iter().filter(|row| row.len() >= width.min(2) && has_figures(row)).collect();
        let scores_fit = scores.iter().any(|&column| grid.mostly(column, |cell| number(cell).is_some()));
        let (is_keyed, is_plain) =
            (!grid.plain(&[Word::Bowler, Word::Name, Word::Date]).is_empty(), is_plainly_headings(&cells));
        match (self.has_scores(), follows_another) {
            _ if grid.delimiter == b' ' && width == 1 => {
                scores_fit
                    && !follows_another
                    && grid.sample.iter().all(|row| row.len() == 1)
                    && grid.kind(0) == Kind::Plain(Word::Score)
            }
            _ if grid.delimiter == b' ' => {
                let has_marks = grid.sample.iter().flatten().any(|cell| is_strike_or_spare(cell));
                let has_rows = rows.iter().any(|row| row.len() == width || (width > 3 && row.len() > 2));
                is_keyed && is_plain && has_rows && !has_marks && !scores.is_empty()
            }
            _ if self.is_own || self.seats.iter().any(|seat| matches!(seat.source, Source::Frames(_))) => true,
            // "Name,Balls" over lists of balls is a title.
            _ if !rows.is_empty() && rows.iter().all(|row| row.len() > width + 2) => false,
            (true, true) => is_plain || scores.iter().filter(|&&column| !cells[column].is_empty()).count() > 1,
            (true, false) => is_keyed || scores_fit || scores.is_empty() || (is_plain && !rows.is_empty()),
            (false, true) => is_plain && !rows.is_empty() && filled > 2,
            (false, false) => {
                let comes_again = rows.iter().any(|row| !row[0].is_empty() && row[0] == cells[0]);
                let is_worded = cells.iter().filter(|cell| is_words(cell) && !is_no_game(cell)).count() > 1;
                // A title with a comma in it, over "Ann: 145".
                let is_over_notes =
                    grid.sample.first().is_some_and(|row| row.len() == 1 && runs(&row[0]).any(is_likely_score));
                is_worded
                    && !comes_again
                    && !is_over_notes
                    && rows.first().is_some_and(|row| row.len() * 2 > filled && row.len() <= width)
            }
        }
    }

    pub fn describe(&self) -> Vec<Column> {
        let describe = |column: usize| Column {
            letter: letter(column),
            heading: format!("{} {}", self.grid().headings[column].upper, self.grid().headings[column].text)
                .trim()
                .into(),
            role: self.columns.roles[column],
            samples: self.grid().filled(column).take(3).map(String::from).collect(),
            has_rules: self.grid().kind(column) == Kind::Plain(Word::Rules),
        };
        let mut columns: Vec<_> = (0..self.columns.roles.len()).map(describe).collect();
        while columns.pop_if(|last| last.heading.is_empty() && last.samples.is_empty()).is_some() {}
        columns
    }

    pub fn begin(&mut self, out: &mut Findings) {
        if self.has_scores() {
            self.columns.doubts.drain(..).for_each(|doubt| out.doubt(doubt));
        } else if !self.unknown.is_empty() || !self.grid().plain(&[Word::Points]).is_empty() || !out.has_games {
            let why = "this seems to be a table, but its headings do not say which column holds a game's score";
            out.add(Finding::Refusal(ProblemCode::UnknownFormat, why.into()));
        }
        if self.columns.is_season {
            out.add(Finding::Season);
        }
        // Under "Standings", "Game 1" is still a game.
        if !self.grid().columns_of(|kind| matches!(kind, Kind::Game(_) | Kind::Plain(Word::Score))).is_empty() {
            out.add(Finding::GamesFollow);
        }
    }

    /// Reads a row, or hands it back as a line if it is a title or a note among the rows.
    pub fn read(&mut self, cells: Cells, out: &mut Findings) -> Option<String> {
        let (table, width) = (&self.columns, self.columns.roles.len());
        let is_spaced = table.grid.delimiter == b' ';
        if cells.len() > MAX_COLUMNS {
            out.refuse(&error!(TooLarge, "a row has at most 1,000 columns, so this one is not read"));
            return None;
        }
        let cells = if is_spaced { spaced_row(cells, width) } else { cells };
        let filled: Vec<_> = (0..cells.len()).filter(|&column| !text(&cells, column).is_empty()).collect();
        // Single dashes are misses, unless the row also lacks a name.
        let shortest = if table.roles.contains(&Role::Bowler) { 1 } else { 3 };
        if filled.iter().all(|&it| cells[it].len() >= shortest && cells[it].bytes().all(|it| b"-=_:+".contains(&it))) {
            return None;
        }
        let row = Row { table, cells: &cells };
        let is_title = row.is_title(&filled, out.is_apart);
        for seat in self.seats.iter_mut().filter(|_| out.is_apart || is_title) {
            seat.above.end_block();
            seat.name.last.clear();
        }
        if is_title {
            self.seats.iter_mut().for_each(|seat| seat.date.last.clear());
            return Some(filled.iter().map(|&column| row.text(column)).collect::<Vec<_>>().join(" "));
        }
        let is_read = || !self.seats.is_empty() && label(&cells[filled[0]]) != Label::Summary;
        let has_slipped = cells.len() > width || (is_spaced && row.may_have_slipped());
        if has_slipped && is_read() {
            let (count, advice) = (cells.len(), "put quotes around a cell that holds the separator");
            out.refuse(&if is_spaced {
                error!(
                    InvalidArgument,
                    "spaces do not tell which heading each of this row's cells stands under; save it as CSV"
                )
            } else {
                error!(InvalidArgument, "the row has {count} cells under {width} headings; {advice}")
            });
            return None;
        }
        let asked: Vec<_> = self.unknown.extract_if(.., |it| is_likely_score(row.text(*it)) && is_read()).collect();
        self.seats.iter_mut().for_each(|seat| seat.read(&row, out));
        for title in asked.into_iter().map(|column| table.grid.title(column)) {
            out.leave_out(format!("{title} is not read, though it holds numbers that could be scores"));
        }
        None
    }

    pub fn finish(&mut self, out: &mut Findings) {
        self.seats.iter_mut().for_each(|seat| seat.finish(out));
    }
}
