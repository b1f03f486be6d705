//! Telling a row of games from one that is worked out from others, in tables and in notes alike.

use super::cells::{LIKELY_SCORES, blind_score, is_no_game, number, quote};
use super::findings::Findings;
use super::labels::Label;
use super::vocabulary::{is_among, month_named};
use crate::game::PERFECT_SCORE;

/// The most bowlers whose team's games could pass for one bowler's.
const SMALL_TEAM: usize = 3;

/// The scores so far in one column.
#[derive(Clone, Copy, Default)]
struct Tally {
    count: u32,
    sum: u32,
    lowest: u16,
    highest: u16,
}

impl Tally {
    fn add(&mut self, score: u16) {
        self.lowest = if self.count == 0 { score } else { self.lowest.min(score) };
        (self.count, self.highest) = (self.count + 1, self.highest.max(score));
        self.sum = self.sum.saturating_add(score.into());
    }

    fn is_sum(self, figure: u16) -> bool {
        self.count > 1 && self.sum == u32::from(figure)
    }

    fn is_mean(self, figure: u16) -> bool {
        self.count > 1 && u64::from(self.sum).abs_diff(u64::from(figure) * u64::from(self.count)) < self.count.into()
    }

    /// Whether it is the highest or lowest score, or as small as a count of wins.
    fn is_extreme(self, figure: u16) -> bool {
        figure < 10 || figure == self.lowest || figure == self.highest
    }
}

enum Verdict {
    Games,
    /// Games, unless it is what this says.
    Suspect(&'static str),
    Unsure,
    Summary,
}

/// The rows of games so far.
#[derive(Default)]
pub struct RowsAbove {
    /// For each column: since the last summary or title, and since the headings.
    tallies: Vec<[Tally; 2]>,
    all: Tally,
    last: Vec<Vec<u16>>,
    /// The month that the last row's name may stand for.
    month: Option<u8>,
    /// Whether a row since the last title had several games.
    has_series: bool,
    is_block_over: bool,
    is_summed_up: bool,
}

impl RowsAbove {
    pub fn end_block(&mut self) {
        (self.is_block_over, self.has_series) = (true, false);
    }

    /// Whether a row's cells are games. `label` is `None` if the row lacks its name and has nothing but figures.
    pub fn admit(&mut self, name: &str, label: Option<Label>, cells: &[&str], keep: bool, out: &mut Findings) -> bool {
        self.tallies.resize(cells.len().max(self.tallies.len()), Default::default());
        let scores: Vec<_> = cells.iter().filter_map(|cell| number(cell)).collect();
        let row = || if name.is_empty() { "this row".into() } else { format!("the row of {}", quote(name)) };
        // Max and George Best are names as often as not.
        let may_be_name = name.contains(' ') || (cells.len() == 1 && is_among("max min", name));
        let keep = keep || (label == Some(Label::Extreme) && may_be_name);
        let month_above = std::mem::replace(&mut self.month, month_named(name));
        let is_next_month = month_above.is_some_and(|above| self.month == Some(above % 12 + 1));
        match self.judge(label, cells, &scores) {
            Verdict::Games if is_next_month => {
                out.doubt(format!("{} is read as a bowler, but may be a month", quote(name)))
            }
            Verdict::Games if !name.is_empty() && self.is_odd_one(cells) => {
                out.doubt(format!("{} is read as a game, but may be some other figure", row()))
            }
            Verdict::Games => {}
            Verdict::Suspect(what) => out.doubt(format!("{} is read as games, but may be {what}", row())),
            Verdict::Unsure if keep => out.doubt(format!("{} is read as games, but may be a summary", row())),
            Verdict::Unsure => {
                out.leave_out(format!("{} may be a summary and not a bowler's games, so it is left out", row()));
                return false;
            }
            Verdict::Summary => {
                (self.is_block_over, self.is_summed_up) = (true, true);
                return false;
            }
        }
        if std::mem::take(&mut self.is_block_over) {
            self.tallies.iter_mut().for_each(|[block, _]| *block = Tally::default());
        }
        for (cell, tallies) in cells.iter().zip(&mut self.tallies) {
            if let Some(score) = number(cell).or_else(|| blind_score(cell)) {
                tallies.iter_mut().chain([&mut self.all]).for_each(|tally| tally.add(score));
            }
        }
        self.has_series |= scores.len() > 1;
        self.last.insert(0, scores);
        self.last.truncate(SMALL_TEAM);
        true
    }

    fn judge(&self, label: Option<Label>, cells: &[&str], scores: &[u16]) -> Verdict {
        let filled = || cells.iter().zip(&self.tallies).filter(|(cell, _)| !is_no_game(cell));
        let fits = |test: &dyn Fn(Tally, u16) -> bool| {
            (0..2).any(|scope| filled().all(|(cell, tallies)| number(cell).is_some_and(|it| test(tallies[scope], it))))
        };
        let is_beyond = |figure: f64| figure > PERFECT_SCORE.into() || figure.fract() != 0.0;
        let is_beyond_games = || cells.iter().any(|cell| cell.replace(',', ".").parse().is_ok_and(is_beyond));
        let (is_sum, is_mean, several) = (fits(&Tally::is_sum), fits(&Tally::is_mean), filled().count() > 1);
        match label {
            Some(Label::Summary) => Verdict::Summary,
            None if is_sum || (several && is_mean) || is_beyond_games() || fits(&|_, it| it == 0) => Verdict::Summary,
            None if several || is_mean => Verdict::Unsure,
            Some(Label::MaybeSummary) if is_sum || is_mean || is_beyond_games() || fits(&|_, it| it < 30) => {
                Verdict::Summary
            }
            Some(_) if is_sum && several && is_beyond_games() => Verdict::Summary,
            Some(_) if is_sum && several => Verdict::Unsure,
            Some(Label::Extreme) if fits(&|tally, it| tally.is_extreme(it) || self.all.is_extreme(it)) => {
                Verdict::Unsure
            }
            Some(Label::Numbered) if self.is_block_over && self.is_summed_up && several => Verdict::Unsure,
            Some(Label::MaybeSummary | Label::Caption) => Verdict::Unsure,
            Some(Label::Marked) => Verdict::Suspect("a blind's, or have more than a name before it"),
            _ if several && is_mean && fits(&|tally, _| tally.lowest < tally.highest) => Verdict::Suspect("an average"),
            _ => self.coincidence(scores).map_or(Verdict::Games, Verdict::Suspect),
        }
    }

    /// Whether it is one number under rows of several, or far below the scores so far, as a price or a time is.
    fn is_odd_one(&self, cells: &[&str]) -> bool {
        let is_low = |cell| number(cell).is_some_and(|it| (1..*LIKELY_SCORES.start()).contains(&it));
        matches!(cells, [only] if self.has_series || (is_low(only) && self.all.lowest >= 100))
    }

    /// What else the scores could be, if they follow a pattern that real games hardly ever do.
    fn coincidence(&self, scores: &[u16]) -> Option<&'static str> {
        let steps = || scores.windows(2).map(|pair| i32::from(pair[1]) - i32::from(pair[0]));
        let completes_team = |(others, team): (usize, &Vec<u16>)| {
            let members = || self.last[..others].iter().map(Vec::as_slice).chain([scores]);
            let sum = |place| members().filter_map(|it| it.get(place)).map(|&it| u32::from(it)).sum::<u32>();
            others > 0 && team.len() > 1 && team.iter().enumerate().all(|(place, &it)| sum(place) == u32::from(it))
        };
        match scores {
            [only] if *only == self.all.highest && self.last.first().is_some_and(|above| above.len() > 1) => {
                Some("a high game that is given above")
            }
            [first, _, _, ..] if (1..PERFECT_SCORE).contains(first) && steps().all(|step| step == 0) => {
                Some("a blind's, since all are the same")
            }
            _ if are_running_totals(scores) => Some("one game's running totals"),
            [_, _, _, ..] if self.last.first().is_some_and(|above| has_handicap(above, scores)) => {
                Some("the row above with a handicap")
            }
            [_, _, _] if ends_in_mean(scores) && self.last.first().is_some_and(|above| ends_in_mean(above)) => {
                Some("two games and their average")
            }
            [_, _, ..] if scores.iter().all(|&it| it >= 270) && (1..240).contains(&self.all.highest) => {
                Some("a team's")
            }
            _ if self.last.iter().enumerate().any(completes_team) => Some("counted in a team's row above it"),
            _ => None,
        }
    }
}

/// Whether each of `scores` is its `scratch` score and the same number of pins more.
pub fn has_handicap(scratch: &[u16], scores: &[u16]) -> bool {
    let gain = |place: usize| scores[place].saturating_sub(scratch[place]);
    scratch.len() == scores.len()
        && !scores.is_empty()
        && (0..scores.len()).all(|it| gain(it) == gain(0) && gain(0) > 0)
}

fn ends_in_mean(scores: &[u16]) -> bool {
    matches!(scores, &[first, second, last] if first != second && first.midpoint(second) == last)
}

/// Whether half a game's worth or more rise from nothing by what a frame can score.
pub fn are_running_totals(figures: &[u16]) -> bool {
    let before = std::iter::once(&0).chain(figures);
    (5..=10).contains(&figures.len())
        && figures.last() > Some(&30)
        && before.zip(figures).all(|(&before, total)| total.checked_sub(before).is_some_and(|step| step <= 30))
}
