use tenpin::scorecard::{EMPTY, Scorecard, score_frame, to_game};
use tenpin::{Error, ErrorCode};

fn card(slots: &[(usize, [i8; 2])]) -> Result<Scorecard, Error> {
    slots.iter().try_fold(EMPTY, |card, &(index, pair)| score_frame(&card, index, pair))
}

#[test]
fn slots_are_frames_and_fill_balls() {
    for (slots, ending) in [
        (&[(0, [10, -1]), (2, [0, 10])][..], "X ? -/"),
        (&[(9, [10, -1]), (10, [7, 2])], "X72"),
        (&[(9, [10, -1]), (10, [10, -1]), (11, [8, 0])], "XX8"),
        (&[(9, [10, -1]), (10, [10, -1]), (11, [10, 0])], "XXX"),
        (&[(9, [7, 3]), (10, [10, -1])], "7/X"),
    ] {
        let written = to_game(&card(slots).unwrap()).unwrap().to_string();
        assert!(written.ends_with(ending), "{written}");
    }
}

#[test]
fn illegal_cards_are_refused() {
    for (slots, code) in [
        (&[(0, [7, -1])][..], ErrorCode::InvalidFrame),
        (&[(0, [7, 4])], ErrorCode::TooManyPins),
        (&[(0, [11, 0])], ErrorCode::InvalidPins),
        (&[(12, [1, 0])], ErrorCode::InvalidFrame),
        (&[(9, [7, 2]), (10, [5, 0])], ErrorCode::InvalidFrame),
        (&[(9, [7, 3]), (10, [5, 1])], ErrorCode::InvalidFrame),
        (&[(9, [10, -1]), (11, [5, 0])], ErrorCode::InvalidFrame),
        (&[(9, [7, 3]), (10, [5, 0]), (9, [10, -1])], ErrorCode::InvalidFrame),
    ] {
        assert_eq!(card(slots).unwrap_err().code(), code, "{slots:?}");
    }
}
