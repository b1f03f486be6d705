//! Sheets that are built from known games, in the ways that leagues lay them out.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::support::*;

const PLAIN_NAMES: [&str; 10] =
    ["Ann", "Anna van Dijk", "Mira Lane", "O'Neil", "Zoë", "花子", "Lucky Strikes", "Al G", "Mark", "May"];
const ODD_NAMES: [&str; 9] =
    ["Above Average", "Best", "Max", "Max Weber", "Mark Price", "Player 2", "Blind Squirrels", "3 Amigos", "Lee, Bo"];
const DATES: [&str; 3] = ["2026-11-03", "2026-11-17", "2026-12-01"];
const TITLES: [&str; 4] = ["Winter league 2026", "Lanes 7-8", "Printed 2026-12-24", "Week 12"];
/// A heading, and what stands under it.
const EXTRAS: [(&str, &str); 6] =
    [("Avg", "160"), ("Hdcp", "54"), ("Team", "Owls"), ("Lane", "7"), ("High game", "210"), ("Mood", "fine")];
const SUMMARIES: [&str; 4] = ["Total", "Team total", "Average", "Gesamt"];

/// Labels, and then scores.
type Row<'a> = (Vec<&'a str>, Vec<u16>);
type Game = (Option<String>, Option<String>, u16);

#[derive(Clone, Copy, Debug)]
enum Layout {
    RowAGame,
    ColumnAGame,
    DatesOverGames,
    ColumnABowler,
    Notes,
}

#[derive(Clone, Debug)]
struct Sheet {
    layout: Layout,
    names: Vec<&'static str>,
    days: usize,
    scores: Vec<u16>,
    titles: Vec<&'static str>,
    extras: Vec<(&'static str, &'static str)>,
    summary: Option<&'static str>,
    delimiter: &'static str,
}

fn any_sheet(names: Vec<&'static str>, extras: Vec<(&'static str, &'static str)>) -> impl Strategy<Value = Sheet> {
    use Layout::*;
    let layout = select(vec![RowAGame, ColumnAGame, DatesOverGames, ColumnABowler, Notes]);
    let games = (subsequence(names, 2..=4).prop_shuffle(), 2..=3usize, prop::collection::vec(60..=300u16, 36));
    let dressing =
        (subsequence(TITLES.to_vec(), 0..=2), subsequence(extras, 0..=3), prop::option::of(select(&SUMMARIES[..])));
    (layout, games, dressing, select(&[",", ";", "\t"][..])).prop_map(
        |(layout, (names, days, scores), (titles, extras, summary), delimiter)| Sheet {
            layout,
            names,
            days,
            scores,
            titles,
            extras,
            summary,
            delimiter,
        },
    )
}

impl Sheet {
    fn series(&self, bowler: usize, day: usize) -> &[u16] {
        &self.scores[(bowler * 3 + day) * 3..][..3]
    }

    fn nights(&self) -> impl Iterator<Item = (&str, &str, &[u16])> {
        let of_day =
            move |day| self.names.iter().enumerate().map(move |(at, name)| (*name, DATES[day], self.series(at, day)));
        (0..self.days).flat_map(of_day)
    }

    fn games(&self) -> Vec<Game> {
        let games = self
            .nights()
            .flat_map(|(name, date, series)| series.iter().map(|&it| (Some(name.into()), Some(date.into()), it)));
        games.collect()
    }

    /// The headings and the rows.
    fn table(&self) -> (Vec<&str>, Vec<Row<'_>>) {
        let (bowlers, days) = (0..self.names.len(), 0..self.days);
        match self.layout {
            Layout::RowAGame => {
                let rows = self
                    .nights()
                    .flat_map(|(name, date, series)| series.iter().map(move |&it| (vec![date, name], vec![it])));
                (vec!["Date", "Bowler", "Score"], rows.collect())
            }
            Layout::DatesOverGames => {
                let row =
                    |at| (vec![self.names[at]], days.clone().flat_map(|day| self.series(at, day).to_vec()).collect());
                ([vec!["Name"], ["G1", "G2", "G3"].repeat(self.days)].concat(), bowlers.map(row).collect())
            }
            Layout::ColumnABowler => {
                let row = |at: usize| {
                    (vec![DATES[at / 3]], bowlers.clone().map(|it| self.series(it, at / 3)[at % 3]).collect())
                };
                ([&["Date"], &self.names[..]].concat(), (0..self.days * 3).map(row).collect())
            }
            Layout::ColumnAGame | Layout::Notes => {
                let row = |(name, date, series): (_, _, &[u16])| {
                    (vec![name, date], [series, &[series.iter().sum()]].concat())
                };
                (vec!["Name", "Date", "Game 1", "Game 2", "Game 3", "Series"], self.nights().map(row).collect())
            }
        }
    }

    fn text(&self) -> String {
        let mut lines: Vec<String> = self.titles.iter().map(|title| title.to_string()).collect();
        let (headings, rows) = self.table();
        let line = |labels: &[&str], figures: &[u16], extras: Vec<&str>| {
            let figures: Vec<_> = figures.iter().map(u16::to_string).collect();
            let cells = labels.iter().copied().chain(figures.iter().map(String::as_str)).chain(extras);
            let quoted = cells.map(|cell| if cell.contains(',') { format!("\"{cell}\"") } else { cell.into() });
            quoted.collect::<Vec<_>>().join(self.delimiter)
        };
        if matches!(self.layout, Layout::Notes) {
            for (name, date, series) in self.nights() {
                lines.extend((name == self.names[0]).then(|| format!("\n{date}")));
                lines.push(format!(
                    "{name}: {} {} {} = {}",
                    series[0],
                    series[1],
                    series[2],
                    series.iter().sum::<u16>()
                ));
            }
            lines.extend(self.summary.map(|label| format!("{label}: 164")));
            return lines.join("\n");
        }
        if matches!(self.layout, Layout::DatesOverGames) {
            let dates = DATES[..self.days].iter().flat_map(|&date| [date, "", ""]);
            lines.push(line(&[""], &[], dates.collect()));
        }
        lines.push(line(&headings, &[], self.extras.iter().map(|extra| extra.0).collect()));
        lines.extend(
            rows.iter().map(|(labels, scores)| line(labels, scores, self.extras.iter().map(|it| it.1).collect())),
        );
        if let Some(label) = self.summary {
            let count = if label == "Average" { rows.len() as u16 } else { 1 };
            let sums: Vec<_> =
                (0..rows[0].1.len()).map(|at| rows.iter().map(|row| row.1[at]).sum::<u16>() / count).collect();
            lines.push(line(&[label, ""][..rows[0].0.len()], &sums, Vec::new()));
        }
        lines.join("\n")
    }

    /// Whether the reader found exactly the sheet's games, and whether it reported anything.
    fn outcome(&self) -> (bool, bool) {
        let reading = read(self.text());
        let found =
            reading.games.iter().map(|game| (game.bowler.clone(), game.date.map(|it| it.to_string()), game.score()));
        let (mut found, mut expected) = (found.collect::<Vec<_>>(), self.games());
        found.sort();
        expected.sort();
        (found == expected, !reading.problems.is_empty())
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_ordinary_sheet_gives_exactly_its_games(sheet in any_sheet(PLAIN_NAMES.to_vec(), EXTRAS.to_vec())) {
        let asks = matches!(sheet.layout, Layout::ColumnABowler);
        prop_assert_eq!(sheet.outcome(), (true, asks), "\n{}\n{:?}", sheet.text(), read(sheet.text()).problems);
    }

    #[test]
    fn no_sheet_is_wrong_in_silence(
        sheet in any_sheet([&PLAIN_NAMES[..], &ODD_NAMES].concat(), [&EXTRAS[..], &[("Vorgabe", "45"), ("", "180")]].concat())
    ) {
        prop_assert_ne!(sheet.outcome(), (false, false), "\n{}", sheet.text());
    }
}
