//! Finding the date in a line.

use super::tokens::tokens;
use crate::files::cells::number;
use crate::files::dates;
use crate::files::labels::is_among;
use crate::files::rows::is_separator;
use crate::notation::is_marks;

/// The line without its date and time, and the date.
pub fn take_date(line: &str) -> (String, Option<String>) {
    let all: Vec<_> = tokens(line).collect();
    for (place, &(start, _)) in all.iter().enumerate() {
        // "Nov 3, 2026" takes three tokens, and "2026-11-03" one.
        for count in [3, 1] {
            let Some(&(last, token)) = all.get(place + count - 1) else { continue };
            let mut end = last + token.trim_end_matches(':').len();
            let date = &line[start..end];
            let is_date = match count {
                1 => {
                    is_numeric_date(date, place + 1 == all.len() && line[..start].trim_end().ends_with(':'))
                        || (date.contains(char::is_alphabetic) && dates::read(date).is_some())
                }
                _ => dates::names_a_month(date) && token.len() >= 4 && dates::read(date).is_some(),
            };
            if is_date {
                let time = all[place + count..]
                    .iter()
                    .take_while(|(_, token)| is_time(token) || is_among("am pm", token.trim_end_matches(':')));
                end = time.last().map_or(end, |&(offset, token)| offset + token.trim_end_matches(':').len());
                let (before, after) = (&line[..start], &line[end..]);
                let after = if before.trim().is_empty() { after.trim_start_matches(':') } else { after };
                return (format!("{before}{}", after.trim_start_matches(is_separator)), Some(date.into()));
            }
        }
    }
    // "Mar 14: 145" and "3/14 Ann X 7/" have no year, but neither are they names or balls.
    let labelled = line.split_once(':').filter(|(label, _)| lacks_year(label));
    let leading = line.split_once(is_separator).filter(|(first, rest)| {
        lacks_year(first)
            && tokens(rest).next().is_some_and(|(_, name)| name.starts_with(char::is_alphabetic) && !is_marks(name))
    });
    match labelled.or(leading) {
        Some((date, rest)) => (rest.into(), Some(date.into())),
        None => (line.into(), None),
    }
}

/// Whether it is a day and a month alone, such as `3/14`, `March 14` or `Tuesday 9/16`.
pub fn lacks_year(text: &str) -> bool {
    let spelled = text.contains('/') || dates::names_a_month(text);
    spelled && text.len() < 40 && !text.contains(':') && dates::read(&format!("{text} 2000")).is_some()
}

/// Three numbers with one separator. As all that follows a name, `9/9/81` is three frames.
fn is_numeric_date(token: &str, stands_for_game: bool) -> bool {
    ['-', '/', '.'].into_iter().any(|separator| {
        let lengths: Option<Vec<_>> = token.split(separator).map(|part| number(part).map(|_| part.len())).collect();
        match lengths.as_deref() {
            Some([4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4]) => true,
            Some([1 | 2, 1 | 2, 2]) => !stands_for_game,
            _ => false,
        }
    })
}

pub fn is_time(token: &str) -> bool {
    let mut parts = dates::runs(token);
    token.contains(':')
        && parts.next().and_then(number) < Some(25)
        && parts.next().is_some_and(|minutes| minutes.len() == 2 && number(minutes).is_some())
        && token.starts_with(|first: char| first.is_ascii_digit())
}
