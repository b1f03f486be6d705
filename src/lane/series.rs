//! What is kept of a night at the lanes: games, and the bowlers in each.

use crate::error::{Error, error};
use crate::game::Frame;
use crate::{Date, Handicap, Rules, ScoringGame};

pub const MAX_BOWLERS: usize = 12;
pub const MAX_GAMES: usize = 30;

/// One or more games bowled together.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub rounds: Vec<Round>,
    /// The index of the round on the card.
    pub shown: usize,
}

/// One game for everyone on the lane.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Round {
    pub date: Option<Date>,
    pub rules: Rules,
    pub handicap: Option<Handicap>,
    pub ended_early: bool,
    /// The index of a bowler who was called out of turn.
    pub called: Option<usize>,
    pub bowlers: Vec<Bowler>,
}

/// One bowler's part in a round.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bowler {
    /// The same in every round of a series, from 1.
    pub id: u16,
    /// Empty for a bowler who gave none.
    pub name: String,
    pub game: ScoringGame,
    /// The score of an imported game whose balls are not known.
    pub total_alone: Option<u16>,
    pub average: Option<u16>,
    /// 1 or 2.
    pub team: Option<u16>,
    pub game_target: Option<u16>,
    pub series_target: Option<u16>,
    pub left: bool,
}

impl Series {
    pub fn of(round: Round) -> Self {
        Self { rounds: vec![round], shown: 0 }
    }

    pub fn round(&self) -> &Round {
        &self.rounds[self.shown]
    }

    pub fn round_mut(&mut self) -> &mut Round {
        &mut self.rounds[self.shown]
    }
}

impl Round {
    pub fn is_started(&self) -> bool {
        self.bowlers.iter().any(Bowler::has_bowled)
    }

    pub fn is_finished(&self) -> bool {
        self.up().is_none()
    }

    /// Who bowls next: whoever was called, else whoever is in mid-frame, else whoever is furthest behind.
    pub fn up(&self) -> Option<usize> {
        let waiting = (0..self.bowlers.len()).filter(|_| !self.ended_early).filter_map(|seat| {
            let (index, frame) = self.bowlers[seat].next_frame()?;
            Some((self.called != Some(seat), frame.is_empty(), index, seat))
        });
        waiting.min().map(|(.., seat)| seat)
    }

    /// Takes off the ball that came last, if everyone took their turn.
    pub(super) fn take_back_ball(&mut self) {
        let started = self.bowlers.iter().enumerate().filter_map(|(seat, bowler)| {
            let index = bowler.game.last_index()?;
            Some((bowler.game.frame(index).is_under_way(), index, seat))
        });
        if let Some((_, index, seat)) = started.max() {
            self.bowlers[seat].game.frames_mut()[index].pop();
        }
    }

    /// A fresh game for the bowlers who are still here, or for all of them if none is.
    pub(super) fn rematch(&self) -> Self {
        let anyone_here = self.bowlers.iter().any(|bowler| !bowler.left);
        let mut bowlers = self.bowlers.clone();
        bowlers.retain(|bowler| !(bowler.left && anyone_here));
        for bowler in &mut bowlers {
            (bowler.game, bowler.left) = (ScoringGame::new(self.rules), false);
        }
        Self { rules: self.rules, handicap: self.handicap, bowlers, ..Self::default() }
    }

    pub(super) fn bowler(&self, seat: usize) -> Result<&Bowler, Error> {
        self.bowlers.get(seat).ok_or_else(no_such_bowler)
    }

    pub(super) fn bowler_mut(&mut self, seat: usize) -> Result<&mut Bowler, Error> {
        self.bowlers.get_mut(seat).ok_or_else(no_such_bowler)
    }

    /// The bowler's handicap in this game; none without an average.
    pub fn handicap_of(&self, bowler: &Bowler) -> u16 {
        self.handicap.zip(bowler.average).map_or(0, |(handicap, average)| handicap.pins(average))
    }
}

impl Bowler {
    pub fn new(id: u16, name: &str, game: ScoringGame) -> Self {
        Self { id, name: name.into(), game, ..Self::default() }
    }

    /// What to call them on the card.
    pub fn label(&self) -> String {
        if self.name.is_empty() { format!("Bowler {}", self.id) } else { self.name.clone() }
    }

    pub fn has_bowled(&self) -> bool {
        self.total_alone.is_some() || self.game.last_index().is_some()
    }

    pub fn score(&self) -> u16 {
        self.total_alone.unwrap_or_else(|| self.game.score())
    }

    /// The frame they bowl next, and its index, unless they are done or gone.
    pub(super) fn next_frame(&self) -> Option<(usize, &Frame)> {
        let index = self.game.current_index().filter(|_| !self.left && self.total_alone.is_none())?;
        Some((index, self.game.frame(index)))
    }
}

fn no_such_bowler() -> Error {
    error!(InvalidArgument, "there is no such bowler")
}
