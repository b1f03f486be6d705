//! "What do I need?", in a bowler's words.

use super::series::{Bowler, Series};
use crate::{NeededBall, ScoringGame};

const NINTH: usize = 8;

/// Something to aim for, and the least that gets there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Need {
    /// Such as "To pass Ann".
    pub goal: String,
    /// Such as "a spare and 7".
    pub answer: String,
}

impl Series {
    /// What the bowler who is up needs, from the ninth frame on. Every total includes handicap.
    pub fn needs(&self) -> Vec<Need> {
        let (round, mut needs) = (self.round(), Vec::new());
        let up = round.up().map(|seat| &round.bowlers[seat]);
        let Some(me) = up.filter(|me| me.game.current_index() >= Some(NINTH)) else { return needs };
        let handicap = round.handicap_of(me);
        let to_beat = |total: u16, done: &str| match least(&me.game, (total + 1).saturating_sub(handicap), done) {
            Some(answer) => answer,
            None if me.game.max_score() + handicap == total => "can tie at best".into(),
            None => OUT_OF_REACH.into(),
        };

        let mut leader: Option<&Bowler> = None;
        let mut ceiling = 0;
        for rival in round.bowlers.iter().filter(|rival| rival.id != me.id) {
            let best = if rival.next_frame().is_some() { rival.game.max_score() } else { rival.score() };
            ceiling = ceiling.max(best + round.handicap_of(rival));
            leader = leader.filter(|leader| round.total_of(leader) >= round.total_of(rival)).or(Some(rival));
        }
        if let Some(leader) = leader {
            let (lead, mine) = (round.total_of(leader), round.total_of(me));
            let decided = lead == ceiling || mine > ceiling;
            if !decided && mine <= lead {
                needs.push(Need { goal: format!("To pass {}", leader.label()), answer: to_beat(lead, "") });
            }
            let goal = if decided { "To win" } else { "To shut out the rest" };
            needs.push(Need { goal: goal.into(), answer: to_beat(ceiling, "already won") });
        }

        let earlier = self.series_totals(&|bowler| bowler.id == me.id).total as u16 - me.score();
        for (target, banked, what) in [(me.game_target, handicap, "game"), (me.series_target, earlier, "series")] {
            if let Some(target) = target {
                let answer = least(&me.game, target.saturating_sub(banked), "already there");
                let counted = if handicap > 0 { " with handicap" } else { "" };
                needs.push(Need {
                    goal: format!("For a {what} of {target}{counted}"),
                    answer: answer.unwrap_or_else(|| OUT_OF_REACH.into()),
                });
            }
        }
        needs
    }
}

const OUT_OF_REACH: &str = "out of reach";

fn least(game: &ScoringGame, target: u16, done: &str) -> Option<String> {
    let balls = game.needs(target)?;
    Some(if balls.is_empty() { done.into() } else { in_words(&balls) })
}

/// What one rack must yield.
#[derive(Clone, Copy, PartialEq)]
enum Yield {
    Strike,
    /// With at least this many pins on the first ball.
    Spare(u8),
    Pins(u8),
}

fn in_words(balls: &[NeededBall]) -> String {
    let mut runs: Vec<(Yield, usize)> = Vec::new();
    let mut rest = balls;
    while let [first, later @ ..] = rest {
        let (rack, used) = match (first.mark, later.first().filter(|second| second.frame == first.frame)) {
            ('X', _) => (Yield::Strike, 1),
            ('/', _) => (Yield::Spare(0), 1),
            (_, Some(second)) if second.mark == '/' => (Yield::Spare(first.pins), 2),
            (_, Some(second)) => (Yield::Pins(first.pins + second.pins), 2),
            (_, None) => (Yield::Pins(first.pins), 1),
        };
        rest = &rest[used..];
        match runs.last_mut() {
            _ if rack == Yield::Pins(0) => {}
            Some((last, count)) if *last == rack && matches!(rack, Yield::Strike | Yield::Spare(0)) => *count += 1,
            _ => runs.push((rack, 1)),
        }
    }
    if let [(Yield::Pins(pins), _)] = runs[..] {
        return format!("{pins} pin{}", if pins == 1 { "" } else { "s" });
    }

    let mut words = String::new();
    for (place, &(rack, count)) in runs.iter().enumerate() {
        let joint = match place {
            0 => "",
            _ if place + 1 == runs.len() => " and ",
            _ => ", ",
        };
        let (number, plural) = (["a", "two", "three", "four"][count - 1], if count > 1 { "s" } else { "" });
        words += &match rack {
            Yield::Strike => format!("{joint}{number} strike{plural}"),
            Yield::Spare(0) => format!("{joint}{number} spare{plural}"),
            Yield::Spare(first) => format!("{joint}{first}-spare"),
            Yield::Pins(pins) => format!("{joint}{pins}"),
        };
    }
    if balls.iter().any(|ball| ball.frame == 9) && balls.iter().all(|ball| ball.frame == 10 || ball.pins == 0) {
        words += " in the tenth";
    }
    words
}
