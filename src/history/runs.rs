//! Finding one night's run of scores in another, even if a few of them were mended or taken out.

use std::cmp::Reverse;

use super::nights::{Meeting, Night, Nights, Pair};
use super::pairing::MOST_TRIES;
use super::twin::{Entry, Twin};
use crate::Date;
use crate::series::MAX_GAMES;

/// How many games in a row may have been mended, or be missing from one side.
pub(super) const MOST_SKIPPED: usize = 3;
/// The weight of eight equal scores, which is no coincidence however long the lists are.
const LONG_RUN: usize = 16;
/// How many games of mine each of theirs is tried against for one clue. More share it only by chance.
const MOST_STARTS: usize = 16;

pub(super) struct Run {
    /// The equal scores.
    pub pairs: Vec<Pair>,
    /// Two for each of them, less one for each place where a side lacks games.
    pub weight: usize,
    /// Whether it is all of the shorter night, with nothing in between.
    pub is_unbroken: bool,
}

/// Nights are compared only if they have one of these in common.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Bond {
    Name(usize),
    Date(Date),
    MineHasBlank,
    TheirsHasBlank,
}

/// Whatever has most of a night has one of its clues.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Clue {
    bond: Bond,
    /// They are at most one game apart.
    scores: (u16, u16),
    /// The score after them, if all three are in a row.
    third: Option<u16>,
}

/// The games through which a run goes that has most of the shorter night.
pub(super) fn starts(meeting: &Meeting) -> Vec<Pair> {
    let has_blank = |nights: &Nights| nights.entries.iter().any(Entry::has_blank);
    let (any_mine, any_theirs) = (has_blank(&meeting.mine), has_blank(&meeting.theirs));
    if meeting.mine.entries.is_empty() || meeting.theirs.entries.is_empty() {
        return Vec::new();
    }
    let mine = clues(&meeting.mine, &|entry| [entry.has_blank(), any_theirs]);
    let theirs = clues(&meeting.theirs, &|entry| [any_mine && !entry.has_blank(), entry.has_blank()]);
    let (mut starts, mut is_in_long_run) = (Vec::new(), vec![false; meeting.theirs.entries.len()]);
    let mut rest = &mine[..];
    for alike in theirs.chunk_by(|a, b| a.0 == b.0) {
        rest = &rest[rest.partition_point(|(clue, _)| *clue < alike[0].0)..];
        let own = &rest[..rest.partition_point(|(clue, _)| *clue == alike[0].0)];
        for (rank, &(_, their)) in alike.iter().enumerate() {
            if is_in_long_run[their] {
                continue;
            }
            // Two long lists share any two scores many times over, so there it takes three.
            let needs_short = alike[0].0.third.is_none() && meeting.theirs.night_of(their).len() > MAX_GAMES;
            // Where very many are alike, the first of theirs is likeliest to be the first of mine, and so on.
            let first = rank.saturating_sub(MOST_STARTS / 2).min(own.len().saturating_sub(MOST_STARTS));
            for &(_, my) in own[first..].iter().take(MOST_STARTS) {
                if needs_short && meeting.mine.night_of(my).len() > MAX_GAMES {
                    continue;
                }
                let Some(run) = through(meeting, (my, their)) else { continue };
                starts.push((my, their));
                if run.weight >= LONG_RUN {
                    run.pairs.iter().for_each(|&(_, their)| is_in_long_run[their] = true);
                }
            }
        }
    }
    starts.sort_unstable_by_key(|&(my, their)| (their, my));
    starts.dedup();
    starts
}

/// Every clue, with the index of its first game, in order. `blanks` says which of the last two bonds a night has.
fn clues(nights: &Nights, blanks: &dyn Fn(&Entry) -> [bool; 2]) -> Vec<(Clue, usize)> {
    let mut clues = Vec::new();
    for night in nights.all() {
        let first = &nights.entries[night.start];
        let [mine, theirs] = blanks(first);
        let blanks = [mine.then_some(Bond::MineHasBlank), theirs.then_some(Bond::TheirsHasBlank)];
        for bond in [first.name.map(Bond::Name), first.date.map(Bond::Date)].into_iter().chain(blanks).flatten() {
            for index in night.start..night.end - 1 {
                let (score, next) = (nights.entries[index].score, nights.entries[index + 1].score);
                let clue = |second, third| (Clue { bond, scores: (score, second), third }, index);
                clues.push(clue(next, None));
                if index + 2 < night.end {
                    let third = nights.entries[index + 2].score;
                    clues.extend([clue(third, None), clue(next, Some(third))]);
                }
            }
        }
    }
    clues.sort_unstable();
    clues
}

/// The run that goes through these two games, if it has most of the shorter night and two scores at least.
pub(super) fn through(meeting: &Meeting, start: Pair) -> Option<Run> {
    if !meeting.is_equal(start) {
        return None;
    }
    let nights = NightPair::of(meeting, start);
    let (mut pairs, mut shifts, mut is_unbroken) = (vec![start], 0, true);
    for way in [-1, 1] {
        let mut last = start;
        while let Some((next, (my, their))) = nights.next_equal(meeting, last, way) {
            pairs.push(next);
            shifts += usize::from(my != their);
            is_unbroken &= (my, their) == (1, 1);
            last = next;
        }
    }
    let (weight, shorter) = (2 * pairs.len() - shifts, nights.mine.len().min(nights.theirs.len()));
    let is_enough = pairs.len() > 1 && (weight > shorter || weight >= LONG_RUN);
    is_enough.then_some(Run { is_unbroken: is_unbroken && pairs.len() == shorter, pairs, weight })
}

/// Pairs the games that stand in the same places beside these, whose scores may have been mended. A stretch of more
/// than `most` is left alone.
pub(super) fn pair_mended<'a>(meeting: &mut Meeting<'a>, pairs: &[Pair], most: usize) -> Vec<Twin<'a>> {
    let mut twins = Vec::new();
    for way in [1, -1] {
        for &pair in pairs {
            let stretch: Vec<_> = beside(meeting, pair, way).take(most.saturating_add(1)).collect();
            if stretch.len() <= most {
                twins.extend(meeting.pair(&stretch));
            }
        }
    }
    twins
}

/// For games of theirs that share no score with these of mine, where they line up best: over most games, in a night
/// of most nearly the same length, and then with the nearest scores.
pub(super) fn nearest_start(meeting: &Meeting, mine: &[usize], theirs: &[usize]) -> Option<Pair> {
    let distance = |&start: &Pair| {
        let twins = [start].into_iter().chain(beside(meeting, start, 1)).map(|pair| meeting.twin(pair));
        let gaps: Vec<_> =
            twins.take(MOST_TRIES).map(|it| usize::from(it.mine.score.abs_diff(it.theirs.score))).collect();
        let nights = NightPair::of(meeting, start);
        (Reverse(gaps.len()), nights.mine.len().abs_diff(nights.theirs.len()), gaps.iter().sum::<usize>())
    };
    let (&my_first, &their_first) = mine.first().zip(theirs.first())?;
    let in_mine = mine.iter().take(MOST_TRIES).map(|&my| (my, their_first));
    let in_theirs = theirs.iter().take(MOST_TRIES).map(|&their| (my_first, their));
    in_mine.chain(in_theirs).filter(|&start| meeting.may_pair(start)).min_by_key(distance)
}

/// The free games that come after these two side by side, or before them if `way` is -1.
fn beside(meeting: &Meeting, pair: Pair, way: isize) -> impl Iterator<Item = Pair> {
    let nights = NightPair::of(meeting, pair);
    (1..).map_while(move |steps| nights.step(pair, (steps, steps), way).filter(|&next| meeting.may_pair(next)))
}

struct NightPair {
    mine: Night,
    theirs: Night,
}

impl NightPair {
    fn of(meeting: &Meeting, (my, their): Pair) -> Self {
        Self { mine: meeting.mine.night_of(my), theirs: meeting.theirs.night_of(their) }
    }

    fn step(&self, (my, their): Pair, steps: (isize, isize), way: isize) -> Option<Pair> {
        let (my, their) = (my.checked_add_signed(way * steps.0)?, their.checked_add_signed(way * steps.1)?);
        (self.mine.contains(&my) && self.theirs.contains(&their)).then_some((my, their))
    }

    /// The nearest equal scores, and how many steps each side takes to them.
    fn next_equal(&self, meeting: &Meeting, last: Pair, way: isize) -> Option<(Pair, (isize, isize))> {
        let skips = (2..=1 + MOST_SKIPPED as isize).flat_map(|far| [(far, far), (far, 1), (1, far)]);
        let equal = |steps| Some((self.step(last, steps, way).filter(|&next| meeting.is_equal(next))?, steps));
        [(1, 1)].into_iter().chain(skips).find_map(equal)
    }
}
