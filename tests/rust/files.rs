use proptest::prelude::*;
use tenpin::files::{DateOrder, MAX_BYTES, ReadOptions, Reading, read_games, write_csv};
use tenpin::{Date, ErrorCode, GameRecord, Rules};

use crate::support::*;

const FRAMES: &str = "Name,1,2,3,4,5,6,7,8,9,10,Total\n";
const BALLS: &str = "10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1";

/// Each game as `name date balls score`, with `…` for the usual balls.
fn games(reading: &Reading) -> Vec<String> {
    let describe = |game: &GameRecord| {
        let parts = [
            game.bowler.clone(),
            game.date.map(|date| date.to_string()),
            game.notation().map(|text| text.replace(GAME, "…")),
        ];
        parts.into_iter().flatten().chain([game.score().to_string()]).collect::<Vec<_>>().join(" ")
    };
    reading.games.iter().map(describe).collect()
}

fn problems(reading: &Reading) -> Vec<(u32, &'static str, bool)> {
    reading.problems.iter().map(|problem| (problem.line, problem.code.as_str(), problem.skipped)).collect()
}

fn expand(text: &str) -> String {
    text.replace("…,", &format!("{},", GAME.replace(' ', ","))).replace('…', GAME)
}

#[test]
fn layouts() {
    let headings = |name: &dyn Fn(u8, u8) -> String| {
        let balls = (1..=10).flat_map(|frame| (1..=if frame == 10 { 3 } else { 2 }).map(move |ball| (frame, ball)));
        balls.map(|(frame, ball)| name(frame, ball)).collect::<Vec<_>>().join(",")
    };
    let balls = "10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1";
    let numbered = (1..=21).map(|ball| format!("Roll {ball}")).collect::<Vec<_>>().join(",");
    for (text, expected) in [
        ("…".into(), &["… 167"][..]),
        (
            "Tuesday league\n\nAnn: … = 167\nMary Jo … 167\nBo: 145\nAverage: 159".into(),
            &["Ann … 167", "Mary Jo … 167", "Bo 145"],
        ),
        ("3 Nov 2026\nAnn - … (167)\nBo: X 7/".into(), &["Ann 2026-11-03 … 167", "Bo 2026-11-03 X 7/ 30"]),
        ("Ann,10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1".into(), &["Ann … 167"]),
        ("Ann 145 167 180 492\nBo 99 120 130".into(), &["Ann 145", "Ann 167", "Ann 180", "Bo 99", "Bo 120", "Bo 130"]),
        ("Ann\t10\nMary Jo 7\nMary Jo F\nAnn\t3".into(), &["Ann X 3 16", "Mary Jo 7F 7"]),
        (format!("{FRAMES}Ann,…,167\nBo,,,,,,,,,,,145\nTotal,,,,,,,,,,,312"), &["Ann … 167", "Bo 145"]),
        (format!("{FRAMES}Ann,…,167\n,20,39,48,66,74,84,90,120,148,167,"), &["Ann … 167"]),
        (
            format!("Player,Oil,{}\nAnn,house,{balls}", headings(&|frame, ball| format!("F{frame}B{ball}"))),
            &["Ann … 167"],
        ),
        (format!("{}\n{balls}", headings(&|frame, ball| format!("frame_{frame}_roll_{ball}"))), &["… 167"]),
        (format!("{numbered}\n{balls}\n{}", balls.replace(",,", ",")), &["… 167", "… 167"]),
        (
            "Bowler,Game 1,Game 2,Series,Hdcp\nAnn,145,97,242,40\nBo,abs,180,180,0".into(),
            &["Ann 145", "Ann 97", "Bo 180"],
        ),
        ("First name,Last name,Score\nAnn,Lee,45".into(), &["Ann Lee 45"]),
        ("Name,Frame,Ball 1,Ball 2\nAnn,1,10,\nBo,1,7,3\nAnn,2,9,0".into(), &["Ann X 9- 28", "Bo 7/ 10"]),
    ] {
        let reading = read(expand(&text));
        assert_eq!(
            (games(&reading), problems(&reading)),
            (expected.iter().map(|game| game.to_string()).collect(), vec![]),
            "{text}"
        );
    }
}

/// Checks each text's games, and that it has no problem.
fn assert_reads(cases: &[(&str, &[&str])]) {
    let wrong = cases.iter().filter_map(|&(text, expected)| {
        let reading = read(expand(&text.replace("BALLS", BALLS)));
        let found = games(&reading);
        (found != expected || !reading.problems.is_empty())
            .then(|| format!("{text:?}: {found:?} {:?}", reading.problems))
    });
    assert_eq!(wrong.collect::<Vec<_>>().join("\n"), "");
}

#[test]
fn names_are_told_from_games() {
    assert_reads(&[
        ("Al G,BALLS\n\"Alex F\",BALLS", &["Al G … 167", "Alex F … 167"]),
        ("Al G …\n3 Amigos,BALLS\nX Æ,BALLS", &["Al G … 167", "3 Amigos … 167", "X Æ … 167"]),
        ("Bo：…\nAnn = …", &["Bo … 167", "Ann … 167"]),
        ("Ann game 1: …\nAnn (167): …\nPlayer 2: 99", &["Ann … 167", "Ann … 167", "Player 2 99"]),
        ("Name: Ann\nScore: 145\nBo:\n…\nCy\n…", &["Ann 145", "Bo … 167", "… 167"]),
        ("Results:\n…", &["… 167"]),
        ("Bowler: Ann\nDate,Score\n2026-11-03,145", &["Ann 2026-11-03 145"]),
        ("Game 1\n2026-11-03\nAnn: … = 167\n\nGame 2\nAnn: X = 10", &["Ann 2026-11-03 … 167", "Ann 2026-11-03 X 10"]),
        ("Lane 7\nAnn 3\nLane 2\nAnn 4\nLane 10\nLane 10\nLane 1", &["Lane 72 X X 1 42", "Ann 34 7"]),
        ("Lane 7\nAnn 3\nAnn 4", &["Ann 34 7"]),
        ("O'Neil, Jr.\t10\nO'Neil, Jr.\t7\nO'Neil, Jr.\t2", &["O'Neil, Jr. X 72 28"]),
        ("名前,日付,スコア\n花子,2026-11-03,145", &["花子 2026-11-03 145"]),
    ]);
}

#[test]
fn totals_are_told_from_balls() {
    assert_reads(&[
        ("Ann: 167/164/148", &["Ann 167", "Ann 164", "Ann 148"]),
        ("Ann 167-164-148 479", &["Ann 167", "Ann 164", "Ann 148"]),
        ("Ann: 167 164 148 = 479\nBo: 95 87", &["Ann 167", "Ann 164", "Ann 148", "Bo 95", "Bo 87"]),
        ("Ann\t１０\nAnn\t7\nAnn\t2", &["Ann X 72 28"]),
        ("Name,G2,G1\nAnn,１４５,97", &["Ann 97", "Ann 145"]),
        ("Name,1,2,3,4,5,6,7,8,9,10,Total\n,-,-,-,-,-,-,-,-,-,-,-\nAnn,…,167", &["Ann … 167"]),
        ("Name,Score\nAnn,0\nBo,0\nCy,5\nDi,9\nEd,10", &["Ann 0", "Bo 0", "Cy 5", "Di 9", "Ed 10"]),
        ("#1 Ann: 9 9 (no tap)\n# Bo: X X", &["Ann X X 30"]),
        ("Ann 145\nBo 64", &["Ann 145", "Bo 64"]),
        ("Tim: 63 71 54", &["Tim 63 71 54 26"]),
        ("Ann: 10\nAnn: 7\nAnn: 3\nAnn: 9\nAnn: 0", &["Ann X 7/ 9- 48"]),
        ("Name,Score\nAnn,10\nAnn,7\nAnn,3\nAnn,9\nAnn,0", &["Ann X 7/ 9- 48"]),
        ("Ann 167 …\nBo: … [167]\nCy: … 167 pts.", &["Ann … 167", "Bo … 167", "Cy … 167"]),
        ("Ann: … (new ball)\nBo: … # good", &["Ann … 167", "Bo … 167"]),
        ("Ann,10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1", &["Ann … 167"]),
        ("Name,1,2,3,4,5,6,7,8,9,10\nAnn,10,\"7,3\",\"9,0\"", &["Ann X 7/ 9- 48"]),
        ("Name,1,2,3,4,5,6,7,8,9,10,Hdcp,Total\nAnn,…,20,187", &["Ann … 167"]),
    ]);
}

#[test]
fn summaries_are_not_games() {
    for label in [
        "Points Won",
        "Total w/ Hdcp",
        "Team",
        "Team Scratch",
        "Pins",
        "Opponent",
        "Difference",
        "Std Dev",
        "Over/Under",
        "Blind",
        "Vacant",
        "Moyenne",
        "合計",
        "Итого",
        "Strikes",
    ] {
        assert_reads(&[
            (&format!("Name,G1\nAnn,145\n{label},120"), &["Ann 145"]),
            (&format!("Ann: 145\n{label}: 120"), &["Ann 145"]),
        ]);
    }
    assert_reads(&[
        ("Name,G1,G2\nAnn,100,110\nBo,120,90\nOwls,220,200", &["Ann 100", "Ann 110", "Bo 120", "Bo 90"]),
        ("Name,Score\nAnn,100\nBo,50\nCy,150", &["Ann 100", "Bo 50", "Cy 150"]),
        ("Name,G1,G2\nAnn,145,97\nBest,145,97\nWon,1,0\n,0,0", &["Ann 145", "Ann 97"]),
        ("Ann: 145\nBest: 120\nWon: 133\nHigh: 145\nBall weight: 14", &["Ann 145", "Best 120", "Won 133"]),
        ("Name,1,2,3,4,5,6,7,8,9,10,Total\nAnn,…,167\nBo,,,,,,,,,,,0", &["Ann … 167"]),
    ]);
}

#[test]
fn tables_side_by_side_and_dates_in_other_places() {
    assert_reads(&[
        ("Name,G1,G2,,Name,G1,G2\nAnn,145,97,,Bo,120,130", &["Ann 145", "Ann 97", "Bo 120", "Bo 130"]),
        ("Date,Name,Score,Name,Score\n2026-11-03,Ann,145,Bo,120", &["Ann 2026-11-03 145", "Bo 2026-11-03 120"]),
        ("Date,Score,Date,Score\n2026-11-03,145,2026-11-10,120", &["2026-11-03 145", "2026-11-10 120"]),
        ("Name,2026-11-03,10 Nov 2026,Total\nAnn,145,120,265", &["Ann 2026-11-03 145", "Ann 2026-11-10 120"]),
        ("Name,Week 1,Week 2\nAnn,145,120", &["Ann 145", "Ann 120"]),
        ("Week,Score\n2026-11-03,145", &["2026-11-03 145"]),
        ("Week,Day,Score\n1,Tuesday,145", &["145"]),
        ("Year,Month,Day,Score\n2026,11,3,145", &["2026-11-03 145"]),
        (
            "Week 1 2026-11-03\nAnn: 145\nTuesday 9/16\nAnn: 120\nMarch 21\nAnn: 99",
            &["Ann 2026-11-03 145", "Ann 120", "Ann 99"],
        ),
        ("Printed 2026-11-03\nAnn: 145", &["Ann 145"]),
    ]);
}

#[test]
fn a_doubtful_line_is_reported() {
    for (line, code, kept) in [
        ("Al G 10 7 3", "ambiguous-notation", None),
        ("G,BALLS", "ambiguous-notation", None),
        ("Tim: 63 71 54", "ambiguous-notation", None),
        ("Room 42", "ambiguous-notation", None),
        ("Bo: 145 160 +40", "invalid-notation", None),
        ("3/14", "ambiguous-notation", None),
        ("Cy: X7/9-X-88/-6XXY81", "invalid-notation", None),
        ("X7/9-X-88/-6XXY81", "invalid-notation", None),
        ("2026-02-30", "invalid-date", None),
        ("Mar 14: 120", "invalid-date", Some("120")),
        ("3/14 Bo …", "invalid-date", Some("Bo … 167")),
    ] {
        let reading = read(expand(&format!("Ann: 145\n{}", line.replace("BALLS", BALLS))));
        assert_eq!(games(&reading), ["Ann 145"].into_iter().chain(kept).collect::<Vec<_>>(), "{line}");
        assert_eq!(problems(&reading), [(2, code, code != "invalid-date")], "{line}");
    }
}

#[test]
fn splits_leaves_and_shared_games() {
    let frames = (1..=10).map(|frame| format!("Frame {frame}")).collect::<Vec<_>>().join(",");
    let text = format!(
        "Team,Frame 1 Bowler,Frame 2 Bowler,Frame 1 Split,Frame 2 Leave,{frames}\nOwls,Ann,Bo,true,6-10,81,8/\nOwls,Ann,Ann,,,81,8/"
    );
    assert_eq!(games(&read(text)), ["Owls (8)1 8[6-10]/ 19", "Ann 81 8/ 19"]);
}

#[test]
fn a_bad_row_costs_only_that_row() {
    for (row, code, cause) in [
        ("Bo,X,76,,,,,,,,,", "too-many-pins", "frame 2: 6 pins fell"),
        ("Bo,X,01-Aug,X,,,,,,,,", "invalid-notation", "frame 2: \"01-Aug\" is a date"),
        ("Bo,X,#NAME?,X,,,,,,,,", "invalid-notation", "frame 2: \"#NAME?\" is a failed formula"),
        ("Bo,X,7,X,,,,,,,,", "ambiguous-notation", "frame 2: 7 is only one ball"),
        ("Bo,X,,X,,,,,,,,", "invalid-frame", "frame 2: a ball is missing"),
        ("Bo,,,,,,,,,,,301", "invalid-argument", "at most 300"),
        ("Bo,\"X,7/,,,,,,,,,", "invalid-notation", "frame 1"),
        ("Lee, Bo,…,167", "invalid-argument", "13 cells under 12 headings"),
    ] {
        let reading = read(expand(&format!("{FRAMES}Ann,…,167\n{row}\nCy,…,167")));
        assert_eq!(
            (games(&reading), problems(&reading)),
            (vec!["Ann … 167".into(), "Cy … 167".into()], vec![(3, code, true)]),
            "{row}"
        );
        assert!(reading.problems[0].message.contains(cause), "{}", reading.problems[0].message);
    }
}

#[test]
fn a_bad_ball_on_its_own_line_is_never_slid_over() {
    let reading = read("Ann 7\nAnn 5\nBo 10\nAnn 2\nBo 3");
    assert_eq!((games(&reading), problems(&reading)), (vec!["Bo X 3 16".into()], vec![(2, "too-many-pins", true)]));
    for first in ["NaN", "about 10", "1.0E+01"] {
        let reading = read(format!("Ann\t{first}\n{}", "Ann\t1\n".repeat(6)));
        assert_eq!((games(&reading), problems(&reading)), (vec![], vec![(1, "invalid-notation", true)]), "{first}");
    }
}

#[test]
fn a_wrong_total_gives_the_computed_game() {
    let reading = read(expand("Ann: … = 170"));
    assert_eq!((games(&reading), problems(&reading)), (vec!["Ann … 167".into()], vec![(1, "score-mismatch", false)]));
}

#[test]
fn dates() {
    let dated = |dates: &[&str], order| {
        let mut options = ReadOptions::default();
        options.date_order = order;
        let reading = read_games(format!("Date;Score\n{};100", dates.join(";100\n")).as_bytes(), options).unwrap();
        (reading.games[0].date.map(|date| date.to_string()), problems(&reading))
    };
    let third = (Some("2026-11-03".into()), vec![]);
    for spelling in [
        "2026-11-03",
        "2026/11/3",
        "20261103",
        "46329",
        "3 Nov 2026",
        "Tuesday, November 3rd, 2026",
        "03-Nov-26",
        "2026-11-03T23:30:00Z",
    ] {
        assert_eq!(dated(&[spelling], None), third, "{spelling}");
    }
    assert_eq!(dated(&["3.11.2026", "17.11.2026"], None), third);
    assert_eq!(dated(&["11/3/26 7:30 PM", "11/17/26"], None), third);
    assert_eq!(dated(&["3/11/2026"], Some(DateOrder::DayFirst)), third);
    assert_eq!(dated(&["3/11/2026", "4/11/2026"], None), (None, vec![(2, "ambiguous-date", false)]));
    assert_eq!(dated(&["13/11/2026", "11/13/2026"], None), (None, vec![(2, "ambiguous-date", false)]));
    assert_eq!(dated(&["2026-02-30"], None), (None, vec![(2, "invalid-date", false)]));
}

#[test]
fn other_things_are_named() {
    for (bytes, cause) in [
        (&b""[..], "empty"),
        (b"PK\x03\x04rest", "save it as CSV"),
        (b"%PDF-1.7", "PDF"),
        (b"{\"games\": [1, 2]}", "JSON"),
        (b"Buy 2 loaves\nand milk", "no scores"),
        (b"Name,Avg,High Game,Total Pins\nAnn,140,150,280", "headings"),
        (b"Item,Price\nShoes,120\nBall,150", "headings"),
    ] {
        let reading = read(bytes);
        assert_eq!((reading.games.len(), problems(&reading)), (0, vec![(1, "unknown-format", true)]));
        assert!(reading.problems[0].message.contains(cause), "{}", reading.problems[0].message);
    }
    assert_eq!(
        read_games(&vec![b'\n'; MAX_BYTES + 1], ReadOptions::default()).unwrap_err().code(),
        ErrorCode::TooLarge
    );
}

#[test]
fn a_spreadsheet_finds_no_formula_or_date_in_the_csv() {
    let mut record = GameRecord::from(&game("-8 8/"));
    record.bowler = Some("=1+1".into());
    assert_eq!(write_csv([&record]), "\u{feff}Bowler,Date,Rules,Notation,Score\r\n'=1+1,,traditional,|-8 8/|,18\r\n");
}

fn any_record() -> impl Strategy<Value = GameRecord> {
    let total = (0..=300u16, any_rules()).prop_map(|(total, rules)| GameRecord::from_total(total, rules).unwrap());
    let name = prop_oneof![
        "\\PC{1,20}",
        "[ '\"=+@,;|\t\r\n\u{feff}\0a1-]{1,6}",
        "Total|Average|Best|Team|Bowler|Game 1|null|Mar 1|X|'Total"
    ];
    let date = (1000..=9999u16, 1..=12u8, 1..=31u8).prop_map(|(year, month, day)| Date::new(year, month, day));
    (
        prop_oneof![any_game().prop_map(|game| GameRecord::from(&game)), total],
        prop::option::of(name),
        prop::option::of(date),
    )
        .prop_map(|(mut record, name, date)| {
            (record.bowler, record.date) = (name, date.flatten());
            record
        })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn csv_loses_nothing(records in prop::collection::vec(any_record(), 0..6)) {
        let mut options = ReadOptions::default();
        options.rules = Rules::NoTap;
        let reading = read_games(write_csv(&records).as_bytes(), options).unwrap();
        prop_assert_eq!((reading.games, reading.problems), (records, vec![]));
    }

    #[test]
    fn any_bytes_give_games_or_problems(start in 0..3usize, bytes: Vec<u8>, text in "[0-9XF/,;:|\"\t\r\n a.é-]{0,120}") {
        let headings = ["", FRAMES, "Date,Name,Game 1,Game 2\n"][start].as_bytes();
        for body in [&bytes, text.as_bytes()] {
            let reading = read([headings, body].concat());
            prop_assert!(reading.games.iter().all(|record| record.game().is_none_or(|game| game.score() == record.score())));
            prop_assert!(start > 0 || reading.games.len() + reading.problems.len() > 0);
        }
    }
}
