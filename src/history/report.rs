//! Statistics over a period: one bowler's with the data for their charts, and everyone's side by side.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::{Deserialize, Deserializer, Serialize};

use super::bowlers::{Names, Wanted, identified};
use super::entry::FROM_FILE;
use super::{History, bowled, date_of};
use crate::game::PERFECT_SCORE;
use crate::series::Row;
use crate::stats::{GAMES_IN_SERIES, Statistics, Tally};
use crate::{Date, Rules};

/// More points than this would not show on a phone, so neighbouring games share one.
const MAX_POINTS: usize = 100;
const ROLLING_GAMES: usize = 10;
pub const RECENT_GAMES: usize = 30;
const BAND_WIDTH: u16 = 20;
const SEASON_MONTH: u8 = 8;

#[derive(Default, Deserialize)]
pub struct Query {
    pub name: String,
    pub tag: Option<String>,
    #[serde(deserialize_with = "parsed")]
    pub rules: Rules,
    pub period: Period,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Period {
    #[default]
    All,
    /// The last thirty complete games.
    Recent,
    /// From 1 August of this year.
    Season { year: u16 },
    /// Games without a date are left out.
    Dates {
        #[serde(deserialize_with = "optional_date")]
        from: Option<Date>,
        #[serde(deserialize_with = "optional_date")]
        to: Option<Date>,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Report {
    pub current: Figures,
    /// For the thirty games or the season before, if there are any.
    pub previous: Option<Figures>,
    pub trend: Vec<Point>,
    pub spread: Vec<Band>,
    /// Everyone with a game in the period, the highest average first.
    pub bowlers: Vec<Figures>,
    /// How many games are left out because their bowlers cannot be told apart.
    pub unidentified: u32,
    /// Those that any game was bowled under.
    pub rules: Vec<Rules>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Figures {
    pub name: String,
    pub statistics: Statistics,
    pub high_series: Option<u16>,
}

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

/// One bowler's game.
#[derive(Clone, Copy)]
struct Bowled<'a> {
    bowler: &'a Row,
    score: Option<u16>,
    date: Option<Date>,
    /// Tells one real series from another; a loose game is in none.
    series: Option<usize>,
}

impl History {
    pub fn report(&self, query: &Query) -> Report {
        let (mut names, mut tag) = (Names::default(), Wanted::new(query.tag.as_deref()));
        let (mut games, mut unidentified, mut rules) = (HashMap::<usize, Vec<Bowled>>::new(), 0, Vec::new());
        for (number, (entry, series)) in self.series().enumerate() {
            let started = || series.games.iter().filter(|game| game.is_started());
            let is_real = !entry.id.starts_with(FROM_FILE) && started().nth(1).is_some();
            for game in started() {
                rules.extend((!rules.contains(&game.rules)).then_some(game.rules));
                if game.rules != query.rules {
                    continue;
                }
                let (date, series) = (game.occasion.date.or_else(|| date_of(series)), is_real.then_some(number));
                let is_tagged = tag.is_among(&game.occasion.tags);
                if is_tagged && query.period.has(date) {
                    let own = bowled(game).filter_map(Row::sole_bowler).count();
                    unidentified += (own - identified(game).count()) as u32;
                }
                for (bowler, person) in identified(game).filter(|(_, person)| is_tagged || tag.is_among(&person.tags)) {
                    let bowled = Bowled { bowler, score: bowler.final_score(), date, series };
                    games.entry(names.index(&person.name)).or_default().push(bowled);
                }
            }
        }
        let own = games.get(&names.index(&query.name)).map_or(&[][..], Vec::as_slice);
        let (current, previous) = query.period.split(own);
        let complete: Vec<_> = current.iter().filter_map(|game| Some((game.score?, game.date))).collect();
        let in_period = games.iter().map(|(&name, games)| (names.list[name].0, query.period.split(games).0));
        let mut bowlers: Vec<_> =
            in_period.filter(|(_, games)| !games.is_empty()).map(|(name, games)| figures(name, &games)).collect();
        bowlers.sort_by_cached_key(|it| (Reverse(it.statistics.average), it.name.clone()));
        Report {
            current: figures(&query.name, &current),
            previous: (!previous.is_empty()).then(|| figures(&query.name, &previous)),
            trend: trend(&complete),
            spread: spread(&complete),
            bowlers,
            unidentified,
            rules,
        }
    }
}

impl Period {
    fn has(self, date: Option<Date>) -> bool {
        match self {
            Self::All | Self::Recent | Self::Dates { from: None, to: None } => true,
            Self::Dates { from, to } => date.is_some() && from <= date && (to.is_none() || date <= to),
            Self::Season { year } => {
                let start = |year| Date::new(year, SEASON_MONTH, 1);
                date.is_some() && start(year) <= date && date < start(year.saturating_add(1))
            }
        }
    }

    /// The games in the period, and those in the like period before it.
    fn split<'a>(self, games: &[Bowled<'a>]) -> (Vec<Bowled<'a>>, Vec<Bowled<'a>>) {
        let within = |period: Self| games.iter().filter(|game| period.has(game.date)).copied().collect();
        match self {
            Self::Season { year } => (within(self), within(Self::Season { year: year.saturating_sub(1) })),
            Self::Recent => {
                let complete: Vec<_> = games.iter().filter(|game| game.score.is_some()).copied().collect();
                let mut thirties = complete.rchunks(RECENT_GAMES).map(<[_]>::to_vec);
                (thirties.next().unwrap_or_default(), thirties.next().unwrap_or_default())
            }
            _ => (within(self), Vec::new()),
        }
    }
}

fn figures(name: &str, games: &[Bowled]) -> Figures {
    let mut tally = Tally::default();
    for game in games {
        tally.add(game.score, game.bowler.has_balls().then_some(&game.bowler.balls));
    }
    Figures { name: name.into(), statistics: tally.finish(), high_series: high_series(games) }
}

/// The best three games in a row of a real series, or of a day's loose games taken in threes.
fn high_series(games: &[Bowled]) -> Option<u16> {
    let in_one = |three: &&[Bowled]| three[0].series.is_some() && three.iter().all(|it| it.series == three[0].series);
    let loose: Vec<_> =
        games.iter().filter(|it| it.series.is_none() && it.date.is_some() && it.score.is_some()).copied().collect();
    let days = loose.chunk_by(|a, b| a.date == b.date).flat_map(|day| day.chunks_exact(GAMES_IN_SERIES));
    let threes = games.windows(GAMES_IN_SERIES).filter(in_one).chain(days);
    threes.filter_map(|three| three.iter().map(|game| game.score).sum()).max()
}

fn trend(games: &[(u16, Option<Date>)]) -> Vec<Point> {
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

fn spread(games: &[(u16, Option<Date>)]) -> Vec<Band> {
    let bands = || games.iter().map(|(score, _)| score / BAND_WIDTH);
    let band = |band: u16| Band {
        from: band * BAND_WIDTH,
        to: (band * BAND_WIDTH + BAND_WIDTH - 1).min(PERFECT_SCORE),
        games: bands().filter(|&other| other == band).count() as u32,
    };
    bands().min().zip(bands().max()).map_or(Vec::new(), |(lowest, highest)| (lowest..=highest).map(band).collect())
}

fn parsed<'de, D: Deserializer<'de>>(input: D) -> Result<Rules, D::Error> {
    String::deserialize(input)?.parse().map_err(serde::de::Error::custom)
}

pub(super) fn optional_date<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Date>, D::Error> {
    let text = Option::<String>::deserialize(input)?.filter(|text| !text.is_empty());
    text.map(|text| text.parse().map_err(serde::de::Error::custom)).transpose()
}
