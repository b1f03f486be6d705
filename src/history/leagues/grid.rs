//! A match as a secretary types it: a name and a total for each position in each game.

use serde::{Deserialize, Serialize};

use super::line_up::usual_presence;
use super::{Outcome, Place};
use crate::error::{Error, error};
use crate::history::History;
use crate::history::versions::mark_changed;
use crate::league::{League, MAX_A_SIDE, Meeting, Scores};
use crate::series::{Game, Lineup, Person, Presence, Row, Series};
use crate::{GameRecord, name};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GridSide {
    pub team: String,
    /// Each has a cell for every planned game.
    pub positions: Vec<Vec<GridCell>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct GridCell {
    pub name: String,
    /// `null` while it is still to come, and for a blind.
    pub score: Option<u16>,
    pub is_absent: bool,
    /// Whether it has balls, which a grid never changes.
    pub is_bowled: bool,
}

impl GridCell {
    fn of(game: &Game, row: &Row) -> Self {
        Self {
            name: row.name().into(),
            score: (row.has_bowled() && !game.is_waiting_for(row)).then(|| game.score_of(row)),
            is_absent: row.is_absent(),
            is_bowled: row.has_balls(),
        }
    }

    fn put_in(&self, row: &mut Row) -> Result<(), Error> {
        if !name::same(&self.name, row.name()) {
            (row.side, row.lineup) = (None, Lineup::of(vec![Person::named(&self.name)?]));
        }
        let total = self.score.map(|score| GameRecord::from_total(score, row.balls.rules())).transpose()?;
        row.total_alone = total.filter(|_| !self.is_absent).map(|record| record.score());
        row.presence = if self.is_absent { Presence::Absent } else { Presence::ByTotal };
        row.withdrawal = None;
        Ok(())
    }
}

impl Place<'_> {
    fn sides_present(&self) -> Vec<usize> {
        (0..self.scheduled.teams.len())
            .filter(|&side| self.present().any(|it| *it == self.scheduled.teams[side]))
            .collect()
    }

    fn seats(&self, game: &Game, side: usize) -> Vec<usize> {
        (0..game.rows.len()).filter(|&seat| self.side_of(&game.rows[seat]) == Some(side)).collect()
    }

    /// The series with every planned game, those still to come as they would follow.
    fn in_full(&self, series: Option<&Series>) -> Series {
        let mut series = series.map_or_else(|| self.first_game(), |series| self.lined_up(series).into_owned());
        while series.games.len() < self.league.terms.planned.into() {
            series.games.push(series.games[series.games.len() - 1].following());
        }
        series
    }

    fn grid_of(&self, series: &Series) -> Vec<GridSide> {
        let games = &series.games[..self.league.terms.planned.into()];
        let side = |side: usize| {
            let size = games.iter().map(|game| self.seats(game, side).len()).max().unwrap_or(0);
            let cell = |game: &Game, position: usize| match self.seats(game, side).get(position) {
                Some(&seat) => GridCell::of(game, &game.rows[seat]),
                None => GridCell { is_absent: true, ..GridCell::default() },
            };
            let positions = (0..size).map(|position| games.iter().map(|game| cell(game, position)).collect());
            GridSide { team: self.scheduled.teams[side].clone(), positions: positions.collect() }
        };
        self.sides_present().into_iter().map(side).collect()
    }

    /// Puts one game of a side's grid in the series.
    fn fill(&self, series: &mut Series, index: usize, side: usize, grid: &GridSide) -> Result<(), Error> {
        if grid.positions.len() > MAX_A_SIDE {
            return Err(error!(
                TooLarge,
                "{} has {} positions, but a side has at most 6",
                grid.team,
                grid.positions.len()
            ));
        }
        for (position, cell) in grid.positions.iter().filter_map(|cells| cells.get(index)).enumerate() {
            if position == self.seats(&series.games[index], side).len() {
                self.add_row(series, index, side, None);
            }
            let game = &mut series.games[index];
            let Some(&seat) = self.seats(game, side).get(position) else { break };
            let was = GridCell::of(game, &game.rows[seat]);
            if !was.is_bowled && was != *cell {
                cell.put_in(&mut game.rows[seat])?;
            }
        }
        Ok(())
    }

    /// Nobody bowls twice in a game, or for both teams.
    pub(super) fn check_people(&self, series: &Series) -> Result<(), Error> {
        let league = League { rules: self.league.rules, terms: self.league.terms, ..League::default() };
        league
            .check(&Meeting { week: self.week, scores: Scores::Card { series, awarded: Vec::new(), forfeited: None } })
    }
}

impl History {
    pub fn grid(&self, id: &str) -> Result<Vec<GridSide>, Error> {
        let place = self.known_place(id)?;
        Ok(place.grid_of(&place.in_full(self.kept_series(id))))
    }

    /// How the match would stand with this grid.
    pub fn tried(&self, id: &str, grid: &[GridSide]) -> Result<Outcome, Error> {
        let place = self.known_place(id)?;
        let series = self.with_grid(place, grid, 0.0)?;
        Ok(self.results_of(place.league_id, place.league).with(place, &series).outcome_of(place))
    }

    /// The match's series, changed as little as makes it agree with the grid.
    pub(super) fn with_grid(&self, place: Place, grid: &[GridSide], now: f64) -> Result<Series, Error> {
        let stored =
            self.get(&place.scheduled.id).map(|stored| stored.series.as_ref().map_err(Error::clone)).transpose()?;
        stored.map_or(Ok(()), |series| place.check_teams(series))?;
        let before = place.in_full(stored);
        let mut series = before.clone();
        for (side, grid) in place.sides_present().into_iter().zip(grid) {
            (0..series.games.len()).try_for_each(|index| place.fill(&mut series, index, side, grid))?;
        }
        for (game, was) in series.games.iter_mut().zip(&before.games).filter(|(game, was)| game != was) {
            settle(game, was, place, now);
        }
        // Games that hold nothing yet are left for the card to begin.
        while series.games.len() > stored.map_or(1, |series| series.games.len()) && ends_with_nothing(place, &series) {
            series.games.pop();
        }
        place.check_people(&series)?;
        Ok(series)
    }
}

/// Finishes a game that a grid has changed.
fn settle(game: &mut Game, was: &Game, place: Place, now: f64) {
    if !game.rows.iter().any(Row::has_balls) {
        let presence = usual_presence(game);
        game.rows.iter_mut().filter(|row| !row.is_absent()).for_each(|row| row.presence = presence);
    }
    game.occasion.date = was.occasion.date.or(place.league.weeks[usize::from(place.week) - 1].date);
    game.terms = place.league.terms;
    mark_changed(game, now);
}

/// Whether the last game is only what would follow the one before.
fn ends_with_nothing(place: Place, series: &Series) -> bool {
    let [.., before, last] = &series.games[..] else { return false };
    let cells =
        |game: &Game| game.rows.iter().map(|row| (place.side_of(row), GridCell::of(game, row))).collect::<Vec<_>>();
    cells(&before.following()) == cells(last)
}
