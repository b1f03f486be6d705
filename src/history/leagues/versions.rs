//! A league that comes in with a backup. Like a game with an id, it is one version or the other, whole.

use serde::Serialize;

use super::StoredLeague;
use crate::history::changes::Changes;
use crate::history::incoming::Origin;
use crate::history::{Decisions, History, Incoming, Keep, Reason, SavedSeries};

/// An incoming league that the history lacks, or has in another version.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LeagueVersions {
    /// What to answer it by, after the questions about games.
    pub number: u32,
    pub name: String,
    /// When each was last changed, in milliseconds.
    pub mine: Option<f64>,
    pub theirs: f64,
    /// Whether theirs is taken: by the user's answer, or else as the later.
    pub takes: bool,
}

impl History {
    pub(in crate::history) fn league_versions(
        &self,
        incoming: &Incoming,
        decisions: &Decisions,
    ) -> Vec<LeagueVersions> {
        let first = incoming.games().count();
        let versions = |(index, (saved, theirs)): (usize, &(SavedSeries, StoredLeague))| {
            let mine = self.league(saved.series_id());
            if mine.is_some_and(|mine| StoredLeague { changed: theirs.changed, ..mine.clone() } == *theirs) {
                return None;
            }
            let is_later =
                matches!(incoming.origin, Origin::Deleted(_)) || mine.is_none_or(|it| theirs.changed > it.changed);
            let answer = decisions.each.iter().find(|(number, _)| *number == first + index);
            Some(LeagueVersions {
                number: (first + index) as u32,
                name: theirs.name.clone(),
                mine: mine.map(|mine| mine.changed),
                theirs: theirs.changed,
                takes: answer.map_or(is_later, |(_, keep)| *keep == Keep::Theirs),
            })
        };
        incoming.leagues.iter().enumerate().filter_map(versions).collect()
    }

    /// Brings in those that are taken, and says how many they are.
    pub(in crate::history) fn take_leagues(
        &self,
        changes: &mut Changes,
        incoming: &Incoming,
        decisions: &Decisions,
        now: f64,
    ) -> u32 {
        let (first, mut taken) = (incoming.games().count(), 0);
        for versions in self.league_versions(incoming, decisions).iter().filter(|it| it.takes) {
            let (saved, league) = &incoming.leagues[versions.number as usize - first];
            let id = saved.series_id();
            if let Some(mine) = self.saved(id) {
                changes.write(mine.clone().into_removed(Reason::Displaced, now));
            }
            if versions.mine > Some(versions.theirs) {
                // The choice is itself the latest change.
                self.write_league(changes, id, league.clone(), now);
            } else {
                changes.write(SavedSeries::new(id, saved.added, saved.text.clone()));
            }
            taken += 1;
        }
        taken
    }
}
