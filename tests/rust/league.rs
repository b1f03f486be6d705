use tenpin::Handicap;
use tenpin::lane::Lane;
use tenpin::series::{Points, Presence, Scoreboard};

use crate::lane::{end_and_go_on, join, lane, leave, press, reloaded, set_teams, set_terms, value};
use crate::support::*;

fn standings(lane: &Lane) -> Scoreboard {
    lane.series().standings(lane.shown())
}

fn winners(lane: &Lane) -> Vec<&str> {
    let bowlers = lane.game().rows.iter().zip(standings(lane).rows);
    bowlers.filter(|(_, standing)| standing.winner).map(|(bowler, _)| bowler.name()).collect()
}

#[test]
fn the_winner_follows_the_handicap() {
    let mut lane = lane(&format!("Ann: {GAME}\nBo: {PERFECT}"));
    assert_eq!(winners(&lane), ["Bo"]);
    for (average, cap, expected) in [(72, 300, &["Ann", "Bo"][..]), (71, 300, &["Ann"]), (71, 132, &["Bo"])] {
        let handicap = Some(Handicap::default().with_max(cap));
        set_terms(&mut lane, |terms| terms.handicap = handicap);
        lane.set_average(0, 0, Some(average)).unwrap();
        assert_eq!(winners(&reloaded(&lane)), expected);
    }
}

#[test]
fn a_bowler_wins_when_their_team_does() {
    let mut lane = lane("Ann: = 250\nBo: = 50\nCy: = 160\nDi: = 150\nEd: = 299");
    set_teams(&mut lane, &["Owls", "OWLS", "Foxes", "Foxes"]);
    assert_eq!(winners(&lane), ["Cy", "Di"]);
    let teams: Vec<_> =
        standings(&lane).teams.into_iter().map(|it| (it.name, it.standing.total, it.standing.winner)).collect();
    assert_eq!(teams, [("Owls".into(), 300, false), ("Foxes".into(), 310, true)]);
    assert!(standings(&lane).contested);
    set_teams(&mut lane, &["Owls"; 5]);
    assert!(!standings(&lane).contested);
}

#[test]
fn a_bowler_with_no_team_bowls_against_one_team_but_stays_out_of_a_match_of_two() {
    let mut lane = lane("Ann: = 100\nBo: = 110\nCy: = 299");
    set_teams(&mut lane, &["Owls", "Owls"]);
    assert_eq!(winners(&lane), ["Cy"]);
    set_teams(&mut lane, &["Owls", "Foxes"]);
    assert_eq!(winners(&lane), ["Bo"]);
}

#[test]
fn a_game_ended_early_keeps_what_was_bowled_and_sitting_out_earns_no_handicap() {
    let mut lane = lane("Ann: X 72\nBo: 9-\nCy:");
    set_terms(&mut lane, |terms| terms.handicap = Some(Handicap::default()));
    lane.set_average(2, 0, Some(100)).unwrap();
    assert_eq!((winners(&lane).len(), standings(&lane).rows[2].total), (0, 108));
    lane.set_ended(true);
    assert_eq!((winners(&lane), lane.cursor(), standings(&lane).rows[2].total), (vec!["Ann"], None, 0));
    assert_eq!(value(&lane), "Ann: X 72, Bo: 9-, Cy:");
}

#[test]
fn teams_and_averages_set_in_the_second_game_count_in_the_first() {
    let mut lane = lane("Ann: 9-\nBo: 8-\nCy: 7-");
    leave(&mut lane, 1);
    end_and_go_on(&mut lane);
    set_teams(&mut lane, &["Owls", "Owls"]);
    set_terms(&mut lane, |terms| terms.handicap = Handicap::new(200, 100).ok());
    lane.set_average(0, 0, Some(150)).unwrap();
    assert_eq!(standings(&lane).teams[0].standing.series, 66);
    press(&mut lane, "5- 4-");
    let owls = standings(&lane).teams.remove(0).standing;
    assert_eq!((owls.series_score, owls.series, owls.total), (25, 125, 59));

    join(&mut lane, "bo").unwrap();
    assert_eq!(value(&lane), "Ann: 5-, Cy: 4-, Bo:");
    assert_eq!(standings(&lane).rows[2].series, 8);
}

#[test]
fn an_absent_bowler_scores_a_blind_and_the_game_waits_for_a_total() {
    let mut lane = lane("Ann:\nVacant:\nCy:");
    set_terms(&mut lane, |terms| terms.handicap = Some(Handicap::default()));
    lane.set_average(0, 0, Some(150)).unwrap();
    for (seat, presence) in [Presence::Absent, Presence::Absent, Presence::ByTotal].into_iter().enumerate() {
        lane.set_presence(seat, presence).unwrap();
    }
    assert_eq!((lane.cursor(), lane.game().is_complete()), (None, false));
    assert!(lane.next_game().is_err() && lane.set_total(0, Some(100)).is_err());
    lane.set_total(2, Some(204)).unwrap();
    let rows: Vec<_> = standings(&reloaded(&lane)).rows.iter().map(|it| (it.score, it.handicap, it.winner)).collect();
    assert_eq!(rows, [(140, 63, false), (120, 90, true), (204, 0, false)]);
    assert_eq!(value(&lane), "Ann: = 140, Vacant: = 120, Cy: = 204");
    assert_eq!(value(&lane.rematch()), "Ann:, Vacant:, Cy:");
}

#[test]
fn points_count_complete_games_and_a_tie_halves_them() {
    let mut lane = lane("A:\nB:\nC:\nD:");
    set_teams(&mut lane, &["Owls", "Foxes", "Owls", "Foxes"]);
    set_terms(&mut lane, |terms| terms.points = Points { game: 4, series: 6, position: 1, position_series: 0 });
    let points = |lane: &Lane| standings(&reloaded(lane)).teams.iter().map(|team| team.points).collect::<Vec<_>>();
    let mut before = vec![0.0, 0.0];
    for (scores, expected) in [([150, 140, 100, 100], [5.75, 0.25]), ([100, 120, 110, 100], [4.75, 4.25])] {
        for (seat, score) in scores.into_iter().enumerate() {
            assert_eq!(points(&lane), before);
            lane.set_total(seat, Some(score)).unwrap();
        }
        assert_eq!(points(&lane), expected);
        before = expected.into();
        lane.next_game().unwrap();
    }
    set_teams(&mut lane, &["Owls", "Foxes", "Bears"]);
    assert_eq!(points(&lane), [0.0; 3]);
}
