use tenpin::stats::{Rate, high_series, statistics};
use tenpin::{GameRecord, Handicap, Rules};

use crate::support::*;

fn pair(rate: Rate) -> (u32, u32) {
    (rate.made, rate.chances)
}

#[test]
fn the_tenth_frame_counts_by_the_ball() {
    for (tenth, strikes, spares) in [
        ("XXX", (3, 3), (0, 0)),
        ("X9/", (1, 2), (1, 1)),
        ("X81", (1, 2), (0, 1)),
        ("XX9", (2, 3), (0, 0)),
        ("9/8", (0, 2), (1, 1)),
        ("9/X", (1, 2), (1, 1)),
        ("F/-", (0, 2), (1, 1)),
        ("72", (0, 1), (0, 1)),
    ] {
        let figures = statistics([&GameRecord::from(&game(&format!("? ? ? ? ? ? ? ? ? {tenth}")))]);
        assert_eq!((pair(figures.strikes), pair(figures.spares)), (strikes, spares), "{tenth}");
    }
}

#[test]
fn totals_and_unfinished_games_count_where_they_can() {
    let mut games: Vec<_> =
        [GAME, PERFECT, "9[7]/ 8[7-10]1 9[10]- 9[10]/ (7)/"].map(|text| GameRecord::from(&game(text))).into();
    games.push(GameRecord::from_total(102, Rules::Traditional).unwrap());
    let figures = statistics(&games);
    assert_eq!((figures.games, figures.average, figures.high_game, figures.clean_games), (3, Some(189), Some(300), 1));
    assert_eq!((pair(figures.strikes), pair(figures.single_pins), pair(figures.splits)), ((17, 28), (2, 4), (1, 2)));
    assert_eq!(figures.first_ball_average, Some(244.0 / 28.0));
    let leaves: Vec<_> =
        figures.leaves.iter().map(|leave| format!("{} {}/{}", leave.pins, leave.made, leave.chances)).collect();
    assert_eq!(leaves, ["10 1/2", "7 1/1", "7-10 0/1"]);
    assert_eq!((statistics([]).average, statistics([]).first_ball_average), (None, None));
}

#[test]
fn a_series_is_three_games_on_one_day() {
    let games = read(
        "Date,Score\n2026-01-05,100\n2026-01-05,110\n2026-01-05,120\n2026-01-05,300\n2026-01-06,290\n2026-01-06,290",
    )
    .games;
    assert_eq!((high_series(&games), high_series(&games[3..])), (Some(330), None));
}

#[test]
fn a_handicap_drops_its_fraction_and_is_never_negative() {
    assert_eq!([0, 149, 219, 220, 300].map(|average| Handicap::default().pins(average)), [198, 63, 0, 0, 0]);
    assert!(Handicap::new(301, 90).is_err() && Handicap::new(220, 101).is_err());
}
