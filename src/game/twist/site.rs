//! Where a brick or a portal may take a cell away from the floor.
//!
//! Each question is answered from the cells close by, so it costs the same on any board.

use crate::game::board::Board;
use crate::game::geometry::Direction::{Down, Left, Right, Up};
use crate::game::geometry::{Direction, Point};

/// How many cells straight ahead of a head are kept clear.
const CLEAR_AHEAD: usize = 4;
const CORNERS: [[Direction; 2]; 4] = [[Up, Right], [Right, Down], [Down, Left], [Left, Up]];

/// Whether a cell is beside a head, or so close ahead of it that a player could not react.
pub fn is_just_ahead(board: &Board, head: Point, heading: Direction, cell: Point) -> bool {
    let ahead = board.floor_ahead(head, heading).take(CLEAR_AHEAD);
    ahead.chain(board.exits(head)).any(|near| near == cell)
}

/// A board on which something is about to be placed.
pub struct Site<'a> {
    pub board: &'a Board,
    pub door: Option<Point>,
    /// Floor that counts as wall, because it is already promised to something else.
    pub reserved: &'a [Point],
}

impl Site<'_> {
    fn is_floor(&self, cell: Point) -> bool {
        !self.board.is_wall(cell) && !self.is_passage(cell) && !self.reserved.contains(&cell)
    }

    /// Whether the cell that touches `cell` on one side is floor.
    pub fn has_floor_toward(&self, cell: Point, side: Direction) -> bool {
        self.board.adjacent(cell, side).is_some_and(|near| self.is_floor(near))
    }

    /// Whether all eight cells around this one are floor.
    pub fn is_in_the_open(&self, cell: Point) -> bool {
        self.around(cell).filter(|&near| self.is_floor(near)).count() == 8
    }

    /// Whether the floor can lose this cell with no harm: no portal or door is obstructed, no
    /// dead end appears, and the floor stays in one piece.
    pub fn can_spare(&self, cell: Point) -> bool {
        self.is_floor(cell)
            && !self.around(cell).any(|near| self.is_passage(near))
            && self.has_way_around(cell)
            && self.floor_beside(cell).all(|near| self.floor_beside(near).count() > 2)
    }

    /// Whether the floor cells beside this one are joined to each other by the corners between.
    fn has_way_around(&self, cell: Point) -> bool {
        let is_joined = |&sides: &[Direction; 2]| {
            sides.iter().all(|&side| self.has_floor_toward(cell, side))
                && self.corner(cell, sides).is_some_and(|corner| self.is_floor(corner))
        };
        self.floor_beside(cell).count() <= CORNERS.into_iter().filter(is_joined).count() + 1
    }

    fn is_passage(&self, cell: Point) -> bool {
        self.door == Some(cell) || self.board.partner(cell).is_some()
    }

    fn beside(&self, cell: Point) -> impl Iterator<Item = Point> {
        Direction::ALL.into_iter().filter_map(move |side| self.board.adjacent(cell, side))
    }

    fn floor_beside(&self, cell: Point) -> impl Iterator<Item = Point> {
        self.beside(cell).filter(|&near| self.is_floor(near))
    }

    fn corner(&self, cell: Point, [first, second]: [Direction; 2]) -> Option<Point> {
        self.board.adjacent(self.board.adjacent(cell, first)?, second)
    }

    fn around(&self, cell: Point) -> impl Iterator<Item = Point> {
        let corners = CORNERS.into_iter().filter_map(move |sides| self.corner(cell, sides));
        self.beside(cell).chain(corners)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::drawn;
    use crate::levels::Mode;

    /// Asks about the cell that is marked `?`.
    fn can_spare(picture: &[&str]) -> bool {
        let board = drawn(Mode::Calm.preset().rules, picture).board;
        let cell = board.size().point(picture.concat().find('?').unwrap());
        Site { board: &board, door: None, reserved: &[] }.can_spare(cell)
    }

    #[test]
    fn only_a_cell_that_nothing_depends_on_can_be_spared() {
        assert!(can_spare(&["?..", "...", "..."]));
        assert!(can_spare(&["...?...", "......."]), "a passage of one cell remains");
        assert!(!can_spare(&[".?..", "....", "...."]), "the corner would be a dead end");
        assert!(!can_spare(&["...?...", "....#..", "....#.."]), "the floor would be cut in two");
        assert!(
            !can_spare(&["......1", "...?...", "...1...", "......."]),
            "it is a portal's way out"
        );
    }
}
