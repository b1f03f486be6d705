//! Where a sheet says "no-tap" outside a column of rules, that gives the rules or a doubt.

use super::cells::quote;
use super::doubt::{DoubtKind, Place};
use super::proposal::{NoTapLine, Proposal};
use super::vocabulary::{hints_at_no_tap, states_no_tap};
use crate::{GameRecord, Rules, ScoringGame};

/// Reads a line that has no games. If it `names_occasion`, it speaks of that day or week alone.
pub fn read_line(text: &str, names_occasion: bool, out: &mut Proposal) {
    if !hints_at_no_tap(text) {
        return;
    }
    let cause = |which| format!("{} may mean that the games {which} it were no-tap", quote(text));
    let above = Some(out.doubt(DoubtKind::NoTap.at(Place::Row), cause("above")));
    let under = out.doubt(DoubtKind::NoTap.about(text), cause("under"));
    let rules_before = out.context.no_tap.take().map_or(out.rules, |earlier| earlier.rules_before);
    let is_sure = states_no_tap(text);
    let mut line = NoTapLine { above, under, is_sure, names_occasion, rules_before, games_before: out.games.len() };
    out.rules = if is_sure { Rules::NoTap } else { rules_before };
    if !is_sure {
        doubt_above(&mut line, out);
    }
    out.context.no_tap = Some(line);
}

/// At the heading of another day or week, and at the end of the sheet. What a line said may not hold any further.
pub fn end_occasion(out: &mut Proposal) {
    let has_games = out.games.len() > out.context.games_before_occasion;
    if let Some(mut line) = out.context.no_tap.take_if(|_| has_games) {
        if line.games_before == out.games.len() {
            doubt_above(&mut line, out);
        }
        (out.rules, line.is_sure) = (line.rules_before, false);
        out.context.no_tap = Some(line).filter(|line| !line.names_occasion);
    }
    out.context.games_before_occasion = out.games.len();
}

/// At another table, a line that has had its games may not hold any further.
pub fn end_table(out: &mut Proposal) {
    let count = out.games.len();
    if let Some(line) = out.context.no_tap.as_mut().filter(|line| line.is_sure && line.games_before < count) {
        (out.rules, line.is_sure) = (line.rules_before, false);
    }
}

/// Nor at a row of another day, unless the line is the title of the whole sheet.
pub fn end_day(out: &mut Proposal) {
    if out.context.no_tap.as_ref().is_some_and(|line| line.games_before > 0) {
        end_table(out);
    }
}

fn doubt_above(line: &mut NoTapLine, out: &mut Proposal) {
    let doubt = line.above.take();
    let games = out.games[out.context.games_before_occasion..].iter_mut();
    for game in games.filter(|game| game.record.as_ref().is_some_and(|record| record.rules() != Rules::NoTap)) {
        game.notes.extend(doubt);
    }
}

/// The game as a no-tap one, unless its balls cannot be.
pub fn convert(record: GameRecord) -> GameRecord {
    let converted = match record.notation() {
        Some(balls) => ScoringGame::parse(balls, Rules::NoTap).map(|game| GameRecord::from(&game)),
        None => GameRecord::from_total(record.score(), Rules::NoTap),
    };
    let Ok(mut game) = converted else { return record };
    (game.bowler, game.by, game.shared) = (record.bowler, record.by, record.shared);
    (game.tags, game.note) = (record.tags, record.note);
    game
}
