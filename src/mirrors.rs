//! Writes `target/types`: the TypeScript types of the structs that JavaScript is handed. `cargo test --lib` runs it.

use ts_rs::{ExportError, TS};

use crate::history::{Deleted, Page, Preview, Record, Report, Suggestions};
use crate::lane::view::{FrameView, LaneView};

const FOLDER: &str = "target/types";

#[test]
fn write_types() -> Result<(), ExportError> {
    Deleted::export_all_to(FOLDER)?;
    Page::export_all_to(FOLDER)?;
    Preview::export_all_to(FOLDER)?;
    Record::export_all_to(FOLDER)?;
    Report::export_all_to(FOLDER)?;
    Suggestions::export_all_to(FOLDER)?;
    LaneView::export_all_to(FOLDER)?;
    FrameView::export_all_to(FOLDER)
}
