//! Dates as people and spreadsheets spell them.

use super::DateOrder;
use super::labels::is_among;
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

/// In English, German, French and Spanish. Three letters or more of one will do.
const MONTHS: [&str; 12] = [
    "january januar janvier enero",
    "february februar février febrero",
    "march märz mrz mars marzo",
    "april avril abril",
    "may mai mayo",
    "june juni juin junio",
    "july juli juillet julio",
    "august août agosto",
    "september septembre septiembre",
    "october oktober octobre octubre",
    "november novembre noviembre",
    "december dezember décembre diciembre",
];
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";
const IGNORED_WORDS: &str = "st nd rd th of de 年 月 日";

pub fn month_named(word: &str) -> Option<u8> {
    let word = word.to_lowercase();
    let mut months =
        (1..).zip(MONTHS).filter(|(_, names)| word.len() >= 3 && names.split(' ').any(|name| name.starts_with(&word)));
    months.next().filter(|_| months.next().is_none()).map(|(month, _)| month)
}

pub fn names_a_month(text: &str) -> bool {
    runs(text).any(|run| month_named(run).is_some())
}

/// Runs of digits and runs of letters.
pub fn runs(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|character: char| !character.is_alphanumeric());
        let numeric = rest.chars().next()?.is_ascii_digit();
        let end = rest.find(|character: char| !character.is_alphanumeric() || character.is_ascii_digit() != numeric);
        let run;
        (run, rest) = rest.split_at(end.unwrap_or(rest.len()));
        Some(run)
    })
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
            _ if is_weekday(run) || is_among(IGNORED_WORDS, run) => {}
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

pub fn is_weekday(word: &str) -> bool {
    word.len() >= 3
        && WEEKDAYS.split(' ').any(|day| day.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)))
}

/// Cuts at the hour of a time such as `19:30`. The date stays as written, whatever zone follows.
fn without_time(text: &str) -> &str {
    let Some((before, _)) = text.split_once(':') else { return text };
    let date = before.trim_end_matches(|character: char| character.is_ascii_digit());
    date.strip_suffix(['T', 't']).or(date.trim_end().strip_suffix(" at")).unwrap_or(date)
}

fn full_year((year, length): (u16, usize)) -> Option<u16> {
    match length {
        2 if year < 70 => Some(2000 + year),
        2 => Some(1900 + year),
        4 => Some(year),
        _ => None,
    }
}

/// `20261103`, or the count of days that a spreadsheet keeps for a date.
fn from_one_number(text: &str) -> Option<Date> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let number: u32 = whole.parse().ok().filter(|_| fraction.bytes().all(|byte| byte.is_ascii_digit()))?;
    match number {
        19_000_101..=21_991_231 => {
            Date::new((number / 10_000) as u16, (number / 100 % 100) as u8, (number % 100) as u8)
        }
        25_569..=73_050 => {
            // Day 25,569 is the first of 1970.
            let mut days = number - 25_569;
            for (year, month) in (1970..).flat_map(|year| (1..=12).map(move |month| (year, month))) {
                let length = (28..=31).rfind(|&day| Date::new(year, month, day).is_some())?;
                match days.checked_sub(length.into()) {
                    Some(rest) => days = rest,
                    None => return Date::new(year, month, days as u8 + 1),
                }
            }
            None
        }
        _ => None,
    }
}
