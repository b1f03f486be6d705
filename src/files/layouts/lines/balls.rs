//! A ball a line: `Ann 10`, `Bo 7`, `Bo F`.

use std::collections::HashSet;

use super::grammar::is_figure;
use crate::files::cells::is_words;
use crate::files::layouts::balls::{OpenGames, Turn};
use crate::files::layouts::frames::marks::is_ball;
use crate::files::proposal::Details;
use crate::files::tokens::{is_separator, tokens, trim};
use crate::files::vocabulary::{Label, is_among, is_plain_total, label, says};
use crate::files::{Proposal, Word};
use crate::name;

/// So many lines with one name and one ball are balls, even where a total or a title would stand.
const FEWEST_BALLS: usize = 5;

pub struct BallLines {
    /// Those who bowl in the first lines. Whatever follows their names is a ball, or a mistake.
    bowlers: HashSet<String>,
    games: OpenGames,
}

/// A line's name and its last field, unless there are balls before that, as in `Ann: X 7` or `X = 10`.
fn split(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_matches(is_separator);
    let alone = if is_words(line) { (line, "") } else { ("", line) };
    let (name, ball) = line.rsplit_once('\t').or_else(|| line.rsplit_once(is_separator)).unwrap_or(alone);
    let name = trim(name.trim_matches(is_separator)).trim_end_matches(':');
    let figures = tokens(name).filter(|word| is_figure(word) && !is_among("f g", word)).count();
    let is_numbered = says(name, &[Word::Bowler, Word::Name, Word::Team]);
    (figures <= usize::from(is_numbered) && !name.contains([':', '='])).then_some((name, ball))
}

fn is_bowler(name: &str) -> bool {
    label(name) == Label::Name && !is_among("lane", name)
}

impl BallLines {
    /// The layout, if most of the lines with figures hold one ball.
    pub fn recognise(lines: &[&str], is_typed: bool) -> Option<Self> {
        let (mut balls, mut others) = (Vec::new(), 0);
        for &line in lines {
            match split(line).filter(|(_, ball)| is_ball(ball)) {
                Some((name, _)) => balls.push((line, name)),
                None => others += usize::from(tokens(line).any(is_figure)),
            }
        }
        let is_sure = |&&(line, name): &&(&str, &str)| {
            // "Ann: 7" is a total, unless such lines keep coming. Typed, `X` and `7` are two bowlers.
            let is_plain = is_bowler(name) && !line.contains(':') && !(is_typed && name.is_empty());
            let keeps_coming = balls.iter().filter(|(_, other)| *other == name).count() >= FEWEST_BALLS;
            is_plain || (keeps_coming && label(name) != Label::Occasion)
        };
        let names: Vec<_> = balls.iter().filter(is_sure).map(|(_, name)| name::key(name)).collect();
        (names.len() > others.max(1)).then(|| Self { bowlers: HashSet::from_iter(names), games: OpenGames::default() })
    }

    /// Reads a line, if it is of this layout.
    pub fn read(&mut self, line: &str, out: &mut Proposal) -> Option<()> {
        let (bowler, ball) = split(line)?;
        if is_bowler(bowler) && is_ball(ball) {
            self.bowlers.insert(name::key(bowler));
        }
        let is_known = self.bowlers.contains(&name::key(bowler)) && (!bowler.is_empty() || ball.len() < 5);
        let may_be_bowler = || is_ball(ball) && label(bowler) == Label::Summary && !is_plain_total(bowler);
        if !is_known && !may_be_bowler() {
            return None;
        }
        // The game is proposed when it is over, by when another date may be in force.
        let mut details = Details { date: out.context.date.clone(), ..Details::of(bowler) };
        if !is_known {
            details.doubt_bowler(bowler, out);
        }
        out.context.is_date_used = true;
        self.games.add(&[ball], None, Turn { line: out.line, rules: out.rules, details, ..Turn::default() }, out);
        Some(())
    }

    pub fn finish(&mut self, out: &mut Proposal) {
        self.games.finish(out);
    }
}
