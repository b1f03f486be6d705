//! A scorecard in ASCII.

use std::io::{self, Write};

use tenpin::{Ball, ScoredFrame, ScoringGame};

use crate::terminal::Terminal;

pub fn draw(game: &ScoringGame, terminal: &mut Terminal) -> io::Result<()> {
    let frames = game.frames();
    let row = |edge: &str, cell: &dyn Fn(&ScoredFrame, usize) -> String| {
        let cells = frames.iter().map(|frame| cell(frame, if frame.number == 10 { 9 } else { 5 }) + edge);
        edge.to_owned() + &cells.collect::<String>()
    };
    let rule = row("+", &|_, width| "-".repeat(width));
    let numbers = row("|", &|frame, width| format!("{:^width$}", frame.number));
    let balls =
        row("|", &|frame, width| format!("{:>width$}", frame.balls().iter().map(mark).collect::<Vec<_>>().join(" ")));
    let balls = balls.replace('X', &terminal.highlight("X")).replace('/', &terminal.highlight("/"));
    let totals =
        row("|", &|frame, width| format!("{:^width$}", frame.total.map_or(String::new(), |total| total.to_string())));
    writeln!(terminal, "{rule}\n{numbers}\n{rule}\n{balls}\n{totals}\n{rule}")?;

    let score = terminal.highlight(&game.score().to_string());
    if game.is_complete() {
        writeln!(terminal, "Total: {score}")
    } else {
        writeln!(terminal, "Score so far: {score} (best possible {})", game.max_score())
    }
}

fn mark(ball: &Ball) -> String {
    if ball.is_split() { format!("({})", ball.mark()) } else { ball.mark().into() }
}
