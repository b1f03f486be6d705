//! A column a frame, or a column a ball.

pub mod marks;

use super::row::TableRow;
use super::scorecard::{Scorecard, propose_totals};
use super::{Layout, RowReader};
use crate::ScoringGame;
use crate::files::cells::number;
use crate::files::headings::Aspect;
use crate::files::proposal::Effect;
use crate::files::{Kind, Mapping, ProblemCode, Proposal, Role, Word};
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

#[derive(Clone, Copy, PartialEq)]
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
        table.propose(table.those(|column| matches!(table.kind(column), Kind::Frame(.., Aspect::Bowler))), Role::Balls);
        propose_totals(table, sets.len());
    }
    !sets.is_empty()
}

/// The sets of frames that stand side by side.
fn find_sets(table: &Mapping) -> Vec<Frames> {
    // Bare numbers head frames, unless totals stand under them.
    if table
        .find(Kind::Number(1))
        .is_some_and(|it| table.filled(it).any(|cell| number(cell) >= Some(100)) && table.holds_scores(it))
    {
        return Vec::new();
    }
    let names = table.headed(&[Word::Bowler, Word::Name]).into_iter().skip(1).take(24);
    let bounds: Vec<_> = [0].into_iter().chain(names).chain([table.columns.len()]).collect();
    let kinds = |bounds: &[usize]| {
        let kind =
            |it: usize| if it >= bounds[0] && !table.columns[it].is_chosen { table.kind(it) } else { Kind::Other };
        (0..bounds[1]).map(kind).collect::<Vec<_>>()
    };
    bounds.windows(2).filter_map(|bounds| Frames::recognise(&kinds(bounds))).collect()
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
    sets: Vec<(Frames, Scorecard, Option<ScoringGame>)>,
    /// The games with a frame like `-9` that no total confirms, each with its line and that frame.
    leading_misses: Vec<(usize, u32, String)>,
    has_trailing_miss: bool,
    /// Whether the headings are bare numbers and the cells too, as in any list of figures.
    is_all_numbers: bool,
}

fn start(table: &Mapping, _: &mut Proposal) -> Box<dyn RowReader> {
    let set = |(position, frames): (usize, Frames)| {
        let columns = frames.slots.iter().flatten().map(|slot| slot.marks).collect();
        (frames, Scorecard::new(table, columns, position), None)
    };
    let is_all_numbers = table.with(Role::Balls).into_iter().all(|column| {
        matches!(table.kind(column), Kind::Number(_) | Kind::Blank)
            && table.filled(column).all(|it| it.parse::<f64>().is_ok())
    });
    let sets = find_sets(table).into_iter().enumerate().map(set).collect();
    Box::new(Reader { sets, leading_misses: Vec::new(), has_trailing_miss: false, is_all_numbers })
}

impl RowReader for Reader {
    fn read(&mut self, row: &TableRow, out: &mut Proposal) {
        for (frames, card, last_game) in &mut self.sets {
            let written = frames.slots.iter().map(|slots| slots.iter().find_map(|slot| number(row.text(slot.marks))));
            // The running totals of the game above.
            if last_game.take().is_some_and(|game| written.eq(game.frames().iter().map(|frame| frame.total))) {
                continue;
            }
            let total = number(card.total(row));
            let read_balls = |rules, out: &mut Proposal| {
                frames.read(Marks { cells: &row.cells, rules, dropped: Vec::new() }, total, out)
            };
            let Some((game, mut details)) = card.read(row, read_balls, out) else { continue };
            let is_confirmed = total == Some(game.score());
            if !game.is_complete() && has_stray_ball(&card.side.games, row) {
                details.doubt("the game is unfinished, but more balls seem to follow its last column", out);
            } else if self.is_all_numbers && !is_confirmed {
                details.doubt("nothing says that these numbers are frames", out);
            }
            let index = out.shared_game(&game, bowled_by(&game, row), row.under(Kind::Plain(Word::Team)), details);
            let cells = || frames.slots.iter().map(|slots| row.text(slots[0].marks));
            self.has_trailing_miss |= cells().any(|cell| matches!(cell.as_bytes(), [b'1'..=b'9', b'-']));
            let leading = cells().find(|cell| !is_confirmed && matches!(cell.as_bytes(), [b'-', b'1'..=b'9']));
            self.leading_misses.extend(index.zip(leading).map(|(index, frame)| (index, out.line, frame.into())));
            *last_game = game.frames()[0].total.map(|_| game);
        }
    }

    /// LibreOffice turns `9-` into `-9`.
    fn finish(&mut self, out: &mut Proposal) {
        for (game, line, frame) in self.leading_misses.drain(..).filter(|_| !self.has_trailing_miss) {
            let cause = format!("there is a frame {frame} but none like {}-", &frame[1..]);
            out.doubt_games(line, [game].into_iter(), format!("{cause}, so a spreadsheet may have moved the dash"));
        }
    }
}

impl Frames {
    fn read(&self, mut marks: Marks, total: Option<u16>, out: &mut Proposal) -> Result<ScoringGame, crate::Error> {
        let game = match self.shape {
            Shape::Frames => marks.frames(&self.slots),
            Shape::Balls => marks.balls(&self.slots),
            Shape::Rolls => marks.rolls(&self.slots, total),
        }?;
        for error in marks.dropped {
            out.note(Effect::Remark, ProblemCode::Refused(error.code()), error.to_string());
        }
        Ok(game)
    }
}

/// Whether a ball stands under a heading that may be a slip for the next ball's.
fn has_stray_ball(columns: &[usize], row: &TableRow) -> bool {
    let next = columns.iter().max().map_or(0, |last| last + 1);
    let may_be_misnamed = |kind| matches!(kind, Kind::Unknown | Kind::Blank | Kind::Frame(.., Aspect::Marks));
    let after = row.table.columns.iter().enumerate().skip(next).take_while(|(_, column)| may_be_misnamed(column.kind));
    after.take(2).any(|(column, _)| !row.text(column).is_empty() && is_ball(row.text(column)))
}

/// Who bowled each ball, if the row says. A ball with no name of its own is its frame's.
fn bowled_by(game: &ScoringGame, row: &TableRow) -> Vec<String> {
    let name = |frame: usize, ball: Option<u8>| {
        Some(row.under(Kind::Frame(frame as u8 + 1, ball, Aspect::Bowler))).filter(|name| !name.is_empty())
    };
    if name(0, Some(1)).or(name(0, None)).is_none() {
        return Vec::new();
    }
    let mut by: Vec<String> = Vec::new();
    for frame in 0..=TENTH {
        for ball in 1..=game.frame(frame).balls().len() as u8 {
            let named = name(frame, Some(ball)).or(name(frame, None)).map(String::from);
            by.extend(named.or_else(|| by.last().cloned()));
        }
    }
    by
}
