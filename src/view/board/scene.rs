//! What is on the board, in terms that shapes and glyphs share.

use super::animation::Animations;
use crate::game::{Crash, Direction, Outcome, Point, Position, Snake, Tile};

/// Which of a move's two frames is showing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MovePhase {
    First,
    Second,
    /// Standing still, or too fast for two frames.
    #[default]
    Rest,
}

pub struct Scene<'a> {
    pub position: &'a Position,
    pub move_phase: MovePhase,
    pub animations: &'a Animations,
    /// An earlier run, after as many moves as this game has made.
    pub ghost: Option<&'a Snake>,
    /// Whether dotted lines mark the row and the column of the food.
    pub guides: bool,
    /// One for each snake while it waits to set off. Otherwise empty.
    pub name_tags: Vec<NameTag>,
    pub start_screen: Option<StartScreen>,
}

/// Whose snake this is, and the way in which it will set off.
#[derive(Clone)]
pub struct NameTag {
    pub name: String,
    pub course: Direction,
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

/// One cell of a snake, with the ways to its neighbours in the body.
pub(super) struct Segment {
    pub at: Point,
    pub to_tail: Option<Direction>,
    pub to_head: Option<Direction>,
    pub behind_head: usize,
}

/// More guides than this would be a mesh.
const MOST_GUIDED_FOODS: usize = 2;

/// The two characters that mark each pair of portals, so that pairs differ without colour.
pub(super) const PORTAL_MARKS: [[char; 2]; 4] = [['(', ')'], ['[', ']'], ['<', '>'], ['{', '}']];

impl Scene<'_> {
    /// Whether the snakes have yet to set off.
    pub(super) fn is_waiting(&self) -> bool {
        self.start_screen.is_some() || !self.name_tags.is_empty()
    }

    /// The crash with which a snake ended the game.
    pub(super) fn crash(&self, snake: usize) -> Option<Crash> {
        self.position.crashes[snake].filter(|_| self.position.outcome == Some(Outcome::Crashed))
    }

    pub(super) fn crashes(&self) -> impl Iterator<Item = Crash> {
        (0..self.position.snakes.len()).filter_map(|snake| self.crash(snake))
    }

    /// A snake that crashed faces what it hit, and one that waits faces the way it will go.
    pub(super) fn facing(&self, snake: usize) -> Direction {
        let crash = self.crash(snake).map(|crash| crash.toward);
        let course = self.name_tags.get(snake).map(|tag| tag.course);
        crash.or(course).unwrap_or(self.position.snakes[snake].heading())
    }

    /// The cells straight ahead of a snake, as far as the first thing that would stop it.
    pub(super) fn way_ahead(&self, snake: usize) -> impl Iterator<Item = Point> {
        let position = self.position;
        let snake = &position.snakes[snake];
        let next = move |&cell: &Point| position.board.neighbour(cell, snake.heading());
        std::iter::successors(next(&snake.head()), next)
            .take_while(|&cell| matches!(position.tile(cell), Tile::Empty | Tile::Food))
    }

    /// Whether a snake that leaves the board by this side comes back on the other.
    pub(super) fn wraps(&self, side: Direction) -> bool {
        let board = &self.position.board;
        let corner = match side {
            Direction::Up | Direction::Left => Point::new(0, 0),
            Direction::Down | Direction::Right => board.size().mirror(Point::new(0, 0)),
        };
        board.adjacent(corner, side).is_some()
    }

    /// The cell beside this one on the screen, which wrapping and portals do not change.
    pub(super) fn beside(&self, cell: Point, direction: Direction) -> Option<Point> {
        cell.shifted(direction.offset()).filter(|&near| self.position.board.size().contains(near))
    }

    /// Whether a move crosses neither the border nor a portal.
    pub(super) fn is_direct(&self, from: Point, direction: Direction) -> bool {
        self.beside(from, direction).is_some_and(|to| self.position.tile(to) != Tile::Portal)
    }

    /// Whether a cell is drawn as wall. Bricks are; the door is not.
    pub(super) fn is_wall(&self, cell: Point) -> bool {
        self.position.tile(cell) == Tile::Blocked && !self.position.is_door(cell)
    }

    /// Whether a cell shows nothing but floor.
    pub(super) fn is_bare(&self, cell: Point) -> bool {
        let position = self.position;
        position.tile(cell) == Tile::Empty
            && position.bonus.is_none_or(|bonus| bonus.at != cell)
            && position.warnings().all(|warning| warning != cell)
    }

    /// The cells that the guides run through.
    pub(super) fn guide_cells(&self) -> impl Iterator<Item = Point> {
        let position = self.position;
        let size = position.board.size();
        let are_shown =
            self.guides && position.food.len() <= MOST_GUIDED_FOODS && position.outcome.is_none();
        position.food.iter().filter(move |_| are_shown).flat_map(move |&food| {
            let row = (0..size.width).map(move |x| Point::new(x, food.y));
            row.chain((0..size.height).map(move |y| Point::new(food.x, y)))
        })
    }

    /// The cell that the tail has left and the way from it, while the tail is still on its way.
    pub(super) fn trailing(&self, snake: &Snake) -> Option<(Point, Direction)> {
        let vacated = snake.vacated().filter(|_| self.move_phase == MovePhase::First)?;
        Some((vacated, self.position.board.direction(vacated, snake.tail())?))
    }

    /// Tail first.
    pub(super) fn segments(&self, snake: &Snake) -> impl Iterator<Item = Segment> {
        let body = snake.body();
        let mut to_tail = None;
        body.iter().enumerate().map(move |(place, &at)| {
            let next = body.get(place + 1);
            let to_head = next.and_then(|&next| self.position.board.direction(at, next));
            let segment = Segment { at, to_tail, to_head, behind_head: body.len() - 1 - place };
            to_tail = to_head.map(Direction::opposite);
            segment
        })
    }
}
