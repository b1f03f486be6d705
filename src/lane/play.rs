//! Balls and corrections.

use super::{Correction, Lane};
use crate::error::{Error, error};
use crate::game::{Frame, frame_index, game_over};
use crate::{Ball, Delivery, ScoringGame};

impl Lane {
    /// The seat and the frame's index that the next ball goes to.
    pub fn cursor(&self) -> Option<(usize, usize)> {
        if let Some(correction) = &self.correction {
            return Some((correction.seat, correction.index));
        }
        let round = self.series.round();
        let seat = round.up()?;
        Some((seat, round.bowlers[seat].game.current_index()?))
    }

    pub fn is_correcting(&self) -> bool {
        self.correction.is_some()
    }

    /// A bowler's game as the card shows it, with any correction under way.
    pub fn game(&self, seat: usize) -> Result<&ScoringGame, Error> {
        match &self.correction {
            Some(correction) if correction.seat == seat => Ok(&correction.draft),
            _ => Ok(&self.series.round().bowler(seat)?.game),
        }
    }

    /// The frame that the next ball goes to.
    pub(super) fn open_frame(&self) -> Result<&Frame, Error> {
        let (seat, index) = self.cursor().ok_or_else(game_over)?;
        Ok(self.game(seat)?.frame(index))
    }

    /// The ball that a key stands for: a digit, `X`, `/`, `-` or `F`.
    pub fn delivery(&self, key: char) -> Result<Delivery, Error> {
        let rack = self.open_frame()?.rack();
        match key {
            '0'..='9' => Ok(Delivery::Pins(key as u8 - b'0')),
            '-' => Ok(Delivery::Pins(0)),
            'F' => Ok(Delivery::Foul),
            'X' if rack.fresh => Ok(Delivery::Pins(rack.standing)),
            '/' if !rack.fresh => Ok(Delivery::Pins(rack.standing)),
            'X' => Err(error!(InvalidNotation, "only a first ball can be a strike; use / for a spare")),
            _ => Err(error!(InvalidNotation, "a spare needs a first ball before it")),
        }
    }

    /// What a ball would be recorded as, without recording it.
    pub fn preview(&self, delivery: Delivery) -> Result<Ball, Error> {
        self.open_frame()?.rack().judge(delivery, self.series.round().rules)
    }

    /// Records a ball for the bowler who is up, or in the frame being corrected.
    pub fn bowl(&mut self, delivery: Delivery) -> Result<(), Error> {
        let (seat, index) = self.cursor().ok_or_else(game_over)?;
        if let Some(Correction { draft, .. }) = &mut self.correction {
            draft.bowl_in(index, delivery)?;
            return if draft.frame(index).is_complete() { self.finish_correction() } else { Ok(()) };
        }
        let mut series = self.edit()?;
        let round = series.round_mut();
        let game = &mut round.bowlers[seat].game;
        game.bowl(delivery)?;
        if game.frame(index).is_complete() {
            round.called = None;
        }
        self.commit(series);
        Ok(())
    }

    /// Marks or unmarks a split in frame `number`.
    pub fn toggle_split(&mut self, seat: usize, number: u8) -> Result<(), Error> {
        let index = frame_index(number)?;
        if let Some(correction) = self.correction.as_mut().filter(|draft| (draft.seat, draft.index) == (seat, index)) {
            return correction.draft.toggle_split(index);
        }
        let mut series = self.edit()?;
        series.round_mut().bowler_mut(seat)?.game.toggle_split(index)?;
        self.commit(series);
        Ok(())
    }

    /// Has a bowler bowl the next frame out of turn.
    pub fn call(&mut self, seat: usize) -> Result<(), Error> {
        let round = self.series.round_mut();
        if round.ended_early || round.bowler(seat)?.next_frame().is_none() {
            return Err(error!(GameOver, "they have no ball left to bowl"));
        }
        (round.called, self.correction) = (Some(seat), None);
        Ok(())
    }

    /// Sends the next balls to frame `number`. They replace it once they fill it.
    pub fn start_correction(&mut self, seat: usize, number: u8) -> Result<(), Error> {
        self.check_unlocked()?;
        let (index, mut draft) = (frame_index(number)?, self.series.round().bowler(seat)?.game.clone());
        draft.replace(index, Frame::EMPTY);
        self.correction = Some(Correction { seat, index, draft });
        Ok(())
    }

    /// Replaces the frame with the balls entered so far, even none.
    pub fn finish_correction(&mut self) -> Result<(), Error> {
        let mut series = self.edit()?;
        if let Some(Correction { seat, draft, .. }) = self.correction.take() {
            series.round_mut().bowlers[seat].game = draft;
            self.commit(series);
        }
        Ok(())
    }

    pub fn cancel_correction(&mut self) {
        self.correction = None;
    }
}
