//! Playing a series: turns, line-ups, corrections and undo. Not part of the public interface.
//!
//! ```
//! use tenpin::Delivery;
//! use tenpin::lane::Lane;
//!
//! let mut lane = Lane::from_value("Ann: X\nBo:", Default::default())?;
//! lane.bowl(Delivery::Pins(7))?;
//! assert_eq!(lane.game().to_value(), "Ann: X\nBo: 7 ?");
//! assert!(lane.undo());
//! assert_eq!(lane.game().to_value(), "Ann: X\nBo:");
//! # Ok::<(), tenpin::Error>(())
//! ```

mod correction;
mod lineups;
mod play;
mod setup;
mod steps;
mod undo;
#[cfg(feature = "serde")]
pub mod view;

use correction::Correction;
use steps::Steps;
pub use undo::Undo;

use crate::error::{Error, error};
use crate::series::{Game, MAX_GAMES, Series};
use crate::{Date, Rules};

/// A series being played. A refused call leaves it as it was.
#[derive(Clone, Debug)]
pub struct Lane {
    series: Series,
    /// The series in its stored form without its times, which is what the steps apply to.
    text: String,
    /// The index of the game on the card.
    shown: usize,
    steps: Steps,
    correction: Option<Correction>,
    /// The date that a series gets with its first ball, if it has none.
    pub today: Option<Date>,
    /// The time that a game gets when it is changed, in milliseconds since 1970; 0 for none.
    pub now: u64,
}

impl Lane {
    /// A lane at the last game of the series.
    pub fn of(series: Series) -> Self {
        let (text, shown) = (format!("{series:#}"), series.games.len() - 1);
        Self { series, text, shown, steps: Steps::default(), correction: None, today: None, now: 0 }
    }

    /// A lane from text with a line a bowler.
    pub fn from_value(text: &str, rules: Rules) -> Result<Self, Error> {
        Ok(Self::of(Series::of(Game::from_value(text, rules)?)))
    }

    /// A lane from [`save`](Self::save), with the steps from [`save_steps`](Self::save_steps) if they were kept.
    /// `id` is the one that the series is stored under.
    pub fn open(saved: &str, steps: &str, id: &str) -> Result<Self, Error> {
        let mut lane = Self::of(Series::read(saved, id)?);
        lane.steps = Steps::read(steps, saved, id).unwrap_or_default();
        Ok(lane)
    }

    pub fn save(&self) -> String {
        self.series.to_string()
    }

    pub fn save_steps(&self) -> String {
        self.steps.to_string()
    }

    /// A new series for the same people, terms and tags.
    pub fn rematch(&self) -> Self {
        Self::of(Series::of(self.series.rematch()))
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    /// The game on the card.
    pub fn game(&self) -> &Game {
        &self.series.games[self.shown]
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    /// Puts another game of the series on the card.
    pub fn show(&mut self, index: usize) -> Result<(), Error> {
        if index >= self.series.games.len() {
            return Err(error!(InvalidArgument, "there is no such game"));
        }
        self.cancel_correction();
        self.shown = index;
        Ok(())
    }

    /// Moves on from a complete game to the next, starting one if this is the last.
    pub fn next_game(&mut self) -> Result<(), Error> {
        if !self.game().is_complete() {
            return Err(error!(InvalidArgument, "the next game cannot start until this one is complete"));
        }
        let next = self.shown + 1;
        if next < self.series.games.len() {
            return self.show(next);
        }
        if next == MAX_GAMES {
            return Err(error!(TooLarge, "a series has at most 30 games; start a new one"));
        }
        let mut series = self.series.clone();
        series.games.push(self.game().following());
        self.commit(series, next);
        Ok(())
    }

    /// A copy with no steps and no correction, to try changes on or to show another game.
    pub fn draft(&self) -> Self {
        let mut draft = Self { shown: self.shown, ..Self::of(self.series.clone()) };
        if self.correction.is_some() {
            draft.correction.clone_from(&self.correction);
            draft.steps.undo.extend(self.steps.undo.last().cloned());
            draft.cancel_correction();
            draft.steps = Steps::default();
        }
        draft
    }

    /// Takes on all that was done to a draft, as one step to undo.
    pub fn adopt(&mut self, draft: &Self) {
        self.cancel_correction();
        self.commit(draft.series.clone(), draft.shown);
    }

    /// Takes the same games on other terms. It is no step, so Undo and Redo still lead where they did.
    pub fn restate(&mut self, series: Series) {
        let text = format!("{series:#}");
        self.steps.rebase(&self.text, &text);
        self.shown = self.shown.min(series.games.len() - 1);
        (self.series, self.text, self.correction) = (series, text, None);
    }

    /// Changes the game on the card, as one step to undo.
    fn change(&mut self, change: &impl Fn(&mut Game) -> Result<(), Error>) -> Result<(), Error> {
        let mut series = self.series.clone();
        change(&mut series.games[self.shown])?;
        self.commit_game(series);
        Ok(())
    }

    fn commit_game(&mut self, mut series: Series) {
        let (was, game) = (self.game(), &mut series.games[self.shown]);
        let called = was.called.and_then(|seat| Some((seat, was.rows[seat].open_index()?)));
        // A call is for one frame, however that comes to be filled.
        game.called.take_if(|&mut seat| {
            called.is_some_and(|(was, index)| was == seat && game.rows[seat].balls.frame(index).is_complete())
        });
        self.commit(series, self.shown);
    }

    fn change_series(&mut self, change: &impl Fn(&mut Series) -> Result<(), Error>) -> Result<(), Error> {
        let mut series = self.series.clone();
        change(&mut series)?;
        self.commit(series, self.shown);
        Ok(())
    }

    /// Makes `changed` the series, with the game at `shown` on the card, as one step to undo.
    fn commit(&mut self, mut changed: Series, shown: usize) {
        // Games that were imported without a date must not get today's.
        let is_undated = self.series.games.iter().any(|game| game.is_started() && game.occasion.date.is_none());
        let game = &mut changed.games[shown];
        if game.is_started() && !is_undated && !self.game().is_started() {
            game.occasion.date = game.occasion.date.or(self.today);
        }
        let (shown_before, before) = (self.shown, self.replace_series(changed, shown));
        if before != self.text {
            self.steps.record(&before, shown_before, &self.text, shown);
        }
    }

    /// Notes the time on each game that differs, and returns the text from before.
    fn replace_series(&mut self, mut series: Series, shown: usize) -> String {
        for (index, game) in series.games.iter_mut().enumerate() {
            let was = self.series.games.get(index);
            game.changed = was.map_or(0, |was| was.changed);
            if was != Some(game) && self.now > 0 {
                // Later than the version that it comes from, even if this clock is behind.
                game.changed = self.now.max(game.changed.saturating_add(1));
            }
        }
        (self.series, self.shown, self.correction) = (series, shown, None);
        std::mem::replace(&mut self.text, format!("{:#}", self.series))
    }
}
