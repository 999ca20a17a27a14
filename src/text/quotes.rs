//! Quotes around a value that a person types.

/// The text in quotes, if a part of it would otherwise be read as a quote or a comment.
pub fn quoted(text: &str) -> String {
    if text.contains('"') {
        format!("'{text}'")
    } else if text.contains(['#', ';', '\'']) {
        format!("\"{text}\"")
    } else {
        text.to_owned()
    }
}

/// The text without one pair of quotes around it.
pub fn unquoted(text: &str) -> &str {
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')].into_iter().find_map(inside).unwrap_or(text)
}
