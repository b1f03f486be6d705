//! The names of bowlers, teams and tags. Not part of the public interface.

use crate::error::{Error, error};

const MAX_CHARACTERS: usize = 100;

/// A name without the spaces around it, if it is within the limit.
pub fn checked(name: &str) -> Result<&str, Error> {
    let name = name.trim();
    if name.len() > MAX_CHARACTERS && name.chars().nth(MAX_CHARACTERS).is_some() {
        return Err(error!(TooLarge, "a name is at most 100 characters"));
    }
    Ok(name)
}

/// What is left of a name without its letter case, Unicode form, kinds of space and invisible marks.
///
/// ```
/// assert_eq!(tenpin::name::key("E\u{301}mile\u{a0}Roy"), tenpin::name::key("éMILE roy"));
/// assert_ne!(tenpin::name::key("Emile"), tenpin::name::key("Émile"));
/// ```
pub fn key(name: &str) -> String {
    let folded = if name.is_ascii() { name.to_ascii_lowercase() } else { fold(name) };
    let (mut key, mut spaced) = (String::new(), false);
    for character in folded.chars().filter(|&character| !is_invisible(character)) {
        if !character.is_whitespace() {
            if spaced && !key.is_empty() {
                key.push(' ');
            }
            key.push(character);
        }
        spaced = character.is_whitespace();
    }
    key
}

/// Whether two spellings are one name.
pub fn same(a: &str, b: &str) -> bool {
    a == b || key(a) == key(b)
}

/// Zero-width spaces, and the marks that steer the direction of text.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// By way of upper case, so that `ß` is `SS`, and a final sigma is a sigma.
#[cfg(not(target_arch = "wasm32"))]
fn fold(name: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    name.nfkc().collect::<String>().to_lowercase().to_uppercase().to_lowercase().nfkc().collect()
}

/// The same steps with JavaScript's tables, which cost no download.
#[cfg(target_arch = "wasm32")]
fn fold(name: &str) -> String {
    js_sys::JsString::from(name)
        .normalize("NFKC")
        .to_lower_case()
        .to_upper_case()
        .to_lower_case()
        .normalize("NFKC")
        .into()
}
