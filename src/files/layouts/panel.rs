//! What a table's row says besides its scores: whose they are and when, or that they are no games.

use super::row::TableRow;
use crate::Rules;
use crate::files::cells::{
    amount, could_be_a_game, has_digit, is_absence, is_beyond_a_game, is_blind_mark, is_error_value, is_likely_score,
    is_marks, is_no_game, is_words, number, quote,
};
use crate::files::csv::Guards;
use crate::files::doubt::{DoubtKind, Place};
use crate::files::mapping::Column;
use crate::files::proposal::Details;
use crate::files::provenance::{Provenance, week_in};
use crate::files::score_row::{RowKind, ScoreRow};
use crate::files::vocabulary::Word::*;
use crate::files::vocabulary::{
    Label, NO, YES, hints_at_no_tap, is_among, is_plain_total, label, meaning, meanings, mentions_no_tap, names_a_week,
    rules_named, says, states_no_tap,
};
use crate::files::{Kind, Mapping, Proposal, Role, Word, dates};

/// The columns of one bowler's games on one day. A row may have several such, side by side.
#[derive(Default)]
pub struct Panel {
    pub games: Vec<usize>,
    /// All the columns that speak of them.
    pub columns: Vec<usize>,
    names: Vec<usize>,
    dates: Vec<usize>,
    /// Its date, and whatever stands before its games: a week, a team, a label.
    keys: Vec<usize>,
    /// Those whose headings speak of no-tap, and that hold no games.
    no_tap_flags: Vec<usize>,
    /// Those that may number the week.
    weeks: Vec<usize>,
    /// Whether its bowlers go by numbers, or the user says that whatever stands there is one.
    takes_any_name: bool,
    has_balls: bool,
    /// Whether any of its rows names a bowler.
    has_names: bool,
    /// The last name and its block, and the last date and its section.
    last_name: (String, u32),
    last_date: (String, u32),
}

impl Panel {
    /// One for each run of games.
    pub fn all(table: &Mapping, runs: Vec<Vec<usize>>) -> Vec<Self> {
        let [names_of, dates_of] = [Role::Bowler, Role::Date].map(|role| table.nearest(role));
        let has_balls = table.has_balls();
        let panel = |(columns, games): (Vec<usize>, Vec<usize>)| {
            let (names, dates) = (names_of(games[0]), dates_of(games[0]));
            let takes_any_name = names.iter().any(|&it| table.columns[it].is_chosen || table.is_numbered(it));
            let has_names = names.iter().any(|&it| table.filled(it).any(|cell| label(cell) == Label::Name));
            let before = columns.iter().filter(|&&it| it < games[0] && table.role(it) == Role::Ignore);
            let mut keys: Vec<_> = before.chain(&dates).copied().collect();
            keys.sort_unstable();
            let is_flag = |&it: &usize| table.role(it) != Role::Score && table.columns[it].says_no_tap();
            let no_tap_flags = columns.iter().copied().filter(is_flag).collect();
            let numbers_weeks = |&it: &usize| {
                table.role(it) == Role::Ignore && table.mostly(it, |cell| week_of(&table.columns[it], cell).is_some())
            };
            Self {
                weeks: columns.iter().copied().filter(numbers_weeks).collect(),
                games,
                columns,
                names,
                dates,
                keys,
                no_tap_flags,
                takes_any_name,
                has_balls,
                has_names,
                ..Self::default()
            }
        };
        table.columns_about(&runs).into_iter().zip(runs).map(panel).collect()
    }

    /// Whether the two hold one bowler's games of one day.
    pub fn has_owners_of(&self, other: &Self) -> bool {
        (&self.names, &self.dates) == (&other.names, &other.dates)
    }

    fn provenance(&self, row: &TableRow) -> Provenance {
        let week = self.weeks.iter().find_map(|&it| week_of(&row.table.columns[it], row.text(it)));
        let named = |word| Some(self.under(row, Kind::Plain(word))).filter(|it| !it.is_empty()).map(String::from);
        Provenance { week, team: named(Team), opponent: named(Opponent), ..Provenance::default() }
    }

    /// The cell in its first column of a kind.
    pub fn under<'r>(&self, row: &'r TableRow, kind: Kind) -> &'r str {
        self.columns.iter().find(|&&column| row.table.kind(column) == kind).map_or("", |&column| row.text(column))
    }

    fn cells<'r>(&self, row: &'r TableRow) -> impl Iterator<Item = (&'r Column, &'r str)> {
        self.columns.iter().map(|&column| (&row.table.columns[column], row.text(column)))
    }

    /// The filled cells of its columns that have a role.
    fn texts(&self, row: &TableRow, role: Role) -> Vec<String> {
        let cells = self.columns.iter().filter(|&&it| row.table.role(it) == role).filter_map(|&it| row.cells.get(it));
        cells.map(|cell| Guards::Usual.strip(cell)).filter(|cell| !cell.is_empty()).map(String::from).collect()
    }

    /// The rules that the row names, or those in force. `None` if they are not known.
    pub fn rules(&self, row: &TableRow, details: &mut Details, out: &mut Proposal) -> Option<Rules> {
        let named = self.under(row, Kind::Plain(Word::Rules));
        if !named.is_empty() {
            return rules_named(named).inspect_err(|error| out.refuse(error)).ok();
        }
        match self.hint_of_no_tap(row) {
            Some((_, true)) => return Some(Rules::NoTap),
            Some((hint, false)) => details.doubt_rules(out.rules, Place::Words(hint.into()), hint, out),
            None => {}
        }
        Some(out.rules)
    }

    /// A cell or a heading that speaks of no-tap, and whether it surely says that the row's games were.
    fn hint_of_no_tap<'r>(&self, row: &'r TableRow) -> Option<(&'r str, bool)> {
        let mut remarks = self.cells(row).filter(|(column, _)| !column.role.is_game() && !column.is_unwanted());
        if let Some((_, cell)) = remarks.find(|(_, cell)| hints_at_no_tap(cell)) {
            return Some((cell, states_no_tap(cell)));
        }
        let mut flags = self.no_tap_flags.iter().map(|&it| (&row.table.columns[it], row.text(it)));
        let is_raised = |cell| !is_among(NO, cell) && !is_no_game(cell) && !is_likely_score(cell);
        let (column, cell) = flags.find(|(column, cell)| !column.is_unwanted() && is_raised(cell))?;
        let heading = if mentions_no_tap(&column.heading) { &column.heading } else { &column.upper };
        Some((heading, is_among(YES, cell) && !column.role.is_game()))
    }

    /// Whether a flag or a remark says that the bowler was not there.
    fn is_flagged_absent(&self, row: &TableRow) -> bool {
        self.cells(row).any(|(column, cell)| match column.role {
            Role::Absent => !cell.is_empty() && !is_among(NO, cell) && !is_error_value(cell),
            Role::Present => is_among(NO, cell) || is_no_game(cell),
            _ => !column.is_unwanted() && column.kind.is(&[Note, Status]) && is_absence(cell),
        })
    }

    /// Any other cell that may say so.
    fn hint_of_absence<'r>(&self, row: &'r TableRow) -> Option<&'r str> {
        let hints = |&(column, cell): &(&Column, &str)| match (column.role, column.kind) {
            (Role::Absent, _) => is_error_value(cell),
            (Role::Present, _) => !is_among(YES, cell),
            _ if column.is_chosen || !matches!(column.role, Role::Ignore | Role::Note) => false,
            (_, Kind::Blank | Kind::Plain(Note | Status)) => {
                says(cell, &[Absent]) || is_blind_mark(cell) || may_name_a_substitute(cell)
            }
            (_, Kind::Plain(Substitute)) => is_words(cell) && !is_among(YES, cell) && !is_among(NO, cell),
            (_, kind) => kind == Kind::Unknown && is_absence(cell),
        };
        self.cells(row).filter(|(_, cell)| !cell.is_empty()).find(hints).map(|(_, cell)| cell)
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
        let (name, date, first_note) = (self.name(row), self.date(row), out.notes.len() as u32);
        let keys: Vec<_> = self.keys.iter().map(|&it| (it, row.text(it))).filter(|(_, key)| !key.is_empty()).collect();
        let word = keys.iter().map(|&(_, key)| key).find(|key| is_words(key) && !has_digit(key));
        let summary = if name.is_empty() {
            self.summary_among(row, &keys)
        } else {
            Some(&*name).filter(|it| label(it) == Label::Summary)
        };
        let kind = self.summary_kind(row, &name, &keys, summary).unwrap_or_else(|| self.kind(row, &name, &keys, word));
        let mut details = (kind != RowKind::Summary).then(|| self.details(row, &name, &date, has_games, out)).flatten();
        if let Some(details) = details.as_mut().filter(|_| !self.has_balls || kind.is_labelled()) {
            let is_summary = |key: &&str| label(key) == Label::Summary && says(key, &[Total, Average, Handicap]);
            let has_word_for_date = !date.is_empty() && !has_digit(&date);
            let for_a_name = summary.or(has_word_for_date.then_some(&date)).filter(|_| name.is_empty());
            let odd_name = Some(&*name).filter(|name| kind == RowKind::Named && may_label_figures(name));
            if let Some(hint) = keys.iter().map(|&(_, key)| key).find(is_summary).or(for_a_name).or(odd_name) {
                let cause = format!("{} may mean that this row is a summary", quote(hint));
                details.doubt(DoubtKind::Label.about(hint), cause, out);
            } else if self.has_names && (kind == RowKind::Bare || label(&name) == Label::Occasion) {
                details.doubt(DoubtKind::Summary.at(Place::Row), "this row has no name, and may be a summary", out);
            }
        }
        let is_week =
            |&&(it, key): &&(usize, &str)| row.table.kind(it).is(&[Occasion]) || label(key) == Label::Occasion;
        let occasion = keys.iter().filter(is_week).fold(date, |occasion, (_, week)| occasion + week);
        let name = if self.names.is_empty() { word.unwrap_or("").into() } else { name };
        (ScoreRow { name, occasion, kind, notes: first_note..first_note, ..ScoreRow::default() }, details)
    }

    /// The key that labels a row with no name as a summary. A plain total counts before any other.
    fn summary_among<'r>(&self, row: &TableRow, keys: &[(usize, &'r str)]) -> Option<&'r str> {
        // Under "Game type", "Team" labels no row.
        let is_remark = |kind: Kind| kind == Kind::Other || kind.is(&[Caption, Status]);
        let may_label = |column| column == 0 || !self.names.is_empty() || !is_remark(row.table.kind(column));
        let is_label = |key: &str| label(key) == Label::Summary || meaning(key) == Some(Extreme);
        let labels = keys.iter().filter(|&&(column, key)| is_label(key) && may_label(column));
        labels.map(|&(_, key)| key).max_by_key(|key| is_plain_total(key))
    }

    /// The row's kind, if it is or may be a summary. `summary` is the label that says so.
    fn summary_kind(
        &self,
        row: &TableRow,
        name: &str,
        keys: &[(usize, &str)],
        summary: Option<&str>,
    ) -> Option<RowKind> {
        let cells = || self.games.iter().map(|&column| row.text(column));
        let may_be_game = |(column, cell): (&Column, &str)| match column.role {
            Role::Score => could_be_a_game(cell),
            role => role.is_game() && !is_no_game(cell) && !is_beyond_a_game(cell),
        };
        let is_unlabelled = name.is_empty() && keys.is_empty() && !self.names.is_empty();
        let kind = match summary {
            Some(label) => RowKind::labelled(label, self.cells(row).any(may_be_game)),
            None if is_unlabelled && cells().any(is_beyond_a_game) => RowKind::Summary,
            None => return None,
        };
        // Nobody sums up strikes and spares in their own marks.
        Some(kind).filter(|_| !cells().any(|cell| cell.contains(['X', 'x', '/']) && is_marks(cell)))
    }

    /// The kind of any other row. `word` is the first of the `keys` that is only words.
    fn kind(&self, row: &TableRow, name: &str, keys: &[(usize, &str)], word: Option<&str>) -> RowKind {
        let is_numbered = keys.iter().any(|&(it, key)| has_digit(key) && !row.table.kind(it).is(&[Average, Handicap]));
        match name {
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
        // `B12` is a blind's score if it has left a gap behind, and otherwise somebody's name.
        let is_whole = self.games.iter().all(|&column| !row.text(column).is_empty());
        let is_figure =
            (amount(name).is_some() && !(is_whole && is_words(name))) || (!is_words(name) && dates::is_day(name));
        if (is_figure && !self.takes_any_name) || is_likely_score(date) {
            let count =
                self.games.iter().filter(|&&column| !self.has_balls && is_likely_score(row.text(column))).count();
            out.leave_out(
                count,
                "a number stands where a name or a date should, so the row's cells may have slipped".into(),
            );
            return None;
        }
        let bowler = fill_down(name, &mut self.last_name, out.block);
        if !date.is_empty() && date != self.last_date.0 {
            crate::files::no_tap::end_day(out);
        }
        let day = fill_down(date, &mut self.last_date, out.section);
        let is_absent = label(name) == Label::Absent || self.is_flagged_absent(row);
        if is_absent && has_games {
            out.not_bowled("each score in this row, whose bowler is marked blind, absent or vacant,");
        }
        // Such a row is read on only to say who was away.
        let may_be_away = || is_absent || self.games.iter().any(|&column| is_absence(row.text(column)));
        if (is_absent || !has_games) && !(out.options.with_provenance && may_be_away()) {
            return None;
        }
        let mut details = Details::checked(&bowler, label(&bowler), out);
        details.is_absent = is_absent;
        if out.options.with_provenance {
            details.provenance = self.provenance(row);
        }
        if let Some(hint) = self.hint_of_absence(row).filter(|_| !is_absent) {
            let cause = format!("{} may mean that this row's bowler did not bowl", quote(hint));
            details.doubt(DoubtKind::Absence.at(Place::Row), cause, out);
        }
        if name.is_empty() && !self.last_name.0.is_empty() {
            let cause = "a row with no name may be the bowler's above it";
            details.bowler.notes.push(out.doubt(DoubtKind::NameAbove.at(Place::Sheet), cause));
        }
        details.date = out.date(dates::within(&day).filter(|_| dates::read(&day).is_none()).unwrap_or(&day));
        if day != date {
            let cause = "a row with no date may be of the day above it";
            details.date.notes.push(out.doubt(DoubtKind::DateAbove.at(Place::Sheet), cause));
        }
        details.doubts.extend(self.names.iter().chain(&self.dates).flat_map(|&it| &row.table.columns[it].doubts));
        details.tags = self.texts(row, Role::Tag);
        details.note = Some(self.texts(row, Role::Note).join("; ")).filter(|note| !note.is_empty());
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

fn week_of(column: &Column, cell: &str) -> Option<u16> {
    let is_headed = column.kind.is(&[Occasion]) && names_a_week(&column.heading);
    number(cell).filter(|_| is_headed).or_else(|| week_in(cell).filter(|_| label(cell) == Label::Occasion))
}

/// `sub` alone says what the row's bowler is, but `sub: Di` says who bowled.
fn may_name_a_substitute(cell: &str) -> bool {
    says(cell, &[Substitute]) && meanings(cell).count() > 1
}

/// Whether a name is only signs, such as `+/-`, or says that its scores have a handicap, as `Ann (hcp)` does.
fn may_label_figures(name: &str) -> bool {
    let is_sign = |character: char| character.is_ascii_punctuation() || " ±".contains(character);
    name.chars().all(is_sign) || (says(name, &[Handicap]) && !has_digit(name))
}
