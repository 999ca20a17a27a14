//! A table of scores as text, for the menu and for `snake scores`.

use crate::saves::Score;
use crate::text::{Date, clock_time};

const USUAL_WIDTHS: [usize; 4] = [2, 6, 6, 7];
const USUAL_ROOM: u16 = 35;

/// The heading, and a line for each score. Where `room` is short, the columns close up.
pub fn lines(table: &[Score], room: u16) -> Vec<String> {
    let is_narrow = room < USUAL_ROOM;
    let heading = ["", "Score", if is_narrow { "Len" } else { "Length" }, "Time", "Date"];
    let mut rows = vec![heading.map(String::from)];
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
    let [a, b, c, d] = if is_narrow { [0, 1, 2, 3].map(widest) } else { USUAL_WIDTHS };
    let line = |[rank, score, length, time, date]: &[String; 5]| {
        format!("{rank:>a$} {score:>b$} {length:>c$} {time:>d$} {date}")
    };
    rows.iter().map(line).collect()
}
