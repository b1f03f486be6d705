//! The people who bowl one row, and whose each ball is.

use crate::error::{Error, error};
use crate::name;

/// The most people who can take turns on one score.
pub const MAX_LINEUP: usize = 10;
/// Two balls in each of nine frames, and three in the tenth.
pub(super) const BALL_BOXES: usize = 21;

#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Person {
    /// Empty for somebody who gave none.
    pub name: String,
    pub average: Option<u16>,
    /// Of this game of theirs alone, such as the ball that they used.
    pub tags: Vec<String>,
    /// Whose place they took before that person's first ball, which left no other trace of them.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub regular: Option<Box<Person>>,
}

impl Person {
    pub fn named(name: &str) -> Result<Self, Error> {
        Ok(Self { name: name::checked(name)?.into(), ..Self::default() })
    }

    /// Whose place this is on another night.
    pub(super) fn regular_or_self(&self) -> &Self {
        self.regular.as_deref().unwrap_or(self)
    }

    /// Somebody without a name is nobody in particular.
    pub fn is_called(&self, name: &str) -> bool {
        !self.name.is_empty() && name::same(&self.name, name)
    }
}

/// Every ball has its bowler before it is bowled, so no correction can give it to somebody else.
#[derive(Clone, Debug, PartialEq)]
pub struct Lineup {
    /// The starters in order, and then their substitutes.
    pub people: Vec<Person>,
    /// Which of them take the frames in turn now.
    pub(super) current: Vec<u8>,
    /// Which of them has each ball's box on the scoresheet.
    pub(super) boxes: [u8; BALL_BOXES],
}

/// The box of the ball at index `ball` in the frame at index `frame`.
fn box_of(frame: usize, ball: usize) -> usize {
    2 * frame + ball
}

/// The indexes of a box's frame, and of its ball in that frame.
fn frame_and_ball(index: usize) -> (usize, usize) {
    let frame = (index / 2).min(9);
    (frame, index - 2 * frame)
}

impl Lineup {
    /// One to ten people, who take the frames in turn.
    pub fn of(people: Vec<Person>) -> Self {
        let boxes = std::array::from_fn(|index| (frame_and_ball(index).0 % people.len()) as u8);
        Self { current: (0..people.len() as u8).collect(), people, boxes }
    }

    /// The index in `people` of whoever has this ball.
    pub fn index_at(&self, frame: usize, ball: usize) -> usize {
        self.boxes[box_of(frame, ball)].into()
    }

    pub fn at(&self, frame: usize, ball: usize) -> &Person {
        &self.people[self.index_at(frame, ball)]
    }

    /// Those who take the frames in turn now, by their indexes in `people`.
    pub fn current_indexes(&self) -> &[u8] {
        &self.current
    }

    pub fn current(&self) -> impl Iterator<Item = &Person> {
        self.current.iter().map(|&index| &self.people[usize::from(index)])
    }

    pub fn starters(&self) -> &[Person] {
        &self.people[..self.current.len()]
    }

    /// Whoever has every ball, if anyone does.
    pub(super) fn only_person(&self) -> Option<&Person> {
        self.boxes.iter().all(|&index| index == self.boxes[0]).then(|| self.at(0, 0))
    }

    /// A tenth of the sum of a figure for each frame's index and whoever begins it. The fraction is dropped.
    pub(super) fn share(&self, figure: &dyn Fn(usize, &Person) -> u16) -> u16 {
        (0..10).map(|frame| figure(frame, self.at(frame, 0))).sum::<u16>() / 10
    }

    /// Gives `incoming` the balls of `outgoing` that are still to come, and their turn in later games.
    /// Somebody who is left with no ball was never in this game.
    pub(crate) fn hand_over(&mut self, outgoing: usize, incoming: Person, is_to_come: &dyn Fn(usize, usize) -> bool) {
        let from = outgoing as u8;
        let stays = |index: usize| {
            let (frame, ball) = frame_and_ball(index);
            !is_to_come(frame, ball)
        };
        let keeps_a_ball = (0..BALL_BOXES).any(|index| self.boxes[index] == from && stays(index));
        let returning = self.people.iter().position(|person| person.is_called(&incoming.name));
        if !keeps_a_ball && returning.is_none() {
            let regular = self.people[outgoing].regular_or_self();
            let is_another = !regular.name.is_empty() && !regular.is_called(&incoming.name);
            self.people[outgoing] = Person { regular: is_another.then(|| regular.clone().into()), ..incoming };
            return;
        }
        let to = returning.unwrap_or_else(|| {
            self.people.push(Person { regular: None, ..incoming });
            self.people.len() - 1
        }) as u8;
        let to_come = self.boxes.iter_mut().enumerate().filter(|(index, _)| !stays(*index)).map(|(_, who)| who);
        to_come.chain(&mut self.current).filter(|who| **who == from).for_each(|who| *who = to);
        if !keeps_a_ball && from != to {
            self.people.remove(outgoing);
            self.boxes.iter_mut().chain(&mut self.current).filter(|who| **who > from).for_each(|who| *who -= 1);
        }
    }

    /// From who bowled each of these balls, given by frame and ball. Whoever bowled last has the rest.
    pub(super) fn of_balls<'a>(balls: impl Iterator<Item = ((usize, usize), &'a String)>) -> Result<Self, Error> {
        let mut lineup = Self { people: Vec::new(), current: Vec::new(), boxes: [0; BALL_BOXES] };
        for ((frame, ball), bowler) in balls {
            let known = lineup.people.iter().position(|person| name::same(&person.name, bowler));
            let index = known.unwrap_or(lineup.people.len()) as u8;
            if known.is_none() {
                lineup.people.push(Person::named(bowler)?);
            }
            lineup.boxes[box_of(frame, ball)..].fill(index);
            lineup.current = vec![index];
        }
        if lineup.people.is_empty() { Err(error!(InvalidArgument, "nobody bowled it")) } else { Ok(lineup) }
    }

    /// Whether it can be relied on, after it was read from storage.
    pub(super) fn is_sound(&self) -> bool {
        let is_someone = |&index: &u8| usize::from(index) < self.people.len();
        (1..=MAX_LINEUP.min(self.people.len())).contains(&self.current.len())
            && self.boxes.iter().chain(&self.current).all(is_someone)
    }
}
