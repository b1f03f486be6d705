//! Recognises a file's layout from its first lines.

use super::ReadOptions;
use super::ball_lines::{self, BallLines, FEWEST_BALLS};
use super::cells::is_ball;
use super::findings::quote;
use super::game_lines::{self, Habit, Line};
use super::labels::{is_caption, is_game_label};
use super::rows::{Cursor, is_separator};
use super::table::Table;
use crate::notation::is_marks;

const SAMPLE_LINES: usize = 200;

pub enum Layout {
    GameLines(Habit),
    BallLines(BallLines),
    /// One table, or several side by side.
    Tables(Vec<Table>),
}

fn sample(text: &str) -> impl Iterator<Item = (Cursor, &str)> {
    let mut cursor = Cursor::START;
    let lines = std::iter::from_fn(move || Some((cursor, cursor.line(text)?)));
    lines.filter(|(_, line)| !line.is_empty()).take(SAMPLE_LINES)
}

pub fn find_headings(text: &str) -> Option<u32> {
    // Past this many lines, what stands above a table is scores of its own, not titles.
    const MAX_TITLES: usize = 20;
    sample(text).take(MAX_TITLES).find(|&(cursor, _)| Table::at(text, cursor).is_some()).map(|(cursor, _)| cursor.line)
}

pub fn layout_of_lines(text: &str, options: ReadOptions, first_headings: Option<u32>) -> Layout {
    let (mut before_balls, mut games, mut totals, mut bare_totals) = (Vec::new(), 0, 0, 0);
    for (_, line) in sample(text).filter(|_| first_headings.is_none()) {
        let (name, last) = ball_lines::split(line);
        let one_ball = is_ball(last)
            && !is_game_label(name)
            && !ball_lines::is_game_so_far(name)
            && name.split(is_separator).filter(|token| is_marks(token)).count() < 2;
        match game_lines::read(line, options.rules, Habit::Balls) {
            _ if one_ball => before_balls.push(name),
            Line::Games(entry) if !entry.doubtful => {
                let is_total = entry.games.is_ok_and(|games| games.iter().all(|game| game.notation().is_none()));
                games += 1;
                totals += usize::from(is_total);
                bare_totals += usize::from(is_total && !line.contains(':'));
            }
            _ => {}
        }
    }
    // "Lane 7" is a title and "Ann: 7" a total, unless such lines keep coming.
    let is_regular = |name: &str| before_balls.iter().filter(|&&other| other == name).count() >= FEWEST_BALLS;
    let balls = before_balls.iter().filter(|name| is_regular(name) || !(is_caption(name) || name.ends_with(':')));
    if balls.count() > games.max(1) {
        let regulars = before_balls.iter().filter(|name| is_regular(name)).map(|name| name.to_string());
        return Layout::BallLines(BallLines::with_regulars(regulars.collect()));
    }
    let is_usual = |count: usize| count > 0 && count * 2 >= games;
    Layout::GameLines(match (is_usual(bare_totals), is_usual(totals)) {
        (true, _) => Habit::BareTotals,
        (false, true) => Habit::Totals,
        (false, false) => Habit::Balls,
    })
}

/// What the text seems to be, if it is something whose numbers would be misread as scores.
pub fn foreign_text(text: &str, options: ReadOptions, first_headings: Option<u32>) -> Option<String> {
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
    let has_game = |line: &&str| matches!(game_lines::read(line, options.rules, Habit::Balls), Line::Games(entry) if entry.has_complete_balls());
    if first_headings.is_some() || lines.iter().any(has_game) {
        return None;
    }
    let heads = |rows: &[&str], delimiter: char| {
        let width = |line: &str| line.split(delimiter).count();
        let worded = rows[0].split(delimiter).all(|cell| cell.contains(char::is_alphabetic) && !is_marks(cell));
        let starts_another = |start: &str| {
            !start.is_empty()
                && lines.iter().filter(|line| line.split(delimiter).next() == Some(start)).count() > FEWEST_BALLS
        };
        worded
            && !rows[0].split(delimiter).next().is_some_and(starts_another)
            && !is_ball(ball_lines::split(rows[0]).1)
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
