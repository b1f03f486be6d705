//! One bowler's part of a line, and what it says if it holds no game.

use super::names::{is_mark_token, is_namelike};
use crate::Rules;
use crate::files::cells::{is_likely_score, is_words, number, quote};
use crate::files::dates;
use crate::files::findings::{Finding, Findings};
use crate::files::labels::{Label, label};
use crate::files::rows::tokens;
use crate::files::vocabulary::{WEEKS, Word, is_among, meaning, meanings, runs};

pub struct Entry<'a> {
    /// The whole line, for messages.
    pub line: &'a str,
    pub date: Option<&'a str>,
    pub rules: Rules,
    /// The name and the rest.
    pub text: &'a str,
    pub name: &'a str,
    pub rest: &'a str,
    pub has_colon: bool,
    pub label: Label,
    /// A total that says it is one.
    pub stated: Option<u16>,
}

impl Entry<'_> {
    /// How many words after the name are numbers or marks. Dashes alone part words, and `G1 G2` are headings.
    pub fn marks(&self) -> usize {
        let marks = || tokens(self.rest).map(|(_, token)| token).filter(|token| is_mark_token(token));
        let is_sure = |mark: &str| !is_among("- – —", mark) && (self.has_colon || !mark.starts_with(['G', 'g']));
        let is_mistyped = self.has_colon && self.rest.starts_with(|first: char| first.is_ascii_digit());
        if marks().any(is_sure) { marks().count() } else { is_mistyped.into() }
    }

    pub fn has_score(&self) -> bool {
        runs(self.text).any(is_likely_score)
    }

    /// The x of `next` or `Alex` is none.
    pub fn has_strike_or_spare(&self) -> bool {
        self.rest.contains('/')
            || runs(self.rest).any(|run| run.contains(['X', 'x']) && (run.len() < 3 || !is_words(run)))
    }

    /// Whether the name has no colon after it, and is not written as names are.
    pub fn is_wordy(&self) -> bool {
        !self.has_colon && !is_namelike(self.name)
    }

    /// Whether it is a sentence or a title that happens to have a small number in it.
    pub fn is_prose(&self) -> bool {
        let has_words =
            matches!(self.label, Label::Game | Label::Week) || tokens(self.rest).any(|(_, token)| is_words(token));
        let is_caption =
            matches!(self.label, Label::Caption | Label::MaybeSummary) || is_among("lane page day ball", self.name);
        is_caption || self.is_wordy() || (!self.has_colon && has_words && self.marks() < 3)
    }

    /// Whether what stands before the numbers could as well be something other than a bowler.
    pub fn is_name_doubtful(&self) -> bool {
        matches!(self.label, Label::Caption | Label::MaybeSummary)
            || self.name.contains(':')
            || runs(self.name).any(|run| run.len() > 2 && is_likely_score(run))
    }

    /// The `Week 2` or `Today` that it begins with, which makes the date above it doubtful.
    pub fn own_day(&self) -> Option<String> {
        let first = runs(self.line).next().filter(|_| self.date.is_none())?;
        let length = if is_among(WEEKS, first) { 2 } else { (meaning(first) == Some(Word::Weekday)).into() };
        (length > 0).then(|| runs(self.line).take(length).collect())
    }

    pub fn leave_out(&self, out: &mut Findings) {
        let advice = "a game is written like \"Ann: 145\"";
        out.leave_out(format!("{} may not be a game, so it is left out; {advice}", quote(self.line)));
    }

    fn says(&self, words: &[Word]) -> bool {
        meanings(self.line).flatten().any(|word| words.contains(&word))
    }

    /// Reads it as a heading, which may say whose the games under it are, and of which day.
    pub fn read_heading(&self, out: &mut Findings) {
        if self.says(&[Word::Printed]) && self.date.is_some() {
            if self.label != Label::Caption {
                out.add(Finding::Heading(self.line.into()));
            }
            return out.add(Finding::DoubtfulDate(self.line.into()));
        }
        // A short month, such as May, is more likely a name.
        let is_month = self.name.len() > 5 && dates::names_a_month(self.name) && !self.name.contains(' ');
        let is_occasion = is_month || self.says(&[Word::Occasion, Word::Weekday, Word::Date]);
        let is_name = matches!(self.label, Label::Name | Label::Numbered | Label::Extreme) && is_words(self.name);
        let has_year = runs(self.name).any(|run| run.len() == 4 && number(run).is_some());
        let is_bowler = is_name && !has_year && is_namelike(self.name) && !is_occasion && !self.says(&[Word::Title]);
        let is_team = meanings(self.name).next() == Some(Some(Word::Team));
        let is_title =
            !out.has_games && (self.says(&[Word::Caption]) || runs(self.text).any(|it| is_among("lanes", it)));
        let is_remark = self.has_colon && !self.rest.is_empty();
        let is_captioned = is_among("name bowler player", self.name);
        let is_understood = match label(self.text) {
            _ if !is_words(self.text) => true,
            _ if is_remark => !(is_captioned || is_name && meanings(self.name).all(|word| word.is_none())),
            Label::Game | Label::Week => true,
            Label::Caption => !self.has_colon,
            // "Bo absent" and "Average 160" say nothing of the lines under them, but "Blind" may.
            Label::Summary | Label::MaybeSummary => !self.rest.is_empty(),
            Label::Absent => runs(self.text).count() > 1,
            _ => is_title,
        };
        let mut ends_date = is_occasion;
        if is_remark && is_captioned && is_words(self.rest) && !self.rest.contains(':') {
            out.add(Finding::Bowler(self.rest.into()));
        } else if self.has_colon && self.rest.is_empty() && is_bowler {
            out.add(Finding::Bowler(self.name.into()));
        } else if self.has_score() && !matches!(self.label, Label::Summary | Label::Caption) {
            self.leave_out(out);
            out.add(Finding::Heading(self.line.into()));
        } else if !is_understood {
            out.add(Finding::Heading(self.line.into()));
            ends_date |= !is_team && !is_remark;
        }
        match self.date {
            Some(_)
                if dates::within(self.text).is_some() || runs(self.text).any(|it| is_among("season saison", it)) =>
            {
                out.add(Finding::Date(String::new()));
                out.doubt(format!(
                    "{} gives no single day, so the games under it get no date from it",
                    quote(self.line)
                ));
            }
            Some(date) => out.add(Finding::Date(if dates::lacks_year(date) { "" } else { date }.into())),
            None if ends_date => out.add(Finding::Occasion(self.line.into())),
            None => {}
        }
        if self.says(&[Word::Handicap]) && self.says(&[Word::Score]) && self.rest.is_empty() {
            out.doubt(format!("the scores under {} may have a handicap in them", quote(self.line)));
        } else if matches!(self.label, Label::Summary | Label::MaybeSummary)
            && self.rest.is_empty()
            && !self.says(&[Word::Opponent])
        {
            let sums_up_games = out.has_games
                && out.is_apart
                && self.label == Label::Summary
                && self.says(&[Word::Average, Word::Figure]);
            out.add(Finding::Summaries(self.line.into(), sums_up_games));
        }
    }
}
