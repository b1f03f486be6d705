//! Games that come with an id: which of the history's games each is a version of, and how the two differ.

use serde::Serialize;

use super::Keep;
use super::incoming::Origin;
use super::leagues::MATCH_PREFIX;
use super::pairing::pair_off;
use super::saved::Located;
use crate::name;
use crate::series::{Game, Person, Row, stable_hash};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub enum Difference {
    Score,
    Name,
    Average,
    Team,
    Target,
    /// Who was absent, late or left, or had which balls of a row; or whether the game was ended early.
    Play,
    Rules,
    Date,
    Tags,
    Note,
    Terms,
}

impl Difference {
    /// Those that hold.
    pub(super) fn those(checks: impl IntoIterator<Item = (Self, bool)>) -> Vec<Self> {
        checks.into_iter().filter_map(|(difference, holds)| holds.then_some(difference)).collect()
    }
}

/// For each of their games, the index of the one of mine that is the same game.
pub(super) fn find(mine: &[Located], theirs: &[Located], origin: &Origin) -> Vec<Option<usize>> {
    let (mut found, mut is_taken) = (vec![None; theirs.len()], vec![false; mine.len()]);
    let mut pair_by = |key: &dyn Fn(Located) -> Option<String>, fits: &dyn Fn(&Game, &Game) -> bool| {
        let my_keys = (0..mine.len()).filter(|&at| !is_taken[at]).filter_map(|at| Some((key(mine[at])?, at)));
        let open = (0..theirs.len()).filter(|&at| found[at].is_none());
        let their_keys = open.filter_map(|at| Some((key(theirs[at])?, at)));
        for (my, their) in pair_off(my_keys, their_keys, &|&my, &their| fits(mine[my].game, theirs[their].game)) {
            (found[their], is_taken[my]) = (Some(my), true);
        }
    };
    let id = |at: Located| Some(at.game.id.to_string());
    // A made-up id counts for less than the balls: format 1's are positions, which shifted when a game was deleted,
    // and a version that was kept beside another has a new one.
    if !origin.is_deliberate() {
        pair_by(&id, &|my, their| fingerprint(my) == fingerprint(their));
        let is_telling = |at: &Located| {
            let game = at.game;
            !at.is_from_file() && game.is_started() && (game.occasion.date.is_some() || !at.is_loose())
        };
        let balls = |at: Located| {
            // A lone total tells only within its own series. Elsewhere it may be of another session.
            let is_lone_total = matches!(&at.game.rows[..], [row] if !row.has_balls());
            let series = if is_lone_total { at.saved.series_id() } else { "" };
            is_telling(&at).then(|| format!("{} {series}", fingerprint(at.game)))
        };
        pair_by(&balls, &|my, their| my.id.is_made_up() || their.id.is_made_up());
    }
    pair_by(&id, &|_, _| true);
    found
}

/// A hash of who bowled what, and when.
fn fingerprint(game: &Game) -> u64 {
    let row = |row: &Row| format!("{}\t{}\t{:?}\n", name::key(row.name()), row.balls, row.total_alone);
    stable_hash(&format!("{} {:?}\n{}", game.rules, game.occasion.date, game.rows.iter().map(row).collect::<String>()))
}

/// A match's terms and averages are its league's, so it does not matter which each version was last given.
pub(super) fn own_differences(mine: Located, theirs: Located) -> Vec<Difference> {
    let is_match = [mine, theirs].iter().all(|at| at.saved.series_id().starts_with(MATCH_PREFIX));
    let mut found = differences(mine.game, theirs.game);
    found.retain(|difference| !(is_match && matches!(difference, Difference::Average | Difference::Terms)));
    found
}

/// Empty if they are the same. Ids, times, whose turn it is and the numbers within a series do not count.
pub(super) fn differences(a: &Game, b: &Game) -> Vec<Difference> {
    let in_rows = |differ: &dyn Fn(&Row, &Row) -> bool| a.rows.iter().zip(&b.rows).any(|(a, b)| differ(a, b));
    let in_people = |differ: &dyn Fn(&Person, &Person) -> bool| {
        in_rows(&|a, b| a.lineup.people.iter().zip(&b.lineup.people).any(|(a, b)| differ(a, b)))
    };
    let names = |game: &Game| -> Vec<_> {
        let people = |row: &Row| row.lineup.people.iter().map(|person| person.name.clone()).collect::<Vec<_>>();
        game.rows.iter().map(|row| (row.side.clone(), people(row))).collect()
    };
    let play = |row: &Row| {
        let mut lineup = row.lineup.clone();
        lineup.people.clear();
        (row.presence, row.missed, row.withdrawal, lineup)
    };
    let checks = [
        (Difference::Score, in_rows(&|a, b| a.balls != b.balls || a.total_alone != b.total_alone)),
        (Difference::Name, names(a) != names(b)),
        (Difference::Average, in_people(&|a, b| a.average != b.average)),
        (Difference::Team, in_rows(&|a, b| a.team != b.team)),
        (Difference::Target, in_rows(&|a, b| (a.game_target, a.series_target) != (b.game_target, b.series_target))),
        (Difference::Play, a.ended_early != b.ended_early || in_rows(&|a, b| play(a) != play(b))),
        (Difference::Rules, a.rules != b.rules),
        (Difference::Date, a.occasion.date != b.occasion.date),
        (Difference::Tags, a.occasion.tags != b.occasion.tags || in_people(&|a, b| a.tags != b.tags)),
        (Difference::Note, a.occasion.note != b.occasion.note),
        (Difference::Terms, a.terms != b.terms),
    ];
    Difference::those(checks)
}

/// The row in which this version has what another has in `row`, if it has bowled.
pub(super) fn same_row<'a>(version: &'a Game, row: &Row) -> Option<&'a Row> {
    let rows = || super::bowled(version);
    rows().find(|own| own.number == row.number).or_else(|| rows().find(|own| name::same(own.name(), row.name())))
}

/// The later of two versions, unless it lacks balls or totals that the other has. A note that was added to a stale
/// copy must not take back what has been bowled since.
pub(super) fn to_keep(mine: &Game, theirs: &Game) -> Option<Keep> {
    let wins = |game, other| is_later(game, other) && !lacks_some_of(game, other);
    wins(mine, theirs).then_some(Keep::Mine).or(wins(theirs, mine).then_some(Keep::Theirs))
}

/// A ball that was put right is not lacking, even if its frame is now a strike and so has one ball fewer.
fn lacks_some_of(game: &Game, other: &Game) -> bool {
    let lacks_frame = |own: &Row, row: &Row, index| {
        let frame = own.balls.frame(index);
        !frame.is_complete() && frame.balls().len() < row.balls.frame(index).balls().len()
    };
    let lacks = |own: &Row, row: &Row| match row.total_alone {
        Some(_) => own.final_score().is_none(),
        None => (0..10).any(|index| lacks_frame(own, row, index)),
    };
    super::bowled(other).any(|row| same_row(game, row).is_none_or(|own| lacks(own, row)))
}

/// Whether `a` was changed after `b`. Formats 1 and 2 kept no time, so there it is the one that was bowled further.
pub(super) fn is_later(a: &Game, b: &Game) -> bool {
    let progress = |row: &Row| row.bowled().count() + usize::from(row.total_alone.is_some());
    let age = |game: &Game| (game.changed, game.rows.iter().map(progress).sum::<usize>());
    age(a) > age(b)
}

/// Notes that the game was changed now: later than it was before, even if this clock is behind.
pub(super) fn mark_changed(game: &mut Game, now: f64) {
    game.changed = (now as u64).max(game.changed.saturating_add(1));
}
