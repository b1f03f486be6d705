//! Cuts text into marks, without asking whether they make a game.

use crate::Leave;
use crate::error::{Error, error};

const MAX_CHARACTERS: usize = 1000;
/// One more than 21 balls and 10 gaps, so a text that fills it is refused whatever follows.
pub const MAX_MARKS: usize = 32;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Symbol {
    Digit(u8),
    Split(u8),
    /// `10`, which is one ball or two.
    OneZero,
    Dash,
    Gutter,
    Strike,
    Spare,
    Foul,
    #[default]
    Gap,
}

const FIRST_USUAL: usize = '-' as usize;

/// By character, from `-` to `X`. Looking a mark up is quicker than a branch that cannot be predicted.
const USUAL_MARKS: [Option<Symbol>; 44] = {
    let (mut marks, mut pins) = ([None; 44], 0);
    marks['-' as usize - FIRST_USUAL] = Some(Symbol::Dash);
    marks['/' as usize - FIRST_USUAL] = Some(Symbol::Spare);
    marks['X' as usize - FIRST_USUAL] = Some(Symbol::Strike);
    while pins <= 9 {
        marks[(b'0' + pins) as usize - FIRST_USUAL] = Some(Symbol::Digit(pins));
        pins += 1;
    }
    marks
};

/// What parts a mark from the one before, weakest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    #[default]
    None,
    Space,
    Comma,
    Semicolon,
    Bar,
    DoubleBar,
}

#[derive(Clone, Copy, Default)]
pub struct Mark {
    pub symbol: Symbol,
    pub before: Separator,
    pub leave: Option<Leave>,
    pub offset: usize,
}

/// Fills `marks` from the front, and returns the part that it filled.
pub fn lex<'a>(text: &str, marks: &'a mut [Mark; MAX_MARKS]) -> Result<&'a [Mark], Error> {
    if text.len() > MAX_CHARACTERS && text.chars().nth(MAX_CHARACTERS).is_some() {
        return Err(error!(TooLarge, "a game's text is at most 1,000 characters"));
    }
    let mut lexer = Lexer::inside_brackets(text);
    let (mut count, mut before, mut empty_field) = (0, Separator::None, None);
    while count < MAX_MARKS {
        let offset = lexer.offset;
        let Some(character) = lexer.next() else { break };
        let separator = match character {
            ',' => Separator::Comma,
            ';' => Separator::Semicolon,
            '|' => Separator::Bar,
            _ if is_space(character) => {
                before = before.max(Separator::Space);
                continue;
            }
            _ => {
                // An empty field matters only when a mark follows it.
                if let Some(offset) = empty_field {
                    return Err(empty_field_error().at(offset));
                }
                let symbol = lexer.symbol(character).map_err(|error| error.at(offset))?;
                let leave = if lexer.eat(b'[') { Some(lexer.leave().map_err(|error| error.at(offset))?) } else { None };
                marks[count] =
                    Mark { symbol, before: if count == 0 { Separator::None } else { before }, leave, offset };
                (count, before) = (count + 1, Separator::None);
                continue;
            }
        };
        match (before, separator) {
            (Separator::None | Separator::Space, _) if count > 0 || separator == Separator::Bar => before = separator,
            (Separator::Bar, Separator::Bar) if count > 0 => before = Separator::DoubleBar,
            _ => empty_field = empty_field.or(Some(offset)),
        }
    }
    Ok(&marks[..count])
}

pub fn empty_field_error() -> Error {
    error!(InvalidNotation, "a field is empty; write ? for a frame that is missing, or - for a miss")
}

/// Text copied from a file or a web page may carry a byte order mark or a zero-width space.
#[cfg_attr(feature = "quick", inline(always))]
fn is_space(character: char) -> bool {
    matches!(character, '\t'..='\r' | ' ' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' | '\u{feff}')
}

fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}')
}

struct Lexer<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Lexer<'a> {
    /// Starts inside the brackets of a list such as `[10, 7, 3]`, if there are any.
    fn inside_brackets(text: &'a str) -> Self {
        let whole = Self { text, offset: 0 };
        let Some(start) = text.find(|character| !is_space(character)) else { return whole };
        let list = match &text.as_bytes()[start..] {
            [b'(', _, b')', ..] => None,
            [b'(', ..] => text.trim_end_matches(is_space).strip_suffix(')'),
            [b'[', ..] => text.trim_end_matches(is_space).strip_suffix(']'),
            [b'{', ..] => text.trim_end_matches(is_space).strip_suffix('}'),
            _ => None,
        };
        list.map_or(whole, |text| Self { text, offset: start + 1 })
    }

    #[cfg_attr(feature = "quick", inline(always))]
    fn next(&mut self) -> Option<char> {
        let &byte = self.text.as_bytes().get(self.offset)?;
        if byte.is_ascii() {
            self.offset += 1;
            return Some(char::from(byte));
        }
        let character = self.text.get(self.offset..)?.chars().next()?;
        self.offset += character.len_utf8();
        Some(character)
    }

    fn eat(&mut self, byte: u8) -> bool {
        let found = self.text.as_bytes().get(self.offset) == Some(&byte);
        self.offset += usize::from(found);
        found
    }

    fn digit(&mut self) -> Option<u8> {
        let digit = self.text.as_bytes().get(self.offset).filter(|byte| byte.is_ascii_digit())? - b'0';
        self.offset += 1;
        Some(digit)
    }

    #[cfg_attr(feature = "quick", inline(always))]
    fn symbol(&mut self, character: char) -> Result<Symbol, Error> {
        if character == '1' && self.eat(b'0') {
            return Ok(Symbol::OneZero);
        }
        if let Some(&Some(symbol)) = USUAL_MARKS.get((character as usize).wrapping_sub(FIRST_USUAL)) {
            return Ok(symbol);
        }
        Ok(match character {
            'x' | '✕' | '×' => Symbol::Strike,
            'G' | 'g' => Symbol::Gutter,
            'F' | 'f' => Symbol::Foul,
            '?' => Symbol::Gap,
            '①'..='⑨' => Symbol::Split((character as u32 - '①' as u32) as u8 + 1),
            '(' | 'S' | 's' => match self.digit() {
                Some(pins) if character != '(' || self.eat(b')') => Symbol::Split(pins),
                _ => return Err(error!(InvalidNotation, "a split is written (8) or S8")),
            },
            _ if is_dash(character) => Symbol::Dash,
            _ => return Err(unknown_mark(character)),
        })
    }

    /// The rest of a leave such as `[7-10]`, after its opening bracket.
    fn leave(&mut self) -> Result<Leave, Error> {
        let mut leave = Leave::NONE;
        loop {
            if let Some(first) = self.digit() {
                leave = leave.with(self.digit().map_or(first, |second| first * 10 + second))?;
            }
            match self.next() {
                Some(']') => return Ok(leave),
                Some(character) if character == ',' || is_dash(character) || is_space(character) => {}
                _ => return Err(error!(InvalidNotation, "standing pins are written like 8[7-10]")),
            }
        }
    }
}

#[cold]
fn unknown_mark(character: char) -> Error {
    let shown = if character.is_control() { char::REPLACEMENT_CHARACTER } else { character };
    error!(InvalidNotation, "\"{}\" is not a mark; use 0 to 9, X, /, - or F", shown.encode_utf8(&mut [0; 4]))
}
