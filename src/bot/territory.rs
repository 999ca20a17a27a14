//! Which snake gets where first.

use std::collections::VecDeque;

use crate::game::{Grid, Point, Position, Tail, Tile};

/// Bounds the work of one look, so that the largest board costs no more than a middling one.
const MOST_CELLS: usize = 2000;

/// What one snake can reach before the other.
#[derive(Clone, Copy, Default)]
pub struct Share {
    pub cells: i32,
    /// Moves to the nearest food among those cells.
    pub food: Option<i32>,
}

pub struct Territory<'a> {
    position: &'a Position,
    /// The first move on which each cell may be entered.
    opens_at: Grid<u32>,
}

#[derive(Clone, Copy, PartialEq)]
struct Claim {
    /// `None` where both arrive at once.
    by: Option<u8>,
    at: u16,
}

impl<'a> Territory<'a> {
    /// As the snake with the index `me` must reckon.
    pub fn new(position: &'a Position, me: usize) -> Self {
        let mut opens_at = Grid::filled(position.board.size(), 0);
        for (index, snake) in position.snakes.iter().enumerate() {
            // A meal holds a tail back, and the other's meals are not ours to decide.
            let may_eat = index != me
                && position.board.exits(snake.head()).any(|exit| position.tile(exit) == Tile::Food);
            let tail_opens_at = 1
                + snake.growth()
                + u32::from(may_eat)
                + u32::from(position.rules.tail == Tail::Fatal);
            for (opens, &cell) in (tail_opens_at..).zip(snake.body()) {
                opens_at[cell] = opens;
            }
        }
        Self { position, opens_at }
    }

    pub fn is_open(&self, cell: Point, on_move: u16) -> bool {
        self.opens_at[cell] <= on_move.into()
    }

    /// Spreads out from where the heads will be after the next move.
    pub fn divide<const N: usize>(&self, heads: [Point; N]) -> [Share; N] {
        let board = &self.position.board;
        let mut shares = [Share::default(); N];
        let mut claims = Grid::filled(board.size(), None);
        let mut frontier = VecDeque::from(heads);
        for (snake, head) in (0..).zip(heads) {
            claims[head] = Some(Claim { by: Some(snake), at: 1 });
        }
        for _ in 0..MOST_CELLS {
            let Some(cell) = frontier.pop_front() else { break };
            let Some(Claim { by: Some(snake), at }) = claims[cell] else {
                continue;
            };
            let share = &mut shares[usize::from(snake)];
            share.cells += 1;
            if self.position.tile(cell) == Tile::Food {
                share.food.get_or_insert(at.into());
            }
            let onward = Claim { by: Some(snake), at: at + 1 };
            for exit in board.exits(cell).filter(|&exit| self.is_open(exit, onward.at)) {
                match &mut claims[exit] {
                    Some(claim) if claim.at == onward.at && *claim != onward => claim.by = None,
                    Some(_) => {}
                    unclaimed => {
                        *unclaimed = Some(onward);
                        frontier.push_back(exit);
                    }
                }
            }
        }
        shares
    }
}
