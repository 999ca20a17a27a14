//! What a benchmark's games add up to.

use std::time::Duration;

use super::game::{Played, Verdict};
use crate::game::Named;
use crate::options::Settings;
use crate::text::json;

pub struct Summary {
    player: &'static str,
    /// `None` for games of one snake.
    rival: Option<&'static str>,
    is_autopilot: bool,
    rules: String,
    first_seed: u64,
    /// The moves of the games that were won.
    wins: Moments,
    losses: u64,
    draws: u64,
    total_fill: f64,
    all_promised: bool,
}

impl Summary {
    pub fn new(settings: &Settings, rules: String, first_seed: u64) -> Self {
        let rival = settings.duel().map(|duel| duel.rival.name());
        let player = match (&settings.programs.first, rival) {
            (Some(_), _) => "program",
            (None, Some(_)) => settings.skill.name(),
            (None, None) => settings.bot.name(),
        };
        Self {
            player,
            rival,
            is_autopilot: settings.programs.first.is_none() && rival.is_none(),
            rules,
            first_seed,
            wins: Moments::default(),
            losses: 0,
            draws: 0,
            total_fill: 0.0,
            all_promised: true,
        }
    }

    pub fn add(&mut self, played: &Played) {
        match played.verdict {
            Verdict::Won => self.wins.add(played.recording.result.moves),
            Verdict::Lost => self.losses += 1,
            Verdict::Drawn => self.draws += 1,
        }
        self.total_fill += played.fill;
        self.all_promised &= played.was_promised;
    }

    pub fn lacks_a_promise(&self) -> bool {
        self.is_autopilot && !self.all_promised
    }

    pub fn games(&self) -> u64 {
        self.wins.count + self.losses + self.draws
    }

    fn mean_fill(&self) -> Option<f64> {
        (self.games() > 0).then(|| self.total_fill / self.games() as f64)
    }

    pub fn json(&self, took: Duration) -> String {
        let mut fields = vec![
            ("bot", json::string(self.player)),
            ("rules", json::string(&self.rules)),
            ("seed", self.first_seed.to_string()),
            ("games", self.games().to_string()),
            ("wins", self.wins.count.to_string()),
            ("losses", self.losses.to_string()),
            ("draws", self.draws.to_string()),
            ("mean_moves", json::or_null(self.wins.mean().map(decimal))),
            ("stddev_moves", json::or_null(self.wins.stddev().map(decimal))),
            ("promised", (self.all_promised && self.games() > 0).to_string()),
            ("seconds", decimal(took.as_secs_f64())),
        ];
        fields.push(match self.rival {
            Some(rival) => ("rival", json::string(rival)),
            None => ("mean_fill", json::or_null(self.mean_fill().map(|fill| format!("{fill:.4}")))),
        });
        json::object(fields) + "\n"
    }

    pub fn table(&self, took: Duration) -> String {
        let figure = |value: Option<f64>| value.map_or_else(|| "-".to_owned(), decimal);
        let mut rows = vec![("bot", self.player.to_owned())];
        rows.extend(self.rival.map(|rival| ("rival", rival.to_owned())));
        rows.extend([
            ("rules", self.rules.clone()),
            ("games", self.games().to_string()),
            ("wins", self.wins.count.to_string()),
        ]);
        rows.extend(match self.rival {
            Some(_) => vec![("losses", self.losses.to_string()), ("draws", self.draws.to_string())],
            None => vec![
                ("mean moves", figure(self.wins.mean())),
                ("stddev", figure(self.wins.stddev())),
                ("mean fill", self.mean_fill().map_or_else(|| "-".to_owned(), percent)),
            ],
        });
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
