//! Whatever is to be merged into the history, as a list of series.

use std::collections::{HashMap, HashSet};

use super::entry::FROM_FILE;
use super::{Entry, backup, link};
use crate::error::{Error, error};
use crate::series::{Game, GameId, MAX_GAMES, Occasion, Row, Series, stable_hash};
use crate::{GameRecord, Rules, name};

pub struct Incoming {
    pub(super) source: Source,
    pub(super) series: Vec<(Entry, Series)>,
    /// Carried over as they are, since a later version may read them.
    pub(super) unreadable: Vec<Entry>,
    /// What is wrong with parts of a backup.
    pub(super) problems: Vec<String>,
}

#[derive(PartialEq)]
pub(super) enum Source {
    /// Its series are only groups of games.
    File,
    /// A backup or a link.
    Stored,
    /// Totals that were typed in.
    Typed,
    /// The recently deleted entry with this id.
    Deleted(String),
}

impl Incoming {
    /// A file's games. Those of one bowler, date, rules, tags and note make a series, with the same ids on any device.
    pub fn of_records(records: &[GameRecord], now: f64) -> Result<Self, Error> {
        let mut incoming = Self::new(Source::File);
        // For each group, the index of its latest series and how many it has had.
        let mut groups: HashMap<u64, (usize, usize)> = HashMap::new();
        let mut copies: HashMap<u64, usize> = HashMap::new();
        for (record, number) in records.iter().zip(1..).filter(|(record, _)| record.notation() != Some("")) {
            let mut game = game_of(record).map_err(|error| error.within(format_args!("game {number}")))?;
            let Occasion { date, tags, note } = &game.occasion;
            let date = date.map_or(String::new(), |date| date.to_string());
            let day = format!("{}\n{date}\n{}", name::key(game.rows[0].name()), game.rules);
            let group = stable_hash(&format!("{day}\n{}\n{note}", name::key(&tags.join("|"))));
            let content = stable_hash(&format!("{day}\n{}\n{}", record.notation().unwrap_or(""), record.score()));
            let copy = copies.entry(content).and_modify(|copy| *copy += 1).or_default();
            game.id = GameId::made_up(&format!("{content} {copy}"));

            let (latest, count) = groups.entry(group).or_insert((usize::MAX, 0));
            if incoming.series.get(*latest).is_none_or(|(_, series)| series.games.len() == MAX_GAMES) {
                (*latest, *count) = (incoming.series.len(), *count + 1);
                // Fractions of a millisecond keep the file's order.
                let (id, added) = (format!("{FROM_FILE}{group:x}-{count}"), now + *latest as f64 / 256.0);
                incoming.series.push((Entry::new(&id, added, String::new()), Series { games: Vec::new() }));
            }
            let games = &mut incoming.series[*latest].1.games;
            game.order = games.len() as u16 + 1;
            games.push(game);
        }
        Ok(incoming)
    }

    /// One bowler's series, by its totals. They may be games that the history has, so their ids count as made up.
    pub fn of_totals(bowler: &str, occasion: &Occasion, rules: Rules, totals: &[u16], now: f64) -> Result<Self, Error> {
        if !(1..=MAX_GAMES).contains(&totals.len()) {
            return Err(error!(InvalidArgument, "a series has 1 to 30 games"));
        }
        let (id, mut games) = (GameId::random().to_string(), Vec::new());
        for (&total, place) in totals.iter().zip(1..) {
            let mut record = GameRecord::from_total(total, rules)?;
            record.bowler = Some(bowler.into());
            let id = GameId::made_up(&format!("{id} {place}"));
            games.push(Game { id, order: place, occasion: occasion.clone(), ..game_of(&record)? });
        }
        Ok(Self { series: vec![(Entry::new(&id, now, String::new()), Series { games })], ..Self::new(Source::Typed) })
    }

    pub fn of_backup(bytes: &[u8]) -> Result<Self, Error> {
        Ok(Self::of_entries(Source::Stored, backup::read(bytes)?))
    }

    pub fn of_link(fragment: &str, now: f64) -> Result<Self, Error> {
        let (id, text) = link::read(fragment)?;
        Ok(Self::of_entries(Source::Stored, vec![Some(Entry::new(&id, now, text))]))
    }

    /// `None` stands for something that is no entry at all.
    pub(super) fn of_entries(source: Source, entries: Vec<Option<Entry>>) -> Self {
        let (mut incoming, mut seen) = (Self::new(source), HashSet::new());
        for (entry, number) in entries.into_iter().zip(1..) {
            let Some(entry) = entry else {
                incoming.problems.push(format!("series {number} cannot be restored: it is damaged"));
                continue;
            };
            match entry.read() {
                Ok(mut series) => {
                    series.games.retain(|game| seen.insert(copy_id(game)));
                    incoming.series.push((entry, series));
                }
                Err(error) => {
                    incoming.problems.push(format!("series {number} is kept, but cannot be shown: {error}"));
                    incoming.unreadable.push(entry);
                }
            }
        }
        incoming
    }

    fn new(source: Source) -> Self {
        Self { source, series: Vec::new(), unreadable: Vec::new(), problems: Vec::new() }
    }
}

/// The id that this version of a game takes when it is kept beside another.
pub(super) fn copy_id(game: &Game) -> GameId {
    GameId::made_up(&Series::of(Game { order: 1, changed: 0, ..game.clone() }).to_string())
}

fn game_of(record: &GameRecord) -> Result<Game, Error> {
    let occasion = Occasion::new(record.date, &record.tags, record.note.as_deref().unwrap_or(""))?;
    Ok(Game { occasion, ..Game::new(record.rules(), vec![Row::of_record(record)?]) })
}
