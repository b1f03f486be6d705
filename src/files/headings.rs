//! What one heading says of its column.

use super::dates::{self, runs};
use super::labels::is_among;

/// What a column says about a ball or a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aspect {
    Marks,
    /// The pins left standing if another column has the marks; otherwise the marks.
    Pins,
    Leave,
    Split,
    Foul,
    Bowler,
    /// Of a frame, its score; of a ball, its marks if no other column has them.
    Score,
}

/// Where there are several of a kind, the lowest rank is used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    Blank,
    Unrelated,
    Name {
        rank: u8,
    },
    FirstName,
    LastName,
    Team,
    Date {
        rank: u8,
    },
    Year,
    Month,
    Day,
    Rules,
    Handicap,
    /// `High game`, which stands beside a season's total.
    Record,
    Total {
        rank: u8,
    },
    /// Surely a whole game's marks.
    Notation,
    /// A game's marks, a count of something or one ball: the cells will tell.
    Vague {
        may_be_total: bool,
        may_be_ball: bool,
    },
    GameCount,
    /// Which frame the row is about.
    FrameNumber,
    /// A bare `7`.
    Number(u8),
    /// `Game 2`.
    Game(u8),
    /// `Week 2`, or a date: one game for each bowler.
    Occasion,
    /// `Ball 17`.
    Roll(u8),
    /// `Frame 3`, or with a ball, `Frame 3 Ball 2`.
    Frame {
        frame: u8,
        ball: Option<u8>,
        aspect: Aspect,
    },
    Fill,
}

const FRAME: &str = "f fr frm frame frames";
const BALL: &str = "b ball r roll t throw s shot try attempt d delivery bowl wurf";
const GAME: &str = "g gm game score scratch spiel partie juego ゲーム игра 게임";
const ORDINALS: [&str; 10] = [
    "first one",
    "second two",
    "third three",
    "fourth four",
    "fifth five",
    "sixth six",
    "seventh seven",
    "eighth eight",
    "ninth nine",
    "tenth ten",
];

pub fn read(cell: &str) -> Heading {
    if cell.is_empty() {
        return Heading::Blank;
    }
    // "Score: 145" is a game.
    if cell.len() > 60 || cell.split_once(':').is_some_and(|(_, rest)| rest.trim().parse::<u16>().is_ok()) {
        return Heading::Unrelated;
    }
    let lower = cell.to_lowercase();
    let plain = by_name(&runs(&lower).collect::<String>());
    if plain != Heading::Unrelated {
        return plain;
    }
    if runs(cell).count() > 2 && dates::read(cell).is_some() {
        return Heading::Occasion;
    }
    let (mut numbers, mut words) = (Vec::new(), Vec::new());
    for run in runs(&lower) {
        let ordinal = (1..).zip(ORDINALS).find(|(_, names)| is_among(names, run)).map(|(number, _)| number);
        match run.parse::<u8>().ok().or(ordinal) {
            Some(number) => numbers.push(number),
            None if is_among("st nd rd th no nr num number of", run) => {}
            None => words.push(run),
        }
    }
    numbered(&words, &numbers, lower.starts_with(|first: char| first.is_ascii_digit())).unwrap_or(Heading::Unrelated)
}

fn by_name(name: &str) -> Heading {
    let vague = |may_be_total, may_be_ball| Heading::Vague { may_be_total, may_be_ball };
    let known = [
        (
            "bowler player bowlername playername bowlersname playersname nameofbowler spieler joueur jugador speler 選手 选手 игрок 선수",
            Heading::Name { rank: 0 },
        ),
        ("name fullname nom nombre nome naam namn navn 名前 氏名 姓名 имя 이름", Heading::Name { rank: 1 }),
        (
            "who member athlete person participant competitor student user username nickname bowlers players names",
            Heading::Name { rank: 2 },
        ),
        ("firstname givenname forename first vorname prénom", Heading::FirstName),
        ("lastname surname familyname last nachname", Heading::LastName),
        ("team teamname squad mannschaft équipe equipo", Heading::Team),
        (
            "date gamedate dateplayed datebowled matchdate sessiondate eventdate playedon playedat bowledon datum fecha dato 日付 日期 дата 날짜",
            Heading::Date { rank: 0 },
        ),
        ("datetime dateandtime timestamp when played data week night session", Heading::Date { rank: 1 }),
        ("year", Heading::Year),
        ("month", Heading::Month),
        ("day", Heading::Day),
        ("handicap hdcp hcp hdc", Heading::Handicap),
        ("highgame highseries highscore bestgame", Heading::Record),
        ("rules", Heading::Rules),
        ("scratch scratchscore scratchtotal scr", Heading::Total { rank: 0 }),
        (
            "score scores gamescore finalscore totalscore gametotal スコア 得点 分数 счет счёт 점수",
            Heading::Total { rank: 1 },
        ),
        ("total tot final finaltotal totalpins gesamt summe ergebnis punkte totaal puntos", Heading::Total { rank: 2 }),
        ("notation", Heading::Notation),
        ("pins pinfall pinsdown pinsknockeddown knockeddown count", vague(true, true)),
        ("game result points pts", vague(true, false)),
        ("roll ball throw shot mark marks rolls balls throws", vague(false, true)),
        ("frames line scoreline scorecard scoresheet card sheet framebyframe gamestring sequence", vague(false, false)),
        ("games gamesplayed gamesbowled gms", Heading::GameCount),
        ("frame frameno framenumber framenum", Heading::FrameNumber),
        ("bonus fill extra bonusball fillball extraball bonusroll bonusballs fillballs extraroll", Heading::Fill),
    ];
    let found = known.iter().find(|(names, _)| is_among(names, name)).map(|&(_, heading)| heading);
    // Such as "Date (dd/mm/yyyy)".
    let dated = name.strip_prefix("date").is_some_and(|format| format.bytes().all(|byte| b"dmy".contains(&byte)));
    found.or(dated.then_some(Heading::Date { rank: 0 })).unwrap_or(Heading::Unrelated)
}

fn numbered(words: &[&str], numbers: &[u8], number_first: bool) -> Option<Heading> {
    let (frame, ball) = (|word| is_among(FRAME, word), |word| is_among(BALL, word));
    let letter = |word: &str| ["a", "b", "c"].iter().position(|letter| *letter == word).map(|place| place as u8 + 1);
    let fill = |word: &str| by_name(word) == Heading::Fill;
    let of_frame = |frame: u8, ball: Option<u8>, rest: &[&str]| {
        let in_range = (1..=12).contains(&frame) && ball.is_none_or(|ball| (1..=3).contains(&ball));
        Some(Heading::Frame { frame, ball, aspect: aspect(&rest.concat())? }).filter(|_| in_range)
    };
    match (words, numbers) {
        ([], &[number]) => Some(Heading::Number(number)),
        ([], &[number, place]) => of_frame(number, Some(place), &[]),
        // "1b" is a frame's second ball, and "b1" the game's first.
        ([word], &[number]) if number_first && letter(word).is_some() => of_frame(number, letter(word), &[]),
        ([word], &[number]) if ball(word) => Some(Heading::Roll(number)),
        ([word] | [word, "score" | "scratch" | "scr" | "total" | "pins"], &[number @ ..=99])
            if is_among(GAME, word) =>
        {
            Some(Heading::Game(number))
        }
        (["week" | "wk" | "round"], [_]) => Some(Heading::Occasion),
        (["score" | "scratch", word], &[number]) if is_among(GAME, word) => Some(Heading::Game(number)),
        ([word, ..], [1 | 2 | 10]) if fill(word) => Some(Heading::Fill),
        ([first, second, ..], [10, ..]) if frame(first) && fill(second) => Some(Heading::Fill),
        ([first, second], &[number]) if frame(first) && letter(second).is_some() => {
            of_frame(number, letter(second), &[])
        }
        ([first, rest @ ..], &[number]) if frame(first) => of_frame(number, None, rest),
        ([first, second, rest @ ..], &[number, place]) if frame(first) && ball(second) => {
            of_frame(number, Some(place), rest)
        }
        ([first, second, rest @ ..], &[place, number]) if ball(first) && frame(second) => {
            of_frame(number, Some(place), rest)
        }
        ([word, second, rest @ ..], &[number, place]) if aspect(word).is_some() && frame(second) && rest.len() < 2 => {
            of_frame(number, Some(place), &[word])
        }
        ([first, rest @ ..], &[number, place]) if frame(first) || ball(first) => of_frame(number, Some(place), rest),
        _ => None,
    }
}

fn aspect(suffix: &str) -> Option<Aspect> {
    if suffix.is_empty() {
        return Some(Aspect::Marks);
    }
    let known = [
        ("mark marks result", Aspect::Marks),
        ("pins", Aspect::Pins),
        ("leave left standing pinsleft pinsstanding standingpins remaining pinsremaining", Aspect::Leave),
        ("split issplit", Aspect::Split),
        ("foul isfoul", Aspect::Foul),
        ("bowler player name", Aspect::Bowler),
        ("score total runningtotal count pinfall pinsdown", Aspect::Score),
    ];
    known.iter().find(|(names, _)| is_among(names, suffix)).map(|&(_, aspect)| aspect)
}
