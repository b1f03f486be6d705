//! What a merge would do, for the user to see before anything is changed.

use serde::Serialize;

use super::case::Case;
use super::{Choice, Difference, History, Incoming};
use crate::Rules;
use crate::series::{Game, Occasion, Row, Terms};

/// How many games of each kind are listed, and how many problems and questions.
const MOST_LISTED: usize = 100;
const MOST_QUESTIONS: usize = 500;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct MergePreview {
    pub fresh: Group,
    /// Held already, but the incoming version says more.
    pub changed: Group,
    pub same: Group,
    /// How many bowlers' games are in question.
    pub in_question: u32,
    pub question_count: u32,
    /// The first of them.
    pub questions: Vec<Question>,
    /// How many entries that cannot be read would be carried over.
    pub unreadable: u32,
    pub problem_count: u32,
    /// The first of them.
    pub problems: Vec<String>,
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
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Question {
    /// What to answer it by.
    pub number: u32,
    pub mine: Vec<Version>,
    pub theirs: Version,
    /// Empty if the doubt is only whether they are one game.
    pub differences: Vec<Difference>,
    /// What is done unless the user says otherwise.
    pub usual: Choice,
}

/// A game as one side has it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Version {
    occasion: Occasion,
    rules: Rules,
    terms: Terms,
    bowlers: Vec<VersionLine>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
struct VersionLine {
    name: String,
    team: String,
    average: Option<u16>,
    targets: [Option<u16>; 2],
    /// `null` for a total alone or a blind.
    notation: Option<String>,
    score: u16,
    complete: bool,
    blind: bool,
}

impl Version {
    fn of(game: &Game, is_shown: &dyn Fn(usize, &Row) -> bool) -> Self {
        let shown = game.rows.iter().enumerate().filter(|(seat, bowler)| is_shown(*seat, bowler));
        let line = |(_, bowler): (_, &Row)| VersionLine {
            name: bowler.name().into(),
            team: bowler.team.clone(),
            average: bowler.lineup.people[0].average,
            targets: [bowler.game_target, bowler.series_target],
            notation: bowler.has_frames().then(|| bowler.balls.to_string()),
            score: game.score_of(bowler),
            complete: bowler.is_absent() || bowler.final_score().is_some(),
            blind: bowler.is_absent(),
        };
        Self {
            occasion: game.occasion.clone(),
            rules: game.rules,
            terms: game.terms,
            bowlers: shown.map(line).collect(),
        }
    }
}

impl Group {
    /// Lists those of the case's bowlers whose games the history has, or those whose games it lacks.
    fn add(&mut self, case: &Case, found: bool, count: u32) {
        if count > 0 && (self.count as usize) < MOST_LISTED {
            self.games.push(Version::of(case.game, &|seat, it| it.has_bowled() && case.found.found[seat] == found));
        }
        self.count += count;
    }
}

impl History {
    pub fn preview(&self, incoming: &Incoming) -> MergePreview {
        let mut preview = MergePreview {
            unreadable: self.lacking(&incoming.unreadable).count() as u32,
            problem_count: incoming.problems.len() as u32,
            problems: incoming.problems.iter().take(MOST_LISTED).cloned().collect(),
            ..MergePreview::default()
        };
        for (case, number) in self.cases(incoming).iter().zip(0..) {
            let (known, fresh) = case.counts();
            let Some(usual) = case.question() else {
                preview.fresh.add(case, false, fresh);
                if case.adds { &mut preview.changed } else { &mut preview.same }.add(case, true, known);
                continue;
            };
            preview.in_question += known + fresh;
            preview.question_count += 1;
            if preview.questions.len() < MOST_QUESTIONS {
                let only_seat = case.found.within.map(|(_, seat)| seat);
                let mine = case.held().map(|it| Version::of(it.game, &|seat, _| only_seat.is_none_or(|it| it == seat)));
                let mut differences = case.differences.clone();
                differences.sort_by_key(|&difference| difference as u8);
                differences.dedup();
                let theirs = Version::of(case.game, &|_, _| true);
                preview.questions.push(Question { number, mine: mine.collect(), theirs, differences, usual });
            }
        }
        preview
    }
}
