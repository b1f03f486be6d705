//! The stored form of a series, which `docs/formats.md` describes. Every version must stay readable.
//!
//! Versions 2 and 3 add fields to the ends of the lines of the one before, and version 4 adds lines that name their
//! field, so one reader takes them all.

use std::fmt::{self, Display, Write};

use super::{
    Blind, Game, GameId, Lineup, MAX_BOWLERS, MAX_GAMES, MAX_HALF_POINTS, MAX_SERIES_TARGET, Occasion, Person, Points,
    Presence, Row, Series, Terms, Withdrawal,
};
use crate::date::digits;
use crate::error::{Error, error};
use crate::game::PERFECT_SCORE;
use crate::{Handicap, Rules, ScoringGame, name};

const VERSION: u16 = 4;
pub(super) const MAX_NUMBER: u16 = 9999;
const ESCAPES: [(char, char); 4] = [('\\', '\\'), ('\t', 't'), ('\n', 'n'), ('\r', 'r')];
const PRESENCES: [(Presence, &str); 3] =
    [(Presence::Bowling, ""), (Presence::ByTotal, "total"), (Presence::Absent, "absent")];
const WITHDRAWALS: [(Option<Withdrawal>, &str); 3] =
    [(None, ""), (Some(Withdrawal::Nothing), "left"), (Some(Withdrawal::Blind), "blind")];
/// People are written as letters, of which there are more than a row can have people.
const FIRST_PERSON: u8 = b'A';
const MAX_PEOPLE: usize = 32;

/// The alternate form, `{:#}`, leaves out when each game was changed.
impl Display for Series {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "tenpin\t{VERSION}")?;
        for game in &self.games {
            write_game(out, game)?;
            game.rows.iter().try_for_each(|row| write_row(out, row))?;
        }
        out.write_str("end")?;
        let is_timed = !out.alternate() && self.games.iter().any(|game| game.changed > 0);
        self.games.iter().filter(|_| is_timed).try_for_each(|game| write!(out, "\t{:x}", game.changed))?;
        out.write_char('\n')
    }
}

fn write_game(out: &mut fmt::Formatter, game: &Game) -> fmt::Result {
    let (Terms { handicap, blind, points, planned }, occasion) = (game.terms, &game.occasion);
    write!(out, "game\t{}\t", game.rules)?;
    occasion.date.map_or(Ok(()), |date| date.fmt(out))?;
    numbers(
        out,
        &[handicap.map(Handicap::basis), handicap.map(Handicap::percent), game.called.map(|seat| seat as u16 + 1)],
    )?;
    write!(out, "\t{}\t{}", if game.ended_early { "ended" } else { "" }, game.id)?;
    numbers(out, &[Some(game.order), handicap.and_then(Handicap::max)])?;
    numbers(out, &[blind.penalty, blind.vacancy, points.game, points.series, points.position, planned].map(Some))?;
    write!(out, "\t{}", escape(&occasion.note))?;
    end_with_tags(out, &occasion.tags)?;
    if points.position_series > 0 {
        writeln!(out, "positionSeries\t{}", points.position_series)?;
    }
    Ok(())
}

fn end_with_tags(out: &mut fmt::Formatter, tags: &[String]) -> fmt::Result {
    tags.iter().try_for_each(|tag| write!(out, "\t{}", escape(tag)))?;
    out.write_char('\n')
}

/// One person with no tags is on the row's own line. Otherwise each person has a line after it.
fn write_row(out: &mut fmt::Formatter, row: &Row) -> fmt::Result {
    let lineup = &row.lineup;
    let is_plain = row.side.is_none() && matches!(&lineup.people[..], [person] if person.tags.is_empty());
    write!(out, "bowler\t{}\t{}\t{}", row.number, escape(row.name()), row.balls)?;
    numbers(out, &[row.total_alone, lineup.people[0].average.filter(|_| is_plain)])?;
    write!(out, "\t{}", escape(&row.team))?;
    numbers(out, &[row.game_target, row.series_target])?;
    write!(out, "\t{}\t{}", word_for(&WITHDRAWALS, row.withdrawal), word_for(&PRESENCES, row.presence))?;
    numbers(out, &[Some(row.missed).filter(|&missed| missed > 0)])?;
    if is_plain {
        out.write_char('\n')?;
        return write_regular(out, &lineup.people[0]);
    }
    out.write_str(if row.side.is_some() { "\tside" } else { "\t" })?;
    for indexes in [&lineup.current[..], &lineup.boxes] {
        out.write_char('\t')?;
        indexes.iter().try_for_each(|index| out.write_char((FIRST_PERSON + index).into()))?;
    }
    out.write_char('\n')?;
    for person in &lineup.people {
        write_person(out, "person", person)?;
        write_regular(out, person)?;
    }
    Ok(())
}

fn write_regular(out: &mut fmt::Formatter, person: &Person) -> fmt::Result {
    person.regular.as_ref().map_or(Ok(()), |regular| write_person(out, "regular", regular))
}

fn write_person(out: &mut fmt::Formatter, word: &str, person: &Person) -> fmt::Result {
    write!(out, "{word}\t{}", escape(&person.name))?;
    numbers(out, &[person.average])?;
    end_with_tags(out, &person.tags)
}

fn word_for<T: PartialEq>(words: &[(T, &'static str)], value: T) -> &'static str {
    words.iter().find(|(other, _)| *other == value).map_or("", |(_, word)| word)
}

fn numbers(out: &mut fmt::Formatter, numbers: &[Option<u16>]) -> fmt::Result {
    for number in numbers {
        out.write_char('\t')?;
        number.map_or(Ok(()), |number| number.fmt(out))?;
    }
    Ok(())
}

pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for mut character in text.chars() {
        if let Some(&(_, letter)) = ESCAPES.iter().find(|(raw, _)| *raw == character) {
            escaped.push('\\');
            character = letter;
        }
        escaped.push(character);
    }
    escaped
}

pub(crate) fn unescape(text: &str) -> Option<String> {
    let (mut raw, mut characters) = (String::new(), text.chars());
    while let Some(mut character) = characters.next() {
        if character == '\\' {
            let next = characters.next()?;
            character = ESCAPES.iter().find(|(_, letter)| *letter == next)?.0;
        }
        raw.push(character);
    }
    Some(raw)
}

impl Series {
    pub(crate) fn is_in_latest_format(text: &str) -> bool {
        text.starts_with(&format!("tenpin\t{VERSION}\n"))
    }

    /// Reads a stored series of any version. The games of version 1 have no ids, so theirs are made up from `id`,
    /// which the series is stored under.
    pub fn read(text: &str, id: &str) -> Result<Self, Error> {
        let mut fields = Fields { rest: text, line_is_over: false, has_unknown_name: false };
        let version = fields.next().filter(|&word| word == "tenpin").and_then(|_| digits(fields.next()?.as_bytes()));
        let known = version.filter(|version| (1..=VERSION).contains(version));
        known.and_then(|version| read_series(&mut fields, version, id)).ok_or_else(|| {
            if version > Some(VERSION) || fields.has_unknown_name {
                error!(InvalidArgument, "it was saved by a newer version of tenpin")
            } else {
                error!(InvalidArgument, "it is damaged")
            }
        })
    }
}

fn read_series(fields: &mut Fields, version: u16, id: &str) -> Option<Series> {
    // Version 1 also kept which game was on show.
    let shown = if version == 1 { fields.number(1, MAX_GAMES as u16)?? } else { 1 };
    let mut games: Vec<Game> = Vec::new();
    loop {
        match fields.next_line()? {
            "game" if games.len() < MAX_GAMES => {
                let order = games.len() as u16 + 1;
                let mut game = read_game(fields, GameId::made_up(&format!("{id} {order}")), order)?;
                if version > 1 {
                    read_game_additions(fields, &mut game)?;
                }
                games.iter().all(|other| other.id != game.id).then_some(())?;
                games.push(game);
            }
            "positionSeries" if version > 3 => {
                games.last_mut()?.terms.points.position_series = fields.number(1, MAX_HALF_POINTS)??;
            }
            "bowler" => {
                let game = games.last_mut()?;
                let row = read_row(fields, game.rules, version)?;
                (game.rows.len() < MAX_BOWLERS && game.numbered(row.number).is_none()).then_some(())?;
                game.rows.push(row);
            }
            "person" if version > 2 => {
                let people = &mut games.last_mut()?.rows.last_mut()?.lineup.people;
                (people.len() < MAX_PEOPLE).then_some(())?;
                people.push(fields.person()?);
            }
            "regular" if version > 3 => {
                games.last_mut()?.rows.last_mut()?.lineup.people.last_mut()?.regular = Some(fields.person()?.into());
            }
            "end" => break,
            name => {
                // To pass over a field that a later release has added could give another result.
                let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic());
                fields.has_unknown_name = version > 3 && is_name && name != "game";
                return None;
            }
        }
    }
    if !fields.line_is_over {
        games.iter_mut().try_for_each(|game| hexadecimal(fields.next()?).map(|time| game.changed = time))?;
    }
    let is_sound =
        |game: &Game| game.called.unwrap_or(0) < game.rows.len() && game.rows.iter().all(|row| row.lineup.is_sound());
    let is_whole = fields.line_is_over && fields.rest.is_empty() && usize::from(shown) <= games.len();
    (is_whole && games.iter().all(is_sound)).then_some(Series { games })
}

fn read_game(fields: &mut Fields, id: GameId, order: u16) -> Option<Game> {
    let rules = fields.next()?.parse().ok()?;
    let date = match fields.next()? {
        "" => None,
        date => Some(date.parse().ok()?),
    };
    let handicap = match (fields.number(0, u16::MAX)?, fields.number(0, u16::MAX)?) {
        (None, None) => None,
        (basis, percent) => Some(Handicap::new(basis?, percent?).ok()?),
    };
    Some(Game {
        id,
        order,
        changed: 0,
        rules,
        occasion: Occasion { date, ..Occasion::default() },
        terms: Terms { handicap, ..Terms::default() },
        called: fields.number(1, MAX_BOWLERS as u16)?.map(|place| usize::from(place) - 1),
        ended_early: fields.flag("ended")?,
        rows: Vec::new(),
    })
}

fn read_game_additions(fields: &mut Fields, game: &mut Game) -> Option<()> {
    (game.id, game.order) = (GameId(hexadecimal(fields.next()?)?), fields.number(1, MAX_NUMBER)??);
    if let Some(max) = fields.number(0, PERFECT_SCORE)? {
        game.terms.handicap = Some(game.terms.handicap?.with_max(max));
    }
    let mut number = |min, max| fields.number(min, max)?;
    game.terms.blind = Blind { penalty: number(0, PERFECT_SCORE)?, vacancy: number(0, PERFECT_SCORE)? };
    game.terms.points = Points {
        game: number(0, MAX_HALF_POINTS)?,
        series: number(0, MAX_HALF_POINTS)?,
        position: number(0, MAX_HALF_POINTS)?,
        position_series: 0,
    };
    game.terms.planned = number(1, MAX_GAMES as u16)?;
    let note = unescape(fields.next()?)?;
    game.occasion = Occasion::new(game.occasion.date, &fields.tags()?, &note).ok()?;
    Some(())
}

fn read_row(fields: &mut Fields, rules: Rules, version: u16) -> Option<Row> {
    let (number, name) = (fields.number(1, MAX_NUMBER)??, fields.name()?);
    let (balls, total_alone) = (ScoringGame::parse(fields.next()?, rules).ok()?, fields.number(0, PERFECT_SCORE)?);
    let mut row =
        Row::new(number, Person { name, average: fields.number(0, PERFECT_SCORE)?, ..Person::default() }, rules);
    (row.balls, row.total_alone) = (balls, total_alone);
    row.team = match version {
        1 => fields.number(1, 2)?.map_or(String::new(), |team| format!("Team {team}")),
        _ => fields.name()?,
    };
    row.game_target = fields.number(1, MAX_SERIES_TARGET)?;
    row.series_target = fields.number(1, MAX_SERIES_TARGET)?;
    row.withdrawal = fields.one_of(&WITHDRAWALS)?;
    if version > 1 {
        row.presence = fields.one_of(&PRESENCES)?;
        row.missed = fields.number(1, 9)?.unwrap_or(0);
    }
    if version > 2 && !fields.line_is_over {
        row.side = fields.flag("side")?.then(|| row.name().into());
        row.lineup =
            Lineup { people: Vec::new(), current: fields.letters()?, boxes: fields.letters()?.try_into().ok()? };
    }
    let contradicts_itself = (row.has_balls() && !row.has_frames()) || (row.is_absent() && row.has_bowled());
    (!contradicts_itself).then_some(row)
}

fn hexadecimal(text: &str) -> Option<u64> {
    let digits = (1..=16).contains(&text.len()).then_some(text)?;
    digits.chars().try_fold(0, |number, digit| Some(number << 4 | u64::from(digit.to_digit(16)?)))
}

/// The text still to read. Each reader gives `None` for a field that is missing or wrong.
struct Fields<'a> {
    rest: &'a str,
    line_is_over: bool,
    has_unknown_name: bool,
}

impl<'a> Fields<'a> {
    fn next(&mut self) -> Option<&'a str> {
        let end = self.rest.bytes().position(|byte| byte == b'\t' || byte == b'\n').filter(|_| !self.line_is_over)?;
        let field = self.rest.get(..end)?;
        self.line_is_over = self.rest.as_bytes()[end] == b'\n';
        self.rest = self.rest.get(end + 1..)?;
        Some(field)
    }

    /// The first word of the next line, if this one is over.
    fn next_line(&mut self) -> Option<&'a str> {
        std::mem::take(&mut self.line_is_over).then(|| self.next())?
    }

    fn name(&mut self) -> Option<String> {
        Some(name::checked(&unescape(self.next()?)?).ok()?.into())
    }

    fn person(&mut self) -> Option<Person> {
        Some(Person { name: self.name()?, average: self.number(0, PERFECT_SCORE)?, tags: self.tags()?, regular: None })
    }

    /// The rest of the line.
    fn tags(&mut self) -> Option<Vec<String>> {
        let mut tags = Vec::new();
        while !self.line_is_over {
            tags.push(unescape(self.next()?)?);
        }
        Some(Occasion::new(None, &tags, "").ok()?.tags)
    }

    fn one_of<T: Copy>(&mut self, words: &[(T, &str)]) -> Option<T> {
        let field = self.next()?;
        Some(words.iter().find(|(_, word)| *word == field)?.0)
    }

    /// The indexes of people.
    fn letters(&mut self) -> Option<Vec<u8>> {
        Some(self.next()?.bytes().map(|letter| letter.wrapping_sub(FIRST_PERSON)).collect())
    }

    fn flag(&mut self, word: &str) -> Option<bool> {
        self.next().filter(|field| field.is_empty() || *field == word).map(|field| !field.is_empty())
    }

    /// A number in range, or an empty field.
    fn number(&mut self, min: u16, max: u16) -> Option<Option<u16>> {
        match self.next()? {
            "" => Some(None),
            field => digits(field.as_bytes()).filter(|number| (min..=max).contains(number)).map(Some),
        }
    }
}
