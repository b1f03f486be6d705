//! The league average, which sets a week's handicap and blind.

use super::League;
use super::fixture::{Fixture, Register};
use super::names::Names;

/// Everyone's league average, in any week.
#[derive(Clone, Debug)]
pub struct Averages {
    pub(super) people: Names,
    /// By person.
    histories: Vec<Pinfall>,
    established: u16,
}

/// What one person has bowled.
#[derive(Clone, Debug, Default)]
struct Pinfall {
    entering: Option<u16>,
    /// After each week in which they bowled.
    sums: Vec<Sum>,
    /// The weeks in which they have games to come.
    open_weeks: Vec<u16>,
}

/// From the start of the season to the end of `week`.
#[derive(Clone, Copy, Debug, Default)]
struct Sum {
    week: u16,
    games: u32,
    pins: u32,
}

impl League<'_> {
    /// The league average of anyone in any week, without scoring the matches. Whatever
    /// [`standings`](Self::standings) would refuse is passed over.
    pub fn averages(&self) -> Averages {
        let mut register = Register::new(self);
        for (name, average) in &self.bowlers {
            register.read_entering(name, *average).ok();
        }
        let read = |(index, meeting)| register.read(index, meeting).ok();
        let mut fixtures: Vec<_> = self.matches.iter().enumerate().filter_map(read).collect();
        sort_by_week(&mut fixtures);
        Averages::new(register.people, &register.entering, self.established, &fixtures)
    }
}

pub(super) fn sort_by_week(fixtures: &mut [Fixture]) {
    fixtures.sort_unstable_by_key(|fixture| fixture.week);
}

impl Averages {
    /// The `fixtures` come by week.
    pub(super) fn new(people: Names, entering: &[u16], established: u16, fixtures: &[Fixture]) -> Self {
        let mut histories = vec![Pinfall::default(); people.count()];
        for (history, &average) in histories.iter_mut().zip(entering) {
            history.entering = Some(average);
        }
        for fixture in fixtures {
            fixture.scores().for_each(|(person, pins)| histories[person].add(fixture.week, pins));
            fixture.still_bowling.iter().for_each(|&person| histories[person].open_weeks.push(fixture.week));
        }
        Self { people, histories, established }
    }

    /// `None` for somebody with no entering average who has no game by the end of that week.
    pub fn of(&self, name: &str, week: u16) -> Option<u16> {
        self.of_person(self.people.find(name)?, week)
    }

    /// True if that week's own games set it, as they do a newcomer's.
    pub fn is_set_by(&self, name: &str, week: u16) -> bool {
        let is_new = |person: usize| self.histories[person].is_new_in(week);
        self.people.find(name).is_some_and(is_new) && self.of(name, week).is_some()
    }

    pub(super) fn of_person(&self, person: usize, week: u16) -> Option<u16> {
        let history = &self.histories[person];
        match (history.entering, history.before(week)) {
            (Some(entering), Some(sum)) if sum.games < self.established.into() => Some(entering),
            (_, Some(sum)) => Some(sum.average()),
            (Some(entering), None) => Some(entering),
            (None, None) => history.sums.first().filter(|first| first.week == week).map(Sum::average),
        }
    }

    /// Whether games that are still to come in that week will set it.
    pub(super) fn is_provisional(&self, person: usize, week: u16) -> bool {
        let history = &self.histories[person];
        history.is_new_in(week) && history.open_weeks.binary_search(&week).is_ok()
    }
}

impl Pinfall {
    fn add(&mut self, week: u16, pins: u16) {
        let so_far = self.sums.pop_if(|sum| sum.week == week).or(self.sums.last().copied()).unwrap_or_default();
        self.sums.push(Sum { week, games: so_far.games + 1, pins: so_far.pins + u32::from(pins) });
    }

    fn before(&self, week: u16) -> Option<&Sum> {
        self.sums[..self.sums.partition_point(|sum| sum.week < week)].last()
    }

    fn is_new_in(&self, week: u16) -> bool {
        self.entering.is_none() && self.before(week).is_none()
    }
}

impl Sum {
    fn average(&self) -> u16 {
        (self.pins / self.games) as u16
    }
}
