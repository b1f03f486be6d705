//! A season as one phone hears of it, by sheets and by links, in totals alone. There are second sessions, strangers
//! with equal scores, and sheets that are mended again and again. Only the model knows which game is which, by a
//! serial number in its note. The user leaves whatever is ticked unread, and no game may be lost or counted twice.

use std::collections::BTreeSet;

use proptest::prelude::*;
use tenpin::history::{Decisions, History, Incoming, Keep, Question};
use tenpin::series::{Game, GameId, Lineup, Person, Row, Series};
use tenpin::{Date, GameRecord, Rules};

use super::device::*;
use crate::support::{game, seeded};

const NAMES: [&str; 4] = ["Ann", "Bo", "Cy", "Di"];

/// One bowler's games of one session, as a sheet has them.
#[derive(Clone)]
struct Night {
    name: String,
    date: Option<Date>,
    /// The serial number and the total of each.
    games: Vec<(u16, u16)>,
}

impl Night {
    fn records(&self) -> impl Iterator<Item = GameRecord> {
        self.games.iter().map(|&(serial, total)| {
            let mut record = GameRecord::from_total(total, Rules::Traditional).unwrap();
            (record.bowler, record.date, record.note) = (Some(self.name.clone()), self.date, Some(serial.to_string()));
            record
        })
    }

    fn link(&self) -> Incoming {
        let game = |(record, order): (GameRecord, u16)| {
            let note = record.note.clone().unwrap();
            let mut game = Game { order, ..Game::new(Rules::Traditional, vec![Row::of_record(&record).unwrap()]) };
            (game.occasion.date, game.occasion.note) = (self.date, note.clone());
            with_id(game, note.parse().unwrap())
        };
        link_to(&format!("s{}", self.games[0].0), &Series { games: self.records().zip(1..).map(game).collect() })
    }
}

/// A card's id is random, and a failure must repeat.
fn with_id(game: Game, serial: u16) -> Game {
    let text = Series::of(game.clone()).to_string().replace(&game.id.to_string(), &format!("{serial:04x}"));
    let id: GameId = Series::read(&text, "").unwrap().games[0].id;
    Game { id, ..game }
}

fn sheet_of(nights: &[Night]) -> Incoming {
    Incoming::of_records(&nights.iter().flat_map(Night::records).collect::<Vec<_>>(), NOW).unwrap()
}

/// Whether the two sides of a question show any game in common.
fn is_really_the_same(question: &Question) -> bool {
    let [mine, theirs] = [&question.mine, &question.theirs].map(|versions| {
        let versions = serde_json::json!(versions);
        versions.as_array().unwrap().iter().map(|it| it["occasion"]["note"].to_string()).collect::<BTreeSet<_>>()
    });
    !mine.is_disjoint(&theirs)
}

#[derive(Default)]
struct Season {
    history: History,
    /// Each as it was last sent.
    sheets: Vec<Vec<Night>>,
    games: u16,
    /// How many totals, days and names have been used up.
    totals: u16,
    days: u16,
    names: u16,
}

impl Season {
    /// Totals are equal only where the model means them to be.
    fn total(&mut self) -> u16 {
        self.totals += 1;
        self.totals * 37 % 301
    }

    fn day(&mut self) -> Option<Date> {
        self.days += 1;
        Date::new(2026, (self.days / 28) as u8 + 1, (self.days % 28) as u8 + 1)
    }

    fn name(&mut self) -> String {
        self.names += 1;
        format!("Guest {}", self.names)
    }

    fn game(&mut self) -> (u16, u16) {
        self.games += 1;
        (self.games, self.total())
    }

    fn night(&mut self, name: &str, date: Option<Date>, count: usize) -> Night {
        Night { name: name.into(), date, games: (0..count).map(|_| self.game()).collect() }
    }

    /// `keep` answers the open questions about games that really are the same.
    fn receive(&mut self, incoming: &Incoming, keep: Keep, reads_ticked: bool) {
        let questions = self.history.preview(incoming, &Decisions::default()).questions;
        let answer = |it: &Question| (it.number as usize, if is_really_the_same(it) { keep } else { Keep::Both });
        let read = questions.iter().filter(|it| it.ticked.is_none() || (reads_ticked && is_really_the_same(it)));
        self.history.decide(incoming, &Decisions { each: read.map(answer).collect(), ..Decisions::default() });
    }

    fn send(&mut self, sheet: Vec<Night>, by_link: bool) {
        if by_link {
            sheet.iter().for_each(|night| self.receive(&night.link(), Keep::Mine, false));
        } else {
            self.receive(&sheet_of(&sheet), Keep::Mine, false);
        }
        self.sheets.push(sheet);
    }

    /// One mend, of a name or the date or neither, and perhaps of a score or the number of games as well.
    fn mend(&mut self, sheet: &mut [Night], [label, score]: [u8; 2]) {
        let (index, is_list) = (usize::from(label / 4) % sheet.len(), sheet[0].games.len() == 1);
        match label % 4 {
            0 if !is_list => sheet[index].name = self.name(),
            // Under one or two single totals, another date is another night.
            1 if !is_list || sheet.len() > 3 => {
                let date = self.day();
                sheet.iter_mut().for_each(|night| night.date = date);
            }
            _ => {}
        }
        let games = &mut sheet[index].games;
        match score % 3 {
            0 => {
                let index = usize::from(score / 3) % games.len();
                games[index].1 = self.total();
            }
            1 if !is_list => games.push(self.game()),
            _ => {}
        }
    }

    fn step(&mut self, [kind, which, wish, other]: [u8; 4]) {
        let chosen = usize::from(which).checked_rem(self.sheets.len());
        match (kind % 9, chosen.map(|index| (index, self.sheets[index].clone()))) {
            // A second session, in which one score may be the first's.
            (0, Some((_, first))) => {
                let mut second: Vec<_> = first.iter().map(|it| self.night(&it.name, it.date, 3)).collect();
                if wish % 2 == 0 {
                    second[0].games[1].1 = first[0].games[usize::from(wish / 2) % first[0].games.len()].1;
                }
                self.send(second, other % 2 == 0);
            }
            // Strangers on the same date, with the same single totals, or one score of several.
            (1, Some((_, known))) => {
                let stranger = |night: &Night| {
                    let name = self.name();
                    let mut own = self.night(&name, night.date, night.games.len());
                    let index = usize::from(wish) % own.games.len();
                    own.games[index].1 = night.games[index].1;
                    own
                };
                let strangers = known.iter().map(stranger).collect();
                self.send(strangers, other % 2 == 0);
            }
            (2..=4, Some((index, mut sheet))) => {
                for round in 0..=other % 3 {
                    self.mend(&mut sheet, [wish.wrapping_add(round), (other / 3).wrapping_add(round)]);
                    self.receive(&sheet_of(&sheet), Keep::Theirs, true);
                }
                self.sheets[index] = sheet;
            }
            // A slip in a sheet that is sent again, which the user does not notice.
            (5, Some((_, mut sheet))) => {
                self.mend(&mut sheet, [wish, 2]);
                self.receive(&sheet_of(&sheet), Keep::Mine, false);
            }
            (6, Some(_)) => {
                let everything = if wish % 2 == 0 { self.history.exported() } else { self.history.backed_up() };
                assert!(matches!(self.history.take(&everything), [0, 0, _, 0]));
            }
            _ => {
                let (date, count) = (self.day(), [1, 3, 3, 4][usize::from(wish % 4)]);
                let sheet = NAMES[usize::from(which % 4)..].iter().map(|name| self.night(name, date, count)).collect();
                self.send(sheet, other % 4 == 0);
            }
        }
    }

    fn serials(&self) -> Vec<u16> {
        let mut all: Vec<_> =
            self.history.records().iter().map(|it| it.note.as_ref().unwrap().parse().unwrap()).collect();
        all.sort_unstable();
        all
    }
}

/// A game of up to three rows, each a total, a whole game or the start of one, and some of them bowled in turns.
fn lined_up(rows: &[[u8; 3]], serial: u16) -> Game {
    let row = |(&[who, how, pins], number): (&[u8; 3], u16)| {
        let person = |offset: u8| Person::named(NAMES[usize::from(who.wrapping_add(offset) % 4)]).unwrap();
        let mut row = Row::new(number, person(0), Rules::Traditional);
        if who / 4 % 3 > 0 {
            row.lineup = Lineup::of(vec![person(0), person(1)]);
            row.side = Some(["", "Owls"][usize::from(who / 4 % 3 - 1)].into());
        }
        match how % 4 {
            0 => row.balls = game(&open(10 + pins % 80)),
            1 => row.balls = game(&format!("{}-", 1 + pins % 9)),
            _ => row.total_alone = Some(140 + u16::from(pins % 40)),
        }
        row
    };
    with_id(Game::new(Rules::Traditional, rows.iter().zip(1..).map(row).collect()), serial)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_ticked_answer_loses_or_doubles_a_game(steps in prop::collection::vec(any::<[u8; 4]>(), 1..18)) {
        let mut season = Season::default();
        for step in steps {
            season.step(step);
            prop_assert_eq!(season.serials(), (1..=season.games).collect::<Vec<_>>());
        }
    }

    #[test]
    fn undated_series_with_line_ups_are_the_same_games_in_a_csv_and_its_backup(
        all in prop::collection::vec(prop::collection::vec(prop::collection::vec(any::<[u8; 3]>(), 1..4), 1..4), 1..12),
    ) {
        let (mut source, mut serials) = (History::default(), 1..);
        for (series, number) in all.iter().zip(1..) {
            let game = |(rows, order): (&Vec<_>, u16)| Game { order, ..lined_up(rows, serials.next().unwrap()) };
            source.put(entry(&format!("s{number}"), &Series { games: series.iter().zip(1..).map(game).collect() }));
        }
        let (csv, backup) = (source.exported(), source.backed_up());
        for (first, second) in [(&csv, &backup), (&backup, &csv)] {
            let mut history = History::default();
            history.take(first);
            history.choose(second, Keep::Mine);
            prop_assert_eq!(history.records().len(), source.records().len());
            prop_assert_eq!(history.backup(), source.backup());
        }
    }
}
