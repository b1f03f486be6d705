//! Changes line-ups at random through a series, beside a model of who bowled each ball.

use proptest::prelude::*;
use tenpin::lane::Lane;
use tenpin::series::{Points, Presence, Withdrawal};
use tenpin::{Delivery, Handicap};

use crate::lane::{lane, reloaded, set_teams, set_terms};
use crate::lineups::person;
use crate::support::*;

#[derive(Clone, Debug)]
enum Action {
    /// Several balls, so that games come to an end.
    Bowl(Vec<u8>),
    Substitute {
        seat: usize,
        who: u16,
        average: u16,
    },
    Withdraw(usize, bool),
    Absent(usize),
    JoinLate(usize),
    Respell(usize),
    RenameTeam(usize),
    NextGame,
    Undo,
    Reload,
}

fn any_action() -> impl Strategy<Value = Action> {
    let seat = || 0..4usize;
    prop_oneof![
        12 => prop::collection::vec(0..16u8, 1..20).prop_map(Action::Bowl),
        4 => (seat(), 0..14u16, 100..220u16).prop_map(|(seat, who, average)| Action::Substitute { seat, who, average }),
        1 => (seat(), any::<bool>()).prop_map(|(seat, blind)| Action::Withdraw(seat, blind)),
        1 => seat().prop_map(Action::Absent),
        1 => seat().prop_map(Action::JoinLate),
        2 => seat().prop_map(Action::Respell),
        1 => seat().prop_map(Action::RenameTeam),
        4 => Just(Action::NextGame),
        3 => Just(Action::Undo),
        1 => Just(Action::Reload),
    ]
}

/// Respelling adds a dot to a name, so what comes before the dots tells who it is.
fn identity(name: &str) -> String {
    name.trim_end_matches('.').into()
}

/// Who bowled each ball of each row.
fn bowled_by(lane: &Lane, index: usize) -> Vec<Vec<String>> {
    let rows = &lane.series().games[index].rows;
    rows.iter().map(|row| row.bowled().map(|(_, person)| identity(&person.name)).collect()).collect()
}

/// All of a game's result that must not change once it is finished.
fn result(lane: &Lane, index: usize) -> String {
    let standings = lane.series().standings(index);
    let teams: Vec<_> =
        standings.teams.iter().map(|team| (identity(&team.name), &team.standing, team.points)).collect();
    format!("{:?} {teams:?} {:?}", standings.rows, bowled_by(lane, index))
}

fn finished_results(lane: &Lane) -> Vec<String> {
    let games = lane.series().games.iter().enumerate();
    games.filter(|(_, game)| game.is_finished()).map(|(index, _)| result(lane, index)).collect()
}

fn league_night() -> Lane {
    let mut lane = lane("0:\n1:\n2:\nSide:");
    lane.set_lineup(3, &["3", "4", "5"].map(|name| person(name, Some(170)))).unwrap();
    set_teams(&mut lane, &["Reds", "Reds", "Blues", "Blues"]);
    let points = Points { game: 4, series: 4, position: 2, position_series: 0 };
    set_terms(&mut lane, |terms| (terms.handicap, terms.points) = (Some(Handicap::default()), points));
    lane.set_average(0, 0, Some(150)).unwrap();
    Lane::open(&lane.save(), "", "").unwrap()
}

/// Bowls a ball if it is legal, and checks that it goes to whoever was named as next and moves no other.
fn bowl(lane: &mut Lane, pins: u8) {
    let Some((seat, frame)) = lane.cursor() else { return };
    let row = &lane.game().rows[seat];
    let mut expected = bowled_by(lane, lane.shown());
    expected[seat].push(identity(&row.lineup.at(frame, row.frames()[frame].balls().len()).name));
    if lane.bowl(Delivery::Pins(pins.min(10))).is_ok() {
        assert_eq!(bowled_by(lane, lane.shown()), expected);
    }
}

/// Any of these may be refused.
fn change(lane: &mut Lane, action: &Action) {
    let (rows, before) = (lane.game().rows.clone(), bowled_by(lane, lane.shown()));
    let _ = match *action {
        Action::Substitute { seat, who, average } => {
            let known = lane
                .series()
                .all_rows()
                .flat_map(|row| &row.lineup.people)
                .find(|it| identity(&it.name) == who.to_string());
            let name = known.map_or(who.to_string(), |known| known.name.clone());
            lane.substitute(seat, None, person(&name, Some(average))).inspect(|()| {
                assert!(lane.game().rows[seat].lineup.current().any(|person| person.name == name));
            })
        }
        Action::Withdraw(seat, blind) => {
            lane.withdraw(seat, if blind { Withdrawal::Blind } else { Withdrawal::Nothing })
        }
        Action::Absent(seat) if !lane.game().is_finished() => lane.set_presence(seat, Presence::Absent),
        Action::JoinLate(seat) => lane.join_late(seat),
        Action::Respell(seat) => lane.respell(&[(seat, 0, &format!("{}.", rows[seat].lineup.people[0].name))]),
        Action::RenameTeam(seat) => lane.rename_teams(&[rows[seat].team.clone()], &[format!("{}.", rows[seat].team)]),
        _ => Ok(()),
    };
    assert_eq!(bowled_by(lane, lane.shown()), before);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_change_of_line_up_alters_a_finished_game(actions in prop::collection::vec(any_action(), 0..90)) {
        let mut lane = league_night();
        let mut earlier = Vec::new();
        for action in actions {
            let (saved, finished) = (lane.save(), finished_results(&lane));
            match &action {
                Action::Bowl(balls) => {
                    for &pins in balls {
                        let saved = lane.save();
                        bowl(&mut lane, pins);
                        earlier.extend((lane.save() != saved).then_some(saved));
                    }
                }
                Action::Undo => {
                    let Some(expected) = earlier.pop() else { continue };
                    prop_assert!(lane.undo());
                    prop_assert_eq!(lane.save(), expected);
                    continue;
                }
                Action::Reload => lane = reloaded(&lane),
                Action::NextGame => earlier.extend(lane.next_game().ok().map(|()| saved)),
                _ => {
                    change(&mut lane, &action);
                    earlier.extend((lane.save() != saved).then_some(saved));
                }
            }
            prop_assert_eq!(&finished_results(&lane)[..finished.len()], &finished[..], "after {:?}", action);
            prop_assert_eq!(lane.game().rows.iter().map(|row| row.number).collect::<Vec<_>>(), [1, 2, 3, 4]);
            prop_assert_eq!(lane.game().teams().len(), 2);
        }
    }
}
