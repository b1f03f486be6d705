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

mod costs;
mod tally;

use std::collections::HashMap;

pub use costs::{Cost, Costs, ENOUGH_AT_A_LEAVE, ENOUGH_SPARE_CHANCES, LeaveCost};
pub(crate) use tally::Tally;

use crate::{GameRecord, Leave};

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

/// The pins lost to missed spares, as sums over all the games.
///
/// A miss loses what its game would have gained had that one ball cleared the rack, bonuses included. A fill ball that
/// this would have earned counts as the first-ball average.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct PinsLost {
    /// To every miss.
    pub total: f64,
    /// To misses at one pin.
    pub single_pins: f64,
    /// To misses at a split.
    pub splits: f64,
    /// The leaves whose pins are known and that lost something: costliest first, then by pins.
    pub leaves: Vec<LeaveLoss>,
}

/// The pins lost to one leave.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct LeaveLoss {
    /// The pins that stood.
    pub pins: Leave,
    /// The sum over its misses.
    pub lost: f64,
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
    /// Strikes and spares, over finished frames. The tenth counts once.
    pub filled: Rate,
    /// What missed spares cost. [`Statistics::costs`] gives it by the game.
    pub pins_lost: PinsLost,
    /// The finished frames that were kept by counts alone, which say nothing of any one leave.
    #[cfg_attr(feature = "serde", serde(skip))]
    frames_without_pins: u32,
}

/// The figures for these games, each under its own rules.
pub fn statistics<'a>(games: impl IntoIterator<Item = &'a GameRecord>) -> Statistics {
    statistics_of(games, |_| true)
}

/// The figures for one person's games, and for their balls in the games that they shared.
///
/// `is_bowler` says whether a name is theirs. A game with no name has the empty one. A spare chance is theirs if they
/// bowled the second ball, and a frame if they began it.
///
/// ```
/// use tenpin::GameRecord;
/// use tenpin::stats::statistics_of;
///
/// let mut game = GameRecord::from(&"X 9- 8/".parse()?);
/// game.by = ["Ann", "Bo", "Bo", "Cy", "Cy"].map(String::from).into();
/// assert_eq!(statistics_of([&game], |name| name == "Bo").pins_lost.total, 10.0);
/// assert_eq!(statistics_of([&game], |name| name == "Ann").pins_lost.total, 0.0);
/// # Ok::<(), tenpin::Error>(())
/// ```
pub fn statistics_of<'a>(
    games: impl IntoIterator<Item = &'a GameRecord>,
    is_bowler: impl Fn(&str) -> bool,
) -> Statistics {
    let mut tally = Tally::default();
    for record in games {
        let (bowler, is_shared) = (record.bowler.as_deref().unwrap_or(""), !record.by.is_empty());
        if !is_shared && !is_bowler(bowler) {
            continue;
        }
        let balls = record.game();
        if let Some(score) = record.own_score() {
            tally.add_score(score, balls.as_ref().is_some_and(|game| game.is_clean()));
        }
        if let Some(game) = &balls {
            let mut names = record.by.iter();
            tally.add_balls(game, |_, _| !is_shared || is_bowler(names.next().map_or(bowler, String::as_str)));
        }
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
