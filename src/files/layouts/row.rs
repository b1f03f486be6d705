//! What a table's row says besides its scores: whose they are and when, or that they are no games.

use crate::Rules;
use crate::files::cells::{
    amount, has_digit, is_beyond_a_game, is_blind_mark, is_likely_score, is_marks, is_no_game, is_words, number, quote,
    text,
};
use crate::files::checks::arithmetic::{Figures, Standing};
use crate::files::csv::Guards;
use crate::files::grid::{Cells, Row};
use crate::files::proposal::{Details, NoteId};
use crate::files::vocabulary::{Label, NO, YES, is_among, label, meaning, rules_named, says};
use crate::files::{Kind, Mapping, Proposal, Role, Subject, Word, dates};

pub struct TableRow<'a> {
    pub table: &'a Mapping<'a>,
    pub source: Row<'a>,
    pub cells: Cells<'a>,
    /// For each column, the doubts about it.
    pub column_doubts: &'a [Vec<NoteId>],
}

impl TableRow<'_> {
    pub fn text(&self, column: usize) -> &str {
        text(&self.cells, column)
    }

    /// The cell in the first column of a kind.
    pub fn under(&self, kind: Kind) -> &str {
        self.table.find(kind).map_or("", |column| self.text(column))
    }

    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        (0..self.cells.len()).map(|column| (column, self.text(column))).filter(|(_, cell)| !cell.is_empty())
    }

    /// The filled cells of the columns that have a role.
    pub fn texts(&self, role: Role, guards: Guards) -> Vec<String> {
        let cells = self.cells.iter().zip(&self.table.columns).filter(|(_, column)| column.role == role);
        cells.map(|(cell, _)| guards.strip(cell)).filter(|cell| !cell.is_empty()).map(String::from).collect()
    }

    /// Its text, if it is a title or a note among the rows.
    pub fn as_title(&self) -> Option<String> {
        let table = self.table;
        let is_ball = |cell: &str| table.has_balls() && is_marks(cell) && dates::read(cell).is_none();
        let is_game = |cell: &str| amount(cell).is_some_and(|it| it >= 30 || table.has_balls()) || is_ball(cell);
        if self.filled().any(|(column, cell)| table.role(column).is_game() && is_game(cell)) {
            return None;
        }
        let (column, first) = self.filled().next()?;
        let is_caption = match label(first) {
            Label::Summary => false,
            other => first.ends_with(':') || matches!(other, Label::Occasion | Label::Caption),
        };
        let is_stray_date = |(column, cell)| table.role(column) != Role::Date && dates::within(cell).is_some();
        let is_title = match (self.filled().count(), table.role(column)) {
            // A name alone among the rows is a bowler who was away.
            (1, Role::Bowler) if matches!(label(first), Label::Name | Label::Absent) => {
                self.source.is_apart || has_digit(first) || first.contains(':')
            }
            (1, role) => !role.is_game() || (is_words(first) && first.len() > 4) || is_stray_date((column, first)),
            (2..=4, role) => (is_caption && role == Role::Bowler) || self.filled().any(is_stray_date),
            _ => false,
        };
        is_title.then(|| self.filled().map(|(_, cell)| cell).collect::<Vec<_>>().join(" "))
    }

    /// The rules that it names, or those in force. `None` if they are not known.
    pub fn rules(&self, out: &mut Proposal) -> Option<Rules> {
        match self.under(Kind::Plain(Word::Rules)) {
            "" => Some(out.rules),
            named => rules_named(named).inspect_err(|error| out.refuse(error)).ok(),
        }
    }

    /// Whether a cell says that the bowler was not there: `None` if it only hints at that.
    fn says_absent(&self, index: usize) -> Option<bool> {
        let (column, cell) = (&self.table.columns[index], self.text(index));
        let is_remark = column.kind == Kind::Blank || column.kind.is(&[Word::Note, Word::Status]);
        let is_absence = || meaning(cell) == Some(Word::Absent) && !is_among("bye", cell);
        let is_hint = match (column.role, column.kind) {
            (Role::Absent, _) => return Some(!cell.is_empty() && !is_among(NO, cell)),
            (Role::Present, _) if is_among(NO, cell) || is_no_game(cell) => return Some(true),
            (Role::Present, _) => !is_among(YES, cell),
            (role, _) if column.is_chosen || !matches!(role, Role::Ignore | Role::Note) => false,
            _ if is_remark && is_absence() => return Some(true),
            _ if is_remark => says(cell, &[Word::Absent]) || is_blind_mark(cell),
            (_, Kind::Plain(Word::Substitute)) => is_words(cell) && !is_among(YES, cell) && !is_among(NO, cell),
            (_, kind) => kind == Kind::Unknown && is_absence(),
        };
        (!is_hint).then_some(false)
    }
}

/// The columns of one bowler's games on one day. A row may have several such, side by side.
#[derive(Default)]
pub struct Side {
    pub games: Vec<usize>,
    names: Vec<usize>,
    dates: Vec<usize>,
    /// Whether its bowlers go by numbers, or the user says that whatever stands there is one.
    takes_any_name: bool,
    /// The last name and its block, and the last date and its section.
    last_name: (String, u32),
    last_date: (String, u32),
}

impl Side {
    pub fn new(table: &Mapping, games: Vec<usize>) -> Self {
        let [names, dates] = [Role::Bowler, Role::Date].map(|role| table.nearest(role, games[0]));
        let takes_any_name = names.iter().any(|&it| table.columns[it].is_chosen || table.is_numbered(it));
        Self { games, names, dates, takes_any_name, ..Self::default() }
    }

    fn name(&self, row: &TableRow) -> String {
        // A dash or a ditto mark is no name.
        let is_written = |&&column: &&usize| !row.text(column).chars().all(|it| "-–—\"'〃".contains(it));
        let parts = self.names.iter().filter(is_written).map(|&column| Guards::Usual.strip(&row.cells[column]));
        match parts.collect::<Vec<_>>()[..] {
            [given, full] if full.strip_prefix(given).is_some_and(|rest| rest.starts_with(' ')) => full.into(),
            ref parts => parts.join(" "),
        }
    }

    fn date(&self, row: &TableRow) -> String {
        let mut parts: Vec<String> = self.dates.iter().map(|&column| row.text(column).into()).collect();
        if let [year, _, _] = &mut parts[..]
            && let Some(full) = number(year).and_then(|short| dates::full_year((short, year.len().max(2))))
        {
            *year = full.to_string();
        }
        Some(parts.join("-")).filter(|date| !is_no_game(date)).unwrap_or_default()
    }

    /// What labels the row, with no cells as yet, and the details of its games if it has any to read.
    pub fn read(&mut self, row: &TableRow, has_games: bool, out: &mut Proposal) -> (Figures, Option<Details>) {
        let (name, date) = (self.name(row), self.date(row));
        let is_key = |it: usize| self.dates.contains(&it) || (it < self.games[0] && row.table.role(it) == Role::Ignore);
        let keys: Vec<_> = row.filled().filter(|&(column, _)| is_key(column)).collect();
        let word = keys.iter().map(|key| key.1).find(|key| is_words(key) && !has_digit(key));
        let counts =
            |&(it, key): &(usize, &str)| has_digit(key) && !row.table.kind(it).is(&[Word::Average, Word::Handicap]);
        let says_summary = |key: &str| label(key) == Label::Summary || meaning(key) == Some(Word::Extreme);
        // Under "Game type", "Team" labels no row.
        let may_label = |it: usize| {
            !self.names.is_empty()
                || it == 0
                || !matches!(row.table.kind(it), Kind::Other | Kind::Plain(Word::Caption | Word::Status))
        };
        let cells = || self.games.iter().map(|&column| row.text(column));
        // Nobody sums up strikes and spares in their own marks.
        let may_sum_up = !cells().any(|cell| cell.contains(['X', 'x', '/']) && is_marks(cell));
        let standing = match name.as_str() {
            "" if may_sum_up && keys.iter().any(|&(it, key)| may_label(it) && says_summary(key)) => Standing::Summary,
            "" if keys.iter().any(counts) || (self.names.is_empty() && self.games[0] == 0) => Standing::Nameless,
            "" if keys.is_empty() && may_sum_up && cells().any(is_beyond_a_game) => Standing::Summary,
            "" if word.is_none() || !self.names.is_empty() => Standing::Bare,
            name if may_sum_up && label(name) == Label::Summary => Standing::Summary,
            _ => Standing::Named,
        };
        let mut details =
            (standing != Standing::Summary).then(|| self.details(row, &name, &date, has_games, out)).flatten();
        let is_summary_word =
            |key: &&str| says_summary(key) && says(key, &[Word::Total, Word::Average, Word::Handicap]);
        let lacks_name = standing == Standing::Bare && !self.last_name.0.is_empty();
        let lacks_date = name.is_empty() && !date.is_empty() && !has_digit(&date);
        if let Some(details) = details.as_mut().filter(|_| !row.table.has_balls()) {
            match keys.iter().map(|key| key.1).find(is_summary_word).or(lacks_date.then_some(&date)) {
                Some(key) => details.doubt(format!("{} may mean that this row is a summary", quote(key)), out),
                None if lacks_name => details.doubt("this row has no name, and may be a summary", out),
                None => {}
            }
        }
        let weeks =
            keys.iter().filter(|&&(it, key)| row.table.kind(it).is(&[Word::Occasion]) || label(key) == Label::Occasion);
        let occasion = weeks.fold(date.clone(), |occasion, key| occasion + key.1);
        let name = if self.names.is_empty() { word.unwrap_or("").into() } else { name };
        (Figures { name, occasion, standing, ..Figures::default() }, details)
    }

    fn details(
        &mut self,
        row: &TableRow,
        name: &str,
        date: &str,
        has_games: bool,
        out: &mut Proposal,
    ) -> Option<Details> {
        let is_figure = amount(name).is_some() || (!is_words(name) && dates::is_day(name));
        if (is_figure && !self.takes_any_name) || is_likely_score(date) {
            out.leave_out("a number stands where a name or a date should, so the row's cells may have slipped".into());
            return None;
        }
        let name_above = fill_down(name, &mut self.last_name, out.block);
        let date_above = fill_down(date, &mut self.last_date, out.section);
        if !has_games {
            return None;
        }
        let absences: Vec<_> = (0..row.table.columns.len()).map(|column| row.says_absent(column)).collect();
        if label(name) == Label::Absent || absences.contains(&Some(true)) {
            out.not_bowled("each score in this row, whose bowler is marked blind, absent or vacant,");
            return None;
        }
        let mut details = Details::checked(name_above.as_deref().unwrap_or(name), out);
        if let Some(column) = absences.iter().position(Option::is_none) {
            details.doubt(format!("{} may mean that this row's bowler did not bowl", quote(row.text(column))), out);
        }
        if name.is_empty() && !self.last_name.0.is_empty() {
            details.bowler.notes.push(out.doubt(Subject::Names, "a row with no name may be the bowler's above it"));
        }
        let written = date_above.as_deref().unwrap_or(date);
        details.date =
            out.date(dates::read(written).map_or_else(|| dates::within(written), |_| None).unwrap_or(written));
        if date_above.is_some() {
            details.date.notes.push(out.doubt(Subject::Dates, "a row with no date may be of the day above it"));
        }
        details.doubts.extend(self.names.iter().chain(&self.dates).flat_map(|&column| &row.column_doubts[column]));
        details.tags = row.texts(Role::Tag, Guards::Usual);
        details.note = Some(row.texts(Role::Note, Guards::Usual).join("; ")).filter(|note| !note.is_empty());
        Some(details)
    }
}

/// What stands above an empty cell in the same part of the table, as a merged cell is saved.
fn fill_down(own: &str, last: &mut (String, u32), part: u32) -> Option<String> {
    if !own.is_empty() {
        *last = (own.into(), part);
    }
    (own.is_empty() && !last.0.is_empty() && last.1 == part).then(|| last.0.clone())
}
