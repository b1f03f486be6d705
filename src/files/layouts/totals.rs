//! A column a game, or a column a bowler: totals, their series, and the rows that sum them up.

use crate::error::{Error, error};
use crate::files::cells::{blind_score, is_likely_score, is_no_game, number, quote, text};
use crate::files::findings::Findings;
use crate::files::grid::Grid;
use crate::files::headings::Kind;
use crate::files::labels::{Label, Tally};
use crate::files::rows::Cells;
use crate::files::vocabulary::Word;
use crate::game::PERFECT_SCORE;
use crate::{GameRecord, Rules, ScoringGame};

pub struct Totals {
    pub columns: Vec<usize>,
    /// Each run of games, and the columns that may hold its sum.
    series: Vec<(Vec<usize>, Vec<usize>)>,
    handicaps: Vec<usize>,
    /// For each column: since the last summary, and since the headings.
    tallies: Vec<[Tally; 2]>,
    is_summed_up: bool,
}

/// Whether a row's figures are games.
#[derive(PartialEq)]
pub enum Verdict {
    Games,
    Summary,
    Either,
}

impl Totals {
    /// `end` is where the columns of the next bowler or day begin.
    pub fn new(grid: &Grid, columns: Vec<usize>, end: usize) -> Self {
        let is_sum = |column: usize| {
            let kind = grid.headings[column].kind;
            matches!(kind, Kind::Plain(Word::Total | Word::Scratch | Word::Score | Word::Pins))
                && !columns.contains(&column)
        };
        let mut series: Vec<(Vec<usize>, Vec<usize>)> = Vec::new();
        for column in columns[0]..end {
            match series.last_mut() {
                Some((_, sums)) if is_sum(column) => sums.push(column),
                _ if !columns.contains(&column) => {}
                Some((games, sums)) if sums.is_empty() => games.push(column),
                _ => series.push((vec![column], Vec::new())),
            }
        }
        let tallies = vec![Default::default(); columns.len()];
        let mut totals =
            Self { columns, series: Vec::new(), handicaps: grid.plain(Word::Handicap), tallies, is_summed_up: false };
        // A total that is never the sum, and too large for a game, is a season's or has a handicap in it.
        series.retain(|series| {
            let never_fits = grid.sample.len() > 2
                && grid
                    .sample
                    .iter()
                    .all(|row| totals.misfit(series, row).is_some() || text(row, series.0[0]).is_empty());
            series.0.len() > 1 && !(never_fits && series.1.iter().all(|&sum| !grid.mostly(sum, is_likely_score)))
        });
        totals.series = series;
        totals
    }

    /// The sum of a run of games and its recorded total, if they differ.
    fn misfit(&self, (games, sums): &(Vec<usize>, Vec<usize>), cells: &Cells) -> Option<(u32, u16)> {
        let recorded: Vec<_> = sums.iter().filter_map(|&column| number(text(cells, column))).collect();
        let scores = |columns: &[usize]| {
            columns.iter().filter_map(|&it| number(text(cells, it))).map(u32::from).collect::<Vec<_>>()
        };
        let (&first, own) = (recorded.first()?, scores(games));
        let blind: u32 = games.iter().filter_map(|&column| blind_score(text(cells, column))).map(u32::from).sum();
        let (sum, count) = (own.iter().sum::<u32>(), own.len() as u32);
        let handicaps =
            scores(&self.handicaps).into_iter().flat_map(|pins| [pins, pins * count, pins * games.len() as u32]);
        let mut fitting = handicaps
            .chain([0])
            .flat_map(|pins| [sum + pins, sum + blind + pins])
            .chain(std::iter::once_with(|| scores(&self.columns).iter().sum()));
        (count > 0 && !fitting.any(|total| recorded.iter().any(|&it| u32::from(it) == total))).then_some((sum, first))
    }

    /// Reports each series that its games do not add up to, and gives the columns of those that were not bowled.
    pub fn check_series(&self, cells: &Cells, out: &mut Findings) -> Vec<usize> {
        let mut unbowled = Vec::new();
        for (series, (sum, recorded)) in
            self.series.iter().filter_map(|series| Some((series, self.misfit(series, cells)?)))
        {
            if recorded == 0 && series.0.iter().all(|&column| text(cells, column) == text(cells, series.0[0])) {
                out.not_bowled("each of the equal scores in a series of 0");
                unbowled.extend(&series.0);
            } else {
                out.series_differs(sum, recorded);
            }
        }
        unbowled
    }

    /// `label` is `None` for a row that lacks its name and has nothing but figures.
    pub fn judge(&self, label: Option<Label>, cells: &Cells) -> Verdict {
        let filled = self.columns.iter().zip(&self.tallies).map(|(&column, tallies)| (text(cells, column), tallies));
        let filled: Vec<_> = filled.filter(|(cell, _)| !is_no_game(cell)).collect();
        let fits = |test: fn(Tally, u16) -> bool| {
            (0..2).any(|scope| {
                filled.iter().all(|(cell, tallies)| number(cell).is_some_and(|it| test(tallies[scope], it)))
            })
        };
        let is_beyond_games = || {
            let is_beyond = |figure: f64| figure > PERFECT_SCORE.into() || figure.fract() != 0.0;
            filled.iter().any(|(cell, _)| cell.replace(',', ".").parse().is_ok_and(is_beyond))
        };
        let several = filled.len() > 1;
        match label {
            Some(Label::Summary) => Verdict::Summary,
            None if filled.iter().all(|(cell, _)| number(cell) == Some(0)) || fits(Tally::is_sum) => Verdict::Summary,
            None | Some(Label::MaybeSummary) if is_beyond_games() || (several && fits(Tally::is_mean)) => {
                Verdict::Summary
            }
            Some(Label::MaybeSummary) if fits(Tally::is_sum) || fits(Tally::is_mean) || fits(|_, it| it < 30) => {
                Verdict::Summary
            }
            Some(_) if fits(Tally::is_sum) && several && is_beyond_games() => Verdict::Summary,
            Some(_) if fits(Tally::is_sum) && several => Verdict::Either,
            Some(Label::Extreme) if fits(Tally::is_extreme) => Verdict::Either,
            Some(Label::Numbered) if self.is_summed_up => Verdict::Either,
            None if several || fits(Tally::is_mean) => Verdict::Either,
            Some(Label::MaybeSummary | Label::Caption) => Verdict::Either,
            _ => Verdict::Games,
        }
    }

    pub fn sum_up(&mut self) {
        self.is_summed_up = true;
    }

    pub fn count(&mut self, cells: &Cells) {
        let is_new_block = std::mem::take(&mut self.is_summed_up);
        for (&column, tallies) in self.columns.iter().zip(&mut self.tallies) {
            if is_new_block {
                tallies[0] = Tally::default();
            }
            if let Some(score) = number(text(cells, column)).or_else(|| blind_score(text(cells, column))) {
                tallies.iter_mut().for_each(|tally| tally.add(score));
            }
        }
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
