//! Whatever is to be merged into the history, as a list of series.

use std::collections::{HashMap, HashSet};

use super::pairing::grouped;
use super::saved::{FROM_FILE, Located};
use super::{SavedSeries, StoredLeague, backup, link};
use crate::error::{Error, error};
use crate::series::{Game, GameId, MAX_GAMES, Occasion, Row, Series, stable_hash};
use crate::{GameRecord, Rules, name};

pub struct Incoming {
    pub(super) origin: Origin,
    pub(super) series: Vec<(SavedSeries, Series)>,
    pub(super) leagues: Vec<(SavedSeries, StoredLeague)>,
    /// Carried over as they are, since a later version may read them.
    pub(super) unreadable: Vec<SavedSeries>,
    /// What is wrong with parts of a backup.
    pub(super) problems: Vec<String>,
}

#[derive(PartialEq)]
pub(super) enum Origin {
    /// Its series are only groups of games.
    File,
    /// Totals that were typed in.
    Typed,
    LinkOrBackup,
    /// The recently deleted series with this id.
    Deleted(String),
}

impl Origin {
    /// Whether its games were in a history before, and so come with their ids and their series.
    pub fn was_stored(&self) -> bool {
        matches!(self, Self::LinkOrBackup | Self::Deleted(_))
    }

    /// Whether the user means to add just these games, so that one which equals another may well be a second.
    pub fn is_deliberate(&self) -> bool {
        matches!(self, Self::Typed | Self::Deleted(_))
    }
}

impl Incoming {
    /// A file's games. Those of one bowler, date and rules make a series, with the same ids on any device.
    pub fn of_records(records: &[GameRecord], now: f64) -> Result<Self, Error> {
        let mut all = Vec::new();
        for (record, number) in records.iter().zip(1..).filter(|(record, _)| record.notation() != Some("")) {
            let game = game_of(record).map_err(|error| error.within(format_args!("game {number}")))?;
            let date = record.date.map_or(String::new(), |date| date.to_string());
            let night = format!("{}\n{date}\n{}", name::key(game.rows[0].name()), game.rules);
            all.push((night.clone(), (night, game)));
        }
        let mut incoming = Self::new(Origin::File);
        for night in grouped(all.into_iter()) {
            let label = night[0].0.clone();
            let mut games: Vec<_> = night.into_iter().map(|(_, game)| game).collect();
            let id = give_ids(label, &mut games);
            for (games, number) in games.chunks(MAX_GAMES).zip(1..) {
                // Fractions of a millisecond keep the file's order.
                let added = now + incoming.series.len() as f64 / 256.0;
                let saved = SavedSeries::new(&format!("{id}-{number}"), added, String::new());
                incoming.series.push((saved, Series { games: games.into() }));
            }
        }
        Ok(incoming)
    }

    /// One bowler's series, by its totals. They may be games that the history has, so their ids count as made up.
    pub fn of_totals(bowler: &str, occasion: &Occasion, rules: Rules, totals: &[u16], now: f64) -> Result<Self, Error> {
        if !(1..=MAX_GAMES).contains(&totals.len()) {
            return Err(error!(InvalidArgument, "a series has 1 to 30 games"));
        }
        let (id, mut games) = (GameId::random().to_string(), Vec::new());
        for (&total, order) in totals.iter().zip(1..) {
            let mut record = GameRecord::from_total(total, rules)?;
            record.bowler = Some(bowler.into());
            let id = GameId::made_up(&format!("{id} {order}"));
            games.push(Game { id, order, changed: now as u64, occasion: occasion.clone(), ..game_of(&record)? });
        }
        let series = vec![(SavedSeries::new(&id, now, String::new()), Series { games })];
        Ok(Self { series, ..Self::new(Origin::Typed) })
    }

    pub fn of_backup(bytes: &[u8]) -> Result<Self, Error> {
        Ok(Self::of_saved(Origin::LinkOrBackup, backup::read(bytes)?))
    }

    pub fn of_link(fragment: &str, now: f64) -> Result<Self, Error> {
        let (id, text) = link::read(fragment)?;
        Ok(Self::of_saved(Origin::LinkOrBackup, vec![Some(SavedSeries::new(&id, now, text))]))
    }

    /// `None` stands for something that is no series at all.
    pub(super) fn of_saved(origin: Origin, all: Vec<Option<SavedSeries>>) -> Self {
        let (mut incoming, mut seen) = (Self::new(origin), HashSet::new());
        for (saved, number) in all.into_iter().zip(1..) {
            let Some(saved) = saved else {
                incoming.problems.push(format!("series {number} cannot be restored: it is damaged"));
                continue;
            };
            let league = saved.read_league().transpose();
            if let Ok(Some(league)) = league {
                incoming.leagues.retain(|(other, _)| other.id != saved.id);
                incoming.leagues.push((saved, league));
                continue;
            }
            match league.and_then(|_| saved.read()) {
                Ok(mut series) => {
                    let text_of = |game: &Game| format!("{:#}", Series::of(Game { order: 1, ..game.clone() }));
                    series.games.retain(|game| seen.insert(stable_hash(&text_of(game))));
                    incoming.series.push((saved, series));
                }
                Err(error) => {
                    incoming.problems.push(format!("series {number} is kept, but cannot be shown: {error}"));
                    incoming.unreadable.push(saved);
                }
            }
        }
        incoming
    }

    fn new(origin: Origin) -> Self {
        Self { origin, series: Vec::new(), leagues: Vec::new(), unreadable: Vec::new(), problems: Vec::new() }
    }

    pub(super) fn games(&self) -> impl Iterator<Item = Located<'_>> {
        self.series.iter().flat_map(|(saved, series)| Located::all_in(saved, series))
    }
}

fn game_of(record: &GameRecord) -> Result<Game, Error> {
    let occasion = Occasion::new(record.date, &record.tags, record.note.as_deref().unwrap_or(""))?;
    Ok(Game { occasion, ..Game::new(record.rules(), vec![Row::of_record(record)?]) })
}

/// Makes up the ids of a night's games, and returns one for the night. Users' histories hold ids that were made in
/// this way, so it must not change.
fn give_ids(mut night: String, games: &mut [Game]) -> String {
    let scores: Vec<_> = games.iter().map(|game| format!("{}\n{}", game.rows[0].balls, game.rows[0].score())).collect();
    if games[0].occasion.date.is_none() {
        // Only its scores tell one undated night from another.
        night = format!("{night}\n{:x}", stable_hash(&scores.join("\n")));
    }
    let mut copies: HashMap<u64, usize> = HashMap::new();
    for (index, (game, score)) in games.iter_mut().zip(&scores).enumerate() {
        let content = stable_hash(&format!("{night}\n{score}"));
        let copy = copies.entry(content).and_modify(|copy| *copy += 1).or_default();
        (game.id, game.order) = (GameId::made_up(&format!("{content} {copy}")), (index % MAX_GAMES) as u16 + 1);
    }
    format!("{FROM_FILE}{:x}", stable_hash(&night))
}
