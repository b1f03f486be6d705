//! Two tabs on one series.

use tenpin::history::{History, SavedSeries, reconcile};
use tenpin::series::Series;

use super::device::*;

/// The history after a tab that last saw `base` saves `mine` over `stored`.
fn saved(base: &Series, mine: &Series, stored: Option<&Series>) -> History {
    let mut history = stored.map_or_else(History::default, holding);
    let outcome = reconcile(Some(&entry("a", base)), &entry("a", mine), history.saved("a"), NOW).unwrap();
    history.apply(outcome.swaps);
    assert_eq!(outcome.displaced as usize, history.bin().len());
    history
}

fn next(series: &Series, marks: &str) -> Series {
    let longer = changed(series, |games| games.push(games.last().unwrap().following()));
    with_balls(&longer, series.games.len(), 0, marks)
}

#[test]
fn a_conflict_in_game_2_lists_game_1_once_and_keeps_the_other_version() {
    let base = night(&["Ann: = 150", "Ann: X"]);
    let mut history = saved(&base, &with_balls(&base, 1, 0, "X 7/"), Some(&with_balls(&base, 1, 0, "X 81")));
    assert_eq!((history.listed(), history.bin()), (vec!["Ann 150 30".into()], vec!["Ann 28".into()]));
}

#[test]
fn of_two_changes_to_one_game_the_later_stays_whole_whichever_is_saved_last() {
    let base = night(&["Ann: X, Bo: 5-"]);
    let earlier = changed(&with_balls(&base, 0, 0, "X X"), |games| games[0].changed = 1000);
    let later = changed(&with_balls(&base, 0, 1, "5- 5"), |games| games[0].changed = 2000);
    for mut history in [saved(&base, &earlier, Some(&later)), saved(&base, &later, Some(&earlier))] {
        assert_eq!((history.stored("a"), history.bin()), (later.clone(), vec!["Ann 30, Bo 5".into()]));
    }
}

#[test]
fn changes_that_do_not_clash_are_all_kept() {
    let base = night(&["Ann: 9-", "Ann: X, Bo: 5-"]);
    let mine = with_balls(&base, 1, 0, "X X");
    for (theirs, listed) in [
        (with_balls(&base, 0, 0, "8-"), "Ann 8 30, Bo - 5"),
        (mine.clone(), "Ann 9 30, Bo - 5"),
        (changed(&base, |games| drop(games.remove(0))), "Ann 30, Bo 5"),
        (changed(&base, |games| drop(games.remove(1))), "Ann 9 30, Bo - 5"),
    ] {
        for mut history in [saved(&base, &mine, Some(&theirs)), saved(&base, &theirs, Some(&mine))] {
            assert_eq!((history.listed(), history.bin()), (vec![listed.into()], vec![]));
        }
    }
}

#[test]
fn an_empty_next_game_gives_way_to_one_that_was_bowled() {
    let base = night(&["Ann: = 150"]);
    for (mine, theirs, games) in [("", "", 2), ("", "X", 2), ("X", "", 2), ("X", "9-", 3)] {
        let mut history = saved(&base, &next(&base, mine), Some(&next(&base, theirs)));
        assert_eq!(history.stored("a").games.len(), games);
        assert_eq!(history.records().len(), 1 + usize::from(!mine.is_empty()) + usize::from(!theirs.is_empty()));
    }
}

#[test]
fn a_deleted_series_keeps_only_the_game_that_was_bowled_on() {
    let base = night(&["Ann: = 150", "Ann: X"]);
    assert_eq!(saved(&base, &with_balls(&base, 1, 0, "X X"), None).listed(), ["Ann 30"]);
    assert_eq!(saved(&base, &base, None).stored("a").games[0].to_value(), "Ann:");
}

#[test]
fn a_thirty_first_game_and_an_unreadable_record_are_both_kept() {
    let base = night(&["Ann: = 150"; 29]);
    assert_eq!(saved(&base, &next(&base, "X"), Some(&next(&base, "9-"))).bin(), ["Ann 10"]);

    let (mine, newer) = (entry("a", &base), SavedSeries::new("a", 1.0, "tenpin\t5\n".into()));
    let mut history = History::default();
    history.apply(reconcile(Some(&mine), &next_entry(&base), Some(&newer), NOW).unwrap().swaps);
    assert_eq!((history.unreadable().len(), history.records().len()), (1, 30));
}

fn next_entry(base: &Series) -> SavedSeries {
    entry("a", &next(base, "X"))
}
