//! What a benchmark's games add up to.

use std::time::Duration;

use super::contest::Contest;
use super::game::Played;
use super::results::{GameResult, Results};
use crate::players::Player;
use crate::text::json;

pub struct Totals<'a> {
    contest: &'a Contest,
    /// For each snake.
    results: [Results; 2],
    /// The moves of the games that the first snake won.
    wins: Moments,
    total_fill: f64,
    all_promised: bool,
}

impl<'a> Totals<'a> {
    pub fn new(contest: &'a Contest) -> Self {
        Self {
            contest,
            results: [Results::default(); 2],
            wins: Moments::default(),
            total_fill: 0.0,
            all_promised: true,
        }
    }

    pub fn add(&mut self, played: &Played) {
        for (results, side) in self.results.iter_mut().zip(&played.sides) {
            results.add(side.result, side.fault.is_some());
        }
        if played.sides[0].result == GameResult::Won {
            self.wins.add(played.recording.result.moves);
        }
        self.total_fill += played.fill;
        self.all_promised &= played.was_promised;
    }

    pub fn lacks_a_promise(&self) -> bool {
        matches!(self.contest.entries[0].player, Player::Autopilot(_)) && !self.all_promised
    }

    fn games(&self) -> u64 {
        self.results[0].games()
    }

    fn player(&self) -> &'static str {
        self.contest.entries[0].player.kind()
    }

    /// `None` for games of one snake.
    fn rival(&self) -> Option<&'static str> {
        Some(self.contest.entries.get(1)?.player.kind())
    }

    fn mean_fill(&self) -> Option<f64> {
        (self.games() > 0).then(|| self.total_fill / self.games() as f64)
    }

    pub fn json(&self, took: Duration) -> String {
        let [own, rivals] = &self.results;
        let mut fields = vec![
            ("bot", json::string(self.player())),
            ("rules", json::string(&self.contest.rules)),
            ("seed", self.contest.first_seed.to_string()),
            ("games", self.games().to_string()),
            ("wins", own.wins.to_string()),
            ("losses", own.losses().to_string()),
            ("draws", own.draws.to_string()),
            ("mean_moves", json::or_null(self.wins.mean().map(decimal))),
            ("stddev_moves", json::or_null(self.wins.stddev().map(decimal))),
            ("promised", (self.all_promised && self.games() > 0).to_string()),
            ("seconds", decimal(took.as_secs_f64())),
            ("forfeits", own.forfeits.to_string()),
            ("losses_by", own.causes_as_json()),
        ];
        match self.rival() {
            Some(rival) => fields.extend([
                ("rival", json::string(rival)),
                ("rival_forfeits", rivals.forfeits.to_string()),
                ("rival_losses_by", rivals.causes_as_json()),
            ]),
            None => {
                let fill = self.mean_fill().map(|fill| format!("{fill:.4}"));
                fields.push(("mean_fill", json::or_null(fill)));
            }
        }
        json::object(fields) + "\n"
    }

    pub fn table(&self, took: Duration) -> String {
        let [own, rivals] = &self.results;
        let figure = |value: Option<f64>| value.map_or_else(|| "-".to_owned(), decimal);
        let mut rows = vec![("bot", self.player().to_owned())];
        rows.extend(self.rival().map(|rival| ("rival", rival.to_owned())));
        rows.extend([
            ("rules", self.contest.rules.clone()),
            ("games", self.games().to_string()),
            ("wins", own.wins.to_string()),
        ]);
        rows.extend(match self.rival() {
            Some(_) => vec![("losses", own.losses().to_string()), ("draws", own.draws.to_string())],
            None => vec![
                ("mean moves", figure(self.wins.mean())),
                ("stddev", figure(self.wins.stddev())),
                ("mean fill", self.mean_fill().map_or_else(|| "-".to_owned(), percent)),
            ],
        });
        rows.extend(own.causes_in_words().map(|causes| ("lost by", causes)));
        rows.extend(rivals.causes_in_words().map(|causes| ("rival lost", format!("by {causes}"))));
        if own.forfeits + rivals.forfeits > 0 && self.rival().is_some() {
            rows.push(("forfeits", format!("{}, and the rival {}", own.forfeits, rivals.forfeits)));
        }
        rows.push(("seconds", decimal(took.as_secs_f64())));
        rows.into_iter().map(|(name, value)| format!("{name:<12}{value}\n")).collect()
    }
}

fn decimal(value: f64) -> String {
    format!("{value:.3}")
}

fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

/// Exact sums, from which mean and deviation follow.
#[derive(Default)]
struct Moments {
    count: u64,
    sum: u128,
    sum_of_squares: u128,
}

impl Moments {
    fn add(&mut self, value: u64) {
        self.count += 1;
        self.sum += u128::from(value);
        self.sum_of_squares += u128::from(value).pow(2);
    }

    fn mean(&self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / self.count as f64)
    }

    /// Of the sample; 0 for a single value.
    fn stddev(&self) -> Option<f64> {
        let spread = u128::from(self.count) * self.sum_of_squares - self.sum.pow(2);
        let pairs = self.count * (self.count.max(2) - 1);
        (self.count > 0).then(|| (spread as f64 / pairs as f64).sqrt())
    }
}
