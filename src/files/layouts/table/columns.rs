//! Gives each column its role, from its heading, what it holds, and the user's choices.

use std::collections::{BTreeMap, BTreeSet};

use super::scores;
use crate::files::cells::{is_strike_or_spare, is_words, number, quote};
use crate::files::dates;
use crate::files::grid::Grid;
use crate::files::headings::{Aspect, Kind};
use crate::files::labels::{Label, label};
use crate::files::layouts::frames::Frames;
use crate::files::preview::Role;
use crate::files::vocabulary::{NO, SUBSTITUTES, Word, YES, is_among};

/// With this many numbered columns, a table is probably meant to have one for every frame.
const ENOUGH_FRAMES: usize = 7;

/// What is known of a table before its rows are read.
pub struct Columns<'a> {
    pub grid: Grid<'a>,
    pub chosen: &'a BTreeMap<usize, Role>,
    pub roles: Vec<Role>,
    pub frames: Vec<Frames>,
    /// The columns of a row that holds only a ball, or one frame's balls.
    pub ball_row: Vec<usize>,
    /// Whether the headings of the scores are their bowlers.
    pub by_bowler: bool,
    /// Whether the rows or the columns are several weeks, so that no one date holds for them all.
    pub is_season: bool,
    pub doubts: Vec<String>,
}

impl<'a> Columns<'a> {
    pub fn new(grid: Grid<'a>, chosen: &'a BTreeMap<usize, Role>) -> Self {
        let frames = scores::frames(&grid, |column| !chosen.contains_key(&column));
        let (roles, ball_row, doubts) = (vec![Role::Ignore; grid.headings.len()], Vec::new(), Vec::new());
        let mut columns = Self { grid, chosen, roles, frames, ball_row, by_bowler: false, is_season: false, doubts };
        columns.find_balls();
        columns.find_totals();
        chosen.range(..columns.roles.len()).for_each(|(&column, &role)| columns.roles[column] = role);
        columns.doubt_unread_balls();
        columns.find_names();
        columns.find_dates();
        let remarks = [(Word::Tag, Role::Tag), (Word::Note, Role::Note)];
        for (word, role) in remarks.into_iter().chain([(Word::Absent, Role::Absent), (Word::Present, Role::Present)]) {
            let found = columns.free(|kind| kind == Kind::Plain(word));
            columns.set(found.filter(|&column| !columns.grid.holds_scores(column)).collect(), role);
        }
        columns
    }

    pub fn with(&self, role: Role) -> Vec<usize> {
        (0..self.roles.len()).filter(|&column| self.roles[column] == role).collect()
    }

    /// The columns of a kind that have been given no role, by the reader or the user.
    pub fn free(&self, wanted: impl Fn(Kind) -> bool) -> impl Iterator<Item = usize> {
        let is_free = |column: &usize| self.roles[*column] == Role::Ignore && !self.chosen.contains_key(column);
        self.grid.columns_of(wanted).into_iter().filter(is_free)
    }

    pub fn has_balls(&self) -> bool {
        self.roles.iter().any(|role| matches!(role, Role::Balls | Role::Notation))
    }

    fn set(&mut self, columns: Vec<usize>, role: Role) {
        columns.into_iter().for_each(|column| self.roles[column] = role);
    }

    /// One slip in the headings of the frames would otherwise leave only the total, with nothing said.
    fn doubt_unread_balls(&mut self) {
        if self.has_balls() {
            return;
        }
        let numbered = self.free(|kind| matches!(kind, Kind::Frame(..) | Kind::Roll(_) | Kind::Number(_)));
        let unread: Vec<_> = numbered.filter(|&column| self.grid.filled(column).next().is_some()).collect();
        let holds_balls = |&column: &usize| match self.grid.kind(column) {
            Kind::Roll(_) | Kind::Frame(.., Aspect::Marks) | Kind::Frame(_, Some(_), Aspect::Score | Aspect::Pins) => {
                true
            }
            Kind::Number(_) => self.grid.filled(column).any(is_strike_or_spare),
            _ => false,
        };
        if unread.len() >= ENOUGH_FRAMES && unread.iter().any(holds_balls) {
            let why = "the balls are not read, since a column of theirs is missing or misnamed; check the headings";
            self.doubts.push(why.into());
        }
    }

    fn find_balls(&mut self) {
        if !self.frames.is_empty() {
            let bowlers = self.grid.columns_of(|kind| matches!(kind, Kind::Frame(.., Aspect::Bowler)));
            return self.set(self.frames.iter().flat_map(Frames::columns).chain(bowlers).collect(), Role::Balls);
        }
        self.set((0..self.roles.len()).filter(|&it| scores::holds_notation(&self.grid, it)).collect(), Role::Notation);
        if !self.has_balls() {
            self.ball_row =
                scores::ball_row(&self.grid).into_iter().filter(|it| !self.chosen.contains_key(it)).collect();
            self.set(self.ball_row.clone(), Role::Balls);
        }
    }

    /// Takes the surest kind of heading that the table has.
    fn find_totals(&mut self) {
        let (grid, has_balls) = (&self.grid, self.has_balls());
        let [scratch, score, others @ ..] =
            [Word::Scratch, Word::Score, Word::Total, Word::Game, Word::Pins, Word::Points]
                .map(|word| scores::headed(grid, word, has_balls));
        let (numbered, named) =
            if has_balls { Default::default() } else { (scores::numbered(grid), scores::under_names(grid)) };
        let kinds = [numbered, scratch, score, named.clone()].into_iter().chain(others);
        let totals = kinds.into_iter().find(|it| !it.is_empty() && self.ball_row.is_empty()).unwrap_or_default();
        self.by_bowler = totals == named && !totals.is_empty();
        // No list of words can tell a name from the heading of some other figure.
        if self.by_bowler && totals.iter().any(|column| !self.chosen.contains_key(column)) {
            let names: Vec<_> = totals.iter().map(|&column| quote(&grid.headings[column].text)).collect();
            self.doubts.push(format!("these headings are taken for bowlers: {}", names.join(", ")));
        }
        let highest = totals.iter().flat_map(|&it| grid.filled(it)).filter_map(number).max().unwrap_or(0);
        let says_points = totals.iter().any(|&column| grid.kind(column) == Kind::Plain(Word::Points));
        if !has_balls && (1..if says_points { 100 } else { 21 }).contains(&highest) {
            self.doubts.push("these scores are so low that they may be points, not pins".into());
        }
        self.set(totals, Role::Score);
    }

    /// Takes the first of the candidates in each stretch between scores, since tables may stand side by side.
    fn set_best(&mut self, candidates: &[usize], role: Role) {
        for &column in candidates {
            let (left, right) = self.roles.split_at(column);
            let mut stretch =
                left.iter().rev().take_while(|it| !it.is_game()).chain(right.iter().take_while(|it| !it.is_game()));
            // One after the last score would belong to none, if the first has its own.
            let is_spare =
                !right.iter().any(Role::is_game) && left.iter().take_while(|it| !it.is_game()).any(|&it| it == role);
            if !is_spare && !stretch.any(|&other| other == role) {
                self.roles[column] = role;
            }
        }
    }

    fn find_names(&mut self) {
        let plain = |word| self.free(move |kind| kind == Kind::Plain(word)).collect::<Vec<_>>();
        let [bowlers, mut given, names, mut family] = [Word::Bowler, Word::Given, Word::Name, Word::Family].map(plain);
        // "First" beside "Last" is a first name, and "Name" beside "First name" a last name.
        given.extend(self.free(|kind| kind == Kind::Number(1) && !family.is_empty()));
        family.extend(names.iter().filter(|_| !given.is_empty()));
        let mut named = [&bowlers[..], &given, &names, &family].concat();
        named.sort_by_key(|&column| !self.grid.mostly(column, is_words));
        let is_headed = self.by_bowler || self.with(Role::Score).iter().any(|&it| self.grid.group(it).is_some());
        let by_ball = !self.grid.columns_of(|kind| matches!(kind, Kind::Frame(.., Aspect::Bowler))).is_empty();
        if self.by_bowler {
            return;
        } else if named.is_empty() && !self.roles.contains(&Role::Bowler) {
            named = if is_headed || by_ball { named } else { self.unheaded_names() };
        } else if is_headed {
            self.doubts.push("the headings over the games are not understood, so all those games are read".into());
        }
        self.set_best(&named, Role::Bowler);
        if [given, names].concat().iter().any(|&column| self.roles[column] == Role::Bowler) {
            self.set(family, Role::Bowler);
        }
        // As in "Player 1, Player 2, Score 1, Score 2", or "Name, Score, Opponent, Score".
        let scores = self.with(Role::Score);
        let is_another = |&column: &usize| {
            let heading = |place: Option<&usize>| place.map(|&it| &self.grid.headings[it].text);
            let (before, after) = scores.split_at(scores.partition_point(|&it| it < column));
            let stands_between = !before.is_empty() && heading(before.last()) == heading(after.first());
            let is_substitute = is_among(SUBSTITUTES, &self.grid.headings[column].text)
                && !self.grid.mostly(column, |it| is_among(YES, it) || is_among(NO, it));
            self.grid.mostly(column, is_name)
                && (stands_between || is_substitute || (bowlers.contains(&column) && scores.len() > 1))
        };
        let another = self.free(|_| true).find(is_another);
        self.doubts.extend(another.map(|it| format!("{} is not read, but may hold bowlers too", self.grid.title(it))));
    }

    /// The column of names in a table whose headings do not say which that is.
    fn unheaded_names(&mut self) -> Vec<usize> {
        let grid = &self.grid;
        let of_names =
            |wanted: fn(Kind) -> bool| self.free(wanted).filter(|&it| grid.mostly(it, is_name)).collect::<Vec<_>>();
        // People often leave the corner above the names empty, or write "Frame" in it.
        let mut corner =
            of_names(|it| matches!(it, Kind::Blank | Kind::Plain(Word::Frame | Word::Game | Word::Occasion)));
        let is_code = |cell: &str| cell.contains(|it: char| it.is_ascii_digit()) && label(cell) != Label::Numbered;
        corner.retain(|&it| !self.roles[..it].iter().any(Role::is_game) && !grid.mostly(it, is_code));
        if corner.len() == 1 {
            return corner;
        }
        // A title, or a team's name, often stands over the bowlers.
        let mut titled =
            of_names(|it| !matches!(it, Kind::Plain(Word::Team | Word::Caption | Word::Note | Word::Ball)));
        titled.retain(|&column| column == 0 && !grid.mostly(column, is_code));
        let suspects = [of_names(|it| it == Kind::Unknown), titled, corner].concat();
        let teams = of_names(|kind| kind == Kind::Plain(Word::Team));
        let suspect = suspects.into_iter().chain(self.free(|kind| kind == Kind::Plain(Word::Id))).next();
        if let Some(column) = suspect {
            self.doubts.push(format!("{} may hold the bowlers, but is not read", grid.title(column)));
            return Vec::new();
        }
        let team = teams.first().filter(|_| !self.has_balls());
        self.doubts.extend(team.map(|&column| format!("{} is taken for the bowlers", grid.title(column))));
        teams
    }

    fn find_dates(&mut self) {
        let (grid, scores) = (&self.grid, self.with(Role::Score));
        let headings = || scores.iter().flat_map(|&it| [&grid.headings[it].text, &grid.headings[it].upper]);
        if headings().any(|heading| dates::lacks_year(heading)) {
            self.doubts.push("the dates in the headings have no year, so the games are kept without them".into());
        }
        let is_date = |cell: &str| dates::read(cell).is_some() && number(cell).is_none();
        let is_spelled = |&column: &usize| grid.mostly(column, |cell| is_date(cell) && cell.parse::<f64>().is_err());
        let plain = |word| self.free(move |kind| kind == Kind::Plain(word));
        let mut found: Vec<_> = plain(Word::Date).collect();
        // A form's timestamp is when it was filled in.
        found.sort_by_key(|&it| (!grid.mostly(it, is_date), grid.headings[it].text.contains("stamp")));
        let is_vague =
            |kind| matches!(kind, Kind::Blank | Kind::Plain(Word::Day | Word::Game | Word::Caption | Word::Tag));
        found.extend(
            self.free(is_vague).filter(is_spelled).chain(plain(Word::Occasion).filter(|&it| grid.mostly(it, is_date))),
        );
        let parts: Option<Vec<_>> = [Word::Year, Word::Month, Word::Day].iter().map(|&it| plain(it).next()).collect();
        let may_date = |kind| is_vague(kind) || matches!(kind, Kind::Unknown | Kind::Plain(Word::Occasion));
        let unknown =
            self.free(may_date).find(|&it| is_spelled(&it) || grid.mostly(it, |cell| dates::within(cell).is_some()));
        let spans_weeks = headings().filter(|it| label(it) == Label::Week).collect::<BTreeSet<_>>().len() > 1;
        let weeks =
            grid.headings.iter().enumerate().filter(|(_, it)| label(&it.text) == Label::Week && !it.kind.is_figures());
        let varies = |column| grid.filled(column).zip(grid.filled(column).skip(1)).any(|(one, next)| one != next);
        self.is_season = spans_weeks || weeks.into_iter().any(|(it, _)| self.roles[it] != Role::Score && varies(it));
        let suspect = found.first().copied().filter(|_| spans_weeks && found.len() == 1).or(unknown);
        if !spans_weeks || found.len() > 1 {
            self.set_best(&found, Role::Date);
        }
        match (parts, suspect) {
            _ if self.roles.contains(&Role::Date) => {}
            (Some(parts), _) => self.set(parts, Role::Date),
            (_, Some(it)) => self.doubts.push(format!("{} may hold the dates, but is not read", self.grid.title(it))),
            _ => {}
        }
    }
}

fn is_name(cell: &str) -> bool {
    is_words(cell) && !matches!(label(cell), Label::Game | Label::Week) && !dates::is_day(cell)
}
