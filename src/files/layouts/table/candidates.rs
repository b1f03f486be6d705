//! Finds the columns that hold games or balls, where a heading alone does not say so.

use crate::files::cells::{is_words, number, text};
use crate::files::dates;
use crate::files::grid::Grid;
use crate::files::headings::Kind;
use crate::files::labels::{Label, label};
use crate::files::layouts::balls::FEWEST_BALLS;
use crate::files::layouts::frames::is_ball;
use crate::files::vocabulary::Word;

/// The columns that are numbered or dated, a game each.
pub fn game_columns(grid: &Grid) -> Vec<usize> {
    let is_empty = |column| grid.filled(column).next().is_none();
    let has_scores =
        (0..grid.headings.len()).any(|column| grid.headings[column].kind.is_figures() && grid.holds_scores(column));
    let mut games: Vec<usize> = Vec::new();
    for (column, heading) in grid.headings.iter().enumerate() {
        let follows =
            games.last().is_some_and(|&last| last + 1 == column && !matches!(grid.headings[last].kind, Kind::Game(_)));
        let is_game = match heading.kind {
            // Beside real scores, small numbers under the same heading are points.
            Kind::Game(_) => {
                !(has_scores
                    && grid.filled(column).all(|it| it.len() < 4 && number(it) < Some(11))
                    && grid.filled(column).any(|it| number(it) > Some(0)))
            }
            Kind::Frame(..) if !dates::lacks_year(&heading.text) => false,
            Kind::Frame(..) | Kind::Occasion | Kind::Number(_) => {
                grid.holds_scores(column) || (is_empty(column) && !games.is_empty())
            }
            Kind::Blank => follows && grid.holds_scores(column) && !is_sum_of_two(grid, column),
            _ => false,
        };
        games.extend(is_game.then_some(column));
    }
    // "Game 1" may come again with the handicap added.
    let again = (1..games.len()).find(|&place| grid.headings[games[place]].text == grid.headings[games[0]].text);
    if let Some(count) = again.filter(|&count| count > 1 && games.len() == 2 * count) {
        let gain = |row, place| {
            Some(i32::from(number(text(row, games[count + place]))?) - i32::from(number(text(row, games[place]))?))
        };
        let is_even = |row| {
            (0..count).filter_map(|place| gain(row, place)).all(|it| gain(row, 0).is_none_or(|first| first == it))
        };
        if grid.sample.iter().all(is_even)
            && grid.sample.iter().any(|row| gain(row, 0) > Some(0) && gain(row, 1).is_some())
        {
            games.truncate(count);
        }
    }
    games
}

/// Columns of scores under names, in a table whose rows are days or games.
pub fn bowler_columns(grid: &Grid) -> Vec<usize> {
    let is_bowler = |&column: &usize| {
        let heading = &grid.headings[column].text;
        let is_name =
            matches!(label(heading), Label::Name | Label::Extreme) && !heading.contains(|it: char| it.is_ascii_digit());
        let is_max = label(heading) == Label::Extreme
            && grid.sample.iter().all(|row| row.iter().filter(|cell| **cell == text(row, column)).count() != 1);
        let is_filled = grid.holds_scores(column) || (column > 0 && grid.filled(column).next().is_none());
        let may_be = matches!(grid.headings[column].kind, Kind::Unknown | Kind::Other | Kind::Plain(_)) && !is_max;
        is_words(heading) && may_be && (is_name || label(heading) == Label::Numbered) && is_filled
    };
    let bowlers: Vec<_> = (0..grid.headings.len()).filter(is_bowler).collect();
    let is_key = |column: usize| match grid.headings[column].kind {
        Kind::Blank => {
            !grid.mostly(column, |cell| is_words(cell) && label(cell) == Label::Name && !dates::names_a_month(cell))
        }
        Kind::Plain(Word::Bowler | Word::Name) => grid.mostly(column, |cell| label(cell) == Label::Game),
        Kind::Plain(word) => !matches!(word, Word::Team | Word::Given | Word::Family),
        kind => kind == Kind::Other,
    };
    let differ = bowlers.windows(2).all(|pair| grid.headings[pair[0]].text != grid.headings[pair[1]].text);
    let has_scores = bowlers.iter().any(|&column| grid.holds_scores(column));
    if bowlers.len() > 1 && differ && has_scores && (0..bowlers[0]).all(is_key) { bowlers } else { Vec::new() }
}

/// The columns of a row that holds only a ball, or one frame's balls.
pub fn ball_row(grid: &Grid) -> Vec<usize> {
    let rolls = grid.columns_of(|kind| matches!(kind, Kind::Roll(_)));
    let has_totals =
        (0..grid.headings.len()).any(|column| grid.headings[column].kind.is_figures() && grid.holds_scores(column));
    if has_totals && grid.plain(Word::Frame).is_empty() {
        return Vec::new();
    }
    // In "Ball, Pins" the first only counts the balls.
    let lone = [Word::Pins, Word::Marks, Word::Ball]
        .into_iter()
        .flat_map(|word| grid.plain(word))
        .find(|&it| grid.mostly(it, is_ball));
    let name = [grid.plain(Word::Bowler), grid.plain(Word::Name)].concat().first().copied();
    let by_one_bowler =
        grid.sample.iter().filter(|row| name.is_none_or(|it| text(row, it) == text(&grid.sample[0], it))).count();
    let score = grid
        .plain(Word::Score)
        .into_iter()
        .find(|&it| by_one_bowler >= FEWEST_BALLS && grid.mostly(it, is_ball) && grid.filled(it).all(is_ball));
    if matches!(rolls.len(), 2 | 3) { rolls } else { lone.or(score).into_iter().collect() }
}

fn is_sum_of_two(grid: &Grid, column: usize) -> bool {
    let at = |row, back| number(text(row, column.wrapping_sub(back))).unwrap_or(0);
    grid.sample.iter().all(|row| at(row, 0) == at(row, 1) + at(row, 2))
}
