//! A check that every file of rows must pass.

use proptest::prelude::*;

use super::rows::{Rows, Salvaged};

/// Damages one line in place. Every other row must survive, and no escape may come through.
pub fn assert_other_rows_survive<T: Rows>(file: &str, place: prop::sample::Index, noise: &str) {
    let mut lines: Vec<String> = file.lines().map(String::from).collect();
    let hit = place.index(lines.len());
    lines[hit] = format!("{}{noise}", &lines[hit][..place.index(5).min(3)]);
    let read = lines.join("\n").parse::<Salvaged<T>>().unwrap();
    let written = read.content.to_file();
    let mut others = file.lines().enumerate().filter(|&(index, _)| index != hit);
    assert!(others.all(|(_, row)| written.contains(row)), "{written}");
    assert!(read.damage.is_some() && !written.contains('\x1b'));
}
