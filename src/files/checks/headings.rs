//! A column is trusted only under a heading in the vocabulary, or by the user's choice.

use std::collections::{BTreeMap, BTreeSet};

use crate::files::cells::{is_likely_score, is_marks, number};
use crate::files::headings::Aspect;
use crate::files::note::Consequence;
use crate::files::vocabulary::Word::*;
use crate::files::vocabulary::{is_plain_total, mentions_money};
use crate::files::{DoubtKind, Kind, Mapping, ProblemCode, Proposal, Role, dates};

pub const NO_SCORE_HEADING: &str =
    "this seems to be a table, but its headings do not say which column holds a game's score";
/// With this many numbered columns, a table is probably meant to have one for every frame.
const ENOUGH_FRAMES: usize = 7;

pub fn check(table: &mut Mapping, out: &mut Proposal) {
    let (mut by_cause, beside) = (BTreeMap::<_, Vec<_>>::new(), Beside::of(table));
    for column in table.totals() {
        of_scores(table, column, &beside).into_iter().for_each(|it| by_cause.entry(it).or_default().push(column));
    }
    by_cause.into_iter().for_each(|(cause, columns)| table.doubt(columns, DoubtKind::Headings, cause, out));
    let is_team = |&column: &usize| table.kind(column).is(&[Team]);
    let (teams, mut names): (Vec<_>, Vec<_>) = table.with(Role::Bowler).into_iter().partition(is_team);
    names.retain(|&column| !are_surely_names(table, column, &beside));
    let dates = table.those(|it| table.role(it) == Role::Date && !are_surely_dates(table, it, &beside));
    table.doubt(teams, DoubtKind::Label, "may be teams, with their totals", out);
    table.doubt(names, DoubtKind::Name, "may be the games' bowlers", out);
    table.doubt(dates, DoubtKind::Date, "may be the games' dates", out);
    report_unread(table, out);
}

/// What the rest of a table holds that bears on each of its columns.
struct Beside {
    has_handicaps: bool,
    has_money: bool,
    has_frames: bool,
    counts_games: bool,
    /// The kinds of the columns that hold names and are not read.
    other_names: Vec<Kind>,
    has_other_dates: bool,
    has_a_row_a_bowler: bool,
    has_one_date_for_weeks: bool,
}

impl Beside {
    fn of(table: &Mapping) -> Self {
        let under = |word| table.headed(&[word]).into_iter().flat_map(|column| table.filled(column));
        let other_names = table.free(|_| true).into_iter().filter(|&column| table.holds_names(column));
        let unknown = table.free(|kind| kind == Kind::Unknown);
        Self {
            has_handicaps: under(Handicap).next().is_some(),
            has_money: table.columns.iter().any(|column| mentions_money(&column.heading)),
            has_frames: under(Frame).next().is_some(),
            counts_games: under(Games).any(|count| number(count) > Some(1)),
            other_names: other_names.map(|column| table.kind(column)).collect(),
            has_other_dates: unknown.into_iter().any(|column| table.mostly(column, dates::is_day)),
            has_a_row_a_bowler: table.with(Role::Bowler).into_iter().any(|column| are_distinct(table, column)),
            has_one_date_for_weeks: table.with(Role::Date).len() == 1 && table.has_weeks_across(),
        }
    }
}

fn are_distinct(table: &Mapping, column: usize) -> bool {
    table.sample.len() > 1 && table.filled(column).collect::<BTreeSet<_>>().len() == table.sample.len()
}

/// What may be wrong with a column of scores.
fn of_scores(table: &Mapping, column: usize, beside: &Beside) -> Option<&'static str> {
    let own = &table.columns[column];
    // In "Name, Score, Opponent, Score", the second follows names that are not read.
    let twin = table.columns[..column].iter().rposition(|other| other.heading == own.heading).unwrap_or(column);
    let names: Vec<_> = (twin..column).filter(|&other| table.holds_names(other)).collect();
    let is_anothers = !names.is_empty() && names.iter().all(|&other| table.role(other) != Role::Bowler);
    Some(match own.kind {
        _ if own.bowler.as_ref() == Some(&own.heading) => "may be the games of bowlers who have those names",
        _ if own.bowler.is_some() => "may be games, though the heading that spans them is not known",
        Kind::Number(_) => "may be games, but their headings do not say so",
        Kind::Plain(Total) if beside.has_handicaps => "may be games, but could have a handicap in them",
        Kind::Plain(Total) if beside.has_money => "may be games, but could be sums of money",
        Kind::Plain(_) if beside.has_frames => "may be the scores of frames, and no games",
        Kind::Plain(_) if beside.counts_games => "may each be the sum of several games",
        _ if is_anothers => "may be another bowler's games",
        _ => return None,
    })
}

fn are_surely_names(table: &Mapping, column: usize, beside: &Beside) -> bool {
    let has_rival = |kind| beside.other_names.contains(&kind);
    match table.kind(column) {
        _ if table.is_numbered(column) => false,
        // People often leave the corner above the names empty, or write "Frame" in it. "Player 1" may be beside "Player 2".
        kind @ (Kind::Blank | Kind::Plain(Bowler | Frame | Game | Occasion)) => !has_rival(kind),
        kind => kind == Kind::Number(1) || kind.is(&[Name, Given, Family]),
    }
}

fn are_surely_dates(table: &Mapping, column: usize, beside: &Beside) -> bool {
    // A date for each bowler could be a birthday.
    let is_personal = || beside.has_a_row_a_bowler && are_distinct(table, column);
    match table.kind(column) {
        _ if beside.has_one_date_for_weeks => false,
        Kind::Plain(Date | Year | Month | Day) => true,
        // Such as "Created" or "Joined".
        Kind::Other | Kind::Plain(Printed) => false,
        kind => {
            table.mostly(column, dates::is_day) && (kind.is(&[Occasion]) || !(is_personal() || beside.has_other_dates))
        }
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
    let (mut unread, has_bowlers_across) = (table.free(|_| true), table.columns.iter().any(|it| it.bowler.is_some()));
    unread.retain(|&column| match table.kind(column) {
        Kind::Plain(Points) if table.has_games() => false,
        // Among bowlers, "Low" and "Holz" may be two more.
        Kind::Plain(Extreme | Figure | Pins) if has_bowlers_across => {
            !is_plain_total(&table.columns[column].heading) && table.holds_scores(column)
        }
        // These say when or where, but games may stand under them too.
        Kind::Plain(Title | Weekday | Caption | Occasion | Fill | Tag | Game | Points | NoTap) => {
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
        (out.notes[note].doubt, out.notes[note].columns) = (Some(DoubtKind::Unread.about(&titles)), unread);
    }
}
