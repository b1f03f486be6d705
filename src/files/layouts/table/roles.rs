//! Gives each column its role, from its heading, what it holds, and the user's choices.

use std::collections::BTreeMap;

use super::candidates::{ball_row, bowler_columns, game_columns};
use crate::ScoringGame;
use crate::files::cells::{is_words, number, quote};
use crate::files::dates;
use crate::files::grid::Grid;
use crate::files::headings::{Aspect, Kind};
use crate::files::labels::{Label, label};
use crate::files::layouts::frames::Frames;
use crate::files::preview::Role;
use crate::files::rows::letter;
use crate::files::vocabulary::{Word, is_among};

/// What is known of a table's columns.
#[derive(Default)]
pub struct Roles {
    pub of: Vec<Role>,
    /// One for each table of frames that stands side by side.
    pub frames: Vec<Frames>,
    /// The columns of a row that holds only a ball, or one frame's balls.
    pub ball_row: Vec<usize>,
    /// Whether the headings of the scores are their bowlers.
    pub by_bowler: bool,
    pub doubts: Vec<String>,
}

pub fn title(grid: &Grid, column: usize) -> String {
    let heading = &grid.headings[column].text;
    if heading.is_empty() {
        format!("column {}", letter(column))
    } else {
        format!("column {} ({})", letter(column), quote(heading))
    }
}

impl Roles {
    pub fn assign(grid: &Grid, chosen: &BTreeMap<usize, Role>) -> Self {
        let mut roles = Self { of: vec![Role::Ignore; grid.headings.len()], ..Self::default() };
        roles.find_balls(grid, chosen);
        roles.find_scores(grid);
        roles.obey(chosen);
        roles.find_names(grid, chosen);
        // No list of words can tell a name from the heading of some other figure.
        if roles.by_bowler && roles.with(Role::Score).iter().any(|column| !chosen.contains_key(column)) {
            let names: Vec<_> = roles.with(Role::Score).into_iter().map(|it| quote(&grid.headings[it].text)).collect();
            roles.doubts.push(format!("these headings are taken for bowlers: {}", names.join(", ")));
        }
        roles.find_dates(grid, chosen);
        let lacks_year =
            |&it: &usize| [&grid.headings[it].text, &grid.headings[it].upper].iter().any(|it| dates::lacks_year(it));
        if roles.with(Role::Score).iter().any(lacks_year) {
            roles.doubts.push("the dates in the headings have no year, so the games are kept without them".into());
        }
        for (word, role) in [
            (Word::Tag, Role::Tag),
            (Word::Note, Role::Note),
            (Word::Absent, Role::Absent),
            (Word::Present, Role::Present),
        ] {
            let is_flag = |&column: &usize| !grid.holds_scores(column);
            roles.set(
                grid.plain(word).into_iter().filter(|it| matches!(role, Role::Tag | Role::Note) || is_flag(it)),
                role,
            );
        }
        roles.obey(chosen);
        roles
    }

    fn obey(&mut self, chosen: &BTreeMap<usize, Role>) {
        chosen.range(..self.of.len()).for_each(|(&column, &role)| self.of[column] = role);
    }

    fn set(&mut self, columns: impl IntoIterator<Item = usize>, role: Role) {
        columns.into_iter().for_each(|column| self.of[column] = role);
    }

    pub fn with(&self, role: Role) -> Vec<usize> {
        (0..self.of.len()).filter(|&column| self.of[column] == role).collect()
    }

    fn find_balls(&mut self, grid: &Grid, chosen: &BTreeMap<usize, Role>) {
        // Bare numbers head frames, unless totals stand under them.
        let has_totals =
            |column| grid.filled(column).filter(|it| number(it) >= Some(100)).count() * 2 > grid.filled(column).count();
        let of_totals = grid.columns_of(|kind| kind == Kind::Number(1)).into_iter().any(has_totals);
        let names = grid.columns_of(|kind| matches!(kind, Kind::Plain(Word::Bowler | Word::Name)));
        let ends: Vec<_> = names.iter().skip(1).take(24).copied().chain([self.of.len()]).collect();
        for (&start, &end) in [0].iter().chain(&ends).zip(&ends).filter(|_| !of_totals) {
            let is_own = |column| (start..end).contains(&column) && !chosen.contains_key(&column);
            let kinds = grid.headings.iter().enumerate().map(|(at, it)| if is_own(at) { it.kind } else { Kind::Other });
            self.frames.extend(Frames::recognise(&kinds.collect::<Vec<_>>()));
        }
        if !self.frames.is_empty() {
            let bowlers = grid.columns_of(|kind| matches!(kind, Kind::Frame(.., Aspect::Bowler)));
            return self
                .set(self.frames.iter().flat_map(Frames::columns).chain(bowlers).collect::<Vec<_>>(), Role::Balls);
        }
        let is_game = |cell: &str| {
            let is_marked =
                cell.contains(['X', 'x', '/', ' ', ',']) && dates::read(cell).is_none() && !dates::lacks_year(cell);
            is_marked && cell.parse::<ScoringGame>().is_ok_and(|game| game.last_index() > Some(0))
        };
        let is_whole_game =
            |cell: &str| is_game(cell) && cell.parse::<ScoringGame>().is_ok_and(|game| game.is_complete());
        let holds_games = |&column: &usize| match grid.headings[column].kind {
            Kind::Plain(Word::Notation) => true,
            Kind::Plain(Word::Marks | Word::Game | Word::Ball | Word::Pins | Word::Points) => {
                grid.filled(column).any(is_game)
            }
            Kind::Unknown | Kind::Blank => grid.mostly(column, is_whole_game),
            _ => false,
        };
        self.set((0..self.of.len()).filter(holds_games), Role::Notation);
        if !self.of.contains(&Role::Notation) {
            self.ball_row = ball_row(grid).into_iter().filter(|column| !chosen.contains_key(column)).collect();
            self.set(self.ball_row.clone(), Role::Balls);
        }
    }

    fn find_scores(&mut self, grid: &Grid) {
        let has_balls = self.of.iter().any(|&role| role != Role::Ignore);
        let games = if has_balls { Vec::new() } else { game_columns(grid) };
        // Beside averages or high games, a total is a season's.
        let is_standings = !has_balls && [Word::Figure, Word::Average].iter().any(|&it| !grid.plain(it).is_empty());
        let totals = [Word::Scratch, Word::Score, Word::Total, Word::Game, Word::Pins, Word::Points].map(|word| {
            let is_sure = |column: usize| match word {
                Word::Scratch | Word::Score => true,
                Word::Total if is_among("series serie ss", &grid.headings[column].text) => false,
                Word::Total => {
                    !is_standings
                        && (has_balls || !grid.mostly(column, |it| it.parse::<f64>().is_ok_and(|it| it > 300.0)))
                }
                _ => (!is_standings || word == Word::Game) && !has_balls && grid.holds_scores(column),
            };
            grid.plain(word)
                .into_iter()
                .filter(|&column| self.of[column] == Role::Ignore && is_sure(column))
                .collect::<Vec<_>>()
        });
        let bowlers = if has_balls { Vec::new() } else { bowler_columns(grid) };
        let has_score_heading = !totals[0].is_empty() || !totals[1].is_empty();
        self.by_bowler = games.is_empty() && !bowlers.is_empty() && !has_score_heading;
        let bowlers = if self.by_bowler { bowlers } else { Vec::new() };
        let scores = [games, bowlers].into_iter().chain(totals).find(|columns| !columns.is_empty());
        self.set(scores.filter(|_| self.ball_row.is_empty()).unwrap_or_default(), Role::Score);
        let cells = || self.with(Role::Score).into_iter().flat_map(|column| grid.filled(column)).filter_map(number);
        if !has_balls && cells().any(|it| it > 0) && cells().all(|it| it <= 20) {
            self.doubts.push("these scores are so low that they may be points, not pins".into());
        }
    }

    /// Takes the best of the candidates in each stretch between scores, since tables may stand side by side.
    fn set_best(&mut self, candidates: &[usize], role: Role, chosen: &BTreeMap<usize, Role>) {
        let is_score = |role: &Role| matches!(role, Role::Score | Role::Balls | Role::Notation);
        for &column in candidates.iter().filter(|column| !chosen.contains_key(column)) {
            let (left, right) = self.of.split_at(column);
            let mut stretch =
                left.iter().rev().take_while(|it| !is_score(it)).chain(right.iter().take_while(|it| !is_score(it)));
            // One after the last score would belong to none, if the first has its own.
            let is_spare =
                !right.iter().any(is_score) && left.iter().take_while(|it| !is_score(it)).any(|&it| it == role);
            if right[0] == Role::Ignore && !is_spare && !stretch.any(|&other| other == role) {
                self.of[column] = role;
            }
        }
    }

    fn find_names(&mut self, grid: &Grid, chosen: &BTreeMap<usize, Role>) {
        let is_name = |cell: &str| {
            is_words(cell) && label(cell) != Label::Game && dates::read(cell).is_none() && !dates::lacks_year(cell)
        };
        let free = |kinds: &[Kind]| {
            let columns = grid.columns_of(|kind| kinds.contains(&kind)).into_iter();
            columns
                .filter(|it| self.of[*it] == Role::Ignore && !chosen.contains_key(it) && grid.mostly(*it, is_name))
                .collect::<Vec<_>>()
        };
        let is_code = |cell: &str| cell.contains(|it: char| it.is_ascii_digit()) && label(cell) != Label::Numbered;
        if self.of.is_empty() {
            return;
        }
        let first_score = self.of.iter().position(|&role| role != Role::Ignore).unwrap_or(0);
        // People often leave the corner above the names empty, or write "Frame" in it.
        let corner =
            free(&[Kind::Blank, Kind::Plain(Word::Frame), Kind::Plain(Word::Game), Kind::Plain(Word::Occasion)]);
        let corner: Vec<_> = corner.into_iter().filter(|&it| it < first_score && !grid.mostly(it, is_code)).collect();
        let mut unknown = free(&[Kind::Unknown]);
        let is_title = |kind| {
            matches!(
                kind,
                Kind::Occasion
                    | Kind::Other
                    | Kind::Game(_)
                    | Kind::Plain(Word::Weekday | Word::Date | Word::Title | Word::Games)
            )
        };
        unknown.extend((is_title(grid.headings[0].kind) && free(&[grid.headings[0].kind]).contains(&0)).then_some(0));
        let (teams, family) = (free(&[Kind::Plain(Word::Team)]), grid.plain(Word::Family));
        let given = if family.is_empty() { Vec::new() } else { free(&[Kind::Number(1)]) };
        let mut named =
            [grid.plain(Word::Bowler), grid.plain(Word::Given), given, grid.plain(Word::Name), family.clone()].concat();
        named.retain(|_| !self.by_bowler);
        named.sort_by_key(|&column| !grid.mostly(column, is_words));
        let has_groups = self.with(Role::Score).iter().any(|&column| group(grid, column).is_some());
        if named.is_empty() && !self.of.contains(&Role::Bowler) {
            let by_ball = !grid.columns_of(|kind| matches!(kind, Kind::Frame(.., Aspect::Bowler))).is_empty();
            let suspect = unknown
                .first()
                .or(corner.get(1))
                .copied()
                .or_else(|| grid.plain(Word::Id).into_iter().find(|it| !chosen.contains_key(it)));
            match suspect {
                _ if self.by_bowler || by_ball || has_groups => {}
                _ if corner.len() == 1 => named = corner,
                // A team's name often stands over its bowlers.
                Some(0) if unknown == [0] && is_each_once(grid, 0) && grid.plain(Word::Date).is_empty() => {
                    self.doubts.push(format!("{} is taken for the bowlers", title(grid, 0)));
                    named = unknown;
                }
                Some(column) => {
                    self.doubts.push(format!("the games have no names; {} may hold them", title(grid, column)))
                }
                None if corner.is_empty() => named = teams,
                None => {}
            }
        } else if has_groups {
            self.doubts.push("the headings over the games are not understood, so all those games are read".into());
        }
        self.set_best(&named, Role::Bowler, chosen);
        let is_partial =
            |&column: &usize| grid.headings[column].kind != Kind::Plain(Word::Bowler) && !chosen.contains_key(&column);
        if self.with(Role::Bowler).iter().any(is_partial) {
            self.set(family, Role::Bowler);
        }
    }

    fn find_dates(&mut self, grid: &Grid, chosen: &BTreeMap<usize, Role>) {
        let is_date = |cell: &str| dates::read(cell).is_some() && number(cell).is_none();
        let is_spelled = |cell: &str| is_date(cell) && cell.parse::<f64>().is_err();
        let vague =
            |kind| matches!(kind, Kind::Blank | Kind::Plain(Word::Occasion | Word::Day | Word::Game | Word::Caption));
        let of_dates =
            |wanted: fn(Kind) -> bool| grid.columns_of(wanted).into_iter().filter(|&it| grid.mostly(it, is_spelled));
        let mut named = grid.plain(Word::Date);
        named.sort_by_key(|&column| !grid.mostly(column, is_date));
        let serial = grid.plain(Word::Occasion).into_iter().filter(|&column| grid.mostly(column, is_date));
        self.set_best(&named.into_iter().chain(of_dates(vague)).chain(serial).collect::<Vec<_>>(), Role::Date, chosen);
        if self.of.contains(&Role::Date) {
            return;
        }
        let parts: Option<Vec<_>> =
            [Word::Year, Word::Month, Word::Day].iter().map(|&it| grid.plain(it).first().copied()).collect();
        let unknown = of_dates(|kind| kind == Kind::Unknown).find(|column| !chosen.contains_key(column));
        match (parts, unknown) {
            (Some(parts), _) => self.set(parts, Role::Date),
            (_, Some(column)) => {
                self.doubts.push(format!("the games have no dates; {} may hold them", title(grid, column)))
            }
            _ => {}
        }
    }
}

/// The name that spans a column, if several such names span the table.
pub fn group<'a>(grid: &'a Grid, column: usize) -> Option<&'a str> {
    let is_name = |upper: &str| {
        is_words(upper) && matches!(label(upper), Label::Name | Label::Numbered) && !dates::names_a_month(upper)
    };
    let upper = Some(grid.headings[column].upper.as_str()).filter(|upper| is_name(upper))?;
    grid.headings.iter().any(|other| other.upper != upper && is_name(&other.upper)).then_some(upper)
}

fn is_each_once(grid: &Grid, column: usize) -> bool {
    grid.filled(column).enumerate().all(|(place, cell)| grid.filled(column).take(place).all(|other| other != cell))
}
