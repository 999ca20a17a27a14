//! Every position that a puzzle can reach, and the moves between them.

use crate::game::{Arrangement, ArrangementMap, Direction, GameState, Successor};

/// Every way through the door leads to this node. Its arrangement means nothing.
const WON: usize = 0;
pub const START: usize = 1;

struct Node {
    arrangement: Arrangement,
    /// The node after each of `Direction::ALL`, unless the move is refused.
    next: [Option<u16>; 4],
    /// The fewest moves to the end, if the puzzle can still be won.
    moves_to_go: Option<usize>,
}

impl Node {
    fn next(&self) -> impl Iterator<Item = usize> {
        self.next.into_iter().flatten().map(usize::from)
    }
}

pub struct Graph {
    nodes: Vec<Node>,
}

impl Graph {
    /// Gives up beyond `most_positions`, or at a solution of under `least_moves`. It adds the
    /// positions that it found to `work`, and stops only after all those at one distance from the
    /// start, so that the count does not depend on the order of the search.
    pub fn explore(
        mut game: GameState,
        most_positions: usize,
        least_moves: usize,
        work: &mut usize,
    ) -> Option<Self> {
        let node = |arrangement| Node { arrangement, next: [None; 4], moves_to_go: None };
        let start = Arrangement::of(game.position());
        let mut nodes = vec![node(start.clone()), node(start.clone())];
        nodes[WON].moves_to_go = Some(0);
        let mut indices = ArrangementMap::default();
        indices.reserve(most_positions);
        indices.insert(start, START as u16);
        let mut newest = START..nodes.len();
        let (mut moves, mut is_too_short) = (0, false);
        while !newest.is_empty() {
            moves += 1;
            for index in newest.clone() {
                let successors = game.successors(&nodes[index].arrangement);
                nodes[index].next = successors.map(|successor| match successor {
                    Successor::Refused => None,
                    Successor::Cleared => {
                        is_too_short |= moves < least_moves;
                        Some(WON as u16)
                    }
                    Successor::Reached(to) => Some(*indices.entry(to).or_insert_with_key(|new| {
                        nodes.push(node(new.clone()));
                        nodes.len() as u16 - 1
                    })),
                });
            }
            newest = newest.end..nodes.len();
            *work += newest.len();
            if is_too_short || nodes.len() > most_positions {
                return None;
            }
        }
        let mut graph = Self { nodes };
        graph.count_moves_to_go();
        Some(graph)
    }

    pub fn positions(&self) -> usize {
        self.nodes.len()
    }

    pub fn fewest_moves(&self) -> Option<usize> {
        self.nodes[START].moves_to_go
    }

    pub fn arrangement(&self, node: usize) -> &Arrangement {
        &self.nodes[node].arrangement
    }

    pub fn apples(&self, node: usize) -> usize {
        self.arrangement(node).apples().len()
    }

    /// Whether a move from here is allowed and yet loses.
    pub fn is_risky(&self, node: usize) -> bool {
        self.nodes[node].next().any(|next| !self.can_win(next))
    }

    /// Most moves lead to a later node, so a few passes from the last one settle all of them.
    fn count_moves_to_go(&mut self) {
        let mut is_settled = false;
        while !is_settled {
            is_settled = true;
            for index in (0..self.nodes.len()).rev() {
                let after =
                    self.nodes[index].next().filter_map(|next| self.nodes[next].moves_to_go);
                let Some(moves) = after.min().map(|moves| moves + 1) else { continue };
                is_settled &= self.nodes[index].moves_to_go.replace(moves) == Some(moves);
            }
        }
    }

    pub fn can_win(&self, node: usize) -> bool {
        self.nodes[node].moves_to_go.is_some()
    }

    /// The moves of a shortest solution, each with the node that it is made from. Of several, it is
    /// the first in the order of `Direction::ALL`.
    pub fn solution(&self) -> Option<Vec<(usize, Direction)>> {
        let mut moves = Vec::new();
        let mut at = START;
        for to_go in (0..self.nodes[START].moves_to_go?).rev() {
            let is_on_the_way = |next: &usize| self.nodes[*next].moves_to_go == Some(to_go);
            let mut exits = Direction::ALL.into_iter().zip(self.nodes[at].next);
            let (way, next) = exits.find_map(|(way, next)| {
                Some((way, next.map(usize::from).filter(is_on_the_way)?))
            })?;
            moves.push((at, way));
            at = next;
        }
        Some(moves)
    }

    /// The nodes just after a meal, of those meals that take the fewest moves.
    pub fn quickest_meals(&self, from: usize) -> Vec<usize> {
        let has_eaten = |node: &usize| self.apples(*node) < self.apples(from);
        let mut seen = vec![false; self.nodes.len()];
        let mut nodes = vec![from];
        while !nodes.is_empty() && !nodes.iter().any(has_eaten) {
            let next = nodes.iter().flat_map(|&node| self.nodes[node].next());
            nodes = next.filter(|&node| !std::mem::replace(&mut seen[node], true)).collect();
        }
        nodes.retain(has_eaten);
        nodes
    }

    /// Whether a player can win who always takes a quickest meal, and then any way to the door.
    pub fn greed_wins(&self, from: usize) -> bool {
        self.can_win(from)
            && (self.apples(from) == 0
                || self.quickest_meals(from).into_iter().any(|meal| self.greed_wins(meal)))
    }
}
