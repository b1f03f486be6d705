//! One ball, from the foul line until the pins are counted.

use rapier3d::math::Pose;
use serde::{Serialize, Serializer};

use super::alley::{BALL_RADIUS, PIT_DEPTH, STEP, board_at, spot};
use super::{Ball, Chance, Deck, Entry, Phase, Shot, pin};
use crate::Leave;

/// How many scenes a [`Throw`] yields for each second.
pub const FRAMES_A_SECOND: u16 = 120;
const STEPS_A_FRAME: usize = (1.0 / STEP + 0.5) as usize / FRAMES_A_SECOND as usize;
/// The pinsetter comes down three seconds after the hit, whatever still moves.
const LONGEST_ACTION: u16 = 3 * FRAMES_A_SECOND;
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
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outcome {
    /// The pins that still stand.
    #[serde(serialize_with = "as_numbers")]
    #[cfg_attr(test, ts(as = "Vec<u8>"))]
    pub leave: Leave,
    /// Whether they would be a split after a first ball.
    pub split: bool,
    /// The board that it was on when it reached a pin, or else the pit.
    pub board: f32,
    /// Whether it left the lane before it reached a pin.
    pub gutter: bool,
    /// How it reached the pins, if it did.
    pub entry: Option<Entry>,
}

fn as_numbers<S: Serializer>(leave: &Leave, out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(leave.pins())
}

/// A ball under way. It yields a scene at a time, so that a page can work it out between its own frames.
pub struct Throw {
    ball: Ball,
    deck: Deck,
    rack: Leave,
    entry: Option<Entry>,
    frames_of_action: u16,
}

impl Throw {
    /// Bowls at these pins. A `wobble` of 0 is a machine's release, and 1 a good bowler's.
    /// The seed decides how the hand errs, and how the pinsetter does.
    pub fn new(shot: Shot, wobble: f32, rack: Leave, seed: u64) -> Self {
        let mut chance = Chance::new(seed);
        Self::of_ball(Ball::new(shot.released(wobble, &mut chance)), rack, &mut chance)
    }

    /// The same, for a ball that is already on its way.
    pub fn of_ball(ball: Ball, rack: Leave, chance: &mut Chance) -> Self {
        Self { ball, deck: Deck::new(rack, chance), rack, entry: None, frames_of_action: 0 }
    }

    /// Works out whatever is left of the ball.
    pub fn finish(&mut self) -> Outcome {
        self.for_each(drop);
        let leave = self.deck.standing();
        Outcome {
            leave,
            split: leave.is_split(),
            board: board_at(self.ball.position().x),
            gutter: self.ball.phase == Phase::Gutter,
            entry: self.entry,
        }
    }

    fn is_over(&self) -> bool {
        match self.entry {
            Some(_) => self.frames_of_action >= LONGEST_ACTION || self.deck.is_still(),
            None => self.ball.position().z < -PIT_DEPTH,
        }
    }

    fn advance(&mut self) {
        if self.entry.is_some() {
            return self.deck.advance();
        }
        self.ball.advance();
        if let Some(pin) = self.pin_in_reach() {
            self.entry = Some(Entry::new(&self.ball, pin));
            self.deck.receive(&self.ball);
        }
    }

    /// By the rules, a ball that has left the lane is dead, even if it brushes a corner pin as it drops.
    fn pin_in_reach(&self) -> Option<u8> {
        let centre = self.ball.position().with_z(0.0);
        let is_live = self.ball.phase != Phase::Gutter;
        self.rack.pins().find(|&pin| is_live && spot(pin).distance(centre) < REACH)
    }
}

impl Iterator for Throw {
    type Item = Scene;

    fn next(&mut self) -> Option<Scene> {
        if self.is_over() {
            return None;
        }
        (0..STEPS_A_FRAME).for_each(|_| self.advance());
        let mut scene = self.deck.scene();
        match self.entry {
            Some(_) => self.frames_of_action += 1,
            None => (scene.ball, scene.phase) = (Some(self.ball.pose), Some(self.ball.phase)),
        }
        Some(scene)
    }
}
