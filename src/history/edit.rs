//! Changing a stored series without putting it on the card.

use serde::Deserialize;

use super::draft::Draft;
use super::{History, Swap};
use crate::error::{Error, error};
use crate::series::{Game, Occasion};
use crate::{GameRecord, Rules};

/// What is `None` stays as it is, game by game.
#[derive(Default, Deserialize)]
pub struct Edit {
    /// As `YYYY-MM-DD`, or empty for none.
    pub date: Option<String>,
    pub tags: Option<Vec<String>>,
    pub note: Option<String>,
    /// For games known by their totals alone: the game's id, the bowler's number and the new total.
    pub totals: Vec<(String, u16, u16)>,
}

impl History {
    /// The changes that make this edit to every game of a series.
    pub fn editing(&self, id: &str, edit: &Edit) -> Result<Vec<Swap>, Error> {
        let gone = || error!(InvalidArgument, "that has been changed or deleted in another tab");
        self.get(id).filter(|it| it.entry.removed.is_none() && it.series.is_ok()).ok_or_else(gone)?;
        let mut draft = Draft::new(self, 0.0);
        let games = draft.games(id, 0.0);
        for game in games.iter_mut() {
            game.occasion = edit.applied_to(&game.occasion)?;
        }
        for (game, number, total) in &edit.totals {
            let game: &mut Game = games.iter_mut().find(|it| it.id.to_string() == *game).ok_or_else(gone)?;
            let bowler = game.rows.iter_mut().find(|it| it.number == *number && it.total_alone.is_some());
            bowler.ok_or_else(gone)?.total_alone = Some(GameRecord::from_total(*total, Rules::default())?.score());
        }
        Ok(draft.into_swaps())
    }
}

impl Edit {
    fn applied_to(&self, was: &Occasion) -> Result<Occasion, Error> {
        let date = match self.date.as_deref() {
            None => was.date,
            Some("") => None,
            Some(date) => Some(date.parse()?),
        };
        Occasion::new(date, self.tags.as_ref().unwrap_or(&was.tags), self.note.as_ref().unwrap_or(&was.note))
    }
}
