use tenpin::{ErrorCode, Hit, LuckyBowler, ScoringGame};

#[test]
fn a_seed_gives_the_same_game_in_every_release() {
    let (mut bowler, mut game) = (LuckyBowler::new(7), ScoringGame::default());
    while !game.is_complete() {
        game.roll(bowler.next(game.pins_standing()).unwrap().pins).unwrap();
    }
    assert_eq!(game.to_string(), include_str!("../fixtures/lucky-7.txt").trim());
}

#[test]
fn the_coins_are_fair() {
    let mut bowler = LuckyBowler::new(1);
    let balls: Vec<_> = (0..72_000).map(|_| bowler.next(10).unwrap()).collect();
    let some_pins = (1..=9).map(|pins| (Hit::HeadOn, pins, 1000));
    for (hit, pins, expected) in
        some_pins.chain([(Hit::Gutter, 0, 36_000), (Hit::Pocket, 10, 18_000), (Hit::HeadOn, 10, 9000)])
    {
        let count = balls.iter().filter(|ball| (ball.hit, ball.pins) == (hit, pins)).count();
        assert!(count.abs_diff(expected) < 4 * expected.isqrt(), "{hit:?} for {pins}: {count}");
    }
}

#[test]
fn it_needs_a_rack() {
    for standing in [0, 11] {
        assert_eq!(LuckyBowler::new(1).next(standing).unwrap_err().code(), ErrorCode::InvalidPins);
    }
}
