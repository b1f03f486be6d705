//! Finding where a line's name ends and its game begins.

use super::dating::is_time;
use super::scores::{Totals, read_scores};
use super::tokens::{is_mark_token, tokens};
use crate::error::{Error, error};
use crate::files::cells::number;
use crate::files::labels::{is_among, is_caption, is_game_label, is_summary, is_title, takes_number};
use crate::files::rows::{is_separator, trim};
use crate::notation::is_marks;
use crate::{GameRecord, Rules};

/// The name, the rest, and whether a colon parted them.
pub fn split_name(line: &str, rules: Rules) -> Result<(&str, &str, bool), Error> {
    let last_with_colon = tokens(line).filter(|(_, token)| token.contains(':') && !is_time(token)).last();
    if let Some(colon) = last_with_colon.and_then(|(offset, token)| Some(offset + token.rfind(':')?)) {
        return Ok((&line[..colon], line[colon + 1..].trim_start_matches(is_separator), true));
    }
    let at = |offset: usize| (&line[..offset], line[offset..].trim_start_matches(is_separator), false);
    let is_name = |text: &str| {
        text.starts_with(char::is_alphabetic) && tokens(text).next().is_some_and(|(_, token)| !is_marks(token))
    };
    if let Some(tab) = line
        .find('\t')
        .filter(|&tab| is_name(line) && tokens(&line[..tab]).filter(|(_, token)| is_marks(token)).count() < 2)
    {
        return Ok(at(tab));
    }
    // Whether the line from here on is games, and if so whether they are complete.
    let reading = |offset: usize| {
        let games = read_scores(at(offset).1, None, rules, Totals::Rare).0.ok()?;
        Some(games.iter().all(GameRecord::is_complete)).filter(|_| !at(offset).1.is_empty())
    };
    // A name such as "3 Amigos" starts like a game, but has a field to itself.
    let ends_in_a_word =
        |&end: &usize| !is_name(line) && tokens(&line[..end]).last().is_some_and(|(_, last)| is_name(last));
    if let Some(end) = line.find([',', ';', '\t']).filter(ends_in_a_word).filter(|&end| reading(end) == Some(true)) {
        return Ok(at(end));
    }
    let all: Vec<_> = tokens(line).collect();
    let starts_game = |&place: &usize| {
        let (token, next) = (all[place].1, all.get(place + 1).map_or("", |next| next.1));
        let in_name = place > 0 && takes_number(all[place - 1].1) && number(token).is_some_and(|number| number < 100);
        let bullet = place == 0 && is_name(next) && (token == "-" || token.ends_with(['.', ')']));
        // A mistyped first frame must not pass for the end of the name.
        let mistyped =
            place > 0 && token.len() <= 3 && token.starts_with(|first: char| first.is_ascii_digit()) && is_marks(next);
        (is_mark_token(token) || mistyped) && !in_name && !bullet
    };
    let Some(first) = (0..all.len()).find(starts_game) else { return Ok((line, "", false)) };
    let (start, token) = all[first];
    let end = start + token.len();
    // The G of "Ann G" and the dash of "Ann - X 7/" are marks too, and belong to the game only if it needs them.
    let follows_a_space = line[..start].ends_with(' ') && !line[..start].trim_end().ends_with([',', ';']);
    let ends_a_field = follows_a_space && line[end..].starts_with([',', ';']);
    let is_initial = is_among("f g", token);
    if !(is_initial || ends_a_field || (first > 0 && is_among("- – —", token))) {
        return Ok(at(start));
    }
    match (reading(start), reading(end)) {
        (None | Some(false), Some(true)) if first > 0 => Ok(at(end)),
        (with, without) if !is_initial || with.is_none() || with != without => Ok(at(start)),
        _ if ends_a_field => Ok(at(end)),
        (with, _) if follows_a_space || (first == 0 && with == Some(true)) => Err(error!(
            AmbiguousNotation,
            "{token} could belong to a name or be the first ball; put a colon before the first ball"
        )),
        _ => Ok(at(start)),
    }
}

pub fn clean_name(name: &str) -> &str {
    let name = trim(name.trim_matches(|character| is_separator(character) || character == '|'));
    let name = name.strip_suffix(['-', '–', '—']).filter(|rest| rest.ends_with(' ')).unwrap_or(name);
    let name = without_game_number(name.trim_end_matches(['=', ' ']));
    // An average or a total, as in "Ann (167)".
    let bracketed = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let name = bracketed.filter(|(_, figure)| number(figure) > Some(30)).map_or(name, |(name, _)| name);
    let is_bullet = |first: &str| {
        is_among("- * • –", first)
            || first.strip_suffix(['.', ')']).or(first.strip_prefix('#')).and_then(number).is_some()
    };
    trim(name.split_once(' ').filter(|(first, _)| is_bullet(first)).map_or(name, |(_, rest)| rest))
}

/// "Ann" of "Ann game 2".
fn without_game_number(name: &str) -> &str {
    let label = name.trim_end_matches(|character: char| character.is_ascii_digit());
    let parts = label.trim_end_matches([' ', '#']).rsplit_once(' ').filter(|_| label.len() < name.len());
    let bowler = parts.filter(|(_, word)| is_among("game gm", word)).map(|(bowler, _)| bowler);
    bowler.map_or(name, |bowler| bowler.trim_end_matches([' ', ',', '-', '–']))
}

/// The name on a line of its own, such as `Ann:` or `Bowler: Ann`.
pub fn heading_name(line: &str) -> Option<&str> {
    let (label, rest) = line.split_once(':')?;
    let (label, rest) = (trim(label), rest.trim_matches(is_separator));
    let is_plain = |name: &str| {
        name.starts_with(char::is_alphabetic)
            && !name.contains([':', '\t'])
            && !tokens(name).any(|(_, token)| token.len() > 1 && is_marks(token))
    };
    if is_among("name bowler player", label) {
        return Some(rest).filter(|name| is_plain(name));
    }
    let capitalised = !label.split(' ').any(|word| word.starts_with(char::is_lowercase));
    let is_label = is_caption(label) || is_summary(label) || is_game_label(label) || is_title(label);
    Some(label).filter(|_| rest.is_empty() && is_plain(label) && capitalised && !is_label)
}
