use tenpin::lane::Lane;
use tenpin::series::{Terms, Withdrawal};
use tenpin::{Error, Rules};

pub fn lane(value: &str) -> Lane {
    Lane::from_value(value, Rules::Traditional).unwrap()
}

pub fn press(lane: &mut Lane, keys: &str) {
    for key in keys.chars().filter(|&key| key != ' ') {
        lane.bowl(lane.delivery(key).unwrap()).unwrap();
    }
}

pub fn value(lane: &Lane) -> String {
    lane.game().to_value().replace('\n', ", ")
}

pub fn join(lane: &mut Lane, name: &str) -> Result<(), Error> {
    lane.add_row(name)
}

pub fn leave(lane: &mut Lane, seat: usize) {
    lane.withdraw(seat, Withdrawal::Nothing).unwrap();
}

pub fn set_terms(lane: &mut Lane, edit: impl FnOnce(&mut Terms)) {
    let (mut terms, occasion) = (lane.game().terms, lane.game().occasion.clone());
    edit(&mut terms);
    lane.set_terms(terms, &occasion).unwrap();
}

pub fn set_teams(lane: &mut Lane, teams: &[&str]) {
    teams.iter().enumerate().for_each(|(seat, team)| lane.set_team(seat, team).unwrap());
}

pub fn end_and_go_on(lane: &mut Lane) {
    lane.set_ended(true);
    lane.next_game().unwrap();
}

pub fn reloaded(lane: &Lane) -> Lane {
    Lane::open(&lane.save(), &lane.save_steps(), "").unwrap()
}

#[test]
fn a_latecomer_catches_up_and_a_leaver_keeps_their_balls() {
    let mut lane = lane("Ann:\nBo:");
    press(&mut lane, "X 72 8/ 9-");
    join(&mut lane, "Cy").unwrap();
    press(&mut lane, "11 22 33");
    leave(&mut lane, 1);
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
    assert_eq!(value(&lane), "Ann: 8? 72 9/, Bo: 11 22");
    press(&mut lane, "1");
    assert_eq!((value(&lane).as_str(), lane.cursor()), ("Ann: 81 72 9/, Bo: 11 22", Some((1, 2))));
    assert!(lane.undo());
    assert_eq!(value(&lane), "Ann: X 72 9/, Bo: 11 22");
    assert!(lane.redo());
    assert_eq!(value(&lane), "Ann: 81 72 9/, Bo: 11 22");
}

#[test]
fn a_correction_of_one_ball_keeps_the_others() {
    for (before, number, keys, after) in [
        ("81", 1, "7", Some("71 ?")),
        ("8/", 1, "7", Some("7/")),
        ("8F", 1, "7", Some("7F")),
        ("8[7-10]1[10]", 1, "8", Some("81[10]")),
        ("8", 1, "7", Some("7 ?")),
        ("81 X", 1, "", Some("? X")),
        ("? ? ? ? ? ? ? ? ? 8/X", 10, "7", Some("? ? ? ? ? ? ? ? ? 7/X")),
        ("36", 1, "7", None),
        ("72", 1, "8", None),
    ] {
        let mut lane = lane(&format!("{before}{}", if before.len() < 3 { " ?" } else { "" }));
        let untouched = value(&lane);
        lane.start_correction(0, number).unwrap();
        press(&mut lane, keys);
        assert_eq!(lane.finish_correction().is_ok(), after.is_some(), "{before}");
        lane.cancel_correction();
        assert_eq!(value(&lane), after.map_or(untouched, String::from));
    }
}

#[test]
fn a_total_alone_takes_no_turn_and_reads_back() {
    let mut lane = lane("Ann: X\nBo: = 145\nCy:");
    press(&mut lane, "9-");
    assert_eq!(lane.cursor(), Some((0, 1)));
    assert_eq!(lane.set_frame(1, 1, "X").unwrap_err().to_string(), "Bo is scored by total, and has no frames");
    lane.set_total(0, Some(0)).unwrap();
    assert_eq!(value(&lane), "Ann: = 0, Bo: = 145, Cy: 9-");
    assert_eq!(value(&reloaded(&lane)), value(&lane));
    for bad in ["Bo: = 301", "Bo: =", "Bo: = X", "Bo: = 14 5"] {
        assert_eq!(Lane::from_value(bad, Rules::Traditional).unwrap_err().offset(), Some(4), "{bad}");
    }
}

#[test]
fn a_series_is_dated_by_its_first_ball_and_midnight_does_not_part_it() {
    let dates = |lane: &Lane| lane.series().games.iter().map(|game| game.occasion.date).collect::<Vec<_>>();
    let [tuesday, wednesday] = ["2026-11-03", "2026-11-04"].map(|date| date.parse().ok());
    let mut lane = lane("");
    lane.today = tuesday;
    join(&mut lane, "Bo").unwrap();
    assert_eq!(dates(&lane), [None]);
    press(&mut lane, "X");
    lane.today = wednesday;
    end_and_go_on(&mut lane);
    press(&mut lane, "X");
    assert_eq!((dates(&lane), dates(&lane.rematch())), (vec![tuesday; 2], vec![None]));

    let mut imported = self::lane("X");
    imported.today = tuesday;
    press(&mut imported, "X");
    assert_eq!(dates(&imported), [None]);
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
    join(&mut lane, "Bo").unwrap();
    assert_eq!(lane.cursor(), Some((0, 2)));
    press(&mut lane, "2");
    assert_eq!(lane.cursor(), Some((1, 0)));
}
