//! The file reader. Most of its cases are in `tests/fixtures/files`.

use std::collections::HashSet;

use proptest::prelude::*;
use tenpin::files::{
    DateOrder, DoubtKind, MAX_BYTES, Problem, Provenance, ReadOptions, Reading, Role, Subject, Typing, column_index,
    read_games, write_csv,
};
use tenpin::{Date, ErrorCode, GameRecord, Rules};

use crate::support::*;

const FIXTURES: &str = "tests/fixtures/files";

/// As the fixtures write it: name, date, balls and score, then any rules, tags, note and bowlers.
fn describe(game: &GameRecord) -> String {
    let parts = [game.bowler.clone(), game.date.map(|date| date.to_string()), game.notation().map(String::from)];
    let remarks = game.tags.iter().map(|tag| format!("#{tag}")).chain(game.note.iter().map(|note| format!("({note})")));
    let by = (!game.by.is_empty()).then(|| format!("by {}", game.by.join(",")));
    let rules = (game.rules() != Rules::Traditional).then(|| game.rules().to_string());
    parts
        .into_iter()
        .flatten()
        .chain([game.score().to_string()])
        .chain(rules)
        .chain(remarks)
        .chain(by)
        .collect::<Vec<_>>()
        .join(" ")
}

fn summary(problem: &Problem) -> String {
    format!("! {} {} {}", problem.line, problem.code.as_str(), if problem.skipped { "skipped" } else { "kept" })
}

/// Reads with options such as `B=score,C=tag`, `keep`, `today` and `typed`.
fn read_with(bytes: impl AsRef<[u8]>, words: &str) -> Reading {
    let mut options = ReadOptions::default();
    let roles = words.split([',', ' ']).filter_map(|pair| pair.split_once('='));
    options.columns = roles.map(|(letter, role)| (column_index(letter).unwrap(), role.parse().unwrap())).collect();
    options.with_provenance = words.contains("provenance");
    options.keep_unsure = words.contains("keep");
    options.typing = words.contains("typed").then_some(Typing::Frames);
    options.today = Date::new(2026, 12, 31).filter(|_| words.contains("typed") || words.contains("today"));
    read_games(bytes.as_ref(), options).unwrap()
}

fn found(reading: &Reading) -> Vec<String> {
    reading.games.iter().map(describe).chain(reading.problems.iter().map(summary)).collect()
}

/// A case is `=== why it is there [options]`, its text, `--- gives`, and a line for each game and problem.
/// After a colon, a problem's line may give a part of its message.
#[test]
fn each_case_gives_its_games_and_problems() {
    let paths = std::fs::read_dir(FIXTURES).unwrap().map(|entry| entry.unwrap().path());
    let texts = paths.filter(|path| path.extension().is_some_and(|it| it == "txt")).map(std::fs::read_to_string);
    let all: String = texts.map(|text| format!("\n{}", text.unwrap())).collect();
    let (mut names, mut inputs, mut wrong) = (HashSet::new(), HashSet::new(), String::new());
    for case in all.split("\n=== ").skip(1) {
        let (file, expected) = case.split_once("--- gives\n").unwrap();
        let (title, text) = file.split_once('\n').unwrap();
        let (name, options) = title.strip_suffix(']').map_or((title, ""), |title| title.split_once(" [").unwrap());
        assert!(names.insert(name) && inputs.insert((options, text)), "\"{name}\" repeats another case");
        let read = read_with(text, options);
        assert_eq!(read_with(text, &format!("{options} provenance")), read, "{name}");
        let (problems, games): (Vec<_>, Vec<_>) = expected.trim_end().lines().partition(|line| line.starts_with("! "));
        let problems: Vec<_> = problems.iter().map(|line| line.split_once(": ").unwrap_or((line, ""))).collect();
        let says_why = problems.iter().zip(&read.problems).all(|((_, why), problem)| problem.message.contains(why));
        if found(&read) != games.into_iter().chain(problems.iter().map(|it| it.0)).collect::<Vec<_>>() || !says_why {
            wrong += &format!("=== {case}--- found\n{}\n{:?}\n\n", found(&read).join("\n"), read.problems);
        }
    }
    assert!(names.len() > 100 && wrong.is_empty(), "of {} cases, these are wrong:\n{wrong}", names.len());
}

#[test]
fn dates() {
    let dated = |dates: &[&str], order| {
        let mut options = ReadOptions::default();
        options.date_order = order;
        let reading = read_games(format!("Date;Score\n{};100", dates.join(";100\n")).as_bytes(), options).unwrap();
        [describe(&reading.games[0])].into_iter().chain(reading.problems.iter().map(summary)).collect::<Vec<_>>()
    };
    let third = ["2026-11-03 100"];
    for spelling in ["2026-11-03", "2026/11/3", "20261103", "46329", "1793707200", "1793707200000", "03-Nov-26"] {
        assert_eq!(dated(&[spelling], None), third, "{spelling}");
    }
    assert_eq!(dated(&["3 Nov 2026", "Tuesday, November 3rd, 2026", "2026-11-03T23:30:00Z"], None), third);
    assert_eq!(dated(&["3.11.2026", "17.11.2026"], None), third);
    assert_eq!(dated(&["11/3/26 7:30 PM", "11/17/26"], None), third);
    assert_eq!(dated(&["3/11/2026"], Some(DateOrder::DayFirst)), third);
    assert_eq!(dated(&["3/11/2026", "4/11/2026"], None), ["100", "! 2 ambiguous-date kept"]);
    assert_eq!(dated(&["13/11/2026", "11/13/2026"], None), ["100", "! 2 ambiguous-date kept"]);
    assert_eq!(dated(&["2026-02-30"], None), ["100", "! 2 invalid-date kept"]);
}

#[test]
fn other_things_are_named() {
    for (bytes, cause) in [
        (&b""[..], "empty"),
        (b"PK\x03\x04rest", "save it as CSV"),
        (b"%PDF-1.7", "PDF"),
        (b"{\"games\": [1, 2]}", "JSON"),
        (b"A\0n\0n\0:\0 \0X\0", "UTF-8"),
        (b"Buy 2 loaves\nand milk", "no scores"),
        (b"Bowler,Date,Rules,Notation,Score\r\n", "no scores"),
        (b"Name,Avg,High Game,Total Pins\nAnn,140,150,280", "headings"),
        (b"Item,Price\nShoes,120\nBall,150", "headings"),
    ] {
        let reading = read(bytes);
        assert_eq!(found(&reading), ["! 1 unknown-format skipped"], "{cause}");
        assert!(reading.problems[0].message.contains(cause), "{}", reading.problems[0].message);
    }
}

#[test]
fn quotes_that_the_csv_crate_misreads_cost_no_game() {
    // The parser of the `csv` crate: how many cells it finds in the first row, and how much it takes for that.
    let first_row = |text: &str| {
        let (_, taken, _, cells) = csv_core::Reader::new().read_record(text.as_bytes(), &mut [0; 99], &mut [0; 9]);
        (cells, taken)
    };
    let games = |rows: &str| read(format!("Name,Score,Ball\n{rows}")).games.iter().map(describe).collect::<Vec<_>>();
    let stray = "Ann,145,\"new\nBo,150,old\nCy,160,15\"\n";
    assert_eq!(first_row(stray), (3, stray.len()));
    assert_eq!(games(stray), ["Ann 145", "Bo 150", "Cy 160"]);
    let padded = " \"Lee, Ann\" , 145 , old\n";
    assert_eq!(first_row(padded), (4, padded.len()));
    assert_eq!(games(padded), ["Lee, Ann 145"]);
}

#[test]
fn the_preview_names_an_encoding_that_is_not_utf_8() {
    let polish = read(b"Name,Score\nMicha\xb3,120\nMa\xb3gorzata Wi\x9cniewska,145");
    assert_eq!(found(&polish), ["Michał 120", "Małgorzata Wiśniewska 145"]);
    assert_eq!((polish.preview.encoding, read("Michał: 120").preview.encoding), (Some("windows-1250"), None));
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let error = read_games(&vec![b'\n'; MAX_BYTES + 1], ReadOptions::default()).unwrap_err();
    assert_eq!(error.code(), ErrorCode::TooLarge);
    let error = read_games(&b"7\n".repeat(5_000_001), ReadOptions::default()).unwrap_err();
    assert!(error.code() == ErrorCode::TooLarge && error.to_string().contains("5,000,000 rows"));
    for row in [",".repeat(100_001), "1,".repeat(1001)] {
        let reading = read(format!("Name,Score\n{row}\nAnn,145"));
        assert_eq!(found(&reading), ["Ann 145", "! 2 too-large skipped"]);
    }
    for (role, length) in [("tag", 101), ("note", 1001)] {
        let read = read_with(format!("Name,Score,Mood\nAnn,145,{}", "a".repeat(length)), &format!("C={role}"));
        assert_eq!(found(&read), ["Ann 145", "! 2 too-large kept"]);
    }
}

#[test]
fn a_preview_shows_how_the_file_was_read() {
    let mut options = ReadOptions::default();
    options.skip_lines = [5].into();
    let reading = read_games(b"Winter league\n\nName,Mood,Score\nAnn,fine,145\nBo,,120\nCy,tired,99", options).unwrap();
    assert_eq!(found(&reading), ["Ann 145", "Cy 99"]);
    let preview = reading.preview;
    assert_eq!(preview.game_lines, [4, 6]);
    let columns: Vec<_> =
        preview.columns.iter().map(|it| (&*it.letter, &*it.heading, it.role, it.samples.len())).collect();
    assert_eq!(
        columns,
        [("A", "Name", Role::Bowler, 3), ("B", "Mood", Role::Ignore, 2), ("C", "Score", Role::Score, 3)]
    );
    let rows: Vec<_> = preview.rows.iter().map(|row| (row.line, row.heading, row.cells.len())).collect();
    assert_eq!(rows, [(1, false, 1), (3, true, 3), (4, false, 3), (5, false, 3), (6, false, 3)]);
    assert!(read("Ann: X 7/").preview.columns.is_empty());
}

#[test]
fn problems_are_gathered_by_cause_and_lost_games_come_first() {
    let blinds: String = (100..200).map(|score| format!("Bo,b{score},\n")).collect();
    let reading = read(format!("Name,Game 1,Game 2\n{blinds}Cy,301,150\nDi,302,160"));
    let causes: Vec<_> = reading.preview.causes.iter().map(|it| (it.code.as_str(), it.count, it.lines[0])).collect();
    assert_eq!((reading.problems.len(), causes), (102, vec![("invalid-argument", 2, 102), ("not-bowled", 100, 2)]));
}

#[test]
fn one_doubt_can_be_settled_alone() {
    let file = b"Name,Game 1,Game 2,Total\nAnn,100,110,\nBo,120,90,\nCy,220,200,\nDi,150,16,310";
    let reading = read(file);
    let [sum, series] = &reading.preview.causes[..] else { panic!("{:?}", reading.problems) };
    assert_eq!((sum.doubt, sum.games, &sum.rows[0].cells[0][..], series.games), (Some(Subject::Games), 2, "Cy", 2));
    assert!(reading.problems[0].message.contains("keepUnsure"));
    let mut options = ReadOptions::default();
    options.keep = [sum.id.clone()].into();
    assert_eq!(found(&read_games(file, options).unwrap())[4..], ["Cy 220", "Cy 200", "! 5 unsure skipped"]);
}

/// Reads a file with the answers to these of its causes, which are counted in the reading that has no answers.
fn answer(file: &str, keep: &[usize], deny: &[usize]) -> Reading {
    let (mut options, causes) = (ReadOptions::default(), read(file).preview.causes);
    [options.keep, options.deny] = [keep, deny].map(|them| them.iter().map(|&it| causes[it].id.clone()).collect());
    read_games(file.as_bytes(), options).unwrap()
}

#[test]
fn doubts_of_one_kind_in_two_places_are_answered_apart() {
    let file = "Name,Score\nAnn,140\nBo,160\nCy,150\n\nDi,120\nEd,100\nMedia,110";
    let causes: Vec<_> = read(file).preview.causes.into_iter().map(|it| (it.kind, it.lines)).collect();
    assert_eq!(causes, [4, 8].map(|line| (Some(DoubtKind::Summary), vec![line])));
    assert_eq!(found(&answer(file, &[0], &[]))[2..], ["Cy 150", "Di 120", "Ed 100", "! 8 unsure skipped"]);
}

#[test]
fn an_answer_stays_with_its_row_when_lines_are_added_above() {
    let id = |file: &str| read(file).preview.causes.pop().unwrap().id;
    assert_eq!(id("Ann: 145 16 180"), id("Bo: 120\nAnn: 145 16 180"));
    assert_ne!(id("Ann: 145 16 180"), id("Bo: 145 16 180"));
}

#[test]
fn a_label_is_one_question_and_so_is_all_past_the_hundredth_of_a_kind() {
    let [low] = &read("Name,Score\nLow,151\nAnn,120\nLow,163").preview.causes[..] else { panic!() };
    assert_eq!((low.games, &low.lines[..]), (2, &[2, 4][..]));
    let slips: String = (100..250).map(|score| format!("Ann: {score} 16\n")).collect();
    let causes = read_with(slips, "keep").preview.causes;
    let counts: Vec<_> = causes.iter().filter(|it| it.kind == Some(DoubtKind::Misfit)).map(|it| it.count).collect();
    assert_eq!(counts, [vec![1; 100], vec![50]].concat());
}

#[test]
fn games_that_may_be_no_tap_are_read_either_way() {
    let file = "Name,Score,Notes\nAnn,245,was it no-tap?";
    assert_eq!(found(&answer(file, &[0], &[])), ["Ann 245 no-tap (was it no-tap?)"]);
    assert_eq!(found(&answer(file, &[], &[0])), ["Ann 245 (was it no-tap?)"]);
}

/// A sheet with so many sound games, and then so many rows with this cell.
fn sheet_with(sound: usize, others: usize, cell: &str) -> String {
    let games = (0..sound).map(|index| format!("Ann,{}\n", 100 + index));
    ["Name,Score\n".into()].into_iter().chain(games).chain(vec![format!("Bo,{cell}\n"); others]).collect()
}

#[test]
fn a_sheet_is_in_doubt_from_ten_lost_games_that_are_over_a_quarter() {
    for (sound, others, cell, is_trusted) in [
        (29, 10, "400", false),
        (29, 10, "12", false),
        (30, 10, "400", true),
        (2, 9, "12", true),
        (2, 40, "b120", true),
        (2, 40, "0", true),
    ] {
        let reading = read(sheet_with(sound, others, cell));
        let expected = if is_trusted { (sound, others) } else { (0, 1) };
        assert_eq!((reading.games.len(), reading.problems.len()), expected, "{sound} and {others} of {cell}");
    }
    let long_rows = format!("Name,G1,G2,G3\nAnn,145,167,180\n{}", "Lee, Bo,120,133,101\n".repeat(4));
    assert_eq!(found(&read(long_rows)), ["! 3 unsure skipped"]);
}

#[test]
fn a_sheet_in_doubt_is_settled_by_an_option_or_an_answer() {
    let file = sheet_with(20, 10, "12");
    let Reading { problems, preview, .. } = read(&file);
    assert!(["10 of its 30 games", "not like games", "keepUnsure"].iter().all(|it| problems[0].message.contains(it)));
    let sheet = &preview.causes[0];
    assert_eq!((sheet.kind, preview.games_in_doubt, &sheet.lines), (Some(DoubtKind::Sheet), 30, &(22..32).collect()));
    let counts = |reading: Reading| (reading.games.len(), reading.problems.len());
    assert_eq!(counts(read_with(&file, "keep")), (30, 10));
    assert_eq!(counts(read_with(&file, "B=score")), (20, 10));
    assert_eq!(counts(answer(&file, &[0], &[])), (20, 10));
}

#[test]
fn a_sheet_with_no_sure_game_is_one_question() {
    let lines: String = ('a'..='l').zip(100..).map(|(letter, score)| format!("Owls,Al{letter},{score}\n")).collect();
    assert_eq!((found(&read(&lines)).len(), answer(&lines, &[0], &[]).games.len()), (1, 12));
    let rows: String = (11..20).map(|day| format!("2026-11-{day},1{day},2{day}\n")).collect();
    let causes = read(format!("Date,Ann,Bo\n{rows}")).preview.causes;
    assert_eq!(causes.iter().map(|it| (it.kind, it.games)).collect::<Vec<_>>(), [(Some(DoubtKind::Headings), 18)]);
}

#[test]
fn a_cause_has_every_line_that_it_concerns() {
    let causes = read(sheet_with(20, 6, "400")).preview.causes;
    assert_eq!((&causes[0].lines[..], causes[0].rows.len()), (&[22, 23, 24, 25, 26, 27][..], 4));
}

/// Each game and then each absence: its bowler, score or date, line, game of the row, week and team.
fn traced(file: &str) -> Vec<String> {
    let mut options = ReadOptions::default();
    options.with_provenance = true;
    let reading = read_games(file.as_bytes(), options).unwrap();
    assert_eq!(reading, read(file));
    let tell = |bowler: &Option<String>, what: String, from: &Provenance| {
        let (game, week) = (from.game.map(|it| format!("game {it}")), from.week.map(|it| format!("week {it}")));
        let parts = [bowler.clone(), Some(what), Some(format!("line {}", from.line)), game, week, from.team.clone()];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    };
    let away = |date: Option<Date>| date.map_or("away".into(), |date| format!("away {date}"));
    let games = reading.games.iter().zip(&reading.preview.provenance);
    let absences = reading.preview.absences.iter().map(|it| tell(&it.bowler, away(it.date), &it.provenance));
    games.map(|(game, from)| tell(&game.bowler, game.score().to_string(), from)).chain(absences).collect()
}

#[test]
fn a_chat_message_tells_which_game_each_score_is_and_who_was_away() {
    let message = "Week 3, 17/11/2026\nAnn 145 - 180\nBo: b120 133 101\nCy absent\nDi - abs 150 171\nBlind 130 130\n\
                   Ed - 99 - 104 - 152\nFay,,161,,139";
    let expected = [
        "Ann 145 line 2 game 1 week 3",
        "Ann 180 line 2 game 3 week 3",
        "Bo 133 line 3 game 2 week 3",
        "Bo 101 line 3 game 3 week 3",
        "Di 150 line 5 game 2 week 3",
        "Di 171 line 5 game 3 week 3",
        "Ed 99 line 7 game 1 week 3",
        "Ed 104 line 7 game 2 week 3",
        "Ed 152 line 7 game 3 week 3",
        "Fay 161 line 8 game 2 week 3",
        "Fay 139 line 8 game 4 week 3",
        "Bo away 2026-11-17 line 3 game 1 week 3",
        "Cy away 2026-11-17 line 4 week 3",
        "Di away 2026-11-17 line 5 game 1 week 3",
        "away 2026-11-17 line 6 week 3",
    ];
    assert_eq!(traced(message), expected);
    let weeks = ["145 line 1 game 1 week 1", "150 line 2 game 1 week 2", "160 line 4 game 1"];
    assert_eq!(traced("Week 1: 145\nWeek 2: 150\n2026-11-17\n160"), weeks);
}

#[test]
fn a_season_s_sheet_tells_each_game_s_week_and_team() {
    let down = "Week,Date,Team,Name,G1,G2,Status\n1,3/11/2026,Reds,Ann,,167,\n1,3/11/2026,Reds,Bo,130,130,Blind\n\
                2,17/11/2026,Blues,Cy,0,181,\n2,17/11/2026,Blues,Di,abs,,";
    let expected = [
        "Ann 167 line 2 game 2 week 1 Reds",
        "Cy 181 line 4 game 2 week 2 Blues",
        "Bo away 2026-11-03 line 3 game 1 week 1 Reds",
        "Bo away 2026-11-03 line 3 game 2 week 1 Reds",
        "Cy away 2026-11-17 line 4 game 1 week 2 Blues",
        "Di away 2026-11-17 line 5 game 1 week 2 Blues",
    ];
    assert_eq!(traced(down), expected);
    let across = "Name,Week 1,,Week 2,\n,G1,G2,G1,G2\nAnn,145,b140,,171";
    let expected = ["Ann 145 line 3 game 1 week 1", "Ann 171 line 3 game 2 week 2", "Ann away line 3 game 2 week 1"];
    assert_eq!(traced(across), expected);
    assert!(read(down).preview.provenance.is_empty());
}

#[test]
fn typed_games_are_for_one_card_or_for_the_history() {
    let is_one_game = |text| read_with(text, "typed").preview.is_one_game;
    assert!(["X 7/\n72", "Ann: X\n\nBo: 145\nCy:", "Lane: 12\nAnn: X\nTotal: 10"].map(is_one_game) == [true; 3]);
    let several = ["Ann: X\nANN: 9-", "145\n167", "Game 1: X\nGame 2: 9-", "Monday\nAnn: X\nTuesday\nBo: X"];
    assert!(several.map(is_one_game) == [false; 4]);
}

#[cfg(feature = "workbooks")]
mod workbooks {
    use super::*;

    fn open(name: &str, sheet: Option<&str>) -> Result<Reading, tenpin::Error> {
        let mut options = ReadOptions::default();
        (options.sheet, options.today) = (sheet.map(String::from), Date::new(2027, 1, 5));
        read_games(&std::fs::read(format!("{FIXTURES}/{name}")).unwrap(), options)
    }

    #[test]
    fn the_fullest_sheet_is_read_with_its_dates_and_merged_cells() {
        let games = ["Zoë 2026-11-03 145", "Zoë 2026-11-03 167", "Zoë 2026-11-10 150", "Zoë 2026-11-10 171"];
        for name in ["season.xlsx", "season.xls", "season.ods"] {
            let read = open(name, None).unwrap();
            assert_eq!(found(&read), [&games[..], &["! 1 unsure skipped"]].concat());
            assert!(read.problems[0].message.contains("Practice"));
            let sheets: Vec<_> = read.preview.sheets.iter().map(|sheet| (&*sheet.name, sheet.games)).collect();
            assert_eq!(sheets, [("Fees", 0), ("Practice", 1), ("League", 4)]);
            assert_eq!(read.preview.sheet.unwrap(), "League");
            assert_eq!(found(&open(name, Some("Practice")).unwrap()), ["Bo 99"]);
            assert_eq!(open(name, Some("Nope")).unwrap_err().code(), ErrorCode::InvalidArgument);
        }
    }

    #[test]
    fn a_sheet_that_is_named_for_a_day_dates_its_games() {
        assert_eq!(found(&open("dated-sheet.xlsx", None).unwrap()), ["Ann 2026-10-20 145"]);
    }

    #[test]
    fn a_sheet_that_repeats_an_earlier_one_names_it() {
        let sheets = open("repeated-sheets.xlsx", None).unwrap().preview.sheets;
        let repeats: Vec<_> = sheets.iter().filter_map(|it| Some((&*it.name, it.repeats.as_deref()?))).collect();
        assert_eq!((sheets.len(), repeats), (6, vec![("Copy of Week 1", "Week 1"), ("Ranking", "Week 1")]));
    }

    #[test]
    fn cells_are_read_for_what_they_are() {
        for (name, expected, cause) in [
            ("formula-with-no-value.xlsx", &["Bo 120", "! 2 invalid-notation skipped"][..], "formula"),
            ("merged-marks.xlsx", &["Ann X X X X X X X X X XXX 300"], ""),
            ("name-merged-to-the-end.xlsx", &["Ann 145", "Ann 120"], ""),
            ("hidden-sheet.xlsx", &["Ann 145", "Ann 167", "! 1 unsure skipped"], "hidden"),
            ("odd-cells.ods", &["Ann & Bo 145", "! 1 unsure skipped", "! 3 invalid-notation skipped"], "hidden"),
        ] {
            let read = open(name, None).unwrap();
            assert_eq!(found(&read), expected, "{name}");
            assert!(read.problems.first().is_none_or(|problem| problem.message.contains(cause)), "{name}");
        }
        let errors = open("error-cells.xlsx", None).unwrap();
        assert_eq!(errors.games.iter().map(describe).collect::<Vec<_>>(), ["Ann 145", "Bo 99"]);
        assert_eq!(open("odd-cells.ods", None).unwrap().preview.sheets[0].day, Date::new(2026, 12, 15));
    }

    #[test]
    fn a_text_box_and_a_formula_that_gave_nothing_are_not_in_their_cells() {
        for name in ["text-box.ods", "empty-formula.ods"] {
            let read = open(name, None).unwrap();
            let names: Vec<_> = read.games.iter().filter_map(|game| game.bowler.as_deref()).collect();
            assert_eq!(
                (names, read.problems),
                (["Ann", "Bo", "Cy", "Di"].map(|it| [it; 3]).concat(), vec![]),
                "{name}"
            );
        }
    }

    #[test]
    fn a_huge_or_damaged_workbook_is_refused() {
        for name in ["unpacks-to-65-mib.xlsx", "repeats-a-cell.ods"] {
            assert_eq!(open(name, None).unwrap_err().code(), ErrorCode::TooLarge, "{name}");
        }
        assert_eq!(found(&open("unclosed.ods", None).unwrap()), ["! 1 unknown-format skipped"]);
        let cut_short = &std::fs::read(format!("{FIXTURES}/season.xls")).unwrap()[..4267];
        assert_eq!(found(&read(cut_short)), ["! 1 unknown-format skipped"]);
        assert_eq!(found(&open("far-cell.xlsx", None).unwrap()), ["Ann 145"]);
    }
}

#[test]
fn a_spreadsheet_finds_no_formula_or_date_in_the_csv() {
    let mut record = GameRecord::from(&game("-8 8/"));
    record.bowler = Some("=1+1".into());
    assert_eq!(write_csv([&record]), "\u{feff}Bowler,Date,Rules,Notation,Score\r\n'=1+1,,traditional,|-8 8/|,18\r\n");
    (record.tags, record.note) = (vec!["@home".into(), "a, b".into()], Some("+1".into()));
    assert!(
        write_csv([&record])
            .ends_with("Score,Tag 1,Tag 2,Note\r\n'=1+1,,traditional,|-8 8/|,18,'@home,\"a, b\",'+1\r\n")
    );
}

#[test]
fn amounts_and_days_stay_text_and_older_csv_keeps_its_apostrophes() {
    let mut record = GameRecord::from(&game("X 7/"));
    (record.tags, record.by) = (vec!["$20".into(), "Mon 3/11".into()], ["A;1", "Bo", "Bo"].map(String::from).into());
    assert!(
        write_csv([&record])
            .ends_with("Tag 2,Bowled by\r\n,,traditional,|X 7/|,30,'$20,'Mon 3/11,\"'A\\;1; Bo; Bo\"\r\n")
    );
    let older = "Bowler,Date,Rules,Notation,Score,Tag 1,Tag 2\r\n'=Bo,,traditional,,145,$20,'$20\r\n";
    assert_eq!(found(&read(older)), ["=Bo 145 #$20 #'$20"]);
}

fn any_record() -> impl Strategy<Value = GameRecord> {
    let total = (0..=300u16, any_rules()).prop_map(|(total, rules)| GameRecord::from_total(total, rules).unwrap());
    let text = || {
        prop_oneof![
            "\\PC{1,20}",
            "[ '\"=+@,;|\t\r\n\u{feff}\0a1-]{1,6}",
            "'?(\\$20|Mon 3/11|#N/A)|Name|Score|a\\\\;|Total|Average|Best|Team|Bowler|Blind|Game 1|null|Mar 1|X|'Total|a\nBo,145,|Name;Score"
        ]
    };
    let date = (1000..=9999u16, 1..=12u8, 1..=31u8).prop_map(|(year, month, day)| Date::new(year, month, day));
    let game = prop_oneof![any_game().prop_map(|game| GameRecord::from(&game)), total];
    (
        game,
        prop::option::of(text()),
        prop::option::of(date),
        prop::collection::vec(text(), 0..3),
        prop::option::of(text()),
        prop::option::weighted(0.2, (text(), text())),
    )
        .prop_map(|(mut record, name, date, tags, note, pair)| {
            let balls = record.game().map_or(0, |game| game.frames().iter().map(|frame| frame.balls().len()).sum());
            record.by =
                pair.iter().flat_map(|(one, other)| [one, other].into_iter().cycle().take(balls)).cloned().collect();
            (record.bowler, record.date, record.tags, record.note) = (name, date.flatten(), tags, note);
            record
        })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn csv_loses_nothing(records in prop::collection::vec(any_record(), 1..6)) {
        let mut options = ReadOptions::default();
        options.rules = Rules::NoTap;
        let reading = read_games(write_csv(&records).as_bytes(), options).unwrap();
        prop_assert_eq!((reading.games, reading.problems), (records, vec![]));
    }

    #[test]
    fn any_bytes_give_games_or_problems(start in 0..3usize, bytes: Vec<u8>, text in "[0-9XF/,;:|\"\t\r\n a.é-]{0,120}") {
        let headings = ["", "Name,1,2,3,4,5,6,7,8,9,10,Total\n", "Date,Name,Game 1,Game 2\n"][start].as_bytes();
        for body in [&bytes, text.as_bytes()] {
            let reading = read([headings, body].concat());
            for record in &reading.games {
                let score = record.notation().map(|notation| game(notation).score());
                prop_assert_eq!(score.unwrap_or(record.score()), record.score());
            }
            prop_assert!(reading.games.len() + reading.problems.len() > 0);
        }
    }
}
