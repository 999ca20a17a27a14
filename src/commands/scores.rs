use super::Failure;
use super::json;
use crate::record::{Date, Score};
use crate::store::Store;
use crate::view::score_rows;

pub fn run(json: bool, store: &mut Store) -> Result<(), Failure> {
    let book = store.scores();
    let notices = store.take_notices();
    if !notices.is_empty() {
        return Err(Failure::Data(notices.join("; ")));
    }
    let tables = book.tables();
    let text = if json {
        let entries: Vec<_> =
            tables.iter().flat_map(|table| (1..).zip(*table).map(json_entry)).collect();
        format!("[{}]\n", entries.join(","))
    } else if tables.is_empty() {
        "No scores yet.\n".to_owned()
    } else {
        let table =
            |scores: &&[Score]| format!("{}\n{}\n", scores[0].title, score_rows(scores).join("\n"));
        tables.iter().map(table).collect::<Vec<_>>().join("\n")
    };
    super::print(&text)
}

fn json_entry((rank, score): (usize, &Score)) -> String {
    let Score { table, date, tally, played, title, .. } = score;
    let (title, date, seconds) = (json::string(title), Date::of(*date), played.as_secs_f64());
    format!(
        r#"{{"table":"{table}","rules":{title},"rank":{rank},"score":{},"length":{},"seconds":{seconds:.3},"date":"{date}"}}"#,
        tally.score, tally.length
    )
}
