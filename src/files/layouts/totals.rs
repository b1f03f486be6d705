//! A column a game, or a column a bowler: games that are known by their totals.

use super::row::{Side, TableRow};
use super::series::Series;
use super::{Layout, RowReader};
use crate::error::{Error, error};
use crate::files::cells::{
    amount, blind_score, formula_fault, has_digit, is_likely_score, is_no_game, is_words, number, quote,
};
use crate::files::checks::arithmetic::{Figure, Standing};
use crate::files::checks::types::{RowShape, is_misfit_row};
use crate::files::dates::{self, WrittenDate};
use crate::files::grid::tokens;
use crate::files::proposal::{Claim, Details};
use crate::files::vocabulary::Word::{self, *};
use crate::files::vocabulary::{Label, label, says};
use crate::files::{Kind, Mapping, Proposal, Role};
use crate::{GameRecord, ScoringGame};

pub(super) const LAYOUT: Layout = Layout { propose, start };

/// Takes the surest kind of heading that has scores under it.
fn propose(table: &mut Mapping) -> bool {
    if table.has_balls() {
        return !table.totals().is_empty();
    }
    let [scratch, score, total, game, pins, points] =
        [Scratch, Score, Total, Game, Pins, Points].map(|word| under_word(table, word));
    // Beside a handicap, "Score" is what the pins and the handicap come to.
    let before_handicap = table.find(Kind::Plain(Handicap)).map(|_| [game.clone(), pins.clone()]).unwrap_or_default();
    let bowlers = under_names(table);
    let kinds = [numbered(table), scratch].into_iter().chain(before_handicap);
    let mut kinds = kinds.chain([score, bowlers.clone(), total, game, pins, points]).filter(|it| !it.is_empty());
    let has_scores = |columns: &Vec<usize>| columns.iter().any(|&it| table.filled(it).any(is_likely_score));
    let columns = kinds.clone().find(has_scores).or_else(|| kinds.next()).unwrap_or_default();
    for &index in &columns {
        let own = &table.columns[index];
        let spans_some = is_name(&own.upper) && columns.iter().any(|&it| table.columns[it].upper != own.upper);
        let bowler = if columns == bowlers { Some(&own.heading) } else { spans_some.then_some(&own.upper) };
        table.columns[index].bowler = bowler.cloned();
    }
    table.propose(columns, Role::Score);
    !table.totals().is_empty()
}

fn is_name(heading: &str) -> bool {
    is_words(heading) && label(heading) == Label::Name && (!has_digit(heading) || says(heading, &[Bowler]))
}

/// The columns that are numbered or dated, a game each.
fn numbered(table: &Mapping) -> Vec<usize> {
    let is_numbered = |column: usize| matches!(table.kind(column), Kind::Game | Kind::Occasion | Kind::Number(_));
    let has_scores = table.those(is_numbered).into_iter().any(|column| table.holds_scores(column));
    // Beside real scores, small numbers under the same heading are points.
    let is_points = |column| has_scores && matches!(table.filled(column).map(amount).max(), Some(Some(1..=10)));
    table.those(|column| match table.kind(column) {
        Kind::Game => !is_points(column),
        Kind::Occasion | Kind::Number(_) => has_scores && !is_points(column) && !table.mostly(column, is_words),
        // The rest of a merged heading.
        Kind::Blank => table.spanning(column).kind == Kind::Occasion && table.holds_scores(column),
        _ => false,
    })
}

/// Columns of scores under names, in a table whose rows are days or games.
fn under_names(table: &Mapping) -> Vec<usize> {
    let may_be_bowler = |it: usize| {
        let is_unknown = table.kind(it) == Kind::Unknown || table.kind(it).is(&[Bowler, Extreme, Marks]);
        is_unknown && is_name(&table.columns[it].heading)
    };
    let bowlers = table.those(|column| may_be_bowler(column) && table.holds_scores(column));
    let names_rows = |column: usize| !table.kind(column).is(&[Caption]) && table.holds_names(column);
    if bowlers.len() > 1 && !(0..bowlers[0]).any(names_rows) { bowlers } else { Vec::new() }
}

/// The columns under `word` that hold a game's total.
fn under_word(table: &Mapping, word: Word) -> Vec<usize> {
    // Beside averages or high games, a total is a season's.
    let is_standings = !table.headed(&[Word::Figure, Average]).is_empty();
    let mut columns = table.headed(&[word]);
    columns.retain(|&column| match word {
        Scratch | Score => true,
        Points if !table.filled(column).any(|cell| number(cell) >= Some(100)) => false,
        _ => (word == Game || !is_standings) && table.holds_scores(column),
    });
    columns
}

/// The totals of one side of a table.
struct Totals {
    side: Side,
    /// For each column, the date that its headings give, and what the arithmetic check needs to know of it.
    columns: Vec<(Claim<WrittenDate>, Figure)>,
    series: Vec<Series>,
    /// An index into the proposal's lists.
    list: usize,
}

struct Reader {
    sides: Vec<Totals>,
    shape: RowShape,
}

fn start(table: &Mapping, out: &mut Proposal) -> Box<dyn RowReader> {
    let owners = |column| [Role::Bowler, Role::Date].map(|role| table.nearest(role, column));
    let totals = table.totals();
    let sides = totals.chunk_by(|&one, &next| owners(one) == owners(next)).map(|games| Totals::new(table, games, out));
    Box::new(Reader { sides: sides.collect(), shape: RowShape::of(table) })
}

impl RowReader for Reader {
    fn read(&mut self, row: &TableRow, out: &mut Proposal) {
        let has_slipped = self.sides.len() == 1 && self.shape.has_slipped(row.table, row.source, &row.cells);
        self.sides.iter_mut().for_each(|totals| totals.read(row, has_slipped, out));
    }
}

impl Totals {
    fn new(table: &Mapping, games: &[usize], out: &mut Proposal) -> Self {
        let column = |(position, &index): (usize, &usize)| {
            let own = &table.columns[index];
            let mut headings = [&table.spanning(index).heading, &own.upper].into_iter();
            let date = headings.find_map(|it| dates::within(it).or(dates::is_day(it).then_some(it)));
            let twin = games[..position].iter().rposition(|&it| table.columns[it].heading == own.heading);
            let figure =
                Figure { twin, is_chosen: own.is_chosen, is_headed: own.kind != Kind::Blank, ..Figure::default() };
            (out.date(date.unwrap_or("")), figure)
        };
        let columns = games.iter().enumerate().map(column).collect();
        out.lists.push(Vec::new());
        Self {
            side: Side::new(table, games.to_vec()),
            columns,
            series: Series::find(table, games),
            list: out.lists.len() - 1,
        }
    }

    fn read(&mut self, row: &TableRow, has_slipped: bool, out: &mut Proposal) {
        let cells: Vec<_> = self.side.games.iter().map(|&column| row.text(column)).collect();
        let (mut figures, details) = self.side.read(row, !cells.iter().all(|cell| is_no_game(cell)), out);
        // Such as "Opponents" in a row of its own.
        if figures.standing == Standing::Summary && !cells.iter().any(|cell| amount(cell) >= Some(30)) {
            let first = row.filled().map(|(_, cell)| cell).find(|cell| is_words(cell)).unwrap_or("");
            if row.source.is_apart || says(first, &[Opponent]) {
                out.begin_summaries(first);
            }
        }
        figures.cells =
            self.columns.iter().zip(&cells).map(|(it, cell)| Figure { value: amount(cell), ..it.1 }).collect();
        if let Some((mut details, rules)) = details.and_then(|details| Some((details, row.rules(out)?))) {
            if has_slipped {
                details.doubt("this row does not end where the others do, so its cells may have slipped", out);
            } else if is_misfit_row(&cells) {
                details.doubt("this row has figures that are not like games, so it may hold none", out);
            }
            let misfits = self.series.iter().filter_map(|series| Some((series, series.misfit(&row.cells)?)));
            let misfits: Vec<_> =
                misfits.map(|(series, (sum, total))| (series, out.series_differs(sum, total))).collect();
            for (position, &column) in self.side.games.iter().enumerate() {
                let Some(record) = read_cell(cells[position], rules, out) else { continue };
                let (mut details, date) = (details.clone(), &self.columns[position].0);
                details.doubts.extend(misfits.iter().filter(|it| it.0.games.contains(&column)).map(|it| it.1));
                details.doubts.extend(&row.column_doubts[column]);
                details.bowler.value = details.bowler.value.or_else(|| row.table.columns[column].bowler.clone());
                details.date = if date.is_made() { date.clone() } else { details.date };
                figures.cells[position].game = out.game(record, &details);
            }
        }
        out.list(self.list, figures);
    }
}

/// Proposes the game in a cell that should hold a total.
pub fn propose_cell(cell: &str, rules: crate::Rules, details: &Details, out: &mut Proposal) -> Option<usize> {
    read_cell(cell, rules, out).and_then(|record| out.game(record, details))
}

fn read_cell(cell: &str, rules: crate::Rules, out: &mut Proposal) -> Option<GameRecord> {
    let game = match number(cell) {
        Some(total @ 1..) => GameRecord::from_total(total, rules),
        None if is_no_game(cell) => return None,
        None if blind_score(cell).is_none() => read_marks(cell, rules),
        _ => {
            out.not_bowled(&quote(cell));
            return None;
        }
    };
    game.inspect_err(|error| out.refuse(error)).ok()
}

/// Marks count only if nobody could have meant a number by them.
fn read_marks(cell: &str, rules: crate::Rules) -> Result<GameRecord, Error> {
    let is_surely_marks =
        tokens(cell).count() > 1 && tokens(cell).any(|it| it.ends_with(['X', 'x', '/', '?']) && !is_words(it));
    match ScoringGame::parse(cell, rules) {
        Ok(game) if is_surely_marks || game.is_complete() => Ok(GameRecord::from(&game)),
        Err(error) if is_surely_marks => Err(error),
        _ => {
            let neither = || format!("{} is neither a total from 0 to 300 nor a game", quote(cell));
            Err(error!(InvalidNotation, "{}", formula_fault(cell).unwrap_or_else(neither)))
        }
    }
}
