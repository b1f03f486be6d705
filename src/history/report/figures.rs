//! What some games add up to.

use std::collections::HashMap;

use serde::Serialize;

use super::{Bowled, Competitor, Names};
use crate::stats::{Cost, Costs, GAMES_IN_SERIES, Rate, Statistics, Tally};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Figures {
    pub statistics: Statistics,
    pub costs: Costs,
    pub high_series: Option<u16>,
    /// How many games they bowled only part of, with others.
    pub shared_games: u32,
    /// How many of their own complete games are known ball by ball, and so could have been clean.
    pub games_with_balls: u32,
    pub frames: FrameScores,
}

/// The frames that somebody began, and what those scored with their bonuses. A total alone stands for ten.
#[derive(Clone, Copy, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FrameScores {
    pub count: u32,
    pub pins: u32,
}

impl FrameScores {
    /// A frame that still waits for its bonus is left out.
    fn add(&mut self, Bowled { row, part, .. }: &Bowled) {
        if let (Some(score), None) = (row.final_score(), part) {
            (self.count, self.pins) = (self.count + 10, self.pins + u32::from(score));
            return;
        }
        for (index, frame) in row.frames().iter().enumerate() {
            let Some(score) = frame.score else { continue };
            if part.is_none_or(|part| part == row.lineup.index_at(index, 0)) {
                (self.count, self.pins) = (self.count + 1, self.pins + u32::from(score));
            }
        }
    }

    /// Pins a frame, to the nearest tenth.
    pub(super) fn tenths_of_pins(self) -> Option<u64> {
        (10 * u64::from(self.pins) + u64::from(self.count / 2)).checked_div(self.count.into())
    }
}

/// A row of a table of bowlers, or of tags.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Compared {
    pub name: String,
    /// The teams and sides that these games were bowled for.
    pub teams: Vec<String>,
    pub games: u32,
    pub average: Option<u16>,
    pub frames: FrameScores,
    pub high_game: Option<u16>,
    pub high_series: Option<u16>,
    pub filled: Rate,
    pub strikes: Rate,
    pub single_pins: Rate,
    pub spares: Cost,
}

impl Figures {
    pub(super) fn of(games: &[Bowled]) -> Self {
        let (mut tally, mut frames) = (Tally::default(), FrameScores::default());
        for game @ Bowled { row, part, score, counts_balls, .. } in games {
            if let Some(score) = *score {
                tally.add_score(score, row.balls.is_clean());
            }
            if *counts_balls {
                frames.add(game);
                tally.add_balls(&row.balls, |frame, ball| part.is_none_or(|it| it == row.lineup.index_at(frame, ball)));
            }
        }
        let statistics = tally.finish();
        Self {
            costs: statistics.costs(),
            statistics,
            high_series: high_series(games),
            shared_games: games.iter().filter(|it| it.part.is_some()).count() as u32,
            games_with_balls: games.iter().filter(|it| it.score.is_some() && it.row.has_balls()).count() as u32,
            frames,
        }
    }

    pub(super) fn compared(&self, name: &str) -> Compared {
        let Statistics { games, average, high_game, filled, strikes, single_pins, .. } = self.statistics;
        Compared {
            name: name.into(),
            teams: Vec::new(),
            games,
            average,
            frames: self.frames,
            high_game,
            high_series: self.high_series,
            filled,
            strikes,
            single_pins,
            spares: self.costs.spares,
        }
    }
}

/// A team's is the best that one of its bowlers or sides had.
fn high_series(games: &[Bowled]) -> Option<u16> {
    if games.first()?.competitor != Competitor::Team {
        return best_three(games);
    }
    let (mut names, mut apart) = (Names::default(), HashMap::<_, Vec<Bowled>>::new());
    for game in games {
        let name = game.row.sole_bowler().map_or(game.row.name(), |person| &person.name);
        // Only their places on the card tell those without a name apart.
        apart.entry((names.index(name), name.is_empty().then_some(game.row.number))).or_default().push(*game);
    }
    apart.values().filter_map(|games| best_three(games)).max()
}

/// The best three games in a row of a series that has as many, or of a day's other games taken in threes.
fn best_three(games: &[Bowled]) -> Option<u16> {
    let all_series = || games.chunk_by(|a, b| a.series.is_some() && a.series == b.series);
    let too_short = all_series().filter(|series| series.len() < GAMES_IN_SERIES).flatten();
    let loose: Vec<_> = too_short.filter(|it| it.date.is_some() && it.score.is_some()).copied().collect();
    let days = loose.chunk_by(|a, b| a.date == b.date).flat_map(|day| day.chunks_exact(GAMES_IN_SERIES));
    let threes = all_series().flat_map(|series| series.windows(GAMES_IN_SERIES)).chain(days);
    threes.filter_map(|three| three.iter().map(|game| game.score).sum()).max()
}
