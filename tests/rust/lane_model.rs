//! Drives a lane at random beside a model that is only lists of counts.

use proptest::prelude::*;
use tenpin::lane::Lane;
use tenpin::series::Withdrawal;
use tenpin::{Delivery, Rules};

use crate::lane::{join, reloaded};
use crate::support::*;

#[derive(Clone, Debug)]
enum Action {
    Roll(u8),
    Correct { seat: usize, index: usize, balls: [u8; 3] },
    Join,
    Leave(usize),
    Undo,
    Redo,
    Reload,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Player {
    frames: [Vec<u8>; 10],
    left: bool,
}

/// The pins standing in a frame, or `None` if it is done.
fn standing(frame: &[u8], index: usize) -> Option<u8> {
    match (frame, index == 9) {
        ([], _) | ([10] | [10, 10], true) => Some(10),
        (&[first], _) | (&[10, first], true) if first < 10 => Some(10 - first),
        (&[first, second], true) if first + second == 10 => Some(10),
        _ => None,
    }
}

fn up(players: &[Player]) -> Option<(usize, usize)> {
    let open = |player: &Player| (0..10).find(|&index| standing(&player.frames[index], index).is_some());
    let waiting = players
        .iter()
        .enumerate()
        .filter(|(_, player)| !player.left)
        .filter_map(|(seat, player)| Some((seat, open(player)?)));
    waiting.min_by_key(|&(seat, index)| (players[seat].frames[index].is_empty(), index))
}

fn observed(lane: &Lane) -> Vec<Player> {
    let counts = |frame: tenpin::ScoredFrame| frame.balls().iter().map(|ball| ball.pins()).collect();
    lane.game()
        .rows
        .iter()
        .map(|bowler| Player { frames: bowler.balls.frames().map(counts), left: bowler.withdrawal.is_some() })
        .collect()
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        40 => (0..16u8).prop_map(|pins| Action::Roll(pins.min(10))),
        4 => (0..12usize, 0..10usize, any::<[u8; 3]>()).prop_map(|(seat, index, balls)| Action::Correct { seat, index, balls }),
        1 => Just(Action::Join),
        1 => (0..12usize).prop_map(Action::Leave),
        5 => Just(Action::Undo),
        3 => Just(Action::Redo),
        2 => Just(Action::Reload),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_lane_does_what_the_model_does(actions in prop::collection::vec(any_action(), 0..250)) {
        let mut lane = Lane::from_value("", Rules::Traditional).unwrap();
        let (mut players, mut undo, mut redo) = (vec![Player::default()], vec![], vec![]);
        for action in actions {
            let before = players.clone();
            match action {
                Action::Roll(pins) => {
                    let place = up(&players).filter(|&(seat, index)| Some(pins) <= standing(&players[seat].frames[index], index));
                    prop_assert_eq!(lane.bowl(Delivery::Pins(pins)).is_ok(), place.is_some());
                    place.into_iter().for_each(|(seat, index)| players[seat].frames[index].push(pins));
                }
                Action::Correct { seat, index, balls } => {
                    let seat = seat % players.len();
                    lane.start_correction(seat, index as u8 + 1).unwrap();
                    let frame = &mut players[seat].frames[index];
                    frame.clear();
                    while let Some(pins) = standing(frame, index) {
                        frame.push(balls[frame.len()] % (pins + 1));
                        lane.bowl(Delivery::Pins(frame[frame.len() - 1])).unwrap();
                    }
                }
                Action::Join => {
                    prop_assert_eq!(join(&mut lane, "").is_ok(), players.len() < 12);
                    players.resize(12.min(players.len() + 1), Player::default());
                }
                Action::Leave(seat) => {
                    let seat = seat % players.len();
                    let has_balls = players[seat].frames.iter().any(|frame| !frame.is_empty());
                    let left = if has_balls { lane.withdraw(seat, Withdrawal::Nothing) } else { lane.remove_row(seat) };
                    prop_assert_eq!(left.is_ok(), if has_balls { up(&players[seat..=seat]).is_some() } else { players.len() > 1 });
                    if has_balls {
                        players[seat].left |= left.is_ok();
                    } else if players.len() > 1 {
                        players.remove(seat);
                    }
                }
                Action::Undo if !undo.is_empty() => {
                    prop_assert!(lane.undo());
                    redo.push(std::mem::replace(&mut players, undo.pop().unwrap()));
                }
                Action::Redo => {
                    prop_assert_eq!(lane.redo(), !redo.is_empty());
                    undo.extend(redo.pop().map(|later| std::mem::replace(&mut players, later)));
                }
                Action::Reload => lane = reloaded(&lane),
                Action::Undo => prop_assert!(!lane.undo()),
            }
            if players != before && !matches!(action, Action::Undo | Action::Redo) {
                undo.push(before);
                redo.clear();
            }
            prop_assert_eq!(&observed(&lane), &players);
            prop_assert_eq!(lane.cursor(), up(&players));
        }
    }
}
