//! The command line's grammar.

use std::error::Error;
use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, Subcommand};
use tenpin::Rules;
use tenpin::files::{DateOrder, Role, column_index};

/// A ten-pin bowling scorecard.
///
/// Exits with 0 when all was read, 1 for bad input and 2 for bad usage.
#[derive(Parser)]
#[command(name = "tenpin", version)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Draw the scorecard of a game, such as X 7/ 9- or 10 7 3 9 0
    Score {
        /// X is a strike, / a spare, - a miss and F a foul. -- is a frame of two misses
        #[arg(required = true)]
        marks: Vec<String>,
        #[command(flatten)]
        rules: RulesOption,
        /// Print {score, complete, frames}
        #[arg(long)]
        json: bool,
    },
    /// List the games in notes, spreadsheets or app exports
    Read {
        #[command(flatten)]
        input: Input,
        /// Print {games, problems}
        #[arg(long, group = "output")]
        json: bool,
        /// Print CSV that is safe to open in a spreadsheet
        #[arg(long, group = "output")]
        csv: bool,
        /// Draw each game's scorecard
        #[arg(long, group = "output")]
        cards: bool,
    },
    /// Show each bowler's statistics, over the games bowled under one set of rules
    Stats {
        #[command(flatten)]
        input: Input,
        /// Print an array with an object for each bowler
        #[arg(long)]
        json: bool,
    },
    /// Play a game of luck: Enter rolls
    Play {
        /// The same seed, from 0 to 4294967295, gives the same game
        #[arg(long, value_name = "N")]
        seed: Option<u32>,
        /// Leave out the pictures
        #[arg(long)]
        no_art: bool,
    },
    /// Enter a game frame by frame
    Enter {
        #[command(flatten)]
        rules: RulesOption,
    },
}

#[derive(Args)]
pub struct RulesOption {
    /// traditional, no-tap or current-frame
    #[arg(long, default_value_t)]
    pub rules: Rules,
}

#[derive(Args)]
pub struct Input {
    /// Files to read; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub rules: RulesOption,
    /// dmy or mdy, for dates such as 1/2/2026 that could be either
    #[arg(long, value_name = "ORDER")]
    pub date_order: Option<DateOrder>,
    /// What columns hold, such as B=bowler,D=score: bowler, date, score, notation, tag, note, absent, present or ignore
    #[arg(long, value_name = "LETTER=ROLE", value_delimiter = ',', value_parser = column_role)]
    pub columns: Vec<(usize, Role)>,
    /// The sheet of a workbook to read, if not the one with the most games
    #[arg(long, value_name = "NAME")]
    pub sheet: Option<String>,
    /// Read the games, names and dates that are in doubt too, as they are proposed
    #[arg(long)]
    pub keep_unsure: bool,
}

fn column_role(text: &str) -> Result<(usize, Role), Box<dyn Error + Send + Sync>> {
    let (letter, role) = text.split_once('=').ok_or("write a column's letter and its role, such as B=bowler")?;
    Ok((column_index(letter.trim())?, role.trim().parse()?))
}

pub fn parse() -> Option<Command> {
    let mut args: Vec<OsString> = std::env::args_os().collect();
    if args.get(1).is_some_and(|command| command == "score") {
        args.iter_mut().for_each(shield_marks);
    }
    CommandLine::parse_from(args).command
}

/// A space before marks such as `-8` and `--` keeps them from being taken for options.
fn shield_marks(arg: &mut OsString) {
    let is_option = |text: &str| {
        !text.contains(' ')
            && text.contains(|letter: char| letter.is_ascii_alphabetic() && !"xfgsXFGS".contains(letter))
    };
    if let Some(marks) = arg.to_str().filter(|text| text.starts_with('-') && !is_option(text)) {
        *arg = format!(" {marks}").into();
    }
}

pub fn exit_with_usage() -> ! {
    eprint!("{}", CommandLine::command().render_help());
    std::process::exit(2)
}
