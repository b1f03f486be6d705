//! Nothing that is read may be the sum, the mean or a copy of other rows or columns, or those shifted by a handicap.
//!
//! A match counts only where real games would hardly ever make it. Each figure that matches is a chance of about one
//! in a hundred, so three are enough alone, and fewer only in a row that stands where a summary would.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::copies;
use crate::files::cells::quote;
use crate::files::doubt::{Doubt, DoubtKind, Place};
use crate::files::score_row::{RowKind, ScoreRow};
use crate::files::{Proposal, Word};
use crate::game::PERFECT_SCORE;

pub const ENOUGH_MATCHES: usize = 3;
/// The most bowlers whose team's games could pass for one bowler's.
const SMALL_TEAM: usize = 3;
const EXTREME: &str = "the highest or lowest of the rows above it";
const SUM: &str = "the sum of the rows above it";
const AS_LABELLED: &str = "what its label says";

pub fn check(proposal: &mut Proposal) {
    let mut lists = std::mem::take(&mut proposal.lists);
    for list in &mut lists {
        check_rows(list, proposal);
        let mut by_length = BTreeMap::<usize, Vec<&ScoreRow>>::new();
        list.iter().for_each(|row| by_length.entry(row.cells.len()).or_default().push(row));
        for rows in by_length.values() {
            check_columns(rows, proposal);
            copies::check_columns(rows, proposal);
        }
        // These may be summaries, which would hide that the rows round them are copies.
        list.retain(|row| !row.kind.is_labelled());
    }
    copies::check_rows(&lists, proposal);
    copies::check_blocks(&lists, proposal);
}

/// Some scores so far.
#[derive(Clone, Copy, Default)]
struct Tally {
    count: i64,
    sum: i64,
    lowest: i32,
    highest: i32,
}

impl Tally {
    /// A 0 is a game that was not bowled.
    fn add(&mut self, value: Option<i32>) {
        let Some(value) = value.filter(|&value| value != 0) else { return };
        self.lowest = if self.count == 0 { value } else { self.lowest.min(value) };
        (self.count, self.sum, self.highest) = (self.count + 1, self.sum + i64::from(value), self.highest.max(value));
    }

    fn is_sum(self, value: i32) -> bool {
        self.count > 1 && self.sum == i64::from(value)
    }

    /// With its fraction dropped or rounded.
    fn is_mean(self, value: i32) -> bool {
        let means = || [self.sum / self.count, (2 * self.sum + self.count) / (2 * self.count)];
        self.lowest < self.highest && means().contains(&value.into())
    }
}

/// For each column, the rows of games since the last summary or blank line, and all of them.
#[derive(Default)]
struct Above {
    scopes: [Vec<Tally>; 2],
    /// All the cells of the first scope, which one figure may sum up.
    cells: Tally,
    block: Option<u32>,
}

impl Above {
    /// Adds a row, or ends the first scope at one that `is_summary`.
    fn add_unless(&mut self, is_summary: bool, row: &ScoreRow) {
        if is_summary {
            self.block = None;
            return;
        }
        if self.block.replace(row.block) != Some(row.block) {
            (self.scopes[0], self.cells) = Default::default();
        }
        row.cells.iter().for_each(|cell| self.cells.add(cell.value));
        for columns in &mut self.scopes {
            columns.resize(columns.len().max(row.cells.len()), Tally::default());
            columns.iter_mut().zip(&row.cells).for_each(|(tally, cell)| tally.add(cell.value));
        }
    }

    /// The ways in which the row follows from those above it.
    fn relations(&self, row: &ScoreRow) -> Vec<&'static str> {
        // One figure under rows of several may sum up all of their cells.
        let is_lone = row.values().count() == 1 && self.scopes[0].len() > 1;
        let whole = is_lone.then(|| vec![self.cells; row.cells.len()]);
        let scopes = self.scopes.iter().chain(&whole).filter(|columns| columns.len() >= row.cells.len());
        scopes.filter_map(|columns| relation(row, columns, is_lone)).collect()
    }

    fn explain(&self, row: &ScoreRow) -> Option<&'static str> {
        self.relations(row).first().copied()
    }

    /// Whether a row is what its label says, which is the `word`.
    fn bears_out(&self, row: &ScoreRow, word: Word, below: &[ScoreRow]) -> bool {
        let leads_to = |total: &ScoreRow| {
            let sums = self.scopes[0].iter().zip(row.values()).map(|(tally, pins)| tally.sum + i64::from(pins));
            sums.eq(total.values().map(i64::from))
        };
        match word {
            // One score is the highest of nothing.
            Word::Extreme => self.cells.count > 1 && self.relations(row).contains(&EXTREME),
            Word::Handicap => row.even_step() == Some(0) || below.first().is_some_and(leads_to),
            _ => self.relations(row).contains(&SUM) || is_teams(row, below),
        }
    }

    /// Whether the row is the last before a gap or a summary.
    fn ends_with(&self, row: &ScoreRow, next: Option<&ScoreRow>) -> bool {
        next.is_none_or(|next| {
            next.block != row.block
                || next.kind == RowKind::Summary
                || next.kind.is_labelled()
                || self.explain(next).is_some()
        })
    }
}

/// How each of a row's figures follows from the tally of its column, if all do so alike.
fn relation(row: &ScoreRow, columns: &[Tally], is_lone: bool) -> Option<&'static str> {
    let pairs: Vec<_> =
        columns.iter().zip(&row.cells).filter_map(|(tally, cell)| Some((*tally, cell.value?))).collect();
    let all = |test: &dyn Fn(Tally, i32) -> bool| pairs.iter().all(|&(tally, value)| test(tally, value));
    let gain = pairs.first().map_or(0, |&(tally, value)| i64::from(value) - tally.sum);
    let handicap = if pairs.len() >= ENOUGH_MATCHES { gain.max(0) as i32 } else { 0 };
    let is_extreme = all(&|tally, value| tally.highest == value) || all(&|tally, value| tally.lowest == value);
    let is_telling = row.says_extreme() || ((pairs.len() > 1 || is_lone) && all(&|tally, _| tally.count > 1));
    if all(&|tally, value| tally.is_sum(value - handicap)) {
        Some(SUM)
    } else if all(&Tally::is_mean) {
        Some("the average of the rows above it")
    } else {
        (is_extreme && is_telling).then_some(EXTREME)
    }
}

/// Casts doubt on the rows that follow from others, and takes them and the summaries off the list.
fn check_rows(rows: &mut Vec<ScoreRow>, out: &mut Proposal) {
    let is_enough = |row: &ScoreRow, relation| row.values().count() + usize::from(relation == SUM) >= ENOUGH_MATCHES;
    let mut counts = HashMap::<&str, usize>::new();
    rows.iter().for_each(|row| *counts.entry(&row.name).or_default() += 1);
    let (mut above, mut bowlers, mut relations) = (Above::default(), HashSet::new(), Vec::new());
    // A labelled row that the arithmetic does not bear out may be a bowler's or not, so both sums are kept.
    let mut with_labelled = rows.iter().any(|row| row.kind.is_labelled()).then(Above::default);
    for (index, row) in rows.iter().enumerate() {
        let (name, below) = (row.name.as_str(), &rows[index + 1..]);
        let is_placed_like_a_summary = |above: &Above, relation| match row.kind {
            RowKind::Named if bowlers.contains(name) => false,
            RowKind::Named if relation == SUM || counts[name] > 1 || row.says_extreme() => true,
            RowKind::Named => above.ends_with(row, below.first()),
            kind => kind == RowKind::Bare,
        };
        let relation = [&above].into_iter().chain(&with_labelled).find_map(|above| match row.kind {
            RowKind::Labelled(word) => above.bears_out(row, word, below).then_some(AS_LABELLED),
            _ => above.explain(row).filter(|&it| is_enough(row, it) || is_placed_like_a_summary(above, it)),
        });
        let is_summary = relation.is_some() || row.kind == RowKind::Summary;
        above.add_unless(is_summary || row.kind.is_labelled(), row);
        with_labelled.iter_mut().for_each(|above| above.add_unless(is_summary, row));
        if !is_summary && !name.is_empty() && matches!(row.kind, RowKind::Named | RowKind::Labelled(_)) {
            bowlers.insert(name);
        }
        relations.push(relation);
    }
    for (index, (row, relation)) in rows.iter().zip(&mut relations).enumerate() {
        // A name that has games elsewhere is a bowler's.
        relation.take_if(|relation| !is_enough(row, *relation) && bowlers.contains(row.name.as_str()));
        let is_no_bowlers = row.kind == RowKind::Bare || (*relation == Some(EXTREME) && row.says_extreme());
        match *relation {
            Some(AS_LABELLED) => out.withdraw_row(row),
            Some(_) if is_no_bowlers && row.values().count() > 1 => out.withdraw(row.games()),
            Some(what) => doubt_row(row, as_summary(row), what, out),
            None if row.kind.is_labelled() => {}
            None => check_pattern(row, &rows[index + 1..], out),
        }
    }
    let mut relations = relations.into_iter();
    rows.retain(|row| relations.next() == Some(None) && row.kind != RowKind::Summary);
}

/// A name is a bowler's in all of its rows, or in none.
fn as_summary(row: &ScoreRow) -> Doubt {
    if row.kind == RowKind::Named { DoubtKind::Summary.about(&row.name) } else { DoubtKind::Summary.at(Place::Row) }
}

/// Casts doubt on a row's games, because they may be `what`.
pub fn doubt_row(row: &ScoreRow, doubt: Doubt, what: &str, out: &mut Proposal) {
    let which = if row.name.is_empty() { "this row".into() } else { format!("the row of {}", quote(&row.name)) };
    out.doubt_games(row.line, row.games(), doubt, format!("{which} may be {what}"));
}

/// Casts doubt on a row that could be something else, by itself or by the rows `below` it.
fn check_pattern(row: &ScoreRow, below: &[ScoreRow], out: &mut Proposal) {
    let values: Vec<_> = row.values().collect();
    let mut steps = [0].iter().chain(&values).zip(&values).map(|(before, value)| value - before);
    if values.len() >= ENOUGH_MATCHES && values[0] < PERFECT_SCORE.into() && row.even_step() == Some(0) {
        doubt_row(row, DoubtKind::Absence.at(Place::Row), "a blind's, since its scores are all the same", out);
    } else if (5..=10).contains(&values.len()) && steps.all(|step| (0..=30).contains(&step)) {
        doubt_row(row, DoubtKind::Summary.at(Place::Row), "one game's running totals", out);
    } else if is_teams(row, below) {
        doubt_row(row, as_summary(row), "the sum of the rows under it", out);
    }
}

/// Whether a row is the sum of the first few `below` it.
fn is_teams(row: &ScoreRow, below: &[ScoreRow]) -> bool {
    let is_sum_of = |members: &[ScoreRow]| {
        let sum = |index: usize| members.iter().filter_map(|member| member.cells.get(index)?.value).sum::<i32>();
        row.cells.iter().enumerate().all(|(index, cell)| cell.value.unwrap_or(0) == sum(index))
    };
    row.values().count() > 1 && (2..=SMALL_TEAM).filter_map(|count| below.get(..count)).any(is_sum_of)
}

/// Casts doubt on each column that is the sum or the mean of those before it, in all but a few of the rows.
fn check_columns(rows: &[&ScoreRow], out: &mut Proposal) {
    let (mut tallies, mut is_run_over) = (vec![Tally::default(); rows.len()], false);
    for (column, first) in rows[0].cells.iter().enumerate() {
        let pairs = || tallies.iter().zip(rows).filter_map(|(tally, row)| Some((*tally, row.cells[column].value?)));
        let holds = |test: fn(Tally, i32) -> bool, is_one_row_enough: bool| {
            let matches = pairs().filter(|&(tally, value)| test(tally, value)).count();
            matches * 4 >= pairs().count() * 3 && matches + usize::from(is_one_row_enough) > 1
        };
        let is_unheaded_end = column + 1 == rows[0].cells.len() && !first.is_headed;
        // Two games and their mean are too often three games.
        if holds(Tally::is_sum, is_unheaded_end) || holds(Tally::is_mean, is_unheaded_end && column > 2) {
            doubt_column(rows, column, DoubtKind::Summary, "the sums or averages of the games before them", out);
            is_run_over = true;
            continue;
        } else if std::mem::take(&mut is_run_over) {
            tallies.fill(Tally::default());
        }
        tallies.iter_mut().zip(rows).for_each(|(tally, row)| tally.add(row.cells[column].value));
    }
}

pub fn doubt_column(rows: &[&ScoreRow], column: usize, kind: DoubtKind, what: &str, out: &mut Proposal) {
    let cells = || rows.iter().map(|row| (row.line, row.cells[column])).filter(|(_, cell)| !cell.is_chosen);
    if let Some((line, first)) = cells().find_map(|(line, cell)| Some((line, cell.game.and(cell.value)?))) {
        let cause = format!("{first} and any figures under it may be {what}");
        out.doubt_games(
            line,
            cells().filter_map(|(_, cell)| Some(cell.game? as usize)),
            kind.at(Place::Column(first)),
            cause,
        );
    }
}
