//! A column a game, or a column a bowler: games that are known by their totals.

use std::collections::HashMap;

use super::panel::Panel;
use super::row::TableRow;
use super::series::Series;
use super::{Layout, RowReader};
use crate::error::error;
use crate::files::cells::{
    amount, blind_score, formula_fault, has_digit, is_likely_score, is_missed, is_no_game, is_words, number, quote,
};
use crate::files::checks::types::{RowShape, is_misfit_row};
use crate::files::dates::{self, WrittenDate};
use crate::files::doubt::{DoubtKind, Place};
use crate::files::proposal::{Claim, Details};
use crate::files::provenance::{Provenance, week_in};
use crate::files::score_row::{Figure, RowKind};
use crate::files::vocabulary::Word::{self, *};
use crate::files::vocabulary::{Label, label, says};
use crate::files::{Kind, Mapping, Proposal, Role};
use crate::{GameRecord, Rules, ScoringGame};

pub(super) const LAYOUT: Layout = Layout { propose, start };

/// Takes the surest kind of heading that has scores under it.
fn propose(table: &mut Mapping) -> bool {
    if table.has_balls() {
        return !table.totals().is_empty();
    }
    let under = |word| under_word(table, word);
    let bowlers = under_names(table);
    let mut candidates = vec![numbered(table), under(Scratch)];
    // Beside a handicap, "Score" is what the pins and the handicap come to.
    if table.find(Kind::Plain(Handicap)).is_some() {
        candidates.extend([Game, Pins].map(under));
    }
    candidates.extend([under(Score), bowlers.clone(), under(Total), under(Game), under(Pins), under(Points)]);
    let has_scores = |columns: &[usize]| columns.iter().any(|&it| table.filled(it).any(is_likely_score));
    let columns = candidates.into_iter().min_by_key(|it| (!has_scores(it), it.is_empty())).unwrap_or_default();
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

/// The totals of one panel of a table.
struct Totals {
    panel: Panel,
    /// For each column, the date that its headings give, and what the arithmetic check needs to know of it.
    columns: Vec<(Claim<WrittenDate>, Figure)>,
    /// For each column, which game it is and of which week.
    provenance: Vec<Provenance>,
    series: Vec<Series>,
    /// An index into the proposal's lists.
    list: usize,
}

struct Reader {
    panels: Vec<Totals>,
    shape: RowShape,
}

fn start(table: &Mapping, out: &mut Proposal) -> Box<dyn RowReader> {
    let [names, dates] = [Role::Bowler, Role::Date].map(|role| table.nearest(role));
    let owners = |column| (names(column), dates(column));
    let runs = table.totals().chunk_by(|&one, &next| owners(one) == owners(next)).map(Vec::from).collect();
    let panels = Panel::all(table, runs).into_iter().map(|panel| Totals::new(table, panel, out));
    Box::new(Reader { panels: panels.collect(), shape: RowShape::of(table) })
}

impl RowReader for Reader {
    fn read(&mut self, row: &TableRow, out: &mut Proposal) {
        let has_slipped = self.panels.len() == 1 && self.shape.has_slipped(row.table, row.source, &row.cells);
        self.panels.iter_mut().for_each(|totals| totals.read(row, has_slipped, out));
    }
}

impl Totals {
    fn new(table: &Mapping, panel: Panel, out: &mut Proposal) -> Self {
        let games = &panel.games;
        let column = |(position, &index): (usize, &usize)| {
            let own = &table.columns[index];
            let date = date_among([&table.spanning(index).heading, &own.upper]);
            let twin =
                games[..position].iter().rposition(|&it| table.columns[it].heading == own.heading).map(|it| it as u16);
            let (is_chosen, is_headed) = (own.is_chosen, own.kind != Kind::Blank);
            (out.date(date.unwrap_or("")), Figure { twin, is_chosen, is_headed, ..Figure::default() })
        };
        let columns = games.iter().enumerate().map(column).collect();
        let list = out.lists.len();
        out.lists.push(Vec::new());
        Self { series: Series::find(table, &panel), provenance: number_games(table, games), panel, columns, list }
    }

    fn read(&mut self, row: &TableRow, has_slipped: bool, out: &mut Proposal) {
        let cells: Vec<_> = self.panel.games.iter().map(|&column| row.text(column)).collect();
        let has_games = !cells.iter().all(|cell| is_no_game(cell));
        let (mut figures, details) = self.panel.read(row, has_games, out);
        let is_heading = figures.kind == RowKind::Summary && cells.iter().all(|cell| amount(cell) < Some(30));
        if is_heading && (row.source.is_apart || says(row.first(), &[Opponent])) {
            out.begin_summaries(row.first());
        }
        let figure = |(cell, &(_, figure)): (&&str, &(_, Figure))| Figure { value: amount(cell), ..figure };
        figures.cells = cells.iter().zip(&self.columns).map(figure).collect();
        if let Some(details) = details.as_ref().filter(|_| out.options.with_provenance) {
            let missed = (0..cells.len())
                .filter(|&it| is_missed(cells[it]) || (details.is_absent && (!has_games || !cells[it].is_empty())));
            missed.for_each(|position| out.absence(&self.details_at(position, row, details)));
        }
        let Some(mut details) = details.filter(|it| has_games && !it.is_absent) else {
            return out.list(self.list, figures);
        };
        let Some(rules) = self.panel.rules(row, &mut details, out) else { return };
        if has_slipped {
            let cause = "this row does not end where the others do, so its cells may have slipped";
            details.doubt(DoubtKind::Misfit.at(Place::Row), cause, out);
        } else if is_misfit_row(&cells) {
            let cause = "this row has figures that are not like games, so it may hold none";
            details.doubt(DoubtKind::Misfit.at(Place::Row), cause, out);
        }
        let misfits: Vec<_> = self.series.iter().filter_map(|series| series.doubt(&row.cells, out)).collect();
        for (position, index) in self.panel.games.iter().enumerate() {
            let rules = if row.table.columns[*index].says_no_tap() { Rules::NoTap } else { rules };
            let Some(record) = read_cell(cells[position], rules, out) else { continue };
            let mut details = self.details_at(position, row, &details);
            details.doubts.extend(misfits.iter().filter(|(games, _)| games.contains(index)).map(|(_, doubt)| doubt));
            figures.cells[position].game = out.game(record, &details).map(|it| it as u32);
        }
        out.list(self.list, figures);
    }

    /// A row's details, with what the headings over one of its games add.
    fn details_at(&self, position: usize, row: &TableRow, details: &Details) -> Details {
        let (mut details, column) = (details.clone(), &row.table.columns[self.panel.games[position]]);
        let (date, Provenance { game, week, .. }) = (&self.columns[position].0, &self.provenance[position]);
        details.doubts.extend(&column.doubts);
        details.bowler.value = details.bowler.value.or_else(|| column.bowler.clone());
        details.date = if date.is_made() { date.clone() } else { details.date };
        (details.provenance.game, details.provenance.week) = (*game, week.or(details.provenance.week));
        details
    }
}

/// Counts the columns of games afresh for each week, date or bowler that their headings give.
fn number_games(table: &Mapping, games: &[usize]) -> Vec<Provenance> {
    let mut counts = HashMap::new();
    let number = |&column: &usize| {
        let own = &table.columns[column];
        let headings = [&table.spanning(column).heading, &own.upper];
        let week = headings.iter().find_map(|heading| week_in(heading));
        let count = counts.entry((week, date_among(headings), &own.bowler)).or_insert(0);
        *count += 1;
        Provenance { game: Some(*count), week, ..Provenance::default() }
    };
    games.iter().map(number).collect()
}

fn date_among(headings: [&String; 2]) -> Option<&str> {
    headings.into_iter().find_map(|it| dates::within(it).or(dates::is_day(it).then_some(it)))
}

/// The game in a cell that should hold a total.
pub fn read_cell(cell: &str, rules: Rules, out: &mut Proposal) -> Option<GameRecord> {
    let neither = || format!("{} is neither a total from 0 to 300 nor a whole game", quote(cell));
    let game = match number(cell) {
        Some(total @ 1..) => GameRecord::from_total(total, rules),
        None if is_no_game(cell) => return None,
        None if blind_score(cell).is_none() => match ScoringGame::parse(cell, rules) {
            // Nobody could have meant a number by a whole game's marks.
            Ok(game) if game.is_complete() => Ok(GameRecord::from(&game)),
            _ => Err(error!(InvalidNotation, "{}", formula_fault(cell).unwrap_or_else(neither))),
        },
        _ => {
            out.not_bowled(&quote(cell));
            return None;
        }
    };
    game.inspect_err(|error| out.refuse(error)).ok()
}
