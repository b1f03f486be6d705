//! Every road in, as users take them.

use std::collections::HashSet;

use tenpin::Rules;
use tenpin::history::{Choice, Choices, Difference, Entry, History, Incoming};
use tenpin::series::{Occasion, Series};

use super::device::*;
use crate::support::GAME;

fn corrected() -> (Series, Series) {
    let before = three_games();
    let after = with_balls(&before, 1, 0, &open(61));
    (before, after)
}

#[test]
fn an_older_backup_or_link_of_a_corrected_series_doubles_nothing() {
    let (before, after) = corrected();
    for old in [holding(&before).backed_up(), link_to("a", &before)] {
        let mut history = holding(&after);
        for _ in 0..2 {
            assert_eq!(history.differences(&old), [Difference::Score]);
            assert_eq!(history.take(&old), [0, 0, 2, 1]);
            assert_eq!((history.listed(), history.bin()), (vec!["Ann 50 61 70".into()], vec!["Ann 60".into()]));
        }
    }
}

#[test]
fn the_user_settles_a_conflict_and_the_other_version_can_be_had_back() {
    let (theirs, mine) = corrected();
    let link = link_to("a", &theirs);
    for (choice, counts, listed, bin) in [
        (Choice::Mine, [0, 0, 1], "Ann 50 61 70", &["Ann 60"][..]),
        (Choice::Theirs, [0, 1, 1], "Ann 50 60 70", &["Ann 61"]),
        (Choice::Both, [1, 0, 0], "Ann 50 60 61 70", &[]),
    ] {
        let mut history = holding(&mine);
        let merged = history.choose(&link, choice);
        assert_eq!([merged.added, merged.changed, merged.set_aside], counts);
        assert_eq!(history.listed(), [listed]);
        assert_eq!(history.bin(), bin);
        if let Some(id) = history.bin_ids().pop() {
            history.restore(&id, Choice::Theirs);
            assert_eq!(history.stored("a"), if choice == Choice::Mine { &theirs } else { &mine }.clone());
            assert_eq!(history.bin().len(), 1);
        }
    }
}

#[test]
fn versions_that_were_both_kept_are_not_asked_about_again_on_either_device() {
    let (theirs, mine) = corrected();
    let (mut here, mut there) = (holding(&mine), holding(&theirs));
    here.choose(&link_to("a", &theirs), Choice::Both);
    assert_eq!(here.take(&link_to("a", &theirs)), [0, 0, 3, 0]);
    assert_eq!(there.take(&here.backed_up()), [1, 0, 3, 0]);
    assert_eq!(there.listed(), ["Ann 50 60 61 70"]);
    assert_eq!(here.take(&there.backed_up()), [0, 0, 4, 0]);
}

#[test]
fn a_version_that_comes_again_after_its_copy_was_edited_gets_an_id_of_its_own() {
    let total = |series: &Series, at: usize, total| changed(series, |it| it[at].rows[0].total_alone = Some(total));
    let mine = night(&["Ann: = 150"]);
    let (mut history, theirs) = (holding(&mine), link_to("a", &total(&mine, 0, 151)));
    history.choose(&theirs, Choice::Both);
    let both = history.stored("a");
    let copy = both.games.iter().position(|game| game.id != mine.games[0].id).unwrap();
    history.put(entry("a", &total(&both, copy, 152)));
    history.choose(&theirs, Choice::Both);
    let ids: HashSet<_> = history.stored("a").games.iter().map(|game| game.id).collect();
    assert_eq!(ids.len(), 3);
}

#[test]
fn each_question_takes_its_own_answer() {
    let mine = three_games();
    let theirs = with_balls(&with_balls(&mine, 1, 0, &open(61)), 2, 0, &open(71));
    let (mut history, link) = (holding(&mine), link_to("a", &theirs));
    let preview = history.preview(&link);
    let asked: Vec<_> = preview.questions.iter().map(|it| (it.number, it.usual, it.mine.len())).collect();
    assert_eq!((preview.question_count, asked), (2, vec![(1, Choice::Mine, 1), (2, Choice::Mine, 1)]));
    let choices = Choices { all: Some(Choice::Theirs), each: vec![(0, Choice::Both), (1, Choice::Mine)] };
    let swaps = history.merge(&link, &choices, NOW).swaps;
    history.store(&swaps);
    assert_eq!(history.listed(), ["Ann 50 60 71"]);
    assert_eq!(history.bin(), ["Ann 61", "Ann 70"]);
}

#[test]
fn a_link_whose_only_change_is_an_average_is_not_dropped() {
    let with = |series: &Series, average| changed(series, |games| games[0].rows[0].lineup.people[0].average = average);
    let plain = three_games();
    let mut history = holding(&plain);
    assert_eq!(history.take(&link_to("a", &with(&plain, Some(150)))), [0, 1, 2, 0]);
    let link = link_to("a", &with(&plain, Some(155)));
    assert_eq!(history.differences(&link), [Difference::Average]);
    history.choose(&link, Choice::Theirs);
    assert_eq!(history.stored("a"), with(&plain, Some(155)));
}

#[test]
fn keeping_mine_still_takes_what_only_theirs_has() {
    let mine = changed(&night(&["Ann: X 7/, Bo: 9-"]), |games| games[0].rows[0].lineup.people[0].average = Some(150));
    let theirs =
        changed(&with_balls(&mine, 0, 1, "9- X"), |games| games[0].rows[0].lineup.people[0].average = Some(155));
    let mut history = holding(&mine);
    history.choose(&link_to("a", &theirs), Choice::Mine);
    assert_eq!(history.stored("a"), with_balls(&mine, 0, 1, "9- X"));
}

#[test]
fn a_csv_and_a_backup_are_the_same_games_in_either_order() {
    let lane = |ann, bo| format!("Ann: {}, Bo: {}, Cy: = 120", open(ann), open(bo));
    let mut source = holding(&night(&[&lane(50, 40), &lane(50, 41), "Ann: X 7/, Bo: 9-"]));
    source.put(entry("b", &night(&["Di: = 145", &format!("Di: {GAME}")])));
    source.put(entry("c", &changed(&night(&[&format!("Ed: {GAME}")]), |games| games[0].occasion.date = None)));
    let (csv, backup) = (source.exported(), source.backed_up());

    let mut history = History::default();
    assert_eq!((history.take(&csv), history.take(&backup)), ([11, 0, 0, 0], [0, 11, 0, 0]));
    assert_eq!(history.backup(), source.backup());
    let mut history = History::default();
    assert_eq!((history.take(&backup), history.take(&csv)), ([11, 0, 0, 0], [0, 0, 11, 0]));
    assert_eq!(history.backup(), source.backup());
}

#[test]
fn a_file_adds_nothing_twice_but_two_equal_games_are_two() {
    let (mut history, text) = (History::default(), format!("Ann: {GAME}\nAnn: {GAME}\nBo: 145\n"));
    assert_eq!(history.take(&file(&text)), [3, 0, 0, 0]);
    assert_eq!(history.take(&file(&text)), [0, 0, 3, 0]);
    assert_eq!(history.take(&file(&format!("{text}Bo: 145"))), [1, 0, 3, 0]);
    assert_eq!(history.listed(), ["Ann 167 167", "Bo 145 145"]);
}

#[test]
fn a_sheet_with_a_mended_date_gives_the_game_its_date() {
    let rows = |date| file(&format!("Name,Date,Score\nAnn,2026-11-03,150\nAnn,{date},160\nAnn,2026-11-03,170\n"));
    let mut history = History::default();
    history.take(&rows("2026-11-33"));
    assert_eq!(history.listed(), ["Ann 160", "Ann 150 170"]);
    assert_eq!(history.take(&rows(DAY)), [0, 0, 2, 1]);
    assert_eq!((history.listed(), history.bin()), (vec!["Ann 150 160 170".into()], vec![]));
    history.take(&rows("2026-11-33"));
    assert_eq!(history.listed(), ["Ann 150 160 170"]);
}

#[test]
fn a_name_in_another_case_is_the_same_bowler() {
    let mut history = History::default();
    history.take(&sheet(&["Bo,145", "Émile,150"]));
    assert_eq!(history.take(&sheet(&["BO,145", "e\u{301}mile,150"])), [0, 0, 2, 0]);
    assert_eq!(history.listed(), ["Bo 145", "Émile 150"]);
}

#[test]
fn the_fuller_of_a_total_and_its_balls_is_kept() {
    let (total, balls) = (sheet(&["Ann,167"]), sheet(&[&format!("Ann,{GAME}")]));
    for (first, second, counts) in [(&total, &balls, [0, 1, 0, 0]), (&balls, &total, [0, 0, 1, 0])] {
        let mut history = History::default();
        history.take(first);
        assert_eq!(history.take(second), counts);
        assert_eq!(history.records().iter().map(|it| it.notation()).collect::<Vec<_>>(), [Some(GAME)]);
    }
}

#[test]
fn a_later_state_of_a_series_carries_it_on_and_an_earlier_one_adds_nothing() {
    let later = night(&["Ann: X 7/, Bo: 9-", "Ann: 81", "Ann:"]);
    let earlier = changed(&with_balls(&with_balls(&later, 0, 0, "X"), 0, 1, ""), |games| games.truncate(1));
    let mut history = holding(&earlier);
    assert_eq!(history.take(&link_to("a", &later)), [2, 1, 0, 0]);
    assert_eq!(history.stored("a").games, later.games[..2]);
    assert_eq!(history.take(&link_to("a", &earlier)), [0, 0, 1, 0]);

    let mut history = History::default();
    history.take(&link_to("a", &later));
    assert_eq!(history.stored("a"), later);
}

#[test]
fn a_missing_game_goes_back_to_its_place_even_under_another_series_id() {
    let whole = three_games();
    for (index, id) in [(0, "a"), (1, "a"), (2, "a"), (0, "b"), (1, "b"), (2, "b")] {
        let mut history = holding(&changed(&whole, |games| drop(games.remove(index))));
        assert_eq!(history.take(&link_to(id, &whole)), [1, 0, 2, 0]);
        assert_eq!((history.listed().len(), history.stored("a")), (1, whole.clone()));
    }
}

#[test]
fn a_files_further_games_join_the_bowlers_own_series_in_the_files_order_but_not_a_lane() {
    let mut history = holding(&night(&["Ann: = 150", "Ann: = 160"]));
    history.put(entry("b", &night(&["Bo: = 140, Cy: = 130"])));
    history.take(&sheet(&["Ann,101", "Ann,102", "Ann,150", "Ann,103", "Ann,160", "Ann,104", "Bo,140", "Bo,141"]));
    assert_eq!(history.listed(), ["Ann 101 102 150 103 160 104", "Bo 140, Cy 130", "Bo 141"]);
    let mut history = holding(&night(&["Ann: = 101", "Ann: = 102", "Ann: = 150"]));
    history.take(&sheet(&["Ann,150", "Ann,160", "Ann,170"]));
    assert_eq!(history.listed(), ["Ann 101 102 150 160 170"]);
}

#[test]
fn further_games_join_a_series_only_if_it_is_surely_theirs() {
    let grown = night(&["Bo: = 140", "Bo: = 100, Cy: = 130"]);
    let mut history = holding(&changed(&grown, |games| games.truncate(1)));
    history.take(&link_to("b", &grown));
    assert_eq!(history.stored("a"), grown);

    let alone = link_to("b", &of_format_1(&night(&["Bo: = 140", "Bo: = 141"]), "b"));
    let undated = dated_sheet(None, &["Bo,140", "Bo,141"]);
    for (ours, theirs) in
        [(&grown, &alone), (&night(&["Bo: = 140, Cy: = 130"]), &alone), (&night(&["Bo: = 140"]), &undated)]
    {
        let mut history = holding(ours);
        history.take(theirs);
        assert_eq!(&history.stored("a"), ours);
        assert!(history.listed().contains(&"Bo 141".into()));
    }
}

#[test]
fn a_merged_game_is_numbered_by_the_series_that_it_ends_up_in() {
    let third = changed(&night(&["Ann: = 160"]), |games| games[0].order = 3);
    let mut history = History::default();
    history.take(&sheet(&["Ann,160"]));
    history.take(&link_to("a", &third));
    assert_eq!(history.stored("a"), third);

    let mut history = holding(&night(&["Ann: = 150", "Ann: = 160"]));
    history.take(&file(&format!("Bowler,Date,Score,Note\nAnn,{DAY},101,\nAnn,{DAY},150,\nAnn,{DAY},160,Sore")));
    assert_eq!(history.stored("a").games.iter().map(|game| game.order).collect::<Vec<_>>(), [1, 2, 3]);
}

#[test]
fn a_game_that_is_not_begun_is_not_doubled() {
    let theirs = night(&["Ann: = 150", "Ann:"]);
    let mut history = holding(&changed(&theirs, |games| drop(games.remove(0))));
    history.take(&link_to("b", &theirs));
    assert_eq!(history.stored("b").games, theirs.games[..1]);
}

#[test]
fn a_full_series_spills_into_another() {
    let rows: Vec<_> = (100..135).map(|score| format!("Ann,{score}")).collect();
    let rows: Vec<_> = rows.iter().map(String::as_str).collect();
    for first in [0, 28, 30] {
        let mut history = History::default();
        history.take(&sheet(&rows[..first]));
        history.take(&sheet(&rows));
        assert_eq!(history.rows().iter().map(|row| row.games.len()).collect::<Vec<_>>(), [30, 5]);
    }
    let mut history = History::default();
    history.take(&sheet(&rows[5..]));
    history.take(&sheet(&rows[..6]));
    assert_eq!((history.records().len(), history.unreadable()), (35, vec![]));
}

#[test]
fn a_file_keeps_its_order_tags_and_notes_and_groups_by_them() {
    let mut history = History::default();
    let rows = "Zed,,traditional,,150,League,\nAnn,,traditional,,140,,\nZed,,traditional,,160,league,\nZed,,traditional,,99,,Sore";
    history.take(&file(&format!("Bowler,Date,Rules,Notation,Score,Tag 1,Note\n{rows}")));
    assert_eq!(history.listed(), ["Zed 150 160", "Ann 140", "Zed 99"]);
    let rows = history.rows();
    assert_eq!((&rows[0].occasion.tags[..], rows[2].occasion.note.as_str()), (&["League".to_owned()][..], "Sore"));
}

#[test]
fn typed_totals_ask_before_they_double_a_game() {
    let occasion = Occasion::new(DAY.parse().ok(), &["League".into()], "").unwrap();
    let typed = |totals: &[u16]| Incoming::of_totals("Ann", &occasion, Rules::Traditional, totals, NOW);
    let mut history = History::default();
    assert_eq!(history.take(&typed(&[150, 150]).unwrap()), [2, 0, 0, 0]);
    assert_eq!(history.take(&typed(&[150, 150, 170]).unwrap()), [1, 0, 0, 2]);
    assert_eq!(history.listed(), ["Ann 150 150 170"]);
    history.choose(&typed(&[170]).unwrap(), Choice::Both);
    assert_eq!(history.records().len(), 4);
    assert!(typed(&[]).is_err() && typed(&[301]).is_err() && typed(&[100; 31]).is_err() && typed(&[300; 30]).is_ok());
}

#[test]
fn an_unreadable_record_is_reported_and_carried_through_a_backup_once() {
    let mut source = History::default();
    source.put(Entry::new("a", f64::NAN, "tenpin\t4\tsomething new\n".into()));
    assert_eq!(source.unreadable(), [("a", "it was saved by a newer version of tenpin".into())]);
    let (backup, mut history) = (source.backed_up(), holding(&three_games()));
    for lacking in [1, 0] {
        let preview = history.preview(&backup);
        assert_eq!((preview.unreadable, preview.problem_count), (lacking, 1));
        history.take(&backup);
        assert_eq!((history.unreadable().len(), history.listed()), (1, vec!["Ann 50 60 70".into()]));
    }
    source.take(&link_to("a", &three_games()));
    assert_eq!((source.unreadable().len(), source.listed()), (1, vec!["Ann 50 60 70".into()]));
}

#[test]
fn a_backup_leaves_out_what_is_deleted_or_not_begun_and_a_game_in_it_twice_is_one() {
    let series = three_games();
    let mut source = holding(&series);
    source.put(entry("copy", &series));
    source.put(entry("empty", &night(&["Bo:"])));
    source.put(entry("gone", &night(&["Cy: X"])));
    source.delete("gone", None);
    assert!(!source.backup().unwrap().contains("Bo") && !source.backup().unwrap().contains("Cy"));
    assert_eq!(History::default().take(&source.backed_up()), [3, 0, 0, 0]);
}

#[test]
fn a_preview_lists_only_the_first_of_very_many() {
    let rows = |marks: &str| -> Vec<_> { (0..501).map(|number| format!("B{number},{marks}")).collect() };
    let sheet_of = |rows: Vec<String>| sheet(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    let (first, second, mut history) = (sheet_of(rows(&open(50))), sheet_of(rows(&open(51))), History::default());
    let preview = history.preview(&first);
    assert_eq!((preview.fresh.count, preview.fresh.games.len(), preview.same.games.len()), (501, 100, 0));
    history.take(&first);
    let preview = history.preview(&second);
    assert_eq!((preview.question_count, preview.questions.len()), (501, 500));
}
