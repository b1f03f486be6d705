//! One game for everyone on the lane.

use super::{Bowler, GameId, Occasion, Terms};
use crate::error::{Error, error};
use crate::game::PERFECT_SCORE;
use crate::{Rules, ScoringGame, name};

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: GameId,
    /// Higher for a later game of the series, from 1. It puts a game back in order after a deletion.
    pub order: u16,
    pub rules: Rules,
    pub occasion: Occasion,
    pub terms: Terms,
    pub ended_early: bool,
    /// The seat of a bowler who was called out of turn.
    pub called: Option<usize>,
    /// One to twelve.
    pub bowlers: Vec<Bowler>,
}

impl Game {
    /// The first game of a series, with an id of its own.
    pub fn new(rules: Rules, bowlers: Vec<Bowler>) -> Self {
        let (occasion, terms) = Default::default();
        Self { id: GameId::random(), order: 1, rules, occasion, terms, ended_early: false, called: None, bowlers }
    }

    /// A fresh game on the same terms, for the bowlers who are still here, or for all of them if none is.
    pub fn following(&self) -> Self {
        let anyone_here = self.bowlers.iter().any(|bowler| !bowler.left);
        let mut next = self.clone();
        (next.id, next.order) = (GameId::random(), (self.order + 1).min(super::format::MAX_NUMBER));
        (next.ended_early, next.called) = (false, None);
        next.bowlers.retain(|bowler| !(bowler.left && anyone_here));
        for bowler in &mut next.bowlers {
            (bowler.balls, bowler.total_alone) = (ScoringGame::new(self.rules), None);
            (bowler.missed, bowler.left) = (0, false);
        }
        next
    }

    pub fn is_started(&self) -> bool {
        self.bowlers.iter().any(Bowler::has_bowled)
    }

    pub fn is_complete(&self) -> bool {
        self.ended_early || !self.bowlers.iter().any(Bowler::has_more)
    }

    /// Who bowls next: whoever was called, else whoever is in mid-frame, else whoever is furthest behind.
    pub fn up(&self) -> Option<usize> {
        let waiting = (0..self.bowlers.len()).filter(|_| !self.ended_early).filter_map(|seat| {
            let (index, frame) = self.bowlers[seat].next_frame()?;
            Some((self.called != Some(seat), frame.is_empty(), index, seat))
        });
        waiting.min().map(|(.., seat)| seat)
    }

    pub fn bowler(&self, seat: usize) -> Result<&Bowler, Error> {
        self.bowlers.get(seat).ok_or_else(no_such_seat)
    }

    pub fn bowler_mut(&mut self, seat: usize) -> Result<&mut Bowler, Error> {
        self.bowlers.get_mut(seat).ok_or_else(no_such_seat)
    }

    pub fn numbered(&self, number: u16) -> Option<&Bowler> {
        self.bowlers.iter().find(|bowler| bowler.number == number)
    }

    /// The teams' names, in order of first appearance.
    pub fn teams(&self) -> Vec<&str> {
        let mut teams: Vec<&str> = Vec::new();
        for Bowler { team, .. } in &self.bowlers {
            if !team.is_empty() && !teams.iter().any(|known| name::same(known, team)) {
                teams.push(team);
            }
        }
        teams
    }

    /// A team's line-up.
    pub fn members<'a>(&'a self, team: &'a str) -> impl Iterator<Item = &'a Bowler> {
        self.bowlers.iter().filter(move |bowler| name::same(&bowler.team, team))
    }

    /// The bowler's score without handicap, which for an absent one is the blind.
    pub fn score_of(&self, bowler: &Bowler) -> u16 {
        if bowler.is_absent() { self.terms.blind.score(bowler.average) } else { bowler.score() }
    }

    /// There is none without an average, and none for sitting a game out.
    pub fn handicap_of(&self, bowler: &Bowler) -> u16 {
        let average = bowler.average.or(bowler.is_absent().then_some(self.terms.blind.vacancy));
        let terms = self.terms.handicap.zip(average).filter(|_| self.has_score(bowler) || self.is_waiting_for(bowler));
        terms.map_or(0, |(handicap, average)| handicap.pins(average))
    }

    pub fn total_of(&self, bowler: &Bowler) -> u16 {
        self.score_of(bowler) + self.handicap_of(bowler)
    }

    /// The best score still open to the bowler, without handicap.
    pub fn best_of(&self, bowler: &Bowler) -> u16 {
        match (self.is_waiting_for(bowler), bowler.awaits_total()) {
            (false, _) => self.score_of(bowler),
            (true, true) => PERFECT_SCORE,
            (true, false) => bowler.counted_balls().max_score(),
        }
    }

    pub fn is_waiting_for(&self, bowler: &Bowler) -> bool {
        !self.ended_early && bowler.has_more()
    }

    /// Whether the bowler has bowled, or has a blind.
    pub fn has_score(&self, bowler: &Bowler) -> bool {
        bowler.has_bowled() || bowler.is_absent()
    }
}

fn no_such_seat() -> Error {
    error!(InvalidArgument, "no bowler has that seat; they count from 0")
}
