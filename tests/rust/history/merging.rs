//! Every road in, as users take them.

use tenpin::Rules;
use tenpin::history::{Decisions, History, Incoming, Keep, SavedSeries};
use tenpin::series::Occasion;

use super::device::*;
use crate::support::{GAME, read};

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
    let (mut history, text) = (History::default(), format!("{DAY}\nAnn: {GAME}\nAnn: {GAME}\nBo: 145\n"));
    assert_eq!(history.take(&file(&text)), [3, 0, 0, 0]);
    assert_eq!(history.take(&file(&text)), [0, 0, 3, 0]);
    assert_eq!(history.take(&file(&format!("{text}Bo: 145"))), [1, 0, 3, 0]);
    assert_eq!(history.listed(), ["Ann 167 167", "Bo 145 145"]);
}

#[test]
fn a_sheet_with_a_mended_date_gives_the_game_its_date() {
    let rows = |date| {
        let mut games = read(format!("Name,Date,Score\nAnn,{DAY},150\nAnn,{DAY},160\nAnn,{DAY},170\n")).games;
        games[1].date = date;
        Incoming::of_records(&games, NOW).unwrap()
    };
    let mut history = History::default();
    history.take(&rows(None));
    assert_eq!(history.listed(), ["Ann 160", "Ann 150 170"]);
    assert_eq!(history.choose(&rows(DAY.parse().ok()), Keep::Mine).effect.changed, 1);
    assert_eq!((history.listed(), history.bin()), (vec!["Ann 150 160 170".into()], vec![]));
    history.take(&rows(None));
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
    assert_eq!(history.take(&link_to("a", &later)), [1, 0, 0, 2]);
    assert_eq!(history.stored("a").games, later.games[..2]);
    assert_eq!(history.take(&link_to("a", &earlier)), [0, 0, 0, 1]);
    assert_eq!(history.stored("a").games, later.games[..2]);

    let mut history = History::default();
    history.take(&link_to("a", &later));
    assert_eq!(history.stored("a"), later);
}

#[test]
fn a_game_that_the_sender_of_a_link_deleted_is_pointed_out_and_stays() {
    let whole = three_games();
    let (mut history, link) = (holding(&whole), link_to("a", &changed(&whole, |games| drop(games.remove(1)))));
    let only_mine = |history: &History, link| history.preview(link, &Decisions::default()).only_mine;
    assert_eq!(serde_json::json!(only_mine(&history, &link))["games"][0]["bowlers"][0]["score"], 60);
    assert_eq!((history.take(&link), history.stored("a")), ([0, 0, 2, 0], whole.clone()));
    assert_eq!((only_mine(&history, &link).count, only_mine(&history, &link_to("a", &whole)).count), (1, 0));
}

#[test]
fn a_corrected_game_is_known_by_its_other_frames_among_the_days_games() {
    let corrected = GAME.replace("9-", "81");
    let mut history = holding(&night(&[&format!("Ann: {corrected}")]));
    history.delete("a", None);
    history.take(&sheet(&[&format!("Ann,{}", open(50)), &format!("Ann,{GAME}"), "Ann,168"]));
    let id = history.bin_ids().remove(0);
    history.restore(&id, Keep::Theirs);
    assert_eq!(
        history.records().iter().filter_map(|it| it.notation()).filter(|it| it.contains('X')).collect::<Vec<_>>(),
        [corrected]
    );
    assert_eq!(history.records().len(), 3);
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
    let rows = ["Ann,101", "Ann,102", "Ann,150", "Ann,103", "Ann,160", "Ann,104", "Bo,140", "Bo,141"];
    history.choose(&sheet(&rows), Keep::Mine);
    assert_eq!(history.listed(), ["Ann 101 102 150 103 160 104", "Bo 140, Cy 130", "Bo 141"]);
    let mut history = holding(&night(&["Ann: = 101", "Ann: = 102", "Ann: = 150"]));
    history.choose(&sheet(&["Ann,150", "Ann,160", "Ann,170"]), Keep::Mine);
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
    for (ours, theirs) in [(&night(&["Bo: = 140, Cy: = 130"]), &alone), (&night(&["Bo: = 140"]), &undated)] {
        let mut history = holding(ours);
        history.choose(theirs, Keep::Mine);
        assert_eq!(&history.stored("a"), ours);
        assert!(history.records().iter().any(|game| game.score() == 141));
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
    assert_eq!((history.stored("a"), history.rows().len()), (theirs, 1));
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
    history.choose(&sheet(&rows[..8]), Keep::Mine);
    assert_eq!((history.records().len(), history.unreadable()), (35, vec![]));
}

#[test]
fn typed_totals_ask_before_they_double_a_game() {
    let occasion = Occasion::new(DAY.parse().ok(), &["League".into()], "").unwrap();
    let typed = |totals: &[u16]| Incoming::of_totals("Ann", &occasion, Rules::Traditional, totals, NOW);
    let mut history = History::default();
    assert_eq!(history.take(&typed(&[150, 150]).unwrap()), [2, 0, 0, 0]);
    assert_eq!(history.take(&typed(&[150, 150, 170]).unwrap()), [0, 0, 0, 3]);
    history.choose(&typed(&[150, 150, 170]).unwrap(), Keep::Mine);
    assert_eq!(history.listed(), ["Ann 150 150 170"]);
    history.choose(&typed(&[170]).unwrap(), Keep::Both);
    assert_eq!((history.take(&typed(&[99]).unwrap()), history.records().len()), ([1, 0, 0, 0], 5));
    assert!(typed(&[]).is_err() && typed(&[301]).is_err() && typed(&[100; 31]).is_err() && typed(&[300; 30]).is_ok());
}

#[test]
fn an_unreadable_record_is_reported_and_carried_through_a_backup_once() {
    let mut source = History::default();
    source.put(SavedSeries::new("a", f64::NAN, "tenpin\t5\tsomething new\n".into()));
    assert_eq!(source.unreadable(), [("a", "it was saved by a newer version of tenpin".into())]);
    let (backup, mut history) = (source.backed_up(), holding(&three_games()));
    for lacking in [1, 0] {
        let preview = history.preview(&backup, &Decisions::default());
        assert_eq!((preview.effect.unreadable, preview.problem_count), (lacking, 1));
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
    let preview = history.preview(&first, &Decisions::default());
    assert_eq!((preview.fresh.count, preview.fresh.games.len(), preview.same.games.len()), (501, 100, 0));
    history.take(&first);
    let preview = history.preview(&second, &Decisions::default());
    assert_eq!((preview.question_count, preview.questions.len()), (501, 500));
}
