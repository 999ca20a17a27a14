/// Text as a JSON string.
pub fn string(text: &str) -> String {
    format!("\"{}\"", crate::text::printable(text).replace('\\', r"\\").replace('"', "\\\""))
}
