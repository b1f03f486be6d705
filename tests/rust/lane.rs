use tenpin::lane::Lane;
use tenpin::{ErrorCode, Rules};

use crate::support::*;

pub fn lane(value: &str) -> Lane {
    Lane::from_value(value, Rules::Traditional).unwrap()
}

pub fn press(lane: &mut Lane, keys: &str) {
    for key in keys.chars().filter(|&key| key != ' ') {
        lane.bowl(lane.delivery(key).unwrap()).unwrap();
    }
}

pub fn value(lane: &Lane) -> String {
    lane.series().round().to_value().replace('\n', ", ")
}

#[test]
fn a_latecomer_catches_up_and_a_leaver_keeps_their_balls() {
    let mut lane = lane("Ann:\nBo:");
    press(&mut lane, "X 72 8/ 9-");
    lane.join("Cy").unwrap();
    press(&mut lane, "11 22 33");
    lane.set_left(1, true).unwrap();
    press(&mut lane, "44 X");
    assert_eq!(value(&lane), "Ann: X 8/ 33 X, Bo: 72 9-, Cy: 11 22 44");
}

#[test]
fn a_bowler_called_out_of_turn_bowls_one_frame() {
    let mut lane = lane("Ann:\nBo:\nCy:");
    lane.call(2).unwrap();
    press(&mut lane, "9- X X 5");
    assert_eq!(value(&lane), "Ann: X 5, Bo: X, Cy: 9-");
}

#[test]
fn a_correction_keeps_later_frames_and_is_one_step() {
    let mut lane = lane("Ann: X 72 9/\nBo: 11 22");
    lane.start_correction(0, 1).unwrap();
    press(&mut lane, "8");
    assert_eq!(value(&lane), "Ann: X 72 9/, Bo: 11 22");
    press(&mut lane, "1");
    assert_eq!((value(&lane).as_str(), lane.cursor()), ("Ann: 81 72 9/, Bo: 11 22", Some((1, 2))));
    lane.undo().unwrap();
    assert_eq!(value(&lane), "Ann: X 72 9/, Bo: 11 22");
    lane.redo().unwrap();
    assert_eq!(value(&lane), "Ann: 81 72 9/, Bo: 11 22");
}

#[test]
fn given_balls_are_undone_in_turn_order() {
    let mut lane = lane("Ann: X 7\nBo: 9-");
    for expected in ["Ann: X, Bo: 9-", "Ann: X, Bo: 9 ?", "Ann: X, Bo:", "Ann:, Bo:"] {
        lane.undo().unwrap();
        assert_eq!(value(&lane), expected);
    }
    assert!(lane.undo().is_err());
}

#[test]
fn a_finished_game_is_locked_but_for_a_slip_on_its_last_ball() {
    let mut lane = lane("X X X X X X X X X XX");
    press(&mut lane, "9");
    assert_eq!(lane.start_correction(0, 1).unwrap_err().code(), ErrorCode::GameOver);
    assert!(lane.can_undo());

    let mut reopened = Lane::open(&lane.save(), &lane.save_steps()).unwrap();
    assert!(reopened.undo().is_err() && reopened.join("Bo").is_err());
    reopened.set_locked(false);
    reopened.start_correction(0, 10).unwrap();
    press(&mut reopened, "XXX");
    assert_eq!(value(&reopened), PERFECT);
}

#[test]
fn a_split_is_marked_by_hand_only_where_one_could_be() {
    let mut lane = lane("81 9- 8[6-10]/ X");
    lane.toggle_split(0, 1).unwrap();
    assert!((2..=5).all(|number| lane.toggle_split(0, number).is_err()));
    assert_eq!(value(&lane), "(8)1 9- 8[6-10]/ X");
    lane.toggle_split(0, 1).unwrap();
    assert_eq!(value(&lane), "81 9- 8[6-10]/ X");
}

#[test]
fn rules_change_only_if_every_ball_stands() {
    let mut lane = lane("X 81");
    lane.set_rules(Rules::NoTap).unwrap();
    press(&mut lane, "9");
    assert_eq!(value(&lane), "X 81 X");
    assert!(self::lane("X 9-").set_rules(Rules::NoTap).is_err());
    assert!(self::lane("X 9").set_rules(Rules::NoTap).is_err());
}

#[test]
fn limits() {
    let mut lane = lane("Ann:");
    assert_eq!(lane.join("ANN").unwrap_err().code(), ErrorCode::InvalidArgument);
    assert_eq!(lane.join(&"é".repeat(101)).unwrap_err().code(), ErrorCode::TooLarge);
    assert!(lane.set_left(0, true).is_err());
    lane.join(&"é".repeat(100)).unwrap();
    (0..10).for_each(|_| lane.join("").unwrap());
    assert_eq!(lane.join("Bo").unwrap_err().code(), ErrorCode::TooLarge);
    assert_eq!(Lane::from_value(&"X\n".repeat(13), Rules::Traditional).unwrap_err().code(), ErrorCode::TooLarge);
}

#[test]
fn a_value_names_the_bowler_of_a_mistake() {
    assert_eq!(value(&lane("\n  Team: A: x7/\r\n72\n")), "Team: A: X 7/, 72 ?");
    let error = Lane::from_value("Ann: X\nBo: 56", Rules::Traditional).unwrap_err();
    assert_eq!(
        (error.to_string().as_str(), error.offset()),
        ("Bo: frame 1: 6 pins fell but only 5 were standing", Some(12))
    );
}

#[test]
fn a_latecomer_waits_for_a_frame_that_is_under_way() {
    let mut lane = lane("Ann: X X 7");
    lane.join("Bo").unwrap();
    assert_eq!(lane.cursor(), Some((0, 2)));
    press(&mut lane, "2");
    assert_eq!(lane.cursor(), Some((1, 0)));
}

#[test]
fn with_no_saved_steps_undo_starts_at_the_frame_under_way() {
    let mut lane = lane("Ann: X X\nBo: 7");
    lane.undo().unwrap();
    assert_eq!(value(&lane), "Ann: X X, Bo:");
}
