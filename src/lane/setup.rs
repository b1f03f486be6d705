//! Who is bowling, and on what terms.

use super::Lane;
use crate::error::{Error, error};
use crate::series::{Bowler, Game, MAX_BOWLERS, Occasion, Presence, Series, Terms, lane_is_full};
use crate::{Rules, ScoringGame, name};

/// How the game on the card should be. All but the rules and who takes part holds for the whole series.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// In bowling order.
    pub seats: Vec<Seat>,
    pub rules: Rules,
    pub terms: Terms,
    pub occasion: Occasion,
}

#[derive(Clone, Debug, Default)]
pub struct Seat {
    /// Of a bowler who is in the game already. A new name then corrects theirs in every game.
    pub number: Option<u16>,
    pub name: String,
    pub team: String,
    pub average: Option<u16>,
    pub game_target: Option<u16>,
    pub series_target: Option<u16>,
    pub presence: Presence,
    pub left: bool,
    /// Whether a latecomer starts at the current frame, and does not catch up.
    pub late: bool,
}

impl Lane {
    /// A new series, with nothing to undo.
    pub fn from_setup(setup: &Setup) -> Result<Self, Error> {
        let mut series = Series::of(Game::new(setup.rules, Vec::new()));
        apply(&mut series, 0, setup)?;
        Ok(Self::of(series))
    }

    /// The setup as it is.
    pub fn setup(&self) -> Setup {
        let game = self.game();
        let seats = game.bowlers.iter().map(|bowler| Seat {
            number: Some(bowler.number),
            name: bowler.name.clone(),
            team: bowler.team.clone(),
            average: bowler.average,
            game_target: bowler.game_target,
            series_target: bowler.series_target,
            presence: bowler.presence,
            left: bowler.left,
            late: false,
        });
        Setup { seats: seats.collect(), rules: game.rules, terms: game.terms, occasion: game.occasion.clone() }
    }

    /// Takes on a setup, as one step to undo.
    pub fn set_up(&mut self, setup: &Setup) -> Result<(), Error> {
        let mut series = self.series.clone();
        apply(&mut series, self.shown, setup)?;
        self.commit(series, self.shown);
        Ok(())
    }
}

fn apply(series: &mut Series, shown: usize, setup: &Setup) -> Result<(), Error> {
    let before = series.games[shown].clone();
    match setup.seats.len() {
        0 => return Err(error!(InvalidArgument, "a lane needs one bowler")),
        1..=MAX_BOWLERS => {}
        _ => return Err(lane_is_full()),
    }
    let is_unseated = |bowler: &&Bowler| setup.seats.iter().all(|seat| seat.number != Some(bowler.number));
    if let Some(bowler) = before.bowlers.iter().filter(is_unseated).find(|bowler| bowler.has_bowled()) {
        return Err(error!(
            InvalidArgument,
            "{} has bowled in this game, so can leave but not be removed",
            bowler.label()
        ));
    }

    let mut bowlers: Vec<Bowler> = Vec::new();
    for seat in &setup.seats {
        let (known, bowler) = seated(seat, series, &before, setup, &bowlers)?;
        for other in series.games.iter_mut().flat_map(|game| &mut game.bowlers).filter(|it| it.number == known.number) {
            carry(&mut other.name, &known.name, &bowler.name);
            carry(&mut other.team, &known.team, &bowler.team);
            carry(&mut other.average, &known.average, &bowler.average);
            carry(&mut other.game_target, &known.game_target, &bowler.game_target);
            carry(&mut other.series_target, &known.series_target, &bowler.series_target);
        }
        bowlers.push(bowler);
    }
    for game in &mut series.games {
        carry(&mut game.terms, &before.terms, &setup.terms);
        carry(&mut game.occasion.date, &before.occasion.date, &setup.occasion.date);
        carry(&mut game.occasion.tags, &before.occasion.tags, &setup.occasion.tags);
        carry(&mut game.occasion.note, &before.occasion.note, &setup.occasion.note);
    }
    let called = before.called.and_then(|seat| bowlers.iter().position(|it| it.number == before.bowlers[seat].number));
    let game = &mut series.games[shown];
    (game.rules, game.bowlers, game.called) = (setup.rules, bowlers, called);
    Ok(())
}

/// Makes a change in another game too. What did not change stays, since older series may differ from game to game.
fn carry<T: Clone + PartialEq>(elsewhere: &mut T, before: &T, after: &T) {
    if before != after {
        elsewhere.clone_from(after);
    }
}

/// Who a seat is for, as the series knows them and as they are to be. A name from another game resumes its series.
fn seated(
    seat: &Seat,
    series: &Series,
    game: &Game,
    setup: &Setup,
    so_far: &[Bowler],
) -> Result<(Bowler, Bowler), Error> {
    let (name, team) = (name::checked(&seat.name)?, name::checked(&seat.team)?);
    let here = seat.number.and_then(|number| game.numbered(number));
    let is_unseated = |number| setup.seats.iter().all(|seat| seat.number != Some(number));
    let returning = series.named(name).filter(|it| here.is_none() && is_unseated(it.number));
    let known = here
        .or(returning)
        .cloned()
        .unwrap_or_else(|| Bowler { number: series.free_number(so_far), ..Bowler::default() });

    if here.is_none_or(|bowler| bowler.name != name) && !name.is_empty() {
        let namesakes = setup.seats.iter().filter(|other| name::same(other.name.trim(), name)).count();
        if namesakes > 1 || series.named(name).is_some_and(|it| it.number != known.number && is_unseated(it.number)) {
            return Err(error!(InvalidArgument, "there is already a bowler called {name}; add an initial"));
        }
    }
    let mut bowler = Bowler {
        number: known.number,
        name: returning.map_or(name, |bowler| &bowler.name).into(),
        balls: under_rules(here, setup.rules)?,
        total_alone: here.and_then(|bowler| bowler.total_alone),
        presence: seat.presence,
        missed: here.map_or(0, |bowler| bowler.missed),
        left: seat.left,
        team: returning.filter(|_| team.is_empty()).map_or(team, |bowler| &bowler.team).into(),
        average: seat.average.or(returning.and_then(|bowler| bowler.average)),
        game_target: seat.game_target.or(returning.and_then(|bowler| bowler.game_target)),
        series_target: seat.series_target.or(returning.and_then(|bowler| bowler.series_target)),
    };
    if seat.late {
        let frames = game.bowlers.iter().filter(|other| other.has_balls()).filter_map(Bowler::next_frame);
        bowler.missed = frames.map(|(index, _)| index as u16).min().unwrap_or(0);
    }
    if (bowler.is_absent() && bowler.has_bowled()) || (bowler.has_balls() && !bowler.has_frames()) {
        let wish = if bowler.is_absent() { "absent" } else { "scored by total" };
        return Err(error!(InvalidArgument, "{} has bowled in this game, so cannot be {wish}", bowler.label()));
    }
    Ok((known, bowler))
}

/// The bowler's balls, if every one of them stands under these rules.
fn under_rules(bowler: Option<&Bowler>, rules: Rules) -> Result<ScoringGame, Error> {
    let Some(bowler) = bowler else { return Ok(ScoringGame::new(rules)) };
    let written = bowler.balls.to_string();
    ScoringGame::parse(&written, rules).ok().filter(|game| game.to_string() == written).ok_or_else(|| {
        error!(
            InvalidArgument,
            "the balls of {} do not fit {rules} rules; choose them for the next game",
            bowler.label()
        )
    })
}
