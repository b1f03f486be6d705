//! Games that share no id with the history, compared by a bowler's night: one name, on one date.
//!
//! Each game has one twin at most, so two equal games in a file stay two.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use super::bowlers::Names;
use super::incoming::{Incoming, Origin};
use super::pairing::{grouped, pair_off};
use super::runs::Runs;
use super::saved::Located;
use crate::game::PERFECT_SCORE;
use crate::series::{GameId, Row};
use crate::{Date, Rules};

const TELLING_BALLS: usize = 10;

/// One bowler's game.
#[derive(Clone, Copy)]
pub(super) struct Bowled<'a> {
    pub at: Located<'a>,
    pub seat: usize,
    /// A number for the bowler's name, which is the same for every spelling of it; `None` if there is no name.
    pub name: Option<usize>,
    pub date: Option<Date>,
    pub score: u16,
}

impl<'a> Bowled<'a> {
    pub fn row(&self) -> &'a Row {
        &self.at.game.rows[self.seat]
    }

    pub fn night(&self) -> (Option<usize>, Option<Date>, Rules) {
        (self.name, self.date, self.at.game.rules)
    }

    fn has_blank(&self) -> bool {
        self.name.is_none() || self.date.is_none()
    }

    /// Whether both have the same balls or, if either lacks them, the same total.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let (a, b) = (self.row(), other.row());
        if a.has_balls() && b.has_balls() { a.balls == b.balls } else { a.final_score() == b.final_score() }
    }

    /// Whether there is no doubt that they are one game.
    pub fn is_surely(&self, other: &Self) -> bool {
        self.date.is_some() && self.night() == other.night() && self.agrees_with(other)
    }

    /// Two games that began on cards are never one. Only a game from a file can have been given the wrong rules.
    pub fn may_be(&self, theirs: &Self) -> bool {
        let rules_fit = self.at.game.rules == theirs.at.game.rules || self.at.is_from_file();
        rules_fit && (self.at.is_loose() || theirs.at.is_loose())
    }
}

/// Whose game the row is, as a file would have it.
fn bowler_of(row: &Row) -> &str {
    row.sole_bowler().map_or(row.name(), |person| &person.name)
}

/// What the history has of one of their bowlers' games.
pub(super) struct Likeness<'a> {
    pub theirs: Bowled<'a>,
    pub twin: Option<Bowled<'a>>,
    /// Whether the history has other scores for its night.
    pub is_disputed: bool,
}

/// For each of their rows, which are given by game and seat, what the games of `mine` have of it.
pub(super) fn compare<'a>(
    mine: &[Located<'a>],
    theirs: &[(Located<'a>, usize)],
    incoming: &Incoming,
) -> Vec<Likeness<'a>> {
    if theirs.is_empty() {
        return Vec::new();
    }
    let (origin, mut names) = (&incoming.origin, Names::default());
    let mine = Side::of(mine.iter().flat_map(|&at| at.bowled_seats().map(move |seat| (at, seat))), &mut names);
    let mut sides = Sides { mine, theirs: Side::of(theirs.iter().copied(), &mut names) };

    sides.pair_same_scores();
    if *origin != Origin::Typed {
        // A game that was edited after its import still has the id that its file gives it.
        sides.pair_games(&|game| game.at.game.id, &|_, _| true);
        sides.pair_same_balls();
        sides.pair_same_runs(&|game| game.name);
        sides.pair_same_runs(&|game| game.date.map(Date::day_and_month));
        sides.pair_nights_with_blanks(&incoming.positions);
    }
    let corrected = if origin.is_deliberate() { Vec::new() } else { sides.pair_other_scores() };
    let disputed: HashSet<_> = corrected.into_iter().map(|their| sides.theirs.games[their].night()).collect();
    let Sides { mine, theirs } = sides;
    let likeness = |(theirs, twin): (Bowled<'a>, Option<usize>)| {
        let is_disputed = twin.is_none() && theirs.at.is_from_file() && disputed.contains(&theirs.night());
        Likeness { theirs, twin: twin.map(|index| mine.games[index]), is_disputed }
    };
    theirs.games.into_iter().zip(theirs.twins).map(likeness).collect()
}

pub(super) struct Side<'a> {
    pub games: Vec<Bowled<'a>>,
    /// For each game, the index of its twin on the other side.
    pub twins: Vec<Option<usize>>,
}

impl<'a> Side<'a> {
    fn of(rows: impl Iterator<Item = (Located<'a>, usize)>, names: &mut Names<'a>) -> Self {
        let bowled = |(at, seat): (Located<'a>, usize)| {
            let row = &at.game.rows[seat];
            let name = Some(bowler_of(row)).filter(|name| !name.is_empty()).map(|name| names.index(name));
            let score = row.total_alone.unwrap_or_else(|| row.balls.score());
            Bowled { at, seat, name, date: at.game.occasion.date, score }
        };
        let games: Vec<_> = rows.map(bowled).collect();
        Self { twins: vec![None; games.len()], games }
    }

    /// The games that have no twin yet, with their indexes.
    pub fn unpaired(&self) -> impl Iterator<Item = (usize, &Bowled<'a>)> {
        self.games.iter().enumerate().filter(|(index, _)| self.twins[*index].is_none())
    }

    /// The same, night by night. Games with no name or no date are one night only if they are in one series.
    fn unpaired_nights(&self) -> Vec<Vec<usize>> {
        let night = |game: &Bowled<'a>| (game.night(), game.has_blank().then_some(&game.at.saved.id));
        grouped(self.unpaired().map(|(index, game)| (night(game), index)))
    }
}

struct Sides<'a> {
    mine: Side<'a>,
    theirs: Side<'a>,
}

impl<'a> Sides<'a> {
    fn pair(&mut self, my: usize, their: usize) {
        (self.mine.twins[my], self.theirs.twins[their]) = (Some(their), Some(my));
    }

    /// Pairs single games that share a key and fit. It returns the indexes of theirs.
    fn pair_games<Key: Eq + Hash>(
        &mut self,
        key: &dyn Fn(&Bowled<'a>) -> Key,
        fits: &dyn Fn(&Bowled, &Bowled) -> bool,
    ) -> Vec<usize> {
        let (mine, theirs) = (&self.mine, &self.theirs);
        let pairs = pair_off(
            mine.unpaired().map(|(index, game)| (key(game), index)),
            theirs.unpaired().map(|(index, game)| (key(game), index)),
            &|&my, &their| mine.games[my].may_be(&theirs.games[their]) && fits(&mine.games[my], &theirs.games[their]),
        );
        pairs.iter().for_each(|&(my, their)| self.pair(my, their));
        pairs.into_iter().map(|(_, their)| their).collect()
    }

    /// The same bowler, date and score. Balls go with balls first, so that a total cannot take their twin.
    fn pair_same_scores(&mut self) {
        self.pair_games(&|game| (game.night(), game.score, game.row().has_balls()), &|my, their| my.is_surely(their));
        self.pair_games(&|game| (game.night(), game.score), &|my, their| my.is_surely(their));
    }

    /// Nobody bowls a game twice ball for ball, unless it has hardly begun or is perfect.
    fn pair_same_balls(&mut self) {
        let is_telling = |game: &Bowled| game.row().bowled().count() >= TELLING_BALLS && game.score < PERFECT_SCORE;
        let fits = |my: &Bowled, their: &Bowled| {
            let is_related = my.name == their.name || my.date == their.date || my.has_blank() || their.has_blank();
            is_related && is_telling(my)
        };
        self.pair_games(&|game| game.row().balls.to_string(), &fits);
    }

    /// The same run of scores under the same label.
    fn pair_same_runs<Label: Eq + Hash>(&mut self, label: &dyn Fn(&Bowled) -> Label) {
        let (mine, theirs) = (&self.mine, &self.theirs);
        let keyed = |side: &Side<'a>| -> Vec<_> {
            let scores = |night: &[usize]| night.iter().map(|&index| side.games[index].score).collect::<Vec<_>>();
            let key = |night: &[usize]| (label(&side.games[night[0]]), scores(night));
            side.unpaired_nights().into_iter().map(|night| (key(&night), night)).collect()
        };
        let fits = |my: &Vec<usize>, their: &Vec<usize>| {
            let mut pairs = my.iter().zip(their).map(|(&my, &their)| (&mine.games[my], &theirs.games[their]));
            let is_no_chance = my.len() > 1 || is_no_coincidence(&mine.games[my[0]], &theirs.games[their[0]]);
            is_no_chance && pairs.all(|(my, their)| my.may_be(their) && my.agrees_with(their))
        };
        for (my, their) in pair_off(keyed(mine).into_iter(), keyed(theirs).into_iter(), &fits) {
            my.into_iter().zip(their).for_each(|(my, their)| self.pair(my, their));
        }
    }

    /// A night with no name or no date may be several nights in one, or part of a list that has grown since. So it is
    /// looked for among all the games of the other side that fit what it does say.
    fn pair_nights_with_blanks(&mut self, positions: &HashMap<GameId, usize>) {
        let with_blanks = |side: &Side| {
            side.unpaired_nights().into_iter().filter(|night| side.games[night[0]].has_blank()).collect::<Vec<_>>()
        };
        let mut in_files_order: Vec<_> = self.theirs.unpaired().collect();
        in_files_order.sort_by_key(|(_, game)| positions.get(&game.at.game.id));
        let mut runs = Runs::of(in_files_order.into_iter());
        for night in with_blanks(&self.mine) {
            for (my, their) in runs.find(&self.mine, &night, &self.theirs, &|my, their| my.may_be(their)) {
                self.pair(my, their);
            }
        }
        // One score of theirs is nearly always somewhere in a history.
        let mut runs = Runs::of(self.mine.unpaired());
        for night in with_blanks(&self.theirs).into_iter().filter(|night| night.len() > 1) {
            for (their, my) in runs.find(&self.theirs, &night, &self.mine, &|their, my| my.may_be(their)) {
                self.pair(my, their);
            }
        }
        // The history does not keep the order in which several bowlers stood in a file.
        self.pair_games(&|game| (game.date, game.score), &|my, their| {
            their.name.is_none() && their.date.is_some() && my.agrees_with(their)
        });
    }

    /// What is left of a night on both sides may be scores that were put right. It returns the indexes of theirs.
    fn pair_other_scores(&mut self) -> Vec<usize> {
        let has_file = |my: &Bowled, their: &Bowled| my.at.is_from_file() || their.at.is_from_file();
        let mut paired = self.pair_games(&Bowled::night, &|my, their| {
            my.date.is_some() && has_file(my, their) && share_most_frames(my, their)
        });
        // A card may hold another part of the day than a copy does, so it must have as many games. Totals are typed
        // for the games that no card has, so one of those must be on it too.
        let mut left_over = HashMap::<_, usize>::new();
        self.mine.unpaired().for_each(|(_, game)| *left_over.entry(game.night()).or_default() += 1);
        let length = |game: &Bowled| game.at.series.games.iter().filter(|it| it.is_started()).count();
        let is_copy = |my: &Bowled, their: &Bowled| {
            let is_known = my.at.is_from_file() || (my.at.is_loose() && left_over[&my.night()] < length(my));
            is_known && length(my) == length(their)
        };
        let fits = |my: &Bowled, their: &Bowled| my.date.is_some() && (their.at.is_from_file() || is_copy(my, their));
        paired.extend(self.pair_games(&Bowled::night, &fits));
        paired
    }
}

fn share_most_frames(a: &Bowled, b: &Bowled) -> bool {
    let frames = (0..10).map(|index| (a.row().balls.frame(index), b.row().balls.frame(index)));
    let same: Vec<_> = frames.filter(|(a, b)| !a.is_empty() && !b.is_empty()).map(|(a, b)| a == b).collect();
    same.iter().filter(|&&is_same| is_same).count() * 2 > same.len()
}

/// Bowlers repeat a total all the time. So a night of one game is taken for another only if its date or its name
/// looks mended, and a name on a card never does: that is somebody else who tied.
fn is_no_coincidence(mine: &Bowled, theirs: &Bowled) -> bool {
    let has_mended_date = mine.date.zip(theirs.date).is_none_or(|(a, b)| a.day_and_month() == b.day_and_month());
    let has_mended_name = theirs.at.is_loose() || mine.name.is_none() || theirs.name.is_none();
    if mine.name == theirs.name { has_mended_date } else { mine.date == theirs.date && has_mended_name }
}
