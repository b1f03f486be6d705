//! What users have stored must open in every later release. The fixtures are never edited; a new format adds its own.

use tenpin::history::{Decisions, History, Incoming, SavedSeries, StoredLeague, backup, link};
use tenpin::lane::Lane;
use tenpin::series::{Blind, Points, Presence, Series, Terms, stable_hash};
use tenpin::{Handicap, Rules};

use crate::history::device::*;
use crate::support::*;

const SERIES: &str = include_str!("../fixtures/format-1/series.txt");
const ID: &str = "0123456789abcdef";
const LINK: &str = include_str!("../fixtures/format-1/link.txt");
const BACKUP: &str = include_str!("../fixtures/format-1/backup.json");
const CSV: &str = include_str!("../fixtures/format-1/games.csv");
const SERIES_2: &str = include_str!("../fixtures/format-2/series.txt");
const LINK_2: &str = include_str!("../fixtures/format-2/link.txt");
const BACKUP_2: &str = include_str!("../fixtures/format-2/backup.json");
const SERIES_3: &str = include_str!("../fixtures/format-3/series.txt");
const LINK_3: &str = include_str!("../fixtures/format-3/link.txt");
const BACKUP_3: &str = include_str!("../fixtures/format-3/backup.json");
const CSV_3: &str = include_str!("../fixtures/format-3/games.csv");
const SERIES_4: &str = include_str!("../fixtures/format-4/series.txt");
const LINK_4: &str = include_str!("../fixtures/format-4/link.txt");
const BACKUP_4: &str = include_str!("../fixtures/format-4/backup.json");
const CSV_4: &str = include_str!("../fixtures/format-4/games.csv");
const LEAGUE_4: &str = include_str!("../fixtures/format-4/league.txt");

#[test]
fn a_series_of_format_1_opens_whole() {
    let Series { games } = Series::read(SERIES, ID).unwrap();
    assert_eq!(Series::read(&Series { games: games.clone() }.to_string(), "").unwrap().games, games);
    let terms: Vec<_> = games
        .iter()
        .map(|it| (it.occasion.date.unwrap().to_string(), it.rules, it.terms.handicap, it.ended_early, it.called))
        .collect();
    assert_eq!(
        terms,
        [
            ("2026-11-03".into(), Rules::Traditional, Handicap::new(210, 80).ok(), true, None),
            ("2026-11-04".into(), Rules::NoTap, None, false, Some(1)),
        ]
    );
    assert_eq!(games[0].to_value(), format!("Zoë: {GAME}\nA\\B\tC: (8)[7-10]1[10] ? F/"));
    assert_eq!(games[1].to_value(), "Zoë: X\n8/ (7)");
    let settings: Vec<_> = games[0]
        .rows
        .iter()
        .map(|it| {
            (
                it.number,
                it.lineup.people[0].average,
                it.team.as_str(),
                it.game_target,
                it.series_target,
                it.withdrawal.is_some(),
            )
        })
        .collect();
    assert_eq!(
        settings,
        [(1, Some(150), "Team 1", Some(200), Some(600), false), (2, None, "Team 2", None, None, true)]
    );
}

#[test]
fn a_link_of_format_1_opens_whole() {
    let (id, text) = link::read(LINK.trim()).unwrap();
    assert_eq!((id.as_str(), Series::read(&text, ID)), (ID, Series::read(SERIES, ID)));
    assert_eq!(link::read(&link::write(&id, &text).unwrap()), Ok((id, text)));
}

#[test]
fn a_backup_and_a_csv_of_format_1_open_whole() {
    let mut history = History::default();
    assert_eq!(history.take(&Incoming::of_backup(BACKUP.as_bytes()).unwrap()), [5, 0, 0, 0]);
    assert_eq!(Series::read(&history.saved(ID).unwrap().text, ID), Series::read(SERIES, ID));
    let reading = read(CSV);
    assert_eq!(reading.games.iter().map(|game| game.score()).collect::<Vec<_>>(), [145, 167, 19, 10, 24]);
    assert_eq!((reading.games, reading.problems), (history.records(), vec![]));
    // One of them has no date.
    assert_eq!((history.take(&file(CSV)), history.records().len()), ([0, 0, 5, 0], 5));
    assert_eq!(history.take(&Incoming::of_link(LINK.trim(), NOW).unwrap()), [0, 0, 4, 0]);
}

#[test]
fn a_series_of_format_2_opens_whole() {
    let series = Series::read(SERIES_2, "").unwrap();
    assert_eq!(series.to_string(), SERIES_2.replacen('2', "4", 1));
    let [first, second] = &series.games[..] else { panic!() };
    let heads = [first, second]
        .map(|it| (it.id.to_string(), it.id.is_made_up(), it.order, it.rules, it.ended_early, it.called));
    assert_eq!(
        heads,
        [
            ("1a2b3c4d5e6f".into(), false, 1, Rules::Traditional, true, None),
            ("9234567890abcdef".into(), true, 3, Rules::NoTap, false, Some(1))
        ]
    );
    let terms = Terms {
        handicap: Some(Handicap::new(210, 80).unwrap().with_max(45)),
        blind: Blind { penalty: 15, vacancy: 125 },
        points: Points { game: 4, series: 3, position: 1, position_series: 0 },
        planned: 4,
    };
    assert_eq!(first.terms, terms);
    assert_eq!(first.occasion.date.unwrap().to_string(), "2026-11-03");
    assert_eq!(first.occasion.note, "Dry lanes\n\tand a \\ too");
    assert_eq!(first.occasion.tags, ["Tuesday league", "Hall\t2"]);
    assert_eq!(first.to_value(), format!("Zoë: {GAME}\nA\\B\tC: (8)[7-10]1[10] ? F/\nCy: = 145\nDi: = 145"));
    let settings: Vec<_> = series
        .all_rows()
        .map(|it| {
            (
                it.number,
                it.lineup.people[0].average,
                it.team.as_str(),
                it.game_target,
                it.series_target,
                it.withdrawal.is_some(),
                it.presence,
                it.missed,
            )
        })
        .collect();
    assert_eq!(
        settings,
        [
            (1, Some(150), "Pin Pals", Some(200), Some(600), false, Presence::Bowling, 0),
            (2, None, "Pin Pals", None, None, true, Presence::Bowling, 0),
            (3, Some(160), "Splitters", None, None, false, Presence::Absent, 0),
            (4, Some(140), "Splitters", None, None, false, Presence::ByTotal, 0),
            (1, Some(150), "", Some(200), Some(600), false, Presence::Bowling, 0),
            (5, None, "", None, None, false, Presence::Bowling, 2),
        ]
    );
}

/// The figures are those that the releases which wrote these formats give.
#[test]
fn series_of_formats_1_and_2_have_the_totals_that_they_had() {
    let totals = |text| {
        let series = Series::read(text, ID).unwrap();
        let of_game = |index| series.standings(index).rows.iter().map(|it| (it.total, it.series)).collect::<Vec<_>>();
        [of_game(0), of_game(1)]
    };
    assert_eq!(totals(SERIES), [vec![(215, 215), (19, 19)], vec![(10, 225), (24, 24)]]);
    assert_eq!(totals(SERIES_2), [vec![(212, 212), (19, 19), (185, 185), (190, 190)], vec![(10, 222), (24, 24)]]);
}

#[test]
fn a_link_and_a_backup_of_format_2_open_whole() {
    assert_eq!(link::read(LINK_2.trim()), Ok((ID.into(), SERIES_2.replacen('2', "4", 1))));
    let mut history = History::default();
    assert_eq!(history.take(&Incoming::of_backup(BACKUP_2.as_bytes()).unwrap()), [6, 0, 0, 0]);
    assert_eq!(history.saved(ID), Some(&SavedSeries::new(ID, 1_793_736_000_000.0, SERIES_2.replacen('2', "4", 1))));
    assert_eq!(History::default().take(&history.backed_up()), [6, 0, 0, 0]);
}

/// Format 4 only adds lines.
fn in_format_4(series: &str) -> String {
    series.replacen("tenpin\t3", "tenpin\t4", 1)
}

#[test]
fn a_field_that_a_later_release_has_named_is_never_passed_over() {
    let later = in_format_4(SERIES_3).replacen("\nbowler", "\nteamHandicap\t90\nbowler", 1);
    assert!(Series::read(&later, "").unwrap_err().to_string().contains("newer version"));
}

#[test]
fn a_series_of_format_3_opens_whole() {
    let series = Series::read(SERIES_3, "").unwrap();
    assert_eq!(series.to_string(), in_format_4(SERIES_3));
    assert_eq!(series.games.iter().map(|game| game.changed).collect::<Vec<_>>(), [0x1a1_a42e_9c00, 0x1a1_a465_8a80]);
    let totals = |index| series.standings(index).rows.iter().map(|it| (it.score, it.total)).collect::<Vec<_>>();
    assert_eq!(totals(0), [(172, 212), (161, 217), (114, 170), (120, 192)]);
    assert_eq!(totals(1), [(10, 50), (8, 80), (130, 186), (120, 192)]);
    let [side, shared, ..] = &holding(&series).records()[..] else { panic!() };
    assert_eq!((side.bowler.as_deref(), side.by[..3].join("|")), (Some("Owls"), "Zoë|Bo; Jr|Zoë".into()));
    assert_eq!((shared.by[4..6].join("|"), shared.tags.join("|")), ("Cam|Fay".into(), "League|$20".into()));
}

#[test]
fn a_link_a_backup_and_a_csv_of_format_3_open_whole() {
    assert_eq!(link::read(LINK_3.trim()), Ok((ID.into(), in_format_4(SERIES_3))));
    let mut history = History::default();
    assert_eq!(history.take(&Incoming::of_backup(BACKUP_3.as_bytes()).unwrap()), [6, 0, 0, 0]);
    assert_eq!(history.saved(ID), Some(&SavedSeries::new(ID, 1_793_736_000_000.0, in_format_4(SERIES_3))));
    let reading = read(CSV_3);
    assert_eq!((reading.games, reading.problems), (history.records(), vec![]));
}

#[test]
fn a_series_and_a_link_of_format_4_open_whole() {
    let series = Series::read(SERIES_4, "").unwrap();
    assert_eq!(series.to_string(), SERIES_4);
    assert_eq!(series.games[0].terms.points, Points { game: 4, series: 2, position: 1, position_series: 2 });
    let regular = series.games[1].rows[1].lineup.people[0].regular.as_deref().unwrap();
    assert_eq!((regular.name.as_str(), regular.average), ("Cam", Some(160)));
    assert_eq!(link::read(LINK_4.trim()), Ok((ID.into(), SERIES_4.into())));
}

#[test]
fn a_league_a_backup_and_a_csv_of_format_4_open_whole() {
    let league = StoredLeague::read(LEAGUE_4).unwrap();
    assert_eq!(league.to_text(), LEAGUE_4);
    let mut history = History::default();
    assert_eq!(history.take(&Incoming::of_backup(BACKUP_4.as_bytes()).unwrap()), [10, 0, 0, 0]);
    assert_eq!(history.league("league-1"), Some(&league));
    let teams = history.standings("league-1", 2, 1).unwrap().teams;
    let table: Vec<_> = teams.iter().map(|team| (team.name.as_str(), team.won, team.total)).collect();
    assert_eq!(table, [("Reds", 2.0, 435), ("Blues", 0.5, 418), ("Owls", 0.0, 0)]);
    let reading = read(CSV_4);
    assert!(reading.games[0].shared);
    assert_eq!((reading.games, reading.problems), (history.records(), vec![]));
}

#[test]
fn a_backup_is_known_by_its_start_and_costs_only_its_damaged_series() {
    let marked = format!("\u{feff}\n {BACKUP_2}");
    assert!(backup::is_backup(marked.as_bytes()) && Incoming::of_backup(marked.as_bytes()).is_ok());
    assert!(!backup::is_backup(b"tenpin-backup: 145") && !backup::is_backup(b"{\"format\": \"other\"}"));
    let damaged = Incoming::of_backup(BACKUP_2.replacen("\"text\"", "\"test\"", 1).as_bytes()).unwrap();
    let preview = History::default().preview(&damaged, &Decisions::default());
    assert_eq!((preview.fresh.count, preview.problem_count), (5, 1));
    assert_eq!(preview.problems, ["series 1 cannot be restored: it is damaged"]);
}

#[test]
fn a_series_too_long_for_a_link_is_refused() {
    let noise: String = (0..3000).map(|seed| format!("{:x}", stable_hash(&seed.to_string()))).collect();
    assert!(link::pack(&noise).unwrap_err().to_string().contains("too long for a link"));
    assert!(link::read(&"s".repeat(16 * 1024 + 1)).unwrap_err().to_string().contains("longer than any"));
}

#[test]
fn whatever_is_cut_short_or_altered_is_refused() {
    for link in [LINK, LINK_2, LINK_3].map(str::trim) {
        for end in 0..link.len() {
            assert!(link::read(&link[..end]).is_err());
            let other = if link[end..].starts_with('A') { 'B' } else { 'A' };
            let altered = format!("{}{other}{}", &link[..end], &link[end + 1..]);
            assert!(link::read(&altered).is_err() || link::read(&altered) == link::read(link), "{altered}");
        }
    }
    for series in [SERIES, SERIES_2, SERIES_3] {
        for (end, _) in series.char_indices() {
            assert_eq!(Lane::open(&series[..end], "", ID).unwrap_err().to_string(), "it is damaged");
        }
    }
    let refusal = |text: &str| Incoming::of_backup(text.as_bytes()).err().unwrap().to_string();
    assert!(refusal(&BACKUP[..200]).contains("damaged or incomplete"));
    assert!(refusal(&BACKUP.replace("tenpin-backup", "other")).contains("damaged or incomplete"));
    assert!(refusal(&BACKUP_2.replace("\"version\": 2", "\"version\": 5")).contains("newer version"));
    assert!(link::read(&LINK_2.trim().replacen("s2.", "s5.", 1)).unwrap_err().to_string().contains("newer version"));
}
