//! One ball, from the foul line until the pins are counted.

use rapier3d::math::Pose;
use serde::{Serialize, Serializer};

use super::alley::{BALL_RADIUS, PIT_DEPTH, STEP, spot};
use super::{Arrival, Chance, Deck, MovingBall, Phase, Shot, pin};
use crate::Leave;

/// How many scenes a [`Throw`] yields for each second.
pub const FRAMES_A_SECOND: u16 = 120;
const STEPS_A_FRAME: usize = (1.0 / STEP + 0.5) as usize / FRAMES_A_SECOND as usize;
/// The pinsetter comes down three seconds after the hit, whatever still moves.
const LONGEST_ACTION: f32 = 3.0;
/// The deck takes over this near to a pin's spot: a step before the fastest ball could touch it.
const REACH: f32 = BALL_RADIUS + pin::BELLY_RADIUS + 1.0;

/// Where everything is at one moment. What is not there, or has gone into the pit, is `None`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    /// The ball's centre.
    pub ball: Option<Pose>,
    /// What the ball is doing, until it reaches a pin.
    pub phase: Option<Phase>,
    /// The middle of each pin's base.
    pub pins: [Option<Pose>; 10],
}

/// What a ball did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Outcome {
    /// The pins that still stand.
    #[serde(serialize_with = "as_numbers")]
    pub leave: Leave,
    /// Whether they would be a split after a first ball.
    pub split: bool,
    /// How it met the pins, or missed them. `None` if there were none.
    pub arrival: Option<Arrival>,
}

fn as_numbers<S: Serializer>(leave: &Leave, out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(leave.pins())
}

/// A ball under way. It yields a scene at a time, so that a page can work it out between its own frames.
pub struct Throw {
    /// The ball, until it touches a pin.
    ball: MovingBall,
    deck: Deck,
    rack: Leave,
    nearest: Option<Approach>,
    touched: bool,
    /// Counts from when the deck takes the ball over.
    steps_on_deck: Option<u16>,
}

/// The ball as it came near to a pin.
#[derive(Clone, Copy)]
struct Approach {
    ball: MovingBall,
    pin: u8,
    distance: f32,
}

impl Throw {
    /// Bowls at these pins. A `wobble` of 0 is a machine's release, and 1 a good bowler's.
    /// The seed decides how the hand errs, and how the pinsetter does.
    pub fn new(shot: Shot, wobble: f32, rack: Leave, seed: u64) -> Self {
        let mut chance = Chance::new(seed);
        Self::of_ball(MovingBall::new(shot.released(wobble, &mut chance)), rack, &mut chance)
    }

    /// The same, for a ball that is already on its way.
    pub fn of_ball(ball: MovingBall, rack: Leave, chance: &mut Chance) -> Self {
        Self { ball, deck: Deck::new(rack, chance), rack, nearest: None, touched: false, steps_on_deck: None }
    }

    /// Works out whatever is left of the ball.
    pub fn finish(&mut self) -> Outcome {
        self.for_each(drop);
        let leave = self.deck.standing();
        let arrival = self.nearest.map(|Approach { ball, pin, .. }| Arrival::new(&ball, pin, self.touched));
        Outcome { leave, split: leave.is_split(), arrival }
    }

    fn is_over(&self) -> bool {
        match self.steps_on_deck {
            Some(steps) => f32::from(steps) * STEP >= LONGEST_ACTION || self.deck.is_still(),
            None => self.ball.position().z < -PIT_DEPTH,
        }
    }

    fn advance(&mut self) {
        if let Some(steps) = &mut self.steps_on_deck {
            *steps += 1;
            self.deck.advance();
            self.touched |= self.deck.has_moving_pin();
            if !self.touched {
                self.deck.update(&mut self.ball);
                self.note_approach();
            }
        } else {
            self.ball.advance();
            self.note_approach();
            // By the rules, a ball that has left the lane is dead, even if it would brush a corner pin as it drops.
            if self.ball.phase != Phase::Gutter && self.nearest.is_some_and(|nearest| nearest.distance < REACH) {
                self.deck.receive(&self.ball);
                self.steps_on_deck = Some(0);
            }
        }
    }

    fn note_approach(&mut self) {
        for pin in self.rack.pins() {
            let distance = spot(pin).distance(self.ball.position().with_z(0.0));
            if self.nearest.is_none_or(|nearest| distance < nearest.distance) {
                self.nearest = Some(Approach { ball: self.ball, pin, distance });
            }
        }
    }
}

impl Iterator for Throw {
    type Item = Scene;

    fn next(&mut self) -> Option<Scene> {
        if self.is_over() {
            return None;
        }
        (0..STEPS_A_FRAME).for_each(|_| self.advance());
        let scene = self.deck.scene();
        let rolling = Scene { ball: Some(self.ball.pose), phase: Some(self.ball.phase), ..scene };
        Some(if self.steps_on_deck.is_some() { scene } else { rolling })
    }
}
