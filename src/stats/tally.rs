//! Counting games and balls, one game at a time.

use std::collections::HashMap;

use super::{LeaveLoss, LeaveRate, PinsLost, Rate, Statistics};
use crate::{Ball, Delivery, Leave, ScoringGame};

#[derive(Default)]
pub(crate) struct Tally {
    figures: Statistics,
    pinfall: u64,
    first_ball_pins: u64,
    spares: SpareChances,
    single_pins: SpareChances,
    splits: SpareChances,
    leaves: HashMap<Leave, SpareChances>,
}

/// What a miss lost. Fill balls are kept apart, since their worth is known only when every game has been counted.
#[derive(Clone, Copy, Default)]
struct Loss {
    pins: u64,
    fill_balls: u32,
}

#[derive(Clone, Copy, Default)]
struct SpareChances {
    rate: Rate,
    loss: Loss,
}

impl SpareChances {
    fn count(&mut self, miss: Option<Loss>) {
        self.rate.count(miss.is_none());
        if let Some(Loss { pins, fill_balls }) = miss {
            self.loss.pins += pins;
            self.loss.fill_balls += fill_balls;
        }
    }

    fn lost(&self, fill_ball: f64) -> f64 {
        self.loss.pins as f64 + f64::from(self.loss.fill_balls) * fill_ball
    }
}

impl Tally {
    /// Counts a whole game of the bowler's own.
    pub fn add_score(&mut self, score: u16, is_clean: bool) {
        self.figures.games += 1;
        self.figures.clean_games += u32::from(is_clean);
        self.figures.high_game = self.figures.high_game.max(Some(score));
        self.pinfall += u64::from(score);
    }

    /// Counts the bowler's balls. `is_theirs` is asked of each ball in order, by its frame's index and its own.
    pub fn add_balls(&mut self, game: &ScoringGame, mut is_theirs: impl FnMut(usize, usize) -> bool) {
        let frames_before = self.figures.filled.chances;
        let (mut all_leaves, mut own_leaves) = (Rate::default(), Rate::default());
        for index in 0..10 {
            let frame = game.frame(index);
            for (place, &ball) in frame.balls().iter().enumerate() {
                // A miss leaves the full rack, however it was entered.
                let is_recorded = (ball.is_strike_chance() && !ball.cleared_rack() && ball.pins() > 0)
                    .then(|| ball.standing().is_some());
                is_recorded.inspect(|&it| all_leaves.count(it));
                if !is_theirs(index, place) {
                    continue;
                }
                is_recorded.inspect(|&it| own_leaves.count(it));
                if place == 0 && frame.is_complete() {
                    self.figures.filled.count(frame.is_mark());
                }
                if ball.is_strike_chance() {
                    self.figures.strikes.count(ball.cleared_rack());
                    self.first_ball_pins += u64::from(ball.pins());
                } else {
                    let miss = (!ball.cleared_rack()).then(|| loss_in(game, index));
                    self.add_spare_chance(frame.balls()[place - 1], miss);
                }
            }
        }
        // A strike does not show how it was entered, so the frames count as recorded in the share that the leaves were.
        let Rate { made, chances } = if own_leaves.chances > 0 { own_leaves } else { all_leaves };
        let unrecorded = (self.figures.filled.chances - frames_before) * (chances - made);
        self.figures.frames_without_pins += (unrecorded + chances / 2).checked_div(chances).unwrap_or(0);
    }

    fn add_spare_chance(&mut self, first: Ball, miss: Option<Loss>) {
        self.spares.count(miss);
        if first.pins() == 9 {
            self.single_pins.count(miss);
        }
        if first.is_split() {
            self.splits.count(miss);
        }
        if let Some(leave) = first.standing() {
            self.leaves.entry(leave).or_default().count(miss);
        }
    }

    pub fn finish(self) -> Statistics {
        let first_balls = self.figures.strikes.chances;
        let first_ball_average = (first_balls > 0).then(|| self.first_ball_pins as f64 / f64::from(first_balls));
        let fill_ball = first_ball_average.unwrap_or(0.0);

        let (mut leaves, mut losses) = (Vec::new(), Vec::new());
        for (pins, chances) in ranked(&self.leaves, &|chances| chances.rate.chances.into()) {
            leaves.push(LeaveRate { pins, made: chances.rate.made, chances: chances.rate.chances });
        }
        for (pins, chances) in ranked(&self.leaves, &|chances| chances.lost(fill_ball)) {
            losses.push(LeaveLoss { pins, lost: chances.lost(fill_ball) });
        }
        losses.retain(|leave| leave.lost > 0.0);
        Statistics {
            average: self.pinfall.checked_div(self.figures.games.into()).map(|average| average as u16),
            first_ball_average,
            spares: self.spares.rate,
            single_pins: self.single_pins.rate,
            splits: self.splits.rate,
            leaves,
            pins_lost: PinsLost {
                total: self.spares.lost(fill_ball),
                single_pins: self.single_pins.lost(fill_ball),
                splits: self.splits.lost(fill_ball),
                leaves: losses,
            },
            ..self.figures
        }
    }
}

/// The highest `figure` first, and then by pins.
fn ranked(leaves: &HashMap<Leave, SpareChances>, figure: &dyn Fn(&SpareChances) -> f64) -> Vec<(Leave, SpareChances)> {
    let mut ranked: Vec<_> = leaves.iter().map(|(&pins, &chances)| (pins, chances)).collect();
    ranked.sort_by(|a, b| figure(&b.1).total_cmp(&figure(&a.1)).then_with(|| a.0.pins().cmp(b.0.pins())));
    ranked
}

/// Scores the game again with the spare made in the frame at `index`. A miss is always its frame's last ball.
fn loss_in(game: &ScoringGame, index: usize) -> Loss {
    let mut made = game.without_history();
    let frame = &mut made.frames_mut()[index];
    frame.pop();
    let cleared = frame.push(Delivery::Pins(frame.rack().standing), index, game.rules());
    debug_assert!(cleared.is_ok(), "the pins that stand can always be felled");
    let fill_balls = u32::from(!frame.is_complete());
    Loss { pins: (made.score() - game.score()).into(), fill_balls }
}
