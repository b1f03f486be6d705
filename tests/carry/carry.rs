//! `npm run carry`: how the game of skill's pins fall. `docs/skill.md` sets its figures beside real ones.

mod models;

use std::collections::HashMap;
use std::io::{self, Write};
use std::thread;

use clap::{Parser, value_parser};
use models::{Delivery, college_ball, enter};
use tenpin::Leave;
use tenpin::skill::{Chance, Contact, Outcome};

/// Bowls first balls with a model college bowler, and counts the leaves
#[derive(Parser)]
#[command(name = "carry")]
struct Options {
    /// The same seed bowls the same balls
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// How many to bowl [default: 2000, or 60 for each cell of --pocket]
    #[arg(long, value_parser = value_parser!(u32).range(1..=1_000_000))]
    balls: Option<u32>,
    /// Print how often a ball strikes and splits, by the board and the angle that it enters at
    #[arg(long)]
    pocket: bool,
    /// Print each ball as a line of JSON
    #[arg(long, conflicts_with = "pocket")]
    each: bool,
}

fn main() -> io::Result<()> {
    let options = Options::parse();
    let mut chance = Chance::new(options.seed.into());
    let out = &mut io::stdout().lock();
    if options.pocket {
        return print_pocket(out, options.balls.unwrap_or(60), &mut chance);
    }
    let balls: Vec<_> = (0..options.balls.unwrap_or(2000)).map(|_| college_ball(&mut chance)).collect();
    let outcomes = on_every_core(&balls, Delivery::bowl);
    if options.each {
        return balls.iter().zip(&outcomes).try_for_each(|ball| writeln!(out, "{}", serde_json::json!(ball)));
    }
    print_leaves(out, &outcomes)?;
    print_summary(&mut io::stderr(), &outcomes)
}

fn on_every_core<T: Sync>(balls: &[T], bowl: impl Fn(&T) -> Outcome + Sync) -> Vec<Outcome> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let shares = balls.chunks(balls.len().div_ceil(cores));
        let threads: Vec<_> = shares.map(|share| scope.spawn(|| Vec::from_iter(share.iter().map(&bowl)))).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("a ball panicked")).collect()
    })
}

fn print_leaves(out: &mut impl Write, outcomes: &[Outcome]) -> io::Result<()> {
    let mut counts = HashMap::<Leave, u32>::new();
    outcomes.iter().for_each(|outcome| *counts.entry(outcome.leave).or_default() += 1);
    let mut lines: Vec<_> = counts.into_iter().map(|(leave, count)| (leave.to_string(), count)).collect();
    lines.sort_by(|a, b| b.1.cmp(&a.1).then(a.0.cmp(&b.0)));
    writeln!(out, "standing,count")?;
    lines.iter().try_for_each(|(standing, count)| writeln!(out, "{standing},{count}"))
}

fn print_summary(out: &mut impl Write, outcomes: &[Outcome]) -> io::Result<()> {
    let leaves: Vec<_> = outcomes.iter().copied().filter(|outcome| !is_strike(outcome)).collect();
    let (strikes, splits) = (percent(outcomes, is_strike), percent(&leaves, is_split));
    let singles = percent(&leaves, |outcome| outcome.leave.count() == 1);
    writeln!(out, "{strikes:.1}% strikes; of the leaves, {singles:.1}% single pins and {splits:.1}% splits")?;
    for hit in
        [Contact::Brooklyn, Contact::Nose, Contact::High, Contact::Flush, Contact::Light, Contact::Thin, Contact::Wide]
    {
        let is_such = |outcome: &Outcome| outcome.arrival.is_some_and(|arrival| arrival.contact == hit);
        let such: Vec<_> = outcomes.iter().copied().filter(is_such).collect();
        let (name, strikes, splits) = (format!("{hit:?}"), percent(&such, is_strike), percent(&such, is_split));
        writeln!(out, "{name:>8}: {:4} balls, {strikes:3.0}% strikes, {splits:3.0}% splits", such.len())?;
    }
    Ok(())
}

fn print_pocket(out: &mut impl Write, balls: u32, chance: &mut Chance) -> io::Result<()> {
    writeln!(out, "angle,board,strikes %,splits %")?;
    for angle in [0.0, 2.0, 4.0, 6.0] {
        for board in (29..=41u8).map(|halves| f32::from(halves) / 2.0) {
            let seeds: Vec<_> = (0..balls).map(|_| chance.seed()).collect();
            let outcomes = on_every_core(&seeds, |&seed| enter(board, angle, seed));
            writeln!(out, "{angle},{board},{:.0},{:.0}", percent(&outcomes, is_strike), percent(&outcomes, is_split))?;
        }
    }
    Ok(())
}

fn is_strike(outcome: &Outcome) -> bool {
    outcome.leave == Leave::NONE
}

fn is_split(outcome: &Outcome) -> bool {
    outcome.split
}

fn percent(outcomes: &[Outcome], counts: fn(&Outcome) -> bool) -> f32 {
    100.0 * outcomes.iter().filter(|outcome| counts(outcome)).count() as f32 / outcomes.len().max(1) as f32
}
