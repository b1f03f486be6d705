//! Bonuses and totals, all derived from the balls.

use super::{Ball, Delivery, Frame, FrameKind, Rules, ScoringGame, TENTH};

/// A frame as the scoresheet shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredFrame {
    /// From 1 to 10.
    pub number: u8,
    /// How it went.
    pub kind: FrameKind,
    /// What it is worth, once that is settled.
    pub score: Option<u16>,
    /// The running total, once this frame and every earlier one are settled.
    pub total: Option<u16>,
    frame: Frame,
    bonus: Bonus,
}

impl ScoredFrame {
    /// Its own balls.
    pub fn balls(&self) -> &[Ball] {
        self.frame.balls()
    }

    /// The pins credited to it so far from later frames.
    pub fn bonus(&self) -> &[u8] {
        &self.bonus.pins[..self.bonus.len]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Bonus {
    pins: [u8; 2],
    len: usize,
    owed: usize,
}

impl ScoringGame {
    /// The pins and bonuses earned so far: `X` gives 10, and `X 5` gives 20.
    pub fn score(&self) -> u16 {
        // Going backward carries the next two balls along, with none of the branches that make `bonus` slower.
        let (mut score, mut next) = (0, [0; 2]);
        for frame in self.frames.iter().rev() {
            let [first, second] = frame.first_two();
            let strike = u8::from(first.cleared_rack());
            let mark = strike | u8::from(second.cleared_rack());
            score += self.earned(frame, [next[0] * mark, next[1] * strike]);
            next = [first.pins(), second.pins() + next[0] * strike];
        }
        score
    }

    /// All ten frames, played or not.
    pub fn frames(&self) -> [ScoredFrame; 10] {
        let mut total = Some(0);
        std::array::from_fn(|index| {
            let (frame, bonus) = (self.frames[index], self.bonus(index));
            let score = (frame.is_complete() && bonus.len == bonus.owed).then(|| self.earned(&frame, bonus.pins));
            total = total.zip(score).map(|(total, score)| total + score);
            ScoredFrame { number: index as u8 + 1, kind: frame.kind(), score, total, frame, bonus }
        })
    }

    /// The best score still possible.
    pub fn max_score(&self) -> u16 {
        let mut best = self.without_history();
        for (index, frame) in best.frames.iter_mut().enumerate() {
            while !frame.is_complete() && frame.push(Delivery::Pins(frame.rack().standing), index, self.rules).is_ok() {
            }
        }
        best.score()
    }

    #[cfg_attr(feature = "quick", inline(always))]
    fn earned(&self, frame: &Frame, bonus: [u8; 2]) -> u16 {
        u16::from(match self.rules {
            Rules::CurrentFrame if frame.kind() == FrameKind::Strike => 30,
            Rules::CurrentFrame if frame.kind() == FrameKind::Spare => 10 + frame.balls()[0].pins(),
            _ => frame.pins() + bonus[0] + bonus[1],
        })
    }

    fn bonus(&self, index: usize) -> Bonus {
        let (frame, mut bonus) = (&self.frames[index], Bonus::default());
        if index == TENTH || self.rules == Rules::CurrentFrame || !frame.is_mark() {
            return bonus;
        }
        bonus.owed = 3 - frame.balls().len();
        for later in &self.frames[index + 1..] {
            for ball in later.balls() {
                bonus.pins[bonus.len] = ball.pins();
                bonus.len += 1;
                if bonus.len == bonus.owed {
                    return bonus;
                }
            }
            // A bonus waits for the ball that really comes next.
            if !later.is_complete() {
                break;
            }
        }
        bonus
    }
}
