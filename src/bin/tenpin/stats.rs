//! `tenpin stats`.

use std::collections::HashMap;
use std::io::{self, Write};

use serde::Serialize;
use tenpin::stats::{Cost, ENOUGH_AT_A_LEAVE, Rate, Statistics, high_series, statistics_of};
use tenpin::{GameRecord, Rules, name};

use crate::read::bowler_name;
use crate::terminal::Terminal;

const LEAVES_SHOWN: usize = 5;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct BowlerStatistics<'a> {
    bowler: Option<&'a str>,
    #[serde(flatten)]
    statistics: Statistics,
    high_series: Option<u16>,
    /// Whether a complete game of their own is known ball by ball, and so could have been clean.
    #[serde(skip)]
    has_game_with_balls: bool,
}

pub fn report(games: Vec<GameRecord>, rules: Rules, json: bool, terminal: &mut Terminal) -> io::Result<()> {
    let (games, others): (Vec<_>, Vec<_>) = games.into_iter().partition(|game| game.rules() == rules);
    if !others.is_empty() {
        terminal.note(format_args!(
            "tenpin: only {rules} games are counted, which leaves out {}; --rules chooses others",
            others.len()
        ));
    }
    let all: Vec<_> = by_bowler(&games).into_iter().map(|(bowler, games)| figures(bowler, &games)).collect();
    if json { terminal.json(&all) } else { all.iter().try_for_each(|figures| show(figures, terminal)) }
}

/// Each person in order of appearance, with the games that they had a part in.
fn by_bowler(games: &[GameRecord]) -> Vec<(&str, Vec<&GameRecord>)> {
    let (mut places, mut bowlers) = (HashMap::new(), Vec::<(&str, Vec<&GameRecord>)>::new());
    for game in games {
        let sole = game.by.is_empty().then(|| game.bowler.as_deref().unwrap_or(""));
        for bowler in game.by.iter().map(String::as_str).chain(sole) {
            let place = *places.entry(name::key(bowler)).or_insert_with(|| {
                bowlers.push((bowler, Vec::new()));
                bowlers.len() - 1
            });
            let theirs = &mut bowlers[place].1;
            if !theirs.last().is_some_and(|&last| std::ptr::eq(last, game)) {
                theirs.push(game);
            }
        }
    }
    bowlers
}

fn figures<'a>(bowler: &'a str, games: &[&GameRecord]) -> BowlerStatistics<'a> {
    BowlerStatistics {
        bowler: Some(bowler).filter(|bowler| !bowler.is_empty()),
        statistics: statistics_of(games.iter().copied(), |other| name::same(other, bowler)),
        high_series: high_series(games.iter().copied()),
        has_game_with_balls: games.iter().any(|game| game.own_score().is_some() && game.notation().is_some()),
    }
}

fn show(of_bowler: &BowlerStatistics, terminal: &mut Terminal) -> io::Result<()> {
    let BowlerStatistics { bowler, statistics: figures, high_series, has_game_with_balls } = of_bowler;
    let number = |number: Option<u16>| number.map(|number| number.to_string());
    let mut costs = figures.costs();
    let mut rows = vec![("Games", Some(figures.games.to_string()))];
    let of_games = [("Average", figures.average), ("High game", figures.high_game), ("High series", *high_series)];
    if figures.games > 0 {
        rows.extend(of_games.map(|(label, figure)| (label, number(figure))));
    }
    rows.extend(has_game_with_balls.then(|| ("Clean games", Some(figures.clean_games.to_string()))));
    let of_balls = [
        ("First-ball average", figures.first_ball_average.map(hundredths)),
        ("Frames filled", rate_words(figures.filled)),
        ("Strikes", rate_words(figures.strikes)),
        ("Spares", cost_words(costs.spares)),
        ("Single pins", cost_words(costs.single_pins)),
        ("Other leaves", cost_words(costs.other_leaves)),
        ("Splits", cost_words(costs.splits)),
    ];
    if figures.strikes.chances + figures.spares.chances > 0 {
        rows.extend(of_balls);
    }
    writeln!(terminal, "{}", terminal.highlight(&bowler_name(*bowler)))?;
    for (label, value) in rows {
        show_row(label, value, terminal)?;
    }
    if !costs.leaves.is_empty() && costs.frames_with_pins < figures.filled.chances {
        writeln!(terminal, "  In the {} frames of games whose pins were recorded:", costs.frames_with_pins)?;
    }
    costs.leaves.sort_by_key(|leave| leave.cost.rate.chances < ENOUGH_AT_A_LEAVE);
    for leave in costs.leaves.iter().take(LEAVES_SHOWN) {
        show_row(&format!("Leave {}", leave.pins), cost_words(leave.cost), terminal)?;
    }
    writeln!(terminal)
}

fn show_row(label: &str, value: Option<String>, terminal: &mut Terminal) -> io::Result<()> {
    writeln!(terminal, "  {label:19} {}", value.as_deref().unwrap_or("-"))
}

/// A half goes up, as it does on the page.
fn hundredths(figure: f64) -> String {
    format!("{:.2}", (100.0 * figure).round() / 100.0)
}

fn rate_words(Rate { made, chances }: Rate) -> Option<String> {
    (chances > 0).then(|| format!("{made} of {chances} ({}%)", (100.0 * f64::from(made) / f64::from(chances)).round()))
}

fn cost_words(Cost { rate, lost, per_game, .. }: Cost) -> Option<String> {
    let words = rate_words(rate)?;
    Some(match per_game {
        _ if rate.made == rate.chances => words,
        Some(pins) => format!("{words:19} misses cost {:.1} a game", (10.0 * pins).round() / 10.0),
        None => format!("{words:19} misses cost {} in all", lost.round()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_games_balls_go_to_whoever_bowled_them() {
        let mut shared = GameRecord::from(&"X 9- 8/".parse().unwrap());
        shared.bowler = Some("Owls".into());
        shared.by = ["Ann", "Bo", "Bo", "ANN", "ANN"].map(String::from).into();
        let games = [shared];
        let all = by_bowler(&games).into_iter().map(|(bowler, games)| figures(bowler, &games));
        let found: Vec<_> =
            all.map(|it| (it.bowler, it.statistics.filled.made, it.statistics.pins_lost.total)).collect();
        assert_eq!(found, [(Some("Ann"), 2, 0.0), (Some("Bo"), 0, 10.0)]);
    }
}
