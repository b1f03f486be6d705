//! The history as a list of series, each a small table of bowlers by games.

use serde::{Deserialize, Serialize};

use super::bowlers::Wanted;
use super::leagues::LeagueTerms;
use super::saved::FROM_FILE;
use super::{History, SavedSeries, bowled, date_of};
use crate::series::{Game, Occasion, Person, Row, Series, Standing};
use crate::{Date, Rules, name};

#[derive(Default, Deserialize)]
pub struct Filter {
    /// The empty name is for games without one.
    pub name: Option<String>,
    pub tag: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Page {
    /// How many series there are on all the pages, and how many bowlers' games in them pass the filter.
    pub series: u32,
    pub games: u32,
    pub summaries: Vec<Summary>,
    /// Each month that has a series, as `YYYY-MM` or `null` for no date, and how many series come before its first.
    pub months: Vec<(Option<String>, u32)>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Summary {
    pub id: String,
    /// The first date and note, and all the tags.
    pub occasion: Occasion,
    /// False for a file's undated games, which may be from any number of nights.
    pub is_series: bool,
    /// Whether its match has yet to be decided, so that points for the series only go with the lead.
    pub is_undecided: bool,
    /// Those that have begun.
    pub games: Vec<GameColumn>,
    pub bowlers: Vec<Line>,
    pub teams: Vec<Line>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct GameColumn {
    pub id: String,
    /// In the series.
    pub index: u32,
    pub rules: Rules,
    pub complete: bool,
    /// Those that some other game of the series lacks.
    pub tags: Vec<String>,
    /// Empty unless it is another than the series'.
    pub note: String,
}

/// A bowler or a team.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Line {
    /// A team's, a side's, or that of the row's first bowler.
    pub name: String,
    /// Whether it is a row whose people take turns.
    pub is_side: bool,
    /// A bowler's; 0 for a team.
    pub number: u16,
    /// A bowler's, as the teams' list spells it.
    pub team: String,
    /// One for each game of the summary.
    pub cells: Vec<Option<Cell>>,
    /// The sum without handicap, and with it.
    pub score: u32,
    pub total: u32,
    pub points: f64,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Cell {
    pub score: u32,
    pub total: u32,
    /// Whether they, or their team, beat someone or tied for the lead.
    pub won: bool,
    pub blind: bool,
    /// Whether it is less than a whole game.
    pub partial: bool,
    /// Whether several people bowled it.
    pub shared: bool,
    /// The marks of each frame, if the balls are known.
    pub marks: Option<Vec<String>>,
    /// Who had the row, with their tags. With several, it is nobody's game.
    pub people: Vec<Person>,
    /// Who bowled in each frame, if the row had several people.
    pub by: Option<Vec<Vec<String>>>,
}

impl History {
    /// Some of the series that pass the filter, newest first.
    pub fn page(&self, filter: &Filter, start: usize, count: usize) -> Page {
        let (mut name, mut tag) = (Wanted::new(filter.name.as_deref()), Wanted::new(filter.tag.as_deref()));
        let mut page = Page { series: 0, games: 0, summaries: Vec::new(), months: Vec::new() };
        let (mut last_month, mut terms) = (None, LeagueTerms::new(self));
        for (saved, series) in self.series().rev() {
            let mut games = 0;
            for game in &series.games {
                let is_tagged = tag.is_among(&game.occasion.tags);
                for row in bowled(game) {
                    let mut people = row.lineup.people.iter();
                    let is_named = row.side.as_ref().is_some_and(|side| name.is(side));
                    let passes =
                        people.any(|it| (is_named || name.is(&it.name)) && (is_tagged || tag.is_among(&it.tags)));
                    games += u32::from(passes);
                }
            }
            if games == 0 {
                continue;
            }
            let month = date_of(series).map(Date::year_and_month);
            if last_month.replace(month) != Some(month) {
                page.months.push((month.map(|(year, month)| format!("{year}-{month:02}")), page.series));
            }
            if page.series as usize >= start && page.summaries.len() < count {
                page.summaries.push(Summary::of(saved, &terms.apply(&saved.id, series)));
            }
            page.series += 1;
            page.games += games;
        }
        page
    }
}

impl Summary {
    pub(super) fn of(saved: &SavedSeries, series: &Series) -> Self {
        let date = date_of(series);
        let mut summary = Self {
            id: saved.id.clone(),
            occasion: Occasion { date, ..Occasion::default() },
            is_series: date.is_some() || !saved.series_id().starts_with(FROM_FILE),
            is_undecided: series.match_at(series.games.len() - 1).is_some_and(|it| !it.complete),
            games: Vec::new(),
            bowlers: Vec::new(),
            teams: Vec::new(),
        };
        for (index, game) in series.games.iter().enumerate().filter(|(_, game)| game.is_started()) {
            summary.add_game(series, index, game);
        }
        for line in summary.bowlers.iter_mut().chain(&mut summary.teams) {
            line.cells.resize_with(summary.games.len(), || None);
        }
        summary
    }

    fn add_game(&mut self, series: &Series, index: usize, game: &Game) {
        let (standings, column) = (series.standings(index), self.games.len());
        for tag in &game.occasion.tags {
            self.occasion.tags.extend((!self.occasion.has_tag(tag)).then(|| tag.clone()));
        }
        if self.occasion.note.is_empty() {
            self.occasion.note.clone_from(&game.occasion.note);
        }
        let Occasion { tags, note, .. } = &game.occasion;
        let is_own = |tag: &&String| series.games.iter().any(|it| it.is_started() && !it.occasion.has_tag(tag));
        self.games.push(GameColumn {
            id: game.id.to_string(),
            index: index as u32,
            rules: game.rules,
            complete: game.is_complete(),
            tags: tags.iter().filter(is_own).cloned().collect(),
            note: if *note == self.occasion.note { String::new() } else { note.clone() },
        });
        let cell = |it: &Standing| Cell {
            score: it.score,
            total: it.total,
            won: it.winner && standings.contested,
            partial: !game.is_complete(),
            ..Cell::default()
        };
        for team in &standings.teams {
            let line = line_for(&mut self.teams, &|line| name::same(&line.name, &team.name), &team.name);
            line.points = team.points;
            line.add(column, cell(&team.standing));
        }
        for (bowler, standing) in game.rows.iter().zip(&standings.rows).filter(|(it, _)| it.has_score()) {
            let line = line_for(&mut self.bowlers, &|line| line.number == bowler.number, bowler.name());
            let team = self.teams.iter().find(|team| name::same(&team.name, &bowler.team));
            (line.number, line.team) = (bowler.number, team.map_or(String::new(), |team| team.name.clone()));
            line.is_side = bowler.side.is_some();
            let (blind, marks) = (bowler.is_absent(), bowler.has_balls().then(|| marks(bowler)));
            let people = bowler.lineup.people.clone();
            let by = (people.len() > 1).then(|| (0..10).map(|index| bowlers_of(bowler, index)).collect());
            let partial = !blind && bowler.final_score().is_none();
            let shared = bowler.has_bowled() && bowler.sole_bowler().is_none();
            line.add(column, Cell { blind, marks, people, by, partial, shared, ..cell(standing) });
        }
    }
}

impl Line {
    fn add(&mut self, column: usize, cell: Cell) {
        (self.score, self.total) = (self.score + cell.score, self.total + cell.total);
        self.cells.resize_with(column, || None);
        self.cells.push(Some(cell));
    }
}

fn line_for<'a>(lines: &'a mut Vec<Line>, is_it: &dyn Fn(&Line) -> bool, name: &str) -> &'a mut Line {
    let index = lines.iter().position(is_it).unwrap_or_else(|| {
        lines.push(Line { name: name.into(), ..Line::default() });
        lines.len() - 1
    });
    &mut lines[index]
}

fn marks(bowler: &Row) -> Vec<String> {
    (0..10).map(|index| bowler.balls.frame(index).balls().iter().map(|ball| ball.mark()).collect()).collect()
}

fn bowlers_of(row: &Row, index: usize) -> Vec<String> {
    let balls = 0..row.balls.frame(index).balls().len();
    let mut names: Vec<_> = balls.map(|ball| row.lineup.at(index, ball).name.clone()).collect();
    names.dedup();
    names
}
