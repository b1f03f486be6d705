//! A row a frame or a ball, with the bowlers in any order. Lines of one ball each are put together here too.

use std::collections::{BTreeMap, BTreeSet};

use super::frames::marks::{bowl, is_ball, is_padding};
use super::panel::Panel;
use super::row::TableRow;
use super::{Layout, RowReader};
use crate::error::{Error, error};
use crate::files::cells::{is_no_game, number};
use crate::files::proposal::Details;
use crate::files::vocabulary::Word::{Ball, Bowler, Frame, Game, Marks, Name, Pins, Team};
use crate::files::{Kind, Mapping, Proposal, Role};
use crate::game::TENTH;
use crate::{Rules, ScoringGame, name};

pub(super) const LAYOUT: Layout = Layout { propose, start };

fn propose(table: &mut Mapping) -> bool {
    let has_frames = table.find(Kind::Plain(Frame)).is_some();
    let totals = table.those(|column| table.kind(column).is_figures() && table.holds_scores(column));
    if table.has_balls() || (!has_frames && !totals.is_empty()) {
        return false;
    }
    let rolls = table.free(|kind| matches!(kind, Kind::Roll(_)));
    // In "Ball, Pins" the first only counts the balls.
    let mut lone = [Pins, Marks, Ball].into_iter().flat_map(|word| table.free(|kind| kind.is(&[word])));
    let repeats = |column| table.filled(column).collect::<BTreeSet<_>>().len() < table.filled(column).count();
    let has_turns = has_frames || table.headed(&[Bowler, Name]).into_iter().all(repeats);
    let lone = lone.find(|&column| has_turns && table.mostly(column, is_ball));
    table.propose(if matches!(rolls.len(), 2 | 3) { rolls } else { Vec::from_iter(lone) }, Role::Balls);
    if table.has_balls() {
        table.consult(&[Frame, Team, Game]);
    }
    table.has_balls()
}

struct Reader {
    panel: Panel,
    /// The columns of balls, in the order that their headings number them.
    balls: Vec<usize>,
    games: OpenGames,
}

fn start(table: &Mapping, _: &mut Proposal) -> Box<dyn RowReader> {
    let mut balls = table.with(Role::Balls);
    let panel = Panel::all(table, vec![balls.clone()]).remove(0);
    balls.sort_by_key(|&column| if let Kind::Roll(number) = table.kind(column) { number } else { 0 });
    Box::new(Reader { panel, balls, games: OpenGames::default() })
}

impl RowReader for Reader {
    fn read(&mut self, row: &TableRow, out: &mut Proposal) {
        let Self { panel, balls, games } = self;
        let balls: Vec<_> = balls.iter().map(|&it| row.text(it)).filter(|ball| !ball.is_empty()).collect();
        let [frame, team, game] = [Frame, Team, Game].map(|word| panel.under(row, Kind::Plain(word)).to_string());
        // Dashes are misses, unless the frame's number is one too.
        let is_ruled_out = !frame.is_empty() && is_no_game(&frame) && balls.iter().all(|ball| is_no_game(ball));
        let Some(mut details) = panel.read(row, !balls.is_empty() && !is_ruled_out, out).1 else { return };
        if details.is_absent {
            return out.absence(&details);
        }
        let Some(rules) = panel.rules(row, &mut details, out) else { return };
        games.add(&balls, number(&frame), Turn { line: out.line, team, game, rules, details }, out);
    }

    fn finish(&mut self, out: &mut Proposal) {
        self.games.finish(out);
    }
}

/// What a row says besides its balls.
#[derive(Clone, Default)]
pub struct Turn {
    pub line: u32,
    pub team: String,
    pub game: String,
    pub rules: Rules,
    pub details: Details,
}

struct OpenGame {
    first: Turn,
    /// `None` after a bad ball, since nobody can say which frame the later ones belong to.
    balls: Option<ScoringGame>,
    by: Vec<String>,
    /// How many boxes the last row filled.
    boxes: usize,
}

/// The latest game of each bowler who has begun one.
#[derive(Default)]
pub struct OpenGames {
    games: BTreeMap<String, OpenGame>,
    /// Whose game the last row added to.
    last: String,
}

impl OpenGames {
    /// Adds a row's balls. `frame` is the one that it names.
    pub fn add(&mut self, balls: &[&str], frame: Option<u16>, turn: Turn, out: &mut Proposal) {
        let bowler = turn.details.bowler.value.clone().unwrap_or_default();
        let goes_on = |key: &String| self.games.get(key).is_some_and(|open| open.goes_on_with(frame, &turn));
        // A bowler with no game under way takes over the last row's, as in a Baker game.
        let takes_over = frame > Some(1) && !goes_on(&name::key(&bowler)) && goes_on(&self.last);
        if !takes_over {
            self.last = name::key(&bowler);
        }
        let mut open = match self.games.remove(&self.last) {
            Some(open) if open.goes_on_with(frame, &turn) => open,
            earlier => {
                earlier.into_iter().for_each(|open| open.end(out));
                OpenGame { balls: Some(ScoringGame::new(turn.rules)), first: turn, by: Vec::new(), boxes: 0 }
            }
        };
        if let Err(error) = open.bowl(balls, frame, &bowler) {
            let fate = "its bowler's later balls go with this game, since their frames are not known";
            out.refuse(&Error::new(error.code(), format_args!("{error}; {fate}")));
            open.balls = None;
        }
        self.games.insert(self.last.clone(), open);
    }

    pub fn finish(&mut self, out: &mut Proposal) {
        std::mem::take(&mut self.games).into_values().for_each(|open| open.end(out));
    }
}

impl OpenGame {
    fn goes_on_with(&self, frame: Option<u16>, turn: &Turn) -> bool {
        let is_same_game = || turn.game == self.first.game && name::same(&turn.team, &self.first.team);
        match &self.balls {
            _ if !turn.game.is_empty() && !is_same_game() => false,
            None => frame != Some(1),
            Some(balls) if frame == Some(1) => balls.current_index() == Some(0),
            Some(balls) => !balls.is_complete() || frame > Some(10),
        }
    }

    fn bowl(&mut self, balls: &[&str], frame: Option<u16>, bowler: &str) -> Result<(), Error> {
        let Some(game) = &mut self.balls else { return Ok(()) };
        // A 0 beside a strike was an empty box, if a row for a fill ball follows.
        let is_padded = matches!(game.frame(TENTH).balls(), [.., one, last] if one.mark() == 'X' && last.pins() == 0);
        let boxes_above = std::mem::replace(&mut self.boxes, balls.len());
        if is_padded && boxes_above > 1 && frame > Some(10) {
            game.undo();
            self.by.pop();
        }
        let index = game.current_index().unwrap_or(TENTH);
        if let Some(named) = frame.filter(|&named| usize::from(named.min(10)) != index + 1) {
            return Err(error!(InvalidFrame, "the row says frame {named}").in_frame(index));
        }
        for ball in balls {
            if !(game.frame(index).is_complete() && is_padding(ball)) {
                bowl(game, index, ball)?;
                self.by.push(bowler.into());
            }
        }
        Ok(())
    }

    fn end(self, out: &mut Proposal) {
        let Some(game) = self.balls else { return };
        let line = std::mem::replace(&mut out.line, self.first.line);
        let by = if self.by.iter().any(String::is_empty) { Vec::new() } else { self.by };
        out.shared_game(&game, by, &self.first.team, self.first.details);
        out.line = line;
    }
}
