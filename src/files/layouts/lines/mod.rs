//! Lines that are no table. Each is `[date] [name] marks-or-totals [= total]`, or says something of the lines under it.

mod balls;
mod context;
mod grammar;
mod scores;

pub use context::read_sheet_name;

use super::own;
use super::totals::propose_cell;
use crate::error::error;
use crate::files::cells::{amount, holds_a_score, is_beyond_a_game, is_marks, number, quote};
use crate::files::checks::arithmetic::{Figure, Figures, Standing};
use crate::files::checks::types::MOST_POINTS;
use crate::files::grid::{GUTTER_GAME, Grid, Row, tokens, trim};
use crate::files::proposal::{Claim, Details, Effect, NoteId};
use crate::files::vocabulary::{Label, label, meaning, rules_named, runs, says};
use crate::files::{ProblemCode, Proposal, Subject, Word, dates};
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
    /// The name before the last totals, and their block.
    last_name: Option<(String, u32)>,
    /// The doubt about carrying one line's own date on to the next.
    carried_date: Option<NoteId>,
    /// The game that a typed `Cy:` has yet to start, which is taken back if games follow under the name.
    unstarted: Option<usize>,
}

impl Lines {
    pub fn new(grid: &Grid, is_beside_table: bool, out: &Proposal) -> Self {
        let sample = grid.rows.iter().take(if is_beside_table { 0 } else { SAMPLE_LINES }).map(|row| row.text);
        let sample: Vec<_> = sample.filter(|text| text.len() <= MAX_LINE_BYTES).collect();
        let parts: Vec<_> = sample.iter().map(|text| take_date(text)).collect();
        let lines = || parts.iter().map(Line::parse).filter(|line| !line.scores.is_empty());
        let totals = || lines().filter(|line| line.label != Label::Summary && scores::are_surely_totals(line.scores));
        Self {
            is_beside_table,
            is_shared_text: sample.first().is_some_and(|line| own::opens_shared_text(line)),
            balls: BallLines::recognise(&sample, out.options.typing.is_some()),
            has_totals: totals().next().is_some(),
            has_bare_totals: totals().any(|line| !line.has_colon),
            has_names: lines().filter(|it| it.label == Label::Name && !it.name.is_empty()).count() * 2
                >= lines().count(),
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
        context::doubt_last_date(out);
    }

    pub fn read(&mut self, written: &str, out: &mut Proposal) {
        let rules = written.split_at_checked(5).filter(|(first, _)| meaning(first) == Some(Word::Rules));
        if let Some(rules) = rules.and_then(|(_, name)| rules_named(name).ok()) {
            return out.rules = rules;
        } else if written.len() > MAX_LINE_BYTES {
            return out.refuse(&error!(TooLarge, "the line is too long to be a game"));
        } else if written == GUTTER_GAME || (is_marks(written) && dates::lacks_year(written) && !written.contains(' '))
        {
            let advice = "give a date its year, or put a space between frames";
            out.refuse(&error!(AmbiguousNotation, "{} could be balls or a heading; {advice}", quote(written)));
        }
        let parts = take_date(if written == GUTTER_GAME { "" } else { written });
        let line = Line::parse(&parts);
        if !line.may_be_games(self.is_beside_table) {
            self.last_name = None;
            if let Some(name) =
                context::read(&line, out).filter(|_| out.options.typing.is_some() && line.scores.is_empty())
            {
                self.unstarted = out.game(GameRecord::from(&ScoringGame::new(out.rules)), &Details::of(name));
                out.context.is_date_used = false;
            }
            return;
        }
        let rules = rules_named(line.remark).unwrap_or(out.rules);
        let is_series = says(line.name, &[Word::Series]) && tokens(line.scores).nth(1).is_some();
        let has_totals = if line.has_colon { self.has_totals } else { self.has_bare_totals };
        match scores::read(&line, rules, has_totals, out.options.typing) {
            _ if line.label == Label::Summary && !is_series && !line.has_strike_or_spare() => {
                let cells =
                    tokens(line.scores).map(|cell| Figure { value: amount(cell), ..Figure::default() }).collect();
                out.list(0, Figures { standing: Standing::Summary, cells, ..Figures::default() });
            }
            _ if line.label == Label::Absent || label(line.remark) == Label::Absent => out.not_bowled(&quote(written)),
            Ok((scores, could_be_both)) => {
                let mut details = self.details(&line, if is_series { "" } else { line.name }, out);
                out.may_be_totals |= could_be_both;
                if could_be_both && out.options.typing.is_none() {
                    let (one, other) =
                        if matches!(scores, Scores::Totals(_)) { ("totals", "frames") } else { ("frames", "totals") };
                    details.doubt(format!("these numbers may be {one}, but could be {other}"), out);
                }
                match scores {
                    Scores::Totals(cells) => self.propose_totals(&line, cells, rules, details, out),
                    Scores::Balls(game, recorded) => {
                        recorded.into_iter().for_each(|total| out.check_total(game.score(), total));
                        out.game(GameRecord::from(&*game), &details);
                    }
                }
            }
            Err(Some(error)) => out.refuse(&error),
            Err(None) => {
                let advice = "a game is written like \"Ann: 145\" or \"Ann: X 7/ 9-\"";
                out.leave_out(format!("{} is left out; {advice}", quote(written)));
                context::doubt_bowler(written, out);
                line.date.into_iter().for_each(|_| context::doubt_date(written, out));
            }
        }
    }

    fn details(&mut self, line: &Line, name: &str, out: &mut Proposal) -> Details {
        use Word::*;
        let mut details = Details::checked(name, out);
        out.withdraw(self.unstarted.take().filter(|_| details.bowler.value.is_none()).into_iter());
        if line.is_more_than_a_name() {
            details.doubt(format!("{} may be more than a name", quote(name)), out);
        }
        if line.label == Label::Weekday && !self.has_names {
            let doubt = out.doubt(Subject::Names, format!("{} may be a bowler, or else the day", quote(name)));
            details.bowler.notes.push(doubt);
            if !out.is_kept(doubt) {
                context::read_occasion(name, out);
            }
        } else if line.label == Label::Occasion && name != out.context.occasion {
            context::read_occasion(name, out);
        }
        if let Some(date) = line.date {
            details.date = out.date(date);
            let cause = "a line with no date may be of the same day as the line above it";
            let doubt = *self.carried_date.get_or_insert_with(|| out.doubt(Subject::Dates, cause));
            if details.date.value != out.context.date.value {
                out.context.date = Claim::new(details.date.value, [doubt]);
            }
        }
        let figures =
            [Average, Handicap, Total, Series, Scratch, Pins, Points, Opponent, Extreme, Figure, Lane, Caption];
        if runs(line.remark).any(|word| matches!(meaning(word), Some(Substitute | Absent))) {
            details.doubt(format!("the remark {} may mean that another bowled it", quote(line.remark)), out);
        } else if holds_a_score(line.remark) && !says(line.remark, &figures) {
            let why = format!("the remark {} is not read, but may name another game", quote(line.remark));
            out.note(Effect::Remark, ProblemCode::Unsure, why);
        }
        details
    }

    fn propose_totals(
        &mut self,
        line: &Line,
        mut cells: Vec<&str>,
        rules: Rules,
        mut details: Details,
        out: &mut Proposal,
    ) {
        let has_sum = line.stated.is_none() && cells.len() > 2;
        let recorded = line.stated.or(cells.pop_if(|last| has_sum && is_beyond_a_game(last)).and_then(number));
        let (sum, count) = (cells.iter().filter_map(|cell| amount(cell)).sum::<i32>(), cells.len() as i32);
        // What is stated after a series is its sum or its average.
        if let Some(total) = recorded.map(i32::from).filter(|&it| it != sum && (sum - it * count).abs() >= count) {
            details.doubts.push(out.series_differs(sum, total));
        }
        let above = self.last_name.take().filter(|it| it.1 == out.block && line.name.is_empty() && line.date.is_none());
        let is_misfit = |cell: &&str| {
            number(cell).is_some_and(|it| (1..=MOST_POINTS).contains(&it)) || (count > 1 && is_beyond_a_game(cell))
        };
        let mut standing = if details.bowler.value.is_some() { Standing::Named } else { Standing::Nameless };
        if let Some((name, _)) = above {
            (details.bowler.value, standing) = (Some(name), Standing::Bare);
            details.doubt("this line has no name, and may be a summary", out);
        } else if self.is_beside_table {
            details.doubt("a line of totals beside a table may be no games", out);
        } else if cells.iter().any(is_misfit) {
            details.doubt("a figure in this line is too low or too high for a game, so none may be one", out);
        }
        self.last_name = details.bowler.value.clone().map(|name| (name, out.block));
        // A series may come again, with its handicap.
        let twin = |position: usize| position.checked_sub(cells.len() / 2).filter(|_| count > 2 && count % 2 == 0);
        let figure = |(position, cell): (usize, &&str)| {
            let game = propose_cell(cell, rules, &details, out);
            Figure { value: amount(cell), game, twin: twin(position), ..Figure::default() }
        };
        let cells = cells.iter().enumerate().map(figure).collect();
        let name =
            out.context.bowler.value.as_deref().filter(|_| standing == Standing::Nameless).unwrap_or(line.name).into();
        out.list(0, Figures { name, occasion: line.date.unwrap_or("").into(), standing, cells, ..Figures::default() });
    }
}

/// The commonest line, `Ann: X 7/ …` to the last ball, needs none of the care that the others take.
fn read_plain(line: &str, out: &mut Proposal) -> Option<usize> {
    let (name, marks) = line.split_once(": ")?;
    let is_plain =
        name.chars().all(|it| it.is_alphabetic() || it == ' ') && label(name) == Label::Name && name.len() < 50;
    let game = is_plain.then(|| ScoringGame::parse(marks, out.rules).ok())?.filter(ScoringGame::is_complete)?;
    out.game(GameRecord::from(&game), &Details::of(name.trim()))
}
