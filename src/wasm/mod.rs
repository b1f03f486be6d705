//! The JavaScript boundary. It checks arguments and converts results, and holds no rule of the game.
//!
//! Arguments arrive as `JsValue`, because wasm-bindgen would turn `266` into a strike and `null` into a miss.

// Each build uses only some of these.
#[allow(dead_code)]
mod convert;
#[cfg(feature = "js-files")]
pub mod files;
#[cfg(feature = "js-game")]
pub mod game;
#[cfg(feature = "js-history")]
pub mod history;
#[cfg(feature = "js-lane")]
pub mod lane;
#[cfg(feature = "js-lane")]
mod lane_options;
#[cfg(feature = "js-page")]
pub mod page;
#[cfg(any(feature = "js-files", feature = "js-history", feature = "js-stats"))]
#[allow(dead_code)]
mod record;
#[cfg(feature = "js-game")]
pub mod scorecard;
#[cfg(feature = "js-skill")]
pub mod skill;
#[cfg(feature = "js-stats")]
pub mod stats;

/// Smaller than the default allocator, and it too reuses what is freed.
#[cfg(any(feature = "js-game", feature = "js-lane"))]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();
