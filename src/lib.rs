//! Ten-pin bowling: scoring, notation and the scorecard.
//!
//! ```
//! use tenpin::{Rules, ScoringGame};
//!
//! let mut game = ScoringGame::parse("X 7/", Rules::Traditional)?;
//! game.roll(9)?;
//! assert_eq!(game.score(), 48);
//! assert_eq!(game.frames()[1].total, Some(39));
//! assert_eq!(game.to_string(), "X 7/ 9");
//! # Ok::<(), tenpin::Error>(())
//! ```
//!
//! Hidden modules serve tenpin's own page and command line, and may change in any release.

mod date;
mod error;
pub mod files;
mod game;
mod handicap;
#[cfg(feature = "history")]
#[doc(hidden)]
pub mod history;
#[doc(hidden)]
pub mod lane;
mod luck;
#[cfg(test)]
mod mirrors;
#[doc(hidden)]
pub mod name;
mod notation;
#[cfg(feature = "serde")]
mod plain;
mod record;
pub mod scorecard;
#[doc(hidden)]
pub mod series;
#[cfg(feature = "skill")]
#[doc(hidden)]
pub mod skill;
pub mod stats;
#[cfg(all(target_arch = "wasm32", feature = "js"))]
#[doc(hidden)]
pub mod wasm;

pub use date::Date;
pub use error::{Error, ErrorCode};
pub use game::{Ball, Delivery, FrameKind, Leave, NeededBall, Rules, ScoredFrame, ScoringGame};
pub use handicap::Handicap;
pub use luck::{Hit, LuckyBall, LuckyBowler};
pub use record::GameRecord;
