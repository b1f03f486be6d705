//! A bowler's figures over many games.
//!
//! ```
//! use tenpin::GameRecord;
//! use tenpin::stats::statistics;
//!
//! let game = GameRecord::from(&"X 9[10]/ 9[10]-".parse()?);
//! let figures = statistics([&game]);
//! assert_eq!((figures.strikes.made, figures.strikes.chances), (1, 3));
//! assert_eq!((figures.single_pins.made, figures.single_pins.chances), (1, 2));
//! assert_eq!(figures.average, None);
//! # Ok::<(), tenpin::Error>(())
//! ```

use std::collections::HashMap;

use crate::{Ball, GameRecord, Leave, ScoringGame};

pub(crate) const GAMES_IN_SERIES: usize = 3;

/// How often something was done, out of the chances to do it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Rate {
    /// How often it was done.
    pub made: u32,
    /// How often it could have been.
    pub chances: u32,
}

impl Rate {
    fn count(&mut self, made: bool) {
        self.made += u32::from(made);
        self.chances += 1;
    }
}

/// How often one leave was converted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct LeaveRate {
    /// The pins that stood.
    pub pins: Leave,
    /// How often they were cleared.
    pub made: u32,
    /// How often they were shot at.
    pub chances: u32,
}

/// The result of [`statistics`]. Figures about balls count unfinished games too.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Statistics {
    /// Complete games that one person bowled.
    pub games: u32,
    /// Their average, with its fraction dropped.
    pub average: Option<u16>,
    /// The best of them.
    pub high_game: Option<u16>,
    /// Complete games with a strike or a spare in all ten frames.
    pub clean_games: u32,
    /// Pins over every ball that could have been a strike.
    pub first_ball_average: Option<f64>,
    /// Over every ball that could have been a strike.
    pub strikes: Rate,
    /// Over every leave that was shot at.
    pub spares: Rate,
    /// The spare chances at one pin.
    pub single_pins: Rate,
    /// The spare chances at a split.
    pub splits: Rate,
    /// The spare chances whose pins are known: most frequent first, then by pins.
    pub leaves: Vec<LeaveRate>,
}

/// The figures for these games, each under its own rules.
pub fn statistics<'a>(games: impl IntoIterator<Item = &'a GameRecord>) -> Statistics {
    let mut tally = Tally::default();
    for record in games {
        tally.add(record.own_score(), record.game().as_ref());
    }
    tally.finish()
}

/// The best total of three games on one day. A day's complete games are taken in threes, in the order given.
pub fn high_series<'a>(games: impl IntoIterator<Item = &'a GameRecord>) -> Option<u16> {
    let mut days: HashMap<_, Vec<u16>> = HashMap::new();
    for game in games.into_iter().filter(|game| game.own_score().is_some() && game.date.is_some()) {
        days.entry(game.date).or_default().push(game.score());
    }
    days.values().flat_map(|scores| scores.chunks_exact(GAMES_IN_SERIES)).map(|series| series.iter().sum()).max()
}

#[derive(Default)]
pub(crate) struct Tally {
    figures: Statistics,
    pinfall: u64,
    first_ball_pins: u64,
    leaves: HashMap<Leave, Rate>,
}

impl Tally {
    /// Counts a game by its score if it is one person's whole game, and by its balls if they are known.
    pub fn add(&mut self, score: Option<u16>, balls: Option<&ScoringGame>) {
        if let Some(score) = score {
            self.figures.games += 1;
            self.figures.high_game = self.figures.high_game.max(Some(score));
            self.pinfall += u64::from(score);
        }
        let Some(game) = balls else { return };
        self.figures.clean_games += u32::from(score.is_some() && game.is_clean());
        for balls in (0..10).map(|index| game.frame(index).balls()) {
            for (place, &ball) in balls.iter().enumerate().filter(|(_, ball)| ball.is_strike_chance()) {
                self.figures.strikes.count(ball.cleared_rack());
                self.first_ball_pins += u64::from(ball.pins());
                if let Some(second) = balls.get(place + 1).filter(|_| !ball.cleared_rack()) {
                    self.add_spare_chance(ball, second.cleared_rack());
                }
            }
        }
    }

    fn add_spare_chance(&mut self, first: Ball, made: bool) {
        self.figures.spares.count(made);
        if first.pins() == 9 {
            self.figures.single_pins.count(made);
        }
        if first.is_split() {
            self.figures.splits.count(made);
        }
        if let Some(leave) = first.standing() {
            self.leaves.entry(leave).or_default().count(made);
        }
    }

    pub fn finish(self) -> Statistics {
        let mut leaves: Vec<_> =
            self.leaves.into_iter().map(|(pins, Rate { made, chances })| LeaveRate { pins, made, chances }).collect();
        leaves.sort_by(|a, b| b.chances.cmp(&a.chances).then_with(|| a.pins.pins().cmp(b.pins.pins())));
        let first_balls = self.figures.strikes.chances;
        Statistics {
            average: self.pinfall.checked_div(self.figures.games.into()).map(|average| average as u16),
            first_ball_average: (first_balls > 0).then(|| self.first_ball_pins as f64 / f64::from(first_balls)),
            leaves,
            ..self.figures
        }
    }
}
