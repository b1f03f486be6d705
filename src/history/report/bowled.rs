//! Whose each game is, and each ball of it.

use serde::Deserialize;

use super::Names;
use crate::Date;
use crate::history::saved::FROM_FILE;
use crate::history::{History, bowled, date_of};
use crate::series::{Game, Person, Row};

/// What statistics can be about.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Competitor {
    /// A person, with their own games and their balls in shared ones.
    #[default]
    Bowler,
    /// People who take turns on one score, with each such game whole.
    Side,
    /// It has every game that a bowler or a side bowled for it, each as one game.
    Team,
}

/// The part that a bowler, a side or a team had in one row of a game: all of it, or some of its balls.
#[derive(Clone, Copy)]
pub(super) struct Bowled<'a> {
    pub game: &'a Game,
    pub row: &'a Row,
    pub competitor: Competitor,
    pub name: &'a str,
    /// Their index among the row's people, unless they bowled all of it.
    pub part: Option<usize>,
    /// Those whose own tags it has.
    people: &'a [Person],
    /// Of a whole game of their own.
    pub score: Option<u16>,
    /// Whether its balls are in the period, as its score may be without them.
    pub counts_balls: bool,
    pub date: Option<Date>,
    /// Tells one series from another; a game from a file is in none.
    pub series: Option<usize>,
}

impl<'a> Bowled<'a> {
    /// The game's tags and their own, as `known` numbers them.
    pub fn tags(&self, known: &mut Names<'a>) -> Vec<usize> {
        let mut tags: Vec<_> = self.game.occasion.tags.iter().map(|tag| known.index(tag)).collect();
        for tag in self.people.iter().flat_map(|person| &person.tags).map(|tag| known.index(tag)) {
            tags.extend((!tags.contains(&tag)).then_some(tag));
        }
        tags
    }

    /// Whether it is one of several in the game that have no name, and so cannot be told apart.
    pub fn is_unidentified(&self) -> bool {
        let rows = self.game.rows.iter().filter(|row| !row.is_absent());
        match self.competitor {
            _ if !self.name.is_empty() => false,
            Competitor::Bowler => rows.flat_map(|row| &row.lineup.people).filter(|it| it.name.is_empty()).count() > 1,
            _ => rows.filter(|row| side_name(row) == Some("")).count() > 1,
        }
    }

    /// The same game for a period that has its score, its balls or both.
    pub fn counting(&self, score: Option<u16>, counts_balls: bool) -> Self {
        Self { score, counts_balls, ..*self }
    }
}

impl History {
    /// The part of every bowler, side or team in every game, oldest first.
    pub(super) fn all_bowled(&self, competitor: Competitor) -> impl Iterator<Item = Bowled<'_>> {
        self.series().enumerate().flat_map(move |(number, (saved, series))| {
            let (night, number) = (date_of(series), (!saved.id.starts_with(FROM_FILE)).then_some(number));
            let rows = series.games.iter().flat_map(|game| bowled(game).map(move |row| (game, row)));
            rows.flat_map(move |(game, row)| {
                parts_of(row, competitor).into_iter().map(move |(name, people, part)| Bowled {
                    game,
                    row,
                    competitor,
                    name,
                    part,
                    people,
                    score: row.final_score().filter(|_| part.is_none()),
                    counts_balls: true,
                    date: game.occasion.date.or(night),
                    series: number,
                })
            })
        })
    }
}

/// The `name`, `people` and `part` of each that has a part in the row.
fn parts_of(row: &Row, competitor: Competitor) -> Vec<(&str, &[Person], Option<usize>)> {
    let whole = |name| (name, row.lineup.people.as_slice(), None);
    match competitor {
        Competitor::Bowler => {
            bowlers_of(row).map(|(it, part)| (it.name.as_str(), std::slice::from_ref(it), part)).collect()
        }
        Competitor::Side => side_name(row).map(whole).into_iter().collect(),
        Competitor::Team => (!row.team.is_empty()).then(|| whole(&row.team)).into_iter().collect(),
    }
}

/// Whoever has a ball or the total of the row, and their index among its people if they shared it.
fn bowlers_of(row: &Row) -> impl Iterator<Item = (&Person, Option<usize>)> {
    let sole = row.sole_bowler();
    let has_a_ball = move |person: &Person| row.bowled().any(|(_, bowler)| std::ptr::eq(bowler, person));
    let sharing = row.lineup.people.iter().zip(0..).filter(move |(person, _)| sole.is_none() && has_a_ball(person));
    sole.map(|person| (person, None)).into_iter().chain(sharing.map(|(person, index)| (person, Some(index))))
}

/// If the row is a side's. One without a name goes by its team's.
pub(in crate::history) fn side_name(row: &Row) -> Option<&str> {
    row.side.as_deref().map(|side| if side.is_empty() { &row.team } else { side })
}
