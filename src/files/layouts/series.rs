//! A row's games and the total that is recorded for them, which must agree.

use super::panel::Panel;
use crate::files::cells::{Cells, amount, is_likely_score, number, text};
use crate::files::note::NoteId;
use crate::files::{Kind, Mapping, Proposal, Role, Word};

/// A run of games, and the columns after it that may hold its sum.
#[derive(Default)]
pub struct Series {
    games: Vec<usize>,
    sums: Vec<usize>,
    /// The columns of figures that a total may include, such as a handicap.
    additions: Vec<usize>,
}

impl Series {
    /// The series among one bowler's columns.
    pub fn find(table: &Mapping, panel: &Panel) -> Vec<Self> {
        use Word::{Fill, Handicap, Pins, Score, Scratch, Total};
        let may_add =
            |kind: Kind| matches!(kind, Kind::Blank | Kind::Unknown | Kind::Game) || kind.is(&[Handicap, Fill]);
        let (games, mut additions) = (&panel.games, panel.columns.clone());
        additions.retain(|&column| table.role(column) == Role::Ignore && may_add(table.kind(column)));
        let is_next_panel =
            |it: usize| Some(&it) > games.last() && matches!(table.role(it), Role::Bowler | Role::Score);
        let mut all = Vec::<Self>::new();
        for column in (games[0]..table.columns.len()).take_while(|&column| !is_next_panel(column)) {
            match (all.last_mut(), games.contains(&column)) {
                (Some(series), true) if series.sums.is_empty() => series.games.push(column),
                (_, true) => all.push(Self { games: vec![column], additions: additions.clone(), ..Self::default() }),
                (Some(series), false) if table.kind(column).is(&[Total, Word::Series, Scratch, Score, Pins]) => {
                    series.sums.push(column);
                }
                _ => {}
            }
        }
        // A total that is never the sum, and too large for a game, is a season's or has a handicap in it.
        let is_other = |series: &Self| {
            let fits = |row| series.misfit(row).is_none() && !text(row, series.games[0]).is_empty();
            let is_small = |&sum: &usize| table.mostly(sum, is_likely_score);
            table.sample.len() > 2 && !table.sample.iter().any(fits) && !series.sums.iter().any(is_small)
        };
        all.retain(|series| series.games.len() > 1 && !is_other(series));
        all
    }

    /// The columns of its games and a doubt about them, if they do not come to their total.
    pub fn doubt(&self, cells: &Cells, out: &mut Proposal) -> Option<(&[usize], NoteId)> {
        self.misfit(cells).map(|(sum, total)| (&self.games[..], out.series_differs(sum, total)))
    }

    /// The sum of the games and their recorded total, if they differ.
    fn misfit(&self, cells: &Cells) -> Option<(i32, i32)> {
        let amounts = |columns: &[usize]| columns.iter().filter_map(|&it| amount(text(cells, it))).collect::<Vec<_>>();
        let bowled: Vec<_> = self.games.iter().filter_map(|&it| number(text(cells, it))).map(i32::from).collect();
        let (recorded, sum) = (amounts(&self.sums), bowled.iter().sum::<i32>());
        let first = *recorded.first().filter(|_| !bowled.is_empty() && !recorded.contains(&sum))?;
        let with_blinds = amounts(&self.games).iter().sum::<i32>();
        let is_recorded = |added: i32| recorded.contains(&(sum + added)) || recorded.contains(&(with_blinds + added));
        // A handicap is given for the series, or for each game.
        let times = [1, bowled.len() as i32, self.games.len() as i32];
        let mut additions = amounts(&self.additions).into_iter().flat_map(|pins| times.map(|times| pins * times));
        (!is_recorded(0) && !additions.any(is_recorded)).then_some((sum, first))
    }
}
