//! The `tenpin` command.

// `wasm-pack test` builds every target that the default features allow, but this one is not for WebAssembly.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod args;
mod card;
mod enter;
mod play;
mod read;
mod stats;
mod terminal;

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use args::Command;
use serde::Serialize;
use tenpin::{Rules, ScoredFrame, ScoringGame};
use terminal::Terminal;

fn main() -> ExitCode {
    let command = args::parse();
    let mut terminal = Terminal::new();
    match run(command, &mut terminal).and_then(|()| terminal.flush()) {
        // The reader of a pipe, or the person at the keyboard, has had enough.
        Err(error) if !matches!(error.kind(), ErrorKind::BrokenPipe | ErrorKind::UnexpectedEof) => {
            terminal.complain(error)
        }
        _ => {}
    }
    ExitCode::from(u8::from(terminal.has_complained()))
}

fn run(command: Option<Command>, terminal: &mut Terminal) -> io::Result<()> {
    match command {
        Some(Command::Score { marks, rules, json }) => score(&marks.join(" "), rules.rules, json, terminal),
        Some(Command::Read { input, json, csv, cards }) => {
            let reading = read::read_files(&input, terminal);
            match () {
                () if json => terminal.json(&reading),
                () if csv => read::write_csv(&reading.games, terminal),
                () if cards => read::draw_cards(&reading.games, terminal),
                () => read::list(&reading.games, terminal),
            }
        }
        Some(Command::Stats { input, json }) => {
            stats::report(read::read_files(&input, terminal).games, input.rules.rules, json, terminal)
        }
        Some(Command::Play { seed, no_art }) => play::play(seed, !no_art, terminal),
        Some(Command::Enter { rules }) => enter::enter(rules.rules, terminal),
        None if io::stdin().is_terminal() => choose(terminal),
        None => args::exit_with_usage(),
    }
}

fn score(text: &str, rules: Rules, json: bool, terminal: &mut Terminal) -> io::Result<()> {
    #[derive(Serialize)]
    struct Scored {
        score: u16,
        complete: bool,
        frames: [ScoredFrame; 10],
    }
    match ScoringGame::parse(text, rules) {
        Ok(game) if json => {
            terminal.json(&Scored { score: game.score(), complete: game.is_complete(), frames: game.frames() })
        }
        Ok(game) => card::draw(&game, terminal),
        Err(error) => {
            terminal.complain(error);
            Ok(())
        }
    }
}

fn choose(terminal: &mut Terminal) -> io::Result<()> {
    writeln!(
        terminal,
        "Welcome to tenpin. (tenpin --help lists all that it does.)\n  1  Play a game of luck\n  2  Enter a game of your own"
    )?;
    if terminal.choose("Which one? [1/2] ", &["1", "play"], &["2", "enter"])? {
        let art = terminal.choose("Show pictures? [Y/n] ", &["", "y", "yes"], &["n", "no"])?;
        play::play(None, art, terminal)
    } else {
        enter::enter(Rules::default(), terminal)
    }
}
