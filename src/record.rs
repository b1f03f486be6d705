//! A game as files and statistics know it.

use crate::error::{Error, error};
use crate::game::PERFECT_SCORE;
use crate::{Date, Rules, ScoringGame};

/// One game, ball by ball or as a total alone.
///
/// ```
/// use tenpin::{GameRecord, Rules};
///
/// let mut record = GameRecord::from(&"10 7 3".parse()?);
/// record.bowler = Some("Ann".into());
/// assert_eq!((record.notation(), record.score(), record.is_complete()), (Some("X 7/"), 30, false));
/// assert!(GameRecord::from_total(145, Rules::Traditional)?.is_complete());
/// # Ok::<(), tenpin::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct GameRecord {
    /// Who bowled it; or if several did, their side or whoever started it.
    pub bowler: Option<String>,
    /// When.
    pub date: Option<Date>,
    rules: Rules,
    notation: Option<String>,
    score: u16,
    complete: bool,
    /// Who bowled each ball, in order. Empty unless more than one person bowled the game.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub by: Vec<String>,
    /// Whether several people bowled a game of which only the total is known.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "std::ops::Not::not"))]
    pub shared: bool,
    /// Such as a league, a centre or a ball.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub tags: Vec<String>,
    /// Whatever else was said of it.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub note: Option<String>,
}

impl From<&ScoringGame> for GameRecord {
    fn from(game: &ScoringGame) -> Self {
        let notation = Some(game.to_string());
        Self {
            bowler: None,
            date: None,
            rules: game.rules(),
            notation,
            score: game.score(),
            complete: game.is_complete(),
            by: Vec::new(),
            shared: false,
            tags: Vec::new(),
            note: None,
        }
    }
}

impl GameRecord {
    /// A complete game known only by its total, from 0 to 300.
    pub fn from_total(score: u16, rules: Rules) -> Result<Self, Error> {
        if score > PERFECT_SCORE {
            return Err(error!(InvalidArgument, "a game's total is at most 300, not {score}"));
        }
        Ok(Self {
            bowler: None,
            date: None,
            rules,
            notation: None,
            score,
            complete: true,
            by: Vec::new(),
            shared: false,
            tags: Vec::new(),
            note: None,
        })
    }

    /// The rules it was bowled under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Its balls in notation, if they are known.
    pub fn notation(&self) -> Option<&str> {
        self.notation.as_deref()
    }

    /// Its balls as a game, if they are known.
    pub fn game(&self) -> Option<ScoringGame> {
        ScoringGame::parse(self.notation()?, self.rules).ok()
    }

    /// Its score, or its score so far.
    pub fn score(&self) -> u16 {
        self.score
    }

    /// The score that counts in an average: that of a complete game which one person bowled.
    pub fn own_score(&self) -> Option<u16> {
        (self.complete && self.by.is_empty() && !self.shared).then_some(self.score)
    }

    /// Whether every ball was bowled.
    pub fn is_complete(&self) -> bool {
        self.complete
    }
}
