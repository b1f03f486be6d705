//! Telling balls from totals in what follows a name.

use super::grammar::{Line, NEARLY_A_GAME, has_strike_or_spare};
use crate::error::{Error, error};
use crate::files::Typing;
use crate::files::cells::{MOST_POINTS, amount, blind_score, is_no_game, is_words, number};
use crate::files::checks::types::is_points;
use crate::files::tokens::{around, is_separator, tokens};
use crate::files::vocabulary::{is_among, runs};
use crate::game::PERFECT_SCORE;
use crate::{Rules, ScoringGame};

pub enum Scores<'a> {
    /// With the total that is recorded for them.
    Balls(Box<ScoringGame>, Option<u16>),
    Totals(Vec<&'a str>),
}

/// What is wrong with the balls, or `None` for a line that is not written as any game is.
type Refusal = Option<Error>;

/// A line's scores, and whether they could be read the other way too. `has_totals` is of the whole sheet.
pub fn read<'a>(
    line: &Line<'a>,
    rules: Rules,
    has_totals: bool,
    typing: Option<Typing>,
) -> Result<(Scores<'a>, bool), Refusal> {
    let balls = read_balls_after_name(line, rules);
    let is_sure =
        matches!(&balls, Ok(Scores::Balls(game, _)) if game.is_complete() || line.stated == Some(game.score()));
    let Some(cells) = as_totals(line.scores).filter(|_| !is_sure) else { return Ok((balls?, false)) };
    let figures: Vec<_> = cells.iter().filter_map(|cell| amount(cell)).collect();
    let is_single = cells.len() == 1;
    if are_surely_totals(line.scores) || line.stated.map(i32::from) == Some(figures.iter().sum()) {
        return Ok((Scores::Totals(cells), false));
    } else if (!is_single && figures.iter().any(|&it| it <= MOST_POINTS.into())) || cells.len() >= NEARLY_A_GAME {
        return Ok((balls?, false));
    }
    // What is left is a few numbers under 100.
    let could_be_both = balls.is_ok() && figures.iter().all(|&figure| figure > 10);
    match typing {
        _ if has_totals => Ok((Scores::Totals(cells), could_be_both && !is_single)),
        None if is_single && !line.has_colon && line.date.is_none() => {
            let advice = "write a total after a name and a colon";
            Err(Some(error!(AmbiguousNotation, "{} could be a total or balls; {advice}", cells[0])))
        }
        None if is_single => Ok((Scores::Totals(cells), false)),
        Some(Typing::Totals) if could_be_both => Ok((Scores::Totals(cells), true)),
        _ => Ok((balls.unwrap_or(Scores::Totals(cells)), could_be_both)),
    }
}

/// The cells of `145 b120 167` or `145-120-167`, if each could be a total.
fn as_totals(text: &str) -> Option<Vec<&str>> {
    let mut cells = Vec::new();
    for token in tokens(text).filter(|token| !is_no_game(token)) {
        let parts: Vec<_> = token.split(['-', '/', '–']).collect();
        // Only a sum, which comes after its games, has four digits.
        let is_total = number(token).is_some_and(|it| it < 1000 || !cells.is_empty()) || blind_score(token).is_some();
        let are_joined =
            parts.iter().all(|it| number(it) > Some(30)) && parts.iter().map(|it| it.len()).max() == Some(3);
        if !is_total && !are_joined {
            return None;
        }
        cells.extend(parts);
    }
    (!cells.is_empty()).then_some(cells)
}

/// Whether they are totals, of which one at least is too large for a frame.
pub fn are_surely_totals(text: &str) -> bool {
    let cells = as_totals(text).unwrap_or_default();
    let large = cells.iter().filter(|cell| amount(cell) >= Some(100)).count();
    let may_be_balls = cells.iter().any(|cell| is_points(cell)) || (large == 1 && cells.len() >= NEARLY_A_GAME);
    large > 0 && (large * 2 >= cells.len() || !may_be_balls)
}

/// With no colon before it, the G of `Ann G` could be an initial, and the dash of `Ann - X 7/` no miss.
fn read_balls_after_name(line: &Line, rules: Rules) -> Result<Scores<'static>, Refusal> {
    let read = |text| read_balls(text, line.stated, rules);
    let first = tokens(line.scores).next().filter(|_| !line.has_colon).unwrap_or("");
    let is_named = !line.name.is_empty();
    if is_among("f g", first) && (is_named || line.scores.contains([',', ';', '\t'])) {
        let advice = "put a colon before the first ball";
        return Err(Some(error!(AmbiguousNotation, "{first} could belong to a name or be the first ball; {advice}")));
    }
    match read(line.scores) {
        Ok(Scores::Balls(game, total)) if game.is_complete() => Ok(Scores::Balls(game, total)),
        _ if is_named && is_among("- – —", first) => {
            read(around(line.scores, first).1.trim_start_matches(is_separator))
        }
        balls => balls,
    }
}

fn read_balls(text: &str, stated: Option<u16>, rules: Rules) -> Result<Scores<'static>, Refusal> {
    let parse = |text: &str| ScoringGame::parse(&without_unused_boxes(text), rules);
    let balls = |game, recorded| Ok(Scores::Balls(Box::new(game), recorded));
    // The total may follow the balls with nothing to mark it.
    let last = tokens(text).next_back().filter(|_| stated.is_none() && tokens(text).nth(1).is_some());
    let total = last.and_then(number).filter(|total| (11..=PERFECT_SCORE).contains(total));
    let shorter = total.and(last).map(|last| around(text, last).0);
    match (parse(text), shorter.map(parse)) {
        (Ok(whole), Some(Ok(game))) if !whole.is_complete() && Some(game.score()) == total => {
            let advice = "write = before a total, or ? after the last frame";
            Err(Some(error!(AmbiguousNotation, "{} could be the last frame or the total; {advice}", game.score())))
        }
        (Ok(whole), _) if whole.is_complete() || are_balls(text) => balls(whole, stated),
        (_, Some(Ok(game))) if game.is_complete() || Some(game.score()) == total => balls(game, total),
        // The mistake is in the balls, so the message should not be about their total.
        (_, Some(Err(error))) if total >= Some(100) => Err(shorter.is_some_and(are_balls).then_some(error)),
        (whole, _) => Err(whole.err().filter(|_| are_balls(text))),
    }
}

/// With no strike or spare among them, figures are not balls if any could be a total, or a telephone number.
fn are_balls(text: &str) -> bool {
    let has_prose =
        tokens(text).filter(|it| !it.contains('/')).flat_map(runs).any(|run| run.len() > 2 && is_words(run));
    let has_long_number = runs(text).any(|run| run.len() > 2 && !is_words(run));
    !has_prose && (has_strike_or_spare(text) || !has_long_number)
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
