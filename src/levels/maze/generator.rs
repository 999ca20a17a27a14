//! Mazes from a seed: scattered pieces of wall, in a symmetric pattern.
//!
//! No piece touches another, even at a corner, and none touches the border in more than one block.
//! So walls never close a loop and the floor stays connected, with no search to check it.

use super::Maze;
use crate::game::{Direction, Grid, Point, Random, Size, Stream};
use crate::levels::error::SetupError;

const MIN_SIDE: u16 = 6;
const CLEAR_BLOCKS_AHEAD: u16 = 6;

/// The choices that the seed makes once for a whole maze.
struct Style {
    wall_percent: usize,
    longest_leg: usize,
    most_legs: usize,
    /// Mirrored left to right, as well as turned by half a circle.
    fourfold: bool,
}

/// A maze while its walls are being placed.
struct Plan {
    blocks: Size,
    walls: Grid<bool>,
    wall_count: usize,
    kept_clear: Vec<Point>,
}

impl Maze {
    pub fn generate(size: Size, seed: u64) -> Result<Self, SetupError> {
        if size.width.min(size.height) < MIN_SIDE {
            let least = Size::new(MIN_SIDE, MIN_SIDE);
            return Err(SetupError::TooSmallForRandomMaze { size, least });
        }
        let mut random = Random::new(seed, Stream::Maze);
        let blocks = Size::new(size.width / 2, size.height / 2);
        let style = Style {
            wall_percent: 12 + random.below(12),
            longest_leg: 2 + random.below(4),
            most_legs: 1 + random.below(3),
            fourfold: random.below(2) == 0 && blocks.width.min(blocks.height) > 4,
        };
        let start = Point::new(0, random.below(usize::from(blocks.height - 1) / 2) as u16);
        let run = (0..CLEAR_BLOCKS_AHEAD.min(blocks.width)).map(|x| Point::new(x, start.y));
        let mut plan = Plan {
            blocks,
            walls: Grid::filled(blocks, false),
            wall_count: 0,
            kept_clear: run.collect(),
        };
        let attempts = blocks.area() * 2 + 500;
        for attempt in 0..attempts {
            if plan.wall_count * 100 >= blocks.area() * style.wall_percent {
                break;
            }
            // Long pieces are tried first, while there is room. Single blocks fill what is left.
            let shortest_leg = usize::from(attempt < attempts / 2);
            if let Some(piece) = piece(blocks, &style, shortest_leg, &mut random) {
                plan.add_symmetric(&piece, style.fourfold);
            }
        }
        Ok(Self::from_blocks("random", size, start, |block| plan.is_wall(block)))
    }
}

/// A line, an L or a Z. It never turns back, so it cannot enclose anything.
fn piece(
    blocks: Size,
    style: &Style,
    shortest_leg: usize,
    random: &mut Random,
) -> Option<Vec<Point>> {
    let mut ways = [Direction::ALL[random.below(2)], Direction::ALL[2 + random.below(2)]];
    ways.rotate_left(random.below(2));
    let mut at = blocks.point(random.below(blocks.area()));
    let mut piece = vec![at];
    for leg in 0..=random.below(style.most_legs) {
        for _ in 0..shortest_leg + random.below(style.longest_leg) {
            at = at.shifted(ways[leg % 2].offset()).filter(|&next| blocks.contains(next))?;
            piece.push(at);
        }
    }
    Some(piece)
}

impl Plan {
    fn is_wall(&self, block: Point) -> bool {
        self.blocks.contains(block) && self.walls[block]
    }

    fn set(&mut self, piece: &[Point], wall: bool) {
        piece.iter().for_each(|&block| self.walls[block] = wall);
        if wall {
            self.wall_count += piece.len();
        } else {
            self.wall_count -= piece.len();
        }
    }

    /// Adds a piece and its mirror images. If one of them has no room, it adds none.
    fn add_symmetric(&mut self, piece: &[Point], fourfold: bool) {
        let flips = [(false, false), (true, true), (true, false), (false, true)];
        let mut added: Vec<Vec<Point>> = Vec::new();
        for &(across, down) in &flips[..if fourfold { 4 } else { 2 }] {
            let flip = |&block: &Point| {
                let far = self.blocks.mirror(block);
                Point::new(if across { far.x } else { block.x }, if down { far.y } else { block.y })
            };
            let image: Vec<Point> = piece.iter().map(flip).collect();
            if added.iter().any(|same| image.iter().all(|block| same.contains(block))) {
                continue;
            } else if !self.has_room_for(&image) {
                added.iter().for_each(|image| self.set(image, false));
                return;
            }
            self.set(&image, true);
            added.push(image);
        }
    }

    fn has_room_for(&self, piece: &[Point]) -> bool {
        let on_border = |block: &&Point| {
            let far = self.blocks.mirror(**block);
            [block.x, block.y, far.x, far.y].contains(&0)
        };
        let near_wall = |block: Point| {
            let around = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy)));
            around.filter_map(|offset| block.shifted(offset)).any(|near| self.is_wall(near))
        };
        piece.iter().filter(on_border).count() <= 1
            && !piece.iter().any(|&block| self.kept_clear.contains(&block) || near_wall(block))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_size_gets_walls_one_room_and_a_clear_run() {
        for (seed, extra) in (0..).zip(Size::new(30, 20).points()) {
            let size = Size::new(MIN_SIDE + extra.x, MIN_SIDE + extra.y);
            let Maze { board, head, .. } = Maze::generate(size, seed).unwrap();
            let floor = board.reachable(&[head]).len();
            assert_eq!(floor + board.walls().count(), size.area(), "{size}");
            assert!(
                floor < usize::from(size.width / 2 * (size.height / 2)) * 4,
                "{size} has no walls"
            );
            assert!(
                (head.x..12.min(size.width - 1)).all(|x| !board.is_wall(Point::new(x, head.y)))
            );
        }
    }

    #[test]
    fn the_seed_decides_and_a_small_board_is_refused() {
        let generate = |seed| Maze::generate(Size::new(30, 20), seed).unwrap();
        let distinct: HashSet<Vec<Point>> =
            (0..50).map(|seed| generate(seed).board.walls().collect()).collect();
        assert_eq!((distinct.len(), generate(7)), (50, generate(7)));
        assert!(Maze::generate(Size::new(5, 20), 1).is_err());
    }
}
