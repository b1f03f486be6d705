use tenpin::lane::{Lane, Seat};
use tenpin::series::{Occasion, Presence};
use tenpin::{ErrorCode, GameRecord, Rules};

use crate::lane::{change, end_and_go_on, join, lane, press, reloaded, seat, value};

#[test]
fn rules_change_only_if_every_ball_stands() {
    let no_tap = |lane: &mut Lane| change(lane, |setup| setup.rules = Rules::NoTap);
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
    assert!(change(&mut lane, |setup| setup.seats.clear()).is_err());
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
    assert!(change(&mut lane, |setup| drop(setup.seats.remove(0))).is_err());
    for presence in [Presence::Absent, Presence::ByTotal] {
        assert!(change(&mut lane, |setup| setup.seats[0].presence = presence).is_err());
    }
    assert_eq!(value(&lane), "Ann: X, Bo:");
}

#[test]
fn a_corrected_name_holds_for_the_series_and_a_replacement_starts_afresh() {
    let names =
        |lane: &Lane| lane.series().everyone().map(|it| format!("{} {}", it.number, it.name)).collect::<Vec<_>>();
    let mut lane = lane("Bbo: X");
    end_and_go_on(&mut lane);
    change(&mut lane, |setup| setup.seats[0].name = "Bob".into()).unwrap();
    assert_eq!(names(&lane), ["1 Bob", "1 Bob"]);
    change(&mut lane, |setup| setup.seats[0] = seat("Zed")).unwrap();
    assert_eq!(names(&lane), ["1 Bob", "2 Zed"]);
    assert!(change(&mut lane, |setup| setup.seats[0].name = "BOB".into()).is_err());
}

#[test]
fn a_latecomer_can_start_at_the_current_frame() {
    let mut lane = lane("Ann: X X X\nBo: X X");
    change(&mut lane, |setup| setup.seats.push(Seat { late: true, ..seat("Cy") })).unwrap();
    press(&mut lane, "11 22 33");
    assert_eq!(value(&reloaded(&lane)), "Ann: X X X 33, Bo: X X 11, Cy: ? ? 22");
    press(&mut lane, &"11".repeat(20));
    let late = &lane.game().bowlers[2];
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
    change(&mut lane, |setup| setup.occasion = occasion.clone()).unwrap();
    assert!(reloaded(&lane).series().games.iter().all(|game| game.occasion == occasion));
}
