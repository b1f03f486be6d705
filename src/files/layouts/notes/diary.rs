//! Notices one person's log, where what stands before each day's games is a ball, a league or a place.

use std::collections::BTreeMap;

use crate::files::cells::quote;
use crate::files::findings::Findings;
use crate::name;

/// Two bowlers on two days is too ordinary to doubt.
const MIN_DAYS: usize = 3;

#[derive(Default)]
pub struct Diary {
    /// The first line of each day, and its name.
    days: BTreeMap<String, (u32, String)>,
    /// Names that share a day are people who bowled together.
    has_company: bool,
}

impl Diary {
    pub fn note(&mut self, line: u32, date: &str, name: &str) {
        if !self.has_company {
            let (_, first) = self.days.entry(date.into()).or_insert_with(|| (line, name.into()));
            self.has_company = !name::same(first, name);
        }
    }

    pub fn finish(&self, out: &mut Findings) {
        if self.has_company || self.days.len() < MIN_DAYS {
            return;
        }
        let Some((line, first)) = self.days.values().min() else { return };
        if let Some((_, other)) = self.days.values().filter(|(_, other)| !name::same(first, other)).min() {
            let names = format!("{} and {}", quote(first), quote(other));
            out.line = *line;
            out.doubt(format!("{names} are taken for bowlers, but never share a day, so may be balls or places"));
        }
    }
}
