//! What must hold for any input to each reader. The fuzzer searches for a breach; the tests replay its findings.

use tenpin::files::{ReadOptions, read_games, write_csv};
use tenpin::history::{Entry, History, Import, link};
use tenpin::lane::Lane;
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
    let reading = read_games(bytes, ReadOptions::default()).unwrap();
    let again = read_games(write_csv(&reading.games).as_bytes(), ReadOptions::default()).unwrap();
    assert_eq!((again.games, again.problems), (reading.games, vec![]));
}

/// The input is tried as a link, and as a link's contents, since no mutation gets past the checksum.
pub fn link(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for fragment in [text.to_string(), link::write("0a", &text).unwrap_or_default()] {
        let Ok((id, series)) = link::read(&fragment) else { continue };
        assert_eq!(link::read(&link::write(&id, &series).unwrap()).unwrap(), (id, series.clone()));
        let mut lane = Lane::open(&series, "", "").unwrap();
        for pins in [10, 7, 3] {
            lane.view().unwrap();
            let _ = lane.bowl(Delivery::Pins(pins));
        }
        assert_eq!(Lane::open(lane.save(), &lane.save_steps(), "").unwrap().save(), lane.save());
    }
}

pub fn backup(bytes: &[u8]) {
    let Some(archive) = imported(bytes) else { return };
    let restored = imported(archive.backup().as_bytes()).unwrap();
    assert_eq!(restored.records(), archive.records());
    restored.report("", Rules::Traditional, None);
}

fn imported(bytes: &[u8]) -> Option<History> {
    let (mut import, mut archive) = (Import::of_file(bytes, ReadOptions::default(), 1.0).ok()?, History::default());
    while import.step(&archive).unwrap() < 1.0 {}
    for write in import.writes {
        archive.add(Entry { id: write.id, added: write.added, text: write.to.unwrap() });
    }
    Some(archive)
}
