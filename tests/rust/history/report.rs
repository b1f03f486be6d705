//! Statistics over the history.

use tenpin::history::{Competitor, History, Incoming, Period, Query, Report};
use tenpin::series::{Occasion, Row, Series};
use tenpin::stats::statistics_of;
use tenpin::{GameRecord, Rules};

use super::device::*;
use super::listing::{history_of, on};
use crate::support::{GAME, game};

fn report(history: &History, name: &str, period: Period) -> Report {
    history.report(&Query { name: name.into(), period, ..Query::default() })
}

fn averages(report: Report) -> (Option<u16>, Option<u16>) {
    (report.current.statistics.average, report.previous.and_then(|it| it.statistics.average))
}

#[test]
fn a_report_keeps_to_one_bowler_tag_set_of_rules_and_its_dates() {
    let history = history_of(&[
        on("2026-02-01", &["League"], &["Ann: = 141"]),
        on("2026-01-01", &[], &["ann: = 100, Bo: = 200"]),
        changed(&on("2026-03-01", &[], &["Ann: = 280"]), |games| games[0].rules = Rules::NoTap),
    ]);
    let all = report(&history, "Ann", Period::All);
    assert_eq!(all.trend.iter().map(|it| (it.score, it.rolling)).collect::<Vec<_>>(), [(100, 100), (141, 120)]);
    assert_eq!(
        all.spread.iter().map(|it| (it.from, it.to, it.games)).collect::<Vec<_>>(),
        [(100, 119, 1), (120, 139, 0), (140, 159, 1)]
    );
    assert_eq!(all.bowlers.iter().map(|it| (it.name.as_str(), it.games)).collect::<Vec<_>>(), [("Bo", 1), ("ann", 2)]);
    assert_eq!(all.rules, [Rules::Traditional, Rules::NoTap]);
    for (from, to, average) in [("2026-02-01", "", 141), ("", "2026-01-01", 100), ("2026-01-01", "2026-02-01", 120)] {
        let period = Period::Dates { from: from.parse().ok(), to: to.parse().ok() };
        assert_eq!(averages(report(&history, "Ann", period)), (Some(average), None));
    }
    let ann = || Query { name: "Ann".into(), ..Query::default() };
    assert_eq!(averages(history.report(&Query { tags: vec!["league".into()], ..ann() })).0, Some(141));
    assert_eq!(averages(history.report(&Query { rules: Rules::NoTap, ..ann() })).0, Some(280));
}

#[test]
fn a_season_starts_in_august_and_is_compared_with_the_one_before() {
    let days = [("", 10), ("2025-07-31", 100), ("2025-08-01", 150), ("2026-07-31", 160), ("2026-08-01", 200)];
    let history = history_of(&days.map(|(date, score)| on(date, &[], &[&format!("Ann: = {score}")])));
    let season = |year| averages(report(&history, "Ann", Period::Season { year }));
    assert_eq!([2024, 2025, 2026].map(season), [(Some(100), None), (Some(155), Some(100)), (Some(200), Some(155))]);
}

#[test]
fn the_last_thirty_games_are_compared_with_the_thirty_before_and_the_average_rolls() {
    let mut nights: Vec<_> = (1..=250).map(|score| night(&[&format!("Ann: = {score}")])).collect();
    nights.push(night(&["Ann: X"]));
    let history = history_of(&nights);
    let recent = report(&history, "Ann", Period::Recent);
    assert_eq!(recent.trend.last().map(|it| (it.last, it.score, it.rolling)), Some((30, 250, 245)));
    assert_eq!(averages(recent), (Some(235), Some(205)));
    let trend = report(&history, "Ann", Period::All).trend;
    assert_eq!((trend.len(), trend[1].first, trend[1].last, trend[1].score, trend[1].rolling), (84, 4, 6, 5, 3));
}

#[test]
fn a_high_series_is_a_real_one_where_that_is_known() {
    let league = ["Ann: = 200", "Ann: = 210", "Ann: = 220"];
    let high = |history: History| report(&history, "Ann", Period::All).current.high_series;
    assert_eq!(high(history_of(&[night(&["Ann: = 90"]), night(&league)])), Some(630));
    assert_eq!(high(history_of(&[night(&["Ann: = 90", league[0], league[1], league[2]])])), Some(630));
    assert_eq!(
        high(holding(&changed(&night(&league), |games| games[2].occasion.date = "2026-11-04".parse().ok()))),
        Some(630)
    );
    assert_eq!(high(history_of(&[night(&league[..2]), on("2026-11-04", &[], &league[2..])])), None);
    assert_eq!(high(holding(&night(&[league[0], "Ann: X", league[1], league[2]]))), None);
    for (date, expected) in [(Some(DAY), Some(500)), (None, None)] {
        let mut history = History::default();
        history.take(&dated_sheet(date, &["Ann,90", "Ann,200", "Ann,210", "Ann,220"]));
        assert_eq!(history.rows()[0].is_series, date.is_some());
        assert_eq!(high(history), expected);
    }
}

#[test]
fn unnamed_bowlers_of_one_lane_are_not_one_person() {
    let history = history_of(&[night(&["= 200, = 50, Ann: = 150"]), night(&["= 120"])]);
    let unnamed = report(&history, "", Period::All);
    assert_eq!(
        (unnamed.current.statistics.games, unnamed.current.statistics.average, unnamed.unidentified),
        (1, Some(120), 2)
    );
    assert_eq!(report(&history, "Ann", Period::All).current.statistics.games, 1);
    assert_eq!(history.record_of("", "", 0).best, Some(120));
}

#[test]
fn scores_added_for_one_day_in_two_goes_make_a_high_series() {
    let day = Occasion::new(DAY.parse().ok(), &[], "").unwrap();
    for goes in [[&[200, 210][..], &[220]], [&[200], &[210, 220]], [&[200, 210], &[220, 90]]] {
        let mut history = History::default();
        for (totals, later) in goes.into_iter().zip(0..) {
            let now = NOW + f64::from(later);
            history.take(&Incoming::of_totals("Ann", &day, Rules::Traditional, totals, now).unwrap());
        }
        assert_eq!(report(&history, "Ann", Period::All).current.high_series, Some(630), "{goes:?}");
    }
}

/// `GAME`, by Ann and Bo in turn for a side called Owls.
fn baker() -> Series {
    let mut record = GameRecord::from(&game(GAME));
    record.bowler = Some("Owls".into());
    record.by = "ABBAABAABBAABABBB".chars().map(|initial| if initial == 'A' { "Ann" } else { "Bo" }.into()).collect();
    changed(&night(&["= 0"]), |games| games[0].rows = vec![Row::of_record(&record).unwrap()])
}

#[test]
fn a_shared_games_balls_count_for_whoever_bowled_them_and_its_score_for_nobody() {
    let history = history_of(&[baker(), night(&["Ann: = 150"])]);
    for period in [Period::All, Period::Recent] {
        let ann = report(&history, "ann", period);
        assert_eq!(ann.current.statistics, statistics_of(&history.records(), |name| name == "Ann"));
        assert_eq!((ann.current.statistics.games, ann.current.shared_games, ann.trend.len()), (1, 1, 1));
        let squad = ann.bowlers.iter().map(|it| (it.name.as_str(), it.average, it.filled.made, it.filled.chances));
        assert_eq!(squad.collect::<Vec<_>>(), [("Ann", Some(150), 2, 5), ("Bo", None, 5, 5)]);
        assert!(ann.bowlers.iter().all(|it| it.teams == ["Owls"]));
    }
}

#[test]
fn shared_games_take_no_place_among_the_last_thirty_scores() {
    let own = |score, count| vec![night(&[&format!("Ann: = {score}")]); count];
    let nights = [own(180, 5), vec![baker(); 40], own(150, 3)].concat();
    let recent = report(&history_of(&nights), "Ann", Period::Recent);
    assert_eq!((recent.current.statistics.games, recent.current.shared_games), (8, 27));
    assert_eq!(averages(recent), (Some(168), None));
}

#[test]
fn a_game_must_have_every_tag_asked_for_and_its_other_tags_are_compared() {
    let with_ball = |pattern, ball: &str, score: u16| {
        let night = on(DAY, &[pattern], &[&format!("Ann: = {score}, Bo: = 100")]);
        changed(&night, |games| games[0].rows[0].lineup.people[0].tags = vec![ball.into()])
    };
    let history = history_of(&[
        with_ball("Long", "Pearl", 150),
        with_ball("long", "Solid", 200),
        with_ball("Long", "solid", 210),
        with_ball("Short", "Solid", 120),
        with_ball("Solid", "solid", 130),
    ]);
    let with = |tags: &[&str]| {
        let tags = tags.iter().map(|&tag| tag.into()).collect();
        history.report(&Query { name: "Ann".into(), tags, ..Query::default() })
    };
    let compared = |report: Report| -> Vec<_> {
        report.tags.iter().map(|it| format!("{} {} {}", it.name, it.games, it.average.unwrap())).collect()
    };
    assert_eq!(compared(with(&[])), ["Solid 4 165", "Long 3 186", "Pearl 1 150", "Short 1 120"]);
    assert_eq!(compared(with(&["LONG"])), ["Solid 2 205", "Pearl 1 150"]);
    let both = with(&["Long", "Solid"]);
    assert_eq!((both.current.statistics.average, both.bowlers.len(), both.tag_count), (Some(205), 1, 0));
}

fn report_on(history: &History, competitor: Competitor, name: &str) -> Report {
    history.report(&Query { name: name.into(), competitor, ..Query::default() })
}

#[test]
fn a_side_has_its_shared_games_whole_and_no_others() {
    let by_total = changed(&night(&["= 200"]), |games| games[0].rows[0].side = Some("OWLS".into()));
    let history = history_of(&[baker(), by_total, night(&["Ann: = 100, Owls: = 50"])]);
    let owls = report_on(&history, Competitor::Side, "owls").current;
    assert_eq!((owls.statistics.games, owls.statistics.average, owls.shared_games), (2, Some(183), 0));
    assert_eq!((owls.statistics.filled.made, owls.statistics.filled.chances), (7, 10));
    assert_eq!(averages(report_on(&history, Competitor::Bowler, "Owls")).0, Some(50));
    assert_eq!(history.suggestions().sides.len(), 1);
}

#[test]
fn a_side_without_a_name_counts_unless_it_met_another() {
    let sides =
        |rows| changed(&night(&[rows]), |games| games[0].rows.iter_mut().for_each(|it| it.side = Some("".into())));
    let history = history_of(&[sides("= 180"), sides("= 100, = 110")]);
    let unnamed = report_on(&history, Competitor::Side, "");
    assert_eq!((unnamed.unidentified, averages(unnamed).0), (2, Some(180)));
    assert_eq!(history.suggestions().sides, [""]);
}

#[test]
fn a_team_has_each_game_that_was_bowled_for_it_and_its_best_bowlers_series() {
    let games =
        ["Ann: = 200, Bo: = 100, Cy: = 290", "Ann: = 210, Bo: = 220, Cy: = 290", "Ann: = 90, Bo: = 110, Cy: = 290"];
    let teams = changed(&night(&games), |games| {
        games.iter_mut().flat_map(|game| &mut game.rows[..2]).for_each(|row| row.team = "Owls".into());
    });
    let owls = report_on(&history_of(&[teams, night(&["Ann: = 10"])]), Competitor::Team, "Owls").current;
    let figures = (owls.statistics.games, owls.statistics.average, owls.statistics.high_game, owls.high_series);
    assert_eq!(figures, (6, Some(155), Some(220), Some(500)));
}

#[test]
fn a_frame_scores_for_whoever_began_it_once_its_bonus_is_known() {
    let history = history_of(&[baker(), night(&["Ann: = 150, Cy: 9- 7/ 8- X 9"])]);
    let bowlers = report(&history, "", Period::All).bowlers;
    let frames: Vec<_> = bowlers.iter().map(|it| (it.name.as_str(), it.frames.count, it.frames.pins)).collect();
    // Ann began the odd frames, which scored 20, 9, 8, 6 and 28; Bo's scored 19, 18, 10, 30 and 19.
    assert_eq!(frames, [("Ann", 15, 150 + 71), ("Bo", 5, 96), ("Cy", 3, 9 + 18 + 8)]);
}

#[test]
fn all_bowlers_are_a_table_that_a_spreadsheet_leaves_alone() {
    let formula = changed(&night(&["Cy: = 155"]), |games| games[0].rows[0].lineup.people[0].name = "=1+1, Cy".into());
    let history = history_of(&[baker(), formula]);
    let csv = history.bowlers_csv(&Query::default(), None);
    let lines: Vec<_> = csv.lines().collect();
    assert!(lines[0].starts_with("\u{feff}Bowler,Team,Games,Average,Frames,Pins a frame,"));
    assert_eq!(lines[1], "\"'=1+1, Cy\",,1,155,10,15.5,,155,,,,,,,,,,,,,");
    assert!(lines[2].starts_with("Bo,Owls,0,,5,19.2,,,,5,5,100,"), "{csv}");
    assert_eq!(lines[0].split(',').count(), lines[2].split(',').count());
    assert_eq!(history.bowlers_csv(&Query::default(), Some("Owls")).lines().skip(1).collect::<Vec<_>>(), lines[2..]);
}
