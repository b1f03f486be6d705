//! Bytes to text, or what they seem to be instead.

use std::borrow::Cow;

use super::MAX_BYTES;
use crate::error::{Error, error};

const WORKBOOK: &str = "this seems to be a spreadsheet workbook or another zipped file; save it as CSV and read that";
const PICTURE: &str = "this seems to be a picture; type the games in, or export them as CSV";
const MARKUP: &str = "this seems to be a web page or XML; open it in a spreadsheet and save it as CSV";
const SIGNATURES: [(&[u8], &str); 14] = [
    (b"PK\x03\x04", WORKBOOK),
    (b"PK\x05\x06", WORKBOOK),
    (b"\xd0\xcf\x11\xe0", "this seems to be an Excel workbook; save it as CSV and read that"),
    (b"%PDF", "this seems to be a PDF; copy its scores into a spreadsheet and save that as CSV"),
    (b"\x89PNG", PICTURE),
    (b"\xff\xd8\xff", PICTURE),
    (b"GIF8", PICTURE),
    (b"\x1f\x8b", "this seems to be compressed; unpack it first"),
    (b"SQLite format", "this seems to be an app's database; export the games as CSV"),
    (b"{\\rtf", "this seems to be rich text; save it as plain text"),
    (b"\xff\xfe\0\0", "this seems to be UTF-32 text; save it as UTF-8"),
    (b"<?xml", MARKUP),
    (b"<!doctype", MARKUP),
    (b"<html", MARKUP),
];
/// Windows-1252 from 0x80 to 0x9f. Every other byte is the code point of the same number.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}', '\u{90}', '‘', '’',
    '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];
const SAMPLE_BYTES: usize = 4096;

pub fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_BYTES {
        Err(error!(TooLarge, "a file is at most 64 MiB; split it into smaller ones"))
    } else {
        Ok(())
    }
}

/// The text, or a message that says what the bytes seem to be.
pub fn decode(bytes: &[u8]) -> Result<String, &'static str> {
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let starts_with =
        |signature: &[u8]| bytes.get(..signature.len()).is_some_and(|start| start.eq_ignore_ascii_case(signature));
    if let Some((_, message)) = SIGNATURES.iter().find(|(signature, _)| starts_with(signature)) {
        return Err(message);
    }
    let mut text = match utf16_order(bytes) {
        Some(unit) => {
            let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
            char::decode_utf16(units).map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
        }
        None => match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            // By the line, because a file that two programs wrote to can hold both encodings.
            Err(_) => {
                bytes.split_inclusive(|byte| b"\r\n".contains(byte)).map(utf8_or_windows_1252).collect::<String>()
            }
        },
    };
    text.truncate(text.trim_end_matches(['\0', '\x1a']).len());
    let sample = || text.chars().take(SAMPLE_BYTES);
    let controls = sample().filter(|character| character.is_control() && !character.is_whitespace()).count();
    // A table of ours may hold any name, however odd.
    if controls * 12 > sample().count() && controls > 3 && !text.starts_with(super::csv::HEADER) {
        return Err("this seems to be a binary file, not text; export the games as CSV");
    }
    Ok(text)
}

/// How to make a code unit of two bytes, if they are UTF-16. Without a mark, the zero halves of ASCII give it away.
fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let mostly_zero = |half: usize| {
        sample.chunks_exact(2).filter(|pair| pair[half] == 0 && pair[1 - half] != 0).count() * 4 > sample.len()
    };
    match bytes {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ if mostly_zero(1) => Some(u16::from_le_bytes),
        _ if mostly_zero(0) => Some(u16::from_be_bytes),
        _ => None,
    }
}

fn utf8_or_windows_1252(line: &[u8]) -> Cow<'_, str> {
    let character = |&byte: &u8| *WINDOWS_1252.get(usize::from(byte.wrapping_sub(0x80))).unwrap_or(&char::from(byte));
    str::from_utf8(line).map_or_else(|_| line.iter().map(character).collect(), Cow::Borrowed)
}
