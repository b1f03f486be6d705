//! Makes a problem of each note that still matters, and gathers them by cause.

use std::collections::{HashMap, HashSet};

use super::doubt::{DoubtKind, Place, Subject};
use super::grid::Grid;
use super::note::{Consequence, Note, NoteId};
use super::proposal::Proposal;
use super::sheet::letter;
use super::{Cause, Problem, ProblemCode, Reading};

/// Past so many questions of one kind, the rest are one question.
const MOST_QUESTIONS: usize = 100;
const UNLESS: &str = "unless keepUnsure (--keep-unsure) is given";

/// Gives each doubt that can be answered its id, whatever has been answered or unticked so far.
pub fn identify_doubts(proposal: &mut Proposal, grid: &Grid) {
    if proposal.notes.is_empty() {
        return;
    }
    let mut is_asked: Vec<_> = proposal.notes.iter().map(|note| note.consequence == Consequence::Refusal).collect();
    proposal
        .games
        .iter()
        .chain(&proposal.absences)
        .flat_map(|game| game.all_notes())
        .for_each(|id| is_asked[id] = true);
    let mut ids = HashMap::<_, HashSet<_>>::new();
    for (note, _) in proposal.notes.iter_mut().zip(is_asked).filter(|(_, is_asked)| *is_asked) {
        let Some(doubt) = &note.doubt else { continue };
        let (row, known) =
            (grid.index_of(note.line).map_or("", |it| grid.rows[it].text), ids.entry(doubt.kind).or_default());
        note.id = doubt.id(row);
        if known.len() < MOST_QUESTIONS {
            known.insert(note.id.clone());
        } else if !known.contains(&note.id) {
            note.id = doubt.kind.at(Place::Sheet).id("");
        }
    }
}

pub fn report(proposal: &Proposal, reading: &mut Reading) {
    let matters = |(_, note): &(NoteId, &Note)| match note.consequence {
        Consequence::Refusal | Consequence::Remark => !proposal.options.skip_lines.contains(&note.line),
        Consequence::Doubt | Consequence::Lack => note.games > 0,
    };
    let mut notes: Vec<_> = proposal.notes.iter().enumerate().filter(matters).collect();
    notes.sort_by_key(|(_, note)| note.line);
    let (causes, mut indices) = (&mut reading.preview.causes, HashMap::new());
    for (id, note) in notes {
        let (doubt, is_kept, is_denied) = (note.subject(), proposal.is_kept(id), proposal.is_denied(id));
        let is_settled = is_kept || is_denied;
        let skipped = note.consequence == Consequence::Refusal || (doubt == Some(Subject::Games) && !is_settled);
        let mut problem = Problem { line: note.line, code: note.code, message: note.message.clone(), skipped };
        let key = if note.doubt.is_some() { note.id.clone() } else { Cause::id_of(&note.message) };
        let index = *indices.entry(key).or_insert_with_key(|id| {
            let (id, columns) = (id.clone(), note.columns.iter().copied().map(letter).collect());
            causes.push(Cause {
                id,
                kind: note.kind(),
                doubt,
                is_kept,
                columns,
                frame: note.frame,
                ..Cause::new(&problem)
            });
            causes.len() - 1
        });
        let cause = &mut causes[index];
        cause.count += 1;
        cause.games += if note.consequence == Consequence::Refusal { 0 } else { note.games };
        cause.lines.extend(note.game_lines.iter().chain([&note.line]));
        if let Some(subject) = doubt {
            problem.message += &outcome(subject, note, is_kept);
        }
        // A doubt that was answered by name is settled.
        if !is_settled || proposal.options.keep_unsure {
            reading.problems.push(problem);
        }
    }
    reading.problems.dedup();
    for cause in causes.iter_mut() {
        cause.lines.sort_unstable();
        cause.lines.dedup();
    }
    causes.sort_by_key(|cause| {
        let is_harmless = cause.doubt.is_none() && !cause.skipped;
        (cause.kind != Some(DoubtKind::Sheet), is_harmless, cause.code == ProblemCode::NotBowled)
    });
}

fn outcome(subject: Subject, note: &Note, is_kept: bool) -> String {
    let games = if note.games == 1 { "1 game is".into() } else { format!("{} games are", note.games) };
    let fate = match subject {
        _ if is_kept => return format!("; {games} read as proposed"),
        _ if note.kind() == Some(DoubtKind::Sheet) => {
            return format!("; all are left out, {UNLESS} or roles are chosen for its columns");
        }
        Subject::Games => "left out",
        Subject::Names => "kept without a name",
        Subject::Dates => "kept without a date",
    };
    format!("; {games} {fate}, {UNLESS}")
}
