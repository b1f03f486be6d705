//! The day a game was bowled.

use std::{fmt, str::FromStr};

use crate::error::{Error, error};

/// A day of the calendar, which reads and displays as `YYYY-MM-DD`.
///
/// ```
/// assert_eq!(tenpin::Date::new(2028, 2, 29).unwrap().to_string(), "2028-02-29");
/// assert!("2026-02-29".parse::<tenpin::Date>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// The date, if there is such a day and its year has four digits.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let days = match month {
            2 if year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400)) => 29,
            2 => 28,
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        ((1000..=9999).contains(&year) && (1..=days).contains(&day)).then_some(Self { year, month, day })
    }

    /// In either order, since a file may have been read with the two the wrong way round.
    #[cfg(feature = "history")]
    pub(crate) fn day_and_month(self) -> [u8; 2] {
        [self.day.min(self.month), self.day.max(self.month)]
    }

    /// Whether a slip could have turned one into the other: they are a month apart at most, or have one day and month.
    #[cfg(feature = "history")]
    pub(crate) fn may_be_mistaken_for(self, other: Self) -> bool {
        let months = |date: Self| u32::from(date.year) * 12 + u32::from(date.month);
        months(self).abs_diff(months(other)) <= 1 || self.day_and_month() == other.day_and_month()
    }

    #[cfg(feature = "history")]
    pub(crate) fn year_and_month(self) -> (u16, u8) {
        (self.year, self.month)
    }

    pub(crate) fn from_iso(text: &str) -> Option<Self> {
        let [y1, y2, y3, y4, b'-', m1, m2, b'-', d1, d2] = *text.as_bytes() else { return None };
        Self::new(digits(&[y1, y2, y3, y4])?, digits(&[m1, m2])? as u8, digits(&[d1, d2])? as u8)
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::from_iso(text).ok_or_else(|| error!(InvalidArgument, "\"{text}\" is not a date written YYYY-MM-DD"))
    }
}

/// The number that one to four digits spell, with no sign or space.
pub(crate) fn digits(text: &[u8]) -> Option<u16> {
    let plain = (1..=4).contains(&text.len()) && text.iter().all(u8::is_ascii_digit);
    plain.then(|| text.iter().fold(0, |number, digit| number * 10 + u16::from(digit - b'0')))
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
