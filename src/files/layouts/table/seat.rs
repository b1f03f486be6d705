//! Reads the part of a row that belongs to one bowler on one day.

use std::collections::BTreeMap;

use super::fields::Field;
use super::plan::Plan;
use super::roles::{Roles, group, title};
use crate::error::error;
use crate::files::cells::{is_likely_score, is_no_game, is_words, number, quote, text};
use crate::files::findings::{Finding, Findings};
use crate::files::grid::Grid;
use crate::files::headings::{Aspect, Kind};
use crate::files::labels::Label;
use crate::files::layouts::balls::{Balls, Start};
use crate::files::layouts::frames::{Frames, Shape};
use crate::files::layouts::totals::{Totals, Verdict, read_cell};
use crate::files::preview::Role;
use crate::files::reading::ProblemCode;
use crate::files::rows::Cells;
use crate::files::vocabulary::{Word, is_among, rules_named};
use crate::{GameRecord, Rules, ScoringGame, name};

pub enum Source {
    Totals(Totals),
    Frames(Frames),
    Notation,
    BallRow(Vec<usize>),
}

/// Where a row keeps the games of one bowler on one day.
pub struct Seat {
    pub source: Source,
    columns: Vec<usize>,
    pub name: Field,
    pub date: Field,
    /// The total that is recorded beside the balls.
    total: Option<usize>,
}

/// What the rows so far have shown.
#[derive(Default)]
pub struct Memory {
    /// Columns to ask about, once they hold what could be a score.
    pub unknown: Vec<usize>,
    pub balls: Balls,
    pub last_game: Option<ScoringGame>,
    pub last_line: u32,
    /// Whether the last title was one such as `Standings`.
    pub is_under_summary: bool,
    /// The first frame like `-9`, and whether any is like `9-`.
    pub leading_miss: Option<(u32, String)>,
    pub has_trailing_miss: bool,
}

pub fn seats(grid: &Grid, roles: &mut Roles, chosen: &BTreeMap<usize, Role>) -> Vec<Seat> {
    let frames = std::mem::take(&mut roles.frames)
        .into_iter()
        .map(|it| (it.slots.iter().flatten().map(|slot| slot.marks).collect(), Source::Frames(it)));
    let notations = roles.with(Role::Notation).into_iter().map(|column| (vec![column], Source::Notation));
    let ball_row = Some(roles.ball_row.clone()).filter(|it| !it.is_empty()).map(|it| (it.clone(), Source::BallRow(it)));
    let fields = |column| {
        [Role::Bowler, Role::Date]
            .map(|role| Field::nearest(grid, roles, role, column, chosen.values().any(|&it| it == role)))
    };
    let (mut seats, mut scores) = (Vec::new(), roles.with(Role::Score));
    for (columns, source) in frames.chain(notations).chain(ball_row) {
        let (total, [name, date]) = ((!scores.is_empty()).then(|| scores.remove(0)), fields(columns[0]));
        seats.push(Seat { source, columns, name, date, total });
    }
    let owners: Vec<_> = scores.iter().map(|&column| (column, fields(column), group(grid, column))).collect();
    let key = |(_, [name, date], group): &(usize, [Field; 2], Option<&str>)| {
        (name.columns.clone(), date.columns.clone(), group.map(String::from))
    };
    for run in owners.chunk_by(|one, other| key(one) == key(other)) {
        let (columns, [name, date]) = (run.iter().map(|owner| owner.0).collect::<Vec<_>>(), run[0].1.clone());
        let end = scores.iter().copied().find(|&next| Some(&next) > columns.last()).unwrap_or(grid.headings.len());
        // In "Name, Score, Opponent, Score" the second may be another bowler's.
        for pair in columns
            .windows(2)
            .filter(|it| grid.headings[it[0]].text == grid.headings[it[1]].text && !chosen.contains_key(&it[1]))
        {
            if (pair[0] + 1..pair[1]).any(|between| grid.mostly(between, is_words)) && roles.doubts.is_empty() {
                roles
                    .doubts
                    .push(format!("{} is read as the same bowler's, but may be another's", title(grid, pair[1])));
            }
        }
        seats.push(Seat {
            source: Source::Totals(Totals::new(grid, columns.clone(), end)),
            columns,
            name,
            date,
            total: None,
        });
    }
    seats
}

impl Seat {
    pub fn sum_up(&mut self) {
        if let Source::Totals(totals) = &mut self.source {
            totals.sum_up();
        }
    }

    pub fn read(&mut self, plan: &Plan, cells: &Cells, memory: &mut Memory, out: &mut Findings) {
        let (name, date) = (self.bowler(plan, cells), self.date.date(cells));
        let label = plan.label(&name, !self.name.columns.is_empty(), cells);
        let is_summary = label == Some(Label::Summary);
        let label = if memory.is_under_summary && !is_summary { Some(Label::MaybeSummary) } else { label };
        if !is_summary {
            self.name.remember(&name);
            self.date.remember(&date);
        }
        let is_blank = |cell| if matches!(self.source, Source::Totals(_)) { is_no_game(cell) } else { cell.is_empty() };
        if self.columns.iter().chain(&self.total).all(|&column| is_blank(text(cells, column))) {
            if !is_summary && (is_likely_score(&name) || is_likely_score(&date)) {
                out.leave_out("a number stands where a name or a date should; the row may lack a cell".into());
            }
            return;
        }
        let rules = match plan.helper(Kind::Plain(Word::Rules), cells) {
            "" => out.rules,
            named => match rules_named(named) {
                Ok(rules) => rules,
                Err(error) => return out.refuse(&error),
            },
        };
        if !is_summary && (label == Some(Label::Absent) && !self.is_chosen(plan) || plan.is_absent(cells, out)) {
            return out.not_bowled("each score in this row, whose bowler is marked blind or absent,");
        }
        let games = match &self.source {
            Source::Totals(_) => self.totals(plan, cells, (&name, label), rules, out),
            Source::BallRow(_) if is_summary => Vec::new(),
            Source::BallRow(columns) => {
                let balls: Vec<_> = columns.iter().map(|&it| text(cells, it)).filter(|ball| !ball.is_empty()).collect();
                let (bowler, date) =
                    (self.name.filled_down(name, "name", out), self.date.filled_down(date, "date", out));
                let frame = number(plan.helper(Kind::Plain(Word::Frame), cells));
                return memory.balls.add(Start { line: out.line, bowler, date, rules }, &balls, frame, out);
            }
            _ => self
                .balls(plan, cells, label, rules, memory, out)
                .map(|game| (game, self.columns[0]))
                .into_iter()
                .collect(),
        };
        for (game, column) in games {
            let (name, date) =
                (self.name.filled_down(name.clone(), "name", out), self.date.filled_down(date.clone(), "date", out));
            let [_, headed_name, headed_date] = &plan.headed[column];
            let bowler = if self.name.columns.is_empty() && name.is_empty() { headed_name } else { &name };
            plan.add(game, cells, bowler, if date.is_empty() { headed_date } else { &date }, out);
        }
    }

    /// Whether the user has said that the column of names holds bowlers.
    fn is_chosen(&self, plan: &Plan) -> bool {
        self.name.columns.iter().any(|column| plan.chosen.contains_key(column))
    }

    /// A game that several bowlers share is their team's.
    fn bowler(&self, plan: &Plan, cells: &Cells) -> String {
        let by_ball = plan.helpers.iter().filter(|(kind, _)| matches!(kind, Kind::Frame(.., Aspect::Bowler)));
        let mut by_ball = by_ball.map(|&(_, column)| text(cells, column)).filter(|name| !name.is_empty());
        match by_ball.next() {
            Some(first) if by_ball.all(|other| name::same(other, first)) => first.into(),
            Some(_) => plan.helper(Kind::Plain(Word::Team), cells).into(),
            None => self.name.name(cells),
        }
    }

    fn totals(
        &mut self,
        plan: &Plan,
        cells: &Cells,
        (name, label): (&str, Option<Label>),
        rules: Rules,
        out: &mut Findings,
    ) -> Vec<(GameRecord, usize)> {
        let keeps_doubtful = self.is_chosen(plan) || (is_among("max min", name) && self.columns.len() == 1);
        let Source::Totals(totals) = &mut self.source else { return Vec::new() };
        let verdict = totals.judge(label, cells);
        let row = if name.is_empty() { "this row".into() } else { format!("the row of {}", quote(name)) };
        match (&verdict, number(plan.helper(Kind::Plain(Word::Games), cells))) {
            (Verdict::Summary, _) => totals.sum_up(),
            (Verdict::Either, _) if keeps_doubtful => {
                out.doubt(format!("{row} is read as games, but may be a summary"))
            }
            (Verdict::Either, _) => {
                out.leave_out(format!("{row} may be a summary and not a bowler's games, so it is left out"))
            }
            (_, Some(count @ 2..)) if self.columns.len() == 1 && !plan.chosen.contains_key(&self.columns[0]) => {
                out.refuse(&error!(
                    InvalidArgument,
                    "the row sums up {count} games, whose own scores it does not give"
                ));
                return Vec::new();
            }
            _ => {}
        }
        if verdict == Verdict::Summary || (verdict == Verdict::Either && !keeps_doubtful) {
            return Vec::new();
        }
        totals.count(cells);
        let unbowled = totals.check_series(cells, out);
        let bowled = self.columns.iter().filter(|&&column| column < cells.len() && !unbowled.contains(&column));
        bowled.filter_map(|&it| Some((read_cell(text(cells, it), &plan.headed[it][0], rules, out)?, it))).collect()
    }

    fn balls(
        &self,
        plan: &Plan,
        cells: &Cells,
        label: Option<Label>,
        rules: Rules,
        memory: &mut Memory,
        out: &mut Findings,
    ) -> Option<GameRecord> {
        let (total, first) = (self.total.map_or("", |column| text(cells, column)), text(cells, self.columns[0]));
        let alone = |cell, column: usize, out: &mut Findings| match label {
            Some(Label::Summary) => None,
            None | Some(Label::MaybeSummary | Label::Extreme) if is_likely_score(cell) => {
                out.leave_out("this row may be a summary and not a bowler's game, so it is left out".into());
                None
            }
            None => None,
            _ => read_cell(cell, &plan.headed[column][0], rules, out),
        };
        let outcome = match &self.source {
            Source::Frames(frames)
                if memory.last_game.take().is_some_and(|game| frames.is_running_total(cells, &game)) =>
            {
                return None;
            }
            Source::Frames(frames) => frames.read(cells, rules, number(total)),
            _ if number(first).is_some() && (total.is_empty() || total == first) => {
                return alone(first, self.columns[0], out);
            }
            _ => ScoringGame::parse(first, rules).map(|game| (game, Vec::new())),
        };
        let (game, dropped) = match outcome {
            Ok((game, _)) if game.last_index().is_none() => return alone(total, self.total?, out),
            Ok(read) => read,
            Err(_) if label == Some(Label::Summary) => return None,
            Err(error)
                if number(total).is_some() && self.total.is_some_and(|column| plan.chosen.contains_key(&column)) =>
            {
                out.add(Finding::Doubt(ProblemCode::Refused(error.code()), format!("{error}; only the total is kept")));
                return alone(total, self.total?, out);
            }
            Err(error) => {
                out.refuse(&error);
                return None;
            }
        };
        dropped.iter().for_each(|error| out.add(Finding::Doubt(ProblemCode::Refused(error.code()), error.to_string())));
        // The tenth frame's column holds either the game's total or that frame's own score.
        let tenth = number(plan.helper(Kind::Frame(10, None, Aspect::Score), cells));
        let recorded = number(total).or(tenth.filter(|&it| game.is_complete() && Some(it) != game.frames()[9].score));
        let handicap = number(plan.helper(Kind::Plain(Word::Handicap), cells)).unwrap_or(0);
        match recorded {
            // Scoresheets leave out of a running total the frames that await a bonus.
            Some(recorded)
                if !game.is_complete() && game.frames().iter().any(|frame| frame.total == Some(recorded)) => {}
            Some(recorded) if game.score() + handicap == recorded => {}
            Some(recorded) => out.check_total(game.score(), recorded),
            None if is_no_game(total) => {}
            None => out.add(Finding::Doubt(
                ProblemCode::ScoreMismatch,
                format!("the total {} is not a score, so the balls' is used", quote(total)),
            )),
        }
        if matches!(&self.source, Source::Frames(frames) if frames.shape == Shape::Frames) {
            for frame in self.columns.iter().map(|&column| text(cells, column)) {
                match frame.as_bytes() {
                    [b'1'..=b'9', b'-'] => memory.has_trailing_miss = true,
                    [b'-', b'1'..=b'9'] if recorded != Some(game.score()) => {
                        memory.leading_miss.get_or_insert((out.line, frame.into()));
                    }
                    _ => {}
                }
            }
        }
        let record = GameRecord::from(&game);
        memory.last_game = Some(game);
        Some(record)
    }
}
