use proptest::prelude::*;
use tenpin::ErrorCode::*;
use tenpin::{Rules, ScoringGame};

use crate::support::*;

#[test]
fn spellings() {
    for (text, written) in [
        ("", ""),
        ("X7/9-X-88/-6XXX81", GAME),
        ("X|7/|9-|X|-8|8/|-6|X|X|X||81", GAME),
        ("|X|7/|9-|X|-8|8/|-6|X|X|X 8 1|", GAME),
        ("x, 7/, 9-, x, -8, 8/, -6, x, x, x, 81", GAME),
        ("X;7/;90;X;G8;8/;06;X;X;X;8;1", GAME),
        (" [10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1] ", GAME),
        ("9-|9-|9-|9-|9-|9-|9-|9-|9-|9-||", "9- 9- 9- 9- 9- 9- 9- 9- 9- 9-"),
        ("X|X|X|X|X|X|X|X|X|X|8 1", "X X X X X X X X X X81"),
        ("X 72 10[2-3-4-5-6-7-8-9-10]", "X 72 1-[2-3-4-5-6-7-8-9-10]"),
        ("(10 7 3)", "X 7/"),
        ("{10,7,3}", "X 7/"),
        ("(8)1 (7)", "(8)1 (7)"),
        ("(8)", "(8)"),
        ("X 7 / 9 -", "X 7/ 9-"),
        ("X | 7 / | 9 -", "X 7/ 9-"),
        ("7 2, 8 1; 9 -", "72 81 9-"),
        ("\u{feff}✕\u{a0}×\t9–\n—8 9−", "X X 9- -8 9-"),
        ("73 s8/ S72 ⑧1 ①-", "7/ (8)/ (7)2 (8)1 (1)-"),
        ("f/ gg", "F/ --"),
        ("8[7-10]1[10] 8[10, 6]/ 8[6 10]", "(8)[7-10]1[10] 8[6-10]/ 8[6-10]"),
        ("-[1-2-3-4-5-6-7-8-9-10]", "-[1-2-3-4-5-6-7-8-9-10]"),
        ("X ? 7? 81", "X ? 7? 81"),
        ("X?7?81", "X ? 7? 81"),
        ("72 ?", "72"),
        ("X 7 ?", "X 7"),
        ("10", "X"),
        ("X 10 72", "X 1- 72"),
        ("X1072", "X 1- 72"),
        ("X81010", "X 81 -1 -"),
        ("9- 10 72", "9- X 72"),
        ("9-1072", "9- X 72"),
        ("9-810", "9- 81 -"),
        ("7-4", "7- 4"),
        ("301", "3- 1"),
        ("7-2-", "7- 2-"),
    ] {
        assert_eq!(text.parse::<ScoringGame>().map(|game| game.to_string()), Ok(written.into()), "{text}");
    }
}

#[test]
fn mistakes_are_named_and_placed() {
    for (text, code, frame, offset, cause) in [
        ("X 56", TooManyPins, Some(2), 3, "only 5 were standing"),
        ("X 5X", TooManyPins, Some(2), 3, "only 5 were standing"),
        ("X 72q", InvalidNotation, Some(2), 4, "is not a mark"),
        ("10 7 3 q", InvalidNotation, Some(3), 7, "is not a mark"),
        ("56 X q", InvalidNotation, None, 5, "is not a mark"),
        ("? 7 2", InvalidFrame, Some(2), 4, "the second ball is missing"),
        ("X 510 81", InvalidFrame, Some(2), 4, "more balls than the frame holds"),
        ("X 7 81", InvalidFrame, Some(2), 4, "the second ball is missing"),
        ("X 721 9-", InvalidFrame, Some(2), 4, "more balls than the frame holds"),
        ("X 7?2 9-", InvalidFrame, Some(2), 4, "more balls than the frame holds"),
        ("72 510", TooManyPins, Some(2), 4, "10 pins fell"),
        ("X 9- /8", InvalidNotation, Some(3), 5, "a spare needs a first ball"),
        ("-X 9-", InvalidNotation, Some(1), 1, "are a spare; write /"),
        ("X,,7/", InvalidNotation, Some(2), 2, "a field is empty"),
        (",X,7/", InvalidNotation, Some(1), 0, "a field is empty"),
        ("||X|7/", InvalidNotation, Some(1), 1, "a field is empty"),
        ("X||7/", InvalidNotation, None, 3, "a field is empty"),
        ("X|7||/", InvalidNotation, None, 5, "a field is empty"),
        ("X 7q", InvalidNotation, Some(2), 3, "\"q\" is not a mark"),
        ("✕ \u{1b}", InvalidNotation, Some(2), 4, "\"\u{fffd}\" is not a mark"),
        ("[X 7q]", InvalidNotation, None, 4, "is not a mark"),
        ("X (8 1", InvalidNotation, Some(2), 2, "a split is written"),
        ("8(1) X", InvalidNotation, Some(1), 1, "only a first ball"),
        ("(8)[6-10]", InvalidNotation, Some(1), 0, "6-10 is not a split"),
        ("7[7-10]", InvalidNotation, Some(1), 0, "7 from 10 does not leave [7-10]"),
        ("8[7-10", InvalidNotation, Some(1), 0, "standing pins are written"),
        ("8[7x10]", InvalidNotation, Some(1), 0, "standing pins are written"),
        ("F[7]", InvalidNotation, Some(1), 0, "can only follow a count"),
        ("?[7]", InvalidNotation, Some(1), 0, "can only follow a count"),
        ("8[7-11]", InvalidPins, Some(1), 0, "there is no pin 11"),
        ("X | 1 | 8 1", InvalidFrame, None, 10, "not a frame to a group"),
        ("X 10 7", AmbiguousNotation, Some(2), 2, "10 could be a strike"),
        ("72 10 81", AmbiguousNotation, Some(2), 3, "10 could be a strike"),
        ("X 10 9-", AmbiguousNotation, Some(2), 2, "10 could be a strike"),
        (" 7-2", AmbiguousNotation, None, 1, "one frame or two"),
        ("7-3", AmbiguousNotation, None, 0, "one frame or two"),
        ("145", AmbiguousNotation, None, 0, "total"),
        ("105", AmbiguousNotation, None, 0, "total"),
        ("210", AmbiguousNotation, None, 0, "total"),
        ("300", AmbiguousNotation, None, 0, "total"),
        ("XXXXXXXXXXXXX", GameOver, None, 12, "the game is over"),
        ("9-|9-|9-|9-|9-|9-|9-|9-|9-|9-||8", GameOver, None, 31, "the game is over"),
        ("5555555555555555555555555555555555555555", GameOver, None, 21, "the game is over"),
    ] {
        let error = text.parse::<ScoringGame>().expect_err(text);
        assert_eq!((error.code(), error.frame(), error.offset()), (code, frame, Some(offset)), "{text}: {error}");
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn only_no_tap_rules_explain_that_nine_is_a_strike() {
    let hints = |text, rules| ScoringGame::parse(text, rules).unwrap_err().to_string().contains("9 is a strike");
    assert!(hints("9- X", Rules::NoTap));
    assert!(!hints("721 X", Rules::NoTap) && !hints("X- X", Rules::Traditional));
}

#[test]
fn the_limit_counts_characters() {
    assert_eq!(game(&format!("X{}", "\u{a0}".repeat(999))).score(), 10);
    assert_eq!(format!("X{}", " ".repeat(1000)).parse::<ScoringGame>().unwrap_err().code(), TooLarge);
}

#[test]
fn one_frame_can_be_set() {
    let mut game = game("X 72 9/");
    for (number, marks, expected) in
        [(2, "8 /", "X 8/ 9/"), (2, "10", "X X 9/"), (5, "7", "X X 9/ ? 7"), (1, "", "? X 9/ ? 7")]
    {
        game.set_frame(number, marks).unwrap();
        assert_eq!(game.to_string(), expected);
    }
    for (number, marks, code) in
        [(0, "X", InvalidFrame), (11, "X", InvalidFrame), (3, "XX", InvalidFrame), (3, "76", TooManyPins)]
    {
        assert_eq!(game.set_frame(number, marks).unwrap_err().code(), code);
        assert_eq!(game.to_string(), "? X 9/ ? 7");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_game_reads_back_whole(game in any_game()) {
        prop_assert_eq!(ScoringGame::parse(&game.to_string(), game.rules()), Ok(game));
    }

    #[test]
    fn every_shape_of_a_game_reads_the_same(rules in any_rules(), wishes: [u8; 21]) {
        let balls = legal_balls(&wishes, rules);
        let game = rolled(&balls, rules);
        let written = game.to_string();
        for text in [format!("{balls:?}"), written.replace(' ', ""), written.replace(' ', " | ").to_lowercase(), written.replace(' ', ";")] {
            prop_assert_eq!(&ScoringGame::parse(&text, rules).unwrap(), &game, "{}", text);
        }
    }

    #[test]
    fn any_text_is_a_game_or_an_error_inside_it(text in "[0-9XxFGS/?()\\[\\],;| ⑧✕é-]{0,40}", rules in any_rules()) {
        match ScoringGame::parse(&text, rules) {
            Ok(game) => prop_assert!(game.score() <= game.max_score() && game.max_score() <= 300),
            Err(error) => prop_assert!(text.is_char_boundary(error.offset().unwrap())),
        }
    }
}

#[test]
fn a_date_is_no_game() {
    for text in ["2026-12-24", " 2026-10-10\n", "2026/1/2", "24-12-2026", "1/2/2026"] {
        assert_eq!(text.parse::<ScoringGame>().unwrap_err().code(), tenpin::ErrorCode::AmbiguousNotation, "{text}");
    }
    assert_eq!(game("9/8/72").to_string(), "9/ 8/ 72");
    assert_eq!(game("20 26 -1 2- 24").score(), 19);
}
