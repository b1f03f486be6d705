//! The games that the layouts propose, and all that there is to say against them.

use super::cells::{formula_fault, is_blind_mark, quote};
use super::dates::{self, WrittenDate};
use super::doubt::{Doubt, DoubtKind, Place};
use super::note::{Consequence, Note, NoteId};
use super::provenance::Provenance;
use super::score_row::ScoreRow;
use super::vocabulary::{Label, label};
use super::{ProblemCode, ReadOptions};
use crate::series::Occasion;
use crate::{Error, GameRecord, Rules, ScoringGame, name};

/// A name or a date. It may be in doubt, or be missing for a reason.
#[derive(Clone)]
pub struct Claim<T> {
    pub value: Option<T>,
    pub notes: Vec<NoteId>,
}

impl<T> Default for Claim<T> {
    fn default() -> Self {
        Self { value: None, notes: Vec::new() }
    }
}

impl<T> Claim<T> {
    pub fn new(value: Option<T>, notes: impl IntoIterator<Item = NoteId>) -> Self {
        Self { value, notes: notes.into_iter().collect() }
    }

    pub fn is_made(&self) -> bool {
        self.value.is_some() || !self.notes.is_empty()
    }

    pub fn is_sure(&self) -> bool {
        self.value.is_some() && self.notes.is_empty()
    }
}

/// What a row or a line says of its games, besides their scores.
#[derive(Clone, Default)]
pub struct Details {
    pub bowler: Claim<String>,
    pub date: Claim<WrittenDate>,
    pub tags: Vec<String>,
    pub note: Option<String>,
    /// About whether they are games at all.
    pub doubts: Vec<NoteId>,
    /// Whether the row is marked as a blind's, and so holds only absences.
    pub is_absent: bool,
    /// The first game of its row, unless it says otherwise.
    pub provenance: Provenance,
}

impl Details {
    pub fn of(bowler: &str) -> Self {
        Self { bowler: Claim::new((!bowler.is_empty()).then(|| bowler.into()), []), ..Self::default() }
    }

    /// For games that have this in their name's place. An error value is no name at all, and nor is `Game 2`.
    pub fn checked(name: &str, label: Label, out: &mut Proposal) -> Self {
        let fault = formula_fault(name);
        let mark = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')).map(|(_, mark)| mark);
        let mut details = Self::of(if fault.is_some() || label == Label::Occasion { "" } else { name });
        if let Some(fault) = fault {
            details.doubt(DoubtKind::Label.at(Place::Row), format!("where the name should be, {fault}"), out);
        } else if mark.is_some_and(is_blind_mark) || matches!(label, Label::Caption | Label::Summary) {
            details.doubt_bowler(name, out);
        }
        details
    }

    pub fn doubt(&mut self, doubt: Doubt, cause: impl Into<String>, out: &mut Proposal) {
        self.doubts.push(out.doubt(doubt, cause));
    }

    pub fn doubt_bowler(&mut self, name: &str, out: &mut Proposal) {
        self.doubt(DoubtKind::Label.about(name), format!("{} may be no bowler", quote(name)), out);
    }

    /// For games that would be read under other `rules`, beside a `text` that speaks of no-tap.
    pub fn doubt_rules(&mut self, rules: Rules, place: Place, text: &str, out: &mut Proposal) {
        if rules != Rules::NoTap {
            let cause = format!("{} may mean that the games beside it were no-tap", quote(text));
            self.doubt(DoubtKind::NoTap.at(place), cause, out);
        }
    }
}

pub struct ProposedGame {
    /// `None` once it is known to be a summary.
    pub record: Option<GameRecord>,
    pub line: u32,
    pub section: u32,
    pub date: Claim<WrittenDate>,
    /// About the game and its bowler.
    pub notes: Vec<NoteId>,
    pub provenance: Option<Box<Provenance>>,
}

impl ProposedGame {
    pub fn all_notes(&self) -> impl Iterator<Item = NoteId> {
        self.notes.iter().chain(&self.date.notes).copied()
    }
}

/// A line with no games that speaks of no-tap.
pub struct NoTapLine {
    /// The doubts about the games above it, until that is cast, and about those under it.
    pub above: Option<NoteId>,
    pub under: NoteId,
    /// Whether it gives the rules that are in force.
    pub is_sure: bool,
    pub names_occasion: bool,
    pub rules_before: Rules,
    pub games_before: usize,
}

/// What the lines above say of the games under them.
#[derive(Default)]
pub struct Context {
    pub bowler: Claim<String>,
    pub date: Claim<WrittenDate>,
    pub is_date_used: bool,
    /// Each line so far that held a date and no games.
    pub date_lines: Vec<(u32, Claim<WrittenDate>)>,
    /// The last line that named a day or a week.
    pub occasion: String,
    pub week: Option<u16>,
    pub games_before_occasion: usize,
    pub no_tap: Option<NoTapLine>,
    /// A heading such as `Averages`, with its doubt.
    pub summary: Option<(String, NoteId)>,
    pub is_summary_used: bool,
}

impl Context {
    /// A row's own name and date, or else those in force.
    fn owners<'a>(&'a self, details: &'a Details) -> (&'a Claim<String>, &'a Claim<WrittenDate>) {
        let bowler = if details.bowler.is_made() { &details.bowler } else { &self.bowler };
        (bowler, if details.date.is_made() { &details.date } else { &self.date })
    }
}

#[derive(Default)]
pub struct Proposal {
    pub options: ReadOptions,
    /// The line that is being read.
    pub line: u32,
    pub rules: Rules,
    /// Counts the headings so far.
    pub section: u32,
    /// Counts the headings and the blank lines.
    pub block: u32,
    pub context: Context,
    pub games: Vec<ProposedGame>,
    /// Each with a record of 0 pins.
    pub absences: Vec<ProposedGame>,
    pub notes: Vec<Note>,
    /// The rows of totals, for the arithmetic check, in a list for each set of columns. The first list is of lines.
    pub lists: Vec<Vec<ScoreRow>>,
    pub may_be_totals: bool,
}

impl Proposal {
    pub fn new(options: &ReadOptions) -> Self {
        Self { options: options.clone(), line: 1, rules: options.rules, lists: vec![Vec::new()], ..Self::default() }
    }

    pub fn note(&mut self, consequence: Consequence, code: ProblemCode, message: String) -> NoteId {
        self.notes.push(Note {
            line: self.line,
            code,
            message,
            frame: None,
            consequence,
            doubt: None,
            id: String::new(),
            columns: Vec::new(),
            games: 0,
            game_lines: Vec::new(),
        });
        self.notes.len() - 1
    }

    pub fn doubt(&mut self, doubt: Doubt, cause: impl Into<String>) -> NoteId {
        let id = self.note(Consequence::Doubt, ProblemCode::Unsure, cause.into());
        self.notes[id].doubt = Some(doubt);
        id
    }

    /// Casts doubt on games that were proposed earlier.
    pub fn doubt_games(&mut self, line: u32, games: impl Iterator<Item = usize>, doubt: Doubt, cause: String) {
        self.line = line;
        let doubt = self.doubt(doubt, cause);
        games.for_each(|game| self.games[game].notes.push(doubt));
    }

    /// Whether the proposal is to be taken in spite of this doubt.
    pub fn is_kept(&self, doubt: NoteId) -> bool {
        let note = &self.notes[doubt];
        note.consequence == Consequence::Doubt && self.options.keeps(&note.id)
    }

    /// Whether games that may be no-tap are said not to be.
    pub fn is_denied(&self, doubt: NoteId) -> bool {
        let note = &self.notes[doubt];
        note.kind() == Some(DoubtKind::NoTap) && self.options.deny.contains(&note.id)
    }

    pub fn refuse(&mut self, error: &Error) {
        self.refuse_games(1, error);
    }

    pub fn refuse_games(&mut self, count: usize, error: &Error) {
        let id = self.note(Consequence::Refusal, ProblemCode::Refused(error.code()), error.to_string());
        (self.notes[id].games, self.notes[id].frame) = (count.max(1), error.frame());
    }

    /// Leaves out about `count` games that cannot be read in any way.
    pub fn leave_out(&mut self, count: usize, why: String) {
        let id = self.note(Consequence::Refusal, ProblemCode::Unsure, why);
        self.notes[id].games = count.max(1);
    }

    /// Reports what costs no game.
    pub fn remark(&mut self, code: ProblemCode, why: String) {
        self.note(Consequence::Remark, code, why);
    }

    pub fn not_bowled(&mut self, what: &str) {
        let why = format!("{what} is taken for a game that was not bowled, and is left out");
        self.note(Consequence::Refusal, ProblemCode::NotBowled, why);
    }

    pub fn check_total(&mut self, score: u16, recorded: u16) {
        if score != recorded {
            let why = format!("the total is recorded as {recorded}, but the balls come to {score}, which is used");
            self.remark(ProblemCode::ScoreMismatch, why);
        }
    }

    pub fn series_differs(&mut self, sum: i32, recorded: i32) -> NoteId {
        self.doubt(
            DoubtKind::Series.at(Place::Row),
            format!("the series is recorded as {recorded}, but its games come to {sum}"),
        )
    }

    /// The date that is written so, if anything is.
    pub fn date(&mut self, text: &str) -> Claim<WrittenDate> {
        let date = dates::read(text);
        if date.is_some() || text.is_empty() {
            return Claim::new(date, []);
        }
        let is_typed = self.options.typing.is_some();
        let latest = self.options.today.and_then(|today| dates::latest(text, today)).map(WrittenDate::Known);
        let fault = match dates::lacks_year(text) {
            _ if latest.is_some() && is_typed => return Claim::new(latest, []),
            true if latest.is_some() => {
                let cause = format!("{} has no year, and may be the latest such day", quote(text));
                return Claim::new(latest, [self.doubt(DoubtKind::Year.at(Place::Sheet), cause)]);
            }
            true => "has no year",
            false => "is not a date with a day, a month and a year",
        };
        let why = format!("{} {fault}, so it is not used", quote(text));
        Claim::new(None, [self.note(Consequence::Lack, ProblemCode::InvalidDate, why)])
    }

    /// Ends the rows above, as any heading does.
    pub fn begin_section(&mut self) {
        (self.section, self.block) = (self.section + 1, self.block + 1);
        if std::mem::take(&mut self.context.is_summary_used) {
            self.context.summary = None;
        }
    }

    /// Puts the totals under a heading such as `Averages` in doubt.
    pub fn begin_summaries(&mut self, heading: &str) {
        self.begin_section();
        let cause = format!("the figures under {} may be no games", quote(heading));
        let doubt = self.doubt(DoubtKind::Summary.about(heading), cause);
        (self.context.summary, self.context.is_summary_used) = (Some((heading.into(), doubt)), false);
    }

    /// Adds a game, with the name and the date in force if it has none of its own, and returns its index.
    pub fn game(&mut self, mut record: GameRecord, details: &Details) -> Option<usize> {
        let context = &mut self.context;
        let (bowler, date) = context.owners(details);
        let summary = context.summary.as_ref().filter(|_| record.notation().is_none()).map(|(_, doubt)| doubt);
        let no_tap =
            context.no_tap.as_ref().filter(|it| !it.is_sure && record.rules() != Rules::NoTap).map(|it| &it.under);
        let notes = details.doubts.iter().chain(&bowler.notes).chain(summary).chain(no_tap).copied().collect();
        let date = date.clone();
        record.bowler.clone_from(&bowler.value);
        (context.is_date_used, context.is_summary_used) = (true, true);
        if let Some(error) = record.bowler.iter().chain(&record.by).find_map(|name| name::checked(name).err()) {
            self.refuse(&error);
            return None;
        }
        if !details.tags.is_empty() && self.is_within_limits(&details.tags, "", "tags") {
            record.tags.clone_from(&details.tags);
        }
        record.note = details.note.clone().filter(|note| self.is_within_limits(&[], note, "note"));
        let provenance = self.provenance(details, details.provenance.game.or(Some(1)));
        let (line, section) = (self.line, self.section);
        self.games.push(ProposedGame { record: Some(record), line, section, date, notes, provenance });
        Some(self.games.len() - 1)
    }

    /// Passes on a game that was not bowled, with the name and the date that it would have had.
    pub fn absence(&mut self, details: &Details) {
        let Some(provenance) = self.provenance(details, details.provenance.game) else { return };
        let (bowler, date) = self.context.owners(details);
        let mut record = GameRecord::from(&ScoringGame::default());
        record.bowler = bowler.value.clone().filter(|name| label(name) != Label::Absent);
        let (notes, date) = ([&details.doubts[..], &bowler.notes].concat(), date.clone());
        let (line, section, provenance) = (self.line, self.section, Some(provenance));
        self.absences.push(ProposedGame { record: Some(record), line, section, date, notes, provenance });
    }

    fn provenance(&self, details: &Details, game: Option<u16>) -> Option<Box<Provenance>> {
        let (line, week) = (self.line, details.provenance.week.or(self.context.week));
        self.options.with_provenance.then(|| Box::new(Provenance { line, game, week, ..details.provenance.clone() }))
    }

    fn is_within_limits(&mut self, tags: &[String], note: &str, what: &str) -> bool {
        let Err(error) = Occasion::new(None, tags, note) else { return true };
        self.remark(ProblemCode::Refused(error.code()), format!("{error}; the game is kept without its {what}"));
        false
    }

    /// Adds a game whose balls were bowled `by` these people. One that several of them share is their team's.
    pub fn shared_game(
        &mut self,
        game: &ScoringGame,
        by: Vec<String>,
        team: &str,
        mut details: Details,
    ) -> Option<usize> {
        let mut record = GameRecord::from(game);
        if by.iter().any(|other| !name::same(other, &by[0])) {
            if details.bowler.value.as_ref().is_none_or(|own| by.iter().any(|other| name::same(other, own))) {
                details.bowler = Details::of(team).bowler;
            }
            record.by = by;
        } else if let Some(bowler) = by.into_iter().next() {
            details.bowler.value = Some(bowler);
        }
        self.game(record, &details)
    }

    /// Takes back games that are certainly none.
    pub fn withdraw(&mut self, games: impl IntoIterator<Item = usize>) {
        games.into_iter().for_each(|game| self.games[game].record = None);
    }

    /// Takes back a row that is certainly a summary, and all that was said of it.
    pub fn withdraw_row(&mut self, row: &ScoreRow) {
        self.withdraw(row.games());
        self.notes[row.notes.start as usize..row.notes.end as usize].iter_mut().for_each(Note::withdraw);
    }

    /// Lists the row that is being read for the arithmetic check.
    pub fn list(&mut self, list: usize, mut row: ScoreRow) {
        (row.line, row.block, row.notes.end) = (self.line, self.block, self.notes.len() as u32);
        if row.occasion.is_empty() {
            row.occasion.clone_from(&self.context.occasion);
        }
        self.lists[list].extend(Some(row).filter(|row| row.values().next().is_some()));
    }
}
