//! How good a puzzle is, judged from all of its positions.

use super::graph::{Graph, START};
use crate::game::{Arrangement, Direction, Point};

#[derive(Clone)]
pub struct Rating {
    pub solution: Vec<Direction>,
    /// Whether going for the nearest apple loses, however ties are broken.
    pub greed_fails: bool,
    pub leaves_a_crate_alone: bool,
    /// The moves of the solution that start on top of an apple.
    pub moves_on_apples: usize,
    /// The meals of the solution before which every quickest meal loses.
    traps: usize,
    /// The moves of the solution beside which there is one that loses.
    risks: usize,
    /// The moves after the last of those, when nothing is left to decide.
    safe_ending: usize,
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
        let arrangements = || path.iter().map(|&node| graph.arrangement(node));
        let crates = graph.arrangement(START).crates();
        Some(Self {
            solution,
            greed_fails: !graph.greed_wins(START),
            leaves_a_crate_alone: !crates.is_empty()
                && arrangements().all(|at| at.crates() == crates),
            moves_on_apples: arrangements().filter(|at| is_on_an_apple(at)).count(),
            safe_ending: path.iter().rev().take_while(|&&node| !graph.is_risky(node)).count(),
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
            + 3 * self.risks.min(12)
            + 15 * self.traps
            + 25 * usize::from(self.greed_fails);
        // A board with few positions is quick to take in, and quick to search.
        let bad = 3 * walking + self.safe_ending.saturating_sub(6) + self.positions / 120;
        good as isize - bad as isize
    }
}

fn is_on_an_apple(at: &Arrangement) -> bool {
    at.body().iter().any(|cell| at.apples().contains(&Point::new(cell.x, cell.y + 1)))
}
