//! Recognises a file's layout and walks its lines, a step at a time so that a page can stay responsive.

use super::ball_lines::{self, BallLines};
use super::cells::is_ball;
use super::decode::{check_size, decode};
use super::findings::{Findings, Origin, quote};
use super::game_lines::{self, Entry, Line};
use super::rows::{Cursor, is_separator};
use super::table::Table;
use super::{ProblemCode, ReadOptions, Reading};
use crate::GameRecord;
use crate::error::{Error, error};
use crate::notation::is_marks;

const STEP_BYTES: usize = 64 * 1024;
/// How many lines are looked at to recognise the layout.
const SAMPLE_LINES: usize = 200;
/// Keeps a file of very short lines from exhausting WebAssembly's memory.
const MAX_FINDINGS: usize = 5_000_000;

enum Layout {
    GameLines { lists_totals: bool },
    BallLines(BallLines),
    Table(Box<Table>),
}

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
        let (text, impression) = match decode(bytes) {
            Ok(text) => match foreign_text(&text, options) {
                Some(impression) => (String::new(), impression),
                None => {
                    (text, "this seems to be text with no scores in it; a game is written like \"Ann: X 7/ 9-\"".into())
                }
            },
            Err(impression) => (String::new(), impression.into()),
        };
        let first_headings = find_headings(&text);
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
        self.change_layout(Layout::GameLines { lists_totals: false });
        if !self.recognised {
            self.findings = Findings::new(self.findings.options);
            self.findings.report(1, ProblemCode::UnknownFormat, self.impression, true);
        }
        self.findings.finish()
    }

    fn read_next(&mut self, text: &str) {
        let (start, problems) = (self.cursor, self.findings.reading.problems.len());
        let found = match &mut self.layout {
            Layout::Table(table) => {
                let cells = self.cursor.row(text, table.delimiter).unwrap_or_default();
                let found = table.read(start.line, &cells, &mut self.findings);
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
        if let Some((table, rows)) = (!found).then(|| Table::at(text, start)).flatten() {
            self.findings.reading.problems.truncate(problems);
            self.change_layout(Layout::Table(Box::new(table)));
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
        let lists_totals = match &mut self.layout {
            Layout::BallLines(balls) if line.split(is_separator).filter(|token| is_marks(token)).count() < 4 => {
                if balls.read(number, line, &mut self.findings) {
                    self.recognised = true;
                    return true;
                }
                false
            }
            layout => matches!(layout, Layout::GameLines { lists_totals: true }),
        };
        match game_lines::read(line, rules, lists_totals) {
            Line::Date(date) => self.findings.heading_date = Some(date),
            Line::Rules(rules) => self.findings.options.rules = rules,
            // Before the first game it is a title; among games it is more likely a slip.
            Line::Games(entry) if self.recognised || !entry.doubtful => {
                let found = entry.games.is_ok();
                self.recognised = true;
                entry.add_to(&mut self.findings, number);
                return found;
            }
            _ => {}
        }
        false
    }

    /// Reads a line beside a table, where numbers that are not plainly a game are passed over.
    fn read_title(&mut self, number: u32, line: &str) {
        match game_lines::read(line, self.findings.options.rules, false) {
            Line::Date(date) => self.findings.heading_date = Some(date),
            Line::Rules(rules) => self.findings.options.rules = rules,
            Line::Games(entry) if is_plainly_bowling(&entry) => entry.add_to(&mut self.findings, number),
            _ => {}
        }
    }

    fn change_layout(&mut self, layout: Layout) {
        match std::mem::replace(&mut self.layout, layout) {
            Layout::GameLines { .. } => {}
            Layout::BallLines(balls) => balls.finish(&mut self.findings),
            Layout::Table(table) => table.finish(&mut self.findings),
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

fn sample(text: &str) -> impl Iterator<Item = (Cursor, &str)> {
    let mut cursor = Cursor::START;
    let lines = std::iter::from_fn(move || Some((cursor, cursor.line(text)?)));
    lines.filter(|(_, line)| !line.is_empty()).take(SAMPLE_LINES)
}

fn find_headings(text: &str) -> Option<u32> {
    // Past this many lines, what stands above a table is scores of its own, not titles.
    const MAX_TITLES: usize = 20;
    sample(text).take(MAX_TITLES).find(|&(cursor, _)| Table::at(text, cursor).is_some()).map(|(cursor, _)| cursor.line)
}

fn layout_of_lines(text: &str, options: ReadOptions, first_headings: Option<u32>) -> Layout {
    let (mut balls, mut games, mut totals) = (0, 0, 0);
    for (_, line) in sample(text).filter(|_| first_headings.is_none()) {
        let (name, last) = ball_lines::split(line);
        let one_ball = is_ball(last) && name.split(is_separator).filter(|token| is_marks(token)).count() < 2;
        match game_lines::read(line, options.rules, false) {
            _ if one_ball && !name.ends_with(':') && !super::labels::is_caption(name) => balls += 1,
            Line::Games(entry) if !entry.doubtful => {
                games += 1;
                totals += usize::from(
                    !line.contains(':')
                        && entry.games.is_ok_and(|games| games.iter().all(|game| game.notation().is_none())),
                );
            }
            _ => {}
        }
    }
    if balls > games.max(1) {
        Layout::BallLines(BallLines::default())
    } else {
        Layout::GameLines { lists_totals: totals > 0 && totals * 2 >= games }
    }
}

/// What the text seems to be, if it is something whose numbers would be misread as scores.
fn foreign_text(text: &str, options: ReadOptions) -> Option<String> {
    let mut lines = sample(text).map(|(_, line)| line).peekable();
    let Some(first) = lines.peek() else { return Some("the file is empty".into()) };
    let start: String = text.chars().filter(|character| !character.is_whitespace()).take(3).collect();
    if start.starts_with("{\"") || start.starts_with("[{\"") {
        let backup = first.contains("tenpin-backup") || lines.any(|line| line.contains("tenpin-backup"));
        return Some(
            if backup {
                "this is a tenpin backup; restore it on the page, under Import and export"
            } else {
                "this seems to be JSON; export the games as CSV"
            }
            .into(),
        );
    }
    let lines: Vec<_> = lines.collect();
    let has_game = |line: &&str| matches!(game_lines::read(line, options.rules, false), Line::Games(entry) if entry.has_complete_balls());
    if lines.iter().any(has_game) || find_headings(text).is_some() {
        return None;
    }
    let heads = |rows: &[&str], delimiter: char| {
        let width = |line: &str| line.split(delimiter).count();
        let worded = rows[0].split(delimiter).all(|cell| cell.contains(char::is_alphabetic) && !is_marks(cell));
        worded
            && width(rows[0]) > 1
            && rows[1..].iter().all(|row| width(row) == width(rows[0]))
            && rows[1].contains(|character: char| character.is_ascii_digit())
    };
    let headings = (0..lines.len().min(5))
        .map(|first| &lines[first..lines.len().min(first + 3)])
        .find(|rows| rows.len() > 1 && [',', ';', '\t'].into_iter().any(|delimiter| heads(rows, delimiter)))?[0];
    Some(format!(
        "this seems to be a table, but its headings, {}, do not say where the scores are; use Name with Score, Game 1 or Frame 1 to Frame 10",
        quote(headings)
    ))
}
