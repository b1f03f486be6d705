//! Which games count as one.

use tenpin::Rules;
use tenpin::history::{Choice, Difference, History};

use super::device::*;
use crate::support::GAME;

const NEW: Counts = [1, 0, 0, 0];
const FULLER: Counts = [0, 1, 0, 0];
const SAME: Counts = [0, 0, 1, 0];
const ASKED: Counts = [0, 0, 0, 1];

#[test]
fn a_row_of_a_file_is_matched_on_bowler_date_and_balls_or_total() {
    let (fifty, mended) = (open(50), open(51));
    let split = fifty.replacen('5', "(5)", 1);
    for (ours, theirs, expected) in [
        (GAME, GAME, SAME),
        ("= 167", "167", SAME),
        ("= 167", "168", NEW),
        ("= 167", GAME, FULLER),
        (GAME, "167", SAME),
        (GAME, "168", NEW),
        ("X 7/", GAME, FULLER),
        ("X", GAME, FULLER),
        (GAME, "X 7/ 9-", SAME),
        ("X 7/", "X 81", NEW),
        ("X 7/", "30", NEW),
        (&fifty, &split, FULLER),
        (&split, &fifty, SAME),
        (&fifty, &mended, ASKED),
        (&fifty, &open(52), NEW),
        (&fifty, "4- 6- 5- 5- 5- 5- 5- 5- 5- 5-", NEW),
        ("5- 5- 5-", "5- 6- 5-", NEW),
    ] {
        let mut history = holding(&night(&[&format!("Ann: {ours}")]));
        let row = format!("Ann,{theirs}");
        assert_eq!(history.counts(&sheet(&[&row])), expected, "{ours} and {theirs}");
        assert_eq!(history.counts(&sheet(&[&format!("Bo,{theirs}")])), NEW);
        assert_eq!(history.counts(&dated_sheet(Some("2026-11-04"), &[&row])), NEW);
    }
}

#[test]
fn games_under_other_rules_are_other_games() {
    let mut history = holding(&changed(&night(&["Ann: = 200"]), |games| games[0].rules = Rules::NoTap));
    assert_eq!(history.counts(&sheet(&["Ann,200"])), NEW);
}

#[test]
fn a_match_that_lacks_a_date_is_asked_about() {
    let (total, balls) = ("Ann,167", &format!("Ann,{GAME}")[..]);
    for (ours, theirs) in [(total, total), (total, balls), (balls, total), (balls, balls)] {
        for (our_date, their_date) in [(None, Some(DAY)), (Some(DAY), None)] {
            for (choice, games) in [(None, 1), (Some(Choice::Mine), 1), (Some(Choice::Both), 2)] {
                let (mut history, incoming) = (History::default(), dated_sheet(their_date, &[theirs]));
                history.take(&dated_sheet(our_date, &[ours]));
                let before = history.records();
                assert_eq!((history.counts(&incoming), history.differences(&incoming)), (ASKED, vec![]));
                history.choose(&incoming, choice);
                assert_eq!(history.records().len(), games);
                match choice {
                    None => assert_eq!(history.records()[0].date, DAY.parse().ok()),
                    Some(Choice::Mine) => assert_eq!((history.records(), history.bin().len()), (before, 1)),
                    _ => assert_eq!(history.counts(&incoming), SAME),
                }
            }
        }
    }
    let mut history = holding(&night(&["Ann: X 7/"]));
    assert_eq!(history.counts(&dated_sheet(None, &[balls])), NEW);
}

#[test]
fn the_surest_likeness_is_matched_first() {
    let (fifty, split) = (open(50), open(50).replacen('5', "(5)", 1));
    let mut history = holding(&night(&[&format!("Ann: {fifty}"), &format!("Ann: {split}"), "Ann: = 50"]));
    assert_eq!(history.take(&sheet(&["Ann,50", &format!("Ann,{split}"), &format!("Ann,{fifty}")])), [0, 0, 3, 0]);
    let mut history = holding(&night(&["Ann: X", "Ann: X 7/"]));
    history.take(&sheet(&[&format!("Ann,{GAME}")]));
    assert_eq!(history.listed(), ["Ann 10 167"]);
}

#[test]
fn each_game_is_matched_once() {
    let mut history = holding(&night(&["Ann: = 150, Bo: = 140", "Ann: = 150, Bo: = 141"]));
    assert_eq!(history.counts(&sheet(&["Ann,150", "Ann,150", "Ann,150", "Bo,140", "Bo,140"])), [2, 0, 3, 0]);
    let many = ["Ann,150"; 100];
    let mut history = History::default();
    history.take(&sheet(&many));
    assert_eq!(history.counts(&dated_sheet(None, &many)), [0, 0, 0, 100]);
}

#[test]
fn equal_games_that_were_each_bowled_on_a_card_are_two() {
    let game = format!("Ann: {GAME}");
    assert_eq!(holding(&night(&[&game])).take(&link_to("b", &night(&[&game]))), NEW);
}

#[test]
fn an_id_holds_through_any_change() {
    let mine = night(&["Ann: = 150"]);
    let theirs = changed(&night(&["Anne: = 99"]), |games| {
        (games[0].id, games[0].occasion.date) = (mine.games[0].id, "2025-01-01".parse().ok());
    });
    let differences = holding(&mine).differences(&link_to("b", &theirs));
    assert_eq!(differences, [Difference::Score, Difference::Name, Difference::Date]);
}

#[test]
fn an_imported_game_that_was_edited_since_is_still_known_to_its_file() {
    let (mut history, rows) = (History::default(), sheet(&["Ann,150"]));
    history.take(&rows);
    let id = history.rows().remove(0).id;
    let edited = changed(&history.stored(&id), |games| games[0].rows[0].total_alone = Some(151));
    history.put(entry(&id, &edited));
    assert_eq!(history.take(&rows), ASKED);
    assert_eq!(history.listed(), ["Ann 151"]);
}

#[test]
fn a_renamed_game_is_known_to_its_file_before_another_with_the_old_name() {
    let (mut history, rows) = (History::default(), sheet(&["Ann,150"]));
    history.take(&rows);
    let id = history.rows().remove(0).id;
    let renamed = changed(&history.stored(&id), |games| games[0].rows[0].lineup.people[0].name = "Anne".into());
    history.put(entry(&id, &renamed));
    history.put(entry("a", &night(&["Ann: = 150"])));
    assert_eq!(history.differences(&rows), [Difference::Name]);
}

#[test]
fn a_game_known_by_its_id_is_not_also_a_seat_of_another_lane() {
    let bowled = night(&["Ann: = 150"]);
    let mut history = holding(&changed(&bowled, |games| games[0].rows[0].total_alone = None));
    history.put(entry("b", &of_format_1(&night(&["Ann: = 150, Bo: = 140"]), "b")));
    history.take(&link_to("a", &bowled));
    assert_eq!((history.stored("a"), history.records().len()), (bowled, 3));
}

#[test]
fn a_bowler_who_sat_out_both_does_not_make_two_lanes_one() {
    let mut history = holding(&of_format_1(&night(&["Ann: X, Bo:"]), "a"));
    assert_eq!(history.take(&link_to("b", &of_format_1(&night(&["Bo:, Ann:, Cy: 9-"]), "b"))), NEW);
    assert_eq!(history.rows().len(), 2);
}

#[test]
fn a_lane_or_a_game_from_a_card_stays_in_its_series() {
    let series = night(&["Ann: = 150, Bo: = 140"]);
    let mut history = holding(&of_format_1(&series, "a"));
    history.take(&link_to("b", &series));
    assert_eq!((history.stored("a"), history.rows().len()), (series, 1));

    let dated = night(&["Ann: = 150", "Ann: = 160"]);
    let mut history = holding(&changed(&dated, |games| games.iter_mut().for_each(|it| it.occasion.date = None)));
    history.take(&sheet(&["Ann,150"]));
    assert_eq!(history.listed(), ["Ann 150 160"]);
}

#[test]
fn format_1_is_matched_by_content_since_its_positions_shift() {
    let whole = three_games();
    let shifted = of_format_1(&changed(&whole, |games| drop(games.remove(0))), "a");
    let mut history = holding(&shifted);
    assert_eq!(history.take(&link_to("a", &of_format_1(&whole, "a"))), [1, 0, 2, 0]);
    assert_eq!(history.listed(), ["Ann 50 60 70"]);
}

#[test]
fn lanes_of_format_1_are_one_if_at_most_one_bowler_differs() {
    let lane = |scores: [u8; 3]| {
        let [ann, bo, cy] = scores.map(open);
        night(&[&format!("Ann: {ann}, Bo: {bo}, Cy: {cy}")])
    };
    for (scores, expected) in [([50, 60, 70], [0, 0, 3, 0]), ([51, 60, 70], [0, 0, 0, 3]), ([51, 61, 70], [3, 0, 0, 0])]
    {
        let mut history = holding(&of_format_1(&lane([50, 60, 70]), "a"));
        assert_eq!(history.counts(&link_to("b", &of_format_1(&lane(scores), "b"))), expected, "{scores:?}");
    }
    let mut history = holding(&of_format_1(&night(&["Ann: = 150, Bo: = 140"]), "a"));
    assert_eq!(history.counts(&link_to("b", &night(&["Ann: = 150, Bo: = 99"]))), [2, 0, 0, 0]);
}

#[test]
fn a_lane_is_matched_once_and_before_a_lone_game() {
    let lane = "Ann: = 150, Bo: = 140";
    let mut history = holding(&of_format_1(&night(&[lane]), "a"));
    assert_eq!(history.take(&link_to("b", &of_format_1(&night(&["Ann: = 150", lane, lane]), "b"))), [3, 0, 2, 0]);
    assert_eq!(history.records().len(), 5);
}

#[test]
fn a_game_of_format_1_learns_its_lasting_id() {
    let series = night(&["Ann: = 150, Bo: = 140"]);
    let mut history = holding(&of_format_1(&series, "a"));
    assert_eq!(history.take(&link_to("a", &series)), [0, 2, 0, 0]);
    assert_eq!(history.stored("a"), series);
    assert_eq!(history.take(&link_to("a", &of_format_1(&series, "a"))), [0, 0, 2, 0]);
}

#[test]
fn a_lane_gathers_the_games_that_a_file_gave_its_bowlers() {
    let mut history = History::default();
    history.take(&sheet(&[&format!("Bo,{GAME}"), "Bo,99"]));
    assert_eq!(history.take(&link_to("a", &night(&["Ann: = 150, Bo: = 167"]))), [1, 1, 0, 0]);
    assert_eq!(history.listed(), ["Ann 150, Bo 167", "Bo 99"]);
    assert_eq!(history.stored("a").games[0].to_value(), format!("Ann: = 150\nBo: {GAME}"));
}

#[test]
fn a_lane_that_gained_a_bowler_gathers_that_bowlers_game_too() {
    let later = night(&["Ann: = 150, Bo: = 140"]);
    let mut history = holding(&changed(&later, |games| games[0].rows.truncate(1)));
    history.take(&sheet(&["Bo,140"]));
    assert_eq!(history.take(&link_to("a", &later)), [0, 2, 0, 0]);
    assert_eq!(history.listed(), ["Ann 150, Bo 140"]);
}

#[test]
fn rows_of_a_file_each_improve_their_own_seat_of_a_lane() {
    let mut history = holding(&night(&["Ann: = 167, Bo: = 50, Cy: X"]));
    assert_eq!(history.take(&sheet(&[&format!("Bo,{}", open(50)), &format!("Ann,{GAME}")])), [0, 2, 0, 0]);
    assert_eq!(history.stored("a").games[0].to_value(), format!("Ann: {GAME}\nBo: {}\nCy: X", open(50)));
    history.choose(&sheet(&[&format!("Bo,{}", open(51))]), Choice::Theirs);
    assert_eq!(history.listed(), ["Ann 167, Bo 51, Cy 10"]);
}

#[test]
fn keeping_mine_in_a_doubtful_match_still_takes_the_rest_of_their_lane() {
    let mut history = History::default();
    history.take(&dated_sheet(None, &["Ann,150"]));
    history.choose(&link_to("a", &night(&["Ann: = 150, Bo: = 140"])), Choice::Mine);
    assert_eq!(history.listed(), ["Ann 150, Bo 140"]);
}

#[test]
fn a_sheet_that_comes_again_with_a_score_put_right_is_asked_about() {
    let mut history = History::default();
    history.take(&sheet(&["Ann,210", "Ann,190", "Ann,200", "Bo,99"]));
    assert_eq!(history.counts(&sheet(&["Ann,145", "Ann,146"])), [2, 0, 0, 0]);
    assert_eq!(history.counts(&sheet(&["Ann,210", "Ann,146"])), [1, 0, 1, 0]);
    assert_eq!(history.counts(&sheet(&["Ann,210", "Ann,190", "Ann,200", "Ann,195", "Cy,98"])), [2, 0, 3, 0]);
    let mended = sheet(&["Ann,210", "Ann,195", "Ann,200", "Bo,99"]);
    assert_eq!((history.counts(&mended), history.differences(&mended)), ([0, 0, 3, 1], vec![Difference::Score]));
    history.choose(&mended, Choice::Theirs);
    assert_eq!(history.listed(), ["Ann 210 195 200", "Bo 99"]);
    assert_eq!(history.bin(), ["Ann 190"]);
    assert_eq!(history.counts(&mended), [0, 0, 4, 0]);

    let mut bowled = holding(&night(&["Ann: = 210", "Ann: = 190", "Ann: = 200"]));
    assert_eq!(bowled.counts(&sheet(&["Ann,210", "Ann,195", "Ann,200"])), [1, 0, 2, 0]);
}

#[test]
fn a_sheet_that_comes_again_with_its_day_and_month_the_other_way_round_is_asked_about() {
    let mut history = History::default();
    history.take(&dated_sheet(Some("2026-03-09"), &["Ann,150", "Ann,160"]));
    let on = |date, rows: &[&str]| dated_sheet(Some(date), rows);
    assert_eq!(history.counts(&on("2026-09-04", &["Ann,150", "Ann,160"])), [2, 0, 0, 0]);
    assert_eq!(history.counts(&on("2026-09-03", &["Ann,150", "Ann,161"])), [2, 0, 0, 0]);
    let mended = on("2026-09-03", &["Ann,150", "Ann,160", "Ann,170"]);
    assert_eq!((history.counts(&mended), history.differences(&mended)), ([1, 0, 0, 2], vec![Difference::Date; 2]));
    history.choose(&mended, Choice::Theirs);
    assert_eq!(history.listed(), ["Ann 150 160 170"]);
    assert!(history.records().iter().all(|game| game.date == "2026-09-03".parse().ok()));
}
