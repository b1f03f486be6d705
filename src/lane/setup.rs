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
        check_count(setup)?;
        let mut game = Game::new(setup.rules, Vec::new());
        (game.terms, game.occasion) = (setup.terms, setup.occasion.clone());
        for (seat, number) in setup.seats.iter().zip(1..) {
            check_no_namesake(&seat.name, setup)?;
            game.bowlers.push(newcomer(seat, number, setup.rules)?);
        }
        Ok(Self::of(Series::of(game)))
    }

    /// Changes this game's rules, if every ball so far stands under the new ones.
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), Error> {
        self.change(&|game| {
            game.rules = rules;
            game.bowlers.iter_mut().try_for_each(|bowler| under_rules(bowler, rules).map(|balls| bowler.balls = balls))
        })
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
    check_count(setup)?;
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
    let here = seat.number.and_then(|number| game.numbered(number));
    let is_unseated = |number| setup.seats.iter().all(|seat| seat.number != Some(number));
    let namesake = series.named(&seat.name).filter(|bowler| is_unseated(bowler.number));
    let known = here.or(namesake).cloned();
    let known = known.unwrap_or_else(|| Bowler { number: series.free_number(so_far), ..Bowler::default() });
    let mut bowler = newcomer(seat, known.number, setup.rules)?;

    // Names that were there already are left alone, since a card's value may repeat one.
    if here.is_none_or(|here| here.name != bowler.name) {
        check_no_namesake(&seat.name, setup)?;
        if here.is_some() && namesake.is_some() {
            return Err(name_taken(&seat.name));
        }
    }
    if let Some(here) = here {
        (bowler.balls, bowler.total_alone, bowler.missed) =
            (under_rules(here, setup.rules)?, here.total_alone, here.missed);
    } else if let Some(earlier) = namesake {
        bowler.name.clone_from(&earlier.name);
        if bowler.team.is_empty() {
            bowler.team.clone_from(&earlier.team);
        }
        bowler.average = bowler.average.or(earlier.average);
        bowler.game_target = bowler.game_target.or(earlier.game_target);
        bowler.series_target = bowler.series_target.or(earlier.series_target);
    }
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

fn newcomer(seat: &Seat, number: u16, rules: Rules) -> Result<Bowler, Error> {
    let Seat { presence, left, average, game_target, series_target, .. } = *seat;
    let (name, team) = (name::checked(&seat.name)?, name::checked(&seat.team)?.into());
    Ok(Bowler {
        presence,
        left,
        average,
        team,
        game_target,
        series_target,
        ..Bowler::new(number, name, ScoringGame::new(rules))
    })
}

fn check_count(setup: &Setup) -> Result<(), Error> {
    match setup.seats.len() {
        0 => Err(error!(InvalidArgument, "a lane needs one bowler")),
        1..=MAX_BOWLERS => Ok(()),
        _ => Err(lane_is_full()),
    }
}

fn check_no_namesake(name: &str, setup: &Setup) -> Result<(), Error> {
    let count = setup.seats.iter().filter(|seat| name::same(&seat.name, name)).count();
    if count > 1 && !name.trim().is_empty() { Err(name_taken(name)) } else { Ok(()) }
}

fn name_taken(name: &str) -> Error {
    error!(InvalidArgument, "there is already a bowler called {}; add an initial", name.trim())
}

/// The bowler's balls, if every one of them stands under these rules.
fn under_rules(bowler: &Bowler, rules: Rules) -> Result<ScoringGame, Error> {
    let written = bowler.balls.to_string();
    ScoringGame::parse(&written, rules).ok().filter(|game| game.to_string() == written).ok_or_else(|| {
        error!(
            InvalidArgument,
            "the balls of {} do not fit {rules} rules; choose them for the next game",
            bowler.label()
        )
    })
}
