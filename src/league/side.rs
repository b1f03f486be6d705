//! A team's scores in one match, as somebody typed them.

use std::fmt;

use serde::de::{self, Deserializer, Unexpected, Visitor};
use serde::{Deserialize, Serialize, Serializer};

use super::MAX_A_SIDE;
use super::fixture::{Fixture, Register, Slot, Turnout, twice};
use crate::error::{Error, error};
use crate::game::PERFECT_SCORE;
use crate::series::MAX_GAMES;

const ABSENT: &str = "absent";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Side {
    pub team: String,
    /// Points given or docked by the league.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub awarded: f64,
    /// In position order. A side with none forfeits.
    pub bowlers: Vec<Bowler>,
}

fn is_zero(points: &f64) -> bool {
    *points == 0.0
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bowler {
    /// Empty for a vacancy.
    pub name: String,
    /// Those that it lacks are still to come.
    #[cfg_attr(feature = "typescript", tsify(type = "(number | 'absent' | null)[]"))]
    pub games: Vec<Entry>,
}

/// As plain data, a number, `"absent"` or `null`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    /// Without handicap.
    Score(u16),
    Absent,
    /// Somebody else bowled it.
    Replaced,
}

impl Register {
    pub(super) fn read_sides(&mut self, fixture: &mut Fixture, sides: &[Side]) -> Result<(), Error> {
        for side in sides {
            let mut turnout = self.turnout(fixture, &side.team, side.awarded)?;
            let read = self.read_bowlers(fixture, &mut turnout, &side.bowlers);
            read.map_err(|error| error.within(format_args!("{}", side.team.trim())))?;
            fixture.sides.push(turnout);
        }
        for game in 0..self.planned {
            // A game of nothing but `null` was bowled by nobody.
            fixture.counted[game] &= fixture.sides.iter().any(|side| !side.games[game].is_empty());
            for side in fixture.sides.iter_mut().filter(|side| !side.forfeits && side.games[game].is_empty()) {
                side.games[game].push(Slot::VACANCY);
            }
        }
        for bowler in sides.iter().flat_map(|side| &side.bowlers) {
            let is_theirs = |game: usize| matches!(bowler.games.get(game), None | Some(Entry::Score(_)));
            if (0..self.planned).any(|game| !fixture.counted[game] && is_theirs(game)) {
                fixture.still_bowling.extend(self.people.find(&bowler.name));
            }
        }
        Ok(())
    }

    fn read_bowlers(&mut self, fixture: &mut Fixture, turnout: &mut Turnout, bowlers: &[Bowler]) -> Result<(), Error> {
        check_listed(bowlers.len())?;
        turnout.forfeits = bowlers.is_empty();
        for (bowler, number) in bowlers.iter().zip(1..) {
            let by_number = |error: Error| error.within(format_args!("bowler {number}"));
            let person = self.people.enter(&bowler.name, fixture.week).map_err(by_number)?;
            if person.is_some_and(|person| fixture.people.contains(&person)) {
                return Err(twice(&bowler.name));
            }
            fixture.people.extend(person);
            bowler.check(self.planned).map_err(|error| match person {
                Some(_) => error.within(format_args!("{}", bowler.name.trim())),
                None => by_number(error),
            })?;
            fixture.counted[bowler.games.len()..].fill(false);
            for (slots, entry) in turnout.games.iter_mut().zip(&bowler.games) {
                match *entry {
                    Entry::Score(pins) => slots.push(Slot::Score { person, pins }),
                    Entry::Absent => slots.push(Slot::Blind { person }),
                    Entry::Replaced => {}
                }
            }
        }
        turnout.check_size()
    }
}

impl Bowler {
    fn check(&self, planned: usize) -> Result<(), Error> {
        check_games(self.games.len(), planned)?;
        for (entry, number) in self.games.iter().zip(1..) {
            if let Entry::Score(pins) = *entry
                && pins > PERFECT_SCORE
            {
                return Err(error!(InvalidArgument, "game {number} must be from 0 to 300, not {pins}"));
            }
        }
        Ok(())
    }
}

pub fn check_games(count: usize, planned: usize) -> Result<(), Error> {
    if count > planned {
        return Err(error!(InvalidArgument, "there are {count} games, but the league plans {planned} a match"));
    }
    Ok(())
}

/// No match has a game for each of more people than this.
pub fn check_listed(bowlers: usize) -> Result<(), Error> {
    if bowlers > MAX_A_SIDE * MAX_GAMES {
        return Err(error!(TooLarge, "it has {bowlers} bowlers, but a side has at most 6 in a game"));
    }
    Ok(())
}

impl Serialize for Entry {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Score(pins) => out.serialize_u16(pins),
            Self::Absent => out.serialize_str(ABSENT),
            Self::Replaced => out.serialize_none(),
        }
    }
}

impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(EntryVisitor)
    }
}

struct EntryVisitor;

impl Visitor<'_> for EntryVisitor {
    type Value = Entry;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a whole number from 0 to 300, \"absent\" or null")
    }

    fn visit_u64<E: de::Error>(self, pins: u64) -> Result<Entry, E> {
        self.visit_i64(pins.try_into().unwrap_or(i64::MAX))
    }

    fn visit_i64<E: de::Error>(self, pins: i64) -> Result<Entry, E> {
        let score = u16::try_from(pins).ok().filter(|&pins| pins <= PERFECT_SCORE);
        score.map(Entry::Score).ok_or_else(|| E::invalid_value(Unexpected::Signed(pins), &self))
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<Entry, E> {
        if word == ABSENT { Ok(Entry::Absent) } else { Err(E::invalid_value(Unexpected::Str(word), &self)) }
    }

    fn visit_unit<E: de::Error>(self) -> Result<Entry, E> {
        Ok(Entry::Replaced)
    }
}
