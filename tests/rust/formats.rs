//! What users have stored must open in every later release. The fixtures are never edited; a new format adds its own.

use tenpin::files::ReadOptions;
use tenpin::history::{Import, link};
use tenpin::lane::Lane;
use tenpin::series::Series;
use tenpin::{Handicap, Rules};

use crate::history::Storage;
use crate::support::*;

const SERIES: &str = include_str!("../fixtures/format-1/series.txt");
const ID: &str = "0123456789abcdef";
const LINK: &str = include_str!("../fixtures/format-1/link.txt");
const BACKUP: &str = include_str!("../fixtures/format-1/backup.json");
const CSV: &str = include_str!("../fixtures/format-1/games.csv");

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
        .bowlers
        .iter()
        .map(|it| (it.number, it.average, it.team.as_str(), it.game_target, it.series_target, it.left))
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
    let mut history = Storage::default();
    assert_eq!(history.import(BACKUP), (5, 5, 0));
    assert_eq!(Series::read(&history.0[ID].text, ID), Series::read(SERIES, ID));
    let reading = read(CSV);
    assert_eq!(reading.games.iter().map(|game| game.score()).collect::<Vec<_>>(), [145, 167, 19, 10, 24]);
    assert_eq!((reading.games, reading.problems), (history.archive().records(), vec![]));
}

#[test]
fn whatever_is_cut_short_or_altered_is_refused() {
    let link = LINK.trim();
    for end in 0..link.len() {
        assert!(link::read(&link[..end]).is_err());
        let altered =
            format!("{}{}{}", &link[..end], if link[end..].starts_with('A') { 'B' } else { 'A' }, &link[end + 1..]);
        assert!(link::read(&altered).is_err() || link::read(&altered) == link::read(link), "{altered}");
    }
    for (end, _) in SERIES.char_indices() {
        assert_eq!(Lane::open(&SERIES[..end], "", ID).unwrap_err().to_string(), "it is damaged");
    }
    let refusal = |text: &str| Import::of_file(text.as_bytes(), ReadOptions::default(), 0.0).err().unwrap().to_string();
    assert!(refusal(&BACKUP[..200]).contains("damaged or incomplete"));
    assert!(refusal(&BACKUP.replace("\"version\": 1", "\"version\": 2")).contains("newer version"));
    assert!(link::read(&link.replacen("s1.", "s2.", 1)).unwrap_err().to_string().contains("newer version"));
}
