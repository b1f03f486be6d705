//! "What do I need?", as data for the card to put into words.

use super::{Game, Row, Series, Step, easiest_finish};
use crate::game::PERFECT_SCORE;

const NINTH: usize = 8;

/// Something to aim for. In a match between teams, the first three are the team's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub enum Goal {
    /// To beat the leader's total so far.
    Pass,
    /// To beat the best that any rival can still reach.
    ShutOut,
    /// The same, once that is all there is to it.
    Win,
    GameTarget,
    SeriesTarget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub enum Answer {
    /// Nothing can take it away.
    Reached,
    /// The bowler who is up gets there by `steps`.
    Finish,
    /// It takes `pins` more from them and the team-mates still to bowl.
    TeamPins,
    /// It takes `pins` more, in this game and the `games` to come.
    SeriesPins,
    TieAtBest,
    OutOfReach,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Need {
    pub goal: Goal,
    /// The target; or for `Pass`, the number of a row on the leading side.
    pub subject: u16,
    pub answer: Answer,
    pub steps: Vec<Step>,
    pub pins: u32,
    pub games: u16,
}

impl Need {
    fn new(goal: Goal, subject: u16, answer: Answer) -> Self {
        Self { goal, subject, answer, steps: Vec::new(), pins: 0, games: 0 }
    }

    /// What the bowler must do to score `score` in this game.
    fn finish(goal: Goal, subject: u16, row: &Row, score: u32) -> Self {
        match easiest_finish(&row.counted_balls(), score.min(u16::MAX.into()) as u16) {
            Some(steps) if steps.is_empty() => Self::new(goal, subject, Answer::Reached),
            Some(steps) => Self { steps, ..Self::new(goal, subject, Answer::Finish) },
            None => Self::new(goal, subject, Answer::OutOfReach),
        }
    }
}

impl Series {
    /// What the bowler who is up in the game at `index` needs, from the ninth frame on. Every total includes handicap.
    pub fn needs(&self, index: usize) -> Vec<Need> {
        let game = &self.games[index];
        let is_late = |&seat: &usize| game.rows[seat].next_frame().is_some_and(|(frame, _)| frame >= NINTH);
        let Some(seat) = game.up().filter(is_late) else { return Vec::new() };
        let me = &game.rows[seat];
        let mut needs = match_needs(game, me).unwrap_or_default();
        if let Some(target) = me.game_target {
            needs.push(Need::finish(Goal::GameTarget, target, me, target.saturating_sub(game.handicap_of(me)).into()));
        }
        if let Some(target) = me.series_target {
            let games_to_come = game.terms.planned.saturating_sub(index as u16 + 1);
            needs.push(series_need(game, me, target, self.standings(index).rows[seat].series, games_to_come));
        }
        needs
    }
}

fn series_need(game: &Game, me: &Row, target: u16, so_far: u32, games: u16) -> Need {
    let short = u32::from(target).saturating_sub(so_far);
    if games == 0 || short == 0 {
        return Need::finish(Goal::SeriesTarget, target, me, u32::from(me.score()) + short);
    }
    let pins = short.saturating_sub((games * game.handicap_of(me)).into()).max(1);
    let in_reach = pins <= u32::from(game.best_of(me) - me.score() + games * PERFECT_SCORE);
    let answer = if in_reach { Answer::SeriesPins } else { Answer::OutOfReach };
    Need { pins, games, ..Need::new(Goal::SeriesTarget, target, answer) }
}

/// `None` if the bowler has nobody to beat.
fn match_needs(game: &Game, me: &Row) -> Option<Vec<Need>> {
    let mut rivals = game.sides();
    rivals.remove(rivals.iter().position(|side| game.side_of(side).any(|row| row.number == me.number))?);
    let leader = rivals.iter().rev().max_by_key(|side| game.total_of_side(side))?;
    let (lead, ceiling) = (game.total_of_side(leader), rivals.iter().map(|side| best_total(game, side)).max()?);
    let to_beat = |goal, total| need_to_beat(game, me, Need::new(goal, leader.number, Answer::Reached), total);

    let outright = to_beat(Goal::Win, ceiling);
    if lead == ceiling || outright.answer == Answer::Reached {
        return Some(vec![outright]);
    }
    let mut needs = Vec::new();
    // Against totals that are yet to be entered, a lead means nothing.
    if game.total_of_side(me) <= lead && !game.side_of(leader).any(Row::awaits_total) {
        needs.push(to_beat(Goal::Pass, lead));
    }
    // That a shut-out is out of reach is no news, and reads as if the game were lost.
    if outright.answer != Answer::OutOfReach {
        needs.push(Need { goal: Goal::ShutOut, ..outright });
    }
    Some(needs)
}

/// Answers `need` with what our side must do to get past `total`.
fn need_to_beat(game: &Game, me: &Row, need: Need, total: u32) -> Need {
    // A team-mate who has yet to start may never do so, and would then get no handicap.
    let assured: u32 = game.side_of(me).filter(|row| row.has_score()).map(|row| u32::from(game.total_of(row))).sum();
    let (best, short) = (best_total(game, me), (total + 1).saturating_sub(game.total_of_side(me)).max(1));
    if assured > total {
        need
    } else if best <= total {
        Need { answer: if best == total { Answer::TieAtBest } else { Answer::OutOfReach }, ..need }
    } else if game.side_of(me).any(|row| row.number != me.number && row.has_more()) {
        Need { answer: Answer::TeamPins, pins: short, ..need }
    } else {
        Need::finish(need.goal, need.subject, me, u32::from(me.score()) + short)
    }
}

fn best_total(game: &Game, member: &Row) -> u32 {
    game.side_of(member).map(|row| u32::from(game.best_of(row) + game.handicap_of(row))).sum()
}
