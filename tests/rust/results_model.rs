//! Plays matches at random. Every need must be true of how they can end, and no finished game may change unasked.

use std::cmp::Ordering;

use proptest::prelude::*;
use tenpin::lane::Lane;
use tenpin::series::{Answer, Goal, Need, Points, Presence, Stake};
use tenpin::{Delivery, Handicap};

use crate::lane::{lane, set_teams, set_terms};
use crate::lineups::person;
use crate::needs::obey;
use crate::support::*;

const TEAMS: [&str; 4] = ["Reds", "Reds", "Blues", "Blues"];

/// What Bowlers can do.
#[derive(Clone, Debug)]
enum Change {
    Average(usize, u16),
    Rename(usize, u8),
    Swap(usize, usize),
    Substitute(usize, u8),
    SwapTeams(usize, usize),
    Handicap(bool),
    Points(Points),
    Planned(u16),
    Target(usize),
}

fn any_points() -> impl Strategy<Value = Points> {
    let some = (0..3u16, 0..4u16, 0..2u16).prop_map(|(game, series, position)| Points {
        game,
        series,
        position,
        ..Points::default()
    });
    prop_oneof![Just(Points::default()), Just(Points::GAMES_WON), some]
}

fn any_change() -> impl Strategy<Value = Change> {
    let seat = || 0..4usize;
    prop_oneof![
        (seat(), 100..220u16).prop_map(|(seat, average)| Change::Average(seat, average)),
        (seat(), 0..8u8).prop_map(|(seat, name)| Change::Rename(seat, name)),
        (seat(), seat()).prop_map(|(one, other)| Change::Swap(one, other)),
        (seat(), 0..8u8).prop_map(|(seat, name)| Change::Substitute(seat, name)),
        (0..2usize, 2..4usize).prop_map(|(one, other)| Change::SwapTeams(one, other)),
        any::<bool>().prop_map(Change::Handicap),
        any_points().prop_map(Change::Points),
        (1..4u16).prop_map(Change::Planned),
        seat().prop_map(Change::Target),
    ]
}

/// Any of these may be refused.
fn make(change: &Change, lane: &mut Lane) {
    let rows = lane.game().rows.clone();
    let name = |seat: usize| rows[seat].lineup.people[0].name.as_str();
    match *change {
        Change::Average(seat, average) => drop(lane.set_average(seat, 0, Some(average))),
        Change::Rename(seat, name) => drop(lane.respell(&[(seat, 0, &name.to_string())])),
        Change::Swap(one, other) => drop(lane.respell(&[(one, 0, name(other)), (other, 0, name(one))])),
        Change::Substitute(seat, name) => drop(lane.substitute(seat, None, person(&name.to_string(), Some(160)))),
        Change::SwapTeams(one, other) => {
            lane.set_team(one, &rows[other].team).and(lane.set_team(other, &rows[one].team)).unwrap();
        }
        Change::Handicap(is_on) => set_terms(lane, |terms| terms.handicap = is_on.then(Handicap::default)),
        Change::Points(points) => set_terms(lane, |terms| terms.points = points),
        Change::Planned(planned) => set_terms(lane, |terms| terms.planned = planned),
        Change::Target(seat) => lane.set_targets(seat, Some(200), None).unwrap(),
    }
}

/// All that a bowler would call the result of a game.
fn result(lane: &Lane, index: usize) -> String {
    let (series, standings) = (lane.series(), lane.series().standings(index).rows);
    let rows = series.games[index].rows.iter().zip(standings).map(|(row, it)| {
        let people: Vec<_> = row.lineup.people.iter().map(|person| &person.name).collect();
        format!("{people:?} {} {} {} {}", row.team, it.score, it.total, it.winner)
    });
    let of_match = series.match_at(index).map(|mut it| {
        it.sides.sort_by(|a, b| a.name.cmp(&b.name));
        it
    });
    format!("{:?} {of_match:?}", rows.collect::<Vec<_>>())
}

fn check_revisions(lane: &Lane, draft: &Lane) {
    let finished = (0..lane.series().games.len()).filter(|&index| lane.series().games[index].is_finished());
    let altered: Vec<_> = finished.filter(|&index| result(lane, index) != result(draft, index)).collect();
    assert_eq!(lane.series().revised_in(draft.series()), altered);
}

/// How the side that is up fares if each row ends with the score that is given for its seat.
fn outcome(lane: &Lane, stake: Stake, score: &dyn Fn(usize) -> u16) -> Ordering {
    let (mut ended, team) = (lane.draft(), &lane.game().rows[lane.game().up().unwrap()].team);
    for seat in (0..4).filter(|&seat| lane.game().rows[seat].has_more()) {
        ended.set_total(seat, Some(score(seat))).unwrap();
    }
    let (series, index) = (ended.series(), ended.shown());
    let mut sides: Vec<_> = match stake {
        Stake::Match => series.match_at(index).unwrap().sides.into_iter().map(|it| (it.name, it.winner)).collect(),
        _ => series.standings(index).teams.into_iter().map(|it| (it.name, it.standing.winner)).collect(),
    };
    sides.sort_by_key(|(name, _)| name != team);
    sides[0].1.cmp(&sides[1].1)
}

fn check_need(lane: &Lane, need: &Need) {
    let (game, up) = (lane.game(), lane.game().up().unwrap());
    let (now, best) = (|seat: usize| game.rows[seat].score(), |seat: usize| game.best_of(&game.rows[seat]));
    let fares = |ours: &dyn Fn(usize) -> u16| {
        outcome(lane, need.stake, &|seat| match game.rows[seat].team == game.rows[up].team {
            true => ours(seat),
            false if need.goal == Goal::Pass => now(seat),
            false => best(seat),
        })
    };
    let with_mine = |score: u16| fares(&|seat| if seat == up { score } else { now(seat) });
    let is_true = match need.answer {
        Answer::Reached => fares(&now).is_gt(),
        Answer::OutOfReach => fares(&best).is_lt(),
        Answer::TieAtBest => fares(&best).is_eq(),
        Answer::Finish => fares(&now).is_le() && with_mine(obey(&game.rows[up].balls, &need.steps).score()).is_gt(),
        // Whoever of them fells the pins.
        Answer::TeamPins => {
            (0..4).filter(|&it| game.rows[it].team == game.rows[up].team && game.rows[it].has_more()).all(|mate| {
                let with = |pins: u32| fares(&|seat| now(seat) + if seat == mate { pins as u16 } else { 0 });
                u32::from(now(mate)) + need.pins > 300 || (with(need.pins).is_gt() && with(need.pins - 1).is_le())
            })
        }
        Answer::SeriesPins => true,
    };
    assert!(is_true, "{need:?} in\n{}", lane.save());
    assert!(need.stake != Stake::Game && (need.stake != Stake::Match || lane.series().games_after(lane.shown()) == 0));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_need_is_true_and_no_finished_game_changes_unasked(
        points in any_points(),
        is_one_absent: bool,
        balls in prop::collection::vec(5..13u8, 200),
        changes in prop::collection::vec(prop::option::weighted(0.08, any_change()), 200),
    ) {
        let mut lane = lane("0:\n1:\n2:\n3:");
        set_teams(&mut lane, &TEAMS);
        set_terms(&mut lane, |terms| (terms.points, terms.planned) = (points, 2));
        if is_one_absent {
            lane.set_presence(3, Presence::Absent).unwrap();
        }
        for (pins, change) in balls.into_iter().zip(changes) {
            if let Some(change) = change {
                let mut draft = lane.draft();
                make(&change, &mut draft);
                check_revisions(&lane, &draft);
                lane.adopt(&draft);
            }
            for need in lane.series().needs(lane.shown()).iter().filter(|need| need.goal != Goal::GameTarget) {
                check_need(&lane, need);
            }
            if lane.game().is_complete() {
                lane.next_game().unwrap();
            }
            lane.bowl(Delivery::Pins(pins.min(10))).or_else(|_| lane.bowl(Delivery::Pins(pins % 2))).unwrap();
        }
    }
}
