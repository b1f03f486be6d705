//! What a row says besides its scores: that it is a title, a summary, or an absent bowler's.

use std::borrow::Cow;

use super::columns::Columns;
use crate::files::cells::{is_likely_score, is_no_game, is_words, quote, text};
use crate::files::csv::unguarded;
use crate::files::dates;
use crate::files::findings::Findings;
use crate::files::grid::Heading;
use crate::files::headings::Kind;
use crate::files::labels::{Label, label};
use crate::files::preview::Role;
use crate::files::rows::Cells;
use crate::files::vocabulary::{NO, Word, YES, is_among};

pub struct Row<'a> {
    pub table: &'a Columns<'a>,
    pub cells: &'a Cells<'a>,
}

impl Row<'_> {
    pub fn text(&self, column: usize) -> &str {
        text(self.cells, column)
    }

    /// The cell in the first column of a kind.
    pub fn under(&self, kind: Kind) -> &str {
        self.table.grid.headings.iter().position(|heading| heading.kind == kind).map_or("", |column| self.text(column))
    }

    /// The filled cells of the columns that have a role.
    pub fn texts(&self, role: Role) -> impl Iterator<Item = &str> {
        let cells = self.cells.iter().zip(&self.table.roles).filter(move |(_, other)| **other == role);
        cells.map(|(cell, _)| unguarded(cell)).filter(|cell| !cell.is_empty())
    }

    pub fn is_title(&self, filled: &[usize], is_apart: bool) -> bool {
        let role = |column: usize| self.table.roles.get(column).copied().unwrap_or(Role::Ignore);
        let (first, any) = (self.text(filled[0]), |test: &dyn Fn(usize) -> bool| filled.iter().any(|&it| test(it)));
        let is_caption = || first.ends_with(':') || matches!(label(first), Label::Game | Label::Week | Label::Caption);
        let is_score = |column| {
            Some(self.text(column)).is_some_and(|it| is_likely_score(it) || (it.contains(['X', 'x']) && !is_words(it)))
        };
        let is_stray_date = |column| role(column) != Role::Date && dates::within(self.text(column)).is_some();
        match (filled.len(), role(filled[0])) {
            (count, role) if role.is_game() => count == 1 && first.len() > 4 && is_words(first) && !first.contains('/'),
            (1, Role::Bowler) => {
                is_apart
                    || is_caption()
                    || is_among("averages standings totals", first)
                    || first.contains(|it: char| it == ':' || it.is_ascii_digit())
            }
            (1, _) => true,
            (2..=4, role) if !any(&is_score) => {
                (is_caption() && (role == Role::Bowler || first.ends_with(':')))
                    || (role != Role::Date && any(&is_stray_date) && (is_caption() || !is_words(first)))
            }
            _ => false,
        }
    }

    /// Where spaces part the cells, a blank one or a gap in a name puts the rest under the wrong headings.
    pub fn may_have_slipped(&self) -> bool {
        let is_stray_word = |(cell, heading): (&Cow<str>, &Heading)| {
            let heads_figures =
                heading.kind.is_figures() || matches!(heading.kind, Kind::Plain(Word::Average | Word::Handicap));
            heads_figures && is_words(cell) && !is_no_game(cell) && !cell.contains(|it: char| it.is_ascii_digit())
        };
        (self.cells.len() < self.table.roles.len() && self.table.roles.contains(&Role::Ignore))
            || self.cells.iter().zip(&self.table.grid.headings).any(is_stray_word)
    }

    /// What the row says of itself, in its name or in a column that counts the games.
    pub fn label(&self, name: &str, has_names: bool) -> Option<Label> {
        let (roles, grid) = (&self.table.roles, &self.table.grid);
        let first_score = roles.iter().position(Role::is_game).unwrap_or(0);
        let may_label = |&column: &usize| match (roles[column], grid.kind(column)) {
            (role, _) if role != Role::Ignore || column > first_score => role == Role::Date,
            (_, Kind::Blank | Kind::Plain(Word::Game | Word::Occasion | Word::Day)) => true,
            (_, kind) => name.is_empty() && (has_names || column == 0 || kind == Kind::Unknown),
        };
        let keys = (0..roles.len()).filter(may_label).map(|column| self.text(column)).filter(|key| !key.is_empty());
        // These are rounds of a tournament.
        let keys = keys.map(|key| if is_among("final", key) || key.contains(" of ") { "round" } else { key });
        let keys: Vec<_> = keys.map(|key| (label(key), key.contains(' '))).collect();
        let has_date = || self.cells.iter().any(|cell| dates::within(cell).is_some());
        let doubtful = keys
            .iter()
            .map(|key| key.0)
            .find(|key| matches!(key, Label::MaybeSummary | Label::Absent | Label::Extreme));
        match () {
            () if keys.iter().any(|key| matches!(key, (Label::Summary, _) | (Label::Extreme, false))) => {
                Some(Label::Summary)
            }
            () if !name.is_empty() => Some(label(name)),
            () if has_names && keys.is_empty() && !has_date() => None,
            () => doubtful.or(Some(Label::Name)),
        }
    }

    /// Whether a flag or a remark says that the bowler was not there.
    pub fn is_absent(&self, out: &mut Findings) -> bool {
        self.table.roles.iter().enumerate().any(|(column, role)| match (role, self.text(column)) {
            (Role::Absent, flag) => !flag.is_empty() && !is_among(NO, flag),
            (Role::Present, flag) if !is_among(YES, flag) && !is_among(NO, flag) && !is_no_game(flag) => {
                out.doubt(format!("{} does not say whether the bowler was there", quote(flag)));
                false
            }
            (Role::Present, flag) => !is_among(YES, flag),
            (Role::Ignore | Role::Note, remark) if !remark.is_empty() && !self.table.chosen.contains_key(&column) => {
                let kind = self.table.grid.kind(column);
                let may_say = matches!(kind, Kind::Blank | Kind::Unknown | Kind::Plain(Word::Note | Word::Caption));
                let hints = || label(remark) == Label::Absent || (kind == Kind::Blank && is_among("a b v", remark));
                let is_hint = may_say && hints() && !is_among("bye", remark);
                if is_hint && !is_no_game(remark) {
                    out.doubt(format!(
                        "this row is read as games, but {} may mean that it was not bowled",
                        quote(remark)
                    ));
                }
                is_hint && is_no_game(remark)
            }
            _ => false,
        })
    }
}
