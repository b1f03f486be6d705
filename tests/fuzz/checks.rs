//! What must hold for any input to each reader. The fuzzer searches for a breach; the tests replay its findings.

use tenpin::files::{ReadOptions, Role, Typing, read_games, write_csv};
use tenpin::history::{Decisions, Filter, History, Incoming, Keep, Query, SavedSeries, StoredLeague, link, reconcile};
use tenpin::lane::Lane;
use tenpin::series::Series;
use tenpin::{Delivery, Rules, ScoringGame};

pub fn notation(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for rules in [Rules::Traditional, Rules::NoTap, Rules::CurrentFrame] {
        match ScoringGame::parse(&text, rules) {
            Ok(game) => {
                assert!(game.score() <= game.max_score() && game.max_score() <= 300);
                assert_eq!(ScoringGame::parse(&game.to_string(), rules).unwrap().frames(), game.frames());
            }
            Err(error) => assert!(text.is_char_boundary(error.offset().unwrap_or(0))),
        }
        if let Ok(lane) = Lane::from_value(&text, rules) {
            let value = lane.game().to_value();
            assert_eq!(Lane::from_value(&value, rules).unwrap().game().to_value(), value);
        }
    }
}

pub fn file(bytes: &[u8]) {
    let read = |bytes: &[u8], change: fn(&mut ReadOptions)| {
        let mut options = ReadOptions::default();
        change(&mut options);
        read_games(bytes, options).unwrap()
    };
    let reading = read(bytes, |_| {});
    assert!(!reading.games.is_empty() || !reading.problems.is_empty());
    assert_eq!(reading.preview.causes.is_empty(), reading.problems.is_empty());
    let chosen = read(bytes, |options| options.columns = [(0, Role::Bowler), (2, Role::Score)].into());
    let typed = read(bytes, |it| (it.typing, it.today) = (Some(Typing::Frames), tenpin::Date::new(1970, 1, 1)));
    assert!([chosen, typed].iter().all(|other| other.games.len() == other.preview.game_lines.len()));
    let kept = read(bytes, |options| options.keep_unsure = true);
    if kept.preview.sheet == reading.preview.sheet {
        assert_eq!(kept.games.len(), reading.games.len() + reading.preview.games_in_doubt);
    }
    if !kept.games.is_empty() {
        let again = read(write_csv(&kept.games).as_bytes(), |_| {});
        assert_eq!((again.games, again.problems), (kept.games, vec![]));
    }
}

/// The input is tried as a link, and as a link's contents, since no mutation gets past the checksum.
pub fn link(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for fragment in [text.to_string(), link::pack(&format!("{ID}\n{text}")).unwrap_or_default()] {
        let Ok((id, series)) = link::read(&fragment) else { continue };
        assert_eq!(link::read(&link::write(&id, &series).unwrap()).unwrap(), (id, series));
        merges(&Incoming::of_link(&fragment, 1.0).unwrap());
    }
}

pub fn backup(bytes: &[u8]) {
    let Ok(incoming) = Incoming::of_backup(bytes) else { return };
    merges(&incoming);
}

/// A series as the database holds it: played on, and saved over another tab's version.
pub fn series(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let Ok(series) = Series::read(&text, ID) else { return };
    assert_eq!(Series::read(&series.to_string(), "").as_ref(), Ok(&series));
    let mut lane = Lane::open(&text, "", ID).unwrap();
    for pins in [10, 7, 3] {
        lane.view().unwrap();
        let _ = lane.bowl(Delivery::Pins(pins));
    }
    assert_eq!(Lane::open(&lane.save(), &lane.save_steps(), "").unwrap().save(), lane.save());

    let [base, mine] = [&*text, &lane.save()].map(|text| SavedSeries::new(ID, 1.0, text.into()));
    for stored in STORED.map(|text| SavedSeries::new(ID, 1.0, text.into())) {
        for base in [&base, &stored] {
            let mut history = History::default();
            history.apply(reconcile(Some(base), &mine, Some(&stored), 1.0).unwrap().swaps);
            check_views(&history);
        }
    }
    if let Ok(fragment) = link::write(ID, &text) {
        merges(&Incoming::of_link(&fragment, 1.0).unwrap());
    }
}

/// A league as the database holds it, beside the series of the fixture's matches.
pub fn league(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let Ok(league) = StoredLeague::read(&text) else { return };
    assert_eq!(StoredLeague::read(&league.to_text()).as_ref(), Ok(&league));
    let mut history = History::default();
    let fixture = Incoming::of_backup(include_bytes!("../fixtures/format-4/backup.json")).unwrap();
    history.apply(history.merge(&fixture, &Decisions::default(), 1.0).unwrap().swaps);
    history.put(SavedSeries::new(&history.leagues()[0].id, 1.0, text.into()));
    check_views(&history);
}

/// The id of the fixtures' series, whose mutants then meet another version of themselves.
const ID: &str = "0123456789abcdef";
const STORED: [&str; 4] = [
    include_str!("../fixtures/format-1/series.txt"),
    include_str!("../fixtures/format-2/series.txt"),
    include_str!("../fixtures/format-3/series.txt"),
    include_str!("../fixtures/format-4/series.txt"),
];

/// Whatever is chosen, a merge adds what it says, can be taken back, and leaves a history that a backup restores.
fn merges(incoming: &Incoming) {
    for (stored, keep) in STORED.into_iter().flat_map(|it| [Keep::Mine, Keep::Theirs, Keep::Both].map(|c| (it, c))) {
        let mut history = History::default();
        history.put(SavedSeries::new(ID, 0.0, stored.into()));
        let (before, preview) = (history.records(), history.preview(incoming, &Decisions::default()));
        let merged = history.merge(incoming, &Decisions { all: Some(keep), ..Decisions::default() }, 1.0).unwrap();
        history.apply(merged.swaps.clone());
        assert!(history.unreadable().len() <= merged.effect.unreadable as usize);
        if preview.question_count == 0 {
            assert_eq!(history.records().len(), before.len() + preview.fresh.count as usize);
        }
        check_views(&history);

        let (backup, mut restored) =
            (Incoming::of_backup(history.backup().unwrap().as_bytes()).unwrap(), History::default());
        restored.apply(restored.merge(&backup, &Decisions::default(), 1.0).unwrap().swaps);
        assert_eq!(restored.records().len(), history.records().len());

        history.apply(history.reversal(&merged.swaps, 1.0).swaps);
        assert_eq!(history.records(), before);
    }
}

fn check_views(history: &History) {
    assert_eq!(history.page(&Filter::default(), 0, 100).games as usize, history.records().len());
    assert!(history.deleted(100).items.iter().all(|item| item.summary.is_some() || item.league.is_some()));
    for id in history.leagues().into_iter().map(|league| league.id) {
        let (league, season) = (history.league(&id).unwrap(), history.season(&id).unwrap());
        history.standings(&id, season.latest, 1).unwrap();
        history.league_csv(&id).and(history.league_json(&id)).unwrap();
        for scheduled in league.weeks.iter().flat_map(|week| &week.matches) {
            history.grid(&scheduled.id).unwrap();
            let shown = history.shown(&scheduled.id).unwrap();
            Lane::open(&shown, "", "").unwrap().view().unwrap();
        }
    }
    history.report(&Query::default());
}
