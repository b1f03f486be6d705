//! The points of a match between two sides.

use super::{Game, Row};

pub const MAX_HALF_POINTS: u16 = 200;

/// What each win is worth, in half points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "history", derive(serde::Deserialize), serde(deny_unknown_fields))]
pub struct Points {
    /// For the higher total in a game.
    pub game: u16,
    /// For the higher sum of the games.
    pub series: u16,
    /// For beating the row in the same position on the other side.
    pub position: u16,
    /// For the higher sum of the games in each position.
    pub position_series: u16,
}

impl Points {
    /// A point for each game, and nothing else.
    pub const GAMES_WON: Self = Self { game: 2, series: 0, position: 0, position_series: 0 };

    /// Whether it matters who on a side fells the pins.
    pub(super) fn are_by_position(self) -> bool {
        self.position > 0 || self.position_series > 0
    }
}

/// One game between two sides, as it ended or as it might end.
#[derive(Clone, Debug)]
pub(crate) struct Bout {
    pub points: Points,
    /// Each side's rows, by position.
    pub sides: [Vec<Position>; 2],
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    /// With handicap.
    pub total: u32,
    pub is_absent: bool,
}

impl Bout {
    /// The game as it stands, between the sides of these two rows.
    pub fn of(game: &Game, sides: [&Row; 2]) -> Self {
        let position = |row: &Row| Position { total: game.total_of(row).into(), is_absent: row.is_absent() };
        Self { points: game.terms.points, sides: sides.map(|side| game.side_of(side).map(position).collect()) }
    }

    /// These games as one, which is bowled for the series' `points`. A position is absent if it is in all of them.
    pub fn of_series(bouts: &[Self], points: Points) -> Self {
        let mut sides: [Vec<Position>; 2] = Default::default();
        for bout in bouts {
            for (sums, positions) in sides.iter_mut().zip(&bout.sides) {
                for (index, &position) in positions.iter().enumerate() {
                    match sums.get_mut(index) {
                        Some(sum) => sum.add(position),
                        None => sums.push(position),
                    }
                }
            }
        }
        Self { points: Points { game: points.series, position: points.position_series, ..points }, sides }
    }

    pub fn totals(&self) -> [u32; 2] {
        [0, 1].map(|side| self.sides[side].iter().map(|position| position.total).sum())
    }

    /// Adds what each side has won to its `quarters` of a point.
    pub fn award(&self, quarters: &mut [u32; 2]) {
        let mut award = |halves: u16, [first, second]: [u32; 2]| {
            let firsts = u32::from(first >= second) + u32::from(first > second);
            quarters[0] += u32::from(halves) * firsts;
            quarters[1] += u32::from(halves) * (2 - firsts);
        };
        award(self.points.game, self.totals());
        for (one, other) in self.sides[0].iter().zip(&self.sides[1]) {
            // Two blinds are no contest, so their points go the way of the game's.
            let is_contest = !(one.is_absent && other.is_absent);
            award(self.points.position, if is_contest { [one.total, other.total] } else { self.totals() });
        }
    }
}

impl Position {
    fn add(&mut self, other: Self) {
        self.total += other.total;
        self.is_absent &= other.is_absent;
    }
}
