//! A game or a series a line, with perhaps a name and a date before it and a total after it.

mod names;
mod scores;
mod trimmings;

use crate::error::error;
use crate::files::cells::{blind_score, is_likely_score, is_no_game, is_words, number, quote};
use crate::files::dates;
use crate::files::findings::{Finding, Findings};
use crate::files::labels::{Label, Tally, label};
use crate::files::rows::{is_separator, tokens, trim};
use crate::files::vocabulary::{Word, is_among, meaning, meanings, rules_named, runs};
use crate::notation::is_marks;
use crate::{GameRecord, Rules, ScoringGame};
use names::{is_mark_token, is_namelike, split_name};
use scores::{Scores, read_scores};
use trimmings::{each_bowler, take_date, take_remark, unquote, without_captions};

const MAX_LINE_BYTES: usize = 5000;

pub struct Notes {
    /// Whether the file's lines mostly hold totals, and whether they do so with no colon, as in `Ann 145`.
    has_totals: bool,
    has_bare_totals: bool,
    /// The totals since the last heading, and all of them.
    tallies: [Tally; 2],
}

/// The commonest line, `Ann: X 7/ …` to the last ball, needs none of the care that the others take.
pub fn read_plain(line: &str, out: &mut Findings) -> bool {
    let Some((name, notation)) = line.split_once(": ") else { return false };
    let is_plain = name.chars().all(|character| character.is_alphabetic() || character == ' ');
    match ScoringGame::parse(notation, out.rules) {
        Ok(game) if is_plain && game.is_complete() && label(name) == Label::Name => {
            out.game(GameRecord::from(&game), name.trim(), "")
        }
        _ => return false,
    }
    true
}

pub fn is_whole_game(line: &str) -> bool {
    let mut out = Findings::default();
    Notes::new(&[]).read(line, true, &mut out);
    out.list.iter().any(|(_, found)| matches!(found, Finding::Game(game, _) if game.is_complete()))
}

impl Notes {
    pub fn new(sample: &[&str]) -> Self {
        let figures = |line: &str| tokens(line).filter(|(_, token)| is_mark_token(token)).count();
        let is_totals = |line: &&&str| {
            figures(line) < 9
                && !line.contains(['/', '='])
                && tokens(line).any(|(_, it)| is_likely_score(it) && it.len() > 2)
        };
        let games = sample.iter().filter(|line| figures(line) > 2 || is_totals(line)).count();
        let is_usual = |count: usize| count > 0 && count * 2 >= games;
        Self {
            has_totals: is_usual(sample.iter().filter(is_totals).count()),
            has_bare_totals: is_usual(sample.iter().filter(is_totals).filter(|line| !line.contains(':')).count()),
            tallies: Default::default(),
        }
    }

    /// Beside a table, only balls are surely a game.
    pub fn read(&mut self, line: &str, is_beside_table: bool, out: &mut Findings) {
        let line = trim(line);
        let is_comment = line.starts_with("# ") || line.starts_with("##") || line.starts_with("//");
        if line.len() > MAX_LINE_BYTES {
            return out.refuse(&error!(TooLarge, "the line is too long to be a game"));
        } else if line == "-".repeat(20) {
            return out.refuse(&error!(
                AmbiguousNotation,
                "20 dashes could be a ruled line or 20 misses; put a space between frames"
            ));
        } else if line.chars().all(|character| "-=_*~+|:–—".contains(character))
            || (is_comment && tokens(line).any(|it| is_mark_token(it.1)) && dates::within(line).is_none())
        {
            return;
        }
        let line = unquote(
            &line.trim_start_matches(|it| is_comment && "#/ ".contains(it)).replace('：', ":").replace('，', ","),
        );
        let line = line.trim_matches(is_separator);
        if let Some(rules) =
            line.get(..5).filter(|it| meaning(it) == Some(Word::Rules)).and_then(|_| rules_named(&line[5..]).ok())
        {
            return out.rules = rules;
        }
        if dates::lacks_year(line) && is_marks(line) && !line.contains(is_separator) {
            return out.refuse(&error!(
                AmbiguousNotation,
                "{line} could be a date or balls; give a date its year, or put a space between frames"
            ));
        }
        let (rest, date) = take_date(line);
        let (rest, remark) = take_remark(rest.trim_matches(is_separator));
        let rules = rules_named(remark).unwrap_or(out.rules);
        for part in each_bowler(rest) {
            let entry =
                Entry { line, text: part, date, is_blind: label(remark) == Label::Absent, is_beside_table, rules };
            self.read_entry(&entry, out);
        }
    }

    fn read_entry(&mut self, entry: &Entry, out: &mut Findings) {
        let (text, stated) = without_captions(entry.text);
        let (name, rest, has_colon) = match split_name(&text, entry.rules) {
            Ok(parts) => parts,
            Err(error) => return out.refuse(&error),
        };
        let alone = stated.filter(|_| rest.is_empty()).map(|total| total.to_string());
        let (rest, stated) = alone.as_deref().map_or((rest, stated), |total| (total, None));
        let has_colon = has_colon || alone.is_some();
        // A dash alone parts words, and "G1 G2" are headings.
        let is_game = |it: &str| !is_among("- – —", it) && (has_colon || !it.starts_with(['G', 'g']));
        let marks = tokens(rest).filter(|(_, token)| is_mark_token(token));
        let marks =
            if tokens(rest).any(|(_, token)| is_game(token) && is_mark_token(token)) { marks.count() } else { 0 };
        if marks == 0 && stated.is_none() && !(has_colon && rest.starts_with(|first: char| first.is_ascii_digit())) {
            self.tallies[0] = Tally::default();
            return heading(entry, name, rest, has_colon, out);
        }
        let (label, has_score) = (label(name), runs(&text).chain(runs(rest)).any(is_likely_score));
        let expects_totals = if has_colon { self.has_totals } else { self.has_bare_totals };
        let scores = read_scores(
            rest,
            stated,
            entry.rules,
            has_colon || (name.is_empty() && entry.date.is_some()) || (!name.is_empty() && expects_totals),
            expects_totals,
        );
        let is_bowling = match &scores {
            Ok(Scores::Balls(game, _)) => {
                game.last_index() > Some(3) || game.last_index() > Some(0) && rest.contains(['X', 'x'])
            }
            Ok(Scores::Totals(..)) => false,
            Err(_) => marks > 7 && !runs(rest).eq("1 2 3 4 5 6 7 8 9 10".split(' ').chain(runs(rest).skip(10))),
        };
        let is_series = meanings(name).eq([Some(Word::Total)])
            && matches!(&scores, Ok(Scores::Totals(all, _)) if all.len() > 1)
            && is_among("series serie", runs(name).next().unwrap_or(""));
        let is_a_name = has_colon || name.is_empty() || is_namelike(name);
        let is_small =
            !has_score && stated.is_none() && alone.is_none() && !is_bowling && !rest.contains(['X', 'x', '/']);
        let is_caption = label == Label::Caption || is_among("lane page day ball", name);
        if (label == Label::Summary && !is_series && !(is_bowling && scores.is_ok())) || (is_caption && is_small) {
            return heading(entry, if label == Label::Summary { name } else { &text }, "", false, out);
        } else if is_small
            && (entry.is_beside_table
                || !is_a_name
                || (!has_colon && marks < 3 && tokens(rest).any(|it| is_words(it.1)))
                || (label == Label::Game && !has_colon && marks < 3))
        {
            return heading(entry, &text, "", false, out);
        } else if label == Label::Absent || entry.is_blind {
            return out.not_bowled(&quote(entry.line));
        }
        let bowler = if matches!(label, Label::Game | Label::Summary) || is_among("name bowler player", name) {
            ""
        } else {
            name
        };
        let is_doubtful = entry.is_beside_table
            || !is_a_name
            || matches!(label, Label::Caption | Label::MaybeSummary)
            || name.contains(':')
            || runs(name).any(|it| it.len() > 2 && is_likely_score(it));
        match scores {
            Ok(_) | Err(_)
                if is_doubtful
                    && !is_bowling
                    && !(rest.contains(['X', 'x', '/']) && label == Label::Name && !entry.is_beside_table) =>
            {
                out.leave_out(format!(
                    "{} may not be a game, so it is left out; a game is written like \"Ann: 145\"",
                    quote(entry.line)
                ));
                entry.date.into_iter().for_each(|_| out.add(Finding::Occasion(entry.line.into())));
            }
            Err(error) => out.refuse(&error),
            Ok(Scores::Balls(game, recorded)) => {
                out.game(GameRecord::from(&*game), bowler, entry.date.unwrap_or(""));
                recorded.into_iter().for_each(|total| out.check_total(game.score(), total));
                if marks > 1
                    && !game.is_complete()
                    && tokens(rest).all(|(_, token)| is_likely_score(token))
                    && recorded.is_none()
                {
                    out.doubt(
                        "these numbers are read as frames; if they are totals, give each a line of its own".into(),
                    );
                }
            }
            Ok(Scores::Totals(totals, recorded)) => self.add_totals(entry, (bowler, label), &totals, recorded, out),
        }
    }

    fn add_totals(
        &mut self,
        entry: &Entry,
        (bowler, label): (&str, Label),
        totals: &[&str],
        recorded: Option<u16>,
        out: &mut Findings,
    ) {
        let figures = || totals.iter().filter_map(|total| number(total));
        if label == Label::Extreme && self.tallies.iter().any(|tally| figures().all(|figure| tally.is_extreme(figure)))
        {
            if !is_among("max min", bowler) {
                return out
                    .leave_out(format!("{} may be a summary and not a game, so it is left out", quote(entry.line)));
            }
            out.doubt(format!("{} is read as a game, but may be a summary", quote(entry.line)));
        }
        for &total in totals.iter().filter(|total| !is_no_game(total)) {
            match number(total).filter(|&total| total > 0).map(|total| GameRecord::from_total(total, entry.rules)) {
                None => out.not_bowled(&quote(total)),
                Some(Err(error)) => out.refuse(&error),
                Some(Ok(game)) => {
                    self.tallies.iter_mut().for_each(|tally| tally.add(game.score()));
                    out.game(game, bowler, entry.date.unwrap_or(""));
                }
            }
        }
        // What is stated after a series is its sum or its average.
        let (sum, count) = (
            figures().chain(totals.iter().filter_map(|it| blind_score(it))).map(u32::from).sum::<u32>(),
            totals.len() as u32,
        );
        if let Some(recorded) =
            recorded.filter(|&it| u32::from(it) != sum && sum.abs_diff(u32::from(it) * count) >= count)
        {
            out.series_differs(sum, recorded);
        }
    }
}

/// One bowler's part of a line.
struct Entry<'a> {
    line: &'a str,
    text: &'a str,
    date: Option<&'a str>,
    is_blind: bool,
    is_beside_table: bool,
    rules: Rules,
}

/// A line with no game in it, which may say whose the games under it are, and of which day.
fn heading(entry: &Entry, name: &str, rest: &str, has_colon: bool, out: &mut Findings) {
    let says = |word| meanings(entry.line).any(|it| it == Some(word));
    let (label, whole) = (label(name), entry.line.to_string());
    let is_bowler = matches!(label, Label::Name | Label::Numbered | Label::Extreme)
        && is_words(name)
        && !dates::names_a_month(name) | (name.len() < 6);
    let names_bowler =
        meanings(name).all(|word| matches!(word, Some(Word::Bowler | Word::Name))) && label == Label::Caption;
    match entry.date {
        Some(_) if says(Word::Printed) => return,
        Some(_)
            if dates::within(entry.text).is_some()
                || says(Word::Caption) && is_among("season saison", runs(name).next().unwrap_or("")) =>
        {
            out.add(Finding::Date(String::new()));
            out.doubt(format!("{} gives no single day, so the games under it have no date from it", quote(entry.line)));
        }
        Some(date) => out.add(Finding::Date(if dates::lacks_year(date) { "" } else { date }.into())),
        None if says(Word::Occasion)
            || says(Word::Weekday)
            || says(Word::Date)
            || (!is_bowler && dates::names_a_month(name)) =>
        {
            out.add(Finding::Occasion(whole.clone()))
        }
        None => {}
    }
    match () {
        () if has_colon && names_bowler && is_words(rest) && !rest.contains(':') => {
            out.add(Finding::Bowler(trim(rest).into()))
        }
        () if has_colon
            && rest.is_empty()
            && is_bowler
            && is_namelike(name)
            && !says(Word::Title)
            && !says(Word::Weekday) =>
        {
            out.add(Finding::Bowler(name.into()))
        }
        () if label == Label::Summary || (label == Label::Caption && has_colon) => {}
        () if tokens(name).chain(tokens(rest)).any(|(_, token)| runs(token).any(is_likely_score)) => {
            out.leave_out(format!("{} is not understood; a game is written like \"Ann: 145\"", quote(entry.line)));
        }
        // "Bo: absent" says nothing of the lines under it.
        () if is_words(name)
            && !matches!(label, Label::Game | Label::Caption | Label::Absent)
            && (rest.is_empty() || !has_colon) =>
        {
            let is_title = !out.has_games && (says(Word::Caption) || says(Word::Lane) && name.ends_with('s'));
            if !is_title && meanings(name).next() != Some(Some(Word::Team)) {
                out.add(Finding::Heading(whole));
            }
        }
        () => {}
    }
}
