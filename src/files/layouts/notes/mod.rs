//! A game or a series a line, with perhaps a name and a date before it and a total after it.

mod diary;
mod entry;
mod names;
mod scores;
mod trimmings;

use super::totals::read_cell;
use crate::error::error;
use crate::files::cells::{blind_score, is_likely_score, is_words, number, quote};
use crate::files::dates;
use crate::files::findings::{Finding, Findings};
use crate::files::labels::{Label, label, may_be_a_centre};
use crate::files::rows::{is_separator, tokens, trim};
use crate::files::summaries::RowsAbove;
use crate::files::vocabulary::{Word, is_among, meaning, meanings, rules_named, runs};
use crate::notation::is_marks;
use crate::{GameRecord, ScoringGame};
use diary::Diary;
use entry::Entry;
use names::{is_mark_token, split_name};
use scores::{Scores, read_scores};
use trimmings::{each_bowler, may_change_games, take_date, take_remark, unquote, without_captions};

const MAX_LINE_BYTES: usize = 5000;

#[derive(Default)]
pub struct Notes {
    /// Whether the file's lines mostly hold totals, and whether they do so with no colon, as in `Ann 145`.
    has_totals: bool,
    has_bare_totals: bool,
    above: RowsAbove,
    /// Whether the last totals had a name before them.
    was_named: bool,
    /// The last day that a line of games named for itself.
    day: Option<String>,
    diary: Diary,
}

/// The commonest line, `Ann: X 7/ …` to the last ball, needs none of the care that the others take.
pub fn read_plain(line: &str, out: &mut Findings) -> bool {
    let Some((name, notation)) = line.split_once(": ") else { return false };
    let is_plain = name.chars().all(|character| character.is_alphabetic() || character == ' ');
    match ScoringGame::parse(notation, out.rules) {
        Ok(game) if is_plain && game.is_complete() && label(name) == Label::Name && !may_be_a_centre(name) => {
            out.game(GameRecord::from(&game), name.trim(), "")
        }
        _ => return false,
    }
    true
}

pub fn is_whole_game(line: &str) -> bool {
    let mut out = Findings::default();
    Notes::default().read(line, true, &mut out);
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
            ..Self::default()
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
        } else if line.starts_with("```")
            || line.chars().all(|character| "-=_*~+|:–—".contains(character))
            || (is_comment && tokens(line).any(|it| is_mark_token(it.1)) && dates::within(line).is_none())
        {
            return;
        }
        let line = unquote(
            &line
                .trim_start_matches(|it| is_comment && "#/ ".contains(it))
                .replace('：', ":")
                .replace('，', ",")
                .replace("**", ""),
        );
        let line = line.trim_matches(is_separator);
        if let Some(rules) =
            line.get(..5).filter(|it| meaning(it) == Some(Word::Rules)).and_then(|_| rules_named(&line[5..]).ok())
        {
            return out.rules = rules;
        }
        if dates::lacks_year(line) && is_marks(line) && !line.contains(is_separator) {
            out.add(Finding::Occasion(line.into()));
            return out.refuse(&error!(
                AmbiguousNotation,
                "{line} could be a date or balls; give a date its year, or put a space between frames"
            ));
        }
        let (rest, date) = take_date(line);
        let (rest, remark) = take_remark(rest.trim_matches(is_separator));
        let rules = rules_named(remark).unwrap_or(out.rules);
        for part in each_bowler(rest) {
            let (text, stated) = without_captions(part);
            match split_name(&text, rules) {
                Ok((name, rest, has_colon)) => {
                    let label = if label(remark) == Label::Absent { Label::Absent } else { label(name) };
                    let entry = Entry { line, date, rules, text: &text, name, rest, has_colon, label, stated };
                    let earlier = out.list.len();
                    self.read_entry(&entry, is_beside_table, out);
                    if out.list[earlier..].iter().any(|(_, found)| found.names_a_bowler()) {
                        self.check_bowler(&entry, out);
                    }
                }
                Err(error) => out.refuse(&error),
            }
        }
        if may_change_games(remark) {
            out.doubt(format!("the remark {} is not read, but may name another game or bowler", quote(remark)));
        }
    }

    pub fn finish(&self, out: &mut Findings) {
        self.diary.finish(out);
    }

    fn check_bowler(&mut self, entry: &Entry, out: &mut Findings) {
        if may_be_a_centre(entry.name) {
            out.doubt(format!("{} is taken for a bowler, but may be a bowling centre", quote(entry.name)));
        } else if let Some(date) = entry.date {
            self.diary.note(out.line, date, entry.name);
        }
    }

    fn read_entry(&mut self, entry: &Entry, is_beside_table: bool, out: &mut Findings) {
        let alone = entry.stated.filter(|_| entry.rest.is_empty()).map(|total| total.to_string());
        let expects_several = if entry.has_colon { self.has_totals } else { self.has_bare_totals };
        let expects_one = entry.has_colon || expects_several || (entry.name.is_empty() && entry.date.is_some());
        let scores = match &alone {
            Some(total) => Ok(Scores::Totals(vec![total], None)),
            None => read_scores(entry.rest, entry.stated, entry.rules, expects_one, expects_several),
        };
        let is_balls = match &scores {
            Ok(Scores::Balls(game, _)) => game.last_index() > Some(if entry.rest.contains(['X', 'x']) { 0 } else { 3 }),
            Ok(Scores::Totals(..)) => false,
            // "Name 1 2 3 4" heads frames.
            Err(_) => entry.marks() > 7 && !runs(entry.rest).take(4).eq(["1", "2", "3", "4"]),
        };
        let is_series = is_among("series serie", runs(entry.name).next().unwrap_or("")) && entry.marks() > 1;
        let is_summary = entry.label == Label::Summary && !is_series && !(is_balls && scores.is_ok());
        let is_small = !(is_balls || entry.has_score() || entry.stated.is_some() || entry.has_strike_or_spare());
        let is_empty = entry.marks() == 0 && entry.stated.is_none();
        if is_empty || is_summary || (is_small && (is_beside_table || entry.is_prose())) {
            self.above.end_block();
            self.was_named = false;
            return entry.read_heading(out);
        }
        let is_sentence = entry.is_wordy() && !entry.has_strike_or_spare() && !meanings(entry.name).eq([None, None]);
        let is_unnamed = matches!(entry.label, Label::Game | Label::Week | Label::Summary)
            || is_among("name bowler player", entry.name);
        let bowler = if is_unnamed { "" } else { entry.name };
        let day = entry.own_day().filter(|_| is_unnamed || entry.name.is_empty());
        if day.is_some() && day != self.day {
            self.day = day;
            out.add(Finding::Occasion(entry.line.into()));
        }
        match scores {
            _ if entry.label == Label::Absent => out.not_bowled(&quote(entry.line)),
            _ if !is_balls && (is_beside_table || is_sentence || entry.is_name_doubtful()) => {
                entry.leave_out(out);
                let other_day = entry.date.map(|_| Finding::Date(String::new()));
                out.add(other_day.unwrap_or_else(|| Finding::Occasion(entry.line.into())));
            }
            Err(_) if !is_balls && !entry.has_strike_or_spare() && tokens(entry.rest).any(|it| is_words(it.1)) => {
                entry.leave_out(out)
            }
            Err(error) => out.refuse(&error),
            Ok(Scores::Totals(totals, recorded)) => self.add_totals(entry, bowler, &totals, recorded, out),
            Ok(Scores::Balls(game, recorded)) => {
                out.game(GameRecord::from(&*game), bowler, entry.date.unwrap_or(""));
                match recorded {
                    Some(total) => out.check_total(game.score(), total),
                    None if !game.is_complete() && tokens(entry.rest).all(|(_, token)| is_likely_score(token)) => {
                        out.doubt("these numbers are read as frames; if they are totals, give each a line".into());
                    }
                    None => {}
                }
            }
        }
    }

    fn add_totals(&mut self, entry: &Entry, bowler: &str, totals: &[&str], stated: Option<u16>, out: &mut Findings) {
        let lacks_name = entry.name.is_empty() && entry.date.is_none() && self.was_named;
        // Cells with no headings, such as a team and a name.
        let is_marked = bowler.contains(['\t', ';']) || bowler.replace(", ", "").contains(',');
        let label = match entry.label {
            _ if is_marked || entry.is_wordy() => Label::Marked,
            Label::Summary | Label::Numbered => Label::Name,
            label => label,
        };
        if !self.above.admit(bowler, Some(label).filter(|_| !lacks_name), totals, false, out) {
            return;
        }
        self.was_named = !bowler.is_empty();
        let figures: Vec<u32> = totals.iter().filter_map(|it| number(it).or(blind_score(it))).map(u32::from).collect();
        let (sum, count) = (figures.iter().sum::<u32>(), figures.len() as u32);
        let is_mean = |figure: u32| sum.abs_diff(figure * count) < count;
        if lacks_name {
            out.doubt(format!("{} is read as a game with no name, but may be a summary", quote(entry.line)));
        } else if entry.rest.contains('+') && figures.last() < Some(&100) {
            out.doubt(format!("all of {} is read as games, but the last may be a handicap", quote(entry.line)));
        } else if count > 3 && stated.is_none() && [figures[0], figures[figures.len() - 1]].into_iter().any(is_mean) {
            out.doubt(format!("all of {} is read as games, but one may be their average", quote(entry.line)));
        }
        for total in totals {
            let game = read_cell(total, "", entry.rules, out);
            game.into_iter().for_each(|game| out.game(game, bowler, entry.date.unwrap_or("")));
        }
        // What is stated after a series is its sum or its average.
        if let Some(stated) = stated.map(u32::from).filter(|&it| it != sum && !is_mean(it)) {
            out.series_differs(sum, stated);
        }
    }
}
