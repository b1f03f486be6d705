//! The three checks that cast doubt on a proposal. Each works in any language.

pub mod arithmetic;
pub mod copies;
pub mod headings;
pub mod types;
