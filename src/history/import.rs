//! Works out what a file, a backup or a link adds to the history, without adding anything twice.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::{Entry, History, backup, records_of};
use crate::error::{Error, ErrorCode, error};
use crate::files::{Problem, ProblemCode, ReadOptions, read_games};
use crate::series::{Bowler, Game, Series};
use crate::{GameRecord, ScoringGame};

const ITEMS_A_STEP: usize = 1000;
const SHOWN: usize = 100;

/// A change to storage, to be made only if the entry's text is still `from`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Write {
    pub id: String,
    pub added: f64,
    pub from: Option<String>,
    pub to: Option<String>,
}

/// What was found, for the user to see before anything is added.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub is_backup: bool,
    pub found: u32,
    /// Those of the games found that the history lacks.
    pub fresh: u32,
    /// The first games found.
    pub games: Vec<GameRecord>,
    pub problem_count: u32,
    /// The first problems. In a backup, `line` counts series.
    pub problems: Vec<Problem>,
    pub needs_date_order: bool,
}

enum Stage {
    Reading(Vec<GameRecord>),
    Games(std::vec::IntoIter<GameRecord>),
    Entries(std::vec::IntoIter<Option<Entry>>),
}

pub struct Import {
    stage: Stage,
    /// How many games or entries there are to compare with the history.
    items: usize,
    /// How many times the history holds each game that the file has not yet matched.
    unmatched: HashMap<GameRecord, usize>,
    /// How many ids have been made from each hash.
    serials: HashMap<u64, usize>,
    restored: HashSet<String>,
    now: f64,
    pub summary: Summary,
    pub writes: Vec<Write>,
}

impl Import {
    /// `now` is the time in milliseconds.
    pub fn of_file(bytes: &[u8], options: ReadOptions, now: f64) -> Result<Self, Error> {
        let Some(text) = std::str::from_utf8(bytes).ok().filter(|text| backup::is_backup(text)) else {
            let reading = read_games(bytes, options)?;
            let mut import = Self::at(Stage::Reading(reading.games), 0, now);
            reading.problems.into_iter().for_each(|problem| import.report(problem));
            return Ok(import);
        };
        let mut import = Self::of_entries(backup::read(text)?);
        import.summary.is_backup = true;
        Ok(import)
    }

    pub fn of_entries(entries: Vec<Option<Entry>>) -> Self {
        let items = entries.len();
        Self::at(Stage::Entries(entries.into_iter()), items, 0.0)
    }

    fn at(stage: Stage, items: usize, now: f64) -> Self {
        let (unmatched, serials, restored) = Default::default();
        Self { stage, items, unmatched, serials, restored, now, summary: Summary::default(), writes: Vec::new() }
    }

    /// Does a little more, and returns how much is done, from 0 to 1.
    pub fn step(&mut self, history: &History) -> Result<f64, Error> {
        let left = match std::mem::replace(&mut self.stage, Stage::Games(Vec::new().into_iter())) {
            Stage::Reading(games) => {
                self.stage = self.finish_reading(games, history);
                return Ok(0.5);
            }
            Stage::Games(mut games) => {
                games.by_ref().take(ITEMS_A_STEP).for_each(|game| self.take_game(game, history));
                let left = games.len();
                self.stage = Stage::Games(games);
                left
            }
            Stage::Entries(mut entries) => {
                let first = self.items - entries.len() + 1;
                for (place, entry) in (first..).zip(entries.by_ref().take(ITEMS_A_STEP)) {
                    if let Err(error) = self.take_entry(entry, history) {
                        let message = format!("series {place} cannot be restored: {error}");
                        self.report(Problem {
                            line: place as u32,
                            code: ProblemCode::Refused(ErrorCode::InvalidArgument),
                            message,
                            skipped: true,
                        });
                    }
                }
                let left = entries.len();
                self.stage = Stage::Entries(entries);
                left
            }
        };
        Ok(1.0 - left as f64 / self.items.max(1) as f64 / 2.0)
    }

    fn finish_reading(&mut self, games: Vec<GameRecord>, history: &History) -> Stage {
        for record in history.records() {
            *self.unmatched.entry(record).or_default() += 1;
        }
        self.items = games.len();
        Stage::Games(games.into_iter())
    }

    fn report(&mut self, problem: Problem) {
        self.summary.problem_count += 1;
        self.summary.needs_date_order |= problem.code == ProblemCode::AmbiguousDate;
        if self.summary.problems.len() < SHOWN {
            self.summary.problems.push(problem);
        }
    }

    fn count(&mut self, game: GameRecord, fresh: bool) {
        self.summary.found += 1;
        self.summary.fresh += u32::from(fresh);
        if self.summary.games.len() < SHOWN {
            self.summary.games.push(game);
        }
    }

    fn take_game(&mut self, mut game: GameRecord, history: &History) {
        if game.notation() == Some("") {
            return;
        }
        game.bowler = game.bowler.take().map(|name| name.trim().to_owned()).filter(|name| !name.is_empty());
        let known = self.unmatched.get_mut(&game).filter(|count| **count > 0).map(|count| *count -= 1).is_some();
        if !known {
            let mut bowler = Bowler::new(
                1,
                game.bowler.as_deref().unwrap_or(""),
                game.game().unwrap_or(ScoringGame::new(game.rules())),
            );
            bowler.total_alone = game.notation().is_none().then_some(game.score());
            let mut kept = Game::new(game.rules(), vec![bowler]);
            (kept.id, kept.occasion.date) = (crate::series::GameId::made_up(""), game.date);
            let text = Series::of(kept).to_string();
            // The same file gives the same ids on every device, so their backups merge without doubles.
            let hash = hash(&text);
            let serial = self.serials.entry(hash).or_default();
            let mut next_id = || {
                *serial += 1;
                format!("{hash:016x}-{serial}")
            };
            let mut id = next_id();
            while history.get(&id).is_some() {
                id = next_id();
            }
            // Fractions of a millisecond keep the file's order.
            self.writes.push(Write {
                id,
                added: self.now + self.writes.len() as f64 / 1024.0,
                from: None,
                to: Some(text),
            });
        }
        self.count(game, !known);
    }

    /// A later state of a stored series replaces it. One that has gone another way is added beside it.
    fn take_entry(&mut self, entry: Option<Entry>, history: &History) -> Result<(), Error> {
        let Entry { mut id, added, text } =
            entry.filter(|entry| is_id(&entry.id)).ok_or_else(|| error!(InvalidArgument, "it is damaged"))?;
        let series = Series::read(&text, &id)?;
        if !self.restored.insert(id.clone()) {
            return Err(error!(InvalidArgument, "the backup holds it twice"));
        }
        let (mut held, mut from) = (None, None);
        while let Some((entry, ours)) = history.get(&id) {
            if let Ok(ours) = ours {
                let (up_to_date, behind) = (continues(ours, &series), continues(&series, ours));
                if up_to_date || behind {
                    (held, from) = (Some(ours), (!up_to_date).then(|| entry.text.clone()));
                    break;
                }
            }
            id = format!("{:016x}", hash(&format!("{id}{text}")));
        }
        let fresh = held.is_none() || from.is_some();
        for (index, round) in series.games.iter().enumerate() {
            let same_round = held.and_then(|ours| ours.games.get(index)) == Some(round);
            records_of(round, None).for_each(|game| self.count(game, fresh && !same_round));
        }
        if fresh {
            self.writes.push(Write { id, added, from, to: Some(text) });
        }
        Ok(())
    }
}

/// Whether `later` holds every ball of `earlier`, for the same bowlers, in the same places.
fn continues(later: &Series, earlier: &Series) -> bool {
    let holds = |later: &Bowler, earlier: &Bowler| {
        let same = (&later.name, later.total_alone) == (&earlier.name, earlier.total_alone);
        same && (0..10).all(|index| later.balls.frame(index).balls().starts_with(earlier.balls.frame(index).balls()))
    };
    earlier.games.iter().enumerate().filter(|(_, round)| round.is_started()).all(|(index, earlier)| {
        later.games.get(index).is_some_and(|later| {
            let mut bowled = earlier.bowlers.iter().filter(|bowler| bowler.has_bowled());
            later.rules == earlier.rules
                && bowled.all(|earlier| {
                    later.bowlers.iter().any(|later| later.number == earlier.number && holds(later, earlier))
                })
        })
    })
}

pub(super) fn is_id(id: &str) -> bool {
    (1..=64).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

/// FNV-1a, since the standard library's hash may change between releases.
fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}
