//! Fitting a game into a series that it was not in.

use std::ops::RangeInclusive;

use crate::name;
use crate::series::{Game, Row};

const LAST_ORDER: u16 = 9999;

/// Puts the game where its order says, but at an index `within` the range, and returns that index.
pub(super) fn insert(games: &mut Vec<Game>, game: Game, within: RangeInclusive<usize>) -> usize {
    let by_order = games.iter().position(|other| other.order >= game.order).unwrap_or(games.len());
    let index = by_order.min(*within.end()).max(*within.start()).min(games.len());
    games.insert(index, game);
    for later in index.max(1)..games.len() {
        games[later].order = games[later].order.max(games[later - 1].order + 1).min(LAST_ORDER);
    }
    index
}

/// Gives each bowler of the game at `index` the number that their name has in the other games, or one that is free.
pub(super) fn renumber(games: &mut [Game], index: usize) {
    let mut bowlers = std::mem::take(&mut games[index].rows);
    let others: Vec<&Row> = games.iter().flat_map(|game| &game.rows).collect();
    let mut numbers: Vec<Option<u16>> = vec![None; bowlers.len()];
    for (seat, bowler) in bowlers.iter().enumerate() {
        let namesakes = || others.iter().filter(|other| name::same(other.name(), bowler.name())).map(|it| it.number);
        let is_unused = |number: &u16| !numbers.contains(&Some(*number));
        let own = namesakes().find(|&number| number == bowler.number).filter(is_unused);
        // Two bowlers without a name are one only by their number.
        numbers[seat] = own.or_else(|| namesakes().find(is_unused).filter(|_| !bowler.name().is_empty()));
    }
    for (seat, bowler) in bowlers.iter_mut().enumerate() {
        let is_free = |number: &u16| !numbers.contains(&Some(*number)) && others.iter().all(|it| it.number != *number);
        numbers[seat] = numbers[seat].or_else(|| [bowler.number].into_iter().chain(1..).find(is_free));
        bowler.number = numbers[seat].unwrap_or(bowler.number);
    }
    games[index].rows = bowlers;
}
