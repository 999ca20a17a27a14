//! A scene, and what lies in it.

use std::sync::Arc;

use super::snake::{Path, Presence, SnakeFigure};
use crate::game::{Board, Direction, Grid, Point, Size};

/// Drawn art has two frames a move. Before this time, head and tail are half a cell behind.
pub const HALFWAY: f32 = 0.5;

pub struct Scene {
    /// The size, the edges and the portals. What is drawn as a wall is in `contents`.
    pub board: Arc<Board>,
    pub kind: BoardKind,
    pub contents: Grid<Content>,
    /// From the bottom up: warnings, food, the bonus, bricks, the door, portals, spikes and crates.
    pub items: Vec<Item>,
    pub snakes: Vec<SnakeFigure>,
    /// An earlier run, which lies under everything but the floor.
    pub ghost: Option<Path>,
    /// How far the last move has got. At 0 each head is still on the cell before its own, and at 1
    /// it has arrived. A game that stands still, or is too fast to glide, stays at 1.
    pub time: f32,
    /// How far the ending has spread down the bodies, from 0 to 1.
    pub ending: f32,
    /// How far a snake has got with bumping into what a puzzle refused it, from 0 to 1.
    pub nudge: Option<f32>,
    /// How far the confetti has fallen, from 0 to 1.
    pub confetti: Option<f32>,
    pub dust: Vec<Dust>,
    pub border_flash: Option<Flash>,
    /// The cells whose row and column are marked with a dotted line.
    pub guides: Vec<Point>,
    /// Each takes the best place that those before it have left free.
    pub labels: Vec<Label>,
    /// Whether the snakes have yet to set off.
    pub is_waiting: bool,
    /// A sentence that tells the player what to do.
    pub instruction: Option<String>,
    pub start_screen: Option<StartScreen>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardKind {
    RealTime,
    Puzzle,
    /// A puzzle with gravity.
    SideView,
}

/// The topmost thing on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Floor,
    /// Bricks are walls too. The door is not.
    Wall,
    Item,
    Snake,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    pub at: Point,
    pub kind: ItemKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemKind {
    /// A cell that is about to turn solid.
    Warning,
    Apple,
    /// It stays for `moves_left` more of its `moves`.
    Bonus {
        moves_left: u16,
        moves: u16,
    },
    /// A wall that has appeared during the game.
    Brick,
    /// The apples are those that the first snake has still to eat.
    ShutDoor {
        apples: u32,
    },
    OpenDoor,
    Portal {
        pair: usize,
    },
    Spikes {
        pointing: Direction,
    },
    /// While it slides or falls, it is so many cells to the right of its own and below it.
    Crate {
        shift: (f32, f32),
    },
}

impl Item {
    /// Lowers a crate by so many cells. The nearest cell becomes its own.
    pub(super) fn fall(&mut self, cells: f32) {
        if let ItemKind::Crate { shift: (_, down) } = &mut self.kind {
            self.at.y += cells.round() as u16;
            *down += cells - cells.round();
        }
    }
}

impl ItemKind {
    pub fn is_crate(self) -> bool {
        matches!(self, Self::Crate { .. })
    }

    pub fn is_meal(self) -> bool {
        matches!(self, Self::Apple | Self::Bonus { .. })
    }

    pub fn is_door(self) -> bool {
        matches!(self, Self::ShutDoor { .. } | Self::OpenDoor)
    }
}

/// Dust rises from the foot of a cell in which something has landed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dust {
    pub at: Point,
    /// From 0 to 1.
    pub progress: f32,
}

/// The digit that stands for a pair of portals, as in a maze file.
pub fn portal_digit(pair: usize) -> char {
    char::from(b'1' + pair as u8)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flash {
    Triumph,
    Defeat,
}

/// Words or a sign on the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Label {
    /// The way in which a snake will go, before the start and after a flip.
    Arrow {
        snake: usize,
    },
    Name {
        snake: usize,
        name: String,
    },
    Exit {
        at: Point,
        is_open: bool,
    },
    Level(u32),
    /// The meal that lay here did not flip its snake.
    NoFlip(Point),
    /// The points of a meal, which rise from where it lay as `progress` goes from 0 to 1.
    Points {
        at: Point,
        points: u64,
        progress: f32,
    },
}

/// The title, and what a player can do from it.
pub struct StartScreen {
    /// How to start a game at once.
    pub prompt: String,
    pub offers: Vec<Offer>,
}

/// Something that one key opens.
pub struct Offer {
    pub key: String,
    pub label: String,
    /// Left out where room is short.
    pub detail: String,
}

impl Scene {
    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn is_puzzle(&self) -> bool {
        self.kind != BoardKind::RealTime
    }

    /// Whether a wall of the board itself stands here, and not a brick or the door.
    pub fn is_fixed_wall(&self, cell: Point) -> bool {
        self.contents[cell] == Content::Wall && self.board.is_wall(cell)
    }

    /// Seen from the side, earth lies under the whole board. The rest of the border is like the
    /// cell that it touches.
    pub fn is_earth(&self, (x, y): (i32, i32)) -> bool {
        let Size { width, height } = self.size();
        let within = |place: i32, length: u16| place.clamp(0, i32::from(length) - 1) as u16;
        let cell = Point::new(within(x, width), within(y, height));
        y >= height.into() || self.is_fixed_wall(cell)
    }

    /// Brings `contents` up to date, after snakes or crates have been moved.
    pub(super) fn update_contents(&mut self) {
        for cell in self.size().points() {
            if self.contents[cell] != Content::Wall {
                self.contents[cell] = Content::Floor;
            }
        }
        for item in &self.items {
            self.contents[item.at] = Content::Item;
        }
        for cell in Vec::from_iter(self.bodies().flat_map(|(_, snake)| snake.path.cells())) {
            self.contents[cell] = Content::Snake;
        }
    }

    /// The title stands best on a floor without a pattern.
    pub fn has_plain_floor(&self) -> bool {
        self.start_screen.is_some()
    }

    /// Whether a move or an effect is under way.
    pub fn is_moving(&self) -> bool {
        let is_rising = |label: &Label| matches!(label, Label::Points { .. });
        self.time < 1.0
            || self.ending < 1.0
            || self.nudge.is_some()
            || self.confetti.is_some()
            || self.labels.iter().any(is_rising)
    }

    /// Each snake that has not left by the door, with its index.
    pub fn bodies(&self) -> impl Iterator<Item = (usize, &SnakeFigure)> {
        self.snakes.iter().enumerate().filter(|(_, snake)| snake.presence != Presence::Gone)
    }

    /// Each snake whose head is still on the board, with its index.
    pub fn heads(&self) -> impl Iterator<Item = (usize, &SnakeFigure)> {
        self.snakes.iter().enumerate().filter(|(_, snake)| snake.presence == Presence::Whole)
    }

    /// Whether a snake that leaves the board by this side comes back on the other.
    pub fn wraps(&self, side: Direction) -> bool {
        let corner = match side {
            Direction::Up | Direction::Left => Point::new(0, 0),
            Direction::Down | Direction::Right => self.size().mirror(Point::new(0, 0)),
        };
        self.board.adjacent(corner, side).is_some()
    }

    /// The cell beside this one on the screen, which wrapping and portals do not change.
    pub fn beside(&self, cell: Point, direction: Direction) -> Option<Point> {
        cell.shifted(direction.offset()).filter(|&near| self.size().contains(near))
    }

    /// Every cell with this content, in row order.
    pub fn cells_with(&self, content: Content) -> impl Iterator<Item = Point> {
        self.size().points().filter(move |&cell| self.contents[cell] == content)
    }

    /// The cell beside this one on the screen, if nothing lies on it.
    pub fn floor_beside(&self, cell: Point, direction: Direction) -> Option<Point> {
        self.beside(cell, direction).filter(|&near| self.contents[near] == Content::Floor)
    }

    /// The cells that the guides run through.
    pub fn guide_cells(&self) -> impl Iterator<Item = Point> {
        let size = self.size();
        self.guides.iter().flat_map(move |&food| {
            let row = (0..size.width).map(move |x| Point::new(x, food.y));
            row.chain((0..size.height).map(move |y| Point::new(food.x, y)))
        })
    }
}
