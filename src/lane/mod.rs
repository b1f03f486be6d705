//! Several bowlers taking turns through a series, with undo. Not part of the public interface.
//!
//! A bowler's place in the shown game, from 0, is called a seat.

mod format;
mod needs;
mod play;
mod roster;
mod series;
mod standings;
mod value;
#[cfg(feature = "serde")]
pub mod view;

pub use needs::Need;
pub use roster::Setting;
pub use series::{Bowler, Round, Series};
pub use standings::Totals;

use crate::error::{Error, error};
use crate::{Date, Rules, ScoringGame};

const MAX_STEPS: usize = 1000;
/// How much of the undo and redo steps is saved with each ball.
const SAVED_STEP_BYTES: usize = 16 * 1024;

/// A series being played. A refused call leaves it as it was.
#[derive(Clone, Debug)]
pub struct Lane {
    series: Series,
    /// The series in its stored form, before each change and after each undone one.
    undo: Vec<String>,
    redo: Vec<String>,
    correction: Option<Correction>,
    unlocked: bool,
    /// Whether this game was changed just now, so that a slip on its last ball can be undone at once.
    touched: bool,
    /// Whether its first game came with balls but no date, as some imported games do.
    undated: bool,
}

/// A frame being entered again. The bowler's game changes only when it is done.
#[derive(Clone, Debug)]
struct Correction {
    seat: usize,
    index: usize,
    draft: ScoringGame,
}

impl Lane {
    fn of(series: Series) -> Self {
        Self {
            series,
            undo: Vec::new(),
            redo: Vec::new(),
            correction: None,
            unlocked: false,
            touched: false,
            undated: false,
        }
    }

    /// A lane from text with a line a bowler.
    pub fn from_value(text: &str, rules: Rules) -> Result<Self, Error> {
        Ok(Self::of(Series::of(Round::from_value(text, rules)?)))
    }

    /// A lane from [`save`](Self::save), with the steps from [`save_steps`](Self::save_steps) if they were kept.
    pub fn open(saved: &str, steps: &str) -> Result<Self, Error> {
        let mut lane = Self::of(read_playable(saved)?);
        lane.undated = lane.series.rounds[0].is_started() && lane.series.rounds[0].date.is_none();
        let mut step = String::new();
        for line in steps.split_inclusive(['\n']) {
            match line {
                "undo\n" => lane.undo.push(std::mem::take(&mut step)),
                "redo\n" => lane.redo.push(std::mem::take(&mut step)),
                _ => step.push_str(line),
            }
        }
        if lane.undo.iter().chain(&lane.redo).any(|step| read_playable(step).is_err()) {
            (lane.undo, lane.redo) = (Vec::new(), Vec::new());
        }
        Ok(lane)
    }

    pub fn save(&self) -> String {
        self.series.to_string()
    }

    /// The nearest undo and redo steps, each followed by a line that says which it is.
    pub fn save_steps(&self) -> String {
        let mut text = String::new();
        for (steps, kind) in [(&self.undo, "undo\n"), (&self.redo, "redo\n")] {
            let mut bytes: usize = steps.iter().map(String::len).sum();
            for step in steps {
                if bytes <= SAVED_STEP_BYTES.max(step.len()) {
                    text.push_str(step);
                    text.push_str(kind);
                }
                bytes -= step.len();
            }
        }
        text
    }

    /// A new series for the same bowlers, rules and handicap.
    pub fn rematch(&self) -> Self {
        Self::of(Series::of(self.series.round().rematch()))
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    /// Dates the shown game, once it has a ball.
    pub fn stamp(&mut self, today: Date) {
        if self.series.round().is_started() && !(self.undated && self.series.shown == 0) {
            self.series.round_mut().date.get_or_insert(today);
        }
    }

    /// Puts another game of the series on the card.
    pub fn show(&mut self, index: usize) -> Result<(), Error> {
        if index >= self.series.rounds.len() {
            return Err(error!(InvalidArgument, "there is no such game"));
        }
        self.series.shown = index;
        (self.correction, self.unlocked, self.touched) = (None, false, false);
        Ok(())
    }

    /// Whether the shown game is finished and guarded against changes.
    pub fn is_locked(&self) -> bool {
        !self.unlocked && self.series.round().is_finished()
    }

    pub fn set_locked(&mut self, locked: bool) {
        (self.correction, self.unlocked, self.touched) = (None, !locked, false);
    }

    fn check_unlocked(&self) -> Result<(), Error> {
        if self.is_locked() { Err(error!(GameOver, "this game is finished; unlock it to change it")) } else { Ok(()) }
    }

    pub fn can_undo(&self) -> bool {
        let has_step = !self.undo.is_empty() || self.series.round().is_started();
        self.correction.is_some() || (has_step && (self.touched || !self.is_locked()))
    }

    pub fn can_redo(&self) -> bool {
        self.correction.is_none() && !self.redo.is_empty()
    }

    /// Reverses the latest change. Past the steps that it knows, it takes balls off in turn order.
    pub fn undo(&mut self) -> Result<(), Error> {
        if !self.can_undo() {
            self.check_unlocked()?;
            return Err(error!(InvalidArgument, "there is nothing to undo"));
        }
        if let Some(Correction { index, draft, .. }) = &mut self.correction {
            if draft.frame(*index).is_empty() || !draft.undo() {
                self.correction = None;
            }
            return Ok(());
        }
        self.redo.push(self.save());
        match self.undo.pop() {
            Some(step) => self.series = step.parse()?,
            None => self.series.round_mut().take_back_ball(),
        }
        self.touched = true;
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Error> {
        let step = if self.can_redo() { self.redo.pop() } else { None };
        let series = step.ok_or_else(|| error!(InvalidArgument, "there is nothing to redo"))?.parse()?;
        self.undo.push(self.save());
        (self.series, self.touched) = (series, true);
        Ok(())
    }

    /// Makes `changed` the series, as one step to undo.
    fn commit(&mut self, changed: Series) {
        let (before, was_finished) = (self.save(), self.series.round().is_finished());
        (self.series, self.correction) = (changed, None);
        if self.save() == before {
            return;
        }
        if self.undo.len() == MAX_STEPS {
            self.undo.remove(0);
        }
        self.undo.push(before);
        self.redo.clear();
        self.unlocked &= was_finished;
        self.touched = true;
    }

    /// A copy of the series to change and [`commit`](Self::commit), unless the game is locked.
    fn edit(&self) -> Result<Series, Error> {
        self.check_unlocked()?;
        Ok(self.series.clone())
    }
}

fn read_playable(saved: &str) -> Result<Series, Error> {
    let series: Series = saved.parse()?;
    if series.rounds.iter().flat_map(|round| &round.bowlers).any(|bowler| bowler.total_alone.is_some()) {
        return Err(error!(InvalidArgument, "only its total is known"));
    }
    Ok(series)
}
