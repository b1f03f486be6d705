//! The JavaScript boundary. It checks arguments and converts results, and holds no rule of the game.
//!
//! Arguments arrive as `JsValue`, because wasm-bindgen would turn `266` into a strike and `null` into a miss.

#[cfg(feature = "js-records")]
pub mod archive;
mod convert;
#[cfg(feature = "js-engine")]
pub mod game;
#[cfg(feature = "js-engine")]
pub mod lane;
#[cfg(feature = "js-records")]
pub mod records;
#[cfg(feature = "js-engine")]
pub mod scorecard;

/// Smaller than the default allocator, and it too reuses what is freed.
#[cfg(feature = "js-engine")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();
