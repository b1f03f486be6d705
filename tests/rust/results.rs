//! What decides a match, what a new night keeps, and which changes alter a finished game.

use tenpin::lane::Lane;
use tenpin::series::{Points, Presence, Stake, Withdrawal};
use tenpin::stats::statistics;
use tenpin::{GameRecord, Handicap};

use crate::lane::{end_and_go_on, join, lane, leave, press, reloaded, set_teams, set_terms, value};
use crate::lineups::person;
use crate::needs::needs;
use crate::support::game;

fn totals(lane: &mut Lane, scores: &[u16]) {
    scores.iter().enumerate().for_each(|(seat, &score)| lane.set_total(seat, Some(score)).unwrap());
}

fn two_teams(points: Points, planned: u16) -> Lane {
    let mut lane = lane("Ann:\nBo:");
    set_teams(&mut lane, &["Reds", "Blues"]);
    set_terms(&mut lane, |terms| (terms.points, terms.planned) = (points, planned));
    lane
}

fn baker() -> Lane {
    let mut lane = lane("Reds:\nBlues:");
    for (seat, side, names) in [(0, "Reds", ["A", "B"]), (1, "Blues", ["C", "D"])] {
        lane.set_lineup(seat, &names.map(|name| person(name, None))).and(lane.name_side(seat, side)).unwrap();
    }
    lane
}

/// The needs after Bo's total, with Ann at 81 after nine frames.
fn needs_in_the_tenth(lane: &mut Lane, bo: u16) -> Vec<(Stake, String)> {
    lane.set_total(1, Some(bo)).unwrap();
    press(lane, &"81".repeat(9));
    lane.series().needs(lane.shown()).iter().map(|need| need.stake).zip(needs(lane)).collect()
}

#[test]
fn a_need_is_of_this_game_until_the_last_and_then_of_the_match() {
    let mut lane = two_teams(Points::default(), 2);
    assert_eq!(needs_in_the_tenth(&mut lane.clone(), 50), [(Stake::GameOfMatch, "Win: Reached".into())]);
    totals(&mut lane, &[100, 200]);
    lane.next_game().unwrap();
    assert_eq!(needs_in_the_tenth(&mut lane.clone(), 50), [(Stake::Match, "Win: OutOfReach".into())]);
    lane.show(0).and(lane.set_total(1, Some(135))).and(lane.show(1)).unwrap();
    assert_eq!(needs_in_the_tenth(&mut lane, 50), [(Stake::Match, "Win: Pins 5".into())]);
}

#[test]
fn once_a_match_on_points_is_settled_the_game_is_still_to_play_for() {
    let mut lane = two_teams(Points { game: 2, series: 4, ..Points::default() }, 2);
    totals(&mut lane, &[200, 100]);
    lane.next_game().unwrap();
    let expected = [(Stake::Match, "Win: Reached".into()), (Stake::GameOfMatch, "Win: Pins 5".into())];
    assert_eq!(needs_in_the_tenth(&mut lane, 85), expected);
}

#[test]
fn a_match_ends_with_its_planned_games_and_only_its_terms_or_a_program_lengthen_it() {
    let mut lane = two_teams(Points::GAMES_WON, 2);
    assert!(!lane.series().ends_match(0));
    end_and_go_on(&mut lane);
    assert!(lane.series().ends_match(1) && !lane.series().ends_match(0));
    set_terms(&mut lane, |terms| terms.planned = 3);
    assert!(!lane.series().ends_match(1));
    let mut family = self::lane("Ann: = 100\nBo: = 90");
    set_terms(&mut family, |terms| terms.planned = 1);
    assert!(!family.series().ends_match(0));
}

#[test]
fn a_side_that_withdraws_is_still_in_the_match() {
    let mut lane = baker();
    set_terms(&mut lane, |terms| (terms.points, terms.planned) = (Points::GAMES_WON, 2));
    press(&mut lane, "X 9-");
    leave(&mut lane, 0);
    lane.set_total(1, Some(150)).and(lane.next_game()).and(lane.set_total(0, Some(140))).unwrap();
    let result = lane.series().match_at(1).unwrap();
    let sides: Vec<_> = result.sides.iter().map(|side| (side.name.as_str(), side.score, side.winner)).collect();
    assert_eq!((result.complete, sides), (true, vec![("Reds", 0.0, false), ("Blues", 2.0, true)]));
}

#[test]
fn a_change_that_alters_a_finished_game_is_found_whatever_its_cause() {
    let mut lane = two_teams(Points::GAMES_WON, 3);
    set_terms(&mut lane, |terms| terms.handicap = Some(Handicap::default()));
    totals(&mut lane, &[150, 160]);
    lane.next_game().unwrap();
    let revised = |change: &dyn Fn(&mut Lane)| {
        let mut draft = lane.draft();
        change(&mut draft);
        lane.series().revised_in(draft.series())
    };
    assert_eq!(revised(&|it| it.set_average(0, 0, Some(150)).unwrap()), [0]);
    assert_eq!(revised(&|it| it.respell(&[(0, 0, "Sam")]).unwrap()), [0]);
    assert_eq!(revised(&|it| set_teams(it, &["Blues", "Reds"])), [0]);
    assert_eq!(revised(&|it| set_terms(it, |terms| terms.points = Points::default())), [0]);
    assert_eq!(revised(&|it| set_terms(it, |terms| terms.planned = 1)), [0]);
    assert_eq!(revised(&|it| it.substitute(0, None, person("Sam", Some(100))).unwrap()), [0; 0]);
    assert_eq!(revised(&|it| it.respell(&[(0, 0, "ANN")]).and(it.set_targets(0, Some(200), None)).unwrap()), [0; 0]);
}

#[test]
fn two_people_can_change_names_and_each_average_follows_its_name() {
    let mut lane = lane("Ann: X\nBo: 9-\nCy: 8-");
    lane.set_average(0, 0, Some(150)).and(lane.set_average(1, 0, Some(100))).unwrap();
    end_and_go_on(&mut lane);
    assert!(lane.respell(&[(0, 0, "Bo")]).is_err() && lane.respell(&[(0, 0, "Di"), (1, 0, "di")]).is_err());
    lane.respell(&[(0, 0, "Bo"), (1, 0, "Ann")]).and(lane.show(0)).unwrap();
    assert_eq!(value(&lane), "Bo: X, Ann: 9-, Cy: 8-");
    assert_eq!(lane.game().rows[0].lineup.people[0].average, Some(100));
}

#[test]
fn a_new_night_has_the_regulars_once_each_and_all_take_turns() {
    let mut lane = lane("Eve:\nBo:");
    lane.set_average(0, 0, Some(150)).and(lane.set_presence(1, Presence::ByTotal)).unwrap();
    for name in ["Sam", "Tom"] {
        lane.substitute(0, None, person(name, Some(100))).unwrap();
    }
    press(&mut lane, "X");
    let next = reloaded(&lane).rematch();
    assert_eq!(value(&next), "Eve:, Bo:");
    assert_eq!(next.game().rows[0].lineup.people, [person("Eve", Some(150))]);
    assert_eq!(next.game().rows[1].presence, Presence::Bowling);

    let mut lane = self::lane("Eve: X\nBo: 9-");
    end_and_go_on(&mut lane);
    lane.substitute(0, None, person("Sam", None)).and(join(&mut lane, "Eve")).unwrap();
    assert_eq!((value(&lane), value(&lane.rematch())), ("Sam:, Bo:, Eve:".into(), "Eve:, Bo:".into()));
}

#[test]
fn a_leavers_blind_has_a_tenth_of_the_vacancys_handicap_for_each_frame() {
    let mut lane = lane("Ann: 9- 9- 9- 9-");
    set_terms(&mut lane, |terms| terms.handicap = Some(Handicap::default()));
    lane.withdraw(0, Withdrawal::Blind).unwrap();
    let standing = lane.series().standings(0).rows.remove(0);
    assert_eq!((standing.score, standing.handicap), (36 + 72, 54));
}

#[test]
fn each_ball_of_a_correction_is_saved_and_together_they_are_one_step() {
    let mut lane = lane("Ann: X 72\nBo: 9-");
    lane.start_correction(0, 1).unwrap();
    press(&mut lane, "8");
    assert_eq!(value(&reloaded(&lane)), "Ann: 8? 72, Bo: 9-");
    assert_eq!(value(&lane.draft()), "Ann: X 72, Bo: 9-");
    lane.cancel_correction();
    assert_eq!((value(&lane), lane.save_steps()), ("Ann: X 72, Bo: 9-".into(), String::new()));
}

#[test]
fn a_call_ends_with_its_frame_however_that_is_filled() {
    let mut lane = lane("Ann:\nBo:");
    lane.call(1).unwrap();
    press(&mut lane, "9");
    lane.start_correction(1, 1).unwrap();
    press(&mut lane, "X 7");
    assert_eq!(value(&lane), "Ann: 7 ?, Bo: X");
}

#[test]
fn a_total_that_several_bowled_is_nobodys_game() {
    let (mut sides, mut relieved) = (baker(), lane("Ann: X"));
    relieved.substitute(0, None, person("Cy", None)).unwrap();
    for lane in [&mut sides, &mut relieved] {
        lane.set_total(0, Some(200)).unwrap();
        let record = lane.game().rows[0].to_record(&lane.game().occasion);
        assert!(record.shared && statistics([&record]).games == 0);
        assert_eq!(crate::support::read(tenpin::files::write_csv([&record])).games, [record]);
    }
}

#[test]
fn frames_count_as_recorded_in_the_share_that_their_leaves_were() {
    let frames = |marks| statistics([&GameRecord::from(&game(marks))]).costs().frames_with_pins;
    assert_eq!(frames("9[10]- 9- 9- 9- 9- 9- 9- 9- 9- 9-"), 1);
    assert_eq!(frames("9[10]- 9- X X X X X X X XXX"), 5);
    assert_eq!(frames("9[10]- -- X X X X X X X XXX"), 10);
}
