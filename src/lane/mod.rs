//! Playing a series: turns, corrections and undo. Not part of the public interface.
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
mod play;
mod setup;
mod steps;
mod undo;
#[cfg(feature = "serde")]
pub mod view;

use correction::Correction;
pub use setup::{Seat, Setup};
use steps::Steps;
pub use undo::Undo;

use crate::error::{Error, error};
use crate::series::{Game, MAX_GAMES, Presence, Series};
use crate::{Date, Rules};

/// A series being played. A refused call leaves it as it was.
#[derive(Clone, Debug)]
pub struct Lane {
    series: Series,
    /// The series in its stored form.
    saved: String,
    /// The index of the game on the card.
    shown: usize,
    steps: Steps,
    correction: Option<Correction>,
    /// The date that a series gets with its first ball, if it has none.
    pub today: Option<Date>,
}

impl Lane {
    /// A lane at the last game of the series.
    pub fn of(series: Series) -> Self {
        let (saved, shown) = (series.to_string(), series.games.len() - 1);
        Self { series, saved, shown, steps: Steps::default(), correction: None, today: None }
    }

    /// A lane from text with a line a bowler.
    pub fn from_value(text: &str, rules: Rules) -> Result<Self, Error> {
        Ok(Self::of(Series::of(Game::from_value(text, rules)?)))
    }

    /// A lane from [`save`](Self::save), with the steps from [`save_steps`](Self::save_steps) if they were kept.
    /// `id` is the one that the series is stored under.
    pub fn open(saved: &str, steps: &str, id: &str) -> Result<Self, Error> {
        let mut lane = Self::of(Series::read(saved, id)?);
        lane.steps = Steps::read(steps, &lane.saved, id).unwrap_or_default();
        Ok(lane)
    }

    pub fn save(&self) -> &str {
        &self.saved
    }

    pub fn save_steps(&self) -> String {
        self.steps.to_string()
    }

    /// A new series for the same bowlers, terms and tags. Whoever was absent is expected back.
    pub fn rematch(&self) -> Self {
        let mut game = self.series.games[self.series.games.len() - 1].following();
        (game.order, game.occasion.date, game.occasion.note) = (1, None, String::new());
        for bowler in game.bowlers.iter_mut().filter(|bowler| bowler.is_absent() && bowler.average.is_some()) {
            bowler.presence = Presence::Bowling;
        }
        Self::of(Series::of(game))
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
        (self.shown, self.correction) = (index, None);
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

    /// Changes the game on the card, as one step to undo.
    fn change(&mut self, change: &dyn Fn(&mut Game) -> Result<(), Error>) -> Result<(), Error> {
        let mut series = self.series.clone();
        change(&mut series.games[self.shown])?;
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
        let saved = changed.to_string();
        if saved != self.saved {
            self.steps.record(&self.saved, self.shown, &saved, shown);
        }
        (self.series, self.saved, self.shown, self.correction) = (changed, saved, shown, None);
    }
}
