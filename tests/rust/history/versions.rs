//! Games with an id: two versions are the same or they are not, and one of them is kept whole.

use tenpin::history::{Decisions, Difference, History, Keep};
use tenpin::series::{Game, Person, Presence, Series, Withdrawal};
use tenpin::{Handicap, Rules};

use super::device::*;
use crate::support::{GAME, game};

fn at_time(series: &Series, time: u64) -> Series {
    changed(series, |games| games.iter_mut().for_each(|game| game.changed = time))
}

/// Ann's games of 50, 60 and 70, and the same after the second was put right to 61.
fn corrected() -> (Series, Series) {
    let before = at_time(&three_games(), 1000);
    let after = changed(&with_balls(&before, 1, 0, &open(61)), |games| games[1].changed = 2000);
    (before, after)
}

type Change = fn(&mut Game);

const CHANGES: [(Difference, Change); 21] = [
    (Difference::Score, |it| it.rows[0].balls = game("-5 (8)1 9[10]/")),
    (Difference::Score, |it| it.rows[0].balls = game("F5 81 9[10]/")),
    (Difference::Score, |it| it.rows[0].balls = game("F5 (8)1 9/")),
    (Difference::Score, |it| it.rows[0].balls = game("F5 (8)1 9[10]")),
    (Difference::Score, |it| it.rows[0].balls = game("F5 (8)1 9[10]/ X")),
    (Difference::Score, |it| (it.rows[0].balls, it.rows[1].total_alone) = (game(""), None)),
    (Difference::Name, |it| it.rows[0].lineup.people[0].name = "ANN".into()),
    (Difference::Name, |it| it.rows.truncate(1)),
    (Difference::Name, |it| it.rows[0].lineup.people.push(Person::named("Cy").unwrap())),
    (Difference::Average, |it| it.rows[0].lineup.people[0].average = Some(150)),
    (Difference::Team, |it| it.rows[0].team = "Pin Pals".into()),
    (Difference::Target, |it| it.rows[1].series_target = Some(500)),
    (Difference::Play, |it| it.ended_early = true),
    (Difference::Play, |it| it.rows[0].withdrawal = Some(Withdrawal::Blind)),
    (Difference::Play, |it| it.rows[1].presence = Presence::ByTotal),
    (Difference::Date, |it| it.occasion.date = None),
    (Difference::Tags, |it| it.occasion.tags.clear()),
    (Difference::Tags, |it| it.rows[0].lineup.people[0].tags = vec!["Spare ball".into()]),
    (Difference::Note, |it| it.occasion.note.clear()),
    (Difference::Terms, |it| it.terms.handicap = Handicap::new(200, 80).ok()),
    (Difference::Terms, |it| it.terms.planned = 4),
];

#[test]
fn whatever_was_added_or_removed_the_later_version_stays_whole_and_the_other_can_be_had_back() {
    let earlier = changed(&at_time(&night(&["Ann: F5 (8)1 9[10]/, Bo: = 140"]), 1000), |games| {
        (games[0].occasion.tags, games[0].occasion.note) = (vec!["League".into()], "Dry".into());
    });
    for (difference, change) in CHANGES {
        let later = changed(&at_time(&earlier, 2000), |games| change(&mut games[0]));
        for (mine, theirs) in [(&earlier, &later), (&later, &earlier)] {
            let (mut history, link) = (holding(mine), link_to("a", theirs));
            if !mine.is_started() {
                continue;
            }
            assert_eq!(history.differences(&link), [difference]);
            history.choose(&link, if mine == &later { Keep::Mine } else { Keep::Theirs });
            let aside = history.bin_ids();
            assert_eq!(
                (history.stored("a"), history.stored(&aside[0]), aside.len()),
                (later.clone(), earlier.clone(), 1)
            );
        }
    }
}

#[test]
fn the_later_version_is_ticked_unless_it_lacks_balls_or_totals() {
    for (earlier, later, is_ticked) in [
        ("Ann: X 7", "Ann: X 7/", true),
        ("Ann: 7/ 81", "Ann: X 81", true),
        ("Ann: = 150", "Ann: = 151", true),
        ("Ann: = 167", &format!("Ann: {GAME}"), true),
        ("Ann: X 7/ 9-", "Ann: X", false),
        ("Ann: X 7/", "Ann: X 7", false),
        ("Ann: X X, Bo: 7/", "Ann: X, Bo: 7/ 9-", false),
        ("Ann: X, Bo: = 140", "Ann: X X", false),
        ("Ann: = 150", "Ann: X", false),
        (&format!("Ann: {GAME}"), "Ann: = 167", false),
    ] {
        let earlier = at_time(&night(&[earlier]), 1000);
        let later = changed(&at_time(&night(&[later]), 2000), |games| {
            (games[0].id, games[0].occasion.note) = (earlier.games[0].id, "Dry lanes".into());
        });
        assert_eq!(holding(&earlier).ticks(&link_to("a", &later)), [is_ticked.then_some(Keep::Theirs)], "{later}");
        assert_eq!(holding(&later).ticks(&link_to("a", &earlier)), [is_ticked.then_some(Keep::Mine)], "{later}");
    }
}

#[test]
fn other_rules_are_a_difference_and_whose_turn_it_is_is_none() {
    let mine = night(&["Ann: = 150, Bo:"]);
    let no_tap = changed(&mine, |games| games[0].rules = Rules::NoTap);
    assert!(holding(&mine).differences(&link_to("a", &no_tap)).contains(&Difference::Rules));
    let called = at_time(&changed(&mine, |games| games[0].called = Some(1)), 2000);
    assert_eq!(holding(&mine).take(&link_to("a", &called)), [0, 0, 1, 0]);
}

#[test]
fn an_older_backup_or_link_undoes_no_correction_however_often_it_comes() {
    let (before, after) = corrected();
    for old in [holding(&before).backed_up(), link_to("a", &before)] {
        let mut history = holding(&after);
        for _ in 0..2 {
            assert_eq!(history.take(&old), [0, 0, 2, 1]);
            assert_eq!((history.stored("a"), history.bin()), (after.clone(), vec!["Ann 60".into()]));
        }
    }
}

#[test]
fn balls_of_two_versions_are_never_pooled() {
    let mine = at_time(&night(&["Ann: X X, Bo: 7/"]), 1000);
    let theirs = at_time(&with_balls(&with_balls(&mine, 0, 0, "X"), 0, 1, "7/ 9-"), 2000);
    for (keep, kept) in [(Keep::Mine, "Ann: X X\nBo: 7/"), (Keep::Theirs, "Ann: X\nBo: 7/ 9-")] {
        let mut history = holding(&mine);
        history.choose(&link_to("a", &theirs), keep);
        assert_eq!(history.stored("a").games[0].to_value(), kept);
    }
}

#[test]
fn without_times_the_version_that_was_bowled_further_is_ticked_and_else_neither() {
    for (mine, theirs, ticked) in
        [("X", "X 7/", Some(Keep::Theirs)), ("X 7/", "X", Some(Keep::Mine)), ("-5", "F5", None)]
    {
        let mine = night(&[mine]);
        assert_eq!(holding(&mine).ticks(&link_to("a", &with_balls(&mine, 0, 0, theirs))), [ticked]);
    }
}

#[test]
fn the_user_chooses_and_the_other_version_can_be_restored_in_its_place() {
    let (theirs, mine) = corrected();
    let link = link_to("a", &theirs);
    for (keep, counts, listed, bin) in [
        (Keep::Mine, [0, 0, 2, 1, 1], "Ann 50 61 70", &["Ann 60"][..]),
        (Keep::Theirs, [0, 1, 2, 0, 1], "Ann 50 60 70", &["Ann 61"]),
        (Keep::Both, [1, 0, 2, 0, 0], "Ann 50 60 61 70", &[]),
    ] {
        let mut history = holding(&mine);
        let effect = history.choose(&link, keep).effect;
        assert_eq!([effect.added, effect.changed, effect.same, effect.left_out, effect.set_aside], counts);
        assert_eq!(history.listed(), [listed]);
        assert_eq!(history.bin(), bin);
        if let Some(id) = history.bin_ids().pop() {
            history.restore(&id, Keep::Theirs);
            assert_eq!(history.listed(), [if keep == Keep::Mine { "Ann 50 60 70" } else { "Ann 50 61 70" }]);
            assert_eq!(history.bin().len(), 1);
        }
    }
}

#[test]
fn choosing_the_earlier_version_makes_it_the_later_one() {
    let (before, after) = corrected();
    for (mine, theirs, keep) in [(&before, &after, Keep::Mine), (&after, &before, Keep::Theirs)] {
        let mut history = holding(mine);
        history.choose(&link_to("a", theirs), keep);
        history.take(&link_to("a", &after));
        assert_eq!(history.listed(), ["Ann 50 60 70"]);
    }
}

#[test]
fn versions_that_were_both_kept_are_not_asked_about_again_on_either_device() {
    let (theirs, mine) = corrected();
    let (mut here, mut there) = (holding(&mine), holding(&theirs));
    here.choose(&link_to("a", &theirs), Keep::Both);
    assert_eq!(here.take(&link_to("a", &theirs)), [0, 0, 3, 0]);
    assert_eq!(there.take(&here.backed_up()), [1, 0, 3, 0]);
    assert_eq!(there.listed(), ["Ann 50 60 61 70"]);
    assert_eq!(here.take(&there.backed_up()), [0, 0, 4, 0]);
}

#[test]
fn each_question_takes_its_own_answer() {
    let mine = three_games();
    let theirs = with_balls(&with_balls(&mine, 1, 0, &open(61)), 2, 0, &open(71));
    let (mut history, link) = (holding(&mine), link_to("a", &theirs));
    let decisions = Decisions { all: Some(Keep::Theirs), each: vec![(0, Keep::Both), (1, Keep::Mine)], unticked: None };
    let preview = history.preview(&link, &decisions);
    let asked: Vec<_> = preview.questions.iter().map(|it| (it.number, it.ticked, it.is_one_game)).collect();
    assert_eq!((preview.question_count, asked), (2, vec![(1, None, true), (2, None, true)]));
    assert_eq!(history.decide(&link, &decisions).effect, preview.effect);
    assert_eq!((history.listed(), history.bin()), (vec!["Ann 50 60 71".into()], vec!["Ann 61 70".into()]));
}

#[test]
fn a_game_that_was_only_set_up_takes_the_balls_without_a_question() {
    let bowled = night(&["Ann: = 150", "Ann: X"]);
    let mut history = holding(&at_time(&with_balls(&bowled, 1, 0, ""), 2000));
    assert_eq!(history.take(&link_to("a", &bowled)), [1, 0, 1, 0]);
    assert_eq!((history.listed(), history.bin()), (vec!["Ann 150 10".into()], vec![]));
}

#[test]
fn an_id_holds_through_any_change_and_equal_games_of_two_cards_are_two() {
    let mine = night(&["Ann: = 150"]);
    let theirs = changed(&night(&["Anne: = 99"]), |games| {
        (games[0].id, games[0].occasion.date) = (mine.games[0].id, "2025-01-01".parse().ok());
    });
    let differences = holding(&mine).differences(&link_to("b", &theirs));
    assert_eq!(differences, [Difference::Score, Difference::Name, Difference::Date]);

    let game = format!("Ann: {GAME}");
    assert_eq!(holding(&night(&[&game])).take(&link_to("b", &night(&[&game]))), [1, 0, 0, 0]);
}

#[test]
fn format_1_is_matched_by_its_balls_first_since_its_positions_shift() {
    let whole = night(&["Ann: = 50, Bo: = 51", "Ann: = 60, Bo: = 61", "Ann: = 70, Bo: = 71"]);
    let shifted = of_format_1(&changed(&whole, |games| drop(games.remove(0))), "a");
    let mut history = holding(&changed(&shifted, |games| games[1].occasion.note = "Since".into()));
    assert_eq!(history.counts(&link_to("a", &of_format_1(&whole, "a"))), [2, 0, 2, 2]);
    history.choose(&link_to("a", &of_format_1(&whole, "a")), Keep::Mine);
    assert_eq!(history.listed(), ["Ann 50 60 70, Bo 51 61 71"]);

    let mended = changed(&of_format_1(&whole, "a"), |games| games[0].rows[0].total_alone = Some(55));
    assert_eq!(holding(&of_format_1(&whole, "a")).differences(&link_to("a", &mended)), [Difference::Score]);
}

#[test]
fn a_row_keeps_its_number_when_a_substitute_has_it_in_the_next_game() {
    let series = night(&["Ann: = 150, Bo: = 140", "Cy: = 160, Bo: = 141"]);
    for mut history in [History::default(), holding(&changed(&series, |games| games.truncate(1)))] {
        history.take(&link_to("a", &series));
        assert_eq!(history.stored("a"), series);
    }
}
