//! The one merge, by which a file, a backup, a link, typed totals and a deleted game all come in.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::case::{Case, started};
use super::draft::Draft;
use super::incoming::{Source, copy_id};
use super::join::Joiner;
use super::matching::{Held, is_solo};
use super::{Entry, History, Incoming, Reason, Swap, seating};
use crate::series::{Game, GameId, MAX_GAMES, Series};

/// The answer to a conflict or a doubtful match.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub enum Choice {
    Mine,
    Theirs,
    /// They are two games.
    Both,
}

#[derive(Debug, Default, Deserialize)]
pub struct Choices {
    /// For every question that has no answer of its own.
    pub all: Option<Choice>,
    /// By the number of the question's game.
    pub each: Vec<(usize, Choice)>,
}

/// The counts are of bowlers' games.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Merged {
    pub swaps: Vec<Swap>,
    pub added: u32,
    pub changed: u32,
    /// How many versions went to the recently deleted.
    pub set_aside: u32,
}

impl History {
    /// The changes that bring `incoming` in. `now` is the time in milliseconds.
    pub fn merge(&self, incoming: &Incoming, choices: &Choices, now: f64) -> Merged {
        let ids = self.series().flat_map(|(_, series)| &series.games).map(|game| game.id).collect();
        let mut merger = Merger { history: self, draft: Draft::new(self, now), ids, merged: Merged::default() };
        if let Source::Deleted(id) = &incoming.source {
            merger.draft.drop_entry(id);
        }
        let answers: HashMap<_, _> = choices.each.iter().copied().collect();
        let mut cases = self.cases(incoming).into_iter().enumerate().map(|(number, case)| {
            let choice = case.question().map(|usual| answers.get(&number).copied().or(choices.all).unwrap_or(usual));
            (case, choice)
        });
        for (entry, series) in &incoming.series {
            let cases: Vec<_> = cases.by_ref().take(started(series).count()).collect();
            merger.take_series(entry, series, &cases, &incoming.source);
        }
        for entry in self.lacking(&incoming.unreadable) {
            let id = merger.draft.free_id(entry.series_id());
            merger.draft.write(Entry::new(&id, entry.added, entry.text.clone()));
        }
        Merged { swaps: merger.draft.into_swaps(), ..merger.merged }
    }

    /// Those of these unreadable entries that the history does not have.
    pub(super) fn lacking<'a>(&'a self, entries: &'a [Entry]) -> impl Iterator<Item = &'a Entry> {
        let texts: HashSet<_> = self.kept().filter(|it| it.series.is_err()).map(|it| &it.entry.text).collect();
        entries.iter().filter(move |entry| !texts.contains(&entry.text))
    }
}

struct Merger<'a> {
    history: &'a History,
    draft: Draft<'a>,
    /// Of every game, so that no two come to share one.
    ids: HashSet<GameId>,
    merged: Merged,
}

/// What became of an incoming game.
enum Fate<'a> {
    /// It is one with this game, which stays where it is.
    Stays(Held<'a>),
    /// It needs a place.
    Enters(Game),
    SetAside,
}

impl Merger<'_> {
    fn take_series(&mut self, entry: &Entry, series: &Series, cases: &[(Case, Option<Choice>)], source: &Source) {
        let fates: Vec<_> = cases.iter().map(|(case, choice)| self.take_game(entry, case, *choice)).collect();
        if !fates.iter().any(|fate| matches!(fate, Fate::Enters(_))) {
            return;
        }
        // One bowler's games do not join a lane on which others bowled, unless it is their own series.
        let is_alone = series.games.iter().all(is_solo);
        let sibling = fates.iter().zip(cases).find_map(|(fate, (case, _))| match fate {
            Fate::Stays(held) if held.game.id == case.game.id && *source != Source::File => Some(held),
            Fate::Stays(held) if is_alone == held.series.games.iter().all(is_solo) => {
                Some(held).filter(|_| case.found.whole.is_some() && !case.found.lacks_date)
            }
            _ => None,
        });
        let own = self.history.get(entry.series_id()).filter(|it| it.entry.removed.is_none() && it.series.is_ok());
        let home = own.filter(|_| *source != Source::File).map(|own| &own.entry).or(sibling.map(|held| held.entry));
        let mut id = home.map_or_else(|| self.draft.free_id(entry.series_id()), |home| home.id.clone());

        let index_of = |games: &[Game], fate: &Fate| match fate {
            Fate::Stays(held) => games.iter().position(|game| game.id == held.game.id),
            _ => None,
        };
        let mut earliest = 0;
        for (number, fate) in fates.iter().enumerate() {
            let games = self.draft.games(&id, entry.added);
            let Fate::Enters(game) = fate else {
                earliest = index_of(games, fate).map_or(earliest, |index| index + 1);
                continue;
            };
            if games.len() == MAX_GAMES {
                (id, earliest) = (self.draft.free_id(entry.series_id()), 0);
            }
            let games = self.draft.games(&id, entry.added);
            let latest = fates[number..].iter().find_map(|fate| index_of(games, fate)).unwrap_or(MAX_GAMES);
            earliest = seating::insert(games, game.clone(), earliest..=latest) + 1;
        }
        // A game that is set up but not begun comes along only with a series that is new.
        for game in series.games.iter().filter(|game| home.is_none() && !game.is_started()) {
            let games = self.draft.games(&id, entry.added);
            if games.len() < MAX_GAMES && self.ids.insert(game.id) {
                seating::insert(games, game.clone(), 0..=MAX_GAMES);
            }
        }
    }

    fn take_game<'c>(&mut self, from: &Entry, case: &Case<'c>, choice: Option<Choice>) -> Fate<'c> {
        let (known, fresh) = case.counts();
        if case.held().next().is_none() || choice == Some(Choice::Both) {
            self.merged.added += known + fresh;
            return Fate::Enters(Game { id: self.free_id(case.game), ..case.game.clone() });
        }
        let differs = !case.differences.is_empty();
        if choice == Some(Choice::Mine) {
            self.draft.set_aside(case.game, from, Reason::Displaced);
            self.merged.set_aside += 1;
            // The games of other bowlers on their lane are in no doubt, and still come in.
            if (case.is_doubtful && fresh == 0) || !case.adds {
                return case.home().map_or(Fate::SetAside, Fate::Stays);
            }
        } else if differs {
            for held in case.held() {
                self.draft.set_aside(held.game, held.entry, Reason::Displaced);
                self.merged.set_aside += 1;
            }
        }
        let home = case.home();
        if let Some(held) = home.filter(|_| !case.adds && !differs) {
            return Fate::Stays(held);
        }
        self.merged.added += fresh;
        self.merged.changed += known;
        let mut joiner = Joiner::new(choice == Some(Choice::Theirs));
        for held in case.held().filter(|held| home.is_none_or(|home| !std::ptr::eq(home.game, held.game))) {
            self.draft.games(&held.entry.id, 0.0).retain(|game| game.id != held.game.id);
            self.ids.remove(&held.game.id);
        }
        let Some(held) = home else {
            let id = self.free_id(case.game);
            return Fate::Enters(Game { id, order: case.game.order, ..case.joined(&mut joiner, None) });
        };
        let games = self.draft.games(&held.entry.id, 0.0);
        if let Some(index) = games.iter().position(|game| game.id == held.game.id) {
            let mut game = Game { order: games[index].order, ..case.joined(&mut joiner, Some(&games[index])) };
            if case.gives_id(&held) && self.ids.insert(case.game.id) {
                game.id = case.game.id;
            }
            games[index] = game;
            seating::renumber(games, index);
        }
        Fate::Stays(held)
    }

    /// The game's own id, unless another has it.
    fn free_id(&mut self, game: &Game) -> GameId {
        let mut id = game.id;
        while !self.ids.insert(id) {
            id = copy_id(&Game { id, ..game.clone() });
        }
        id
    }
}
