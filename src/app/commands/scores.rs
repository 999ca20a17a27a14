//! `snake scores`.

use super::failure::Failure;
use super::output::print;
use crate::app::score_table;
use crate::options::USUAL_WINDOW;
use crate::saves::{Score, Store};
use crate::text::{Date, json};

pub fn run(as_json: bool, store: &mut Store) -> Result<(), Failure> {
    let book = store.scores()?;
    let tables = book.tables();
    let text = if as_json {
        json::array(tables.iter().flat_map(|table| (1..).zip(*table).map(json_entry))) + "\n"
    } else if tables.is_empty() {
        "No scores yet.\n".to_owned()
    } else {
        let table = |scores: &&[Score]| {
            format!(
                "{}\n{}\n",
                scores[0].title,
                score_table::lines(scores, USUAL_WINDOW.width).join("\n")
            )
        };
        tables.iter().map(table).collect::<Vec<_>>().join("\n")
    };
    print(&text)
}

fn json_entry((rank, score): (usize, &Score)) -> String {
    json::object([
        ("table", json::string(&score.table.to_string())),
        ("rules", json::string(&score.title)),
        ("rank", rank.to_string()),
        ("score", score.tally.score.to_string()),
        ("length", score.tally.length.to_string()),
        ("seconds", format!("{:.3}", score.played.as_secs_f64())),
        ("date", json::string(&Date::of(score.date).to_string())),
    ])
}
