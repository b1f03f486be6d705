//! Two devices bowl, correct, delete, restore, undo, and swap links, backups and CSV, with two tabs open.
//! The model knows only which games each should have: none may be lost, and none counted twice.

use std::collections::BTreeSet;

use proptest::prelude::*;
use tenpin::history::{Choice, Entry, History, Incoming, Swap, reconcile};
use tenpin::series::{Game, Row, Series};
use tenpin::{GameRecord, Rules};

use super::device::*;
use crate::support::{game, seeded};

/// Tells one bowler's game from every other. It is spelt out in the first frames, or is the total less 100.
type Serial = u16;
type Serials = BTreeSet<Serial>;

fn marks(serial: Serial, ninth: Option<u8>) -> String {
    // Twice over, so that two games never differ in one frame alone.
    let start = format!("{}- {}- {}- ", serial / 81 + 1, serial / 9 % 9 + 1, serial % 9 + 1).repeat(2);
    ninth.map_or(start.clone(), |pins| format!("{start}1- 1- {}- 1-", pins % 3 + 1))
}

fn serial_of(record: &GameRecord) -> Serial {
    let Some(notation) = record.notation() else { return record.score() - 100 };
    notation.bytes().step_by(3).take(3).fold(0, |serial, digit| serial * 9 + u16::from(digit - b'1'))
}

fn serials(history: &History) -> Serials {
    let all: Vec<_> = history.records().iter().map(serial_of).collect();
    let distinct: Serials = all.iter().copied().collect();
    assert_eq!(distinct.len(), all.len(), "a game is counted twice");
    distinct
}

fn serials_in(series: &Series) -> Serials {
    serials(&holding(series))
}

/// Every version of every game that the user can still get at.
fn versions(history: &mut History) -> Vec<GameRecord> {
    let removed: Vec<_> = history.bin_ids().iter().map(|id| holding(&history.stored(id))).collect();
    removed.iter().chain([&*history]).flat_map(History::records).collect()
}

fn assert_none_lost(before: &[GameRecord], after: &[GameRecord]) {
    for was in before {
        let holds = |it: &GameRecord| it.notation().unwrap_or("").starts_with(was.notation().unwrap_or(""));
        assert!(
            after.iter().any(|it| serial_of(it) == serial_of(was) && it.bowler == was.bowler && holds(it)),
            "{was:?} is lost"
        );
    }
}

#[derive(Default)]
struct Phone {
    history: History,
    expected: Serials,
    /// The latest change, and what was expected before it.
    undo: Option<(Vec<Swap>, Serials)>,
}

#[derive(Default)]
struct World {
    serial: Serial,
    /// Whatever has been exported, and the games in it.
    post: Vec<(Incoming, Vec<GameRecord>)>,
}

fn pick<T>(items: &[T], wish: u8) -> Option<&T> {
    items.get(usize::from(wish).checked_rem(items.len())?)
}

impl World {
    fn bowl(&mut self, names: &[String], date: Option<&str>, wish: u8) -> Game {
        let bowler = |(name, number): (&String, u16)| {
            self.serial += 1;
            let ninth = ((u16::from(wish) + number) % 4 > 0).then_some(wish);
            let row = Row::new(number, tenpin::series::Person::named(name).unwrap(), Default::default());
            match (u16::from(wish) + number) % 5 {
                0 if self.serial <= 200 => Row { total_alone: Some(100 + self.serial), ..row },
                _ => Row { balls: game(&marks(self.serial, ninth)), ..row },
            }
        };
        let mut game = Game::new(Rules::Traditional, names.iter().zip(1..).map(bowler).collect());
        game.occasion.date = date.and_then(|date| date.parse().ok());
        // A genuine id is random, and a failure must repeat.
        let text = Series::of(game.clone()).to_string().replace(&game.id.to_string(), &format!("{:04x}", self.serial));
        Series::read(&text, "").unwrap().games.remove(0)
    }

    /// What a tab does: it bowls another game, or finishes or corrects one.
    fn play(&mut self, series: &Series, wish: u8) -> Series {
        changed(series, |games| {
            let last = games.last().unwrap().clone();
            if wish.is_multiple_of(3) {
                let names: Vec<_> = last.rows.iter().map(|it| it.name().to_owned()).collect();
                return games.push(Game {
                    order: last.order + 1,
                    occasion: last.occasion,
                    ..self.bowl(&names, None, wish)
                });
            }
            let index = usize::from(wish / 3) % games.len();
            let seat = usize::from(wish / 7) % games[index].rows.len();
            let bowler = &mut games[index].rows[seat];
            if bowler.has_balls() {
                bowler.balls = game(&marks(serial_of(&GameRecord::from(&bowler.balls)), Some(wish / 11)));
            }
        })
    }

    fn step(&mut self, phone: &mut Phone, [kind, which, wish, other]: [u8; 4]) {
        let Phone { history, expected, undo } = phone;
        let (was, last, before) = (expected.clone(), undo.take(), versions(history));
        let chosen = pick(&history.rows(), which).map(|row| row.id.clone()).map(|id| (history.stored(&id), id));
        let choice = *pick(&[None, Some(Choice::Mine), Some(Choice::Theirs)], other).unwrap();
        match (kind % 16, chosen) {
            (0..=3, _) if !self.post.is_empty() => {
                let (incoming, records) = pick(&self.post, wish).unwrap();
                *undo = Some((history.choose(incoming, choice).swaps, was));
                expected.extend(records.iter().map(serial_of));
                assert_none_lost(&[before, records.clone()].concat(), &versions(history));
                assert_eq!(history.counts(incoming)[0], 0);
            }
            (4, Some((series, id))) => self.post.push((link_to(&id, &series), holding(&series).records())),
            (5, _) => self.post.push((history.backed_up(), history.records())),
            (6, Some(_)) => self.post.push((history.exported(), history.records())),
            (7 | 8, Some((series, id))) => {
                let series = self.play(&series, wish);
                expected.extend(serials_in(&series));
                history.put(entry(&id, &series));
            }
            (9, Some((base, id))) => {
                let (first, second) = (self.play(&base, wish), self.play(&base, other));
                history.put(entry(&id, &first));
                let [base_entry, mine]: [Entry; 2] = [&base, &second].map(|series| entry(&id, series));
                history.apply(reconcile(Some(&base_entry), &mine, history.entry(&id), NOW).unwrap().swaps);
                for series in [&first, &second] {
                    expected.extend(serials_in(series));
                    let own = changed(series, |games| games.retain(|game| !base.games.contains(game)));
                    assert_none_lost(&holding(&own).records(), &versions(history));
                }
            }
            (10 | 11, Some((series, id))) => {
                let game = pick(&series.games, wish).filter(|_| other % 3 > 0);
                *expected = &was - &serials_in(&game.cloned().map_or(series.clone(), Series::of));
                *undo = Some((history.delete(&id, game), was));
                assert_none_lost(&before, &versions(history));
            }
            (12 | 13, _) => {
                let Some(id) = pick(&history.bin_ids(), wish).cloned() else { return };
                expected.extend(serials_in(&history.stored(&id)));
                history.restore(&id, choice);
                assert_none_lost(&before, &versions(history));
            }
            (14, _) => {
                let Some((swaps, earlier)) = last else { return };
                *undo = Some((history.undo(&swaps), was));
                *expected = earlier;
            }
            _ => {
                let names = ["Ann", "Bo", "Cy"].map(String::from);
                let date = [None, Some(DAY), Some("2026-11-04")][usize::from(other % 3)];
                let series = Series::of(self.bowl(&names[usize::from(which % 3)..], date, wish));
                expected.extend(serials_in(&series));
                history.put(entry(&format!("s{}", self.serial), &series));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_game_is_lost_or_counted_twice(steps in prop::collection::vec(any::<(bool, [u8; 4])>(), 1..60)) {
        let (mut world, mut phones) = (World::default(), [Phone::default(), Phone::default()]);
        for (second, step) in steps {
            let phone = &mut phones[usize::from(second)];
            world.step(phone, step);
            prop_assert_eq!(&serials(&phone.history), &phone.expected);
            prop_assert!(phone.history.unreadable().is_empty());
        }
    }
}
