//! Games that are in no run. Bowlers repeat a total all the time, so one proves nothing, and is seldom worth a question.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use super::nights::{Meeting, Nights, Pair};
use super::pairing::{MOST_TRIES, grouped, pair_off};
use super::twin::{Entry, Twin};
use crate::Date;
use crate::game::PERFECT_SCORE;

/// So many totals that differ in one way are a list, and one question.
const LIST: usize = 3;
const TELLING_BALLS: usize = 10;

/// Whether a night has its name, and its date.
type Known = [bool; 2];
const KINDS: [Known; 4] = [[true, true], [true, false], [false, true], [false, false]];

/// The twins of each question.
pub(super) fn pair<'a>(meeting: &mut Meeting<'a>) -> Vec<Vec<Twin<'a>>> {
    let mut found = mended_lists(meeting, |entry| (entry.name, entry.date));
    found.extend(mended_lists(meeting, |entry| (entry.date, entry.name)));
    // Dates that were all read with the wrong year, or with the day for the month.
    found.extend(mended_lists(meeting, |entry| {
        ((entry.name, entry.date.map(Date::day_and_month)), entry.date.map(|date| date.year_and_month().0))
    }));
    let pairs = with_same_balls(meeting);
    found.extend(by_night(meeting.pair(&pairs)));
    for (mine, theirs) in KINDS.into_iter().flat_map(|mine| KINDS.map(|theirs| (mine, theirs))) {
        let pairs = with_blanks(meeting, mine, theirs);
        let twins = meeting.pair(&pairs);
        found.extend(if twins.len() < LIST { by_night(twins) } else { vec![twins] });
    }
    found
}

fn by_night(twins: Vec<Twin>) -> Vec<Vec<Twin>> {
    grouped(twins.into_iter().map(|twin| (twin.theirs.night, twin)))
}

/// Nobody bowls a game twice ball for ball, unless it has hardly begun or is perfect.
pub(super) fn have_same_balls(Twin { mine, theirs }: &Twin) -> bool {
    has_telling_balls(mine) && mine.row().balls == theirs.row().balls
}

fn has_telling_balls(entry: &Entry) -> bool {
    entry.row().has_balls() && entry.score < PERFECT_SCORE && entry.row().bowled().count() >= TELLING_BALLS
}

fn free<'a, 'b>(nights: &'b Nights<'a>) -> impl Iterator<Item = (usize, &'b Entry<'a>)> {
    nights.entries.iter().enumerate().filter(|(index, _)| nights.is_free(*index))
}

fn with_same_balls(meeting: &Meeting) -> Vec<Pair> {
    let keyed = |nights| {
        let telling = free(nights).filter(|(_, entry)| has_telling_balls(entry));
        telling.map(|(index, entry)| (entry.row().balls.to_string(), index))
    };
    pair_off(keyed(&meeting.mine), keyed(&meeting.theirs), &|&my, &their| {
        let twin = meeting.twin((my, their));
        meeting.may_pair((my, their)) && !(twin.names_clash() && twin.dates_clash())
    })
}

/// Lists of single games with the same totals under another heading. `parts` gives what a game is known by within its
/// list, and the list's heading: the name and the date, say, for a list whose date was mended.
fn mended_lists<'a, Line: Copy + Eq + Hash, Heading: Copy + Ord + Hash>(
    meeting: &mut Meeting<'a>,
    parts: fn(&Entry) -> (Line, Heading),
) -> Vec<Vec<Twin<'a>>> {
    let lists_in = |nights: &Nights| {
        let is_single = |index| nights.night_of(index).len() == 1 && nights.is_whole(index);
        let singles = free(nights).filter(|(index, entry)| entry.date.is_some() && is_single(*index));
        let lists = grouped(singles.map(|(index, entry)| (parts(entry).1, index)));
        lists.into_iter().filter(|list| list.len() >= LIST).collect::<Vec<_>>()
    };
    let (mine, mut found) = (lists_in(&meeting.mine), Vec::new());
    let (mut by_total, mut by_list) = (HashMap::<_, Vec<_>>::new(), HashMap::new());
    for (list, my) in mine.iter().enumerate().flat_map(|(list, games)| games.iter().map(move |&my| (list, my))) {
        let entry = &meeting.mine.entries[my];
        by_total.entry((parts(entry).0, entry.score)).or_default().push(list);
        by_list.insert((list, parts(entry).0), my);
    }
    for theirs in lists_in(&meeting.theirs) {
        let line_of = |their: usize| parts(&meeting.theirs.entries[their]).0;
        let with_total = |&their: &usize| by_total.get(&(line_of(their), meeting.theirs.entries[their].score));
        let latest = theirs.iter().filter_map(with_total).flat_map(|lists| lists.iter().rev().take(MOST_TRIES));
        let mut votes: Vec<usize> = latest.copied().collect();
        votes.sort_unstable();
        let votes = votes.chunk_by(|a, b| a == b).map(|same| (same[0], same.len()));
        // In long lists a few totals are equal by chance.
        let is_most = |&(list, count): &(usize, usize)| count >= LIST && 2 * count > mine[list].len().min(theirs.len());
        let Some((list, _)) = votes.filter(is_most).min_by_key(|(_, count)| Reverse(*count)) else {
            continue;
        };
        let pairs = theirs.iter().filter_map(|&their| Some((by_list.remove(&(list, line_of(their)))?, their)));
        let pairs: Vec<_> = pairs.filter(|&pair| meeting.may_pair(pair)).collect();
        found.extend((!pairs.is_empty()).then(|| meeting.pair(&pairs)));
    }
    found
}

/// Equal totals where only a missing name or date differs, between my nights of one kind and theirs of another.
fn with_blanks(meeting: &Meeting, my_kind: Known, their_kind: Known) -> Vec<Pair> {
    let [are_named, are_dated] = [my_kind[0] && their_kind[0], my_kind[1] && their_kind[1]];
    if are_dated && my_kind == their_kind {
        return Vec::new();
    }
    let Meeting { mine, theirs } = meeting;
    let keyed = |nights, kind: Known| {
        let key = move |it: &Entry| (it.name.filter(|_| are_named), it.date.filter(|_| are_dated), it.score);
        let of_kind = free(nights).filter(move |(_, entry)| [entry.name.is_some(), entry.date.is_some()] == kind);
        of_kind.map(move |(index, entry)| (key(entry), index))
    };
    // An undated list may be any number of nights, so a single game can be anywhere in it.
    let is_single_in = |own: &Nights, index: usize, other: &Nights, at: usize| {
        let stands_alone = own.is_whole(index) || own.entries[index].date.is_none();
        let fits = other.night_of(at).len() == 1 || (stands_alone && other.entries[at].date.is_none());
        own.night_of(index).len() == 1 && fits
    };
    // The games of one date may be in any order, since a list without names can have its bowlers take turns.
    let pairs = pair_off(keyed(mine, my_kind), keyed(theirs, their_kind), &|&my, &their| {
        let is_worth_asking =
            are_dated || is_single_in(mine, my, theirs, their) || is_single_in(theirs, their, mine, my);
        is_worth_asking && meeting.is_equal((my, their))
    });
    let is_most_of_mine = is_most_of_night(mine, pairs.iter().map(|pair| pair.0));
    let is_most_of_theirs = is_most_of_night(theirs, pairs.iter().map(|pair| pair.1));
    pairs.iter().copied().filter(|&(my, their)| is_most_of_mine(my) || is_most_of_theirs(their)).collect()
}

/// Tells of each of these games whether most of its night is among them.
fn is_most_of_night(nights: &Nights, games: impl Iterator<Item = usize>) -> impl Fn(usize) -> bool {
    let mut counts = HashMap::<usize, usize>::new();
    games.for_each(|index| *counts.entry(nights.entries[index].night).or_default() += 1);
    move |index| 2 * counts[&nights.entries[index].night] > nights.night_of(index).len()
}
