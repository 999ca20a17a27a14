//! How good a puzzle is, judged from all of its positions.

use super::graph::{Graph, START};
use crate::game::Direction;

#[derive(Clone)]
pub struct Rating {
    pub solution: Vec<Direction>,
    /// Whether going for the nearest apple loses, however ties are broken.
    pub greed_fails: bool,
    /// The meals of the solution before which every quickest meal loses.
    traps: usize,
    /// The moves of the solution beside which there is one that loses.
    risks: usize,
    positions: usize,
}

impl Rating {
    /// Nothing where there is no solution.
    pub fn of(graph: &Graph) -> Option<Self> {
        let (path, solution): (Vec<usize>, Vec<Direction>) = graph.solution()?.into_iter().unzip();
        let legs = path.chunk_by(|&a, &b| graph.apples(a) == graph.apples(b)).map(|leg| leg[0]);
        let is_trap = |&node: &usize| {
            graph.apples(node) > 0
                && !graph.quickest_meals(node).into_iter().any(|meal| graph.can_win(meal))
        };
        Some(Self {
            solution,
            greed_fails: !graph.greed_wins(START),
            traps: legs.filter(is_trap).count(),
            risks: path.iter().filter(|&&node| graph.is_risky(node)).count(),
            positions: graph.positions(),
        })
    }

    /// Turns and traps make a player think, and long straight walks do not.
    pub fn interest(&self) -> isize {
        let turns = self.solution.windows(2).filter(|pair| pair[0] != pair[1]).count();
        let is_straight = |moves: &&[Direction]| moves.iter().all(|&way| way == moves[0]);
        let walking = self.solution.windows(4).filter(is_straight).count();
        let good = 2 * turns
            + 2 * self.risks.min(12)
            + 12 * self.traps
            + 25 * usize::from(self.greed_fails);
        // A board with few positions is quick to take in, and quick to search.
        good as isize - (3 * walking + self.positions / 120) as isize
    }
}
