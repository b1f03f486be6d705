//! The list of series, and what the card asks of the history.

use tenpin::history::{Before, BowlerRecord, Filter, History, as_text};
use tenpin::series::{Presence, Series};
use tenpin::{Handicap, Rules};

use super::device::*;
use crate::support::{GAME, read};

pub fn on(date: &str, tags: &[&str], games: &[&str]) -> Series {
    changed(&night(games), |games| {
        for game in games {
            (game.occasion.date, game.occasion.tags) =
                (date.parse().ok(), tags.iter().map(|&tag| tag.into()).collect());
        }
    })
}

pub fn history_of(all: &[Series]) -> History {
    let mut history = History::default();
    all.iter().enumerate().for_each(|(index, series)| history.put(entry(&format!("s{index:03}"), series)));
    history
}

#[test]
fn the_top_scorer_has_not_won_when_her_team_lost() {
    let series = changed(&night(&["Ann: = 200, Bo:, Cy: = 150, Di: = 150"; 2]), |games| {
        for game in games {
            (game.terms.handicap, game.terms.points.game) = (Handicap::new(200, 100).ok(), 4);
            game.rows[1].presence = Presence::Absent;
            for (bowler, (team, average)) in game.rows.iter_mut().zip([("A", 200), ("a", 150), ("B", 150), ("B", 150)])
            {
                (bowler.team, bowler.lineup.people[0].average) = (team.into(), Some(average));
            }
        }
    });
    let row = holding(&series).rows().remove(0);
    let lines: Vec<_> = (row.bowlers.iter().chain(&row.teams))
        .map(|line| (line, line.cells[1].as_ref().unwrap()))
        .map(|(line, cell)| {
            (line.name.as_str(), line.team.as_str(), line.score, line.total, line.points, cell.won, cell.blind)
        })
        .collect();
    assert_eq!(
        lines,
        [
            ("Ann", "A", 400, 400, 0.0, false, false),
            ("Bo", "A", 280, 380, 0.0, false, true),
            ("Cy", "B", 300, 400, 0.0, true, false),
            ("Di", "B", 300, 400, 0.0, true, false),
            ("A", "", 680, 780, 0.0, false, false),
            ("B", "", 600, 800, 4.0, true, false),
        ]
    );
}

#[test]
fn a_row_has_the_marks_and_tells_a_part_of_a_game() {
    let row = holding(&night(&[&format!("Ann: {GAME}"), "Ann: X, Bo: = 99", "Ann:"])).rows().remove(0);
    assert_eq!(words(&row), "Ann 167 10, Bo - 99");
    assert_eq!(row.games.iter().map(|it| (it.index, it.complete)).collect::<Vec<_>>(), [(0, true), (1, false)]);
    let cells: Vec<_> = row.bowlers.iter().flat_map(|line| line.cells.iter().flatten()).collect();
    assert_eq!(
        cells.iter().map(|it| (it.partial, it.won)).collect::<Vec<_>>(),
        [(false, false), (true, false), (false, false)]
    );
    assert_eq!((cells[0].marks.as_ref().unwrap().join(" ").as_str(), &cells[2].marks), (GAME, &None));
}

#[test]
fn pages_are_newest_first_and_filtered_by_bowler_and_tag() {
    let history = history_of(&[
        on("2026-03-01", &["League"], &["Ann: = 103, Bo: = 99"]),
        on("2026-01-01", &["league"], &["ANN: = 101", "ANN: = 111"]),
        on("2026-02-01", &[], &["Ann: = 102"]),
        on("", &[], &["= 100"]),
    ]);
    let page = |name: Option<&str>, tag: Option<&str>, start, count| {
        let page = history.page(&Filter { name: name.map(Into::into), tag: tag.map(Into::into) }, start, count);
        (page.series, page.games, page.summaries.iter().map(|row| row.bowlers[0].score).collect::<Vec<_>>())
    };
    assert_eq!(page(None, None, 0, 9), (4, 6, vec![103, 102, 212, 100]));
    assert_eq!(page(None, None, 1, 2), (4, 6, vec![102, 212]));
    assert_eq!(page(Some("ann"), Some("LEAGUE"), 0, 9), (2, 3, vec![103, 212]));
    assert_eq!(page(Some(""), None, 0, 9), (1, 1, vec![100]));
    let months = history.page(&Filter { name: None, tag: Some("League".into()) }, 0, 0).months;
    assert_eq!(months, [(Some("2026-03".into()), 0), (Some("2026-01".into()), 1)]);
    assert_eq!(history.page(&Filter::default(), 0, 0).months[3], (None, 3));
    let known = history.suggestions();
    assert_eq!(
        (known.names, known.tags, known.unnamed),
        (vec!["ANN".into(), "Bo".into()], vec!["league".into()], true)
    );
}

#[test]
fn an_entering_average_is_of_earlier_traditional_games_with_the_tag() {
    let history = history_of(&[
        on("2026-01-01", &["League"], &["Ann: = 150, Bo: X", "ann: = 161"]),
        on("2026-01-02", &[], &["Ann: = 100", "= 77"]),
        changed(&on("2026-01-03", &["League"], &["Ann: = 280"]), |games| games[0].rules = Rules::NoTap),
        on("2026-01-04", &["League"], &["Ann: = 200", "Ann: = 190"]),
        on("2026-01-05", &["League"], &["Ann: = 10"]),
    ]);
    let averages = |tags: &[&str]| {
        let before = Before {
            id: "s003".into(),
            date: "2026-01-04".parse().ok(),
            tags: tags.iter().map(|&it| it.into()).collect(),
        };
        history.entering_averages(&["ANN", "Bo", ""].map(String::from), &before)
    };
    assert_eq!(averages(&["league", "Ball"]), [Some(155), None, None]);
    assert_eq!(averages(&[]), [Some(137), None, Some(77)]);
    assert_eq!(history.record_of("Ann", "s003", 1), BowlerRecord { games: 4, average: Some(152), best: Some(200) });
    assert_eq!(history.record_of("Ann", "s002", 0), BowlerRecord::default());
}

#[test]
fn a_series_as_text_is_read_back_as_the_same_games() {
    let series = night(&[&format!("Ann\u{202e}: {GAME}, Bo: = 145"), "Ann: X 7/", "Ann:"]);
    let text = as_text(&series);
    assert_eq!(text, format!("Game 1\n{DAY}\nAnn: {GAME} = 167\nBo: = 145\n\nGame 2\n{DAY}\nAnn: X 7/ = 30"));
    assert_eq!((read(&text).problems, holding(&series).take(&file(&text))), (vec![], [0, 0, 3, 0]));
}
