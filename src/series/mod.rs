//! What is kept of a night at the lanes: its games, the bowlers in each, and how they stand.
//! Not part of the public interface.
//!
//! A [`Game`] is one game for everyone on the lane, and a bowler's place in it, from 0, is a seat. Each game holds all
//! that is known of it, so it can be merged, deleted and restored alone.
//!
//! ```
//! use tenpin::series::{Game, Series};
//!
//! let series = Series::of(Game::from_value("Ann: = 150\nBo: = 149", Default::default())?);
//! assert_eq!(series.standings(0).bowlers.iter().map(|it| it.winner).collect::<Vec<_>>(), [true, false]);
//! assert_eq!(Series::read(&series.to_string(), "")?, series);
//! # Ok::<(), tenpin::Error>(())
//! ```

mod bowler;
mod finish;
mod format;
mod game;
mod id;
mod needs;
mod occasion;
mod points;
mod standings;
mod terms;
mod value;

pub use bowler::{Bowler, MAX_GAME_TARGET, MAX_SERIES_TARGET, Presence};
pub use finish::{Feat, Step, easiest_finish};
pub(crate) use format::{escape, unescape};
pub use game::Game;
pub use id::{GameId, stable_hash};
pub use needs::{Answer, Goal, Need};
pub use occasion::{MAX_NOTE_CHARACTERS, MAX_TAGS, Occasion};
pub use points::{MAX_HALF_POINTS, Points};
pub use standings::{Standing, Standings, Team};
pub use terms::{Blind, Terms};

use crate::error::{Error, error};
use crate::name;

/// On one lane.
pub const MAX_BOWLERS: usize = 12;
/// In one series.
pub const MAX_GAMES: usize = 30;

/// One to thirty games bowled together, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub games: Vec<Game>,
}

impl Series {
    pub fn of(game: Game) -> Self {
        Self { games: vec![game] }
    }

    pub fn is_started(&self) -> bool {
        self.games.iter().any(Game::is_started)
    }

    /// Every bowler of every game.
    pub fn everyone(&self) -> impl Iterator<Item = &Bowler> {
        self.games.iter().flat_map(|game| &game.bowlers)
    }

    /// The bowler of this name, as they last appear.
    pub fn named(&self, wanted: &str) -> Option<&Bowler> {
        self.everyone().filter(|bowler| !wanted.trim().is_empty() && name::same(&bowler.name, wanted)).last()
    }

    /// The lowest number that no bowler has, here or among `others`.
    pub fn free_number(&self, others: &[Bowler]) -> u16 {
        let mut number = 1;
        while self.everyone().chain(others).any(|bowler| bowler.number == number) {
            number += 1;
        }
        number
    }
}

pub(crate) fn lane_is_full() -> Error {
    error!(TooLarge, "a lane has at most 12 bowlers")
}
