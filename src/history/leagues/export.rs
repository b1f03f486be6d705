//! A league's results as CSV, and as the plain data that `standings` takes.

use serde_json::{Map, Value, json};

use crate::error::Error;
use crate::files::{Field, write_table};
use crate::history::History;
use crate::league::{BowlerResult, Entry, MatchResult, Meeting, Scores, SideResult};
use crate::series::Terms;

impl History {
    /// A row for each bowler in each match, with the games that count.
    pub fn league_csv(&self, id: &str) -> Result<String, Error> {
        let mut results = self.results(id)?;
        let standings = results.standings(results.latest(), 1)?;
        let weeks = results.league(0).weeks;
        let games: Vec<_> = (1..=standings.planned).map(|game| format!("Game {game}")).collect();
        let before = ["Week", "Date", "Team", "Bowler"].into_iter().chain(games.iter().map(String::as_str));
        let after = ["Average", "Handicap", "Opponent", "Team total", "Team points"];
        let mut rows = vec![before.chain(after).map(Field::Text).collect()];
        for result in &standings.matches {
            for side in &result.sides {
                let when = || vec![Some(result.week).into(), weeks[usize::from(result.week) - 1].date.into()];
                rows.extend(side.bowlers.iter().map(|bowler| csv_row(when(), result, side, bowler)));
            }
        }
        Ok(write_table(rows.into_iter()))
    }

    pub fn league_json(&self, id: &str) -> Result<String, Error> {
        let mut results = self.results(id)?;
        results.set_faults_aside();
        let (league, averages) = (results.league(results.latest()), results.averages());
        let Terms { handicap, blind, points, planned } = league.terms;
        let whole = |halves: u16| f64::from(halves) / 2.0;
        let matches = league.matches.iter().zip(self.league(id).into_iter().flat_map(|it| it.places(id)));
        let matches = matches.map(|(Meeting { week, scores }, place)| match scores {
            Scores::Sides(sides) => json!({ "week": week, "sides": sides }),
            Scores::Card { series, awarded, forfeited } => without_gaps(json!({
                "week": week,
                "series": place.on_terms(series, &averages).to_string(),
                "awarded": (!awarded.is_empty()).then(|| awarded.iter().map(|(team, it)| (team.clone(), json!(it))).collect::<Map<_, _>>()),
                "forfeited": forfeited,
            })),
        });
        let weeks = league.weeks.iter().map(|week| without_gaps(json!({ "date": week.date, "pairs": week.pairs })));
        let bowlers = league.bowlers.iter().map(|(name, average)| json!({ "name": name, "average": average }));
        let data = without_gaps(json!({
            "name": league.name,
            "rules": league.rules,
            "handicap": handicap,
            "blind": blind,
            "points": {
                "game": whole(points.game),
                "series": whole(points.series),
                "position": whole(points.position),
                "positionSeries": whole(points.position_series),
            },
            "planned": planned,
            "established": league.established,
            "bowlers": bowlers.collect::<Value>(),
            "weeks": weeks.collect::<Value>(),
            "matches": matches.collect::<Value>(),
        }));
        Ok(format!("{data:#}\n"))
    }
}

fn csv_row<'a>(
    mut row: Vec<Field<'a>>,
    result: &'a MatchResult,
    side: &'a SideResult,
    bowler: &'a BowlerResult,
) -> Vec<Field<'a>> {
    row.extend([side.team.as_str(), if bowler.name.is_empty() { "Vacant" } else { &bowler.name }].map(Field::Text));
    row.extend(bowler.games.iter().map(|entry| match *entry {
        Entry::Score(pins) => Some(pins).into(),
        Entry::Absent => Field::Figure(format!("b{}", bowler.blind)),
        Entry::Replaced => Field::Text(""),
    }));
    let opponent = result.sides.iter().find(|other| other.team != side.team).map_or("", |other| &other.team);
    row.extend([bowler.average.into(), Some(bowler.handicap).into(), Field::Text(opponent)]);
    row.extend([Some(side.total).into(), Some(side.points + side.awarded).into()]);
    row
}

/// An object without those of its fields that are `null`.
fn without_gaps(mut object: Value) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    object
}
