//! Whether a change to a series alters a game that was finished, which nobody should do unawares.

use super::{Match, MatchSide, Row, Series, Standing};
use crate::name;

impl Series {
    /// The indexes of the finished games that have another result in `after`, or were bowled there by somebody else.
    pub fn revised_in(&self, after: &Self) -> Vec<usize> {
        let is_revised = |&index: &usize| self.games[index].is_finished() && !self.has_same_result(after, index);
        (0..self.games.len()).filter(is_revised).collect()
    }

    fn has_same_result(&self, after: &Self, index: usize) -> bool {
        let was = &self.games[index];
        let Some(now) = after.games.get(index).filter(|now| now.is_finished()) else { return false };
        let (standings_were, standings) = (self.standings(index).rows, after.standings(index).rows);
        let stands = |(row, standing): (&Row, &Standing)| match now.rows.iter().position(|it| it.number == row.number) {
            Some(seat) => is_same_standing(standing, &standings[seat]) && are_same_people(row, &now.rows[seat]),
            None => !row.has_score(),
        };
        let is_new = |row: &Row| row.has_score() && was.numbered(row.number).is_none();
        was.rows.iter().zip(&standings_were).all(stands)
            && !now.rows.iter().any(is_new)
            && is_same_match(self.match_at(index), after.match_at(index))
    }
}

fn is_same_standing(was: &Standing, now: &Standing) -> bool {
    (was.score, was.total, was.winner) == (now.score, now.total, now.winner)
}

/// To name somebody who had no name takes nobody's game.
fn is_same_name(was: &str, now: &str) -> bool {
    was.is_empty() || name::same(was, now)
}

fn are_same_people(was: &Row, now: &Row) -> bool {
    let mut people = was.lineup.people.iter().zip(&now.lineup.people);
    people.all(|(was, now)| is_same_name(&was.name, &now.name))
        && is_same_name(was.name(), now.name())
        && name::same(&was.team, &now.team)
}

fn is_same_match(was: Option<Match>, now: Option<Match>) -> bool {
    let (Some(was), Some(now)) = (&was, &now) else { return was.is_none() && now.is_none() };
    let stands = |side: &MatchSide| {
        now.sides.iter().any(|other| is_same_name(&side.name, &other.name) && side.score == other.score)
    };
    (was.on, was.complete) == (now.on, now.complete) && was.sides.iter().all(stands)
}
