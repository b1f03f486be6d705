//! The cells of an .ods file. calamine would take memory for every empty one, and does not tell which are merged.

use std::collections::BTreeSet;
use std::io::BufRead;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::worksheet::{CELL_BYTES, DAMAGED, Position, Room, Worksheet};
use crate::files::cells::UNSAVED_FORMULA;
use crate::files::sheet::{MAX_BYTES, Unreadable};

/// The cell that is being read.
#[derive(Default)]
struct Cell {
    /// A number or a date, as it is stored and not as it is shown.
    value: Option<String>,
    /// Its paragraphs, still escaped.
    text: String,
    columns: u32,
    /// Whether it has a formula and no result. A result of `""` is saved as an empty paragraph.
    is_unsaved: bool,
}

#[derive(Default)]
struct Content {
    worksheets: Vec<Worksheet>,
    style: String,
    hidden_styles: BTreeSet<String>,
    position: Position,
    /// How many rows the one that is being read stands for.
    rows: u32,
    cell: Cell,
}

pub fn worksheets(content: impl BufRead) -> Result<Vec<Worksheet>, Unreadable> {
    let (mut xml, mut buffer, mut room) = (quick_xml::Reader::from_reader(content), Vec::new(), Room(MAX_BYTES));
    xml.config_mut().expand_empty_elements = true;
    let (mut content, mut depth) = (Content::default(), 0usize);
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).or(Err(DAMAGED))? {
            Event::Start(tag) if floats_above(tag.name().as_ref()) => {
                xml.read_to_end_into(tag.name(), &mut Vec::new()).or(Err(DAMAGED))?;
            }
            Event::Start(tag) => {
                depth += 1;
                content.open(&tag);
            }
            Event::End(tag) => {
                depth = depth.checked_sub(1).ok_or(DAMAGED)?;
                content.close(tag.name().as_ref(), &mut room)?;
            }
            Event::Text(text) => content.cell.text += text.as_ref(),
            Event::GeneralRef(name) => content.cell.text.extend(["&", name.as_ref(), ";"]),
            Event::Eof => return if depth == 0 { Ok(content.worksheets) } else { Err(DAMAGED) },
            _ => {}
        }
    }
}

/// Comments, text boxes and pictures are saved inside the cell that they are anchored to.
fn floats_above(element: &str) -> bool {
    element == "office:annotation" || element.starts_with("draw:") || element.starts_with("dr3d:")
}

impl Content {
    fn open(&mut self, tag: &BytesStart) {
        let attribute = |name| Some(unescape(&tag.try_get_attribute(name).ok()??.value).ok()?.into_owned());
        let count = |name| attribute(name).and_then(|count| count.parse().ok()).unwrap_or(1u32).max(1);
        match tag.name().as_ref() {
            "style:style" => self.style = attribute("style:name").unwrap_or_default(),
            "style:table-properties" if attribute("table:display").is_some_and(|display| display == "false") => {
                self.hidden_styles.insert(self.style.clone());
            }
            "table:table" => {
                let name = attribute("table:name").unwrap_or_default();
                let is_hidden = attribute("table:style-name").is_some_and(|style| self.hidden_styles.contains(&style));
                self.worksheets.push(Worksheet { name, is_hidden, ..Worksheet::default() });
                self.position = (0, 0);
            }
            "table:table-row" => self.rows = count("table:number-rows-repeated"),
            "table:table-cell" | "table:covered-table-cell" => {
                let is_unsaved = attribute("table:formula").is_some() && attribute("office:value-type").is_none();
                let value = attribute("office:date-value").or(attribute("office:value"));
                let columns = count("table:number-columns-repeated");
                self.cell = Cell { value, text: String::new(), columns, is_unsaved };
                if let (Some(worksheet), rows @ 2..) = (self.worksheets.last_mut(), count("table:number-rows-spanned"))
                {
                    worksheet.merges.push((self.position, self.position.0.saturating_add(rows - 1)));
                }
            }
            "text:p" | "text:s" | "text:tab" | "text:line-break" => {
                self.cell.text.push(' ');
                self.cell.is_unsaved = false;
            }
            _ => {}
        }
    }

    fn close(&mut self, name: &str, room: &mut Room) -> Result<(), Unreadable> {
        let (top, left) = self.position;
        match name {
            "table:table-row" => self.position = (top.saturating_add(self.rows), 0),
            "table:table-cell" | "table:covered-table-cell" => {
                let Cell { value, text, columns, is_unsaved } = std::mem::take(&mut self.cell);
                let value = value.or(is_unsaved.then(|| UNSAVED_FORMULA.into()));
                let text = value.map_or_else(|| unescape(&text).map(Into::into), Ok).or(Err(DAMAGED))?;
                self.position.1 = left.saturating_add(columns);
                // One cell may stand for millions, so they are counted before any is made.
                let count =
                    if text.trim().is_empty() { 0 } else { (self.rows as usize).saturating_mul(columns as usize) };
                Room(room.0).take(count.saturating_mul(CELL_BYTES + text.len()))?;
                for index in 0..count as u32 {
                    let position = (top.saturating_add(index / columns), left.saturating_add(index % columns));
                    self.worksheets.last_mut().ok_or(DAMAGED)?.put(position, &text, room)?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}
