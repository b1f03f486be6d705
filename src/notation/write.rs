//! The one way a game is written.

use std::fmt::{self, Write};

use crate::{Ball, ScoringGame};

/// A ball in notation: its mark, in brackets for a split, then any pins left standing.
impl fmt::Display for Ball {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.is_split() {
            write!(out, "({})", self.pins())?;
        } else {
            out.write_char(self.mark())?;
        }
        match self.standing() {
            Some(leave) if !self.cleared_rack() => write!(out, "[{leave}]"),
            _ => Ok(()),
        }
    }
}

/// Notation that [`ScoringGame::parse`], given the same rules, reads back whole.
impl fmt::Display for ScoringGame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Some(last) = self.last_index() else { return Ok(()) };
        for index in 0..last + 1 {
            let frame = self.frame(index);
            for ball in frame.balls() {
                ball.fmt(out)?;
            }
            if index < last {
                out.write_str(if frame.is_complete() { " " } else { "? " })?;
            }
        }
        Ok(())
    }
}

impl ScoringGame {
    /// Notation for a place where a total may stand too, so `72` becomes `72 ?`.
    pub(crate) fn to_unmistakable_string(&self) -> String {
        let mut text = self.to_string();
        if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
            text.push_str(" ?");
        }
        text
    }
}
