//! Lines that hold no game, and what they say of the games under them.

use super::grammar::Line;
use crate::files::cells::{has_digit, is_words, quote};
use crate::files::grid::tokens;
use crate::files::proposal::Claim;
use crate::files::vocabulary::Word::{self, *};
use crate::files::vocabulary::{Label, label, meaning, meanings, says};
use crate::files::{Proposal, Subject, dates};

pub fn read_sheet_name(name: &str, out: &mut Proposal) {
    out.context.date = out.date(dates::within(name).unwrap_or(""));
    if label(name) == Label::Summary {
        out.begin_summaries(name);
    }
}

/// Reads a line that has no games. Returns the name in `Ann:` or `Bowler: Ann`.
pub fn read<'a>(line: &Line<'a>, out: &mut Proposal) -> Option<&'a str> {
    let is_captioned = matches!(meaning(line.name), Some(Name | Bowler));
    let bowler = if is_captioned { Some(line.scores) } else { line.scores.is_empty().then_some(line.name) };
    let is_title =
        |name: &str| (has_digit(name) && !says(name, &[Bowler])) || (name.contains(' ') && says(name, &[Title, Score]));
    let bowler = bowler.filter(|it| line.has_colon && is_words(it) && label(it) == Label::Name && !is_title(it));
    let bowler = bowler.filter(|_| !line.is_more_than_a_name());
    match (bowler, line.date) {
        (Some(bowler), _) => out.context.bowler = Claim::new(Some(bowler.into()), []),
        (None, None) => read_heading(line, out),
        (None, Some(_)) => out.begin_section(),
    }
    let Some(date) = line.date else { return bowler };
    // A date is that of the games only if every word beside it is known, and none is such as "Printed".
    let are_known = meanings(line.text).all(|word| word.is_some_and(|word| word != Printed));
    let is_sure = bowler.is_some() || (are_known && dates::within(line.text).is_none());
    if is_sure || out.context.date.value.is_none() || out.context.is_date_used {
        (out.context.date, out.context.is_date_used, out.context.occasion) = (out.date(date), false, date.into());
        if !is_sure && out.context.date.value.is_some() {
            let cause = format!("the date beside {} may be that of the games under it", quote(line.text));
            let doubt = out.doubt(Subject::Dates, cause);
            out.context.date.notes.push(doubt);
        }
    }
    bowler
}

fn read_heading(line: &Line, out: &mut Proposal) {
    let text = line.text.trim_end_matches(':');
    let words: Vec<_> = meanings(text).flatten().collect();
    let says = |wanted: &[Word]| words.iter().any(|word| wanted.contains(word));
    // "Bo absent", "Lane: 12" and "Average 160" say nothing of the lines under them.
    let has_value =
        (line.has_colon || matches!(line.label, Label::Summary | Label::Caption)) && !line.scores.is_empty();
    let is_remark = has_value || (says(&[Absent]) && text.contains(' '));
    match label(text) {
        _ if !is_words(text) => {}
        Label::Name if is_remark => doubt_bowler(text, out),
        Label::Name => read_unknown(text, says, out),
        Label::Summary | Label::Absent if !is_remark => out.begin_summaries(text),
        _ if says(&[Occasion, Weekday]) => read_occasion(text, out),
        _ if is_remark => {}

        _ => out.begin_section(),
    }
}

/// Reads `Game 2`, `Week 2` or `Monday`. The last two may mean another day.
pub fn read_occasion(text: &str, out: &mut Proposal) {
    out.begin_section();
    // A date with no game under it yet belongs with the heading.
    if !says(text, &[Occasion, Weekday]) || (out.context.date.is_made() && !out.context.is_date_used) {
        return;
    }
    match tokens(text).next().filter(|word| meaning(word) == Some(Weekday) && out.options.typing.is_some()) {
        Some(weekday) => out.context.date = out.date(weekday),
        None => doubt_date(text, out),
    }
    out.context.occasion = text.into();
}

/// A heading that is not understood may stand for another bowler or another day.
fn read_unknown(text: &str, says: impl Fn(&[Word]) -> bool, out: &mut Proposal) {
    if says(&[Average, Total, Figure]) {
        out.begin_summaries(text)
    } else {
        out.begin_section()
    }
    if !says(&[Team]) {
        doubt_date(text, out);
    }
    if says(&[Caption, Lane, Weekday, Team]) || has_digit(text) || tokens(text).count() > 4 {
        return doubt_bowler(text, out);
    }
    let doubt = out.doubt(Subject::Names, format!("{} may name the bowler of the games under it", quote(text)));
    out.context.bowler = Claim::new(Some(text.into()), [doubt]);
}

pub fn doubt_bowler(heading: &str, out: &mut Proposal) {
    if out.context.bowler.is_sure() {
        let doubt = out.doubt(Subject::Names, format!("the bowler above {} may hold under it too", quote(heading)));
        out.context.bowler.notes.push(doubt);
    }
}

pub fn doubt_date(heading: &str, out: &mut Proposal) {
    if out.context.date.is_sure() && out.context.is_date_used {
        let doubt = out.doubt(Subject::Dates, format!("the date above {} may hold under it too", quote(heading)));
        out.context.date.notes.push(doubt);
    }
}

/// If the last date has no games under it and the first game none above it, the dates may follow their games.
pub fn doubt_last_date(out: &mut Proposal) {
    if out.context.date.is_sure() && !out.context.is_date_used && out.games.first().is_some_and(|it| !it.has_date) {
        let cause = "the last date has no games under it, so each date may belong to the games above it";
        let doubt = out.doubt(Subject::Dates, cause);
        out.games.iter_mut().for_each(|game| game.notes.push(doubt));
    }
}
