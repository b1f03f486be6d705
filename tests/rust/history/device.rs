//! A history as a user handles it, and short ways to write what it holds.

use tenpin::history::{
    Decisions, Difference, Filter, History, Incoming, Keep, Merged, SavedSeries, Summary, Swap, link,
};
use tenpin::series::{Game, GameId, Series};
use tenpin::{GameRecord, Rules};

use crate::support::{game, read};

pub const NOW: f64 = 1_800_000_000_000.0;
pub const DAY: &str = "2026-11-03";
/// New, changed, already there, and in question.
pub type Counts = [u32; 4];

/// The marks of a complete game that comes to `score`, from 10 to 90, in open frames.
pub fn open(score: u8) -> String {
    (0..10).map(|index| format!("{}-", score / 10 + u8::from(index < score % 10))).collect::<Vec<_>>().join(" ")
}

/// A series bowled on `DAY`. Each game is a line a bowler, with commas for line ends.
pub fn night(games: &[&str]) -> Series {
    let game = |(value, place): (&&str, u16)| {
        let mut game = Game::from_value(&value.replace(", ", "\n"), Rules::Traditional).unwrap();
        (game.order, game.occasion.date) = (place, DAY.parse().ok());
        game
    };
    Series { games: games.iter().zip(1..).map(game).collect() }
}

/// Ann's games of 50, 60 and 70.
pub fn three_games() -> Series {
    night(&[&format!("Ann: {}", open(50)), &format!("Ann: {}", open(60)), &format!("Ann: {}", open(70))])
}

pub fn changed(series: &Series, change: impl FnOnce(&mut Vec<Game>)) -> Series {
    let mut series = series.clone();
    change(&mut series.games);
    series
}

pub fn with_balls(series: &Series, index: usize, seat: usize, marks: &str) -> Series {
    changed(series, |games| games[index].rows[seat].balls = game(marks))
}

/// With the ids that its games would be given if format 1 had stored it under `id`.
pub fn of_format_1(series: &Series, id: &str) -> Series {
    changed(series, |games| {
        games.iter_mut().zip(1..).for_each(|(it, at)| it.id = GameId::made_up(&format!("{id} {at}")))
    })
}

pub fn entry(id: &str, series: &Series) -> SavedSeries {
    SavedSeries::new(id, 1.0, series.to_string())
}

/// A history with this series under the id `a`.
pub fn holding(series: &Series) -> History {
    let mut history = History::default();
    history.put(entry("a", series));
    history
}

pub fn file(text: &str) -> Incoming {
    Incoming::of_records(&read(text).games, NOW).unwrap()
}

/// A file of `name,score or marks` rows, dated `DAY`.
pub fn sheet(rows: &[&str]) -> Incoming {
    dated_sheet(Some(DAY), rows)
}

pub fn dated_sheet(date: Option<&str>, rows: &[&str]) -> Incoming {
    let record = |row: &&str| {
        let (name, score) = row.split_once(',').unwrap();
        let total = score.parse().ok().map(|total| GameRecord::from_total(total, Rules::Traditional).unwrap());
        let mut record = total.unwrap_or_else(|| GameRecord::from(&game(score)));
        (record.bowler, record.date) = (Some(name.into()), date.map(|date| date.parse().unwrap()));
        record
    };
    Incoming::of_records(&rows.iter().map(record).collect::<Vec<_>>(), NOW).unwrap()
}

pub fn link_to(id: &str, series: &Series) -> Incoming {
    Incoming::of_link(&link::write(id, &series.to_string()).unwrap(), NOW).unwrap()
}

pub trait Device {
    fn history(&mut self) -> &mut History;

    /// As the page's storage does, it refuses a change that does not start from what is there.
    fn store(&mut self, swaps: &[Swap]) {
        for swap in swaps {
            assert_eq!(swap.from.as_ref(), self.history().saved(swap.id()));
            assert_ne!(swap.from, swap.to);
        }
        self.history().apply(swaps.to_vec());
    }

    fn counts(&mut self, incoming: &Incoming) -> Counts {
        let preview = self.history().preview(incoming, &Decisions::default());
        [preview.fresh.count, preview.changed.count, preview.same.count, preview.in_question]
    }

    fn differences(&mut self, incoming: &Incoming) -> Vec<Difference> {
        self.history()
            .preview(incoming, &Decisions::default())
            .questions
            .into_iter()
            .flat_map(|it| it.differences)
            .collect()
    }

    fn choose(&mut self, incoming: &Incoming, all: impl Into<Option<Keep>>) -> Merged {
        self.decide(incoming, &Decisions { all: all.into(), ..Decisions::default() })
    }

    fn decide(&mut self, incoming: &Incoming, decisions: &Decisions) -> Merged {
        let merged = self.history().merge(incoming, decisions, NOW).unwrap();
        self.store(&merged.swaps);
        merged
    }

    /// What is ticked in each question.
    fn ticks(&mut self, incoming: &Incoming) -> Vec<Option<Keep>> {
        self.history().preview(incoming, &Decisions::default()).questions.iter().map(|it| it.ticked).collect()
    }

    /// Presses the main button, which does nothing while a question has no answer, and gives what the preview had said.
    fn take(&mut self, incoming: &Incoming) -> Counts {
        let counts = self.counts(incoming);
        if self.ticks(incoming).contains(&None) {
            assert!(self.history().merge(incoming, &Decisions::default(), NOW).is_err());
            return counts;
        }
        let effect = self.choose(incoming, None).effect;
        assert_eq!(effect.added + effect.changed + effect.same + effect.left_out, counts.iter().sum::<u32>());
        if counts[3] == 0 {
            assert_eq!([effect.added, effect.changed], counts[..2]);
        }
        counts
    }

    fn delete(&mut self, id: &str, game: Option<&Game>) -> Vec<Swap> {
        let swaps = self.history().deletion(id, game.map(|game| game.id.to_string()).as_deref(), NOW);
        self.store(&swaps);
        swaps
    }

    fn undo(&mut self, swaps: &[Swap]) -> Vec<Swap> {
        let reversal = self.history().reversal(swaps, NOW).swaps;
        self.store(&reversal);
        reversal
    }

    fn restore(&mut self, id: &str, keep: impl Into<Option<Keep>>) {
        let incoming = self.history().restoration(id).unwrap();
        self.choose(&incoming, keep);
    }

    fn backed_up(&mut self) -> Incoming {
        Incoming::of_backup(self.history().backup().unwrap().as_bytes()).unwrap()
    }

    fn exported(&mut self) -> Incoming {
        file(&tenpin::files::write_csv(&self.history().records()))
    }

    fn stored(&mut self, id: &str) -> Series {
        Series::read(&self.history().saved(id).unwrap().text, id).unwrap()
    }

    /// Oldest first.
    fn rows(&mut self) -> Vec<Summary> {
        self.history().page(&Filter::default(), 0, usize::MAX).summaries.into_iter().rev().collect()
    }

    /// Each series, oldest first, as in `Ann 150 160, Bo - 140`.
    fn listed(&mut self) -> Vec<String> {
        self.rows().iter().map(words).collect()
    }

    fn bin(&mut self) -> Vec<String> {
        let mut rows: Vec<_> =
            self.history().deleted(usize::MAX).items.iter().map(|it| words(it.summary.as_ref().unwrap())).collect();
        rows.sort();
        rows
    }

    fn bin_ids(&mut self) -> Vec<String> {
        self.history().deleted(usize::MAX).items.into_iter().map(|item| item.id).collect()
    }
}

impl Device for History {
    fn history(&mut self) -> &mut History {
        self
    }
}

pub fn words(row: &Summary) -> String {
    let lines = row.bowlers.iter().map(|line| {
        let cells = line.cells.iter().map(|cell| cell.as_ref().map_or("-".into(), |cell| cell.score.to_string()));
        [line.name.clone()].into_iter().chain(cells).collect::<Vec<_>>().join(" ")
    });
    lines.collect::<Vec<_>>().join(", ")
}
