//! What the reader is unsure of: a kind and a place. Its words are only for showing.

use std::hash::{DefaultHasher, Hash, Hasher};

/// What a doubt is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub enum Subject {
    /// Whether they are games at all, as they are proposed.
    Games,
    /// Whose they are.
    Names,
    /// When they were bowled.
    Dates,
}

/// Why something is in doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub enum DoubtKind {
    /// So much of the sheet is refused or in doubt that the rest may be misread too.
    Sheet,
    /// The headings do not say that the scores under them are one bowler's games.
    Headings,
    /// Columns that are not read could hold games.
    Unread,
    /// What stands in a name's place may be no bowler.
    Label,
    /// The figures are not like games, or not where games should be.
    Misfit,
    /// The bowler may not have bowled them.
    Absence,
    /// They do not come to their recorded series.
    Series,
    /// They may follow from other figures, as a sum or an average does.
    Summary,
    /// They may repeat other games.
    Copy,
    /// The numbers may not be the balls that they seem.
    Balls,
    /// A spreadsheet may have made `-9` of `9-`.
    MovedDash,
    /// They may have been bowled under no-tap rules.
    NoTap,
    /// A column, a heading or a word may name their bowler.
    Name,
    /// A name further up may hold for them too.
    NameAbove,
    /// A column or a date nearby may say when they were bowled.
    Date,
    /// A date further up may hold for them too.
    DateAbove,
    /// Their date has no year.
    Year,
}

impl DoubtKind {
    pub(super) fn subject(self) -> Subject {
        match self {
            Self::Name | Self::NameAbove => Subject::Names,
            Self::Date | Self::DateAbove | Self::Year => Subject::Dates,
            _ => Subject::Games,
        }
    }

    pub(super) fn at(self, place: Place) -> Doubt {
        Doubt { kind: self, place }
    }

    /// The doubt wherever these words are a row's label or a heading.
    pub(super) fn about(self, words: &str) -> Doubt {
        self.at(Place::Words(words.into()))
    }
}

/// Where a doubt lies, and so how much one answer settles.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Place {
    /// Wherever it arises, as when all of a sheet's dates lack their year.
    Sheet,
    /// The row that it is reported on.
    Row,
    /// The column that begins in that row, with this figure.
    Column(i32),
    /// Each row with this label, or all that is under this heading.
    Words(String),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Doubt {
    pub kind: DoubtKind,
    pub place: Place,
}

impl Doubt {
    /// A row is known by its text and not by its number, so that no edit moves an answer to another row.
    pub fn id(&self, row: &str) -> String {
        let mut hasher = DefaultHasher::new();
        (&self.place, matches!(self.place, Place::Row | Place::Column(_)).then_some(row)).hash(&mut hasher);
        format!("{:?}-{:x}", self.kind, hasher.finish())
    }
}
