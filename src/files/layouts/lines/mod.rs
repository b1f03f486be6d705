//! Lines that are no table. Each is `[date] [name] marks-or-totals [= total]`, or says something of the lines under it.

mod balls;
pub mod context;
mod grammar;
mod scores;

use super::own;
use super::totals::read_cell;
use crate::error::error;
use crate::files::cells::{
    amount, has_digit, holds_a_score, is_beyond_a_game, is_likely_score, is_marks, is_missed, is_no_game, number, quote,
};
use crate::files::checks::types::is_points;
use crate::files::doubt::{DoubtKind, Place};
use crate::files::grid::{GUTTER_GAME, Grid, Row};
use crate::files::proposal::{Claim, Details};
use crate::files::score_row::{Figure, RowKind, ScoreRow};
use crate::files::tokens::{tokens, trim};
use crate::files::vocabulary::{
    Label, hints_at_no_tap, label, meaning, mentions_no_tap, names_a_week, rules_named, says, states_no_tap,
};
use crate::files::{ProblemCode, Proposal, Word, dates, no_tap};
use crate::{GameRecord, Rules, ScoringGame};
use balls::BallLines;
use grammar::{Line, take_date};
use scores::Scores;

const SAMPLE_LINES: usize = 200;
const MAX_LINE_BYTES: usize = 5000;

#[derive(Default)]
pub struct Lines {
    is_shared_text: bool,
    is_beside_table: bool,
    balls: Option<BallLines>,
    /// Whether any line has a total of 100 or more, whether one has it with no colon, and whether most name a bowler.
    has_totals: bool,
    has_bare_totals: bool,
    has_names: bool,
    /// Whether the last totals had a name, and no heading has come since.
    follows_name: bool,
    /// The game that a typed `Cy:` has yet to start, which is taken back if games follow under the name.
    unstarted: Option<usize>,
}

impl Lines {
    pub fn new(grid: &Grid, is_beside_table: bool, out: &Proposal) -> Self {
        let sample = grid.rows.iter().take(if is_beside_table { 0 } else { SAMPLE_LINES }).map(|row| row.text);
        let sample: Vec<_> = sample.filter(|text| text.len() <= MAX_LINE_BYTES).collect();
        let parts: Vec<_> = sample.iter().map(|text| take_date(text)).collect();
        let lines: Vec<_> = parts.iter().map(Line::parse).filter(|line| !line.scores.is_empty()).collect();
        let is_totals = |line: &Line| line.label != Label::Summary && scores::are_surely_totals(line.scores);
        let named = lines.iter().filter(|line| line.label == Label::Name && !line.name.is_empty()).count();
        Self {
            is_beside_table,
            is_shared_text: sample.first().is_some_and(|line| own::opens_shared_text(line)),
            balls: BallLines::recognise(&sample, out.options.typing.is_some()),
            has_totals: lines.iter().any(is_totals),
            has_bare_totals: lines.iter().any(|line| !line.has_colon && is_totals(line)),
            has_names: named * 2 >= lines.len(),
            ..Self::default()
        }
    }

    pub fn read_row(&mut self, row: Row, delimiter: u8, out: &mut Proposal) {
        let unquoted = row.text.contains('"').then(|| row.cells(delimiter).join(&char::from(delimiter).to_string()));
        let text = unquoted.as_deref().unwrap_or(row.text);
        let is_read = (self.is_shared_text && own::read_shared_line(row.text, out).is_some())
            || read_plain(text, out).is_some()
            || self.balls.as_mut().is_some_and(|balls| balls.read(text, out).is_some());
        if is_read { self.unstarted = None } else { self.read(trim(text), out) }
    }

    pub fn finish(&mut self, out: &mut Proposal) {
        self.balls.iter_mut().for_each(|balls| balls.finish(out));
        context::propose_dates_under_games(out);
    }

    pub fn read(&mut self, written: &str, out: &mut Proposal) {
        if let Some(rules) = rules_given(written, out) {
            return (out.rules, out.context.no_tap) = (rules, None);
        } else if written.len() > MAX_LINE_BYTES {
            return out.refuse(&error!(TooLarge, "the line is too long to be a game"));
        }
        let is_day_or_balls = !written.contains(' ') && is_marks(written) && dates::lacks_year(written);
        if is_day_or_balls || written == GUTTER_GAME {
            let advice = "give a date its year, or put a space between frames";
            out.refuse(&error!(AmbiguousNotation, "{} could be balls or a heading; {advice}", quote(written)));
        }
        let parts = take_date(if written == GUTTER_GAME { "" } else { written });
        let line = Line::parse(&parts);
        if !line.may_be_games(self.is_beside_table) {
            self.read_context(&line, out);
            context::read_week(&line, out);
            line.absentee().into_iter().for_each(|name| pass_on_absence(&line, name, out));
            no_tap::read_line(written, line.date.is_some() || (names_a_week(written) && has_digit(written)), out);
        } else if line.summary_kind() == Some(RowKind::Summary) {
            let cells = tokens(line.scores).map(|cell| Figure { value: amount(cell), ..Figure::default() }).collect();
            out.list(0, ScoreRow { kind: RowKind::Summary, cells, ..ScoreRow::default() });
        } else if line.label == Label::Absent || label(line.remark) == Label::Absent {
            out.not_bowled(&quote(written));
            pass_on_absence(&line, line.name, out);
        } else {
            self.read_games(&line, written, out);
        }
    }

    fn read_context(&mut self, line: &Line, out: &mut Proposal) {
        self.follows_name = false;
        let bowler = context::read(line, out);
        if let Some(name) = bowler.filter(|_| out.options.typing.is_some() && line.scores.is_empty()) {
            self.unstarted = out.game(GameRecord::from(&ScoringGame::new(out.rules)), &Details::of(name));
            out.context.is_date_used = false;
        }
    }

    fn read_games(&mut self, line: &Line, written: &str, out: &mut Proposal) {
        let is_no_tap = states_no_tap(line.remark);
        let rules = if is_no_tap { Rules::NoTap } else { rules_named(line.remark).unwrap_or(out.rules) };
        let has_totals = if line.has_colon { self.has_totals } else { self.has_bare_totals };
        let (scores, could_be_both) = match scores::read(line, rules, has_totals, out.options.typing) {
            Ok(read) => read,
            Err(Some(error)) => return out.refuse(&error),
            Err(None) => {
                let advice = "a game is written like \"Ann: 145\" or \"Ann: X 7/ 9-\"";
                let count = tokens(line.scores).filter(|token| is_likely_score(token)).count();
                out.leave_out(count, format!("{} is left out; {advice}", quote(written)));
                context::doubt_bowler(written, out);
                return line.date.into_iter().for_each(|_| context::doubt_date(written, out));
            }
        };
        let first_note = out.notes.len() as u32;
        let mut details = self.details(line, out);
        if mentions_no_tap(written) || hints_at_no_tap(line.remark) {
            details.doubt_rules(rules, Place::Row, written, out);
        }
        let is_whole_game = matches!(&scores, Scores::Balls(game, _) if game.is_complete());
        out.may_be_totals |= could_be_both;
        if self.is_beside_table && !is_whole_game {
            details.doubt(DoubtKind::Misfit.at(Place::Row), "a line beside a table may hold no games", out);
        } else if could_be_both && out.options.typing.is_none() {
            let is_totals = matches!(scores, Scores::Totals(_));
            let readings = if is_totals { "totals, but could be frames" } else { "frames, but could be totals" };
            details.doubt(DoubtKind::Balls.at(Place::Row), format!("these numbers may be {readings}"), out);
        }
        match scores {
            Scores::Totals(cells) => {
                let row = self.read_totals(line, cells, rules, details, out);
                out.list(0, ScoreRow { notes: first_note..first_note, ..row });
            }
            Scores::Balls(game, recorded) => {
                recorded.into_iter().for_each(|total| out.check_total(game.score(), total));
                out.game(GameRecord::from(&*game), &details);
            }
        }
    }

    fn details(&mut self, line: &Line, out: &mut Proposal) -> Details {
        let name = line.name;
        let mut details = Details::checked(name, line.label, out);
        out.withdraw(self.unstarted.take().filter(|_| details.bowler.value.is_none()));
        if line.is_more_than_a_name() {
            details.doubt(DoubtKind::Label.about(name), format!("{} may be more than a name", quote(name)), out);
        } else if line.label == Label::Name && line.has_caption() && number(line.scores).is_some_and(|it| it < 100) {
            details.doubt_bowler(name, out);
        } else if line.label == Label::Weekday && !self.has_names {
            let doubt = DoubtKind::Name.about(name);
            let is_bowler = out.options.keeps(&doubt.id(""));
            details.bowler.notes.push(out.doubt(doubt, format!("{} may be a bowler, or else the day", quote(name))));
            // The answer decides only the name and the date, so that the same games are proposed either way.
            let date = out.context.date.clone();
            context::read_occasion(name, out);
            if is_bowler {
                out.context.date = date;
            }
        } else if line.label == Label::Occasion && name != out.context.occasion {
            context::read_occasion(name, out);
            context::read_week(line, out);
        }
        details.date = out.date(line.date.unwrap_or(""));
        if line.date.is_some() && details.date.value != out.context.date.value {
            let cause = "a line with no date may be of the same day as the line above it";
            let doubt = out.doubt(DoubtKind::DateAbove.at(Place::Sheet), cause);
            out.context.date = Claim::new(details.date.value, [doubt]);
        }
        // In "Cy blind 140" the word may be about the score, and not a game of its own.
        if tokens(line.scores).count() == 2 && says(line.scores, &[Word::Absent]) {
            let cause = format!("{} may be a score that was not bowled", quote(line.scores));
            details.doubt(DoubtKind::Absence.at(Place::Row), cause, out);
        }
        check_remark(line.remark, &mut details, out);
        details
    }

    fn read_totals(
        &mut self,
        line: &Line,
        mut cells: Vec<&str>,
        rules: Rules,
        mut details: Details,
        out: &mut Proposal,
    ) -> ScoreRow {
        let may_end_in_sum = line.stated.is_none() && cells.len() > 2;
        let recorded = line.stated.or(cells.pop_if(|last| may_end_in_sum && is_beyond_a_game(last)).and_then(number));
        let (sum, count) = (cells.iter().filter_map(|cell| amount(cell)).sum::<i32>(), cells.len());
        let is_average = |total: i32| (sum - total * count as i32).abs() < count as i32;
        if let Some(total) = recorded.map(i32::from).filter(|&total| total != sum && !is_average(total)) {
            details.doubts.push(out.series_differs(sum, total));
        }
        let kind = match details.bowler.value {
            Some(_) => line.summary_kind().unwrap_or(RowKind::Named),
            None if self.follows_name && line.date.is_none() => RowKind::Bare,
            None => RowKind::Nameless,
        };
        self.follows_name = kind != RowKind::Nameless;
        if kind == RowKind::Bare {
            details.doubt(DoubtKind::Summary.at(Place::Row), "this line has no name, and may be a summary", out);
        } else if let Some(misfit) = cells.iter().find(|it| is_points(it) || (count > 1 && is_beyond_a_game(it))) {
            let cause = format!("{misfit} is not like a game, so this line may hold none");
            details.doubt(DoubtKind::Misfit.at(Place::Row), cause, out);
        }
        let mut figures = ScoreRow { kind, occasion: line.date.unwrap_or("").into(), ..ScoreRow::default() };
        let name_above = out.context.bowler.value.as_deref().filter(|_| kind == RowKind::Nameless);
        figures.name = name_above.unwrap_or(line.name).into();
        figures.cells.reserve_exact(count);
        let places = if out.options.with_provenance { line.places() } else { Vec::new() };
        for (game, _) in (1..).zip(&places).filter(|(_, cell)| is_missed(cell)) {
            details.provenance.game = Some(game);
            out.absence(&details);
        }
        let mut games = (1..).zip(places).filter(|(_, cell)| !is_no_game(cell)).map(|(game, _)| game);
        for (position, cell) in cells.into_iter().enumerate() {
            details.provenance.game = games.next();
            let game = read_cell(cell, rules, out).and_then(|record| out.game(record, &details)).map(|it| it as u32);
            // A series may come again, with its handicap.
            let twin = position.checked_sub(count / 2).filter(|_| count > 2 && count % 2 == 0).map(|it| it as u16);
            figures.cells.push(Figure { value: amount(cell), game, twin, ..Figure::default() });
        }
        figures
    }
}

/// The rules in `Rules: no-tap`, or in a bare `Regular` that ends what was said of no-tap.
fn rules_given(line: &str, out: &Proposal) -> Option<Rules> {
    match line.split_at_checked(5) {
        Some((first, name)) if meaning(first) == Some(Word::Rules) => rules_named(name).ok(),
        _ if out.context.no_tap.is_some() => rules_named(line).ok().filter(|&rules| rules != Rules::NoTap),
        _ => None,
    }
}

/// For a line that says that its bowler was away for all of its games.
fn pass_on_absence(line: &Line, name: &str, out: &mut Proposal) {
    let date = line.date.map(|date| out.date(date)).unwrap_or_default();
    out.absence(&Details { date, ..Details::of(name) });
}

fn check_remark(remark: &str, details: &mut Details, out: &mut Proposal) {
    use Word::*;
    let figures = [Average, Handicap, Total, Series, Scratch, Pins, Points, Opponent, Extreme, Figure, Lane, Caption];
    if says(remark, &[Substitute, Absent]) {
        let cause = format!("the remark {} may mean that another bowled it", quote(remark));
        details.doubt(DoubtKind::Absence.at(Place::Row), cause, out);
    } else if holds_a_score(remark) && !says(remark, &figures) {
        out.remark(ProblemCode::Unsure, format!("the remark {} is not read, but may name another game", quote(remark)));
    }
}

/// The commonest line, `Ann: X 7/ …` to the last ball, needs none of the care that the others take.
fn read_plain(line: &str, out: &mut Proposal) -> Option<usize> {
    let (name, marks) = line.split_once(": ")?;
    let is_plain = name.len() < 50 && name.chars().all(|it| it.is_alphabetic() || it == ' ');
    if !is_plain || label(name) != Label::Name || mentions_no_tap(name) {
        return None;
    }
    let game = ScoringGame::parse(marks, out.rules).ok().filter(ScoringGame::is_complete)?;
    out.game(GameRecord::from(&game), &Details::of(name.trim()))
}
