//! A board as the search sees it: how one is made up and changed, and whether it looks like a place.

use std::ops::RangeInclusive;

use crate::game::{Board, Edges, GameState, Pieces, Point, Random, Size, Start};
use crate::levels::stage_plan::PuzzlePlan;

pub const HEIGHT: usize = 8;
const WIDTHS: RangeInclusive<usize> = 9..=15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Air,
    Ground,
    Spikes,
    Apple,
    Crate,
    Door,
    /// One of three cells in a row, of which the rightmost is the head.
    Snake,
}

/// A column and a row. Row 0 is the lowest.
pub type Place = (usize, usize);

/// What lies inside the border of a gravity puzzle.
#[derive(Clone, PartialEq, Eq)]
pub struct Landscape {
    columns: Vec<[Cell; HEIGHT]>,
}

impl Landscape {
    /// Terraces, a pit of spikes and a few ledges, with everything else dropped on them.
    pub fn random(apples: usize, crates: usize, random: &mut Random) -> Self {
        // A crate on a wide floor has too many positions.
        let width = WIDTHS.start() + random.below(if crates > 0 { 1 } else { 3 });
        let mut land = Self { columns: Vec::new() };
        while land.width() < width {
            let height = 1 + random.below(4);
            let column = std::array::from_fn(|y| if y < height { Cell::Ground } else { Cell::Air });
            land.columns.extend(vec![column; 1 + random.below(4)]);
        }
        land.columns.truncate(width);
        for _ in 0..random.below(3) {
            let corner = (random.below(width), 3 + random.below(3));
            land.paint(corner, (2 + random.below(3), 1), Cell::Ground);
        }
        let (x, y) = land.random_landing(random);
        land.paint((x, y - 1), (1 + random.below(3), 1), Cell::Spikes);
        let things =
            [(Cell::Snake, 1), (Cell::Door, 1), (Cell::Apple, apples), (Cell::Crate, crates)];
        for thing in things.into_iter().flat_map(|(thing, count)| vec![thing; count]) {
            land.drop_in(thing, land.random_landing(random), random);
        }
        land
    }

    /// Makes one small change, which may leave the board untidy.
    pub fn change(&mut self, random: &mut Random) {
        let corner = (random.below(self.width()), random.below(HEIGHT - 1));
        let size = random.pick(&[(1, 1), (1, 1), (2, 1), (3, 1), (1, 2), (1, 3), (2, 2)]);
        let (x, y) = self.landing(corner);
        // The changes that most often lead uphill have the most chances.
        match random.below(32) {
            0..10 => self.paint(corner, size, Cell::Ground),
            10..17 => self.paint(corner, size, Cell::Air),
            17..24 => self.paint((x, y - random.below(2)), (size.0, 1), Cell::Spikes),
            24 => self.columns.insert(x, self.columns[x]),
            25 => _ = self.columns.remove(x),
            _ => self.move_a_thing(random),
        }
    }

    fn move_a_thing(&mut self, random: &mut Random) {
        let kinds = [Cell::Apple, Cell::Apple, Cell::Crate, Cell::Door];
        let mut things: Vec<Place> =
            kinds.into_iter().flat_map(|kind| self.places_of(kind)).collect();
        things.extend(self.places_of(Cell::Snake).last());
        let (x, y) = random.pick(&things);
        let thing = self.cell((x, y));
        self.columns[x][y] = Cell::Air;
        if thing == Cell::Snake {
            *self = self.without(Cell::Snake);
        }
        let near = (x + random.below(5)).saturating_sub(2).min(self.width() - 1);
        let places = [self.landing((near, y)), self.random_landing(random)];
        self.drop_in(thing, random.pick(&places), random);
    }

    /// Only an apple may hang in the air.
    fn drop_in(&mut self, thing: Cell, (x, y): Place, random: &mut Random) {
        match thing {
            Cell::Snake => self.paint((x.saturating_sub(1), y), (3, 1), thing),
            Cell::Apple => self.paint((x, y + random.below(3)), (1, 1), thing),
            _ => self.paint((x, y), (1, 1), thing),
        }
    }

    /// Fills a rectangle from its lower left corner, but leaves the things in it.
    fn paint(&mut self, (x, y): Place, (width, height): (usize, usize), paint: Cell) {
        for column in self.columns.iter_mut().skip(x).take(width) {
            for cell in column.iter_mut().skip(y).take(height).filter(|cell| !cell.is_thing()) {
                *cell = paint;
            }
        }
    }

    /// The board with air in place of one kind of cell, or ground where that is in the lowest row.
    pub fn without(&self, kind: Cell) -> Self {
        let mut land = self.clone();
        for (x, y) in self.places_of(kind) {
            land.columns[x][y] = if y == 0 { Cell::Ground } else { Cell::Air };
        }
        land
    }

    /// The boards that lack a column or have one rectangle painted over, the least cluttered first.
    pub fn simpler_boards(&self) -> Vec<Self> {
        let mut boards = vec![self.clone(); self.width()];
        for (x, board) in boards.iter_mut().enumerate() {
            board.columns.remove(x);
        }
        let clutter = self.clutter();
        for corner in self.places() {
            for size in (1..=6).flat_map(|width| (1..=4).map(move |height| (width, height))) {
                for paint in [Cell::Air, Cell::Ground, Cell::Spikes] {
                    let mut board = self.clone();
                    board.paint(corner, size, paint);
                    if board != *self && board.clutter() < clutter && !boards.contains(&board) {
                        boards.push(board);
                    }
                }
            }
        }
        boards.sort_by_cached_key(Self::clutter);
        boards
    }

    /// The place just over the ground that a place is in or above.
    fn landing(&self, (x, mut y): Place) -> Place {
        let is_ground = |y: usize| y == 0 || self.columns[x][y] == Cell::Ground;
        while !is_ground(y) {
            y -= 1;
        }
        while y + 1 < HEIGHT && is_ground(y) {
            y += 1;
        }
        (x, y)
    }

    fn random_landing(&self, random: &mut Random) -> Place {
        self.landing((random.below(self.width()), random.below(HEIGHT)))
    }

    pub fn width(&self) -> usize {
        self.columns.len()
    }

    pub fn count(&self, cell: Cell) -> usize {
        self.columns.as_flattened().iter().filter(|&&other| other == cell).count()
    }

    pub fn cell(&self, (x, y): Place) -> Cell {
        self.columns[x][y]
    }

    fn places(&self) -> impl Iterator<Item = Place> + use<> {
        (0..self.width() * HEIGHT).map(|index| (index / HEIGHT, index % HEIGHT))
    }

    /// From left to right.
    pub fn places_of(&self, cell: Cell) -> impl Iterator<Item = Place> {
        let cells = self.places().zip(self.columns.as_flattened());
        cells.filter(move |&(_, &other)| other == cell).map(|(at, _)| at)
    }

    /// What lies to the left and to the right, inside the border.
    fn beside(&self, (x, y): Place) -> [Option<Cell>; 2] {
        [x.wrapping_sub(1), x + 1].map(|x| Some(self.columns.get(x)?[y]))
    }

    fn neighbours(&self, (x, y): Place) -> impl Iterator<Item = Place> {
        let around = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
        around.into_iter().filter(|&(x, y)| x < self.width() && y < HEIGHT)
    }

    /// The board must have its snake and its door.
    pub fn game(&self) -> GameState {
        let point = |(x, y): Place| Point::new(x as u16, (HEIGHT - 1 - y) as u16);
        let points = |cell| -> Vec<Point> { self.places_of(cell).map(point).collect() };
        let size = Size::new(self.width() as u16, HEIGHT as u16);
        let place = |at: Point| (usize::from(at.x), HEIGHT - 1 - usize::from(at.y));
        let [apples, spikes, crates] = [Cell::Apple, Cell::Spikes, Cell::Crate].map(points);
        let board = Board::new(size, Edges::Walls, |at| self.cell(place(at)) == Cell::Ground)
            .with_pieces(Pieces { apples, spikes, crates });
        let start = Start::whole(&board, points(Cell::Snake));
        let door = points(Cell::Door)[0];
        GameState::new(&PuzzlePlan { board, start, door, flips: false, gravity: true }.setup())
    }

    /// Whether the board looks like a place, with one whole snake and one door in it.
    pub fn is_tidy(&self) -> bool {
        let snake: Vec<Place> = self.places_of(Cell::Snake).collect();
        let &[(x, y), middle, head] = &snake[..] else { return false };
        let touches_only_at_a_corner = |[a, b, c, d]: [bool; 4]| a == d && b == c && a != b;
        WIDTHS.contains(&self.width())
            && [middle, head] == [(x + 1, y), (x + 2, y)]
            && self.count(Cell::Door) == 1
            && self.places().all(|at| self.belongs_at(at))
            && !self.squares_of_ground().any(touches_only_at_a_corner)
            && !self.has_sealed_cave()
    }

    fn belongs_at(&self, (x, y): Place) -> bool {
        let is_on_ground = y == 0 || self.cell((x, y - 1)) == Cell::Ground;
        match self.cell((x, y)) {
            Cell::Air => y > 0,
            _ if y == HEIGHT - 1 => false,
            Cell::Ground => {
                is_on_ground || self.neighbours((x, y)).any(|at| self.cell(at) == Cell::Ground)
            }
            // A lone spike in the floor looks like an accident.
            Cell::Spikes if y == 0 && !self.beside((x, y)).contains(&Some(Cell::Spikes)) => false,
            Cell::Spikes => is_on_ground && self.cell((x, y + 1)) != Cell::Ground,
            Cell::Apple => y > 0,
            // A crate on the lowest ground or beside a wall is seldom of use.
            Cell::Crate => {
                let is_open = |cell| matches!(cell, Some(Cell::Air | Cell::Snake));
                y > 1 && is_on_ground && self.beside((x, y)).into_iter().all(is_open)
            }
            Cell::Door | Cell::Snake => y > 0 && is_on_ground,
        }
    }

    /// For each square of four cells, column by column, which of them are ground.
    fn squares_of_ground(&self) -> impl Iterator<Item = [bool; 4]> {
        self.columns.windows(2).flat_map(|pair| {
            let square = |y: usize| [pair[0][y], pair[0][y + 1], pair[1][y], pair[1][y + 1]];
            (0..HEIGHT - 1).map(move |y| square(y).map(|cell| cell == Cell::Ground))
        })
    }

    fn has_sealed_cave(&self) -> bool {
        let mut filled = self.clone();
        let mut open = vec![(0, HEIGHT - 1)];
        while let Some((x, y)) = open.pop() {
            if std::mem::replace(&mut filled.columns[x][y], Cell::Ground) != Cell::Ground {
                open.extend(self.neighbours((x, y)));
            }
        }
        filled.columns.iter().flatten().any(|&cell| cell != Cell::Ground)
    }

    /// The corners in the outline of the ground.
    pub fn corners(&self) -> usize {
        self.squares_of_ground().filter(|&[a, b, c, d]| a ^ b ^ c ^ d).count()
    }

    /// How much there is to take in: corners, width, rows of spikes, and ground high in the sky.
    pub fn clutter(&self) -> usize {
        let ends_a_row = |&at: &Place| self.beside(at)[1] != Some(Cell::Spikes);
        let rows_of_spikes = self.places_of(Cell::Spikes).filter(ends_a_row).count();
        let high_ground = self.places_of(Cell::Ground).filter(|&(_, y)| y >= HEIGHT - 3).count();
        3 * self.corners() + 2 * self.width() + 5 * rows_of_spikes + high_ground
    }
}

impl Cell {
    fn is_thing(self) -> bool {
        !matches!(self, Self::Air | Self::Ground | Self::Spikes)
    }
}
