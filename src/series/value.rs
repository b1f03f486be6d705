//! A game as people write it, and as the element's `value` holds it: `Ann: X 7/ 9-` or `Bo: = 145`, a line a bowler.

use super::{Game, MAX_BOWLERS, Person, Row, lane_is_full};
use crate::date::digits;
use crate::error::{Error, error};
use crate::game::PERFECT_SCORE;
use crate::{Rules, ScoringGame};

impl Game {
    /// Reads a line a bowler. Text with no lines is one bowler who has yet to start.
    pub fn from_value(text: &str, rules: Rules) -> Result<Self, Error> {
        let mut rows = Vec::new();
        for line in text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()) {
            if rows.len() == MAX_BOWLERS {
                return Err(lane_is_full());
            }
            let (name, score) = line.rsplit_once([':']).unwrap_or(("", line));
            let mut row = Row::new(rows.len() as u16 + 1, Person::named(name)?, rules);
            read_score(&mut row, score).map_err(|error| {
                let start = score.as_ptr() as usize - text.as_ptr() as usize;
                let offset = start + error.offset().unwrap_or(0);
                let alone = row.name().is_empty() && text.trim() == line.trim();
                if alone { error } else { error.within(format_args!("{}", row.label())) }.at(offset)
            })?;
            rows.push(row);
        }
        if rows.is_empty() {
            rows.push(Row::new(1, Person::default(), rules));
        }
        Ok(Self::new(rules, rows))
    }

    pub fn to_value(&self) -> String {
        let mut text = String::new();
        for (seat, row) in self.rows.iter().enumerate() {
            if seat > 0 {
                text.push('\n');
            }
            // An imported name may hold a line break, which would start another bowler.
            text.extend(
                row.name().chars().map(|character| if matches!(character, '\n' | '\r') { ' ' } else { character }),
            );
            text.push_str(match (row.name().is_empty(), row.has_score()) {
                (false, true) => ": ",
                (false, false) => ":",
                // A blank line would be passed over.
                (true, false) if self.rows.len() > 1 => "?",
                (true, _) => "",
            });
            if row.has_score() && !row.has_frames() {
                text.push_str(&format!("= {}", self.score_of(row)));
            } else {
                text.push_str(&row.balls.to_unmistakable_string());
            }
        }
        text
    }
}

fn read_score(row: &mut Row, text: &str) -> Result<(), Error> {
    let start = text.len() - text.trim_start().len();
    let Some(total) = text.trim().strip_prefix(['=']) else {
        if digits(text.trim().as_bytes()).is_some_and(|total| (100..=PERFECT_SCORE).contains(&total)) {
            let advice = "write = before a total, or put spaces between balls";
            return Err(
                error!(AmbiguousNotation, "this could be a game's total or its first balls; {advice}").at(start)
            );
        }
        row.balls = ScoringGame::parse(text, row.balls.rules())?;
        return Ok(());
    };
    row.total_alone = digits(total.trim().as_bytes()).filter(|&total| total <= PERFECT_SCORE);
    row.total_alone
        .map(drop)
        .ok_or_else(|| error!(InvalidNotation, "a total alone is a whole number from 0 to 300, as in = 145").at(start))
}
