//! The one merge, by which a file, a backup, a link, typed totals and a deleted game all come in.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::changes::Changes;
use super::comparison::{Comparison, Finding, Found, Twin};
use super::incoming::Origin;
use super::saved::Located;
use super::versions::{Difference, is_later, mark_changed};
use super::{History, Incoming, Keep, SavedSeries, Swap, seating};
use crate::series::{Game, GameId, MAX_GAMES, Presence, Row};

/// The user's answers. A question that has none gets its usual one.
#[derive(Debug, Default, Deserialize)]
pub struct Decisions {
    /// For every question that has no answer of its own.
    pub all: Option<Keep>,
    /// By the question's number.
    pub each: Vec<(usize, Keep)>,
}

/// What a merge does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Effect {
    /// Of bowlers' games.
    pub added: u32,
    pub changed: u32,
    /// How many versions go to the recently deleted.
    pub set_aside: u32,
    /// How many series that cannot be read are carried over.
    pub unreadable: u32,
}

#[derive(Debug, Serialize)]
pub struct Merged {
    pub swaps: Vec<Swap>,
    pub effect: Effect,
}

impl History {
    /// The changes that bring `incoming` in. `now` is the time in milliseconds.
    pub fn merge(&self, incoming: &Incoming, decisions: &Decisions, now: f64) -> Merged {
        let (changes, effect) = self.carry_out(incoming, &self.compare(incoming), decisions, now);
        Merged { swaps: changes.into_swaps(), effect }
    }

    pub(super) fn carry_out<'a>(
        &'a self,
        incoming: &Incoming,
        comparison: &Comparison<'a>,
        decisions: &Decisions,
        now: f64,
    ) -> (Changes<'a>, Effect) {
        let ids = self.games().map(|at| at.game.id).collect();
        let mut merger = Merger { changes: Changes::new(self, now), ids, effect: Effect::default(), now };
        if let Origin::Deleted(id) = &incoming.origin {
            merger.changes.erase(id);
        }
        let own: HashMap<_, _> = decisions.each.iter().copied().collect();
        let answer =
            |number| own.get(&number).copied().or(decisions.all).unwrap_or(comparison.questions[&number].usual);
        for findings in comparison.findings.chunk_by(|a, b| std::ptr::eq(a.theirs.saved, b.theirs.saved)) {
            let take = |finding| merger.take(finding, finding.question.map_or(Keep::Theirs, answer));
            let placements: Vec<_> = findings.iter().map(take).collect();
            let home = self.home_for(findings, &placements, &incoming.origin);
            merger.place(placements, findings[0].theirs.saved, home);
        }

        let mut known: HashSet<_> = self.kept().filter(|it| it.series.is_err()).map(|it| &it.saved.text).collect();
        for saved in incoming.unreadable.iter().filter(|saved| known.insert(&saved.text)) {
            let id = merger.changes.free_id(saved.series_id());
            merger.changes.write(SavedSeries::new(&id, saved.added, saved.text.clone()));
            merger.effect.unreadable += 1;
        }
        let effect = Effect { set_aside: merger.changes.count_set_aside(), ..merger.effect };
        (merger.changes, effect)
    }

    /// The series that the new games of an incoming one join: itself, or else the one that has its other games.
    fn home_for<'a>(&'a self, findings: &[Finding], placements: &[Placement<'a>], origin: &Origin) -> Option<&'a str> {
        let stored = self.get(findings[0].theirs.saved.series_id()).filter(|_| origin.was_stored());
        let itself = stored.filter(|it| it.saved.removed.is_none() && it.series.is_ok()).map(|it| &it.saved);
        let sibling = placements.iter().zip(findings).find_map(|(placement, finding)| {
            let Placement::Stays(mine) = placement else { return None };
            let belongs = match &finding.found {
                // One bowler's games do not join a lane on which others bowled.
                Found::Original(twin) => {
                    twin.theirs.date.is_some()
                        && twin.mine.night() == twin.theirs.night()
                        && mine.series.games.iter().all(|game| game.rows.len() == 1)
                }
                _ => true,
            };
            belongs.then_some(mine.saved)
        });
        itself.or(sibling).map(|saved| saved.id.as_str())
    }
}

struct Merger<'a> {
    changes: Changes<'a>,
    /// Of every game, so that no two come to share one.
    ids: HashSet<GameId>,
    effect: Effect,
    now: f64,
}

/// Where an incoming game ends up.
enum Placement<'a> {
    /// It is this game of the history.
    Stays(Located<'a>),
    /// It has yet to be put in a series.
    Enters(Game),
    TurnedDown,
}

impl<'a> Merger<'a> {
    fn take(&mut self, finding: &Finding<'a>, keep: Keep) -> Placement<'a> {
        let (theirs, known, size) = (finding.theirs, finding.known(), finding.size());
        match (&finding.found, keep) {
            (Found::Nothing, Keep::Theirs) | (_, Keep::Both) => {
                self.effect.added += size;
                return Placement::Enters(theirs.game.clone());
            }
            (Found::Version { mine, .. }, _) if !finding.has_news() => return Placement::Stays(*mine),
            (Found::Original(twin), _) if !finding.has_news() => return Placement::Stays(twin.mine.at),
            (_, Keep::Theirs) => {
                self.effect.added += size - known;
                // A version in which nobody has bowled still changes the game that it replaces.
                self.effect.changed += known.max(u32::from(size == 0 && finding.question.is_some()));
            }
            (_, Keep::Mine) => {}
        }
        match (&finding.found, keep) {
            (Found::Version { mine, .. }, Keep::Mine) => self.choose_version(*mine, *mine, theirs.game),
            (Found::Version { mine, copies, .. }, _) => {
                let game = self.replace_copies(theirs.game, copies);
                self.choose_version(*mine, Located { game: &game, ..theirs }, mine.game)
            }
            (Found::Original(twin), Keep::Mine) => Placement::Stays(twin.mine.at),
            (Found::Original(twin), _) => self.update(twin),
            (Found::Copies(twins), Keep::Theirs) => Placement::Enters(self.replace_copies(theirs.game, twins)),
            (Found::Copies(_), _) => {
                self.changes.set_aside(theirs.game, theirs.saved);
                Placement::TurnedDown
            }
            (Found::Nothing, _) => Placement::TurnedDown,
        }
    }

    /// Puts one version, whole, where mine is, and the other among the recently deleted.
    fn choose_version(&mut self, mine: Located<'a>, chosen: Located, other: &Game) -> Placement<'a> {
        let mut game = Game { id: mine.game.id, ..chosen.game.clone() };
        if other.is_started() {
            self.changes.set_aside(&Game { id: mine.game.id, ..other.clone() }, mine.saved);
        }
        // The choice is itself the latest change, so the other version is not the default when it comes again.
        if is_later(other, chosen.game) {
            game.changed = other.changed;
            mark_changed(&mut game, self.now);
        }
        if let Some((games, index)) = self.find(mine) {
            games[index] = Game { order: games[index].order, ..game };
            if chosen.saved.series_id() != mine.saved.id {
                seating::renumber(games, index);
            }
        }
        Placement::Stays(mine)
    }

    /// Gives my game the score, name and date that theirs states.
    fn update(&mut self, twin: &Twin<'a>) -> Placement<'a> {
        let (mine, now) = (twin.mine.at, self.now);
        if twin.is_contradiction() {
            self.changes.set_aside(mine.game, mine.saved);
        }
        let learn = |game: &mut Game| {
            learn_from(twin, game);
            mark_changed(game, now);
        };
        // A file's series is only its bowler's night, so a game that proves to be of another night moves there.
        let is_relabelled = twin.news().iter().any(|&difference| difference != Difference::Score);
        let has_their_label = twin.losses().iter().all(|difference| twin.news().contains(difference));
        if !(mine.is_from_file() && is_relabelled && has_their_label) {
            if let Some((games, index)) = self.find(mine) {
                learn(&mut games[index]);
            }
            return Placement::Stays(mine);
        }
        let mut game = Game { order: twin.theirs.at.game.order, ..mine.game.clone() };
        learn(&mut game);
        self.remove(mine);
        Placement::Enters(game)
    }

    /// Takes the copies out, and gives their game with any balls that only a copy had.
    fn replace_copies(&mut self, theirs: &Game, twins: &[Twin<'a>]) -> Game {
        let mut game = theirs.clone();
        for twin in twins {
            let (copy, row) = (twin.mine.at, &mut game.rows[twin.theirs.seat]);
            if !twin.lost_remarks().is_empty() || !twin.losses().is_empty() {
                self.changes.set_aside(copy.game, copy.saved);
            }
            let fits = twin.mine.agrees_with(&twin.theirs) && copy.game.rules == theirs.rules;
            if fits && twin.mine.row().has_balls() && !row.has_balls() {
                take_score(row, twin.mine.row());
                mark_changed(&mut game, self.now);
            }
            self.remove(copy);
        }
        game
    }

    /// The games of its series as they are by now, and its index among them.
    fn find(&mut self, mine: Located) -> Option<(&mut Vec<Game>, usize)> {
        let games = self.changes.games(&mine.saved.id, mine.saved.added);
        let index = games.iter().position(|game| game.id == mine.game.id)?;
        Some((games, index))
    }

    fn remove(&mut self, mine: Located) {
        self.changes.games(&mine.saved.id, mine.saved.added).retain(|game| game.id != mine.game.id);
        self.ids.remove(&mine.game.id);
    }

    /// Puts the entering games of the series `from` in `home`, or in a new series, between their neighbours.
    fn place(&mut self, placements: Vec<Placement>, from: &SavedSeries, home: Option<&str>) {
        if !placements.iter().any(|placement| matches!(placement, Placement::Enters(game) if game.is_started())) {
            return;
        }
        let mut id = home.map_or_else(|| self.changes.free_id(from.series_id()), String::from);
        let index_of = |games: &[Game], placement: &Placement| match placement {
            Placement::Stays(mine) => games.iter().position(|game| game.id == mine.game.id),
            _ => None,
        };
        let mut earliest = 0;
        for (number, placement) in placements.iter().enumerate() {
            let games = self.changes.games(&id, from.added);
            let Placement::Enters(game) = placement else {
                earliest = index_of(games, placement).map_or(earliest, |index| index + 1);
                continue;
            };
            // A game that is set up but not begun comes along only with a series that is new.
            if !game.is_started() && home.is_some() {
                continue;
            }
            if games.len() == MAX_GAMES {
                (id, earliest) = (self.changes.free_id(from.series_id()), 0);
            }
            let game = Game { id: self.free_id(game.id), ..game.clone() };
            let games = self.changes.games(&id, from.added);
            let latest = placements[number..].iter().find_map(|later| index_of(games, later)).unwrap_or(MAX_GAMES);
            let index = seating::insert(games, game, earliest..=latest);
            if home.is_some_and(|home| home != from.series_id()) {
                seating::renumber(games, index);
            }
            earliest = index + 1;
        }
    }

    /// The same id, unless another game has it.
    fn free_id(&mut self, mut id: GameId) -> GameId {
        while !self.ids.insert(id) {
            id = GameId::made_up(&format!("{id} {}", self.now));
        }
        id
    }
}

/// `game` is the present state of the twin's game of mine.
fn learn_from(twin: &Twin, game: &mut Game) {
    let (theirs, news) = (twin.theirs.at.game, twin.news());
    let (row, their_row) = (&mut game.rows[twin.mine.seat], twin.theirs.row());
    if twin.gives_balls() || news.contains(&Difference::Score) || news.contains(&Difference::Rules) {
        take_score(row, their_row);
        game.rules = theirs.rules;
    }
    if news.contains(&Difference::Name) {
        match row.sole_bowler().cloned() {
            Some(bowler) if their_row.sole_bowler().is_some() => {
                let people = row.lineup.people.iter_mut().filter(|person| **person == bowler);
                people.for_each(|person| person.name = their_row.name().into());
            }
            _ => (row.side, row.lineup) = (their_row.side.clone(), their_row.lineup.clone()),
        }
    }
    game.occasion.date = theirs.occasion.date.or(game.occasion.date);
}

fn take_score(row: &mut Row, from: &Row) {
    (row.balls, row.total_alone) = (from.balls.clone(), from.total_alone);
    if row.has_balls() {
        row.presence = Presence::Bowling;
    }
    // Who bowled which ball is part of the balls.
    if from.sole_bowler().is_none() {
        (row.side, row.lineup) = (from.side.clone(), from.lineup.clone());
    }
}
