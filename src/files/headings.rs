//! What one heading says of its column.

use super::cells::number;
use super::dates;
use super::vocabulary::{ORDINALS, Word, meaning, runs};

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
    Game(u8),
    /// `Week 2`, or a date, which heads games if scores stand under it.
    Occasion,
    /// `Ball 17`.
    Roll(u8),
    /// `Frame 3`, or with a ball, `Frame 3 Ball 2`.
    Frame(u8, Option<u8>, Aspect),
}

impl Kind {
    pub fn is_known_word(self) -> bool {
        !matches!(self, Self::Blank | Self::Unknown | Self::Number(_))
    }

    pub fn is_figures(self) -> bool {
        use Word::*;
        matches!(self, Self::Game(_) | Self::Number(_) | Self::Roll(_))
            || matches!(self, Self::Plain(Game | Score | Scratch | Total | Pins | Points | Leave | Split | Foul | Fill))
    }
}

pub fn kind(heading: &str) -> Kind {
    match number(heading).map(u8::try_from) {
        _ if heading.is_empty() => return Kind::Blank,
        _ if heading.len() > 80 => return Kind::Unknown,
        Some(Ok(number)) => return Kind::Number(number),
        _ if dates::read(heading).is_some() && heading.matches(',').count() < 2 => return Kind::Occasion,
        _ => {}
    }
    let lower = heading.to_lowercase();
    // Anywhere but in a heading, it is more likely the German for a day.
    if lower == "tag" {
        return Kind::Plain(Word::Tag);
    }
    if let Some(word) = meaning(&runs(&lower).collect::<String>()).filter(|_| lower.len() > 1) {
        return worded(&[word], &[]);
    }
    let (mut words, mut numbers) = (Vec::new(), Vec::new());
    for run in runs(&lower) {
        let ordinal = ORDINALS.split(' ').position(|ordinal| ordinal == run).map(|place| place as u8 % 10 + 1);
        // "1b" and "F1b" are a frame's second ball.
        let letter = ["a", "b", "c"].iter().position(|&letter| letter == run).map(|place| place as u8 + 1);
        let letter = letter
            .filter(|_| numbers.len() == 1 && lower.ends_with(run) && words.iter().all(|&it| it == Some(Word::Frame)));
        // Programs run words together, as in "TotalScore".
        let two_words =
            || (3..run.len().saturating_sub(1)).find_map(|at| Some([meaning(run.get(..at)?)?, meaning(&run[at..])?]));
        match (run.parse::<u8>().ok().or(ordinal).or(letter), meaning(run)) {
            (Some(number), _) => numbers.push(number),
            (_, Some(word)) => words.push(Some(word)),
            _ => words.extend(two_words().map_or(vec![None], |pair| pair.map(Some).into())),
        }
    }
    let known: Vec<_> = words.iter().flatten().copied().filter(|&word| word != Word::Filler).collect();
    let is_dated = dates::lacks_year(heading) || known.contains(&Word::Occasion) && numbers.len() > 2;
    match worded(&known, &numbers) {
        _ if is_dated && (numbers.len() != 2 || !known.is_empty() || numbers[1] > 3) => Kind::Occasion,
        _ if heading == "#" || heading == "+/-" => Kind::Other,
        // One letter alone is an initial.
        _ if lower.len() == 1 => Kind::Unknown,
        kind if !words.contains(&None) => kind,
        // These words settle it, whatever stands beside them.
        kind @ Kind::Plain(Word::Date | Word::Handicap | Word::Average | Word::Id) => kind,
        _ if known.iter().any(|word| matches!(word, Word::Figure | Word::Opponent)) => Kind::Other,
        _ => Kind::Unknown,
    }
}

fn worded(words: &[Word], numbers: &[u8]) -> Kind {
    use Word::*;
    let has = |word| words.contains(&word);
    let only = |allowed: &[Word]| words.iter().all(|word| allowed.contains(word));
    let aspects = [(Leave, Aspect::Leave), (Split, Aspect::Split), (Foul, Aspect::Foul), (Bowler, Aspect::Bowler)];
    let aspects = aspects.into_iter().chain([(Name, Aspect::Bowler), (Score, Aspect::Score), (Total, Aspect::Score)]);
    let aspect = aspects.chain([(Pins, Aspect::Pins)]).find(|&(word, _)| has(word)).map_or(Aspect::Marks, |it| it.1);
    let is_of_balls = only(&[Frame, Ball, Marks, Points, Leave, Split, Foul, Bowler, Name, Score, Total, Pins]);
    let first_of = |wanted: &[Word]| wanted.iter().copied().find(|&word| has(word)).map(Kind::Plain);
    let settled = first_of(&[Date, Average, Handicap, Id, Absent, Present, Note]);
    match (words, numbers) {
        ([], &[number]) => Kind::Number(number),
        ([], &[frame @ ..=12, ball @ ..=3]) => Kind::Frame(frame, Some(ball), Aspect::Marks),
        ([], []) => Kind::Other,
        ([], _) => Kind::Unknown,
        ([Ball], &[number]) => Kind::Roll(number),
        ([Ball, Frame, ..], &[ball, frame]) if is_of_balls => Kind::Frame(frame, Some(ball), aspect),
        (_, &[frame, ball]) if is_of_balls && (has(Frame) || has(Ball)) => Kind::Frame(frame, Some(ball), aspect),
        (_, &[frame]) if is_of_balls && has(Frame) => Kind::Frame(frame, None, aspect),
        _ if has(Fill) && only(&[Fill, Frame, Ball, Marks]) => Kind::Plain(Fill),
        ([Opponent], _) => Kind::Plain(Opponent),
        _ if has(Printed) || has(Opponent) || has(Figure) => Kind::Other,
        _ if has(Extreme) && words.len() > 1 => Kind::Plain(Figure),
        _ if settled.is_some() => settled.unwrap_or(Kind::Other),
        ([Team, Name] | [Team], _) => Kind::Plain(Team),
        _ if only(&[Bowler, Name, Ball]) && !only(&[Ball]) && words[0] != Ball => Kind::Plain(words[0]),
        (_, &[.., number]) if has(Game) && only(&[Game, Occasion, Score, Scratch, Total, Pins, Bowler]) => {
            Kind::Game(number)
        }
        (_, &[number]) if only(&[Games, Score, Scratch, Pins, Bowler]) => Kind::Game(number),
        ([Total], [_]) => Kind::Occasion,
        (_, [_, ..]) if only(&[Occasion, Day, Score, Scratch, Pins]) => Kind::Occasion,
        (_, [_, ..]) if has(Points) => Kind::Other,
        _ if only(&[Game, Games, Score, Scratch, Total, Pins, Points, Bowler, Occasion, Weekday, Title, Fill])
            && words.len() > 1 =>
        {
            let total = first_of(&[Games, Scratch, Score, Points, Total, Pins, Game]);
            if has(Occasion) && has(Total) { Kind::Plain(Total) } else { total.unwrap_or(Kind::Other) }
        }
        (&[word], _) => Kind::Plain(word),
        // "League game" is as likely one as not.
        ([.., Game | Score], _) if !has(Team) && !has(Total) => Kind::Unknown,
        _ => Kind::Other,
    }
}

/// The kind of a column whose heading stands under one that spans several.
pub fn stacked(upper: &str, lower: &str) -> Kind {
    let joined = || kind(&format!("{upper} {lower}"));
    match (kind(upper), kind(lower)) {
        (above, Kind::Blank) => above,
        (above @ Kind::Plain(Word::Name | Word::Bowler), Kind::Plain(Word::Date)) => above,
        (_, below) if !below.is_figures() || (upper == lower && number(upper).is_none()) => below,
        (Kind::Occasion, Kind::Plain(Word::Score | Word::Scratch | Word::Pins | Word::Points)) => Kind::Occasion,
        (Kind::Frame(..) | Kind::Number(_) | Kind::Other, _) => joined(),
        (Kind::Plain(Word::Handicap | Word::Average | Word::Points | Word::Pins), _) => joined(),
        (Kind::Game(_) | Kind::Plain(Word::Total | Word::Scratch), Kind::Plain(_)) => joined(),
        (_, below) => below,
    }
}
