/// The encoding of RFC 4648, in which escape sequences carry data.
pub fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut text = Vec::with_capacity(bytes.len().div_ceil(3) * 4);
    for group in bytes.chunks(3) {
        let byte = |index: usize| usize::from(group.get(index).copied().unwrap_or(0));
        let bits = byte(0) << 16 | byte(1) << 8 | byte(2);
        let digit = |shift: u32| DIGITS[bits >> shift & 63];
        text.extend_from_slice(&[digit(18), digit(12), digit(6), digit(0)]);
    }
    text[(4 * bytes.len()).div_ceil(3)..].fill(b'=');
    String::from_utf8(text).expect("base64 is ASCII")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_last_group_is_padded() {
        let encoded = ["", "f", "fo", "foo", "foob", "🥇?>"].map(|text| base64(text.as_bytes()));
        assert_eq!(encoded, ["", "Zg==", "Zm8=", "Zm9v", "Zm9vYg==", "8J+lhz8+"]);
    }
}
