//! A game a line, with perhaps a name and a date before it and a total after it.

mod dating;
mod names;
mod scores;
mod tokens;

use dating::{lacks_year, take_date};
use names::{clean_name, heading_name, split_name};
use scores::{Totals, read_scores, take_stated_total};
use tokens::{is_mark_token, split_remark, tokens, unquote};

use super::cells::number;
use super::dates::{self, runs};
use super::findings::{Findings, Origin};
use super::labels::{is_among, is_caption, is_game_label, is_summary, rules_named};
use super::rows::is_separator;
use crate::error::{Error, error};
use crate::notation::is_marks;
use crate::{GameRecord, Rules, ScoringGame};

const MAX_LINE_BYTES: usize = 5000;

/// What most of a file's lines hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Habit {
    Balls,
    /// `Ann: 145`
    Totals,
    /// `Ann 145`
    BareTotals,
}

/// What a line turned out to hold.
pub enum Line {
    /// A title, a note or a summary.
    Nothing,
    /// The date of the games that follow; `None` for a heading that only ends the date before it.
    Date(Option<String>),
    /// The bowler of the games that follow; empty for a heading that only ends the name before it.
    Bowler(String),
    /// The rules of the games that follow.
    Rules(Rules),
    Games(Entry),
}

pub struct Entry {
    pub bowler: String,
    pub date: Option<String>,
    pub games: Result<Vec<GameRecord>, Error>,
    pub recorded_total: Option<u16>,
    /// Whether it could as well be a title or a sentence with a number in it.
    pub doubtful: bool,
}

impl Entry {
    fn of(games: Result<Vec<GameRecord>, Error>, doubtful: bool) -> Self {
        Self { bowler: String::new(), date: None, games, recorded_total: None, doubtful }
    }

    pub fn has_complete_balls(&self) -> bool {
        self.games.as_ref().is_ok_and(|games| games.iter().any(|game| game.is_complete() && game.notation().is_some()))
    }

    pub fn add_to(self, findings: &mut Findings, line: u32) {
        let date = self.date.and_then(|date| findings.date(line, &date));
        let origin = Origin { line, bowler: &self.bowler, date };
        match self.games {
            Err(error) => findings.skip(line, &error),
            Ok(games) => {
                for game in games {
                    if game.notation().is_none() && findings.restates(&self.bowler, game.score()) {
                        continue;
                    }
                    if let Some((index, total)) = findings.add(origin, Ok(game)).zip(self.recorded_total) {
                        findings.check_total(line, index, total);
                    }
                }
            }
        }
    }
}

/// The commonest line, `Ann: X 7/ …` to the last ball, needs none of the care that [`read`] takes.
pub fn read_plain(line: &str, rules: Rules) -> Option<(&str, ScoringGame)> {
    let (name, notation) = line.split_once(':').unwrap_or(("", line));
    let plain_name =
        name.chars().all(|character| character.is_alphabetic() || character == ' ') && !is_game_label(name);
    let may_be_initial = notation.len() == line.len() && line.starts_with(['F', 'G', 'f', 'g']);
    let game = ScoringGame::parse(notation, rules)
        .ok()
        .filter(|game| plain_name && !may_be_initial && game.is_complete() && !is_ruled(line))?;
    Some((name.trim_end(), game))
}

pub fn read(line: &str, rules: Rules, habit: Habit) -> Line {
    if line.len() > MAX_LINE_BYTES {
        return Line::Games(Entry::of(Err(error!(TooLarge, "the line is too long to be a game")), true));
    }
    if line == "-".repeat(20) {
        return Line::Games(Entry::of(
            Err(error!(AmbiguousNotation, "20 dashes could be a ruled line or 20 misses; put a space between frames")),
            true,
        ));
    }
    let is_comment = line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|first: char| first.is_ascii_digit()));
    if is_ruled(line) || is_comment || line.starts_with("//") {
        return Line::Nothing;
    }
    let line = unquote(&line.replace('：', ":").replace('，', ","));
    if let Some(heading) = read_heading(&line) {
        return heading;
    }
    let (line, date) = take_date(&line);
    let (line, remark) = split_remark(line.trim_matches(is_separator));
    let rules = rules_named(remark).unwrap_or(rules);
    let (line, stated_total) = take_stated_total(line);
    let (name, rest, colon) = match split_name(line, rules) {
        Ok(parts) => parts,
        Err(error) => return Line::Games(Entry::of(Err(error), false)),
    };
    let name = clean_name(name);
    let rest = rest.trim_end_matches(is_separator);
    let totals = match (habit, colon) {
        (Habit::Balls, true) => Totals::Lone,
        (_, true) => Totals::Usual,
        // "See you at 8" is no game.
        (Habit::BareTotals, false) if number(rest).is_none_or(|total| total > 20) => Totals::Usual,
        (_, false) => Totals::Rare,
    };

    let marks = tokens(rest).filter(|(_, token)| is_mark_token(token)).count();
    let (games, recorded_total) = match (rest.is_empty(), stated_total) {
        (true, Some(total)) => (GameRecord::from_total(total, rules).map(|game| vec![game]), None),
        _ if marks == 0 && !(colon && rest.starts_with(|first: char| first.is_ascii_digit())) => {
            return title(line, date);
        }
        _ => read_scores(rest, stated_total, rules, totals),
    };
    let has_balls = |least: usize| {
        games.iter().flatten().any(|game| game.notation().is_some_and(|notation| notation.split(' ').count() >= least))
    };
    let has_total = games.iter().flatten().any(|game| game.notation().is_none() && game.score() >= 100);
    let labels_figures = is_summary(name) || (is_caption(name) && !has_total);
    let heads_columns = is_among("name bowler player frame frames", name) && games.is_err();
    if heads_columns
        || (labels_figures && !has_balls(5) && (marks < 8 || games.is_ok() || is_summary(name)))
        || (is_game_label(name) && !colon && marks < 2 && !has_total)
    {
        return title(line, date);
    }
    let sure = colon
        || marks >= 3
        || has_balls(2)
        || has_total
        || (totals == Totals::Usual && games.is_ok())
        || (name.is_empty() && games.is_ok());
    let bowler = if is_game_label(name) { String::new() } else { name.into() };
    Line::Games(Entry { bowler, date, recorded_total, ..Entry::of(games, !sure) })
}

/// A line that says only which rules, day or bowler the games under it have.
fn read_heading(line: &str) -> Option<Line> {
    let bare = line.trim_matches(|character: char| is_separator(character) || character == ':');
    let labelled = |label: &str| {
        bare.get(..label.len())
            .filter(|start| start.eq_ignore_ascii_case(label))
            .map(|_| bare[label.len()..].trim_start_matches([':', ' ', ',', ';', '\t']))
    };
    if let Some(rules) = labelled("rules").and_then(|name| rules_named(name).ok()) {
        return Some(Line::Rules(rules));
    }
    let date = labelled("date").or(Some(bare).filter(|bare| number(bare).is_none()));
    match date {
        Some(date) if dates::read(date).is_some() => Some(Line::Date(Some(date.into()))),
        Some(date) if lacks_year(date) && is_marks(line) && !line.contains(is_separator) => {
            let error = error!(
                AmbiguousNotation,
                "{date} could be a date or balls; give a date its year, or put a space between frames"
            );
            Some(Line::Games(Entry::of(Err(error), false)))
        }
        Some(date) if lacks_year(date) && !is_marks(line) => Some(Line::Date(None)),
        _ => heading_name(line).map(|name| Line::Bowler(name.into())),
    }
}

/// A line with no game in it, from which `date` has been taken. It must not let an earlier heading run on.
fn title(line: &str, date: Option<String>) -> Line {
    let names_the_night = runs(line)
        .next()
        .is_none_or(|first| is_among("week session night game games", first) || dates::is_weekday(first));
    match date {
        Some(date) => Line::Date(Some(date).filter(|_| names_the_night)),
        None if !line.contains(|character: char| character.is_ascii_digit() || character == ':') => {
            Line::Bowler(String::new())
        }
        None => Line::Nothing,
    }
}

fn is_ruled(line: &str) -> bool {
    !line.contains(' ') && line.chars().all(|character| "-=_*~+|:–—".contains(character))
}
