//! Undo reverses the last thing that was done, and nothing else.

use tenpin::lane::{Lane, Undo};

use crate::lane::{end_and_go_on, lane, leave, press, reloaded, value};

#[test]
fn given_balls_are_undone_in_turn_order() {
    let mut lane = lane("Ann: X 7\nBo: 9-");
    for expected in ["Ann: X, Bo: 9-", "Ann: X, Bo: 9 ?", "Ann: X, Bo:", "Ann:, Bo:"] {
        assert!(lane.undo());
        assert_eq!(value(&lane), expected);
    }
    assert!(!lane.undo());
    while lane.redo() {}
    assert_eq!(value(&lane), "Ann: X 7, Bo: 9-");
}

#[test]
fn with_no_saved_steps_it_starts_at_the_frame_under_way_unless_that_bowler_left() {
    let mut lane = lane("Ann: X X\nBo: 7");
    assert!(lane.clone().undo() && lane.game().up() == Some(1));
    leave(&mut lane, 1);
    press(&mut lane, "81");
    let mut reopened = Lane::open(&lane.save(), "", "").unwrap();
    reopened.undo();
    assert_eq!(value(&reopened), "Ann: X X 8, Bo: 7 ?");

    let mut lane = self::lane("Ann: X X\nBo: 7");
    lane.undo();
    assert_eq!(value(&lane), "Ann: X X, Bo:");
}

#[test]
fn a_stray_tap_on_a_name_costs_no_ball() {
    let mut lane = lane("Ann:\nBo:\nCy:");
    press(&mut lane, "X");
    for seat in [2, 1, 1] {
        lane.call(seat).unwrap();
    }
    assert!(lane.undo() && lane.undo() && lane.undo());
    assert_eq!((value(&lane).as_str(), lane.cursor()), ("Ann: X, Bo:, Cy:", Some((1, 0))));
}

#[test]
fn a_correction_long_before_a_restart_is_still_undone_in_its_turn() {
    let mut lane = lane(&"Zoë Ångström:\n".repeat(12));
    press(&mut lane, "81");
    lane.set_frame(0, 1, "X").unwrap();
    press(&mut lane, &"11".repeat(100));
    let mut lane = reloaded(&lane);
    assert!((0..200).all(|_| lane.undo()));
    assert_eq!(lane.game().rows[0].balls.to_string(), "X");
    lane.undo();
    assert_eq!(lane.game().rows[0].balls.to_string(), "81");
}

#[test]
fn it_never_reaches_into_a_game_that_is_not_on_the_card() {
    let mut lane = lane("X");
    end_and_go_on(&mut lane);
    press(&mut lane, "72");
    lane.undo();
    lane.show(0).unwrap();
    let before = lane.save();
    assert_eq!((lane.next_undo(), lane.undo(), lane.redo(), lane.save()), (Undo::Elsewhere, false, false, before));
    lane.show(1).unwrap();
    assert!(lane.undo() && lane.undo());
    assert_eq!((lane.shown(), lane.series().games.len()), (0, 1));
}

#[test]
fn the_steps_of_format_1_still_undo_and_redo() {
    let stored = |balls| format!("tenpin\t1\t1\ngame\ttraditional\t\t\t\t\t\nbowler\t1\t\t{balls}\t\t\t\t\t\t\nend\n");
    let steps = format!("{}undo\n{}undo\n{}redo\n", stored("81"), stored("X"), stored("X 72"));
    let mut lane = Lane::open(&stored("X 7"), &steps, "0a").unwrap();
    assert!(lane.redo());
    for expected in ["X 72", "X 7", "X", "81 ?"] {
        assert_eq!(value(&lane), expected);
        lane.undo();
    }
}

#[test]
fn the_steps_of_format_2_still_undo_and_redo() {
    let head = "tenpin\t2\ngame\ttraditional\t\t\t\t\t\t1\t1\t\t10\t120\t0\t0\t0\t3\t\nbowler\t1\t\t";
    let tail = "\t\t\t\t\t\t\t\t\nend\n";
    let step = |kind, balls| format!("{kind}\t0\t0\t{}\t{}\t{balls}\n", head.len(), tail.len());
    let steps = step("u", "81") + &step("u", "X") + &step("r", "X 72");
    let mut lane = Lane::open(&format!("{head}X 7{tail}"), &steps, "0a").unwrap();
    assert!(lane.redo());
    for expected in ["X 72", "X 7", "X", "81 ?"] {
        assert_eq!(value(&reloaded(&lane)), expected);
        lane.undo();
    }
}

#[test]
fn a_game_has_the_time_of_its_last_change_and_undoing_is_one() {
    let times = |lane: &Lane| reloaded(lane).series().games.iter().map(|game| game.changed).collect::<Vec<_>>();
    let mut lane = lane("X");
    lane.now = 1000;
    lane.set_ended(true);
    lane.now = 2000;
    lane.next_game().unwrap();
    assert_eq!(times(&lane), [1000, 2000]);
    lane.now = 3000;
    press(&mut lane, "X");
    // The clock has been put back.
    lane.now = 500;
    lane.undo();
    assert_eq!(times(&lane), [1000, 3001]);
}

#[test]
fn damaged_steps_cost_no_ball() {
    let saved = lane("X 7").save();
    for steps in ["u\t0\t0\t3\t999\tx\n", "u\t0\t5\t9\t0\t\n"] {
        let mut lane = Lane::open(&saved, steps, "").unwrap();
        assert_eq!((lane.undo(), lane.save()), (false, saved.clone()));
    }
}
