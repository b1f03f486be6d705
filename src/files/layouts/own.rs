//! What tenpin itself writes. It is known by its exact form, so any name is a name and 0 is a score.

use super::row::TableRow;
use super::{Layout, RowReader, notation};
use crate::files::cells::number;
use crate::files::csv::{BY_HEADING, Guards, HEADINGS, SHARED_TOTAL, split_names};
use crate::files::proposal::Details;
use crate::files::{Mapping, ProblemCode, Proposal, Role};
use crate::{GameRecord, Rules, ScoringGame};

pub(super) const LAYOUT: Layout = Layout { propose, start };

/// The role of each column, if the headings are those of tenpin's CSV and the user has chosen no other.
fn roles(table: &Mapping) -> Option<Vec<Role>> {
    let (fixed, rest) = table.columns.split_at_checked(5)?;
    let is_fixed = fixed.iter().map(|column| column.heading.as_str()).eq(HEADINGS.split(','));
    let role = |(place, heading): (usize, &str)| match heading {
        "" => Some(Role::Ignore),
        "Note" => Some(Role::Note),
        BY_HEADING => Some(Role::Balls),
        _ => (heading == format!("Tag {}", place + 1)).then_some(Role::Tag),
    };
    let rest = rest.iter().map(|column| column.heading.as_str()).enumerate().map(role);
    let fixed = [Role::Bowler, Role::Date, Role::Ignore, Role::Notation, Role::Score].map(|it| is_fixed.then_some(it));
    let roles: Vec<_> = fixed.into_iter().chain(rest).collect::<Option<_>>()?;
    table.columns.iter().zip(&roles).all(|(column, &role)| !column.is_chosen || column.role == role).then_some(roles)
}

fn propose(table: &mut Mapping) -> bool {
    let Some(roles) = roles(table) else { return false };
    // They are as sure as if the user had chosen them.
    table.columns.iter_mut().zip(roles).for_each(|(column, role)| (column.role, column.is_chosen) = (role, true));
    (table.recorded_totals, table.is_own) = (vec![4], true);
    true
}

struct Reader {
    guards: Guards,
    /// For rows that have been edited into something that tenpin would not write.
    edited: Box<dyn RowReader>,
}

fn start(table: &Mapping, out: &mut Proposal) -> Box<dyn RowReader> {
    let guards = if table.with(Role::Balls).is_empty() { Guards::Usual } else { Guards::Wide };
    Box::new(Reader { guards, edited: notation::start(table, out) })
}

impl RowReader for Reader {
    fn read(&mut self, row: &TableRow, out: &mut Proposal) {
        let exact = || record(row.text(3), number(row.text(4))?, row.text(2).parse().ok()?);
        let Some((mut record, game)) = exact() else { return self.edited.read(row, out) };
        record.shared = game.is_none() && by_cell(row) == SHARED_TOTAL;
        record.by = game.map_or_else(Vec::new, |game| bowled_by(&game, row, out));
        let details = Details {
            date: out.date(row.text(1)),
            tags: row.texts(Role::Tag, self.guards),
            note: row.texts(Role::Note, self.guards).pop(),
            ..Details::of(&row.texts(Role::Bowler, self.guards).concat())
        };
        out.game(record, &details);
    }
}

fn by_cell<'a>(row: &'a TableRow) -> &'a str {
    let cell = row.table.columns.iter().zip(&row.cells).find(|(column, _)| column.heading == BY_HEADING);
    cell.map_or("", |(_, cell)| Guards::Wide.strip(cell))
}

/// Who bowled each ball, if tenpin's column for that is there.
pub fn bowled_by(game: &ScoringGame, row: &TableRow, out: &mut Proposal) -> Vec<String> {
    let names = split_names(by_cell(row));
    let balls = || game.frames().iter().map(|frame| frame.balls().len()).sum::<usize>();
    if names.is_empty() || names.len() == balls() {
        return names;
    }
    let why = format!("the names do not match the {} balls one for one, so the game is kept without them", balls());
    out.remark(ProblemCode::Unsure, why);
    Vec::new()
}

/// Whether it is the line that shared text begins with.
pub fn opens_shared_text(line: &str) -> bool {
    line.trim().strip_prefix("Game ").and_then(number).is_some()
}

/// Reads `Ann: X 7/ = 30` or `Ann: = 145`, with or without the name.
pub fn read_shared_line(line: &str, out: &mut Proposal) -> Option<()> {
    let (game, score) = line.trim().rsplit_once("= ")?;
    let (bowler, notation) = game.rsplit_once(": ").unwrap_or(("", game));
    let (record, _) = record(notation.trim_end(), number(score)?, out.rules)?;
    (record.notation().unwrap_or("") == notation.trim_end()).then(|| out.game(record, &Details::of(bowler))).map(drop)
}

fn record(notation: &str, score: u16, rules: Rules) -> Option<(GameRecord, Option<ScoringGame>)> {
    if notation.is_empty() {
        return Some((GameRecord::from_total(score, rules).ok()?, None));
    }
    let game = ScoringGame::parse(notation, rules).ok().filter(|game| game.score() == score)?;
    Some((GameRecord::from(&game), Some(game)))
}
