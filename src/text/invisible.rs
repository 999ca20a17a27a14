//! Characters that editors and web pages put into text, and that its writer cannot see.

/// The text as it looks: without invisible characters, and with one kind of space.
pub fn as_seen(text: &str) -> String {
    let mut seen = String::with_capacity(text.len());
    for character in text.chars() {
        if is_space(character) {
            seen.push(' ');
        } else if !shows_nothing_after(&seen, character) {
            seen.push(character);
        }
    }
    seen
}

/// The text with the code point in place of each character that `as_seen` would drop or change.
pub fn revealed(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_space(character) || shows_nothing_after(&shown, character) {
            shown += &format!("<U+{:04X}>", u32::from(character));
        } else {
            shown.push(character);
        }
    }
    shown
}

fn shows_nothing_after(text: &str, character: char) -> bool {
    is_invisible(character) || (is_shaping(character) && !text.ends_with(can_be_shaped))
}

fn is_space(character: char) -> bool {
    matches!(
        character,
        '\u{a0}' | '\u{1680}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}'
    )
}

fn is_invisible(character: char) -> bool {
    let is_byte_order_mark = character == '\u{feff}';
    let is_soft_hyphen = character == '\u{ad}';
    let has_no_width =
        matches!(character, '\u{34f}' | '\u{180e}' | '\u{200b}' | '\u{2060}'..='\u{2064}');
    is_byte_order_mark || is_soft_hyphen || has_no_width || sets_direction(character)
}

pub(super) fn sets_direction(character: char) -> bool {
    matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}'
    )
}

/// Joiners and variation selectors, which change the look of the character before them.
fn is_shaping(character: char) -> bool {
    matches!(character, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

/// Arabic and Indic scripts and emoji need shaping characters to be spelled correctly.
fn can_be_shaped(character: char) -> bool {
    matches!(
        character,
        '\u{600}'..='\u{1cff}' | '\u{2600}'..='\u{27bf}' | '\u{fe0f}' | '\u{1f000}'..='\u{1faff}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_cannot_be_seen_is_dropped_wherever_it_stands() {
        let invisible = "\u{feff}\u{ad}\u{200b}\u{200c}\u{200d}\u{2060}\u{200e}\u{200f}\u{61c}\
                         \u{202a}\u{202c}\u{202e}\u{2066}\u{2069}\u{fe0f}";
        for mark in invisible.chars() {
            let typed = "a\n_mo_de_ = _ц_ ━_━_\n".replace('_', &mark.to_string());
            assert_eq!(as_seen(&typed), "a\nmode = ц ━━\n", "{mark:?}");
        }
    }

    #[test]
    fn what_cannot_be_seen_can_be_named() {
        assert_eq!(revealed("\u{feff}U p\u{a0}é\u{200d}"), "<U+FEFF>U p<U+00A0>é<U+200D>");
    }

    #[test]
    fn every_space_is_a_plain_one() {
        assert_eq!(as_seen("a\u{a0}b\u{202f}c\u{2007}d\u{3000}e\tf"), "a b c d e\tf");
    }

    #[test]
    fn joiners_that_belong_to_a_spelling_stay() {
        for name in ["می\u{200c}خواهم", "👩\u{200d}🚀", "❤\u{fe0f}\u{200d}🔥"] {
            assert_eq!([as_seen(name), revealed(name)], [name; 2]);
        }
    }
}
