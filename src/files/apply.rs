//! Makes games and problems of a proposal. What is in doubt is left out, unless it is asked for.

use std::collections::{BTreeSet, HashMap};

use super::checks::headings::NO_SCORE_HEADING;
use super::dates::WrittenDate;
use super::preview::LINES_OF_A_CAUSE;
use super::proposal::{Claim, Consequence, Note, NoteId, ProposedGame};
use super::sheet::letter;
use super::{Cause, DateOrder, Problem, ProblemCode, Proposal, Reading, Subject};
use crate::series::MAX_BOWLERS;
use crate::{GameRecord, name};

/// `lacks_score_heading` says why there are no games, if there are none.
pub fn apply(mut proposal: Proposal, lacks_score_heading: bool) -> Reading {
    proposal.games.retain(|game| game.record.is_some() && !proposal.options.skip_lines.contains(&game.line));
    // A game that comes a ball at a time is found when it ends, but stands where it began.
    if !proposal.games.is_sorted_by_key(|game| game.line) {
        proposal.games.sort_by_key(|game| game.line);
    }
    settle_date_order(&mut proposal);
    let (mut games, mut reading) = (std::mem::take(&mut proposal.games), Reading::default());
    for game in &mut games {
        let notes = || game.notes.iter().chain(&game.date.notes).copied();
        let is_open = |id: NoteId, subject| {
            proposal.notes[id].consequence == Consequence::Doubt(subject) && !proposal.is_kept(id)
        };
        let [left_out_by, nameless_by, undated_by] = [Subject::Games, Subject::Names, Subject::Dates]
            .map(|subject| notes().filter(|&id| is_open(id, subject)).min());
        // One doubt is enough to leave a game out, and the others can wait until that is settled.
        for id in notes().filter(|&id| left_out_by.is_none_or(|first| first == id)) {
            count_game(&mut proposal.notes[id], game.line);
        }
        if left_out_by.is_some() {
            reading.preview.games_in_doubt += 1;
            reading.preview.lines_in_doubt.push(game.line);
            game.record = None;
        } else if let Some(record) = &mut game.record {
            record.bowler.take_if(|_| nameless_by.is_some());
            record.date = game.date.value.and_then(WrittenDate::alone).filter(|_| undated_by.is_none());
            reading.preview.game_lines.push(game.line);
            reading.preview.has_dates |= game.date.is_made();
        }
    }
    games.retain(|game| game.record.is_some());
    reading.preview.lines_in_doubt.dedup();
    (reading.preview.is_one_game, reading.preview.may_be_totals) = (are_one_game(&games), proposal.may_be_totals);
    reading.games = games.into_iter().filter_map(|game| game.record).collect();
    report(&proposal, &mut reading);
    if reading.games.is_empty() && !reading.problems.iter().any(|problem| problem.skipped) {
        let message = "there are no scores in this; a game is written like \"Ann: X 7/ 9-\" or \"Ann: 145\"";
        let message = if lacks_score_heading { NO_SCORE_HEADING } else { message };
        reading.report_first(ProblemCode::UnknownFormat, message.into());
    }
    reading
}

fn count_game(note: &mut Note, line: u32) {
    note.games += 1;
    if note.game_lines.len() < LINES_OF_A_CAUSE && note.game_lines.last() != Some(&line) {
        note.game_lines.push(line);
    }
}

/// Makes a problem of each note that still matters, and gathers them by cause.
fn report(proposal: &Proposal, reading: &mut Reading) {
    let matters = |(_, note): &(NoteId, &Note)| match note.consequence {
        Consequence::Refusal | Consequence::Remark => !proposal.options.skip_lines.contains(&note.line),
        Consequence::Doubt(_) | Consequence::Lack => note.games > 0,
    };
    let mut notes: Vec<_> = proposal.notes.iter().enumerate().filter(matters).collect();
    notes.sort_by_key(|(_, note)| note.line);
    let (causes, mut indices) = (&mut reading.preview.causes, HashMap::new());
    for (id, note) in notes {
        let doubt = if let Consequence::Doubt(subject) = note.consequence { Some(subject) } else { None };
        let is_kept = doubt.is_some() && proposal.is_kept(id);
        let skipped = matches!(note.consequence, Consequence::Refusal | Consequence::Doubt(Subject::Games)) && !is_kept;
        let mut problem = Problem { line: note.line, code: note.code, message: note.message.clone(), skipped };
        let index = *indices.entry(Cause::id_of(&problem.message)).or_insert_with(|| {
            let columns = note.columns.iter().copied().map(letter).collect();
            causes.push(Cause { doubt, is_kept, columns, ..Cause::new(&problem) });
            causes.len() - 1
        });
        let cause = &mut causes[index];
        (cause.count, cause.games) = (cause.count + 1, cause.games + note.games);
        let lines: BTreeSet<_> = cause.lines.iter().chain(&note.game_lines).chain([&note.line]).collect();
        cause.lines = lines.into_iter().take(LINES_OF_A_CAUSE).copied().collect();
        if let Some(subject) = doubt {
            problem.message += &outcome(subject, note.games, is_kept);
        }
        // A doubt that was answered by name is settled.
        if !is_kept || proposal.options.keep_unsure {
            reading.problems.push(problem);
        }
    }
    reading.problems.dedup();
    causes.sort_by_key(|cause| (cause.doubt.is_none() && !cause.skipped, cause.code == ProblemCode::NotBowled));
}

fn outcome(subject: Subject, games: usize, is_kept: bool) -> String {
    let games = if games == 1 { "1 game is".into() } else { format!("{games} games are") };
    let fate = match subject {
        _ if is_kept => return format!("; {games} read as proposed"),
        Subject::Games => "left out",
        Subject::Names => "kept without a name",
        Subject::Dates => "kept without a date",
    };
    format!("; {games} {fate}, unless keepUnsure (--keep-unsure) is given")
}

/// Whether the day or the month comes first is inferred from all of a sheet's dates.
fn settle_date_order(proposal: &mut Proposal) {
    use DateOrder::{DayFirst, MonthFirst};
    let is_numeric = |game: &ProposedGame| matches!(game.date.value, Some(WrittenDate::Numeric { .. }));
    let waiting: Vec<_> = (0..proposal.games.len()).filter(|&index| is_numeric(&proposal.games[index])).collect();
    let in_order = |game: &ProposedGame, order| game.date.value?.in_order(order);
    let games = || waiting.iter().map(|&index| &proposal.games[index]);
    let fits = |order| games().all(|game| in_order(game, order).is_some());
    let differing = games().find(|game| in_order(game, DayFirst) != in_order(game, MonthFirst)).map(|game| game.line);
    let order = match (proposal.options.date_order, fits(DayFirst), fits(MonthFirst), differing) {
        (Some(order), ..) => order,
        (_, true, false, _) | (.., None) => DayFirst,
        (_, false, true, _) => MonthFirst,
        (_, both_fit, _, Some(line)) => {
            let cause = if both_fit { "the dates could be day first or" } else { "some dates are day first and some" };
            let message = format!("{cause} month first; say which comes first to keep them");
            proposal.line = line;
            let note = proposal.note(Consequence::Lack, ProblemCode::AmbiguousDate, message);
            return waiting.into_iter().for_each(|index| proposal.games[index].date = Claim::new(None, [note]));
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
