//! Takes a line apart: `[date] [name] marks-or-totals [= total] [remark]`.

use crate::ScoringGame;
use crate::files::cells::{
    amount, blind_score, could_be_a_game, has_digit, holds_a_score, is_absence, is_marks, is_no_game, is_words, number,
};
use crate::files::dates;
use crate::files::score_row::RowKind;
use crate::files::tokens::{around, is_separator, tokens};
use crate::files::vocabulary::Word::*;
use crate::files::vocabulary::{Label, is_among, label, meaning, month_named, runs, says};

/// So many numbers in a line are a game's frames or balls, if they can be.
pub const NEARLY_A_GAME: usize = 9;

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
    let line = without_bullet(plain.as_deref().unwrap_or(line));
    let Some(date) = find_date(line) else { return (String::new(), line.into()) };
    let (before, after) = around(line, date);
    let is_caption = runs(before).all(|word| matches!(meaning(word), Some(Weekday | Date)));
    let before = if is_caption { "" } else { before.trim_end_matches('(') };
    let rest = [before, after.trim_start_matches(')')].concat();
    let rest = rest.trim_start_matches(|it| is_separator(it) || it == ':');
    (date.into(), rest.strip_prefix("- ").or(rest.strip_prefix("– ")).unwrap_or(rest).into())
}

fn without_bullet(line: &str) -> &str {
    let Some((first, rest)) = line.split_once(' ') else { return line };
    let is_bullet = is_among("- * • – # ## ###", first) || first.strip_suffix(['.', ')']).and_then(number).is_some();
    // "3. März" is a day.
    let is_name = |word: &str| is_words(word) && month_named(word).is_none();
    if is_bullet && tokens(rest).next().is_some_and(is_name) { rest } else { line }
}

fn find_date(line: &str) -> Option<&str> {
    if !has_digit(line) {
        return None;
    } else if line.len() < 40 && !is_marks(line) && !line.contains(": ") && dates::read(line).is_some() {
        return Some(line.trim_matches(is_separator));
    }
    // After a name or a strike, "9/9/81" is three frames.
    let is_frames = |date: &str| {
        let before = around(line, date).0.trim_end();
        let follows_name = before.strip_suffix(':').is_some_and(|name| label(name) == Label::Name);
        runs(date).all(|run| run.len() < 4) && (follows_name || before.ends_with('X'))
    };
    dates::within(line).filter(|date| !is_frames(date)).or_else(|| day_at_start(line)).or_else(|| day_at_end(line))
}

/// As in `Mar 14: 145`, or in `3/14 Ann X 7/`, where what follows shows that it is no balls.
fn day_at_start(line: &str) -> Option<&str> {
    let is_no_ball = |word: &str| is_words(word) || (word.len() > 2 && holds_a_score(word));
    tokens(line).take(3).find_map(|last| {
        let after = around(line, last.trim_end_matches(':')).1;
        let day = line.strip_suffix(after).filter(|day| dates::lacks_year(day))?;
        let next = tokens(after).find(|word| !is_among("- – :", word));
        (is_words(day) || next.is_none_or(is_no_ball)).then_some(day)
    })
}

/// As in `Bowling Nov 30` or `Ann 145 (12/15)`.
fn day_at_end(line: &str) -> Option<&str> {
    let text = line.trim_end_matches([')', ':']);
    let endings = tokens(text).rev().take(3).map(|first| &text[around(text, first).0.len()..]);
    let marked = endings.filter(|it| has_digit(it) && (it.starts_with('(') || dates::names_a_month(it)));
    // The longest counts, so that "3 Nov 26" is not the 26th.
    let longest = marked.map(|day| day.trim_start_matches('(')).filter(|day| dates::is_day(day)).last();
    longest.filter(|day| dates::lacks_year(day))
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

pub fn has_strike_or_spare(text: &str) -> bool {
    tokens(text).any(|it| (it.contains(['X', 'x', '✕', '×']) || it.ends_with('/')) && is_figure(it))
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
        // "Series: 145 167" lists its games, where "Series: 312" sums them up.
        let label = match label(name) {
            Label::Summary if says(name, &[Series]) && tokens(scores).nth(1).is_some() => Label::Occasion,
            label => label,
        };
        Self { date, text, name, label, has_colon: game.contains(':'), scores, stated, remark }
    }

    /// Whether what stands before the scores is written as no name is: `I bowled`, `Owls,Ann`, `Ann game 2`.
    pub fn is_more_than_a_name(&self) -> bool {
        let (name, words) = (self.name, self.name.split(' ').collect::<Vec<_>>());
        let has_cells = name.replace(", ", "").contains(['\t', ';', ',', ':', '|']);
        let has_figure = holds_a_score(name) || (has_digit(name) && says(name, &[Game, Occasion, Lane]));
        let has_symbol = name.starts_with(|first: char| !first.is_alphanumeric());
        let is_phrase = meaning(words[0]) == Some(Weekday) || words.iter().any(|word| is_among("vs vs. for", word));
        let is_prose = !self.has_colon && (words.len() > 5 || words[words.len() - 1].starts_with(char::is_lowercase));
        let has_more_words = words.len() > 1 && (is_phrase || is_prose);
        self.label == Label::Name && (has_cells || has_figure || has_symbol || has_more_words)
    }

    /// The name in `Cy absent`, `Cy: abs abs abs` or `Cy (blind)`.
    pub fn absentee(&self) -> Option<&'a str> {
        let is_mark = |word: &&str| is_absence(word) || is_among("- – —", word);
        let marks = tokens(self.text).rev().take_while(is_mark);
        let is_absent = marks.clone().any(is_absence) || is_absence(self.remark);
        let name = marks.last().map_or(self.text, |first| around(self.text, first).0);
        let name = name.trim_end_matches(|it| is_separator(it) || it == ':');
        (is_absent && is_words(name) && !name.contains(':') && label(name) == Label::Name).then_some(name)
    }

    /// What stands in the place of each of its totals, be that a total, `abs`, a dash or an empty field.
    pub fn places(&self) -> Vec<&'a str> {
        const DELIMITERS: [char; 3] = [',', ';', '\t'];
        let before = around(self.text, self.scores).0;
        let empty_fields = before[before.trim_end_matches(is_separator).len()..].matches(DELIMITERS).count();
        let mut places = vec![""; empty_fields.saturating_sub(1)];
        for field in self.scores.split(DELIMITERS) {
            places.extend(tokens(field).next().is_none().then_some(""));
            for token in tokens(field) {
                if is_no_game(token) { places.push(token) } else { places.extend(token.split(['-', '/', '–'])) }
            }
        }
        // In "Ann - 145 - 167 - 180", no dash is a game.
        let is_dash = |place: &&str| !place.is_empty() && is_no_game(place) && !is_words(place);
        if !self.has_colon && !before.ends_with(DELIMITERS) && places.first().is_some_and(is_dash) {
            places.remove(0);
        }
        if places.len() > 3 && places.iter().skip(1).step_by(2).all(is_dash) && !places.last().is_some_and(is_dash) {
            places.retain(|place| !is_dash(place));
        }
        places
    }

    pub fn has_caption(&self) -> bool {
        matches!(meaning(self.name), Some(Lane | Caption | Day | Ball | Occasion))
    }

    /// Its kind, if it is labelled as a summary. Nobody sums up strikes and spares in their own marks.
    pub fn summary_kind(&self) -> Option<RowKind> {
        if self.label != Label::Summary || has_strike_or_spare(self.scores) {
            return None;
        }
        let has_small_numbers =
            tokens(self.scores).all(|it| amount(it).is_some()) && tokens(self.scores).count() < NEARLY_A_GAME;
        let has_balls = !has_small_numbers && self.scores.parse::<ScoringGame>().is_ok();
        // "High game: Ann 210" is about a game that stands elsewhere.
        let has_totals = tokens(self.scores).next().is_some_and(is_figure) && tokens(self.scores).any(may_be_totals);
        Some(RowKind::labelled(self.name, has_balls || has_totals))
    }

    /// Whether it must end in games or in a problem. A title or a sentence may have a small number in it.
    pub fn may_be_games(&self, is_beside_table: bool) -> bool {
        let figures: Vec<_> = tokens(self.scores).filter(|token| is_figure(token)).collect();
        let numbers_frames = self.label != Label::Name && runs(self.scores).take(4).eq(["1", "2", "3", "4"]);
        if figures.is_empty() || numbers_frames {
            return false;
        }
        let highest = figures.iter().flat_map(|it| runs(it)).filter_map(|run| run.parse::<u64>().ok()).max();
        let has_words = tokens(self.scores).any(|token| is_words(token) && !is_figure(token) && !is_no_game(token));
        // "Lane: 12" holds no game, but "Price: 95" may.
        let is_caption = self.has_caption() && (self.label != Label::Name || !holds_a_score(self.scores));
        if highest >= Some(100) || figures.len() > 7 || (!has_words && has_strike_or_spare(self.scores)) {
            true
        } else if is_beside_table || is_caption {
            false
        } else if highest >= Some(30) && (!has_words || label(self.text) == Label::Name) {
            true
        } else if self.has_colon {
            self.label != Label::Caption && self.scores.starts_with(figures[0])
        } else {
            self.label == Label::Name && !has_words && !self.is_more_than_a_name() && !says(self.name, &[Caption, Lane])
        }
    }
}

/// As `145` and `145-167` may be, but not `145.5`.
fn may_be_totals(token: &str) -> bool {
    token.split(['-', '/', '–']).any(could_be_a_game)
}

/// Where the name ends in a line that has no colon: at the first figure that is not part of it.
fn name_length(text: &str) -> usize {
    let (mut last, mut words) = ("", tokens(text).peekable());
    while let Some(word) = words.next() {
        let next = words.peek().copied();
        // "Blind" is a missed game after a name, and otherwise stands for one.
        let is_missed_game = is_no_game(word) && !(last.is_empty() && is_words(word));
        let starts_scores = is_figure(word) || (next.is_some_and(is_figure) && is_missed_game);
        let is_initial = || is_among("f g", word) && !last.is_empty() && next.and_then(number) >= Some(100);
        // "Game 2", "Week 7 of 32" and "Lane 7", but not "Mira Lane 98".
        let is_counted = || match meaning(last) {
            Some(Game | Bowler | Team) => next.is_some() || !holds_a_score(word),
            Some(Lane) => last != "Lane" || text.starts_with(last),
            other => other == Some(Occasion) || last == "of",
        };
        let is_count = || !word.contains('/') && runs(word).next().and_then(number).is_some_and(|count| count < 100);
        if starts_scores && !is_initial() && !(is_count() && is_counted()) {
            return name_field(text).unwrap_or(around(text, word).0).len();
        }
        last = word;
    }
    text.len()
}

/// A name such as "3 Amigos" or "Al G" looks like balls in part, but has a field to itself.
fn name_field(text: &str) -> Option<&str> {
    let field = &text[..text.find(['\t', ',', ';'])?];
    let ends_in_word = tokens(field).next_back().is_some_and(|it| !is_figure(it) || is_among("f g", it));
    (ends_in_word && is_words(field) && tokens(field).filter(|it| is_figure(it)).count() == 1).then_some(field)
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
