use proptest::prelude::*;
use tenpin::{Delivery, ErrorCode, FrameKind, Leave, Rules, ScoringGame};

use crate::naive;
use crate::support::*;

fn totals(game: &ScoringGame) -> Vec<Option<u16>> {
    game.frames().iter().map(|frame| frame.total).collect()
}

#[test]
fn known_games() {
    for (notation, rules, score) in [
        (GAME, Rules::Traditional, 167),
        (PERFECT, Rules::Traditional, 300),
        ("-- -- -- -- -- -- -- -- -- --", Rules::Traditional, 0),
        ("5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/5", Rules::Traditional, 150),
        ("X 5/ X 5/ X 5/ X 5/ X 5/X", Rules::Traditional, 200),
        ("F/ -/ X FF -- -- -- -- -- XF/", Rules::Traditional, 60),
        ("9 9 9 9 9 9 9 9 9 9 9 9", Rules::NoTap, 300),
        ("-9 81 9 8/ -- -- -- -- -- 9-9", Rules::NoTap, 67),
        ("X X X X X X X X X X", Rules::CurrentFrame, 300),
        ("X 7/ 9- -/ -- -- -- -- -- 9/", Rules::CurrentFrame, 85),
    ] {
        let game = ScoringGame::parse(notation, rules).unwrap();
        assert_eq!((game.score(), game.max_score(), game.is_complete()), (score, score, true), "{notation}");
        assert_eq!((game.pins_standing(), game.current_frame(), game.rules()), (0, None, rules));
    }
}

#[test]
fn a_frame_is_settled_only_when_its_bonus_is_in() {
    let game = game("X X 7/ 81 4");
    let frames = game.frames();
    let seen: Vec<_> =
        frames.iter().take(6).map(|frame| (frame.number, frame.kind.as_str(), frame.bonus(), frame.score)).collect();
    assert_eq!(
        seen,
        [
            (1, "strike", &[10, 7][..], Some(27)),
            (2, "strike", &[7, 3], Some(20)),
            (3, "spare", &[8], Some(18)),
            (4, "open", &[], Some(9)),
            (5, "in-progress", &[], None),
            (6, "unplayed", &[], None),
        ]
    );
    assert_eq!((game.score(), game.max_score(), game.current_frame()), (78, 244, Some(5)));
}

#[test]
fn the_tenth_is_judged_by_its_first_rack() {
    for (tenth, kind) in
        [("X7/", FrameKind::Strike), ("7/X", FrameKind::Spare), ("72", FrameKind::Open), ("X", FrameKind::Strike)]
    {
        assert_eq!(game(&format!("? ? ? ? ? ? ? ? ? {tenth}")).frames()[9].kind, kind);
    }
}

#[test]
fn a_bonus_never_jumps_a_gap() {
    let mut game = game("X ? 81");
    assert_eq!((game.score(), &totals(&game)[..3]), (19, &[None; 3][..]));
    game.roll(7).unwrap();
    assert_eq!(game.frames()[0].bonus(), [7]);
    game.roll(2).unwrap();
    assert_eq!(totals(&game)[..4], [Some(19), Some(28), Some(37), None]);
    assert_eq!(game.current_frame(), Some(4));
}

#[test]
fn undo_follows_the_order_of_changes_not_of_frames() {
    let mut game = game("X ? 81");
    game.roll(7).unwrap();
    game.set_frame(1, "9-").unwrap();
    game.roll(1).unwrap();
    game.roll(5).unwrap();
    for expected in ["9- 71 81", "9- 7? 81", "X 7? 81", "X ? 81", "X ? 8", "X", ""] {
        assert!(game.undo());
        assert_eq!(game.to_string(), expected);
    }
    assert!(!game.undo());
}

#[test]
fn a_refused_ball_says_why() {
    let leaving = |pins: &[u8]| Delivery::Leaving(Leave::from_pins(pins.iter().copied()).unwrap());
    for (notation, delivery, code, message) in [
        ("X 5", Delivery::Pins(6), ErrorCode::TooManyPins, "frame 2: 6 pins fell but only 5 were standing"),
        ("9", Delivery::Pins(2), ErrorCode::TooManyPins, "frame 1: 2 pins fell but only 1 was standing"),
        ("", Delivery::Pins(11), ErrorCode::InvalidPins, "frame 1: a ball fells 0 to 10 pins, not 11"),
        ("8[7-10]", leaving(&[6]), ErrorCode::InvalidPins, "frame 1: pin 6 was already down"),
        ("8", leaving(&[1, 2, 3]), ErrorCode::InvalidPins, "frame 1: 3 pins cannot be left from 2"),
        (
            "",
            Delivery::Split(9),
            ErrorCode::InvalidNotation,
            "frame 1: only a first ball of 1 to 8 pins can leave a split",
        ),
        (PERFECT, Delivery::Foul, ErrorCode::GameOver, "the game is over, so there is no ball to bowl"),
    ] {
        let mut game = game(notation);
        let before = game.clone();
        let error = game.bowl(delivery).unwrap_err();
        assert_eq!((error.code(), error.to_string().as_str()), (code, message));
        assert_eq!(game, before);
    }
}

#[test]
fn games_are_equal_by_rules_and_balls() {
    assert_eq!(game("X 72"), rolled(&[10, 7, 2], Rules::Traditional));
    assert_ne!(game("X 72"), game("X 71"));
    assert_ne!(game("X 72"), rolled(&[10, 7, 2], Rules::NoTap));
}

#[test]
fn rules_read_back_from_their_names() {
    assert_eq!(ALL_RULES.map(|rules| rules.to_string()), ["traditional", "no-tap", "current-frame"]);
    assert_eq!(ALL_RULES.map(|rules| rules.as_str().parse::<Rules>().unwrap()), ALL_RULES);
    assert_eq!("candlepin".parse::<Rules>().unwrap_err().code(), ErrorCode::InvalidArgument);
}

#[test]
fn splits() {
    assert_eq!((1..1024).filter(|&bits| leave_of(bits).is_split()).count(), 459);
    let is_split = |pins: &[u8]| Leave::from_pins(pins.iter().copied()).unwrap().is_split();
    for pins in [&[7, 10][..], &[5, 6], &[4, 5, 8], &[3, 10], &[2, 9], &[4, 6, 7, 10]] {
        assert!(is_split(pins), "{pins:?}");
    }
    for pins in [&[][..], &[10], &[2, 8], &[3, 9], &[6, 10], &[1, 7, 10], &[2, 4, 5, 8]] {
        assert!(!is_split(pins), "{pins:?}");
    }
    for pins in [[0, 1], [1, 11], [7, 7]] {
        assert_eq!(Leave::from_pins(pins).unwrap_err().code(), ErrorCode::InvalidPins);
    }
    assert!(!Leave::ALL.contains(0) && !Leave::ALL.contains(11));
}

#[test]
fn a_split_is_judged_only_after_a_ball_that_could_have_been_a_strike() {
    let mut game = ScoringGame::default();
    game.foul().unwrap();
    game.roll_leaving(Leave::from_pins([7, 10]).unwrap()).unwrap();
    game.roll_leaving(Leave::from_pins([7, 10]).unwrap()).unwrap();
    game.roll_leaving(Leave::NONE).unwrap();
    assert_eq!(game.to_string(), "F8[7-10] (8)[7-10]/");
    let balls: Vec<_> = game.frames().iter().flat_map(|frame| frame.balls().to_vec()).collect();
    let seen: Vec<_> =
        balls.iter().map(|ball| (ball.is_foul(), ball.is_strike_chance(), ball.standing().map(Leave::count))).collect();
    assert_eq!(seen, [(true, true, None), (false, false, Some(2)), (false, true, Some(2)), (false, false, Some(0))]);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_ball_agrees_with_the_naive_scorer(rules in any_rules(), wishes: [u8; 21]) {
        let (balls, mut game) = (legal_balls(&wishes, rules), ScoringGame::new(rules));
        for count in 1..=balls.len() {
            prop_assert!(game.roll(game.pins_standing() + 1).is_err());
            game.roll(balls[count - 1]).unwrap();
            prop_assert_eq!(game.score(), naive::score(&balls[..count], rules));
            prop_assert_eq!(game.pins_standing(), naive::standing(&balls[..count], rules).unwrap_or(0));
            let best = legal_balls(&[&balls[..count], &[255; 21]].concat(), rules);
            prop_assert_eq!(game.max_score(), naive::score(&best, rules));
            // A settled frame already shows what it shows at the end.
            for (frame, last) in game.frames().iter().zip(naive::frame_scores(&balls, rules)) {
                prop_assert!(frame.score.is_none_or(|score| score == last));
            }
        }
        let running = naive::frame_scores(&balls, rules).into_iter().scan(0, |total, score| {
            *total += score;
            Some(Some(*total))
        });
        prop_assert_eq!(totals(&game), running.collect::<Vec<_>>());
    }

    #[test]
    fn undo_retraces_any_changes(rules in any_rules(), changes: Vec<(u8, u8)>) {
        let (mut game, mut states) = (ScoringGame::new(rules), vec![]);
        for (what, number) in changes {
            let before = game.clone();
            let outcome = match what {
                0..40 => game.set_frame(number % 12, ["", "X", "7/", "4", "XX8"][usize::from(what % 5)]),
                40..50 => game.foul(),
                _ => game.roll(number % 12),
            };
            match outcome {
                Ok(()) => states.push(before),
                Err(_) => prop_assert_eq!(&game, &before),
            }
        }
        while let Some(before) = states.pop() {
            prop_assert!(game.undo());
            prop_assert_eq!(&game, &before);
        }
        prop_assert!(!game.undo());
    }
}
