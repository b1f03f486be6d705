//! The part of the arithmetic check that finds games given twice, as they were or with a handicap.

use std::collections::{BTreeMap, HashMap};

use super::arithmetic::{ENOUGH_MATCHES, Figures, doubt_column};
use crate::files::Proposal;
use crate::game::PERFECT_SCORE;

const COPY: &str = "a copy of another, perhaps with a handicap";

/// By how many pins each figure exceeds the `earlier` one, if that is the same for all.
fn shift(figures: &[i32], earlier: &[i32]) -> Option<i32> {
    let first = figures.first()? - earlier.first()?;
    (figures.len() == earlier.len() && figures.iter().zip(earlier).all(|(it, before)| it - before == first))
        .then_some(first)
}

fn may_be_same_day(one: &Figures, other: &Figures) -> bool {
    one.occasion == other.occasion || one.occasion.is_empty() || other.occasion.is_empty()
}

/// If the copy is the lower, it could be the scratch games or their differences from an average, so both are in doubt.
fn doubt_copy(copy: &[&Figures], earlier: &[&Figures], shift: i32, out: &mut Proposal) {
    copy.iter().chain(earlier.iter().filter(|_| shift < 0)).for_each(|row| row.doubt(COPY, out));
}

/// Casts doubt on each row that repeats any other, or that repeats the row above or its bowler's last with a shift.
pub fn check_rows(lists: &[Vec<Figures>], out: &mut Proposal) {
    let (mut by_figures, mut by_name, mut above) = (HashMap::new(), HashMap::new(), None);
    let is_series = |row: &&Figures| row.values().count() > 1 && row.values().any(|it| it < PERFECT_SCORE.into());
    for row in lists.iter().flatten().filter(|row| row.games().next().is_some()).filter(is_series) {
        let figures: Vec<_> = row.values().collect();
        let equal = by_figures.insert(figures.clone(), row).filter(|_| figures.len() >= ENOUGH_MATCHES);
        // With so few rows to compare it with, two matches are enough. A shift uses up one.
        let mut candidates = [equal, by_name.insert(&row.name, row), above.replace(row)].into_iter().flatten();
        let copied = candidates.find_map(|earlier| {
            let shift = shift(&figures, &earlier.values().collect::<Vec<_>>())?;
            (may_be_same_day(row, earlier) && (shift == 0 || figures.len() > 2)).then_some((earlier, shift))
        });
        copied.into_iter().for_each(|(earlier, shift)| doubt_copy(&[row], &[earlier], shift, out));
    }
}

/// Casts doubt on each block in which every bowler's games, in any order, repeat those of the last block they were in.
pub fn check_blocks(lists: &[Vec<Figures>], out: &mut Proposal) {
    let sorted = |rows: &[&Figures]| {
        let mut figures: Vec<_> = rows.iter().flat_map(|row| row.values()).collect();
        figures.sort_unstable();
        figures
    };
    let mut latest = HashMap::<(&str, &str), Vec<&Figures>>::new();
    for block in lists.iter().flat_map(|rows| rows.chunk_by(|one, next| one.block == next.block)) {
        let mut series = BTreeMap::<_, Vec<_>>::new();
        block.iter().for_each(|row| series.entry((&*row.name, &*row.occasion)).or_default().push(row));
        let copy = |(&(name, occasion), rows): (&(&str, &str), &Vec<_>)| {
            let earlier = latest.get(&(name, occasion)).or(latest.get(&(name, "")))?.clone();
            let (own, before) = (sorted(rows), sorted(&earlier));
            let mut rest = before.iter();
            let is_among = own.iter().all(|figure| rest.any(|other| other == figure));
            let shift = if is_among { 0 } else { shift(&own, &before).filter(|_| own.len() > 1)? };
            let matches = own.len() - usize::from(shift != 0);
            // In a long list, nearly every score comes again.
            (may_be_same_day(rows[0], earlier[0]) && before.len() <= 4 * own.len()).then_some((earlier, shift, matches))
        };
        let copies: Option<Vec<_>> = series.iter().map(copy).collect();
        let copies = copies.filter(|copies| copies.iter().map(|(.., matches)| matches).sum::<usize>() > 1);
        for (rows, (earlier, shift, _)) in series.values().zip(copies.unwrap_or_default()) {
            doubt_copy(rows, &earlier, shift, out);
        }
        for ((name, occasion), rows) in series {
            latest.extend([((name, ""), rows.clone()), ((name, occasion), rows)]);
        }
    }
}

/// Casts doubt on columns that repeat the earlier ones of the same heading, shifted alike within each row.
pub fn check_columns(rows: &[&Figures], out: &mut Proposal) {
    let shift = |row: &Figures, column: usize| {
        let cell = row.cells.get(column)?;
        Some(cell.value? - row.cells[cell.twin?].value?)
    };
    let matching_rows = |column: usize| {
        let shifts: Vec<_> = rows.iter().filter_map(|&row| Some((row, shift(row, column)?))).collect();
        let is_shared = |row, own| [column.wrapping_sub(1), column + 1].iter().any(|&it| shift(row, it) == Some(own));
        let count = shifts.iter().filter(|&&(row, own)| own == 0 || is_shared(row, own)).count();
        if count * 4 >= shifts.len() * 3 { count } else { 0 }
    };
    let counts: Vec<_> = (0..rows[0].cells.len()).map(|column| (column, matching_rows(column))).collect();
    let runs = counts.chunk_by(|one, next| one.1 > 0 && next.1 > 0);
    for &(column, _) in runs.filter(|run| run.iter().map(|it| it.1).sum::<usize>() >= ENOUGH_MATCHES).flatten() {
        let is_lower = rows.iter().filter_map(|row| shift(row, column)).map(i64::from).sum::<i64>() < 0;
        for column in rows[0].cells[column].twin.filter(|_| is_lower).into_iter().chain([column]) {
            doubt_column(rows, column, "copies of other games, perhaps with a handicap", out);
        }
    }
}
