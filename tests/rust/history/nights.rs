//! Games from files, which are compared by a bowler's night.

use tenpin::history::{Decisions, Difference, Edit, History, Incoming, Keep};
use tenpin::series::Occasion;
use tenpin::{GameRecord, Rules};

use super::device::*;
use crate::support::GAME;

const NEW: Counts = [1, 0, 0, 0];
const GAINS: Counts = [0, 1, 0, 0];
const SAME: Counts = [0, 0, 1, 0];
const ASKED: Counts = [0, 0, 0, 1];

/// The games of lines such as `Ann 2026-11-03 150 160`, in which `-` is no name or no date.
fn records(lines: &[&str]) -> Vec<GameRecord> {
    let night = |line: &&str| {
        let words: Vec<_> = line.split(' ').collect();
        let record = |total: &&str| {
            let mut record = GameRecord::from_total(total.parse().unwrap(), Rules::Traditional).unwrap();
            (record.bowler, record.date) = ((words[0] != "-").then(|| words[0].into()), words[1].parse().ok());
            record
        };
        words[2..].iter().map(record).collect::<Vec<_>>()
    };
    lines.iter().flat_map(night).collect()
}

fn log(lines: &[&str]) -> Incoming {
    Incoming::of_records(&records(lines), NOW).unwrap()
}

fn after(lines: &[&str]) -> History {
    let mut history = History::default();
    history.take(&log(lines));
    history
}

fn sorted(mut records: Vec<GameRecord>) -> Vec<GameRecord> {
    records.sort_by_key(|it| (it.bowler.clone(), it.date, it.score()));
    records
}

#[track_caller]
fn assert_holds(history: &History, lines: &[&str]) {
    assert_eq!(sorted(history.records()), sorted(records(lines)));
}

/// A long run of totals with no pattern, as a line.
fn season(label: &str, seed: u64, count: usize) -> String {
    let total = |index| (120 + tenpin::series::stable_hash(&format!("{index} {seed} pins")) % 61).to_string();
    format!("{label} {}", (0..count).map(total).collect::<Vec<_>>().join(" "))
}

#[test]
fn the_same_bowler_date_and_score_are_there_and_other_scores_are_asked_about() {
    let fouled = GAME.replace("-8", "F8");
    for (mine, theirs, expected) in [
        (GAME, GAME, SAME),
        ("= 167", "167", SAME),
        (GAME, "167", SAME),
        ("= 167", GAME, GAINS),
        ("= 167", "168", ASKED),
        (GAME, "168", ASKED),
        ("X 7/", GAME, ASKED),
        ("X 7/", "30", ASKED),
        (&fouled, GAME, ASKED),
    ] {
        let mut history = holding(&night(&[&format!("Ann: {mine}")]));
        let (before, file) = (history.records(), sheet(&[&format!("ANN,{theirs}")]));
        assert_eq!(history.take(&file), expected, "{mine} and {theirs}");
        assert_eq!(history.records() == before, expected != GAINS);
        history.choose(&file, Keep::Theirs);
        assert_eq!((history.counts(&file), history.records().len()), (SAME, 1));
    }
}

#[test]
fn a_mended_name_date_or_score_is_one_question_whose_default_doubles_nothing() {
    let first = ["Ann 2025-03-09 150 160 170", "Bo 2025-03-09 140 141 142"];
    for (mended, differences) in [
        ("Anne 2025-03-09 150 160 170", &[Difference::Name][..]),
        ("Ann 2026-03-09 150 160 170", &[Difference::Date]),
        ("Ann 2025-09-03 150 160 170", &[Difference::Date]),
        ("Ann 2025-04-20 150 160 170", &[Difference::Date]),
        ("Anne 2026-03-09 150 160 170", &[Difference::Name, Difference::Date]),
        ("Ann 2025-03-09 150 165 170", &[Difference::Score]),
        ("Ann 2025-03-09 151 165 170 180", &[Difference::Score]),
    ] {
        let (mut history, file) = (after(&first), log(&[mended, first[1]]));
        assert_eq!(history.differences(&file), differences, "{mended}");
        assert_eq!(history.choose(&file, None).swaps, []);
        history.choose(&file, Keep::Theirs);
        assert_holds(&history, &[mended, first[1]]);
        let mut listed = history.listed();
        listed.sort();
        assert_eq!((listed[0].split_once(' ').unwrap().1, listed.len()), (mended.splitn(3, ' ').last().unwrap(), 2));
        assert_eq!((history.bin().len(), history.counts(&file)[3]), (1, 0));
        assert_eq!(history.choose(&log(&first), None).swaps, []);
    }
}

#[test]
fn another_session_of_the_day_can_be_kept_beside_the_first() {
    let (mut history, evening) = (after(&["Ann 2026-11-03 150 160"]), log(&["Ann 2026-11-03 180 190 200"]));
    assert_eq!(history.counts(&evening), [0, 0, 0, 3]);
    history.choose(&evening, Keep::Both);
    assert_holds(&history, &["Ann 2026-11-03 150 160 180 190 200"]);
    assert_eq!((history.rows().len(), history.counts(&evening)), (2, [0, 0, 3, 0]));
}

#[test]
fn a_name_or_date_that_was_missing_is_filled_in_and_never_taken_away() {
    let whole = ["Ann 2026-11-03 150 160 170", "Bo 2026-11-03 140 141 142", "Ann 2026-11-10 120 121"];
    for bare in [
        &["- 2026-11-03 150 160 170 140 141 142", "- 2026-11-10 120 121"][..],
        &["Ann - 150 160 170 120 121", "Bo - 140 141 142"],
        &["- - 150 160 170 140 141 142 120 121"],
    ] {
        let mut history = after(bare);
        assert_eq!(history.take(&log(&whole)), [0, 0, 0, 8]);
        assert_holds(&history, &whole);
        assert_eq!((history.rows().len(), history.bin()), (3, vec![]));
        for mut history in [history, after(&whole)] {
            assert_eq!(history.choose(&log(bare), Keep::Theirs).swaps, [], "{bare:?}");
        }
    }
}

#[test]
fn choosing_the_bowler_column_sorts_out_rows_that_take_turns() {
    let mut history = after(&["- 2026-11-03 150 140 160 141 170 142"]);
    let rows = ["Ann,150", "Bo,140", "Ann,160", "Bo,141", "Ann,170", "Bo,142"];
    assert_eq!(history.take(&sheet(&rows)), [0, 0, 0, 6]);
    assert_eq!(history.listed(), ["Ann 150 160 170", "Bo 140 141 142"]);
    assert_eq!(history.choose(&log(&["- 2026-11-03 150 140 160 141 170 142"]), None).swaps, []);

    let mut history = after(&["- - 150 140 160 141 170 142"]);
    assert_eq!((history.take(&dated_sheet(None, &rows)), history.records().len()), ([0, 0, 0, 6], 6));
}

#[test]
fn one_score_of_last_week_does_not_make_this_weeks_the_same() {
    for (last, this) in [
        ("Ann - 150 160 170", "Ann - 150 180 190"),
        ("Ann - 150 160 170", "Ann - 150"),
        ("Ann - 170 160 150", "Ann - 150"),
        ("Ann - 150 160", "Ann - 150 180"),
        ("Ann - 150", "Ann - 140 150 160"),
        ("Ann 2026-11-03 150 160 170", "Ann - 150"),
        ("Ann 2026-11-03 150", "Ann 2026-11-10 150"),
        ("Ann 2026-11-03 150", "Bo 2026-03-11 150"),
        ("Ann 2026-11-03 150 160 170", "Bo 2026-11-03 150 160 171"),
        ("Ann 2026-11-03 150 160 170", "Bo 2026-11-10 150 160 170"),
        (&season("Ann -", 1, 100), &season("Ann -", 2, 100)),
    ] {
        let mut history = after(&[last]);
        assert_eq!(history.take(&log(&[this]))[1..], [0; 3], "{this}");
        assert_holds(&history, &[last, this]);
    }
}

#[test]
fn the_same_undated_scores_add_nothing_unless_the_user_keeps_both() {
    let (mut history, again) = (after(&["Ann - 150"]), log(&["Ann - 150"]));
    for times in 1..4 {
        let question = history.preview(&again, &Decisions::default()).questions.remove(0);
        assert_eq!((question.usual, question.has_news), (Keep::Mine, false));
        assert_eq!((history.take(&again), history.records().len()), (ASKED, times));
        history.choose(&again, Keep::Both);
    }
}

#[test]
fn one_game_with_a_mended_name_or_year_or_the_same_balls_is_asked_about() {
    for mended in ["Anne 2026-11-03 150", "Ann 2025-11-03 150", "Ann 2026-03-11 150", "Ann - 150", "- 2026-11-03 150"] {
        assert_eq!(after(&["Ann 2026-11-03 150"]).take(&log(&[mended])), ASKED, "{mended}");
    }
    for (balls, expected) in [(GAME, ASKED), (crate::support::PERFECT, NEW)] {
        let mut history = holding(&night(&[&format!("Ann: {balls}")]));
        assert_eq!(history.counts(&dated_sheet(Some("2026-12-24"), &[&format!("Ann,{balls}")])), expected);
    }
}

#[test]
fn an_undated_list_that_grows_at_either_end_adds_only_its_new_games() {
    let all = records(&[&season("Ann -", 1, 100)]);
    for is_newest_first in [false, true] {
        let mut history = History::default();
        for (count, week) in [1, 2, 4, 7, 40, 41, 100, 100, 4].into_iter().zip(0..) {
            let part = if is_newest_first { &all[100 - count..] } else { &all[..count] };
            let had = history.records().len();
            history.take(&Incoming::of_records(part, NOW + f64::from(week)).unwrap());
            assert_eq!(history.records().len(), count.max(had), "{count} {is_newest_first}");
        }
        assert_eq!(sorted(history.records()), sorted(all.clone()));
    }
}

#[test]
fn an_undated_list_is_known_after_a_score_in_it_was_mended_or_a_game_deleted() {
    for mended in ["Ann - 155 160 170", "Ann - 150 165 170", "Ann - 150 160 175"] {
        let mut history = after(&["Ann - 150 160 170"]);
        assert_eq!(history.take(&log(&[mended])), [0, 0, 0, 3]);
        history.choose(&log(&[mended]), Keep::Theirs);
        assert_holds(&history, &[mended]);
    }
    let mut history = after(&["Ann - 150 160 170"]);
    let id = history.rows().remove(0).id;
    let series = history.stored(&id);
    history.delete(&id, Some(&series.games[1]));
    history.take(&log(&["Ann - 150 160 170 180"]));
    assert_holds(&history, &["Ann - 150 160 170 180"]);
}

#[test]
fn a_game_that_was_edited_in_history_is_still_known_to_its_file() {
    for line in ["Ann 2026-11-03 150", "Ann - 150"] {
        let mut history = after(&[line]);
        let summary = history.rows().remove(0);
        let totals = vec![(summary.games[0].id.clone(), 1, 151)];
        let edit = Edit { date: Some("2026-12-24".into()), totals, ..Edit::default() };
        history.apply(history.editing(&summary.id, &edit, NOW).unwrap());
        assert_eq!(history.take(&log(&[line])), ASKED);
        assert_holds(&history, &["Ann 2026-12-24 151"]);
    }
}

/// The ids are those that the release of format 2 gave these games.
#[test]
fn a_file_gives_its_dated_games_the_ids_that_it_always_has() {
    let mut history = History::default();
    history.take(&sheet(&["Ann,150", "Ann,150", &format!("Ann,{GAME}")]));
    let ids: Vec<_> = history.rows().remove(0).games.into_iter().map(|game| game.id).collect();
    assert_eq!(ids, ["fae1126bcf2843c5", "fae1116bcf284212", "88d39d2f6640e523"]);
}

#[test]
fn other_rules_make_another_game_unless_a_file_was_read_under_them() {
    let mut bowled = holding(&changed(&night(&["Ann: = 200"]), |games| games[0].rules = Rules::NoTap));
    assert_eq!(bowled.counts(&sheet(&["Ann,200"])), NEW);

    let mut record = GameRecord::from_total(200, Rules::NoTap).unwrap();
    (record.bowler, record.date) = (Some("Ann".into()), DAY.parse().ok());
    let (mut history, no_tap) = (after(&["Ann 2026-11-03 200"]), Incoming::of_records(&[record.clone()], NOW).unwrap());
    assert_eq!(history.differences(&no_tap), [Difference::Rules]);
    history.choose(&no_tap, Keep::Theirs);
    assert_eq!(history.records(), [record]);
}

#[test]
fn each_game_has_one_twin_and_balls_find_theirs_before_a_total_does() {
    let mut history = holding(&night(&["Ann: = 150, Bo: = 140", "Ann: = 150, Bo: = 141"]));
    assert_eq!(history.counts(&sheet(&["Ann,150", "Ann,150", "Ann,150", "Bo,140"])), [1, 0, 3, 0]);
    let mut history = History::default();
    assert_eq!(history.take(&sheet(&["Ann,150"; 100])), [100, 0, 0, 0]);
    assert_eq!(history.take(&dated_sheet(None, &["Ann,150"; 100])), [0, 0, 0, 100]);

    let (fifty, split) = (open(50), open(50).replacen('5', "(5)", 1));
    let mut history = holding(&night(&[&format!("Ann: {fifty}"), &format!("Ann: {split}"), "Ann: = 50"]));
    assert_eq!(history.take(&sheet(&["Ann,50", &format!("Ann,{split}"), &format!("Ann,{fifty}")])), [0, 0, 3, 0]);
}

#[test]
fn rows_of_a_file_each_change_their_own_row_of_a_lane() {
    let mut history = holding(&night(&["Ann: = 167, Bo: = 50, Cy: X"]));
    assert_eq!(history.take(&sheet(&[&format!("Bo,{}", open(50)), &format!("Ann,{GAME}")])), [0, 2, 0, 0]);
    let game = history.stored("a").games.remove(0);
    assert_eq!((game.to_value(), game.changed > 0), (format!("Ann: {GAME}\nBo: {}\nCy: X", open(50)), true));
    history.choose(&sheet(&[&format!("Bo,{}", open(51)), "Anne,167"]), Keep::Theirs);
    assert_eq!(history.stored("a").games[0].to_value(), format!("Anne: {GAME}\nBo: {}\nCy: X", open(51)));
    assert_eq!(history.bin(), ["Ann 167, Bo 50, Cy 10"]);
}

#[test]
fn a_lane_takes_the_place_of_the_copies_that_a_file_gave_its_bowlers() {
    let mut history = History::default();
    history.take(&sheet(&[&format!("Bo,{GAME}"), "Bo,99"]));
    assert_eq!(history.take(&link_to("a", &night(&["Ann: = 150, Bo: = 167"]))), [1, 1, 0, 0]);
    assert_eq!((history.listed(), history.bin()), (vec!["Ann 150, Bo 167".into(), "Bo 99".into()], vec![]));
    assert_eq!(history.stored("a").games[0].to_value(), format!("Ann: = 150\nBo: {GAME}"));

    let mut noted = records(&["Bo 2026-11-03 140"]);
    noted[0].note = Some("Sore".into());
    let mut history = History::default();
    history.take(&Incoming::of_records(&noted, NOW).unwrap());
    let link = link_to("a", &night(&["Bo: = 140"]));
    assert_eq!((history.differences(&link), history.take(&link)), (vec![Difference::Note], ASKED));
    assert_eq!((history.listed(), history.bin()), (vec!["Bo 140".into()], vec!["Bo 140".into()]));
}

#[test]
fn a_card_replaces_only_what_may_be_a_copy_of_it() {
    let occasion = Occasion::new(DAY.parse().ok(), &[], "").unwrap();
    for (totals, is_typed, card, listed) in [
        (&[90][..], true, &["Bo: = 90, Cy: = 80"][..], &["Ann 90", "Bo 90, Cy 80"][..]),
        (&[90], false, &["Bo: = 90"], &["Ann 90", "Bo 90"]),
        (&[150, 160, 170], false, &["Ann: = 90, Cy: = 80"], &["Ann 150 160 170", "Ann 90, Cy 80"]),
        (&[150], true, &["Ann: = 90"], &["Ann 150", "Ann 90"]),
        (&[150], false, &["Ann: = 151"], &["Ann 151"]),
        (&[150, 160], true, &["Ann: = 90", "Ann: = 80"], &["Ann 150 160", "Ann 90 80"]),
        (&[90, 81], true, &["Ann: = 90", "Ann: = 80"], &["Ann 90 80"]),
    ] {
        let line = totals.iter().fold(format!("Ann {DAY}"), |line, total| format!("{line} {total}"));
        let typed = Incoming::of_totals("Ann", &occasion, Rules::Traditional, totals, NOW).unwrap();
        let mut history = History::default();
        history.take(&if is_typed { typed } else { log(&[&line]) });
        history.take(&link_to("a", &night(card)));
        let mut found = history.listed();
        found.sort();
        assert_eq!(found, listed);
    }
}

#[test]
fn a_lane_in_doubt_comes_in_unless_it_only_knows_less() {
    for (lane, keep, listed, bin) in [
        ("Ann: = 150, Bo: = 140", None, "Ann 150, Bo 140", &[][..]),
        ("Ann: = 150, Bo: = 140", Some(Keep::Mine), "Ann 150", &["Ann 150, Bo 140"]),
        ("= 150", None, "Ann 150", &[" 150"]),
    ] {
        let mut history = after(&[if lane == "= 150" { "Ann 2026-11-03 150" } else { "Ann - 150" }]);
        history.choose(&link_to("a", &night(&[lane])), keep);
        assert_eq!(history.listed(), [listed]);
        assert_eq!(history.bin(), bin);
    }
}

#[test]
fn a_version_that_gained_a_bowler_takes_the_place_of_that_bowlers_copy() {
    let later = changed(&night(&["Ann: = 150, Bo: = 140"]), |games| games[0].changed = 2000);
    let mut history = holding(&changed(&later, |games| (_, games[0].changed) = (games[0].rows.pop(), 1000)));
    history.take(&sheet(&["Bo,140"]));
    history.take(&link_to("a", &later));
    assert_eq!(history.listed(), ["Ann 150, Bo 140"]);
}

#[test]
fn a_ball_or_a_note_that_changes_in_game_3_leaves_the_night_one_series() {
    let mut games = records(&["Zed 2026-11-03 150 160 170", "Ann 2026-11-03 140"]);
    for (game, (ball, note)) in games.iter_mut().zip([("Storm", "Dry"), ("Storm", "Dry"), ("Hammer", "Sore")]) {
        (game.tags, game.note) = (vec!["League".into(), ball.into()], Some(note.into()));
    }
    let mut history = History::default();
    history.take(&Incoming::of_records(&games, NOW).unwrap());
    assert_eq!((history.listed(), history.records()), (vec!["Zed 150 160 170".into(), "Ann 140".into()], games));
    let summary = history.rows().remove(0);
    let own: Vec<_> = summary.games.iter().map(|game| format!("{} {}", game.tags.join("+"), game.note)).collect();
    assert_eq!((summary.occasion.note.as_str(), own.join(",").as_str()), ("Dry", "Storm ,Storm ,Hammer Sore"));
}
