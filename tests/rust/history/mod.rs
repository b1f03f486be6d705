//! The page's history.

mod deleting;
pub mod device;
mod joining;
mod listing;
mod matching;
mod merging;
mod model;
mod report;
mod tabs;
