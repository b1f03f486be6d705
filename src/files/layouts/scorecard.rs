//! What the layouts with a whole game's balls in a row share: the total that is recorded beside them.

use super::panel::Panel;
use super::row::TableRow;
use super::totals::read_cell;
use crate::files::cells::{is_missed, is_no_game, number, quote};
use crate::files::doubt::{DoubtKind, Place};
use crate::files::headings::Aspect;
use crate::files::proposal::Details;
use crate::files::score_row::RowKind;
use crate::files::{Kind, Mapping, ProblemCode, Proposal, Role, Word};
use crate::{Error, Rules, ScoringGame};

/// Proposes a recorded total for each of so many games in a row.
pub fn propose_totals(table: &mut Mapping, games: usize) {
    let headed = [Word::Scratch, Word::Score, Word::Total].map(|word| table.free(|kind| kind.is(&[word])));
    let headed = headed.into_iter().find(|columns| !columns.is_empty()).unwrap_or_default();
    table.recorded_totals = table.with(Role::Score).into_iter().chain(headed).take(games).collect();
    table.recorded_totals.sort_unstable();
    table.propose(table.recorded_totals.clone(), Role::Score);
}

/// The columns of one game in each row.
pub struct Scorecard {
    pub panel: Panel,
    total: Option<usize>,
    /// Which of its bowler's games in a row it is, from 1.
    number: u16,
}

impl Scorecard {
    /// One for each of the `runs` of columns that stand side by side.
    pub fn all(table: &Mapping, runs: Vec<Vec<usize>>) -> Vec<Self> {
        let mut cards = Vec::<Self>::new();
        for panel in Panel::all(table, runs) {
            let before = cards.last().filter(|last| last.panel.has_owners_of(&panel)).map_or(0, |last| last.number);
            cards.push(Self { panel, total: table.recorded_totals.get(cards.len()).copied(), number: before + 1 });
        }
        cards
    }

    pub fn total<'r>(&self, row: &'r TableRow) -> &'r str {
        self.total.map_or("", |column| row.text(column))
    }

    /// The row's game with its details, if `read_balls` finds one. A total alone is proposed here and now.
    pub fn read(
        &mut self,
        row: &TableRow,
        read_balls: impl FnOnce(Rules, &mut Proposal) -> Result<ScoringGame, Error>,
        out: &mut Proposal,
    ) -> Option<(ScoringGame, Details)> {
        let (first, mut total) = (row.text(self.panel.games[0]), self.total(row));
        let has_balls = self.panel.games.iter().any(|&column| !row.text(column).is_empty());
        let (figures, details) = self.panel.read(row, has_balls || !is_no_game(total), out);
        let mut details = details?;
        details.provenance.game = Some(self.number);
        if details.is_absent || (!has_balls && is_missed(total)) {
            out.absence(&details);
        }
        if details.is_absent || (!has_balls && is_no_game(total)) {
            return None;
        }
        let rules = self.panel.rules(row, &mut details, out)?;
        if self.panel.games.len() == 1 && number(first).is_some() && (total.is_empty() || total == first) {
            total = first;
        } else if has_balls {
            let error = match read_balls(rules, out) {
                Ok(game) => {
                    check_total(&game, total, &self.panel, row, out);
                    return Some((game, details));
                }
                Err(error) => error,
            };
            if row.table.is_own || !self.total.is_some_and(|column| row.table.columns[column].is_chosen) {
                out.refuse(&error);
                return None;
            }
            out.remark(ProblemCode::Refused(error.code()), format!("{error}; only the total is kept"));
        }
        if figures.kind == RowKind::Bare {
            details.doubt(DoubtKind::Summary.at(Place::Row), "this row has only a total, and may be a summary", out);
        }
        read_cell(total, rules, out).and_then(|record| out.game(record, &details));
        None
    }
}

fn check_total(game: &ScoringGame, total: &str, panel: &Panel, row: &TableRow, out: &mut Proposal) {
    // The tenth frame's column holds either the game's total or that frame's own score.
    let tenth = number(panel.under(row, Kind::Frame(10, None, Aspect::Score)));
    let handicap = number(panel.under(row, Kind::Plain(Word::Handicap))).unwrap_or(0);
    match number(total).or(tenth.filter(|&it| game.is_complete() && Some(it) != game.frames()[9].score)) {
        // Scoresheets leave out of a running total the frames that await a bonus.
        Some(recorded) if !game.is_complete() && game.frames().iter().any(|it| it.total == Some(recorded)) => {}
        Some(recorded) if recorded.checked_sub(handicap) == Some(game.score()) => {}
        Some(recorded) => out.check_total(game.score(), recorded),
        None if is_no_game(total) => {}
        None => {
            let why = format!("the total {} is not a score, so the balls' is used", quote(total));
            out.remark(ProblemCode::ScoreMismatch, why);
        }
    }
}
