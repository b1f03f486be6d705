//! Finding where a line's name ends and its game begins.

use super::scores::{Scores, read_scores};
use crate::Rules;
use crate::error::{Error, error};
use crate::files::cells::{blind_score, is_no_game, is_words, number};
use crate::files::rows::{is_separator, tokens, trim};
use crate::files::vocabulary::{Word, is_among, meaning};
use crate::notation::is_marks;

/// Marks or a number, but not a year or a season such as `2025/26`, which happen to be legal balls.
pub fn is_mark_token(token: &str) -> bool {
    let is_year = token.len() < 12
        && token.split(['/', '-', '–']).next().and_then(number).is_some_and(|it| (1900..2100).contains(&it));
    // Balls run together with a slip of the finger among them must not pass for a word.
    let strays = token.chars().filter(|&character| !"0123456789XxFfGg/-".contains(character)).count();
    let is_mistyped = token.len() >= 6
        && token.contains(['X', '/'])
        && strays <= token.len() / 6
        && token.contains(|it: char| it.is_ascii_digit());
    let bare = token.trim_matches(['[', ']', '{', '}']);
    !is_year
        && (is_marks(token)
            || is_marks(bare)
            || is_mistyped
            || number(token.trim_matches(['(', ')'])).is_some()
            || blind_score(token) > Some(29))
}

pub fn is_time(token: &str) -> bool {
    token.split_once(':').is_some_and(|(hour, rest)| {
        number(hour).is_some_and(|hour| hour < 25) && rest.chars().take_while(char::is_ascii_digit).count() == 2
    })
}

/// Whether it is written as names are, and not as sentences are: `ann`, `Anna van Dijk`, `van Dijk`.
pub fn is_namelike(name: &str) -> bool {
    let words: Vec<_> = name.split(' ').collect();
    words.len() <= 5 && (words.len() == 1 || words.last().is_some_and(|last| !last.starts_with(char::is_lowercase)))
}

/// The name, the rest, and whether a colon parted them.
pub fn split_name(line: &str, rules: Rules) -> Result<(&str, &str, bool), Error> {
    let colon = tokens(line).find(|(_, token)| token.contains(':') && !is_time(token));
    let (end, has_colon) = match colon.and_then(|(start, token)| Some(start + token.find(':')?)) {
        Some(colon) => (colon, true),
        None => (game_start(line, rules)?, false),
    };
    Ok((clean(&line[..end]), line[end + usize::from(has_colon)..].trim_matches(is_separator), has_colon))
}

fn game_start(line: &str, rules: Rules) -> Result<usize, Error> {
    // Whether the line from here on is games, and if so whether they are complete.
    let reading = |offset: usize| {
        let rest = Some(line[offset..].trim_start_matches(is_separator)).filter(|rest| !rest.is_empty())?;
        read_scores(rest, None, rules, false, false)
            .ok()
            .map(|it| !matches!(it, Scores::Balls(game, _) if !game.is_complete()))
    };
    // A name such as "3 Amigos" or "Al G" looks like balls in part, but has a field to itself.
    let is_name = |&end: &usize| {
        tokens(&line[..end]).any(|it| is_words(it.1))
            && tokens(&line[..end]).filter(|it| is_mark_token(it.1)).count() < 2
    };
    let field = line.find('\t').or(line.find([',', ';'])).filter(is_name);
    let is_whole = |&end: &usize| {
        reading(end) == Some(true) && tokens(&line[..end]).last().is_none_or(|(start, _)| reading(start) != Some(true))
    };
    if let Some(end) = field.filter(is_whole) {
        return Ok(end);
    }
    let all: Vec<_> = tokens(line).collect();
    let starts_game = |&place: &usize| {
        let (token, next) = (all[place].1, all.get(place + 1).map_or("", |next| next.1));
        let is_numbered = place > 0
            && matches!(meaning(all[place - 1].1), Some(Word::Bowler | Word::Team))
            && number(token).is_some_and(|it| it < 30);
        let is_bullet = place == 0 && is_words(next) && (token == "-" || token.ends_with(['.', ')']));
        // A mistyped first frame must not pass for the end of the name.
        let is_mistyped = place > 0
            && token.len() <= 5
            && token.starts_with(|first: char| first.is_ascii_digit())
            && is_marks(next)
            && number(token).is_none();
        (is_mark_token(token) || is_mistyped || (place > 0 && is_no_game(token) && is_marks(next)))
            && !is_numbered
            && !is_bullet
    };
    let Some(first) = (0..all.len()).find(starts_game) else { return Ok(line.len()) };
    let ((start, token), is_initial) = (all[first], is_among("f g", all[first].1));
    // The G of "Ann G" and the dash of "Ann - X 7/" are marks too, and belong to the game only if it needs them.
    if !(is_initial || (first > 0 && is_among("- – —", token))) {
        return Ok(start);
    }
    let end = start + token.len();
    let follows_a_word = line[..start].ends_with(' ') && !line[..start].trim_end().ends_with([',', ';']);
    match (reading(start), reading(end)) {
        (None | Some(false), Some(true)) if first > 0 => Ok(end),
        (with, without) if !is_initial || with.is_none() || with != without => {
            Ok(if with.is_none() && without.is_some() { end } else { start })
        }
        _ if follows_a_word && line[end..].starts_with([',', ';', '\t']) => Ok(end),
        (with, _) if follows_a_word || (first == 0 && with == Some(true)) => Err(error!(
            AmbiguousNotation,
            "{token} could belong to a name or be the first ball; put a colon before the first ball"
        )),
        _ => Ok(start),
    }
}

fn clean(name: &str) -> &str {
    let name = name.trim_matches(|character| is_separator(character) || character == '|' || character == '=');
    let name = [" -", " –", " —"].iter().find_map(|dash| name.strip_suffix(dash)).unwrap_or(name);
    // An average or a total, as in "Ann (167)".
    let bracketed = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let name = bracketed.filter(|(_, figure)| number(figure) > Some(30)).map_or(name, |(name, _)| name);
    let is_bullet = |first: &str| {
        is_among("- * • – 1st 2nd 3rd 🥇 🥈 🥉", first)
            || first.strip_suffix("th").and_then(number).is_some()
            || first.strip_suffix(['.', ')']).or(first.strip_prefix('#')).and_then(number).is_some()
    };
    trim(name.split_once(' ').filter(|(first, _)| is_bullet(first)).map_or(name, |(_, rest)| rest))
}
