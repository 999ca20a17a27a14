//! Portals that a maze file places: `portals = A B` makes a pair of each of those characters.

use super::drawing::Place;
use super::reader::MazeFile;
use crate::game::{Board, Direction, Point};
use crate::text::ParseError;

impl MazeFile {
    /// The characters that stand for portals, as they are typed.
    pub fn portal_marks(&self) -> Vec<&str> {
        let marks = self.header.get("portals").map(|field| field.words()).unwrap_or_default();
        if matches!(marks[..], [word] if word.eq_ignore_ascii_case("none")) {
            return Vec::new();
        }
        marks
    }

    pub(super) fn add_portals(&self, board: Board) -> Result<Board, ParseError> {
        let Some(field) = self.header.get("portals") else { return Ok(board) };
        let marks = self.portal_marks();
        if marks.len() > Board::MAX_PORTAL_PAIRS {
            let most = Board::MAX_PORTAL_PAIRS;
            return Err(field.error(format!("a maze has at most {most} pairs of portals")));
        }
        let mut pairs: Vec<[Place; 2]> = Vec::new();
        for (index, mark) in marks.iter().enumerate() {
            pairs.push(self.drawing.places(mark, field)?);
            if marks[..index].contains(mark) {
                return Err(field.error(format!("'{mark}' is listed twice")));
            }
        }
        let board = board.with_portals(pairs.iter().map(|pair| pair.map(|end| end.cell)));
        for &[first, second] in &pairs {
            if let Some(end) =
                [first, second].iter().find(|end| leads_straight_back(&board, end.cell))
            {
                return Err(ParseError::at(end.line, too_close(first.cell.distance(second.cell))));
            }
        }
        Ok(board)
    }
}

fn too_close(distance: u16) -> String {
    const AMPLE: u16 = 4;
    if distance >= AMPLE {
        return "a portal here leads through another into the snake's own neck: move one".into();
    }
    format!(
        "a portal is too close to its partner, and would lead the snake into its own neck: the \
         distance in rows plus columns is {distance}, and {AMPLE} is enough"
    )
}

/// Whether a way through this portal ends on the cell where it began, or on one beside that.
fn leads_straight_back(board: &Board, portal: Point) -> bool {
    Direction::ALL.into_iter().any(|way| {
        let entrance = board.adjacent(portal, way.opposite());
        let entrance = entrance.filter(|&at| !board.is_wall(at) && board.partner(at).is_none());
        entrance.is_some_and(|from| {
            board.floor_toward(from, way).is_some_and(|to| from.distance(to) <= 1)
        })
    })
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::game::Edges;
    use crate::game::testing::points;
    use crate::levels::maze::Maze;

    const DRAWING: &str = "start\n#########\n#@ A# A #\n#b  #  b#\n#########\nend";

    fn portals(text: &str) -> Result<Vec<Point>, ParseError> {
        let maze = Maze::read(&MazeFile::parse(text, Path::new("x"))?)?;
        Ok(maze.board(Edges::Wrap).unwrap().portals().concat())
    }

    #[test]
    fn letters_are_portals_only_where_the_header_says_so() {
        for (header, cells) in [
            ("", &[][..]),
            ("portals = none", &[]),
            ("portals = A", &[(2, 0), (5, 0)]),
            ("Portals = b, A ; two pairs", &[(0, 1), (6, 1), (2, 0), (5, 0)]),
        ] {
            assert_eq!(portals(&format!("{header}\n{DRAWING}")), Ok(points(cells)), "{header}");
        }
    }

    #[test]
    fn a_wrong_portal_is_refused_with_its_line() {
        let cases = [
            ("C", DRAWING.to_owned(), 1, "no 'C'"),
            ("AB", DRAWING.to_owned(), 1, "cannot be a mark"),
            ("@", DRAWING.to_owned(), 1, "cannot be a mark"),
            ("A A", DRAWING.to_owned(), 1, "listed twice"),
            ("1 2 3 4 5", DRAWING.to_owned(), 1, "at most 4"),
            ("A", DRAWING.replace("# A", "#  "), 4, "no partner"),
            ("A", DRAWING.replace("#b", "#A"), 5, "too many"),
            ("b", DRAWING.replace("b#", " b"), 5, "on the border"),
            ("A", DRAWING.replace("A# A", "A  A"), 4, "columns is 3, and 4 is enough"),
        ];
        for (marks, drawing, line, cause) in cases {
            let error = portals(&format!("portals = {marks}\n{drawing}")).unwrap_err();
            assert!(error.line == Some(line) && error.cause.contains(cause), "{cause}: {error}");
        }
    }
}
