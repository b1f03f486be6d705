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
//! With default features off, the crate has no dependency. `files` adds the file reader, and `workbooks` adds
//! spreadsheets to that. Hidden modules serve tenpin's own page and command line, and may change in any release.

// The core has helpers for every feature, and each WebAssembly build uses only some of them.
#![cfg_attr(any(target_arch = "wasm32", not(feature = "history")), allow(dead_code, unused_imports))]

mod date;
mod error;
#[cfg(feature = "files")]
pub mod files;
mod game;
mod handicap;
#[cfg(feature = "history")]
#[doc(hidden)]
pub mod history;
#[cfg(feature = "series")]
#[doc(hidden)]
pub mod lane;
#[cfg(feature = "league")]
#[doc(hidden)]
pub mod league;
mod luck;
#[cfg(feature = "series")]
#[doc(hidden)]
pub mod name;
mod notation;
#[cfg(feature = "serde")]
mod plain;
#[cfg(feature = "series")]
mod random;
mod record;
pub mod scorecard;
#[cfg(feature = "series")]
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
