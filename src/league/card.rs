//! A match that was kept on a card. Its series gives teams, scores and absences, and none of its terms or averages.

use super::check_sides;
use super::fixture::{Fixture, Register, Slot, twice};
use crate::error::{Error, error};
use crate::name;
use crate::series::{Game, Row, Series};

impl Register {
    pub(super) fn read_card<'a>(&mut self, fixture: &mut Fixture<'a>, series: &'a Series) -> Result<(), Error> {
        let games = &series.games[..series.games.len().min(self.planned)];
        fixture.counted[games.len()..].fill(false);
        let mut rows = Vec::new();
        for team in teams_of(games)? {
            let is_theirs = |row: &&Row| team_of(row).is_some_and(|other| name::same(other, team));
            let of_team: Vec<Vec<_>> = games.iter().map(|game| game.rows.iter().filter(is_theirs).collect()).collect();
            self.read_team(fixture, team, games, &of_team)?;
            rows.push(of_team);
        }
        for of_team in rows {
            self.note_still_bowling(fixture, &of_team);
        }
        Ok(())
    }

    /// `rows` are the team's in each of the games.
    fn read_team<'a>(
        &mut self,
        fixture: &mut Fixture<'a>,
        team: &str,
        games: &'a [Game],
        rows: &[Vec<&'a Row>],
    ) -> Result<(), Error> {
        let in_team = |error: Error| error.within(format_args!("{team}"));
        let mut turnout = self.turnout(fixture, team, 0.0)?;
        let mut members = Vec::new();
        for (index, (game, rows)) in games.iter().zip(rows).enumerate() {
            self.check_rules(game, rows).map_err(|error| in_team(error.within(format_args!("game {}", index + 1))))?;
            members.extend(self.enter_people(fixture, rows).map_err(in_team)?);
            fixture.counted[index] &= !rows.iter().any(|row| game.is_waiting_for(row));
            turnout.games[index] = rows.iter().map(|row| self.slot(game, row)).collect();
        }
        turnout.check_size().map_err(in_team)?;
        fixture.people.append(&mut members);
        fixture.sides.push(turnout);
        Ok(())
    }

    /// Balls cannot be scored again under other rules, since those decide which balls there are.
    fn check_rules(&self, game: &Game, rows: &[&Row]) -> Result<(), Error> {
        if game.rules != self.rules && rows.iter().any(|row| row.has_balls()) {
            let (own, leagues) = (game.rules, self.rules);
            return Err(error!(InvalidArgument, "it was bowled under {own} rules, but the league's are {leagues}"));
        }
        Ok(())
    }

    /// The people of a team's rows in one game. Somebody may have handed one row over and gone on to another.
    fn enter_people(&mut self, fixture: &Fixture, rows: &[&Row]) -> Result<Vec<usize>, Error> {
        let (mut people, mut bowling) = (Vec::new(), Vec::new());
        for row in rows {
            for (member, index) in row.lineup.people.iter().zip(0..) {
                let Some(person) = self.people.enter(&member.name, fixture.week)? else { continue };
                let is_bowling = row.lineup.current_indexes().contains(&index);
                if fixture.people.contains(&person) || (is_bowling && bowling.contains(&person)) {
                    return Err(twice(&member.name));
                }
                people.push(person);
                bowling.extend(is_bowling.then_some(person));
            }
        }
        Ok(people)
    }

    fn slot<'a>(&self, game: &'a Game, row: &'a Row) -> Slot<'a> {
        match (row.sole_bowler(), row.final_score(), &row.lineup.people[..]) {
            (Some(bowler), Some(pins), _) => Slot::Score { person: self.people.find(&bowler.name), pins },
            (_, _, [absentee]) if row.is_absent() => Slot::Blind { person: self.people.find(&absentee.name) },
            _ => Slot::Row { game, row },
        }
    }

    /// Games that the card has not come to are expected of whoever is in its last.
    fn note_still_bowling(&self, fixture: &mut Fixture, rows: &[Vec<&Row>]) {
        for game in (0..self.planned).filter(|&game| !fixture.counted[game]) {
            let is_own = |row: &&&Row| row.side.is_none() && !row.is_absent() && row.withdrawal.is_none();
            let own = rows.get(game).or(rows.last()).into_iter().flatten().filter(is_own);
            let bowlers = own.flat_map(|row| row.lineup.current());
            fixture.still_bowling.extend(bowlers.filter_map(|bowler| self.people.find(&bowler.name)));
        }
    }

    /// What the league has decided, which no card holds.
    pub(super) fn read_rulings(
        &mut self,
        fixture: &mut Fixture,
        awarded: &[(String, f64)],
        forfeited: Option<&str>,
    ) -> Result<(), Error> {
        if let Some(team) = forfeited {
            let mut turnout = self.turnout(fixture, team, 0.0)?;
            if fixture.sides.len() > 1 {
                return Err(error!(InvalidArgument, "{team} cannot forfeit a match between two other teams"));
            }
            turnout.forfeits = true;
            fixture.sides.push(turnout);
        }
        for (name, points) in awarded {
            let team = self.teams.find(name);
            let side = fixture.sides.iter_mut().find(|side| Some(side.team) == team);
            let side =
                side.ok_or_else(|| error!(InvalidArgument, "{name} is awarded points, but is not in the match"))?;
            side.award(*points).map_err(|error| error.within(format_args!("{name}")))?;
        }
        Ok(())
    }
}

/// A side that takes turns is a team by itself, unless it is in one.
fn team_of(row: &Row) -> Option<&str> {
    Some(row.team.as_str()).filter(|team| !team.is_empty()).or(row.side.as_deref())
}

/// As on a lane, a row with no team stays out of a match of two teams.
fn teams_of(games: &[Game]) -> Result<Vec<&str>, Error> {
    let mut teams: Vec<&str> = Vec::new();
    let mut loner = None;
    for row in games.iter().flat_map(Game::sides) {
        match team_of(row) {
            Some(team) if teams.iter().any(|other| name::same(other, team)) => {}
            Some(team) => teams.push(team),
            None => loner = loner.or(Some(row)),
        }
    }
    if let Some(row) = loner.filter(|_| teams.len() < 2) {
        return Err(error!(InvalidArgument, "{} has no team in the series", row.label()));
    }
    check_sides(teams.len()).map_err(|error| error.within(format_args!("{}", teams.join(", "))))?;
    Ok(teams)
}
