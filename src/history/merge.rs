//! The one merge, by which a file, a backup, a link, typed totals and a deleted game all come in.

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use super::changes::Changes;
use super::comparison::{Comparison, Finding, Found, FoundRow};
use super::incoming::Origin;
use super::saved::Located;
use super::twin::{Twin, bowler_of, learn};
use super::versions::{Difference, is_later, mark_changed, same_row};
use super::{Decisions, History, Incoming, Keep, SavedSeries, Swap, copies, seating};
use crate::error::{Error, error};
use crate::name;
use crate::series::{Game, GameId, MAX_GAMES, Row};

/// What a merge does. Each bowler's game that comes in is counted in one of the first four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct MergeCounts {
    pub added: u32,
    pub changed: u32,
    /// They were there already.
    pub same: u32,
    /// The history keeps other scores for them.
    pub left_out: u32,
    /// How many versions go to the recently deleted.
    pub set_aside: u32,
    /// How many series that cannot be read are carried over.
    pub unreadable: u32,
    /// How many leagues are added or replaced.
    pub leagues: u32,
}

/// What becomes of one bowler's game.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    Added,
    Changed,
    Same,
    LeftOut,
}

#[derive(Debug, Serialize)]
pub struct Merged {
    pub swaps: Vec<Swap>,
    pub effect: MergeCounts,
}

pub(super) struct Merger<'a> {
    changes: Changes<'a>,
    answers: BTreeMap<usize, Keep>,
    origin: &'a Origin,
    /// Of every game, so that no two come to share one.
    ids: HashSet<GameId>,
    now: f64,
    /// Of each row of each finding, in order.
    pub fates: Vec<Fate>,
    pub counts: MergeCounts,
}

/// Where an incoming game ends up.
enum Placement<'a> {
    /// It is this game of the history.
    Stays(Located<'a>),
    /// It has yet to be put in a series.
    Enters(Game),
}

impl History {
    /// The changes that bring `incoming` in. `now` is the time in milliseconds. Every question must have an answer.
    pub fn merge(&self, incoming: &Incoming, decisions: &Decisions, now: f64) -> Result<Merged, Error> {
        let comparison = self.compare(incoming);
        let answers = comparison.answers(decisions);
        if answers.len() < comparison.questions.len() {
            return Err(error!(InvalidArgument, "nothing was changed, because a question has no answer yet"));
        }
        let mut merger = self.carry_out(incoming, &comparison, answers, now);
        merger.counts.leagues = self.take_leagues(&mut merger.changes, incoming, decisions, now);
        Ok(Merged { swaps: merger.changes.into_swaps(), effect: merger.counts })
    }

    pub(super) fn carry_out<'a>(
        &'a self,
        incoming: &'a Incoming,
        comparison: &Comparison<'a>,
        answers: BTreeMap<usize, Keep>,
        now: f64,
    ) -> Merger<'a> {
        let (changes, ids) = (Changes::new(self, now), self.games().map(|at| at.game.id).collect());
        let origin = &incoming.origin;
        let mut merger =
            Merger { changes, answers, origin, ids, now, fates: Vec::new(), counts: MergeCounts::default() };
        if let Origin::Deleted(id) = origin {
            merger.changes.erase(id);
        }
        for findings in comparison.findings.chunk_by(|a, b| std::ptr::eq(a.theirs.saved, b.theirs.saved)) {
            let placements: Vec<_> = findings.iter().map(|finding| merger.take(finding)).collect();
            // New games join their own series, or else the one that has its other games.
            let from = findings[0].theirs.saved;
            let home =
                self.own_copy(from, origin).map(|(saved, _)| saved).or_else(|| merger.sibling(findings, &placements));
            merger.place(placements, from, home.map(|saved| saved.id.as_str()));
        }

        let mut known: HashSet<_> = self.kept().filter(|it| it.series.is_err()).map(|it| &it.saved.text).collect();
        for saved in incoming.unreadable.iter().filter(|saved| known.insert(&saved.text)) {
            let id = merger.changes.free_id(saved.series_id());
            merger.changes.write(SavedSeries::new(&id, saved.added, saved.text.clone()));
            merger.counts.unreadable += 1;
        }
        merger.counts.set_aside = merger.changes.count_set_aside();
        merger
    }

    /// The series of mine that an incoming one is a copy of.
    pub(super) fn own_copy(&self, theirs: &SavedSeries, origin: &Origin) -> Option<(&SavedSeries, &[Game])> {
        let stored = self.get(theirs.series_id()).filter(|it| origin.was_stored() && it.saved.removed.is_none())?;
        Some((&stored.saved, &stored.series.as_ref().ok()?.games))
    }
}

impl<'a> Merger<'a> {
    /// Where there is no doubt, mine stays.
    fn answer(&self, question: Option<usize>) -> Keep {
        question.and_then(|number| self.answers.get(&number).copied()).unwrap_or(Keep::Mine)
    }

    /// What the history has of the row, unless the user says that those are other games.
    fn found(&self, row: &FoundRow<'a>) -> Found<'a> {
        if self.answer(row.question) == Keep::Both { Found::Nothing } else { row.found }
    }

    fn count(&mut self, fate: Fate) {
        self.fates.push(fate);
        *match fate {
            Fate::Added => &mut self.counts.added,
            Fate::Changed => &mut self.counts.changed,
            Fate::Same => &mut self.counts.same,
            Fate::LeftOut => &mut self.counts.left_out,
        } += 1;
    }

    fn take(&mut self, finding: &Finding<'a>) -> Placement<'a> {
        let theirs = finding.theirs;
        let Some((mine, differences)) =
            finding.version.as_ref().filter(|_| self.answer(finding.question) != Keep::Both)
        else {
            return match finding.rows.first().map(|row| (row, self.found(row))) {
                Some((row, Found::Twin(twin))) if is_original(&twin, self.origin) => self.update(row, twin),
                _ => Placement::Enters(self.bring_in(finding, Fate::Added)),
            };
        };
        if differences.is_empty() {
            finding.rows.iter().for_each(|_| self.count(Fate::Same));
            return Placement::Stays(*mine);
        }
        if finding.question.is_some() && self.answer(finding.question) == Keep::Mine {
            for row in finding.rows.iter().map(|row| &theirs.game.rows[row.seat]) {
                let is_alike = |own: &Row| (&own.balls, own.total_alone) == (&row.balls, row.total_alone);
                self.count(if same_row(mine.game, row).is_some_and(is_alike) { Fate::Same } else { Fate::LeftOut });
            }
            return self.choose_version(*mine, *mine, theirs.game);
        }
        // A version in which nobody has bowled still changes the game that it replaces.
        self.counts.changed += u32::from(finding.rows.is_empty() && finding.question.is_some());
        let game = self.bring_in(finding, Fate::Changed);
        self.choose_version(*mine, Located { game: &game, ..theirs }, mine.game)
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

    /// Gives my game what it lacks of theirs and, if theirs is right, whatever else differs.
    fn update(&mut self, row: &FoundRow<'a>, twin: Twin<'a>) -> Placement<'a> {
        let (mine, now, mut parts) = (twin.mine.at, self.now, twin.gaps());
        if self.answer(row.question) == Keep::Theirs && !twin.clashes().is_empty() {
            self.changes.set_aside(mine.game, mine.saved);
            parts.extend(twin.clashes());
        }
        self.count(self.fate_of(row, &twin, !parts.is_empty()));
        if parts.is_empty() {
            return Placement::Stays(mine);
        }
        let change = |game: &mut Game| {
            learn(game, twin.mine.seat, &twin.theirs, &parts);
            mark_changed(game, now);
        };
        // A file's series is only its bowler's night, so a game that proves to be of another night moves there.
        let is_of_night = |part: &Difference| *part != Difference::Score;
        if mine.is_from_file() && parts.iter().any(is_of_night) && !twin.reversed().gaps().iter().any(is_of_night) {
            let mut game = Game { order: twin.theirs.at.game.order, ..mine.game.clone() };
            change(&mut game);
            self.remove(mine);
            return Placement::Enters(game);
        }
        if let Some((games, index)) = self.find(mine) {
            change(&mut games[index]);
        }
        Placement::Stays(mine)
    }

    fn fate_of(&self, row: &FoundRow, twin: &Twin, is_changed: bool) -> Fate {
        let keeps_mine = row.question.is_some() && self.answer(row.question) == Keep::Mine;
        match (keeps_mine && !twin.mine.agrees_with(&twin.theirs), is_changed) {
            (true, _) => Fate::LeftOut,
            (false, true) => Fate::Changed,
            (false, false) => Fate::Same,
        }
    }

    /// Their game as it comes in. It takes the place of my copies of its rows.
    fn bring_in(&mut self, finding: &Finding<'a>, if_in_version: Fate) -> Game {
        let (theirs, mut game) = (finding.theirs, finding.theirs.game.clone());
        let mut replaced = Vec::new();
        for row in &finding.rows {
            let keeps_mine = self.answer(row.question) == Keep::Mine;
            let fate = match self.found(row) {
                Found::InVersion => if_in_version,
                Found::Twin(twin) if twin.mine.at.is_loose() => {
                    let fate = self.fate_of(row, &twin, true);
                    if fate == Fate::LeftOut {
                        self.changes.set_aside(theirs.game, theirs.saved);
                    }
                    copies::absorb(&mut game, &twin, keeps_mine);
                    replaced.push(twin);
                    fate
                }
                Found::Beside(twin) if keeps_mine => {
                    let parts = [(Difference::Name, twin.names_clash()), (Difference::Date, twin.dates_clash())];
                    learn(&mut game, row.seat, &twin.mine, &Difference::those(parts));
                    Fate::Added
                }
                _ => Fate::Added,
            };
            self.count(fate);
        }
        for twin in replaced {
            if !copies::has_all_of(&game, &twin) {
                self.changes.set_aside(twin.mine.at.game, twin.mine.at.saved);
            }
            self.remove(twin.mine.at);
        }
        if game != *theirs.game {
            mark_changed(&mut game, self.now);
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

    /// A series of mine that has one of these games, and that those which enter belong in.
    fn sibling(&mut self, findings: &[Finding], placements: &[Placement<'a>]) -> Option<&'a SavedSeries> {
        let entering =
            placements.iter().find_map(|it| if let Placement::Enters(game) = it { Some(game) } else { None })?;
        placements.iter().zip(findings).find_map(|(placement, finding)| match placement {
            Placement::Stays(mine) if finding.version.is_some() || self.may_join(entering, *mine) => Some(mine.saved),
            _ => None,
        })
    }

    /// One bowler's game joins only their own night, as it is called by now, and not a lane on which others bowled.
    fn may_join(&mut self, game: &Game, mine: Located) -> bool {
        let Some((games, index)) = self.find(mine) else { return false };
        let own = &games[index];
        let is_same_night = (game.occasion.date, game.rules) == (own.occasion.date, own.rules)
            && name::same(bowler_of(&game.rows[0]), bowler_of(&own.rows[0]));
        let is_solo = games.iter().all(|game| game.rows.len() == 1);
        is_solo && is_same_night && (game.occasion.date.is_some() || mine.is_from_file())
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

/// Whether their game is only a bowler's score, and mine is that bowler's game at least as well kept.
fn is_original(twin: &Twin, origin: &Origin) -> bool {
    let (mine, theirs) = (twin.mine.at, twin.theirs.at);
    theirs.is_loose() && !(origin.was_stored() && !theirs.is_from_file() && mine.is_from_file())
}
