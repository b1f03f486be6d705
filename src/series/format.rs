//! The stored form of a series, which `docs/formats.md` describes. Every version must stay readable.
//!
//! Version 2 adds fields to the ends of version 1's lines, so one reader takes both.

use std::fmt::{self, Display, Write};

use super::{
    Blind, Bowler, Game, GameId, MAX_BOWLERS, MAX_GAMES, MAX_HALF_POINTS, MAX_SERIES_TARGET, Occasion, Points,
    Presence, Series, Terms,
};
use crate::date::digits;
use crate::error::{Error, error};
use crate::game::PERFECT_SCORE;
use crate::{Handicap, Rules, ScoringGame, name};

const VERSION: u16 = 2;
pub(super) const MAX_NUMBER: u16 = 9999;
const ESCAPES: [(char, char); 4] = [('\\', '\\'), ('\t', 't'), ('\n', 'n'), ('\r', 'r')];
const PRESENCES: [(Presence, &str); 3] =
    [(Presence::Bowling, ""), (Presence::ByTotal, "total"), (Presence::Absent, "absent")];

impl Display for Series {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "tenpin\t{VERSION}")?;
        for game in &self.games {
            write_game(out, game)?;
            game.bowlers.iter().try_for_each(|bowler| write_bowler(out, bowler))?;
        }
        out.write_str("end\n")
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
    for text in [&occasion.note].into_iter().chain(&occasion.tags) {
        write!(out, "\t{}", escape(text))?;
    }
    out.write_char('\n')
}

fn write_bowler(out: &mut fmt::Formatter, bowler: &Bowler) -> fmt::Result {
    write!(out, "bowler\t{}\t{}\t{}", bowler.number, escape(&bowler.name), bowler.balls)?;
    numbers(out, &[bowler.total_alone, bowler.average])?;
    write!(out, "\t{}", escape(&bowler.team))?;
    numbers(out, &[bowler.game_target, bowler.series_target])?;
    let presence = PRESENCES.iter().find(|(presence, _)| *presence == bowler.presence).map_or("", |(_, word)| word);
    write!(out, "\t{}\t{presence}", if bowler.left { "left" } else { "" })?;
    numbers(out, &[Some(bowler.missed).filter(|&missed| missed > 0)])?;
    out.write_char('\n')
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
    /// Reads a stored series of any version. The games of version 1 have no ids, so theirs are made up from `id`,
    /// which the series is stored under.
    pub fn read(text: &str, id: &str) -> Result<Self, Error> {
        let mut fields = Fields { rest: text, line_is_over: false };
        let version = fields.next().filter(|&word| word == "tenpin").and_then(|_| digits(fields.next()?.as_bytes()));
        if version > Some(VERSION) {
            return Err(error!(InvalidArgument, "it was saved by a newer version of tenpin"));
        }
        let series = version.filter(|&version| version > 0).and_then(|version| read_series(&mut fields, version, id));
        series.ok_or_else(|| error!(InvalidArgument, "it is damaged"))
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
            "bowler" => {
                let game = games.last_mut()?;
                let bowler = read_bowler(fields, game.rules, version)?;
                (game.bowlers.len() < MAX_BOWLERS && game.numbered(bowler.number).is_none()).then_some(())?;
                game.bowlers.push(bowler);
            }
            "end" if fields.line_is_over && fields.rest.is_empty() => break,
            _ => return None,
        }
    }
    let is_seated = |game: &Game| game.called.unwrap_or(0) < game.bowlers.len();
    (usize::from(shown) <= games.len() && games.iter().all(is_seated)).then_some(Series { games })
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
        rules,
        occasion: Occasion { date, ..Occasion::default() },
        terms: Terms { handicap, ..Terms::default() },
        called: fields.number(1, MAX_BOWLERS as u16)?.map(|place| usize::from(place) - 1),
        ended_early: fields.flag("ended")?,
        bowlers: Vec::new(),
    })
}

fn read_game_additions(fields: &mut Fields, game: &mut Game) -> Option<()> {
    (game.id, game.order) = (GameId::read(fields.next()?)?, fields.number(1, MAX_NUMBER)??);
    if let Some(max) = fields.number(0, PERFECT_SCORE)? {
        game.terms.handicap = Some(game.terms.handicap?.with_max(max));
    }
    let mut number = |min, max| fields.number(min, max)?;
    game.terms.blind = Blind { penalty: number(0, PERFECT_SCORE)?, vacancy: number(0, PERFECT_SCORE)? };
    game.terms.points = Points {
        game: number(0, MAX_HALF_POINTS)?,
        series: number(0, MAX_HALF_POINTS)?,
        position: number(0, MAX_HALF_POINTS)?,
    };
    game.terms.planned = number(1, MAX_GAMES as u16)?;
    let (note, mut tags) = (unescape(fields.next()?)?, Vec::new());
    while !fields.line_is_over {
        tags.push(unescape(fields.next()?)?);
    }
    game.occasion = Occasion::new(game.occasion.date, &tags, &note).ok()?;
    Some(())
}

fn read_bowler(fields: &mut Fields, rules: Rules, version: u16) -> Option<Bowler> {
    let mut bowler = Bowler {
        number: fields.number(1, MAX_NUMBER)??,
        name: fields.name()?,
        balls: ScoringGame::parse(fields.next()?, rules).ok()?,
        total_alone: fields.number(0, PERFECT_SCORE)?,
        average: fields.number(0, PERFECT_SCORE)?,
        team: match version {
            1 => fields.number(1, 2)?.map_or(String::new(), |team| format!("Team {team}")),
            _ => fields.name()?,
        },
        game_target: fields.number(1, MAX_SERIES_TARGET)?,
        series_target: fields.number(1, MAX_SERIES_TARGET)?,
        left: fields.flag("left")?,
        presence: Presence::Bowling,
        missed: 0,
    };
    if version > 1 {
        let presence = fields.next()?;
        bowler.presence = PRESENCES.iter().find(|(_, word)| *word == presence)?.0;
        bowler.missed = fields.number(1, 9)?.unwrap_or(0);
    }
    let contradicts_itself =
        (bowler.has_balls() && !bowler.has_frames()) || (bowler.is_absent() && bowler.has_bowled());
    (!contradicts_itself).then_some(bowler)
}

/// The text still to read. Each reader gives `None` for a field that is missing or wrong.
struct Fields<'a> {
    rest: &'a str,
    line_is_over: bool,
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
