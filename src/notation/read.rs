//! Puts marks into frames, and refuses whatever would take a guess.

use super::lex::{MAX_MARKS, Mark, Separator, Symbol, empty_field_error, lex};
use crate::date::digits;
use crate::error::{Error, error};
use crate::game::{Frame, NO_BALLS, TENTH, game_over};
use crate::{Delivery, Leave, Rules};

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// `X 7/ 9-`
    Frames,
    /// `10 7 3 9 0`
    Balls,
    /// `X7/9-`
    RunTogether,
    /// The marks of one given frame, however they are parted.
    OneFrame,
}

/// What `10` means where ten pins stand.
#[derive(Clone, Copy, PartialEq)]
enum OneZero {
    TenPins,
    OneAndMiss,
    Ambiguous,
}

/// Reads `text` into `frames`: a whole game, or more balls for `only` the frame at that index.
/// Returns the index of the frame that the text ends in.
pub fn read(text: &str, frames: &mut [Frame; 10], rules: Rules, only: Option<usize>) -> Result<usize, Error> {
    let mut buffer = [Mark::default(); MAX_MARKS];
    let marks = lex(text, &mut buffer).map_err(|error| name_frame(error, text, rules, only))?;
    let (shape, one_zero) = survey(marks);
    let shape = if only.is_some() { Shape::OneFrame } else { shape };
    if shape == Shape::RunTogether {
        refuse_lookalikes(marks)?;
        refuse_date(text, marks.first().map_or(0, |mark| mark.offset))?;
    }
    let mut reader = Reader {
        frames,
        rules,
        shape,
        one_zero,
        index: only.unwrap_or(0),
        closed: false,
        short: None,
        inside: 0,
        between: 0,
    };
    for mark in marks {
        reader.take(mark)?;
    }
    Ok(reader.index)
}

/// Names the frame of something that is not a mark, by seeing where a miss in its place would fall.
#[cold]
fn name_frame(error: Error, text: &str, rules: Rules, only: Option<usize>) -> Error {
    let Some(before) = error.offset().and_then(|offset| text.get(..offset)) else { return error };
    let probed = || match read(&format!("{before}-"), &mut NO_BALLS.clone(), rules, None) {
        Ok(index) => Some(index),
        Err(probe) if probe.offset() == error.offset() => probe.frame().map(|number| usize::from(number) - 1),
        Err(_) => None,
    };
    match only.or_else(probed) {
        Some(index) => error.in_frame(index),
        None => error,
    }
}

fn survey(marks: &[Mark]) -> (Shape, OneZero) {
    let (mut tokens, mut strikes, mut dashes, mut gaps) = (1, false, false, false);
    for mark in marks {
        tokens += usize::from(mark.before != Separator::None);
        strikes |= mark.symbol == Symbol::Strike;
        dashes |= mark.symbol == Symbol::Dash;
        gaps |= mark.symbol == Symbol::Gap;
    }
    let shape = match tokens {
        _ if tokens == marks.len() && !gaps => Shape::Balls,
        1 => Shape::RunTogether,
        _ => Shape::Frames,
    };
    let one_zero = match (shape, strikes, dashes) {
        (Shape::Balls, true, _) => OneZero::Ambiguous,
        (Shape::Balls, false, _) | (_, false, true) => OneZero::TenPins,
        (_, true, false) => OneZero::OneAndMiss,
        _ => OneZero::Ambiguous,
    };
    (shape, one_zero)
}

/// Refuses a lone `7-2` or `145`, which are legal balls but were hardly meant as such.
fn refuse_lookalikes(marks: &[Mark]) -> Result<(), Error> {
    use Symbol::{Dash, Digit, OneZero};
    let symbols = match marks {
        [a, b] => (a.symbol, b.symbol, None),
        [a, b, c] => (a.symbol, b.symbol, Some(c.symbol)),
        _ => return Ok(()),
    };
    let error = match symbols {
        (Digit(a), Dash, Some(Digit(b))) if a + b <= 10 => {
            error!(
                AmbiguousNotation,
                "{a}-{b} could be one frame or two; write \"{a} {b}\" for one, or \"{a}- {b}\" for two"
            )
        }
        (Digit(1 | 2), Digit(_), Some(Digit(_)))
        | (Digit(3), Digit(0), Some(Digit(0)))
        | (OneZero, Digit(_), None)
        | (Digit(1 | 2), OneZero, None) => {
            error!(AmbiguousNotation, "this could be a game's total or its first balls; put spaces between balls")
        }
        _ => return Ok(()),
    };
    Err(error.at(marks[0].offset))
}

/// Refuses `2026-12-24`, `24-12-2026` and `1/2/2026`, whose digits can pass for balls.
fn refuse_date(text: &str, start: usize) -> Result<(), Error> {
    let mut parts = text.as_bytes()[start..].trim_ascii_end().split(|byte| matches!(byte, b'-' | b'/'));
    let [Some(first), Some(middle), Some(last), None] = [parts.next(), parts.next(), parts.next(), parts.next()] else {
        return Ok(());
    };
    let is_year = |part| matches!(digits(part), Some(1900..=2099));
    let is_day = |part: &[u8]| part.len() <= 2 && matches!(digits(part), Some(1..=31));
    if is_day(middle) && ((is_year(first) && is_day(last)) || (is_day(first) && is_year(last))) {
        return Err(error!(
            AmbiguousNotation,
            "this looks like a date; if it is a game, put spaces between its frames"
        )
        .at(start));
    }
    Ok(())
}

struct Reader<'a> {
    frames: &'a mut [Frame; 10],
    rules: Rules,
    shape: Shape,
    one_zero: OneZero,
    index: usize,
    /// Whether a `?` has stood in for the rest of this frame.
    closed: bool,
    /// A frame left half done with no `?`: a mistake as soon as another ball follows.
    short: Option<usize>,
    /// The separators met inside frames and between them, a bit for each kind.
    inside: u8,
    between: u8,
}

impl Reader<'_> {
    fn frame(&self) -> &Frame {
        &self.frames[self.index]
    }

    #[cfg_attr(feature = "quick", inline(always))]
    fn take(&mut self, mark: &Mark) -> Result<(), Error> {
        self.advance(mark.before, mark.offset)?;
        if mark.symbol == Symbol::OneZero && self.is_one_and_miss() {
            return self.take_one_and_miss(mark);
        }
        self.put(mark.symbol, mark.leave).map_err(|error| error.in_frame(self.index).at(mark.offset))
    }

    fn is_one_and_miss(&self) -> bool {
        let second_ball = self.shape == Shape::RunTogether && self.frame().rack().standing < 10;
        second_ball || self.one_zero == OneZero::OneAndMiss
    }

    #[cold]
    fn take_one_and_miss(&mut self, mark: &Mark) -> Result<(), Error> {
        let joined = Mark { before: Separator::None, ..*mark };
        self.take(&Mark { symbol: Symbol::Digit(1), leave: None, ..joined })?;
        self.take(&Mark { symbol: Symbol::Digit(0), offset: mark.offset + 1, ..joined })
    }

    /// Moves to the frame that the next mark belongs in.
    #[cfg_attr(feature = "quick", inline(always))]
    fn advance(&mut self, before: Separator, offset: usize) -> Result<(), Error> {
        let frame = self.frame();
        let done = frame.is_complete() || self.closed;
        let fill_ball = !done && frame.is_mark();
        if before == Separator::DoubleBar && !fill_ball && !(done && self.index == TENTH) {
            return Err(empty_field_error().at(offset));
        }
        let next_frame = match self.shape {
            Shape::OneFrame => return Ok(()),
            Shape::Frames => before != Separator::None && !fill_ball,
            Shape::Balls | Shape::RunTogether => done,
        };
        if self.index == TENTH && done {
            return Err(game_over().at(offset));
        }
        if self.shape == Shape::Balls && !fill_ball {
            self.check_grouping(before, next_frame).map_err(|error| error.at(offset))?;
        }
        if next_frame {
            if !done {
                self.short = self.short.or(Some(self.index));
            }
            self.index = TENTH.min(self.index + 1);
            self.closed = false;
        }
        Ok(())
    }

    /// In `X | 1 | 8 1`, the bars part frames, so a ball must not slide across one.
    fn check_grouping(&mut self, before: Separator, next_frame: bool) -> Result<(), Error> {
        if before != Separator::None {
            *(if next_frame { &mut self.between } else { &mut self.inside }) |= 1 << before as u8;
        }
        let kinds = self.inside | self.between;
        if kinds.count_ones() > 1 && (self.inside & self.between) >> kinds.ilog2() == 1 {
            return Err(error!(
                InvalidFrame,
                "these balls are grouped, but not a frame to a group; check for a missing ball"
            ));
        }
        Ok(())
    }

    #[cfg_attr(feature = "quick", inline(always))]
    fn put(&mut self, symbol: Symbol, leave: Option<Leave>) -> Result<(), Error> {
        if self.closed || self.frame().is_complete() {
            return Err(self.overflow());
        }
        let rack = self.frame().rack();
        let delivery = match symbol {
            Symbol::Gap if leave.is_none() => {
                self.closed = true;
                return Ok(());
            }
            _ if self.short.is_some() => return Err(self.short_frame()),
            Symbol::Digit(pins) => Delivery::Pins(pins),
            Symbol::Split(pins) => Delivery::Split(pins),
            Symbol::Dash | Symbol::Gutter => Delivery::Pins(0),
            Symbol::Foul | Symbol::Gap => Delivery::Foul,
            Symbol::OneZero if self.one_zero == OneZero::Ambiguous && rack.standing == 10 => {
                return Err(error!(AmbiguousNotation, "10 could be a strike or one pin and a miss; write X or 1-"));
            }
            Symbol::Strike if !rack.fresh && rack.standing == 10 => {
                return Err(error!(InvalidNotation, "ten pins after a miss or a foul are a spare; write /"));
            }
            Symbol::OneZero | Symbol::Strike => Delivery::Pins(10),
            Symbol::Spare if rack.fresh => return Err(error!(InvalidNotation, "a spare needs a first ball before it")),
            Symbol::Spare => Delivery::Pins(rack.standing),
        };
        let delivery = match leave {
            Some(leave) => self.agree(delivery, leave)?,
            None => delivery,
        };
        self.frames[self.index].push(delivery, self.index, self.rules)
    }

    /// Checks a mark against the pins that it is said to leave.
    fn agree(&self, delivery: Delivery, leave: Leave) -> Result<Delivery, Error> {
        let rack = self.frame().rack();
        let (Delivery::Pins(pins) | Delivery::Split(pins)) = delivery else {
            return Err(error!(InvalidNotation, "standing pins can only follow a count"));
        };
        rack.judge(delivery, self.rules)?;
        if pins + leave.count() != rack.standing {
            return Err(error!(InvalidNotation, "{pins} from {} does not leave [{leave}]", rack.standing));
        }
        if delivery == Delivery::Split(pins) && !leave.is_split() {
            return Err(error!(InvalidNotation, "{leave} is not a split"));
        }
        Ok(Delivery::Leaving(leave))
    }

    #[cold]
    fn overflow(&self) -> Error {
        let no_tap = self.rules == Rules::NoTap && self.frame().balls().len() == 1;
        let hint = if no_tap { " (under no-tap rules, 9 is a strike)" } else { "" };
        error!(InvalidFrame, "there are more balls than the frame holds{hint}")
    }

    /// Goes back to the half-done frame, so that the error names it.
    #[cold]
    fn short_frame(&mut self) -> Error {
        self.index = self.short.unwrap_or(self.index);
        error!(InvalidFrame, "the second ball is missing; write - for a miss, or ? if it is not known")
    }
}
