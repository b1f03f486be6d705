//! What the history has of each incoming game, and what the user is asked.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::incoming::Origin;
use super::nights::{self, Bowled};
use super::saved::Located;
use super::versions::{self, Difference};
use super::{History, Incoming};
use crate::name;
use crate::series::Row;

/// The answer to a question.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub enum Keep {
    Mine,
    Theirs,
    /// They are different games.
    Both,
}

pub(super) struct Comparison<'a> {
    /// One for each incoming game, in order.
    pub findings: Vec<Finding<'a>>,
    /// By the index of the first game that each is about.
    pub questions: BTreeMap<usize, Doubt>,
}

pub(super) struct Finding<'a> {
    pub theirs: Located<'a>,
    pub found: Found<'a>,
    pub question: Option<usize>,
}

pub(super) enum Found<'a> {
    Nothing,
    /// The same game, how it differs, and copies of the rows that only their version has.
    Version {
        mine: Located<'a>,
        differences: Vec<Difference>,
        copies: Vec<Twin<'a>>,
    },
    /// Theirs is only a bowler's score, and this is that bowler's game. It stays, and may learn from theirs.
    Original(Twin<'a>),
    /// Copies of some of its rows, from a file or typed in. It takes their place.
    Copies(Vec<Twin<'a>>),
}

#[derive(Clone, Copy)]
pub(super) struct Twin<'a> {
    pub mine: Bowled<'a>,
    pub theirs: Bowled<'a>,
}

/// What one question is about: a game with an id, or a bowler's night.
pub(super) struct Doubt {
    /// The indexes of the games.
    pub games: Vec<usize>,
    /// What is done unless the user says otherwise.
    pub usual: Keep,
}

impl Twin<'_> {
    pub fn gives_balls(&self) -> bool {
        self.theirs.row().has_balls() && !self.mine.row().has_balls()
    }

    /// What theirs says that mine does not, but for the balls of a total.
    pub fn news(&self) -> Vec<Difference> {
        let Self { mine, theirs } = self;
        let checks = [
            (Difference::Score, !mine.agrees_with(theirs)),
            (Difference::Name, theirs.name.is_some() && theirs.name != mine.name),
            (Difference::Rules, theirs.at.game.rules != mine.at.game.rules),
            (Difference::Date, theirs.date.is_some() && theirs.date != mine.date),
        ];
        checks.into_iter().filter_map(|(difference, holds)| holds.then_some(difference)).collect()
    }

    /// What mine says that theirs does not.
    pub fn losses(&self) -> Vec<Difference> {
        Twin { mine: self.theirs, theirs: self.mine }.news()
    }

    /// The tags and the note that would go with my game if theirs took its place.
    pub fn lost_remarks(&self) -> Vec<Difference> {
        let Self { mine, theirs } = self;
        let (said, says) = (&mine.at.game.occasion, theirs.row().to_record(&theirs.at.game.occasion));
        let checks = [
            (Difference::Tags, said.tags.iter().any(|tag| !says.tags.contains(tag))),
            (Difference::Note, !said.note.is_empty() && says.note.as_ref() != Some(&said.note)),
        ];
        checks.into_iter().filter_map(|(difference, holds)| holds.then_some(difference)).collect()
    }

    /// Whether both say something, and differently.
    pub fn is_contradiction(&self) -> bool {
        self.news().iter().any(|difference| self.losses().contains(difference))
    }
}

impl Found<'_> {
    pub fn lost_remarks(&self) -> Vec<Difference> {
        let Self::Copies(twins) = self else { return Vec::new() };
        twins.iter().flat_map(Twin::lost_remarks).collect()
    }
}

impl<'a> Finding<'a> {
    pub fn twins(&self) -> &[Twin<'a>] {
        match &self.found {
            Found::Original(twin) => std::slice::from_ref(twin),
            Found::Copies(twins) => twins,
            Found::Nothing | Found::Version { .. } => &[],
        }
    }

    /// How many bowlers' games it has.
    pub fn size(&self) -> u32 {
        self.theirs.bowled_seats().count() as u32
    }

    /// How many of those the history has in some form.
    pub fn known(&self) -> u32 {
        match &self.found {
            Found::Version { mine, copies, .. } => self.size().min((mine.bowled_seats().count() + copies.len()) as u32),
            _ => self.twins().len() as u32,
        }
    }

    /// Whether taking theirs would change the history.
    pub fn has_news(&self) -> bool {
        match &self.found {
            Found::Nothing | Found::Copies(_) => true,
            Found::Version { differences, .. } => !differences.is_empty(),
            Found::Original(twin) => twin.gives_balls() || !twin.news().is_empty(),
        }
    }

    /// Whether theirs should be taken unless the user says otherwise, as far as this game goes.
    fn speaks_for_theirs(&self) -> bool {
        match &self.found {
            Found::Nothing => false,
            Found::Version { mine, .. } => versions::is_later(self.theirs.game, mine.game),
            Found::Original(twin) => !twin.is_contradiction(),
            // The other bowlers' games are in no doubt, and can come in only with the whole lane.
            Found::Copies(_) if self.known() < self.size() => true,
            Found::Copies(twins) => twins.iter().flat_map(Twin::losses).all(|lost| lost == Difference::Score),
        }
    }
}

impl History {
    pub(super) fn compare<'a>(&'a self, incoming: &'a Incoming) -> Comparison<'a> {
        let (mine, theirs): (Vec<_>, Vec<_>) = (self.games().collect(), incoming.games().collect());
        let origin = &incoming.origin;
        let versions =
            if origin.was_stored() { versions::find(&mine, &theirs, origin) } else { vec![None; theirs.len()] };

        let taken: HashSet<_> = versions.iter().flatten().collect();
        let my_rest: Vec<_> = (0..mine.len()).filter(|index| !taken.contains(index)).map(|index| mine[index]).collect();
        let versions: Vec<_> = versions.iter().map(|index| index.map(|index| mine[index])).collect();
        let seats: Vec<_> =
            theirs.iter().zip(&versions).map(|(&at, &version)| seats_to_look_for(at, version)).collect();
        let rows = theirs.iter().zip(&seats).flat_map(|(&at, seats)| seats.iter().map(move |&seat| (at, seat)));
        let mut likenesses = nights::compare(&my_rest, &rows.collect::<Vec<_>>(), incoming).into_iter();

        let (mut findings, mut first_of_night) = (Vec::new(), HashMap::new());
        for (index, theirs) in theirs.into_iter().enumerate() {
            let rows: Vec<_> = likenesses.by_ref().take(seats[index].len()).collect();
            let mut twins: Vec<_> =
                rows.iter().filter_map(|it| Some(Twin { mine: it.twin?, theirs: it.theirs })).collect();
            if let Some(mine) = versions[index] {
                let differences = versions::differences(mine.game, theirs.game);
                // A game that nobody has bowled in has nothing to lose.
                let question = (!differences.is_empty() && mine.game.is_started()).then_some(index);
                twins.retain(|twin| twin.mine.at.is_loose() && !twin.is_contradiction());
                findings.push(Finding { theirs, found: Found::Version { mine, differences, copies: twins }, question });
                continue;
            }
            let is_unsure = |twin: &Twin| origin.is_deliberate() || !twin.mine.is_surely(&twin.theirs);
            let is_doubted = twins.iter().any(is_unsure) || rows.iter().any(|it| it.is_disputed);
            let found = found_by_twins(theirs, twins, origin);
            let is_asked = is_doubted || !found.lost_remarks().is_empty();
            let question = is_asked.then(|| match theirs.is_loose() {
                true => *first_of_night.entry(rows[0].theirs.night()).or_insert(index),
                false => index,
            });
            findings.push(Finding { theirs, found, question });
        }
        Comparison { questions: doubts_in(&findings), findings }
    }
}

/// The rows of their game that my version of it, if I have one, does not account for.
fn seats_to_look_for(theirs: Located, version: Option<Located>) -> Vec<usize> {
    let is_in = |mine: Located, row: &Row| {
        super::bowled(mine.game).any(|own| own.number == row.number || name::same(own.name(), row.name()))
    };
    theirs.bowled_seats().filter(|&seat| version.is_none_or(|mine| !is_in(mine, &theirs.game.rows[seat]))).collect()
}

fn found_by_twins<'a>(theirs: Located, twins: Vec<Twin<'a>>, origin: &Origin) -> Found<'a> {
    let Some(&twin) = twins.first() else { return Found::Nothing };
    let is_better_kept = origin.was_stored() && !theirs.is_from_file() && twin.mine.at.is_from_file();
    if theirs.is_loose() && !is_better_kept { Found::Original(twin) } else { Found::Copies(twins) }
}

fn doubts_in(findings: &[Finding]) -> BTreeMap<usize, Doubt> {
    let mut games: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (index, finding) in findings.iter().enumerate() {
        if let Some(number) = finding.question {
            games.entry(number).or_default().push(index);
        }
    }
    let doubt = |(number, games): (usize, Vec<usize>)| {
        let all = || games.iter().map(|&index| &findings[index]);
        let takes_theirs = all().all(Finding::speaks_for_theirs) && all().any(Finding::has_news);
        (number, Doubt { usual: if takes_theirs { Keep::Theirs } else { Keep::Mine }, games })
    };
    games.into_iter().map(doubt).collect()
}
