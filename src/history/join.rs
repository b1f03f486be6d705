//! Two versions of one game, made into one: each fills in what the other lacks.

use serde::Serialize;

use crate::game::Frame;
use crate::series::{Game, MAX_BOWLERS, MAX_TAGS, Presence, Row, Terms};
use crate::{Ball, name};

/// Something that both versions state, and differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub enum Difference {
    Score,
    Name,
    Average,
    Team,
    Target,
    /// Together they have more bowlers than a lane holds.
    Bowlers,
    Rules,
    Date,
    /// Together they have more tags than a series holds.
    Tags,
    Note,
    Terms,
}

/// Settles each difference for one side, and remembers it.
#[derive(Default)]
pub(super) struct Joiner {
    theirs_wins: bool,
    pub differences: Vec<Difference>,
}

impl Joiner {
    pub fn new(theirs_wins: bool) -> Self {
        Self { theirs_wins, differences: Vec::new() }
    }

    /// The joined game keeps our id, place and seats.
    pub fn games(&mut self, ours: &Game, theirs: &Game) -> Game {
        let mut pairs = pair_bowlers(ours, theirs);
        let further = pairs.iter().filter(|seat| seat.is_none()).count();
        let whole = |game: &Game| Game { id: ours.id, order: ours.order, ..game.clone() };
        if ours.rules != theirs.rules && !(ours.is_started() && theirs.is_started()) {
            return whole(if theirs.is_started() { theirs } else { ours });
        }
        if ours.rules != theirs.rules || ours.rows.len() + further > MAX_BOWLERS {
            let difference = if ours.rules == theirs.rules { Difference::Bowlers } else { Difference::Rules };
            return whole(self.settle(difference, ours, theirs));
        }

        let mut game = ours.clone();
        let (mut gained, mut lacked) = (false, false);
        for (their, seat) in theirs.rows.iter().zip(&mut pairs) {
            let seat = *seat.get_or_insert_with(|| {
                let number = (1..).find(|&number| game.numbered(number).is_none()).unwrap_or(1);
                game.rows.push(Row { number, ..their.clone() });
                game.rows.len() - 1
            });
            let joined = self.bowlers(&game.rows[seat], their);
            gained |= ours.rows.get(seat).map_or(their.has_bowled(), |our| !same_score(&joined, our));
            lacked |= !same_score(&joined, their);
            game.rows[seat] = joined;
        }
        game.ended_early = stopped((ours.ended_early, gained), (theirs.ended_early, lacked));
        if gained {
            game.called = theirs.called.and_then(|seat| pairs[seat]);
        }
        self.occasions(&mut game, ours, theirs);
        game
    }

    /// Gives `game` the date, tags, note and terms of both.
    pub fn occasions(&mut self, game: &mut Game, ours: &Game, theirs: &Game) {
        let (our, their) = (&ours.occasion, &theirs.occasion);
        game.occasion.date = self.fill(Difference::Date, &our.date, &their.date, &None);
        game.occasion.note = self.fill(Difference::Note, &our.note, &their.note, &String::new());
        game.occasion.tags =
            our.tags.iter().chain(their.tags.iter().filter(|tag| !our.has_tag(tag))).cloned().collect();
        if game.occasion.tags.len() > MAX_TAGS {
            game.occasion.tags.clone_from(self.settle(Difference::Tags, &our.tags, &their.tags));
        }
        let (our, their, usual) = (ours.terms, theirs.terms, Terms::default());
        game.terms = Terms {
            handicap: self.fill(Difference::Terms, &our.handicap, &their.handicap, &usual.handicap),
            blind: self.fill(Difference::Terms, &our.blind, &their.blind, &usual.blind),
            points: self.fill(Difference::Terms, &our.points, &their.points, &usual.points),
            planned: self.fill(Difference::Terms, &our.planned, &their.planned, &usual.planned),
        };
    }

    pub fn bowlers(&mut self, ours: &Row, theirs: &Row) -> Row {
        let scored = fuller(ours, theirs).unwrap_or_else(|| self.settle(Difference::Score, ours, theirs).clone());
        let mut lineup = scored.lineup.clone();
        if let ([our], [their]) = (&ours.lineup.people[..], &theirs.lineup.people[..]) {
            lineup.people[0].name = self.spelling(Difference::Name, &our.name, &their.name);
            lineup.people[0].average = self.fill(Difference::Average, &our.average, &their.average, &None);
            lineup.people[0].tags = self.fill(Difference::Tags, &our.tags, &their.tags, &Vec::new());
        } else if ours.lineup != theirs.lineup {
            lineup = self.settle(Difference::Name, ours, theirs).lineup.clone();
        }
        let has_left = |row: &Row| (row.withdrawal.is_some(), !same_score(&scored, row));
        Row {
            number: ours.number,
            lineup,
            team: self.spelling(Difference::Team, &ours.team, &theirs.team),
            game_target: self.fill(Difference::Target, &ours.game_target, &theirs.game_target, &None),
            series_target: self.fill(Difference::Target, &ours.series_target, &theirs.series_target, &None),
            withdrawal: ours.withdrawal.or(theirs.withdrawal).filter(|_| stopped(has_left(ours), has_left(theirs))),
            ..scored
        }
    }

    fn spelling(&mut self, difference: Difference, ours: &String, theirs: &String) -> String {
        if name::same(ours, theirs) { ours.clone() } else { self.fill(difference, ours, theirs, &String::new()) }
    }

    fn fill<T: Clone + PartialEq>(&mut self, difference: Difference, ours: &T, theirs: &T, unset: &T) -> T {
        match () {
            () if theirs == unset || theirs == ours => ours.clone(),
            () if ours == unset => theirs.clone(),
            () => self.settle(difference, ours, theirs).clone(),
        }
    }

    fn settle<'a, T>(&mut self, difference: Difference, ours: &'a T, theirs: &'a T) -> &'a T {
        self.differences.push(difference);
        if self.theirs_wins { theirs } else { ours }
    }
}

/// Whether play stopped, from what each side says and whether the other has bowled on past it.
fn stopped(ours: (bool, bool), theirs: (bool, bool)) -> bool {
    [ours, theirs].iter().any(|&(says_so, is_overtaken)| says_so && !is_overtaken)
}

pub(super) fn same_score(a: &Row, b: &Row) -> bool {
    a.total_alone == b.total_alone && a.balls == b.balls
}

/// A bowler with all that either knows of the score, unless they contradict each other.
fn fuller(ours: &Row, theirs: &Row) -> Option<Row> {
    match (ours.has_bowled(), theirs.has_bowled()) {
        (false, false) if ours.presence == Presence::Bowling => {
            Some(Row { missed: ours.missed.max(theirs.missed), presence: theirs.presence, ..ours.clone() })
        }
        (_, false) => (!(ours.has_bowled() && theirs.is_absent())).then(|| ours.clone()),
        (false, true) => (!ours.is_absent()).then(|| theirs.clone()),
        _ if ours.has_balls() && theirs.has_balls() => {
            let mut joined = Row { missed: ours.missed.max(theirs.missed), ..ours.clone() };
            for index in 0..10 {
                let (our, their) = (ours.balls.frame(index), theirs.balls.frame(index));
                if !covers(our, their) {
                    joined.balls.frames_mut()[index] = covers(their, our).then_some(*their)?;
                }
            }
            Some(joined)
        }
        _ => {
            (ours.final_score() == theirs.final_score()).then(|| if theirs.has_balls() { theirs } else { ours }.clone())
        }
    }
}

/// Whether `full` says all that `part` does. A bare count says nothing of a foul, a split or the pins left.
fn covers(full: &Frame, part: &Frame) -> bool {
    let covers = |(full, part): (&Ball, &Ball)| {
        full.pins() == part.pins()
            && (full.is_foul() || !part.is_foul())
            && (full.is_split() || !part.is_split())
            && part.standing().is_none_or(|leave| full.standing() == Some(leave))
    };
    full.balls().len() >= part.balls().len() && full.balls().iter().zip(part.balls()).all(covers)
}

/// A sign that two bowlers are one.
type Sign<'a> = &'a dyn Fn(&Row, &Row) -> bool;

/// For each of their bowlers, the seat of the same bowler in ours.
pub(super) fn pair_bowlers(ours: &Game, theirs: &Game) -> Vec<Option<usize>> {
    let same_balls = |a: &Row, b: &Row| a.has_bowled() && same_score(a, b);
    let signs: [Sign; 6] = [
        &|a, b| a.number == b.number && a.name() == b.name(),
        &|a, b| !a.name().is_empty() && name::same(a.name(), b.name()),
        &|a, b| a.number == b.number && same_balls(a, b),
        &same_balls,
        &|a, b| a.number == b.number,
        &|a, b| (a.name().is_empty() && b.name().is_empty()) || ours.rows.len() + theirs.rows.len() == 2,
    ];
    let mut pairs = vec![None; theirs.rows.len()];
    for is_same in signs {
        for (index, their) in theirs.rows.iter().enumerate() {
            let is_theirs = |&seat: &usize| !pairs.contains(&Some(seat)) && is_same(&ours.rows[seat], their);
            pairs[index] = pairs[index].or_else(|| (0..ours.rows.len()).find(is_theirs));
        }
    }
    pairs
}
