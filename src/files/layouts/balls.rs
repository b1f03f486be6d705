//! A ball a line or a row, with the bowlers in any order.

use std::collections::{BTreeMap, HashSet};

use super::frames::{bowl, is_ball, is_padding};
use crate::error::{Error, error};
use crate::files::cells::number;
use crate::files::findings::{Finding, Findings};
use crate::files::labels::{Label, label};
use crate::files::reading::ProblemCode;
use crate::files::rows::{is_separator, trim};
use crate::game::TENTH;
use crate::notation::is_marks;
use crate::{GameRecord, Rules, ScoringGame, name};

/// So many small numbers in a row are balls, even where a total would stand.
pub const FEWEST_BALLS: usize = 5;

/// Whose game it is, and when.
pub struct Start {
    pub line: u32,
    pub bowler: String,
    pub date: String,
    pub rules: Rules,
}

enum State {
    Bowling(Box<ScoringGame>, Start),
    Finished(u16),
    /// After a bad ball, nobody can say which frame the later ones belong to.
    Lost,
}

#[derive(Default)]
pub struct Balls {
    /// Those who bowl so many balls that their lines are no titles, even if they are called Team or start badly.
    regulars: HashSet<String>,
    bowlers: BTreeMap<String, State>,
}

/// A line's name and its last field, unless there are balls before that, as in `Ann: X 7` or `X = 10`.
fn split(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_matches(is_separator);
    let (name, ball) = line.rsplit_once('\t').or_else(|| line.rsplit_once(is_separator)).unwrap_or(("", line));
    let name = trim(name.trim_matches(is_separator).trim_matches('"'));
    let is_ball_or_two =
        |word: &&str| is_marks(word) && !word.eq_ignore_ascii_case("g") && !word.eq_ignore_ascii_case("f");
    let (mut words, first) = (name.split(is_separator), name.split(is_separator).next().unwrap_or(""));
    let holds_balls = name.ends_with('=')
        || name.rsplit_once(':').is_some_and(|(_, rest)| is_marks(rest))
        || (words.clone().any(|it| is_ball_or_two(&it)) && label(name) != Label::Numbered)
        || (words.next_back() == Some(first) && is_ball(first));
    (!holds_balls).then(|| (name.trim_end_matches(':'), ball.trim_matches('"')))
}

fn is_bowler(name: &str) -> bool {
    !name.eq_ignore_ascii_case("lane")
        && matches!(label(name), Label::Name | Label::Numbered | Label::Marked | Label::Extreme)
}

impl Balls {
    /// The layout, if most of the lines with figures hold one ball.
    pub fn recognise(lines: &[&str]) -> Option<Self> {
        let balls: Vec<_> =
            lines.iter().filter_map(|&line| Some((line, split(line).filter(|it| is_ball(it.1))?.0))).collect();
        let is_regular = |name: &str| {
            !matches!(label(name), Label::Game | Label::Week)
                && balls.iter().filter(|it| it.1 == name).count() >= FEWEST_BALLS
        };
        // "Lane 7" is a title and "Ann: 7" a total, unless such lines keep coming.
        let sure =
            balls.iter().filter(|(line, name)| is_regular(name) || (is_bowler(name) && !line.contains(':'))).count();
        let others =
            lines.iter().filter(|line| line.split(is_separator).any(is_marks)).count().saturating_sub(balls.len());
        let regulars = balls.iter().filter(|(_, name)| is_regular(name)).map(|(_, name)| name::key(name)).collect();
        (sure > others.max(1)).then(|| Self { regulars, ..Self::default() })
    }

    /// Reads a line, if it belongs to this layout.
    pub fn read_line(&mut self, line: &str, out: &mut Findings) -> Option<()> {
        let (bowler, ball) = match split(line)? {
            ("", lone) if self.bowlers.contains_key(&name::key(lone)) || self.regulars.contains(&name::key(lone)) => {
                (lone, "")
            }
            fields => fields,
        };
        let (key, is_word) = (name::key(bowler), ball.chars().all(char::is_alphabetic) && !is_ball(ball));
        match (self.bowlers.get(&key), number(ball)) {
            (Some(&State::Finished(score)), Some(total @ 11..)) => {
                out.check_total(score, total);
                return Some(());
            }
            (Some(_), _) if !bowler.is_empty() || !is_word => {}
            _ if self.regulars.contains(&key) && (line.contains('\t') || !is_word) => {}
            _ if is_bowler(bowler) && (is_ball(ball) || ball.parse::<i8>().is_ok_and(|pins| pins < 30)) => {}
            _ => return None,
        }
        self.add(
            Start { line: out.line, bowler: bowler.into(), date: String::new(), rules: out.rules },
            &[ball],
            None,
            out,
        );
        Some(())
    }

    /// Adds balls to a bowler's game. `frame` is the one that their row names.
    pub fn add(&mut self, row: Start, balls: &[&str], frame: Option<u16>, out: &mut Findings) {
        let key = name::key(&row.bowler);
        let (mut game, start) = match self.bowlers.remove(&key) {
            Some(State::Bowling(game, start)) if frame != Some(1) || game.current_index() == Some(0) => (game, start),
            Some(State::Lost) if frame != Some(1) || balls.len() == 1 => {
                return drop(self.bowlers.insert(key, State::Lost));
            }
            earlier => {
                earlier.into_iter().for_each(|state| state.end(out));
                (Box::new(ScoringGame::new(row.rules)), row)
            }
        };
        let state = match bowl_row(&mut game, balls, frame) {
            Ok(()) if game.is_complete() => {
                let score = game.score();
                State::Bowling(game, start).end(out);
                State::Finished(score)
            }
            Ok(()) => State::Bowling(game, start),
            Err(error) => {
                let why = format!(
                    "{error}; this game and its bowler's later balls are left out, since their frames are not known"
                );
                out.add(Finding::Refusal(ProblemCode::Refused(error.code()), why));
                State::Lost
            }
        };
        self.bowlers.insert(key, state);
    }

    /// Gives up the unfinished games.
    pub fn finish(&mut self, out: &mut Findings) {
        std::mem::take(&mut self.bowlers).into_values().for_each(|state| state.end(out));
    }
}

impl State {
    fn end(self, out: &mut Findings) {
        let Self::Bowling(game, start) = self else { return };
        let line = std::mem::replace(&mut out.line, start.line);
        out.game(GameRecord::from(&*game), &start.bowler, &start.date);
        out.line = line;
    }
}

fn bowl_row(game: &mut ScoringGame, balls: &[&str], frame: Option<u16>) -> Result<(), Error> {
    let index = game.current_index().unwrap_or(TENTH);
    if let Some(named) = frame.filter(|&named| usize::from(named.min(10)) != index + 1) {
        return Err(error!(InvalidFrame, "the row says frame {named}").in_frame(index));
    }
    balls.iter().try_for_each(|ball| {
        if game.frame(index).is_complete() && is_padding(ball) { Ok(()) } else { bowl(game, index, ball) }
    })
}
