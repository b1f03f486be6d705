//! A card's game takes the place of the copies that a file gave its bowlers, and keeps what only they had.

use super::twin::{Twin, learn};
use super::versions::Difference;
use crate::series::{Game, Occasion};
use crate::{GameRecord, ScoringGame, name};

/// Gives their `game` what it lacks of my copy and, if mine is right, whatever else differs. Its rules stay, since
/// they are the whole lane's.
pub(super) fn absorb(game: &mut Game, twin: &Twin, keeps_mine: bool) {
    let (copy, seat, mut parts) = (&twin.mine, twin.theirs.seat, twin.reversed().gaps());
    parts.extend(twin.clashes().into_iter().filter(|&part| keeps_mine && part != Difference::Rules));
    learn(game, seat, copy, &parts);
    if game.rows[seat].balls.rules() != game.rules {
        (game.rows[seat].balls, game.rows[seat].total_alone) = (ScoringGame::new(game.rules), Some(copy.score));
    }

    let Occasion { tags, note, .. } = &copy.at.game.occasion;
    if game.occasion.note.is_empty() {
        game.occasion.note.clone_from(note);
    }
    let mut tagged = game.rows[seat].clone();
    let has = tagged.to_record(&game.occasion).tags;
    let lacking: Vec<_> = tags.iter().filter(|tag| !is_among(tag, &has)).cloned().collect();
    tagged.lineup.people.iter_mut().for_each(|person| person.tags.extend_from_slice(&lacking));
    if tagged.occasion(&game.occasion).is_ok() {
        game.rows[seat] = tagged;
    }
}

/// Whether `game` says all that my copy does, so that nothing goes with it.
pub(super) fn has_all_of(game: &Game, twin: &Twin) -> bool {
    let copy = twin.mine.row().to_record(&twin.mine.at.game.occasion);
    let kept = game.rows[twin.theirs.seat].to_record(&game.occasion);
    let name_of = |record: &GameRecord| record.bowler.as_deref().map(name::key);
    (kept.score(), kept.rules()) == (copy.score(), copy.rules())
        && says(kept.notation(), copy.notation())
        && says(name_of(&kept), name_of(&copy))
        && says(kept.date, copy.date)
        && says(kept.note.as_ref(), copy.note.as_ref())
        && copy.tags.iter().all(|tag| is_among(tag, &kept.tags))
}

fn says<T: PartialEq>(kept: Option<T>, copy: Option<T>) -> bool {
    copy.is_none() || copy == kept
}

fn is_among(tag: &str, tags: &[String]) -> bool {
    tags.iter().any(|other| name::same(other, tag))
}
