use proptest::prelude::*;
use tenpin::lane::Lane;
use tenpin::series::{Answer, Feat, Presence, Step, easiest_finish};
use tenpin::{Handicap, Rules, ScoringGame};

use crate::lane::{end_and_go_on, press, set_teams, set_terms};
use crate::naive;
use crate::support::*;

const EIGHT: &str = "81 81 81 81 81 81 81 81";

fn steps(steps: &[Step]) -> String {
    steps.iter().map(|step| format!("{:?} {}", step.feat, step.pins).replace(" 0", "")).collect::<Vec<_>>().join(", ")
}

pub fn needs(lane: &Lane) -> Vec<String> {
    let needs = lane.series().needs(lane.shown()).into_iter().map(|need| match need.answer {
        Answer::Finish => format!("{:?}: {}", need.goal, steps(&need.steps)),
        Answer::TeamPins | Answer::SeriesPins => format!("{:?}: {:?} {}", need.goal, need.answer, need.pins),
        answer => format!("{:?}: {answer:?}", need.goal),
    });
    needs.collect()
}

fn lane(value: &str) -> Lane {
    crate::lane::lane(&value.replace('…', EIGHT))
}

/// Strikes and spares together, strikes, and pins, of the balls that `after` has beyond `before`.
fn effort(before: &ScoringGame, after: &ScoringGame) -> (usize, usize, u8) {
    let marks = |game: &ScoringGame| game.frames().iter().flat_map(|frame| frame.balls().to_vec()).collect::<Vec<_>>();
    let added = marks(after).split_off(marks(before).len());
    let count = |wanted: &str| added.iter().filter(|ball| wanted.contains(ball.mark())).count();
    (count("X/"), count("X"), added.iter().map(|ball| ball.pins()).sum())
}

/// Does what the steps say and no more, as late in each frame as they allow.
pub fn obey(game: &ScoringGame, steps: &[Step]) -> ScoringGame {
    let mut game = game.clone();
    let is_fresh = |game: &ScoringGame| {
        let frame = game.frames()[usize::from(game.current_frame().unwrap()) - 1];
        frame.balls().last().is_none_or(|ball| ball.cleared_rack())
    };
    for (place, step) in steps.iter().enumerate() {
        // Under no-tap rules, nine pins and no strike take both balls.
        let both_balls = game.rules() == Rules::NoTap && place > 0 && steps[place - 1].pins == 8 && step.pins == 1;
        if place > 0 && !is_fresh(&game) && !(both_balls && step.feat == Feat::Ball) {
            game.roll(0).unwrap();
        }
        match step.feat {
            Feat::Strike => game.roll(10).unwrap(),
            Feat::Nothing => game.roll(0).unwrap(),
            Feat::Ball => game.roll(step.pins).unwrap(),
            Feat::Frame => [0, step.pins].iter().for_each(|&pins| game.roll(pins).unwrap()),
            Feat::Spare => {
                if is_fresh(&game) {
                    game.roll(step.pins).unwrap();
                }
                game.roll(game.pins_standing()).unwrap();
            }
            Feat::Pins => {
                let mut owed = step.pins;
                while owed > 0 {
                    let mut late = game.clone();
                    let waits = is_fresh(&game) && late.roll(0).is_ok() && !late.is_complete();
                    let pins = if waits { 0 } else { owed.min(game.pins_standing() - 1) };
                    game.roll(pins).unwrap();
                    owed -= pins;
                }
            }
        }
    }
    game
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

    #[test]
    fn the_easiest_finish_is_enough_and_none_is_easier(rules in any_rules(), wishes: [u8; 21], skipped in 0..5usize) {
        let whole = legal_balls(&wishes, rules);
        let ninth = (0..).find(|&count| rolled(&whole[..count], rules).current_frame() == Some(9)).unwrap();
        let balls = &whole[..whole.len().min(ninth + skipped)];
        let game = rolled(balls, rules);
        let finishes = naive::finishes(balls, rules).into_iter();
        let finishes: Vec<_> = finishes.map(|all| (naive::score(&all, rules), effort(&game, &rolled(&all, rules)))).collect();
        for target in game.score().saturating_sub(1)..=game.max_score() + 1 {
            let easiest = finishes.iter().filter(|(score, _)| *score >= target).map(|(_, effort)| *effort).min();
            let obeyed = easiest_finish(&game, target).map(|steps| obey(&game, &steps));
            prop_assert_eq!(obeyed.as_ref().map(|after| effort(&game, after)), easiest, "{} to reach {}", game, target);
            prop_assert!(obeyed.is_none_or(|after| after.score() >= target), "{} to reach {}", game, target);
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
fn finishes_as_a_bowler_thinks_of_them() {
    for (so_far, more, expected) in [
        ("9- 9- 9- 9- 9- 9- X X", 17, "Ball 6"),
        ("…", 15, "Pins 15"),
        ("…", 19, "Spare, Ball 5"),
        ("9- 9- 9- 9- 9- 9- 9- X", 14, "Frame 7"),
        ("9- 9- 9- 9- 9- 9- 9- 9/", 19, "Ball 9, Ball 1"),
        ("… X", 6, "Pins 3"),
        ("… 9/", 26, "Spare 9, Ball 7"),
        ("… 81", 17, "Spare, Ball 7"),
        ("… 81 7", 13, "Spare, Strike"),
        ("… 81", 24, "Strike, Strike, Ball 4"),
        ("… 81", 0, ""),
    ] {
        let game = game(&so_far.replace('…', EIGHT));
        assert_eq!(steps(&easiest_finish(&game, game.score() + more).unwrap()), expected, "{so_far}, {more} more");
    }
}

#[test]
fn against_the_others() {
    for (value, expected) in [
        ("Ann: 81 81 81 81 81 81 81\nBo: …", &[][..]),
        ("Ann: … 81 7/6\nBo: … 81", &["Win: Spare, Ball 7"]),
        ("Ann: … 81 XXX\nBo: … 81", &["Win: TieAtBest"]),
        ("Ann: … 9/ XXX\nBo: … 81", &[]),
        ("Ann: … -- --\nBo: … 81", &["Win: Reached"]),
        ("Ann: … 81\nBo: … 72", &["Pass: Pins 1", "ShutOut: TieAtBest"]),
        ("Ann: … 81\nBo: … 12", &["ShutOut: Strike, Strike, Ball 5"]),
        ("Ann: … 81\nBo: … X", &["Pass: Pins 2"]),
    ] {
        assert_eq!(needs(&lane(value)), expected, "{value}");
    }
}

#[test]
fn in_a_match_it_is_the_team_that_needs() {
    for (owls, foxes, expected) in [
        // The anchor has the best score on the lane, and the team is still behind.
        (["= 20", "… X"], ["= 60", "= 70"], &["Win: Spare, Ball 9"][..]),
        (["= 20", "… 81"], ["= 70", "= 70"], &["Win: OutOfReach"]),
        (["= 200", "… 81"], ["= 70", "= 70"], &["Win: Reached"]),
        (["… 81", "… 81"], ["= 100", "= 100"], &["Win: TeamPins 39"]),
        (["= 90", "… 81"], ["= 85", "… 81"], &["ShutOut: Strike, Strike, Ball 6"]),
        // Their totals are not in yet.
        (["= 90", "… 81"], ["= 200", ""], &[]),
    ] {
        let mut lane = lane(&format!("A: {}\nB: {}\nC: {}\nD: {}", owls[0], owls[1], foxes[0], foxes[1]));
        set_teams(&mut lane, &["Owls", "owls", "Foxes", "Foxes"]);
        if foxes[1].is_empty() {
            lane.set_presence(3, Presence::ByTotal).unwrap();
        }
        assert_eq!(needs(&lane), expected, "{owls:?} against {foxes:?}");
    }
}

#[test]
fn handicap_counts() {
    let mut lane = lane("Ann: … 81 81\nBo: … 81");
    set_terms(&mut lane, |terms| terms.handicap = Handicap::new(200, 100).ok());
    lane.set_average(0, 0, Some(180)).and(lane.set_average(1, 0, Some(185))).unwrap();
    lane.set_targets(1, Some(100), None).unwrap();
    assert_eq!(needs(&lane), ["Win: Spare, Ball 5", "GameTarget: Pins 4"]);
}

#[test]
fn a_series_target_knows_how_many_games_are_planned() {
    let mut lane = lane("Ann: … 81");
    let mut with = |target, planned| {
        lane.set_targets(0, None, Some(target)).unwrap();
        set_terms(&mut lane, |terms| terms.planned = planned);
        needs(&lane).join("")
    };
    assert_eq!(with(600, 3), "SeriesTarget: SeriesPins 519");
    assert_eq!(with(711, 3), "SeriesTarget: SeriesPins 630");
    assert_eq!(with(712, 3), "SeriesTarget: OutOfReach");
    assert_eq!(with(81, 3), "SeriesTarget: Reached");
    assert_eq!(with(169, 2), "SeriesTarget: SeriesPins 88");
    assert_eq!(lane.series().needs(0)[0].games, 1);
    end_and_go_on(&mut lane);
    press(&mut lane, &"81".repeat(9));
    assert_eq!(needs(&lane), ["SeriesTarget: Pins 7"]);
}
