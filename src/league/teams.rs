//! The table of teams.

use std::cmp::Ordering;

use serde::Serialize;

use super::names::Names;
use super::{MatchResult, SideResult};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TeamSeason {
    pub name: String,
    /// From 1. Equal teams share one.
    pub place: u16,
    /// With the points that were awarded.
    pub won: f64,
    pub lost: f64,
    /// With blinds, and without handicap.
    pub pins: u32,
    pub total: u32,
    pub high_game: Option<u32>,
    pub high_series: Option<u32>,
    pub high_handicap_game: Option<u32>,
    pub high_handicap_series: Option<u32>,
}

impl TeamSeason {
    fn add(&mut self, side: &SideResult) {
        self.won += side.points + side.awarded;
        self.lost += side.lost;
        self.pins += side.pins;
        self.total += side.total;
        let best = |games: &[Option<u32>]| games.iter().copied().max().flatten();
        self.high_game = self.high_game.max(best(&side.scratch_games));
        self.high_handicap_game = self.high_handicap_game.max(best(&side.games));
        if !side.games.contains(&None) {
            self.high_series = self.high_series.max(Some(side.pins));
            self.high_handicap_series = self.high_handicap_series.max(Some(side.total));
        }
    }

    /// The better team is the lesser.
    fn rank(&self, other: &Self) -> Ordering {
        other.won.total_cmp(&self.won).then(other.total.cmp(&self.total))
    }
}

/// The teams that are known by `week`, best first.
pub(super) fn table(teams: &Names, week: u16, results: &[MatchResult]) -> Vec<TeamSeason> {
    let mut seasons = vec![TeamSeason::default(); teams.count()];
    for side in results.iter().flat_map(|result| &result.sides) {
        if let Some(team) = teams.find(&side.team) {
            seasons[team].add(side);
        }
    }
    let mut table: Vec<TeamSeason> = Vec::new();
    for team in teams.ranked(week, &|one, other| seasons[one].rank(&seasons[other])) {
        let equal = table.last().filter(|above| above.rank(&seasons[team]).is_eq());
        let place = equal.map_or(table.len() as u16 + 1, |above| above.place);
        table.push(TeamSeason { name: teams.spelling(team).into(), place, ..seasons[team] });
    }
    table
}
