//! How much of a line text takes up.

/// How many columns a character takes. The game's own take one, but a maze may be named in any
/// script.
pub fn columns(glyph: char) -> u16 {
    match u32::from(glyph) {
        0..0x300 => 1,
        0x300..=0x36f | 0x200b..=0x200f | 0xfe00..=0xfe0f | 0xfeff => 0,
        0x1100..=0x115f
        | 0x2e80..=0xa4cf
        | 0xac00..=0xd7a3
        | 0xf900..=0xfaff
        | 0xfe30..=0xfe6f
        | 0xff00..=0xff60
        | 0x1f300..=0x1faff
        | 0x20000..=0x3fffd => 2,
        _ => 1,
    }
}

pub fn width(text: &str) -> u16 {
    text.chars().map(columns).fold(0, u16::saturating_add)
}

/// The longest beginning of the text that fits.
pub fn cropped(text: &str, room: u16) -> &str {
    let mut used = 0;
    let overflow = text.find(|glyph| {
        used += columns(glyph);
        used > room
    });
    &text[..overflow.unwrap_or(text.len())]
}

/// The text, with spaces after it up to so many columns.
pub fn padded(text: &str, room: u16) -> String {
    format!("{text}{}", " ".repeat(room.saturating_sub(width(text)).into()))
}

/// Splits text into lines of at most `room` columns, at spaces where it can.
pub fn wrap(mut text: &str, room: u16) -> Vec<String> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let fits = cropped(text, room.max(2));
        let end = fits
            .rfind(' ')
            .filter(|&space| space > 0 && fits.len() < text.len())
            .unwrap_or(fits.len());
        lines.push(text[..end].to_owned());
        text = text[end..].trim_start();
    }
    lines
}
