//! A traditional game as twelve pairs of numbers, for callers that keep their state as plain data.
//!
//! Ten pairs are frames and two hold fill balls. `[-1, -1]` is unplayed and `[10, -1]` a strike.
//! A lone last fill ball is `[n, 0]`, or `[10, -1]` for ten pins.
//!
//! ```
//! use tenpin::scorecard::{EMPTY, score_frame, to_game};
//!
//! let card = score_frame(&EMPTY, 0, [10, -1])?;
//! let card = score_frame(&card, 1, [7, 2])?;
//! assert_eq!(to_game(&card)?.score(), 28);
//! # Ok::<(), tenpin::Error>(())
//! ```

use crate::error::{Error, error};
use crate::game::TENTH;
use crate::{Delivery, ScoringGame};

/// Ten frames, then two slots for fill balls.
pub type Scorecard = [[i8; 2]; 12];

const UNPLAYED: [i8; 2] = [-1, -1];

/// A card with no balls.
pub const EMPTY: Scorecard = [UNPLAYED; 12];

/// A new card with `pair` in the slot at `index`, from 0.
pub fn score_frame(card: &Scorecard, index: usize, pair: [i8; 2]) -> Result<Scorecard, Error> {
    let fill_balls = |game: &ScoringGame| {
        let balls = game.frame(TENTH).balls();
        balls.iter().position(|ball| ball.cleared_rack()).map_or(0, |mark| balls.len() - mark - 1)
    };
    let before = fill_balls(&to_game(card)?);
    let mut changed = *card;
    *changed
        .get_mut(index)
        .ok_or_else(|| error!(InvalidFrame, "there is no slot {index}; they are numbered 0 to 11"))? = pair;
    let after = fill_balls(&to_game(&changed)?);
    // `[5, 0]` is one ball after a spare and two after a strike, so the change would add or lose one.
    if index == TENTH && before != after {
        return Err(error!(InvalidFrame, "the fill balls would no longer fit; clear them first").in_frame(TENTH));
    }
    Ok(changed)
}

/// The game that a card records, if it is a legal one.
pub fn to_game(card: &Scorecard) -> Result<ScoringGame, Error> {
    let mut game = ScoringGame::default();
    for (slot, &pair) in card.iter().enumerate().filter(|(_, pair)| **pair != UNPLAYED) {
        let index = slot.min(TENTH);
        let count = ball_count(&game, card, slot).map_err(|error| error.in_frame(index))?;
        for pins in pair.iter().take(count) {
            game.bowl_in(index, Delivery::Pins(pins.unsigned_abs()))?;
        }
    }
    Ok(game)
}

/// How many of a played slot's two numbers are balls.
fn ball_count(game: &ScoringGame, card: &Scorecard, slot: usize) -> Result<usize, Error> {
    if let Some(pins) = card[slot].iter().find(|pins| !(-1..=10).contains(*pins)) {
        return Err(error!(InvalidPins, "a ball fells 0 to 10 pins, not {pins}"));
    }
    let tenth = game.frame(TENTH);
    if slot > TENTH && (!tenth.is_under_way() || card[slot - 1] == UNPLAYED) {
        return Err(error!(InvalidFrame, "the fill balls in slot {} are not earned", slot + 1));
    }
    let last_ball = tenth.balls().len() == 2;
    match card[slot] {
        [10, -1] => Ok(1),
        [0..=10, 0] if last_ball => Ok(1),
        _ if last_ball => Err(error!(InvalidFrame, "a lone fill ball is written [n, 0]")),
        [10, 0] => Err(error!(InvalidFrame, "a strike is written [10, -1]")),
        [10, pins] => Err(error!(TooManyPins, "{pins} more fell after a strike, which is written [10, -1]")),
        [-1, _] | [_, -1] => Err(error!(InvalidFrame, "half a frame cannot be scored; give both balls")),
        _ => Ok(2),
    }
}
