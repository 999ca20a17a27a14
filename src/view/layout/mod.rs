//! How large the board is drawn, and where.

mod area;
mod zoom;

pub use area::{Area, COLUMN, ROW};
pub use zoom::Zoom;

use super::frame::Rect;
use super::look::{Look, Technique};
use crate::game::{Direction, Point, Size};

/// Room for the shortest dialog and the hints.
const LEAST_WINDOW: Size = Size::new(30, 8);
/// The most columns that a cell takes in pixels, and the most pixels, which bound a frame's cost.
const WIDEST_CELL: (u16, u16) = (12, 128);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Pixels {
        /// Where the top left cell lies within the border. It is square.
        first_cell: Area,
    },
    Shapes(Zoom),
    /// A row and one or two columns a cell.
    Glyphs {
        columns: u16,
    },
}

impl Scale {
    /// Largest first. A glyph a cell comes before half a character, because a glyph has a shape.
    fn choices(board: Size, look: &Look) -> Vec<Self> {
        if let Some(pixels) = look.pixels {
            let widest = (WIDEST_CELL.1 / pixels.character.width).clamp(1, WIDEST_CELL.0);
            return (1..=widest).rev().map(|columns| Self::in_pixels(columns, board)).collect();
        }
        let [wide, narrow] = [2, 1].map(|columns| Self::Glyphs { columns });
        match look.technique {
            Technique::Blocks => {
                let large = [12, 10, 8, 6, 5, 4, 3].map(Zoom::in_blocks).map(Self::Shapes);
                [&large[..], &[Self::Shapes(Zoom::SMALL), narrow, Self::Shapes(Zoom::TINY)]]
                    .concat()
            }
            Technique::Spaces => {
                let large = [4, 3, 2].map(Zoom::in_spaces).map(Self::Shapes);
                [&large[..], &[wide, narrow]].concat()
            }
            Technique::Ascii => vec![wide, narrow],
        }
    }

    /// The border takes a row at the top, or half a row where the board has half a row over. The
    /// smallest scale must fit wherever text does, and always takes half.
    fn in_pixels(columns: u16, board: Size) -> Self {
        let side = i32::from(columns) * COLUMN;
        let is_half = columns == 1 || i32::from(board.height) * side % ROW != 0;
        Self::Pixels {
            first_cell: Area::new(COLUMN, if is_half { ROW / 2 } else { ROW }, side, side),
        }
    }

    /// Columns and rows, border included.
    fn extent(self, board: Size) -> Size {
        match self {
            Self::Pixels { .. } => {
                let last = self.block(Point::new(board.width - 1, board.height - 1));
                Size::new((last.right / COLUMN + 1) as u16, (last.bottom / ROW + 1) as u16)
            }
            Self::Glyphs { columns } => Size::new(board.width * columns + 2, board.height + 2),
            Self::Shapes(zoom) => {
                let outside = zoom.floor(board).grown(zoom.border);
                Size::new(
                    (outside.right / COLUMN) as u16,
                    ((outside.bottom + ROW - 1) / ROW) as u16,
                )
            }
        }
    }

    fn block(self, cell: Point) -> Area {
        match self {
            Self::Pixels { first_cell } => first_cell
                .shifted(Direction::Right, i32::from(cell.x) * first_cell.width())
                .shifted(Direction::Down, i32::from(cell.y) * first_cell.height()),
            Self::Shapes(zoom) => zoom.block(cell),
            Self::Glyphs { columns } => {
                let width = i32::from(columns) * COLUMN;
                let top = ROW + i32::from(cell.y) * ROW;
                Area::new(COLUMN + i32::from(cell.x) * width, top, width, ROW)
            }
        }
    }
}

pub struct Layout {
    pub scale: Scale,
    /// The board and its border.
    pub board: Rect,
}

impl Layout {
    /// The largest scale that fits, centred, or else the least window that would do.
    /// With `has_bars`, a line above the board and one below it stay free.
    pub fn fit(board: Size, window: Size, has_bars: bool, look: &Look) -> Result<Self, Size> {
        let mut needed = window;
        for scale in Scale::choices(board, look) {
            let size = scale.extent(board);
            needed = if has_bars {
                Size::new(
                    size.width.max(LEAST_WINDOW.width),
                    (size.height + 2).max(LEAST_WINDOW.height),
                )
            } else {
                size
            };
            if needed.width <= window.width && needed.height <= window.height {
                let at =
                    Point::new((window.width - size.width) / 2, (window.height - size.height) / 2);
                return Ok(Self { scale, board: Rect { at, size } });
            }
        }
        Err(needed)
    }

    /// The characters of the board that show none of the border.
    pub fn inside_border(&self) -> Rect {
        let side = match self.scale {
            Scale::Shapes(zoom) => (zoom.border / COLUMN) as u16,
            Scale::Pixels { .. } | Scale::Glyphs { .. } => 1,
        };
        let Rect { at, size } = self.board;
        let size = Size::new(size.width - 2 * side, size.height.saturating_sub(2));
        Rect { at: Point::new(at.x + side, at.y + 1), size }
    }

    /// The part of the window that shows a cell.
    pub fn cell(&self, cell: Point) -> Rect {
        let block = self.scale.block(cell);
        self.characters(match self.scale {
            // A head and an apple reach into the margin.
            Scale::Shapes(zoom) => block.grown(zoom.margin / 2),
            Scale::Pixels { .. } | Scale::Glyphs { .. } => block,
        })
    }

    /// The part of the window that shows a cell and the ring of cells around it.
    pub fn surroundings(&self, cell: Point) -> Rect {
        let block = self.scale.block(cell);
        let diagonal = self.scale.block(Point::new(cell.x + 1, cell.y + 1));
        let across = diagonal.left - block.left;
        let down = diagonal.top - block.top;
        self.characters(Area { left: block.left - across, top: block.top - down, ..diagonal })
    }

    /// The characters of the board that an area touches.
    fn characters(&self, area: Area) -> Rect {
        let Rect { at, size } = self.board;
        let column = |dots: i32| (dots / COLUMN).clamp(0, size.width.into()) as u16;
        let row = |dots: i32| (dots / ROW).clamp(0, size.height.into()) as u16;
        let left = column(area.left);
        let right = column(area.right + COLUMN - 1);
        let top = row(area.top);
        let bottom = row(area.bottom + ROW - 1);
        Rect {
            at: Point::new(at.x + left, at.y + top),
            size: Size::new(right - left, bottom - top),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::Theme;
    use crate::term::{Colors, TermCaps};

    fn fit(board: &str, window: &str, blocks: bool) -> Result<Layout, Size> {
        let look = Look::new(
            Theme::Default,
            None,
            TermCaps { colors: Colors::Indexed, unicode: true, blocks, pixels: None },
        );
        Layout::fit(Size::parse(board).unwrap(), Size::parse(window).unwrap(), true, &look)
    }

    #[test]
    fn the_board_zooms_to_suit_the_window() {
        let cases = [
            ("30x20", "200x55", true, "153x52"),
            ("38x20", "120x35", true, "117x32"),
            ("38x20", "80x24", true, "78x22"),
            ("76x19", "80x24", true, "78x21"),
            ("30x20", "40x24", true, "32x22"),
            ("30x20", "32x13", true, "32x11"),
            ("30x20", "40x12", true, "needs 32x13"),
            ("30x20", "128x48", false, "126x43"),
            ("38x20", "80x24", false, "78x22"),
            ("30x20", "32x13", false, "needs 32x24"),
        ];
        for (board, window, blocks, expected) in cases {
            let extent = match fit(board, window, blocks) {
                Ok(layout) => layout.board.size.to_string(),
                Err(needed) => format!("needs {needed}"),
            };
            assert_eq!(extent, expected, "{board} in {window}");
        }
    }

    #[test]
    fn every_window_from_80x24_up_has_room_for_a_face() {
        for (width, height) in (80..250).flat_map(|width| (24..70).map(move |y| (width, y))) {
            let scale = fit("38x20", &format!("{width}x{height}"), true).unwrap().scale;
            assert!(matches!(scale, Scale::Shapes(zoom) if zoom != Zoom::TINY), "{width}x{height}");
        }
    }
}
