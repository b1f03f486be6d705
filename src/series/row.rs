//! A row of the card: a position with one score, which one person or several bowl.

use super::{Lineup, MAX_GAMES, MAX_LINEUP, Occasion, Person};
use crate::error::Error;
use crate::game::{Frame, PERFECT_SCORE};
use crate::{Ball, Delivery, GameRecord, Rules, ScoredFrame, ScoringGame, name};

/// Targets include handicap.
pub const MAX_GAME_TARGET: u16 = 2 * PERFECT_SCORE;
pub const MAX_SERIES_TARGET: u16 = PERFECT_SCORE * MAX_GAMES as u16;

/// How a row's score comes about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Presence {
    /// It takes turns.
    Bowling,
    /// It takes no turn, and the game waits for its total.
    ByTotal,
    /// It scores a blind, which is nobody's game.
    Absent,
}

/// What the unbowled frames of a withdrawn row score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Withdrawal {
    Nothing,
    /// A tenth of the blind each.
    Blind,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// From 1, and the same in every game of a series.
    pub number: u16,
    /// The name of a side whose people take turns, which may be empty. Any other row goes by its starter's.
    pub side: Option<String>,
    pub lineup: Lineup,
    /// Empty if there is a total alone, or if it is not `Bowling`.
    pub balls: ScoringGame,
    /// The score of a game whose balls are not known.
    pub total_alone: Option<u16>,
    pub presence: Presence,
    /// How many frames were over before it joined. Those that stay empty score nothing.
    pub missed: u16,
    pub withdrawal: Option<Withdrawal>,
    /// Empty for none.
    pub team: String,
    pub game_target: Option<u16>,
    pub series_target: Option<u16>,
}

impl Row {
    /// A row for one person, with no ball yet.
    pub fn new(number: u16, person: Person, rules: Rules) -> Self {
        Self {
            number,
            side: None,
            lineup: Lineup::of(vec![person]),
            balls: ScoringGame::new(rules),
            total_alone: None,
            presence: Presence::Bowling,
            missed: 0,
            withdrawal: None,
            team: String::new(),
            game_target: None,
            series_target: None,
        }
    }

    /// The first row of a game from a file. A name that is none of its bowlers' is a side's.
    pub fn of_record(record: &GameRecord) -> Result<Self, Error> {
        let person = Person::named(record.bowler.as_deref().unwrap_or(""))?;
        let mut row = Self::new(1, person.clone(), record.rules());
        match record.game() {
            Some(balls) => row.balls = balls,
            None => row.total_alone = Some(record.score()),
        }
        if record.shared {
            // Nothing says who had a part in it.
            (row.side, row.lineup) = (Some(person.name), Lineup::of(vec![Person::default()]));
        } else if !record.by.is_empty() {
            row.lineup = Lineup::of_balls(row.positions().zip(&record.by))?;
            if !name::same(&person.name, row.name()) {
                row.side = Some(person.name);
                row.lineup.current = (0..row.lineup.people.len().min(MAX_LINEUP) as u8).collect();
            }
        }
        Ok(row)
    }

    /// The row's game as files know it. It has the name of its bowler, or if it had several, the row's.
    pub fn to_record(&self, occasion: &Occasion) -> GameRecord {
        let total = self.total_alone.and_then(|total| GameRecord::from_total(total, self.balls.rules()).ok());
        let mut record = total.unwrap_or_else(|| GameRecord::from(&self.balls));
        let sole = self.sole_bowler();
        let name = sole.map_or(self.name(), |person| &person.name);
        record.bowler = (!name.is_empty()).then(|| name.into());
        if sole.is_none() {
            record.by = self.bowled().map(|(_, person)| person.name.clone()).collect();
            record.shared = self.total_alone.is_some();
        }
        let occasion = self.occasion(occasion).unwrap_or_else(|_| occasion.clone());
        record.note = Some(occasion.note).filter(|note| !note.is_empty());
        (record.date, record.tags) = (occasion.date, occasion.tags);
        record
    }

    /// The game's occasion with the tags of this row's people added. It is refused if they are too many together.
    pub fn occasion(&self, of_game: &Occasion) -> Result<Occasion, Error> {
        let mut tags = of_game.tags.clone();
        self.lineup.people.iter().for_each(|person| tags.extend_from_slice(&person.tags));
        Occasion::new(of_game.date, &tags, &of_game.note)
    }

    /// The same row in a new game, for these people.
    pub(super) fn afresh(&self, people: Vec<Person>) -> Self {
        let (lineup, balls) = (Lineup::of(people), ScoringGame::new(self.balls.rules()));
        Self { lineup, balls, total_alone: None, missed: 0, withdrawal: None, ..self.clone() }
    }

    /// Empty if it has none.
    pub fn name(&self) -> &str {
        self.side.as_ref().unwrap_or(&self.lineup.people[0].name)
    }

    /// The name that it competes under: its team's, or else its own.
    pub fn side_name(&self) -> &str {
        if self.team.is_empty() { self.name() } else { &self.team }
    }

    /// What to call it in an error.
    pub fn label(&self) -> String {
        if self.name().is_empty() { format!("Bowler {}", self.number) } else { self.name().into() }
    }

    /// The frame's index and the ball's index in it, of each ball.
    fn positions(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..10).flat_map(|frame| (0..self.balls.frame(frame).balls().len()).map(move |ball| (frame, ball)))
    }

    /// Each ball, and who bowled it.
    pub fn bowled(&self) -> impl Iterator<Item = (Ball, &Person)> {
        self.positions().map(|(frame, ball)| (self.balls.frame(frame).balls()[ball], self.lineup.at(frame, ball)))
    }

    /// Whose game it is: nobody's if several bowled it. A total stands for every ball, whoever was to bowl it.
    pub fn sole_bowler(&self) -> Option<&Person> {
        if self.total_alone.is_some() {
            return self.lineup.only_person().filter(|_| self.side.is_none());
        }
        let mut bowlers = self.positions().map(|(frame, ball)| self.lineup.index_at(frame, ball));
        let first = bowlers.next().or(self.side.is_none().then_some(0))?;
        bowlers.all(|other| other == first).then(|| &self.lineup.people[first])
    }

    /// The score, if it is a whole game.
    pub fn final_score(&self) -> Option<u16> {
        self.total_alone.or_else(|| self.balls.is_complete().then(|| self.balls.score()))
    }

    /// Whether it has a ball or a total.
    pub fn has_bowled(&self) -> bool {
        self.total_alone.is_some() || self.has_balls()
    }

    pub fn has_balls(&self) -> bool {
        self.balls.last_index().is_some()
    }

    /// Whether it has bowled, or has a blind.
    pub fn has_score(&self) -> bool {
        self.has_bowled() || self.is_absent() || self.withdrawal == Some(Withdrawal::Blind)
    }

    pub fn is_absent(&self) -> bool {
        self.presence == Presence::Absent
    }

    /// Whether its game is, or is to be, known ball by ball.
    pub fn has_frames(&self) -> bool {
        self.presence == Presence::Bowling && self.total_alone.is_none()
    }

    pub fn awaits_total(&self) -> bool {
        self.presence == Presence::ByTotal && self.total_alone.is_none() && self.withdrawal.is_none()
    }

    /// Whether it has a ball or a total still to give.
    pub fn has_more(&self) -> bool {
        self.awaits_total() || self.next_frame().is_some()
    }

    /// The frame that it bowls next, and its index.
    pub(crate) fn next_frame(&self) -> Option<(usize, &Frame)> {
        let index = self.open_index().filter(|_| self.has_frames() && self.withdrawal.is_none())?;
        Some((index, self.balls.frame(index)))
    }

    /// The index of its first frame with room for a ball, whether or not it is taking turns.
    pub(crate) fn open_index(&self) -> Option<usize> {
        (0..10).find(|&index| !self.balls.frame(index).is_complete() && !self.has_missed(index))
    }

    pub(crate) fn has_missed(&self, index: usize) -> bool {
        index < self.missed.into() && self.balls.frame(index).is_empty()
    }

    /// Whether the frame at `index` scores a share of the blind.
    pub(super) fn is_blind(&self, index: usize) -> bool {
        let is_unbowled = self.total_alone.is_none() && self.balls.frame(index).is_empty() && !self.has_missed(index);
        self.is_absent() || (self.withdrawal == Some(Withdrawal::Blind) && is_unbowled)
    }

    /// Its balls with two misses in each missed frame, which is how those count.
    pub fn counted_balls(&self) -> ScoringGame {
        let mut game = self.balls.without_history();
        for index in (0..10).filter(|&index| self.has_missed(index)) {
            // An empty frame always has room.
            while game.bowl_in(index, Delivery::Pins(0)).is_ok() {}
        }
        game
    }

    /// Its frames as the card shows them: missed ones are blank, but hold up no total.
    pub fn frames(&self) -> [ScoredFrame; 10] {
        let mut frames = self.counted_balls().frames();
        for index in (0..10).filter(|&index| self.has_missed(index)) {
            frames[index] = self.balls.frames()[index];
        }
        frames
    }

    /// The pins that were really felled.
    pub fn score(&self) -> u16 {
        match self.total_alone {
            Some(total) => total,
            None if self.missed == 0 => self.balls.score(),
            None => self.counted_balls().score(),
        }
    }
}
