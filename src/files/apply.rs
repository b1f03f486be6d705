//! Makes games and problems of a proposal. What is in doubt is left out, unless it is asked for.

use super::checks::headings::NO_SCORE_HEADING;
use super::dates::WrittenDate;
use super::grid::Grid;
use super::note::{Consequence, Note, NoteId};
use super::proposal::{Claim, ProposedGame};
use super::{Absence, DateOrder, DoubtKind, ProblemCode, Proposal, Reading, Subject, no_tap, report, trust};
use crate::series::MAX_BOWLERS;
use crate::{GameRecord, name};

/// `lacks_score_heading` says why there are no games, if there are none.
pub fn apply(mut proposal: Proposal, grid: &Grid, lacks_score_heading: bool) -> Reading {
    proposal.games.retain(|game| game.record.is_some());
    report::identify_doubts(&mut proposal, grid);
    if !proposal.options.skip_lines.is_empty() {
        proposal.games.retain(|game| !proposal.options.skip_lines.contains(&game.line));
    }
    // A game that comes a ball at a time is found when it ends, but stands where it began.
    if !proposal.games.is_sorted_by_key(|game| game.line) {
        proposal.games.sort_by_key(|game| game.line);
    }
    let date_order = settle_date_order(&mut proposal);
    let mut reading = Reading { held_back: trust::check(&mut proposal), ..Reading::default() };
    let mut games = std::mem::take(&mut proposal.games);
    for game in &mut games {
        settle(game, &mut proposal);
        if game.record.is_some() {
            reading.preview.game_lines.push(game.line);
            reading.preview.provenance.extend(game.provenance.take().map(|it| *it));
            reading.preview.has_dates |= game.date.is_made();
        } else {
            reading.preview.games_in_doubt += 1;
            reading.preview.lines_in_doubt.push(game.line);
        }
    }
    reading.preview.absences = proposal.absences.iter().filter_map(|it| absence(it, date_order, &proposal)).collect();
    games.retain(|game| game.record.is_some());
    reading.preview.lines_in_doubt.dedup();
    (reading.preview.is_one_game, reading.preview.may_be_totals) = (are_one_game(&games), proposal.may_be_totals);
    reading.games = games.into_iter().filter_map(|game| game.record).collect();
    report::report(&proposal, &mut reading);
    if reading.games.is_empty() && !reading.problems.iter().any(|problem| problem.skipped) {
        let message = "there are no scores in this; a game is written like \"Ann: X 7/ 9-\" or \"Ann: 145\"";
        let message = if lacks_score_heading { NO_SCORE_HEADING } else { message };
        reading.report_first(ProblemCode::UnknownFormat, message.into());
    }
    reading
}

/// Takes from a game whatever is still in doubt, which may be its whole record.
fn settle(game: &mut ProposedGame, proposal: &mut Proposal) {
    let [left_out_by, nameless_by, undated_by] = open_doubts(game, proposal);
    let is_no_tap =
        game.all_notes().any(|id| proposal.notes[id].kind() == Some(DoubtKind::NoTap) && proposal.is_kept(id));
    // One doubt is enough to leave a game out, and the others can wait until that is settled.
    for id in game.all_notes() {
        if left_out_by.is_none_or(|first| first == id) {
            count_game(&mut proposal.notes[id], game.line);
        }
    }
    game.record.take_if(|_| left_out_by.is_some());
    let Some(record) = &mut game.record else { return };
    if is_no_tap {
        *record = no_tap::convert(record.clone());
    }
    record.bowler.take_if(|_| nameless_by.is_some());
    record.date = game.date.value.and_then(WrittenDate::alone).filter(|_| undated_by.is_none());
}

/// The first doubts still open about a game itself, its name and its date.
fn open_doubts(game: &ProposedGame, proposal: &Proposal) -> [Option<NoteId>; 3] {
    let is_open = |id: NoteId| !proposal.is_kept(id) && !proposal.is_denied(id);
    let about =
        |subject| game.all_notes().filter(|&id| proposal.notes[id].subject() == Some(subject) && is_open(id)).min();
    [Subject::Games, Subject::Names, Subject::Dates].map(about)
}

/// An absence loses to a doubt what a game would.
fn absence(game: &ProposedGame, order: Option<DateOrder>, proposal: &Proposal) -> Option<Absence> {
    let [None, nameless_by, undated_by] = open_doubts(game, proposal) else { return None };
    let date = game.date.value.and_then(|date| order.map_or(date.alone(), |order| date.in_order(order)));
    Some(Absence {
        bowler: game.record.as_ref()?.bowler.clone().filter(|_| nameless_by.is_none()),
        date: date.filter(|_| undated_by.is_none()),
        provenance: *game.provenance.clone().filter(|_| !proposal.options.skip_lines.contains(&game.line))?,
    })
}

fn count_game(note: &mut Note, line: u32) {
    note.games += 1;
    // The doubt about a whole sheet points to the rows that caused it.
    if note.game_lines.last() != Some(&line) && note.kind() != Some(DoubtKind::Sheet) {
        note.game_lines.push(line);
    }
}

/// Whether the day or the month comes first is inferred from all of a sheet's dates. Returns which, if that is known.
fn settle_date_order(proposal: &mut Proposal) -> Option<DateOrder> {
    use DateOrder::{DayFirst, MonthFirst};
    let is_numeric = |game: &ProposedGame| matches!(game.date.value, Some(WrittenDate::Numeric { .. }));
    let waiting: Vec<_> = (0..proposal.games.len()).filter(|&index| is_numeric(&proposal.games[index])).collect();
    let in_order = |game: &ProposedGame, order| game.date.value?.in_order(order);
    let games = || waiting.iter().map(|&index| &proposal.games[index]);
    let fits = |order| games().all(|game| in_order(game, order).is_some());
    let differing = games().find(|game| in_order(game, DayFirst) != in_order(game, MonthFirst)).map(|game| game.line);
    let is_known = proposal.options.date_order.is_some() || fits(DayFirst) != fits(MonthFirst);
    let order = match (proposal.options.date_order, fits(DayFirst), fits(MonthFirst), differing) {
        (Some(order), ..) => order,
        (_, true, false, _) | (.., None) => DayFirst,
        (_, false, true, _) => MonthFirst,
        (_, both_fit, _, Some(line)) => {
            let cause = if both_fit { "the dates could be day first or" } else { "some dates are day first and some" };
            let message = format!("{cause} month first; say which comes first to keep them");
            proposal.line = line;
            let note = proposal.note(Consequence::Lack, ProblemCode::AmbiguousDate, message);
            waiting.into_iter().for_each(|index| proposal.games[index].date = Claim::new(None, [note]));
            return None;
        }
    };
    for index in waiting {
        let date = in_order(&proposal.games[index], order);
        proposal.games[index].date.value = date.map(WrittenDate::Known);
        if date.is_none() {
            let first = if order == DayFirst { "day" } else { "month" };
            let message = format!("there is no such date with the {first} first; the game is kept without one");
            proposal.line = proposal.games[index].line;
            proposal.remark(ProblemCode::InvalidDate, message);
        }
    }
    is_known.then_some(order)
}

/// Whether each is another bowler's, on one occasion. Totals with no names are one bowler's series.
fn are_one_game(games: &[ProposedGame]) -> bool {
    let is_same_occasion = |one: &GameRecord, other: &GameRecord| {
        (one.date, one.rules(), &one.tags, &one.note) == (other.date, other.rules(), &other.tags, &other.note)
    };
    let are_two_bowlers = |one: &GameRecord, other: &GameRecord| match (&one.bowler, &other.bowler) {
        (Some(one), Some(other)) => !name::same(one, other),
        _ => [one, other].iter().all(|game| game.bowler.is_some() || game.notation().is_some()),
    };
    let records = || games.iter().filter_map(|game| game.record.as_ref()).enumerate();
    (1..=MAX_BOWLERS).contains(&games.len())
        && games.iter().all(|game| game.section == games[0].section)
        && records().all(|(index, game)| {
            let mut earlier = records().take(index);
            game.by.is_empty()
                && earlier.all(|(_, other)| is_same_occasion(game, other) && are_two_bowlers(game, other))
        })
}
