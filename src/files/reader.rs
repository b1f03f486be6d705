//! Walks a file's lines, a step at a time so that a page can stay responsive.

use super::decode::{check_size, decode};
use super::findings::{Findings, Origin};
use super::game_lines::{self, Entry, Habit, Line};
use super::rows::{Cursor, is_separator};
use super::survey::{Layout, find_headings, foreign_text, layout_of_lines};
use super::table::Table;
use super::{ProblemCode, ReadOptions, Reading};
use crate::GameRecord;
use crate::error::{Error, error};
use crate::notation::is_marks;

const STEP_BYTES: usize = 64 * 1024;
/// Keeps a file of very short lines from exhausting WebAssembly's memory.
const MAX_FINDINGS: usize = 5_000_000;
const NO_SCORES: &str = "this seems to be text with no scores in it; a game is written like \"Ann: X 7/ 9-\"";

pub struct Reader {
    text: String,
    cursor: Cursor,
    layout: Layout,
    /// The line of the first table's headings, above which there are titles.
    first_headings: Option<u32>,
    findings: Findings,
    /// Whether any line was surely about bowling.
    recognised: bool,
    /// What the file seems to be, if it turns out to hold no scores.
    impression: String,
}

impl Reader {
    pub fn new(bytes: &[u8], options: ReadOptions) -> Result<Self, Error> {
        check_size(bytes.len())?;
        let scores = decode(bytes).map_err(String::from).and_then(|text| {
            let first_headings = find_headings(&text);
            foreign_text(&text, options, first_headings).map_or(Ok((text, first_headings)), Err)
        });
        let (text, first_headings, impression) = match scores {
            Ok((text, first_headings)) => (text, first_headings, NO_SCORES.into()),
            Err(impression) => (String::new(), None, impression),
        };
        let layout = layout_of_lines(&text, options, first_headings);
        Ok(Self {
            text,
            cursor: Cursor::START,
            layout,
            first_headings,
            findings: Findings::new(options),
            recognised: false,
            impression,
        })
    }

    /// Reads a little more, and returns how much of the file is read, from 0 to 1.
    pub fn step(&mut self) -> Result<f64, Error> {
        let text = std::mem::take(&mut self.text);
        let end = text.len().min(self.cursor.offset + STEP_BYTES);
        while self.cursor.offset < end {
            self.read_next(&text);
        }
        self.text = text;
        if self.findings.reading.games.len() + self.findings.reading.problems.len() > MAX_FINDINGS {
            return Err(error!(TooLarge, "a file holds at most 5,000,000 games; split it into smaller ones"));
        }
        Ok(if self.cursor.offset < self.text.len() { self.cursor.offset as f64 / self.text.len() as f64 } else { 1.0 })
    }

    pub fn finish(mut self) -> Reading {
        self.change_layout(Layout::GameLines(Habit::Balls));
        if !self.recognised {
            self.findings = Findings::new(self.findings.options);
            self.findings.report(1, ProblemCode::UnknownFormat, self.impression, true);
        }
        self.findings.finish()
    }

    fn read_next(&mut self, text: &str) {
        let (start, problems) = (self.cursor, self.findings.reading.problems.len());
        let found = match &mut self.layout {
            Layout::Tables(tables) => {
                let cells = self.cursor.row(text, tables[0].delimiter).unwrap_or_default();
                let mut found = false;
                for table in tables {
                    found |= table.read(start.line, &cells, &mut self.findings);
                }
                // A line of its own between the rows may give their date, or be a game.
                if !found
                    && self.findings.reading.problems.len() == problems
                    && cells.iter().skip(1).all(|cell| cell.is_empty())
                {
                    self.read_title(start.line, cells.first().map_or("", |cell| cell));
                }
                found
            }
            _ if Some(start.line) == self.first_headings => false,
            _ => {
                let line = self.cursor.line(text).unwrap_or_default();
                line.is_empty() || self.read_line(start.line, line)
            }
        };
        if let Some((tables, rows)) = (!found).then(|| Table::at(text, start)).flatten() {
            self.findings.reading.problems.truncate(problems);
            self.change_layout(Layout::Tables(tables));
            (self.cursor, self.recognised) = (rows, true);
        }
        self.first_headings = self.first_headings.filter(|&line| line > start.line);
    }

    /// Reads a line that is in no table, and says whether it held a game or a ball.
    fn read_line(&mut self, number: u32, line: &str) -> bool {
        let rules = self.findings.options.rules;
        if let Some((bowler, game)) = game_lines::read_plain(line, rules) {
            self.findings.add(Origin { line: number, bowler, date: None }, Ok(GameRecord::from(&game)));
            self.recognised = true;
            return true;
        }
        if self.first_headings.is_some() {
            self.read_title(number, line);
            return false;
        }
        let habit = match &mut self.layout {
            Layout::BallLines(balls) if line.split(is_separator).filter(|token| is_marks(token)).count() < 4 => {
                if balls.read(number, line, &mut self.findings) {
                    self.recognised = true;
                    return true;
                }
                Habit::Balls
            }
            Layout::GameLines(habit) => *habit,
            _ => Habit::Balls,
        };
        match game_lines::read(line, rules, habit) {
            // Before the first game it is a title; among games it is more likely a slip.
            Line::Games(entry) if self.recognised || !entry.doubtful => {
                let found = entry.games.is_ok();
                self.recognised = true;
                entry.add_to(&mut self.findings, number);
                return found;
            }
            other => self.note_heading(number, other),
        }
        false
    }

    /// Reads a line beside a table, where numbers that are not plainly a game are passed over.
    fn read_title(&mut self, number: u32, line: &str) {
        match game_lines::read(line, self.findings.options.rules, Habit::Balls) {
            Line::Games(entry) if is_plainly_bowling(&entry) => entry.add_to(&mut self.findings, number),
            other => self.note_heading(number, other),
        }
    }

    fn note_heading(&mut self, number: u32, line: Line) {
        match line {
            Line::Date(date) => self.findings.heading_date = date.and_then(|date| self.findings.date(number, &date)),
            Line::Bowler(name) => self.findings.heading_bowler = name,
            Line::Rules(rules) => self.findings.options.rules = rules,
            Line::Nothing | Line::Games(_) => {}
        }
    }

    fn change_layout(&mut self, layout: Layout) {
        match std::mem::replace(&mut self.layout, layout) {
            Layout::GameLines(_) => {}
            Layout::BallLines(balls) => balls.finish(&mut self.findings),
            Layout::Tables(tables) => tables.into_iter().for_each(|table| table.finish(&mut self.findings)),
        }
    }
}

fn is_plainly_bowling(entry: &Entry) -> bool {
    match &entry.games {
        Ok(games) => games
            .iter()
            .any(|game| game.notation().is_some_and(|notation| game.is_complete() || notation.contains(['X', '/']))),
        Err(error) => error.frame() > Some(3),
    }
}
