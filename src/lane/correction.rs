//! Entering a frame again, ball by ball. Each ball counts at once, and together they are one step to undo.

use super::Lane;
use super::play::with_frames;
use super::steps::Patch;
use crate::error::{Error, error};
use crate::game::{Frame, frame_index};
use crate::series::Row;
use crate::{Ball, Delivery};

#[derive(Clone, Debug)]
pub(super) struct Correction {
    pub seat: usize,
    pub index: usize,
    /// The row with the frame as it has been entered so far.
    pub draft: Row,
    /// The frame as it was.
    pub old: Frame,
    /// Once the latest step is this correction's, what could be redone before it.
    redo: Option<Vec<Patch>>,
}

impl Lane {
    /// Sends the next balls to frame `number`, which they replace.
    pub fn start_correction(&mut self, seat: usize, number: u8) -> Result<(), Error> {
        let index = frame_index(number)?;
        with_frames(&mut self.game().row(seat)?.clone())?;
        self.cancel_correction();
        let mut draft = self.game().rows[seat].clone();
        let old = *draft.balls.frame(index);
        draft.balls.replace(index, Frame::EMPTY);
        self.correction = Some(Correction { seat, index, draft, old, redo: None });
        Ok(())
    }

    /// Puts the old frame back.
    pub fn cancel_correction(&mut self) {
        if let Some(redo) = self.correction.take().and_then(|correction| correction.redo) {
            self.take_back();
            self.steps.redo = redo;
        }
    }

    /// Changes what has been entered. The correction ends once that fills the frame.
    pub(super) fn correct(&mut self, change: &dyn Fn(&mut Row, usize) -> Result<(), Error>) -> Result<(), Error> {
        let Some(mut correction) = self.correction.clone() else { return Ok(()) };
        change(&mut correction.draft, correction.index)?;
        self.cancel_correction();
        let (before, entered) = (self.text.clone(), *correction.draft.balls.frame(correction.index));
        let redo = self.steps.redo.clone();
        if !entered.is_empty() {
            self.put_row(correction.seat, &correction.draft)?;
        }
        correction.redo = (self.text != before).then_some(redo);
        self.correction = (!entered.is_complete()).then_some(correction);
        Ok(())
    }

    pub(super) fn undo_in_correction(&mut self) {
        let undo_ball = |draft: &mut Row, index| {
            let has_undone = !draft.balls.frame(index).is_empty() && draft.balls.undo();
            if has_undone { Ok(()) } else { Err(error!(InvalidFrame, "no ball has been entered")) }
        };
        if self.correct(&undo_ball).is_err() {
            self.cancel_correction();
        }
    }

    fn put_row(&mut self, seat: usize, row: &Row) -> Result<(), Error> {
        self.change(&|game| game.row_mut(seat).map(|it| it.clone_from(row)))
    }

    /// Replaces the frame with the balls entered so far and the old ones after those. With none entered, it empties it.
    pub fn finish_correction(&mut self) -> Result<(), Error> {
        let Some(seat) = self.correction.as_ref().map(|correction| correction.seat) else { return Ok(()) };
        let corrected =
            self.corrected().ok_or_else(|| error!(InvalidFrame, "the frame's other balls no longer fit"))?;
        self.cancel_correction();
        self.put_row(seat, &corrected)
    }

    /// The bowler as finishing now would leave them; `None` if the old balls do not fit after the new.
    pub(super) fn corrected(&self) -> Option<Row> {
        let Correction { index, mut draft, old, .. } = self.correction.clone()?;
        let entered = *draft.balls.frame(index);
        if !entered.is_under_way() {
            return Some(draft);
        }
        for &old in old.balls().iter().skip(entered.balls().len()) {
            let rack = draft.balls.frame(index).rack();
            let mut deliveries = deliveries_like(old, rack.standing).into_iter().flatten();
            // A spare stays a spare and a count stays that count, but no ball turns into another mark.
            let kept = deliveries
                .find(|&it| rack.judge(it, draft.balls.rules()).is_ok_and(|ball| ball.mark() == old.mark()))?;
            draft.balls.bowl_in(index, kept).ok()?;
        }
        Some(draft)
    }
}

/// Ways to bowl a ball again at `standing` pins, the one that keeps most of what is known first.
fn deliveries_like(ball: Ball, standing: u8) -> [Option<Delivery>; 3] {
    let count = match ball.mark() {
        'F' => Delivery::Foul,
        '/' => Delivery::Pins(standing),
        _ => Delivery::Pins(ball.pins()),
    };
    [ball.standing().map(Delivery::Leaving), ball.is_split().then_some(Delivery::Split(ball.pins())), Some(count)]
}
