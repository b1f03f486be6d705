//! Dates as people and spreadsheets spell them.

use super::cells::{has_digit, number};
use super::options::DateOrder;
use super::tokens::{around, tokens};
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

    /// The date, if no order of day and month would make it another.
    pub fn alone(self) -> Option<Date> {
        match (self.in_order(DateOrder::DayFirst), self.in_order(DateOrder::MonthFirst)) {
            (Some(one), Some(other)) if one != other => None,
            (one, other) => one.or(other),
        }
    }
}

const IGNORED_WORDS: &str = "st nd rd th of de 年 月 日";

pub fn names_a_month(text: &str) -> bool {
    runs(text).any(|run| month_named(run).is_some())
}

/// Whether it is a day and a month alone, such as `3/14`, `March 14` or `Tuesday 9/16`.
pub fn lacks_year(text: &str) -> bool {
    let is_spelled = || text.contains('/') || text.ends_with('.') || names_a_month(text);
    text.len() < 40 && has_digit(text) && !text.contains(':') && is_spelled() && read(&format!("{text} 2000")).is_some()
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
    if text.len() > 80 || !has_digit(text) {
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
    match number {
        19_000_101..=21_991_231 => {
            Date::new((number / 10_000) as u16, (number / 100 % 100) as u8, (number % 100) as u8)
        }
        25_569..=73_050 => from_days(number - 25_569),
        1_000_000_000..=4_000_000_000 => from_days(number / 86_400),
        1_000_000_000_000..=4_000_000_000_000 => from_days(number / 86_400_000),
        _ => None,
    }
}

/// The day that is so many after 1 January 1970.
fn from_days(days: u64) -> Option<Date> {
    // Counted from 1 March 1968, so that each four years end in their leap day, as they do until 2100.
    let days = days + 671;
    let years = (4 * days + 3) / 1461;
    let day_of_year = days - 1461 * years / 4;
    let months = (5 * day_of_year + 2) / 153;
    let day = day_of_year - (153 * months + 2) / 5 + 1;
    Date::new((1968 + years + months / 10) as u16, ((months + 2) % 12 + 1) as u8, day as u8)
}

/// The latest day up to `today` that `Yesterday`, `Monday` or `Dec 15` could stand for.
pub fn latest(text: &str, today: Date) -> Option<Date> {
    if lacks_year(text) {
        let this_year = today.to_string()[..4].parse::<u16>().ok()?;
        let days = [this_year, this_year - 1].map(|year| read(&format!("{text} {year}")).and_then(WrittenDate::alone));
        return days.into_iter().flatten().find(|&day| day <= today);
    }
    let weekdays = ["thursday", "friday", "saturday", "sunday", "monday", "tuesday", "wednesday"];
    let mut words = runs(text);
    let word = words.next().filter(|word| meaning(word) == Some(Word::Weekday))?.to_lowercase();
    // "Tuesday league" is the latest Tuesday, but "Tues 15th" need not be.
    if !words.all(|word| matches!(meaning(word), Some(Word::Caption | Word::Title)) || is_among("night", word)) {
        return None;
    }
    let now = (0..100_000).find(|&days| from_days(days) >= Some(today))?;
    let days_ago = match weekdays.iter().position(|weekday| weekday.starts_with(&word)) {
        Some(weekday) => (now + 7 - weekday as u64) % 7,
        None => is_among("yesterday gestern", &word).into(),
    };
    from_days(now.checked_sub(days_ago)?)
}

/// The first date that is spelled out among other words, such as `2026-11-03` or `Nov 3, 2026`.
pub fn within(text: &str) -> Option<&str> {
    let is_numeric = |word: &str, separator| {
        let lengths: Option<Vec<_>> = word.split(separator).map(|part| number(part).map(|_| part.len())).collect();
        matches!(lengths.as_deref(), Some([4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 2 | 4]))
    };
    let mut earlier = [None; 2];
    tokens(text).map(|word| word.trim_end_matches([':', ')', ']']).trim_start_matches(['(', '['])).find_map(|word| {
        let first = earlier[0].filter(|_| word.len() == 4 && number(word).is_some());
        earlier = [earlier[1], Some(word)];
        if let Some(first) = first {
            let date = &text[around(text, first).0.len()..text.len() - around(text, word).1.len()];
            return (names_a_month(date) && read(date).is_some()).then_some(date);
        }
        let is_spelled = || word.contains(char::is_alphabetic) && read(word).is_some();
        let is_date = || ['-', '/', '.'].into_iter().any(|separator| is_numeric(word, separator)) || is_spelled();
        (word.len() > 5 && has_digit(word) && is_date()).then_some(word)
    })
}
