//! Games that share no id with the history, gathered into nights: one bowler's games of one date and one series.

use std::collections::HashMap;
use std::ops::Range;

use super::bowlers::Names;
use super::pairing::pair_off;
use super::saved::Located;
use super::twin::{Entry, Twin};
use crate::series::MAX_GAMES;

/// The indexes of a night's entries.
pub(super) type Night = Range<usize>;
/// The index of an entry of mine, and that of one of theirs.
pub(super) type Pair = (usize, usize);

/// The nights of one side.
pub(super) struct Nights<'a> {
    /// Night after night.
    pub entries: Vec<Entry<'a>>,
    is_paired: Vec<bool>,
    /// By each night's number: what is left of it, and how many games it had at first.
    nights: Vec<(Night, usize)>,
}

impl<'a> Nights<'a> {
    /// The rows are given by game and seat.
    pub fn of(rows: impl Iterator<Item = (Located<'a>, usize)>, names: &mut Names<'a>) -> Self {
        let (mut nights, mut latest) = (Vec::<Vec<Entry>>::new(), HashMap::new());
        for (place, (at, seat)) in rows.enumerate() {
            let entry = Entry::of(at, seat, place, names);
            let (night, last) = latest.entry((entry.day(), at.game.rules)).or_insert((nights.len(), at));
            if !carries_on(*last, at) {
                *night = nights.len();
            }
            if *night == nights.len() {
                nights.push(Vec::new());
            }
            nights[*night].push(Entry { night: *night, ..entry });
            *last = at;
        }
        let (sizes, entries) = (nights.iter().map(|night| (0..0, night.len())).collect(), nights.concat());
        let mut all = Self { is_paired: vec![false; entries.len()], entries, nights: sizes };
        all.drop_paired();
        all
    }

    /// Leaves each night with the games that have no twin yet. Indexes change.
    fn drop_paired(&mut self) {
        let mut is_paired = self.is_paired.iter();
        self.entries.retain(|_| is_paired.next() == Some(&false));
        self.is_paired = vec![false; self.entries.len()];
        let mut start = 0;
        for (number, (night, _)) in self.nights.iter_mut().enumerate() {
            *night = start..start + self.entries[start..].iter().take_while(|entry| entry.night == number).count();
            start = night.end;
        }
    }

    pub fn all(&self) -> impl Iterator<Item = Night> {
        self.nights.iter().map(|(night, _)| night.clone()).filter(|night| !night.is_empty())
    }

    pub fn night_of(&self, index: usize) -> Night {
        self.nights[self.entries[index].night].0.clone()
    }

    /// Whether the night of this entry still has all its games.
    pub fn is_whole(&self, index: usize) -> bool {
        let (night, size) = &self.nights[self.entries[index].night];
        night.len() == *size
    }

    pub fn is_free(&self, index: usize) -> bool {
        !self.is_paired[index]
    }

    /// What is left of the night with this number.
    pub fn rest_of(&self, night: usize) -> &[Entry<'a>] {
        &self.entries[self.nights[night].0.clone()]
    }
}

/// A file's list that is too long for one series goes on in others, whose ids differ only in their last number.
fn carries_on<'a>(last: Located<'a>, next: Located<'a>) -> bool {
    let stem = |at: Located<'a>| at.saved.id.rsplit_once('-').map(|(stem, _)| stem);
    let is_cut = || last.is_from_file() && last.series.games.len() == MAX_GAMES && stem(last) == stem(next);
    std::ptr::eq(last.saved, next.saved) || is_cut()
}

/// The nights of both sides. Each game has one twin at most, so two equal games in a file stay two.
pub(super) struct Meeting<'a> {
    pub mine: Nights<'a>,
    pub theirs: Nights<'a>,
}

impl<'a> Meeting<'a> {
    pub fn twin(&self, (my, their): Pair) -> Twin<'a> {
        Twin { mine: self.mine.entries[my], theirs: self.theirs.entries[their] }
    }

    /// Whether both are free, and could be one game whatever their scores.
    pub fn may_pair(&self, (my, their): Pair) -> bool {
        self.mine.is_free(my) && self.theirs.is_free(their) && self.mine.entries[my].may_be(&self.theirs.entries[their])
    }

    /// Whether they have the same score too.
    pub fn is_equal(&self, (my, their): Pair) -> bool {
        self.mine.entries[my].agrees_with(&self.theirs.entries[their]) && self.may_pair((my, their))
    }

    /// The equal scores among these, in any order. Like goes with like first, so that a total cannot take the twin of
    /// a game that has its balls.
    pub fn equal_pairs(&self, mine: &[usize], theirs: &[usize]) -> Vec<Pair> {
        let (mut mine, mut theirs, mut pairs) = (mine.to_vec(), theirs.to_vec(), Vec::new());
        for is_strict in [true, false] {
            let key = |entry: &Entry| (entry.score, is_strict.then(|| (entry.row().has_balls(), entry.at.game.rules)));
            let found = pair_off(
                mine.iter().map(|&my| (key(&self.mine.entries[my]), my)),
                theirs.iter().map(|&their| (key(&self.theirs.entries[their]), their)),
                &|&my, &their| self.is_equal((my, their)),
            );
            (mine, theirs) = without(&mine, &theirs, &found);
            pairs.extend(found);
        }
        pairs
    }

    /// The equal scores among these, and then the games that are one another with a few balls put right.
    pub fn alike_pairs(&self, mine: &[usize], theirs: &[usize]) -> Vec<Pair> {
        let mut pairs = self.equal_pairs(mine, theirs);
        let (mine, theirs) = without(mine, theirs, &pairs);
        let is_alike =
            |&my: &usize, &their: &usize| self.may_pair((my, their)) && self.twin((my, their)).shares_most_frames();
        pairs.extend(pair_off(
            mine.into_iter().map(|my| ((), my)),
            theirs.into_iter().map(|their| ((), their)),
            &is_alike,
        ));
        pairs
    }

    pub fn pair(&mut self, pairs: &[Pair]) -> Vec<Twin<'a>> {
        for &(my, their) in pairs {
            (self.mine.is_paired[my], self.theirs.is_paired[their]) = (true, true);
        }
        pairs.iter().map(|&pair| self.twin(pair)).collect()
    }

    pub fn drop_paired(&mut self) {
        self.mine.drop_paired();
        self.theirs.drop_paired();
    }
}

/// Those of each side that are in none of the pairs.
fn without(mine: &[usize], theirs: &[usize], pairs: &[Pair]) -> (Vec<usize>, Vec<usize>) {
    let rest = |all: &[usize], mut taken: Vec<usize>| {
        taken.sort_unstable();
        all.iter().copied().filter(|index| taken.binary_search(index).is_err()).collect()
    };
    let (my_taken, their_taken) = pairs.iter().copied().unzip();
    (rest(mine, my_taken), rest(theirs, their_taken))
}
