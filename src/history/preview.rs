//! What a merge would do, for the user to see before anything is changed.

use std::collections::HashSet;

use serde::Serialize;

use super::comparison::{Doubt, Finding};
use super::likeness::Likeness;
use super::merge::Fate;
use super::twin::{Entry, Twin};
use super::{Decisions, Difference, History, Incoming, Keep, LeagueVersions, MergeCounts};
use crate::Rules;
use crate::series::{Game, MAX_GAMES, Occasion, Person, Row, Terms, Withdrawal};

/// How many games of each kind are listed, and how many problems and questions.
const MOST_LISTED: usize = 100;
const MOST_QUESTIONS: usize = 500;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct MergePreview {
    pub fresh: Group,
    /// The history has them, and they gain their balls or their lane.
    pub changed: Group,
    pub same: Group,
    /// Games that my copy of an incoming series has and it lacks. They stay.
    pub only_mine: Group,
    /// How many bowlers' games are in question.
    pub in_question: u32,
    pub question_count: u32,
    /// How many of the questions come with nothing ticked, and how many still have no answer.
    pub unticked: u32,
    pub unanswered: u32,
    /// The first of them, beginning with those that have nothing ticked.
    pub questions: Vec<Question>,
    pub leagues: Vec<LeagueVersions>,
    pub problem_count: u32,
    /// The first of them.
    pub problems: Vec<String>,
    /// With the answers so far.
    pub effect: MergeCounts,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Group {
    /// Of bowlers' games.
    pub count: u32,
    /// The first of them.
    pub games: Vec<Version>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Question {
    /// What to answer it by.
    pub number: u32,
    /// Whether it is about two versions of one game. Otherwise the doubt is whether these are the same games.
    pub is_one_game: bool,
    /// How many incoming games it is about, of which only some may be listed.
    pub count: u32,
    /// How many of those have no twin, and are added whatever the answer.
    pub further: u32,
    pub mine: Vec<Version>,
    pub theirs: Vec<Version>,
    /// The first of my scores that differ from their twins'.
    pub at_stake: Vec<u16>,
    /// What both sides say, and differently. With none, it is all one which side is kept.
    pub differences: Vec<Difference>,
    /// What is done unless the user says otherwise. With none, they must say.
    pub ticked: Option<Keep>,
}

/// A game as one side has it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Version {
    /// In milliseconds; 0 if it is not known.
    changed: f64,
    occasion: Occasion,
    rules: Rules,
    terms: Terms,
    ended_early: bool,
    bowlers: Vec<VersionLine>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
struct VersionLine {
    name: String,
    people: Vec<Person>,
    team: String,
    targets: [Option<u16>; 2],
    /// `null` for a total alone or a blind.
    notation: Option<String>,
    score: u16,
    complete: bool,
    blind: bool,
    missed: u16,
    withdrawal: Option<Withdrawal>,
}

impl Version {
    fn of(game: &Game, is_shown: &dyn Fn(usize) -> bool) -> Self {
        let shown = game.rows.iter().enumerate().filter(|(seat, _)| is_shown(*seat));
        let line = |(_, row): (_, &Row)| VersionLine {
            name: row.name().into(),
            people: row.lineup.people.clone(),
            team: row.team.clone(),
            targets: [row.game_target, row.series_target],
            notation: row.has_frames().then(|| row.balls.to_string()),
            score: game.score_of(row),
            complete: row.is_absent() || row.final_score().is_some(),
            blind: row.is_absent(),
            missed: row.missed,
            withdrawal: row.withdrawal,
        };
        Self {
            changed: game.changed as f64,
            occasion: game.occasion.clone(),
            rules: game.rules,
            terms: game.terms,
            ended_early: game.ended_early,
            bowlers: shown.map(line).collect(),
        }
    }
}

impl Group {
    fn add(&mut self, game: &Game, seats: &[usize]) {
        if !seats.is_empty() && (self.count as usize) < MOST_LISTED {
            self.games.push(Version::of(game, &|seat| seats.contains(&seat)));
        }
        self.count += seats.len() as u32;
    }
}

impl Question {
    fn of(number: usize, doubt: &Doubt, findings: &[Finding]) -> Self {
        let question = match &doubt.likeness {
            Some(likeness) => Self::of_nights(likeness),
            None => Self::of_versions(&findings[number]),
        };
        Self { number: number as u32, ticked: doubt.ticked, ..question }
    }

    fn of_versions(Finding { theirs, version, .. }: &Finding) -> Self {
        Self {
            is_one_game: true,
            count: 1,
            mine: version.iter().map(|(mine, _)| Version::of(mine.game, &|_| true)).collect(),
            theirs: vec![Version::of(theirs.game, &|_| true)],
            differences: version.iter().flat_map(|(_, differences)| differences.clone()).collect(),
            ..Self::default()
        }
    }

    fn of_nights(Likeness { twins, further, only_mine, .. }: &Likeness) -> Self {
        let mut differences: Vec<_> = twins.iter().flat_map(Twin::clashes).collect();
        differences.sort();
        differences.dedup();
        // Of a long list, the scores that differ must be among those shown.
        let (equal, other): (Vec<&Twin>, Vec<_>) = twins.iter().partition(|it| it.mine.agrees_with(&it.theirs));
        let shown = || other.iter().chain(&equal);
        Self {
            count: (twins.len() + further.len()) as u32,
            further: further.len() as u32,
            mine: listed(shown().map(|twin| &twin.mine).chain(only_mine)),
            theirs: listed(shown().map(|twin| &twin.theirs).chain(further)),
            at_stake: other.iter().take(MAX_GAMES).map(|twin| twin.mine.score).collect(),
            differences,
            ..Self::default()
        }
    }
}

/// The first of these, in the order of their side.
fn listed<'a>(entries: impl Iterator<Item = &'a Entry<'a>>) -> Vec<Version> {
    let mut entries: Vec<_> = entries.take(MAX_GAMES).collect();
    entries.sort_by_key(|entry| entry.place);
    entries.into_iter().map(|entry| Version::of(entry.at.game, &|seat| seat == entry.seat)).collect()
}

impl History {
    pub fn preview(&self, incoming: &Incoming, decisions: &Decisions) -> MergePreview {
        let comparison = self.compare(incoming);
        let (answers, findings) = (comparison.answers(decisions), &comparison.findings);
        let (unticked, ticked): (Vec<_>, Vec<_>) = comparison.questions.iter().partition(|(_, it)| it.ticked.is_none());
        let question = |&(&number, doubt): &(&usize, &Doubt)| Question::of(number, doubt, findings);
        let unanswered = (comparison.questions.len() - answers.len()) as u32;
        let merger = self.carry_out(incoming, &comparison, answers, 0.0);
        let leagues = self.league_versions(incoming, decisions);
        let mut preview = MergePreview {
            only_mine: self.only_mine(incoming, findings),
            question_count: comparison.questions.len() as u32,
            unticked: unticked.len() as u32,
            unanswered,
            questions: unticked.iter().chain(&ticked).take(MOST_QUESTIONS).map(question).collect(),
            problem_count: incoming.problems.len() as u32,
            problems: incoming.problems.iter().take(MOST_LISTED).cloned().collect(),
            effect: MergeCounts { leagues: leagues.iter().filter(|it| it.takes).count() as u32, ..merger.counts },
            leagues,
            ..MergePreview::default()
        };
        let mut fates = merger.fates.into_iter();
        for finding in findings {
            let rows = finding.rows.iter().zip(fates.by_ref());
            let settled: Vec<_> = rows.filter(|(row, _)| row.question.or(finding.question).is_none()).collect();
            preview.in_question += (finding.rows.len() - settled.len()) as u32;
            let seats = |wanted| settled.iter().filter(|it| it.1 == wanted).map(|it| it.0.seat).collect::<Vec<_>>();
            preview.fresh.add(finding.theirs.game, &seats(Fate::Added));
            preview.changed.add(finding.theirs.game, &seats(Fate::Changed));
            preview.same.add(finding.theirs.game, &seats(Fate::Same));
        }
        preview
    }

    /// Nothing tells a game that the sender deleted from one that was bowled since, so it is only pointed out.
    fn only_mine(&self, incoming: &Incoming, findings: &[Finding]) -> Group {
        let versions = findings.iter().filter_map(|finding| Some(finding.version.as_ref()?.0));
        let twins = findings.iter().flat_map(|finding| &finding.rows).filter_map(|row| Some(row.twin()?.mine.at));
        let met: HashSet<_> = versions.chain(twins).map(|mine| mine.game.id).collect();
        let mut group = Group::default();
        for (_, games) in incoming.series.iter().filter_map(|(saved, _)| self.own_copy(saved, &incoming.origin)) {
            for game in games.iter().filter(|game| !met.contains(&game.id)) {
                group.add(game, &(0..game.rows.len()).filter(|&seat| game.rows[seat].has_bowled()).collect::<Vec<_>>());
            }
        }
        group
    }
}
