//! A tab's save that met another tab's change to the same series.

use serde::Serialize;

use super::join::Joiner;
use super::revert::{games_of, is_alike, with_id};
use super::{Entry, Reason, Swap, seating};
use crate::Error;
use crate::series::{Game, MAX_GAMES, Series, stable_hash};

#[derive(Debug, Serialize)]
pub struct Reconciled {
    pub swaps: Vec<Swap>,
    /// The series that the tab goes on with.
    pub text: String,
    /// How many of the other tab's games went to the recently deleted.
    pub displaced: u32,
}

/// Merges `mine` and `stored`, which both come from `base`, game by game. What only one side changed or removed wins,
/// and a change beats a removal. Where they contradict each other, mine stays.
pub fn reconcile(base: Option<&Entry>, mine: &Entry, stored: Option<&Entry>, now: f64) -> Result<Reconciled, Error> {
    // A newer version of the page may have written it, and it says nothing of which games were removed.
    let unreadable = stored.filter(|entry| entry.read().is_err());
    let (before, ours) = (games_of(base), mine.read()?.games);
    let theirs = if unreadable.is_some() { before.clone() } else { games_of(stored) };
    let is_unchanged = |game: &Game| with_id(&before, game.id).is_some_and(|was| is_alike(was, game));
    let is_only_in = |game: &Game, other: &[Game]| with_id(other, game.id).or(with_id(&before, game.id)).is_none();
    // When both tabs go on to a next game, one that nobody has bowled in gives way.
    let they_bowled_on = theirs.iter().any(|game| is_only_in(game, &ours) && game.is_started());

    let (mut games, mut displaced) = (Vec::new(), Vec::new());
    for our in &ours {
        let game = match with_id(&theirs, our.id) {
            None if is_unchanged(our) || (they_bowled_on && is_only_in(our, &theirs) && !our.is_started()) => continue,
            Some(their) if is_unchanged(our) => Game { order: our.order, ..their.clone() },
            Some(their) if !is_unchanged(their) => {
                let mut joiner = Joiner::default();
                let joined = joiner.games(our, their);
                displaced.extend((!joiner.differences.is_empty()).then_some(their));
                if joiner.differences.is_empty() { joined } else { our.clone() }
            }
            _ => our.clone(),
        };
        games.push(game);
    }
    for index in 0..games.len() {
        if with_id(&ours, games[index].id) != Some(&games[index]) {
            seating::renumber(&mut games, index);
        }
    }
    let we_went_on = games.iter().any(|game| is_only_in(game, &theirs));
    for their in theirs.iter().filter(|game| with_id(&ours, game.id).is_none() && !is_unchanged(game)) {
        if games.len() == MAX_GAMES {
            displaced.extend(their.is_started().then_some(their));
        } else if their.is_started() || !we_went_on {
            seating::insert(&mut games, their.clone(), 0..=MAX_GAMES);
        }
    }
    if let (true, Some(last)) = (games.is_empty(), ours.last()) {
        games.push(Game { order: 1, ..last.following() });
    }

    let text = Series { games }.to_string();
    let steps = [Some(mine), stored].into_iter().flatten().find(|it| it.text == text).and_then(|it| it.steps.clone());
    let added = stored.unwrap_or(mine).added;
    let mut swaps =
        vec![Swap { from: stored.cloned(), to: Some(Entry { steps, ..Entry::new(&mine.id, added, text.clone()) }) }];
    for &game in &displaced {
        let entry = Entry::new(&mine.id, added, Series::of(game.clone()).to_string());
        swaps.push(Swap { from: None, to: Some(entry.into_removed(Reason::Displaced, now)) });
    }
    if let Some(entry) = unreadable {
        let id = format!("{:x}", stable_hash(&entry.text));
        swaps.push(Swap { from: None, to: Some(Entry { id, ..entry.clone() }) });
    }
    Ok(Reconciled { swaps, text, displaced: displaced.len() as u32 })
}
