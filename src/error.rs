//! Why a call was refused.

use std::fmt;

/// The stable kind of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorCode {
    /// Not a count from 0 to 10, or a pin that is not standing or is named twice.
    InvalidPins,
    /// More pins than are standing.
    TooManyPins,
    /// A ball after the last.
    GameOver,
    /// No such frame, or balls that do not fit it.
    InvalidFrame,
    /// Text that is not a game.
    InvalidNotation,
    /// Text with two plausible readings.
    AmbiguousNotation,
    /// Any other wrong value.
    InvalidArgument,
    /// Past a limit.
    TooLarge,
}

impl ErrorCode {
    /// The code as JavaScript and JSON spell it, such as `too-many-pins`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::InvalidPins => "invalid-pins",
            Self::TooManyPins => "too-many-pins",
            Self::GameOver => "game-over",
            Self::InvalidFrame => "invalid-frame",
            Self::InvalidNotation => "invalid-notation",
            Self::AmbiguousNotation => "ambiguous-notation",
            Self::InvalidArgument => "invalid-argument",
            Self::TooLarge => "too-large",
        }
    }
}

/// A refused call, which changed nothing. It displays as a message for a person.
///
/// ```
/// use tenpin::{ErrorCode, ScoringGame};
///
/// let error = "X 56".parse::<ScoringGame>().unwrap_err();
/// assert_eq!(error.to_string(), "frame 2: 6 pins fell but only 5 were standing");
/// assert_eq!(error.code(), ErrorCode::TooManyPins);
/// assert_eq!((error.frame(), error.offset()), (Some(2), Some(3)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

// Boxed so that the `Result` of every ball fits a register.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    code: ErrorCode,
    message: String,
    frame: Option<u8>,
    offset: Option<usize>,
}

impl Error {
    #[cold]
    #[inline(never)]
    pub(crate) fn new(code: ErrorCode, message: fmt::Arguments) -> Self {
        Self(Box::new(Details { code, message: fmt::format(message), frame: None, offset: None }))
    }

    #[cold]
    pub(crate) fn in_frame(mut self, index: usize) -> Self {
        let number = index as u8 + 1;
        self.0.frame = Some(number);
        self.within(format_args!("frame {number}"))
    }

    /// Puts a place, such as a line or a bowler, before the message.
    #[cold]
    pub(crate) fn within(mut self, place: fmt::Arguments) -> Self {
        self.0.message = format!("{place}: {}", self.0.message);
        self
    }

    pub(crate) fn at(mut self, offset: usize) -> Self {
        self.0.offset = Some(offset);
        self
    }

    /// What kind of mistake it was.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// The frame it concerns, from 1.
    pub fn frame(&self) -> Option<u8> {
        self.0.frame
    }

    /// Where it lies in the text that was read, in bytes.
    pub fn offset(&self) -> Option<usize> {
        self.0.offset
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}

/// Makes an [`Error`] from the name of its code and a format string.
macro_rules! error {
    ($code:ident, $($message:tt)+) => {
        $crate::Error::new($crate::ErrorCode::$code, format_args!($($message)+))
    };
}
pub(crate) use error;
