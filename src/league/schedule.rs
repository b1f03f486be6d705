//! A round robin, with the teams moving across the lanes.

use super::names::Names;
use super::{MAX_WEEKS, too_many_weeks};
use crate::error::{Error, error};

type Pair = [usize; 2];

/// Each week's pairs, in the order of their lanes. Every team meets every other before any meet again. With an odd
/// number of teams one is alone each week, and comes last.
pub fn schedule(teams: &[String], weeks: u16) -> Result<Vec<Vec<Vec<String>>>, Error> {
    if weeks > MAX_WEEKS {
        return Err(too_many_weeks());
    }
    if teams.is_empty() {
        return Err(error!(InvalidArgument, "a schedule needs a team"));
    }
    let names = Names::of_teams(teams)?;
    let spelled = |teams: &[usize]| teams.iter().map(|&team| names.spelling(team).into()).collect();
    let mut house = House::new(teams.len());
    let mut schedule = Vec::new();
    for week in 0..weeks.into() {
        let (mut pairs, bye) = round(teams.len(), week);
        house.seat(&mut pairs);
        schedule.push(pairs.iter().map(|pair| spelled(pair)).chain(bye.map(|team| spelled(&[team]))).collect());
    }
    Ok(schedule)
}

/// A week's pairs and its bye. An odd number of teams stand in a circle, and meet across it from the one whose turn it
/// is. That one meets the team that is left over, if there is one.
fn round(teams: usize, week: usize) -> (Vec<Pair>, Option<usize>) {
    let circle = (teams - 1) | 1;
    let turn = week % circle;
    let mut pairs: Vec<_> =
        (1..=circle / 2).map(|step| [(turn + step) % circle, (turn + circle - step) % circle]).collect();
    if circle == teams {
        return (pairs, Some(turn));
    }
    pairs.push([turn, circle]);
    (pairs, None)
}

/// Where each team has bowled so far. A place is a pair of lanes.
struct House {
    /// By team, and then by place.
    visits: Vec<Vec<u32>>,
    /// Last week's, unless that was a bye.
    last_place: Vec<Option<usize>>,
    /// How many more times each team has started on the left lane than on the right.
    lefts: Vec<i32>,
}

impl House {
    /// What it costs to stay put. In a small house, teams that never did would be kept from some lanes for good.
    const STAYING: u32 = 3;

    fn new(teams: usize) -> Self {
        Self { visits: vec![vec![0; teams / 2]; teams], last_place: vec![None; teams], lefts: vec![0; teams] }
    }

    /// Puts a week's pairs where their teams have been least, and remembers it.
    fn seat(&mut self, pairs: &mut [Pair]) {
        while self.improve(pairs) {}
        self.last_place.fill(None);
        for (place, pair) in pairs.iter_mut().enumerate() {
            if self.lefts[pair[0]] > self.lefts[pair[1]] {
                pair.reverse();
            }
            for (team, lefts) in pair.iter().copied().zip([1, -1]) {
                self.visits[team][place] += 1;
                self.last_place[team] = Some(place);
                self.lefts[team] += lefts;
            }
        }
    }

    /// Has any two pairs change places if that is better, and says whether any did.
    fn improve(&self, pairs: &mut [Pair]) -> bool {
        let mut is_better = false;
        for here in 0..pairs.len() {
            for there in 0..here {
                let cost = |near, far| self.cost(pairs[near], here) + self.cost(pairs[far], there);
                if cost(there, here) < cost(here, there) {
                    pairs.swap(here, there);
                    is_better = true;
                }
            }
        }
        is_better
    }

    fn cost(&self, pair: Pair, place: usize) -> u32 {
        let staying = |team: usize| if self.last_place[team] == Some(place) { Self::STAYING } else { 0 };
        let surplus = |visits: &[u32]| visits[place] - visits.iter().min().unwrap_or(&0);
        pair.into_iter().map(|team| surplus(&self.visits[team]).pow(2) + staying(team)).sum()
    }
}
