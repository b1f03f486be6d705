//! Entering a frame again, ball by ball. The bowler's game changes only when it is done.

use super::Lane;
use super::play::with_frames;
use crate::error::{Error, error};
use crate::game::{Frame, frame_index};
use crate::series::Row;
use crate::{Ball, Delivery};

#[derive(Clone, Debug)]
pub(super) struct Correction {
    pub seat: usize,
    pub index: usize,
    pub draft: Row,
}

impl Lane {
    /// Sends the next balls to frame `number`. They replace it once they fill it.
    pub fn start_correction(&mut self, seat: usize, number: u8) -> Result<(), Error> {
        let (index, mut draft) = (frame_index(number)?, self.game().row(seat)?.clone());
        with_frames(&mut draft)?.balls.replace(index, Frame::EMPTY);
        self.correction = Some(Correction { seat, index, draft });
        Ok(())
    }

    pub fn cancel_correction(&mut self) {
        self.correction = None;
    }

    pub(super) fn bowl_in_correction(&mut self, delivery: Delivery) -> Result<(), Error> {
        let Some(Correction { index, draft, .. }) = &mut self.correction else { return Ok(()) };
        draft.balls.bowl_in(*index, delivery)?;
        if draft.balls.frame(*index).is_complete() { self.finish_correction() } else { Ok(()) }
    }

    pub(super) fn undo_in_correction(&mut self) {
        self.correction.take_if(|it| it.draft.balls.frame(it.index).is_empty() || !it.draft.balls.undo());
    }

    /// Replaces the frame with the balls entered so far and the old ones after those. With none entered, it empties it.
    pub fn finish_correction(&mut self) -> Result<(), Error> {
        let Some(seat) = self.correction.as_ref().map(|correction| correction.seat) else { return Ok(()) };
        let corrected =
            self.corrected().ok_or_else(|| error!(InvalidFrame, "the frame's other balls no longer fit"))?;
        self.change(&|game| game.row_mut(seat).map(|row| *row = corrected.clone()))
    }

    /// The bowler as finishing now would leave them; `None` if the old balls do not fit after the new.
    pub(super) fn corrected(&self) -> Option<Row> {
        let Correction { seat, index, mut draft } = self.correction.clone()?;
        let entered = *draft.balls.frame(index);
        if !entered.is_under_way() {
            return Some(draft);
        }
        for &old in self.game().rows[seat].balls.frame(index).balls().iter().skip(entered.balls().len()) {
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
