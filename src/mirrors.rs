//! Writes `target/types`: the TypeScript types of the structs that JavaScript is handed. `cargo test --lib` runs it.

use ts_rs::{ExportError, TS};

use crate::files::Preview;
use crate::history::{Deleted, MergePreview, Page, Record, Report, Suggestions};
use crate::lane::view::{FrameView, LaneView};

const FOLDER: &str = "target/types";

#[test]
fn write_types() -> Result<(), ExportError> {
    Preview::export_all_to(FOLDER)?;
    Deleted::export_all_to(FOLDER)?;
    Page::export_all_to(FOLDER)?;
    MergePreview::export_all_to(FOLDER)?;
    Record::export_all_to(FOLDER)?;
    Report::export_all_to(FOLDER)?;
    Suggestions::export_all_to(FOLDER)?;
    LaneView::export_all_to(FOLDER)?;
    FrameView::export_all_to(FOLDER)
}

#[cfg(feature = "skill")]
#[test]
fn write_skill_types() -> Result<(), ExportError> {
    crate::skill::Dimensions::export_all_to(FOLDER)?;
    crate::skill::Outcome::export_all_to(FOLDER)
}
