//! What one heading says of its column.

use super::cells::number;
use super::dates;
use super::vocabulary::{ORDINALS, Word, meaning, runs};

/// A cell with more words and numbers than this is a sentence.
const MOST_WORDS: usize = 8;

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Blank,
    Unknown,
    /// Certainly no game.
    Other,
    /// It says no more than this word does.
    Plain(Word),
    /// A bare `7`.
    Number(u8),
    /// `Game 2`.
    Game,
    /// `Week 2`, or a date, which heads games if scores stand under it.
    Occasion,
    /// `Ball 17`.
    Roll(u8),
    /// `Frame 3`, or with a ball, `Frame 3 Ball 2`.
    Frame(u8, Option<u8>, Aspect),
}

impl Kind {
    pub fn is_known(self) -> bool {
        !matches!(self, Self::Blank | Self::Unknown | Self::Number(_) | Self::Plain(Word::Absent))
    }

    pub fn is(self, words: &[Word]) -> bool {
        matches!(self, Self::Plain(word) if words.contains(&word))
    }

    /// Whether it could head a game, or a part of one.
    pub fn is_figures(self) -> bool {
        use Word::*;
        matches!(self, Self::Game | Self::Number(_) | Self::Roll(_))
            || self.is(&[Game, Score, Scratch, Total, Series, Pins, Points, Leave, Split, Foul, Fill])
    }
}

pub fn kind(heading: &str) -> Kind {
    match number(heading).map(u8::try_from) {
        _ if heading.is_empty() => return Kind::Blank,
        _ if heading == "#" || heading == "+/-" => return Kind::Other,
        Some(Ok(number)) => return Kind::Number(number),
        // One letter alone is an initial.
        _ if heading.len() == 1 || heading.len() > 80 || runs(heading).nth(MOST_WORDS).is_some() => {
            return Kind::Unknown;
        }
        _ if dates::is_day(heading) && heading.matches(',').count() < 2 => return Kind::Occasion,
        _ => {}
    }
    let lower = heading.to_lowercase();
    // Anywhere but in a heading, it is more likely the German for a day.
    if lower == "tag" {
        return Kind::Plain(Word::Tag);
    }
    if let Some(word) = meaning(&runs(&lower).collect::<String>()) {
        return of_words(&[word], &[]);
    }
    let (words, numbers) = words_and_numbers(&lower);
    let known: Vec<_> =
        words.iter().flatten().copied().filter(|word| ![Word::Filler, Word::NoTap].contains(word)).collect();
    match of_words(&known, &numbers) {
        kind if !words.contains(&None) => kind,
        // These words settle it, whatever stands beside them.
        kind if kind.is(&[Word::Handicap, Word::Average, Word::Id]) => kind,
        _ if known.iter().any(|word| matches!(word, Word::Figure | Word::Opponent | Word::Printed)) => Kind::Other,
        _ => Kind::Unknown,
    }
}

fn words_and_numbers(heading: &str) -> (Vec<Option<Word>>, Vec<u8>) {
    let (mut words, mut numbers) = (Vec::new(), Vec::new());
    for run in runs(heading) {
        let ordinal = ORDINALS.split(' ').position(|ordinal| ordinal == run).map(|place| place as u8 % 10 + 1);
        // "1b" and "F1b" are a frame's second ball.
        let may_be_ball =
            numbers.len() == 1 && heading.ends_with(run) && words.iter().all(|&it| it == Some(Word::Frame));
        let letter = ["a", "b", "c"].iter().position(|&it| it == run && may_be_ball).map(|place| place as u8 + 1);
        // A year, as in "Week 1 (11/17/2026)", counts as one more number.
        let figure = number(run).map(|figure| figure.min(u8::MAX.into()) as u8);
        // Programs run words together, as in "TotalScore".
        let two_words = |at| Some([meaning(run.get(..at)?)?, meaning(&run[at..])?]);
        match (figure.or(ordinal).or(letter), meaning(run)) {
            (Some(number), _) => numbers.push(number),
            (_, Some(word)) => words.push(Some(word)),
            _ => match (3..run.len().saturating_sub(1)).take_while(|_| !heading.contains(' ')).find_map(two_words) {
                Some(pair) => words.extend(pair.map(Some)),
                None => words.push(None),
            },
        }
    }
    (words, numbers)
}

fn of_words(words: &[Word], numbers: &[u8]) -> Kind {
    use Word::*;
    let has = |word| words.contains(&word);
    let only = |allowed: &[Word]| words.iter().all(|word| allowed.contains(word));
    let first_of = |wanted: &[Word]| wanted.iter().copied().find(|&word| has(word)).map(Kind::Plain);
    if let Some(kind) = of_balls(words, numbers) {
        return kind;
    }
    let settled = first_of(&[Date, Average, Handicap, Id, Absent, Present, Note]);
    match (words, numbers) {
        ([], &[number]) => Kind::Number(number),
        ([], _) => Kind::Unknown,
        ([Opponent] | [Opponent, Team | Name], _) => Kind::Plain(Opponent),
        _ if has(Printed) || has(Opponent) || has(Figure) => Kind::Other,
        _ if has(Extreme) && words.len() > 1 => Kind::Plain(Figure),
        _ if settled.is_some() => settled.unwrap_or(Kind::Other),
        ([Team, Name] | [Team], _) => Kind::Plain(Team),
        ([first @ (Bowler | Name), ..], _) if only(&[Bowler, Name, Ball]) => Kind::Plain(*first),
        (_, [_, ..]) if has(Game) && only(&[Game, Occasion, Score, Scratch, Total, Pins, Bowler]) => Kind::Game,
        (_, [_]) if only(&[Games, Score, Scratch, Pins, Bowler]) => Kind::Game,
        // In Swedish, a "serie" is one game.
        ([Series], [_]) => Kind::Occasion,
        (_, [_, ..]) if only(&[Occasion, Day, Score, Scratch, Pins]) => Kind::Occasion,
        (_, [_, ..]) if has(Points) || has(Total) => Kind::Other,
        (&[word], _) => Kind::Plain(word),
        _ if only(&[Game, Games, Score, Scratch, Total, Series, Pins, Points, Bowler, Occasion, Weekday, Title]) => {
            let is_series = has(Series) || (has(Occasion) && has(Total));
            let total = first_of(&[Games, Scratch, Score, Points, Total, Pins, Game]);
            if is_series { Kind::Plain(Series) } else { total.unwrap_or(Kind::Other) }
        }
        // "League game" is as likely one as not.
        ([.., Game | Score], _) if !has(Team) && !has(Total) => Kind::Unknown,
        _ => Kind::Other,
    }
}

fn of_balls(words: &[Word], numbers: &[u8]) -> Option<Kind> {
    use Word::*;
    let has = |word| words.contains(&word);
    let only = |allowed: &[Word]| words.iter().all(|word| allowed.contains(word));
    let aspects = [
        (Leave, Aspect::Leave),
        (Split, Aspect::Split),
        (Foul, Aspect::Foul),
        (Bowler, Aspect::Bowler),
        (Name, Aspect::Bowler),
        (Score, Aspect::Score),
        (Total, Aspect::Score),
        (Pins, Aspect::Pins),
    ];
    let aspect = aspects.into_iter().find(|&(word, _)| has(word)).map_or(Aspect::Marks, |(_, aspect)| aspect);
    match (words, numbers) {
        _ if has(Fill) && only(&[Fill, Frame, Ball, Marks]) => Some(Kind::Plain(Fill)),
        _ if !only(&[Frame, Ball, Marks, Points, Leave, Split, Foul, Bowler, Name, Score, Total, Pins]) => None,
        ([], &[frame @ ..=12, ball @ ..=3]) => Some(Kind::Frame(frame, Some(ball), aspect)),
        ([Ball], &[number]) => Some(Kind::Roll(number)),
        ([Ball, Frame, ..], &[ball, frame]) => Some(Kind::Frame(frame, Some(ball), aspect)),
        (_, &[frame, ball]) if has(Frame) || has(Ball) => Some(Kind::Frame(frame, Some(ball), aspect)),
        (_, &[frame]) if has(Frame) => Some(Kind::Frame(frame, None, aspect)),
        _ => None,
    }
}

/// The kind of a column whose heading stands under one that spans several.
pub fn stacked(upper: &str, lower: &str) -> Kind {
    use Word::*;
    let joined = || kind(&format!("{upper} {lower}"));
    match (kind(upper), kind(lower)) {
        (above, Kind::Blank) => above,
        (above @ Kind::Plain(Name | Bowler), Kind::Plain(Date)) => above,
        (_, below) if !below.is_figures() || (upper == lower && number(upper).is_none()) => below,
        (Kind::Occasion, Kind::Number(_) | Kind::Plain(Score | Scratch | Pins | Points)) => Kind::Occasion,
        (Kind::Plain(Games | Game | Score | Scratch), Kind::Number(_)) => Kind::Game,
        (Kind::Frame(..) | Kind::Number(_) | Kind::Other, _) => joined(),
        (Kind::Plain(Handicap | Average | Points | Pins | Opponent | Frame | Occasion), _) => joined(),
        (Kind::Game | Kind::Plain(Total | Series | Scratch), Kind::Plain(_)) => joined(),
        (_, below) => below,
    }
}
