//! Just enough JSON. Each function returns the text of one value.

use std::borrow::Borrow;
use std::fmt::Write;

use crate::game::Point;

pub fn string(text: &str) -> String {
    format!("\"{}\"", crate::text::printable(text).replace('\\', r"\\").replace('"', "\\\""))
}

pub fn or_null(value: Option<impl ToString>) -> String {
    value.map_or_else(|| "null".to_owned(), |value| value.to_string())
}

pub fn array(values: impl IntoIterator<Item = impl ToString>) -> String {
    let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
    format!("[{}]", values.join(","))
}

pub fn object(fields: impl IntoIterator<Item = (&'static str, String)>) -> String {
    let mut text = String::from("{");
    for (index, (key, value)) in fields.into_iter().enumerate() {
        let comma = if index > 0 { "," } else { "" };
        text.extend([comma, "\"", key, "\":", &value]);
    }
    text + "}"
}

/// `[x,y]`.
pub fn cell(cell: Point) -> String {
    array([cell.x, cell.y])
}

/// An array of cells. A program is sent every snake at every move, so this avoids the cost of a
/// `String` for each cell.
pub fn cells(cells: impl IntoIterator<Item = impl Borrow<Point>>) -> String {
    let mut text = String::from("[");
    for (index, cell) in cells.into_iter().enumerate() {
        let Point { x, y } = cell.borrow();
        let comma = if index > 0 { "," } else { "" };
        _ = write!(text, "{comma}[{x},{y}]");
    }
    text + "]"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::points;

    #[test]
    fn every_kind_of_value_is_written_and_text_is_escaped() {
        let written = object([
            ("name", string("a\"b\\c\n迷")),
            ("nothing", or_null(None::<u8>)),
            ("at", cell(Point::new(3, 40))),
            ("cells", cells(points(&[(0, 9), (10, 511)]))),
            ("empty", array([cells(points(&[])), object([])])),
        ]);
        let expected = concat!(
            r#"{"name":"a\"b\\c?迷","nothing":null,"at":[3,40],"#,
            r#""cells":[[0,9],[10,511]],"empty":[[],{}]}"#,
        );
        assert_eq!(written, expected);
    }
}
