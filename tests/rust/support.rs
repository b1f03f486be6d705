//! Seeded games, and short ways to say things.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tenpin::files::{ReadOptions, Reading, read_games};
use tenpin::{Delivery, Leave, Rules, ScoringGame};

use crate::naive;

pub const ALL_RULES: [Rules; 3] = [Rules::Traditional, Rules::NoTap, Rules::CurrentFrame];
/// It comes to 167.
pub const GAME: &str = "X 7/ 9- X -8 8/ -6 X X X81";
pub const PERFECT: &str = "X X X X X X X X X XXX";

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(300), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn game(notation: &str) -> ScoringGame {
    notation.parse().unwrap()
}

pub fn read(text: impl AsRef<[u8]>) -> Reading {
    read_games(text.as_ref(), ReadOptions::default()).unwrap()
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    prop::sample::select(ALL_RULES.to_vec())
}

/// Legal balls, with enough cleared racks to reach every kind of tenth frame.
pub fn legal_balls(wishes: &[u8], rules: Rules) -> Vec<u8> {
    let mut balls = vec![];
    for &wish in wishes {
        let Some(standing) = naive::standing(&balls, rules) else { break };
        balls.push(if wish > 170 { standing } else { wish % (standing + 1) });
    }
    balls
}

pub fn rolled(balls: &[u8], rules: Rules) -> ScoringGame {
    let mut game = ScoringGame::new(rules);
    balls.iter().for_each(|&pins| game.roll(pins).unwrap());
    game
}

pub fn leave_of(bits: u16) -> Leave {
    Leave::from_pins((1..=10).filter(|pin| bits >> (pin - 1) & 1 == 1)).unwrap()
}

/// Any game at all: unfinished, with fouls, splits, leaves and gaps.
pub fn any_game() -> impl Strategy<Value = ScoringGame> {
    let delivery = prop_oneof![
        6 => (0..=10u8).prop_map(Delivery::Pins),
        2 => Just(Delivery::Pins(10)),
        1 => (1..=8u8).prop_map(Delivery::Split),
        1 => Just(Delivery::Foul),
        3 => (0..1024u16, 0..1024u16).prop_map(|(a, b)| Delivery::Leaving(leave_of(a & b))),
    ];
    let gap = prop::option::weighted(0.3, (1..=10u8, prop::sample::select(vec!["", "7", "(8)"])));
    (any_rules(), prop::collection::vec(delivery, 0..60), gap).prop_map(|(rules, deliveries, gap)| {
        let mut game = ScoringGame::new(rules);
        for delivery in deliveries {
            let _ = game.bowl(delivery);
        }
        if let Some((number, marks)) = gap {
            game.set_frame(number, marks).unwrap();
        }
        game
    })
}
