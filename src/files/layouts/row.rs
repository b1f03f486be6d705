//! What a table's row says besides its scores: whose they are and when, or that they are no games.

use crate::Rules;
use crate::files::cells::{
    Cells, amount, has_digit, is_beyond_a_game, is_blind_mark, is_likely_score, is_marks, is_no_game, is_words, number,
    quote, text,
};
use crate::files::checks::arithmetic::{RowKind, ScoreRow};
use crate::files::csv::Guards;
use crate::files::grid::Row;
use crate::files::proposal::Details;
use crate::files::vocabulary::Word::*;
use crate::files::vocabulary::{Label, NO, YES, is_among, label, meaning, meanings, rules_named, says};
use crate::files::{Kind, Mapping, Proposal, Role, Subject, Word, dates};

pub struct TableRow<'a> {
    pub table: &'a Mapping<'a>,
    pub source: Row<'a>,
    pub cells: Cells<'a>,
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

    /// The first cell that holds something.
    pub fn first(&self) -> &str {
        self.filled().next().map_or("", |(_, cell)| cell)
    }

    /// The filled cells of the columns that have a role.
    pub fn texts(&self, role: Role, guards: Guards) -> Vec<String> {
        let cells = self.cells.iter().zip(&self.table.columns).filter(|(_, column)| column.role == role);
        cells.map(|(cell, _)| guards.strip(cell)).filter(|cell| !cell.is_empty()).map(String::from).collect()
    }

    /// Its text, if it is a title or a note among the rows.
    pub fn as_title(&self) -> Option<String> {
        let table = self.table;
        let is_ball = |cell: &str| amount(cell).is_some() || (is_marks(cell) && dates::read(cell).is_none());
        let is_game = |cell: &str| if table.has_balls() { is_ball(cell) } else { amount(cell) >= Some(30) };
        if self.filled().any(|(column, cell)| table.role(column).is_game() && is_game(cell)) {
            return None;
        }
        let (column, first) = self.filled().next()?;
        let has_stray_date =
            self.filled().any(|(it, cell)| table.role(it) != Role::Date && dates::within(cell).is_some());
        let is_title = match (self.filled().count(), table.role(column), label(first)) {
            (..=4, ..) if has_stray_date => true,
            // A name alone among the rows is a bowler who was away.
            (1, Role::Bowler, Label::Name | Label::Absent) => {
                self.source.is_apart || has_digit(first) || first.contains(':')
            }
            (1, role, _) => !role.is_game() || (is_words(first) && first.len() > 4),
            (..=4, Role::Bowler, Label::Occasion | Label::Caption) => true,
            (..=4, Role::Bowler, Label::Name | Label::Weekday) => first.ends_with(':'),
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

    /// Whether a flag or a remark says that the bowler was not there.
    fn is_flagged_absent(&self) -> bool {
        (0..self.table.columns.len()).any(|column| match (self.table.role(column), self.text(column)) {
            (Role::Absent, cell) => !cell.is_empty() && !is_among(NO, cell),
            (Role::Present, cell) => is_among(NO, cell) || is_no_game(cell),
            (Role::Ignore, _) if self.table.columns[column].is_chosen => false,
            (_, cell) => self.table.kind(column).is(&[Note, Status]) && is_absence(cell),
        })
    }

    /// Any other cell that may say so.
    fn hint_of_absence(&self) -> Option<&str> {
        let hints = |&(index, cell): &(usize, &str)| match self.table.columns.get(index) {
            Some(column) if column.role == Role::Present => !is_among(YES, cell),
            Some(column) if !column.is_chosen && matches!(column.role, Role::Ignore | Role::Note) => {
                match column.kind {
                    Kind::Blank | Kind::Plain(Note | Status) => {
                        says(cell, &[Absent]) || is_blind_mark(cell) || may_name_a_substitute(cell)
                    }
                    Kind::Plain(Substitute) => is_words(cell) && !is_among(YES, cell) && !is_among(NO, cell),
                    kind => kind == Kind::Unknown && is_absence(cell),
                }
            }
            _ => false,
        };
        self.filled().find(hints).map(|(_, cell)| cell)
    }
}

/// `sub` alone says what the row's bowler is, but `sub: Di` says who bowled.
fn may_name_a_substitute(cell: &str) -> bool {
    says(cell, &[Substitute]) && meanings(cell).count() > 1
}

/// In a week with a bye, the games are still bowled.
fn is_absence(cell: &str) -> bool {
    meaning(cell) == Some(Absent) && !is_among("bye", cell)
}

/// The columns of one bowler's games on one day. A row may have several such, side by side.
#[derive(Default)]
pub struct Panel {
    pub games: Vec<usize>,
    names: Vec<usize>,
    dates: Vec<usize>,
    /// Whether its bowlers go by numbers, or the user says that whatever stands there is one.
    takes_any_name: bool,
    /// Whether any of its rows names a bowler.
    has_names: bool,
    /// The last name and its block, and the last date and its section.
    last_name: (String, u32),
    last_date: (String, u32),
}

impl Panel {
    pub fn new(table: &Mapping, games: Vec<usize>) -> Self {
        let [names, dates] = [Role::Bowler, Role::Date].map(|role| table.nearest(role, games[0]));
        let takes_any_name = names.iter().any(|&it| table.columns[it].is_chosen || table.is_numbered(it));
        let has_names = names.iter().any(|&it| table.filled(it).any(|cell| label(cell) == Label::Name));
        Self { games, names, dates, takes_any_name, has_names, ..Self::default() }
    }

    fn name(&self, row: &TableRow) -> String {
        // A dash or a ditto mark is no name.
        let is_written = |&&column: &&usize| !row.text(column).chars().all(|it| "-–—\"'〃".contains(it));
        let parts = self.names.iter().filter(is_written).map(|&column| Guards::Usual.strip(&row.cells[column]));
        match parts.collect::<Vec<_>>()[..] {
            [given, full] if full.starts_with(&format!("{given} ")) => full.into(),
            ref parts => parts.join(" "),
        }
    }

    fn date(&self, row: &TableRow) -> String {
        let mut parts: Vec<String> = self.dates.iter().map(|&column| row.text(column).into()).collect();
        if let [year, _month, _day] = &mut parts[..]
            && let Some(full) = number(year).and_then(|short| dates::full_year((short, year.len().max(2))))
        {
            *year = full.to_string();
        }
        let date = parts.join("-");
        if is_no_game(&date) { String::new() } else { date }
    }

    /// What labels the row, with no cells as yet, and the details of its games if it has any to read.
    pub fn read(&mut self, row: &TableRow, has_games: bool, out: &mut Proposal) -> (ScoreRow, Option<Details>) {
        let (name, date) = (self.name(row), self.date(row));
        // Its date, and whatever stands before its games: a week, a team, a label.
        let is_key = |it: usize| self.dates.contains(&it) || (it < self.games[0] && row.table.role(it) == Role::Ignore);
        let keys: Vec<_> = row.filled().filter(|&(column, _)| is_key(column)).collect();
        let word = keys.iter().map(|&(_, key)| key).find(|key| is_words(key) && !has_digit(key));
        let kind = self.kind(row, &name, &keys, word);
        let mut details = (kind != RowKind::Summary).then(|| self.details(row, &name, &date, has_games, out)).flatten();
        if let Some(details) = details.as_mut().filter(|_| !row.table.has_balls()) {
            let is_summary = |key: &&str| label(key) == Label::Summary && says(key, &[Total, Average, Handicap]);
            let has_word_for_date = name.is_empty() && !date.is_empty() && !has_digit(&date);
            let hint = keys.iter().map(|&(_, key)| key).find(is_summary).or(has_word_for_date.then_some(&date));
            if let Some(hint) = hint {
                details.doubt(format!("{} may mean that this row is a summary", quote(hint)), out);
            } else if self.has_names && (kind == RowKind::Bare || label(&name) == Label::Occasion) {
                details.doubt("this row has no name, and may be a summary", out);
            }
        }
        let is_week =
            |&&(it, key): &&(usize, &str)| row.table.kind(it).is(&[Occasion]) || label(key) == Label::Occasion;
        let occasion = keys.iter().filter(is_week).fold(date, |occasion, (_, week)| occasion + week);
        let name = if self.names.is_empty() { word.unwrap_or("").into() } else { name };
        (ScoreRow { name, occasion, kind, ..ScoreRow::default() }, details)
    }

    /// `word` is the first of the `keys` that is only words.
    fn kind(&self, row: &TableRow, name: &str, keys: &[(usize, &str)], word: Option<&str>) -> RowKind {
        let cells = || self.games.iter().map(|&column| row.text(column));
        // Under "Game type", "Team" labels no row.
        let is_remark = |kind: Kind| kind == Kind::Other || kind.is(&[Caption, Status]);
        let may_label = |column| column == 0 || !self.names.is_empty() || !is_remark(row.table.kind(column));
        let is_label = |key: &str| label(key) == Label::Summary || meaning(key) == Some(Extreme);
        let says_summary = match keys {
            _ if !name.is_empty() => label(name) == Label::Summary,
            [] => !self.names.is_empty() && cells().any(is_beyond_a_game),
            _ => keys.iter().any(|&(column, key)| is_label(key) && may_label(column)),
        };
        // Nobody sums up strikes and spares in their own marks.
        let has_marks = || cells().any(|cell| cell.contains(['X', 'x', '/']) && is_marks(cell));
        let is_numbered = keys.iter().any(|&(it, key)| has_digit(key) && !row.table.kind(it).is(&[Average, Handicap]));
        match name {
            _ if says_summary && !has_marks() => RowKind::Summary,
            "" if is_numbered || (self.names.is_empty() && self.games[0] == 0) => RowKind::Nameless,
            "" if word.is_none() || !self.names.is_empty() => RowKind::Bare,
            _ => RowKind::Named,
        }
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
        let bowler = fill_down(name, &mut self.last_name, out.block);
        let day = fill_down(date, &mut self.last_date, out.section);
        if !has_games {
            return None;
        } else if label(name) == Label::Absent || row.is_flagged_absent() {
            out.not_bowled("each score in this row, whose bowler is marked blind, absent or vacant,");
            return None;
        }
        let mut details = Details::checked(&bowler, label(&bowler), out);
        if let Some(hint) = row.hint_of_absence() {
            details.doubt(format!("{} may mean that this row's bowler did not bowl", quote(hint)), out);
        }
        if name.is_empty() && !self.last_name.0.is_empty() {
            details.bowler.notes.push(out.doubt(Subject::Names, "a row with no name may be the bowler's above it"));
        }
        details.date = out.date(dates::within(&day).filter(|_| dates::read(&day).is_none()).unwrap_or(&day));
        if day != date {
            details.date.notes.push(out.doubt(Subject::Dates, "a row with no date may be of the day above it"));
        }
        details.doubts.extend(self.names.iter().chain(&self.dates).flat_map(|&it| &row.table.columns[it].doubts));
        details.tags = row.texts(Role::Tag, Guards::Usual);
        details.note = Some(row.texts(Role::Note, Guards::Usual).join("; ")).filter(|note| !note.is_empty());
        Some(details)
    }
}

/// A cell, or if it is empty what stands above it in the same part of the table, as a merged cell is saved.
fn fill_down(own: &str, last: &mut (String, u32), part: u32) -> String {
    if !own.is_empty() {
        *last = (own.into(), part);
    }
    if last.1 == part { last.0.clone() } else { String::new() }
}
