//! Balls, totals and turns.

use super::Lane;
use crate::error::{Error, error};
use crate::game::{Frame, PERFECT_SCORE, frame_index, game_over};
use crate::series::Row;
use crate::{Ball, Delivery, ScoringGame};

impl Lane {
    /// The seat and the frame's index that the next ball goes to.
    pub fn cursor(&self) -> Option<(usize, usize)> {
        if let Some(correction) = &self.correction {
            return Some((correction.seat, correction.index));
        }
        let seat = self.game().up()?;
        Some((seat, self.game().rows[seat].next_frame()?.0))
    }

    /// A row as the card shows it, with any correction under way.
    pub fn row(&self, seat: usize) -> Result<&Row, Error> {
        match &self.correction {
            Some(correction) if correction.seat == seat => Ok(&correction.draft),
            _ => self.game().row(seat),
        }
    }

    /// The frame that the next ball goes to.
    pub(super) fn open_frame(&self) -> Result<&Frame, Error> {
        let (seat, index) = self.cursor().ok_or_else(|| self.nobody_is_up())?;
        Ok(self.row(seat)?.balls.frame(index))
    }

    fn nobody_is_up(&self) -> Error {
        if self.game().is_complete() {
            game_over()
        } else {
            error!(GameOver, "no ball is left to bowl, only totals to give")
        }
    }

    /// The ball that a key stands for, if that key may be pressed: a digit, `X`, `/`, `-` or `F`.
    pub fn delivery(&self, key: char) -> Option<Delivery> {
        let rack = self.open_frame().ok()?.rack();
        let pins = match key {
            '0'..='9' => key as u8 - b'0',
            '-' => 0,
            'F' => return Some(Delivery::Foul),
            'X' if rack.fresh => rack.standing,
            '/' if !rack.fresh => rack.standing,
            _ => return None,
        };
        (pins <= rack.standing).then_some(Delivery::Pins(pins))
    }

    /// What a ball would be recorded as, without recording it.
    pub fn preview(&self, delivery: Delivery) -> Result<Ball, Error> {
        self.open_frame()?.rack().judge(delivery, self.game().rules)
    }

    /// Records a ball for the bowler who is up, or in the frame being corrected.
    pub fn bowl(&mut self, delivery: Delivery) -> Result<(), Error> {
        if self.correction.is_some() {
            return self.correct(&|draft, index| draft.balls.bowl_in(index, delivery));
        }
        let (seat, index) = self.cursor().ok_or_else(|| self.nobody_is_up())?;
        self.change(&|game| game.rows[seat].balls.bowl_in(index, delivery))
    }

    /// Replaces frame `number` with these marks.
    pub fn set_frame(&mut self, seat: usize, number: u8, marks: &str) -> Result<(), Error> {
        self.change(&|game| with_frames(game.row_mut(seat)?)?.balls.set_frame(number, marks))
    }

    /// Makes a total all that is known of a bowler's game, or takes it away.
    pub fn set_total(&mut self, seat: usize, total: Option<u16>) -> Result<(), Error> {
        if total > Some(PERFECT_SCORE) {
            return Err(error!(InvalidArgument, "a total is at most 300"));
        }
        self.change(&|game| {
            let row = game.row_mut(seat)?;
            if row.is_absent() {
                return Err(error!(InvalidArgument, "{} is absent, and scores a blind", row.label()));
            }
            if total.is_some() {
                (row.balls, row.missed) = (ScoringGame::new(row.balls.rules()), 0);
            }
            row.total_alone = total;
            Ok(())
        })
    }

    /// Marks or unmarks a split in frame `number`.
    pub fn toggle_split(&mut self, seat: usize, number: u8) -> Result<(), Error> {
        let index = frame_index(number)?;
        if self.correction.as_ref().is_some_and(|it| (it.seat, it.index) == (seat, index)) {
            return self.correct(&|draft, index| draft.balls.toggle_split(index));
        }
        self.change(&|game| game.row_mut(seat)?.balls.toggle_split(index))
    }

    /// Has a bowler bowl the next frame out of turn. It is a step to undo even if they were up anyway, so that Undo
    /// after a stray tap never costs a ball.
    pub fn call(&mut self, seat: usize) -> Result<(), Error> {
        let was_called = self.game().called == Some(seat);
        self.change(&|game| {
            if game.ended_early || game.row(seat)?.next_frame().is_none() {
                return Err(error!(GameOver, "they have no ball left to bowl"));
            }
            game.called = Some(seat);
            Ok(())
        })?;
        if was_called {
            self.steps.record(&self.text, self.shown, &self.text, self.shown);
        }
        Ok(())
    }

    /// Ends this game with what has been bowled, or takes it up again.
    pub fn set_ended(&mut self, ended: bool) {
        let mut series = self.series.clone();
        series.games[self.shown].ended_early = ended;
        self.commit(series, self.shown);
    }
}

pub(super) fn with_frames(row: &mut Row) -> Result<&mut Row, Error> {
    if !row.has_frames() {
        let reason = if row.is_absent() { "is absent" } else { "is scored by total" };
        return Err(error!(InvalidArgument, "{} {reason}, and has no frames", row.label()));
    }
    Ok(row)
}
