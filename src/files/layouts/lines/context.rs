//! Lines that hold no game, and what they say of the games under them.

use super::grammar::Line;
use crate::files::cells::{has_digit, is_words, quote};
use crate::files::doubt::{DoubtKind, Place};
use crate::files::proposal::Claim;
use crate::files::provenance::week_in;
use crate::files::tokens::tokens;
use crate::files::vocabulary::Word::{self, *};
use crate::files::vocabulary::{Label, label, meaning, meanings, mentions_money, names_a_day, says};
use crate::files::{Proposal, dates, no_tap};

pub fn read_sheet_name(name: &str, out: &mut Proposal) {
    out.context.date = out.date(dates::within(name).unwrap_or(""));
    out.context.week = week_in(name);
    no_tap::read_line(name, false, out);
    if label(name) == Label::Summary || mentions_money(name) {
        out.begin_summaries(name);
    }
}

/// Reads a line that has no games. Returns the bowler that it names.
pub fn read<'a>(line: &Line<'a>, out: &mut Proposal) -> Option<&'a str> {
    let bowler = named_bowler(line);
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
        end_occasion(out);
        let mut claim = out.date(date);
        if is_sure {
            out.context.date_lines.push((out.line, claim.clone()));
        } else if claim.value.is_some() {
            let cause = format!("the date beside {} may be that of the games under it", quote(line.text));
            claim.notes.push(out.doubt(DoubtKind::Date.about(line.text), cause));
        }
        (out.context.date, out.context.is_date_used, out.context.occasion) = (claim, false, date.into());
    }
    bowler
}

/// The name in `Ann:` or `Bowler: Ann`.
fn named_bowler<'a>(line: &Line<'a>) -> Option<&'a str> {
    let name = match meaning(line.name) {
        _ if !line.has_colon || line.is_more_than_a_name() => return None,
        Some(Name | Bowler) => line.scores,
        _ if line.scores.is_empty() => line.name,
        _ => return None,
    };
    let is_title = (has_digit(name) && !says(name, &[Bowler])) || (name.contains(' ') && says(name, &[Title, Score]));
    (is_words(name) && label(name) == Label::Name && !is_title).then_some(name)
}

fn read_heading(line: &Line, out: &mut Proposal) {
    let text = line.text.trim_end_matches(':');
    let words: Vec<_> = meanings(text).flatten().collect();
    let says = |wanted: &[Word]| words.iter().any(|word| wanted.contains(word));
    // "Bo absent", "Lane: 12" and "Average 160" say nothing of the lines under them.
    let is_labelled = line.has_colon || matches!(line.label, Label::Summary | Label::Caption);
    let is_remark = (is_labelled && !line.scores.is_empty()) || (says(&[Absent]) && text.contains(' '));
    match label(text) {
        _ if !is_words(text) => {}
        Label::Name if is_remark => doubt_bowler(text, out),
        _ if mentions_money(text) && !is_remark => out.begin_summaries(text),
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
    let is_dated = out.context.date.is_made() && !out.context.is_date_used;
    if says(text, &[Occasion, Weekday]) && !is_dated {
        end_occasion(out);
        doubt_date(text, out);
        out.context.occasion = text.into();
    }
}

/// A week's number holds up to the next day or week that follows its games.
fn end_occasion(out: &mut Proposal) {
    out.context.week.take_if(|_| out.games.len() > out.context.games_before_occasion);
    no_tap::end_occasion(out);
}

/// Reads the number in `Week 3` or `Results for week 3`, but not in `Bo: away in week 3`.
pub fn read_week(line: &Line, out: &mut Proposal) {
    let is_heading = (!line.has_colon || line.scores.is_empty()) && !says(line.text, &[Printed, Absent]);
    if let Some(week) = week_in(line.text).filter(|_| is_heading || line.label == Label::Occasion) {
        no_tap::end_occasion(out);
        out.context.week = Some(week);
    }
}

/// A heading that is not understood may stand for another bowler or another day.
fn read_unknown(text: &str, says: impl Fn(&[Word]) -> bool, out: &mut Proposal) {
    match says(&[Average, Total, Figure]) {
        true => out.begin_summaries(text),
        false => out.begin_section(),
    }
    if !says(&[Team]) {
        doubt_date(text, out);
    }
    if says(&[Caption, Lane, Weekday, Team, NoTap]) || has_digit(text) || tokens(text).nth(4).is_some() {
        return doubt_bowler(text, out);
    }
    let cause = format!("{} may name the bowler of the games under it", quote(text));
    let doubt = out.doubt(DoubtKind::Name.about(text), cause);
    out.context.bowler = Claim::new(Some(text.into()), [doubt]);
}

pub fn doubt_bowler(heading: &str, out: &mut Proposal) {
    if out.context.bowler.is_sure() {
        let cause = format!("the bowler above {} may hold under it too", quote(heading));
        let doubt = out.doubt(DoubtKind::NameAbove.about(heading), cause);
        out.context.bowler.notes.push(doubt);
    }
}

pub fn doubt_date(heading: &str, out: &mut Proposal) {
    let is_free = out.context.is_date_used || !out.context.date.is_made();
    // Typed games with no date are today's, so words about another day are a date, whether or not it can be read.
    if is_free && out.options.typing.is_some() && names_a_day(heading) {
        out.context.date = out.date(heading);
    } else if is_free && out.context.date.is_sure() {
        let cause = format!("the date above {} may hold under it too", quote(heading));
        let doubt = out.doubt(DoubtKind::DateAbove.about(heading), cause);
        out.context.date.notes.push(doubt);
    }
}

/// If the last date has no games under it and the first game none above it, the dates may follow their games.
pub fn propose_dates_under_games(out: &mut Proposal) {
    let dates = std::mem::take(&mut out.context.date_lines);
    let (Some((last_date, _)), Some(first), Some(last)) = (dates.last(), out.games.first(), out.games.last()) else {
        return;
    };
    if first.date.is_made() || last.line > *last_date {
        return;
    }
    let cause = "the last date has no games under it, so each date may belong to the games above it";
    let doubt = out.doubt(DoubtKind::Date.at(Place::Sheet), cause);
    for game in out.games.iter_mut().chain(&mut out.absences) {
        let (above, below) = dates.split_at(dates.partition_point(|(line, _)| *line < game.line));
        let has_own_date = game.date.value != above.last().and_then(|(_, date)| date.value);
        if let Some((_, date)) = below.first().filter(|_| !has_own_date) {
            game.date = date.clone();
        }
        game.date.notes.extend(game.date.value.map(|_| doubt));
    }
}
