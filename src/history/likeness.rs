//! The hashes by which a bowler's game is looked for. Two games are alike if they share one.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use crate::series::Row;

pub type Keys = fn(&Row) -> Vec<u64>;

pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// Each ball as its frame's index and its count.
fn counts(bowler: &Row) -> Vec<[u8; 2]> {
    (0..10).flat_map(|at| bowler.balls.frame(at).balls().iter().map(move |ball| [at as u8, ball.pins()])).collect()
}

pub fn exact(bowler: &Row) -> Vec<u64> {
    vec![hash((bowler.total_alone, std::array::from_fn::<_, 10, _>(|index| bowler.balls.frame(index).balls())))]
}

/// Without fouls, splits and leaves, which many files do not have.
pub fn pins(bowler: &Row) -> Vec<u64> {
    if bowler.has_balls() { vec![hash(counts(bowler).as_flattened())] } else { Vec::new() }
}

pub fn total(bowler: &Row) -> Vec<u64> {
    bowler.total_alone.map(u64::from).into_iter().collect()
}

pub fn finished(bowler: &Row) -> Vec<u64> {
    bowler.final_score().filter(|_| bowler.has_balls()).map(u64::from).into_iter().collect()
}

pub fn unfinished(bowler: &Row) -> Vec<u64> {
    if bowler.balls.is_complete() { Vec::new() } else { pins(bowler) }
}

/// The game as it was before each of its balls, latest first.
pub fn beginnings(bowler: &Row) -> Vec<u64> {
    let counts = counts(bowler);
    (1..counts.len()).rev().map(|end| hash(counts[..end].as_flattened())).collect()
}

pub fn but_one_frame(bowler: &Row) -> Vec<u64> {
    let counts = if bowler.balls.is_complete() { counts(bowler) } else { return Vec::new() };
    let without = |index| counts.iter().filter(|[at, _]| *at != index).flatten().copied().collect::<Vec<_>>();
    (0..10).map(|index| hash(without(index))).collect()
}
