//! Proposes the columns that say whose the games are and when they were bowled, and finds them for each game.

use std::collections::BTreeSet;

use crate::files::cells::{decimal, has_digit, is_words};
use crate::files::headings::Aspect;
use crate::files::vocabulary::Word::*;
use crate::files::vocabulary::{Label, NO, YES, is_among, label, names_a_week};
use crate::files::{Kind, Mapping, Role, dates};

impl Mapping<'_> {
    /// Gives roles to the columns that hold no games, once those that do have theirs.
    pub fn propose_details(&mut self) {
        self.propose_dates();
        self.propose_names();
        for (word, role) in [(Tag, Role::Tag), (Note, Role::Note), (Absent, Role::Absent), (Present, Role::Present)] {
            let mut columns = self.free(|kind| kind.is(&[word]));
            columns.retain(|&column| !self.holds_scores(column));
            self.propose(columns, role);
        }
    }

    pub fn holds_names(&self, column: usize) -> bool {
        let is_flag = |cell: &str| cell.len() > 1 && (is_among(YES, cell) || is_among(NO, cell));
        let is_code = |cell: &str| has_digit(cell) && (!cell.contains(' ') || dates::is_day(cell));
        self.mostly(column, |cell| is_words(cell) && label(cell) == Label::Name && !is_code(cell) && !is_flag(cell))
    }

    fn propose_names(&mut self) {
        let names_balls = self.columns.iter().any(|column| matches!(column.kind, Kind::Frame(.., Aspect::Bowler)));
        let names_games = self.columns.iter().any(|column| column.bowler.is_some());
        let mut headed = [Bowler, Given, Name, Family].map(|word| self.free(|kind| kind.is(&[word]))).concat();
        headed.retain(|&column| !names_games || self.holds_names(column));
        headed.sort_by_key(|&column| !self.mostly(column, is_words));
        self.propose_each(&headed, Role::Bowler);
        // A name in two parts. "Name" beside "First name" is a last name, and "First" beside "Last" a first name.
        for column in self.with(Role::Bowler) {
            let other_part = self.free(|kind| match self.kind(column) {
                Kind::Plain(Given) => kind.is(&[Family, Name]),
                Kind::Plain(Name) => kind.is(&[Family]),
                own => own.is(&[Family]) && kind == Kind::Number(1),
            });
            self.propose(other_part.into_iter().filter(|other| other.abs_diff(column) == 1), Role::Bowler);
        }
        if !self.has_games() || !self.with(Role::Bowler).is_empty() || names_balls || names_games {
            return;
        }
        let mut unheaded = self.free(|kind| !kind.is(&[Caption, Note, Ball, Tag, Status, Rules, Lane, Opponent]));
        unheaded.retain(|&column| match self.kind(column) {
            Kind::Plain(Id | Team) => !self.has_balls(),
            Kind::Unknown => self.holds_names(column),
            kind => (column == 0 || kind == Kind::Blank) && self.holds_names(column),
        });
        unheaded.sort_by_key(|&column| (self.kind(column).is(&[Team]), self.kind(column).is(&[Id])));
        self.propose_each(&unheaded, Role::Bowler);
    }

    fn propose_dates(&mut self) {
        let is_date = |cell: &str| dates::read(cell).is_some();
        let lacks_year = |cell: &str| dates::lacks_year(cell) && dates::names_a_month(cell);
        let is_spelled = |cell: &str| (is_date(cell) && decimal(cell).is_none()) || dates::within(cell).is_some();
        let mut columns = self.free(|kind| !kind.is(&[Note, Id]));
        columns.retain(|&column| match self.kind(column) {
            Kind::Plain(Date) => true,
            kind => self.mostly(column, |it| is_spelled(it) || lacks_year(it) || (kind.is(&[Occasion]) && is_date(it))),
        });
        // A form's timestamp is when it was filled in.
        let is_stamp = |it: usize| self.kind(it) == Kind::Other || self.columns[it].heading.contains("stamp");
        columns.sort_by_key(|&it| (!self.mostly(it, is_date), !self.kind(it).is(&[Date]), is_stamp(it)));
        self.propose_each(&columns, Role::Date);
        let parts: Vec<_> = [Year, Month, Day].iter().filter_map(|&word| self.find(Kind::Plain(word))).collect();
        if parts.len() == 3 && self.with(Role::Date).is_empty() {
            self.propose(parts, Role::Date);
        }
    }

    /// Takes the first of the candidates in each stretch between games, since tables may stand side by side.
    fn propose_each(&mut self, candidates: &[usize], role: Role) {
        let games = self.those(|column| self.role(column).is_game());
        let stretch = |column: usize| games.partition_point(|&game| game < column);
        let mut taken: BTreeSet<_> = self.with(role).into_iter().map(stretch).collect();
        for &column in candidates {
            // One after the last game would belong to none, if the first has its own.
            let is_spare = stretch(column) == games.len() && taken.contains(&0);
            if !is_spare && taken.insert(stretch(column)) {
                self.columns[column].role = role;
            }
        }
    }

    /// Whether the columns of scores are several weeks.
    pub fn has_weeks_across(&self) -> bool {
        let headings = self.columns.iter().filter(|it| it.role == Role::Score).flat_map(|it| [&it.heading, &it.upper]);
        headings.filter(|heading| names_a_week(heading)).collect::<BTreeSet<_>>().len() > 1
    }

    /// Whether the rows are several weeks.
    pub fn has_weeks_down(&self) -> bool {
        let varies = |column| self.filled(column).collect::<BTreeSet<_>>().len() > 1;
        let counts_weeks = |it: usize| names_a_week(&self.columns[it].heading) || self.mostly(it, names_a_week);
        self.with(Role::Ignore).into_iter().any(|column| counts_weeks(column) && varies(column))
    }

    /// Finds the columns of the name or the date of the game in a column: the nearest on its left, or else on its right.
    pub fn nearest(&self, role: Role) -> impl Fn(usize) -> Vec<usize> {
        let (all, scores) = (self.with(role), self.with(Role::Score));
        // In "Score, Name, Score, Name" each follows its score.
        let follows = !scores.is_empty() && all.first() > scores.first() && all.last() > scores.last();
        move |column| {
            let (left, right) = all.split_at(all.partition_point(|&it| it < column));
            let nearest = left.last().filter(|_| !follows).or(right.first());
            nearest.map_or_else(Vec::new, |&nearest| self.parts(nearest, &all))
        }
    }

    /// The columns among `all` that make one name or date with the `nearest`, in order.
    fn parts(&self, nearest: usize, all: &[usize]) -> Vec<usize> {
        let order = |it: usize| match self.kind(it) {
            Kind::Plain(Year | Given) | Kind::Number(1) => Some(0),
            Kind::Plain(Month | Name) => Some(1),
            kind => kind.is(&[Day, Family]).then_some(2),
        };
        let Some(own) = order(nearest) else { return vec![nearest] };
        let neighbours = [nearest.wrapping_sub(1), nearest + 1].into_iter().filter(|it| all.binary_search(it).is_ok());
        let mut parts: Vec<_> = if self.role(nearest) == Role::Date { all.to_vec() } else { neighbours.collect() };
        parts.retain(|&it| order(it).is_some_and(|other| other != own));
        parts.push(nearest);
        parts.sort_by_key(|&it| order(it));
        parts
    }

    /// The columns that speak of each of several runs of games that stand side by side. Those before the first run
    /// and after the last speak of every run that has none like them.
    pub fn columns_about(&self, runs: &[Vec<usize>]) -> Vec<Vec<usize>> {
        let span = |run: &Vec<usize>| *run.iter().min().unwrap_or(&0)..run.iter().max().map_or(0, |last| last + 1);
        let spans: Vec<_> = runs.iter().map(span).collect();
        let (Some(first), Some(last)) = (spans.first(), spans.last()) else { return Vec::new() };
        let (before, after) = (0..first.start, last.end..self.columns.len());
        let is_leading = |&column: &usize| {
            let has_like =
                |other| self.are_alike(other, column) || [other, column].map(|it| self.role(it)) == [Role::Bowler; 2];
            self.kind(column) != Kind::Blank && before.clone().any(has_like)
        };
        let starts =
            spans.windows(2).map(|pair| (pair[0].end..pair[1].start).find(is_leading).unwrap_or(pair[1].start));
        let bounds: Vec<_> = [0].into_iter().chain(starts).chain([self.columns.len()]).collect();
        let about = |pair: &[usize]| {
            let own = pair[0]..pair[1];
            let is_shared =
                |&column: &usize| !own.contains(&column) && !own.clone().any(|it| self.are_alike(it, column));
            before.clone().filter(is_shared).chain(own.clone()).chain(after.clone().filter(is_shared)).collect()
        };
        bounds.windows(2).map(about).collect()
    }

    fn are_alike(&self, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|column| &self.columns[column]);
        (one.kind, one.role) == (other.kind, other.role)
            && (matches!(one.kind, Kind::Plain(_)) || one.heading == other.heading)
    }
}
