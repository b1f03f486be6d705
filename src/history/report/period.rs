//! The stretches of time that statistics cover.

use serde::Deserialize;

use super::{Bowled, optional_date};
use crate::Date;

pub const RECENT_GAMES: usize = 30;
const SEASON_MONTH: u8 = 8;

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

impl Period {
    pub(super) fn has(self, date: Option<Date>) -> bool {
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
    pub(super) fn split<'a>(self, games: &[Bowled<'a>]) -> (Vec<Bowled<'a>>, Vec<Bowled<'a>>) {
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
        recent.extend((score.is_some() || counts_balls).then_some(game.counting(score, counts_balls)));
        (own, all) = (own + usize::from(game.score.is_some()), all + 1);
    }
    recent.reverse();
    recent
}
