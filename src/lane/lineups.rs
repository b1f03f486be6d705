//! Changes to who bowls the game on the card. Each holds from now on, and touches no other game.

use super::Lane;
use crate::error::{Error, error};
use crate::series::{Game, Lineup, MAX_BOWLERS, MAX_LINEUP, Person, Presence, Row, Withdrawal, lane_is_full};

impl Lane {
    /// Adds a row. Somebody who had one in an earlier game gets it back.
    pub fn add_row(&mut self, name: &str) -> Result<(), Error> {
        let person = Person { regular: None, ..self.as_known(Person::named(name)?) };
        let had_it = |row: &&Row| row.side.is_none() && row.lineup.current().any(|it| it.is_called(name));
        let earlier = self.series.all_rows().rfind(had_it).filter(|row| self.game().numbered(row.number).is_none());
        let mut row = Row::new(self.series.free_number(), person, self.game().rules);
        if let Some(earlier) = earlier {
            (row.number, row.team) = (earlier.number, earlier.team.clone());
            (row.game_target, row.series_target) = (earlier.game_target, earlier.series_target);
        }
        self.change(&|game| {
            if game.rows.len() == MAX_BOWLERS {
                return Err(lane_is_full());
            }
            check_is_free(game, name)?;
            game.rows.push(row.clone());
            Ok(())
        })
    }

    pub fn remove_row(&mut self, seat: usize) -> Result<(), Error> {
        self.change(&|game| {
            check_has_not_bowled(game.row(seat)?, "be removed")?;
            if game.rows.len() == 1 {
                return Err(error!(InvalidArgument, "a lane needs one bowler"));
            }
            game.rows.remove(seat);
            game.called = None;
            Ok(())
        })
    }

    /// Has a row change places with the one above it.
    pub fn move_up(&mut self, seat: usize) -> Result<(), Error> {
        self.change(&|game| {
            game.row(seat)?;
            game.rows.swap(seat.saturating_sub(1), seat);
            game.called = None;
            Ok(())
        })
    }

    /// Makes a row a side, whose people take the frames in this order.
    pub fn set_lineup(&mut self, seat: usize, people: &[Person]) -> Result<(), Error> {
        if people.len() > MAX_LINEUP {
            return Err(error!(TooLarge, "at most 10 people take turns on one score"));
        }
        let people: Vec<_> = people.iter().map(|person| self.as_known(person.clone())).collect();
        self.change(&|game| {
            let row = game.row_mut(seat)?;
            check_has_not_bowled(row, "change its order")?;
            row.side.get_or_insert_default();
            row.lineup = Lineup::of(vec![Person::default()]);
            for (index, person) in people.iter().enumerate() {
                check_is_free(game, &person.name)?;
                game.rows[seat].lineup = Lineup::of(people[..=index].into());
            }
            Ok(())
        })
    }

    /// `incoming` takes over from the person at index `outgoing` of the row, or else from whoever bowls its next ball.
    /// A row that was absent or withdrawn takes turns again.
    pub fn substitute(&mut self, seat: usize, outgoing: Option<usize>, incoming: Person) -> Result<(), Error> {
        if incoming.name.is_empty() {
            return Err(error!(InvalidArgument, "a substitute needs a name"));
        }
        let incoming = self.as_known(incoming);
        self.change(&|game| {
            let row = game.row(seat)?;
            let frame = game.open_index_of(row).ok_or_else(|| has_finished(row))?;
            check_is_free(game, &incoming.name)
                .map_err(|_| error!(InvalidArgument, "{} is already bowling in this game", incoming.name))?;
            let next = row.lineup.index_at(frame, row.balls.frame(frame).balls().len());
            let outgoing = outgoing.filter(|&index| index < row.lineup.people.len()).unwrap_or(next);
            let before = row.clone();
            let is_to_come = |frame, ball| {
                let is_past =
                    before.balls.frame(frame).is_complete() || (before.has_missed(frame) && before.has_balls());
                !is_past && ball >= before.balls.frame(frame).balls().len()
            };
            let row = &mut game.rows[seat];
            row.lineup.hand_over(outgoing, incoming.clone(), &is_to_come);
            row.withdrawal = None;
            if row.is_absent() {
                row.presence = Presence::Bowling;
            }
            Ok(())
        })
    }

    /// The row takes no more turns.
    pub fn withdraw(&mut self, seat: usize, withdrawal: Withdrawal) -> Result<(), Error> {
        self.change(&|game| {
            let row = game.row(seat)?;
            if !game.is_waiting_for(row) {
                return Err(has_finished(row));
            }
            game.rows[seat].withdrawal = Some(withdrawal);
            Ok(())
        })
    }

    /// Says how a row is scored. One that was withdrawn comes back.
    pub fn set_presence(&mut self, seat: usize, presence: Presence) -> Result<(), Error> {
        self.change(&|game| {
            let row = game.row_mut(seat)?;
            if presence != row.presence {
                check_has_not_bowled(row, "be absent, or be scored another way")?;
                row.missed = 0;
            }
            (row.presence, row.withdrawal) = (presence, None);
            Ok(())
        })
    }

    /// Has a row start at the frame that the lane has come to, and not catch up.
    pub fn join_late(&mut self, seat: usize) -> Result<(), Error> {
        self.change(&|game| {
            let row = game.row(seat)?;
            if !game.is_waiting_for(row) || !row.has_frames() {
                return Err(has_finished(row));
            }
            game.rows[seat].missed = row.missed.max(game.current_frame() as u16);
            Ok(())
        })
    }

    /// Somebody whom the series knows keeps their spelling, their tags and, unless another is given, their average.
    fn as_known(&self, person: Person) -> Person {
        match self.series.person(&person.name) {
            Some(known) => Person { average: person.average.or(known.average), ..known.clone() },
            None => person,
        }
    }
}

impl Game {
    /// The index of the frame at which a substitute would take the row over, unless the row or the game is finished.
    pub fn open_index_of(&self, row: &Row) -> Option<usize> {
        row.open_index().filter(|_| row.total_alone.is_none() && !self.is_finished())
    }
}

/// Refuses the name of somebody who is bowling this game already.
fn check_is_free(game: &Game, name: &str) -> Result<(), Error> {
    let is_bowling = game.rows.iter().any(|row| row.lineup.current().any(|person| person.is_called(name)));
    if is_bowling { Err(name_taken(name)) } else { Ok(()) }
}

pub(super) fn name_taken(name: &str) -> Error {
    error!(InvalidArgument, "there is already a bowler called {}; add an initial", name.trim())
}

fn check_has_not_bowled(row: &Row, wish: &str) -> Result<(), Error> {
    if row.has_bowled() {
        return Err(error!(InvalidArgument, "{} has bowled in this game, so cannot {wish}", row.label()));
    }
    Ok(())
}

fn has_finished(row: &Row) -> Error {
    error!(GameOver, "{} has no ball left to bowl in this game", row.label())
}
