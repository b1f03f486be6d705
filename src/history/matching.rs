//! Which incoming games the history already has, in some version.
//!
//! Ids decide where both are genuine. Otherwise each bowler's game is matched once at most, in passes from the surest
//! likeness to the least sure. Every pass goes by hash, so the work is linear.

use std::collections::{HashMap, HashSet, VecDeque};

use super::entry::FROM_FILE;
use super::incoming::{Source, copy_id};
use super::join::{Difference, Joiner, pair_bowlers, same_score};
use super::likeness::{Keys, beginnings, but_one_frame, exact, finished, hash, pins, total, unfinished};
use super::{Entry, History};
use crate::series::{Game, GameId, Series};
use crate::{Date, name};

/// How many lanes with one bowler's very score are compared with an incoming lane, so that time stays linear.
const MOST_TRIES: usize = 64;

/// A game of the history.
#[derive(Clone, Copy)]
pub(super) struct Held<'a> {
    pub entry: &'a Entry,
    pub series: &'a Series,
    pub game: &'a Game,
}

/// What the history has of one incoming game.
#[derive(Default)]
pub(super) struct Match<'a> {
    /// The same game.
    pub whole: Option<Held<'a>>,
    /// For a game of one bowler, the lane that it was bowled on, and the seat.
    pub within: Option<(Held<'a>, usize)>,
    /// For a lane, the seats whose games the history holds alone.
    pub solos: Vec<(usize, Held<'a>)>,
    /// Whether it rests on a game that has no date.
    pub lacks_date: bool,
    /// For each seat, whether the history has that bowler's game.
    pub found: Vec<bool>,
}

/// One bowler's game, on either side.
struct Part<'a> {
    /// The index of its game.
    index: usize,
    seat: usize,
    game: &'a Game,
    /// A hash of the name and the rules.
    who: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Dates {
    Equal,
    OursMissing,
    TheirsMissing,
}

struct Matcher<'a, 'b> {
    held: Vec<Held<'a>>,
    /// For each held game and seat, whether it has been matched.
    taken: Vec<Vec<bool>>,
    incoming: &'b [&'b Game],
    matches: Vec<Match<'a>>,
}

/// A match for each of the `incoming` games.
pub(super) fn find<'a>(history: &'a History, incoming: &[&Game], source: &Source) -> Vec<Match<'a>> {
    let held: Vec<_> = history
        .series()
        .flat_map(|(entry, series)| series.games.iter().map(move |game| Held { entry, series, game }))
        .collect();
    let unmatched = |game: &Game| vec![false; game.rows.len()];
    let mut matcher = Matcher {
        taken: held.iter().map(|held| unmatched(held.game)).collect(),
        matches: incoming.iter().map(|game| Match { found: unmatched(game), ..Match::default() }).collect(),
        held,
        incoming,
    };
    let by_id: HashMap<GameId, usize> = matcher.held.iter().enumerate().map(|(at, it)| (it.game.id, at)).collect();
    let their_ids: HashSet<GameId> = incoming.iter().map(|game| game.id).collect();
    let kept_apart = |ours: &Game, theirs: &Game| {
        ours != theirs && (by_id.contains_key(&copy_id(theirs)) || their_ids.contains(&copy_id(ours)))
    };
    matcher.by_id(&by_id, &|ours, theirs| {
        if ours.id.is_made_up() { same_scores(ours, theirs) } else { !kept_apart(ours, theirs) }
    });

    let theirs = parts(incoming.iter().copied(), &|index, seat| !matcher.matches[index].found[seat]);
    if !theirs.is_empty() {
        let ours = parts(matcher.held.iter().map(|held| held.game), &|index, seat| !matcher.taken[index][seat]);
        let mut pass = |dates, keys, corrections| matcher.by_content((&ours, &theirs), dates, keys, corrections);
        let whole: [(Keys, Keys); 4] = [(exact, exact), (pins, pins), (total, finished), (finished, total)];
        for keys in whole.into_iter().chain([(unfinished as Keys, beginnings as Keys), (beginnings, unfinished)]) {
            pass(Dates::Equal, keys, 0);
        }
        for keys in whole {
            pass(Dates::OursMissing, keys, 0);
            pass(Dates::TheirsMissing, keys, 0);
        }
        pass(Dates::Equal, (but_one_frame, but_one_frame), 1);
        if *source == Source::File {
            matcher.by_mending((&ours, &theirs));
        }
    }
    // Last, because the ids of format 1 are positions, which shift.
    matcher.by_id(&by_id, &|ours, _| ours.id.is_made_up());
    matcher.matches
}

impl Matcher<'_, '_> {
    fn by_id(&mut self, held: &HashMap<GameId, usize>, is_enough: &dyn Fn(&Game, &Game) -> bool) {
        for (index, game) in self.incoming.iter().enumerate() {
            let Some(&at) = held.get(&game.id) else { continue };
            let is_open = !self.matches[index].found.contains(&true) && !self.taken[at].contains(&true);
            if is_open && is_enough(self.held[at].game, game) {
                self.pair(at, index);
            }
        }
    }

    fn pair(&mut self, at: usize, index: usize) {
        let (held, found) = (self.held[at], &mut self.matches[index]);
        self.taken[at].fill(true);
        found.whole = Some(held);
        for (found, seat) in found.found.iter_mut().zip(pair_bowlers(held.game, self.incoming[index])) {
            *found |= seat.is_some_and(|seat| held.game.rows[seat].has_bowled());
        }
    }

    /// On two lanes that are one, the scores of `corrections` bowlers may differ.
    fn by_content(&mut self, sides: (&[Part], &[Part]), dates: Dates, keys: (Keys, Keys), corrections: usize) {
        let keys_of = |part: &Part, keys: Keys, is_undated: bool| {
            let date = part.game.occasion.date;
            let fits = dates == Dates::Equal || date.is_none() == is_undated;
            let keys = if fits { keys(&part.game.rows[part.seat]) } else { Vec::new() };
            keys.into_iter().map(|key| hash((part.who, date.filter(|_| dates == Dates::Equal), key))).collect()
        };
        let open = sides.1.iter().filter(|part| !self.matches[part.index].found[part.seat]);
        let mut theirs: Vec<(_, Vec<_>)> =
            open.map(|part| (part, keys_of(part, keys.1, dates == Dates::TheirsMissing))).collect();
        // Lanes first, so that a lone game does not take a seat of the lane that one of them is.
        theirs.sort_by_key(|(part, _)| is_solo(part.game));
        let wanted: HashSet<u64> = theirs.iter().flat_map(|(_, keys)| keys).copied().collect();
        let mut shelves: HashMap<(u64, bool, bool), VecDeque<&Part>> = HashMap::new();
        for part in sides.0.iter().filter(|part| !wanted.is_empty() && !self.taken[part.index][part.seat]) {
            for key in keys_of(part, keys.0, dates == Dates::OursMissing).into_iter().filter(|it| wanted.contains(it)) {
                shelves.entry((key, is_solo(part.game), part.game.id.is_made_up())).or_default().push_back(part);
            }
        }
        for (their, keys) in theirs {
            let (solo, made_up) = (is_solo(their.game), their.game.id.is_made_up());
            let kinds = [(solo, true), (solo, false), (!solo, true), (!solo, false)];
            for (key, kind) in keys.iter().flat_map(|&key| kinds.map(|kind| (key, kind))) {
                if self.matches[their.index].found[their.seat] {
                    break;
                }
                let Some(shelf) = shelves.get_mut(&(key, kind.0, kind.1)).filter(|_| made_up || kind.1) else {
                    continue;
                };
                while shelf.front().is_some_and(|our| self.taken[our.index][our.seat]) {
                    shelf.pop_front();
                }
                if let Some(our) = shelf.iter().take(MOST_TRIES).find(|our| self.fits(our, their, corrections)) {
                    self.link(our, their);
                    self.matches[their.index].lacks_date |= dates != Dates::Equal;
                }
            }
        }
    }

    /// A sheet that comes again, read with its day and month the other way round or with a score put right. One such
    /// likeness may be chance, so it counts only if most of the sheet is then known.
    fn by_mending(&mut self, sides: (&[Part], &[Part])) {
        let place = |part: &Part, date: Date| hash((part.who, date, part.game.order));
        let score = |part: &Part, date: Date| hash((place(part, date), exact(&part.game.rows[part.seat])));
        let swapped = self.alike(sides, &|our, date| Some(score(our, date.swapped()?)), &score);
        if (self.known() + swapped.len()) * 2 > self.incoming.len() {
            swapped.into_iter().for_each(|(our, their)| self.link(our, their));
        }
        if self.known() * 2 > self.incoming.len() {
            let corrected = self.alike(sides, &|our, date| Some(place(our, date)), &place);
            corrected.into_iter().for_each(|(our, their)| self.link(our, their));
        }
    }

    /// The dated games from files that are still unmatched, and share a key.
    fn alike<'p>(
        &self,
        (ours, theirs): (&'p [Part<'p>], &'p [Part<'p>]),
        our_key: &dyn Fn(&Part, Date) -> Option<u64>,
        their_key: &dyn Fn(&Part, Date) -> u64,
    ) -> Vec<(&'p Part<'p>, &'p Part<'p>)> {
        let is_open = |our: &&Part| {
            !self.taken[our.index][our.seat]
                && is_solo(our.game)
                && self.held[our.index].entry.id.starts_with(FROM_FILE)
        };
        let keyed = |our: &'p Part<'p>| Some((our_key(our, our.game.occasion.date?)?, our));
        let mut open: HashMap<_, _> = ours.iter().filter(is_open).filter_map(keyed).collect();
        let unmatched = theirs.iter().filter(|their| !self.matches[their.index].found[their.seat]);
        unmatched
            .filter_map(|their| Some((open.remove(&their_key(their, their.game.occasion.date?))?, their)))
            .collect()
    }

    /// How many of the incoming games are matched.
    fn known(&self) -> usize {
        self.matches.iter().filter(|found| found.found.contains(&true)).count()
    }

    fn fits(&self, our: &Part, their: &Part, corrections: usize) -> bool {
        let found = &self.matches[their.index];
        if is_solo(their.game) || is_solo(our.game) {
            return !self.taken[our.index][our.seat] && (found.whole.is_none() || is_solo(our.game));
        }
        let mut joiner = Joiner::default();
        joiner.games(our.game, their.game);
        let clashes = joiner.differences.iter().filter(|it| matches!(it, Difference::Score | Difference::Name));
        found.whole.is_none() && !self.taken[our.index].contains(&true) && clashes.count() <= corrections
    }

    fn link(&mut self, our: &Part, their: &Part) {
        let (held, found) = (self.held[our.index], &mut self.matches[their.index]);
        (self.taken[our.index][our.seat], found.found[their.seat]) = (true, true);
        match (is_solo(our.game), is_solo(their.game)) {
            (false, true) => found.within = Some((held, our.seat)),
            (true, _) if found.whole.is_some() || !is_solo(their.game) => found.solos.push((their.seat, held)),
            _ => self.pair(our.index, their.index),
        }
    }
}

fn parts<'a>(games: impl Iterator<Item = &'a Game>, is_open: &dyn Fn(usize, usize) -> bool) -> Vec<Part<'a>> {
    let (mut parts, mut names) = (Vec::new(), HashMap::new());
    for (index, game) in games.enumerate() {
        for (seat, bowler) in game.rows.iter().enumerate() {
            if bowler.has_bowled() && is_open(index, seat) {
                let name = *names.entry(bowler.name()).or_insert_with(|| hash(name::key(bowler.name())));
                parts.push(Part { index, seat, game, who: hash((name, game.rules)) });
            }
        }
    }
    parts
}

pub(super) fn is_solo(game: &Game) -> bool {
    game.rows.len() == 1
}

fn same_scores(a: &Game, b: &Game) -> bool {
    a.rows.len() == b.rows.len() && a.rows.iter().zip(&b.rows).all(|(a, b)| same_score(a, b))
}
