//! All that a card needs to know to draw a lane, so that it need know no rule.

use serde::Serialize;

use super::{Lane, Undo};
use crate::error::Error;
use crate::game::frame_index;
use crate::series::{Need, Occasion, Presence, Standing, Team, Terms};
use crate::{FrameKind, Rules};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LaneView {
    rules: Rules,
    occasion: Occasion,
    terms: Terms,
    /// The index of the game on the card.
    shown: u16,
    games: u16,
    started: bool,
    series_started: bool,
    complete: bool,
    ended_early: bool,
    /// Whether there is anyone to beat.
    contested: bool,
    undo: Undo,
    can_redo: bool,
    /// How many balls the tenth frame can hold.
    tenth_balls: u16,
    turn: Option<Turn>,
    bowlers: Vec<BowlerView>,
    teams: Vec<Team>,
    needs: Vec<Need>,
}

/// Where the next ball goes.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
struct Turn {
    seat: u16,
    frame: u16,
    ball: u16,
    pins_standing: u16,
    /// The legal ones of the digits, `X`, `/`, `-` and `F`.
    keys: String,
    /// Whether this frame has a ball whose split is marked by hand.
    can_split: bool,
    correcting: bool,
    /// In a correction, whether the frame's old balls fit after the new ones.
    can_keep_rest: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
struct BowlerView {
    /// The same in every game of the series.
    number: u16,
    /// Empty if they gave none.
    name: String,
    /// As the teams' list spells it; empty for none.
    team: String,
    /// `null` for an absent bowler, or one scored by total.
    notation: Option<String>,
    total_alone: Option<u16>,
    presence: Presence,
    /// How many frames were over before they came.
    missed: u16,
    left: bool,
    /// Whether they have a ball or a total in this game, and in any game of the series.
    has_bowled: bool,
    has_games: bool,
    /// The best score possible, while the game waits for them.
    best: Option<u16>,
    /// Whether they finished with a strike or a spare in every frame.
    clean: bool,
    average: Option<u16>,
    game_target: Option<u16>,
    series_target: Option<u16>,
    standing: Standing,
}

/// How one frame adds up.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct FrameView {
    /// `null` for a ball still to come.
    terms: Vec<Option<u16>>,
    /// Whether a split is marked by hand, if one can be.
    hand_split: Option<bool>,
}

impl Lane {
    pub fn view(&self) -> Result<LaneView, Error> {
        let (series, game) = (&self.series, self.game());
        let standings = series.standings(self.shown);
        let mut bowlers = Vec::new();
        for (seat, (bowler, standing)) in game.bowlers.iter().zip(standings.bowlers).enumerate() {
            let team = standings.teams.iter().find(|team| crate::name::same(&team.name, &bowler.team));
            bowlers.push(BowlerView {
                number: bowler.number,
                name: bowler.name.clone(),
                team: team.map_or(String::new(), |team| team.name.clone()),
                notation: bowler.has_frames().then_some(self.bowler(seat)?.balls.to_string()),
                total_alone: bowler.total_alone,
                presence: bowler.presence,
                missed: bowler.missed,
                left: bowler.left,
                has_bowled: bowler.has_bowled(),
                has_games: series.everyone().any(|other| other.number == bowler.number && other.has_bowled()),
                best: game.is_waiting_for(bowler).then(|| game.best_of(bowler)),
                clean: bowler.balls.is_clean(),
                average: bowler.average,
                game_target: bowler.game_target,
                series_target: bowler.series_target,
                standing,
            });
        }
        Ok(LaneView {
            rules: game.rules,
            occasion: game.occasion.clone(),
            terms: game.terms,
            shown: self.shown as u16,
            games: series.games.len() as u16,
            started: game.is_started(),
            series_started: series.is_started(),
            complete: game.is_complete(),
            ended_early: game.ended_early,
            contested: standings.contested,
            undo: self.next_undo(),
            can_redo: self.can_redo(),
            tenth_balls: if game.rules == Rules::CurrentFrame { 2 } else { 3 },
            turn: self.turn(),
            bowlers,
            teams: standings.teams,
            needs: if self.correction.is_some() { Vec::new() } else { series.needs(self.shown) },
        })
    }

    fn turn(&self) -> Option<Turn> {
        let ((seat, index), frame) = (self.cursor()?, self.open_frame().ok()?);
        Some(Turn {
            seat: seat as u16,
            frame: index as u16 + 1,
            ball: frame.balls().len() as u16 + 1,
            pins_standing: frame.rack().standing.into(),
            keys: "0123456789X/-F".chars().filter(|&key| self.delivery(key).is_some()).collect(),
            can_split: frame.hand_split().is_some(),
            correcting: self.correction.is_some(),
            can_keep_rest: self.corrected().is_some(),
        })
    }

    pub fn frame_view(&self, seat: usize, number: u8) -> Result<FrameView, Error> {
        let (bowler, index) = (self.bowler(seat)?, frame_index(number)?);
        let (frame, scored) = (bowler.balls.frame(index), bowler.frames()[index]);
        let mut terms = Vec::new();
        match (bowler.balls.rules(), scored.kind) {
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
