//! `tenpin read`.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use tenpin::files::{
    self, Cause, DoubtKind, MAX_BYTES, Preview, PreviewColumn, ProblemCode, ReadOptions, Reading, Subject,
};
use tenpin::{GameRecord, Rules};

use crate::args::Input;
use crate::card;
use crate::terminal::{Terminal, printable};

/// Reads every file that it can, and reports each cause of problems once.
pub fn read_files(input: &Input, terminal: &mut Terminal) -> Reading {
    let mut options = ReadOptions::default();
    (options.rules, options.date_order, options.keep_unsure) = (input.rules.rules, input.date_order, input.keep_unsure);
    (options.sheet, options.columns) = (input.sheet.clone(), input.columns.iter().copied().collect());
    let mut all = Reading::default();
    for path in &input.files {
        let name = if path == Path::new("-") { "standard input".into() } else { path.to_string_lossy() };
        match load(path).and_then(|bytes| files::read_games(&bytes, options.clone()).map_err(io::Error::other)) {
            Ok(mut file) => {
                for cause in &file.preview.causes {
                    terminal.complain(format_args!("{name}, {}", describe(cause)));
                }
                if let Some(encoding) = file.preview.encoding.filter(|encoding| !encoding.starts_with("UTF")) {
                    terminal.note(format_args!(
                        "{name} is taken to be in {encoding}. If names look wrong, save it as UTF-8."
                    ));
                }
                suggest_options(&file.preview, terminal);
                if all.games.is_empty() {
                    std::mem::swap(&mut all.games, &mut file.games);
                }
                all.games.append(&mut file.games);
                all.problems.append(&mut file.problems);
            }
            Err(error) => terminal.complain(format_args!("{name}: {error}")),
        }
    }
    all
}

fn describe(cause: &Cause) -> String {
    let others = match cause.count - 1 {
        0 => String::new(),
        count => format!(" and {count} more like it"),
    };
    let games = if cause.games == 1 { "1 game is".into() } else { format!("{} games are", cause.games) };
    let outcome = match cause.doubt {
        None => String::new(),
        Some(_) if cause.is_kept => format!("; {games} read as proposed"),
        Some(_) if cause.kind == Some(DoubtKind::Sheet) => "; all are left out".into(),
        Some(Subject::Games) => format!("; {games} left out"),
        Some(Subject::Names) => format!("; {games} kept without a name"),
        Some(Subject::Dates) => format!("; {games} kept without a date"),
    };
    format!("line {}{others}: {}{outcome}", cause.lines.first().unwrap_or(&1), cause.message)
}

/// Names the options that would settle the reader's doubts, and shows how it read the columns.
fn suggest_options(file: &Preview, terminal: &mut Terminal) {
    let has = |code| file.causes.iter().any(|cause| cause.code == code && !cause.is_kept);
    if has(ProblemCode::AmbiguousDate) {
        terminal.note("Give --date-order dmy if the day comes first, or --date-order mdy if the month does.");
    }
    if file.causes.iter().any(|cause| cause.doubt.is_some() && !cause.is_kept) {
        terminal.note("Give --keep-unsure to read what is in doubt all the same.");
    }
    if file.causes.iter().any(|cause| cause.kind == Some(DoubtKind::Sheet)) && !file.columns.is_empty() {
        terminal.note("Or choose the columns' roles, to read only the games that are not in doubt themselves.");
    }
    if !has(ProblemCode::Unsure) && !has(ProblemCode::UnknownFormat) {
        return;
    }
    if let Some(sheet) = file.sheet.as_ref().filter(|_| file.sheets.len() > 1) {
        let names: Vec<_> = file.sheets.iter().map(|sheet| sheet.name.as_str()).collect();
        terminal.note(format_args!("The sheet {sheet} was read. --sheet chooses among: {}", names.join(", ")));
    }
    if !file.columns.is_empty() {
        terminal.note("The columns were read like this. To change them, give --columns B=bowler,D=score or the like.");
    }
    for PreviewColumn { letter, heading, role, samples, .. } in &file.columns {
        let line = format!("  {letter:3} {:8}  {heading:16.40}  {:.60}", role.as_str(), samples.join(", "));
        terminal.note(line.trim_end());
    }
}

/// Stops one byte past the limit, which is enough to have the file refused.
fn load(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn list(games: &[GameRecord], terminal: &mut Terminal) -> io::Result<()> {
    let name_width =
        games.iter().filter_map(|game| Some(game.bowler.as_ref()?.chars().count() + 2)).max().unwrap_or(0).min(26);
    let date_width = if games.iter().any(|game| game.date.is_some()) { 12 } else { 0 };
    for game in games {
        let date = game.date.map_or(String::new(), |date| date.to_string());
        let name = game.bowler.as_deref().map_or(String::new(), |name| format!("{}  ", printable(name)));
        let notation = game.notation().map_or(String::new(), |notation| format!("  {notation}"));
        let unfinished = if game.is_complete() { "" } else { "  (unfinished)" };
        writeln!(
            terminal,
            "{date:date_width$}{name:name_width$}{:>3}{notation}{unfinished}{}",
            game.score(),
            rules_note(game)
        )?;
    }
    Ok(())
}

pub fn draw_cards(games: &[GameRecord], terminal: &mut Terminal) -> io::Result<()> {
    for record in games {
        let date = record.date.map_or(String::new(), |date| format!(", {date}"));
        writeln!(terminal, "{}{date}{}", bowler_name(record.bowler.as_deref()), rules_note(record))?;
        match record.game() {
            Some(game) => card::draw(&game, terminal)?,
            None => writeln!(terminal, "Total: {}", record.score())?,
        }
        writeln!(terminal)?;
    }
    Ok(())
}

pub fn bowler_name(name: Option<&str>) -> String {
    printable(name.unwrap_or("No name")).into()
}

fn rules_note(game: &GameRecord) -> String {
    if game.rules() == Rules::default() { String::new() } else { format!("  ({})", game.rules()) }
}

/// A file or a pipe gets every name whole; a terminal gets what is safe to show.
pub fn write_csv(games: &[GameRecord], terminal: &mut Terminal) -> io::Result<()> {
    let csv = files::write_csv(games);
    if !io::stdout().is_terminal() {
        return terminal.write_all(csv.as_bytes());
    }
    csv.trim_start_matches('\u{feff}').lines().try_for_each(|line| writeln!(terminal, "{}", printable(line)))
}
