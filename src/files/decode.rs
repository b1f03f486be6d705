//! Bytes to sheets of text, or what they seem to be instead.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::csv::HEADINGS;
use super::sheet::{NO_WORKBOOK, Sheet, Unreadable, check_size};

const PICTURE: &str = "this seems to be a picture; type the games in, or export them as CSV";
const MARKUP: &str = "this seems to be a web page or XML; open it in a spreadsheet and save it as CSV";
const SIGNATURES: [(&[u8], &str); 13] = [
    (b"PK\x03\x04", NO_WORKBOOK),
    (b"\xd0\xcf\x11\xe0", NO_WORKBOOK),
    (b"%PDF", "this seems to be a PDF; copy its scores into a spreadsheet and save that as CSV"),
    (b"\x89PNG", PICTURE),
    (b"\xff\xd8\xff", PICTURE),
    (b"GIF8", PICTURE),
    (b"\x1f\x8b", "this seems to be compressed; unpack it first"),
    (b"SQLite format", "this seems to be an app's database; export the games as CSV"),
    (b"{\\rtf", "this seems to be rich text; save it as plain text"),
    (b"<?xml", MARKUP),
    (b"<!doctype", MARKUP),
    (b"<html", MARKUP),
    (b"<table", MARKUP),
];
const SAMPLE_BYTES: usize = 64 * 1024;

/// If a sheet is `wanted`, the others may come without their text.
#[cfg_attr(not(feature = "workbooks"), expect(unused_variables))]
pub fn sheets<'a>(bytes: &'a [u8], wanted: Option<&str>) -> Result<Vec<Sheet<'a>>, Unreadable> {
    check_size(bytes.len()).map_err(Unreadable::TooLarge)?;
    #[cfg(feature = "workbooks")]
    if super::workbook::is_packed(bytes) {
        return super::workbook::sheets(bytes, wanted);
    }
    Ok(vec![text(bytes).map_err(Unreadable::SomethingElse)?])
}

fn text(bytes: &[u8]) -> Result<Sheet<'_>, &'static str> {
    let start = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let opens_with =
        |signature: &[u8]| start.get(..signature.len()).is_some_and(|it| it.eq_ignore_ascii_case(signature));
    if let Some((_, what)) = SIGNATURES.iter().find(|(signature, _)| opens_with(signature)) {
        return Err(what);
    }
    // The detector is slow past the first character that is not ASCII, so it sees only so much.
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    let (text, encoding, is_malformed) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    let opening: String = text.chars().filter(|character| !character.is_whitespace()).take(100).collect();
    // tenpin's own CSV may hold any name, however odd.
    if is_malformed || (text.trim_end_matches('\0').contains('\0') && !text.starts_with(HEADINGS)) {
        Err("this is not text that can be read; if it holds scores, save it as UTF-8")
    } else if opening.is_empty() {
        Err("the file is empty")
    } else if opening.starts_with('{') && opening.contains("tenpin-backup") {
        Err("this is a tenpin backup; restore it on the page, under Add scores")
    } else if opening.starts_with("{\"") || opening.starts_with("[{\"") {
        Err("this seems to be an app's own data, in JSON; export the games as CSV")
    } else {
        Ok(Sheet { text, encoding: (encoding != UTF_8).then(|| encoding.name()), ..Sheet::default() })
    }
}
