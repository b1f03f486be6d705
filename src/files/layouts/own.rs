//! What tenpin itself writes. It is known by its exact form, so any name is a name and 0 is a score.

use crate::files::cells::{number, text};
use crate::files::csv::{HEADINGS, unguarded};
use crate::files::findings::Findings;
use crate::files::rows::Cells;
use crate::{GameRecord, Rules, ScoringGame};

/// If these are the headings of tenpin's CSV, how many are tags.
pub fn csv_tags(headings: &[String]) -> Option<usize> {
    let (fixed, rest) = headings.split_at_checked(5)?;
    let tags = rest.iter().zip(1..).take_while(|(heading, place)| **heading == format!("Tag {place}")).count();
    (fixed.join(",") == HEADINGS && (rest.len() == tags || rest[tags..] == ["Note"])).then_some(tags)
}

/// Reads a row of that CSV, unless it has been edited into something that tenpin would not write.
pub fn csv_row(cells: &Cells, tags: usize, width: usize, out: &mut Findings) -> Option<()> {
    let rules = text(cells, 2).parse().ok().filter(|_| cells.len() <= width)?;
    let mut game = record(text(cells, 3), number(text(cells, 4))?, rules)?;
    let own_text = |column: usize| cells.get(column).map(|cell| unguarded(cell)).filter(|text| !text.is_empty());
    game.tags = (5..5 + tags).filter_map(own_text).map(String::from).collect();
    game.note = own_text(5 + tags).map(String::from);
    out.game(game, own_text(0).unwrap_or(""), text(cells, 1));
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
