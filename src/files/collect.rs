//! Makes games and problems of the findings: gives games the name and date in force, and settles the dates.

use super::cells::quote;
use super::dates::{self, WrittenDate};
use super::decode::Sheet;
use super::findings::Finding;
use super::labels::{Label, label};
use super::preview::Preview;
use super::reading::{DateOrder, Problem, ProblemCode};
use crate::error::{Error, error};
use crate::series::Occasion;
use crate::{GameRecord, name};

/// Keeps a file of very short lines from exhausting the memory.
const MAX_FINDINGS: usize = 5_000_000;

#[derive(Default)]
pub struct Collector {
    found: Preview,
    date_order: Option<DateOrder>,
    bowler: Option<String>,
    date: Option<WrittenDate>,
    is_date_used: bool,
    date_line: u32,
    summaries: Option<(u32, String, bool)>,
    /// The heading that ended the name in force, which is reported once a game goes without.
    ended_bowler: Option<(u32, String)>,
    /// The same for the date, with what is to be said.
    ended_date: Option<(u32, String)>,
    /// The index of each game whose date waits on the order of day and month.
    waiting: Vec<(usize, WrittenDate)>,
}

pub fn unreadable(impression: &str) -> Problem {
    Problem { line: 1, code: ProblemCode::UnknownFormat, message: impression.into(), skipped: true }
}

pub fn unread_sheet(other: &Preview) -> Option<Problem> {
    let name = other.sheet.as_deref().filter(|_| !other.games.is_empty())?;
    let message = format!("the sheet {} has games too, which are read only if it is chosen", quote(name));
    Some(Problem { line: 1, code: ProblemCode::Unsure, message, skipped: true })
}

impl Collector {
    pub fn new(sheet: &Sheet, date_order: Option<DateOrder>) -> Self {
        let summaries = sheet.name.clone().filter(|name| label(name) == Label::Summary).map(|name| (1, name, false));
        let date = sheet.name.as_deref().and_then(dates::within).and_then(dates::read);
        let mut collector = Self { date_order, summaries, date, date_line: 1, ..Self::default() };
        if let Some(encoding) = sheet.unsure_encoding {
            let message = format!("the text is taken to be in {encoding}; if the names look wrong, save it as UTF-8");
            collector.report(1, ProblemCode::Unsure, message, false);
        }
        collector
    }

    pub fn take(&mut self, line: u32, finding: Finding) -> Result<(), Error> {
        if !matches!(finding, Finding::Game(..) | Finding::Refusal(..) | Finding::Doubt(..) | Finding::Season) {
            self.summaries = None;
        }
        match finding {
            Finding::Summaries(heading, are_left_out) => self.summaries = Some((line, heading, are_left_out)),
            Finding::GamesFollow => {}
            Finding::Season => (self.date, self.ended_date) = (None, None),
            Finding::Game(game, date) => self.add(line, game, &date),
            Finding::Bowler(name) => (self.bowler, self.ended_bowler) = (Some(name), None),
            Finding::Date(date) => {
                (self.date, self.is_date_used, self.ended_date) = (self.read_date(line, &date), false, None);
                self.date_line = line;
            }
            Finding::Occasion(heading) => self.end_date(line, &heading),
            Finding::DoubtfulDate(heading) => self.doubt_date(line, &heading),
            Finding::Heading(heading) => (self.bowler, self.ended_bowler) = (None, Some((line, heading))),
            Finding::Refusal(code, message) => self.report(line, code, message, true),
            Finding::Doubt(code, message) => self.report(line, code, message, false),
        }
        if self.found.games.len() + self.found.problems.len() > MAX_FINDINGS {
            return Err(error!(TooLarge, "a file holds at most 5,000,000 games; split it into smaller ones"));
        }
        Ok(())
    }

    /// A date with no game under it yet belongs to the same block as the heading.
    fn end_date(&mut self, line: u32, heading: &str) {
        if self.is_date_used && self.date.take().is_some() {
            let message =
                format!("the games under {} are kept without a date, since it may be another day", quote(heading));
            self.ended_date = Some((line, message));
        }
    }

    fn doubt_date(&mut self, line: u32, heading: &str) {
        if self.is_date_used || self.date.is_none() {
            let advice = "if they were bowled that day, give the date a line of its own";
            let message = format!("the games under {} are kept without a date; {advice}", quote(heading));
            (self.date, self.ended_date) = (None, Some((line, message)));
        }
    }

    fn add(&mut self, line: u32, mut game: GameRecord, date: &str) {
        if let Some((line, heading, is_left_out)) = self.summaries.clone().filter(|_| game.notation().is_none()) {
            let outcome = if is_left_out { "so they are left out" } else { "but are read as games" };
            let message = format!("the figures under {} may be a summary, {outcome}", quote(&heading));
            self.report(line, ProblemCode::Unsure, message, is_left_out);
            if is_left_out {
                return;
            }
            self.summaries = None;
        }
        if game.bowler.is_none() {
            game.bowler.clone_from(&self.bowler);
            if let Some((line, heading)) = self.ended_bowler.take() {
                let advice = "if it is a bowler, put a colon after it";
                let message = format!("the games under {} are kept without a name; {advice}", quote(&heading));
                self.report(line, ProblemCode::Unsure, message, false);
            }
        }
        if let Err(error) = name::checked(game.bowler.as_deref().unwrap_or("")) {
            return self.report(line, ProblemCode::Refused(error.code()), error.to_string(), true);
        }
        let tags = Occasion::new(None, &game.tags, "").inspect_err(|_| game.tags.clear());
        let note = Occasion::new(None, &[], game.note.as_deref().unwrap_or("")).inspect_err(|_| game.note = None);
        for (error, what) in [(tags, "tags"), (note, "note")].into_iter().filter_map(|it| Some((it.0.err()?, it.1))) {
            let message = format!("{error}; the game is kept without its {what}");
            self.report(line, ProblemCode::Refused(error.code()), message, false);
        }
        if let Some((line, message)) = self.ended_date.take_if(|_| date.is_empty()) {
            self.report(line, ProblemCode::Unsure, message, false);
        }
        self.is_date_used = true;
        match if date.is_empty() { self.date } else { self.read_date(line, date) } {
            Some(WrittenDate::Known(date)) => game.date = Some(date),
            Some(date) => self.waiting.push((self.found.games.len(), date)),
            None => {}
        }
        self.found.games.push(game);
        self.found.game_lines.push(line);
    }

    fn read_date(&mut self, line: u32, text: &str) -> Option<WrittenDate> {
        let date = dates::read(text);
        if date.is_none() && !text.is_empty() {
            let message =
                format!("{} is not a date with a day, a month and a year; the game is kept without one", quote(text));
            self.report(line, ProblemCode::InvalidDate, message, false);
        }
        date
    }

    /// A problem that a line's games share is told once.
    fn report(&mut self, line: u32, code: ProblemCode, message: String, skipped: bool) {
        let problem = Problem { line, code, message, skipped };
        if self.found.problems.last() != Some(&problem) {
            self.found.problems.push(problem);
        }
    }

    pub fn finish(mut self) -> Preview {
        self.settle_dates();
        if self.date.is_some() && !self.is_date_used && self.found.games.first().is_some_and(|it| it.date.is_none()) {
            let message =
                "this date has no games under it; a date counts for the games below it, so put each before its own";
            self.report(self.date_line, ProblemCode::Unsure, message.into(), false);
        }
        let mut found = self.found;
        // A game that comes a ball at a time is found when it ends, but stands where it began.
        if !found.game_lines.is_sorted() {
            let mut games: Vec<_> = found.game_lines.into_iter().zip(found.games).collect();
            games.sort_by_key(|&(line, _)| line);
            (found.game_lines, found.games) = games.into_iter().unzip();
        }
        found.problems.sort_by_key(|problem| problem.line);
        if found.games.is_empty() && !found.problems.iter().any(|problem| problem.skipped) {
            let impression = "there are no scores in this; a game is written like \"Ann: X 7/ 9-\" or \"Ann: 145\"";
            found.problems.insert(0, unreadable(impression));
        }
        found
    }

    fn settle_dates(&mut self) {
        use DateOrder::{DayFirst, MonthFirst};
        let waiting = std::mem::take(&mut self.waiting);
        let fits = |order| waiting.iter().all(|(_, date)| date.in_order(order).is_some());
        let differing = waiting.iter().find(|(_, date)| date.in_order(DayFirst) != date.in_order(MonthFirst));
        let order = match (self.date_order, fits(DayFirst), fits(MonthFirst), differing) {
            (Some(order), ..) => order,
            (_, true, false, _) | (.., None) => DayFirst,
            (_, false, true, _) => MonthFirst,
            (_, both_fit, _, Some(&(index, _))) => {
                let cause =
                    if both_fit { "the dates could be day first or" } else { "some dates are day first and some" };
                let message = format!("{cause} month first; say which comes first to keep them");
                return self.report(self.found.game_lines[index], ProblemCode::AmbiguousDate, message, false);
            }
        };
        for (index, date) in waiting {
            self.found.games[index].date = date.in_order(order);
            if date.in_order(order).is_none() {
                let first = if order == DayFirst { "day" } else { "month" };
                let message = format!("there is no such date with the {first} first; the game is kept without one");
                self.report(self.found.game_lines[index], ProblemCode::InvalidDate, message, false);
            }
        }
    }
}
