//! What tenpin itself writes. It is known by its exact form, so any name is a name and 0 is a score.

use crate::files::cells::{number, text};
use crate::files::csv::{HEADINGS, unguarded};
use crate::files::findings::Findings;
use crate::files::grid::Grid;
use crate::files::preview::Role;
use crate::files::rows::Cells;
use crate::{GameRecord, Rules, ScoringGame};

/// The role of each column, if the headings are those of tenpin's CSV.
pub fn csv_roles(grid: &Grid) -> Option<Vec<Role>> {
    let headings: Vec<_> = grid.headings.iter().map(|heading| heading.text.as_str()).collect();
    let (_, rest) = headings.split_at_checked(5).filter(|(fixed, _)| fixed.join(",") == HEADINGS)?;
    let role = |(place, heading): (usize, &&str)| match *heading {
        "" => Some(Role::Ignore),
        "Note" => Some(Role::Note),
        _ => (*heading == format!("Tag {}", place + 1)).then_some(Role::Tag),
    };
    let fixed = [Role::Bowler, Role::Date, Role::Ignore, Role::Notation, Role::Score].map(Some);
    fixed.into_iter().chain(rest.iter().enumerate().map(role)).collect()
}

/// Reads a row of that CSV, unless it has been edited into something that tenpin would not write.
pub fn csv_row(cells: &Cells, roles: &[Role], out: &mut Findings) -> Option<()> {
    let rules = text(cells, 2).parse().ok().filter(|_| cells.len() <= roles.len())?;
    let mut game = record(text(cells, 3), number(text(cells, 4))?, rules)?;
    let texts = |role| {
        let own = cells.iter().zip(roles).filter(move |(_, other)| **other == role);
        own.map(|(cell, _)| unguarded(cell)).filter(|text| !text.is_empty())
    };
    (game.tags, game.note) = (texts(Role::Tag).map(String::from).collect(), texts(Role::Note).next().map(String::from));
    out.game(game, texts(Role::Bowler).next().unwrap_or(""), text(cells, 1));
    Some(())
}

/// Whether it is the line that shared text begins with.
pub fn opens_shared_text(line: &str) -> bool {
    line.trim().strip_prefix("Game ").and_then(number).is_some()
}

/// Reads `Ann: X 7/ = 30` or `Ann: = 145`, with or without the name.
pub fn shared_line(line: &str, out: &mut Findings) -> Option<()> {
    let (game, score) = line.trim().rsplit_once("= ")?;
    let (bowler, notation) = game.rsplit_once(": ").unwrap_or(("", game));
    let game = record(notation.trim_end(), number(score)?, out.rules)?;
    (game.notation().unwrap_or("") == notation.trim_end()).then(|| out.game(game, bowler, ""))
}

fn record(notation: &str, score: u16, rules: Rules) -> Option<GameRecord> {
    match notation {
        "" => GameRecord::from_total(score, rules).ok(),
        _ => Some(GameRecord::from(&ScoringGame::parse(notation, rules).ok()?)).filter(|game| game.score() == score),
    }
}
