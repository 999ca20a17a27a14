use super::invisible::as_seen;

/// Decodes a file that a person typed, without the characters that they could not see.
pub fn decode(bytes: &[u8]) -> String {
    as_seen(&decode_exactly(bytes))
}

/// Reads bytes as editors save them: UTF-8 or UTF-16, with or without a byte-order mark, or
/// Latin-1. Every kind of line end becomes `\n`.
pub fn decode_exactly(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| latin1(bytes), str::to_owned),
    };
    // DOS editors end a file with Ctrl+Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

fn latin1(bytes: &[u8]) -> String {
    const UTF8_BYTE_ORDER_MARK: &str = "\u{ef}\u{bb}\u{bf}";
    bytes.iter().copied().map(char::from).collect::<String>().replace(UTF8_BYTE_ORDER_MARK, "")
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        let wide =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let files: [Vec<u8>; 7] = [
            "aé\nb".into(),
            "\u{feff}aé\r\nb".into(),
            b"a\xe9\rb".into(),
            wide("\u{feff}aé\r\nb", u16::to_le_bytes),
            wide("\u{feff}aé\nb", u16::to_be_bytes),
            wide("aé\nb", u16::to_le_bytes),
            wide("aé\nb", u16::to_be_bytes),
        ];
        assert_eq!(files.map(|bytes| decode(&bytes)), ["aé\nb"; 7]);
    }

    #[test]
    fn a_byte_order_mark_may_begin_any_line() {
        assert_eq!(decode("\u{feff}a\n\u{feff}mode\u{a0}= calm".as_bytes()), "a\nmode = calm");
        assert_eq!(decode(b"\xef\xbb\xbf\xe9\n\xef\xbb\xbfmode\xa0= calm"), "é\nmode = calm");
    }

    #[test]
    fn a_stored_title_keeps_every_character() {
        let stored = "snake recording 1\ntitle maze Le\u{a0}laby\u{ad}rinthe\u{200e}\n";
        assert_eq!(decode_exactly(stored.as_bytes()), stored);
        assert_eq!(decode("snake in\u{a0}a pit".as_bytes()), "snake in a pit");
    }
}
