use std::collections::BTreeMap;

use tenpin::files::ReadOptions;
use tenpin::history::{Entry, History, Import};
use tenpin::{Date, Rules};

use crate::lane::{lane, press};
use crate::support::*;

/// Stands in for the page's storage.
#[derive(Default)]
pub struct Storage(pub BTreeMap<String, Entry>);

impl Storage {
    pub fn with(id: &str, text: &str) -> Self {
        Self([(id.into(), Entry { id: id.into(), added: 1.0, text: text.into() })].into())
    }

    pub fn archive(&self) -> History {
        let mut archive = History::default();
        self.0.values().for_each(|entry| archive.add(entry.clone()));
        archive
    }

    /// Says how many games were found, how many were new and how many problems there were.
    pub fn import(&mut self, file: &str) -> (u32, u32, u32) {
        let (mut import, archive) =
            (Import::of_file(file.as_bytes(), ReadOptions::default(), 2.0).unwrap(), self.archive());
        while import.step(&archive).unwrap() < 1.0 {}
        for write in import.writes {
            assert_eq!(write.from.as_ref(), self.0.get(&write.id).map(|entry| &entry.text));
            self.0.insert(write.id.clone(), Entry { id: write.id, added: write.added, text: write.to.unwrap() });
        }
        (import.summary.found, import.summary.fresh, import.summary.problem_count)
    }
}

#[test]
fn a_file_adds_nothing_twice_but_keeps_equal_games() {
    let (mut history, file) = (Storage::default(), format!("Ann: {GAME}\nAnn: {GAME}\nBo: 145\n"));
    assert_eq!(history.import(&file), (3, 3, 0));
    assert_eq!(history.import(&file), (3, 0, 0));
    assert_eq!(history.import(&format!("{file}Bo: 145")), (4, 1, 0));
    assert_eq!(history.archive().records().iter().map(|game| game.score()).sum::<u16>(), 2 * (167 + 145));
}

#[test]
fn a_backup_never_costs_a_ball() {
    let start = lane("Ann:");
    let state = |keys| {
        let mut lane = start.clone();
        press(&mut lane, keys);
        Storage::with("a", lane.save())
    };
    for (stored, backed_up, expected) in
        [("X", "X7/", &["X 7/"][..]), ("X7/", "X", &["X 7/"]), ("X7/", "X81", &["X 7/", "X 81"])]
    {
        let mut history = state(stored);
        for _ in 0..2 {
            history.import(&state(backed_up).archive().backup());
            let mut games: Vec<_> =
                history.archive().records().iter().map(|game| game.notation().unwrap().to_owned()).collect();
            games.sort();
            assert_eq!(games, expected);
        }
    }
}

#[test]
fn an_unreadable_record_is_reported_and_backed_up() {
    let archive = Storage::with("a", "tenpin\t3\tsomething new\n").archive();
    assert_eq!(archive.unreadable(), ["it was saved by a newer version of tenpin"]);
    assert!(archive.backup().contains("something new") && archive.deletion("a", 0).is_none());
    assert_eq!(Storage::default().import(&archive.backup()), (0, 0, 1));
}

#[test]
fn deleting_a_game_keeps_the_rest_of_its_series() {
    let mut lane = lane("Ann: X");
    lane.set_ended(true);
    lane.next_game().unwrap();
    press(&mut lane, "9-");
    let rest = Storage::with("a", lane.save()).archive().deletion("a", 0).unwrap().to.unwrap();
    let archive = Storage::with("a", &rest).archive();
    assert_eq!(archive.records().iter().map(|game| game.notation()).collect::<Vec<_>>(), [Some("9-")]);
    assert_eq!(archive.deletion("a", 0).unwrap().to, None);
}

#[test]
fn a_report_keeps_to_one_bowler_one_set_of_rules_and_its_dates() {
    let mut history = Storage::default();
    history.import("Name,Date,Rules,Score\nAnn,2026-02-01,,141\nann,2026-01-01,,100\nAnn,2026-03-01,no-tap,280\nBo,2026-01-01,,200");
    let archive = history.archive();
    let report = archive.report("Ann", Rules::Traditional, None);
    assert_eq!(
        report.trend.iter().map(|point| (point.score, point.average)).collect::<Vec<_>>(),
        [(100, 100), (141, 120)]
    );
    assert_eq!(
        report.spread.iter().map(|band| (band.from, band.games)).collect::<Vec<_>>(),
        [(100, 1), (120, 0), (140, 1)]
    );
    let february = Date::new(2026, 2, 1).unwrap()..=Date::new(2026, 2, 28).unwrap();
    assert_eq!(archive.report("Ann", Rules::Traditional, Some(february)).figures.average, Some(141));
    assert_eq!(archive.entering_average("ANN", ""), Some(120));
}
