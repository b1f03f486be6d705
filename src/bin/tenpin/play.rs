//! `tenpin play`: a game of luck.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use tenpin::{Hit, LuckyBowler, ScoringGame};

use crate::card;
use crate::terminal::Terminal;

pub fn play(seed: Option<u32>, art: bool, terminal: &mut Terminal) -> io::Result<()> {
    // The standard library's one source of randomness is the keys of its hash maps.
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()) as u32);
    let (mut bowler, mut game) = (LuckyBowler::new(seed), ScoringGame::default());
    writeln!(terminal, "A game of luck, with seed {seed}. Enter rolls; q quits.")?;
    while let Some(number) = game.current_frame() {
        let frame = |game: &ScoringGame| game.frames()[usize::from(number) - 1];
        let before = frame(&game);
        let fill = if before.balls().iter().any(|ball| ball.cleared_rack()) { ", a fill ball" } else { "" };
        terminal.ask(&format!("\nFrame {number}, ball {}{fill}. Press Enter to roll. ", before.balls().len() + 1))?;

        let standing = game.pins_standing();
        let ball = bowler.next(standing).map_err(io::Error::other)?;
        game.roll(ball.pins).map_err(io::Error::other)?;
        let left = standing - ball.pins;
        if art {
            write!(terminal, "{}", picture(ball.hit, left))?;
        }
        let hit = match ball.hit {
            Hit::Gutter => "Gutter ball.",
            Hit::Pocket => "A pocket hit!",
            Hit::HeadOn => "A head-on hit.",
        };
        let cheer = match frame(&game).balls().last().map(|ball| ball.mark()) {
            Some('X') => " Strike!",
            Some('/') => " Spare!",
            _ => "",
        };
        writeln!(terminal, "{hit} {} down, {left} left.{}", ball.pins, terminal.highlight(cheer))?;
        card::draw(&game, terminal)?;
    }
    writeln!(terminal, "Congratulations! You bowled {}.", game.score())
}

/// The lane from above, with the pins that are left and the ball's path.
fn picture(hit: Hit, left: u8) -> String {
    let rack = "| | # # # # | |\n| |  # # #  | |\n| |   # #   | |\n| |    #    | |\n";
    let path = match hit {
        Hit::Gutter => "| |         |O|\n| |        /| |\n| |       / | |\n",
        Hit::Pocket => "| |     O   | |\n| |      \\  | |\n| |      |  | |\n",
        Hit::HeadOn => "| |    O    | |\n| |    |    | |\n| |    |    | |\n",
    };
    rack.replacen('#', "A", left.into()).replace('#', ".") + path
}
