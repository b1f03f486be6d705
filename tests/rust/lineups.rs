//! Sides that take turns, substitutes and withdrawals, as a league bowler meets them.

use tenpin::lane::Lane;
use tenpin::series::{Measure, Person, Points, Presence, Row, Series, Withdrawal};
use tenpin::stats::{high_series, statistics};
use tenpin::{ErrorCode, GameRecord, Handicap};

use crate::lane::{end_and_go_on, join, lane, leave, press, reloaded, set_teams, set_terms, value};
use crate::support::*;

pub fn person(name: &str, average: Option<u16>) -> Person {
    Person { average, ..Person::named(name).unwrap() }
}

fn substitute(lane: &mut Lane, seat: usize, name: &str, average: Option<u16>) {
    lane.substitute(seat, None, person(name, average)).unwrap();
}

fn set_lineup(lane: &mut Lane, seat: usize, names: &str) {
    lane.set_lineup(seat, &names.chars().map(|name| person(&name.to_string(), None)).collect::<Vec<_>>()).unwrap();
}

/// The initial of whoever bowled each ball.
fn initials(lane: &Lane, seat: usize) -> String {
    reloaded(lane).game().rows[seat].bowled().map(|(_, person)| &person.name[..1]).collect()
}

fn record(lane: &Lane, seat: usize) -> GameRecord {
    lane.game().rows[seat].to_record(&lane.game().occasion)
}

/// Ann and Bea against Cal and Dee, who all average 150, after five frames of `81` each.
fn half_a_match() -> Lane {
    let mut lane = lane("Ann:\nBea:\nCal:\nDee:");
    set_teams(&mut lane, &["Reds", "Reds", "Blues", "Blues"]);
    let points = Points { game: 4, series: 0, position: 2, position_series: 0 };
    set_terms(&mut lane, |terms| (terms.handicap, terms.points) = (Some(Handicap::default()), points));
    (0..4).for_each(|seat| lane.set_average(seat, 0, Some(150)).unwrap());
    press(&mut lane, &"81".repeat(20));
    lane
}

fn finish(lane: &mut Lane) {
    while lane.cursor().is_some() {
        press(lane, "81");
    }
}

/// Each team's name, total and points in the game at `index`.
fn teams(lane: &Lane, index: usize) -> Vec<(String, u32, f64)> {
    let teams = reloaded(lane).series().standings(index).teams;
    teams.into_iter().map(|team| (team.name, team.standing.total, team.points)).collect()
}

fn level(total: u32, points: f64) -> Vec<(String, u32, f64)> {
    vec![("Reds".into(), total, points), ("Blues".into(), total, points)]
}

#[test]
fn a_substitute_keeps_the_score_and_its_bonuses_and_the_game_is_nobodys() {
    let mut lane = lane("Cam: X X X X");
    substitute(&mut lane, 0, "Fay", None);
    press(&mut lane, "XXXXXXXX");
    assert_eq!((value(&lane), initials(&lane, 0)), (format!("Cam: {PERFECT}"), "CCCCFFFFFFFF".into()));

    let mut shared = record(&lane, 0);
    shared.date = "2026-11-03".parse().ok();
    let figures = statistics([&shared]);
    assert_eq!((shared.score(), figures.games, figures.high_game, figures.strikes.made), (300, 0, None, 12));
    assert_eq!(high_series([&shared; 3]), None);
    lane.next_game().unwrap();
    assert_eq!((value(&lane), value(&lane.rematch())), ("Fay:".into(), "Cam:".into()));
}

#[test]
fn an_equal_substitute_leaves_a_level_match_level_and_a_renamed_team_whole() {
    let mut lane = half_a_match();
    substitute(&mut lane, 0, "Zed", Some(150));
    finish(&mut lane);
    assert_eq!(teams(&lane, 0), level(306, 2.0));
    lane.next_game().unwrap();
    lane.rename_teams(&["reds".into(), "Blues".into()], &["Blues".into(), "Greens".into()]).unwrap();
    assert_eq!(teams(&lane, 0), [("Blues".into(), 306, 2.0), ("Greens".into(), 306, 2.0)]);
}

#[test]
fn handicap_goes_with_whoever_begins_each_frame() {
    let mut lane = half_a_match();
    press(&mut lane, "8");
    substitute(&mut lane, 0, "Zed", Some(200));
    press(&mut lane, "1");
    finish(&mut lane);
    // Six tenths of 63, and four of 18.
    assert_eq!((lane.series().standings(0).rows[0].handicap, initials(&lane, 0)), (45, "AAAAAAAAAAAZZZZZZZZZ".into()));
}

#[test]
fn a_substitute_for_an_absent_bowler_leaves_the_earlier_blind_alone() {
    let mut lane = lane("Ann:\nBo:");
    lane.set_average(0, 0, Some(150)).unwrap();
    lane.set_presence(0, Presence::Absent).unwrap();
    finish(&mut lane);
    let first = lane.game().clone();
    lane.next_game().unwrap();
    substitute(&mut lane, 0, "Zed", Some(200));
    press(&mut lane, "X");
    assert_eq!((value(&lane), &lane.series().games[0]), ("Zed: X, Bo:".into(), &first));
    assert_eq!(first.score_of(&first.rows[0]), 140);
}

#[test]
fn a_bowler_who_left_a_team_is_absent_in_their_position_and_back_for_the_next_series() {
    for (withdrawal, score) in [(Withdrawal::Nothing, 45), (Withdrawal::Blind, 115)] {
        let mut lane = half_a_match();
        lane.withdraw(0, withdrawal).unwrap();
        finish(&mut lane);
        assert_eq!(reloaded(&lane).series().standings(0).rows[0].total, score + 63);
        lane.next_game().unwrap();
        assert_eq!(value(&lane), "Ann: = 140, Bea:, Cal:, Dee:");
        assert_eq!(value(&lane.rematch()), "Ann:, Bea:, Cal:, Dee:");
    }
    let mut family = lane("Ann: X\nBo: X\nCy: X");
    leave(&mut family, 1);
    end_and_go_on(&mut family);
    assert_eq!((value(&family), value(&family.rematch())), ("Ann:, Cy:".into(), "Ann:, Bo:, Cy:".into()));
}

#[test]
fn a_name_typed_over_somebody_with_no_game_takes_nothing_of_theirs() {
    let mut lane = half_a_match().rematch();
    lane.respell(&[(2, 0, "Gus")]).unwrap();
    lane.respell(&[(3, 0, "DEE")]).unwrap();
    let handicaps: Vec<_> = lane.series().standings(0).rows.iter().map(|row| row.handicap).collect();
    assert_eq!(handicaps, [63, 63, 0, 63]);
}

#[test]
fn a_latecomer_starts_where_the_lane_is_and_not_where_another_is_catching_up() {
    let mut lane = lane("Ann: X X X X X\nBo: X");
    join(&mut lane, "Cy").unwrap();
    lane.join_late(2).unwrap();
    press(&mut lane, "X X X X X X 11");
    assert!(value(&lane).ends_with("Cy: ? ? ? ? ? 11"), "{}", value(&lane));
}

#[test]
fn five_take_the_frames_in_turn_and_change_their_order_between_games() {
    let mut lane = lane("Reds:");
    set_lineup(&mut lane, 0, "ABCDE");
    press(&mut lane, "X X X X X X 7");
    lane.substitute(0, Some(4), person("S", None)).unwrap();
    assert!(lane.set_lineup(0, &[]).is_err());
    press(&mut lane, "/ X X XXX");
    assert_eq!(initials(&lane, 0), "ABCDEABBCDSSS");
    lane.next_game().unwrap();
    press(&mut lane, "X X X X X");
    assert_eq!(initials(&lane, 0), "ABCDS");
    end_and_go_on(&mut lane);
    set_lineup(&mut lane, 0, "SEA");
    press(&mut lane, "X X X X");
    assert_eq!(initials(&lane, 0), "SEAS");
}

#[test]
fn a_correction_gives_no_ball_to_somebody_else() {
    let mut lane = lane("Cam: X 7");
    substitute(&mut lane, 0, "Fay", None);
    press(&mut lane, "/ X");
    lane.set_frame(0, 1, "81").unwrap();
    assert_eq!(initials(&lane, 0), "CCCFF");
}

#[test]
fn what_cannot_be_is_refused() {
    let mut lane = half_a_match();
    let before = lane.save();
    for name in ["bea", "Ann", " "] {
        assert_eq!(lane.substitute(0, None, person(name, None)).unwrap_err().code(), ErrorCode::InvalidArgument);
    }
    assert_eq!(lane.save(), before);
    finish(&mut lane);
    assert_eq!(lane.substitute(0, None, person("Zed", None)).unwrap_err().code(), ErrorCode::GameOver);
    assert!(lane.withdraw(0, Withdrawal::Blind).is_err() && lane.join_late(0).is_err());
}

#[test]
fn a_shared_game_goes_out_as_a_record_and_comes_back() {
    let mut baker = lane("Reds:");
    set_lineup(&mut baker, 0, "ABC");
    press(&mut baker, "X 7");
    let mut relieved = lane("Cam: X 7");
    substitute(&mut relieved, 0, "Fay", None);
    for mut lane in [baker, relieved] {
        press(&mut lane, "1 X X X");
        let row = Row::of_record(&record(&lane, 0)).unwrap();
        assert_eq!(row.to_record(&lane.game().occasion), record(&lane, 0));
        assert_eq!(record(&lane, 0).by.len(), initials(&lane, 0).len());
    }
}

#[test]
fn a_bowlers_own_tags_last_until_they_are_changed() {
    let tags = |series: &Series| series.all_rows().map(|row| row.lineup.people[0].tags.join("")).collect::<Vec<_>>();
    let mut lane = lane("Ann: X\nBo: X");
    lane.set_tags(0, 0, &["Urethane".into()]).unwrap();
    end_and_go_on(&mut lane);
    end_and_go_on(&mut lane);
    lane.set_tags(0, 0, &["Plastic".into()]).unwrap();
    assert_eq!(tags(reloaded(&lane).series()), ["Urethane", "", "Urethane", "", "Plastic", ""]);
    assert_eq!(
        (tags(lane.rematch().series()), record(&lane, 0).tags),
        (vec!["Plastic".into(), "".into()], vec!["Plastic".into()])
    );
}

#[test]
fn a_match_goes_by_pins_or_by_games_and_ends_once_the_games_are_out_of_reach() {
    let mut lane = lane("Reds:\nBlues:");
    assert_eq!(lane.series().match_at(0), None);
    set_lineup(&mut lane, 0, "AB");
    set_lineup(&mut lane, 1, "CD");
    for totals in [[150, 140], [150, 149], [100, 200]] {
        (0..2).for_each(|seat| lane.set_total(seat, Some(totals[seat])).unwrap());
        lane.next_game().unwrap();
    }
    let after = |lane: &Lane, index| {
        let found = lane.series().match_at(index).unwrap();
        (found.on, found.sides.iter().map(|side| (side.score, side.winner)).collect::<Vec<_>>())
    };
    assert_eq!(after(&lane, 1), (Measure::Pins, vec![(300.0, false), (289.0, false)]));
    assert_eq!(after(&lane, 2), (Measure::Pins, vec![(400.0, false), (489.0, true)]));
    set_terms(&mut lane, |terms| terms.points = Points::GAMES_WON);
    assert_eq!(after(&lane, 0), (Measure::Games, vec![(1.0, false), (0.0, false)]));
    assert_eq!(after(&lane, 1), (Measure::Games, vec![(2.0, true), (0.0, false)]));
}
