//! The JavaScript boundary. It checks arguments and converts results, and holds no rule of the game.
//!
//! Arguments arrive as `JsValue`, because wasm-bindgen would turn `266` into a strike and `null` into a miss.

mod convert;
#[cfg(feature = "js-engine")]
pub mod game;
#[cfg(feature = "js-engine")]
pub mod lane;
#[cfg(feature = "js-engine")]
pub mod scorecard;
