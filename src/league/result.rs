//! A match's totals and points, on the league's terms and that week's averages.

use std::borrow::Cow;

use serde::Serialize;

use super::fixture::{Fixture, Slot, Turnout};
use super::names::Names;
use super::{Averages, Entry};
use crate::series::{Bout, Game, Occasion, Position, Presence, Row, Terms};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MatchResult {
    /// Which of the league's matches it is.
    #[serde(skip)]
    pub index: usize,
    pub week: u16,
    /// Whether every planned game counts.
    pub complete: bool,
    /// Whether a newcomer in it has games left that week, which will change their average.
    pub provisional: bool,
    pub sides: Vec<SideResult>,
}

/// Over the games that count.
#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SideResult {
    pub team: String,
    /// Without those awarded.
    pub points: f64,
    pub lost: f64,
    pub awarded: f64,
    pub forfeited: bool,
    /// With blinds, and without handicap.
    pub pins: u32,
    pub total: u32,
    /// The total of each planned game, if it counts and the side is in it.
    pub games: Vec<Option<u32>>,
    /// The same without handicap.
    #[serde(skip)]
    pub scratch_games: Vec<Option<u32>>,
    /// By position, with a substitute after the person replaced. They would be most of a season's plain data.
    #[serde(skip)]
    pub bowlers: Vec<BowlerResult>,
}

#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct BowlerResult {
    /// Empty for a vacancy. A score that several people have goes by all their names.
    pub name: String,
    /// False for games that are in nobody's figures: shared, cut short or with no name.
    pub own: bool,
    /// The league average in that week.
    pub average: Option<u16>,
    /// For each game.
    pub handicap: u16,
    /// What an absence scores.
    pub blind: u16,
    /// For each planned game. One that does not count yet is nobody's.
    #[cfg_attr(feature = "typescript", tsify(type = "(number | 'absent' | null)[]"))]
    pub games: Vec<Entry>,
}

/// What one position came to in one game.
#[derive(Clone, Copy)]
struct Mark {
    pins: u16,
    is_absent: bool,
    has_bowled: bool,
    allowance: Allowance,
}

/// What the league gives whoever has a position.
#[derive(Clone, Copy, PartialEq)]
struct Allowance {
    average: Option<u16>,
    handicap: u16,
    blind: u16,
}

impl Mark {
    fn total(self) -> u32 {
        (self.pins + self.allowance.handicap).into()
    }

    fn entry(self) -> Entry {
        if self.is_absent { Entry::Absent } else { Entry::Score(self.pins) }
    }
}

/// A side's marks, by game and position.
type Marks = Vec<Vec<Mark>>;

pub(super) struct Scorer<'a> {
    pub terms: Terms,
    pub averages: &'a Averages,
    pub teams: &'a Names,
    /// How many positions there are to lose in a match to which nobody came.
    pub size: usize,
}

impl Scorer<'_> {
    pub fn result(&self, fixture: &Fixture) -> MatchResult {
        let week = fixture.week;
        let marks: Vec<_> = fixture.sides.iter().map(|side| self.marks(side, week)).collect();
        let present: Vec<_> = marks.iter().zip(&fixture.sides).filter(|(_, side)| !side.forfeits).collect();
        let [firsts, seconds] = match present[..] {
            [(one, _), (other, _)] => self.quarters(fixture, &|game| against(&one[game], &other[game]), Bout::award),
            [(alone, _)] => self.quarters(fixture, &|game| against_blinds(&alone[game]), reach),
            _ => self.quarters(fixture, &|_| [0, 1].map(|_| vec![NOBODY; self.size]), reach),
        };
        let side = |(place, (side, marks)): (usize, (&Turnout, &Marks))| {
            let quarters = match (side.forfeits, place, present.len()) {
                (true, ..) => [0, firsts + seconds],
                (false, 1, 2) => [seconds, firsts],
                _ => [firsts, seconds],
            };
            self.side_result(side, marks, quarters)
        };
        MatchResult {
            index: fixture.index,
            week,
            complete: !fixture.counted.contains(&false),
            provisional: fixture.people.iter().any(|&person| self.averages.is_provisional(person, week)),
            sides: fixture.sides.iter().zip(&marks).enumerate().map(side).collect(),
        }
    }

    /// The quarter points that `award` gives in the games that count, and once all do, in the series.
    fn quarters(
        &self,
        fixture: &Fixture,
        positions: &dyn Fn(usize) -> [Vec<Position>; 2],
        award: fn(&Bout, &mut [u32; 2]),
    ) -> [u32; 2] {
        let points = self.terms.points;
        let counted = (0..fixture.counted.len()).filter(|&game| fixture.counted[game]);
        let mut bouts: Vec<_> = counted.map(|game| Bout { points, sides: positions(game) }).collect();
        if bouts.len() == fixture.counted.len() {
            bouts.push(Bout::of_series(&bouts, points));
        }
        let mut quarters = [0, 0];
        bouts.iter().for_each(|bout| award(bout, &mut quarters));
        quarters
    }

    fn marks(&self, side: &Turnout, week: u16) -> Marks {
        side.games.iter().map(|slots| slots.iter().map(|&slot| self.mark(slot, week)).collect()).collect()
    }

    fn mark(&self, slot: Slot, week: u16) -> Mark {
        let (person, pins) = match slot {
            Slot::Score { person, pins } => (person, Some(pins)),
            Slot::Blind { person } => (person, None),
            Slot::Row { game, row } => return self.mark_of_row(game, row, week),
        };
        let average = person.and_then(|person| self.averages.of_person(person, week));
        let (blind, is_absent) = (self.terms.blind.score(average), pins.is_none());
        let allowance = Allowance { average, handicap: self.terms.handicap_for(average, is_absent), blind };
        Mark { pins: pins.unwrap_or(blind), is_absent, has_bowled: !is_absent, allowance }
    }

    fn mark_of_row(&self, game: &Game, row: &Row, week: u16) -> Mark {
        let game = Game { terms: self.terms, rows: Vec::new(), occasion: Occasion::default(), ..*game };
        let mut row = row.clone();
        for person in &mut row.lineup.people {
            person.average = self.averages.of(&person.name, week);
        }
        let (pins, handicap) = (game.score_of(&row), game.handicap_of(&row));
        let (is_absent, has_bowled) = (row.is_absent(), row.has_bowled());
        let absent =
            Row { lineup: row.lineup, presence: Presence::Absent, ..Row::new(1, Default::default(), game.rules) };
        Mark {
            pins,
            is_absent,
            has_bowled,
            allowance: Allowance { average: None, handicap, blind: game.score_of(&absent) },
        }
    }

    fn side_result(&self, side: &Turnout, marks: &Marks, [won, lost]: [u32; 2]) -> SideResult {
        let sums = |figure: fn(Mark) -> u32| -> Vec<Option<u32>> {
            marks.iter().map(|game| game.iter().copied().map(figure).reduce(|sum, more| sum + more)).collect()
        };
        let (games, scratch_games) = (sums(Mark::total), sums(|mark| mark.pins.into()));
        SideResult {
            team: self.teams.spelling(side.team).into(),
            points: f64::from(won) / 4.0,
            lost: f64::from(lost) / 4.0,
            awarded: f64::from(side.awarded) / 4.0,
            forfeited: side.forfeits,
            pins: scratch_games.iter().flatten().sum(),
            total: games.iter().flatten().sum(),
            games,
            scratch_games,
            bowlers: self.bowler_results(side, marks),
        }
    }

    fn bowler_results(&self, side: &Turnout, marks: &Marks) -> Vec<BowlerResult> {
        let mut results: Vec<BowlerResult> = Vec::new();
        for position in 0..marks.iter().map(Vec::len).max().unwrap_or(0) {
            for (game, slots) in side.games.iter().enumerate().filter(|(_, slots)| position < slots.len()) {
                let (mark, (name, own)) = (marks[game][position], self.name_of(slots[position]));
                let Allowance { average, handicap, blind } = mark.allowance;
                let is_theirs = |result: &BowlerResult| {
                    (result.own, result.handicap, result.blind, result.games[game])
                        == (own, handicap, blind, Entry::Replaced)
                        && result.name == name
                };
                let index = results.iter().position(is_theirs).unwrap_or_else(|| {
                    let games = vec![Entry::Replaced; marks.len()];
                    results.push(BowlerResult { name: name.into(), own, average, handicap, blind, games });
                    results.len() - 1
                });
                results[index].games[game] = mark.entry();
            }
        }
        results
    }

    /// What a slot goes by, and whether that is one person whose game it is.
    fn name_of(&self, slot: Slot) -> (Cow<'_, str>, bool) {
        let people = &self.averages.people;
        match slot {
            Slot::Score { person, .. } | Slot::Blind { person } => {
                (person.map_or("", |person| people.spelling(person)).into(), person.is_some())
            }
            Slot::Row { row, .. } => {
                let named = row.lineup.people.iter().filter_map(|person| people.find(&person.name));
                (named.map(|person| people.spelling(person)).collect::<Vec<_>>().join(" / ").into(), false)
            }
        }
    }
}

const NOBODY: Position = Position { total: 0, is_absent: true };

fn against(one: &[Mark], other: &[Mark]) -> [Vec<Position>; 2] {
    let position = |mark: &Mark| Position { total: mark.total(), is_absent: mark.is_absent };
    [one, other].map(|marks| marks.iter().map(position).collect())
}

/// A side's handicap is the same as its blinds', so it is left out of both.
fn against_blinds(marks: &[Mark]) -> [Vec<Position>; 2] {
    let bowled = |mark: &Mark| Position { total: mark.pins.into(), is_absent: !mark.has_bowled };
    let blind = |mark: &Mark| Position { total: mark.allowance.blind.into(), is_absent: true };
    [marks.iter().map(bowled).collect(), marks.iter().map(blind).collect()]
}

/// Adds the quarter points that a side with no opponent takes and loses. It takes what it reaches by bowling.
fn reach(bout: &Bout, quarters: &mut [u32; 2]) {
    let mut award = |halves: u16, is_taken: bool| quarters[usize::from(!is_taken)] += 2 * u32::from(halves);
    let ([side, blinds], [total, target]) = (&bout.sides, bout.totals());
    award(bout.points.game, total >= target && side.iter().any(|position| !position.is_absent));
    for (position, blind) in side.iter().zip(blinds) {
        award(bout.points.position, position.total >= blind.total && !position.is_absent);
    }
}
