//! The history as a list.

use std::collections::HashMap;

use serde::Serialize;

use super::{History, same_name};
use crate::{Date, Rules};

#[derive(Serialize)]
pub struct Page {
    /// How many games there are on all the pages.
    count: u32,
    rows: Vec<Row>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Row {
    id: String,
    index: u32,
    games: u32,
    date: Option<Date>,
    rules: Rules,
    finished: bool,
    can_reopen: bool,
    bowlers: Vec<Score>,
}

#[derive(Serialize)]
struct Score {
    label: String,
    scratch: u16,
    total: u16,
    complete: bool,
    winner: bool,
}

impl History {
    /// Some games, newest first: everyone's, or those that one bowler was in.
    pub fn page(&self, name: Option<&str>, start: usize, count: usize) -> Page {
        let mut played = self.played();
        played.retain(|played| {
            name.is_none_or(|name| {
                played.round.bowlers.iter().any(|bowler| bowler.has_bowled() && same_name(name, &bowler.name))
            })
        });
        let rows = played.iter().rev().skip(start).take(count).map(|played| {
            let round = played.round;
            let scores = round
                .bowlers
                .iter()
                .zip(played.series.standings(played.index).bowlers)
                .filter(|(bowler, _)| bowler.has_bowled())
                .map(|(bowler, standing)| Score {
                    label: if round.bowlers.len() > 1 { bowler.label() } else { bowler.name.clone() },
                    scratch: bowler.score(),
                    total: round.total_of(bowler),
                    complete: bowler.total_alone.is_some() || bowler.balls.is_complete(),
                    winner: standing.winner && round.sides().len() > 1,
                });
            Row {
                id: played.entry.id.clone(),
                index: played.index as u32,
                games: played.series.games.len() as u32,
                date: round.occasion.date,
                rules: round.rules,
                finished: round.is_complete(),
                can_reopen: round.bowlers.iter().all(|bowler| bowler.total_alone.is_none()),
                bowlers: scores.collect(),
            }
        });
        Page { count: played.len() as u32, rows: rows.collect() }
    }

    /// Everyone who has bowled, whoever has bowled most first. The empty name is for games without one.
    pub fn names(&self) -> Vec<&str> {
        let mut counts: HashMap<String, (&str, usize)> = HashMap::new();
        for bowler in self.played().iter().flat_map(|played| &played.round.bowlers).filter(|bowler| bowler.has_bowled())
        {
            counts.entry(bowler.name.chars().flat_map(char::to_lowercase).collect()).or_insert((&bowler.name, 0)).1 +=
                1;
        }
        let mut names: Vec<_> = counts.into_values().collect();
        names.sort_unstable_by_key(|&(name, games)| (std::cmp::Reverse(games), name));
        names.into_iter().map(|(name, _)| name).collect()
    }
}
