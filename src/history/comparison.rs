//! What the history has of each incoming game, and what the user is asked.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::likeness::{self, Likeness, Proof};
use super::saved::Located;
use super::twin::Twin;
use super::versions::{self, Difference};
use super::{History, Incoming};

/// The answer to a question.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub enum Keep {
    /// They are the same games. Mine stay, and gain only what they lack.
    Mine,
    /// They are the same games, and theirs are right.
    Theirs,
    /// They are different games.
    Both,
}

/// The user's answers, of which the first that applies counts. After them comes a question's own tick.
#[derive(Debug, Default, Deserialize)]
pub struct Decisions {
    /// By the question's number.
    pub each: Vec<(usize, Keep)>,
    /// For every question that comes with nothing ticked.
    pub unticked: Option<Keep>,
    pub all: Option<Keep>,
}

pub(super) struct Comparison<'a> {
    /// One for each incoming game, in order.
    pub findings: Vec<Finding<'a>>,
    /// By their numbers.
    pub questions: BTreeMap<usize, Doubt<'a>>,
}

pub(super) struct Finding<'a> {
    pub theirs: Located<'a>,
    /// The game of mine that has its id, and how that differs.
    pub version: Option<(Located<'a>, Vec<Difference>)>,
    /// Which of the two versions to keep.
    pub question: Option<usize>,
    /// One for each row that has bowled.
    pub rows: Vec<FoundRow<'a>>,
}

pub(super) struct FoundRow<'a> {
    pub seat: usize,
    pub found: Found<'a>,
    /// Whether its night is one of mine.
    pub question: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum Found<'a> {
    Nothing,
    /// My version of its game has its row.
    InVersion,
    Twin(Twin<'a>),
    /// Nothing, but this other game of its night has a twin.
    Beside(Twin<'a>),
}

pub(super) struct Doubt<'a> {
    /// What is done unless the user says otherwise. With none, they must say.
    pub ticked: Option<Keep>,
    /// `None` if it is about two versions of the game whose index is its number.
    pub likeness: Option<Likeness<'a>>,
}

impl Comparison<'_> {
    /// By the questions' numbers. One that has no answer is not there.
    pub fn answers(&self, decisions: &Decisions) -> BTreeMap<usize, Keep> {
        let own: BTreeMap<_, _> = decisions.each.iter().copied().collect();
        let answer = |(number, doubt): (&usize, &Doubt)| {
            let for_many = decisions.unticked.filter(|_| doubt.ticked.is_none()).or(decisions.all);
            Some((*number, own.get(number).copied().or(for_many).or(doubt.ticked)?))
        };
        self.questions.iter().filter_map(answer).collect()
    }
}

impl<'a> FoundRow<'a> {
    pub fn twin(&self) -> Option<Twin<'a>> {
        if let Found::Twin(twin) = self.found { Some(twin) } else { None }
    }
}

impl<'a> Finding<'a> {
    fn of(theirs: Located<'a>, mine: Option<Located<'a>>) -> Self {
        let row = |seat: usize| {
            let is_in_version =
                mine.is_some_and(|mine| versions::same_row(mine.game, &theirs.game.rows[seat]).is_some());
            FoundRow { seat, found: if is_in_version { Found::InVersion } else { Found::Nothing }, question: None }
        };
        let version = mine.map(|mine| (mine, versions::own_differences(mine, theirs)));
        Self { theirs, version, question: None, rows: theirs.bowled_seats().map(row).collect() }
    }
}

impl History {
    pub(super) fn compare<'a>(&'a self, incoming: &'a Incoming) -> Comparison<'a> {
        let (mine, theirs): (Vec<_>, Vec<_>) = (self.games().collect(), incoming.games().collect());
        let origin = &incoming.origin;
        let versions =
            if origin.was_stored() { versions::find(&mine, &theirs, origin) } else { vec![None; theirs.len()] };
        let finding = |(&theirs, version): (_, &Option<usize>)| Finding::of(theirs, version.map(|index| mine[index]));
        let (mut findings, mut questions): (Vec<_>, _) =
            (theirs.iter().zip(&versions).map(finding).collect(), BTreeMap::new());
        for (index, finding) in findings.iter_mut().enumerate() {
            // A game that nobody has bowled in has nothing to lose.
            if let Some((mine, [_, ..])) = finding.version.as_ref().map(|(mine, differences)| (mine, &differences[..]))
                && mine.game.is_started()
            {
                let ticked = versions::to_keep(mine.game, finding.theirs.game);
                questions.insert(index, Doubt { ticked, likeness: None });
                finding.question = Some(index);
            }
        }

        let taken: HashSet<_> = versions.iter().flatten().collect();
        let my_rest: Vec<_> = (0..mine.len()).filter(|index| !taken.contains(index)).map(|index| mine[index]).collect();
        let rows =
            findings.iter_mut().flat_map(|Finding { theirs, rows, .. }| rows.iter_mut().map(|row| (*theirs, row)));
        let mut unknown: Vec<_> = rows.filter(|(_, row)| matches!(row.found, Found::Nothing)).collect();
        let seats: Vec<_> = unknown.iter().map(|(theirs, row)| (*theirs, row.seat)).collect();
        for likeness in likeness::find(&my_rest, &seats, origin) {
            let first = likeness.twins.iter().map(|twin| twin.theirs.place).min().unwrap_or(0);
            let question = (likeness.proof != Proof::Sure).then_some(theirs.len() + first);
            let twins = likeness.twins.iter().map(|&twin| (twin.theirs, Found::Twin(twin)));
            for (entry, found) in twins.chain(likeness.further.iter().map(|&it| (it, Found::Beside(likeness.twins[0]))))
            {
                if matches!(unknown[entry.place].1.found, Found::Nothing) {
                    *unknown[entry.place].1 = FoundRow { seat: entry.seat, found, question };
                }
            }
            let ticked = (likeness.proof == Proof::Likely).then_some(Keep::Mine);
            questions.extend(question.map(|number| (number, Doubt { ticked, likeness: Some(likeness) })));
        }
        Comparison { findings, questions }
    }
}
