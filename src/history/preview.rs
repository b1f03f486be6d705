//! What a merge would do, for the user to see before anything is changed.

use serde::Serialize;

use super::comparison::{Doubt, Finding, Found};
use super::{Decisions, Difference, Effect, History, Incoming, Keep};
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
    /// How many bowlers' games are in question.
    pub in_question: u32,
    pub question_count: u32,
    /// The first of them.
    pub questions: Vec<Question>,
    pub problem_count: u32,
    /// The first of them.
    pub problems: Vec<String>,
    /// With the answers so far.
    pub effect: Effect,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Group {
    /// Of bowlers' games.
    pub count: u32,
    /// The first of them.
    pub games: Vec<Version>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Question {
    /// What to answer it by.
    pub number: u32,
    /// Whether it is about two versions of one game. Otherwise the doubt is whether these are the same games.
    pub is_one_game: bool,
    /// How many incoming games it is about. Only the first are listed.
    pub count: u32,
    pub mine: Vec<Version>,
    pub theirs: Vec<Version>,
    pub differences: Vec<Difference>,
    /// Whether taking theirs would change anything.
    pub has_news: bool,
    /// What is done unless the user says otherwise.
    pub usual: Keep,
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
    fn of(game: &Game, is_shown: &dyn Fn(usize, &Row) -> bool) -> Self {
        let shown = game.rows.iter().enumerate().filter(|(seat, row)| is_shown(*seat, row));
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
    /// Lists those of the game's bowlers whose games the history has, or those whose games it lacks.
    fn add(&mut self, finding: &Finding, known: bool) {
        let count = if known { finding.known() } else { finding.size() - finding.known() };
        if count > 0 && (self.count as usize) < MOST_LISTED {
            let has_twin = |seat| finding.twins().iter().any(|twin| twin.theirs.seat == seat);
            let is_shown = |seat, row: &Row| row.has_bowled() && (count == finding.size() || has_twin(seat) == known);
            self.games.push(Version::of(finding.theirs.game, &is_shown));
        }
        self.count += count;
    }
}

impl Question {
    fn of(number: usize, doubt: &Doubt, findings: &[Finding]) -> Self {
        let all = || doubt.games.iter().map(|&index| &findings[index]);
        let (mut mine, mut theirs, mut differences) = (Vec::new(), Vec::new(), Vec::new());
        for finding in all().take(MAX_GAMES) {
            theirs.push(Version::of(finding.theirs.game, &|_, _| true));
            if let Found::Version { mine: version, differences: found, .. } = &finding.found {
                mine.push(Version::of(version.game, &|_, _| true));
                differences.extend(found);
            }
            let own_row = |seat| move |other, _: &Row| other == seat;
            mine.extend(finding.twins().iter().map(|twin| Version::of(twin.mine.at.game, &own_row(twin.mine.seat))));
        }
        differences.extend(all().flat_map(Finding::twins).flat_map(|twin| [twin.news(), twin.losses()].concat()));
        differences.extend(all().flat_map(|finding| finding.found.lost_remarks()));
        differences.sort();
        differences.dedup();
        Self {
            number: number as u32,
            is_one_game: matches!(findings[number].found, Found::Version { .. }),
            count: doubt.games.len() as u32,
            mine,
            theirs,
            differences,
            has_news: all().any(Finding::has_news),
            usual: doubt.usual,
        }
    }
}

impl History {
    pub fn preview(&self, incoming: &Incoming, decisions: &Decisions) -> MergePreview {
        let comparison = self.compare(incoming);
        let question = |(&number, doubt)| Question::of(number, doubt, &comparison.findings);
        let mut preview = MergePreview {
            question_count: comparison.questions.len() as u32,
            questions: comparison.questions.iter().take(MOST_QUESTIONS).map(question).collect(),
            problem_count: incoming.problems.len() as u32,
            problems: incoming.problems.iter().take(MOST_LISTED).cloned().collect(),
            effect: self.carry_out(incoming, &comparison, decisions, 0.0).1,
            ..MergePreview::default()
        };
        for finding in &comparison.findings {
            if finding.question.is_some() {
                preview.in_question += finding.size();
                continue;
            }
            preview.fresh.add(finding, false);
            if finding.has_news() { &mut preview.changed } else { &mut preview.same }.add(finding, true);
        }
        preview
    }
}
