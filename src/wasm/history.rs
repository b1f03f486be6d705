//! The history, its merge and links, for the page. No entry of the package exports them.

use js_sys::Date;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, items, plain, property};
use super::record::record;
use crate::history::{self, SavedSeries, Swap, backup, link};
use crate::series::{Occasion, Series};
use crate::{Error, GameRecord, Rules, files};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"export interface SavedSeries { id: string; added: number; text: string; steps?: string; removed?: unknown }
export interface Swap { from: SavedSeries | null; to: SavedSeries | null }
export interface Decisions { all: Keep | null; unticked?: Keep | null; each: [number, Keep][] }
export interface Merged { swaps: Swap[]; effect: MergeCounts }
export interface Edit { date: string | null; tags: string[] | null; note: string | null; totals: [game: string, bowler: number, total: number][] }
export interface Filter { name: string | null; tag: string | null }
export type Period = { kind: "all" | "recent" } | { kind: "season"; year: number } | { kind: "dates"; from: string; to: string };
export type Competitor = "bowler" | "side" | "team";
export interface Query { name: string; competitor: Competitor; tags: string[]; rules: string; period: Period }"#;

pub(super) fn read<T: DeserializeOwned>(value: JsValue) -> Thrown<T> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

/// For how many days Recently deleted keeps a game, and how many of the latest it keeps whatever their age.
#[wasm_bindgen(js_name = deletedLimits, unchecked_return_type = "[days: number, latest: number]")]
pub fn deleted_limits() -> Thrown<JsValue> {
    plain(&(history::DAYS_KEPT, history::ALWAYS_KEPT))
}

/// How many games the period `recent` covers.
#[wasm_bindgen(js_name = recentGames)]
pub fn recent_games() -> usize {
    history::RECENT_GAMES
}

#[wasm_bindgen]
#[derive(Default)]
pub struct History(pub(super) history::History);

#[wasm_bindgen]
impl History {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn put(&mut self, #[wasm_bindgen(unchecked_param_type = "SavedSeries")] saved: JsValue) -> Thrown<()> {
        self.0.put(read(saved)?);
        Ok(())
    }

    pub fn forget(&mut self, id: &str) {
        self.0.forget(id);
    }

    #[wasm_bindgen(unchecked_return_type = "SavedSeries | null")]
    pub fn saved(&self, id: &str) -> Thrown<JsValue> {
        plain(&self.0.saved(id))
    }

    #[wasm_bindgen(unchecked_return_type = "[id: string, why: string][]")]
    pub fn unreadable(&self) -> Thrown<JsValue> {
        plain(&self.0.unreadable())
    }

    #[wasm_bindgen(unchecked_return_type = "Suggestions")]
    pub fn suggestions(&self) -> Thrown<JsValue> {
        plain(&self.0.suggestions())
    }

    #[wasm_bindgen(js_name = enteringAverages, unchecked_return_type = "(number | null)[]")]
    pub fn entering_averages(
        &self,
        names: Vec<String>,
        #[wasm_bindgen(unchecked_param_type = "{ id: string, date: string | null, tags: string[] }")] before: JsValue,
    ) -> Thrown<JsValue> {
        plain(&self.0.entering_averages(&names, &read(before)?))
    }

    #[wasm_bindgen(js_name = recordOf, unchecked_return_type = "BowlerRecord")]
    pub fn record_of(&self, name: &str, id: &str, index: usize) -> Thrown<JsValue> {
        plain(&self.0.record_of(name, id, index))
    }

    #[wasm_bindgen(unchecked_return_type = "Page")]
    pub fn page(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Filter")] filter: JsValue,
        start: usize,
        count: usize,
    ) -> Thrown<JsValue> {
        plain(&self.0.page(&read(filter)?, start, count))
    }

    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self, #[wasm_bindgen(unchecked_param_type = "Query")] query: JsValue) -> Thrown<JsValue> {
        plain(&self.0.report(&read(query)?))
    }

    #[wasm_bindgen(js_name = bowlersCsv)]
    pub fn bowlers_csv(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Query")] query: JsValue,
        team: Option<String>,
    ) -> Thrown<String> {
        Ok(self.0.bowlers_csv(&read(query)?, team.as_deref()))
    }

    #[wasm_bindgen(unchecked_return_type = "Swap[]")]
    pub fn editing(&self, id: &str, #[wasm_bindgen(unchecked_param_type = "Edit")] edit: JsValue) -> Thrown<JsValue> {
        plain(&self.0.editing(id, &read(edit)?, Date::now())?)
    }

    #[wasm_bindgen(unchecked_return_type = "Swap[]")]
    pub fn deletion(&self, id: &str, game: Option<String>) -> Thrown<JsValue> {
        plain(&self.0.deletion(id, game.as_deref(), Date::now()))
    }

    #[wasm_bindgen(unchecked_return_type = "Swap[]")]
    pub fn emptying(&self) -> Thrown<JsValue> {
        plain(&self.0.emptying())
    }

    #[wasm_bindgen(unchecked_return_type = "Deleted")]
    pub fn deleted(&self, count: usize) -> Thrown<JsValue> {
        plain(&self.0.deleted(count))
    }

    pub fn restoration(&self, id: &str) -> Option<Incoming> {
        self.0.restoration(id).map(Incoming)
    }

    #[wasm_bindgen(unchecked_return_type = "Swap[]")]
    pub fn expiry(&self) -> Thrown<JsValue> {
        plain(&self.0.expiry(Date::now()))
    }

    #[wasm_bindgen(unchecked_return_type = "{ swaps: Swap[], kept: number, leaguesKept: number }")]
    pub fn reversal(&self, #[wasm_bindgen(unchecked_param_type = "Swap[]")] swaps: JsValue) -> Thrown<JsValue> {
        plain(&self.0.reversal(&read::<Vec<Swap>>(swaps)?, Date::now()))
    }

    #[wasm_bindgen(unchecked_return_type = "MergePreview")]
    pub fn preview(
        &self,
        incoming: &Incoming,
        #[wasm_bindgen(unchecked_param_type = "Decisions")] decisions: JsValue,
    ) -> Thrown<JsValue> {
        plain(&self.0.preview(&incoming.0, &read(decisions)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Merged")]
    pub fn merge(
        &self,
        incoming: &Incoming,
        #[wasm_bindgen(unchecked_param_type = "Decisions")] decisions: JsValue,
    ) -> Thrown<JsValue> {
        plain(&self.0.merge(&incoming.0, &read(decisions)?, Date::now())?)
    }

    pub fn csv(&self) -> String {
        files::write_csv(&self.0.records())
    }

    pub fn backup(&self) -> Result<String, Error> {
        self.0.backup()
    }
}

#[wasm_bindgen]
pub struct Incoming(history::Incoming);

#[wasm_bindgen]
impl Incoming {
    #[wasm_bindgen(js_name = ofRecords)]
    pub fn of_records(#[wasm_bindgen(unchecked_param_type = "GameRecord[]")] games: &JsValue) -> Thrown<Self> {
        let one = |game: Thrown<JsValue>| -> Thrown<GameRecord> {
            let game = game?;
            let mut record = record(&game, Rules::default())?;
            record.tags = read::<Option<_>>(property(&game, "tags")?)?.unwrap_or_default();
            record.note = read(property(&game, "note")?)?;
            Ok(record)
        };
        let records: Vec<_> = items(games, "the games must be an array")?.map(one).collect::<Thrown<_>>()?;
        Ok(Self(history::Incoming::of_records(&records, Date::now())?))
    }

    #[wasm_bindgen(js_name = ofTotals)]
    pub fn of_totals(name: &str, date: &str, tags: Vec<String>, note: &str, totals: &[u16]) -> Result<Self, Error> {
        let occasion = Occasion::new(Some(date.parse()?), &tags, note)?;
        history::Incoming::of_totals(name, &occasion, Rules::default(), totals, Date::now()).map(Self)
    }

    #[wasm_bindgen(js_name = ofBackup)]
    pub fn of_backup(bytes: &[u8]) -> Result<Self, Error> {
        history::Incoming::of_backup(bytes).map(Self)
    }

    #[wasm_bindgen(js_name = ofLink)]
    pub fn of_link(fragment: &str) -> Result<Self, Error> {
        history::Incoming::of_link(fragment, Date::now()).map(Self)
    }
}

/// Whether a file that begins so is a backup. One that is too large to restore is refused.
#[wasm_bindgen(js_name = isBackup)]
pub fn is_backup(start: &[u8], size: f64) -> Result<bool, Error> {
    if backup::is_backup(start) { backup::check_size(size).map(|()| true) } else { Ok(false) }
}

#[wasm_bindgen(unchecked_return_type = "{ swaps: Swap[], displaced: number }")]
pub fn reconcile(
    #[wasm_bindgen(unchecked_param_type = "SavedSeries | null")] base: JsValue,
    #[wasm_bindgen(unchecked_param_type = "SavedSeries")] mine: JsValue,
    #[wasm_bindgen(unchecked_param_type = "SavedSeries | null")] stored: JsValue,
) -> Thrown<JsValue> {
    let (base, stored): (Option<SavedSeries>, Option<SavedSeries>) = (read(base)?, read(stored)?);
    plain(&history::reconcile(base.as_ref(), &read(mine)?, stored.as_ref(), Date::now())?)
}

#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(id: &str, text: &str) -> Result<String, Error> {
    link::write(id, text)
}

/// The id and the stored form of the series in a link.
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "[id: string, text: string]")]
pub fn read_link(fragment: &str) -> Thrown<JsValue> {
    plain(&link::read(fragment)?)
}

/// The games of a stored series as text for people; empty if nobody has bowled.
#[wasm_bindgen(js_name = seriesText)]
pub fn series_text(text: &str) -> Result<String, Error> {
    Ok(history::as_text(&Series::read(text, "")?))
}
