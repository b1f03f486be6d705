//! A match that has been checked: who filled each position in each game that counts.

use super::names::{BEFORE_THE_SEASON, Names};
use super::{League, MAX_A_SIDE, MAX_AWARDED, MAX_WEEKS, Meeting, Scores, check_sides, too_many_weeks};
use crate::Rules;
use crate::error::{Error, error};
use crate::game::PERFECT_SCORE;
use crate::series::{Game, Row};

/// Teams and people are known by their numbers in the [`Register`].
pub(super) struct Fixture<'a> {
    /// Its place in the league's matches.
    pub index: usize,
    pub week: u16,
    pub sides: Vec<Turnout<'a>>,
    /// For each planned game, whether both sides have bowled it to its end.
    pub counted: Vec<bool>,
    /// Everyone who is named in it.
    pub people: Vec<usize>,
    /// Those who have a game of their own that does not count yet.
    pub still_bowling: Vec<usize>,
}

/// One team's part in a match.
pub(super) struct Turnout<'a> {
    pub team: usize,
    /// In quarter points.
    pub awarded: i32,
    pub forfeits: bool,
    /// The positions of each planned game. One that does not count has none.
    pub games: Vec<Vec<Slot<'a>>>,
}

/// One position in one game. Somebody with no name is no `person`.
#[derive(Clone, Copy)]
pub(super) enum Slot<'a> {
    /// A whole game that one bowler bowled.
    Score {
        person: Option<usize>,
        pins: u16,
    },
    Blind {
        person: Option<usize>,
    },
    /// Any other row of a card: one that several people have, or that was cut short.
    Row {
        game: &'a Game,
        row: &'a Row,
    },
}

impl Slot<'_> {
    pub const VACANCY: Self = Self::Blind { person: None };
}

impl Fixture<'_> {
    /// Everyone's own games, as the person and their pins.
    pub fn scores(&self) -> impl Iterator<Item = (usize, u16)> {
        self.sides.iter().flat_map(Turnout::slots).filter_map(|slot| match *slot {
            Slot::Score { person, pins } => Some((person?, pins)),
            _ => None,
        })
    }

    /// The positions in its largest game.
    pub fn size(&self) -> usize {
        self.sides.iter().flat_map(|side| &side.games).map(Vec::len).max().unwrap_or(0)
    }

    /// Empties the games that do not count, and in the others fills the shorter side with vacancies.
    fn settle(&mut self) {
        for (game, &is_counted) in self.counted.iter().enumerate() {
            let longest = self.sides.iter().map(|side| side.games[game].len()).max().unwrap_or(0);
            // A side that is not in a game at all scores nothing in it, as on a lane.
            for side in self.sides.iter_mut().filter(|side| !side.games[game].is_empty()) {
                side.games[game].resize(if is_counted { longest } else { 0 }, Slot::VACANCY);
            }
        }
    }
}

impl<'a> Turnout<'a> {
    pub fn slots(&self) -> impl Iterator<Item = &Slot<'a>> {
        self.games.iter().flatten()
    }

    pub fn check_size(&self) -> Result<(), Error> {
        let Some(index) = self.games.iter().position(|slots| slots.len() > MAX_A_SIDE) else { return Ok(()) };
        Err(error!(TooLarge, "game {} has {} bowlers, but a side has at most 6", index + 1, self.games[index].len()))
    }

    pub fn award(&mut self, points: f64) -> Result<(), Error> {
        let quarters = (points * 4.0) as i32;
        if f64::from(quarters) != points * 4.0 || points.abs() > MAX_AWARDED.into() {
            return Err(error!(
                InvalidArgument,
                "awarded points must be from -10000 to 10000, in wholes, halves or quarters"
            ));
        }
        self.awarded = self.awarded.saturating_add(quarters);
        Ok(())
    }
}

/// Reads a league's matches, and learns its teams and people as it does.
pub(super) struct Register {
    pub teams: Names,
    pub people: Names,
    /// The entering averages of the first of the people.
    pub entering: Vec<u16>,
    pub planned: usize,
    pub rules: Rules,
}

impl Register {
    pub fn new(league: &League) -> Self {
        let (teams, people, entering) = Default::default();
        Self { teams, people, entering, planned: league.terms.planned.into(), rules: league.rules }
    }

    /// Entering averages are read before any match.
    pub fn read_entering(&mut self, name: &str, average: u16) -> Result<(), Error> {
        if average > PERFECT_SCORE {
            return Err(error!(InvalidArgument, "{name}: an average must be from 0 to 300, not {average}"));
        }
        match self.people.enter(name, BEFORE_THE_SEASON)? {
            None => return Err(error!(InvalidArgument, "an entering average needs a name")),
            Some(person) if person < self.entering.len() => {
                return Err(error!(InvalidArgument, "{name} has two entering averages"));
            }
            Some(_) => self.entering.push(average),
        }
        Ok(())
    }

    pub fn read<'a>(&mut self, index: usize, meeting: &Meeting<'a>) -> Result<Fixture<'a>, Error> {
        self.read_scores(index, meeting).map_err(|error| error.within(format_args!("week {}", meeting.week)))
    }

    fn read_scores<'a>(&mut self, index: usize, meeting: &Meeting<'a>) -> Result<Fixture<'a>, Error> {
        let (week, counted) = (checked_week(meeting.week)?, vec![true; self.planned]);
        let (sides, people, still_bowling) = Default::default();
        let mut fixture = Fixture { index, week, sides, counted, people, still_bowling };
        match &meeting.scores {
            Scores::Sides(sides) => {
                check_sides(sides.len())?;
                self.read_sides(&mut fixture, sides)?;
            }
            Scores::Card { series, awarded, forfeited } => {
                self.read_card(&mut fixture, series)?;
                self.read_rulings(&mut fixture, awarded, forfeited.as_deref())?;
            }
        }
        if fixture.sides.iter().all(|side| side.forfeits) {
            // There is nothing to wait for.
            fixture.counted.fill(true);
        }
        fixture.settle();
        Ok(fixture)
    }

    /// The next side of a match, with no games yet.
    pub fn turnout<'a>(&mut self, fixture: &Fixture, name: &str, awarded: f64) -> Result<Turnout<'a>, Error> {
        let team = self.teams.enter_team(name, fixture.week)?;
        if fixture.sides.iter().any(|side| side.team == team) {
            return Err(twice(name));
        }
        let mut turnout = Turnout { team, awarded: 0, forfeits: false, games: vec![Vec::new(); self.planned] };
        turnout.award(awarded).map_err(|error| error.within(format_args!("{name}")))?;
        Ok(turnout)
    }
}

fn checked_week(week: u16) -> Result<u16, Error> {
    match week {
        0 => Err(error!(InvalidArgument, "weeks count from 1")),
        1..=MAX_WEEKS => Ok(week),
        _ => Err(too_many_weeks()),
    }
}

pub(super) fn twice(name: &str) -> Error {
    error!(InvalidArgument, "{} is in the match twice", name.trim())
}
