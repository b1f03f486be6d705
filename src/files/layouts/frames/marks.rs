//! Reads one row's balls from the cells of its frames.

use super::Slot;
use crate::error::{Error, error};
use crate::files::cells::{UNSAVED_FORMULA, formula_fault, number, quote};
use crate::files::dates::{self, names_a_month};
use crate::files::layouts::row::TableRow;
use crate::files::vocabulary::{YES, is_among, runs};
use crate::files::{ProblemCode, Proposal};
use crate::game::{Frame, TENTH};
use crate::{Delivery, Leave, Rules, ScoringGame};

pub fn is_ball(cell: &str) -> bool {
    let mut game = ScoringGame::default();
    cell == "/" || bowl(&mut game, 0, cell).is_ok()
}

/// Adds the ball in a cell to the frame at `index`.
pub fn bowl(game: &mut ScoringGame, index: usize, cell: &str) -> Result<(), Error> {
    match number(cell) {
        Some(pins @ 0..=10) => game.bowl_in(index, Delivery::Pins(pins as u8)),
        Some(pins) => Err(error!(InvalidPins, "a ball fells 0 to 10 pins, not {pins}").in_frame(index)),
        // With a cell to itself, X can only mean ten pins, even after a miss.
        None if cell.eq_ignore_ascii_case("x") => game.bowl_in(index, Delivery::Pins(10)),
        None => game.bowl_mark(index, cell).map_err(|error| explain(error, cell, index)),
    }
}

/// Says so if a spreadsheet seems to have caused the error.
fn explain(error: Error, cell: &str, index: usize) -> Error {
    let advice = "a spreadsheet may have converted the marks, so format the column as text and type them again";
    let cause = match formula_fault(cell) {
        Some(fault) if cell == UNSAVED_FORMULA => fault,
        Some(fault) => format!("{fault}; {advice}"),
        None if dates::read(cell).is_some() || names_a_month(cell) => format!("{} is a date; {advice}", quote(cell)),
        None => return error,
    };
    error!(InvalidNotation, "{cause}").in_frame(index)
}

/// Reads one row's game.
pub struct Marks<'a> {
    pub row: &'a TableRow<'a>,
    pub rules: Rules,
    pub out: &'a mut Proposal,
}

/// How a row writes its frames, which tells what `10` and a slash mean in it.
struct Style {
    has_x: bool,
    has_dashes: bool,
    /// As in `7,3` or `9 0`.
    has_counts: bool,
    /// An app may write `6 / 4` for a spare and `7 / 2` for an open frame, so there a slash only parts the balls.
    is_slashed: bool,
}

fn is_slashed(cell: &str) -> bool {
    cell.contains('/') && cell.split('/').all(|ball| number(ball.trim()).is_some())
}

impl Style {
    fn of(cells: &[&str]) -> Self {
        let (nine, tenth) = cells.split_at(TENTH);
        let any_slashed = nine.iter().any(|cell| is_slashed(cell)) || tenth[0].contains(" / ");
        Self {
            has_x: cells.iter().any(|cell| cell.contains(['X', 'x', '✕', '×'])),
            has_dashes: cells.iter().any(|cell| cell.contains(['-', '–', '—'])),
            has_counts: cells.iter().any(|cell| cell.split([',', ' ']).filter_map(number).count() > 1),
            is_slashed: any_slashed && nine.iter().all(|&cell| matches!(cell, "" | "10") || is_slashed(cell)),
        }
    }

    /// A frame's cell as tenpin would write it.
    fn marks(&self, cell: &str) -> Result<String, Error> {
        Ok(match number(cell) {
            Some(10) if self.has_x && !self.has_dashes => "1-".into(),
            Some(10) if !self.has_x && (self.has_dashes || self.has_counts || self.is_slashed) => "X".into(),
            Some(10) => return Err(error!(AmbiguousNotation, "10 could be a strike or 1 and a miss; write X or 1-")),
            // "7,0" is two balls, but "71,0" and "71.0" are a frame that was saved as a number.
            Some(frame) if cell.contains(['.', '+']) || (frame > 10 && cell.contains(',')) => frame.to_string(),
            _ if self.is_slashed && is_slashed(cell) => cell.replace('/', " "),
            _ => cell.into(),
        })
    }
}

impl Marks<'_> {
    pub fn frames(&mut self, frames: &[Vec<Slot>]) -> Result<ScoringGame, Error> {
        let style = Style::of(&frames.iter().flatten().map(|slot| self.row.text(slot.marks)).collect::<Vec<_>>());
        let mut game = ScoringGame::new(self.rules);
        for (index, slots) in frames.iter().enumerate() {
            let marks = style.marks(self.row.text(slots[0].marks)).map_err(|error| error.in_frame(index))?;
            set_frame(&mut game, index, &marks)?;
            if marks.len() == 1 && number(&marks).is_some() && !game.frame(index).is_complete() {
                let cause = format!("{marks} is only one ball; a spreadsheet may have made it of 0{marks}");
                let advice = format!("write -{marks} or {marks}-, or {marks}? if the frame is unfinished");
                return Err(error!(AmbiguousNotation, "{cause}, so {advice}").in_frame(index));
            }
            for fill in slots[1..].iter().map(|slot| self.row.text(slot.marks)).filter(|fill| !fill.is_empty()) {
                add_fill_balls(&mut game, fill)?;
            }
            self.add_details(&mut game, index, &slots[..1]);
        }
        self.refuse_gaps(game, frames)
    }

    pub fn balls(&mut self, frames: &[Vec<Slot>]) -> Result<ScoringGame, Error> {
        let mut game = ScoringGame::new(self.rules);
        for (index, slots) in frames.iter().enumerate() {
            let (mut used, mut skipped) = (Vec::new(), false);
            for slot in slots {
                let (cell, frame) = (self.row.text(slot.marks), game.frame(index));
                let after_strike = frame.balls().last().is_some_and(|ball| ball.mark() == 'X');
                if cell.is_empty() || (frame.is_complete() && is_padding(cell)) {
                    skipped |= !after_strike;
                    continue;
                }
                // On paper a strike goes in the second box.
                if skipped && !(index < TENTH && cell.eq_ignore_ascii_case("x")) {
                    let error = error!(InvalidFrame, "a ball is missing before {}; write 0 for a miss", quote(cell));
                    return Err(error.in_frame(index));
                }
                bowl(&mut game, index, if self.flag(slot.foul) { "F" } else { cell })?;
                used.push(*slot);
            }
            self.add_details(&mut game, index, &used);
        }
        self.refuse_gaps(game, frames)
    }

    /// Reads numbered balls both ways: packed together, and two columns to a frame.
    pub fn rolls(&mut self, frames: &[Vec<Slot>], total: Option<u16>) -> Result<ScoringGame, Error> {
        let by_frame = self.balls(frames);
        let cells: Vec<_> = frames.iter().flatten().map(|slot| self.row.text(slot.marks)).collect();
        let cells = &cells[..cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)];
        if cells.contains(&"") {
            return by_frame;
        }
        let mut packed = ScoringGame::new(self.rules);
        let outcome = cells.iter().try_for_each(|cell| match packed.current_index() {
            None if is_padding(cell) => Ok(()),
            index => bowl(&mut packed, index.unwrap_or(TENTH), cell),
        });
        let by_frame = match (outcome, by_frame) {
            (Ok(()), Ok(by_frame)) if packed != by_frame => by_frame,
            (Ok(()), _) => return Ok(packed),
            (Err(error), by_frame) => return by_frame.or(Err(error)),
        };
        let fit = |game: &ScoringGame| (Some(game.score()) == total, game.is_complete());
        if fit(&packed) == fit(&by_frame) {
            let advice = "leave unused boxes empty, or add a Score column";
            return Err(error!(AmbiguousNotation, "a 0 after a strike could be a miss or an unused box; {advice}"));
        }
        Ok(std::cmp::max_by_key(packed, by_frame, fit))
    }

    fn flag(&self, column: Option<usize>) -> bool {
        column.is_some_and(|column| is_among(YES, self.row.text(column)))
    }

    /// Bowls the frame again with its splits and standing pins. One that does not fit is dropped, not the game.
    fn add_details(&mut self, game: &mut ScoringGame, index: usize, slots: &[Slot]) {
        if slots.iter().all(|slot| slot.leave.is_none() && slot.split.is_none()) {
            return;
        }
        let mut frame = Frame::EMPTY;
        for (place, &ball) in game.frame(index).balls().iter().enumerate() {
            let slot = slots.get(place).copied().unwrap_or_default();
            let is_split = ball.is_split() || (ball.split_is_by_hand() && self.flag(slot.split));
            let plain = match ball.standing() {
                _ if ball.is_foul() => Delivery::Foul,
                Some(leave) if !ball.cleared_rack() => Delivery::Leaving(leave),
                _ if is_split => Delivery::Split(ball.pins()),
                _ => Delivery::Pins(ball.pins()),
            };
            let cell = slot.leave.map(|column| self.row.text(column));
            let cell = cell.filter(|cell| !cell.is_empty() && !is_padding(cell) && !ball.is_foul());
            let fits = |&it: &Delivery| frame.rack().judge(it, self.rules).is_ok_and(|it| it.pins() == ball.pins());
            let with_leave = cell.and_then(leave).map(Delivery::Leaving).filter(fits);
            if let (Some(cell), None) = (cell.map(quote), with_leave) {
                let why = format!("{cell} is not what a ball of {} leaves, so only the count is kept", ball.pins());
                let error = error!(InvalidPins, "{why}").in_frame(index);
                self.out.remark(ProblemCode::Refused(error.code()), error.to_string());
            }
            if frame.push(with_leave.unwrap_or(plain), index, self.rules).is_err() {
                return;
            }
        }
        game.frames_mut()[index] = frame;
    }

    /// An empty or half-filled frame before later ones is a mistake, unless a `?` owns up to it.
    fn refuse_gaps(&self, game: ScoringGame, frames: &[Vec<Slot>]) -> Result<ScoringGame, Error> {
        let owned = |index: usize| frames[index].iter().any(|slot| self.row.text(slot.marks).ends_with('?'));
        let gap = (0..game.last_index().unwrap_or(0)).find(|&index| !game.frame(index).is_complete() && !owned(index));
        let missing = || error!(InvalidFrame, "a ball is missing, though later frames are filled in");
        gap.map_or(Ok(game), |index| Err(missing().in_frame(index)))
    }
}

/// What programs put in the box of a ball that was not bowled.
pub fn is_padding(cell: &str) -> bool {
    matches!(cell, "-" | "–" | "—" | "-1") || number(cell) == Some(0)
}

fn leave(cell: &str) -> Option<Leave> {
    let cell = cell.strip_suffix(".0").unwrap_or(cell);
    let pins: Option<Vec<u8>> = runs(cell).map(|run| run.parse().ok()).collect();
    Leave::from_pins(pins.filter(|pins| !pins.is_empty())?).ok()
}

/// Sets a frame from its cell, where `8-1` and `X-7-2` can only be balls parted by dashes.
fn set_frame(game: &mut ScoringGame, index: usize, marks: &str) -> Result<(), Error> {
    let Err(error) = game.set_frame(index as u8 + 1, marks) else { return Ok(()) };
    let parted = marks.contains('-') && marks.split('-').all(|ball| bowl(game, index, ball).is_ok());
    if parted && game.frame(index).is_complete() { Ok(()) } else { Err(explain(error, marks, index)) }
}

fn add_fill_balls(game: &mut ScoringGame, cell: &str) -> Result<(), Error> {
    let so_far: String = game.frame(TENTH).balls().iter().map(ToString::to_string).collect();
    match cell {
        _ if game.frame(TENTH).is_complete() && is_padding(cell) => Ok(()),
        _ if is_ball(cell) => bowl(game, TENTH, cell),
        _ => game.set_frame(10, &format!("{so_far} {cell}")),
    }
}
