//! One game for everyone on the lane.

use super::{GameId, Occasion, Person, Presence, Row, Terms};
use crate::error::{Error, error};
use crate::game::PERFECT_SCORE;
use crate::{Rules, name};

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: GameId,
    /// Higher for a later game of the series, from 1. It puts a game back in order after a deletion.
    pub order: u16,
    /// When it was last changed, in milliseconds since 1970; 0 if that is not known.
    pub changed: u64,
    pub rules: Rules,
    pub occasion: Occasion,
    pub terms: Terms,
    pub ended_early: bool,
    /// The seat of a row that was called out of turn.
    pub called: Option<usize>,
    /// One to twelve.
    pub rows: Vec<Row>,
}

impl Game {
    /// The first game of a series, with an id of its own.
    pub fn new(rules: Rules, rows: Vec<Row>) -> Self {
        let (occasion, terms) = Default::default();
        Self {
            id: GameId::random(),
            order: 1,
            changed: 0,
            rules,
            occasion,
            terms,
            ended_early: false,
            called: None,
            rows,
        }
    }

    /// A fresh game on the same terms. A withdrawn row of a team is absent from it, and any other is not in it,
    /// unless nobody would be left.
    pub fn following(&self) -> Self {
        let anyone_stays = self.rows.iter().any(|row| row.withdrawal.is_none());
        let mut next = self.afresh((self.order + 1).min(super::format::MAX_NUMBER));
        for row in &self.rows {
            let mut fresh = row.afresh(row.lineup.current().cloned().collect());
            if row.withdrawal.is_some() && anyone_stays {
                if row.team.is_empty() {
                    continue;
                }
                fresh.presence = Presence::Absent;
            }
            next.rows.push(fresh);
        }
        next
    }

    /// Another game with the same rules, terms and occasion, and no rows yet.
    pub(super) fn afresh(&self, order: u16) -> Self {
        Self { order, terms: self.terms, occasion: self.occasion.clone(), ..Self::new(self.rules, Vec::new()) }
    }

    pub fn is_started(&self) -> bool {
        self.rows.iter().any(Row::has_bowled)
    }

    pub fn is_complete(&self) -> bool {
        self.ended_early || !self.rows.iter().any(Row::has_more)
    }

    /// Whether it has been bowled to its end, so that no change of line-up may touch it.
    pub fn is_finished(&self) -> bool {
        self.is_complete() && (self.ended_early || self.is_started())
    }

    /// The index of the frame that the lane has come to, whoever may be catching up.
    pub fn current_frame(&self) -> usize {
        let furthest = self.rows.iter().filter_map(|row| row.balls.last_index()).max().unwrap_or(0);
        let is_there = |row: &Row| row.next_frame().is_some_and(|(index, _)| index == furthest);
        if self.rows.iter().any(is_there) { furthest } else { (furthest + 1).min(9) }
    }

    /// Who bowls next: whoever was called, else whoever is in mid-frame, else whoever is furthest behind.
    pub fn up(&self) -> Option<usize> {
        let waiting = (0..self.rows.len()).filter(|_| !self.ended_early).filter_map(|seat| {
            let (index, frame) = self.rows[seat].next_frame()?;
            Some((self.called != Some(seat), frame.is_empty(), index, seat))
        });
        waiting.min().map(|(.., seat)| seat)
    }

    pub fn row(&self, seat: usize) -> Result<&Row, Error> {
        self.rows.get(seat).ok_or_else(no_such_seat)
    }

    pub fn row_mut(&mut self, seat: usize) -> Result<&mut Row, Error> {
        self.rows.get_mut(seat).ok_or_else(no_such_seat)
    }

    pub fn numbered(&self, number: u16) -> Option<&Row> {
        self.rows.iter().find(|row| row.number == number)
    }

    /// The first row of each team.
    pub fn teams(&self) -> Vec<&Row> {
        let mut teams: Vec<&Row> = Vec::new();
        for row in self.rows.iter().filter(|row| !row.team.is_empty()) {
            if !teams.iter().any(|first| name::same(&first.team, &row.team)) {
                teams.push(row);
            }
        }
        teams
    }

    /// The rows that score together with `member`: its team's, or else itself. It may be from another game.
    pub fn side_of<'a>(&'a self, member: &'a Row) -> impl Iterator<Item = &'a Row> {
        self.rows.iter().filter(move |row| match member.team.as_str() {
            "" => row.number == member.number,
            team => name::same(&row.team, team),
        })
    }

    /// The row's score without handicap, with any blind.
    pub fn score_of(&self, row: &Row) -> u16 {
        let blind =
            |index, person: &Person| if row.is_blind(index) { self.terms.blind.score(person.average) } else { 0 };
        row.score() + row.lineup.share(&blind)
    }

    /// There is none for sitting a game out, and without an average only for the frames of a blind.
    pub fn handicap_of(&self, row: &Row) -> u16 {
        if !row.has_score() && !self.is_waiting_for(row) {
            return 0;
        }
        row.lineup.share(&|index, person| self.terms.handicap_for(person.average, row.is_blind(index)))
    }

    pub fn total_of(&self, row: &Row) -> u16 {
        self.score_of(row) + self.handicap_of(row)
    }

    /// The best score still open to the row, without handicap.
    pub fn best_of(&self, row: &Row) -> u16 {
        match (self.is_waiting_for(row), row.awaits_total()) {
            (false, _) => self.score_of(row),
            (true, true) => PERFECT_SCORE,
            (true, false) => row.counted_balls().max_score(),
        }
    }

    pub fn is_waiting_for(&self, row: &Row) -> bool {
        !self.ended_early && row.has_more()
    }
}

fn no_such_seat() -> Error {
    error!(InvalidArgument, "no bowler has that seat; they count from 0")
}
