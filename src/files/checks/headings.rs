//! A column is trusted only under a heading in the vocabulary, or by the user's choice.

use std::collections::{BTreeMap, BTreeSet};

use crate::files::cells::{is_likely_score, is_marks, number};
use crate::files::headings::Aspect;
use crate::files::proposal::Consequence;
use crate::files::vocabulary::Word::*;
use crate::files::{Kind, Mapping, ProblemCode, Proposal, Role, Subject, dates};

pub const NO_SCORE_HEADING: &str =
    "this seems to be a table, but its headings do not say which column holds a game's score";
/// With this many numbered columns, a table is probably meant to have one for every frame.
const ENOUGH_FRAMES: usize = 7;

pub fn check(table: &mut Mapping, out: &mut Proposal) {
    let mut by_cause = BTreeMap::<_, Vec<_>>::new();
    for column in table.totals() {
        of_scores(table, column).into_iter().for_each(|cause| by_cause.entry(cause).or_default().push(column));
    }
    by_cause.into_iter().for_each(|(cause, columns)| table.doubt(columns, Subject::Games, cause, out));
    let is_team = |&column: &usize| table.kind(column).is(&[Team]);
    let (teams, mut names): (Vec<_>, Vec<_>) = table.with(Role::Bowler).into_iter().partition(is_team);
    names.retain(|&column| !are_surely_names(table, column));
    let dates = table.those(|it| table.role(it) == Role::Date && !are_surely_dates(table, it));
    table.doubt(teams, Subject::Games, "may be teams, with their totals", out);
    table.doubt(names, Subject::Names, "may be the games' bowlers", out);
    table.doubt(dates, Subject::Dates, "may be the games' dates", out);
    report_unread(table, out);
}

/// What may be wrong with a column of scores.
fn of_scores(table: &Mapping, column: usize) -> Option<&'static str> {
    let own = &table.columns[column];
    let beside = |word| table.headed(&[word]).into_iter().flat_map(|other| table.filled(other));
    // In "Name, Score, Opponent, Score", the second follows names that are not read.
    let twin = table.columns[..column].iter().rposition(|other| other.heading == own.heading).unwrap_or(column);
    let names: Vec<_> = (twin..column).filter(|&other| table.holds_names(other)).collect();
    let is_anothers = !names.is_empty() && names.iter().all(|&other| table.role(other) != Role::Bowler);
    Some(match own.kind {
        _ if own.bowler.as_ref() == Some(&own.heading) => "may be the games of bowlers who have those names",
        _ if own.bowler.is_some() => "may be games, though the heading that spans them is not known",
        Kind::Number(_) => "may be games, but their headings do not say so",
        Kind::Plain(Total) if beside(Handicap).next().is_some() => "may be games, but could have a handicap in them",
        Kind::Plain(_) if beside(Frame).next().is_some() => "may be the scores of frames, and no games",
        Kind::Plain(_) if beside(Games).any(|count| number(count) > Some(1)) => "may each be the sum of several games",
        _ if is_anothers => "may be another bowler's games",
        _ => return None,
    })
}

fn are_surely_names(table: &Mapping, column: usize) -> bool {
    let has_rival = |wanted| table.free(|kind| kind == wanted).into_iter().any(|it| table.holds_names(it));
    match table.kind(column) {
        _ if table.is_numbered(column) => false,
        // People often leave the corner above the names empty, or write "Frame" in it.
        kind @ (Kind::Blank | Kind::Plain(Frame | Game | Occasion)) => !has_rival(kind),
        // As in "Player 1, Player 2, Score 1, Score 2".
        kind @ Kind::Plain(Bowler) => table.with(Role::Score).len() < 2 || !has_rival(kind),
        kind => kind == Kind::Number(1) || kind.is(&[Name, Given, Family]),
    }
}

fn are_surely_dates(table: &Mapping, column: usize) -> bool {
    let rows = table.sample.len();
    let are_distinct = |column| rows > 1 && table.filled(column).collect::<BTreeSet<_>>().len() == rows;
    let has_rival = || table.free(|kind| kind == Kind::Unknown).into_iter().any(|it| table.mostly(it, dates::is_day));
    // A date for each bowler could be a birthday.
    let is_personal = || are_distinct(column) && table.with(Role::Bowler).into_iter().any(are_distinct);
    match table.kind(column) {
        _ if table.has_weeks_across() && table.with(Role::Date).len() == 1 => false,
        Kind::Plain(Date | Year | Month | Day) => true,
        // Such as "Created" or "Joined".
        Kind::Other | Kind::Plain(Printed) => false,
        kind => table.mostly(column, dates::is_day) && (kind.is(&[Occasion]) || !(is_personal() || has_rival())),
    }
}

/// Reports the columns that are not read, though they could hold games.
fn report_unread(table: &Mapping, out: &mut Proposal) {
    let numbered = table.free(|kind| matches!(kind, Kind::Frame(.., Aspect::Marks) | Kind::Roll(_) | Kind::Number(_)));
    if table.has_balls() {
        return;
    } else if numbered.len() >= ENOUGH_FRAMES && numbered.iter().any(|&column| table.mostly(column, is_marks)) {
        let why = "the balls are not read, since a column of theirs is missing or misnamed; check the headings";
        out.note(
            if table.has_games() { Consequence::Remark } else { Consequence::Refusal },
            ProblemCode::Unsure,
            why.into(),
        );
        return;
    }
    let mut unread = table.free(|_| true);
    unread.retain(|&column| match table.kind(column) {
        Kind::Plain(Points) if table.has_games() => false,
        // These say when or where, but games may stand under them too.
        Kind::Plain(Title | Weekday | Caption | Occasion | Fill | Tag | Game | Points) => {
            table.filled(column).any(|cell| cell.len() > 2 && is_likely_score(cell))
        }
        Kind::Plain(_) | Kind::Other | Kind::Frame(..) => false,
        _ => table.filled(column).any(is_likely_score),
    });
    if !unread.is_empty() {
        let titles = table.titles(&unread);
        let why = format!("the cells under {titles} could be games, but are not read unless they are chosen as scores");
        let note = match table.has_games() {
            true => out.note(Consequence::Refusal, ProblemCode::Unsure, why),
            false => out.note(Consequence::Refusal, ProblemCode::UnknownFormat, NO_SCORE_HEADING.into()),
        };
        out.notes[note].columns = unread;
    }
}
