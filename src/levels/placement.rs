use crate::game::{Direction, Point, Random, Size, Start, Stream};

/// Where a mode puts its snake on an open field.
#[derive(Clone, Copy, Debug)]
pub enum Placement {
    MiddleRow,
    Centre,
    TopLeft,
    Upright,
    Anywhere,
}

impl Placement {
    /// The snake's length once it has grown, on a board that has room for it.
    pub fn length(self) -> u16 {
        match self {
            Self::MiddleRow | Self::TopLeft => 3,
            Self::Centre => 5,
            Self::Upright => 8,
            Self::Anywhere => 1,
        }
    }

    /// The snake, moved or shortened so that it fits with a free cell ahead.
    pub fn fit(self, size: Size, seed: u64) -> Start {
        let Size { width, height } = size;
        let cells = match self {
            Self::MiddleRow => row(Point::new((width / 4).max(2), height / 2)),
            Self::Centre => vec![Point::new(width / 2, height / 2)],
            Self::TopLeft => row(Point::new(3.min(width - 2), 2)),
            Self::Upright => {
                (1..=8.min(height - 1)).rev().map(|y| Point::new(8.min(width - 2), y)).collect()
            }
            Self::Anywhere => vec![size.point(Random::new(seed, Stream::Start).below(size.area()))],
        };
        let growth = if cells.len() == 1 { self.length() - 1 } else { 0 };
        Start { cells, heading: Direction::Right, growth }
    }

    /// The first of two snakes: in the upper half, so that its mirror image passes below it.
    pub fn fit_for_two(self, size: Size) -> Start {
        let cells = row(Point::new((size.width / 5).max(2), (size.height - 1) / 3));
        Start { cells, heading: Direction::Right, growth: self.length().saturating_sub(3) }
    }
}

fn row(head: Point) -> Vec<Point> {
    (head.x - 2..=head.x).map(|x| Point::new(x, head.y)).collect()
}
