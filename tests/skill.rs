//! The physics of the game of skill.

#![cfg(not(target_arch = "wasm32"))]

#[allow(dead_code)]
#[path = "carry/models.rs"]
mod models;

use tenpin::skill::alley::*;
use tenpin::skill::{Chance, Contact, Deck, MovingBall, Outcome, Phase, Scene, Shot, Throw};
use tenpin::{ErrorCode, Leave};

fn shot(board: f32, angle: f32, speed: f32, spin: f32) -> Shot {
    Shot::new(board, angle, speed, spin).unwrap()
}

fn exactly(shot: Shot, rack: Leave) -> Outcome {
    Throw::new(shot, 0.0, rack, 1).finish()
}

fn hit(outcome: Outcome) -> Contact {
    outcome.arrival.unwrap().contact
}

/// The ball at each step from the foul line to the headpin.
fn path(shot: Shot) -> Vec<MovingBall> {
    let step = |ball: &MovingBall| {
        let mut next = *ball;
        next.advance();
        (next.position().y < 0.0).then_some(next)
    };
    std::iter::successors(Some(MovingBall::new(shot)), step).collect()
}

fn arrival(shot: Shot) -> MovingBall {
    path(shot).pop().unwrap()
}

#[test]
fn an_untouched_rack_stands() {
    for seed in 0..100 {
        let mut deck = Deck::new(Leave::ALL, &mut Chance::new(seed));
        let set = deck.scene().pins;
        (0..3 * 480).for_each(|_| deck.advance());
        assert_eq!(deck.standing(), Leave::ALL, "seed {seed}");
        for (before, after) in set.iter().flatten().zip(deck.scene().pins.iter().flatten()) {
            assert!(before.translation.distance(after.translation) < 0.05, "seed {seed}: a pin walked");
        }
    }
}

#[test]
fn nothing_passes_through_the_floor_or_the_walls() {
    /// How far a hard hit may press one solid into another.
    const GIVE: f32 = 1.0;
    let mut chance = Chance::new(1);
    for seed in 0..30 {
        let hardest = shot(20.0, 0.0, 23.0, chance.fraction() * 600.0 - 300.0).aimed_at(20.0 + chance.normal(6.0));
        for Scene { ball, pins, .. } in Throw::new(hardest, 0.0, Leave::ALL, seed) {
            let ball = ball.map(|pose| (pose.translation, BALL_RADIUS));
            // Spheres that fit in a pin's foot, belly and head, by their height and radius.
            let in_pins = pins.into_iter().flatten().flat_map(|pose| {
                [(1.0, 1.0), (4.5, 2.3), (13.7, 1.25)]
                    .map(|(up, radius)| (pose.transform_point([0.0, 0.0, up].into()), radius))
            });
            for (centre, radius) in in_pins.chain(ball) {
                let floor = if centre.x.abs() < HALF_WIDTH { 0.0 } else { -FLAT_GUTTER_DEPTH };
                assert!(centre.y > DECK_END || centre.z - radius > floor - GIVE, "seed {seed}: {centre} is too low");
                assert!(centre.x.abs() + radius < KICKBACK + GIVE, "seed {seed}: {centre} is in a kickback");
                assert!(centre.y + radius < CUSHION + GIVE, "seed {seed}: {centre} is in the cushion");
            }
        }
    }
}

#[test]
fn a_gutter_ball_fells_nothing_however_late_it_drops() {
    // The first of these leaves the lane a few feet short of the corner pin.
    for angle in [1.75, 1.8, 2.0, 3.0, 5.0, -1.75, -5.0] {
        let outcome = exactly(shot(20.0, angle, 18.0, 0.0), Leave::ALL);
        assert_eq!((hit(outcome), outcome.leave), (Contact::Gutter, Leave::ALL), "{angle}°");
    }
    let hanging_on = exactly(shot(1.0, 0.0, 18.0, 0.0), Leave::ALL);
    assert!(hit(hanging_on) == Contact::Wide && !hanging_on.leave.contains(10));
}

#[test]
fn no_spin_brings_a_ball_back_from_the_gutter() {
    let ball = arrival(shot(3.0, 3.0, 14.0, -500.0));
    assert_eq!(ball.phase, Phase::Gutter);
    assert!(ball.position().x > HALF_WIDTH + 4.0 && ball.position().z < BALL_RADIUS - 1.5);
}

#[test]
fn a_ball_skids_then_hooks_then_rolls_straight() {
    let path = path(shot(21.0, 0.0, 17.0, -300.0).aimed_at(17.5));
    assert!(path.is_sorted_by_key(|ball| ball.phase));
    let turn_in = |phase| {
        let mut headings = path.iter().filter(|ball| ball.phase == phase).map(|ball| ball.velocity.x / ball.velocity.y);
        (headings.next().unwrap() - headings.next_back().unwrap()).to_degrees()
    };
    assert!(turn_in(Phase::Skid) > 0.0 && turn_in(Phase::Hook) > turn_in(Phase::Skid));
    assert!(turn_in(Phase::Roll).abs() < 0.01);
}

#[test]
fn more_spin_hooks_more_and_more_speed_less() {
    let hook = |speed, spin| {
        let ball = arrival(shot(4.0, 0.0, speed, spin));
        assert_ne!(ball.phase, Phase::Gutter);
        board_at(ball.position().x) - 4.0
    };
    assert!(hook(20.0, 0.0).abs() < 0.001);
    let by_spin = [0.0, -50.0, -100.0, -200.0, -300.0, -400.0, -500.0].map(|spin| hook(22.0, spin));
    assert!(by_spin.is_sorted_by(|less, more| less + 1.0 < *more), "{by_spin:?}");
    let by_speed = [23.0, 20.0, 17.0, 14.0].map(|speed| hook(speed, -150.0));
    assert!(by_speed.is_sorted_by(|less, more| less + 1.0 < *more), "{by_speed:?}");
}

#[test]
fn a_mirrored_shot_mirrors_the_path() {
    for (board, angle, speed, spin) in [(21.0, 2.4, 18.5, -350.0), (5.0, -1.0, 12.0, 80.0), (10.0, 4.0, 23.0, -500.0)] {
        let (ours, mirrored) = (path(shot(board, angle, speed, spin)), path(shot(40.0 - board, -angle, speed, -spin)));
        assert_eq!(ours.len(), mirrored.len());
        for (ours, mirrored) in ours.iter().zip(mirrored) {
            assert_eq!(ours.position().with_x(-ours.position().x), mirrored.position());
        }
    }
}

#[test]
fn a_ball_at_a_lone_pin_takes_it_and_one_beside_it_does_not() {
    for pin in 1..=10 {
        let (rack, board) = (Leave::from_pins([pin]).unwrap(), board_at(spot(pin).x));
        let inwards = if board < 20.0 { 1.0 } else { -1.0 };
        for speed in [12.0, 23.0] {
            let leave = |off: f32| exactly(shot(board + off * inwards, 0.0, speed, 0.0), rack).leave;
            assert_eq!([0.0, 3.0, 5.5, 6.6].map(leave), [Leave::NONE, Leave::NONE, Leave::NONE, rack], "pin {pin}");
        }
    }
}

#[test]
fn a_ball_that_passes_a_pin_by_a_hair_has_not_hit_it() {
    let past_the_headpin = shot(13.4, 0.0, 18.0, 0.0);
    let alone = exactly(past_the_headpin, Leave::from_pins([1]).unwrap()).arrival.unwrap();
    assert_eq!((alone.contact, alone.pin, alone.offset.round()), (Contact::Miss, 1, 7.0));
    let in_a_rack = exactly(past_the_headpin, Leave::ALL).arrival.unwrap();
    assert_eq!((in_a_rack.contact, in_a_rack.pin), (Contact::Wide, 3));
}

#[test]
fn a_second_ball_meets_only_the_pins_that_were_left() {
    let bedposts = Leave::from_pins([7, 10]).unwrap();
    let between = exactly(shot(20.0, 0.0, 18.0, 0.0), bedposts);
    assert_eq!((hit(between), between.leave), (Contact::Miss, bedposts));
}

#[test]
fn a_seed_decides_the_ball_and_no_release_is_exact() {
    let bowl = |seed| Throw::new(shot(21.0, 2.4, 18.5, -350.0), 1.0, Leave::ALL, seed).finish();
    assert_eq!(bowl(1), bowl(1));
    assert_ne!(bowl(1).arrival, bowl(2).arrival);
}

#[test]
fn a_hit_is_named_from_the_side_that_the_ball_hooks_from() {
    let boards = [(23.0, Contact::Brooklyn), (20.0, Contact::Nose), (18.6, Contact::High), (17.5, Contact::Flush)];
    for (target, hit) in
        boards.into_iter().chain([(16.0, Contact::Light), (14.5, Contact::Thin), (11.0, Contact::Wide)])
    {
        for (target, spin) in [(target, -200.0), (40.0 - target, 200.0)] {
            let arrival = exactly(shot(20.0, 0.0, 18.0, spin).aimed_at(target), Leave::ALL).arrival.unwrap();
            assert_eq!(arrival.contact, hit, "board {target}");
        }
    }
}

#[test]
fn the_pocket_carries_best_and_wider_with_angle_and_the_nose_splits() {
    let count = |board, angle, counts: fn(&Outcome) -> bool| {
        (0..24).map(|seed| models::enter(board, angle, seed)).filter(counts).count()
    };
    let strikes = |board, angle| count(board, angle, |outcome| outcome.leave == Leave::NONE);
    let splits = |board| count(board, 4.0, |outcome| outcome.split);
    assert!(strikes(17.5, 4.0) >= 18 && strikes(19.5, 4.0) <= 6);
    assert!(strikes(16.5, 6.0) >= strikes(16.5, 0.0) + 6);
    assert!(splits(20.5) + splits(19.25) >= 8 && splits(17.5) <= 1);
}

#[test]
fn a_shot_past_its_limits_is_refused() {
    for (shot, message) in [
        (Shot::new(0.0, 0.0, 18.0, 0.0), "the board must be from 1 to 39, not 0"),
        (Shot::new(20.0, f32::NAN, 18.0, 0.0), "the angle must be from -5 to 5, not NaN"),
        (Shot::new(20.0, 0.0, 0.0, 0.0), "the speed must be from 12 to 23, not 0"),
        (Shot::new(20.0, 0.0, 18.0, 501.0), "the spin must be from -500 to 500, not 501"),
    ] {
        let error = shot.unwrap_err();
        assert_eq!((error.code(), error.to_string().as_str()), (ErrorCode::InvalidArgument, message));
    }
}
