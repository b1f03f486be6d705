//! The easiest way to reach a score in the last two frames.

use crate::{Ball, Rules, ScoringGame};

/// What one rack must yield.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub enum Feat {
    Strike,
    /// With at least `pins` on its first ball.
    Spare,
    /// `pins` on the rack's next ball.
    Ball,
    /// `pins` in the ninth frame, on either ball.
    Frame,
    /// `pins` in all that is left of the game, however they fall.
    Pins,
    /// The ninth frame need yield no more, so the steps after this one are the tenth's.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Step {
    pub feat: Feat,
    pub pins: u8,
}

/// Strikes and spares together, then strikes, then pins.
type Effort = (u8, u8, u8);

/// A ball of a finish, and the index of its frame.
type PlacedBall = (usize, Ball);

/// The finish with the fewest strikes and spares together, then the fewest strikes, then the fewest pins.
/// Empty if the target is reached already; `None` if it cannot be.
pub fn easiest_finish(game: &ScoringGame, target: u16) -> Option<Vec<Step>> {
    let mut search = Search { game: game.without_history(), target, balls: Vec::new(), best: None };
    search.extend((0, 0, 0));
    search.best.map(|(_, balls)| steps(game, &balls, target))
}

struct Search {
    game: ScoringGame,
    target: u16,
    balls: Vec<PlacedBall>,
    best: Option<(Effort, Vec<PlacedBall>)>,
}

impl Search {
    fn extend(&mut self, effort @ (marks, strikes, fallen): Effort) {
        if self.best.as_ref().is_some_and(|(best, _)| effort >= *best) {
            return;
        }
        if self.game.score() >= self.target {
            self.best = Some((effort, self.balls.clone()));
            return;
        }
        let Some(index) = self.game.current_index().filter(|_| self.game.max_score() >= self.target) else { return };
        let rack = self.game.frame(index).rack();
        // A first ball counts at least as often as a second, so an open rack is best felled by the first alone.
        // The second matters only if the first is already bowled, or could be no higher without being a strike.
        let highest_first = if self.game.rules() == Rules::NoTap { 8 } else { 9 };
        let is_free = rack.fresh || self.balls.is_empty() || 10 - rack.standing == highest_first;
        for pins in (0..=rack.standing).filter(|&pins| is_free || pins == 0 || pins == rack.standing) {
            let Some(ball) = self.roll(pins, index) else { continue };
            let (mark, strike) = (ball.cleared_rack(), ball.cleared_rack() && rack.fresh);
            self.balls.push((index, ball));
            self.extend((marks + u8::from(mark), strikes + u8::from(strike), fallen + ball.pins()));
            self.balls.pop();
            self.game.undo();
        }
    }

    fn roll(&mut self, pins: u8, index: usize) -> Option<Ball> {
        self.game.roll(pins).ok()?;
        self.game.frame(index).balls().last().copied()
    }
}

/// The balls as a bowler thinks of them, a rack at a time.
fn steps(game: &ScoringGame, balls: &[PlacedBall], target: u16) -> Vec<Step> {
    let fallen: u8 = balls.iter().map(|(_, ball)| ball.pins()).sum();
    let has_mark = balls.iter().any(|(_, ball)| ball.cleared_rack());
    if fallen > 0 && !has_mark && game.score() + u16::from(fallen) >= target {
        return vec![Step { feat: Feat::Pins, pins: fallen }];
    }
    if let [(index, ball)] = *balls
        && !has_mark
        && is_as_good_on_second_ball(game, ball, target)
    {
        return vec![Step { feat: if index == 9 { Feat::Pins } else { Feat::Frame }, pins: fallen }];
    }
    let mut steps = Vec::new();
    if balls.first().is_some_and(|(index, _)| *index == 8)
        && balls.iter().all(|(index, ball)| *index == 9 || ball.pins() == 0)
    {
        steps.push(Step { feat: Feat::Nothing, pins: 0 });
    }
    let mut rest = balls;
    while let [(_, first), later @ ..] = rest {
        let second = later.first().map(|&(_, ball)| ball).filter(|ball| !ball.is_strike_chance());
        rest = &later[usize::from(second.is_some())..];
        let mut push = |feat, pins| steps.push(Step { feat, pins });
        match (first.mark(), second) {
            ('X', _) => push(Feat::Strike, 0),
            ('/', _) => push(Feat::Spare, 0),
            (_, Some(second)) if second.cleared_rack() => push(Feat::Spare, first.pins()),
            _ => [Some(*first), second]
                .iter()
                .flatten()
                .filter(|ball| ball.pins() > 0)
                .for_each(|ball| push(Feat::Ball, ball.pins())),
        }
    }
    steps
}

fn is_as_good_on_second_ball(game: &ScoringGame, ball: Ball, target: u16) -> bool {
    let mut trial = game.without_history();
    ball.is_strike_chance() && trial.roll(0).and_then(|()| trial.roll(ball.pins())).is_ok() && trial.score() >= target
}
