//! Text from outside, made safe to show on a terminal.

use super::invisible::sets_direction;

/// The text with everything that could command a terminal, or reorder a line, replaced.
pub fn printable(text: &str) -> String {
    let changes_layout = |c| matches!(c, '\u{2028}' | '\u{2029}') || sets_direction(c);
    text.chars().map(|c| if c.is_control() || changes_layout(c) { '?' } else { c }).collect()
}

/// Text from outside, made printable and short enough for a title or a message.
pub fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 80;
    match text.char_indices().nth(MAX_CHARS) {
        Some(_) => printable(&text.chars().take(MAX_CHARS - 3).collect::<String>()) + "...",
        None => printable(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_never_pass_and_scripts_do() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}\n迷路 é"), "a?[2J???迷路 é");
        assert_eq!(printable("a\u{200e}b\u{200f}c\u{61c}d\u{206e}"), "a?b?c?d?");
        assert_eq!(excerpt(&"ы".repeat(81)), "ы".repeat(77) + "...");
        assert_eq!(excerpt(&"ы".repeat(80)), "ы".repeat(80));
    }
}
