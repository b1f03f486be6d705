//! A game's total in a cell, and the series that such games add up to.

use crate::error::{Error, error};
use crate::files::cells::{blind_score, is_likely_score, is_no_game, number, quote, text};
use crate::files::findings::Findings;
use crate::files::grid::Grid;
use crate::files::headings::Kind;
use crate::files::rows::Cells;
use crate::files::vocabulary::Word;
use crate::{GameRecord, Rules, ScoringGame};

/// A run of games, and the columns after it that may hold its sum.
pub struct Series {
    games: Vec<usize>,
    sums: Vec<usize>,
    /// All of the bowler's games in the row, which a total may also be the sum of.
    season: std::rc::Rc<[usize]>,
    handicaps: Vec<usize>,
}

impl Series {
    /// The series among a bowler's `columns`. `end` is where those of the next bowler or day begin.
    pub fn find(grid: &Grid, columns: &[usize], end: usize) -> Vec<Self> {
        let (season, mut all) = (std::rc::Rc::from(columns), Vec::<Self>::new());
        for column in columns[0]..end {
            let is_sum =
                matches!(grid.kind(column), Kind::Plain(Word::Total | Word::Scratch | Word::Score | Word::Pins));
            match (all.last_mut(), columns.contains(&column)) {
                (Some(series), true) if series.sums.is_empty() => series.games.push(column),
                (_, true) => {
                    let (season, handicaps) = (std::rc::Rc::clone(&season), grid.plain(&[Word::Handicap]));
                    all.push(Self { games: vec![column], sums: Vec::new(), season, handicaps });
                }
                (Some(series), false) if is_sum => series.sums.push(column),
                _ => {}
            }
        }
        // A total that is never the sum, and too large for a game, is a season's or has a handicap in it.
        let is_other = |series: &Self| {
            let fits = |row| series.misfit(row).is_none() && !text(row, series.games[0]).is_empty();
            let is_small = |&sum: &usize| grid.mostly(sum, is_likely_score);
            grid.sample.len() > 2 && !grid.sample.iter().any(fits) && !series.sums.iter().any(is_small)
        };
        all.retain(|series| series.games.len() > 1 && !is_other(series));
        all
    }

    /// The sum of the games and their recorded total, if they differ.
    pub fn misfit(&self, cells: &Cells) -> Option<(u32, u32)> {
        let figures = |columns: &[usize], read: fn(&str) -> Option<u16>| {
            columns.iter().filter_map(|&column| read(text(cells, column))).map(u32::from).collect::<Vec<_>>()
        };
        let (recorded, own) = (figures(&self.sums, number), figures(&self.games, number));
        let (sum, count) = (own.iter().sum::<u32>(), own.len() as u32);
        let blind: u32 = figures(&self.games, blind_score).iter().sum();
        let handicaps = figures(&self.handicaps, number).into_iter();
        let added = handicaps.flat_map(|pins| [pins, pins * count, pins * self.games.len() as u32]).chain([0]);
        let fits = added.flat_map(|pins| [sum + pins, sum + blind + pins]).any(|total| recorded.contains(&total))
            || recorded.contains(&figures(&self.season, number).iter().sum());
        Some((sum, *recorded.first().filter(|_| count > 0 && !fits)?))
    }
}

/// The game in a cell under a heading such as Score. Marks count only if nobody could have meant a number by them.
pub fn read_cell(cell: &str, heading: &str, rules: Rules, out: &mut Findings) -> Option<GameRecord> {
    let tokens = cell.split([' ', ',', ';', '|']).filter(|token| !token.is_empty()).count();
    let surely_marks = (tokens > 2 && !cell.split([' ', ',', ';']).all(is_likely_score))
        || (tokens == 2 && cell.contains(['X', 'x', '/', '?']));
    let game: Result<_, Error> = match number(cell) {
        _ if is_no_game(cell) => return None,
        total if total == Some(0) || (total.is_none() && blind_score(cell).is_some()) => {
            out.not_bowled(&quote(cell));
            return None;
        }
        Some(total) => GameRecord::from_total(total, rules),
        None => match ScoringGame::parse(cell, rules) {
            Ok(game) if surely_marks || game.is_complete() => Ok(GameRecord::from(&game)),
            Err(error) if surely_marks => Err(error),
            _ => Err(error!(InvalidNotation, "{} is neither a total from 0 to 300 nor a game", quote(cell))),
        },
    };
    let placed = |error: Error| if heading.is_empty() { error } else { error.within(format_args!("{heading}")) };
    game.map_err(|error| out.refuse(&placed(error))).ok()
}
