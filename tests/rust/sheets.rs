//! Sheets that are built from known games, in the ways that leagues lay them out.

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::support::*;

const NAMES: [&str; 16] = [
    "Ann",
    "Anna van Dijk",
    "Mira Lane",
    "O'Neil",
    "Zoë",
    "花子",
    "Lucky Strikes",
    "Al G",
    "Mark",
    "May",
    "Jo Ave",
    "Max",
    "Pat Lanes",
    "Lee, Bo",
    "Above Average",
    "Player 2",
];
const DATES: [&str; 3] = ["2026-11-03", "2026-11-17", "2026-12-01"];
const TITLES: [&str; 6] =
    ["Winter league 2026", "Lanes 7-8", "Printed 2026-12-24", "Week 12", "Tuesday Night Mixed", "Oak Street Rollers"];
/// A heading, and what stands under it.
const EXTRAS: [(&str, &str); 7] = [
    ("Avg", "160"),
    ("Hdcp", "54"),
    ("Team", "Owls"),
    ("Lane", "7"),
    ("High game", "210"),
    ("Mood", "fine"),
    ("Notes", "new ball"),
];
const SUMMARIES: [&str; 5] = ["Total", "Team total", "Average", "Gesamt", "High"];
/// None is in the vocabulary.
const FOREIGN_LABELS: [&str; 4] = ["Media", "Yhteensä", "Owls", ""];

type Game = (Option<String>, Option<String>, u16);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    RowAGame,
    ColumnAGame,
    ColumnAGameWithSeries,
    DatesOverGames,
    Notes,
}

/// What people add to a sheet that holds no game of its own.
#[derive(Clone, Copy, Debug)]
enum Addition {
    SumRow(&'static str),
    MeanRow(&'static str),
    CopyInRankOrder,
    CopyWithHandicap,
    /// A column of sums or means, under a heading that is not known.
    Margin(&'static str, bool),
    /// One row loses the cell at an index, and the rest move left.
    SlippedRow(Index, Index),
}

#[derive(Clone, Debug)]
struct Sheet {
    layout: Layout,
    names: Vec<&'static str>,
    days: usize,
    games_a_day: usize,
    scores: Vec<u16>,
    titles: Vec<&'static str>,
    extras: Vec<(&'static str, &'static str)>,
    summary: Option<&'static str>,
    delimiter: &'static str,
}

#[derive(Clone)]
struct Row {
    name: String,
    date: String,
    scores: Vec<u16>,
}

fn any_sheet() -> impl Strategy<Value = Sheet> {
    use Layout::*;
    let layout = select(vec![RowAGame, ColumnAGame, ColumnAGameWithSeries, DatesOverGames, Notes]);
    let score = (40..=140u16, 40..=140u16).prop_map(|(one, other)| one + other);
    let names = subsequence(NAMES.to_vec(), 2..=8).prop_shuffle();
    let games = (names, 1..=3usize, 2..=4usize, prop::collection::vec(score, 96));
    let titles = subsequence(TITLES.to_vec(), 0..=2);
    let dressing = (titles, subsequence(EXTRAS.to_vec(), 0..=3), prop::option::of(select(&SUMMARIES[..])));
    (layout, games, dressing, select(&[",", ";", "\t"][..])).prop_map(
        |(layout, (names, days, games_a_day, scores), (titles, extras, summary), delimiter)| Sheet {
            layout,
            names,
            days,
            games_a_day,
            scores,
            titles,
            extras,
            summary,
            delimiter,
        },
    )
}

fn any_addition() -> impl Strategy<Value = Addition> {
    let label = || select(&FOREIGN_LABELS[..]);
    prop_oneof![
        label().prop_map(Addition::SumRow),
        label().prop_map(Addition::MeanRow),
        Just(Addition::CopyInRankOrder),
        Just(Addition::CopyWithHandicap),
        (label(), any::<bool>()).prop_map(|(heading, is_sum)| Addition::Margin(heading, is_sum)),
        any::<(Index, Index)>().prop_map(|(row, cell)| Addition::SlippedRow(row, cell)),
    ]
}

impl Sheet {
    fn series(&self, bowler: usize, day: usize) -> &[u16] {
        &self.scores[(bowler * 3 + day) * 4..][..self.games_a_day]
    }

    fn nights(&self) -> Vec<Row> {
        let night = |(day, bowler): (usize, usize)| Row {
            name: self.names[bowler].into(),
            date: DATES[day].into(),
            scores: self.series(bowler, day).into(),
        };
        (0..self.days).flat_map(|day| (0..self.names.len()).map(move |bowler| (day, bowler))).map(night).collect()
    }

    fn games(&self) -> Vec<Game> {
        let games =
            |row: Row| row.scores.into_iter().map(move |it| (Some(row.name.clone()), Some(row.date.clone()), it));
        self.nights().into_iter().flat_map(games).collect()
    }

    fn rows(&self) -> Vec<Row> {
        let one_each = |row: Row| row.scores.clone().into_iter().map(move |it| Row { scores: vec![it], ..row.clone() });
        let season = |(bowler, name): (usize, &&str)| {
            let scores = (0..self.days).flat_map(|day| self.series(bowler, day).to_vec()).collect();
            Row { name: name.to_string(), date: String::new(), scores }
        };
        match self.layout {
            Layout::RowAGame => self.nights().into_iter().flat_map(one_each).collect(),
            Layout::DatesOverGames => self.names.iter().enumerate().map(season).collect(),
            _ => self.nights(),
        }
    }

    fn headings(&self) -> Vec<Vec<String>> {
        let games = || (1..=self.games_a_day).map(|game| format!("Game {game}"));
        let mut headings: Vec<String> = vec!["Name".into(), "Date".into()];
        match self.layout {
            Layout::Notes => return Vec::new(),
            Layout::RowAGame => headings.push("Score".into()),
            Layout::ColumnAGame => headings.extend(games()),
            Layout::ColumnAGameWithSeries => headings.extend(games().chain(["Series".into()])),
            Layout::DatesOverGames => headings.splice(1.., (0..self.days).flat_map(|_| games())).for_each(drop),
        }
        headings.extend(self.extras.iter().map(|extra| extra.0.into()));
        let spanning = |date: &&str| [vec![date.to_string()], vec![String::new(); self.games_a_day - 1]].concat();
        let dates = [String::new()].into_iter().chain(DATES[..self.days].iter().flat_map(spanning)).collect();
        if self.layout == Layout::DatesOverGames { vec![dates, headings] } else { vec![headings] }
    }

    fn cells(&self, row: &Row, has_extras: bool) -> Vec<String> {
        let mut cells = vec![row.name.clone()];
        cells.extend((self.layout != Layout::DatesOverGames).then(|| row.date.clone()));
        let series = (self.layout == Layout::ColumnAGameWithSeries).then(|| row.scores.iter().sum::<u16>());
        cells.extend(row.scores.iter().copied().chain(series).map(|score| score.to_string()));
        let extras = self.extras.iter().filter(|_| self.layout != Layout::Notes);
        cells.extend(extras.map(|extra| if has_extras { extra.1.into() } else { String::new() }));
        cells
    }

    fn summary_row(&self, label: &str, of: impl Fn(&[u16]) -> u16) -> Vec<String> {
        let rows = self.rows();
        let column = |index: usize| of(&rows.iter().map(|row| row.scores[index]).collect::<Vec<_>>());
        let scores = (0..rows[0].scores.len()).map(column).collect();
        self.cells(&Row { name: label.into(), date: String::new(), scores }, false)
    }

    fn text(&self, addition: Option<Addition>) -> String {
        let (mut headings, mut rows) = (self.headings(), self.rows());
        let mut body: Vec<_> = rows.iter().map(|row| self.cells(row, true)).collect();
        match addition {
            Some(Addition::SumRow(label)) => body.push(self.summary_row(label, sum)),
            Some(Addition::MeanRow(label)) => body.push(self.summary_row(label, mean)),
            Some(Addition::CopyInRankOrder) => rows.sort_by_key(|row| u16::MAX - sum(&row.scores)),
            Some(Addition::CopyWithHandicap) => {
                for row in &mut rows {
                    row.scores.iter_mut().for_each(|score| *score += 5 + row.name.len() as u16);
                }
            }
            Some(Addition::Margin(heading, is_sum)) => {
                headings.last_mut().into_iter().for_each(|cells| cells.push(heading.into()));
                for (cells, row) in body.iter_mut().zip(&rows) {
                    cells.push(if is_sum { sum(&row.scores) } else { mean(&row.scores) }.to_string());
                }
            }
            // With nothing after them, games that slip to other dates look like those of a bowler who missed the last.
            Some(Addition::SlippedRow(..)) if self.layout == Layout::DatesOverGames && self.extras.is_empty() => {}
            Some(Addition::SlippedRow(row, cell)) if self.layout != Layout::Notes => {
                let cells = row.get_mut(&mut body);
                cells.remove(cell.index(cells.len()));
            }
            _ => {}
        }
        body.extend(self.summary.map(|label| match label {
            "Average" => self.summary_row(label, mean),
            "High" => self.summary_row(label, |scores| *scores.iter().max().unwrap()),
            _ => self.summary_row(label, sum),
        }));
        if matches!(addition, Some(Addition::CopyInRankOrder | Addition::CopyWithHandicap)) {
            body.extend([Vec::new()].into_iter().chain(headings.clone()));
            body.extend(rows.iter().map(|row| self.cells(row, true)));
        }
        let lines = headings.iter().chain(&body).map(|cells| self.line(cells));
        self.titles.iter().map(|title| title.to_string()).chain(lines).collect::<Vec<_>>().join("\n")
    }

    fn line(&self, cells: &[String]) -> String {
        match cells {
            [name, date, scores @ ..] if self.layout == Layout::Notes => {
                format!("{date} {name}{} {}", if name.is_empty() { "" } else { ":" }, scores.join(" "))
            }
            _ => {
                let quoted = cells.iter().map(|it| if it.contains(',') { format!("\"{it}\"") } else { it.clone() });
                quoted.collect::<Vec<_>>().join(self.delimiter)
            }
        }
    }
}

fn sum(scores: &[u16]) -> u16 {
    scores.iter().sum()
}

fn mean(scores: &[u16]) -> u16 {
    sum(scores) / scores.len() as u16
}

/// The games that were read, and whether anything was reported.
fn found(text: &str) -> (Vec<Game>, bool) {
    let reading = read(text);
    let games = reading.games.iter().map(|it| (it.bowler.clone(), it.date.map(|date| date.to_string()), it.score()));
    let mut games: Vec<_> = games.collect();
    // Those that say the most are matched first.
    games.sort_by_key(|game| (game.0.is_none(), game.1.is_none()));
    (games, !reading.problems.is_empty())
}

/// The games that are not the sheet's, even with a name or a date left off, and how many of the sheet's are not whole.
fn invented_and_lacking(found: &[Game], mut truth: Vec<Game>) -> (Vec<Game>, usize) {
    let (mut invented, mut partial) = (Vec::new(), 0);
    for game in found {
        let fits = |own: &Option<String>, true_one: &Option<String>| own.is_none() || own == true_one;
        match truth.iter().position(|it| it.2 == game.2 && fits(&game.0, &it.0) && fits(&game.1, &it.1)) {
            Some(index) => partial += usize::from(truth.remove(index) != *game),
            None => invented.push(game.clone()),
        }
    }
    (invented, truth.len() + partial)
}

/// Not shrunk, since shrinking would make all the scores equal, and so every row a copy.
fn a_thousand<S: Strategy>(strategy: S) -> impl Iterator<Item = S::Value> {
    let mut runner = TestRunner::new(seeded(1));
    (0..1000).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}

#[test]
fn at_least_99_in_100_ordinary_sheets_are_read_whole_and_quietly() {
    let is_amiss = |sheet: &Sheet| {
        let (games, has_problems) = found(&sheet.text(None));
        has_problems || invented_and_lacking(&games, sheet.games()) != (Vec::new(), 0)
    };
    let amiss: Vec<_> = a_thousand(any_sheet()).filter(is_amiss).map(|sheet| sheet.text(None)).collect();
    println!("{} were not", amiss.len());
    assert!(amiss.len() <= 10, "{}", amiss.join("\n\n"));
}

#[test]
fn nothing_that_is_added_to_a_sheet_becomes_a_game() {
    let fault = |(sheet, addition): (Sheet, Addition)| {
        let text = sheet.text(Some(addition));
        let (games, has_problems) = found(&text);
        let (invented, lacking) = invented_and_lacking(&games, sheet.games());
        // A row that has lost a game and no more looks like any other short one.
        let is_silent = lacking > 0 && !has_problems && !matches!(addition, Addition::SlippedRow(..));
        (is_silent || !invented.is_empty()).then(|| format!("{addition:?} gives {invented:?}\n{text}"))
    };
    let faults: Vec<_> = a_thousand((any_sheet(), any_addition())).filter_map(fault).collect();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n\n"));
}
