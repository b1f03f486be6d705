//! Finds a table's headings, in one row or two, and a sample of the rows under them.

use super::cells::{blind_score, is_likely_score, is_no_game, is_words, number, quote, text};
use super::dates;
use super::headings::{Kind, kind, stacked};
use super::labels::{Label, label};
use super::rows::{Cells, Cursor, DELIMITERS, MAX_COLUMNS, is_blank, letter, offset_in};
use super::vocabulary::{Word, meaning};
use crate::notation::is_marks;

const SAMPLE_ROWS: usize = 60;

#[derive(Clone)]
pub struct Heading {
    pub text: String,
    /// The heading that spans it.
    pub upper: String,
    pub kind: Kind,
}

pub struct Grid<'a> {
    pub delimiter: u8,
    pub headings: Vec<Heading>,
    /// Where the rows begin.
    pub rows: Cursor<'a>,
    pub sample: Vec<Cells<'a>>,
}

impl<'a> Grid<'a> {
    /// The grid whose headings may be `line`, which is at `start`.
    pub fn at(start: Cursor<'a>, line: &str, is_in_table: bool) -> Option<Self> {
        let split = |delimiter| {
            let mut rows = start;
            let cells = rows.row(delimiter, false).unwrap_or_default();
            (delimiter, if delimiter == b' ' { spaced_headings(cells) } else { cells }, rows)
        };
        let used = DELIMITERS.into_iter().filter(|delimiter| line.as_bytes().contains(delimiter));
        let mut ways: Vec<_> = used.map(split).collect();
        if ways.iter().all(|(_, cells, _)| cells.len() < 2) {
            ways.push(split(b' '));
        }
        // However the line is parted, a score or frames in it make it no heading.
        let is_frame = |cell: &str| matches!(cell.as_bytes(), [b'X' | b'x'] | [_, b'/' | b'-'] | [b'-', _]);
        if ways.iter().any(|(_, cells, _)| has_score(cells) || cells.iter().filter(|it| is_frame(it)).count() > 2) {
            return None;
        }
        let best = ways.into_iter().max_by_key(|(_, cells, _)| (known(cells), cells.len()));
        let (delimiter, cells, mut rows) = best.filter(|(_, cells, _)| may_be_headings(cells))?;
        if !is_promising(&cells, delimiter, is_in_table, rows) {
            return None;
        }
        let plain = |cell: &str| Heading { text: cell.into(), upper: String::new(), kind: kind(cell) };
        let mut headings: Vec<_> = (0..cells.len()).map(|column| plain(text(&cells, column))).collect();
        let mut ahead = rows;
        if let Some(lower) =
            ahead.row(delimiter, false).filter(|lower| delimiter != b' ' && is_lower_row(&cells, lower))
        {
            (headings, rows) = (stack(&cells, &lower), ahead);
        }
        // The blanks at the end of the line may be the rest of a merged heading.
        let width = line.split(char::from(delimiter)).count().min(MAX_COLUMNS);
        headings.resize(if delimiter == b' ' { headings.len() } else { headings.len().max(width) }, plain(""));
        Some(Self::sampled(delimiter, headings, rows))
    }

    /// A grid with no headings, whose columns are known only by what they hold.
    pub fn headless(start: Cursor<'a>) -> Self {
        let lines = start.filled_lines().take(SAMPLE_ROWS).map(|(_, line)| line).collect::<Vec<_>>();
        let usage = |delimiter: &u8| lines.iter().filter(|line| line.as_bytes().contains(delimiter)).count();
        let delimiter = DELIMITERS.into_iter().rev().max_by_key(usage).filter(|it| usage(it) > 0).unwrap_or(b',');
        let mut grid = Self::sampled(delimiter, Vec::new(), start);
        for column in 0..grid.sample.iter().map(Vec::len).max().unwrap_or(0) {
            let kind = match () {
                () if grid.mostly(column, |cell| dates::read(cell).is_some()) => Kind::Plain(Word::Date),
                () if grid.mostly(column, is_words) => Kind::Plain(Word::Name),
                () => Kind::Blank,
            };
            grid.headings.push(Heading { text: String::new(), upper: String::new(), kind });
        }
        grid
    }

    fn sampled(delimiter: u8, headings: Vec<Heading>, rows: Cursor<'a>) -> Self {
        let mut ahead = rows;
        let all = std::iter::from_fn(|| ahead.row(delimiter, false)).take(SAMPLE_ROWS);
        let all = all.map(|row| if delimiter == b' ' { spaced_row(row, headings.len()) } else { row });
        let own = all.take_while(|row| headings.is_empty() || !is_plainly_headings(row));
        let is_data = |row: &Cells| {
            let first = row.iter().find(|cell| !is_blank(cell) && !cell.chars().all(|it| "-=:_".contains(it)));
            row.len() <= MAX_COLUMNS && first.is_some_and(|first| label(first) != Label::Summary)
        };
        Self { delimiter, sample: own.filter(is_data).collect(), headings, rows }
    }

    /// The sample's cells in a column, but for those that say there was no game.
    pub fn filled(&self, column: usize) -> impl Iterator<Item = &str> {
        self.sample.iter().map(move |row| text(row, column)).filter(|cell| !is_no_game(cell))
    }

    pub fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        self.filled(column).filter(|cell| test(cell)).count() * 2 > self.filled(column).count()
    }

    pub fn holds_scores(&self, column: usize) -> bool {
        let is_unbowled = |cell: &str| cell == "0" || blind_score(cell).is_some();
        self.filled(column).any(is_likely_score)
            && self.mostly(column, |cell| is_likely_score(cell) || is_unbowled(cell))
    }

    pub fn columns_of(&self, wanted: impl Fn(Kind) -> bool) -> Vec<usize> {
        (0..self.headings.len()).filter(|&column| wanted(self.headings[column].kind)).collect()
    }

    pub fn plain(&self, words: &[Word]) -> Vec<usize> {
        self.columns_of(|kind| matches!(kind, Kind::Plain(word) if words.contains(&word)))
    }

    pub fn kind(&self, column: usize) -> Kind {
        self.headings[column].kind
    }

    /// The column as a message names it.
    pub fn title(&self, column: usize) -> String {
        match self.headings[column].text.as_str() {
            "" => format!("column {}", letter(column)),
            heading => format!("column {} ({})", letter(column), quote(heading)),
        }
    }

    /// The name that spans a column, if several such names span the table.
    pub fn group(&self, column: usize) -> Option<&str> {
        let is_name = |upper: &str| {
            is_words(upper) && matches!(label(upper), Label::Name | Label::Numbered) && !dates::names_a_month(upper)
        };
        let upper = Some(self.headings[column].upper.as_str()).filter(|upper| is_name(upper))?;
        self.headings.iter().any(|other| other.upper != upper && is_name(&other.upper)).then_some(upper)
    }
}

/// Numbers in a row of headings count up.
fn counts_on(cells: &Cells, column: usize) -> bool {
    let before = cells[..column].iter().rev().find_map(|cell| number(cell)).unwrap_or(0);
    number(&cells[column]).is_some_and(|number| number == 1 || number == before || number == before + 1)
}

fn has_score(cells: &Cells) -> bool {
    let follows =
        |column: usize| counts_on(cells, column) && cells[..column].iter().any(|cell| number(cell) == Some(29));
    (0..cells.len()).any(|column| is_likely_score(&cells[column]) && !follows(column))
}

fn known(cells: &Cells) -> usize {
    let is_known = |cell: &str| cell.contains(char::is_alphabetic) && !is_no_game(cell) && kind(cell).is_known_word();
    cells.iter().filter(|cell| is_known(cell)).count()
}

fn may_be_headings(cells: &Cells) -> bool {
    let is_stray = |&column: &usize| match kind(text(cells, column)) {
        Kind::Number(_) => !counts_on(cells, column) && !is_words(&cells[column]),
        Kind::Unknown => {
            !is_words(&cells[column]) || cells[column].split(' ').any(|it| it.len() > 2 && is_likely_score(it))
        }
        Kind::Other => is_marks(&cells[column]) && !cells[column].contains(char::is_alphabetic),
        _ => false,
    };
    let may_be = cells.len() <= MAX_COLUMNS && !cells.is_empty() && !has_score(cells);
    let heads_names = || {
        cells.len() > 2
            && matches!(kind(&cells[0]), Kind::Plain(Word::Name | Word::Bowler))
            && cells.iter().skip(1).any(|it| is_words(it))
    };
    may_be
        && ((0..cells.len()).filter(is_stray).count() * 2
            < cells.iter().filter(|cell| cell.contains(char::is_alphabetic)).count().max(1)
            || heads_names())
}

/// Whether the row is worth a look at those under it, which most rows of a long file must be spared.
fn is_promising(cells: &Cells, delimiter: u8, is_in_table: bool, rows: Cursor) -> bool {
    let count = |wanted: fn(Kind) -> bool| cells.iter().filter(|it| !is_no_game(it) && wanted(kind(it))).count();
    let has_figures =
        || rows.filled_lines().take(8).any(|(_, line)| line.contains(|it: char| it.is_ascii_digit() || it == 'X'));
    match () {
        () if is_plainly_headings(cells) => true,
        () if delimiter == b' ' => cells.len() == 1 && known(cells) == 1,
        () if count(|it| matches!(it, Kind::Number(_) | Kind::Occasion | Kind::Frame(..) | Kind::Game(_))) > 1 => true,
        () if is_in_table => {
            matches!(kind(&cells[0]), Kind::Blank | Kind::Plain(_)) && count(|it| it == Kind::Unknown) > 1
        }
        () => {
            (known(cells) > 0 || cells.iter().filter(|it| is_words(it)).count() > 1 || cells[0].is_empty())
                && has_figures()
        }
    }
}

pub fn is_plainly_headings(cells: &Cells) -> bool {
    let is_worded = || known(cells) > 1 && known(cells) * 2 >= cells.iter().filter(|cell| !cell.is_empty()).count();
    may_be_headings(cells) && is_worded()
}

/// Whether `lower` divides the headings of `upper`, or leaves some columns to them.
fn is_lower_row(upper: &Cells, lower: &Cells) -> bool {
    let is_title = upper.len() < 2 || upper.iter().any(|cell| cell.ends_with(':'));
    if is_title || !may_be_headings(lower) {
        return false;
    }
    let is_dated = |&column: &usize| {
        dates::read(text(lower, column)).is_some()
            && matches!(kind(text(upper, column)), Kind::Occasion | Kind::Game(_))
    };
    if (0..lower.len()).filter(is_dated).count() > 1 {
        return true;
    }
    let figures: Vec<_> = lower.iter().filter(|cell| kind(cell).is_figures()).collect();
    let repeats = figures.iter().skip(1).any(|cell| *cell == figures[0]);
    let is_own = |column| text(lower, column).is_empty() || text(lower, column) == text(upper, column);
    let leaves_some = (0..upper.len()).any(|column| is_own(column) && kind(text(upper, column)).is_known_word());
    let has_spans = (1..lower.len()).any(|column| text(upper, column).is_empty() || upper[column] == upper[column - 1]);
    // A bowler's row of ones and twos is no heading.
    let is_data = known(lower) < 2 && lower.iter().any(|cell| kind(cell) == Kind::Unknown);
    figures.len() > 1 && has_spans && !is_data && (repeats || leaves_some)
}

fn stack(upper: &Cells, lower: &Cells) -> Vec<Heading> {
    let mut span = "";
    let heading = |column| {
        let (own, below) = (text(upper, column), text(lower, column));
        let above = if own.is_empty() && !below.is_empty() { span } else { own };
        let spreads = kind(below).is_figures() || matches!(kind(above), Kind::Occasion | Kind::Unknown | Kind::Game(_));
        let is_one_cell = below.is_empty() || (below == above && number(above).is_none());
        span = if spreads && !is_one_cell { above } else { "" };
        let (text, upper) = if is_one_cell { (above, "") } else { (below, above) };
        Heading { text: text.into(), upper: upper.into(), kind: stacked(above, below) }
    };
    (0..upper.len().max(lower.len())).map(heading).collect()
}

/// Joins the words that spaces parted but that belong together: `Game 1`, `Avg Before`, `High Game`.
pub fn spaced_headings(words: Cells) -> Cells {
    joined(words, |last, word| match (meaning(last), meaning(word)) {
        (Some(Word::Game | Word::Occasion), _) => number(word).is_some(),
        (Some(Word::Bowler | Word::Team), Some(Word::Name)) | (Some(Word::Total), Some(Word::Pins)) => true,
        (before, after) => before == Some(Word::Extreme) || after == Some(Word::Filler),
    })
}

/// Joins the words of a name, in a row that has too many for its headings. They are slices of one line.
pub fn spaced_row(words: Cells, width: usize) -> Cells {
    let is_name =
        |word: &str| word.starts_with(char::is_alphabetic) && !is_no_game(word) && blind_score(word).is_none();
    // Wider gaps part a name from a team's, where that gives each heading a cell.
    let is_close = |last: &str, word: &str| offset_in(last, word) == last.len() + 1;
    let cells = words.chunk_by(|last, word| is_name(last) && is_name(word) && is_close(last, word));
    if cells.clone().count() == width && words.windows(2).any(|it| !is_close(&it[0], &it[1])) {
        return cells.map(|cell| cell.join(" ").into()).collect();
    }
    let starts_with_two = words.len() > 1 && is_name(&words[0]) && is_name(&words[1]);
    if words.len() > width || starts_with_two {
        joined(words, |last, word| is_name(last) && is_name(word))
    } else {
        words
    }
}

fn joined(words: Cells, belongs: impl Fn(&str, &str) -> bool) -> Cells {
    let mut cells = Cells::new();
    for word in words {
        match cells.last_mut().filter(|last| last.len() < 200 && belongs(last, &word)) {
            Some(last) => last.to_mut().extend([" ", &word]),
            None => cells.push(word),
        }
    }
    cells
}
