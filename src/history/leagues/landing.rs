//! A series from a link, and the match of a league that it may be.

use std::collections::HashSet;

use serde::Serialize;

use super::{Member, Place};
use crate::error::{Error, error};
use crate::history::changes::Changes;
use crate::history::{History, Swap};
use crate::name;
use crate::series::{Game, Row, Series};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Landing {
    pub league: String,
    pub league_name: String,
    pub week: u16,
    /// The id of the match's series.
    pub r#match: String,
    /// Whether the link is known to be this match, and not only between its teams.
    pub is_own: bool,
    pub holds: Holds,
}

/// What the league has for the match, beside the link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Holds {
    Same,
    /// Nothing, or only scores that the link has too.
    Part,
    More,
    Other,
}

impl History {
    /// The match that a series is; or else all those between its teams, the likeliest first.
    pub fn landings(&self, id: &str, text: &str) -> Vec<Landing> {
        let Ok(series) = Series::read(text, id) else { return Vec::new() };
        let ids: HashSet<_> = series.games.iter().map(|game| game.id).collect();
        let has_its_games = |place: &Place| {
            self.kept_series(&place.scheduled.id).is_some_and(|mine| mine.games.iter().any(|it| ids.contains(&it.id)))
        };
        if let Some(own) = self.place_of(id).or_else(|| self.places().find(has_its_games)) {
            return vec![self.landing_at(own, &own.under_todays_names(series.clone()), true)];
        }
        let date = series.games.iter().find_map(|game| game.occasion.date);
        let between_them = self.places().filter(|place| series.is_started() && place.is_between_teams_of(&series));
        let mut found: Vec<_> = between_them.map(|place| (place, self.landing_at(place, &series, false))).collect();
        found.sort_by_key(|(place, landing)| {
            let is_that_day = date.is_some() && place.league.weeks[usize::from(place.week) - 1].date == date;
            (landing.holds != Holds::Same, !is_that_day, landing.holds)
        });
        found.into_iter().map(|(_, landing)| landing).collect()
    }

    fn landing_at(&self, place: Place, theirs: &Series, is_own: bool) -> Landing {
        let mine = self.kept_series(&place.scheduled.id).map_or(&[][..], |series| &series.games);
        let holds = match (is_part(mine, &theirs.games), is_part(&theirs.games, mine)) {
            (true, true) => Holds::Same,
            (true, false) => Holds::Part,
            (false, true) => Holds::More,
            (false, false) => Holds::Other,
        };
        let (league, league_name) = (place.league_id.into(), place.league.name.clone());
        Landing { league, league_name, week: place.week, r#match: place.scheduled.id.clone(), is_own, holds }
    }

    /// The changes that make a series the match `match_id`. Whatever it replaces, and does not hold, is set aside.
    pub fn landing(&self, match_id: &str, id: &str, text: &str, now: f64) -> Result<Vec<Swap>, Error> {
        let place = self.known_place(match_id)?;
        let series = place.under_todays_names(Series::read(text, id)?);
        place.check_teams(&series)?;
        place.check_people(&series)?;
        let (bowled, planned) = (series.games.iter().filter(|it| it.is_started()).count(), place.league.terms.planned);
        if bowled > planned.into() {
            return Err(error!(InvalidArgument, "it has {bowled} games, but the league's matches have {planned}"));
        }
        let mut changes = Changes::new(self, now);
        // The same games may be in the history under the series' own id.
        for at in self.games() {
            let twin = series.games.iter().position(|game| game.id == at.game.id);
            let index = at.series.games.iter().position(|game| game.id == at.game.id);
            if at.saved.id != match_id && twin.is_none() {
                continue;
            }
            let successor = twin.or(index).and_then(|index| series.games.get(index));
            if at.game.is_started() && !successor.is_some_and(|theirs| is_part_of_game(at.game, theirs)) {
                changes.set_aside(at.game, at.saved);
            }
            changes.games(&at.saved.id, now).retain(|game| game.id != at.game.id);
        }
        *changes.games(match_id, now) = series.games.into_iter().take(planned.into()).collect();
        Ok(changes.into_swaps())
    }
}

impl Place<'_> {
    /// This match's series, though its people or its teams have been renamed since it was sent out.
    pub(super) fn under_todays_names(&self, mut series: Series) -> Series {
        let people = &self.league.people;
        let member = |own: &str| {
            let has_alias = |member: &&Member| member.aliases.iter().any(|alias| name::same(alias, own));
            people.iter().find(|member| name::same(&member.name, own)).or_else(|| people.iter().find(has_alias))
        };
        let renamed = self.renamed_teams(&series);
        for row in series.games.iter_mut().flat_map(|game| &mut game.rows) {
            if let Some((_, team)) = renamed.iter().find(|(old, _)| *old == row.team) {
                row.team.clone_from(team);
            }
            for person in &mut row.lineup.people {
                person.name = member(&person.name).map_or(&person.name, |member| &member.name).clone();
            }
        }
        series
    }

    /// Each of the series' teams that the league does not know, beside the scheduled team that it lacks.
    fn renamed_teams(&self, series: &Series) -> Vec<(String, String)> {
        let own: Vec<_> = series.games[0].teams().into_iter().map(|row| row.team.clone()).collect();
        let is_among = |teams: &[String], team: &str| teams.iter().any(|it| name::same(it, team));
        let unknown = own.iter().filter(|team| !is_among(&self.league.teams, team));
        unknown.cloned().zip(self.present().filter(|team| !is_among(&own, team)).cloned()).collect()
    }

    fn is_between_teams_of(&self, series: &Series) -> bool {
        let is_there = |team: &String| series.all_rows().any(|row| name::same(row.side_name(), team));
        self.check_teams(series).is_ok() && self.present().all(is_there)
    }
}

/// Whether `whole` has every score and every ball that `part` has.
fn is_part(part: &[Game], whole: &[Game]) -> bool {
    let is_held = |(index, game): (usize, &Game)| whole.get(index).is_some_and(|other| is_part_of_game(game, other));
    part.iter().enumerate().filter(|(_, game)| game.is_started()).all(is_held)
}

fn is_part_of_game(part: &Game, whole: &Game) -> bool {
    let has_it = |row: &Row| whole.rows.iter().any(|other| name::same(row.name(), other.name()) && holds(other, row));
    part.rows.iter().filter(|row| row.has_score() && !row.name().is_empty()).all(has_it)
}

fn holds(whole: &Row, part: &Row) -> bool {
    let has_frame = |index| whole.balls.frame(index).balls().starts_with(part.balls.frame(index).balls());
    whole.is_absent() == part.is_absent()
        && (0..10).all(has_frame)
        && part.total_alone.is_none_or(|total| whole.final_score() == Some(total))
}
