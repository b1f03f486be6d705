use tenpin::Handicap;
use tenpin::lane::{Lane, Setting};

use crate::lane::{lane, press, value};
use crate::support::*;

fn winners(lane: &Lane) -> Vec<String> {
    let round = lane.series().round();
    round.bowlers.iter().filter(|bowler| round.is_winner(bowler)).map(|bowler| bowler.label()).collect()
}

#[test]
fn the_winner_follows_the_handicap() {
    let mut lane = lane(&format!("Ann: {GAME}\nBo: {PERFECT}"));
    assert_eq!(winners(&lane), ["Bo"]);
    lane.set_locked(false);
    lane.set_handicap(Some(Handicap::default())).unwrap();
    for (average, expected) in [(72, &["Ann", "Bo"][..]), (71, &["Ann"])] {
        lane.set(0, Setting::Average, Some(average)).unwrap();
        assert_eq!(winners(&lane), expected);
    }
}

#[test]
fn a_game_ended_early_keeps_what_was_bowled() {
    let mut lane = lane("Ann: X 72\nBo: 9-");
    assert!(winners(&lane).is_empty());
    lane.set_ended(true);
    assert_eq!((winners(&lane), lane.cursor()), (vec!["Ann".into()], None));
    assert_eq!(value(&lane), "Ann: X 72, Bo: 9-");
}

#[test]
fn each_game_keeps_its_own_handicap_and_the_series_adds_them_up() {
    let mut lane = lane("Ann: 9-\nBo: 8-\nCy: 7-");
    lane.set_handicap(Some(Handicap::new(200, 100).unwrap())).unwrap();
    lane.set(0, Setting::Average, Some(150)).unwrap();
    for (seat, team) in [(0, 1), (1, 2), (2, 1)] {
        lane.set(seat, Setting::Team, Some(team)).unwrap();
    }
    lane.set_left(1, true).unwrap();
    lane.next_game().unwrap();
    lane.set(0, Setting::Average, Some(160)).unwrap();
    press(&mut lane, "5- 4-");
    assert_eq!(value(&lane), "Ann: 5-, Cy: 4-");
    let team = lane.series().series_totals(&|bowler| bowler.team == Some(1));
    assert_eq!((team.scratch, team.total), (25, 115));

    lane.join("bo").unwrap();
    assert_eq!(lane.series().series_totals(&|bowler| bowler.name == "Bo").scratch, 8);
}
