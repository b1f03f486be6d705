//! Totals, and who won.

use super::{Bowler, Game, Series, points};
use crate::name;

/// How a bowler or a team stands.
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
    /// The score in each game up to this one, without handicap, where there is one.
    pub scores: Vec<Option<u32>>,
    /// The same with handicap.
    pub totals: Vec<Option<u32>>,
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
pub struct Standings {
    /// By seat.
    pub bowlers: Vec<Standing>,
    pub teams: Vec<Team>,
    /// Whether there is anyone to beat. A bowler or a team alone is the winner, but of nothing.
    pub contested: bool,
}

impl Game {
    /// Who bowls against whom: the teams, and bowlers with no team unless two teams are matched.
    pub fn sides(&self) -> Vec<Vec<&Bowler>> {
        let mut sides: Vec<Vec<_>> = self.teams().into_iter().map(|team| self.members(team).collect()).collect();
        if sides.len() < 2 {
            sides.extend(self.bowlers.iter().filter(|bowler| bowler.team.is_empty()).map(|bowler| vec![bowler]));
        }
        sides
    }

    pub(super) fn total_of_side(&self, side: &[&Bowler]) -> u32 {
        side.iter().map(|bowler| u32::from(self.total_of(bowler))).sum()
    }

    /// The numbers of the bowlers on the sides with the highest total, once the game is complete.
    fn winners(&self, sides: &[Vec<&Bowler>]) -> Vec<u16> {
        let scored = || sides.iter().filter(|side| side.iter().any(|bowler| self.has_score(bowler)));
        let best = scored().map(|side| self.total_of_side(side)).max().filter(|_| self.is_complete());
        scored().filter(|side| Some(self.total_of_side(side)) == best).flatten().map(|bowler| bowler.number).collect()
    }
}

impl Series {
    /// How everyone in the game at `index` stands.
    pub fn standings(&self, index: usize) -> Standings {
        let (games, game) = (&self.games[..index + 1], &self.games[index]);
        let (sides, names) = (game.sides(), game.teams());
        let winners = game.winners(&sides);
        let mut standings = Standings { bowlers: Vec::new(), teams: Vec::new(), contested: sides.len() > 1 };
        for bowler in &game.bowlers {
            standings.bowlers.push(standing(games, &|other| other.number == bowler.number, &winners));
        }
        for (place, &team) in names.iter().enumerate() {
            standings.teams.push(Team {
                name: team.into(),
                standing: standing(games, &|bowler| name::same(&bowler.team, team), &winners),
                points: if names.len() == 2 { points::won(games, team, names[1 - place]) } else { 0.0 },
            });
        }
        standings
    }
}

/// The sum of the `counted` bowlers, in the last of the games and over them all.
fn standing(games: &[Game], counted: &dyn Fn(&Bowler) -> bool, winners: &[u16]) -> Standing {
    let mut sum = Standing::default();
    for game in games {
        let mut has_score = false;
        (sum.score, sum.handicap, sum.winner) = (0, 0, false);
        for bowler in game.bowlers.iter().filter(|bowler| counted(bowler)) {
            sum.score += u32::from(game.score_of(bowler));
            sum.handicap += u32::from(game.handicap_of(bowler));
            sum.winner |= winners.contains(&bowler.number);
            has_score |= game.has_score(bowler);
        }
        sum.total = sum.score + sum.handicap;
        sum.scores.push(has_score.then_some(sum.score));
        sum.totals.push(has_score.then_some(sum.total));
        if game.is_started() || game.is_complete() {
            sum.series_score += sum.score;
            sum.series += sum.total;
        }
    }
    sum
}
