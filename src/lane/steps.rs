//! The changes that can be undone and redone, small enough to store them all with every ball.

use std::fmt;

use crate::series::{Series, escape, unescape};

const MAX_STEPS: usize = 10_000;

/// Turns one stored form of a series into another.
#[derive(Clone, Debug)]
pub(super) struct Patch {
    /// The game on the card before the patch is applied, and after.
    pub shown: usize,
    pub shows: usize,
    /// How many bytes stay at the start, and at the end.
    head: usize,
    tail: usize,
    middle: String,
}

impl Patch {
    pub fn between(from: &str, shown: usize, to: &str, shows: usize) -> Self {
        let (from, bytes) = (from.as_bytes(), to.as_bytes());
        let mut head = from.iter().zip(bytes).take_while(|(a, b)| a == b).count();
        while !to.is_char_boundary(head) {
            head -= 1;
        }
        let mut tail = from[head..].iter().rev().zip(bytes[head..].iter().rev()).take_while(|(a, b)| a == b).count();
        while !to.is_char_boundary(to.len() - tail) {
            tail -= 1;
        }
        Self { shown, shows, head, tail, middle: to.get(head..to.len() - tail).unwrap_or_default().into() }
    }

    /// `None` if the patch is damaged.
    pub fn apply(&self, text: &str) -> Option<Series> {
        let (head, tail) = (text.get(..self.head)?, text.get(text.len().checked_sub(self.tail)?..)?);
        Series::read(&format!("{head}{}{tail}", self.middle), "").ok().filter(|series| self.shows < series.games.len())
    }

    fn read(fields: &[&str]) -> Option<Self> {
        let [shown, shows, head, tail, middle] = *fields else { return None };
        let number = |field: &str| field.parse().ok();
        Some(Self {
            shown: number(shown)?,
            shows: number(shows)?,
            head: number(head)?,
            tail: number(tail)?,
            middle: unescape(middle)?,
        })
    }
}

/// The last patch of each list applies to the series as it is.
#[derive(Clone, Debug, Default)]
pub(super) struct Steps {
    pub undo: Vec<Patch>,
    pub redo: Vec<Patch>,
}

impl Steps {
    pub fn record(&mut self, before: &str, shown_before: usize, after: &str, shown_after: usize) {
        if self.undo.len() == MAX_STEPS {
            self.undo.remove(0);
        }
        self.undo.push(Patch::between(after, shown_after, before, shown_before));
        self.redo.clear();
    }

    /// `saved` is the series that the steps lead from, and `id` is the one that it is stored under.
    pub fn read(text: &str, saved: &str, id: &str) -> Option<Self> {
        if text.starts_with("tenpin") {
            return Self::read_format_1(text, saved, id);
        }
        let mut steps = Self::default();
        for line in text.split_terminator(['\n']) {
            let fields: Vec<_> = line.split(['\t']).collect();
            let (kind, fields) = fields.split_first()?;
            if *kind == "u" { &mut steps.undo } else { &mut steps.redo }.push(Patch::read(fields)?);
        }
        Some(steps)
    }

    /// Whole earlier series, each followed by a line `undo` or `redo`, the nearest last.
    fn read_format_1(text: &str, saved: &str, id: &str) -> Option<Self> {
        let (mut lists, mut step) = ([Vec::new(), Vec::new()], String::new());
        for line in text.split_inclusive(['\n']) {
            match line {
                "undo\n" | "redo\n" => {
                    lists[usize::from(line == "redo\n")].push(Series::read(&std::mem::take(&mut step), id).ok()?)
                }
                _ => step.push_str(line),
            }
        }
        let mut patches = [Vec::new(), Vec::new()];
        for (list, patches) in lists.iter_mut().zip(&mut patches) {
            list.push(Series::read(saved, id).ok()?);
            for pair in list.windows(2) {
                let (to, from) = (&pair[0], &pair[1]);
                let changed = from.games.iter().zip(&to.games).take_while(|(a, b)| a == b).count();
                let shown = |series: &Series| changed.min(series.games.len() - 1);
                patches.push(Patch::between(&from.to_string(), shown(from), &to.to_string(), shown(to)));
            }
        }
        let [undo, redo] = patches;
        Some(Self { undo, redo })
    }
}

impl fmt::Display for Steps {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (kind, patches) in [("u", &self.undo), ("r", &self.redo)] {
            for Patch { shown, shows, head, tail, middle } in patches {
                writeln!(out, "{kind}\t{shown}\t{shows}\t{head}\t{tail}\t{}", escape(middle))?;
            }
        }
        Ok(())
    }
}
