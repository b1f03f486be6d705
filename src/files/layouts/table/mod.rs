//! Reads the rows under a table's headings, each with the layout of its columns.

mod candidates;
mod fields;
mod plan;
mod roles;
mod seat;

use std::collections::BTreeMap;

use crate::error::error;
use crate::files::cells::{is_likely_score, is_no_game, is_words, number, text};
use crate::files::dates;
use crate::files::findings::{Finding, Findings};
use crate::files::grid::{Grid, is_plainly_headings, spaced_row};
use crate::files::headings::{Aspect, Kind};
use crate::files::labels::{Label, label};
use crate::files::layouts::own;
use crate::files::preview::{Column, Role};
use crate::files::reading::ProblemCode;
use crate::files::rows::{Cells, Cursor, MAX_COLUMNS, letter};
use crate::files::vocabulary::{Word, is_among};
use plan::Plan;
use roles::{Roles, group, title};
use seat::{Memory, Seat, Source, seats};

pub struct Table<'a> {
    plan: Plan<'a>,
    seats: Vec<Seat>,
    memory: Memory,
}

impl<'a> Table<'a> {
    pub fn new(grid: Grid<'a>, chosen: &'a BTreeMap<usize, Role>) -> Self {
        let mut roles = Roles::assign(&grid, chosen);
        let texts: Vec<_> = grid.headings.iter().map(|heading| heading.text.clone()).collect();
        let own_tags = own::csv_tags(&texts[..texts.iter().rposition(|it| !it.is_empty()).map_or(0, |last| last + 1)]);
        (5..5 + own_tags.unwrap_or(0)).for_each(|it| roles.of[it] = chosen.get(&it).copied().unwrap_or(Role::Tag));
        let own_role = |column: usize| match column.checked_sub(5) {
            None => [Role::Bowler, Role::Date, Role::Ignore, Role::Notation, Role::Score][column],
            Some(place) => {
                if Some(place) < own_tags {
                    Role::Tag
                } else {
                    Role::Note
                }
            }
        };
        let own_tags = own_tags.filter(|_| chosen.iter().all(|(&column, &role)| role == own_role(column)));
        let seats = seats(&grid, &mut roles, chosen);
        let mut spanning = "";
        let headed = grid.headings.iter().enumerate().map(|(column, heading)| {
            spanning = if heading.kind == Kind::Blank { spanning } else { &heading.text };
            let bowler = if roles.by_bowler { Some(heading.text.as_str()) } else { group(&grid, column) };
            let date = [spanning, &heading.upper].into_iter().find_map(dates::within);
            [title(&grid, column), bowler.unwrap_or("").into(), date.unwrap_or("").into()]
        });
        let headed = headed.collect();
        let helps = |kind| {
            matches!(
                kind,
                Kind::Plain(Word::Rules | Word::Games | Word::Handicap | Word::Frame | Word::Team)
                    | Kind::Frame(.., Aspect::Bowler)
                    | Kind::Frame(10, None, Aspect::Score)
            )
        };
        let helpers = grid.columns_of(helps).into_iter().map(|column| (grid.headings[column].kind, column)).collect();
        let has_balls = seats.iter().any(|seat| !matches!(seat.source, Source::Totals(_)));
        let has_names = roles.of.contains(&Role::Bowler);
        let is_unknown = |kind| match kind {
            Kind::Game(_) => true,
            Kind::Plain(Word::Extreme) => !has_balls && !has_names,
            Kind::Plain(Word::Game | Word::Marks) | Kind::Blank | Kind::Unknown | Kind::Number(_) | Kind::Occasion => {
                !has_balls
            }
            _ => false,
        };
        let unknown = grid
            .columns_of(is_unknown)
            .into_iter()
            .filter(|it| roles.of[*it] == Role::Ignore && !chosen.contains_key(it));
        let memory = Memory { unknown: unknown.collect(), ..Memory::default() };
        Self { plan: Plan { grid, roles, chosen, headed, helpers, own_tags }, seats, memory }
    }

    pub fn grid(&self) -> &Grid<'a> {
        &self.plan.grid
    }

    pub fn has_scores(&self) -> bool {
        !self.seats.is_empty()
    }

    fn is_own(&self) -> bool {
        self.plan.own_tags.is_some()
    }

    /// Reads the row at `start` if tenpin wrote it, and says where the next begins.
    pub fn read_own(&self, mut start: Cursor<'a>, out: &mut Findings) -> Option<Cursor<'a>> {
        let (tags, grid) = (self.plan.own_tags?, &self.plan.grid);
        own::csv_row(&start.row(grid.delimiter, true)?, tags, grid.headings.len(), out).map(|()| start)
    }

    /// Whether the rows bear the headings out. Right under another table, it takes more to begin a new one.
    pub fn is_real(&self, follows_another: bool) -> bool {
        let Plan { grid, roles, .. } = &self.plan;
        let cells: Cells = grid.headings.iter().map(|heading| heading.text.as_str().into()).collect();
        let width = cells.len();
        let has_frames = self.seats.iter().any(|seat| matches!(seat.source, Source::Frames(_)));
        let has_figures = |row: &Cells| row.iter().any(|cell| cell.contains(|it: char| it.is_ascii_digit()));
        let rows: Vec<_> = grid.sample.iter().filter(|row| row.len() >= width.min(2) && has_figures(row)).collect();
        let scores_fit =
            roles.with(Role::Score).into_iter().any(|column| grid.mostly(column, |cell| number(cell).is_some()));
        let has_key = |word| !grid.plain(word).is_empty();
        let is_keyed = [Word::Bowler, Word::Name, Word::Date].into_iter().any(has_key);
        match () {
            () if grid.delimiter == b' ' && width == 1 => {
                scores_fit && !follows_another && grid.sample.iter().all(|row| row.len() == 1) && has_key(Word::Score)
            }
            () if grid.delimiter == b' ' => {
                let has_ball_marks =
                    grid.sample.iter().flatten().any(|cell| is_among("x", cell) || cell.ends_with('/'));
                is_keyed
                    && !has_ball_marks
                    && is_plainly_headings(&cells)
                    && !roles.with(Role::Score).is_empty()
                    && rows.iter().any(|row| row.len() == width || (width > 3 && row.len() > 2))
            }
            () if has_frames || self.is_own() => true,
            // "Name,Balls" over lists of balls is a title.
            () if !rows.is_empty() && rows.iter().all(|row| row.len() > width + 2) => false,
            () if follows_another && self.has_scores() => {
                let titled = roles.with(Role::Score).into_iter().filter(|&column| !cells[column].is_empty());
                is_plainly_headings(&cells) || titled.count() > 1
            }
            () if self.has_scores() => {
                is_keyed
                    || scores_fit
                    || !roles.of.contains(&Role::Score)
                    || is_plainly_headings(&cells) && !rows.is_empty()
            }
            () if follows_another => {
                is_plainly_headings(&cells) && !rows.is_empty() && cells.iter().filter(|it| !it.is_empty()).count() > 2
            }
            () => {
                let comes_again = rows.iter().any(|row| !row[0].is_empty() && row[0] == cells[0]);
                let is_worded = cells.iter().filter(|cell| is_words(cell) && !is_no_game(cell)).count() > 1;
                is_worded
                    && !comes_again
                    && rows.first().is_some_and(|row| {
                        row.len() * 2 > cells.iter().filter(|it| !it.is_empty()).count() && row.len() <= width
                    })
            }
        }
    }

    pub fn describe(&self) -> Vec<Column> {
        let Plan { grid, roles, .. } = &self.plan;
        let columns = grid.headings.iter().zip(&roles.of).enumerate().map(|(column, (heading, &role))| Column {
            letter: letter(column),
            heading: format!("{} {}", heading.upper, heading.text).trim().into(),
            role,
            samples: grid.filled(column).take(3).map(String::from).collect(),
        });
        let mut columns: Vec<_> = columns.collect();
        columns.truncate(
            columns.iter().rposition(|it| !it.heading.is_empty() || !it.samples.is_empty()).map_or(0, |last| last + 1),
        );
        columns
    }

    pub fn begin(&mut self, out: &mut Findings) {
        let (grid, is_empty) = (&self.plan.grid, self.seats.is_empty());
        let known_only = self.memory.unknown.is_empty() && grid.plain(Word::Points).is_empty();
        if is_empty && (!known_only || !out.has_games) {
            let why = "this seems to be a table, but its headings do not say which column holds a game's score";
            out.add(Finding::Refusal(ProblemCode::UnknownFormat, why.into()));
        }
        self.plan.roles.doubts.drain(..).filter(|_| !is_empty).for_each(|doubt| out.doubt(doubt));
    }

    /// Reads a row, or hands it back as a line if it is a title or a note among the rows.
    pub fn read(&mut self, cells: Cells, out: &mut Findings) -> Option<String> {
        let (plan, width) = (&self.plan, self.plan.grid.headings.len());
        if cells.len() > MAX_COLUMNS {
            out.refuse(&error!(TooLarge, "a row has at most 1,000 columns, so this one is not read"));
            return None;
        }
        let cells = if plan.grid.delimiter == b' ' { spaced_row(cells, width) } else { cells };
        let filled: Vec<_> = (0..cells.len()).filter(|&column| !text(&cells, column).is_empty()).collect();
        // Single dashes are misses, unless the row also lacks a name.
        let shortest = if plan.roles.of.contains(&Role::Bowler) { 1 } else { 3 };
        if filled
            .iter()
            .all(|&it| cells[it].len() >= shortest && cells[it].bytes().all(|byte| b"-=_:+".contains(&byte)))
        {
            return None;
        }
        let is_apart = std::mem::replace(&mut self.memory.last_line, out.line) + 1 < out.line;
        let is_title = plan.is_title(&cells, &filled, is_apart);
        for seat in self.seats.iter_mut().filter(|_| is_apart || is_title) {
            seat.sum_up();
            seat.name.forget();
            if is_title {
                seat.date.forget();
            }
        }
        if is_title {
            self.memory.is_under_summary = is_apart && label(&cells[filled[0]]) == Label::Summary;
            return Some(filled.iter().map(|&column| text(&cells, column)).collect::<Vec<_>>().join(" "));
        }
        let is_summary = || label(&cells[filled[0]]) == Label::Summary;
        let can_slip = plan.grid.delimiter == b' ' && plan.roles.of.contains(&Role::Ignore);
        if !self.seats.is_empty() && (cells.len() > width || (can_slip && cells.len() < width)) && !is_summary() {
            let advice = if plan.grid.delimiter == b' ' {
                "save it as CSV"
            } else {
                "put quotes around a cell that holds the separator"
            };
            out.refuse(&error!(InvalidArgument, "the row has {} cells under {width} headings; {advice}", cells.len()));
            return None;
        }
        self.seats.iter_mut().for_each(|seat| seat.read(plan, &cells, &mut self.memory, out));
        let is_asked =
            |column: &mut usize| is_likely_score(text(&cells, *column)) && !self.seats.is_empty() && !is_summary();
        for column in self.memory.unknown.extract_if(.., is_asked) {
            out.leave_out(format!(
                "{} is not read, though it holds numbers that could be scores",
                plan.headed[column][0]
            ));
        }
        None
    }

    pub fn finish(&mut self, out: &mut Findings) {
        self.memory.balls.finish(out);
        if let Some((line, frame)) = self.memory.leading_miss.take().filter(|_| !self.memory.has_trailing_miss) {
            let why = format!(
                "there is a frame {frame} but none like {}-; a spreadsheet may have moved the dash, which changes the score",
                &frame[1..]
            );
            out.list.push((line, Finding::Doubt(ProblemCode::Unsure, why)));
        }
    }
}
