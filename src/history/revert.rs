//! Taking a change back, even after its series have been played on or edited.

use std::collections::HashSet;

use super::draft::Draft;
use super::{Entry, History, Reason, Swap, seating};
use crate::series::{Game, GameId, MAX_GAMES};

impl History {
    /// The changes that take back `swaps`, which were made earlier. They can be taken back in the same way.
    /// Where a game that they touched has been edited since, the edited version goes to the recently deleted.
    pub fn reversal(&self, swaps: &[Swap], now: f64) -> Vec<Swap> {
        let mut draft = Draft::new(self, now);
        let touched: HashSet<_> = swaps.iter().map(Swap::id).collect();
        let untouched = self.series().filter(|(entry, _)| !touched.contains(entry.id.as_str()));
        let elsewhere: HashSet<GameId> = untouched.flat_map(|(_, series)| &series.games).map(|game| game.id).collect();
        for swap in swaps {
            let (id, current) = (swap.id(), self.entry(swap.id()));
            let Some(either) = swap.from.as_ref().or(swap.to.as_ref()) else { continue };
            let is_as_left = current.map(|entry| &entry.text) == swap.to.as_ref().map(|entry| &entry.text);
            let before = games_of(swap.from.as_ref());
            if is_as_left && (either.removed.is_some() || before.iter().all(|game| !elsewhere.contains(&game.id))) {
                match &swap.from {
                    Some(entry) => draft.write(entry.clone()),
                    None => draft.drop_entry(id),
                }
            } else if either.removed.is_none() && self.get(id).is_none_or(|stored| stored.series.is_ok()) {
                revert_games(&mut draft, either, &before, &games_of(swap.to.as_ref()), &elsewhere);
            }
        }
        draft.into_swaps()
    }
}

fn revert_games(draft: &mut Draft, entry: &Entry, before: &[Game], after: &[Game], elsewhere: &HashSet<GameId>) {
    let mut games = Vec::new();
    for game in std::mem::take(draft.games(&entry.id, entry.added)) {
        let (was, became) = (with_id(before, game.id), with_id(after, game.id));
        if became.is_none() || was.zip(became).is_some_and(|(was, became)| is_alike(was, became)) {
            games.push(game);
            continue;
        }
        if became.is_some_and(|became| !is_alike(became, &game)) && was.is_none_or(|was| !is_alike(was, &game)) {
            draft.set_aside(&game, entry, Reason::Displaced);
        }
        games.extend(was.map(|was| Game { order: game.order, ..was.clone() }));
    }
    for game in before.iter().filter(|game| with_id(after, game.id).is_none() && !elsewhere.contains(&game.id)) {
        if games.len() == MAX_GAMES {
            draft.set_aside(game, entry, Reason::Displaced);
        } else if with_id(&games, game.id).is_none() {
            seating::insert(&mut games, game.clone(), 0..=MAX_GAMES);
        }
    }
    *draft.games(&entry.id, entry.added) = games;
}

pub(super) fn games_of(entry: Option<&Entry>) -> Vec<Game> {
    entry.and_then(|entry| entry.read().ok()).map_or(Vec::new(), |series| series.games)
}

pub(super) fn with_id(games: &[Game], id: GameId) -> Option<&Game> {
    games.iter().find(|game| game.id == id)
}

/// Equal but for its place, which shifts when another game enters the series.
pub(super) fn is_alike(a: &Game, b: &Game) -> bool {
    *a == Game { order: a.order, changed: a.changed, ..b.clone() }
}
