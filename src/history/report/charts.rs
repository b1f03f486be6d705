//! What the charts of a bowler's scores draw.

use serde::Serialize;

use crate::Date;
use crate::game::PERFECT_SCORE;

/// More points than this would not show on a phone, so neighbouring games share one.
const MAX_POINTS: usize = 100;
const ROLLING_GAMES: usize = 10;
const BAND_WIDTH: u16 = 20;

/// The complete games numbered `first` to `last`, from 1.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Point {
    pub first: u32,
    pub last: u32,
    /// Of the last.
    pub date: Option<Date>,
    /// Their average.
    pub score: u16,
    /// The average of the ten points up to this one.
    pub rolling: u16,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Band {
    pub from: u16,
    pub to: u16,
    pub games: u32,
}

pub fn trend(games: &[(u16, Option<Date>)]) -> Vec<Point> {
    let size = games.len().div_ceil(MAX_POINTS).max(1);
    let average =
        |games: &[(u16, _)]| (games.iter().map(|it| u64::from(it.0)).sum::<u64>() / games.len() as u64) as u16;
    let point = |start: usize| {
        let end = (start + size).min(games.len());
        Point {
            first: start as u32 + 1,
            last: end as u32,
            date: games[end - 1].1,
            score: average(&games[start..end]),
            rolling: average(&games[end.saturating_sub(ROLLING_GAMES * size)..end]),
        }
    };
    (0..games.len()).step_by(size).map(point).collect()
}

pub fn spread(games: &[(u16, Option<Date>)]) -> Vec<Band> {
    let bands = || games.iter().map(|(score, _)| score / BAND_WIDTH);
    let band = |band: u16| Band {
        from: band * BAND_WIDTH,
        to: (band * BAND_WIDTH + BAND_WIDTH - 1).min(PERFECT_SCORE),
        games: bands().filter(|&other| other == band).count() as u32,
    };
    bands().min().zip(bands().max()).map_or(Vec::new(), |(lowest, highest)| (lowest..=highest).map(band).collect())
}
