//! A game as people write it, and as the element's `value` holds it: `Ann: X 7/ 9-` or `Bo: = 145`, a line a bowler.

use super::{Bowler, Game, MAX_BOWLERS, lane_is_full};
use crate::date::digits;
use crate::error::{Error, error};
use crate::game::PERFECT_SCORE;
use crate::{Rules, ScoringGame, name};

impl Game {
    /// Reads a line a bowler. Text with no lines is one bowler who has yet to start.
    pub fn from_value(text: &str, rules: Rules) -> Result<Self, Error> {
        let mut bowlers = Vec::new();
        for line in text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()) {
            if bowlers.len() == MAX_BOWLERS {
                return Err(lane_is_full());
            }
            let (name, score) = line.rsplit_once([':']).unwrap_or(("", line));
            let mut bowler = Bowler::new(bowlers.len() as u16 + 1, name::checked(name)?, ScoringGame::new(rules));
            read_score(&mut bowler, score).map_err(|error| {
                let start = score.as_ptr() as usize - text.as_ptr() as usize;
                let offset = start + error.offset().unwrap_or(0);
                let alone = bowler.name.is_empty() && text.trim() == line.trim();
                if alone { error } else { error.within(format_args!("{}", bowler.label())) }.at(offset)
            })?;
            bowlers.push(bowler);
        }
        if bowlers.is_empty() {
            bowlers.push(Bowler::new(1, "", ScoringGame::new(rules)));
        }
        Ok(Self::new(rules, bowlers))
    }

    pub fn to_value(&self) -> String {
        let mut text = String::new();
        for (seat, bowler) in self.bowlers.iter().enumerate() {
            if seat > 0 {
                text.push('\n');
            }
            // An imported name may hold a line break, which would start another bowler.
            text.extend(
                bowler.name.chars().map(|character| if matches!(character, '\n' | '\r') { ' ' } else { character }),
            );
            text.push_str(match (bowler.name.is_empty(), self.has_score(bowler)) {
                (false, true) => ": ",
                (false, false) => ":",
                // A blank line would be passed over.
                (true, false) if self.bowlers.len() > 1 => "?",
                (true, _) => "",
            });
            if self.has_score(bowler) && !bowler.has_frames() {
                text.push_str(&format!("= {}", self.score_of(bowler)));
            } else {
                text.push_str(&bowler.balls.to_unmistakable_string());
            }
        }
        text
    }
}

fn read_score(bowler: &mut Bowler, text: &str) -> Result<(), Error> {
    let start = text.len() - text.trim_start().len();
    let Some(total) = text.trim().strip_prefix(['=']) else {
        if digits(text.trim().as_bytes()).is_some_and(|total| (100..=PERFECT_SCORE).contains(&total)) {
            let advice = "write = before a total, or put spaces between balls";
            return Err(
                error!(AmbiguousNotation, "this could be a game's total or its first balls; {advice}").at(start)
            );
        }
        bowler.balls = ScoringGame::parse(text, bowler.balls.rules())?;
        return Ok(());
    };
    bowler.total_alone = digits(total.trim().as_bytes()).filter(|&total| total <= PERFECT_SCORE);
    bowler
        .total_alone
        .map(drop)
        .ok_or_else(|| error!(InvalidNotation, "a total alone is a whole number from 0 to 300, as in = 145").at(start))
}
