//! The crate and the command line, from outside.

#![cfg(not(target_arch = "wasm32"))]

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod cli_stats;
mod files;
mod formats;
mod fuzzed;
mod history;
mod lane;
mod lane_model;
mod league;
mod lineup_model;
mod lineups;
mod luck;
mod naive;
mod names;
mod needs;
mod notation;
mod resaving;
mod results;
mod results_model;
mod scorecard;
mod scoring;
mod season;
mod season_model;
mod season_schedule;
mod setup;
mod sheets;
mod stats;
mod support;
mod undo;
