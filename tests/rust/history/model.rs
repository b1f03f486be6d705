//! Two devices bowl, correct, delete, restore and undo, with two tabs open. They swap links, backups and CSV, and
//! import files that are then mended. The model knows only which games each should have, and which version is the
//! latest: none may be lost, none counted twice, and no correction undone.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use proptest::prelude::*;
use serde_json::Value;
use tenpin::history::{Decisions, History, Incoming, Keep, Swap, reconcile};
use tenpin::series::{Game, GameId, Person, Row, Series};
use tenpin::{Date, GameRecord, Rules};

use super::device::*;
use crate::support::{game, seeded};

/// Tells one bowler's game from every other. It is spelt out in the first frames, or is the total less 100.
type Serial = u16;
type Serials = BTreeSet<Serial>;

/// A correction may add or remove a foul, a split, the pins left or whole frames.
const ENDINGS: [&str; 7] =
    ["", "1- 1- 1- 1-", "1- 1- 2- 1-", "1- F1 1- 1-", "1- -1 1- 1-", "1- (8)1 9[10]- 1-", "1- 81 9- 1"];

/// A prime, so that two serials have one of their six frames in common at most.
const FRAMES: u16 = 43;

static OPEN_FRAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let frames = (1..10).flat_map(|first| (0..10 - first).map(move |second| format!("{first}{second}")));
    frames.map(|frame| frame.replace('0', "-")).collect()
});

/// Six frames, so that most of a game stays through any correction.
fn marks(serial: Serial, wish: u8) -> String {
    let frame = |index| OPEN_FRAMES[usize::from((serial + index * (serial / FRAMES)) % FRAMES)].clone() + " ";
    (0..6).map(frame).collect::<String>() + pick(&ENDINGS, wish).unwrap()
}

fn serial_in(notation: Option<&str>, score: u16) -> Serial {
    let Some(notation) = notation else { return score - 100 };
    let [first, second] =
        [0, 3].map(|at| OPEN_FRAMES.iter().position(|it| *it == notation[at..at + 2]).unwrap() as u16);
    (second + FRAMES - first) % FRAMES * FRAMES + first
}

fn serial_of(record: &GameRecord) -> Serial {
    serial_in(record.notation(), record.score())
}

fn serials(history: &History) -> Serials {
    let all: Vec<_> = history.records().iter().map(serial_of).collect();
    let distinct: Serials = all.iter().copied().collect();
    assert_eq!(distinct.len(), all.len(), "a game is counted twice: {all:?}");
    distinct
}

fn serials_in(series: &Series) -> Serials {
    serials(&holding(series))
}

/// The games on one side of a question, as the user sees them.
fn serials_shown(versions: Value) -> Vec<Serial> {
    let lines = versions.as_array().unwrap().iter().flat_map(|version| version["bowlers"].as_array().unwrap());
    lines.map(|line| serial_in(line["notation"].as_str(), line["score"].as_u64().unwrap() as u16)).collect()
}

/// Every version of every game that the user can still get at.
fn versions(history: &mut History) -> Vec<GameRecord> {
    let removed: Vec<_> = history.bin_ids().iter().map(|id| holding(&history.stored(id))).collect();
    removed.iter().chain([&*history]).flat_map(History::records).collect()
}

/// Each is still there ball for ball. Only a name or a date that it lacked may have been filled in.
fn assert_none_lost(before: &[GameRecord], after: &[GameRecord]) {
    for was in before {
        let has_label = |it: &GameRecord| {
            (was.bowler.is_none() || it.bowler == was.bowler) && (was.date.is_none() || it.date == was.date)
        };
        let holds = |it: &GameRecord| (it.notation(), it.score()) == (was.notation(), was.score()) && has_label(it);
        assert!(after.iter().any(holds), "{was:?} is lost");
    }
}

/// The games that began on a card.
fn card_games(history: &mut History) -> BTreeMap<GameId, Game> {
    let games = history.rows().into_iter().flat_map(|summary| history.stored(&summary.id).games).collect::<Vec<_>>();
    games.into_iter().filter(|game| !game.id.is_made_up()).map(|game| (game.id, Game { order: 1, ..game })).collect()
}

/// Something that was exported.
struct Parcel {
    incoming: Incoming,
    records: Vec<GameRecord>,
    /// Those that it holds with their ids.
    games: BTreeMap<GameId, Game>,
}

#[derive(Default)]
struct Phone {
    history: History,
    expected: Serials,
    /// The latest change, and what was expected before it.
    undo: Option<(Vec<Swap>, Serials)>,
}

impl Phone {
    /// Merges as a user who looks at each question. Of games that really are the same, they say `keep`. With none,
    /// they leave whatever is ticked unread.
    fn merge(&mut self, incoming: &Incoming, mut arriving: Serials, keep: Option<Keep>, now: f64) {
        let (before, mut decisions) = (versions(&mut self.history), Decisions::default());
        let mut unsure = Serials::new();
        for question in self.history.preview(incoming, &decisions).questions {
            if keep.is_none() && question.ticked.is_some() {
                continue;
            }
            let [mine, theirs] = [&question.mine, &question.theirs].map(|it| serials_shown(serde_json::json!(it)));
            let shared = theirs.iter().filter(|serial| mine.contains(serial)).count();
            let answer = if shared == 0 {
                Keep::Both
            } else if question.is_one_game || shared + question.further as usize == theirs.len() {
                keep.unwrap_or(Keep::Mine)
            } else {
                // No answer fits all of them, so some of theirs stay where they came from.
                unsure.extend(theirs.iter().filter(|serial| !mine.contains(serial) && arriving.remove(serial)));
                Keep::Mine
            };
            decisions.each.push((question.number as usize, answer));
        }
        let swaps = self.history.merge(incoming, &decisions, now).unwrap().swaps;
        self.history.store(&swaps);
        self.undo = Some((swaps, self.expected.clone()));
        self.expected.extend(arriving.into_iter().chain(&unsure & &serials(&self.history)));
        assert_none_lost(&before, &versions(&mut self.history));
    }

    fn receive(&mut self, parcel: &Parcel, keep: Option<Keep>, now: f64) {
        let mine = card_games(&mut self.history);
        self.merge(&parcel.incoming, parcel.records.iter().map(serial_of).collect(), keep, now);
        let kept = card_games(&mut self.history);
        for (mine, theirs) in parcel.games.values().filter_map(|theirs| Some((mine.get(&theirs.id)?, theirs))) {
            let lacks_balls = mine.rows.iter().zip(&theirs.rows).any(|(a, b)| a.bowled().count() > b.bowled().count());
            let takes_theirs = keep.map_or(theirs.changed > mine.changed && !lacks_balls, |keep| keep == Keep::Theirs);
            let (whole, kept) = (if takes_theirs { theirs } else { mine }, &kept[&mine.id]);
            assert_eq!((kept.to_value(), &kept.occasion), (whole.to_value(), &whole.occasion));
        }
        // Whatever the answers were, the same again adds nothing unasked.
        assert_eq!(self.history.counts(&parcel.incoming)[0], 0);
    }
}

#[derive(Default)]
struct World {
    serial: Serial,
    clock: u64,
    post: Vec<Parcel>,
}

fn pick<T>(items: &[T], wish: u8) -> Option<&T> {
    items.get(usize::from(wish).checked_rem(items.len())?)
}

impl World {
    fn now(&mut self) -> u64 {
        self.clock += 1000;
        NOW as u64 + self.clock
    }

    fn bowl(&mut self, names: &[String], date: Option<Date>, wish: u8) -> Game {
        let row = |(name, number): (&String, u16)| {
            self.serial += 1;
            let row = Row::new(number, Person::named(name).unwrap(), Rules::Traditional);
            // Nothing could tell an undated game again by its total, or by its first frames.
            match (u16::from(wish) + number) % 5 {
                _ if date.is_none() => Row { balls: game(&marks(self.serial, 1)), ..row },
                0 if self.serial <= 200 => Row { total_alone: Some(100 + self.serial), ..row },
                _ => Row { balls: game(&marks(self.serial, wish / 5)), ..row },
            }
        };
        let mut game = Game::new(Rules::Traditional, names.iter().zip(1..).map(row).collect());
        (game.occasion.date, game.changed) = (date, self.now());
        // A card's id is random, and a failure must repeat.
        let text = Series::of(game.clone()).to_string().replace(&game.id.to_string(), &format!("{:04x}", self.serial));
        Series::read(&text, "").unwrap().games.remove(0)
    }

    /// What a tab does: it bowls another game, or corrects one.
    fn play(&mut self, series: &Series, wish: u8) -> Series {
        changed(series, |games| {
            let last = games.last().unwrap().clone();
            if wish.is_multiple_of(3) {
                let names: Vec<_> = last.rows.iter().map(|it| it.name().to_owned()).collect();
                return games.push(Game { order: last.order + 1, ..self.bowl(&names, last.occasion.date, wish) });
            }
            let index = usize::from(wish / 3) % games.len();
            let Game { rows, occasion, changed, id, .. } = &mut games[index];
            let seat = usize::from(wish / 7) % rows.len();
            if rows[seat].has_balls() && occasion.date.is_some() && !id.is_made_up() && wish % 3 == 1 {
                rows[seat].balls = game(&marks(serial_of(&GameRecord::from(&rows[seat].balls)), wish / 11));
            } else if occasion.tags.pop().is_none() {
                occasion.tags.push("League".into());
            }
            *changed = self.now();
        })
    }

    /// A file of two new bowlers' night, first with a fault and then mended.
    fn faulty_file(&mut self, fault: u8, wish: u8) -> [Vec<GameRecord>; 2] {
        let names = ["Di", "Ed"].map(|name| format!("{name} {}", self.serial));
        let date = Date::new(2030 + self.serial, 3, 9);
        let games: Vec<_> = (0..3).map(|number| self.bowl(&names, date, wish.wrapping_add(number))).collect();
        let mended = holding(&Series { games }).records();
        let mut faulty = mended.clone();
        for (index, record) in faulty.iter_mut().enumerate() {
            match fault % 6 {
                0 if index % 2 == 0 => record.bowler = Some(format!("{}x", names[0])),
                1 => record.bowler = None,
                2 => record.date = Date::new(1030 + self.serial, 3, 9),
                3 => record.date = None,
                4 if index == 2 && record.notation().is_some() => {
                    *record = GameRecord::from(&game(&marks(serial_of(record), wish)));
                    (record.bowler, record.date) = (mended[2].bowler.clone(), date);
                }
                _ => record.tags = vec![format!("Ball {index}")],
            }
        }
        [faulty, mended]
    }

    fn step(&mut self, phone: &mut Phone, [kind, which, wish, other]: [u8; 4]) {
        let (last, now) = (phone.undo.take(), self.now() as f64);
        let Phone { history, expected, undo } = phone;
        let (was, before) = (expected.clone(), versions(history));
        let chosen = pick(&history.rows(), which).map(|it| it.id.clone()).map(|id| (history.stored(&id), id));
        let keep = *pick(&[None, None, Some(Keep::Mine), Some(Keep::Theirs)], other).unwrap();
        let parcel =
            |incoming, from: &mut History| Parcel { incoming, records: from.records(), games: card_games(from) };
        match (kind % 18, chosen) {
            (0..=3, _) if !self.post.is_empty() => phone.receive(pick(&self.post, wish).unwrap(), keep, now),
            (4, Some((series, id))) => self.post.push(parcel(link_to(&id, &series), &mut holding(&series))),
            (5, _) => self.post.push(parcel(history.backed_up(), history)),
            (6, Some(_)) => self.post.push(Parcel { games: BTreeMap::new(), ..parcel(history.exported(), history) }),
            (7 | 8, Some((series, id))) => {
                let series = self.play(&series, wish);
                expected.extend(serials_in(&series));
                history.put(entry(&id, &series));
            }
            (9, Some((base, id))) => {
                let (first, second) = (self.play(&base, wish), self.play(&base, other));
                history.put(entry(&id, &first));
                let reconciled = reconcile(Some(&entry(&id, &base)), &entry(&id, &second), history.saved(&id), now);
                history.apply(reconciled.unwrap().swaps);
                for series in [&first, &second] {
                    expected.extend(serials_in(series));
                    let is_as_it_was =
                        |game: &Game| base.games.iter().any(|it| it.id == game.id && it.rows == game.rows);
                    let own = changed(series, |games| games.retain(|game| !is_as_it_was(game)));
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
                let (incoming, arriving) = (history.restoration(&id).unwrap(), serials_in(&history.stored(&id)));
                phone.merge(&incoming, arriving, Some(Keep::Theirs), now);
            }
            (14, _) => {
                let Some((swaps, earlier)) = last else { return };
                *undo = Some((history.undo(&swaps), was));
                *expected = earlier;
            }
            (15, _) => {
                for records in self.faulty_file(which, wish) {
                    let (incoming, all) = (Incoming::of_records(&records, now).unwrap(), records.iter().map(serial_of));
                    phone.merge(&incoming, all.collect(), keep, now);
                }
                phone.undo = None;
            }
            _ => {
                let names = ["Ann", "Bo", "Cy"].map(String::from);
                let date = [None, Date::new(2026, 11, 3), Date::new(2026, 11, 4)][usize::from(other % 3)];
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
