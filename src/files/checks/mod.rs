//! The three checks that cast doubt on a proposal. Each works in any language.

pub mod arithmetic;
mod copies;
pub mod headings;
pub mod types;
