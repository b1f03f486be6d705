//! A league's season: standings, running averages and a schedule. Not part of the public interface.
//!
//! A [`League`] holds only what was bowled. Each [`Meeting`] is checked and read into a fixture, however its scores
//! came. The fixtures give the [`Averages`], those give each match's result, and the results the [`Standings`].
//!
//! ```
//! use tenpin::league::{Bowler, Entry, League, Meeting, Scores, Side};
//!
//! let side = |team: &str, name: &str, games: [u16; 3]| Side {
//!     team: team.into(),
//!     awarded: 0.0,
//!     bowlers: vec![Bowler { name: name.into(), games: games.map(Entry::Score).into() }],
//! };
//! let sides = vec![side("Reds", "Ann", [160, 140, 180]), side("Blues", "Cy", [170, 175, 150])];
//! let league = League { matches: vec![Meeting { week: 1, scores: Scores::Sides(sides) }], ..League::default() };
//! let leader = &league.standings(None, None)?.teams[0];
//! assert_eq!((leader.name.as_str(), leader.won, leader.lost), ("Blues", 3.0, 1.0));
//! assert_eq!(league.averages().of("ann", 2), Some(160));
//! # Ok::<(), tenpin::Error>(())
//! ```

mod averages;
mod bowlers;
mod card;
mod fixture;
mod highs;
mod names;
mod result;
mod schedule;
mod side;
mod standings;
mod teams;

pub use averages::Averages;
pub use bowlers::BowlerSeason;
pub use highs::Highs;
pub use result::{BowlerResult, MatchResult, SideResult};
pub use schedule::schedule;
pub use side::{Bowler, Entry, Side, check_games, check_listed};
pub use standings::{NextWeek, Standings};
pub use teams::TeamSeason;

use crate::error::{Error, error};
use crate::series::{Points, Series, Terms};
use crate::{Date, Rules};

pub const MAX_TEAMS: usize = 64;
pub const MAX_WEEKS: u16 = 104;
/// In one game.
pub const MAX_A_SIDE: usize = 6;
/// The most points that a league can give or dock in one match.
pub const MAX_AWARDED: u16 = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct League<'a> {
    pub name: String,
    pub rules: Rules,
    pub terms: Terms,
    /// The games after which an entering average gives way.
    pub established: u16,
    /// Entering averages.
    pub bowlers: Vec<(String, u16)>,
    /// Those that are in the standings even before they have a match.
    pub teams: Vec<String>,
    /// The schedule, from week 1. It changes no figure.
    pub weeks: Vec<Week>,
    /// In any order.
    pub matches: Vec<Meeting<'a>>,
}

/// Three scratch games a match, with a point for each and one for the series.
impl Default for League<'_> {
    fn default() -> Self {
        Self {
            name: String::new(),
            rules: Rules::default(),
            terms: Terms { points: Points { series: 2, ..Points::GAMES_WON }, ..Terms::default() },
            established: 9,
            bowlers: Vec::new(),
            teams: Vec::new(),
            weeks: Vec::new(),
            matches: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Week {
    pub date: Option<Date>,
    /// In the order of their lanes. A team alone has the bye.
    pub pairs: Vec<Vec<String>>,
}

/// A match, as it was reported.
#[derive(Clone, Debug, PartialEq)]
pub struct Meeting<'a> {
    /// From 1.
    pub week: u16,
    pub scores: Scores<'a>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Scores<'a> {
    /// Two, or one for a bye.
    Sides(Vec<Side>),
    Card {
        series: &'a Series,
        /// Points given or docked, by team.
        awarded: Vec<(String, f64)>,
        /// The team that did not come, which is not in the series.
        forfeited: Option<String>,
    },
}

pub(crate) fn too_many_teams() -> Error {
    error!(TooLarge, "a league has at most 64 teams")
}

pub(crate) fn too_many_weeks() -> Error {
    error!(TooLarge, "a league has at most 104 weeks")
}

/// For a match, or for a pair in the schedule.
pub(crate) fn check_sides(count: usize) -> Result<(), Error> {
    match count {
        1 | 2 => Ok(()),
        _ => Err(error!(InvalidArgument, "a match has two teams, or one for a bye, not {count}")),
    }
}
