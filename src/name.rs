//! Bowlers' names.

use crate::error::{Error, error};

const MAX_CHARACTERS: usize = 100;

/// A name without the spaces around it, if it is within the limit.
pub fn checked(name: &str) -> Result<&str, Error> {
    let name = name.trim();
    if name.len() > MAX_CHARACTERS && name.chars().nth(MAX_CHARACTERS).is_some() {
        return Err(error!(TooLarge, "a name is at most 100 characters"));
    }
    Ok(name)
}
