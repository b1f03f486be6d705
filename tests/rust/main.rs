//! The crate and the command line, from outside.

#![cfg(not(target_arch = "wasm32"))]

mod archive;
#[cfg(feature = "cli")]
mod cli;
mod files;
mod formats;
mod fuzzed;
mod lane;
mod lane_model;
mod league;
mod luck;
mod naive;
mod needs;
mod notation;
mod resaving;
mod scorecard;
mod scoring;
mod stats;
mod support;
