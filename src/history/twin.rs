//! One bowler's game as each side has it, and what one may learn from the other.

use super::bowlers::Names;
use super::saved::Located;
use super::versions::Difference;
use crate::Date;
use crate::series::{Game, Presence, Row};

/// A name and a date, either of which may be missing.
pub(super) type Day = (Option<usize>, Option<Date>);

/// One bowler's game.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub at: Located<'a>,
    pub seat: usize,
    /// How many of its side come before it.
    pub place: usize,
    /// The number of its night.
    pub night: usize,
    /// A number for the bowler's name, which is the same for every spelling of it.
    pub name: Option<usize>,
    pub date: Option<Date>,
    pub score: u16,
}

impl<'a> Entry<'a> {
    pub fn of(at: Located<'a>, seat: usize, place: usize, names: &mut Names<'a>) -> Self {
        let row = &at.game.rows[seat];
        let name = Some(bowler_of(row)).filter(|name| !name.is_empty()).map(|name| names.index(name));
        let score = row.total_alone.unwrap_or_else(|| row.balls.score());
        Self { at, seat, place, night: 0, name, date: at.game.occasion.date, score }
    }

    pub fn row(&self) -> &'a Row {
        &self.at.game.rows[self.seat]
    }

    pub fn day(&self) -> Day {
        (self.name, self.date)
    }

    pub fn has_blank(&self) -> bool {
        self.name.is_none() || self.date.is_none()
    }

    /// Whether both have the same balls or, if either lacks them, the same total.
    pub fn agrees_with(&self, other: &Self) -> bool {
        if self.score != other.score {
            return false;
        }
        let (a, b) = (self.row(), other.row());
        if a.has_balls() && b.has_balls() { a.balls == b.balls } else { a.final_score() == b.final_score() }
    }

    /// Two games that began on cards are never one. Only a game from a file can have been given the wrong rules.
    pub fn may_be(&self, theirs: &Self) -> bool {
        let rules_fit = self.at.game.rules == theirs.at.game.rules || self.at.is_from_file();
        rules_fit && (self.at.is_loose() || theirs.at.is_loose())
    }
}

/// Whose game the row is, as a file would have it.
pub(super) fn bowler_of(row: &Row) -> &str {
    row.sole_bowler().map_or(row.name(), |person| &person.name)
}

#[derive(Clone, Copy)]
pub(super) struct Twin<'a> {
    pub mine: Entry<'a>,
    pub theirs: Entry<'a>,
}

impl Twin<'_> {
    pub fn reversed(&self) -> Self {
        Self { mine: self.theirs, theirs: self.mine }
    }

    /// Whether both have a name, and not the same.
    pub fn names_clash(&self) -> bool {
        self.mine.name.zip(self.theirs.name).is_some_and(|(mine, theirs)| mine != theirs)
    }

    pub fn dates_clash(&self) -> bool {
        self.mine.date.zip(self.theirs.date).is_some_and(|(mine, theirs)| mine != theirs)
    }

    /// Of those that both have bowled.
    pub fn shares_most_frames(&self) -> bool {
        let frames = (0..10).map(|index| (self.mine.row().balls.frame(index), self.theirs.row().balls.frame(index)));
        let same: Vec<_> = frames.filter(|(a, b)| !a.is_empty() && !b.is_empty()).map(|(a, b)| a == b).collect();
        2 * same.iter().filter(|&&is_same| is_same).count() > same.len()
    }

    /// What both say, and differently.
    pub fn clashes(&self) -> Vec<Difference> {
        Difference::those([
            (Difference::Score, !self.mine.agrees_with(&self.theirs)),
            (Difference::Name, self.names_clash()),
            (Difference::Rules, self.mine.at.game.rules != self.theirs.at.game.rules),
            (Difference::Date, self.dates_clash()),
        ])
    }

    /// What theirs says and mine lacks: the balls of a total, a name or a date.
    pub fn gaps(&self) -> Vec<Difference> {
        let Self { mine, theirs } = self;
        let gives_balls = theirs.row().has_balls() && !mine.row().has_balls() && mine.agrees_with(theirs);
        Difference::those([
            (Difference::Score, gives_balls && mine.at.game.rules == theirs.at.game.rules),
            (Difference::Name, mine.name.is_none() && theirs.name.is_some()),
            (Difference::Date, mine.date.is_none() && theirs.date.is_some()),
        ])
    }
}

/// Gives the row at `seat`, and its game, these parts of another.
pub(super) fn learn(game: &mut Game, seat: usize, from: &Entry, parts: &[Difference]) {
    if parts.contains(&Difference::Rules) {
        game.rules = from.at.game.rules;
    }
    if parts.contains(&Difference::Date) {
        game.occasion.date = from.date;
    }
    let row = &mut game.rows[seat];
    if parts.contains(&Difference::Score) || parts.contains(&Difference::Rules) {
        take_score(row, from.row());
    }
    if parts.contains(&Difference::Name) {
        take_name(row, from.row());
    }
}

fn take_score(row: &mut Row, from: &Row) {
    (row.balls, row.total_alone) = (from.balls.clone(), from.total_alone);
    if row.has_balls() {
        row.presence = Presence::Bowling;
    }
    // Who bowled which ball is part of the balls.
    if from.sole_bowler().is_none() && from.has_balls() {
        (row.side, row.lineup) = (from.side.clone(), from.lineup.clone());
    }
}

fn take_name(row: &mut Row, from: &Row) {
    let name = bowler_of(from).to_owned();
    match row.sole_bowler().cloned() {
        Some(bowler) => {
            let people = row.lineup.people.iter_mut().filter(|person| **person == bowler);
            people.for_each(|person| person.name.clone_from(&name));
        }
        None if row.side.is_some() => row.side = Some(name),
        None => row.lineup.people[0].name = name,
    }
}
