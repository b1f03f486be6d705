//! A row of totals, as the arithmetic check sees it.

use std::ops::Range;

use super::vocabulary::{Word, is_plain_total, meaning, says};

#[derive(Default)]
pub struct ScoreRow {
    pub line: u32,
    pub block: u32,
    /// Its bowler, or whatever else labels it.
    pub name: String,
    /// Its day or week as it is written, or nothing.
    pub occasion: String,
    pub kind: RowKind,
    pub cells: Vec<Figure>,
    /// Those of the proposal's notes that were made while it was read.
    pub notes: Range<u32>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum RowKind {
    Named,
    /// It has no name, but is dated or numbered as the other rows are.
    #[default]
    Nameless,
    /// It lacks what the other rows have before their games.
    Bare,
    /// Its label says that it is an extreme, a handicap or some total, but `Low` and `Holz` are names too.
    Labelled(Word),
    /// It is surely no bowler's.
    Summary,
}

impl RowKind {
    /// The kind of a row whose label is a summary's.
    pub fn labelled(label: &str, may_hold_games: bool) -> Self {
        if is_plain_total(label) || !may_hold_games {
            return Self::Summary;
        }
        let word = [Word::Extreme, Word::Handicap].into_iter().find(|&word| says(label, &[word]));
        Self::Labelled(word.unwrap_or(Word::Total))
    }

    pub fn is_labelled(self) -> bool {
        matches!(self, Self::Labelled(_))
    }
}

#[derive(Clone, Copy, Default)]
pub struct Figure {
    pub value: Option<i32>,
    /// An index into the proposal's games. Millions of these may be held, so it is short.
    pub game: Option<u32>,
    /// The position of the last cell before it that has the same heading.
    pub twin: Option<u16>,
    pub is_chosen: bool,
    pub is_headed: bool,
}

impl ScoreRow {
    pub fn values(&self) -> impl Iterator<Item = i32> {
        self.cells.iter().filter_map(|cell| cell.value)
    }

    pub fn games(&self) -> impl Iterator<Item = usize> {
        self.cells.iter().filter_map(|cell| cell.game).map(|game| game as usize)
    }

    /// Whether it is labelled `Max` or `Best`, which are names too.
    pub fn says_extreme(&self) -> bool {
        self.kind == RowKind::Labelled(Word::Extreme) || meaning(&self.name) == Some(Word::Extreme)
    }

    /// The step from each of its figures to the next, if there are several and it is always the same.
    pub fn even_step(&self) -> Option<i32> {
        let mut steps = self.values().zip(self.values().skip(1)).map(|(one, next)| next - one);
        steps.next().filter(|&first| steps.all(|step| step == first))
    }
}
