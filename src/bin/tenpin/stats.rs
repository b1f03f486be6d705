//! `tenpin stats`.

use std::collections::HashMap;
use std::io::{self, Write};

use serde::Serialize;
use tenpin::stats::{Rate, Statistics, high_series, statistics};
use tenpin::{GameRecord, Rules};

use crate::read::bowler_name;
use crate::terminal::Terminal;

const LEAVES_SHOWN: usize = 5;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Figures<'a> {
    bowler: Option<&'a str>,
    #[serde(flatten)]
    statistics: Statistics,
    high_series: Option<u16>,
}

pub fn report(games: Vec<GameRecord>, rules: Rules, json: bool, terminal: &mut Terminal) -> io::Result<()> {
    let (games, others): (Vec<_>, Vec<_>) = games.into_iter().partition(|game| game.rules() == rules);
    if !others.is_empty() {
        terminal.note(format_args!(
            "tenpin: only {rules} games are counted, which leaves out {}; --rules chooses others",
            others.len()
        ));
    }
    let (mut places, mut bowlers) = (HashMap::new(), Vec::<Vec<&GameRecord>>::new());
    for game in &games {
        let place = *places.entry(game.bowler.as_deref().map(tenpin::name::key)).or_insert(bowlers.len());
        bowlers.resize_with(bowlers.len().max(place + 1), Vec::new);
        bowlers[place].push(game);
    }
    let all = bowlers.iter().map(|games| Figures {
        bowler: games[0].bowler.as_deref(),
        statistics: statistics(games.iter().copied()),
        high_series: high_series(games.iter().copied()),
    });
    let all: Vec<_> = all.collect();
    if json { terminal.json(&all) } else { all.iter().try_for_each(|figures| show(figures, terminal)) }
}

fn show(Figures { bowler, statistics: figures, high_series }: &Figures, terminal: &mut Terminal) -> io::Result<()> {
    let number = |number: Option<u16>| number.map(|number| number.to_string());
    let rate = |Rate { made, chances }| {
        (chances > 0)
            .then(|| format!("{made} of {chances} ({:.0}%)", (100.0 * f64::from(made) / f64::from(chances)).round()))
    };
    let rows = [
        ("Games", Some(figures.games.to_string())),
        ("Average", number(figures.average)),
        ("High game", number(figures.high_game)),
        ("High series", number(*high_series)),
        ("Clean games", Some(figures.clean_games.to_string())),
        ("First-ball average", figures.first_ball_average.map(|average| format!("{average:.2}"))),
        ("Strikes", rate(figures.strikes)),
        ("Spares", rate(figures.spares)),
        ("Single pins", rate(figures.single_pins)),
        ("Splits", rate(figures.splits)),
    ];
    let leaves = figures.leaves.iter().take(LEAVES_SHOWN);
    let leaves =
        leaves.map(|leave| (format!("Leave {}", leave.pins), rate(Rate { made: leave.made, chances: leave.chances })));
    writeln!(terminal, "{}", terminal.highlight(&bowler_name(*bowler)))?;
    for (label, value) in rows.into_iter().map(|(label, value)| (label.into(), value)).chain(leaves) {
        writeln!(terminal, "  {label:19} {}", value.as_deref().unwrap_or("-"))?;
    }
    writeln!(terminal)
}
