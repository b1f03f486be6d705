//! Statistics over a period: those of one bowler, side or team with the data for their charts, and their tags and
//! everyone side by side.

mod bowled;
mod charts;
mod export;
mod figures;
mod period;

use std::cmp::Reverse;
use std::collections::HashMap;

use bowled::Bowled;
pub use bowled::Competitor;
pub(super) use bowled::side_name;
use charts::{Band, Point, spread, trend};
use figures::{Compared, Figures};
pub use period::{Period, RECENT_GAMES};
use serde::{Deserialize, Deserializer, Serialize};

use super::History;
use super::bowlers::Names;
use crate::series::Row;
use crate::stats::ENOUGH_AT_A_LEAVE;
use crate::{Date, Rules};

/// How many of a bowler's tags are compared, the commonest first.
const MAX_TAGS_COMPARED: usize = 50;

#[derive(Default, Deserialize)]
pub struct Query {
    pub name: String,
    /// What has that name.
    pub competitor: Competitor,
    /// A game must have them all.
    pub tags: Vec<String>,
    #[serde(deserialize_with = "parsed")]
    pub rules: Rules,
    pub period: Period,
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
    /// Their games with each tag that was not asked for, the commonest first.
    pub tags: Vec<Compared>,
    /// How many such tags there are, since only the commonest are compared.
    pub tag_count: u32,
    /// Everyone with a ball or a total in the period, the highest average first, and then the most pins a frame.
    pub bowlers: Vec<Compared>,
    /// How many games are left out because their bowlers, or sides, cannot be told apart.
    pub unidentified: u32,
    /// Those that any game was bowled under.
    pub rules: Vec<Rules>,
    /// A rate that rests on fewer says little.
    pub enough_chances: u32,
}

impl History {
    pub fn report(&self, query: &Query) -> Report {
        let (mut people, mut others) = (self.gather(query, Competitor::Bowler), None);
        let bowlers = people.compared(query.period);
        let rules = self.rules_in_use();
        let gathered = match query.competitor {
            Competitor::Bowler => &mut people,
            competitor => others.insert(self.gather(query, competitor)),
        };
        let (own, earlier) = query.period.split(gathered.games_of(&query.name));
        let mut tags = Names::default();
        let wanted: Vec<_> = query.tags.iter().map(|tag| tags.index(tag)).collect();
        let tagged = by_tag(&own, &mut tags, &wanted);
        let complete: Vec<_> = own.iter().filter_map(|game| Some((game.score?, game.date))).collect();
        Report {
            current: Figures::of(&own),
            previous: (!earlier.is_empty()).then(|| Figures::of(&earlier)),
            trend: trend(&complete),
            spread: spread(&complete),
            tags: tagged.iter().take(MAX_TAGS_COMPARED).map(|(tag, games)| Figures::of(games).compared(tag)).collect(),
            tag_count: tagged.len() as u32,
            bowlers,
            unidentified: gathered.unidentified,
            rules,
            enough_chances: ENOUGH_AT_A_LEAVE,
        }
    }

    fn gather<'a>(&'a self, query: &'a Query, competitor: Competitor) -> Gathered<'a> {
        let (mut gathered, mut tags) = (Gathered::default(), Names::default());
        let wanted: Vec<_> = query.tags.iter().map(|tag| tags.index(tag)).collect();
        for bowled in self.all_bowled(competitor).filter(|bowled| bowled.game.rules == query.rules) {
            let own_tags = if wanted.is_empty() { Vec::new() } else { bowled.tags(&mut tags) };
            if !wanted.iter().all(|tag| own_tags.contains(tag)) {
                continue;
            }
            if bowled.is_unidentified() {
                gathered.unidentified += u32::from(query.period.has(bowled.date));
            } else {
                gathered.games.entry(gathered.names.index(bowled.name)).or_default().push(bowled);
            }
        }
        gathered
    }

    fn rules_in_use(&self) -> Vec<Rules> {
        let mut rules = Vec::new();
        let games = self.series().flat_map(|(_, series)| &series.games);
        for game in games.filter(|game| game.rows.iter().any(Row::has_bowled)) {
            rules.extend((!rules.contains(&game.rules)).then_some(game.rules));
        }
        rules
    }
}

/// The games that have a query's rules and tags, by whose they are.
#[derive(Default)]
struct Gathered<'a> {
    names: Names<'a>,
    games: HashMap<usize, Vec<Bowled<'a>>>,
    unidentified: u32,
}

impl<'a> Gathered<'a> {
    fn games_of(&mut self, name: &'a str) -> &[Bowled<'a>] {
        self.games.get(&self.names.index(name)).map_or(&[], Vec::as_slice)
    }

    fn compared(&self, period: Period) -> Vec<Compared> {
        let (mut rows, mut teams) = (Vec::new(), Names::default());
        for (&name, games) in &self.games {
            let games = period.split(games).0;
            if !games.is_empty() {
                let row = Figures::of(&games).compared(self.names.list[name].0);
                rows.push(Compared { teams: teams_of(&games, &mut teams), ..row });
            }
        }
        let merit = |row: &Compared| Reverse((row.average, row.frames.tenths_of_pins()));
        rows.sort_by(|a, b| (merit(a), &a.name).cmp(&(merit(b), &b.name)));
        rows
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

pub(super) fn parsed<'de, D: Deserializer<'de>>(input: D) -> Result<Rules, D::Error> {
    String::deserialize(input)?.parse().map_err(serde::de::Error::custom)
}

pub(super) fn optional_date<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Date>, D::Error> {
    let text = Option::<String>::deserialize(input)?.filter(|text| !text.is_empty());
    text.map(|text| text.parse().map_err(serde::de::Error::custom)).transpose()
}
