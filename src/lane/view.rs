//! All that a card needs to know to draw a lane, so that it need know no rule.
//! `www/element/lane.d.ts` documents the fields.

use serde::Serialize;

use super::{Bowler, Lane, Need, Totals};
use crate::error::Error;
use crate::game::frame_index;
use crate::{Date, FrameKind, Handicap, Rules};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LaneView {
    rules: Rules,
    date: Option<Date>,
    handicap: Option<Handicap>,
    shown: u16,
    games: u16,
    started: bool,
    finished: bool,
    ended_early: bool,
    locked: bool,
    can_undo: bool,
    can_redo: bool,
    tenth_balls: u16,
    turn: Option<Turn>,
    bowlers: Vec<BowlerView>,
    teams: Vec<TeamView>,
    needs: Vec<Need>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Turn {
    seat: u16,
    frame: u16,
    ball: u16,
    correcting: bool,
    keys: String,
    standing: u16,
    can_split: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct BowlerView {
    name: String,
    label: String,
    notation: String,
    best: Option<u16>,
    handicap: u16,
    game: Totals,
    series: Totals,
    average: Option<u16>,
    team: Option<u16>,
    game_target: Option<u16>,
    series_target: Option<u16>,
    left: bool,
    winner: bool,
}

#[derive(Serialize)]
struct TeamView {
    game: Totals,
    series: Totals,
    winner: bool,
}

/// How one frame adds up.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct FrameView {
    /// `None` for a ball still to come.
    terms: Vec<Option<u16>>,
    /// Whether a split is marked by hand, if one can be.
    hand_split: Option<bool>,
}

impl Lane {
    pub fn view(&self) -> Result<LaneView, Error> {
        let (series, round) = (&self.series, self.series.round());
        let mut view = LaneView {
            rules: round.rules,
            date: round.date,
            handicap: round.handicap,
            shown: series.shown as u16,
            games: series.rounds.len() as u16,
            started: round.is_started(),
            finished: round.is_finished(),
            ended_early: round.ended_early,
            locked: self.is_locked(),
            can_undo: self.can_undo(),
            can_redo: self.can_redo(),
            tenth_balls: if round.rules == Rules::CurrentFrame { 2 } else { 3 },
            turn: self.turn(),
            bowlers: Vec::new(),
            teams: Vec::new(),
            needs: if self.is_correcting() { Vec::new() } else { series.needs() },
        };
        for (seat, bowler) in round.bowlers.iter().enumerate() {
            let (game, same) = (self.game(seat)?, |other: &Bowler| other.id == bowler.id);
            view.bowlers.push(BowlerView {
                name: bowler.name.clone(),
                label: bowler.label(),
                notation: game.to_string(),
                best: bowler.next_frame().filter(|_| !view.finished).map(|_| bowler.game.max_score()),
                handicap: round.handicap_of(bowler),
                game: series.game_totals(&same),
                series: series.series_totals(&same),
                average: bowler.average,
                team: bowler.team,
                game_target: bowler.game_target,
                series_target: bowler.series_target,
                left: bowler.left,
                winner: round.is_winner(bowler),
            });
        }
        for team in (1..3).filter(|_| round.has_teams()) {
            let ours = |bowler: &Bowler| bowler.team == Some(team);
            let (game, theirs) =
                (series.game_totals(&ours), series.game_totals(&|bowler| bowler.team == Some(3 - team)));
            view.teams.push(TeamView {
                game,
                series: series.series_totals(&ours),
                winner: view.finished && game.total >= theirs.total,
            });
        }
        Ok(view)
    }

    fn turn(&self) -> Option<Turn> {
        let ((seat, index), frame) = (self.cursor()?, self.open_frame().ok()?);
        let is_legal = |&key: &char| self.delivery(key).and_then(|delivery| self.preview(delivery)).is_ok();
        Some(Turn {
            seat: seat as u16,
            frame: index as u16 + 1,
            ball: frame.balls().len() as u16 + 1,
            correcting: self.is_correcting(),
            keys: "123456789X/-F".chars().filter(is_legal).collect(),
            standing: frame.rack().standing.into(),
            can_split: frame.hand_split().is_some(),
        })
    }

    pub fn frame_view(&self, seat: usize, number: u8) -> Result<FrameView, Error> {
        let (game, index) = (self.game(seat)?, frame_index(number)?);
        let (frame, scored) = (game.frame(index), game.frames()[index]);
        let mut terms = Vec::new();
        match (game.rules(), scored.kind) {
            (_, FrameKind::Unplayed) => {}
            (Rules::CurrentFrame, FrameKind::Strike) => terms.push(scored.score),
            (Rules::CurrentFrame, FrameKind::Spare) => terms = vec![Some(10), Some(frame.balls()[0].pins().into())],
            _ => {
                let known = frame.balls().iter().map(|ball| ball.pins()).chain(scored.bonus().iter().copied());
                terms = vec![None; if frame.is_mark() { 3 } else { 2 }];
                for (term, pins) in terms.iter_mut().zip(known) {
                    *term = Some(pins.into());
                }
            }
        }
        Ok(FrameView { terms, hand_split: frame.hand_split().map(|ball| frame.balls()[ball].is_split()) })
    }
}
