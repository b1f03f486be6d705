//! The game of skill: a ball's path down the lane, and what it does to the pins.
//!
//! Lengths are in inches and times in seconds. From the headpin's spot, `x` runs to the bowler's right, `y` towards
//! the pit and `z` up. The same shot and seed give the same leave on every platform.
//!
//! ```
//! use tenpin::Leave;
//! use tenpin::skill::{Shot, Throw};
//!
//! let at_the_ten_pin = Shot::new(20.0, 1.35, 17.0, 0.0)?;
//! let outcome = Throw::new(at_the_ten_pin, 0.0, Leave::from_pins([7, 10])?, 1).finish();
//! assert_eq!(outcome.leave.to_string(), "7");
//! # Ok::<(), tenpin::Error>(())
//! ```

pub mod alley;
mod arrival;
mod chance;
mod deck;
mod dimensions;
mod path;
mod pin;
mod shot;
mod throw;

pub use arrival::{Arrival, Contact};
pub use chance::Chance;
pub use deck::Deck;
pub use dimensions::Dimensions;
pub use path::{MovingBall, Phase};
pub use shot::Shot;
pub use throw::{FRAMES_A_SECOND, Outcome, Scene, Throw};
