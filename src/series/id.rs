//! What makes a game the same game after it has been changed, copied or moved.

use std::fmt;

/// Given once, and never changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(pub(super) u64);

const RANDOM_BITS: u32 = 48;
const MADE_UP: u64 = 1 << 63;

impl GameId {
    /// For a game that begins here.
    pub fn random() -> Self {
        Self(crate::random::bits() >> (u64::BITS - RANDOM_BITS))
    }

    /// For a game that came without one, from a file or from format 1. The same `seed` gives the same id anywhere.
    pub fn made_up(seed: &str) -> Self {
        Self(stable_hash(seed) | MADE_UP)
    }

    /// If so, the same game may go by another id elsewhere.
    pub fn is_made_up(self) -> bool {
        self.0 & MADE_UP != 0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:x}", self.0)
    }
}

/// FNV-1a, since the standard library's hash may change between releases.
pub fn stable_hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}
