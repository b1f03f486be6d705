//! Game records from JavaScript.

use wasm_bindgen::prelude::*;

use super::convert::{Thrown, flag, is_array, items, leave, located, property, rules, text, whole, wrong};
use crate::error::{Error, ErrorCode, error};
use crate::game::PERFECT_SCORE;
use crate::series::Occasion;
use crate::{Delivery, GameRecord, Rules, ScoringGame, name};

pub fn each_game(games: &JsValue, read: impl Fn(&JsValue) -> Result<GameRecord, Error>) -> Thrown<Vec<GameRecord>> {
    let mut records = Vec::new();
    for (game, number) in items(games, "the games must be an array")?.zip(1..) {
        records.push(read(&game?).map_err(|error| error.within(format_args!("game {number}")))?);
    }
    Ok(records)
}

pub fn from_notation(notation: &str, rules: Rules) -> Result<GameRecord, Error> {
    Ok(GameRecord::from(&ScoringGame::parse(notation, rules).map_err(|error| located(error, notation))?))
}

pub fn from_total(total: &JsValue, rules: Rules) -> Result<GameRecord, Error> {
    GameRecord::from_total(whole(total, 0, PERFECT_SCORE.into(), ErrorCode::InvalidArgument, "a total")? as u16, rules)
}

/// Checks a record against itself, since a score that is not its balls' would be lost on the way.
pub fn record(value: &JsValue, default_rules: Rules) -> Result<GameRecord, Error> {
    if !value.is_object() || is_array(value).unwrap_or(true) {
        return Err(wrong(ErrorCode::InvalidArgument, "expected a game record", value));
    }
    if is_row(value) {
        return Err(error!(InvalidArgument, "it has frames, where a game record has notation"));
    }
    let field = |key: &str| field(value, key);
    let optional_text = |key| field(key)?.map(|field| text(&field, key)).transpose();
    let rules = field("rules")?.map_or(Ok(default_rules), |name| rules(&name))?;
    let mut record = match optional_text("notation")? {
        Some(notation) => from_notation(&notation, rules)?,
        None => from_total(&field("score")?.unwrap_or_default(), rules)?,
    };
    if field("score")?.is_some_and(|score| score != record.score()) {
        return Err(error!(InvalidArgument, "its score is not the {} that its notation comes to", record.score()));
    }
    if field("complete")?.is_some_and(|complete| complete != record.is_complete()) {
        return Err(error!(InvalidArgument, "complete must be {} for it", record.is_complete()));
    }
    record.bowler = optional_text("bowler")?;
    name::checked(record.bowler.as_deref().unwrap_or(""))?;
    record.date = optional_text("date")?.map(|date| date.parse()).transpose()?;
    let texts = |key| field(key)?.map_or(Ok(Vec::new()), |list| texts(&list, key));
    record.tags = texts("tags")?;
    record.tags.retain(|tag| !tag.is_empty());
    record.by = checked_by(texts("by")?, &record)?;
    record.shared = is_shared(value, &record)?;
    record.note = optional_text("note")?.filter(|note| !note.is_empty());
    Occasion::new(None, &record.tags, record.note.as_deref().unwrap_or(""))?;
    Ok(record)
}

/// A record, or a row of a lane's `state().bowlers`. A row that has bowled nothing, as for a blind, is an empty game.
pub fn record_or_row(value: &JsValue, rules: Rules) -> Result<GameRecord, Error> {
    if !is_row(value) {
        return record(value, rules);
    }
    let Some(name) = field(value, "name")? else {
        return Err(error!(InvalidArgument, "it has frames, but is neither a game record nor a row of a lane's state"));
    };
    let score = field(value, "score")?.unwrap_or_default();
    // A row that waits for its total has a score of 0.
    let has_no_game = score == 0 || field(value, "absent")?.is_some_and(|absent| absent.is_truthy());
    let mut record = match field(value, "frames")? {
        Some(frames) => GameRecord::from(&game_of_frames(&frames, rules)?),
        None if has_no_game => GameRecord::from(&ScoringGame::new(rules)),
        None => from_total(&score, rules)?,
    };
    let by = field(value, "by")?.map_or(Ok(Vec::new()), |list| texts(&list, "by"))?;
    // A row goes by its starter's name, or its side's, even if somebody else bowled every ball.
    record.bowler = Some(by.first().cloned().map_or_else(|| text(&name, "name"), Ok)?);
    record.by = checked_by(by, &record)?;
    record.shared = is_shared(value, &record)?;
    Ok(record)
}

fn is_shared(value: &JsValue, record: &GameRecord) -> Result<bool, Error> {
    let shared = flag(&field(value, "shared")?.unwrap_or_default(), "shared must be true or false")?;
    if shared && record.notation().is_some_and(|balls| !balls.is_empty()) {
        return Err(error!(InvalidArgument, "shared is for a total alone; name who bowled each ball in by"));
    }
    Ok(shared && record.notation().is_none())
}

/// Whether it has frames in place of notation, even if they are `null`.
fn is_row(value: &JsValue) -> bool {
    let has = |key| property(value, key).is_ok_and(|field| !field.is_undefined());
    value.is_object() && !has("notation") && has("frames")
}

/// A row does not say what its rules are, so each frame must score under these as it did on its lane.
fn game_of_frames(frames: &JsValue, rules: Rules) -> Result<ScoringGame, Error> {
    let (mut game, mut scores) = (ScoringGame::new(rules), Vec::new());
    let mut bowl_all = || -> Thrown<()> {
        for (frame, index) in items(frames, "")?.zip(0..10) {
            let frame = frame?;
            for roll in items(&property(&frame, "rolls")?, "")? {
                game.bowl_in(index, delivery_of(&roll?)?)?;
            }
            scores.push(property(&frame, "score")?.as_f64());
        }
        Ok(())
    };
    if bowl_all().is_ok() && game.frames().map(|frame| frame.score.map(f64::from))[..] == scores {
        return Ok(game);
    }
    Err(error!(InvalidArgument, "its frames are not those of a {rules} game; give the lane's rules in the options"))
}

fn delivery_of(roll: &JsValue) -> Thrown<Delivery> {
    let pins = whole(&property(roll, "pins")?, 0, 10, ErrorCode::InvalidPins, "pins")? as u8;
    Ok(match field(roll, "standing")? {
        _ if property(roll, "foul")?.is_truthy() => Delivery::Foul,
        Some(standing) => Delivery::Leaving(leave(&standing, None)?),
        None if property(roll, "split")?.is_truthy() => Delivery::Split(pins),
        None => Delivery::Pins(pins),
    })
}

/// `None` for `null` and `undefined`.
fn field(object: &JsValue, key: &str) -> Result<Option<JsValue>, Error> {
    match property(object, key) {
        Ok(field) => Ok(Some(field).filter(|field| !field.is_null_or_undefined())),
        Err(_) => Err(error!(InvalidArgument, "reading its {key} threw an exception")),
    }
}

fn texts(list: &JsValue, key: &str) -> Result<Vec<String>, Error> {
    let unreadable = |_| error!(InvalidArgument, "its {key} must be an array of strings");
    let each = items(list, "").map_err(unreadable)?;
    each.map(|item| item.and_then(|item| Ok(text(&item, "")?)).map_err(unreadable)).collect()
}

/// A name for each ball, or none if the record's own bowler bowled them all.
fn checked_by(by: Vec<String>, record: &GameRecord) -> Result<Vec<String>, Error> {
    let Some(first) = by.first() else { return Ok(by) };
    let balls = record.game().map_or(0, |game| game.frames().iter().map(|frame| frame.balls().len()).sum());
    if by.len() != balls {
        return Err(error!(InvalidArgument, "it has {balls} balls, but by names who bowled {}", by.len()));
    }
    by.iter().try_for_each(|bowler| name::checked(bowler).map(drop))?;
    if by.iter().any(|other| !name::same(other, first)) {
        return Ok(by);
    }
    if !name::same(first, record.bowler.as_deref().unwrap_or("")) {
        return Err(error!(InvalidArgument, "by gives every ball to {first}, so that must be its bowler"));
    }
    Ok(Vec::new())
}
