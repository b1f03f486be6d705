//! Games from files, which are compared by a bowler's night.

use tenpin::history::{Decisions, Difference, Edit, History, Incoming, Keep, Merged};
use tenpin::series::Occasion;
use tenpin::{GameRecord, Rules};

use super::device::*;
use crate::support::GAME;

const NEW: Counts = [1, 0, 0, 0];
const GAINS: Counts = [0, 1, 0, 0];
const SAME: Counts = [0, 0, 1, 0];
const ASKED: Counts = [0, 0, 0, 1];

/// What is ticked in each question.
type Ticks = &'static [Option<Keep>];
const NO_QUESTION: Ticks = &[];
const TICKED: Ticks = &[Some(Keep::Mine)];
const UNTICKED: Ticks = &[None];

/// The games of lines such as `Ann 2026-11-03 150 160`, in which `-` is no name or no date.
pub fn records(lines: &[&str]) -> Vec<GameRecord> {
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

pub fn log(lines: &[&str]) -> Incoming {
    Incoming::of_records(&records(lines), NOW).unwrap()
}

fn after(lines: &[&str]) -> History {
    let mut history = History::default();
    history.take(&log(lines));
    history
}

/// A single total for each of 24 bowlers, who are numbered from `first`.
fn squad(first: u16, date: &str) -> Vec<String> {
    (0..24).map(|place| format!("B{} {date} {}", first + place, 150 + place)).collect()
}

fn lines(all: &[String]) -> Vec<&str> {
    all.iter().map(String::as_str).collect()
}

/// Added, changed, already there, and left out.
fn counted(merged: Merged) -> [u32; 4] {
    [merged.effect.added, merged.effect.changed, merged.effect.same, merged.effect.left_out]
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
fn each_row_of_the_table_gives_its_outcome() {
    let (mine, single) = ("Ann 2026-11-03 150 160 170", "Ann 2026-11-03 150");
    for (mine, theirs, ticks, added) in [
        (mine, "ann 2026-11-03 150 160 170", NO_QUESTION, 0),
        (mine, "Ann 2026-11-03 170 150 160", NO_QUESTION, 0),
        (mine, "Ann 2026-11-03 150 160", NO_QUESTION, 0),
        (mine, "Ann 2026-11-03 150 160 170 180", NO_QUESTION, 1),
        (single, "Ann 2026-11-03 150 160", NO_QUESTION, 1),
        ("Ann - 150", "Ann - 150", NO_QUESTION, 0),
        // A run.
        (mine, "Anne 2026-11-03 150 160 170", TICKED, 0),
        (mine, "Anne 2026-11-03 140 150 160 170", TICKED, 1),
        (mine, "Ann 2026-10-20 160 170", TICKED, 0),
        (mine, "Ann 2026-11-03 160 170", TICKED, 0),
        (mine, "Ann - 150 160", TICKED, 0),
        (mine, "Anne - 150 160 170", TICKED, 0),
        (mine, "- 2025-04-20 150 160 170", TICKED, 0),
        ("Ann - 150 160", "Ann - 150 160 170", TICKED, 1),
        // Too few, or only most.
        (mine, "Anne 2026-11-03 150 160", UNTICKED, 0),
        (mine, "- - 160 170", UNTICKED, 0),
        (mine, "Anne 2026-11-03 150 165 170", UNTICKED, 0),
        (mine, "Ann 2025-04-20 155 160 170", UNTICKED, 0),
        (mine, "Ann 2025-04-20 160 170 180", UNTICKED, 1),
        (mine, "Ann - 150 170", UNTICKED, 0),
        // Other scores.
        (mine, "Ann 2026-11-03 180 190 200", UNTICKED, 0),
        (mine, "Ann 2026-11-03 150", UNTICKED, 0),
        (mine, "Ann 2026-11-03 170", UNTICKED, 0),
        (single, "Ann 2026-11-03 151 160", UNTICKED, 1),
        // One total.
        (single, "Ann - 150", UNTICKED, 0),
        (single, "- 2026-11-03 150", UNTICKED, 0),
        ("- - 150", single, UNTICKED, 0),
        ("Ann - 140 150 160", single, UNTICKED, 0),
        // Anything else.
        (single, "Anne 2026-11-03 150", NO_QUESTION, 1),
        (single, "Ann 2026-03-11 150", NO_QUESTION, 1),
        (single, "Bo - 150", NO_QUESTION, 1),
        (mine, "Ann - 150", NO_QUESTION, 1),
        (mine, "Bo 2026-11-03 150 161 171", NO_QUESTION, 3),
        (mine, "Bo 2026-11-10 150 160 170", NO_QUESTION, 3),
        ("Ann - 150 160 170", "Ann - 150 180 190", NO_QUESTION, 3),
        ("Ann - 150 160", "Ann - 150 180", NO_QUESTION, 2),
        (&season("Ann -", 1, 100), &season("Ann -", 2, 100), NO_QUESTION, 100),
    ] {
        let (mut history, file) = (after(&[mine]), log(&[theirs]));
        assert_eq!(history.ticks(&file), ticks, "{mine} and {theirs}");
        let counts = counted(history.choose(&file, Keep::Mine));
        assert_eq!((counts[0], counts.iter().sum::<u32>() as usize), (added, records(&[theirs]).len()), "{theirs}");
        assert_eq!(history.records().len(), records(&[mine]).len() + added as usize);
    }
}

#[test]
fn two_squads_of_one_date_are_two_squads_though_their_totals_are_equal() {
    let (first, second) = (squad(1, DAY), squad(25, DAY));
    let mut history = after(&lines(&first));
    assert_eq!((history.take(&log(&lines(&second))), history.records().len()), ([24, 0, 0, 0], 48));
}

#[test]
fn a_list_of_single_games_that_was_mended_in_one_way_is_one_question() {
    let weekly = |name, date: fn(u16) -> String| (1..5).map(|week| format!("{name} {} 15{week}", date(week))).collect();
    let in_march: fn(u16) -> String = |week| format!("2026-03-0{}", week + 4);
    let mut with_a_score = squad(1, "2026-11-10");
    with_a_score[7] = "B8 2026-11-10 99".into();
    for (first, mended) in [
        (squad(1, DAY), squad(1, "2026-11-10")),
        (squad(1, DAY), with_a_score),
        (squad(1, "-"), squad(1, DAY)),
        (weekly("Anm", in_march), weekly("Ann", in_march)),
        (weekly("Ann", |week| format!("2025-03-0{}", week + 4)), weekly("Ann", in_march)),
        (weekly("Ann", |week| format!("2026-0{}-03", week + 4)), weekly("Ann", in_march)),
        (vec!["Ann - 151 152 153 154".into()], weekly("Ann", in_march)),
    ] {
        let (mut history, file) = (after(&lines(&first)), log(&lines(&mended)));
        assert_eq!(history.ticks(&file), UNTICKED, "{mended:?}");
        history.choose(&file, Keep::Theirs);
        assert_holds(&history, &lines(&mended));
    }
}

#[test]
fn a_few_totals_that_a_squad_repeats_the_next_week_are_new() {
    let mut next: Vec<_> = (1..25).map(|number| format!("B{number} 2026-11-10 {}", 200 + number)).collect();
    next[..3].clone_from_slice(&squad(1, "2026-11-10")[..3]);
    assert_eq!(after(&lines(&squad(1, DAY))).take(&log(&lines(&next))), [24, 0, 0, 0]);
    assert_eq!(after(&lines(&squad(1, DAY))).take(&log(&lines(&next[..2]))), [2, 0, 0, 0]);
}

#[test]
fn a_mended_night_is_one_question_however_much_of_it_was_mended() {
    let first = ["Ann 2025-03-09 150 160 170", "Bo 2025-03-09 140 141 142"];
    for (mended, differences) in [
        ("Anne 2025-03-09 150 160 170", &[Difference::Name][..]),
        ("Ann 2026-03-09 150 160 170", &[Difference::Date]),
        ("Ann 2025-03-09 150 165 170", &[Difference::Score]),
        ("Ann 2025-03-09 151 165 170 180", &[Difference::Score]),
        ("Anne 2025-03-09 150 165 170", &[Difference::Score, Difference::Name]),
        ("Ann 2025-04-20 150 160 175", &[Difference::Score, Difference::Date]),
    ] {
        let (mut history, file) = (after(&first), log(&[mended, first[1]]));
        assert_eq!(history.differences(&file), differences, "{mended}");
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
fn the_same_night_keeps_mine_fills_its_blanks_and_gives_further_games_my_name_and_date() {
    for (mine, theirs, kept, counts) in [
        (
            "Ann 2026-11-03 150 160 170",
            "Anm 2026-11-03 150 160 170 180",
            "Ann 2026-11-03 150 160 170 180",
            [1, 0, 3, 0],
        ),
        (
            "Ann 2026-11-03 150 160 170",
            "Ann 2026-03-11 150 165 170 180",
            "Ann 2026-11-03 150 160 170 180",
            [1, 0, 2, 1],
        ),
        ("Ann - 150 160 170", "Anm 2026-11-03 150 160 170 180", "Ann 2026-11-03 150 160 170 180", [1, 3, 0, 0]),
    ] {
        let mut history = after(&[mine]);
        assert_eq!(counted(history.choose(&log(&[theirs]), Keep::Mine)), counts);
        assert_holds(&history, &[kept]);
        assert_eq!((history.listed(), history.bin()), (vec!["Ann 150 160 170 180".into()], vec![]));
    }
}

#[test]
fn a_mended_night_that_i_have_in_two_series_is_not_doubled() {
    let mut history = holding(&night(&["Ann: = 150, Bo: = 90", "Ann: = 160, Bo: = 91", "Ann: = 170, Bo: = 92"]));
    assert_eq!(history.take(&log(&["Ann 2026-11-03 150 160 170 180"])), [1, 0, 3, 0]);
    let file = log(&["Anne 2026-11-03 150 160 170 180"]);
    assert_eq!(history.ticks(&file), [None, Some(Keep::Mine)]);
    history.choose(&file, Keep::Theirs);
    assert_holds(&history, &["Anne 2026-11-03 150 160 170 180", "Bo 2026-11-03 90 91 92"]);
}

#[test]
fn a_coincidence_does_not_take_a_night_from_its_own_copy() {
    let file = ["Ann 2026-11-10 150 160", "Bo 2026-11-03 150 160 170", "Ann 2026-11-03 150 160 175"];
    let mut history = after(&["Ann 2026-11-03 150 160 170"]);
    assert_eq!(history.counts(&log(&file)), [5, 0, 0, 3]);
    history.choose(&log(&file), Keep::Theirs);
    assert_holds(&history, &file);

    let mut history = after(&["Ann 2026-11-03 150 160", "Ann 2026-10-27 170 180"]);
    assert_eq!(history.ticks(&log(&["Ann 2026-11-03 150 160 170 180"])), UNTICKED);
}

#[test]
fn a_second_session_of_the_day_waits_for_an_answer_from_a_file_or_a_link() {
    let (morning, both) = ("Ann 2026-11-03 150 160 170", "Ann 2026-11-03 150 160 170 180 160 200");
    let card = link_to("a", &night(&["Ann: = 180", "Ann: = 160", "Ann: = 200"]));
    for evening in [log(&["Ann 2026-11-03 180 160 200"]), card] {
        let mut history = after(&[morning]);
        assert_eq!((history.ticks(&evening), history.take(&evening)), (UNTICKED.into(), [0, 0, 0, 3]));
        assert_holds(&history, &[morning]);
        assert_eq!(counted(history.choose(&evening, Keep::Both)), [3, 0, 0, 0]);
        assert_holds(&history, &[both]);
        assert_eq!((history.rows().len(), history.bin()), (2, vec![]));
        for again in [evening, log(&[morning]), log(&[both]), log(&["Ann 2026-11-03 200 180 170 160 160 150"])] {
            assert!(matches!(history.take(&again), [0, 0, _, 0]));
        }
        history.choose(&log(&["Ann 2026-11-03 150 160 170 180 160 201"]), Keep::Theirs);
        assert_holds(&history, &["Ann 2026-11-03 150 160 170 180 160 201"]);
    }
}

#[test]
fn one_answer_can_settle_the_open_questions_and_leave_the_ticked_ones() {
    let mut history = after(&["Ann 2026-11-03 150 160 170", "Bo 2026-11-03 140"]);
    let file = log(&["Anm 2026-11-03 150 160 170", "Bo 2026-11-03 99"]);
    let preview = history.preview(&file, &Decisions::default());
    assert_eq!((history.ticks(&file), preview.unticked, preview.unanswered), (vec![None, Some(Keep::Mine)], 1, 1));
    let decisions = Decisions { unticked: Some(Keep::Both), ..Decisions::default() };
    assert_eq!(history.preview(&file, &decisions).unanswered, 0);
    assert_eq!(counted(history.decide(&file, &decisions)), [1, 0, 3, 0]);
    assert_holds(&history, &["Ann 2026-11-03 150 160 170", "Bo 2026-11-03 140 99"]);
}

#[test]
fn choosing_the_bowler_column_sorts_out_rows_that_take_turns() {
    let bare = "- 2026-11-03 150 140 130 120 110 160 141 131 121 111";
    let named = ["Ann,150", "Bo,140", "Cy,130", "Di,120", "Ed,110", "Ann,160", "Bo,141", "Cy,131", "Di,121", "Ed,111"];
    let mut history = after(&[bare]);
    assert_eq!(counted(history.choose(&sheet(&named), Keep::Mine)), [0, 10, 0, 0]);
    assert_eq!(history.listed(), ["Ann 150 160", "Bo 140 141", "Cy 130 131", "Di 120 121", "Ed 110 111"]);
    assert_eq!(history.choose(&log(&[bare]), None).swaps, []);
}

#[test]
fn a_game_that_is_the_same_ball_for_ball_is_asked_about_unless_it_is_perfect() {
    for (balls, name, expected) in [(GAME, "Ann", ASKED), (GAME, "Bo", NEW), (crate::support::PERFECT, "Ann", NEW)] {
        let mut history = holding(&night(&[&format!("Ann: {balls}")]));
        assert_eq!(history.take(&dated_sheet(Some("2026-12-24"), &[&format!("{name},{balls}")])), expected);
    }
}

#[test]
fn an_undated_list_that_grows_at_either_end_adds_only_its_new_games() {
    let all = records(&[&season("Ann -", 1, 100)]);
    for is_newest_first in [false, true] {
        let mut history = History::default();
        for (count, week) in [1, 2, 4, 7, 40, 41, 42, 100, 100, 4].into_iter().zip(0..) {
            let part = if is_newest_first { &all[100 - count..] } else { &all[..count] };
            let had = history.records().len();
            history.choose(&Incoming::of_records(part, NOW + f64::from(week)).unwrap(), Keep::Mine);
            assert_eq!(history.records().len(), count.max(had), "{count} {is_newest_first}");
        }
        assert_eq!(sorted(history.records()), sorted(all.clone()));
    }
}

#[test]
fn a_long_undated_list_is_one_question_after_games_were_mended_or_taken_out() {
    let all = records(&[&season("Ann -", 1, 100)]);
    let mended = [&all[..10], &records(&["Ann - 299"]), &all[11..40], &all[43..60], &all[70..]].concat();
    let (mut history, file) = (after(&[&season("Ann -", 1, 100)]), Incoming::of_records(&mended, NOW).unwrap());
    assert_eq!(history.ticks(&file), UNTICKED);
    assert_eq!(counted(history.choose(&file, Keep::Theirs)), [0, 1, 86, 0]);
}

#[test]
fn a_game_that_was_corrected_in_history_is_there_already_for_its_unchanged_file() {
    for line in ["Ann 2026-11-03 150", "Ann - 150"] {
        let mut history = after(&[line]);
        let summary = history.rows().remove(0);
        let totals = vec![(summary.games[0].id.clone(), 1, 151)];
        let edit = Edit { date: Some("2026-12-24".into()), totals, ..Edit::default() };
        history.apply(history.editing(&summary.id, &edit, NOW).unwrap());
        assert_eq!(history.take(&log(&[line])), SAME);
        assert_holds(&history, &["Ann 2026-12-24 151"]);
    }
}

#[test]
fn the_id_of_a_game_that_was_moved_does_not_claim_an_equal_score_of_its_old_date() {
    let mut history = after(&["Ann 2026-11-03 150"]);
    history.choose(&log(&["Ann 2026-11-03 140 150"]), Keep::Both);
    let (id, edit) = (history.rows().remove(0).id, Edit { date: Some("2026-12-24".into()), ..Edit::default() });
    history.apply(history.editing(&id, &edit, NOW).unwrap());
    let export = history.exported();
    assert_eq!(history.take(&export), [0, 0, 3, 0]);
}

#[test]
fn a_cards_night_meets_games_from_files_by_the_same_table() {
    let lane = ["Ann: = 150, Bo: = 90", "Ann: = 160, Bo: = 91", "Ann: = 170, Bo: = 92"];
    let (as_sent, bo) = ("Ann 2026-11-03 150 160 170", "Bo 2026-11-03 90 91 92");
    for (mine, ticks, kept, set_aside) in [
        (as_sent, NO_QUESTION, as_sent, 0),
        ("Ann - 150 160 170", TICKED, as_sent, 0),
        ("Anne 2026-11-03 150 160 170", TICKED, "Anne 2026-11-03 150 160 170", 0),
        ("Ann 2026-11-03 150 165 170", UNTICKED, "Ann 2026-11-03 150 165 170", 1),
    ] {
        let link = link_to("a", &night(&lane));
        for (keep, kept) in [(Keep::Mine, kept), (Keep::Theirs, as_sent)] {
            let mut history = after(&[mine]);
            assert_eq!(history.ticks(&link), ticks, "{mine}");
            let effect = history.choose(&link, keep).effect;
            assert_holds(&history, &[kept, bo]);
            assert_eq!((history.rows().len(), effect.added), (1, 3));
            assert!(keep == Keep::Theirs || (effect.left_out, effect.set_aside) == (set_aside, set_aside));
        }
    }
    let mut history = after(&["Cy 2026-11-03 150"]);
    assert_eq!(history.take(&link_to("a", &night(&lane[..1]))), [2, 0, 0, 0]);
}

#[test]
fn a_card_takes_the_place_of_totals_that_were_typed_for_it() {
    let occasion = Occasion::new(DAY.parse().ok(), &[], "").unwrap();
    let mut history = History::default();
    history.take(&Incoming::of_totals("Ann", &occasion, Rules::Traditional, &[90, 80], NOW).unwrap());
    assert_eq!(history.take(&link_to("a", &night(&["Ann: = 90, Bo: = 70", "Ann: = 80, Bo: = 60"]))), [2, 2, 0, 0]);
    assert_eq!(history.listed(), ["Ann 90 80, Bo 70 60"]);

    let mut history = History::default();
    history.take(&Incoming::of_totals("Ann", &occasion, Rules::Traditional, &[90, 80], NOW).unwrap());
    assert_eq!(history.ticks(&link_to("a", &night(&["Ann: = 120", "Ann: = 90"]))), UNTICKED);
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
        assert_eq!(counted(history.choose(&log(&whole), Keep::Mine)), [0, 8, 0, 0]);
        assert_holds(&history, &whole);
        assert_eq!((history.rows().len(), history.bin()), (3, vec![]));
        for mut history in [history, after(&whole)] {
            assert_eq!(history.choose(&log(bare), Keep::Theirs).swaps, [], "{bare:?}");
        }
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
    assert_eq!(history.counts(&sheet(&["Ann,150", "Ann,150", "Ann,150", "Bo,140", "Bo,141"])), [1, 0, 4, 0]);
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
    history.choose(&sheet(&[&format!("Bo,{}", open(51)), "Ann,168"]), Keep::Theirs);
    assert_eq!(history.stored("a").games[0].to_value(), format!("Ann: = 168\nBo: {}\nCy: X", open(51)));
    assert_eq!(history.bin(), ["Ann 167, Bo 50, Cy 10"]);
}

#[test]
fn a_lane_takes_the_place_of_the_copies_that_a_file_gave_its_bowlers() {
    let mut history = History::default();
    history.take(&sheet(&[&format!("Bo,{GAME}"), "Bo,99"]));
    assert_eq!(counted(history.choose(&link_to("a", &night(&["Ann: = 150, Bo: = 167"])), Keep::Mine)), [1, 1, 0, 0]);
    assert_eq!((history.listed(), history.bin()), (vec!["Ann 150, Bo 167".into(), "Bo 99".into()], vec![]));
    assert_eq!(history.stored("a").games[0].to_value(), format!("Ann: = 150\nBo: {GAME}"));

    let mut noted = records(&["Bo 2026-11-03 140"]);
    (noted[0].note, noted[0].tags) = (Some("Sore".into()), vec!["Storm".into()]);
    for (note, kept, bin) in [("", "Sore", 0), ("Late", "Late", 1)] {
        let mut history = History::default();
        history.take(&Incoming::of_records(&noted, NOW).unwrap());
        let card = changed(&night(&["Ann: = 150, Bo: = 140"]), |games| games[0].occasion.note = note.into());
        assert_eq!(history.take(&link_to("a", &card)), [1, 1, 0, 0]);
        let [ann, bo] = &history.records()[..] else { panic!() };
        assert_eq!((ann.tags.len(), &bo.tags, bo.note.as_deref()), (0, &noted[0].tags, Some(kept)));
        assert_eq!(history.bin().len(), bin);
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

#[test]
fn two_equal_scores_are_presumed_one_night_only_if_a_slip_explains_their_dates() {
    let ticks = |line| after(&["Ann 2026-03-05 151 163"]).ticks(&log(&[line]));
    assert_eq!(ticks("Ann 2019-11-10 140 151 163"), UNTICKED);
    for line in ["Ann 2026-03-12 151 163", "Ann 2025-03-05 151 163", "Ann 2026-05-03 151 163"] {
        assert_eq!(ticks(line), TICKED, "{line}");
    }
}
