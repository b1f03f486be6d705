//! The words of a line, and what surrounds them.

use crate::files::cells::number;
use crate::files::labels::is_among;
use crate::files::rows::is_separator;
use crate::notation::is_marks;

/// Each token and its offset.
pub fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let parts = text.split(|character| is_separator(character) || character == '|').filter(|token| !token.is_empty());
    parts.map(move |token| (token.as_ptr() as usize - text.as_ptr() as usize, token))
}

/// Marks, but not a year or a season such as `2025/26`, which happen to be legal balls.
pub fn is_mark_token(token: &str) -> bool {
    let year = token.split(['/', '-', '–']).next().and_then(number).is_some_and(|year| (1900..2100).contains(&year))
        && token.len() < 12;
    !year && is_marks(token.trim_start_matches(['[', '{']).trim_end_matches('}'))
        || token.trim_matches(['[', ']', '(', ')']).parse::<u8>().is_ok()
        || is_mistyped_run(token)
}

/// Balls run together with a slip of the finger among them, which must not pass for a word.
fn is_mistyped_run(token: &str) -> bool {
    let strays = token.chars().filter(|&character| !"0123456789XxFfGg/-".contains(character)).count();
    let surely_balls = token.matches(['X', 'x']).count() > 2
        || (token.contains(['X', 'x', '/']) && token.contains(|character: char| character.is_ascii_digit()));
    token.len() >= 4
        && (token.len() >= 12 || token.starts_with(|first: char| first.is_ascii_digit() || "Xx-".contains(first)))
        && surely_balls
        && (1..=1 + token.len() / 12).contains(&strays)
}

/// Takes off the quotes that a spreadsheet puts around a cell.
pub fn unquote(line: &str) -> String {
    let quotes_a_cell =
        line.starts_with('"') || [",\"", ";\"", "\t\"", ", \""].iter().any(|start| line.contains(start));
    if !quotes_a_cell {
        return line.into();
    }
    line.split("\"\"")
        .map(|part| part.replace('"', ""))
        .collect::<Vec<_>>()
        .join("\"")
        .trim_end_matches(['"', ',', ';'])
        .into()
}

/// Parts a game from a remark such as `# new ball` or `(new ball)`, and drops a last `pts` or full stop.
pub fn split_remark(line: &str) -> (&str, &str) {
    let (line, comment) = line.split_once(" # ").unwrap_or((line, ""));
    let bracketed = line.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let is_word = |word: &str| word.len() > 2 && word.chars().all(char::is_alphabetic) && !is_marks(word);
    let (line, remark) =
        bracketed.filter(|(_, remark)| remark.split([' ', '-']).any(is_word)).unwrap_or((line, comment));
    let line = line.trim_end().trim_end_matches(['.', '!']);
    (line.rsplit_once(' ').filter(|(_, unit)| is_among("pts points pins", unit)).map_or(line, |(game, _)| game), remark)
}
