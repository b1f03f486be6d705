//! Dates as people and spreadsheets spell them.

use super::cells::number;
use super::reading::DateOrder;
use super::rows::tokens;
use super::vocabulary::{Word, is_among, meaning, month_named, runs};
use crate::Date;
use crate::date::digits;

/// A date whose day and month may have yet to be told apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WrittenDate {
    Known(Date),
    /// Such as `1/2/2026`. It is a real day in at least one order.
    Numeric {
        first: u8,
        second: u8,
        year: u16,
    },
}

impl WrittenDate {
    pub fn in_order(self, order: DateOrder) -> Option<Date> {
        match (self, order) {
            (Self::Known(date), _) => Some(date),
            (Self::Numeric { first, second, year }, DateOrder::DayFirst) => Date::new(year, second, first),
            (Self::Numeric { first, second, year }, DateOrder::MonthFirst) => Date::new(year, first, second),
        }
    }
}

const IGNORED_WORDS: &str = "st nd rd th of de 年 月 日";

pub fn names_a_month(text: &str) -> bool {
    runs(text).any(|run| month_named(run).is_some())
}

/// Whether it is a day and a month alone, such as `3/14`, `March 14` or `Tuesday 9/16`.
pub fn lacks_year(text: &str) -> bool {
    let spelled = text.contains('/') || text.ends_with('.') || names_a_month(text);
    spelled && text.len() < 40 && !text.contains(':') && read(&format!("{text} 2000")).is_some()
}

/// Whether it is a date, with or without its year.
pub fn is_day(text: &str) -> bool {
    read(text).is_some() || lacks_year(text)
}

/// Reads a date, with or without a weekday before it and a time after it.
pub fn read(text: &str) -> Option<WrittenDate> {
    if let Some(date) = Date::from_iso(text) {
        return Some(WrittenDate::Known(date));
    }
    let text = text.trim_start_matches('\'');
    if text.len() > 80 {
        return None;
    }
    if let Some(date) = from_one_number(text) {
        return Some(WrittenDate::Known(date));
    }
    let (mut numbers, mut month) = (Vec::new(), None);
    for run in runs(without_time(text)) {
        match (digits(run.as_bytes()), month_named(run)) {
            (Some(number), _) => numbers.push((number, run.len())),
            (_, Some(named)) if month.is_none() => month = Some(named),
            _ if meaning(run) == Some(Word::Weekday) || is_among(IGNORED_WORDS, run) => {}
            _ => return None,
        }
    }
    let small = |number: u16| u8::try_from(number).ok();
    let date = match (month, &numbers[..]) {
        (Some(month), &[(year, 4), (day, 1..=2)]) => Date::new(year, month, small(day)?),
        (Some(month), &[(day, 1..=2), year]) => Date::new(full_year(year)?, month, small(day)?),
        (None, &[(year, 4), (month, 1..=2), (day, 1..=2)]) => Date::new(year, small(month)?, small(day)?),
        (None, &[(first, 1..=2), (second, 1..=2), year]) => {
            let date = WrittenDate::Numeric { first: small(first)?, second: small(second)?, year: full_year(year)? };
            return date.in_order(DateOrder::DayFirst).or(date.in_order(DateOrder::MonthFirst)).map(|_| date);
        }
        _ => None,
    };
    date.map(WrittenDate::Known)
}

/// Cuts at the hour of a time such as `19:30`. The date stays as written, whatever zone follows.
fn without_time(text: &str) -> &str {
    let Some((before, _)) = text.split_once(':') else { return text };
    let date = before.trim_end_matches(|character: char| character.is_ascii_digit());
    date.strip_suffix(['T', 't']).or(date.trim_end().strip_suffix(" at")).unwrap_or(date)
}

pub fn full_year((year, length): (u16, usize)) -> Option<u16> {
    match length {
        2 if year < 70 => Some(2000 + year),
        2 => Some(1900 + year),
        4 => Some(year),
        _ => None,
    }
}

/// `20261103`, a spreadsheet's count of days, or an app's count of seconds or milliseconds, which is taken as UTC.
fn from_one_number(text: &str) -> Option<Date> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let number: u64 = whole.parse().ok().filter(|_| fraction.bytes().all(|byte| byte.is_ascii_digit()))?;
    let mut days_since_1970 = match number {
        19_000_101..=21_991_231 => {
            return Date::new((number / 10_000) as u16, (number / 100 % 100) as u8, (number % 100) as u8);
        }
        25_569..=73_050 => number - 25_569,
        1_000_000_000..=4_000_000_000 => number / 86_400,
        1_000_000_000_000..=4_000_000_000_000 => number / 86_400_000,
        _ => return None,
    };
    (1970..).flat_map(|year| (1..=12).map(move |month| (year, month))).find_map(|(year, month)| {
        let length = (28..=31).rfind(|&day| Date::new(year, month, day).is_some())?;
        let day = (days_since_1970 < length.into()).then_some(days_since_1970 as u8);
        days_since_1970 = days_since_1970.saturating_sub(length.into());
        Date::new(year, month, day? + 1)
    })
}

/// The first date that is spelled out among other words, such as `2026-11-03` or `Nov 3, 2026`.
pub fn within(text: &str) -> Option<&str> {
    let words: Vec<_> = tokens(text).map(|(start, word)| (start, word.trim_end_matches([':', ')', ']']))).collect();
    let is_numeric = |word: &str| {
        let lengths =
            |separator| word.split(separator).map(|part| number(part).map(|_| part.len())).collect::<Option<Vec<_>>>();
        ['-', '/', '.']
            .into_iter()
            .any(|it| matches!(lengths(it).as_deref(), Some([4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 2 | 4])))
    };
    words.iter().enumerate().find_map(|(place, &(start, word))| {
        let three = words
            .get(place + 2)
            .filter(|(_, year)| year.len() == 4)
            .map(|&(last, year)| &text[start..last + year.len()]);
        let word = word.trim_start_matches(['(', '[']);
        let one = Some(word).filter(|word| {
            word.len() > 5 && (is_numeric(word) || (word.contains(char::is_alphabetic) && read(word).is_some()))
        });
        three.filter(|date| names_a_month(date) && read(date).is_some()).or(one)
    })
}
