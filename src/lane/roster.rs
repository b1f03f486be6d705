//! Who is bowling, under what terms, and in which game.

use super::Lane;
use super::format::MAX_SERIES_TARGET;
use super::series::{Bowler, MAX_BOWLERS, MAX_GAMES, Series};
use super::value::lane_is_full;
use crate::error::{Error, error};
use crate::game::PERFECT_SCORE;
use crate::{Handicap, Rules, ScoringGame, name};

/// A number that a bowler may have.
#[derive(Clone, Copy, Debug)]
pub enum Setting {
    Average,
    Team,
    GameTarget,
    SeriesTarget,
}

impl Setting {
    /// What to call it, and its least and greatest values.
    pub fn limits(self) -> (&'static str, u16, u16) {
        match self {
            Self::Average => ("an average", 0, PERFECT_SCORE),
            Self::Team => ("a team", 1, 2),
            Self::GameTarget => ("a game's target", 1, 2 * PERFECT_SCORE),
            Self::SeriesTarget => ("a series' target", 1, MAX_SERIES_TARGET),
        }
    }
}

impl Lane {
    /// Adds a bowler, who is up until they have caught up. A name from an earlier game resumes its series.
    pub fn join(&mut self, name: &str) -> Result<(), Error> {
        let mut series = self.edit()?;
        let (name, round) = (name::checked(name)?, self.series.round());
        if round.bowlers.len() == MAX_BOWLERS {
            return Err(lane_is_full());
        }
        if round.bowlers.iter().any(|bowler| same_name(bowler, name)) {
            return Err(name_taken(name));
        }
        let game = ScoringGame::new(round.rules);
        let known = everyone(&self.series)
            .filter(|bowler| same_name(bowler, name) && round.bowlers.iter().all(|seated| seated.id != bowler.id));
        series.round_mut().bowlers.push(match known.last() {
            Some(bowler) => Bowler { game, left: false, ..bowler.clone() },
            None => Bowler::new(free_id(&self.series), name, game),
        });
        self.commit(series);
        Ok(())
    }

    /// Renames a bowler in every game of the series.
    pub fn rename(&mut self, seat: usize, name: &str) -> Result<(), Error> {
        let (id, name) = (self.series.round().bowler(seat)?.id, name::checked(name)?);
        if everyone(&self.series).any(|bowler| bowler.id != id && same_name(bowler, name)) {
            return Err(name_taken(name));
        }
        let mut series = self.series.clone();
        for bowler in series.rounds.iter_mut().flat_map(|round| &mut round.bowlers).filter(|bowler| bowler.id == id) {
            bowler.name = name.into();
        }
        self.commit(series);
        Ok(())
    }

    /// Has a bowler leave or come back. Their balls stay; without any, they come off the card.
    pub fn set_left(&mut self, seat: usize, left: bool) -> Result<(), Error> {
        let mut series = self.series.clone();
        let round = series.round_mut();
        if !left || round.bowler(seat)?.has_bowled() {
            round.bowler_mut(seat)?.left = left;
        } else if round.bowlers.len() == 1 {
            return Err(error!(InvalidArgument, "a lane needs one bowler"));
        } else {
            round.bowlers.remove(seat);
            round.called =
                round.called.filter(|&called| called != seat).map(|called| called - usize::from(called > seat));
        }
        self.commit(series);
        Ok(())
    }

    pub fn set(&mut self, seat: usize, setting: Setting, value: Option<u16>) -> Result<(), Error> {
        let (what, min, max) = setting.limits();
        if value.is_some_and(|value| value < min || value > max) {
            return Err(error!(InvalidArgument, "{what} is from {min} to {max}"));
        }
        let mut series = self.edit()?;
        let bowler = series.round_mut().bowler_mut(seat)?;
        *match setting {
            Setting::Average => &mut bowler.average,
            Setting::Team => &mut bowler.team,
            Setting::GameTarget => &mut bowler.game_target,
            Setting::SeriesTarget => &mut bowler.series_target,
        } = value;
        self.commit(series);
        Ok(())
    }

    pub fn set_handicap(&mut self, handicap: Option<Handicap>) -> Result<(), Error> {
        let mut series = self.edit()?;
        series.round_mut().handicap = handicap;
        self.commit(series);
        Ok(())
    }

    /// Changes this game's rules, if every ball so far stands under the new ones.
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), Error> {
        let mut series = self.edit()?;
        let round = series.round_mut();
        round.rules = rules;
        for bowler in &mut round.bowlers {
            let written = bowler.game.to_string();
            bowler.game = match ScoringGame::parse(&written, rules) {
                Ok(game) if game.to_string() == written => game,
                _ => {
                    return Err(error!(
                        InvalidArgument,
                        "the balls of {} do not fit {rules} rules; choose them for the next game",
                        bowler.label()
                    ));
                }
            };
        }
        self.commit(series);
        Ok(())
    }

    /// Ends this game with what has been bowled, or takes it up again.
    pub fn set_ended(&mut self, ended: bool) {
        let mut series = self.series.clone();
        series.round_mut().ended_early = ended;
        self.commit(series);
    }

    /// Moves on to the next game of the series, starting one if this is the last.
    pub fn next_game(&mut self) -> Result<(), Error> {
        let (next, mut series) = (self.series.shown + 1, self.series.clone());
        if next < series.rounds.len() {
            return self.show(next);
        }
        if next == MAX_GAMES {
            return Err(error!(TooLarge, "a series has at most 30 games; start a new one"));
        }
        series.round_mut().ended_early |= !series.round().is_finished();
        series.rounds.push(series.round().rematch());
        series.shown = next;
        self.commit(series);
        self.unlocked = false;
        Ok(())
    }
}

fn everyone(series: &Series) -> impl Iterator<Item = &Bowler> {
    series.rounds.iter().flat_map(|round| &round.bowlers)
}

fn free_id(series: &Series) -> u16 {
    let mut id = 1;
    while everyone(series).any(|bowler| bowler.id == id) {
        id += 1;
    }
    id
}

fn same_name(bowler: &Bowler, name: &str) -> bool {
    !name.is_empty() && bowler.name.eq_ignore_ascii_case(name)
}

fn name_taken(name: &str) -> Error {
    error!(InvalidArgument, "there is already a bowler called {name}; add an initial")
}
