//! What is kept of a night at the lanes: its games, who bowled them, and how they stand.
//! Not part of the public interface.
//!
//! A [`Game`] is one game for everyone on the lane. It has a [`Row`] for each score, whose index is its seat, and a
//! [`Person`] bowls each ball. A row is known through the series by its number, and a person or a team by name.
//! Each game holds all that is known of it, so it can be merged, deleted and restored alone.
//!
//! ```
//! use tenpin::series::{Game, Series};
//!
//! let series = Series::of(Game::from_value("Ann: = 150\nBo: = 149", Default::default())?);
//! assert_eq!(series.standings(0).rows.iter().map(|it| it.winner).collect::<Vec<_>>(), [true, false]);
//! assert_eq!(Series::read(&series.to_string(), "")?, series);
//! # Ok::<(), tenpin::Error>(())
//! ```

mod contest;
mod finish;
mod format;
mod game;
mod id;
mod lineup;
mod needs;
mod occasion;
mod points;
mod rematch;
mod revision;
mod row;
mod standings;
mod terms;
mod value;

pub use contest::{Match, MatchSide, Measure};
pub use finish::{Feat, Step, easiest_finish};
pub(crate) use format::{escape, unescape};
pub use game::Game;
pub use id::{GameId, stable_hash};
pub use lineup::{Lineup, MAX_LINEUP, Person};
pub use needs::{Answer, Goal, Need, Stake};
pub use occasion::{MAX_NOTE_CHARACTERS, MAX_TAGS, Occasion};
#[cfg(feature = "league")]
pub(crate) use points::{Bout, Position};
pub use points::{MAX_HALF_POINTS, Points};
pub use row::{MAX_GAME_TARGET, MAX_SERIES_TARGET, Presence, Row, Withdrawal};
pub use standings::{Scoreboard, Standing, Team};
pub use terms::{Blind, Terms};

use crate::error::{Error, error};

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

    /// Every row of every game.
    pub fn all_rows(&self) -> impl DoubleEndedIterator<Item = &Row> {
        self.games.iter().flat_map(|game| &game.rows)
    }

    pub fn all_rows_mut(&mut self) -> impl Iterator<Item = &mut Row> {
        self.games.iter_mut().flat_map(|game| &mut game.rows)
    }

    /// The person of this name, as they last appear.
    pub fn person(&self, name: &str) -> Option<&Person> {
        self.all_rows().rev().find_map(|row| row.lineup.people.iter().find(|person| person.is_called(name)))
    }

    /// The lowest number that no row has.
    pub fn free_number(&self) -> u16 {
        let mut number = 1;
        while self.all_rows().any(|row| row.number == number) {
            number += 1;
        }
        number
    }
}

pub(crate) fn lane_is_full() -> Error {
    error!(TooLarge, "a lane has at most 12 bowlers")
}
