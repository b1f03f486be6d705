//! Statistics over a period: one bowler's with the data for their charts, and their tags and everyone side by side.

mod charts;

use std::cmp::Reverse;
use std::collections::HashMap;

use charts::{Band, Point, spread, trend};
use serde::{Deserialize, Deserializer, Serialize};

use super::bowlers::Names;
use super::saved::FROM_FILE;
use super::{History, bowled, date_of};
use crate::series::{Game, Person, Row};
use crate::stats::{Cost, Costs, ENOUGH_AT_A_LEAVE, GAMES_IN_SERIES, Rate, Statistics, Tally};
use crate::{Date, Rules};

pub const RECENT_GAMES: usize = 30;
/// How many of a bowler's tags are compared, the commonest first.
const MAX_TAGS_COMPARED: usize = 50;
const SEASON_MONTH: u8 = 8;

#[derive(Default, Deserialize)]
pub struct Query {
    pub name: String,
    /// A game must have them all.
    pub tags: Vec<String>,
    #[serde(deserialize_with = "parsed")]
    pub rules: Rules,
    pub period: Period,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Period {
    #[default]
    All,
    /// For scores, the bowler's own last thirty games. For balls, the last thirty complete games that they had one in.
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
    /// The bowler's games with each tag that was not asked for, the commonest first.
    pub tags: Vec<Compared>,
    /// How many such tags there are, since only the commonest are compared.
    pub tag_count: u32,
    /// Everyone with a ball or a total in the period, the highest average first.
    pub bowlers: Vec<Compared>,
    /// How many games are left out because their bowlers cannot be told apart.
    pub unidentified: u32,
    /// Those that any game was bowled under.
    pub rules: Vec<Rules>,
    /// A rate that rests on fewer says little.
    pub enough_chances: u32,
}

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
    pub high_game: Option<u16>,
    pub high_series: Option<u16>,
    pub filled: Rate,
    pub strikes: Rate,
    pub single_pins: Rate,
    pub spares: Cost,
}

/// One person's part in one game: all of a row, or some of its balls.
#[derive(Clone, Copy)]
struct Bowled<'a> {
    game: &'a Game,
    row: &'a Row,
    /// Their index among the row's people, unless they bowled all of it.
    part: Option<usize>,
    person: &'a Person,
    /// Of a whole game of their own.
    score: Option<u16>,
    /// Whether its balls are in the period, as its score may be without them.
    counts_balls: bool,
    date: Option<Date>,
    /// Tells one series from another; a game from a file is in none.
    series: Option<usize>,
}

impl<'a> Bowled<'a> {
    /// The game's tags and their own, as `known` numbers them.
    fn tags(&self, known: &mut Names<'a>) -> Vec<usize> {
        let mut tags: Vec<_> = self.game.occasion.tags.iter().map(|tag| known.index(tag)).collect();
        for tag in self.person.tags.iter().map(|tag| known.index(tag)) {
            tags.extend((!tags.contains(&tag)).then_some(tag));
        }
        tags
    }
}

/// Whoever has a ball or the total of the row, and their index among its people if they shared it.
fn bowlers_of(row: &Row) -> impl Iterator<Item = (&Person, Option<usize>)> {
    let sole = row.sole_bowler();
    let has_a_ball = move |person: &Person| row.bowled().any(|(_, bowler)| std::ptr::eq(bowler, person));
    let sharing = row.lineup.people.iter().zip(0..).filter(move |(person, _)| sole.is_none() && has_a_ball(person));
    sole.map(|person| (person, None)).into_iter().chain(sharing.map(|(person, index)| (person, Some(index))))
}

/// Whether several people in the game have no name, and so cannot be told apart.
fn has_several_unnamed(game: &Game) -> bool {
    let people = game.rows.iter().filter(|row| !row.is_absent()).flat_map(|row| &row.lineup.people);
    people.filter(|person| person.name.is_empty()).nth(1).is_some()
}

impl History {
    pub fn report(&self, query: &Query) -> Report {
        let (mut names, mut tags, mut teams) = (Names::default(), Names::default(), Names::default());
        let wanted: Vec<_> = query.tags.iter().map(|tag| tags.index(tag)).collect();
        let (mut games, mut unidentified, mut rules) = (HashMap::<usize, Vec<Bowled>>::new(), 0, Vec::new());
        for bowled in self.all_bowled() {
            rules.extend((!rules.contains(&bowled.game.rules)).then_some(bowled.game.rules));
            let own_tags = if wanted.is_empty() { Vec::new() } else { bowled.tags(&mut tags) };
            if bowled.game.rules != query.rules || !wanted.iter().all(|tag| own_tags.contains(tag)) {
                continue;
            }
            if bowled.person.name.is_empty() && has_several_unnamed(bowled.game) {
                unidentified += u32::from(query.period.has(bowled.date));
            } else {
                games.entry(names.index(&bowled.person.name)).or_default().push(bowled);
            }
        }

        let chosen = names.index(&query.name);
        let (own, earlier) = query.period.split(games.get(&chosen).map_or(&[], Vec::as_slice));
        let current = Figures::of(&own);
        let mut bowlers = Vec::new();
        for (&name, games) in &games {
            let games = query.period.split(games).0;
            if !games.is_empty() {
                let other = (name != chosen).then(|| Figures::of(&games));
                let row = other.as_ref().unwrap_or(&current).compared(names.list[name].0);
                bowlers.push(Compared { teams: teams_of(&games, &mut teams), ..row });
            }
        }
        bowlers.sort_by(|a, b| (Reverse(a.average), &a.name).cmp(&(Reverse(b.average), &b.name)));
        let tagged = by_tag(&own, &mut tags, &wanted);
        let complete: Vec<_> = own.iter().filter_map(|game| Some((game.score?, game.date))).collect();
        Report {
            current,
            previous: (!earlier.is_empty()).then(|| Figures::of(&earlier)),
            trend: trend(&complete),
            spread: spread(&complete),
            tags: tagged.iter().take(MAX_TAGS_COMPARED).map(|(tag, games)| Figures::of(games).compared(tag)).collect(),
            tag_count: tagged.len() as u32,
            bowlers,
            unidentified,
            rules,
            enough_chances: ENOUGH_AT_A_LEAVE,
        }
    }

    /// Everyone's part in every game, oldest first.
    fn all_bowled(&self) -> impl Iterator<Item = Bowled<'_>> {
        self.series().enumerate().flat_map(|(number, (saved, series))| {
            let (night, number) = (date_of(series), (!saved.id.starts_with(FROM_FILE)).then_some(number));
            let rows = series.games.iter().flat_map(|game| bowled(game).map(move |row| (game, row)));
            rows.flat_map(move |(game, row)| {
                bowlers_of(row).map(move |(person, part)| Bowled {
                    game,
                    row,
                    part,
                    person,
                    score: row.final_score().filter(|_| part.is_none()),
                    counts_balls: true,
                    date: game.occasion.date.or(night),
                    series: number,
                })
            })
        })
    }
}

/// The games with each tag but those `left_out`, the commonest tag first.
fn by_tag<'a>(games: &[Bowled<'a>], known: &mut Names<'a>, left_out: &[usize]) -> Vec<(&'a str, Vec<Bowled<'a>>)> {
    let mut tagged = HashMap::<usize, Vec<Bowled>>::new();
    for game in games {
        for tag in game.tags(known).into_iter().filter(|tag| !left_out.contains(tag)) {
            tagged.entry(tag).or_default().push(*game);
        }
    }
    let mut tagged: Vec<_> = tagged.into_iter().map(|(tag, games)| (known.list[tag].0, games)).collect();
    tagged.sort_by_key(|(tag, games)| (Reverse(games.len()), *tag));
    tagged
}

/// A side that takes turns is a team by itself, unless it is in one.
fn teams_of<'a>(games: &[Bowled<'a>], known: &mut Names<'a>) -> Vec<String> {
    let team = |row: &'a Row| if row.team.is_empty() { row.side.as_deref().unwrap_or("") } else { &row.team };
    let named = games.iter().map(|game| team(game.row)).filter(|team| !team.is_empty());
    let mut teams: Vec<_> = named.map(|team| known.index(team)).collect();
    teams.sort_unstable();
    teams.dedup();
    teams.into_iter().map(|team| known.list[team].0.into()).collect()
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
            Self::Recent => (recent(games, 0), recent(games, 1)),
            _ => (within(self), Vec::new()),
        }
    }
}

/// The last thirty games, or `back` thirties before them. A shared game takes no place among the scores.
fn recent<'a>(games: &[Bowled<'a>], back: usize) -> Vec<Bowled<'a>> {
    let (mut recent, mut own, mut all) = (Vec::new(), 0, 0);
    for game in games.iter().rev().filter(|game| game.row.final_score().is_some()) {
        let (score, counts_balls) = (game.score.filter(|_| own / RECENT_GAMES == back), all / RECENT_GAMES == back);
        recent.extend((score.is_some() || counts_balls).then_some(Bowled { score, counts_balls, ..*game }));
        (own, all) = (own + usize::from(game.score.is_some()), all + 1);
    }
    recent.reverse();
    recent
}

impl Figures {
    fn of(games: &[Bowled]) -> Self {
        let mut tally = Tally::default();
        for Bowled { row, part, score, counts_balls, .. } in games {
            if let Some(score) = *score {
                tally.add_score(score, row.balls.is_clean());
            }
            if *counts_balls {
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
        }
    }

    fn compared(&self, name: &str) -> Compared {
        let Statistics { games, average, high_game, filled, strikes, single_pins, .. } = self.statistics;
        Compared {
            name: name.into(),
            teams: Vec::new(),
            games,
            average,
            high_game,
            high_series: self.high_series,
            filled,
            strikes,
            single_pins,
            spares: self.costs.spares,
        }
    }
}

/// The best three games in a row of a series that has as many, or of a day's other games taken in threes.
fn high_series(games: &[Bowled]) -> Option<u16> {
    let all_series = || games.chunk_by(|a, b| a.series.is_some() && a.series == b.series);
    let too_short = all_series().filter(|series| series.len() < GAMES_IN_SERIES).flatten();
    let loose: Vec<_> = too_short.filter(|it| it.date.is_some() && it.score.is_some()).copied().collect();
    let days = loose.chunk_by(|a, b| a.date == b.date).flat_map(|day| day.chunks_exact(GAMES_IN_SERIES));
    let threes = all_series().flat_map(|series| series.windows(GAMES_IN_SERIES)).chain(days);
    threes.filter_map(|three| three.iter().map(|game| game.score).sum()).max()
}

pub(super) fn parsed<'de, D: Deserializer<'de>>(input: D) -> Result<Rules, D::Error> {
    String::deserialize(input)?.parse().map_err(serde::de::Error::custom)
}

pub(super) fn optional_date<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Date>, D::Error> {
    let text = Option::<String>::deserialize(input)?.filter(|text| !text.is_empty());
    text.map(|text| text.parse().map_err(serde::de::Error::custom)).transpose()
}
