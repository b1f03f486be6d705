use std::{fmt, str::FromStr};

use crate::error::{Error, error};

/// A way of scoring.
///
/// ```
/// use tenpin::{Rules, ScoringGame};
///
/// let rules: Rules = "current-frame".parse()?;
/// assert_eq!(ScoringGame::parse("X 7/", rules)?.score(), 47);
/// # Ok::<(), tenpin::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// A strike earns the next two balls and a spare the next one.
    #[default]
    Traditional,
    /// Traditional, but nine pins on a ball that could have been a strike is a strike.
    NoTap,
    /// A strike is 30 and a spare is 10 plus its first ball. There are no fill balls.
    CurrentFrame,
}

impl Rules {
    /// The name that [`str::parse`] reads.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Traditional => "traditional",
            Self::NoTap => "no-tap",
            Self::CurrentFrame => "current-frame",
        }
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        [Self::Traditional, Self::NoTap, Self::CurrentFrame]
            .into_iter()
            .find(|rules| rules.as_str() == name)
            .ok_or_else(|| {
                error!(InvalidArgument, "the rules are traditional, no-tap or current-frame, not \"{name}\"")
            })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.as_str())
    }
}
