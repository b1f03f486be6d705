//! What a layout makes of a row. A row that gives no finding is certainly no game.

use super::reading::ProblemCode;
use crate::{Error, GameRecord, Rules};

pub enum Finding {
    /// With its date as it is written, or nothing.
    Game(GameRecord, String),
    /// The bowler of the games that follow.
    Bowler(String),
    /// Their date as it is written; empty for a heading that only ends the date before it.
    Date(String),
    /// Several weeks follow, so the date in force is not theirs.
    Season,
    /// A heading that may stand for another day: `Week 2`, or one that is not understood.
    Occasion(String),
    /// A heading whose date may be of something other than the games: `Printed 2026-11-03`, `Birthday 2026-11-03`.
    DoubtfulDate(String),
    /// A heading that is not understood, which may stand for another bowler.
    Heading(String),
    /// A heading such as `Averages`, and whether the totals under it are to be left out.
    Summaries(String, bool),
    /// Headings that leave no doubt that games follow.
    GamesFollow,
    /// Something that may be a game is left out.
    Refusal(ProblemCode, String),
    /// The games are kept, but may be wrong.
    Doubt(ProblemCode, String),
}

impl Finding {
    pub fn names_a_bowler(&self) -> bool {
        matches!(self, Self::Bowler(_) | Self::Game(GameRecord { bowler: Some(_), .. }, _))
    }
}

/// The findings of the row being read.
#[derive(Default)]
pub struct Findings {
    pub line: u32,
    /// The rules in force, which the layouts need to score balls.
    pub rules: Rules,
    /// Whether a blank line stands above it.
    pub is_apart: bool,
    pub list: Vec<(u32, Finding)>,
    pub has_games: bool,
    pub has_balls: bool,
}

impl Findings {
    pub fn add(&mut self, finding: Finding) {
        self.list.push((self.line, finding));
    }

    pub fn game(&mut self, mut game: GameRecord, bowler: &str, date: &str) {
        game.bowler = (!bowler.is_empty()).then(|| bowler.into());
        self.has_games = true;
        self.has_balls |= game.notation().is_some();
        self.add(Finding::Game(game, date.into()));
    }

    pub fn refuse(&mut self, error: &Error) {
        self.add(Finding::Refusal(ProblemCode::Refused(error.code()), error.to_string()));
    }

    pub fn leave_out(&mut self, why: String) {
        self.add(Finding::Refusal(ProblemCode::Unsure, why));
    }

    pub fn doubt(&mut self, why: String) {
        self.add(Finding::Doubt(ProblemCode::Unsure, why));
    }

    pub fn not_bowled(&mut self, what: &str) {
        let why = format!("{what} is taken for a game that was not bowled, and is left out");
        self.add(Finding::Refusal(ProblemCode::NotBowled, why));
    }

    pub fn check_total(&mut self, score: u16, recorded: u16) {
        if score != recorded {
            let why = format!("the total is recorded as {recorded}, but the balls come to {score}, which is used");
            self.add(Finding::Doubt(ProblemCode::ScoreMismatch, why));
        }
    }

    pub fn series_differs(&mut self, sum: u32, recorded: u32) {
        let why = format!("the series is recorded as {recorded}, but its games come to {sum}; check them");
        self.add(Finding::Doubt(ProblemCode::ScoreMismatch, why));
    }
}
