//! A league's report for people.

use super::standings::Standings;
use crate::app::commands::bench::contest::Contest;
use crate::app::commands::bench::run::Run;
use crate::app::wording::counted;
use crate::text;

const WIDTH: u16 = 79;

pub fn report(contest: &Contest, standings: &Standings, run: &Run) -> String {
    let names = contest.entries.iter().map(|entry| entry.name.as_str()).collect();
    let tables = Tables { names, standings, ranking: standings.ranking() };
    let (games, seconds) = (counted(run.played, "game"), run.took.as_secs_f64());
    let heading =
        format!("{}: {games} from seed {} in {seconds:.1} s\n", contest.rules, contest.first_seed);
    let mut blocks =
        vec![heading, tables.ranking(), tables.close_calls(), tables.duels(), tables.causes()];
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n")
}

struct Tables<'a> {
    names: Vec<&'a str>,
    standings: &'a Standings,
    ranking: Vec<usize>,
}

impl Tables<'_> {
    fn ranking(&self) -> String {
        let heading = ["", "score", "wins", "losses", "draws", "forfeits"];
        let mut rows = vec![heading.map(String::from).to_vec()];
        for &entry in &self.ranking {
            let total = self.standings.total(entry);
            let mut row = vec![self.label(entry), format!("{:.1}%", total.score() * 100.0)];
            let counts = [total.wins, total.losses(), total.draws, total.forfeits];
            row.extend(counts.map(|count| count.to_string()));
            rows.push(row);
        }
        aligned(&rows)
    }

    /// Names the neighbours in the ranking that might change places in another league.
    fn close_calls(&self) -> String {
        let neighbours = self.ranking.windows(2).map(|pair| (pair[0], pair[1]));
        let close = neighbours.filter(|&(a, b)| !self.standings.is_clearly_above(a, b));
        let sentence = |(a, b): (usize, usize)| {
            format!("Too close to call: {} and {}\n", self.names[a], self.names[b])
        };
        close.map(sentence).collect()
    }

    fn duels(&self) -> String {
        let by_name = self.duels_under(|entry| self.names[entry].to_owned());
        let table = if by_name.lines().all(|line| text::width(line) <= WIDTH) {
            by_name
        } else {
            self.duels_under(|entry| self.standings.rank(entry).to_string())
        };
        format!("Wins-losses against each other (? could be luck; more --games may tell)\n{table}")
    }

    fn duels_under(&self, heading: impl Fn(usize) -> String) -> String {
        // A space stands in for a missing mark, so that the figures line up.
        let cell = |entry: usize, other: usize| {
            if entry == other {
                return "- ".to_owned();
            }
            let results = self.standings.against(entry, other);
            let mark = if self.standings.is_duel_clear(entry, other) { ' ' } else { '?' };
            format!("{}-{}{mark}", results.wins, results.losses())
        };
        let mut rows = vec![vec![String::new()]];
        for &entry in &self.ranking {
            rows[0].push(heading(entry) + " ");
            let mut row = vec![self.label(entry)];
            row.extend(self.ranking.iter().map(|&other| cell(entry, other)));
            rows.push(row);
        }
        aligned(&rows)
    }

    fn causes(&self) -> String {
        let labels: Vec<_> = self.ranking.iter().map(|&entry| self.label(entry)).collect();
        let widest = labels.iter().map(|label| text::width(label)).max().unwrap_or(0);
        let mut table = String::from("Losses by cause\n");
        for (label, &entry) in labels.iter().zip(&self.ranking) {
            let causes = self.standings.total(entry).causes_in_words();
            let causes = causes.as_deref().unwrap_or("none");
            table += &format!("{}  {causes}\n", text::padded(label, widest));
        }
        table
    }

    /// The rank and the name of an entry.
    fn label(&self, entry: usize) -> String {
        let digits = self.ranking.len().to_string().len();
        format!("{:>digits$}  {}", self.standings.rank(entry), self.names[entry])
    }
}

/// The first column keeps to the left, and the others to the right.
fn aligned(rows: &[Vec<String>]) -> String {
    let widest = |column: usize| rows.iter().map(|row| text::width(&row[column])).max();
    let widths: Vec<u16> = (0..rows[0].len()).filter_map(widest).collect();
    let mut table = String::new();
    for row in rows {
        let mut line = text::padded(&row[0], widths[0]);
        for (cell, width) in row.iter().zip(&widths).skip(1) {
            line += &" ".repeat(usize::from(2 + width - text::width(cell)));
            line += cell;
        }
        table += line.trim_end();
        table.push('\n');
    }
    table
}
