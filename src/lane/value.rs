//! A round as people write it, and as the element's `value` holds it: `Ann: X 7/ 9-`, a line a bowler.

use super::series::{Bowler, MAX_BOWLERS, Round};
use crate::error::{Error, error};
use crate::{Rules, ScoringGame, name};

impl Round {
    /// Reads a line a bowler. Text with no lines is one bowler who has yet to start.
    pub fn from_value(text: &str, rules: Rules) -> Result<Self, Error> {
        let mut bowlers = Vec::new();
        for line in text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()) {
            if bowlers.len() == MAX_BOWLERS {
                return Err(lane_is_full());
            }
            let (name, notation) = line.rsplit_once([':']).unwrap_or(("", line));
            let mut bowler = Bowler::new(bowlers.len() as u16 + 1, name::checked(name)?, ScoringGame::default());
            bowler.game = ScoringGame::parse(notation, rules).map_err(|error| {
                let start = notation.as_ptr() as usize - text.as_ptr() as usize;
                let offset = start + error.offset().unwrap_or(0);
                let alone = bowler.name.is_empty() && text.trim() == line.trim();
                if alone { error } else { error.within(format_args!("{}", bowler.label())) }.at(offset)
            })?;
            bowlers.push(bowler);
        }
        if bowlers.is_empty() {
            bowlers.push(Bowler::new(1, "", ScoringGame::new(rules)));
        }
        Ok(Self { rules, bowlers, ..Self::default() })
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
            text.push_str(match (bowler.name.is_empty(), bowler.has_bowled()) {
                (false, true) => ": ",
                (false, false) => ":",
                // A blank line would be passed over.
                (true, false) if self.bowlers.len() > 1 => "?",
                (true, _) => "",
            });
            text.push_str(&bowler.game.to_unmistakable_string());
        }
        text
    }
}

pub(super) fn lane_is_full() -> Error {
    error!(TooLarge, "a lane has at most 12 bowlers")
}
