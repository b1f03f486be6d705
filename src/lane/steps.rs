//! The changes that can be undone and redone, small enough to store them all with every ball.

use std::fmt;

use crate::series::{MAX_GAMES, Series, escape, unescape};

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
    pub fn apply(&self, text: &str) -> Option<String> {
        let (head, tail) = (text.get(..self.head)?, text.get(text.len().checked_sub(self.tail)?..)?);
        Some(format!("{head}{}{tail}", self.middle))
    }

    /// The series in a text that this patch gave, which is stored under `id`.
    pub fn series_in(&self, text: &str, id: &str) -> Option<Series> {
        Series::read(text, id).ok().filter(|series| self.shows < series.games.len())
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

    /// Has the steps lead from another text.
    pub fn rebase(&mut self, from: &str, to: &str) {
        for patch in [self.undo.last_mut(), self.redo.last_mut()].into_iter().flatten() {
            *patch = Patch::between(to, patch.shown, &patch.apply(from).unwrap_or_default(), patch.shows);
        }
    }

    /// `saved` is the series that the steps lead from, and `id` is the one that it is stored under.
    pub fn read(text: &str, saved: &str, id: &str) -> Option<Self> {
        let (mut steps, mut whole) = (Self::default(), String::new());
        for line in text.split_terminator(['\n']) {
            let fields: Vec<_> = line.split(['\t']).collect();
            let (&kind, fields) = fields.split_first()?;
            let patch = match kind {
                "u" | "r" => Patch::read(fields)?,
                // Format 1 kept whole earlier texts, each followed by one of these lines.
                "undo" | "redo" => Patch::between("", 0, &std::mem::take(&mut whole), 0),
                _ => {
                    whole.extend([line, "\n"]);
                    continue;
                }
            };
            if kind.starts_with('u') { &mut steps.undo } else { &mut steps.redo }.push(patch);
        }
        if !Series::is_in_latest_format(saved) {
            bring_up_to_date(&mut steps.undo, saved, id)?;
            bring_up_to_date(&mut steps.redo, saved, id)?;
        }
        Some(steps)
    }
}

/// Turns patches to the text of an older format into patches to today's. Each belongs to the last game that it changes.
fn bring_up_to_date(patches: &mut [Patch], saved: &str, id: &str) -> Option<()> {
    let (mut text, mut from) = (saved.to_owned(), Series::read(saved, id).ok()?);
    for patch in patches.iter_mut().rev() {
        text = patch.apply(&text)?;
        let to = patch.series_in(&text, id)?;
        let changed = (0..MAX_GAMES).rfind(|&index| from.games.get(index) != to.games.get(index));
        let shown = |series: &Series| changed.unwrap_or(patch.shown).min(series.games.len() - 1);
        *patch = Patch::between(&format!("{from:#}"), shown(&from), &format!("{to:#}"), shown(&to));
        from = to;
    }
    Some(())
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
