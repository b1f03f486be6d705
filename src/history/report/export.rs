//! The table of all bowlers, for a spreadsheet.

use super::{Compared, Competitor, Query};
use crate::files::{Field, write_table};
use crate::history::History;
use crate::stats::Rate;

const HEADINGS: &str = "Bowler,Team,Games,Average,Frames,Pins a frame,Pins lost a game,High game,High series,\
    Frames filled,Frames finished,Filled %,Strikes,Strike chances,Strike %,Spares,Spare chances,Spare %,\
    Single pins,Single-pin chances,Single-pin %";

impl History {
    /// A report's `bowlers`: all of them, or those that have `team` among their `teams`.
    pub fn bowlers_csv(&self, query: &Query, team: Option<&str>) -> String {
        let mut bowlers = self.gather(query, Competitor::Bowler).compared(query.period);
        bowlers.retain(|bowler| team.is_none_or(|team| bowler.teams.iter().any(|other| other == team)));
        let teams: Vec<_> = bowlers.iter().map(|bowler| bowler.teams.join("; ")).collect();
        let rows = bowlers.iter().zip(&teams).map(|(bowler, teams)| fields(bowler, teams));
        write_table([HEADINGS.split(',').map(Field::Text).collect()].into_iter().chain(rows))
    }
}

fn fields<'a>(bowler: &'a Compared, teams: &'a str) -> Vec<Field<'a>> {
    let mut fields = vec![
        Field::Text(&bowler.name),
        Field::Text(teams),
        Some(bowler.games).into(),
        bowler.average.into(),
        Some(bowler.frames.count).into(),
        bowler.frames.tenths_of_pins().map(decimal).into(),
        bowler.spares.per_game.map(|pins| decimal((10.0 * pins).round() as u64)).into(),
        bowler.high_game.into(),
        bowler.high_series.into(),
    ];
    fields.extend([bowler.filled, bowler.strikes, bowler.spares.rate, bowler.single_pins].into_iter().flat_map(rate));
    fields
}

fn decimal(tenths: u64) -> String {
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// Made, chances and the percentage, which are all empty where there was no chance.
fn rate<'a>(Rate { made, chances }: Rate) -> [Field<'a>; 3] {
    let percent = (100.0 * f64::from(made) / f64::from(chances)).round() as u32;
    [made, chances, percent].map(|figure| (chances > 0).then_some(figure).into())
}
