//! Two changes that were both made to one state of a series: by two tabs, or by an undo and whatever came since.

use std::collections::HashSet;

use serde::Serialize;

use super::changes::Changes;
use super::versions::{is_later, mark_changed};
use super::{History, Reason, SavedSeries, StoredLeague, Swap, seating};
use crate::Error;
use crate::series::{Game, GameId, MAX_GAMES, Occasion, Series, stable_hash};

struct Combined {
    games: Vec<Game>,
    /// The versions that gave way.
    displaced: Vec<Game>,
    /// In how many games the change was not made.
    refused: u32,
}

/// What becomes of a game that both sides changed.
enum Verdict {
    Mine,
    Theirs,
    Both(Box<Game>),
}

/// A game as it was, as I have it, and as it is stored. `None` is one that is not there.
type Versions<'a> = [Option<&'a Game>; 3];

/// Makes the change from `base` to `mine` in `stored`, game by game.
fn three_way(base: &[Game], mine: &[Game], stored: &[Game], judge: &dyn Fn(Versions) -> Verdict) -> Combined {
    let mut combined = Combined { games: stored.into(), displaced: Vec::new(), refused: 0 };
    let taken_out = base.iter().filter(|game| with_id(mine, game.id).is_none());
    for id in taken_out.chain(mine).map(|game| game.id) {
        let [was, my, their] = [base, mine, stored].map(|games| with_id(games, id));
        if is_alike(my, was) || is_alike(my, their) {
            continue;
        }
        if is_alike(their, was) {
            combined.put(id, my);
            continue;
        }
        match judge([was, my, their]) {
            Verdict::Mine => {
                combined.displace(their);
                combined.put(id, my);
            }
            Verdict::Theirs => {
                combined.displace(my);
                combined.refused += 1;
            }
            Verdict::Both(game) => combined.put(id, Some(&game)),
        }
    }
    combined
}

impl Combined {
    fn put(&mut self, id: GameId, game: Option<&Game>) {
        let games = &mut self.games;
        match (games.iter().position(|other| other.id == id), game) {
            (Some(index), Some(game)) => games[index] = Game { order: games[index].order, ..game.clone() },
            (Some(index), None) => drop(games.remove(index)),
            (None, Some(game)) if games.len() < MAX_GAMES => drop(seating::insert(games, game.clone(), 0..=MAX_GAMES)),
            (None, game) => self.displace(game),
        }
    }

    fn displace(&mut self, game: Option<&Game>) {
        self.displaced.extend(game.filter(|game| game.is_started()).cloned());
    }
}

#[derive(Debug, Serialize)]
pub struct Reconciled {
    pub swaps: Vec<Swap>,
    /// How many versions went to the recently deleted.
    pub displaced: u32,
}

/// Saves `mine` over `stored`, which another tab has changed since `base`. Of two changes to one game the later stays,
/// and any change beats a removal.
pub fn reconcile(
    base: Option<&SavedSeries>,
    mine: &SavedSeries,
    stored: Option<&SavedSeries>,
    now: f64,
) -> Result<Reconciled, Error> {
    // A newer version of the page may have written it, and it says nothing of which games were removed.
    let unreadable = stored.filter(|saved| saved.read().is_err());
    let (before, ours) = (games_of(base), mine.read()?.games);
    let theirs = if unreadable.is_some() { before.clone() } else { games_of(stored) };
    let latest = |[_, my, their]: Versions| {
        let is_mine = my.is_some_and(|my| their.is_none_or(|it| !is_later(it, my)));
        if is_mine { Verdict::Mine } else { Verdict::Theirs }
    };
    let Combined { mut games, displaced, .. } = three_way(&before, &ours, &theirs, &latest);

    // When both tabs went on to a next game, one that nobody has bowled in gives way.
    let added_by = |side: &[Game], other: &[Game]| -> Vec<_> {
        let is_new = |game: &&Game| with_id(&before, game.id).or(with_id(other, game.id)).is_none();
        side.iter().filter(is_new).map(|game| (game.id, game.is_started())).collect()
    };
    let (our_new, their_new) = (added_by(&ours, &theirs), added_by(&theirs, &ours));
    if !our_new.is_empty() && !their_new.is_empty() {
        let giving_way = if their_new.iter().any(|(_, is_started)| *is_started) { our_new } else { their_new };
        games.retain(|game| !giving_way.contains(&(game.id, false)));
    }
    if let (true, Some(last)) = (games.is_empty(), ours.last()) {
        games.push(Game { order: 1, ..last.following() });
    }

    let text = Series { games }.to_string();
    let steps = [Some(mine), stored].into_iter().flatten().find(|it| it.text == text).and_then(|it| it.steps.clone());
    let saved = SavedSeries { steps, ..SavedSeries::new(&mine.id, stored.unwrap_or(mine).added, text) };
    let aside = displaced.iter().map(|game| saved.removed_part(vec![game.clone()], Reason::Displaced, now));
    let moved = unreadable.map(|it| SavedSeries { id: format!("{:x}", stable_hash(&it.text)), ..it.clone() });
    let mut swaps: Vec<_> = aside.chain(moved).map(|saved| Swap { from: None, to: Some(saved) }).collect();
    swaps.push(Swap { from: stored.cloned(), to: Some(saved) });
    Ok(Reconciled { swaps, displaced: displaced.len() as u32 })
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Reversal {
    pub swaps: Vec<Swap>,
    /// How many games and leagues stay as they are, because they have been changed since.
    pub kept: u32,
    pub leagues_kept: u32,
}

impl History {
    /// The changes that take back `swaps`, which were made earlier, and nothing that has been done since.
    /// They can be taken back in the same way.
    pub fn reversal(&self, swaps: &[Swap], now: f64) -> Reversal {
        let (mut changes, mut kept, mut leagues_kept) = (Changes::new(self, now), 0, 0);
        let both = |versions: Versions| side_by_side(versions, now).map_or(Verdict::Theirs, Verdict::Both);
        let touched: HashSet<_> = swaps.iter().map(Swap::id).collect();
        let untouched = self.games().filter(|at| !touched.contains(at.saved.id.as_str()));
        let elsewhere: HashSet<GameId> = untouched.map(|at| at.game.id).collect();
        for swap in swaps {
            let Some(either) = swap.from.as_ref().or(swap.to.as_ref()) else { continue };
            let (stored, mut before) = (self.get(&either.id), games_of(swap.from.as_ref()));
            let is_as_left = stored.map(|it| &it.saved.text) == swap.to.as_ref().map(|saved| &saved.text);
            // A game that has come back by another road is not brought back twice.
            let has_come_back = either.removed.is_none() && before.iter().any(|game| elsewhere.contains(&game.id));
            if is_as_left && !has_come_back {
                match &swap.from {
                    Some(saved) => changes.write(saved.clone()),
                    None => changes.erase(&either.id),
                }
            } else if either.removed.is_none() && StoredLeague::is_in(&either.text) {
                leagues_kept += 1;
            } else if either.removed.is_none() && stored.is_none_or(|it| it.series.is_ok()) {
                before.retain(|game| !elsewhere.contains(&game.id));
                let games = changes.games(&either.id, either.added);
                let combined = three_way(&games_of(swap.to.as_ref()), &before, games, &both);
                kept += combined.refused;
                *games = combined.games;
                combined.displaced.iter().for_each(|game| changes.set_aside(game, either));
            }
        }
        Reversal { swaps: changes.into_swaps(), kept, leagues_kept }
    }
}

/// The game with both sides' changes, if no two are to the same part of it: its date, its tags, its note or its play.
fn side_by_side(versions: Versions, now: f64) -> Option<Box<Game>> {
    fn either<T: PartialEq>([was, my, their]: [T; 3]) -> Option<T> {
        if my == was || my == their { Some(their) } else { (their == was).then_some(my) }
    }
    let games = [versions[0]?, versions[1]?, versions[2]?];
    let occasion = Occasion {
        date: either(games.map(|game| game.occasion.date))?,
        tags: either(games.map(|game| &game.occasion.tags))?.clone(),
        note: either(games.map(|game| &game.occasion.note))?.clone(),
    };
    let play = |game: &Game| Game { occasion: occasion.clone(), order: 0, changed: games[2].changed, ..game.clone() };
    let mut game = either(games.map(play))?;
    mark_changed(&mut game, now);
    Some(game.into())
}

fn games_of(saved: Option<&SavedSeries>) -> Vec<Game> {
    saved.and_then(|saved| saved.read().ok()).map_or(Vec::new(), |series| series.games)
}

fn with_id(games: &[Game], id: GameId) -> Option<&Game> {
    games.iter().find(|game| game.id == id)
}

/// Equal but for the time, and for the order, which shifts when another game enters the series.
fn is_alike(a: Option<&Game>, b: Option<&Game>) -> bool {
    let bare = |game: &Game| Game { order: 0, changed: 0, ..game.clone() };
    a.map(bare) == b.map(bare)
}
