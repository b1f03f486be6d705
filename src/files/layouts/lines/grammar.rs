//! Takes a line apart: `[date] [name] marks-or-totals [= total] [remark]`.

use crate::files::cells::{blind_score, has_digit, holds_a_score, is_marks, is_no_game, is_words, number};
use crate::files::dates;
use crate::files::grid::{around, is_separator, tokens};
use crate::files::vocabulary::Word::*;
use crate::files::vocabulary::{Label, is_among, label, meaning, runs, says};

pub struct Line<'a> {
    pub date: Option<&'a str>,
    /// All but the date and the remark.
    pub text: &'a str,
    pub name: &'a str,
    pub label: Label,
    pub has_colon: bool,
    pub scores: &'a str,
    /// A total that says it is one.
    pub stated: Option<u16>,
    pub remark: &'a str,
}

/// A line's date, or nothing, and the rest of it without its bullet or Markdown.
pub fn take_date(line: &str) -> (String, String) {
    let plain = line.contains(['：', '，', '*']).then(|| line.replace('：', ":").replace('，', ",").replace("**", ""));
    let line = plain.as_deref().unwrap_or(line);
    let is_bullet =
        |it: &str| is_among("- * • – # ## ###", it) || it.strip_suffix(['.', ')']).and_then(number).is_some();
    let is_name =
        |rest: &str| tokens(rest).next().is_some_and(|it| is_words(it) && !dates::lacks_year(&format!("1 {it}")));
    let line = line.split_once(' ').filter(|it| is_bullet(it.0) && is_name(it.1)).map_or(line, |it| it.1);
    let Some(date) = find_date(line) else { return (String::new(), line.into()) };
    let (before, after) = around(line, date);
    let is_caption = runs(before).all(|word| matches!(meaning(word), Some(Weekday | Date)));
    let rest =
        format!("{}{}", if is_caption { "" } else { before.trim_end_matches('(') }, after.trim_start_matches(')'));
    let rest = rest.trim_start_matches(|it| is_separator(it) || it == ':');
    (date.into(), ["- ", "– "].iter().find_map(|dash| rest.strip_prefix(dash)).unwrap_or(rest).into())
}

fn find_date(line: &str) -> Option<&str> {
    if !has_digit(line) {
        return None;
    } else if line.len() < 40 && !is_marks(line) && !line.contains(": ") && dates::read(line).is_some() {
        return Some(line.trim_matches(is_separator));
    }
    // After a name or a strike, "9/9/81" is three frames.
    let is_frames = |date: &&str| {
        let before = around(line, date).0.trim_end();
        let follows_name = before.strip_suffix(':').is_some_and(|name| label(name) == Label::Name);
        runs(date).all(|run| run.len() < 4) && (follows_name || before.ends_with('X'))
    };
    // "Mar 14: 145" and "3/14 Ann X 7/" have no year, but neither are they names or balls.
    let starts = tokens(line).take(3).map(|token| line.len() - around(line, token.trim_end_matches(':')).1.len());
    let mut leading = starts.map(|end| line.split_at(end)).filter(|(date, after)| {
        let next = tokens(after).find(|it| !is_among("- – :", it));
        dates::lacks_year(date)
            && (is_words(date) || next.is_none_or(|it| is_words(it) || it.len() > 2 && holds_a_score(it)))
    });
    dates::within(line).filter(|date| !is_frames(date)).or_else(|| Some(leading.next()?.0))
}

/// Marks or a number, but not a year or a season such as `2025/26`, which happen to be legal balls.
pub fn is_figure(token: &str) -> bool {
    let is_year =
        || token.len() < 12 && runs(token).next().and_then(number).is_some_and(|it| (1900..2100).contains(&it));
    // Balls run together with a slip of the finger among them must not pass for a word.
    let is_mistyped = || token.len() >= 6 && token.contains('/') && token.contains('X');
    match token.trim_start_matches(['(', '[', '{']).starts_with(char::is_numeric) {
        true => !is_year(),
        false => is_marks(token) || (has_digit(token) && (is_mistyped() || blind_score(token) > Some(29))),
    }
}

impl<'a> Line<'a> {
    /// Takes apart what [`take_date`] gives.
    pub fn parse((date, rest): &'a (String, String)) -> Self {
        let (text, remark) = take_remark(rest.trim_matches(is_separator));
        let (game, stated) = take_total(text);
        let (name, scores) = game.rsplit_once(':').unwrap_or_else(|| game.split_at(name_length(game)));
        let name = name.trim_matches(|it| is_separator(it) || "|=".contains(it));
        let scores = match scores.trim_matches(is_separator) {
            // In "Ann: = 72" the total is all there is.
            "" if stated.is_some() => text[game.len()..].trim_matches(|it: char| !it.is_numeric()),
            scores => scores,
        };
        let date = Some(date.as_str()).filter(|date| !date.is_empty());
        Self { date, text, name, label: label(name), has_colon: game.contains(':'), scores, stated, remark }
    }

    pub fn has_strike_or_spare(&self) -> bool {
        tokens(self.scores).any(|it| is_figure(it) && (it.contains(['X', 'x', '✕', '×']) || it.ends_with('/')))
    }

    /// Whether what stands before the scores is written as no name is: `I bowled`, `Owls,Ann`, `Ann game 2`.
    pub fn is_more_than_a_name(&self) -> bool {
        let words: Vec<_> = self.name.split(' ').collect();
        let ends_like_prose = words.len() > 1 && words.last().is_some_and(|last| last.starts_with(char::is_lowercase));
        let has_cells = self.name.replace(", ", "").contains(['\t', ';', ',', ':', '|']);
        let is_numbered = has_digit(self.name) && says(self.name, &[Game, Occasion, Lane]);
        let has_more = is_numbered
            || self.name.starts_with(|first: char| !first.is_alphanumeric())
            || (words.len() > 1
                && (meaning(words[0]) == Some(Weekday) || words.iter().any(|it| is_among("vs vs. for", it))));
        self.label == Label::Name
            && (has_cells
                || has_more
                || holds_a_score(self.name)
                || (!self.has_colon && (ends_like_prose || words.len() > 5)))
    }

    /// Whether it must end in games or in a problem. A title or a sentence may have a small number in it.
    pub fn may_be_games(&self, is_beside_table: bool) -> bool {
        let figures: Vec<_> = tokens(self.scores).filter(|token| is_figure(token)).collect();
        let highest = figures.iter().flat_map(|it| runs(it)).filter_map(|run| run.parse::<u64>().ok()).max();
        let has_words = tokens(self.scores).any(|token| !is_figure(token) && is_words(token) && !is_no_game(token));
        if figures.is_empty() || (runs(self.scores).take(4).eq(["1", "2", "3", "4"]) && self.label != Label::Name) {
            return false;
        } else if highest >= Some(100) || figures.len() > 7 || (self.has_strike_or_spare() && !has_words) {
            return true;
        }
        // "Lane: 12", though Lane may be a bowler.
        let is_caption = matches!(meaning(self.name), Some(Lane | Caption | Day | Ball | Occasion));
        let is_plain = match self.label {
            _ if self.has_colon => self.label != Label::Caption && self.scores.starts_with(figures[0]),
            Label::Name => !has_words && !self.is_more_than_a_name() && !says(self.name, &[Caption, Lane]),
            _ => false,
        };
        !is_beside_table
            && !is_caption
            && (is_plain || (highest >= Some(30) && !(has_words && label(self.text) != Label::Name)))
    }
}

/// Where the name ends in a line that has no colon: at the first figure that is not part of it.
fn name_length(text: &str) -> usize {
    let (mut last, mut words) = ("", tokens(text).peekable());
    while let Some(word) = words.next() {
        let next = words.peek().copied();
        let is_counted = || match meaning(last) {
            Some(Game | Bowler | Team) => next.is_some() || !holds_a_score(word),
            Some(Lane) => last != "Lane" || text.starts_with(last),
            other => other == Some(Occasion) || last == "of",
        };
        let is_numbering = has_digit(word)
            && runs(word).next().and_then(number).is_some_and(|it| it < 100)
            && !word.contains('/')
            && is_counted();
        if !is_numbering && (is_figure(word) || (next.is_some_and(is_figure) && is_no_game(word))) {
            // A name such as "3 Amigos" or "Al G" looks like balls in part, but has a field to itself.
            let field = &text[..text.find(['\t', ',', ';']).unwrap_or(0)];
            let ends_in_word = tokens(field).next_back().is_some_and(|it| !is_figure(it) || is_among("f g", it));
            let is_name = ends_in_word && is_words(field) && tokens(field).filter(|it| is_figure(it)).count() == 1;
            return if is_name { field.len() } else { around(text, word).0.len() };
        }
        last = word;
    }
    text.len()
}

/// Parts a game from a remark such as `# new ball` or `(new ball)`.
fn take_remark(line: &str) -> (&str, &str) {
    let (line, comment) = line.split_once(" # ").unwrap_or((line, ""));
    let bracketed = line.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let has_a_word = |remark: &str| runs(remark).any(|word| word.len() > 2 && is_words(word));
    let (line, remark) = bracketed.filter(|(_, remark)| has_a_word(remark)).unwrap_or((line, comment));
    (line.trim_end().trim_end_matches(['.', '!']), remark)
}

/// Takes off a total that says it is one: `= 164` or `(164)`. A lone digit in brackets is a split.
fn take_total(line: &str) -> (&str, Option<u16>) {
    let bracketed = line.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let bracketed = bracketed.filter(|(before, total)| total.len() > 1 && !before.is_empty());
    let mut totals = bracketed.into_iter().chain(line.rsplit_once('='));
    totals.find_map(|(before, total)| Some((before, Some(number(total.trim())?)))).unwrap_or((line, None))
}
