//! The stored form of a series, which `docs/formats.md` describes. Every version must stay readable.

use std::fmt::{self, Display, Write};
use std::str::FromStr;

use super::series::{Bowler, MAX_BOWLERS, MAX_GAMES, Round, Series};
use crate::date::digits;
use crate::error::{Error, error};
use crate::game::PERFECT_SCORE;
use crate::{Handicap, Rules, ScoringGame, name};

const VERSION: u16 = 1;
const MAX_ID: u16 = 9999;
pub(super) const MAX_SERIES_TARGET: u16 = PERFECT_SCORE * MAX_GAMES as u16;
const ESCAPES: [(char, char); 4] = [('\\', '\\'), ('\t', 't'), ('\n', 'n'), ('\r', 'r')];

impl Display for Series {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "tenpin\t{VERSION}\t{}", self.shown + 1)?;
        for round in &self.rounds {
            write!(out, "game\t{}", round.rules)?;
            field(out, round.date)?;
            field(out, round.handicap.map(Handicap::basis))?;
            field(out, round.handicap.map(Handicap::percent))?;
            field(out, round.called.map(|seat| seat as u16 + 1))?;
            field(out, round.ended_early.then_some("ended"))?;
            for bowler in &round.bowlers {
                write!(out, "\nbowler\t{}\t", bowler.id)?;
                escape(out, &bowler.name)?;
                write!(out, "\t{}", bowler.game)?;
                for number in
                    [bowler.total_alone, bowler.average, bowler.team, bowler.game_target, bowler.series_target]
                {
                    field(out, number)?;
                }
                field(out, bowler.left.then_some("left"))?;
            }
            out.write_char('\n')?;
        }
        out.write_str("end\n")
    }
}

fn field(out: &mut fmt::Formatter, value: Option<impl Display>) -> fmt::Result {
    out.write_char('\t')?;
    value.map_or(Ok(()), |value| value.fmt(out))
}

fn escape(out: &mut fmt::Formatter, name: &str) -> fmt::Result {
    for mut character in name.chars() {
        if let Some(&(_, letter)) = ESCAPES.iter().find(|(raw, _)| *raw == character) {
            out.write_char('\\')?;
            character = letter;
        }
        out.write_char(character)?;
    }
    Ok(())
}

impl FromStr for Series {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut fields = Fields(text);
        let version = fields.expect("tenpin").and_then(|()| digits(fields.next()?.as_bytes()));
        if version > Some(VERSION) {
            return Err(error!(InvalidArgument, "it was saved by a newer version of tenpin"));
        }
        let series = version.filter(|&version| version == VERSION).and_then(|_| read_series(&mut fields));
        series.ok_or_else(|| error!(InvalidArgument, "it is damaged"))
    }
}

fn read_series(fields: &mut Fields) -> Option<Series> {
    let shown = usize::from(fields.number(1, MAX_GAMES as u16)??) - 1;
    let mut rounds: Vec<Round> = Vec::new();
    loop {
        match fields.next()? {
            "game" if rounds.len() < MAX_GAMES => rounds.push(read_round(fields)?),
            "bowler" => {
                let round = rounds.last_mut()?;
                let bowler = read_bowler(fields, round.rules)?;
                if round.bowlers.len() == MAX_BOWLERS || round.bowlers.iter().any(|other| other.id == bowler.id) {
                    return None;
                }
                round.bowlers.push(bowler);
            }
            "end" => break,
            _ => return None,
        }
    }
    let seated = |round: &Round| round.called.unwrap_or(0) < round.bowlers.len();
    (fields.0.is_empty() && shown < rounds.len() && rounds.iter().all(seated)).then_some(Series { rounds, shown })
}

fn read_round(fields: &mut Fields) -> Option<Round> {
    Some(Round {
        rules: fields.next()?.parse().ok()?,
        date: match fields.next()? {
            "" => None,
            date => Some(date.parse().ok()?),
        },
        handicap: match (fields.number(0, u16::MAX)?, fields.number(0, u16::MAX)?) {
            (None, None) => None,
            (basis, percent) => Some(Handicap::new(basis?, percent?).ok()?),
        },
        called: fields.number(1, MAX_BOWLERS as u16)?.map(|place| usize::from(place) - 1),
        ended_early: fields.flag("ended")?,
        bowlers: Vec::new(),
    })
}

fn read_bowler(fields: &mut Fields, rules: Rules) -> Option<Bowler> {
    let bowler = Bowler {
        id: fields.number(1, MAX_ID)??,
        name: name::checked(&unescape(fields.next()?)?).ok()?.into(),
        game: ScoringGame::parse(fields.next()?, rules).ok()?,
        total_alone: fields.number(0, PERFECT_SCORE)?,
        average: fields.number(0, PERFECT_SCORE)?,
        team: fields.number(1, 2)?,
        game_target: fields.number(1, MAX_SERIES_TARGET)?,
        series_target: fields.number(1, MAX_SERIES_TARGET)?,
        left: fields.flag("left")?,
    };
    (bowler.total_alone.is_none() || bowler.game.last_index().is_none()).then_some(bowler)
}

fn unescape(text: &str) -> Option<String> {
    let (mut name, mut characters) = (String::new(), text.chars());
    while let Some(mut character) = characters.next() {
        if character == '\\' {
            let next = characters.next()?;
            character = ESCAPES.iter().find(|(_, letter)| *letter == next)?.0;
        }
        name.push(character);
    }
    Some(name)
}

/// The text still to read. Each reader gives `None` for a field that is missing or wrong.
struct Fields<'a>(&'a str);

impl<'a> Fields<'a> {
    fn next(&mut self) -> Option<&'a str> {
        let end = self.0.bytes().position(|byte| byte == b'\t' || byte == b'\n')?;
        let field = self.0.get(..end)?;
        self.0 = self.0.get(end + 1..)?;
        Some(field)
    }

    fn expect(&mut self, word: &str) -> Option<()> {
        self.flag(word)?.then_some(())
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
