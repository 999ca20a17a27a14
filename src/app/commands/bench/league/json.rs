//! `snake league --json`.

use super::standings::Standings;
use crate::app::commands::bench::contest::Contest;
use crate::app::commands::bench::results::Results;
use crate::app::commands::bench::run::Run;
use crate::text::json;

pub fn report(contest: &Contest, standings: &Standings, run: &Run) -> String {
    let ranking = standings.ranking();
    let name = |entry: usize| json::string(&contest.entries[entry].name);
    let counts = |entry: usize, results: &Results| {
        vec![
            ("name", name(entry)),
            ("wins", results.wins.to_string()),
            ("losses", results.losses().to_string()),
            ("draws", results.draws.to_string()),
            ("forfeits", results.forfeits.to_string()),
        ]
    };
    let duel = |entry: usize, other: usize| {
        let mut fields = counts(other, standings.against(entry, other));
        fields.push(("clear", standings.is_duel_clear(entry, other).to_string()));
        json::object(fields)
    };
    let row = |&entry: &usize| {
        let total = standings.total(entry);
        let others = || ranking.iter().copied().filter(move |&other| other != entry);
        let beaten = others().filter(|&other| standings.is_clearly_above(entry, other));
        let mut fields = counts(entry, total);
        fields.extend([
            ("rank", standings.rank(entry).to_string()),
            ("score", format!("{:.4}", total.score())),
            ("losses_by", total.causes_as_json()),
            ("clearly_above", json::array(beaten.map(name))),
            ("against", json::array(others().map(|other| duel(entry, other)))),
        ]);
        json::object(fields)
    };
    json::object([
        ("rules", json::string(&contest.rules)),
        ("seed", contest.first_seed.to_string()),
        ("games", run.played.to_string()),
        ("games_per_pair", contest.games_per_lineup.to_string()),
        ("seconds", format!("{:.3}", run.took.as_secs_f64())),
        ("ranking", json::array(ranking.iter().map(row))),
    ]) + "\n"
}
