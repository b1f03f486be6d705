use proptest::prelude::*;
use tenpin::lane::{Lane, Setting};
use tenpin::{Handicap, Rules};

use crate::naive;
use crate::support::*;

const EIGHT: &str = "81 81 81 81 81 81 81 81";

fn needs(lane: &Lane) -> Vec<String> {
    lane.series().needs().iter().map(|need| format!("{}: {}", need.goal, need.answer)).collect()
}

fn lane(value: &str) -> Lane {
    Lane::from_value(&value.replace('…', EIGHT), Rules::Traditional).unwrap()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_least_is_the_first_of_all_finishes_that_gets_there(rules in any_rules(), wishes: [u8; 21], skipped in 0..4usize) {
        let whole = legal_balls(&wishes, rules);
        let ninth = (0..).find(|&count| rolled(&whole[..count], rules).current_frame() == Some(9)).unwrap();
        let balls = &whole[..whole.len().min(ninth + skipped)];
        let finishes: Vec<_> = naive::finishes(balls, rules).into_iter().map(|all| (naive::score(&all, rules), all)).collect();
        let game = rolled(balls, rules);
        for target in game.score().saturating_sub(1)..=game.max_score() + 1 {
            let expected = finishes.iter().find(|(score, _)| *score >= target).map(|(_, all)| {
                let enough = (balls.len()..).find(|&count| naive::score(&all[..count], rules) >= target).unwrap();
                all[balls.len()..enough].to_vec()
            });
            let found = game.needs(target).map(|needed| needed.iter().map(|ball| ball.pins).collect::<Vec<_>>());
            prop_assert_eq!(found, expected, "{} to reach {}", game, target);
        }
    }
}

#[test]
fn each_ball_has_its_frame_and_mark() {
    let needed = game(&format!("{EIGHT} 7")).needs(117).unwrap();
    let seen: Vec<_> = needed.iter().map(|ball| (ball.frame, ball.pins, ball.mark)).collect();
    assert_eq!(seen, [(9, 3, '/'), (10, 10, 'X'), (10, 10, 'X'), (10, 5, '5')]);
}

#[test]
fn a_target_in_a_bowlers_words() {
    // Eight frames of nine are 72.
    for (rest, target, words) in [
        ("81", 81, "already there"),
        ("81", 82, "1 pin"),
        ("81", 88, "7 pins"),
        ("81", 98, "a spare and 7"),
        ("81 7", 101, "a spare and a strike"),
        ("81", 105, "two strikes and 4"),
        ("81", 111, "three strikes"),
        ("81", 112, "out of reach"),
        ("", 89, "a spare and 7 in the tenth"),
        ("", 132, "four strikes"),
    ] {
        let mut lane = lane(&format!("… {rest}"));
        lane.set(0, Setting::GameTarget, Some(target)).unwrap();
        assert_eq!(needs(&lane), [format!("For a game of {target}: {words}")]);
    }
}

#[test]
fn against_the_others() {
    for (value, expected) in [
        ("Ann: 81 81 81 81 81 81 81\nBo: …", &[][..]),
        ("Ann: … 81 7/6\nBo: … 81", &["To win: a spare and 7"]),
        ("Ann: … 81 XXX\nBo: … 81", &["To win: can tie at best"]),
        ("Ann: … 9/ XXX\nBo: … 81", &["To win: out of reach"]),
        ("Ann: … -- --\nBo: … 81", &["To win: already won"]),
        ("Ann: … 81\nBo: … 72", &["To pass Bo: 1 pin", "To shut out the rest: can tie at best"]),
        ("Ann: … 81\nBo: … 12", &["To shut out the rest: two strikes and 5"]),
    ] {
        assert_eq!(needs(&lane(value)), expected, "{value}");
    }
}

#[test]
fn handicap_and_earlier_games_count() {
    let mut lane = lane("Ann: … 81 81\nBo: … 81");
    lane.set_handicap(Some(Handicap::new(200, 100).unwrap())).unwrap();
    lane.set(0, Setting::Average, Some(180)).unwrap();
    lane.set(1, Setting::Average, Some(185)).unwrap();
    assert_eq!(needs(&lane), ["To win: a spare and 5"]);

    let mut lane = self::lane("Ann: … 81 81");
    lane.next_game().unwrap();
    lane.set(0, Setting::SeriesTarget, Some(178)).unwrap();
    crate::lane::press(&mut lane, &"81".repeat(9));
    assert_eq!(needs(&lane), ["For a series of 178: 7 pins"]);
}
