//! A sheet is trusted whole, or not at all. Where much of it cannot be read, the rest may be misread too.

use super::doubt::{DoubtKind, Place, Subject};
use super::note::{Consequence, Note, NoteId};
use super::proposal::{Proposal, ProposedGame};

/// A sheet is in doubt if it loses this many games, and they are more than one in so many.
const FEWEST_LOST: usize = 10;
const ONE_IN: usize = 4;

/// Casts doubt on the whole sheet if it has earned that, and returns how many games the doubt holds back.
pub fn check(proposal: &mut Proposal) -> usize {
    let is_settled = proposal.options.keep_unsure || !proposal.options.columns.is_empty();
    if is_settled || proposal.games.is_empty() || proposal.notes.is_empty() {
        return 0;
    }
    let Losses { by_note, lines, sure } = Losses::of(proposal);
    let lost: usize = by_note.iter().sum();
    // If no game is sure, the answer must be about some that could be kept.
    let weight = |&id: &NoteId| (sure == 0 && by_note[id] > 0 && proposal.notes[id].doubt.is_some(), by_note[id]);
    let Some(worst) = (0..by_note.len()).rev().max_by_key(weight) else { return 0 };
    let Note { line, message, id: worst_id, .. } = &proposal.notes[worst];
    let is_worst = |(note, &cost): (&Note, &usize)| cost == 0 || (note.doubt.is_some() && note.id == *worst_id);
    let is_one_question_already = sure == 0 && proposal.notes.iter().zip(&by_note).all(is_worst);
    if lost < FEWEST_LOST || lost * ONE_IN <= lost + sure || is_one_question_already {
        return 0;
    }
    let share = format!("{lost} of its {} games are refused or in doubt", lost + sure);
    let cause = format!("this sheet may be misread, since {share} (line {line}: {message})");
    proposal.line = *line;
    let doubt = DoubtKind::Sheet.at(Place::Sheet);
    let (id, note) = (doubt.id(""), proposal.doubt(doubt, cause));
    (proposal.notes[note].id, proposal.notes[note].game_lines) = (id, lines);
    if proposal.is_kept(note) {
        trust(proposal, note, proposal.notes[worst].kind().filter(|_| sure == 0));
        return 0;
    }
    hold_back(proposal, note);
    sure
}

/// What the reader would leave out if none of its doubts were answered. Games that were not bowled are no loss.
struct Losses {
    by_note: Vec<usize>,
    lines: Vec<u32>,
    /// How many games are left.
    sure: usize,
}

impl Losses {
    fn of(proposal: &Proposal) -> Self {
        let mut losses = Self { by_note: vec![0; proposal.notes.len()], lines: Vec::new(), sure: 0 };
        for (id, note) in proposal.notes.iter().enumerate() {
            if note.consequence == Consequence::Refusal && !proposal.options.skip_lines.contains(&note.line) {
                losses.add(id, note.line, note.games);
            }
        }
        for game in &proposal.games {
            match first_doubt(game, &proposal.notes) {
                Some(id) => losses.add(id, game.line, 1),
                None => losses.sure += 1,
            }
        }
        losses
    }

    fn add(&mut self, note: NoteId, line: u32, games: usize) {
        self.by_note[note] += games;
        self.lines.extend((games > 0).then_some(line));
    }
}

/// The doubt that leaves a game out. One about its rules says nothing against the way that the sheet is read.
fn first_doubt(game: &ProposedGame, notes: &[Note]) -> Option<NoteId> {
    let costs_the_game = |kind: DoubtKind| kind.subject() == Subject::Games && kind != DoubtKind::NoTap;
    game.notes.iter().copied().filter(|&id| notes[id].kind().is_some_and(costs_the_game)).min()
}

/// Leaves the sheet's doubt as the only thing to be said of it.
fn hold_back(proposal: &mut Proposal, doubt: NoteId) {
    proposal.absences.clear();
    proposal.notes[..doubt].iter_mut().for_each(Note::withdraw);
    for game in &mut proposal.games {
        (game.notes, game.date.notes) = (vec![doubt], Vec::new());
    }
}

/// The other doubts are still to be answered, but for those of the kind that is `settled`.
fn trust(proposal: &mut Proposal, doubt: NoteId, settled: Option<DoubtKind>) {
    for game in &mut proposal.games {
        let first = first_doubt(game, &proposal.notes).filter(|&id| proposal.notes[id].kind() == settled);
        game.notes.retain(|&id| Some(id) != first);
        game.notes.push(doubt);
    }
}
