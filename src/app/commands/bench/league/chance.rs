//! Whether one bot's lead over another is more than luck.
//!
//! A win counts 1, a draw 0 and a loss -1. If the two bots were equally good, the lead would be 0
//! on average, with a variance that the games themselves give.

use std::ops::Add;

use crate::app::commands::bench::results::Results;

/// Luck gives a lead of so many standard deviations, either way, once in twenty times.
const DEVIATIONS: f64 = 1.96;

#[derive(Clone, Copy, Default)]
pub struct Advantage {
    size: f64,
    variance: f64,
}

impl Advantage {
    /// From the games between the two, as the first saw them. This is the sign test.
    pub fn direct(results: &Results) -> Self {
        Self { size: balance(results), variance: decided(results) }
    }

    /// From the games that each played against the same third bot. The first is compared with
    /// what it would have got if all those results had been dealt out to the two at random.
    pub fn through_a_third(first: &Results, second: &Results) -> Self {
        let (first_games, second_games) = (first.games() as f64, second.games() as f64);
        if first_games == 0.0 || second_games == 0.0 {
            return Self::default();
        }
        let games = first_games + second_games;
        let mean = (balance(first) + balance(second)) / games;
        let variance_of_one = (decided(first) + decided(second)) / games - mean * mean;
        Self {
            size: balance(first) - first_games * mean,
            variance: variance_of_one * first_games * second_games / (games - 1.0),
        }
    }

    /// Whether it is positive, and too large to be luck.
    pub fn is_clear(self) -> bool {
        // Results come in whole games, so the normal curve fits only with half a step taken off.
        self.size - 1.0 > DEVIATIONS * self.variance.sqrt()
    }
}

impl Add for Advantage {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { size: self.size + other.size, variance: self.variance + other.variance }
    }
}

fn balance(results: &Results) -> f64 {
    results.wins as f64 - results.losses() as f64
}

fn decided(results: &Results) -> f64 {
    (results.wins + results.losses()) as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::commands::bench::results::{Cause, GameResult};
    use crate::game::{Random, Stream};

    fn results(wins: u64, losses: u64) -> Results {
        let mut results = Results::default();
        (0..wins).for_each(|_| results.add(GameResult::Won, false));
        (0..losses).for_each(|_| results.add(GameResult::Lost(Cause::Wall), false));
        results
    }

    /// How often a fair coin gives so few losses, or so few wins.
    fn exact_chance(wins: u64, losses: u64) -> f64 {
        let games = wins + losses;
        let (mut term, mut sum) = (0.5f64.powi(games as i32), 0.0);
        for count in 0..=losses {
            sum += term;
            term *= (games - count) as f64 / (count + 1) as f64;
        }
        2.0 * sum
    }

    #[test]
    fn a_direct_lead_is_clear_where_the_exact_sign_test_says_so() {
        for games in 0..=200 {
            for losses in 0..=games {
                let chance = exact_chance(games - losses, losses);
                let is_clear = Advantage::direct(&results(games - losses, losses)).is_clear();
                let is_borderline = (0.048..0.05).contains(&chance);
                assert!(is_borderline || is_clear == (chance < 0.05), "{losses} of {games}");
            }
        }
    }

    #[test]
    fn games_against_a_third_bot_count_only_where_they_differ() {
        let direct = Advantage::direct(&results(6, 4));
        let with =
            |first, second| (direct + Advantage::through_a_third(&first, &second)).is_clear();
        assert!(with(results(10, 0), results(0, 10)));
        assert!(!with(results(10, 0), results(10, 0)));
        assert!(!with(results(0, 10), results(10, 0)));
        assert!(!with(results(10, 0), results(0, 0)));
    }

    #[test]
    fn equal_bots_are_told_apart_less_than_once_in_twenty_leagues() {
        let mut random = Random::new(1, Stream::Bot);
        let mut play = |percent_won| {
            let wins = (0..50).filter(|_| random.below(100) < percent_won).count() as u64;
            results(wins, 50 - wins)
        };
        let mut clear_one_way = 0;
        for _ in 0..4000 {
            let lead = Advantage::direct(&play(50))
                + Advantage::through_a_third(&play(80), &play(80))
                + Advantage::through_a_third(&play(40), &play(40));
            clear_one_way += u32::from(lead.is_clear());
        }
        assert!((40..=100).contains(&clear_one_way), "{clear_one_way}");
    }
}
