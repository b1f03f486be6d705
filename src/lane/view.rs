//! All that a card needs to know to draw a lane, so that it need know no rule.

use serde::Serialize;

use super::{Lane, Undo};
use crate::error::Error;
use crate::game::{TENTH, frame_index};
use crate::series::{Match, Need, Occasion, Person, Presence, Row, Standing, Team, Terms, Withdrawal};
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
    /// How many balls this game holds.
    balls: u16,
    undo: Undo,
    /// The index of the game in which the latest change was made.
    last_changed: u16,
    can_redo: bool,
    /// How many balls the tenth frame can hold.
    tenth_balls: u16,
    turn: Option<Turn>,
    /// The frame that the lane has come to, from 1.
    current_frame: u16,
    bowlers: Vec<RowView>,
    teams: Vec<Team>,
    r#match: Option<Match>,
    /// Whether it is the last game of a match, after which no other is offered.
    ends_match: bool,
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
    /// In a correction, the marks that the frame had.
    was: Vec<String>,
    /// In a correction, whether the frame's old balls fit after the new ones.
    can_keep_rest: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
struct RowView {
    /// The same in every game of the series.
    number: u16,
    /// Empty if it has none.
    name: String,
    /// Whether its people take turns.
    is_side: bool,
    /// The starters, and then their substitutes.
    people: Vec<Person>,
    /// The indexes in `people` of those who bowl it now, in order.
    lineup: Vec<u8>,
    /// For each frame, the index in `people` of whoever has each of its balls, bowled or not.
    /// It is empty if there is only one.
    by: Vec<Vec<u8>>,
    /// Whether more than one person has bowled in it.
    shared: bool,
    /// As the teams' list spells it; empty for none.
    team: String,
    /// `null` if it is absent, or scored by total.
    notation: Option<String>,
    total_alone: Option<u16>,
    presence: Presence,
    withdrawal: Option<Withdrawal>,
    /// The frame, from 1, at which it would go on, unless it or the game is finished.
    open_frame: Option<u16>,
    /// The index in `people` of whoever bowls its next ball.
    next: Option<u8>,
    /// Whether it has a ball or a total in this game, and whether it has that or a blind.
    has_bowled: bool,
    has_score: bool,
    /// Whether every frame was bowled, or its total given.
    whole: bool,
    /// The best score possible, while the game waits for it.
    best: Option<u16>,
    marks: Marks,
    game_target: Option<u16>,
    series_target: Option<u16>,
    standing: Standing,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct Marks {
    strikes: u16,
    spares: u16,
    /// Frames with neither.
    opens: u16,
}

impl Marks {
    fn of(row: &Row) -> Self {
        let mut marks = Self::default();
        for frame in (0..10).map(|index| row.balls.frame(index)) {
            marks.opens += u16::from(frame.kind() == FrameKind::Open);
            for ball in frame.balls().iter().filter(|ball| ball.cleared_rack()) {
                *if ball.is_strike_chance() { &mut marks.strikes } else { &mut marks.spares } += 1;
            }
        }
        marks
    }
}

fn ball_count(row: &Row) -> u16 {
    (0..10).map(|index| row.balls.frame(index).balls().len() as u16).sum()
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
        for (seat, standing) in standings.rows.into_iter().enumerate() {
            bowlers.push(self.row_view(seat, standing)?);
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
            balls: game.rows.iter().map(ball_count).sum(),
            undo: self.next_undo(),
            last_changed: self.steps.undo.last().map_or(self.shown, |patch| patch.shown) as u16,
            can_redo: self.can_redo(),
            tenth_balls: if game.rules == Rules::CurrentFrame { 2 } else { 3 },
            turn: self.turn(),
            current_frame: game.current_frame() as u16 + 1,
            bowlers,
            r#match: series.match_at(self.shown),
            ends_match: series.ends_match(self.shown),
            teams: standings.teams,
            needs: if self.correction.is_some() { Vec::new() } else { series.needs(self.shown) },
        })
    }

    fn row_view(&self, seat: usize, standing: Standing) -> Result<RowView, Error> {
        let (game, row) = (self.game(), self.game().row(seat)?);
        let (lineup, is_awaited) = (&row.lineup, game.is_waiting_for(row));
        let bowlers_of =
            |frame| (0..2 + usize::from(frame == TENTH)).map(|ball| lineup.index_at(frame, ball) as u8).collect();
        let next = row.next_frame().filter(|_| is_awaited);
        Ok(RowView {
            number: row.number,
            name: row.name().into(),
            is_side: row.side.is_some(),
            people: lineup.people.clone(),
            lineup: lineup.current_indexes().into(),
            by: (0..if lineup.people.len() > 1 { 10 } else { 0 }).map(bowlers_of).collect(),
            shared: row.has_bowled() && row.sole_bowler().is_none(),
            team: game.side_of(row).next().unwrap_or(row).team.clone(),
            notation: row.has_frames().then_some(self.row(seat)?.balls.to_string()),
            total_alone: row.total_alone,
            presence: row.presence,
            withdrawal: row.withdrawal,
            open_frame: game.open_index_of(row).map(|index| index as u16 + 1),
            next: next.map(|(index, frame)| lineup.index_at(index, frame.balls().len()) as u8),
            has_bowled: row.has_bowled(),
            has_score: row.has_score(),
            whole: row.final_score().is_some(),
            best: is_awaited.then(|| game.best_of(row)),
            marks: Marks::of(row),
            game_target: row.game_target,
            series_target: row.series_target,
            standing,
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
            was: self.correction.iter().flat_map(|it| it.old.balls()).map(|ball| ball.mark().into()).collect(),
            can_keep_rest: self.corrected().is_some(),
        })
    }

    pub fn frame_view(&self, seat: usize, number: u8) -> Result<FrameView, Error> {
        let (row, index) = (self.row(seat)?, frame_index(number)?);
        let (frame, scored) = (row.balls.frame(index), row.frames()[index]);
        let mut terms = Vec::new();
        match (row.balls.rules(), scored.kind) {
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
