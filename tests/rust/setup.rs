use tenpin::lane::Lane;
use tenpin::series::{Occasion, Presence};
use tenpin::{ErrorCode, GameRecord, Rules};

use crate::lane::{end_and_go_on, join, lane, press, reloaded, value};

#[test]
fn rules_change_only_if_every_ball_stands() {
    let no_tap = |lane: &mut Lane| lane.set_rules(Rules::NoTap);
    let mut lane = lane("X 81");
    no_tap(&mut lane).unwrap();
    press(&mut lane, "9");
    assert_eq!(value(&lane), "X 81 X");
    assert!(no_tap(&mut self::lane("X 9-")).is_err() && no_tap(&mut self::lane("X 9")).is_err());
}

#[test]
fn limits() {
    let mut lane = lane("Émile:");
    assert_eq!(join(&mut lane, "e\u{301}MILE").unwrap_err().code(), ErrorCode::InvalidArgument);
    assert_eq!(join(&mut lane, &"é".repeat(101)).unwrap_err().code(), ErrorCode::TooLarge);
    assert!(lane.remove_row(0).is_err());
    join(&mut lane, &"é".repeat(100)).unwrap();
    (0..10).for_each(|_| join(&mut lane, "").unwrap());
    assert_eq!(join(&mut lane, "Bo").unwrap_err().code(), ErrorCode::TooLarge);
    assert_eq!(Lane::from_value(&"X\n".repeat(13), Rules::Traditional).unwrap_err().code(), ErrorCode::TooLarge);
    (1..30).for_each(|_| end_and_go_on(&mut lane));
    lane.set_ended(true);
    assert_eq!(lane.next_game().unwrap_err().code(), ErrorCode::TooLarge);
    let tags: Vec<_> = (0..21).map(|number| number.to_string()).collect();
    assert!(Occasion::new(None, &tags[..20], &"é".repeat(1000)).is_ok());
    assert!(Occasion::new(None, &tags, "").is_err() && Occasion::new(None, &[], &"é".repeat(1001)).is_err());
}

#[test]
fn balls_are_never_set_up_away() {
    let mut lane = lane("Ann: X\nBo:");
    assert!(lane.remove_row(0).is_err());
    for presence in [Presence::Absent, Presence::ByTotal] {
        assert!(lane.set_presence(0, presence).is_err());
    }
    assert_eq!(value(&lane), "Ann: X, Bo:");
}

#[test]
fn a_respelled_name_holds_for_the_series_and_cannot_be_another_persons() {
    let names = |lane: &Lane| lane.series().all_rows().map(|row| row.name().to_owned()).collect::<Vec<_>>();
    let mut lane = lane(
        "Bbo: X
Ann:",
    );
    lane.set_average(0, 0, Some(150)).unwrap();
    end_and_go_on(&mut lane);
    lane.remove_row(1).unwrap();
    lane.respell(&[(0, 0, "Bob")]).unwrap();
    assert_eq!(names(&lane), ["Bob", "Ann", "Bob"]);
    assert_eq!(lane.series().person("bob").unwrap().average, Some(150));
    assert!(lane.respell(&[(0, 0, "ANN")]).is_err());
}

#[test]
fn of_two_rows_with_one_name_or_none_only_one_is_respelled() {
    for (before, after) in [
        (
            "Ann: X
Ann: 9-",
            "Ann: X, Bo: 9-",
        ),
        (
            "X
9-",
            "X, Bo: 9-",
        ),
    ] {
        let mut lane = lane(before);
        lane.respell(&[(1, 0, "Bo")]).unwrap();
        assert_eq!(value(&lane), after);
    }
}

#[test]
fn a_latecomer_can_start_at_the_current_frame() {
    let mut lane = lane("Ann: X X X\nBo: X X");
    join(&mut lane, "Cy").unwrap();
    lane.join_late(2).unwrap();
    press(&mut lane, "11 22 33");
    assert_eq!(value(&reloaded(&lane)), "Ann: X X X 33, Bo: X X 11, Cy: ? ? 22");
    press(&mut lane, &"11".repeat(20));
    let late = &lane.game().rows[2];
    assert!(lane.game().is_complete() && !GameRecord::from(&late.balls).is_complete());
    assert_eq!((late.frames()[1].total, late.frames()[2].total, late.score()), (None, Some(4), 18));
}

#[test]
fn a_date_tags_and_a_note_hold_for_the_series_and_are_stored() {
    let mut lane = lane("Ann: X");
    end_and_go_on(&mut lane);
    let tags = [" League ", "league", "", "a\tb\\"].map(String::from);
    let occasion = Occasion::new("2026-11-02".parse().ok(), &tags, "Dry\nlanes").unwrap();
    assert_eq!(occasion.tags, ["League", "a\tb\\"]);
    lane.set_terms(lane.game().terms, &occasion).unwrap();
    assert!(reloaded(&lane).series().games.iter().all(|game| game.occasion == occasion));
}
