//! The part of the arithmetic check that finds games given twice, as they were or with a handicap.

use std::collections::{BTreeMap, HashMap};

use super::arithmetic::{ENOUGH_MATCHES, doubt_column, doubt_row};
use crate::files::Proposal;
use crate::files::doubt::{DoubtKind, Place};
use crate::files::score_row::ScoreRow;
use crate::game::PERFECT_SCORE;
use crate::{Date, GameRecord, name};

const COPY: &str = "a copy of another, perhaps with a handicap";

/// By how many pins each figure exceeds the `earlier` one, if that is the same for all.
fn shift(figures: &[i32], earlier: &[i32]) -> Option<i32> {
    let first = figures.first()? - earlier.first()?;
    (figures.len() == earlier.len() && figures.iter().zip(earlier).all(|(it, before)| it - before == first))
        .then_some(first)
}

fn may_be_same_day(one: &ScoreRow, other: &ScoreRow) -> bool {
    one.occasion == other.occasion || one.occasion.is_empty() || other.occasion.is_empty()
}

/// If the copy is the lower, it could be the scratch games or their differences from an average, so both are in doubt.
fn doubt_copy(copy: &[&ScoreRow], earlier: &[&ScoreRow], shift: i32, out: &mut Proposal) {
    for row in copy.iter().chain(earlier.iter().filter(|_| shift < 0)) {
        doubt_row(row, DoubtKind::Copy.at(Place::Row), COPY, out);
    }
}

/// Whether it is more than chance that each figure of a row exceeds the `earlier` one by `shift`.
fn is_copy(row: &ScoreRow, earlier: &ScoreRow, shift: i32) -> bool {
    // With so few rows to compare it with, two matches are enough. A shift uses up one.
    let has_enough = shift == 0 || row.values().count() >= ENOUGH_MATCHES;
    // Round numbers, such as people make up, are each other's with a shift.
    let is_round = shift != 0 && row.even_step().is_some();
    let is_likely = match name::same(&row.name, &earlier.name) {
        true => !row.name.is_empty() || !is_round,
        false => shift > 0 && !is_round,
    };
    has_enough && is_likely && may_be_same_day(row, earlier)
}

/// Casts doubt on each row that repeats one of its bowler's, or the row just above it with a handicap added.
pub fn check_rows(lists: &[Vec<ScoreRow>], out: &mut Proposal) {
    let (mut by_figures, mut by_name) = (HashMap::new(), HashMap::new());
    let is_series = |row: &ScoreRow| row.values().count() > 1 && row.values().any(|it| it < PERFECT_SCORE.into());
    for rows in lists {
        for (index, row) in rows.iter().enumerate().filter(|(_, row)| row.games().next().is_some() && is_series(row)) {
            let (name, figures) = (name::key(&row.name), row.values().collect::<Vec<_>>());
            let equal =
                by_figures.insert((name.clone(), figures.clone()), row).filter(|_| figures.len() >= ENOUGH_MATCHES);
            let above = rows[..index].last().filter(|above| above.games().next().is_some());
            let copied = [equal, by_name.insert(name, row), above].into_iter().flatten().find_map(|earlier| {
                let shift = shift(&figures, &earlier.values().collect::<Vec<_>>())?;
                is_copy(row, earlier, shift).then_some((earlier, shift))
            });
            copied.into_iter().for_each(|(earlier, shift)| doubt_copy(&[row], &[earlier], shift, out));
        }
    }
}

/// How one bowler's games repeat `earlier` ones in any order: by what shift, and with how many matches.
fn repetition(rows: &[&ScoreRow], earlier: &[&ScoreRow]) -> Option<(i32, usize)> {
    let [own, before] = [rows, earlier].map(|rows| {
        let mut figures: Vec<_> = rows.iter().flat_map(|row| row.values()).collect();
        figures.sort_unstable();
        figures
    });
    // In a long list, nearly every score comes again.
    if !may_be_same_day(rows[0], earlier[0]) || before.len() > 4 * own.len() {
        return None;
    }
    let mut rest = before.iter();
    let is_among = own.iter().all(|figure| rest.any(|other| other == figure));
    if is_among { Some((0, own.len())) } else { Some((shift(&own, &before).filter(|_| own.len() > 1)?, own.len() - 1)) }
}

/// Casts doubt on each block in which every bowler's games repeat those of the last block they were in.
pub fn check_blocks(lists: &[Vec<ScoreRow>], out: &mut Proposal) {
    let mut latest = HashMap::<(&str, &str), Vec<&ScoreRow>>::new();
    for block in lists.iter().flat_map(|rows| rows.chunk_by(|one, next| one.block == next.block)) {
        let mut series = BTreeMap::<_, Vec<_>>::new();
        block.iter().for_each(|row| series.entry((&*row.name, &*row.occasion)).or_default().push(row));
        let copies = series.iter().map(|(&(name, occasion), rows)| {
            let earlier = latest.get(&(name, occasion)).or(latest.get(&(name, "")))?;
            Some((rows, earlier, repetition(rows, earlier)?))
        });
        let copies = copies.collect::<Option<Vec<_>>>().unwrap_or_default();
        if copies.iter().map(|(.., (_, matches))| matches).sum::<usize>() > 1 {
            copies.into_iter().for_each(|(rows, earlier, (shift, _))| doubt_copy(rows, earlier, shift, out));
        }
        for ((name, occasion), rows) in series {
            latest.extend([((name, ""), rows.clone()), ((name, occasion), rows)]);
        }
    }
}

/// Casts doubt on columns that repeat the earlier ones of the same heading, shifted alike within each row.
pub fn check_columns(rows: &[&ScoreRow], out: &mut Proposal) {
    let shift = |row: &ScoreRow, column: usize| {
        let cell = row.cells.get(column)?;
        Some(cell.value? - row.cells[usize::from(cell.twin?)].value?)
    };
    let matching_rows = |column: usize| {
        let shifts: Vec<_> = rows.iter().filter_map(|&row| Some((row, shift(row, column)?))).collect();
        let is_shared =
            |row: &ScoreRow, own| [column.wrapping_sub(1), column + 1].iter().any(|&it| shift(row, it) == Some(own));
        let is_copy = |row: &ScoreRow, own| own == 0 || (is_shared(row, own) && row.even_step().is_none());
        let count = shifts.iter().filter(|&&(row, own)| is_copy(row, own)).count();
        if count * 4 >= shifts.len() * 3 { count } else { 0 }
    };
    let counts: Vec<_> = (0..rows[0].cells.len()).map(|column| (column, matching_rows(column))).collect();
    let runs = counts.chunk_by(|one, next| one.1 > 0 && next.1 > 0);
    for &(column, _) in runs.filter(|run| run.iter().map(|it| it.1).sum::<usize>() >= ENOUGH_MATCHES).flatten() {
        let is_lower = rows.iter().filter_map(|row| shift(row, column)).map(i64::from).sum::<i64>() < 0;
        for column in rows[0].cells[column].twin.filter(|_| is_lower).map(usize::from).into_iter().chain([column]) {
            doubt_column(rows, column, DoubtKind::Copy, "copies of other games, perhaps with a handicap", out);
        }
    }
}

/// One sheet's games, to tell another sheet that repeats them.
pub struct GameSet<'a> {
    count: usize,
    dates: HashMap<(Option<&'a str>, u16), Vec<Option<Date>>>,
}

impl<'a> GameSet<'a> {
    pub fn new(games: &'a [GameRecord]) -> Self {
        let mut dates = HashMap::<_, Vec<_>>::new();
        games.iter().for_each(|game| dates.entry((game.bowler.as_deref(), game.score())).or_default().push(game.date));
        Self { count: games.len(), dates }
    }

    pub fn holds_all(&self, games: &'a [GameRecord]) -> bool {
        let holds = |game: &'a GameRecord| {
            let mut dates = self.dates.get(&(game.bowler.as_deref(), game.score())).into_iter().flatten();
            // With no names, a few scores are among a longer list's by chance.
            let is_telling = game.bowler.is_some() || games.len() == self.count;
            is_telling && dates.any(|date| date.is_none() || game.date.is_none() || *date == game.date)
        };
        (ENOUGH_MATCHES..=self.count).contains(&games.len()) && games.iter().all(holds)
    }
}
