//! Works out a table's layout from its headings and its first rows.

use super::ball_lines::FEWEST_BALLS;
use super::cells::{is_ball, number};
use super::dates;
use super::headings::{self, Aspect, Heading};
use super::rows::{Cells, trim};
use crate::ScoringGame;
use crate::game::TENTH;

/// The columns about one ball, or about a whole frame.
#[derive(Clone, Copy, Default)]
pub struct Slot {
    pub marks: usize,
    pub leave: Option<usize>,
    pub split: Option<usize>,
    pub foul: Option<usize>,
}

/// Where a row keeps its games.
pub enum Source {
    /// For each frame, a column; the tenth may have more, for its fill balls.
    Frames(Vec<Vec<Slot>>),
    /// For each frame, a column a ball.
    Balls(Vec<Vec<Slot>>),
    /// `Ball 1` to `Ball 21`, with or without a place for the ball that a strike saves.
    Rolls(Vec<usize>),
    Notation(usize),
    /// A game in each column, as a total or in notation.
    Games(Vec<usize>),
    /// A row holds only a ball, or the balls of one frame.
    BallRows(Vec<usize>),
}

pub struct Columns {
    pub source: Source,
    pub width: usize,
    /// One column, or the first and last names.
    pub name: Vec<usize>,
    /// Who bowled each ball or frame.
    pub bowlers: Vec<usize>,
    pub team: Option<usize>,
    /// One column, or the year, the month and the day.
    pub date: Vec<usize>,
    pub handicap: Option<usize>,
    pub rules: Option<usize>,
    pub total: Option<usize>,
    pub tenth_score: Option<usize>,
    pub game_count: Option<usize>,
    pub frame_number: Option<usize>,
}

pub fn read_headings(cells: &Cells) -> Vec<Heading> {
    cells.iter().map(|cell| headings::read(trim(cell))).collect()
}

/// Whether it is the second row of a heading such as `Frame 1` over `Ball 1` and `Ball 2`.
pub fn is_subheading(row: &[Heading]) -> bool {
    let count = |heading: fn(u8) -> Heading, number| row.iter().filter(|&&other| other == heading(number)).count();
    let unnamed = row.iter().all(|heading| *heading != Heading::Unrelated);
    let pairs = |heading| count(heading, 1) >= 10 && count(heading, 2) >= 10;
    pairs(Heading::Roll) || (pairs(Heading::Number) && unnamed)
}

impl Columns {
    /// One layout, or one for each of several tables that stand side by side.
    pub fn plan_blocks(headings: &[Heading], sample: &[Cells]) -> Option<Vec<Self>> {
        let starts = block_starts(headings);
        let ends = starts.iter().skip(1).copied().chain([headings.len()]);
        let block = |(&start, end): (&usize, usize)| {
            // A date or rules that the block lacks is the whole row's.
            let is_shared = |heading| {
                matches!(heading, Heading::Date { .. } | Heading::Rules) && !headings[start..end].contains(&heading)
            };
            let own = |(column, &heading)| {
                if (start..end).contains(&column) || is_shared(heading) { heading } else { Heading::Unrelated }
            };
            Self::plan(&headings.iter().enumerate().map(own).collect::<Vec<_>>(), sample)
        };
        starts.iter().zip(ends).map(block).collect::<Option<_>>().or_else(|| Some(vec![Self::plan(headings, sample)?]))
    }

    /// The layout that these headings describe, if they are a table's.
    fn plan(headings: &[Heading], sample: &[Cells]) -> Option<Self> {
        let find = |wanted| column_of(headings, wanted);
        let best = |kind: fn(u8) -> Heading| (0..3).find_map(|rank| find(kind(rank)));
        let full_name = best(|rank| Heading::Name { rank });
        let name: Vec<_> = match (full_name, find(Heading::FirstName), find(Heading::LastName)) {
            (Some(name), None, Some(last)) if headings[name] == (Heading::Name { rank: 1 }) => vec![name, last],
            (Some(name), ..) => vec![name],
            (None, None, None) => unlabelled_names(headings, sample).into_iter().collect(),
            (None, first, last) => first.into_iter().chain(last).collect(),
        };
        let total = best(|rank| Heading::Total { rank });
        let frame_number = find(Heading::FrameNumber).filter(|_| slots(headings, TENTH as u8 + 1).is_empty());
        let source = source(headings, sample, total, frame_number.is_some(), full_name.is_some())?;
        Some(Self {
            width: headings.len(),
            name,
            bowlers: matching(headings, |heading| matches!(heading, Heading::Frame { aspect: Aspect::Bowler, .. })),
            team: find(Heading::Team),
            date: date_columns(headings, sample),
            handicap: find(Heading::Handicap),
            rules: find(Heading::Rules),
            total: total.filter(|_| !matches!(source, Source::Games(_))),
            tenth_score: find(Heading::Frame { frame: 10, ball: None, aspect: Aspect::Score }),
            game_count: find(Heading::GameCount)
                .filter(|_| matches!(&source, Source::Games(games) if games.len() == 1)),
            frame_number,
            source,
        })
    }
}

/// The first column of each block: the headings begin again where that of the name, or else the date, comes back.
fn block_starts(headings: &[Heading]) -> Vec<usize> {
    const MAX_BLOCKS: usize = 24;
    let name = headings.iter().find(|heading| matches!(heading, Heading::Name { .. }));
    let keys = matching(headings, |heading| heading == *name.unwrap_or(&Heading::Date { rank: 0 }));
    let start = |pair: &[usize]| {
        let alike = (1..=pair[0].min(pair[1] - pair[0] - 1))
            .take_while(|back| headings[pair[0] - back] == headings[pair[1] - back]);
        let leads = |back: &usize| {
            matches!(headings[pair[1] - back], Heading::Date { .. } | Heading::Team | Heading::Unrelated)
        };
        pair[1] - alike.take_while(leads).count()
    };
    [0].into_iter().chain(keys.windows(2).take(MAX_BLOCKS).map(start)).collect()
}

fn date_columns(headings: &[Heading], sample: &[Cells]) -> Vec<usize> {
    let find = |wanted| column_of(headings, wanted);
    // Day or Week may as well stand over weekdays or numbers.
    let vague = matching(headings, |heading| matches!(heading, Heading::Date { .. } | Heading::Day));
    let of_dates = || vague.into_iter().find(|&column| filled(sample, column).any(|cell| dates::read(cell).is_some()));
    let parts = || [Heading::Year, Heading::Month, Heading::Day].into_iter().map(find).collect();
    find(Heading::Date { rank: 0 }).or_else(of_dates).map(|column| vec![column]).or_else(parts).unwrap_or_default()
}

fn column_of(headings: &[Heading], wanted: Heading) -> Option<usize> {
    headings.iter().position(|&heading| heading == wanted)
}

fn matching(headings: &[Heading], wanted: impl Fn(Heading) -> bool) -> Vec<usize> {
    (0..headings.len()).filter(|&column| wanted(headings[column])).collect()
}

fn filled<'a>(sample: &'a [Cells], column: usize) -> impl Iterator<Item = &'a str> {
    sample.iter().filter_map(move |row| row.get(column)).map(|cell| trim(cell)).filter(|cell| !cell.is_empty())
}

/// People often leave the corner above the names empty, or write "Frame" in it.
fn unlabelled_names(headings: &[Heading], sample: &[Cells]) -> Option<usize> {
    let corner = headings.iter().take_while(|heading| matches!(heading, Heading::Blank | Heading::FrameNumber)).count();
    (0..corner).find(|&column| filled(sample, column).any(|cell| cell.starts_with(char::is_alphabetic)))
}

fn source(headings: &[Heading], sample: &[Cells], total: Option<usize>, by_frame: bool, named: bool) -> Option<Source> {
    let numbered = |kind: fn(u8) -> Heading| -> Vec<usize> {
        (1..=30).map_while(|number| column_of(headings, kind(number))).collect()
    };
    let (rolls, numbers) = (numbered(Heading::Roll), numbered(Heading::Number));
    if numbers.len() > 12 && numbers.len() <= 21 && filled(sample, numbers[0]).all(is_ball) {
        return Some(Source::Rolls(numbers));
    }
    // Ten bare numbers head frames, unless totals stand under them.
    let of_totals = numbers.first().is_some_and(|&first| {
        filled(sample, first).any(|cell| number(cell).is_some_and(|total| (100..=300).contains(&total)))
    });
    let mut frames: Vec<_> = (1..=10).map(|frame| slots(headings, frame)).collect();
    if !of_totals && frames.iter().all(|slots| !slots.is_empty()) {
        let by_ball = frames[0].len() > 1;
        frames[TENTH].extend([11, 12].into_iter().flat_map(|frame| slots(headings, frame)));
        frames[TENTH].extend(
            matching(headings, |heading| heading == Heading::Fill)
                .into_iter()
                .map(|marks| Slot { marks, ..Slot::default() }),
        );
        return Some(if by_ball { Source::Balls(frames) } else { Source::Frames(frames) });
    }
    match rolls.len() {
        2 | 3 => return Some(Source::BallRows(rolls)),
        12.. => return Some(Source::Rolls(rolls)),
        _ => {}
    }

    let vague = |wanted: fn(bool, bool) -> bool| {
        matching(
            headings,
            |heading| matches!(heading, Heading::Vague { may_be_total, may_be_ball } if wanted(may_be_total, may_be_ball)),
        )
    };
    let mostly = |column: usize, test: fn(&str) -> bool| {
        filled(sample, column).filter(|cell| test(cell)).count() * 2 > filled(sample, column).count()
    };
    let is_game = |cell: &str| {
        number(cell).is_none() && cell.parse::<ScoringGame>().is_ok_and(|game| game.last_index() > Some(0))
    };
    let notation = column_of(headings, Heading::Notation);
    if let Some(column) =
        notation.or_else(|| vague(|_, _| true).into_iter().find(|&column| filled(sample, column).any(is_game)))
    {
        return Some(Source::Notation(column));
    }
    let mut games = matching(headings, |heading| matches!(heading, Heading::Game(_)));
    // "Game 1" may come twice, the second time with handicap.
    games.retain(|&column| !headings[..column].contains(&headings[column]));
    games.sort_by_key(|&column| if let Heading::Game(number) = headings[column] { number } else { 0 });
    if games.is_empty() && (named || headings[0] == Heading::Blank) {
        games = matching(headings, |heading| heading == Heading::Occasion);
    }
    if let Some(&first) = games.first() {
        // A lone "Game 1" may be a title over lines of their own.
        let is_title =
            first == 0 && games.len() == 1 && sample.first().is_none_or(|row| number(trim(&row[0])).is_none());
        return (!is_title).then_some(Source::Games(games));
    }
    if numbers.len() > 1 && (named || of_totals) {
        return Some(Source::Games(numbers));
    }
    // In "Ball, Pins" the first only counts the balls, so a heading for pins goes first, and then the last one.
    let ball_column = [vague(|_, ball| ball), vague(|total, ball| total && ball)]
        .concat()
        .into_iter()
        .rfind(|&column| mostly(column, is_ball));
    if let Some(column) = ball_column.filter(|_| by_frame || total.is_none()) {
        return Some(Source::BallRows(vec![column]));
    }
    let is_total = |cell: &str| number(cell).is_some_and(|total| total > 30);
    let total = total.or_else(|| vague(|total, _| total).into_iter().find(|&column| mostly(column, is_total)))?;
    if headings.contains(&Heading::Record) && !matches!(headings[total], Heading::Total { rank: 0 | 1 }) {
        return None;
    }
    let name = headings.iter().position(|heading| matches!(heading, Heading::Name { .. }));
    let by_the_first_bowler = sample.iter().filter(|row| name.is_none_or(|name| row.get(name) == sample[0].get(name)));
    if by_the_first_bowler.count() >= FEWEST_BALLS
        && filled(sample, total).next().is_some()
        && filled(sample, total).all(is_ball)
    {
        return Some(Source::BallRows(vec![total]));
    }
    // A lone "Scores" may be a title.
    let heads_scores = sample.is_empty()
        || filled(sample, total).any(|cell| number(cell).is_some() || (headings.len() > 1 && is_game(cell)));
    let has_company = named && total > 0;
    ((heads_scores || has_company) && !by_frame).then(|| Source::Games(vec![total]))
}

/// The columns of one frame's balls, in order.
fn slots(headings: &[Heading], frame: u8) -> Vec<Slot> {
    let find = |ball, aspect| column_of(headings, Heading::Frame { frame, ball, aspect });
    let slot = |ball: Option<u8>, marks: usize| {
        let about = |aspect| {
            find(ball, aspect).or_else(|| {
                find(if ball.is_none() { Some(1) } else { None }, aspect).filter(|_| ball.unwrap_or(1) == 1)
            })
        };
        let leave = about(Aspect::Leave).or(find(ball, Aspect::Pins).filter(|&pins| pins != marks && ball.is_some()));
        Slot { marks, leave, split: about(Aspect::Split), foul: about(Aspect::Foul) }
    };
    let ball_marks =
        |ball| [Aspect::Marks, Aspect::Score, Aspect::Pins].into_iter().find_map(|aspect| find(Some(ball), aspect));
    let balls: Vec<_> = (1..=3).map_while(|ball| Some(slot(Some(ball), ball_marks(ball)?))).collect();
    if !balls.is_empty() {
        return balls;
    }
    let Some(first) = find(None, Aspect::Marks).or_else(|| column_of(headings, Heading::Number(frame))) else {
        return Vec::new();
    };
    // A heading over merged cells is saved as itself and then blanks, or is repeated.
    let span = headings[first + 1..].iter().take(if frame == 10 { 2 } else { 1 });
    let more = span.take_while(|&&heading| heading == Heading::Blank || heading == headings[first]).count();
    (first..=first + more)
        .map(|marks| if marks == first { slot(None, marks) } else { Slot { marks, ..Slot::default() } })
        .collect()
}
