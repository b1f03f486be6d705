//! "What do I need?", as data for the card to put into words.

use std::cmp::Ordering;

use super::contest::Contest;
use super::points::Bout;
use super::{Game, Measure, Row, Series, Step, easiest_finish};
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

/// What there is to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub enum Stake {
    /// A game that is part of no match.
    Game,
    GameOfMatch,
    Match,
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
    pub stake: Stake,
    /// The target; or for `Pass`, the number of a row on the leading side.
    pub subject: u16,
    pub answer: Answer,
    pub steps: Vec<Step>,
    pub pins: u32,
    pub games: u16,
}

impl Need {
    fn new(goal: Goal, subject: u16, answer: Answer) -> Self {
        Self { goal, stake: Stake::Game, subject, answer, steps: Vec::new(), pins: 0, games: 0 }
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
        let mut needs = self.needs_to_win(index, me);
        if let Some(target) = me.game_target {
            needs.push(Need::finish(Goal::GameTarget, target, me, target.saturating_sub(game.handicap_of(me)).into()));
        }
        if let Some(target) = me.series_target {
            let so_far = self.standings(index).rows[seat].series;
            needs.push(series_need(game, me, target, so_far, self.games_after(index)));
        }
        needs
    }

    /// In the last game of a match, what wins the match. Otherwise, what wins this game.
    fn needs_to_win(&self, index: usize, me: &Row) -> Vec<Need> {
        let (game, contest) = (&self.games[index], self.contest(index));
        let stake = if contest.is_some() { Stake::GameOfMatch } else { Stake::Game };
        let of_game = || with_stake(game_needs(game, me), stake);
        if contest.is_none() && game.teams().is_empty() && game.terms.handicap.is_none() {
            // Off league night, nobody need hear what they cannot do.
            return of_game().into_iter().filter(|need| need.answer != Answer::OutOfReach).collect();
        }
        let Some(contest) = contest.filter(|_| self.ends_match(index)) else { return of_game() };
        let mut needs = with_stake(match_needs(game, me, &contest), Stake::Match);
        // A game has points of its own, which are still to play for when the match is not.
        let is_settled = |need: &Need| matches!(need.answer, Answer::Reached | Answer::OutOfReach);
        if contest.measure() != Measure::Pins && needs.iter().all(is_settled) {
            needs.extend(of_game());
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

fn with_stake(needs: Option<Vec<Need>>, stake: Stake) -> Vec<Need> {
    needs.unwrap_or_default().into_iter().map(|need| Need { stake, ..need }).collect()
}

/// A total that a row may end the game with.
type Ending = fn(&Game, &Row) -> u32;

fn present(game: &Game, row: &Row) -> u32 {
    game.total_of(row).into()
}

fn best(game: &Game, row: &Row) -> u32 {
    (game.best_of(row) + game.handicap_of(row)).into()
}

/// Somebody who has yet to start may never do so, and would then get no handicap.
fn assured(game: &Game, row: &Row) -> u32 {
    if row.has_score() { present(game, row) } else { 0 }
}

/// The totals of a row's side, by position.
fn totals(game: &Game, member: &Row, ending: Ending) -> Vec<u32> {
    game.side_of(member).map(|row| ending(game, row)).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Rivals {
    AsTheyStand,
    AtBest,
}

/// Says how our side would fare with these totals.
type Judge<'a> = &'a dyn Fn(&[u32], Rivals) -> Ordering;

/// `None` if the bowler has nobody to beat.
fn game_needs(game: &Game, me: &Row) -> Option<Vec<Need>> {
    let mut rivals = game.sides();
    rivals.remove(place_among(&rivals, game, me)?);
    let sum = |side: &Row, ending| totals(game, side, ending).iter().sum::<u32>();
    let leader = rivals.iter().rev().max_by_key(|side| sum(side, present))?;
    let [lead, ceiling] = [present, best].map(|ending| rivals.iter().map(|side| sum(side, ending)).max());
    let judge = |ours: &[u32], rivals: Rivals| {
        Some(ours.iter().sum::<u32>()).cmp(if rivals == Rivals::AtBest { &ceiling } else { &lead })
    };
    Some(needs_against(game, me, leader, lead == ceiling, &judge))
}

/// `None` if the bowler is on neither side, or if it matters which of their team-mates fells the pins.
fn match_needs(game: &Game, me: &Row, contest: &Contest) -> Option<Vec<Need>> {
    let us = place_among(&contest.sides, game, me)?;
    let rival = contest.sides[1 - us];
    let [lead, ceiling] = [present, best].map(|ending| totals(game, rival, ending));
    let bout = Bout::of(game, contest.sides);
    let judge = |ours: &[u32], rivals: Rivals| {
        let (mut ended, mut bout) = (contest.clone(), bout.clone());
        for (side, totals) in [(us, ours), (1 - us, if rivals == Rivals::AtBest { &ceiling } else { &lead })] {
            bout.sides[side].iter_mut().zip(totals).for_each(|(position, &total)| position.total = total);
        }
        ended.bouts.push(bout);
        let scores = ended.scores();
        scores[us].cmp(&scores[1 - us])
    };
    let mut needs = needs_against(game, me, rival, lead == ceiling, &judge);
    // Only pins can be passed.
    needs.retain(|need| need.goal != Goal::Pass || contest.measure() == Measure::Pins);
    needs.retain(|need| need.answer != Answer::TeamPins || !game.terms.points.are_by_position());
    Some(needs)
}

/// The index of the bowler's side.
fn place_among(sides: &[&Row], game: &Game, me: &Row) -> Option<usize> {
    sides.iter().position(|side| game.side_of(side).any(|row| row.number == me.number))
}

fn needs_against(game: &Game, me: &Row, leader: &Row, have_finished: bool, judge: Judge) -> Vec<Need> {
    let to_beat = |goal, rivals| need_to_beat(game, me, goal, leader.number, &|ours| judge(ours, rivals));
    let outright = to_beat(Goal::Win, Rivals::AtBest);
    if have_finished || outright.answer == Answer::Reached {
        return vec![outright];
    }
    let mut needs = Vec::new();
    // Against totals that are yet to be entered, a lead means nothing.
    let is_ahead = judge(&totals(game, me, present), Rivals::AsTheyStand).is_gt();
    if !is_ahead && !game.side_of(leader).any(Row::awaits_total) {
        needs.push(to_beat(Goal::Pass, Rivals::AsTheyStand));
    }
    // That a shut-out is out of reach is no news, and reads as if the game were lost.
    if outright.answer != Answer::OutOfReach {
        needs.push(Need { goal: Goal::ShutOut, ..outright });
    }
    needs
}

/// What our side must do for `fares` to find its totals the greater.
fn need_to_beat(game: &Game, me: &Row, goal: Goal, subject: u16, fares: &dyn Fn(&[u32]) -> Ordering) -> Need {
    let need = |answer| Need::new(goal, subject, answer);
    if fares(&totals(game, me, assured)).is_gt() {
        return need(Answer::Reached);
    }
    let (now, at_best) = (totals(game, me, present), totals(game, me, best));
    match fares(&at_best) {
        Ordering::Less => return need(Answer::OutOfReach),
        Ordering::Equal => return need(Answer::TieAtBest),
        Ordering::Greater => {}
    }
    let position = game.side_of(me).position(|row| row.number == me.number).unwrap_or(0);
    let is_enough = |more: u32| {
        let mut ours = now.clone();
        ours[position] += more;
        fares(&ours).is_gt()
    };
    let short = least(at_best.iter().sum::<u32>() - now.iter().sum::<u32>(), &is_enough);
    if game.side_of(me).any(|row| row.number != me.number && row.has_more()) {
        Need { pins: short, ..need(Answer::TeamPins) }
    } else {
        Need::finish(goal, subject, me, u32::from(me.score()) + short)
    }
}

/// The least number from 1 to `most` that is enough, where any more is enough too.
fn least(mut most: u32, is_enough: &dyn Fn(u32) -> bool) -> u32 {
    let mut too_few = 0;
    while too_few + 1 < most {
        let middle = (too_few + most) / 2;
        *if is_enough(middle) { &mut most } else { &mut too_few } = middle;
    }
    most.max(1)
}
