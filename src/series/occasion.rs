//! When a game was bowled, and what was said of it.

use crate::error::{Error, error};
use crate::{Date, name};

pub const MAX_TAGS: usize = 20;
pub const MAX_NOTE_CHARACTERS: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Occasion {
    pub date: Option<Date>,
    /// Such as a league, a centre or a ball. None is empty, and no two are the same name.
    pub tags: Vec<String>,
    /// Empty for none.
    pub note: String,
}

impl Occasion {
    /// Tidies the tags and the note, and refuses them past their limits.
    pub fn new(date: Option<Date>, tags: &[String], note: &str) -> Result<Self, Error> {
        let mut occasion = Self { date, tags: Vec::new(), note: note.trim().into() };
        if occasion.note.chars().nth(MAX_NOTE_CHARACTERS).is_some() {
            return Err(error!(TooLarge, "a note is at most 1,000 characters"));
        }
        for tag in tags {
            let tag = name::checked(tag).map_err(|_| error!(TooLarge, "a tag is at most 100 characters"))?;
            if tag.is_empty() || occasion.has_tag(tag) {
                continue;
            }
            if occasion.tags.len() == MAX_TAGS {
                return Err(error!(TooLarge, "a game has at most 20 tags"));
            }
            occasion.tags.push(tag.into());
        }
        Ok(occasion)
    }

    pub fn has_tag(&self, wanted: &str) -> bool {
        self.tags.iter().any(|tag| name::same(tag, wanted))
    }
}
