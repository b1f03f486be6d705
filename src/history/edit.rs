//! Changing a stored series without putting it on the card.

use serde::Deserialize;

use super::changes::Changes;
use super::versions::mark_changed;
use super::{History, Summary, Swap};
use crate::error::{Error, error};
use crate::series::{Game, Occasion};
use crate::{GameRecord, Rules, name};

/// What is `None` stays as it is, game by game.
#[derive(Default, Deserialize)]
pub struct Edit {
    /// As `YYYY-MM-DD`, or empty for none.
    pub date: Option<String>,
    /// The tags of the series. One that only some of its games have stays with those.
    pub tags: Option<Vec<String>>,
    /// The note of the series, which is its first. A game with a note of its own keeps that.
    pub note: Option<String>,
    /// For games known by their totals alone: the game's id, the bowler's number and the new total.
    pub totals: Vec<(String, u16, u16)>,
}

impl History {
    /// The changes that make this edit to a series.
    pub fn editing(&self, id: &str, edit: &Edit, now: f64) -> Result<Vec<Swap>, Error> {
        let stored = self.get(id).filter(|it| it.saved.removed.is_none()).ok_or_else(gone)?;
        let series = stored.series.as_ref().map_err(|_| gone())?;
        let shown = Summary::of(&stored.saved, series).occasion;
        let mut changes = Changes::new(self, now);
        let games = changes.games(id, 0.0);
        for (game, number, total) in &edit.totals {
            let game = games.iter_mut().find(|it| it.id.to_string() == *game).ok_or_else(gone)?;
            let row = game.rows.iter_mut().find(|it| it.number == *number && it.total_alone.is_some());
            row.ok_or_else(gone)?.total_alone = Some(GameRecord::from_total(*total, Rules::default())?.score());
        }
        for (game, was) in games.iter_mut().zip(&series.games) {
            game.occasion = edit.occasion_for(game, &shown)?;
            if game != was {
                mark_changed(game, now);
            }
        }
        Ok(changes.into_swaps())
    }
}

fn gone() -> Error {
    error!(InvalidArgument, "that has been changed or deleted in another tab")
}

impl Edit {
    /// `shown` is the occasion of the whole series, which is what the user has edited.
    fn occasion_for(&self, game: &Game, shown: &Occasion) -> Result<Occasion, Error> {
        let was = &game.occasion;
        let date = match self.date.as_deref() {
            None => was.date,
            Some("") => None,
            Some(date) => Some(date.parse()?),
        };
        let is_for_this_game = |tag: &&String| was.has_tag(tag) || !shown.tags.iter().any(|it| name::same(it, tag));
        let tags: Vec<_> = self.tags.as_ref().unwrap_or(&was.tags).iter().filter(is_for_this_game).cloned().collect();
        let note = self.note.as_ref().filter(|_| was.note == shown.note).unwrap_or(&was.note);
        let occasion = Occasion::new(date, &tags, note)?;
        game.rows.iter().try_for_each(|row| row.occasion(&occasion).map(drop))?;
        Ok(occasion)
    }
}
