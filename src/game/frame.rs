use super::{Ball, Delivery, Rack, Rules};
use crate::error::{Error, error};

/// The index of the tenth frame.
pub(crate) const TENTH: usize = 9;

/// How a frame went. The tenth is judged by its first rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameKind {
    /// No ball yet.
    Unplayed,
    /// One ball, and pins still standing.
    InProgress,
    /// Two balls left pins standing.
    Open,
    /// Two balls cleared the rack.
    Spare,
    /// One ball cleared the rack.
    Strike,
}

impl FrameKind {
    /// The kind as JavaScript and JSON spell it, such as `in-progress`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Unplayed => "unplayed",
            Self::InProgress => "in-progress",
            Self::Open => "open",
            Self::Spare => "spare",
            Self::Strike => "strike",
        }
    }
}

/// The balls of one frame. Only legal balls get in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Frame {
    balls: [Ball; 3],
    len: u8,
    complete: bool,
}

impl Frame {
    pub const EMPTY: Self = Self { balls: [Ball::MISS; 3], len: 0, complete: false };

    pub fn balls(&self) -> &[Ball] {
        match (&self.balls, self.len) {
            (_, 0) => &[],
            ([one @ .., _, _], 1) => one,
            ([two @ .., _], 2) => two,
            (three, _) => three,
        }
    }

    /// A ball that is not yet bowled is a miss.
    pub(super) fn first_two(&self) -> [Ball; 2] {
        [self.balls[0], self.balls[1]]
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn is_complete(&self) -> bool {
        self.complete
    }

    pub fn is_under_way(&self) -> bool {
        !self.is_empty() && !self.complete
    }

    pub fn kind(&self) -> FrameKind {
        match self.balls() {
            [] => FrameKind::Unplayed,
            [first, ..] if first.cleared_rack() => FrameKind::Strike,
            [_] => FrameKind::InProgress,
            [_, second, ..] if second.cleared_rack() => FrameKind::Spare,
            _ => FrameKind::Open,
        }
    }

    /// Whether it is a strike or a spare.
    pub fn is_mark(&self) -> bool {
        self.balls[0].cleared_rack() || self.balls[1].cleared_rack()
    }

    /// The pins of its own balls.
    pub fn pins(&self) -> u8 {
        self.balls[0].pins() + self.balls[1].pins() + self.balls[2].pins()
    }

    /// What the next ball faces, if the frame is not complete.
    #[cfg_attr(feature = "quick", inline(always))]
    pub fn rack(&self) -> Rack {
        if self.len == 0 { Rack::FRESH } else { Rack::after(self.balls[usize::from(self.len) - 1]) }
    }

    #[cfg_attr(feature = "quick", inline(always))]
    pub fn push(&mut self, delivery: Delivery, index: usize, rules: Rules) -> Result<(), Error> {
        if self.complete {
            return Err(error!(InvalidFrame, "there is no room for another ball"));
        }
        let ball = self.rack().judge(delivery, rules)?;
        self.balls[usize::from(self.len)] = ball;
        self.len += 1;
        self.complete = if index == TENTH && rules != Rules::CurrentFrame && self.is_mark() {
            self.len == 3
        } else {
            self.len == 2 || ball.cleared_rack()
        };
        Ok(())
    }

    pub fn pop(&mut self) {
        self.len -= 1;
        self.balls[usize::from(self.len)] = Ball::MISS;
        self.complete = false;
    }

    /// The latest ball whose split is the bowler's to mark.
    pub fn hand_split(&self) -> Option<usize> {
        self.balls().iter().rposition(|ball| ball.split_is_by_hand())
    }

    pub(super) fn toggle_split(&mut self) -> Result<(), Error> {
        let index = self
            .hand_split()
            .ok_or_else(|| error!(InvalidFrame, "only a first ball counted as 1 to 8 pins can be marked as a split"))?;
        self.balls[index].toggle_split();
        Ok(())
    }
}
