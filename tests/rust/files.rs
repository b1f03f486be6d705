//! The file reader. Most of its cases are in `tests/fixtures/files`.

use proptest::prelude::*;
use tenpin::files::{
    Choices, DateOrder, MAX_BYTES, Preview, Problem, ReadOptions, Role, column_index, preview_file, read_games,
    write_csv,
};
use tenpin::{Date, ErrorCode, GameRecord, Rules};

use crate::support::*;

const FIXTURES: &str = "tests/fixtures/files";

/// As the fixtures write it: name, date, balls and score, then any tags and note.
fn describe(game: &GameRecord) -> String {
    let parts = [game.bowler.clone(), game.date.map(|date| date.to_string()), game.notation().map(String::from)];
    let remarks = game.tags.iter().map(|tag| format!("#{tag}")).chain(game.note.iter().map(|note| format!("({note})")));
    parts.into_iter().flatten().chain([game.score().to_string()]).chain(remarks).collect::<Vec<_>>().join(" ")
}

fn summary(problem: &Problem) -> String {
    format!("! {} {} {}", problem.line, problem.code.as_str(), if problem.skipped { "skipped" } else { "kept" })
}

fn columns(roles: &str) -> Choices {
    let roles = roles.split(',').filter_map(|pair| pair.trim().split_once('='));
    let columns = roles.map(|(letter, role)| (column_index(letter).unwrap(), role.parse().unwrap())).collect();
    Choices { columns, ..Choices::default() }
}

fn preview(bytes: impl AsRef<[u8]>, choices: &Choices) -> Preview {
    preview_file(bytes.as_ref(), ReadOptions::default(), choices).unwrap()
}

fn found(preview: &Preview) -> Vec<String> {
    preview.games.iter().map(describe).chain(preview.problems.iter().map(summary)).collect()
}

/// A case is `=== file`, with any roles such as `B=score`, its text, `=== gives`, and a line for each game and problem.
/// After a colon, a problem's line may give a part of its message.
#[test]
fn each_case_gives_its_games_and_problems() {
    let paths = std::fs::read_dir(FIXTURES).unwrap().map(|entry| entry.unwrap().path());
    let texts = paths.filter(|path| path.extension().is_some_and(|it| it == "txt")).map(std::fs::read_to_string);
    let (mut count, mut wrong) = (0, String::new());
    for case in texts.map(Result::unwrap).collect::<String>().split("=== file").skip(1) {
        let (file, expected) = case.split_once("=== gives\n").unwrap();
        let (roles, text) = file.split_once('\n').unwrap();
        let read = preview(text, &columns(roles));
        let (problems, games): (Vec<_>, Vec<_>) = expected.trim_end().lines().partition(|line| line.starts_with("! "));
        let problems: Vec<_> = problems.iter().map(|line| line.split_once(": ").unwrap_or((line, ""))).collect();
        let says_why = problems.iter().zip(&read.problems).all(|((_, why), problem)| problem.message.contains(why));
        if found(&read) != games.into_iter().chain(problems.iter().map(|it| it.0)).collect::<Vec<_>>() || !says_why {
            wrong += &format!("{case}=== found\n{}\n{:?}\n\n", found(&read).join("\n"), read.problems);
        }
        count += 1;
    }
    assert!(count > 100 && wrong.is_empty(), "of {count} cases, these are wrong:\n{wrong}");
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
        let read = preview(bytes, &Choices::default());
        assert_eq!(found(&read), ["! 1 unknown-format skipped"], "{cause}");
        assert!(read.problems[0].message.contains(cause), "{}", read.problems[0].message);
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
fn an_unsure_encoding_is_reported() {
    let polish = preview(b"Name,Score\nMicha\xb3,120\nMa\xb3gorzata Wi\x9cniewska,145", &Choices::default());
    assert_eq!(found(&polish), ["Michał 120", "Małgorzata Wiśniewska 145", "! 1 unsure kept"]);
    assert!(polish.problems[0].message.contains("windows-1250"));
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let error = read_games(&vec![b'\n'; MAX_BYTES + 1], ReadOptions::default()).unwrap_err();
    assert_eq!(error.code(), ErrorCode::TooLarge);
    for row in [",".repeat(100_001), "1,".repeat(1001)] {
        let read = preview(format!("Name,Score\n{row}\nAnn,145"), &Choices::default());
        assert_eq!(found(&read), ["Ann 145", "! 2 too-large skipped"]);
    }
    for (role, length) in [("tag", 101), ("note", 1001)] {
        let read = preview(format!("Name,Score,Mood\nAnn,145,{}", "a".repeat(length)), &columns(&format!("C={role}")));
        assert_eq!(found(&read), ["Ann 145", "! 2 too-large kept"]);
    }
}

#[test]
fn a_preview_shows_how_the_file_was_read() {
    let text = "Winter league\n\nName,Mood,Score\nAnn,fine,145\nBo,,120\nCy,tired,99";
    let read = preview(text, &Choices { skip_lines: [5].into(), ..Choices::default() });
    assert_eq!((found(&read), read.game_lines), (vec!["Ann 145".into(), "Cy 99".into()], vec![4, 6]));
    let columns: Vec<_> =
        read.columns.iter().map(|it| (&*it.letter, &*it.heading, it.role, it.samples.len())).collect();
    assert_eq!(
        columns,
        [("A", "Name", Role::Bowler, 2), ("B", "Mood", Role::Ignore, 2), ("C", "Score", Role::Score, 2)]
    );
    let rows: Vec<_> = read.rows.iter().map(|row| (row.line, row.heading, row.cells.len())).collect();
    assert_eq!(rows, [(1, false, 1), (3, true, 3), (4, false, 3), (5, false, 3), (6, false, 3)]);
    assert!(preview("Ann: X 7/", &Choices::default()).columns.is_empty());
}

#[cfg(feature = "workbooks")]
mod workbooks {
    use super::*;

    fn open(name: &str, sheet: Option<&str>) -> Result<Preview, tenpin::Error> {
        let choices = Choices { sheet: sheet.map(String::from), ..Choices::default() };
        preview_file(&std::fs::read(format!("{FIXTURES}/{name}")).unwrap(), ReadOptions::default(), &choices)
    }

    #[test]
    fn the_fullest_sheet_is_read_with_its_dates_and_merged_cells() {
        let games = ["Zoë 2026-11-03 145", "Zoë 2026-11-03 167", "Zoë 2026-11-10 150", "Zoë 2026-11-10 171"];
        for name in ["season.xlsx", "season.xls", "season.ods"] {
            let read = open(name, None).unwrap();
            // calamine does not tell of merged cells in .ods files.
            let merged = name.ends_with("ods").then_some("! 4 unsure kept");
            assert_eq!(found(&read), games.into_iter().chain(["! 1 unsure skipped"]).chain(merged).collect::<Vec<_>>());
            assert!(read.problems[0].message.contains("Practice"));
            assert_eq!((read.sheets.join(" "), read.sheet.unwrap()), ("Fees Practice League".into(), "League".into()));
            assert_eq!(found(&open(name, Some("Practice")).unwrap()), ["Bo 99"]);
            assert_eq!(open(name, Some("Nope")).unwrap_err().code(), ErrorCode::InvalidArgument);
        }
    }

    #[test]
    fn a_sheet_that_is_named_for_a_day_dates_its_games() {
        assert_eq!(found(&open("dated-sheet.xlsx", None).unwrap()), ["Ann 2026-10-20 145"]);
    }

    #[test]
    fn a_huge_or_damaged_workbook_is_refused() {
        for name in ["unpacks-to-65-mib.xlsx", "repeats-a-cell.ods"] {
            assert_eq!(open(name, None).unwrap_err().code(), ErrorCode::TooLarge, "{name}");
        }
        assert_eq!(found(&open("unclosed.ods", None).unwrap()), ["! 1 unknown-format skipped"]);
        let cut_short = &std::fs::read(format!("{FIXTURES}/season.xls")).unwrap()[..4267];
        assert_eq!(found(&preview(cut_short, &Choices::default())), ["! 1 unknown-format skipped"]);
        assert_eq!(found(&open("far-cell.xlsx", None).unwrap()), ["Ann 145", "! 1048576 too-large skipped"]);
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

fn any_record() -> impl Strategy<Value = GameRecord> {
    let total = (0..=300u16, any_rules()).prop_map(|(total, rules)| GameRecord::from_total(total, rules).unwrap());
    let text = || {
        prop_oneof![
            "\\PC{1,20}",
            "[ '\"=+@,;|\t\r\n\u{feff}\0a1-]{1,6}",
            "Total|Average|Best|Team|Bowler|Blind|Game 1|null|Mar 1|X|'Total|a\nBo,145,|Name;Score"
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
    )
        .prop_map(|(mut record, name, date, tags, note)| {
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
