//! What a league's games add up to. An entry is known by its place on the command line.

use std::cmp::Reverse;

use super::chance::Advantage;
use crate::app::commands::bench::game::Side;
use crate::app::commands::bench::results::Results;

pub struct Standings {
    totals: Vec<Results>,
    /// For each entry, its results against each other.
    against: Vec<Vec<Results>>,
}

impl Standings {
    pub fn new(entries: usize) -> Self {
        let row = vec![Results::default(); entries];
        Self { against: vec![row.clone(); entries], totals: row }
    }

    pub fn add(&mut self, sides: &[Side]) {
        for (side, other) in sides.iter().zip(sides.iter().rev()) {
            let has_forfeited = side.fault.is_some();
            self.totals[side.entry].add(side.result, has_forfeited);
            self.against[side.entry][other.entry].add(side.result, has_forfeited);
        }
    }

    pub fn total(&self, entry: usize) -> &Results {
        &self.totals[entry]
    }

    pub fn against(&self, entry: usize, other: usize) -> &Results {
        &self.against[entry][other]
    }

    /// The entries, best first.
    pub fn ranking(&self) -> Vec<usize> {
        let mut ranking: Vec<usize> = (0..self.totals.len()).collect();
        ranking.sort_by_key(|&entry| self.rank(entry));
        ranking
    }

    /// From 1, by score and then by fewest forfeits. Entries that are equal in both share a rank.
    pub fn rank(&self, entry: usize) -> usize {
        let merit = |results: &Results| (results.score(), Reverse(results.forfeits));
        1 + self.totals.iter().filter(|other| merit(other) > merit(self.total(entry))).count()
    }

    /// Whether the games between these two alone show which is better.
    pub fn is_duel_clear(&self, entry: usize, other: usize) -> bool {
        Advantage::direct(self.against(entry, other)).is_clear()
            || Advantage::direct(self.against(other, entry)).is_clear()
    }

    /// Whether all their games show that `entry` belongs above `other` in the ranking.
    pub fn is_clearly_above(&self, entry: usize, other: usize) -> bool {
        let thirds = (0..self.totals.len()).filter(|&third| third != entry && third != other);
        let through = |third| {
            Advantage::through_a_third(self.against(entry, third), self.against(other, third))
        };
        let direct = Advantage::direct(self.against(entry, other));
        thirds.map(through).fold(direct, |sum, lead| sum + lead).is_clear()
    }
}
