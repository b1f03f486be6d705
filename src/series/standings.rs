//! Totals, and who won.

use super::{Game, Row, Series};
use crate::name;

/// How a row or a team stands.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Standing {
    /// In this game, without handicap.
    pub score: u32,
    pub handicap: u32,
    pub total: u32,
    /// Over the games that have begun, up to this one, without handicap.
    pub series_score: u32,
    /// The same with handicap.
    pub series: u32,
    /// False until the game is complete, and true for all who tie.
    pub winner: bool,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Team {
    pub name: String,
    pub standing: Standing,
    pub points: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scoreboard {
    /// By seat.
    pub rows: Vec<Standing>,
    pub teams: Vec<Team>,
    /// Whether there is anyone to beat. A bowler or a team alone is the winner, but of nothing.
    pub contested: bool,
}

impl Game {
    /// The first row of each side: the teams, and rows with no team unless two teams are matched.
    pub fn sides(&self) -> Vec<&Row> {
        let mut sides = self.teams();
        if sides.len() < 2 {
            sides.extend(self.rows.iter().filter(|row| row.team.is_empty()));
        }
        sides
    }

    pub(super) fn total_of_side(&self, member: &Row) -> u32 {
        self.side_of(member).map(|row| u32::from(self.total_of(row))).sum()
    }

    /// The numbers of the rows on the sides with the highest total, once the game is complete.
    fn winners(&self, sides: &[&Row]) -> Vec<u16> {
        let total =
            |side| (self.is_complete() && self.side_of(side).any(Row::has_score)).then(|| self.total_of_side(side));
        let best = sides.iter().filter_map(|side| total(side)).max();
        let mut winners = Vec::new();
        for side in sides.iter().filter(|side| best.is_some() && total(side) == best) {
            winners.extend(self.side_of(side).map(|row| row.number));
        }
        winners
    }
}

impl Series {
    /// How everyone in the game at `index` stands.
    pub fn standings(&self, index: usize) -> Scoreboard {
        let (games, game) = (&self.games[..index + 1], &self.games[index]);
        let (sides, teams) = (game.sides(), game.teams());
        let winners = game.winners(&sides);
        let mut standings = Scoreboard { rows: Vec::new(), teams: Vec::new(), contested: sides.len() > 1 };
        for row in &game.rows {
            standings.rows.push(standing(games, &|other| other.number == row.number, &winners));
        }
        let points = self.contest(index).filter(|_| teams.len() == 2).map(|contest| contest.points());
        for (place, &first) in teams.iter().enumerate() {
            let quarters = points.map_or(0, |points| points[place]);
            standings.teams.push(Team {
                name: first.team.clone(),
                standing: standing(games, &|row| name::same(&row.team, &first.team), &winners),
                points: f64::from(quarters) / 4.0,
            });
        }
        standings
    }
}

/// The sum of the `counted` rows, in the last of the games and over them all.
fn standing(games: &[Game], counted: &dyn Fn(&Row) -> bool, winners: &[u16]) -> Standing {
    let mut sum = Standing::default();
    for game in games {
        (sum.score, sum.handicap, sum.winner) = (0, 0, false);
        for row in game.rows.iter().filter(|row| counted(row)) {
            sum.score += u32::from(game.score_of(row));
            sum.handicap += u32::from(game.handicap_of(row));
            sum.winner |= winners.contains(&row.number);
        }
        sum.total = sum.score + sum.handicap;
        if game.is_started() || game.is_complete() {
            sum.series_score += sum.score;
            sum.series += sum.total;
        }
    }
    sum
}
