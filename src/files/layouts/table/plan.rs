//! What a table's other columns say of a row: that it is a title, a summary, or an absent bowler's.

use std::collections::BTreeMap;

use super::roles::Roles;
use crate::GameRecord;
use crate::files::cells::{is_likely_score, is_no_game, is_words, quote, text};
use crate::files::csv::unguarded;
use crate::files::dates;
use crate::files::findings::Findings;
use crate::files::grid::Grid;
use crate::files::headings::Kind;
use crate::files::labels::{Label, label};
use crate::files::preview::Role;
use crate::files::rows::Cells;
use crate::files::vocabulary::{NO, Word, YES, is_among};

/// What is known of a table before its rows are read.
pub struct Plan<'a> {
    pub grid: Grid<'a>,
    pub roles: Roles,
    pub chosen: &'a BTreeMap<usize, Role>,
    /// For each column: its title in a message, and the bowler and date that its heading gives.
    pub headed: Vec<[String; 3]>,
    /// Columns that only help to read the others.
    pub helpers: Vec<(Kind, usize)>,
    /// If it is tenpin's own CSV, how many columns of tags it has.
    pub own_tags: Option<usize>,
}

impl Plan<'_> {
    pub fn helper<'c>(&self, wanted: Kind, cells: &'c Cells) -> &'c str {
        self.helpers.iter().find(|(kind, _)| *kind == wanted).map_or("", |&(_, column)| text(cells, column))
    }

    pub fn is_title(&self, cells: &Cells, filled: &[usize], is_apart: bool) -> bool {
        let (first, role) = (text(cells, filled[0]), self.roles.of.get(filled[0]).copied());
        let is_caption = || first.ends_with(':') || matches!(label(first), Label::Game | Label::Caption);
        let is_in_scores = matches!(role, Some(Role::Score | Role::Balls | Role::Notation));
        match filled.len() {
            1 if is_in_scores => first.len() > 4 && is_words(first) && !first.contains('/'),
            1 if role == Some(Role::Bowler) => {
                is_apart || is_caption() || first.contains(|it: char| it == ':' || it.is_ascii_digit())
            }
            1 => true,
            2..=4 if !is_in_scores && !filled.iter().any(|&column| is_likely_score(&cells[column])) => {
                let has_marks =
                    filled.iter().any(|&column| cells[column].contains(['X', 'x']) && !is_words(&cells[column]));
                let has_date = || {
                    role != Some(Role::Date)
                        && filled.iter().any(|&it| {
                            self.roles.of.get(it) != Some(&Role::Date) && dates::within(&cells[it]).is_some()
                        })
                };
                !has_marks
                    && ((is_caption() && (role == Some(Role::Bowler) || first.ends_with(':')))
                        || (has_date() && (is_caption() || !is_words(first))))
            }
            _ => false,
        }
    }

    /// What the row says of itself, in its name or in a column that counts the games.
    pub fn label(&self, name: &str, has_names: bool, cells: &Cells) -> Option<Label> {
        let may_label = |&column: &usize| match (self.roles.of[column], self.grid.headings[column].kind) {
            (Role::Date, _) | (Role::Ignore, Kind::Blank | Kind::Plain(Word::Game | Word::Occasion | Word::Day)) => {
                true
            }
            (Role::Ignore, kind) => name.is_empty() && (has_names || column == 0 || kind == Kind::Unknown),
            _ => false,
        };
        let first_score =
            self.roles.of.iter().position(|role| matches!(role, Role::Score | Role::Balls | Role::Notation));
        let keys = (0..cells.len().min(self.roles.of.len()))
            .filter(|&it| Some(it) < first_score || self.roles.of[it] == Role::Date)
            .filter(may_label)
            .map(|column| text(cells, column));
        let keys: Vec<_> = keys.filter(|key| !key.is_empty()).map(label).collect();
        let found = |wanted: &[Label]| keys.iter().copied().find(|key| wanted.contains(key));
        match found(&[Label::Summary, Label::Extreme]) {
            Some(_) => Some(Label::Summary),
            None if !name.is_empty() => Some(label(name)),
            None if has_names && keys.is_empty() && !cells.iter().any(|cell| dates::within(cell).is_some()) => None,
            None => found(&[Label::MaybeSummary, Label::Absent]).or(Some(Label::Name)),
        }
    }

    /// Whether a flag or a remark says that the bowler was not there.
    pub fn is_absent(&self, cells: &Cells, out: &mut Findings) -> bool {
        (0..self.roles.of.len()).any(|column| match (self.roles.of[column], text(cells, column)) {
            (Role::Absent, flag) => !flag.is_empty() && !is_among(NO, flag),
            (Role::Present, flag) if !is_among(YES, flag) && !is_among(NO, flag) && !is_no_game(flag) => {
                out.doubt(format!("{} does not say whether the bowler was there", quote(flag)));
                false
            }
            (Role::Present, flag) => !is_among(YES, flag),
            (Role::Ignore | Role::Note, remark) => {
                let may_say = matches!(
                    self.grid.headings[column].kind,
                    Kind::Blank
                        | Kind::Unknown
                        | Kind::Plain(Word::Note | Word::Caption | Word::Absent | Word::Present)
                );
                may_say
                    && remark.len() > 2
                    && is_words(remark)
                    && is_no_game(remark)
                    && !is_among("bye", remark)
                    && !self.chosen.contains_key(&column)
            }
            _ => false,
        })
    }

    pub fn add(&self, mut game: GameRecord, cells: &Cells, bowler: &str, date: &str, out: &mut Findings) {
        let texts = |role| {
            cells
                .iter()
                .zip(&self.roles.of)
                .filter(move |it| *it.1 == role)
                .map(|it| unguarded(it.0))
                .filter(|it| !it.is_empty())
        };
        game.tags = texts(Role::Tag).map(String::from).collect();
        game.note = Some(texts(Role::Note).collect::<Vec<_>>().join("; ")).filter(|note| !note.is_empty());
        out.game(game, bowler, date);
    }
}
