//! A ball a line, with the bowlers' lines in any order.

use std::collections::{HashMap, HashSet};

use super::cells::{bowl, is_ball, number};
use super::findings::{Findings, Origin};
use super::labels::{is_caption, is_game_label, is_summary};
use super::rows::{is_separator, trim};
use crate::error::{Error, error};
use crate::game::TENTH;
use crate::notation::is_marks;
use crate::{GameRecord, Rules, ScoringGame};

/// So many small numbers in a row are balls, even where a total would stand.
pub const FEWEST_BALLS: usize = 5;

enum State {
    /// With the index of its record, which is filled in when the game ends.
    Bowling(Box<ScoringGame>, usize),
    Finished(usize),
    /// After a bad ball, nobody can say which frame the later ones belong to.
    Lost,
}

#[derive(Default)]
pub struct BallLines {
    /// Those who bowl so many balls that their lines are no titles, even if they are called Lane or start badly.
    regulars: HashSet<String>,
    bowlers: HashMap<String, State>,
}

/// A line's name and its last field.
pub fn split(line: &str) -> (&str, &str) {
    let line = line.trim_end_matches(is_separator);
    let (name, ball) = line.rsplit_once(is_separator).unwrap_or(("", line));
    (trim(name.trim_matches(is_separator).trim_matches('"')), ball.trim_matches('"'))
}

/// Whether what stands before a line's last ball holds balls itself, as in `Ann: X 7` or `X = 10`.
pub fn is_game_so_far(name: &str) -> bool {
    name.ends_with('=') || name.rsplit_once(':').is_some_and(|(_, rest)| is_marks(rest))
}

impl BallLines {
    pub fn with_regulars(regulars: HashSet<String>) -> Self {
        Self { regulars, ..Self::default() }
    }

    /// Reads a line, and says whether it belongs to this layout.
    pub fn read(&mut self, line: u32, text: &str, findings: &mut Findings) -> bool {
        let (mut bowler, mut ball) = split(text);
        if bowler.is_empty() && self.bowlers.contains_key(&ball.to_lowercase()) && !ball.is_empty() {
            (bowler, ball) = (ball, "");
        }
        let is_regular = |name: &str| self.regulars.contains(name);
        if let Some(fields) =
            text.split_once('\t').filter(|(name, _)| *name != bowler && is_regular(name) && bowler.contains('\t'))
        {
            (bowler, ball) = fields;
        }
        if is_game_so_far(bowler) {
            return false;
        }
        bowler = bowler.trim_end_matches(':');
        match self.bowlers.get(&bowler.to_lowercase()) {
            Some(&State::Finished(index)) if number(ball) > Some(10) => {
                findings.check_total(line, index, number(ball).unwrap_or(0));
                return true;
            }
            Some(_) if !bowler.is_empty() || !ball.chars().all(char::is_alphabetic) => {}
            _ if is_regular(bowler)
                && (text.contains('\t') || is_ball(ball) || !ball.chars().all(char::is_alphabetic)) => {}
            _ if is_caption(bowler) || is_game_label(bowler) || is_summary(bowler) => return false,
            _ if is_ball(ball) || ball.parse::<i8>().is_ok() && number(ball) < Some(30) => {}
            _ => return false,
        }
        self.add(Origin { line, bowler, date: None }, &[ball], None, findings.options.rules, findings);
        true
    }

    /// Adds balls to a bowler's game, and says whether they fit. `frame` is the one their row names.
    pub fn add(
        &mut self,
        origin: Origin,
        balls: &[&str],
        frame: Option<u16>,
        rules: Rules,
        findings: &mut Findings,
    ) -> bool {
        let key = origin.bowler.to_lowercase();
        let starts_over = |game: &ScoringGame| frame == Some(1) && game.current_index() > Some(0);
        let (mut game, index) = match self.bowlers.remove(&key) {
            Some(State::Bowling(game, index)) if !starts_over(&game) => (game, index),
            Some(State::Lost) if frame != Some(1) || balls.len() == 1 => {
                self.bowlers.insert(key, State::Lost);
                return true;
            }
            earlier => {
                if let Some(State::Bowling(game, index)) = earlier {
                    findings.fill_in(index, &game);
                }
                let game = ScoringGame::new(rules);
                let Some(index) = findings.add(origin, Ok(GameRecord::from(&game))) else { return false };
                (Box::new(game), index)
            }
        };
        let state = match bowl_row(&mut game, balls, frame) {
            Ok(()) if game.is_complete() => {
                findings.fill_in(index, &game);
                State::Finished(index)
            }
            Ok(()) => State::Bowling(game, index),
            Err(error) => {
                let whose = if origin.bowler.is_empty() { "the bowler" } else { origin.bowler };
                let message = format!(
                    "{error}; this game and the later balls of {whose} are left out, since their frames are not known"
                );
                findings.report(origin.line, super::ProblemCode::Refused(error.code()), message, true);
                findings.withdraw(index);
                State::Lost
            }
        };
        let fitted = !matches!(state, State::Lost);
        self.bowlers.insert(key, state);
        fitted
    }

    pub fn finish(self, findings: &mut Findings) {
        for state in self.bowlers.into_values() {
            if let State::Bowling(game, index) = state {
                findings.fill_in(index, &game);
            }
        }
    }
}

fn bowl_row(game: &mut ScoringGame, balls: &[&str], frame: Option<u16>) -> Result<(), Error> {
    let index = game.current_index().unwrap_or(TENTH);
    if let Some(named) = frame.filter(|&named| usize::from(named.min(10)) != index + 1) {
        return Err(error!(InvalidFrame, "the row says frame {named}").in_frame(index));
    }
    for ball in balls {
        if !(game.frame(index).is_complete() && super::cells::is_padding(ball)) {
            bowl(game, index, ball)?;
        }
    }
    Ok(())
}
