//! A column with a whole game's marks in each cell.

use super::row::TableRow;
use super::scorecard::{Scorecard, propose_totals};
use super::{Layout, RowReader, own};
use crate::ScoringGame;
use crate::files::cells::decimal;
use crate::files::csv::BY_HEADING;
use crate::files::{Kind, Mapping, Proposal, Role, Word, dates};

pub(super) const LAYOUT: Layout = Layout { propose, start };

fn propose(table: &mut Mapping) -> bool {
    if table.is_own {
        return false;
    } else if table.with(Role::Balls).is_empty() {
        table.propose(table.those(|column| holds_notation(table, column)), Role::Notation);
    }
    let games = table.with(Role::Notation).len();
    if games > 0 && table.recorded_totals.is_empty() {
        propose_totals(table, games);
    }
    games > 0
}

fn holds_notation(table: &Mapping, column: usize) -> bool {
    let game = |cell: &str| {
        let is_marked = cell.contains(['X', 'x', '/', ' ', ',']) && decimal(cell).is_none() && !dates::is_day(cell);
        is_marked.then(|| cell.parse::<ScoringGame>().ok())?.filter(|game| game.last_index() > Some(0))
    };
    match table.kind(column) {
        Kind::Plain(Word::Notation) => true,
        Kind::Plain(Word::Marks | Word::Game | Word::Ball | Word::Pins) => {
            table.filled(column).any(|it| game(it).is_some())
        }
        Kind::Unknown | Kind::Blank => table.mostly(column, |cell| game(cell).is_some_and(|it| it.is_complete())),
        _ => false,
    }
}

struct Reader {
    cards: Vec<Scorecard>,
    names_balls: bool,
}

pub(super) fn start(table: &Mapping, _: &mut Proposal) -> Box<dyn RowReader> {
    let cards = Scorecard::all(table, table.with(Role::Notation).into_iter().map(|column| vec![column]).collect());
    Box::new(Reader { cards, names_balls: table.columns.iter().any(|column| column.heading == BY_HEADING) })
}

impl RowReader for Reader {
    fn read(&mut self, row: &TableRow, out: &mut Proposal) {
        for card in &mut self.cards {
            let marks = row.text(card.panel.games[0]);
            if let Some((game, details)) = card.read(row, |rules, _| ScoringGame::parse(marks, rules), out) {
                let by = if self.names_balls { own::bowled_by(&game, row, out) } else { Vec::new() };
                // Beside that column, the name is the row's, even if it is also one of its bowlers'.
                let side = details.bowler.value.clone().unwrap_or_default();
                out.shared_game(&game, by, &side, details);
            }
        }
    }
}
