//! A snake in a scene: a path with a face.

use crate::game::{Board, Direction, Point, Snake};

pub struct SnakeFigure {
    pub path: Path,
    pub face: Face,
    pub presence: Presence,
    /// How much of one more cell it has slid out by the door, from 0 to 1.
    pub slid: f32,
    /// While it falls, it is so much of a cell below its path, or above it.
    pub drop: f32,
    pub is_falling: bool,
    /// The number of the move that laid the head. Each segment behind it was laid a move earlier.
    pub head_move: u64,
    /// The meal that lay on the head's cell until this move.
    pub biting: Option<Swallowed>,
    pub swallowed: Vec<Swallowed>,
    /// The next few cells straight ahead, as far as the first thing that would stop it.
    pub way_ahead: Vec<Point>,
    /// What it ran into, in the direction that it faces.
    pub crash: Option<Impact>,
}

/// How much is left on the board of a snake that may be sliding out by the door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Whole,
    /// Its path ends beside the door, and leads into it as into a portal.
    HeadGone,
    Gone,
}

/// The cells of a body, and how they are joined.
pub struct Path {
    /// Tail first. Never empty.
    pub segments: Vec<Segment>,
    /// The cell that the tail is leaving in this move, unless the snake grew or flipped.
    pub vacated: Option<Segment>,
    /// A snake that crashed faces what it hit, and one that waits faces the way it will go.
    pub facing: Direction,
    /// Whether head and tail changed places in this move. Then neither glides.
    pub has_flipped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub at: Point,
    /// The tail's leads to the cell that it is leaving, if there is one.
    pub to_tail: Option<Link>,
    pub to_head: Option<Link>,
    pub behind_head: usize,
}

/// The side by which a body leaves a cell, and what lies on that side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub way: Direction,
    pub passage: Passage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passage {
    /// The next segment.
    Direct,
    /// A border that wraps.
    Edge,
    /// A portal. The next segment lies beside its partner.
    Portal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Awake,
    /// A meal is just ahead.
    Hungry,
    Happy,
    /// Its time has run out.
    Asleep,
    Dead,
}

impl Face {
    /// Whether it is not one of those that an ending brings.
    pub fn is_playing(self) -> bool {
        matches!(self, Self::Awake | Self::Hungry)
    }
}

/// A meal inside a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swallowed {
    /// Where it is when the move is complete.
    pub behind_head: usize,
    pub is_bonus: bool,
}

impl Swallowed {
    /// The segments by which it falls behind the head in each move.
    pub const SPEED: u64 = 2;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impact {
    Border,
    Cell(Point),
    /// It has fallen into these, with any part of its body.
    Spikes(Point),
}

impl SnakeFigure {
    pub fn meal_in(&self, segment: &Segment) -> Option<Swallowed> {
        self.swallowed.iter().copied().find(|meal| meal.behind_head == segment.behind_head)
    }

    /// Lowers it by so many cells. The nearest cells become its path.
    pub(super) fn fall(&mut self, cells: f32) {
        self.path.segments.iter_mut().for_each(|segment| segment.at.y += cells.round() as u16);
        self.path.vacated = None;
        self.drop = cells - cells.round();
        self.way_ahead.clear();
        self.face = Face::Awake;
    }

    /// Moves a snake whose head is in the door on by so many cells. Returns those that it leaves.
    pub(super) fn slide_out(&mut self, cells: usize) -> Vec<Point> {
        if cells == 0 {
            return Vec::new();
        }
        let outside = self.path.segments.len() - 1;
        let left = self.path.cells().take(cells.min(outside)).collect();
        if cells >= outside {
            self.presence = Presence::Gone;
            return left;
        }
        self.presence = Presence::HeadGone;
        self.head_move += cells as u64;
        self.path.vacated = None;
        let segments = &mut self.path.segments;
        segments.pop();
        segments.drain(..cells);
        segments.iter_mut().for_each(|segment| segment.behind_head += cells);
        if let Some(Segment { to_head: Some(link), .. }) = segments.last_mut() {
            link.passage = Passage::Portal;
        }
        left
    }
}

impl Path {
    pub(super) fn of(snake: &Snake, board: &Board) -> Self {
        let cells = || snake.vacated().into_iter().chain(snake.body().iter().copied());
        let unlinked =
            |(at, behind_head)| Segment { at, to_tail: None, to_head: None, behind_head };
        let mut segments: Vec<Segment> =
            cells().zip((0..cells().count()).rev()).map(unlinked).collect();
        for front in 1..segments.len() {
            let (from, to) = (segments[front - 1].at, segments[front].at);
            if let Some(way) = board.direction(from, to) {
                segments[front - 1].to_head = Some(Link::new(from, way, board));
                segments[front].to_tail = Some(Link::new(to, way.opposite(), board));
            }
        }
        let vacated = snake.vacated().map(|_| segments.remove(0));
        Self { segments, vacated, facing: snake.heading(), has_flipped: false }
    }

    pub fn head(&self) -> Segment {
        self.segments[self.segments.len() - 1]
    }

    pub fn cells(&self) -> impl Iterator<Item = Point> {
        self.segments.iter().map(|segment| segment.at)
    }
}

impl Link {
    fn new(from: Point, way: Direction, board: &Board) -> Self {
        let passage = match from.shifted(way.offset()) {
            Some(cell) if board.partner(cell).is_some() => Passage::Portal,
            Some(cell) if board.size().contains(cell) => Passage::Direct,
            _ => Passage::Edge,
        };
        Self { way, passage }
    }
}
