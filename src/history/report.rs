//! One bowler's statistics, with the data for their charts.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{History, records_of};
use crate::stats::{Statistics, high_series, statistics};
use crate::{Date, GameRecord, Rules};

/// More points than this would not show on a phone, so neighbouring games share one.
const MAX_POINTS: usize = 100;
const BAND_WIDTH: u16 = 20;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub figures: Statistics,
    pub high_series: Option<u16>,
    pub trend: Vec<Point>,
    pub spread: Vec<Band>,
}

/// The complete games numbered `first` to `last`, from 1.
#[derive(Debug, PartialEq, Serialize)]
pub struct Point {
    pub first: u32,
    pub last: u32,
    /// Of the last.
    pub date: Option<Date>,
    /// Their average.
    pub score: u16,
    /// Of every game so far.
    pub average: u16,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Band {
    pub from: u16,
    pub to: u16,
    pub games: u32,
}

impl History {
    /// With a range of dates, games that have none are left out.
    pub fn report(&self, name: &str, rules: Rules, dates: Option<RangeInclusive<Date>>) -> Report {
        let in_range =
            |date: Option<Date>| dates.as_ref().is_none_or(|dates| date.is_some_and(|date| dates.contains(&date)));
        let played = self.played();
        let rounds = played
            .iter()
            .map(|played| played.round)
            .filter(|round| round.rules == rules && in_range(round.occasion.date));
        let games: Vec<_> = rounds.flat_map(|round| records_of(round, Some(name))).collect();
        let complete: Vec<_> = games.iter().filter(|game| game.is_complete()).collect();
        Report {
            figures: statistics(&games),
            high_series: high_series(&games),
            trend: trend(&complete),
            spread: spread(&complete),
        }
    }

    /// The average that a handicap rests on: traditional games, apart from the series being bowled.
    pub fn entering_average(&self, name: &str, current_id: &str) -> Option<u16> {
        let played = self.played();
        let earlier =
            played.iter().filter(|played| played.entry.id != current_id && played.round.rules == Rules::Traditional);
        statistics(&earlier.flat_map(|played| records_of(played.round, Some(name))).collect::<Vec<_>>()).average
    }
}

fn trend(games: &[&GameRecord]) -> Vec<Point> {
    let (mut count, mut pinfall) = (0, 0);
    let point = |group: &[&GameRecord]| {
        let (size, sum) = (group.len() as u32, group.iter().map(|game| u32::from(game.score())).sum::<u32>());
        (count, pinfall) = (count + size, pinfall + sum);
        let date = group.last().and_then(|game| game.date);
        Point {
            first: count - size + 1,
            last: count,
            date,
            score: (sum / size) as u16,
            average: (pinfall / count) as u16,
        }
    };
    games.chunks(games.len().div_ceil(MAX_POINTS).max(1)).map(point).collect()
}

fn spread(games: &[&GameRecord]) -> Vec<Band> {
    let bands = || games.iter().map(|game| game.score() / BAND_WIDTH);
    let band = |band: u16| Band {
        from: band * BAND_WIDTH,
        to: (band * BAND_WIDTH + BAND_WIDTH - 1).min(crate::game::PERFECT_SCORE),
        games: bands().filter(|&other| other == band).count() as u32,
    };
    bands().min().zip(bands().max()).map_or(Vec::new(), |(lowest, highest)| (lowest..=highest).map(band).collect())
}
