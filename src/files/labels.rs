//! Telling a bowler's name from the other things that stand where one would.

use super::vocabulary::{ALSO_NAMES, CENTRES, MARKS, TEAM_NAMES, WEEKS, Word, is_among, meanings, runs};

#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Name,
    /// `Player 2`.
    Numbered,
    /// `Bo (B)`, `Cy for Bo` or `Ann's score`: more than a name.
    Marked,
    /// Only says that games follow: `Game 2`, `Tuesday`.
    Game,
    /// `Week 2`, which also says that they are of another day.
    Week,
    /// `Lanes`, `Ball weight`.
    Caption,
    /// `Team total`, `High game`.
    Summary,
    /// `Owls total` or `Above Average`: a known word among others.
    MaybeSummary,
    /// `Max` or `Weekly high`, which only its figures can tell from a name.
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
        () if words.is_empty() || runs(text).all(|run| is_among(ALSO_NAMES, run)) => Label::Name,
        () if any(&[Absent]) => Label::Absent,
        () if words.contains(&None) && any(&[Total, Average, Handicap, Opponent]) => Label::MaybeSummary,
        () if text.split(' ').skip(1).any(|word| is_among(MARKS, word)) => Label::Marked,
        () if words.contains(&None) && any(&[Extreme]) => Label::Extreme,
        () if words.contains(&None) && any(&[Score]) => Label::Marked,
        () if words.contains(&None) => Label::Name,
        // Teams are called such things.
        () if !any(&[Total, Average]) && runs(text).any(|it| is_among(TEAM_NAMES, it)) => Label::MaybeSummary,
        () if all(&[Extreme]) => Label::Extreme,
        () if any(&[Total, Average, Handicap, Opponent, Extreme, Figure, Pins, Points, Fill]) => Label::Summary,
        () if all(&[Bowler, Name, Team]) && is_numbered => Label::Numbered,
        () if all(&[Team, Scratch]) || (any(&[Team]) && any(&[Score, Game])) => Label::Summary,
        () if all(&[Occasion, Filler]) && runs(text).any(|run| is_among(WEEKS, run)) => Label::Week,
        () if all(&[Game, Games, Score, Scratch, Occasion, Weekday, Title, Filler]) => Label::Game,
        () if all(&[Bowler, Name, Given, Family]) && !is_among("name bowler player", text) => Label::Name,
        () => Label::Caption,
    }
}

pub fn may_be_a_centre(name: &str) -> bool {
    runs(name).any(|run| is_among(CENTRES, run))
}
