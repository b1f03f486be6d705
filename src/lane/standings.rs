//! Totals and winners.

use super::series::{Bowler, Round, Series};

/// Pins without and with handicap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Totals {
    pub scratch: u32,
    pub total: u32,
}

impl Round {
    /// This game's score with handicap.
    pub fn total_of(&self, bowler: &Bowler) -> u16 {
        bowler.score() + self.handicap_of(bowler)
    }

    /// Whether the bowler has the highest total of a finished match, alone or tied.
    pub fn is_winner(&self, bowler: &Bowler) -> bool {
        let best = self.bowlers.iter().filter(|other| other.has_bowled()).map(|other| self.total_of(other)).max();
        self.bowlers.len() > 1 && self.is_finished() && bowler.has_bowled() && Some(self.total_of(bowler)) == best
    }

    /// Whether both teams have a bowler.
    pub fn has_teams(&self) -> bool {
        [Some(1), Some(2)].iter().all(|team| self.bowlers.iter().any(|bowler| bowler.team == *team))
    }
}

impl Series {
    /// The sum over the `counted` bowlers of the shown game.
    pub fn game_totals(&self, counted: &dyn Fn(&Bowler) -> bool) -> Totals {
        self.totals(self.shown, counted)
    }

    /// The sum over the `counted` bowlers of every game up to the shown one.
    pub fn series_totals(&self, counted: &dyn Fn(&Bowler) -> bool) -> Totals {
        self.totals(0, counted)
    }

    fn totals(&self, first: usize, counted: &dyn Fn(&Bowler) -> bool) -> Totals {
        let mut sum = Totals::default();
        for round in &self.rounds[first..self.shown + 1] {
            // Sitting a game out earns no handicap.
            let took_part = |bowler: &&Bowler| bowler.has_bowled() || !round.is_finished();
            for bowler in round.bowlers.iter().filter(took_part).filter(|bowler| counted(bowler)) {
                sum.scratch += u32::from(bowler.score());
                sum.total += u32::from(round.total_of(bowler));
            }
        }
        sum
    }
}
