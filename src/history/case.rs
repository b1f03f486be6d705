//! What an incoming game means for the history: new, already there, fuller, doubtful or in conflict.

use super::incoming::{Source, copy_id};
use super::join::{Difference, Joiner};
use super::matching::{self, Held, Match, is_solo};
use super::{Choice, History, Incoming};
use crate::series::{Game, Series};

/// An incoming game, and what the history has of it.
pub(super) struct Case<'a> {
    pub game: &'a Game,
    pub found: Match<'a>,
    pub differences: Vec<Difference>,
    /// Whether it may be another game, though nothing differs.
    pub is_doubtful: bool,
    /// Whether joining them gives the history anything.
    pub adds: bool,
}

impl<'a> Case<'a> {
    /// Our versions.
    pub fn held(&self) -> impl Iterator<Item = Held<'a>> {
        let Match { whole, within, solos, .. } = &self.found;
        whole.iter().copied().chain(within.map(|(held, _)| held)).chain(solos.iter().map(|&(_, held)| held))
    }

    /// What is done unless the user says otherwise, if there is anything to ask.
    pub fn question(&self) -> Option<Choice> {
        if self.differences.is_empty() { self.is_doubtful.then_some(Choice::Theirs) } else { Some(Choice::Mine) }
    }

    /// How many of its bowlers' games the history has, and how many it lacks.
    pub fn counts(&self) -> (u32, u32) {
        let bowled = || self.game.rows.iter().zip(&self.found.found).filter(|(bowler, _)| bowler.has_bowled());
        let known = bowled().filter(|(_, found)| **found).count() as u32;
        (known, bowled().count() as u32 - known)
    }

    /// All versions as one. `lane` is the present state of the game that it is `within`.
    pub fn joined(&self, joiner: &mut Joiner, lane: Option<&Game>) -> Game {
        if let Some((held, seat)) = self.found.within {
            let ours = lane.unwrap_or(held.game);
            let mut game = ours.clone();
            game.rows[seat] = joiner.bowlers(&ours.rows[seat], &self.game.rows[0]);
            joiner.occasions(&mut game, ours, self.game);
            return game;
        }
        let mut game = self.game.clone();
        for &(seat, Held { game: solo, .. }) in &self.found.solos {
            let theirs = game.clone();
            game.rows[seat] = joiner.bowlers(&solo.rows[0], &theirs.rows[seat]);
            game.rows[seat].number = theirs.rows[seat].number;
            joiner.occasions(&mut game, solo, &theirs);
        }
        self.found.whole.map(|held| joiner.games(held.game, &game)).unwrap_or(game)
    }

    /// The held game that takes the joined one's place. A copy from a file moves to the series that it proves to be of.
    pub fn home(&self) -> Option<Held<'a>> {
        let moves = |held: &Held| {
            let gains_date = held.game.occasion.date.is_none() && self.game.occasion.date.is_some();
            let is_copy = is_solo(held.game) && held.game.id.is_made_up() && held.game.id != self.game.id;
            is_copy && !self.is_kept_apart(held) && (gains_date || !self.game.id.is_made_up())
        };
        self.found.within.map(|(held, _)| held).or(self.found.whole.filter(|held| !moves(held)))
    }

    /// Whether the held game, whose id was made up, learns its genuine one.
    pub fn gives_id(&self, held: &Held) -> bool {
        let is_better = held.game.id.is_made_up() && !self.game.id.is_made_up();
        is_better && self.found.whole.is_some() && !self.is_kept_apart(held)
    }

    /// Whether the held game is this one, kept beside another version of it.
    fn is_kept_apart(&self, held: &Held) -> bool {
        held.game.id == copy_id(self.game)
    }
}

impl History {
    /// A case for each incoming game that has a ball or a total, in order.
    pub(super) fn cases<'a>(&'a self, incoming: &'a Incoming) -> Vec<Case<'a>> {
        let games: Vec<_> = incoming.series.iter().flat_map(|(_, series)| started(series)).collect();
        // One game, typed or put back, may well equal another of its day.
        let is_single = matches!(incoming.source, Source::Typed | Source::Deleted(_));
        let case = |(game, found): (&&'a Game, Match<'a>)| {
            let mut case = Case { game, found, differences: Vec::new(), is_doubtful: false, adds: true };
            if case.held().next().is_none() {
                return case;
            }
            let mut joiner = Joiner::default();
            let joined = case.joined(&mut joiner, None);
            let stays = case.home().filter(|_| case.found.solos.is_empty());
            case.adds = stays.is_none_or(|held| *held.game != joined || case.gives_id(&held));
            case.is_doubtful = case.found.lacks_date || (is_single && case.held().any(|it| it.game.id != game.id));
            case.differences = joiner.differences;
            case
        };
        games.iter().zip(matching::find(self, &games, &incoming.source)).map(case).collect()
    }
}

pub(super) fn started(series: &Series) -> impl Iterator<Item = &Game> {
    series.games.iter().filter(|game| game.is_started())
}
