//! The words of a line, and the spaces round them.

/// Whether it parts the words of a line that has no headings.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '\u{feff}' | '\u{200b}')
}

/// Trims spaces, and the invisible marks that come with pasted or joined files.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|character: char| character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}'))
}

/// The words of a line that has no headings.
pub fn tokens(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(|character| is_separator(character) || character == '|').filter(|token| !token.is_empty())
}

/// What stands before and after `part`, which is a slice of `text`.
pub fn around<'a>(text: &'a str, part: &str) -> (&'a str, &'a str) {
    let start = part.as_ptr() as usize - text.as_ptr() as usize;
    (&text[..start], &text[start + part.len()..])
}
