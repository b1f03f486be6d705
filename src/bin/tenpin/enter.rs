//! `tenpin enter`: a game typed frame by frame.

use std::io::{self, Write};

use tenpin::{Error, Rules, ScoringGame};

use crate::card;
use crate::terminal::Terminal;

const NOTATION: &str = "Type each frame, or each ball, and press Enter.
  X   a strike         7/   7, then a spare    9-    9, then a miss
  81  8, then 1        F7   a foul, then 7     (8)1  a split of 8, then 1
The tenth frame takes its fill balls too, as in XX8 or 7/X.
Type u to undo, or q to quit.";

pub fn enter(rules: Rules, terminal: &mut Terminal) -> io::Result<()> {
    writeln!(terminal, "{NOTATION}")?;
    let mut game = ScoringGame::new(rules);
    loop {
        let number = game.current_frame();
        let so_far = number.map_or(Vec::new(), |number| {
            game.frames()[usize::from(number) - 1].balls().iter().map(ToString::to_string).collect()
        });
        let prompt = match number {
            Some(number) if so_far.is_empty() => format!("\nFrame {number}: "),
            Some(number) => format!("\nFrame {number}, ball {}: ", so_far.len() + 1),
            None => format!("\nThe game is {game}\nPress Enter to finish, or u to undo: "),
        };
        let outcome = match (terminal.ask(&prompt)?.as_str(), number) {
            ("u" | "undo", _) => game.undo().then_some(()).ok_or("there is nothing to undo".into()),
            (_, None) => return Ok(()),
            ("", _) => Err("type this frame's marks, such as X, 7/ or 81".into()),
            (marks, Some(number)) => add(&mut game, number, &so_far.concat(), marks).map_err(|error| error.to_string()),
        };
        match outcome {
            Ok(()) => card::draw(&game, terminal)?,
            Err(reason) => terminal.note(format_args!("Try again: {reason}")),
        }
    }
}

fn add(game: &mut ScoringGame, number: u8, so_far: &str, marks: &str) -> Result<(), Error> {
    // On a line of its own, 10 is one ball, even after an X.
    if marks == "10" { game.roll(10) } else { game.set_frame(number, &format!("{so_far} {marks}")) }
}
