//! Finding a night's run of scores in a longer list, even if a few of them were mended or taken out.

use std::collections::{HashMap, VecDeque};

use super::nights::{Bowled, Side};
use super::pairing::MOST_TRIES;
use crate::Date;

/// A name and a date. `None` stands for any.
type Label = (Option<usize>, Option<Date>);

/// The unpaired games of one side, listed under each label that a night with a blank can have.
pub(super) struct Runs(HashMap<Label, List>);

#[derive(Default)]
struct List {
    /// The indexes of games, in order. Those that have found a twin are dropped from both ends.
    games: VecDeque<usize>,
    dropped_in_front: usize,
    /// Whether a night was found at its end, so that the next is looked for there first.
    is_newest_first: bool,
    /// Where each three scores in a row begin, which is seldom by chance. It is made when it is first needed.
    threes: Option<HashMap<[u16; 3], VecDeque<usize>>>,
}

impl Runs {
    pub fn of<'a>(games: impl Iterator<Item = (usize, &'a Bowled<'a>)>) -> Self {
        let mut lists: HashMap<Label, List> = HashMap::new();
        for (index, game) in games {
            let labels = [game.name.map(|name| (Some(name), None)), game.date.map(|date| (None, Some(date)))];
            for label in labels.into_iter().flatten().chain([(None, None)]) {
                lists.entry(label).or_default().games.push_back(index);
            }
        }
        Self(lists)
    }

    /// Pairs the games of `night`, which are of the side `own`, with those of `other`, if most of them are there.
    pub fn find(
        &mut self,
        own: &Side,
        night: &[usize],
        other: &Side,
        may_be: &dyn Fn(&Bowled, &Bowled) -> bool,
    ) -> Vec<(usize, usize)> {
        let run: Vec<_> = night.iter().map(|&index| &own.games[index]).collect();
        let Some(list) = self.0.get_mut(&(run[0].name, run[0].date)) else { return Vec::new() };
        list.tidy(other, &run);
        let search = Search { list, other, run: &run, may_be };
        // A list grows at its end or, if it has the newest first, at its start.
        let last = list.games.len().saturating_sub(run.len());
        let starts = if list.is_newest_first { [last, 0] } else { [0, last] };
        let is_most = |found: &Vec<Option<usize>>| found.iter().flatten().count() * 2 > run.len();
        let Some(mut found) = starts.into_iter().map(|start| search.follow(start)).find(is_most) else {
            return Vec::new();
        };
        search.add_mended(&mut found);
        night.iter().zip(found).filter_map(|(&index, position)| Some((index, list.games[position?]))).collect()
    }
}

impl List {
    /// Forgets the games that have found a twin, as far as they would be in the way of looking for `run`.
    fn tidy(&mut self, side: &Side, run: &[&Bowled]) {
        let is_paired = |index: &usize| side.twins[*index].is_some();
        let threes = self.threes.get_or_insert_with(|| {
            let scores: Vec<_> = self.games.iter().map(|&index| side.games[index].score).collect();
            let mut threes: HashMap<_, VecDeque<_>> = HashMap::new();
            for (position, three) in scores.windows(3).enumerate() {
                threes.entry([three[0], three[1], three[2]]).or_default().push_back(position);
            }
            threes
        });
        while self.games.front().is_some_and(is_paired) {
            self.games.pop_front();
            self.dropped_in_front += 1;
        }
        while self.games.back().is_some_and(is_paired) {
            self.games.pop_back();
            self.is_newest_first = true;
        }
        for three in run.windows(3) {
            let Some(starts) = threes.get_mut(&[three[0].score, three[1].score, three[2].score]) else { continue };
            let game_at = |start: &usize| self.games.get(start.checked_sub(self.dropped_in_front)?);
            while starts.front().is_some_and(|start| game_at(start).is_none_or(is_paired)) {
                starts.pop_front();
            }
        }
    }
}

struct Search<'a> {
    list: &'a List,
    other: &'a Side<'a>,
    run: &'a [&'a Bowled<'a>],
    may_be: &'a dyn Fn(&Bowled, &Bowled) -> bool,
}

impl Search<'_> {
    /// The game at this position of the list, if it could be the twin of the run's game at `index`.
    fn candidate(&self, index: usize, position: usize, found: &[Option<usize>]) -> Option<&Bowled<'_>> {
        let game = *self.list.games.get(position)?;
        let is_free = self.other.twins[game].is_none() && !found.contains(&Some(position));
        Some(&self.other.games[game]).filter(|game| is_free && (self.may_be)(self.run[index], game))
    }

    /// Walks the run and the list side by side from `start`, and gives the position of each game that is found.
    /// It steps over a game that the run lacks, and jumps to wherever the run's next three scores stand.
    fn follow(&self, start: usize) -> Vec<Option<usize>> {
        let (mut found, mut next) = (Vec::new(), start);
        for (index, game) in self.run.iter().enumerate() {
            let is_on_track = matches!(found.last(), Some(Some(_)));
            let near = [next, next + 1].into_iter().filter(|_| is_on_track);
            let mut positions = near.chain(self.starts_of_three(index)).chain([next]);
            let position =
                positions.find(|&at| self.candidate(index, at, &found).is_some_and(|it| it.agrees_with(game)));
            next = position.unwrap_or(next) + 1;
            found.push(position);
        }
        found
    }

    fn starts_of_three(&self, index: usize) -> impl Iterator<Item = usize> {
        let three = self.run.get(index..index + 3).map(|three| [three[0].score, three[1].score, three[2].score]);
        let starts = three.and_then(|three| self.list.threes.as_ref()?.get(&three));
        starts.into_iter().flatten().take(MOST_TRIES).filter_map(|start| start.checked_sub(self.list.dropped_in_front))
    }

    /// A game that was not found has another score now, if the same bowler's game of a file stands in its place.
    fn add_mended(&self, found: &mut [Option<usize>]) {
        let as_found = found.to_vec();
        for index in (0..found.len()).filter(|&index| as_found[index].is_none()) {
            let after_last = index.checked_sub(1).and_then(|last| found[last]).map(|position| position + 1);
            let before_next = as_found.get(index + 1).copied().flatten().and_then(|position| position.checked_sub(1));
            let is_mended = |game: &Bowled| game.at.is_from_file() && self.run[index].at.is_from_file();
            let mut positions = after_last.into_iter().chain(before_next);
            found[index] = positions.find(|&position| self.candidate(index, position, found).is_some_and(is_mended));
        }
    }
}
