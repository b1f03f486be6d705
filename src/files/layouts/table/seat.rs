//! Reads the part of a row that belongs to one bowler on one day.

use super::columns::Columns;
use super::fields::Field;
use super::row::Row;
use crate::error::error;
use crate::files::cells::{is_likely_score, is_no_game, number, quote};
use crate::files::dates;
use crate::files::findings::{Finding, Findings};
use crate::files::headings::{Aspect, Kind};
use crate::files::labels::Label;
use crate::files::layouts::balls::{Balls, Start};
use crate::files::layouts::frames::Frames;
use crate::files::layouts::totals::{Series, read_cell};
use crate::files::preview::Role;
use crate::files::reading::ProblemCode;
use crate::files::summaries::RowsAbove;
use crate::files::vocabulary::{Word, rules_named};
use crate::{GameRecord, Rules, ScoringGame, name};

pub enum Source {
    Totals(Vec<Series>),
    Frames(Frames),
    Notation,
    BallRow(Balls),
}

/// A column of games, with its title for messages, and the bowler and date that its headings give.
struct Place {
    column: usize,
    title: String,
    bowler: String,
    date: String,
}

pub struct Seat {
    pub source: Source,
    places: Vec<Place>,
    pub name: Field,
    pub date: Field,
    /// The total that is recorded beside the balls.
    total: Option<usize>,
    pub above: RowsAbove,
}

pub fn seats(table: &mut Columns) -> Vec<Seat> {
    let frames = std::mem::take(&mut table.frames).into_iter().map(|it| (it.marks().collect(), Source::Frames(it)));
    let notations = table.with(Role::Notation).into_iter().map(|column| (vec![column], Source::Notation));
    let ball_row = (!table.ball_row.is_empty()).then(|| (table.ball_row.clone(), Source::BallRow(Balls::default())));
    let fields = |column| [Role::Bowler, Role::Date].map(|role| Field::nearest(table, role, column));
    let (grid, mut scores) = (&table.grid, table.with(Role::Score).into_iter());
    let place = |column: usize| {
        let (own, spanning) =
            (&grid.headings[column], grid.headings[..=column].iter().rfind(|it| it.kind != Kind::Blank));
        let date = spanning.and_then(|it| dates::within(&it.text)).or_else(|| dates::within(&own.upper));
        let bowler = if table.by_bowler { Some(own.text.as_str()) } else { grid.group(column) };
        Place {
            column,
            title: grid.title(column),
            bowler: bowler.unwrap_or("").into(),
            date: date.unwrap_or("").into(),
        }
    };
    let seat = |columns: Vec<usize>, source, total| {
        let [name, date] = fields(columns[0]);
        Seat {
            source,
            places: columns.into_iter().map(place).collect(),
            name,
            date,
            total,
            above: RowsAbove::default(),
        }
    };
    let mut seats: Vec<_> =
        frames.chain(notations).chain(ball_row).map(|(columns, it)| seat(columns, it, scores.next())).collect();
    let owned: Vec<_> = scores.map(|column| (column, (fields(column), grid.group(column)))).collect();
    for run in owned.chunk_by(|one, next| one.1 == next.1) {
        let columns: Vec<_> = run.iter().map(|&(column, _)| column).collect();
        let end = owned.iter().map(|it| it.0).find(|next| Some(next) > columns.last()).unwrap_or(grid.headings.len());
        seats.push(seat(columns.clone(), Source::Totals(Series::find(grid, &columns, end)), None));
    }
    seats
}

impl Seat {
    pub fn read(&mut self, row: &Row, out: &mut Findings) {
        let (name, date) = (self.bowler(row), self.date.date(row.cells));
        let label = row.label(&name, !self.name.columns.is_empty());
        let cells: Vec<_> = self.places.iter().map(|place| row.text(place.column)).collect();
        let is_blank =
            |cell: &str| if matches!(self.source, Source::Totals(_)) { is_no_game(cell) } else { cell.is_empty() };
        let is_empty = cells.iter().all(|cell| is_blank(cell)) && self.total.is_none_or(|it| row.text(it).is_empty());
        let is_summary = label == Some(Label::Summary);
        if !is_summary {
            self.name.remember(&name);
            self.date.remember(&date);
        }
        let rules = match row.under(Kind::Plain(Word::Rules)) {
            _ if is_empty && !is_summary && (is_likely_score(&name) || is_likely_score(&date)) => {
                return out.leave_out("a number stands where a name or a date should; the row may lack a cell".into());
            }
            _ if is_empty => return,
            "" => out.rules,
            named => match rules_named(named) {
                Ok(rules) => rules,
                Err(error) => return out.refuse(&error),
            },
        };
        // A user who says that the column holds bowlers is believed.
        let is_chosen = self.name.columns.iter().any(|column| row.table.chosen.contains_key(column));
        if !is_summary && ((label == Some(Label::Absent) && !is_chosen) || row.is_absent(out)) {
            return out.not_bowled("each score in this row, whose bowler is marked blind, absent or vacant,");
        }
        let keep = is_chosen || (label.is_none() && self.name.runs_down);
        let is_void = |series: &Series| series.misfit(row.cells).is_some_and(|(_, recorded)| recorded == 0);
        let games = match &mut self.source {
            Source::Totals(series) if cells.iter().all(|&cell| cell == cells[0]) && series.iter().any(is_void) => {
                return out.not_bowled("each of the equal scores in a series of 0");
            }
            Source::Totals(_) if !self.above.admit(&name, label, &cells, keep, out) => return,
            Source::Totals(series) => totals(series, &self.places, row, rules, out),
            Source::BallRow(_) if is_summary => return,
            Source::BallRow(balls) => {
                let (bowler, date) =
                    (self.name.filled_down(name, "name", out), self.date.filled_down(date, "date", out));
                let bowled: Vec<_> = cells.into_iter().filter(|ball| !ball.is_empty()).collect();
                let frame = number(row.under(Kind::Plain(Word::Frame)));
                return balls.add(Start { line: out.line, bowler, date, rules }, &bowled, frame, out);
            }
            _ => Vec::from_iter(self.balls(row, label, rules, out).map(|game| (game, &self.places[0]))),
        };
        for (mut game, place) in games {
            let (name, date) =
                (self.name.filled_down(name.clone(), "name", out), self.date.filled_down(date.clone(), "date", out));
            game.tags = row.texts(Role::Tag).map(String::from).collect();
            game.note = Some(row.texts(Role::Note).collect::<Vec<_>>().join("; ")).filter(|note| !note.is_empty());
            let bowler = if self.name.columns.is_empty() && name.is_empty() { &place.bowler } else { &name };
            out.game(game, bowler, if date.is_empty() { &place.date } else { &date });
        }
    }

    /// A game that several bowlers share is their team's.
    fn bowler(&self, row: &Row) -> String {
        let headings = row.table.grid.headings.iter().enumerate();
        let by_ball = headings.filter(|(_, heading)| matches!(heading.kind, Kind::Frame(.., Aspect::Bowler)));
        let mut by_ball = by_ball.map(|(column, _)| row.text(column)).filter(|name| !name.is_empty());
        match by_ball.next() {
            Some(first) if by_ball.all(|other| name::same(other, first)) => first.into(),
            Some(_) => row.under(Kind::Plain(Word::Team)).into(),
            None => self.name.name(row.cells),
        }
    }

    fn balls(&mut self, row: &Row, label: Option<Label>, rules: Rules, out: &mut Findings) -> Option<GameRecord> {
        let (total, first) = (self.total.map_or("", |column| row.text(column)), row.text(self.places[0].column));
        let mut alone = |cell, out: &mut Findings| {
            // With no name, it may add up games that were read from their balls.
            let is_game = self.above.admit("", label.or(Some(Label::MaybeSummary)), &[cell], label.is_none(), out);
            is_game.then(|| read_cell(cell, "", rules, out))?
        };
        let outcome = match &mut self.source {
            Source::Frames(frames) => frames.read(row.cells, rules, number(total), out)?,
            _ if number(first).is_some() && (total.is_empty() || total == first) => return alone(first, out),
            _ => ScoringGame::parse(first, rules),
        };
        let game = match outcome {
            Ok(game) if game.last_index().is_none() => return alone(total, out),
            Ok(game) => game,
            Err(_) if label == Some(Label::Summary) => return None,
            Err(error)
                if number(total).is_some() && self.total.is_some_and(|it| row.table.chosen.contains_key(&it)) =>
            {
                out.add(Finding::Doubt(ProblemCode::Refused(error.code()), format!("{error}; only the total is kept")));
                return alone(total, out);
            }
            Err(error) => {
                out.refuse(&error);
                return None;
            }
        };
        // The tenth frame's column holds either the game's total or that frame's own score.
        let tenth = number(row.under(Kind::Frame(10, None, Aspect::Score)));
        let handicap = number(row.under(Kind::Plain(Word::Handicap))).unwrap_or(0);
        match number(total).or(tenth.filter(|&it| game.is_complete() && Some(it) != game.frames()[9].score)) {
            // Scoresheets leave out of a running total the frames that await a bonus.
            Some(recorded) if !game.is_complete() && game.frames().iter().any(|it| it.total == Some(recorded)) => {}
            Some(recorded) if recorded.checked_sub(handicap) == Some(game.score()) => {}
            Some(recorded) => out.check_total(game.score(), recorded),
            None if is_no_game(total) => {}
            None => {
                let why = format!("the total {} is not a score, so the balls' is used", quote(total));
                out.add(Finding::Doubt(ProblemCode::ScoreMismatch, why));
            }
        }
        Some(GameRecord::from(&game))
    }

    /// Gives up what waited for more rows.
    pub fn finish(&mut self, out: &mut Findings) {
        match &mut self.source {
            Source::BallRow(balls) => balls.finish(out),
            Source::Frames(frames) => frames.finish(out),
            _ => {}
        }
    }
}

fn totals<'p>(
    series: &[Series],
    places: &'p [Place],
    row: &Row,
    rules: Rules,
    out: &mut Findings,
) -> Vec<(GameRecord, &'p Place)> {
    if let ([only], Some(count @ 2..)) = (places, number(row.under(Kind::Plain(Word::Games))))
        && !row.table.chosen.contains_key(&only.column)
    {
        out.refuse(&error!(InvalidArgument, "the row sums up {count} games, whose own scores it does not give"));
        return Vec::new();
    }
    series.iter().filter_map(|it| it.misfit(row.cells)).for_each(|(sum, recorded)| out.series_differs(sum, recorded));
    places
        .iter()
        .filter_map(|place| Some((read_cell(row.text(place.column), &place.title, rules, out)?, place)))
        .collect()
}
