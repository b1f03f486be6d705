//! What is proposed for one table: its heading rows, each column's role, and the doubts about them.

pub mod find;
mod owners;
mod spaced;

use std::collections::BTreeMap;
use std::ops::Range;

use super::cells::{Cells, blind_score, is_likely_score, is_no_game, number, quote, text};
use super::grid::{Grid, Row};
use super::note::NoteId;
use super::proposal::Proposal;
use super::sheet::{MAX_COLUMNS, letter};
use super::vocabulary::{Label, label, mentions_no_tap};
use super::{DoubtKind, Kind, Role, Word};
use crate::GameRecord;
use find::Headings;

const SAMPLE_ROWS: usize = 60;
/// Stands for the delimiter of a table whose cells are lined up with spaces.
const SPACES: u8 = b' ';

#[derive(Clone)]
pub struct Column {
    pub heading: String,
    /// The heading that spans it.
    pub upper: String,
    pub kind: Kind,
    pub role: Role,
    /// Whether a layout reads it though it has no role, as it does the frames' numbers.
    pub is_consulted: bool,
    pub is_chosen: bool,
    /// The bowler of its games, if its headings may name one.
    pub bowler: Option<String>,
    pub doubts: Vec<NoteId>,
}

impl Column {
    fn new(heading: &str, upper: &str, kind: Kind) -> Self {
        let (heading, upper) = (heading.into(), upper.into());
        Self {
            heading,
            upper,
            kind,
            role: Role::Ignore,
            is_consulted: false,
            is_chosen: false,
            bowler: None,
            doubts: Vec::new(),
        }
    }

    /// Whether the user chose to have it ignored.
    pub fn is_unwanted(&self) -> bool {
        self.is_chosen && self.role == Role::Ignore
    }

    pub fn says_no_tap(&self) -> bool {
        mentions_no_tap(&self.heading) || mentions_no_tap(&self.upper)
    }
}

pub struct Mapping<'a> {
    /// Indices into the grid's rows.
    pub heading_rows: Range<usize>,
    pub body: Range<usize>,
    delimiter: u8,
    pub columns: Vec<Column>,
    /// The first rows of the body, but for titles and labelled summaries.
    pub sample: Vec<Cells<'a>>,
    /// The columns of scores that are only the totals of the balls beside them.
    pub recorded_totals: Vec<usize>,
    /// Whether tenpin wrote it, and whether each cell is surely in its column.
    pub is_own: bool,
    pub is_fixed: bool,
}

impl<'a> Mapping<'a> {
    /// A table whose rows end before `end`. Only the columns that are `chosen` have a role as yet.
    pub fn new(grid: &Grid<'a>, headings: Headings, end: usize, chosen: &BTreeMap<usize, Role>) -> Self {
        let mut table = Self {
            body: headings.rows.end..end,
            heading_rows: headings.rows,
            delimiter: headings.delimiter,
            columns: headings.columns,
            sample: Vec::new(),
            recorded_totals: Vec::new(),
            is_own: false,
            is_fixed: grid.is_fixed,
        };
        let is_data = |cells: &Cells| {
            let mut filled = cells.iter().filter(|cell| !cell.is_empty());
            let is_summary = filled.next().is_none_or(|first| label(first) == Label::Summary);
            !is_summary && cells.len() <= MAX_COLUMNS && (filled.next().is_some() || table.columns.len() < 2)
        };
        let rows = grid.rows[table.body.clone()].iter().take(SAMPLE_ROWS);
        table.sample = rows.map(|&row| table.cells(row)).filter(is_data).collect();
        if grid.is_fixed || table.heading_rows.is_empty() {
            let width = table.sample.iter().map(Vec::len).fold(table.columns.len(), usize::max);
            table.columns.resize(width, Column::new("", "", Kind::Blank));
        }
        for (&index, &role) in chosen.range(..table.columns.len()) {
            (table.columns[index].role, table.columns[index].is_chosen) = (role, true);
        }
        table
    }

    /// All of a grid as a table with no headings.
    pub fn headless(grid: &Grid<'a>, chosen: &BTreeMap<usize, Role>) -> Self {
        let headings = Headings { rows: 0..0, delimiter: grid.delimiter, columns: Vec::new() };
        Self::new(grid, headings, grid.rows.len(), chosen)
    }

    /// Lines of totals have no headings, but if they are in cells, their columns can still be given roles.
    pub fn of_lines(grid: &Grid<'a>, games: &[GameRecord]) -> Option<Self> {
        let mut table = Self::headless(grid, &BTreeMap::new());
        let in_cells = table.sample.iter().filter(|row| row.len() > 1 && !row[0].contains(':')).count();
        if in_cells * 2 <= table.sample.len() || games.iter().any(|game| game.notation().is_some()) {
            return None;
        }
        table.propose(table.those(|column| !games.is_empty() && table.holds_scores(column)), Role::Score);
        table.propose_details();
        Some(table)
    }

    pub fn is_spaced(&self) -> bool {
        self.delimiter == SPACES
    }

    pub fn cells<'r>(&self, row: Row<'r>) -> Cells<'r> {
        if self.is_spaced() { spaced::row(row.text, self.columns.len()) } else { row.cells(self.delimiter) }
    }

    /// How many cells a row has, with the empty ones at its end.
    pub fn width(&self, row: Row) -> usize {
        if self.is_spaced() { self.cells(row).len() } else { row.width(self.delimiter) }
    }

    /// Gives a role to those of the columns whose role was not chosen.
    pub fn propose(&mut self, columns: impl IntoIterator<Item = usize>, role: Role) {
        for column in columns {
            if !self.columns[column].is_chosen {
                self.columns[column].role = role;
            }
        }
    }

    /// Marks the first column under each of these words as read.
    pub fn consult(&mut self, words: &[Word]) {
        for &word in words {
            self.find(Kind::Plain(word)).into_iter().for_each(|column| self.columns[column].is_consulted = true);
        }
    }

    /// Casts one doubt on those of the columns whose role was not chosen. `cause` is what may be so of their cells.
    pub fn doubt(&mut self, mut columns: Vec<usize>, kind: DoubtKind, cause: &str, out: &mut Proposal) {
        columns.retain(|&column| !self.columns[column].is_chosen);
        if !columns.is_empty() {
            let titles = self.titles(&columns);
            let doubt = out.doubt(kind.about(&titles), format!("the cells under {titles} {cause}"));
            columns.into_iter().for_each(|column| self.columns[column].doubts.push(doubt));
        }
    }

    /// The columns of games that are known by their totals.
    pub fn totals(&self) -> Vec<usize> {
        self.those(|column| self.role(column) == Role::Score && !self.recorded_totals.contains(&column))
    }

    /// The column itself, or the one whose merged heading it is the rest of.
    pub fn spanning(&self, column: usize) -> &Column {
        self.columns[..=column].iter().rfind(|it| it.kind != Kind::Blank).unwrap_or(&self.columns[column])
    }

    pub fn kind(&self, column: usize) -> Kind {
        self.columns[column].kind
    }

    pub fn role(&self, column: usize) -> Role {
        self.columns.get(column).map_or(Role::Ignore, |column| column.role)
    }

    pub fn those(&self, wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.columns.len()).filter(|&column| wanted(column)).collect()
    }

    pub fn find(&self, kind: Kind) -> Option<usize> {
        self.columns.iter().position(|column| column.kind == kind)
    }

    pub fn headed(&self, words: &[Word]) -> Vec<usize> {
        self.those(|column| self.kind(column).is(words))
    }

    pub fn with(&self, role: Role) -> Vec<usize> {
        self.those(|column| self.role(column) == role)
    }

    /// The columns of a kind that have been given no role, by the reader or the user.
    pub fn free(&self, wanted: impl Fn(Kind) -> bool) -> Vec<usize> {
        self.those(|it| self.role(it) == Role::Ignore && !self.columns[it].is_chosen && wanted(self.kind(it)))
    }

    pub fn has_games(&self) -> bool {
        self.columns.iter().any(|column| column.role.is_game())
    }

    pub fn has_balls(&self) -> bool {
        self.columns.iter().any(|column| matches!(column.role, Role::Balls | Role::Notation))
    }

    /// The sample's cells in a column, but for those that say there was no game.
    pub fn filled(&self, column: usize) -> impl Iterator<Item = &str> {
        self.sample.iter().map(move |row| text(row, column)).filter(|cell| !is_no_game(cell))
    }

    pub fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        self.filled(column).map(|cell| if test(cell) { 1 } else { -1 }).sum::<i32>() > 0
    }

    /// Whether a column of bowlers has numbers for names.
    pub fn is_numbered(&self, column: usize) -> bool {
        self.filled(column).nth(1).is_some() && self.mostly(column, |cell| number(cell).is_some())
    }

    pub fn holds_scores(&self, column: usize) -> bool {
        let is_unbowled = |cell: &str| cell == "0" || blind_score(cell).is_some();
        self.filled(column).any(is_likely_score)
            && self.mostly(column, |cell| is_likely_score(cell) || is_unbowled(cell))
    }

    /// The columns as a message names them.
    pub fn titles(&self, columns: &[usize]) -> String {
        let title = |&column: &usize| match self.columns[column].heading.as_str() {
            "" => format!("column {}", letter(column)),
            heading => heading.into(),
        };
        quote(&columns.iter().take(30).map(title).collect::<Vec<_>>().join(", "))
    }
}
