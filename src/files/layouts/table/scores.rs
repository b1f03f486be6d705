//! Finds the columns that hold games or balls.

use crate::ScoringGame;
use crate::files::cells::{is_words, number, numbers, text};
use crate::files::dates;
use crate::files::grid::Grid;
use crate::files::headings::Kind;
use crate::files::labels::{Label, label};
use crate::files::layouts::balls::FEWEST_BALLS;
use crate::files::layouts::frames::{Frames, is_ball};
use crate::files::summaries::has_handicap;
use crate::files::vocabulary::{Word, is_among};

/// The sets of frames that stand side by side, among the columns that are `free`.
pub fn frames(grid: &Grid, free: impl Fn(usize) -> bool) -> Vec<Frames> {
    // Bare numbers head frames, unless totals stand under them.
    if grid.columns_of(|it| it == Kind::Number(1)).iter().any(|&it| grid.mostly(it, |cell| number(cell) >= Some(100))) {
        return Vec::new();
    }
    let names = grid.plain(&[Word::Bowler, Word::Name]).into_iter().skip(1).take(24);
    let bounds: Vec<_> = [0].into_iter().chain(names).chain([grid.headings.len()]).collect();
    let kinds = |bounds: &[usize]| {
        (0..bounds[1])
            .map(|it| if it >= bounds[0] && free(it) { grid.kind(it) } else { Kind::Other })
            .collect::<Vec<_>>()
    };
    bounds.windows(2).filter_map(|bounds| Frames::recognise(&kinds(bounds))).collect()
}

pub fn holds_notation(grid: &Grid, column: usize) -> bool {
    let game = |cell: &str| {
        let is_marked = cell.contains(['X', 'x', '/', ' ', ',']) && !dates::is_day(cell);
        cell.parse::<ScoringGame>().ok().filter(|game| is_marked && game.last_index() > Some(0))
    };
    match grid.kind(column) {
        Kind::Plain(Word::Notation) => true,
        Kind::Plain(Word::Marks | Word::Game | Word::Ball | Word::Pins | Word::Points) => {
            grid.filled(column).any(|cell| game(cell).is_some())
        }
        Kind::Unknown | Kind::Blank => grid.mostly(column, |cell| game(cell).is_some_and(|it| it.is_complete())),
        _ => false,
    }
}

fn has_totals(grid: &Grid) -> bool {
    grid.columns_of(Kind::is_figures).into_iter().any(|column| grid.holds_scores(column))
}

/// The columns of a row that holds only a ball, or one frame's balls.
pub fn ball_row(grid: &Grid) -> Vec<usize> {
    let (rolls, names) =
        (grid.columns_of(|kind| matches!(kind, Kind::Roll(_))), grid.plain(&[Word::Bowler, Word::Name]));
    if has_totals(grid) && grid.plain(&[Word::Frame]).is_empty() {
        return Vec::new();
    }
    let is_first_bowlers = |row| names.first().is_none_or(|&it| text(row, it) == text(&grid.sample[0], it));
    let is_many = grid.sample.iter().filter(|row| is_first_bowlers(row)).count() >= FEWEST_BALLS;
    let scores = grid.plain(&[Word::Score]).into_iter().filter(|&it| is_many && grid.filled(it).all(is_ball));
    // In "Ball, Pins" the first only counts the balls.
    let mut lone = [Word::Pins, Word::Marks, Word::Ball].into_iter().flat_map(|word| grid.plain(&[word])).chain(scores);
    if matches!(rolls.len(), 2 | 3) { rolls } else { lone.find(|&it| grid.mostly(it, is_ball)).into_iter().collect() }
}

/// The columns that are numbered or dated, a game each.
pub fn numbered(grid: &Grid) -> Vec<usize> {
    let (has_totals, mut games) = (has_totals(grid), Vec::new());
    for (column, heading) in grid.headings.iter().enumerate() {
        let figures = || grid.filled(column).map(number);
        let back = |row, columns| number(text(row, column.wrapping_sub(columns))).map_or(0, u32::from);
        let is_game = match heading.kind {
            // Beside real scores, small numbers under the same heading are points.
            Kind::Game(_) => !(has_totals && figures().max().is_some_and(|most| matches!(most, Some(1..=10)))),
            Kind::Frame(..) if !dates::lacks_year(&heading.text) => false,
            Kind::Frame(..) | Kind::Occasion | Kind::Number(_) => {
                grid.holds_scores(column) || (figures().next().is_none() && !games.is_empty())
            }
            // The rest of a merged heading, unless it is the sum of the two before it.
            Kind::Blank => {
                games.last().is_some_and(|&last| last + 1 == column && !matches!(grid.kind(last), Kind::Game(_)))
                    && grid.holds_scores(column)
                    && grid.sample.iter().any(|row| back(row, 0) != back(row, 1) + back(row, 2))
            }
            _ => false,
        };
        games.extend(is_game.then_some(column));
    }
    // The games may come again with the handicap added.
    let (scratch, again) = games.split_at(games.len() / 2);
    let rows = grid.sample.iter().map(|row| [scratch, again].map(|half| numbers(row, half)));
    let mut differing = rows.filter(|[scratch, again]| scratch != again).peekable();
    let comes_again = scratch.len() > 1 && grid.headings[scratch[0]].text == grid.headings[again[0]].text;
    if comes_again && differing.peek().is_some() && differing.all(|[scratch, again]| has_handicap(&scratch, &again)) {
        return scratch.into();
    }
    games
}

/// Columns of scores under names, in a table whose rows are days or games.
pub fn under_names(grid: &Grid) -> Vec<usize> {
    let is_bowler = |&column: &usize| {
        let heading = &grid.headings[column].text;
        let is_name = match label(heading) {
            Label::Name => !heading.contains(|it: char| it.is_ascii_digit()),
            other => other == Label::Numbered || is_among("max", heading),
        };
        let may_be = matches!(grid.kind(column), Kind::Unknown | Kind::Other | Kind::Plain(_));
        is_name && may_be && is_words(heading) && (grid.holds_scores(column) || grid.filled(column).next().is_none())
    };
    let is_key = |column: usize| match grid.kind(column) {
        Kind::Blank => !grid.mostly(column, |it| is_words(it) && label(it) == Label::Name && !dates::names_a_month(it)),
        Kind::Plain(Word::Bowler | Word::Name) => {
            grid.mostly(column, |cell| matches!(label(cell), Label::Game | Label::Week))
        }
        Kind::Plain(word) => !matches!(word, Word::Team | Word::Given | Word::Family | Word::Opponent),
        kind => kind == Kind::Other,
    };
    let bowlers: Vec<_> = (0..grid.headings.len()).filter(is_bowler).collect();
    let differ = bowlers.windows(2).all(|pair| grid.headings[pair[0]].text != grid.headings[pair[1]].text);
    let has_scores = bowlers.iter().any(|&column| grid.holds_scores(column));
    if bowlers.len() > 1 && differ && has_scores && (0..bowlers[0]).all(is_key) { bowlers } else { Vec::new() }
}

/// The columns under `word` that hold a game's total.
pub fn headed(grid: &Grid, word: Word, has_balls: bool) -> Vec<usize> {
    // Beside averages or high games, a total is a season's.
    let is_standings = !has_balls && !grid.plain(&[Word::Figure, Word::Average]).is_empty();
    let (handicaps, others) = (grid.plain(&[Word::Handicap]), grid.plain(&[Word::Game, Word::Pins, Word::Score]));
    let includes_handicap = |column: usize| {
        let adds_up = |row, other: usize| match numbers(row, &[other, handicaps[0], column])[..] {
            [scratch, handicap, total] => scratch.checked_add(handicap) == Some(total),
            _ => true,
        };
        let is_scratch = |&other: &usize| grid.holds_scores(other) && grid.sample.iter().all(|row| adds_up(row, other));
        !handicaps.is_empty()
            && grid.filled(handicaps[0]).any(|it| number(it) > Some(0))
            && others.iter().any(is_scratch)
    };
    let is_sure = |&column: &usize| match word {
        _ if !has_balls && includes_handicap(column) => false,
        Word::Scratch | Word::Score => true,
        Word::Total if is_standings || is_among("series serie ss", &grid.headings[column].text) => false,
        Word::Total => has_balls || !grid.mostly(column, |it| it.parse::<f64>().is_ok_and(|it| it > 300.0)),
        _ => (!is_standings || word == Word::Game) && !has_balls && grid.holds_scores(column),
    };
    grid.plain(&[word]).into_iter().filter(is_sure).collect()
}
