//! The history, imports and links, for the page. No entry of the package exports them.

use wasm_bindgen::prelude::*;

use super::convert::{Thrown, plain};
use crate::history::{self, Entry, link};
use crate::{Error, files};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { Page, Report, Summary } from "../../www/records/types.d.ts";
import type { Swap } from "../../www/page/store.js";"#;

#[wasm_bindgen]
#[derive(Default)]
pub struct History(history::History);

#[wasm_bindgen]
impl History {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, id: String, added: f64, text: String) {
        self.0.add(Entry { id, added, text });
    }

    pub fn unreadable(&self) -> Vec<String> {
        self.0.unreadable()
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn names(&self) -> Thrown<JsValue> {
        plain(&self.0.names())
    }

    #[wasm_bindgen(unchecked_return_type = "Page")]
    pub fn page(&self, name: Option<String>, start: usize, count: usize) -> Thrown<JsValue> {
        plain(&self.0.page(name.as_deref(), start, count))
    }

    #[wasm_bindgen(unchecked_return_type = "Swap | null")]
    pub fn deletion(&self, id: &str, index: usize) -> Thrown<JsValue> {
        plain(&self.0.deletion(id, index))
    }

    /// An empty date leaves that end of the range open.
    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self, name: &str, rules: &str, from: &str, to: &str) -> Thrown<JsValue> {
        let date = |date: &str, open: &str| if date.is_empty() { open } else { date }.parse();
        let dates = date(from, "1000-01-01")?..=date(to, "9999-12-31")?;
        plain(&self.0.report(name, rules.parse()?, (!from.is_empty() || !to.is_empty()).then_some(dates)))
    }

    #[wasm_bindgen(js_name = enteringAverage)]
    pub fn entering_average(&self, name: &str, current_id: &str) -> Option<u16> {
        self.0.entering_average(name, current_id)
    }

    pub fn csv(&self) -> String {
        files::write_csv(&self.0.records())
    }

    pub fn backup(&self) -> String {
        self.0.backup()
    }
}

#[wasm_bindgen]
pub struct Import(history::Import);

#[wasm_bindgen]
impl Import {
    #[wasm_bindgen(js_name = ofFile)]
    pub fn of_file(bytes: &[u8]) -> Thrown<Self> {
        Ok(Self(history::Import::of_file(bytes, files::ReadOptions::default(), js_sys::Date::now())?))
    }

    #[wasm_bindgen(js_name = ofLink)]
    pub fn of_link(fragment: &str) -> Result<Self, Error> {
        let (id, text) = link::read(fragment)?;
        Ok(Self(history::Import::of_entries(vec![Some(Entry { id, added: js_sys::Date::now(), text })])))
    }

    pub fn step(&mut self, history: &History) -> Result<f64, Error> {
        self.0.step(&history.0)
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> Thrown<JsValue> {
        plain(&self.0.summary)
    }

    #[wasm_bindgen(js_name = writeCount)]
    pub fn write_count(&self) -> usize {
        self.0.writes.len()
    }

    #[wasm_bindgen(unchecked_return_type = "Swap[]")]
    pub fn writes(&self, start: usize, count: usize) -> Thrown<JsValue> {
        plain(&self.0.writes.iter().skip(start).take(count).collect::<Vec<_>>())
    }
}

#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(id: &str, text: &str) -> Result<String, Error> {
    link::write(id, text)
}

/// The series in a link, in its stored form.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(fragment: &str) -> Result<String, Error> {
    Ok(link::read(fragment)?.1)
}
