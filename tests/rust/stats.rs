use proptest::prelude::*;
use tenpin::stats::{Rate, Statistics, high_series, statistics, statistics_of};
use tenpin::{GameRecord, Handicap, Rules, ScoringGame};

use crate::naive;
use crate::support::*;

fn pair(rate: Rate) -> (u32, u32) {
    (rate.made, rate.chances)
}

fn of_marks(games: &[&str]) -> Statistics {
    statistics(&games.iter().map(|marks| GameRecord::from(&game(marks))).collect::<Vec<_>>())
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

#[test]
fn a_miss_loses_its_pins_and_every_bonus_that_they_would_have_fed() {
    let (traditional, no_tap, current) = (Rules::Traditional, Rules::NoTap, Rules::CurrentFrame);
    for (rules, marks, lost) in [
        (traditional, "X 9- 8/", 10.0),
        (traditional, "X X 7F X", 16.0),
        (traditional, "-- 9/", 19.0),
        (traditional, "9- 9- 9/", 20.0),
        (traditional, "X 9-", 2.0),
        (traditional, "9- ? X", 1.0),
        (traditional, "X X X X X X X X X X81", 1.0),
        (traditional, "X X X X X X X X X XX9", 0.0),
        // Two pins, twice, and a fill ball at the first-ball average of 9.5.
        (traditional, "X X X X X X X X X 53", 13.5),
        (no_tap, "9 81 9", 12.0),
        (no_tap, "9 9 9 9 9 9 9 9 9 53", 13.5),
        (current, "X 72 X", 8.0),
        (current, "X X X X X X X X X 53", 7.0),
    ] {
        let record = GameRecord::from(&ScoringGame::parse(marks, rules).unwrap());
        assert_eq!(statistics([&record]).pins_lost.total, lost, "{rules}: {marks}");
    }
}

#[test]
fn frames_count_as_filled_once_they_are_finished() {
    for (marks, filled) in
        [("X 9/ 9- 9", (2, 3)), (PERFECT, (10, 10)), ("X X X X X X X X X XX", (9, 9)), (GAME, (7, 10))]
    {
        assert_eq!(pair(of_marks(&[marks]).filled), filled, "{marks}");
    }
}

#[test]
fn a_spare_is_the_second_bowlers_and_a_frame_the_first_bowlers() {
    let mut shared = GameRecord::from(&game("X X X X X X X X 9[10]/ 9[10]-"));
    shared.bowler = Some("Ann".into());
    shared.by = "AAAAAAAAABBC".chars().map(String::from).collect();
    let of = |bowler| statistics_of([&shared], |name| name == bowler);
    let counts = |figures: Statistics| [figures.filled, figures.strikes, figures.spares].map(pair);
    assert_eq!(counts(of("A")), [(9, 9), (8, 9), (0, 0)]);
    assert_eq!(counts(of("B")), [(0, 1), (0, 1), (1, 1)]);
    assert_eq!(counts(of("C")), [(0, 0), (0, 0), (0, 1)]);
    assert_eq!(of("Ann"), Statistics::default());
    // With no first ball, C has no average for the fill ball to count as.
    assert_eq!((of("C").pins_lost.total, of("A").games), (1.0, 0));
}

#[test]
fn costs_are_by_ten_frames_and_wait_for_enough_chances() {
    let five_frames = "9[10]- (8)[7-10]1 7[2-4-5]/ 9[7]/ X";
    let few = of_marks(&[five_frames; 4]).costs();
    assert_eq!((few.spares.per_game, few.spares.lost, few.chances_wanted), (None, 68.0, 4));
    let costs = of_marks(&[five_frames; 9]).costs();
    let kinds = [costs.spares, costs.single_pins, costs.other_leaves, costs.splits];
    assert_eq!(kinds.map(|cost| cost.per_game.unwrap()), [34.0, 18.0, 0.0, 16.0]);
    assert_eq!(costs.leaves.iter().map(|it| it.pins.to_string()).collect::<Vec<_>>(), ["10", "7-10", "2-4-5", "7"]);
    assert_eq!(costs.costliest, None);
    assert_eq!(of_marks(&[five_frames; 10]).costs().costliest.map(|it| it.pins.to_string()), Some("10".into()));
    assert_eq!(of_marks(&["9[10]/ 9[10]/"; 10]).costs().costliest, None);
}

#[test]
fn games_kept_by_counts_do_not_thin_a_leaves_cost() {
    let costs = of_marks(&[["9[10]- 8[6-10]/"; 10], ["9- 8/"; 10]].concat()).costs();
    assert_eq!((costs.spares.per_game, costs.leaves[0].cost.per_game), (Some(45.0), Some(45.0)));
    assert_eq!(costs.frames_with_pins, 20);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_pins_lost_are_those_of_scoring_again_with_each_miss_made(
        rules in any_rules(),
        wishes in prop::collection::vec(any::<u8>(), 1..30),
    ) {
        let balls = legal_balls(&wishes, rules);
        let game = rolled(&balls, rules);
        let figures = statistics([&GameRecord::from(&game)]);
        let mut lost = 0.0;
        for (at, ball) in game.frames().iter().flat_map(|frame| frame.balls()).enumerate() {
            if !ball.is_strike_chance() && !ball.cleared_rack() {
                let mut made = balls.clone();
                made[at] = 10 - balls[at - 1];
                lost += f64::from(naive::score(&made, rules) - naive::score(&balls, rules));
                if naive::standing(&balls, rules).is_none() && naive::standing(&made, rules).is_some() {
                    lost += figures.first_ball_average.unwrap();
                }
            }
        }
        prop_assert!((figures.pins_lost.total - lost).abs() < 1e-9, "{game}: {lost}");
    }
}
