//! Reads one row's balls from the cells of its frames.

use super::Slot;
use crate::error::{Error, error};
use crate::files::cells::{UNSAVED_FORMULA, formula_fault, is_marks, number, quote, text};
use crate::files::dates::{self, names_a_month};
use crate::files::grid::Cells;
use crate::files::vocabulary::{YES, is_among, runs};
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
    let is_date = dates::read(cell).is_some() || cell.contains('月') || names_a_month(cell);
    let Some(fault) = formula_fault(cell).or_else(|| is_date.then(|| format!("{} is a date", quote(cell)))) else {
        return error;
    };
    let advice = "a spreadsheet may have converted the marks, so format the column as text and type them again";
    let advice = if cell == UNSAVED_FORMULA { String::new() } else { format!("; {advice}") };
    error!(InvalidNotation, "{fault}{advice}").in_frame(index)
}

/// Reads one row's game, and notes the details that had to be left out of it.
pub struct Marks<'a> {
    pub cells: &'a Cells<'a>,
    pub rules: Rules,
    pub dropped: Vec<Error>,
}

impl Marks<'_> {
    pub fn frames(&mut self, frames: &[Vec<Slot>]) -> Result<ScoringGame, Error> {
        let all = || frames.iter().flatten().map(|slot| text(self.cells, slot.marks));
        let (strikes, dashes) =
            (all().any(|cell| cell.contains(['X', 'x', '✕', '×'])), all().any(|cell| cell.contains(['-', '–', '—'])));
        // Beside "7,3" and "9 0", 10 is a count like the others.
        let counts = all().any(|cell| cell.split([',', ' ']).filter(|ball| number(ball).is_some()).count() > 1);
        // An app may write "6 / 4" for a spare and "7 / 2" for an open frame, so there a slash only parts the balls.
        let is_slashed = |cell: &str| cell.split('/').all(|ball| number(ball.trim()).is_some()) && cell.contains('/');
        let slashes = all().take(TENTH).all(|cell| matches!(cell, "" | "10") || is_slashed(cell))
            && all().enumerate().any(|(index, cell)| is_slashed(cell) && (index < TENTH || cell.contains(" / ")));
        let mut game = ScoringGame::new(self.rules);
        for (index, slots) in frames.iter().enumerate() {
            let cell = text(self.cells, slots[0].marks);
            let written = match number(cell) {
                // "7,0" is two balls, but "71,0" and "71.0" are a frame that was saved as a number.
                Some(number) if cell.contains(['.', '+']) || (number > 10 && cell.contains(',')) => number.to_string(),
                _ if slashes && is_slashed(cell) => cell.replace('/', " "),
                _ => cell.into(),
            };
            let marks = match (written.as_str(), strikes, dashes) {
                ("", ..) => "",
                ("10", true, false) => "1-",
                ("10", false, _) if dashes || counts || slashes => "X",
                ("10", ..) => {
                    return Err(error!(AmbiguousNotation, "10 could be a strike or one pin and a miss; write X or 1-")
                        .in_frame(index));
                }
                (marks, ..) => marks,
            };
            set_frame(&mut game, index, marks)?;
            if number(marks).is_some() && marks.len() == 1 && !game.frame(index).is_complete() {
                let advice = format!(
                    "a spreadsheet may have made it of 0{marks}, so write -{marks} or {marks}-, or {marks}? if the frame is unfinished"
                );
                return Err(error!(AmbiguousNotation, "{marks} is only one ball; {advice}").in_frame(index));
            }
            for fill in slots[1..].iter().map(|slot| text(self.cells, slot.marks)).filter(|fill| !fill.is_empty()) {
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
                let (cell, frame) = (text(self.cells, slot.marks), game.frame(index));
                let after_strike = frame.balls().last().is_some_and(|ball| ball.mark() == 'X');
                if cell.is_empty() || (frame.is_complete() && is_padding(cell)) {
                    skipped |= !after_strike;
                    continue;
                }
                // On paper a strike goes in the second box.
                if skipped && !(index < TENTH && cell.eq_ignore_ascii_case("x")) {
                    return Err(error!(InvalidFrame, "a ball is missing before {}; write 0 for a miss", quote(cell))
                        .in_frame(index));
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
        let cells: Vec<_> = frames.iter().flatten().map(|slot| text(self.cells, slot.marks)).collect();
        let cells = &cells[..cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)];
        if cells.contains(&"") {
            return by_frame;
        }
        let mut packed = ScoringGame::new(self.rules);
        let outcome = cells.iter().try_for_each(|cell| match packed.current_index() {
            None if is_padding(cell) => Ok(()),
            index => bowl(&mut packed, index.unwrap_or(TENTH), cell),
        });
        let standing = |game: &ScoringGame| (Some(game.score()) == total, game.is_complete());
        match (outcome.map(|()| packed), by_frame) {
            (Ok(packed), Ok(by_frame)) if packed != by_frame => match standing(&packed).cmp(&standing(&by_frame)) {
                std::cmp::Ordering::Greater => Ok(packed),
                std::cmp::Ordering::Less => Ok(by_frame),
                std::cmp::Ordering::Equal => Err(error!(
                    AmbiguousNotation,
                    "a 0 after a strike could be a miss or an unused box; leave unused boxes empty, or add a Score column"
                )),
            },
            (Err(_), Ok(by_frame)) => Ok(by_frame),
            (packed, _) => packed,
        }
    }

    fn flag(&self, column: Option<usize>) -> bool {
        column.is_some_and(|column| is_among(YES, text(self.cells, column)))
    }

    /// Bowls the frame again with its splits and standing pins. One that does not fit is dropped, not the game.
    fn add_details(&mut self, game: &mut ScoringGame, index: usize, slots: &[Slot]) {
        if slots.iter().all(|slot| slot.leave.is_none() && slot.split.is_none()) {
            return;
        }
        let mut frame = Frame::EMPTY;
        for (place, &ball) in game.frame(index).balls().iter().enumerate() {
            let slot = slots.get(place).copied().unwrap_or_default();
            let plain = match ball.standing() {
                _ if ball.is_foul() => Delivery::Foul,
                Some(leave) if !ball.cleared_rack() => Delivery::Leaving(leave),
                _ if ball.is_split() || (ball.split_is_by_hand() && self.flag(slot.split)) => {
                    Delivery::Split(ball.pins())
                }
                _ => Delivery::Pins(ball.pins()),
            };
            let cell = slot.leave.map_or("", |column| text(self.cells, column));
            let cell = if is_padding(cell) || ball.is_foul() { "" } else { cell };
            let fits = |&delivery: &Delivery| {
                frame.rack().judge(delivery, self.rules).is_ok_and(|judged| judged.pins() == ball.pins())
            };
            let with_leave = leave(cell).map(Delivery::Leaving).filter(fits);
            if with_leave.is_none() && !cell.is_empty() {
                let (cell, pins) = (quote(cell), ball.pins());
                let cause =
                    error!(InvalidPins, "{cell} is not what a ball of {pins} leaves, so only the count is kept");
                self.dropped.push(cause.in_frame(index));
            }
            if frame.push(with_leave.unwrap_or(plain), index, self.rules).is_err() {
                return;
            }
        }
        game.frames_mut()[index] = frame;
    }

    /// An empty or half-filled frame before later ones is a mistake, unless a `?` owns up to it.
    fn refuse_gaps(&self, game: ScoringGame, frames: &[Vec<Slot>]) -> Result<ScoringGame, Error> {
        let owned = |index: usize| frames[index].iter().any(|slot| text(self.cells, slot.marks).ends_with('?'));
        match (0..game.last_index().unwrap_or(0)).find(|&index| !game.frame(index).is_complete() && !owned(index)) {
            Some(index) => {
                Err(error!(InvalidFrame, "a ball is missing, though later frames are filled in").in_frame(index))
            }
            None => Ok(game),
        }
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
    let is_lone_mark = |ball: &str| ball == "10" || (ball.chars().count() == 1 && is_marks(ball));
    let parted =
        marks.contains('-') && marks.split('-').all(|ball| is_lone_mark(ball) && bowl(game, index, ball).is_ok());
    if parted && game.frame(index).is_complete() { Ok(()) } else { Err(explain(error, marks, index)) }
}

fn add_fill_balls(game: &mut ScoringGame, cell: &str) -> Result<(), Error> {
    if game.frame(TENTH).is_complete() && is_padding(cell) {
        return Ok(());
    }
    if is_ball(cell) {
        return bowl(game, TENTH, cell);
    }
    let so_far: String = game.frame(TENTH).balls().iter().map(ToString::to_string).collect();
    game.set_frame(10, &format!("{so_far} {cell}"))
}
