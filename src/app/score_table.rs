//! A table of scores as text, for the menu and for `snake scores`.

use crate::saves::Score;
use crate::text::{Date, clock_time};

/// The heading of the lengths and the gap between columns, from the roomiest to the tightest.
const FORMS: [(&str, usize); 4] = [("Length", 3), ("Length", 2), ("Len", 2), ("Len", 1)];

/// The heading, and a line for each score. Where `room` is short, the columns close up.
pub fn lines(table: &[Score], room: u16) -> Vec<String> {
    let [roomier @ .., tightest] = FORMS.map(|(length, gap)| in_form(table, length, gap));
    let fits = |lines: &Vec<String>| lines.iter().all(|line| line.len() <= room.into());
    roomier.into_iter().find(fits).unwrap_or(tightest)
}

fn in_form(table: &[Score], length_heading: &str, gap: usize) -> Vec<String> {
    let mut rows = vec![["", "Score", length_heading, "Time", "Date"].map(String::from)];
    for (index, Score { tally, played, date, .. }) in table.iter().enumerate() {
        rows.push([
            (index + 1).to_string(),
            tally.score.to_string(),
            tally.length.to_string(),
            clock_time(*played),
            Date::of(*date).to_string(),
        ]);
    }
    let widest = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let [a, b, c, d] = [widest(0), widest(1) + gap, widest(2) + gap, widest(3) + gap];
    let line = |[rank, score, length, time, date]: &[String; 5]| {
        format!("{rank:>a$}{score:>b$}{length:>c$}{time:>d$}{:gap$}{date}", "")
    };
    rows.iter().map(line).collect()
}
