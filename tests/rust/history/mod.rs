//! The page's history.

mod deleting;
pub mod device;
mod leagues;
mod listing;
mod merging;
mod model;
mod nights;
mod report;
mod season_model;
mod tabs;
mod versions;
