//! The JavaScript boundary. It checks arguments and converts results, and holds no rule of the game.
//!
//! Arguments arrive as `JsValue`, because wasm-bindgen would turn `266` into a strike and `null` into a miss.
//! Each build has a feature `js-NAME`, and its exports in the module of that name.

mod convert;
#[cfg(feature = "js-files")]
pub mod files;
#[cfg(feature = "js-game")]
mod frames;
#[cfg(feature = "js-game")]
pub mod game;
#[cfg(feature = "js-history")]
pub mod history;
#[cfg(feature = "js-history")]
pub mod history_leagues;
#[cfg(any(feature = "js-history", feature = "js-lane", feature = "js-league"))]
mod json;
#[cfg(feature = "js-lane")]
pub mod lane;
mod lane_options;
#[cfg(feature = "js-league")]
pub mod league;
#[cfg(any(feature = "js-history", feature = "js-lane"))]
mod limits;
#[cfg(feature = "js-lane")]
pub mod page;
mod record;
#[cfg(feature = "js-game")]
pub mod scorecard;
#[cfg(feature = "js-skill")]
pub mod skill;
#[cfg(feature = "js-stats")]
pub mod stats;

/// What the derived types and the exports refer to. `tsconfig.json` says where the declarations are.
#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { Frame, GameOptions, Roll, Rules } from "declarations/index";
import type { FileDescription, GameRecord, Problem, Reading, ReadOptions } from "declarations/files";
import type { LaneOptions, Person as PersonOptions } from "declarations/lane";
import type { HandicapOptions, Rate, Statistics } from "declarations/stats";
type Date = string;
type Leave = number[];
type Handicap = { basis: number; percent: number; max?: number };"#;

/// Smaller than the default allocator, and it too reuses what is freed.
#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();
