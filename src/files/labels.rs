//! Telling a bowler's name from the other things that stand where one would.

use super::vocabulary::{ALSO_NAMES, TEAM_NAMES, Word, is_among, meanings, runs};

#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Name,
    /// `Player 2`.
    Numbered,
    /// Only says that games follow: `Game 2`, `Tuesday`.
    Game,
    /// `Lanes`, `Ball weight`.
    Caption,
    /// `Team total`, `High game`.
    Summary,
    /// `Owls total` or `Above Average`: a known word among others.
    MaybeSummary,
    /// `Best` or `Max`, which only its figures can tell from a name.
    Extreme,
    Absent,
}

pub fn label(text: &str) -> Label {
    use Word::*;
    let words: Vec<_> = meanings(text).collect();
    let any = |wanted: &[Word]| words.iter().flatten().any(|word| wanted.contains(word));
    let all = |wanted: &[Word]| words.iter().all(|word| word.is_some_and(|word| wanted.contains(&word)));
    let is_numbered = text.contains(|character: char| character.is_ascii_digit());
    match () {
        () if words.is_empty() || is_among(ALSO_NAMES, text) => Label::Name,
        () if any(&[Absent]) => Label::Absent,
        () if words.contains(&None) && any(&[Total, Average, Handicap, Opponent]) => Label::MaybeSummary,
        () if words.contains(&None) => Label::Name,
        // Teams are called such things.
        () if !any(&[Total, Average]) && runs(text).any(|it| is_among(TEAM_NAMES, it)) => Label::MaybeSummary,
        () if words == [Some(Extreme)] => Label::Extreme,
        () if any(&[Total, Average, Handicap, Opponent, Extreme, Figure, Pins, Points, Fill]) => Label::Summary,
        () if all(&[Bowler, Name, Team]) && is_numbered => Label::Numbered,
        () if all(&[Team, Scratch]) || (any(&[Team]) && any(&[Score, Game])) => Label::Summary,
        () if all(&[Game, Games, Score, Scratch, Occasion, Weekday, Title, Filler]) => Label::Game,
        () if all(&[Bowler, Name, Given, Family]) && !is_among("name bowler player", text) => Label::Name,
        () => Label::Caption,
    }
}

/// The scores above a row, to know a row that only sums them up.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    count: u32,
    sum: u32,
    lowest: u16,
    highest: u16,
}

impl Tally {
    pub fn add(&mut self, score: u16) {
        self.lowest = if self.count == 0 { score } else { self.lowest.min(score) };
        (self.count, self.sum, self.highest) = (self.count + 1, self.sum + u32::from(score), self.highest.max(score));
    }

    pub fn is_sum(self, figure: u16) -> bool {
        self.count > 1 && self.sum == u32::from(figure)
    }

    pub fn is_mean(self, figure: u16) -> bool {
        self.count > 1 && self.sum.abs_diff(u32::from(figure) * self.count) < self.count
    }

    /// Whether it is the highest or lowest score, or as small as a count of wins.
    pub fn is_extreme(self, figure: u16) -> bool {
        figure < 10 || figure == self.lowest || figure == self.highest
    }
}
