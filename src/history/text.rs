//! A series as text that a person can read and that the import reads back, dates and rules included.

use super::bowled;
use crate::Rules;
use crate::series::{Row, Series};

pub fn as_text(series: &Series) -> String {
    let started = || series.games.iter().zip(1..).filter(|(game, _)| game.is_started());
    let with_rules = started().any(|(game, _)| game.rules != Rules::Traditional);
    let texts = started().map(|(game, number)| {
        let mut lines = vec![format!("Game {number}")];
        lines.extend(game.occasion.date.map(|date| date.to_string()));
        lines.extend(with_rules.then(|| format!("Rules: {}", game.rules)));
        lines.extend(bowled(game).map(line));
        lines.join("\n")
    });
    texts.collect::<Vec<_>>().join("\n\n")
}

fn line(bowler: &Row) -> String {
    // An override would turn the score round too, and a line break would start another bowler.
    let plain = name_of(bowler);
    let plain = plain.chars().filter(|it| !matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'));
    let name = plain.collect::<String>().replace(['\n', '\r'], " ");
    let label = if name.is_empty() { name } else { format!("{name}: ") };
    match bowler.total_alone {
        Some(total) => format!("{label}= {total}"),
        None => format!("{label}{} = {}", bowler.balls, bowler.balls.score()),
    }
}

/// A game that a substitute shared is not given to its starter.
fn name_of(row: &Row) -> String {
    match (row.sole_bowler(), &row.side) {
        (Some(person), _) => person.name.clone(),
        (None, Some(side)) if !side.is_empty() => side.clone(),
        (None, _) => row.lineup.people.iter().map(|person| person.name.as_str()).collect::<Vec<_>>().join(" & "),
    }
}
