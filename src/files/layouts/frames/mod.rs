//! A column a frame, or a column a ball.

pub mod marks;

use super::panel::Panel;
use super::row::TableRow;
use super::scorecard::{Scorecard, propose_totals};
use super::{Layout, RowReader};
use crate::ScoringGame;
use crate::files::cells::number;
use crate::files::doubt::{DoubtKind, Place};
use crate::files::headings::Aspect;
use crate::files::{Kind, Mapping, Proposal, Role, Word};
use crate::game::TENTH;
use marks::{Marks, is_ball};

pub(super) const LAYOUT: Layout = Layout { propose, start };

/// The columns about one ball, or about a whole frame.
#[derive(Clone, Copy, Default)]
pub struct Slot {
    marks: usize,
    leave: Option<usize>,
    split: Option<usize>,
    foul: Option<usize>,
}

enum Shape {
    /// The tenth frame may have more columns, for its fill balls.
    Frames,
    Balls,
    /// `Ball 1` to `Ball 21`, with or without a place for the ball that a strike saves.
    Rolls,
}

/// One game's columns: for each frame that has any, its slots.
struct Frames {
    shape: Shape,
    slots: Vec<Vec<Slot>>,
}

fn propose(table: &mut Mapping) -> bool {
    let sets = find_sets(table);
    let slots = sets.iter().flat_map(|set| set.slots.iter().flatten());
    let columns = slots.flat_map(|slot| [Some(slot.marks), slot.leave, slot.split, slot.foul]).flatten();
    table.propose(columns, Role::Balls);
    if !sets.is_empty() {
        let bowlers = table.those(|column| matches!(table.kind(column), Kind::Frame(.., Aspect::Bowler)));
        if !bowlers.is_empty() {
            table.consult(&[Word::Team]);
        }
        table.propose(bowlers, Role::Balls);
        propose_totals(table, sets.len());
    }
    !sets.is_empty()
}

/// The sets of frames that stand side by side.
fn find_sets(table: &Mapping) -> Vec<Frames> {
    // Bare numbers head frames, unless totals stand under them.
    let has_totals = |it| table.holds_scores(it) && table.filled(it).any(|cell| number(cell) >= Some(100));
    if table.find(Kind::Number(1)).is_some_and(has_totals) {
        return Vec::new();
    }
    let later_names = table.headed(&[Word::Bowler, Word::Name]).into_iter().skip(1).take(24);
    let bounds: Vec<_> = [0].into_iter().chain(later_names).chain([table.columns.len()]).collect();
    let set_between = |start: usize, end: usize| {
        let kind = |it: usize| if it < start || table.columns[it].is_chosen { Kind::Other } else { table.kind(it) };
        Frames::recognise(&(0..end).map(kind).collect::<Vec<_>>())
    };
    bounds.windows(2).filter_map(|pair| set_between(pair[0], pair[1])).collect()
}

impl Frames {
    fn recognise(kinds: &[Kind]) -> Option<Self> {
        let plain = |marks| Slot { marks, ..Slot::default() };
        let run = |kind: fn(u8) -> Kind| (1..=30).map_while(|at| find(kinds, kind(at))).map(plain).collect::<Vec<_>>();
        let rolls = [(run(Kind::Roll), 12..=30), (run(Kind::Number), 13..=21)];
        let fills = (0..kinds.len()).filter(|&column| kinds[column] == Kind::Plain(Word::Fill)).map(plain);
        if let Some((mut rolls, _)) = rolls.into_iter().find(|(rolls, counts)| counts.contains(&rolls.len())) {
            rolls.extend(fills);
            let (nine, tenth) = rolls.split_at(rolls.len().min(18));
            let slots = nine.chunks(2).chain([tenth]).filter(|it| !it.is_empty()).map(<[Slot]>::to_vec).collect();
            return Some(Self { shape: Shape::Rolls, slots });
        }
        let frames = (1..=10).map(|frame| Some(slots(kinds, frame)).filter(|slots| !slots.is_empty()));
        let mut frames = frames.collect::<Option<Vec<_>>>()?;
        frames[TENTH].extend([11, 12].into_iter().flat_map(|frame| slots(kinds, frame)).chain(fills));
        Some(Self { shape: if frames[0].len() > 1 { Shape::Balls } else { Shape::Frames }, slots: frames })
    }
}

fn find(kinds: &[Kind], wanted: Kind) -> Option<usize> {
    kinds.iter().position(|&kind| kind == wanted)
}

/// The columns of one frame's balls, in order.
fn slots(kinds: &[Kind], frame: u8) -> Vec<Slot> {
    let about = |ball, aspect| find(kinds, Kind::Frame(frame, ball, aspect));
    let slot = |ball: Option<u8>, marks: usize| {
        // What is said of a frame is said of its first ball.
        let either = |aspect| about(ball, aspect).or(about(ball.xor(Some(1)), aspect).filter(|_| ball <= Some(1)));
        let leave = either(Aspect::Leave).or(about(ball, Aspect::Pins).filter(|&pins| pins != marks && ball.is_some()));
        Slot { marks, leave, split: either(Aspect::Split), foul: either(Aspect::Foul) }
    };
    let marks = |ball| [Aspect::Marks, Aspect::Score, Aspect::Pins].into_iter().find_map(|it| about(Some(ball), it));
    let balls: Vec<_> = (1..=3).map_while(|ball| Some(slot(Some(ball), marks(ball)?))).collect();
    let whole = about(None, Aspect::Marks).or_else(|| find(kinds, Kind::Number(frame)));
    let Some(first) = whole.filter(|_| balls.is_empty()) else { return balls };
    // A heading over merged cells is saved as itself and then blanks, or is repeated.
    let span = (first + 1..kinds.len()).take(if frame == 10 { 2 } else { 1 });
    let more = span.take_while(|&column| [Kind::Blank, kinds[first]].contains(&kinds[column]));
    [slot(None, first)].into_iter().chain(more.map(|marks| Slot { marks, ..Slot::default() })).collect()
}

struct Reader {
    /// Each with the game in the row above.
    sets: Vec<(Frames, Scorecard, Option<ScoringGame>)>,
    /// Whether any frame is written like `9-`, which LibreOffice turns into `-9`.
    has_trailing_miss: bool,
    /// Whether the headings are bare numbers and the cells too, as in any list of figures.
    is_all_numbers: bool,
}

fn start(table: &Mapping, _: &mut Proposal) -> Box<dyn RowReader> {
    let sets = find_sets(table);
    let runs = sets.iter().map(|frames| frames.slots.iter().flatten().map(|slot| slot.marks).collect()).collect();
    let columns = table.with(Role::Balls);
    let cells = || columns.iter().flat_map(|&column| table.filled(column));
    let are_numbered = columns.iter().all(|&column| matches!(table.kind(column), Kind::Number(_) | Kind::Blank));
    Box::new(Reader {
        sets: sets.into_iter().zip(Scorecard::all(table, runs)).map(|(frames, card)| (frames, card, None)).collect(),
        has_trailing_miss: cells().any(|cell| matches!(cell.as_bytes(), [b'1'..=b'9', b'-'])),
        is_all_numbers: are_numbered && cells().all(|cell| cell.parse::<f64>().is_ok()),
    })
}

impl RowReader for Reader {
    fn read(&mut self, row: &TableRow, out: &mut Proposal) {
        for (Frames { shape, slots }, card, game_above) in &mut self.sets {
            let figures = slots.iter().map(|slots| slots.iter().find_map(|slot| number(row.text(slot.marks))));
            let are_running_totals = |game: ScoringGame| figures.eq(game.frames().iter().map(|frame| frame.total));
            if game_above.take().is_some_and(are_running_totals) {
                continue;
            }
            let total = number(card.total(row));
            let read_balls = |rules, out: &mut Proposal| match shape {
                Shape::Frames => Marks { row, rules, out }.frames(slots),
                Shape::Balls => Marks { row, rules, out }.balls(slots),
                Shape::Rolls => Marks { row, rules, out }.rolls(slots, total),
            };
            let Some((game, mut details)) = card.read(row, read_balls, out) else { continue };
            let is_confirmed = total == Some(game.score());
            let mut cells = card.panel.games.iter().map(|&column| row.text(column));
            let leading_miss = cells.find(|cell| matches!(cell.as_bytes(), [b'-', b'1'..=b'9']));
            if !game.is_complete() && has_stray_ball(&card.panel.games, row) {
                let cause = "the game is unfinished, but more balls seem to follow its last column";
                details.doubt(DoubtKind::Balls.at(Place::Row), cause, out);
            } else if self.is_all_numbers && !is_confirmed {
                details.doubt(DoubtKind::Balls.at(Place::Sheet), "nothing says that these numbers are frames", out);
            } else if let Some(frame) = leading_miss.filter(|_| !is_confirmed && !self.has_trailing_miss) {
                let cause = format!("there is a frame {frame} but none like {}-", &frame[1..]);
                let cause = format!("{cause}, so a spreadsheet may have moved the dash");
                details.doubt(DoubtKind::MovedDash.at(Place::Sheet), cause, out);
            }
            let team = card.panel.under(row, Kind::Plain(Word::Team));
            out.shared_game(&game, bowled_by(&game, &card.panel, row), team, details);
            *game_above = game.frames()[0].total.map(|_| game);
        }
    }
}

/// Whether a ball stands under a heading that may be a slip for the next ball's.
fn has_stray_ball(columns: &[usize], row: &TableRow) -> bool {
    let next = columns.iter().max().map_or(0, |last| last + 1);
    let may_be_misnamed = |kind| matches!(kind, Kind::Unknown | Kind::Blank | Kind::Frame(.., Aspect::Marks));
    let misnamed = (next..row.table.columns.len()).take(2).take_while(|&it| may_be_misnamed(row.table.kind(it)));
    misnamed.map(|column| row.text(column)).any(|cell| !cell.is_empty() && is_ball(cell))
}

/// Who bowled each ball, if the row says. A ball with no name of its own is its frame's, or the last ball's bowler's.
fn bowled_by(game: &ScoringGame, panel: &Panel, row: &TableRow) -> Vec<String> {
    let mut by: Vec<String> = Vec::new();
    for (frame, bowled) in (1..).zip(game.frames()) {
        for ball in 1..=bowled.balls().len() as u8 {
            let names = [Some(ball), None].map(|ball| panel.under(row, Kind::Frame(frame, ball, Aspect::Bowler)));
            let name = names.into_iter().find(|name| !name.is_empty()).or(by.last().map(String::as_str));
            let Some(name) = name else { return by };
            by.push(name.into());
        }
    }
    by
}
