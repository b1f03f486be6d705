//! Pairing off two lists, in time that grows with their length.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

/// How many of mine that share its key one of theirs is tried against.
pub const MOST_TRIES: usize = 64;

/// Gives each of theirs the first of mine that has its key, fits it and is still free. A pair is mine, then theirs.
pub fn pair_off<Key: Eq + Hash, Item>(
    mine: impl Iterator<Item = (Key, Item)>,
    theirs: impl Iterator<Item = (Key, Item)>,
    fits: &dyn Fn(&Item, &Item) -> bool,
) -> Vec<(Item, Item)> {
    let mut theirs = theirs.peekable();
    if theirs.peek().is_none() {
        return Vec::new();
    }
    let mut free: HashMap<Key, VecDeque<Item>> = HashMap::new();
    for (key, item) in mine {
        free.entry(key).or_default().push_back(item);
    }
    let pair = |(key, their): (Key, Item)| {
        let candidates = free.get_mut(&key)?;
        let index = candidates.iter().take(MOST_TRIES).position(|my| fits(my, &their))?;
        Some((candidates.remove(index)?, their))
    };
    theirs.filter_map(pair).collect()
}

/// The items of each key, with the keys in the order in which they first came.
pub fn grouped<Key: Clone + Eq + Hash, Item>(items: impl Iterator<Item = (Key, Item)>) -> Vec<Vec<Item>> {
    let (mut groups, mut indexes) = (Vec::<Vec<Item>>::new(), HashMap::new());
    for (key, item) in items {
        let index = *indexes.entry(key).or_insert(groups.len());
        if index == groups.len() {
            groups.push(Vec::new());
        }
        groups[index].push(item);
    }
    groups
}
