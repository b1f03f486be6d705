//! The table of teams.

use std::cmp::Ordering;

use serde::Serialize;

use super::names::Names;
use super::{Highs, MatchResult, SideResult};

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
    pub highs: Highs,
    /// In the week that the standings are after.
    pub week_highs: Highs,
}

impl TeamSeason {
    fn add(&mut self, side: &SideResult, is_latest: bool) {
        self.won += side.points + side.awarded;
        self.lost += side.lost;
        self.pins += side.pins;
        self.total += side.total;
        let mut highs =
            if side.games.contains(&None) { Highs::default() } else { Highs::of_series(side.pins, side.total) };
        for (&pins, &total) in side.scratch_games.iter().flatten().zip(side.games.iter().flatten()) {
            highs.raise(Highs::of_game(pins, total));
        }
        self.highs.raise(highs);
        if is_latest {
            self.week_highs.raise(highs);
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
    for result in results {
        for side in &result.sides {
            if let Some(team) = teams.find(&side.team) {
                seasons[team].add(side, result.week == week);
            }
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
