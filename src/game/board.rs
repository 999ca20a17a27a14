use super::geometry::{Direction, Point, Size};
use super::grid::Grid;
use super::named::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    Walls,
    Wrap,
}

named!(Edges { Walls => "walls", Wrap => "wrap" });

/// What a puzzle has on its floor at the start. Each piece has a cell of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pieces {
    /// The food under `Food::Drawn`.
    pub apples: Vec<Point>,
    pub spikes: Vec<Point>,
    /// At most `Pieces::MAX_CRATES`, on a board that neither wraps nor has portals.
    pub crates: Vec<Point>,
}

impl Pieces {
    pub const MAX_SPIKES: usize = 1000;
    pub const MAX_CRATES: usize = 32;
}

/// The ground inside the border. An open field is a maze without walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    edges: Edges,
    walls: Vec<bool>,
    portals: Vec<[Point; 2]>,
    /// Follows from `portals`. Searches ask this at every step, and the list would double their time.
    is_portal: Vec<bool>,
    pieces: Pieces,
}

impl Board {
    /// The least side of an open field. A drawn maze may be narrower.
    pub const MIN_SIDE: u16 = 4;
    pub const MAX_SIDE: u16 = 512;
    pub const MAX_PORTAL_PAIRS: usize = 4;

    /// The largest board within `room` whose sides are even, so that it can always be filled.
    pub fn size_filling(room: Size) -> Size {
        let even = |side: u16| (side - side % 2).clamp(Self::MIN_SIDE, Self::MAX_SIDE);
        Size::new(even(room.width), even(room.height))
    }

    pub fn new(size: Size, edges: Edges, is_wall: impl FnMut(Point) -> bool) -> Self {
        let walls = size.points().map(is_wall).collect();
        let is_portal = vec![false; size.area()];
        Self { size, edges, walls, portals: Vec::new(), is_portal, pieces: Pieces::default() }
    }

    pub fn open(size: Size, edges: Edges) -> Self {
        Self::new(size, edges, |_| false)
    }

    /// Replaces the portals. They must be distinct floor cells, in at most `MAX_PORTAL_PAIRS` pairs.
    pub fn with_portals(self, pairs: impl IntoIterator<Item = [Point; 2]>) -> Self {
        let portals: Vec<[Point; 2]> = pairs.into_iter().collect();
        let is_portal = self.size.points().map(|cell| portals.as_flattened().contains(&cell));
        Self { is_portal: is_portal.collect(), portals, ..self }
    }

    pub fn portals(&self) -> &[[Point; 2]] {
        &self.portals
    }

    pub fn with_pieces(self, pieces: Pieces) -> Self {
        Self { pieces, ..self }
    }

    pub fn pieces(&self) -> &Pieces {
        &self.pieces
    }

    /// The other portal of the pair, if this cell is a portal.
    pub fn partner(&self, cell: Point) -> Option<Point> {
        let &[first, second] = self.portals.iter().find(|pair| pair.contains(&cell))?;
        Some(if cell == first { second } else { first })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn edges(&self) -> Edges {
        self.edges
    }

    #[inline]
    pub fn is_wall(&self, point: Point) -> bool {
        self.walls[self.size.index(point)]
    }

    pub(super) fn set_wall(&mut self, point: Point, is_wall: bool) {
        self.walls[self.size.index(point)] = is_wall;
    }

    pub fn walls(&self) -> impl Iterator<Item = Point> {
        self.size.points().filter(|&point| self.is_wall(point))
    }

    /// The cell that a move leads to, wall or not; `None` at a border that does not wrap.
    ///
    /// It is never a portal: a move into one comes out on the cell beyond its partner.
    #[inline]
    pub fn neighbour(&self, from: Point, direction: Direction) -> Option<Point> {
        let to = self.adjacent(from, direction)?;
        let is_portal = !self.portals.is_empty() && self.is_portal[self.size.index(to)];
        if is_portal { self.beyond_portals(to, direction) } else { Some(to) }
    }

    fn beyond_portals(&self, mut cell: Point, direction: Direction) -> Option<Point> {
        // One portal may lead into another, but a move from the floor enters none of them twice.
        for _ in 0..=2 * self.portals.len() {
            let Some(partner) = self.partner(cell) else { return Some(cell) };
            cell = self.adjacent(partner, direction)?;
        }
        None
    }

    /// The cell that touches this one, which may be a wall or a portal; `None` at a border that
    /// does not wrap.
    pub fn adjacent(&self, from: Point, direction: Direction) -> Option<Point> {
        let along = |at: u16, by: i32, side: u16| {
            let to = i32::from(at) + by;
            if (0..i32::from(side)).contains(&to) {
                return Some(to as u16);
            }
            // Wrapping a side of one or two would make a cell its own or a double neighbour.
            (self.edges == Edges::Wrap && side > 2).then(|| side - 1 - at)
        };
        let (dx, dy) = direction.offset();
        Some(Point::new(along(from.x, dx, self.size.width)?, along(from.y, dy, self.size.height)?))
    }

    /// The moves between two cells if there were no walls and no portals. They may cross an edge
    /// that wraps.
    pub fn distance(&self, from: Point, to: Point) -> u16 {
        let along = |gap: u16, side: u16| match self.edges {
            Edges::Walls => gap,
            Edges::Wrap => gap.min(side - gap),
        };
        along(from.x.abs_diff(to.x), self.size.width)
            + along(from.y.abs_diff(to.y), self.size.height)
    }

    /// The next cell in a direction, if it is floor.
    pub fn floor_toward(&self, from: Point, direction: Direction) -> Option<Point> {
        self.neighbour(from, direction).filter(|&to| !self.is_wall(to))
    }

    /// The cells straight ahead, up to a wall or the border. On a board that wraps, there may be no
    /// end to them.
    pub fn floor_ahead(&self, from: Point, direction: Direction) -> impl Iterator<Item = Point> {
        let onward = move |&cell: &Point| self.floor_toward(cell, direction);
        std::iter::successors(onward(&from), onward)
    }

    /// The floor cells that are one move away.
    pub fn exits(&self, from: Point) -> impl Iterator<Item = Point> {
        Direction::ALL.into_iter().filter_map(move |direction| self.floor_toward(from, direction))
    }

    /// The move that leads from a cell to its neighbour.
    pub fn direction(&self, from: Point, to: Point) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.neighbour(from, direction) == Some(to))
    }

    /// Every floor cell that can be reached from the given ones, nearest first.
    pub fn reachable(&self, from: &[Point]) -> Vec<Point> {
        let mut seen = Grid::filled(self.size, false);
        let mut is_new = |point| !std::mem::replace(&mut seen[point], true);
        let mut found: Vec<Point> = from.iter().copied().filter(|&point| is_new(point)).collect();
        let mut visited = 0;
        while let Some(&point) = found.get(visited) {
            found.extend(self.exits(point).filter(|&exit| is_new(exit)));
            visited += 1;
        }
        found
    }

    /// The cells of `reachable`, in an order that does not depend on where the search began.
    pub(super) fn floor_in_row_order(&self, from: &[Point]) -> Vec<Point> {
        let mut is_floor = Grid::filled(self.size, false);
        self.reachable(from).into_iter().for_each(|cell| is_floor[cell] = true);
        self.size.points().filter(|&cell| is_floor[cell]).collect()
    }
}
