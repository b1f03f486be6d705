//! Reads the rows under a table's headings.

use std::borrow::Cow;

use super::ProblemCode;
use super::ball_lines::BallLines;
use super::cells::{RowReader, number, text};
use super::columns::{Columns, Source, is_subheading, read_headings};
use super::csv::unguarded;
use super::dates::{self, WrittenDate};
use super::findings::{Findings, Origin, quote};
use super::headings::Heading;
use super::labels::{is_among, is_summary, rules_named};
use super::rows::{Cells, Cursor, trim};
use crate::error::{Error, error};
use crate::{GameRecord, Rules, ScoringGame};

const DELIMITERS: [u8; 4] = [b'\t', b';', b',', b'|'];
const SAMPLE_ROWS: usize = 30;
const MAX_HEADER_BYTES: usize = 32 * 1024;

pub struct Table {
    pub delimiter: u8,
    columns: Columns,
    headings: Vec<String>,
    ball_rows: BallLines,
    /// For each column of games, the sum of its totals and how many they are, to know an unlabelled row of sums.
    sums: Vec<(u32, u32)>,
}

impl Table {
    /// The table whose headings are at `cursor`, or several side by side, and where the rows begin.
    pub fn at(text: &str, cursor: Cursor) -> Option<(Vec<Self>, Cursor)> {
        let line = cursor.clone().line(text).filter(|line| !line.is_empty() && line.len() < MAX_HEADER_BYTES)?;
        let used = DELIMITERS.into_iter().filter(|delimiter| line.as_bytes().contains(delimiter));
        let known = |headings: &[Heading]| {
            headings.iter().filter(|heading| !matches!(heading, Heading::Blank | Heading::Unrelated)).count()
        };
        let candidates = used.chain([b',']).filter_map(|delimiter| {
            let mut after = cursor;
            let cells = after.row(text, delimiter)?;
            Some((read_headings(&cells), cells, delimiter, after))
        });
        let (mut headings, cells, delimiter, mut after) = candidates.max_by_key(|(headings, ..)| known(headings))?;
        // Balls such as 1,2,3 read as headings too, so bare numbers need a word or a run of ten.
        let worded = headings.iter().any(|heading| {
            !matches!(
                heading,
                Heading::Blank | Heading::Unrelated | Heading::Number(_) | Heading::Frame { .. } | Heading::Occasion
            )
        });
        let in_order = |kind: fn(u8, Heading) -> bool| {
            (1..=10).all(|number| headings.iter().any(|&heading| kind(number, heading)))
        };
        let framed = in_order(
            |number, heading| matches!(heading, Heading::Number(frame) | Heading::Frame { frame, .. } if frame == number),
        );
        let numbered_games = headings[0] == Heading::Blank
            && (headings.contains(&Heading::Number(3))
                || headings.iter().filter(|&&heading| heading == Heading::Occasion).count() > 1);
        if !(worded || framed || numbered_games) {
            return None;
        }

        let mut ahead = after;
        let second = ahead.row(text, delimiter).filter(|_| framed).map(|row| read_headings(&row));
        if let Some(second) = second.filter(|second| is_subheading(second)) {
            headings.resize(headings.len().max(second.len()), Heading::Blank);
            for (upper, lower) in headings.iter_mut().zip(second) {
                if *upper == Heading::Blank && !matches!(lower, Heading::Roll(_) | Heading::Number(_)) {
                    *upper = lower;
                }
            }
            after = ahead;
        }
        let mut ahead = after;
        let rows = std::iter::from_fn(|| {
            ahead.row(text, delimiter).filter(|_| ahead.offset < after.offset + 8 * MAX_HEADER_BYTES)
        });
        let sample: Vec<_> = rows.take(SAMPLE_ROWS).filter(|row| row.iter().any(|cell| !cell.is_empty())).collect();
        // "Name,Balls" over lists of balls is a title.
        if !sample.is_empty() && !framed && sample.iter().all(|row| filled_width(row) > headings.len() + 2) {
            return None;
        }
        let table = |columns| {
            let headings = cells.iter().map(|cell| trim(cell).into()).collect();
            Self { delimiter, columns, headings, ball_rows: BallLines::default(), sums: Vec::new() }
        };
        Some((Columns::plan_blocks(&headings, &sample)?.into_iter().map(table).collect(), after))
    }

    /// Reads a row, and says whether it held a game or a ball.
    pub fn read(&mut self, line: u32, cells: &Cells, findings: &mut Findings) -> bool {
        if self.is_furniture(cells) {
            self.sums.clear();
            return false;
        }
        let before = findings.reading.problems.len();
        let found = self.read_games(line, cells, findings).unwrap_or_else(|error| {
            findings.skip(line, &error);
            false
        });
        if !found && self.is_summary_row(cells, findings) {
            findings.reading.problems.truncate(before);
        }
        found
    }

    /// A blank row, a ruled line, or the headings again.
    fn is_furniture(&self, cells: &Cells) -> bool {
        // Single dashes are misses, unless the row also lacks a name, or they run through its total.
        let Columns { name, bowlers, total, .. } = &self.columns;
        let is_no_game = name.len() + bowlers.len() > 0 || total.is_some_and(|column| text(cells, column) == "-");
        let shortest = if is_no_game { 1 } else { 3 };
        let is_rule = |cell: &str| cell.len() >= shortest && cell.bytes().all(|byte| b"-=_:".contains(&byte));
        let same = |(column, heading): (usize, &String)| {
            cells.get(column).map_or("", |cell| trim(cell)).eq_ignore_ascii_case(heading)
        };
        cells.iter().all(|cell| trim(cell).is_empty() || is_rule(cell)) || self.headings.iter().enumerate().all(same)
    }

    fn names_rules(&self, cells: &Cells) -> bool {
        self.columns.rules.is_some_and(|column| !text(cells, column).is_empty())
    }

    fn is_labelled_summary(&self, cells: &Cells) -> bool {
        // tenpin's own rows name their rules, whatever the bowler is called.
        let label = |cell: &Cow<str>| !self.names_rules(cells) && is_summary(cell);
        match self.columns.name.first().and_then(|&column| cells.get(column)).filter(|name| !name.is_empty()) {
            Some(name) => label(name),
            None => cells.iter().find(|cell| !cell.is_empty()).is_some_and(label),
        }
    }

    /// A row of sums, or the running totals under a row of marks.
    fn is_summary_row(&self, cells: &Cells, findings: &Findings) -> bool {
        let running_totals = || {
            let (Source::Frames(frames) | Source::Balls(frames)) = &self.columns.source else { return None };
            let scored = findings.reading.games.last()?.game()?.frames();
            let written = frames.iter().map(|slots| slots.iter().find_map(|slot| number(text(cells, slot.marks))));
            Some(written.eq(scored.iter().map(|frame| frame.total)))
        };
        self.is_labelled_summary(cells) || running_totals() == Some(true)
    }

    fn read_games(&mut self, line: u32, cells: &Cells, findings: &mut Findings) -> Result<bool, Error> {
        let columns = &self.columns;
        if filled_width(cells) > columns.width {
            let (found, width) = (filled_width(cells), columns.width);
            return Err(error!(
                InvalidArgument,
                "the row has {found} cells under {width} headings; put quotes around a cell that holds the separator"
            ));
        }
        let cell = |column: Option<usize>| column.map_or("", |column| text(cells, column));
        let rules =
            if cell(columns.rules).is_empty() { findings.options.rules } else { rules_named(cell(columns.rules))? };
        let (total, mut reader) = (cell(columns.total), RowReader { cells, rules, dropped: Vec::new() });
        let game = match &columns.source {
            Source::Games(_) => return self.read_totals(line, cells, rules, findings),
            Source::BallRows(_) => return Ok(self.read_ball_row(line, cells, rules, findings)),
            Source::Frames(frames) => reader.frames(frames)?,
            Source::Balls(frames) => reader.balls(frames)?,
            Source::Rolls(rolls) => reader.rolls(rolls, number(total))?,
            Source::Notation(column) => match text(cells, *column) {
                lone if number(lone).is_some() && total.is_empty() => {
                    return self.read_total(line, cells, lone, rules, findings);
                }
                notation => ScoringGame::parse(notation, rules)?,
            },
        };
        let has_notation = matches!(columns.source, Source::Notation(column) if !text(cells, column).is_empty());
        if game.last_index().is_none() && !has_notation {
            return self.read_total(line, cells, total, rules, findings);
        }

        let bowler = self.bowler(cells);
        let origin = Origin { line, bowler: &bowler, date: self.date(line, cells, findings) };
        let Some(index) = findings.add(origin, Ok(GameRecord::from(&game))) else { return Ok(false) };
        for error in reader.dropped {
            findings.report(line, ProblemCode::Refused(error.code()), error.to_string(), false);
        }
        // The tenth frame's column holds either the game's total or that frame's own score.
        let tenth = || {
            number(cell(columns.tenth_score))
                .filter(|&score| game.is_complete() && Some(score) != game.frames()[9].score)
        };
        match number(total).or_else(tenth) {
            // Scoresheets leave out of a running total the frames that await a bonus.
            Some(recorded)
                if !game.is_complete() && game.frames().iter().any(|frame| frame.total == Some(recorded)) => {}
            Some(recorded) if number(cell(columns.handicap)).is_some_and(|pins| game.score() + pins == recorded) => {}
            Some(recorded) => findings.check_total(line, index, recorded),
            None if is_absent(total) => {}
            None => findings.report(
                line,
                ProblemCode::ScoreMismatch,
                format!("the total {} is not a score, so the balls' is used", quote(total)),
                false,
            ),
        }
        Ok(true)
    }

    fn read_total(
        &self,
        line: u32,
        cells: &Cells,
        total: &str,
        rules: Rules,
        findings: &mut Findings,
    ) -> Result<bool, Error> {
        if is_absent(total) || self.is_labelled_summary(cells) {
            return Ok(false);
        }
        let (game, bowler) = (total_or_game(total, rules)?, self.bowler(cells));
        // A formula gives 0 for a row that is still to be filled in.
        if (game.score() == 0 || findings.restates(&bowler, game.score())) && !self.names_rules(cells) {
            return Ok(false);
        }
        let origin = Origin { line, bowler: &bowler, date: self.date(line, cells, findings) };
        Ok(findings.add(origin, Ok(game)).is_some())
    }

    fn read_totals(&mut self, line: u32, cells: &Cells, rules: Rules, findings: &mut Findings) -> Result<bool, Error> {
        let Source::Games(games) = &self.columns.source else { return Ok(false) };
        let totals: Vec<_> = games.iter().map(|&column| (column, text(cells, column))).collect();
        self.sums.resize(games.len(), (0, 0));
        let is_sum = |(&(_, cell), &(sum, count)): (&(usize, &str), &(u32, u32))| {
            count > 1 && number(cell).map(u32::from) == Some(sum)
        };
        let unlabelled =
            !self.columns.name.is_empty() && cells.iter().all(|cell| cell.is_empty() || number(cell).is_some());
        // In two columns at once, a sum is no coincidence, whatever its label.
        let sums_up = (unlabelled || totals.len() > 1) && totals.iter().zip(&self.sums).all(is_sum);
        if self.is_labelled_summary(cells) || sums_up {
            self.sums.clear();
            return Ok(false);
        }
        let bowler = self.bowler(cells);
        let is_no_game = |total| {
            (total == 0 && bowler.is_empty() && !self.columns.name.is_empty()) || findings.restates(&bowler, total)
        };
        if totals.iter().all(|(_, cell)| is_absent(cell) || number(cell).is_some_and(is_no_game)) {
            return Ok(false);
        }
        if let Some(count @ 2..) = self.columns.game_count.and_then(|column| number(text(cells, column))) {
            return Err(error!(InvalidArgument, "the row sums up {count} games, whose own scores it does not give"));
        }
        let origin = Origin { line, bowler: &bowler, date: self.date(line, cells, findings) };
        let mut found = false;
        for (&(column, cell), sum) in totals.iter().zip(&mut self.sums).filter(|((_, cell), _)| !is_absent(cell)) {
            let heading = self.headings.get(column).map_or("", String::as_str);
            let game =
                total_or_game(cell, rules).map_err(|error| error.within(format_args!("under {}", quote(heading))));
            if let Some(index) =
                findings.add(Origin { date: origin.date.or_else(|| dates::read(heading)), ..origin }, game)
            {
                *sum = (sum.0 + u32::from(findings.reading.games[index].score()), sum.1 + 1);
                found = true;
            }
        }
        Ok(found)
    }

    fn read_ball_row(&mut self, line: u32, cells: &Cells, rules: Rules, findings: &mut Findings) -> bool {
        let Source::BallRows(columns) = &self.columns.source else { return false };
        let balls: Vec<_> = columns.iter().map(|&column| text(cells, column)).filter(|ball| !ball.is_empty()).collect();
        if balls.is_empty() || self.is_labelled_summary(cells) {
            return false;
        }
        let bowler = self.bowler(cells);
        let origin = Origin { line, bowler: &bowler, date: self.date(line, cells, findings) };
        let frame = self.columns.frame_number.and_then(|column| number(text(cells, column)));
        self.ball_rows.add(origin, &balls, frame, rules, findings)
    }

    pub fn finish(self, findings: &mut Findings) {
        self.ball_rows.finish(findings);
    }

    fn bowler<'a>(&self, cells: &'a Cells) -> Cow<'a, str> {
        let name = |column: usize| cells.get(column).map_or("", |cell| unguarded(cell).unwrap_or_else(|| trim(cell)));
        let team = self.columns.team.map_or("", name);
        let mut by_ball = self.columns.bowlers.iter().map(|&column| name(column)).filter(|name| !name.is_empty());
        match (by_ball.next(), &self.columns.name[..]) {
            (Some(first), _) if by_ball.all(|other| other.eq_ignore_ascii_case(first)) => first.into(),
            (Some(_), _) | (None, []) => team.into(),
            (None, &[column]) if name(column).is_empty() => team.into(),
            (None, &[column]) => name(column).into(),
            (None, parts) => {
                parts.iter().map(|&column| name(column)).collect::<Vec<_>>().join(" ").trim().to_owned().into()
            }
        }
    }

    fn date(&self, line: u32, cells: &Cells, findings: &mut Findings) -> Option<WrittenDate> {
        let written = match self.columns.date[..] {
            [column] => Cow::from(text(cells, column)),
            ref parts => parts.iter().map(|&column| text(cells, column)).collect::<Vec<_>>().join("-").into(),
        };
        (!is_absent(&written)).then(|| findings.date(line, &written)).flatten()
    }
}

fn filled_width(cells: &Cells) -> usize {
    cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}

/// Whether the cell says that no game was bowled.
fn is_absent(cell: &str) -> bool {
    cell.is_empty() || (number(cell).is_none() && is_among("- – — -- abs absent dnb dnp bye", cell))
}

/// A cell under a heading such as Score. Marks count only if nobody could have meant a number by them.
fn total_or_game(cell: &str, rules: Rules) -> Result<GameRecord, Error> {
    if let Some(total) = number(cell) {
        return GameRecord::from_total(total, rules);
    }
    let tokens = cell.split([' ', ',', ';', '|']).filter(|token| !token.is_empty()).count();
    let surely_marks = tokens > 2 || (tokens == 2 && cell.contains(['X', 'x', '/', '?']));
    match ScoringGame::parse(cell, rules) {
        Ok(game) if surely_marks || game.is_complete() => Ok(GameRecord::from(&game)),
        Err(error) if surely_marks => Err(error),
        _ => Err(error!(InvalidNotation, "{} is neither a total from 0 to 300 nor a game", quote(cell))),
    }
}
