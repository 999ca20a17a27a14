use crate::game::{Direction, Point, Position, Size, Tile};

/// A Hamiltonian cycle round a spanning tree of 2x2 blocks.
pub struct Cycle {
    size: Size,
    next: Vec<Point>,
}

impl Cycle {
    pub fn new(position: &Position) -> Option<Self> {
        let (board, size) = (&position.board, position.board.size());
        let is_floor = |cell| size.contains(cell) && position.tile(cell) != Tile::Blocked;
        let floor = board.reachable(&[position.snakes[0].head()]);
        let mut cycle = Self { size, next: size.points().collect() };
        for &cell in &floor {
            let Point { x, y } = cell;
            let next = if (x + y) % 2 == 0 { Point::new(x, y ^ 1) } else { Point::new(x ^ 1, y) };
            cycle.next[size.index(cell)] = Some(next).filter(|&next| is_floor(next))?;
        }
        let block = |cell: Point| size.index(Point::new(cell.x & !1, cell.y & !1));
        let mut joined = vec![false; size.area()];
        joined[block(floor[0])] = true;
        for &cell in &floor {
            for direction in Direction::ALL {
                if let Some(other) = board.floor_toward(cell, direction)
                    && joined[block(cell)]
                    && !joined[block(other)]
                {
                    let after = cycle.next(cell);
                    let last = cycle.next(cycle.next(cycle.next(other)));
                    if board.direction(last, after).is_some() {
                        cycle.next.swap(size.index(cell), size.index(last));
                        joined[block(other)] = true;
                    }
                }
            }
        }
        floor.iter().all(|&cell| joined[block(cell)]).then_some(cycle)
    }

    pub fn next(&self, cell: Point) -> Point {
        self.next[self.size.index(cell)]
    }
}
