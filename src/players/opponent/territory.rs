//! Which snake gets where first.

use std::collections::VecDeque;

use crate::game::{Grid, Point, Position, Tail, Tile};

/// Bounds the work of one search, so that the largest board costs no more than a middling one.
const MOST_CELLS: usize = 2000;

/// What one snake can reach before the other.
#[derive(Clone, Copy, Default)]
pub struct Portion {
    /// Cells that are about to turn solid do not count.
    pub cells: i32,
    /// Moves to the nearest target: the door if the snake may leave, and otherwise food.
    pub target: Option<i32>,
}

pub struct Territory<'a> {
    position: &'a Position,
    spans: Grid<Span>,
    /// Food that is not a target, because it has not been noticed yet.
    unnoticed: Option<Point>,
}

/// The moves from now on which a cell may be entered.
#[derive(Clone, Copy)]
struct Span {
    first: u32,
    /// `None` unless the cell is about to turn solid.
    last: Option<u16>,
}

#[derive(Clone, Copy)]
struct Claim {
    /// The index of a snake. `None` where both arrive at once and neither would survive that.
    by: Option<u8>,
    on_move: u16,
}

impl<'a> Territory<'a> {
    /// The board as the snake with the index `me` must expect it to be.
    pub fn new(position: &'a Position, me: usize, unnoticed: Option<Point>) -> Self {
        let mut spans = Grid::filled(position.board.size(), Span { first: 0, last: None });
        for (index, snake) in position.snakes.iter().enumerate() {
            // A meal holds a tail back, and we cannot know whether the other snake will eat.
            let may_eat = index != me
                && position.board.exits(snake.head()).any(|exit| position.tile(exit) == Tile::Food);
            let tail_opens_on = 1
                + snake.growth()
                + u32::from(may_eat)
                + u32::from(position.rules.tail == Tail::Fatal);
            for (opens_on, &cell) in (tail_opens_on..).zip(snake.body()) {
                spans[cell].first = opens_on;
            }
        }
        let ring_closes_on = position.closes_in().and_then(|moves| u16::try_from(moves).ok());
        position.warnings().for_each(|cell| spans[cell].last = ring_closes_on);
        // A brick waits for a head that is beside it, but not for one that is further off.
        position.pending_bricks().for_each(|cell| spans[cell].last = Some(1));
        Self { position, spans, unnoticed }
    }

    pub fn is_open(&self, snake: usize, cell: Point, on_move: u16) -> bool {
        let Span { first, last } = self.spans[cell];
        first <= on_move.into()
            && last.is_none_or(|last| on_move <= last)
            && !self.position.stops(snake, cell)
    }

    /// Whether a cell may turn solid within so many moves.
    pub fn closes_within(&self, cell: Point, moves: u16) -> bool {
        self.spans[cell].last.is_some_and(|last| last <= moves)
    }

    /// What a snake can reach from `head`, where it will be after the next move, if the other
    /// does not get in its way. The count stops at `enough` cells, once a target is found.
    pub fn reach(&self, snake: usize, head: Point, enough: i32) -> Portion {
        self.spread(&[(snake, head)], |portion| portion.cells >= enough && portion.target.is_some())
            [snake]
    }

    /// Divides the board between the snakes, whose heads will be here after the next move.
    pub fn divide(&self, heads: [Point; 2]) -> [Portion; 2] {
        self.spread(&[(0, heads[0]), (1, heads[1])], |_| false)
    }

    fn spread(
        &self,
        heads: &[(usize, Point)],
        is_enough: impl Fn(Portion) -> bool,
    ) -> [Portion; 2] {
        let position = self.position;
        let head_on_winner = (0..2).find(|&snake| position.wins_head_on(snake.into()));
        let mut portions = [Portion::default(); 2];
        let mut claims = Grid::filled(position.board.size(), None);
        let mut frontier = VecDeque::new();
        for &(snake, head) in heads {
            claims[head] = Some(Claim { by: Some(snake as u8), on_move: 1 });
            frontier.push_back(head);
        }
        for _ in 0..MOST_CELLS {
            let Some(cell) = frontier.pop_front() else { break };
            let Some(Claim { by: by @ Some(snake), on_move }) = claims[cell] else { continue };
            let snake = usize::from(snake);
            portions[snake].cells += i32::from(self.spans[cell].last.is_none());
            let target = if position.may_leave(snake) { Tile::Door } else { Tile::Food };
            if position.tile(cell) == target && self.unnoticed != Some(cell) {
                portions[snake].target.get_or_insert(on_move.into());
            }
            if is_enough(portions[snake]) {
                break;
            }
            let on_move = on_move + 1;
            for exit in position.board.exits(cell).filter(|&to| self.is_open(snake, to, on_move)) {
                match &mut claims[exit] {
                    Some(claim) if claim.on_move == on_move && claim.by != by => {
                        claim.by = head_on_winner;
                    }
                    Some(_) => {}
                    unclaimed => {
                        *unclaimed = Some(Claim { by, on_move });
                        frontier.push_back(exit);
                    }
                }
            }
        }
        portions
    }
}
