//! Taking back the latest change, and making it again.

use super::Lane;
use super::steps::{Patch, Steps};
use crate::series::{Game, Series};

/// What undoing would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub enum Undo {
    Nothing,
    /// Reverse the latest change.
    Step,
    /// Nothing, because the latest change was made in another game of the series.
    Elsewhere,
    /// Take off the last ball in turn order, since the balls were given and not bowled here.
    GivenBall,
}

impl Lane {
    pub fn next_undo(&self) -> Undo {
        match self.steps.undo.last() {
            _ if self.correction.is_some() => Undo::Step,
            Some(patch) if patch.shown == self.shown => Undo::Step,
            Some(_) => Undo::Elsewhere,
            None if last_ball(self.game()).is_some() => Undo::GivenBall,
            None => Undo::Nothing,
        }
    }

    pub fn can_redo(&self) -> bool {
        self.correction.is_none() && self.steps.redo.last().is_some_and(|patch| patch.shown == self.shown)
    }

    /// Says whether anything was undone.
    pub fn undo(&mut self) -> bool {
        if self.correction.is_some() {
            self.undo_in_correction();
            return true;
        }
        let inverse = match self.next_undo() {
            Undo::Step => self.take_back(),
            Undo::GivenBall => last_ball(self.game()).map(|(seat, index)| {
                let mut series = self.series.clone();
                series.games[self.shown].rows[seat].balls.frames_mut()[index].pop();
                self.retrace(series, self.shown)
            }),
            Undo::Nothing | Undo::Elsewhere => None,
        };
        inverse.map(|patch| self.steps.redo.push(patch)).is_some()
    }

    /// Says whether anything was redone.
    pub fn redo(&mut self) -> bool {
        let patch = if self.can_redo() { self.steps.redo.pop() } else { None };
        patch.and_then(|patch| self.patch(&patch)).map(|inverse| self.steps.undo.push(inverse)).is_some()
    }

    /// Reverses the latest step, and returns the way to make it again.
    pub(super) fn take_back(&mut self) -> Option<Patch> {
        self.steps.undo.pop().and_then(|patch| self.patch(&patch))
    }

    /// Applies a patch, and returns its inverse. A damaged one makes the rest useless.
    fn patch(&mut self, patch: &Patch) -> Option<Patch> {
        let series = patch.apply(&self.text).and_then(|text| patch.series_in(&text, ""));
        if series.is_none() {
            self.steps = Steps::default();
        }
        series.map(|series| self.retrace(series, patch.shows))
    }

    /// Returns the way back.
    fn retrace(&mut self, series: Series, shown: usize) -> Patch {
        let (shown_before, before) = (self.shown, self.replace_series(series, shown));
        Patch::between(&self.text, shown, &before, shown_before)
    }
}

/// The seat and the frame's index of the ball that came last, if everyone took their turn.
fn last_ball(game: &Game) -> Option<(usize, usize)> {
    let started = game.rows.iter().enumerate().filter_map(|(seat, row)| {
        let index = row.balls.last_index()?;
        // The others bowl on past a frame that a leaver left half done.
        Some((row.balls.frame(index).is_under_way() && row.withdrawal.is_none(), index, seat))
    });
    started.max().map(|(_, index, seat)| (seat, index))
}
