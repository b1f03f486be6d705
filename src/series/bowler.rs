//! One bowler's part in a game.

use super::MAX_GAMES;
use crate::game::{Frame, PERFECT_SCORE};
use crate::{Delivery, ScoredFrame, ScoringGame};

/// Targets include handicap.
pub const MAX_GAME_TARGET: u16 = 2 * PERFECT_SCORE;
pub const MAX_SERIES_TARGET: u16 = PERFECT_SCORE * MAX_GAMES as u16;

/// How a bowler's score comes about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub enum Presence {
    /// They take turns.
    #[default]
    Bowling,
    /// They take no turn, and the game waits for their total.
    ByTotal,
    /// They score a blind, which is no game of theirs.
    Absent,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bowler {
    /// From 1, and the same in every game of a series.
    pub number: u16,
    /// Empty for a bowler who gave none.
    pub name: String,
    /// Empty if there is a total alone, or if they are not `Bowling`.
    pub balls: ScoringGame,
    /// The score of a game whose balls are not known.
    pub total_alone: Option<u16>,
    pub presence: Presence,
    /// How many frames were over before they came. Those that stay empty score nothing.
    pub missed: u16,
    pub left: bool,
    pub average: Option<u16>,
    /// Empty for none.
    pub team: String,
    pub game_target: Option<u16>,
    pub series_target: Option<u16>,
}

impl Bowler {
    pub fn new(number: u16, name: &str, balls: ScoringGame) -> Self {
        Self { number, name: name.into(), balls, ..Self::default() }
    }

    /// What to call them in an error.
    pub fn label(&self) -> String {
        if self.name.is_empty() { format!("Bowler {}", self.number) } else { self.name.clone() }
    }

    /// Whether there is a ball or a total of theirs.
    pub fn has_bowled(&self) -> bool {
        self.total_alone.is_some() || self.has_balls()
    }

    pub fn has_balls(&self) -> bool {
        self.balls.last_index().is_some()
    }

    pub fn is_absent(&self) -> bool {
        self.presence == Presence::Absent
    }

    /// Whether their game is, or is to be, known ball by ball.
    pub fn has_frames(&self) -> bool {
        self.presence == Presence::Bowling && self.total_alone.is_none()
    }

    pub fn awaits_total(&self) -> bool {
        self.presence == Presence::ByTotal && self.total_alone.is_none() && !self.left
    }

    /// Whether they have a ball or a total still to give.
    pub fn has_more(&self) -> bool {
        self.awaits_total() || self.next_frame().is_some()
    }

    /// The frame they bowl next, and its index.
    pub(crate) fn next_frame(&self) -> Option<(usize, &Frame)> {
        let is_open = |&index: &usize| !self.balls.frame(index).is_complete() && !self.has_missed(index);
        let index = (0..10).find(is_open).filter(|_| self.has_frames() && !self.left)?;
        Some((index, self.balls.frame(index)))
    }

    fn has_missed(&self, index: usize) -> bool {
        index < self.missed.into() && self.balls.frame(index).is_empty()
    }

    /// Their balls with two misses in each missed frame, which is how those count.
    pub fn counted_balls(&self) -> ScoringGame {
        let mut game = self.balls.without_history();
        for index in (0..10).filter(|&index| self.has_missed(index)) {
            // An empty frame always has room.
            while game.bowl_in(index, Delivery::Pins(0)).is_ok() {}
        }
        game
    }

    /// Their frames as the card shows them: missed ones are blank, but hold up no total.
    pub fn frames(&self) -> [ScoredFrame; 10] {
        let mut frames = self.counted_balls().frames();
        for index in (0..10).filter(|&index| self.has_missed(index)) {
            frames[index] = self.balls.frames()[index];
        }
        frames
    }

    /// The pins that they felled themselves.
    pub fn score(&self) -> u16 {
        match self.total_alone {
            Some(total) => total,
            None if self.missed == 0 => self.balls.score(),
            None => self.counted_balls().score(),
        }
    }
}
