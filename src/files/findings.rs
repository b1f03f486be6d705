//! Gathers games and problems as the lines go by, and settles the dates at the end.

use std::collections::HashSet;

use super::dates::{self, WrittenDate};
use super::labels::may_be_summary;
use super::{DateOrder, Problem, ProblemCode, ReadOptions, Reading};
use crate::error::Error;
use crate::{GameRecord, ScoringGame, name};

/// How far back a summary is taken to look.
const SUMMED_GAMES: usize = 200;

/// Where a game was found, and what its row says of it.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub line: u32,
    pub bowler: &'a str,
    pub date: Option<WrittenDate>,
}

pub struct Findings {
    pub options: ReadOptions,
    pub reading: Reading,
    /// The date of the last heading that gave one, for games without their own.
    pub heading_date: Option<WrittenDate>,
    /// Likewise the name, or nothing.
    pub heading_bowler: String,
    /// Each game whose date waits on the order of day and month: its index, its line and the date.
    waiting: Vec<(usize, u32, WrittenDate)>,
    withdrawn: HashSet<usize>,
}

impl Findings {
    pub fn new(options: ReadOptions) -> Self {
        Self {
            options,
            reading: Reading::default(),
            heading_date: None,
            heading_bowler: String::new(),
            waiting: Vec::new(),
            withdrawn: HashSet::new(),
        }
    }

    /// Adds a game, or the reason there is none. Returns its index.
    pub fn add(&mut self, origin: Origin, game: Result<GameRecord, Error>) -> Option<usize> {
        let bowler = if origin.bowler.is_empty() { &self.heading_bowler } else { origin.bowler };
        let mut game = match name::checked(bowler).and(game) {
            Ok(game) => game,
            Err(error) => {
                self.skip(origin.line, &error);
                return None;
            }
        };
        let index = self.reading.games.len();
        game.bowler = (!bowler.is_empty()).then(|| bowler.into());
        match origin.date.or(self.heading_date) {
            Some(WrittenDate::Known(date)) => game.date = Some(date),
            Some(date) => self.waiting.push((index, origin.line, date)),
            None => {}
        }
        self.reading.games.push(game);
        Some(index)
    }

    /// Whether a total under a label such as High or Won only sums up the games above it.
    pub fn restates(&self, label: &str, total: u16) -> bool {
        let mut above = self.reading.games.iter().rev().take(SUMMED_GAMES);
        may_be_summary(label)
            && (total < 10 || above.any(|game| game.score() == total && game.bowler.as_deref() != Some(label)))
    }

    /// Gives the game at `index` its balls, which came on later lines.
    pub fn fill_in(&mut self, index: usize, game: &ScoringGame) {
        let placeholder = std::mem::replace(&mut self.reading.games[index], GameRecord::from(game));
        let record = &mut self.reading.games[index];
        (record.bowler, record.date) = (placeholder.bowler, placeholder.date);
    }

    /// Leaves out the game at `index` after all.
    pub fn withdraw(&mut self, index: usize) {
        self.withdrawn.insert(index);
    }

    pub fn skip(&mut self, line: u32, error: &Error) {
        self.report(line, ProblemCode::Refused(error.code()), error.to_string(), true);
    }

    pub fn report(&mut self, line: u32, code: ProblemCode, message: String, skipped: bool) {
        self.reading.problems.push(Problem { line, code, message, skipped });
    }

    /// Reports a recorded total that is not the score of the game at `index`.
    pub fn check_total(&mut self, line: u32, index: usize, recorded: u16) {
        let score = self.reading.games[index].score();
        if score != recorded {
            let message = format!("the total is recorded as {recorded}, but the balls come to {score}, which is used");
            self.report(line, ProblemCode::ScoreMismatch, message, false);
        }
    }

    /// Reads a date, and reports one that is not.
    pub fn date(&mut self, line: u32, text: &str) -> Option<WrittenDate> {
        let date = dates::read(text);
        if date.is_none() {
            let message =
                format!("{} is not a date with a day, a month and a year; the game is kept without one", quote(text));
            self.report(line, ProblemCode::InvalidDate, message, false);
        }
        date
    }

    pub fn finish(mut self) -> Reading {
        let waiting = std::mem::take(&mut self.waiting);
        let fits = |order| waiting.iter().all(|(.., date)| date.in_order(order).is_some());
        let differs = |date: WrittenDate| date.in_order(DateOrder::DayFirst) != date.in_order(DateOrder::MonthFirst);
        let order = match (self.options.date_order, fits(DateOrder::DayFirst), fits(DateOrder::MonthFirst)) {
            (Some(order), ..) => order,
            (_, true, false) => DateOrder::DayFirst,
            (_, false, true) => DateOrder::MonthFirst,
            (_, both_fit, _) => match waiting.iter().find(|(.., date)| differs(*date)) {
                Some(&(_, line, _)) => {
                    let cause = if both_fit {
                        "the dates could be day first or month first"
                    } else {
                        "some dates are day first and some month first"
                    };
                    self.report(
                        line,
                        ProblemCode::AmbiguousDate,
                        format!("{cause}; give the date order (dmy or mdy) to keep them"),
                        false,
                    );
                    return self.tidied();
                }
                None => DateOrder::DayFirst,
            },
        };
        let mut reported = 0;
        for (index, line, date) in waiting {
            self.reading.games[index].date = date.in_order(order);
            if date.in_order(order).is_none() && std::mem::replace(&mut reported, line) != line {
                let first = if order == DateOrder::DayFirst { "day" } else { "month" };
                self.report(
                    line,
                    ProblemCode::InvalidDate,
                    format!("there is no such date with the {first} first; the game is kept without one"),
                    false,
                );
            }
        }
        self.tidied()
    }

    fn tidied(mut self) -> Reading {
        let mut indices = 0..;
        self.reading.games.retain(|_| indices.next().is_some_and(|index| !self.withdrawn.contains(&index)));
        self.reading.problems.sort_by_key(|problem| problem.line);
        self.reading
    }
}

/// A file's own text, cut short for a message.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}
