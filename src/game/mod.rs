//! The scoring core. It uses nothing but the standard library.

#![forbid(unsafe_code)]

mod ball;
mod frame;
mod leave;
mod need;
mod rules;
mod score;

pub(crate) use ball::Rack;
pub use ball::{Ball, Delivery};
pub use frame::FrameKind;
pub(crate) use frame::{Frame, TENTH};
pub use leave::Leave;
pub use need::NeededBall;
pub use rules::Rules;
pub use score::ScoredFrame;

use crate::error::{Error, error};

/// The most that a game can score, under any rules.
pub(crate) const PERFECT_SCORE: u16 = 300;

pub(crate) const NO_BALLS: [Frame; 10] = [Frame::EMPTY; 10];

/// One bowler's game. A refused call leaves it as it was.
///
/// Two games are equal when their rules and balls are, however they came about.
///
/// ```
/// use tenpin::{Leave, ScoringGame};
///
/// let mut game = ScoringGame::default();
/// game.roll(10)?;
/// game.roll_leaving(Leave::from_pins([7, 10])?)?;
/// assert!(game.roll(3).is_err());
/// assert_eq!((game.score(), game.pins_standing()), (26, 2));
/// assert!(game.undo());
/// assert_eq!(game.score(), 10);
/// # Ok::<(), tenpin::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ScoringGame {
    rules: Rules,
    frames: [Frame; 10],
    /// Frames as they were before each change. It stays empty while balls simply come in order,
    /// since taking off the last ball undoes those.
    replaced: Vec<(usize, Frame)>,
}

impl PartialEq for ScoringGame {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules && self.frames == other.frames
    }
}

impl Eq for ScoringGame {}

impl Default for ScoringGame {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}

impl ScoringGame {
    /// A game with no balls.
    pub fn new(rules: Rules) -> Self {
        Self::from_frames(NO_BALLS, rules)
    }

    fn from_frames(frames: [Frame; 10], rules: Rules) -> Self {
        Self { rules, frames, replaced: Vec::new() }
    }

    /// A copy to try balls on.
    pub(crate) fn without_history(&self) -> Self {
        Self::from_frames(self.frames, self.rules)
    }

    /// The rules it is scored by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Records a ball that felled `pins`, in the first unfinished frame.
    pub fn roll(&mut self, pins: u8) -> Result<(), Error> {
        self.bowl(Delivery::Pins(pins))
    }

    /// Records a ball by the pins it left standing, which also tells whether they are a split.
    pub fn roll_leaving(&mut self, standing: Leave) -> Result<(), Error> {
        self.bowl(Delivery::Leaving(standing))
    }

    /// Records a foul.
    pub fn foul(&mut self) -> Result<(), Error> {
        self.bowl(Delivery::Foul)
    }

    /// Records any ball in the first unfinished frame.
    pub fn bowl(&mut self, delivery: Delivery) -> Result<(), Error> {
        self.bowl_in(self.current_index().ok_or_else(game_over)?, delivery)
    }

    /// Adds a ball to the frame at `index`, from 0.
    pub(crate) fn bowl_in(&mut self, index: usize, delivery: Delivery) -> Result<(), Error> {
        let before = self.frames[index];
        self.frames[index].push(delivery, index, self.rules).map_err(|error| error.in_frame(index))?;
        if !self.replaced.is_empty() || self.last_index() != Some(index) {
            self.replaced.push((index, before));
        }
        Ok(())
    }

    pub(crate) fn replace(&mut self, index: usize, frame: Frame) {
        self.replaced.push((index, std::mem::replace(&mut self.frames[index], frame)));
    }

    /// Marks or unmarks a split in the frame at `index`.
    pub(crate) fn toggle_split(&mut self, index: usize) -> Result<(), Error> {
        let mut frame = self.frames[index];
        frame.toggle_split().map_err(|error| error.in_frame(index))?;
        self.replace(index, frame);
        Ok(())
    }

    /// Reverses the latest change, and says whether there was one. Parsed balls count as rolled in order.
    pub fn undo(&mut self) -> bool {
        if let Some((index, frame)) = self.replaced.pop() {
            self.frames[index] = frame;
            return true;
        }
        self.last_index().map(|index| self.frames[index].pop()).is_some()
    }

    /// How many pins the next ball faces; 0 once the game is complete.
    pub fn pins_standing(&self) -> u8 {
        self.current_index().map_or(0, |index| self.frames[index].rack().standing)
    }

    /// Whether every ball has been bowled.
    pub fn is_complete(&self) -> bool {
        self.current_index().is_none()
    }

    /// Whether it is complete, with a strike or a spare in every frame.
    pub(crate) fn is_clean(&self) -> bool {
        self.frames.iter().all(|frame| frame.is_complete() && frame.is_mark())
    }

    /// The frame that the next ball goes to, from 1; `None` once the game is complete.
    pub fn current_frame(&self) -> Option<u8> {
        self.current_index().map(|index| index as u8 + 1)
    }

    pub(crate) fn current_index(&self) -> Option<usize> {
        self.frames.iter().position(|frame| !frame.is_complete())
    }

    /// The last frame that holds a ball.
    pub(crate) fn last_index(&self) -> Option<usize> {
        self.frames.iter().rposition(|frame| !frame.is_empty())
    }

    pub(crate) fn frames_mut(&mut self) -> &mut [Frame; 10] {
        &mut self.frames
    }

    pub(crate) fn frame(&self, index: usize) -> &Frame {
        &self.frames[index]
    }
}

pub(crate) fn game_over() -> Error {
    error!(GameOver, "the game is over, so there is no ball to bowl")
}

/// The index of the frame that people call `number`.
pub(crate) fn frame_index(number: u8) -> Result<usize, Error> {
    match number {
        1..=10 => Ok(usize::from(number) - 1),
        _ => Err(error!(InvalidFrame, "there is no frame {number}; they are numbered 1 to 10")),
    }
}
