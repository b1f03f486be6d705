//! One thing that there is to say against a proposal.

use super::ProblemCode;
use super::doubt::{Doubt, DoubtKind, Subject};

/// An index into a proposal's notes.
pub type NoteId = usize;

pub struct Note {
    pub line: u32,
    pub code: ProblemCode,
    pub message: String,
    pub frame: Option<u8>,
    pub consequence: Consequence,
    /// What it asks, if anything, and the id to answer that by, which it gets once the whole sheet is read.
    pub doubt: Option<Doubt>,
    pub id: String,
    /// Those that would be read if they were chosen as scores.
    pub columns: Vec<usize>,
    /// How many games it refuses. Those that refer to it are counted, with their lines, when the proposal is applied.
    pub games: usize,
    pub game_lines: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Consequence {
    /// Something that may be a game is left out.
    Refusal,
    /// The games are kept.
    Remark,
    /// The games that refer to it are left out, or lose their name or date, unless the proposal is taken.
    Doubt,
    /// Says why the games that refer to it have no date.
    Lack,
}

impl Note {
    pub fn kind(&self) -> Option<DoubtKind> {
        self.doubt.as_ref().map(|doubt| doubt.kind)
    }

    /// What the games that refer to it lose.
    pub fn subject(&self) -> Option<Subject> {
        self.kind().filter(|_| self.consequence == Consequence::Doubt).map(DoubtKind::subject)
    }

    /// Leaves it to be reported only if games refer to it.
    pub fn withdraw(&mut self) {
        if matches!(self.consequence, Consequence::Refusal | Consequence::Remark) {
            (self.consequence, self.games) = (Consequence::Lack, 0);
        }
    }
}
