//! Games as text, in both directions.
//!
//! The `tenpin` entry's build inlines the path of a mark, here and in `game`: `scoreGame` takes a third less time,
//! for 1.7 KB. The other builds would rather be small.

mod lex;
mod read;
mod write;

use std::str::FromStr;

use crate::error::error;
use crate::game::{NO_BALLS, frame_index};
use crate::{Error, Rules, ScoringGame};

impl ScoringGame {
    /// Reads a game, complete or not, written a frame at a time, a ball at a time or run together.
    /// Text with two plausible readings is refused.
    ///
    /// ```
    /// use tenpin::{Rules, ScoringGame};
    ///
    /// for text in ["X 7/ 9-", "x7/9-", "10, 7, 3, 9, 0"] {
    ///     assert_eq!(ScoringGame::parse(text, Rules::Traditional)?.to_string(), "X 7/ 9-");
    /// }
    /// # Ok::<(), tenpin::Error>(())
    /// ```
    pub fn parse(text: &str, rules: Rules) -> Result<Self, Error> {
        let mut game = Self::new(rules);
        read::read(text, game.frames_mut(), rules, None)?;
        Ok(game)
    }

    /// Replaces frame `number`, from 1, with these marks. `""` empties it. Other frames stay.
    ///
    /// ```
    /// let mut game: tenpin::ScoringGame = "X 72 9/".parse()?;
    /// game.set_frame(2, "")?;
    /// assert_eq!(game.to_string(), "X ? 9/");
    /// # Ok::<(), tenpin::Error>(())
    /// ```
    pub fn set_frame(&mut self, number: u8, marks: &str) -> Result<(), Error> {
        let index = frame_index(number)?;
        let mut frames = NO_BALLS;
        read::read(marks, &mut frames, self.rules(), Some(index))?;
        self.replace(index, frames[index]);
        Ok(())
    }

    /// Adds the one ball that `mark` stands for to the frame at `index`.
    pub(crate) fn bowl_mark(&mut self, index: usize, mark: &str) -> Result<(), Error> {
        let mut frames = *self.frames_mut();
        read::read(mark, &mut frames, self.rules(), Some(index))?;
        if frames[index].balls().len() != self.frame(index).balls().len() + 1 {
            return Err(error!(InvalidNotation, "\"{mark}\" is not one ball").in_frame(index));
        }
        *self.frames_mut() = frames;
        Ok(())
    }
}

/// The score of a traditional game, without the cost of copying the game out of `parse`.
#[cfg(target_arch = "wasm32")]
pub(crate) fn score(text: &str) -> Result<u16, Error> {
    let mut game = ScoringGame::new(Rules::Traditional);
    read::read(text, game.frames_mut(), Rules::Traditional, None)?;
    Ok(game.score())
}

/// Whether the text is made of marks, whether or not they make a game.
pub(crate) fn is_marks(text: &str) -> bool {
    lex::lex(text, &mut [lex::Mark::default(); lex::MAX_MARKS]).is_ok_and(|marks| !marks.is_empty())
}

/// Reads a game under traditional rules.
impl FromStr for ScoringGame {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text, Rules::Traditional)
    }
}
