//! Telling balls from totals in what follows a name.

use crate::error::{Error, error};
use crate::files::cells::{blind_score, is_no_game, number};
use crate::files::rows::{is_separator, tokens};
use crate::files::summaries::are_running_totals;
use crate::files::vocabulary::is_among;
use crate::game::PERFECT_SCORE;
use crate::{Rules, ScoringGame};

/// Each comes with the total that is recorded for it.
pub enum Scores<'a> {
    Balls(Box<ScoringGame>, Option<u16>),
    Totals(Vec<&'a str>, Option<u16>),
}

/// Numbers under 100 are totals only where one alone, or several, are expected.
pub fn read_scores(
    text: &str,
    stated: Option<u16>,
    rules: Rules,
    expects_one: bool,
    expects_several: bool,
) -> Result<Scores<'_>, Error> {
    let parse = |text: &str| ScoringGame::parse(&without_unused_boxes(text), rules);
    let balls = |game, total| Scores::Balls(Box::new(game), total);
    let whole = parse(text);
    let ambiguous = |why: &str| Err(error!(AmbiguousNotation, "{why}"));
    let digit_runs = || text.split('-').map(|part| number(part).map(|_| part.len())).collect::<Option<Vec<_>>>();
    if matches!(digit_runs().as_deref(), Some([3, 4] | [3, 3, 4])) {
        return ambiguous("this looks like a telephone number; if it is a game, put spaces between its frames");
    }
    let mut totals: Vec<_> =
        tokens(text).flat_map(|(_, token)| token.split(['/', '-', '+'])).filter(|it| !it.is_empty()).collect();
    let is_joined = tokens(text).any(|(_, token)| token.len() > 1 && token.contains(['/', '-']));
    let is_total = |it: &&str| {
        (number(it).is_some() && !(is_joined && number(it) < Some(31))) || blind_score(it).is_some() || is_no_game(it)
    };
    let figures: Vec<u32> = totals.iter().filter_map(|it| number(it).or(blind_score(it))).map(u32::from).collect();
    if whole.is_err()
        && totals.iter().map(|it| number(it)).collect::<Option<Vec<_>>>().is_some_and(|it| are_running_totals(&it))
    {
        return ambiguous("these look like a game's running totals, so they are left out");
    }
    let are_large = figures.iter().filter(|&&it| it >= 100).count() * 2 >= figures.len().max(1);
    if totals.iter().all(is_total)
        && !text.contains(" +") | text.contains(" + ")
        && (!is_joined || (are_large && totals.len() > 1))
    {
        let (sum, is_series) =
            (figures.iter().sum::<u32>(), figures.iter().all(|&it| it > 20 || it == 0) && figures.first() > Some(&0));
        match figures[..] {
            [total] if stated.is_some() && total < 100 => {}
            [total] if total < 100 && !expects_one => {
                return ambiguous(&format!(
                    "{total} could be a total or balls; write a total after a name and a colon"
                ));
            }
            [_] => return Ok(Scores::Totals(totals, stated)),
            [_, .., last]
                if is_series
                    && (are_large
                        || (expects_several && whole.is_err())
                        || whole.is_err() && expects_one && figures.len() < 5) =>
            {
                let is_sum = figures.len() > 2 && (sum == 2 * last || last > PERFECT_SCORE.into());
                if is_sum && last <= PERFECT_SCORE.into() {
                    return ambiguous(&format!(
                        "{last} could be a game or the sum of the others; write = before a sum"
                    ));
                }
                let recorded = if is_sum { totals.pop().and_then(number) } else { stated };
                return Ok(Scores::Totals(totals, recorded));
            }
            [_, _, ..] if is_series && expects_several && stated.is_none() && figures.len() < 9 => {
                return ambiguous("these could be totals or frames; give each total a line, or end the frames with ?");
            }
            [_, _, ..]
                if are_large && !is_series && figures.iter().any(|&it| it > 0 && it <= 20) && figures.len() < 9 =>
            {
                return ambiguous("small numbers stand among these totals; put headings over the columns");
            }
            [_, _, ..] if are_large && figures.len() < 9 => return Ok(Scores::Totals(totals, stated)),
            _ => {}
        }
    }
    if text.len() > 4
        && text.bytes().all(|byte| byte.is_ascii_digit())
        && !whole.as_ref().is_ok_and(ScoringGame::is_complete)
    {
        return ambiguous(&format!(
            "{text} is too large for a game's total; if it is balls, put spaces between frames"
        ));
    }
    if stated.is_some() {
        return Ok(balls(whole?, stated));
    }
    // The total may stand before the balls or after them, with nothing to mark it.
    let after_total = text.split_once(is_separator).and_then(|(total, rest)| {
        parse(rest.trim_start_matches(is_separator))
            .ok()
            .filter(|it| it.is_complete() && number(total) == Some(it.score()))
    });
    let last = tokens(text).last().and_then(|(start, token)| Some((&text[..start], number(token)?)));
    let last = last.filter(|&(before, total)| !before.is_empty() && total > 10 && total <= PERFECT_SCORE);
    let before_total = last.map(|(before, total)| {
        let undashed = before.trim_end().strip_suffix(['-', '–', '—']).and_then(|game| parse(game).ok());
        (undashed.filter(ScoringGame::is_complete).map_or_else(|| parse(before), Ok), total)
    });
    match (whole, after_total, before_total) {
        (Ok(whole), _, Some((Ok(game), total))) if !whole.is_complete() && game.score() == total => ambiguous(
            &format!("{total} could be the last frame or the total; write = before a total, or ? after the last frame"),
        ),
        (Err(_), Some(game), _) => Ok(balls(game, None)),
        (Err(_), _, Some((Ok(game), total)))
            if game.score() == total
                || game.is_complete()
                || (total >= 100 && tokens(text).any(|it| number(it.1).is_none())) =>
        {
            Ok(balls(game, Some(total)))
        }
        // The mistake is in the balls, so the message should not be about their total.
        (Err(_), _, Some((Err(error), 100..))) => Err(error),
        (whole, ..) => Ok(balls(whole?, None)),
    }
}

/// Drops the empty field after each strike, where a row has two fields to a frame.
fn without_unused_boxes(text: &str) -> String {
    let fields: Vec<_> = text.split([',', ';']).map(str::trim).collect();
    let is_unused = |&at: &usize| {
        fields[at].is_empty() && (at == 20 || (at % 2 == 1 && at < 18 && is_among("10 x", fields[at - 1])))
    };
    let used: Vec<_> = (0..fields.len()).filter(|place| !is_unused(place)).map(|place| fields[place]).collect();
    if fields.len() < 20 || used.len() == fields.len() { text.into() } else { used.join(",") }
}
