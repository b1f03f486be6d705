//! `tenpin stats`: where the pins go.

use serde_json::json;

use crate::cli::{run, run_json};

const ONE_MISS: &str = "Ann: X 9[10]- 8[6-10]/ X X X X X X XXX\n";

fn line<'a>(out: &'a str, label: &str) -> Vec<&'a str> {
    let rest = out.lines().find_map(|line| line.trim_start().strip_prefix(label)).unwrap();
    rest.split("  ").map(str::trim).filter(|part| !part.is_empty()).collect()
}

#[test]
fn misses_are_costed_by_the_game_once_there_are_enough_chances() {
    let out = run("stats -", &ONE_MISS.repeat(10)).1;
    assert_eq!(line(&out, "Frames filled"), ["90 of 100 (90%)"]);
    assert_eq!(line(&out, "Spares"), ["10 of 20 (50%)", "misses cost 10.0 a game"]);
    assert_eq!(line(&out, "Other leaves"), ["10 of 10 (100%)"]);
    assert_eq!(line(&out, "Leave "), ["10", "0 of 10 (0%)", "misses cost 10.0 a game"]);
    let out = run("stats -", &format!("{}Ann: X 9- 8/", ONE_MISS.repeat(10))).1;
    assert_eq!(line(&out, "In the "), ["100 frames of games whose pins were recorded:"]);
    let out = run("stats -", &ONE_MISS.repeat(2)).1;
    assert_eq!(line(&out, "Single pins"), ["0 of 2 (0%)", "misses cost 20 in all"]);
}

#[test]
fn json_has_the_frames_filled_and_the_pins_lost() {
    let figures = &run_json("stats - --json", ONE_MISS)[0];
    let lost = json!({"total": 10.0, "singlePins": 10.0, "splits": 0.0, "leaves": [{"pins": [10], "lost": 10.0}]});
    assert_eq!((&figures["filled"], &figures["pinsLost"]), (&json!({"made": 9, "chances": 10}), &lost));
}

fn labels(out: &str) -> Vec<&str> {
    out.lines().filter_map(|line| line.strip_prefix("  ")?.split("  ").next()).collect()
}

#[test]
fn rows_that_totals_alone_cannot_fill_are_left_out() {
    let totals = "2026-11-03 Ann 145 160 171\n";
    assert_eq!(labels(&run("stats -", totals).1), ["Games", "Average", "High game", "High series"]);
    let out = run("stats -", &format!("{totals}Ann: X 9- 8/")).1;
    assert_eq!(labels(&out)[3..6], ["High series", "First-ball average", "Frames filled"]);
    assert_eq!(line(&run("stats -", &format!("{totals}{ONE_MISS}")).1, "Clean games"), ["0"]);
}

#[test]
fn balls_with_no_whole_game_have_no_rows_for_games_and_a_half_rounds_up() {
    let out = run("stats -", "Ann: 9- 9- 9- 9- 9- 8- 8- 8-").1;
    assert_eq!(labels(&out)[..2], ["Games", "First-ball average"]);
    assert_eq!(line(&out, "First-ball average"), ["8.63"]);
}

#[test]
fn leaves_with_too_few_chances_come_after_the_others() {
    let games = format!("{}Ann: 8[7-10]- X", "Ann: 9[10]/ X\n".repeat(10));
    let out = run("stats -", &games).1;
    assert!(labels(&out).ends_with(&["Leave 10", "Leave 7-10"]), "{out}");
}
