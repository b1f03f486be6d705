//! What two versions of one game come to.

use tenpin::history::{Choice, Difference};
use tenpin::series::{Game, Presence, Series};
use tenpin::{Handicap, Rules};

use super::device::*;
use crate::support::{GAME, game};

fn one(value: &str) -> Game {
    night(&[value]).games.remove(0)
}

fn with(game: &Game, change: impl FnOnce(&mut Game)) -> Game {
    let mut game = game.clone();
    change(&mut game);
    game
}

/// The game that is left when theirs comes in as a version of ours, and what was asked about.
fn joined(ours: &Game, theirs: &Game, choice: Choice) -> (Game, Vec<Difference>) {
    let link = link_to("a", &Series::of(Game { id: ours.id, ..theirs.clone() }));
    let mut history = holding(&Series::of(ours.clone()));
    let differences = history.differences(&link);
    history.choose(&link, choice);
    (history.stored("a").games.remove(0), differences)
}

/// The same for two games that do not contradict each other.
fn agreed(ours: &Game, theirs: &Game) -> Game {
    let (game, differences) = joined(ours, theirs, Choice::Mine);
    assert_eq!(differences, []);
    game
}

fn value(game: &Game) -> String {
    game.to_value().replace('\n', ", ")
}

#[test]
fn each_version_fills_in_the_balls_that_the_other_lacks() {
    for (a, b, both) in [
        ("Ann: X, Bo: 7/ 9-", "Ann: X X, Bo: 7/", "Ann: X X, Bo: 7/ 9-"),
        ("Ann: X ? 81", "Ann: X 7/", "Ann: X 7/ 81"),
        ("Ann: -5 81", "Ann: F5 81", "Ann: F5 81"),
        ("Ann: 81 (7)2", "Ann: (8)1 72", "Ann: (8)1 (7)2"),
        ("Ann: 9[10]/", "Ann: 9/", "Ann: 9[10]/"),
        ("Ann: X, Bo:", "Ann:, Bo: = 99", "Ann: X, Bo: = 99"),
    ] {
        assert_eq!([value(&agreed(&one(a), &one(b))), value(&agreed(&one(b), &one(a)))], [both, both]);
    }
}

#[test]
fn scores_that_contradict_each_other_are_asked_about() {
    let whole = format!("Ann: {GAME}");
    for (a, b) in [
        ("Ann: X 7/", "Ann: X 81"),
        ("Ann: 9[10]/", "Ann: 9[7]/"),
        ("Ann: = 150", "Ann: = 151"),
        ("Ann: = 30", "Ann: X 7/"),
        ("Ann: = 168", &whole),
    ] {
        for (ours, theirs) in [(a, b), (b, a)] {
            for (choice, kept) in [(Choice::Mine, ours), (Choice::Theirs, theirs)] {
                let (game, differences) = joined(&one(ours), &one(theirs), choice);
                assert_eq!((value(&game), differences), (kept.into(), vec![Difference::Score]));
            }
        }
    }
}

#[test]
fn a_detail_is_filled_in_where_one_side_lacks_it_and_asked_about_where_they_differ() {
    type Set = fn(&mut Game, u16);
    let details: [(Difference, Set); 11] = [
        (Difference::Name, |game, n| game.rows[0].lineup.people[0].name = format!("Name {n}")),
        (Difference::Team, |game, n| game.rows[0].team = format!("Team {n}")),
        (Difference::Average, |game, n| game.rows[0].lineup.people[0].average = Some(n)),
        (Difference::Target, |game, n| game.rows[0].game_target = Some(n)),
        (Difference::Target, |game, n| game.rows[0].series_target = Some(n)),
        (Difference::Date, |game, n| game.occasion.date = format!("2026-01-{n}").parse().ok()),
        (Difference::Note, |game, n| game.occasion.note = format!("Lane {n}")),
        (Difference::Terms, |game, n| game.terms.handicap = Handicap::new(200, n).ok()),
        (Difference::Terms, |game, n| game.terms.blind.penalty = n),
        (Difference::Terms, |game, n| game.terms.points.game = n),
        (Difference::Terms, |game, n| game.terms.planned = n),
    ];
    let bare = with(&one("X"), |game| game.occasion.date = None);
    for (difference, set) in details {
        let [first, second] = [11, 12].map(|number| with(&bare, |game| set(game, number)));
        for (ours, theirs) in [(&bare, &first), (&first, &bare), (&first, &first)] {
            assert_eq!(agreed(ours, theirs), first);
        }
        assert_eq!(joined(&first, &second, Choice::Mine), (first.clone(), vec![difference]));
        assert_eq!(joined(&first, &second, Choice::Theirs), (second, vec![difference]));
    }
}

#[test]
fn tags_are_pooled_up_to_the_limit() {
    let game = one("X");
    let tagged =
        |tags: std::ops::Range<u8>| with(&game, |it| it.occasion.tags = tags.map(|n| format!("t{n}")).collect());
    assert_eq!(agreed(&tagged(0..12), &tagged(10..20)), tagged(0..20));
    assert_eq!(joined(&tagged(0..12), &tagged(10..21), Choice::Theirs), (tagged(10..21), vec![Difference::Tags]));
}

#[test]
fn bowlers_are_paired_by_name_then_by_balls_then_by_number() {
    for (ours, theirs, both, differences) in [
        ("Ann: X, Bo: 9-", "BO: 9- 81, ann: X", "Ann: X, Bo: 9- 81", 0),
        ("Ann: X, Ann: 9-", "Ann: X X, Ann: 9- 81", "Ann: X X, Ann: 9- 81", 0),
        ("X, 9-", "Bo: 9-, Ann: X", "Ann: X, Bo: 9-", 0),
        ("X, X", "Ann: X X, Bo: X", "Ann: X X, Bo: X", 0),
        ("X, 9-", "Ann: X X, Bo: 9- X", "Ann: X X, Bo: 9- X", 0),
        ("Ann: X, Bo: 9-", "Ann: X, Bob: 9- X", "Ann: X, Bob: 9- X", 1),
        ("Ann: X", "Bo: 9-, Ann: X", "Ann: X, Bo: 9-", 0),
        ("Ann: X, Bo: 9-", "Bo: 9- X", "Ann: X, Bo: 9- X", 0),
    ] {
        let (game, found) = joined(&one(ours), &one(theirs), Choice::Theirs);
        assert_eq!((value(&game), found.len()), (both.into(), differences), "{ours} and {theirs}");
        assert_eq!(game.rows.iter().map(|it| it.number).collect::<Vec<_>>(), [1, 2]);
    }
    let renumbered = |value| with(&one(value), |game| game.rows.iter_mut().for_each(|it| it.number += 5));
    assert_eq!(agreed(&one("X"), &renumbered("Ann: X X")).rows, one("Ann: X X").rows);
    assert_eq!(joined(&one("Ann: X"), &renumbered("Ann: 9-"), Choice::Theirs).0.rows, one("Ann: 9-").rows);
    assert_eq!(value(&agreed(&one("Ann: X, 9-"), &renumbered("Ann: X, 9- X"))), "Ann: X, 9- X");
    assert_eq!(value(&agreed(&one("Ann: X, 9-"), &renumbered("Ann: X, Bo: X"))), "Ann: X, 9-, Bo: X");
    assert_eq!(value(&agreed(&one("Ann: X, Bo:"), &renumbered("Ann: X, Cy:"))), "Ann: X, Bo:, Cy:");
}

#[test]
fn a_lane_holds_twelve() {
    let lane = |numbers: std::ops::Range<u16>| {
        let mut game = one(&numbers.clone().map(|n| format!("B{n}: = {n}")).collect::<Vec<_>>().join(", "));
        game.rows.iter_mut().zip(numbers).for_each(|(bowler, number)| bowler.number = number);
        game
    };
    assert_eq!(agreed(&lane(1..9), &lane(5..13)).rows, lane(1..13).rows);
    let (game, differences) = joined(&lane(1..9), &lane(5..14), Choice::Theirs);
    assert_eq!((game.rows, differences), (lane(5..14).rows, vec![Difference::Bowlers]));

    let ours = lane(1..9);
    let mut history = holding(&Series::of(ours.clone()));
    history.choose(&link_to("b", &of_format_1(&Series::of(lane(5..14)), "b")), Choice::Theirs);
    assert_eq!(history.stored("a").games, [Game { id: ours.id, ..lane(5..14) }]);
}

#[test]
fn other_rules_matter_only_once_both_have_bowled() {
    let no_tap = Game::from_value("Ann: X X", Rules::NoTap).unwrap();
    assert_eq!(agreed(&one("Ann:"), &no_tap).rules, Rules::NoTap);
    for (choice, rules) in [(Choice::Mine, Rules::Traditional), (Choice::Theirs, Rules::NoTap)] {
        let (game, differences) = joined(&one("Ann: X"), &no_tap, choice);
        assert_eq!((game.rules, differences), (rules, vec![Difference::Rules]));
    }
}

#[test]
fn a_game_stays_ended_and_a_bowler_gone_unless_the_other_version_bowled_on() {
    let stopped = with(&one("Ann: X, Bo: 9-"), |game| {
        (game.ended_early, game.rows[0].withdrawal) = (true, Some(tenpin::series::Withdrawal::Nothing))
    });
    for (other, expected) in [
        ("Ann: X, Bo: 9-", (true, true)),
        ("Ann: X, Bo:", (true, true)),
        ("Ann: X, Bo: 9- X", (false, true)),
        ("Ann: X X, Bo: 9-", (false, false)),
    ] {
        for game in [agreed(&stopped, &one(other)), agreed(&one(other), &stopped)] {
            assert_eq!((game.ended_early, game.rows[0].withdrawal.is_some()), expected, "{other}");
            assert!(game.rows[1].withdrawal.is_none());
        }
    }
    assert!(!agreed(&stopped, &one("Ann: X, Bo: 9-, Cy: X")).ended_early);
    assert!(agreed(&stopped, &one("Ann: X, Bo: 9-, Cy:")).ended_early);
}

#[test]
fn whoever_was_called_up_follows_the_version_that_bowled_on() {
    let ours = with(&one("Ann: X, Bo: 9-"), |game| game.called = Some(1));
    let theirs = |value| with(&one(value), |game| game.called = Some(1));
    assert_eq!(agreed(&ours, &theirs("Bo: 9-, Ann: X")).called, Some(1));
    assert_eq!(agreed(&ours, &theirs("Bo: 9-, Ann: X X")).called, Some(0));
}

#[test]
fn a_blind_and_a_late_start_are_carried_over_and_a_blind_contradicts_a_score() {
    let waiting = one("Ann: X, Bo:");
    let absent = with(&waiting, |game| game.rows[1].presence = Presence::Absent);
    let late = with(&waiting, |game| game.rows[1].missed = 2);
    let bowled = with(&waiting, |it| it.rows[1].balls = game("? ? X"));
    let bowled_late = with(&bowled, |game| game.rows[1].missed = 2);
    for (less, more) in [(&waiting, &absent), (&waiting, &late), (&bowled, &bowled_late), (&absent, &absent)] {
        assert_eq!([&agreed(less, more), &agreed(more, less)], [more, more]);
    }
    for (ours, theirs) in [(&absent, &bowled), (&bowled, &absent)] {
        assert_eq!(joined(ours, theirs, Choice::Theirs), (theirs.clone(), vec![Difference::Score]));
    }
}
