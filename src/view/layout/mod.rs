//! How large the board is drawn, and where.

mod area;
mod scale;
mod zoom;

pub use area::{Area, COLUMN, ROW};
pub use scale::Scale;
pub use zoom::Zoom;

use super::look::Look;
use super::rect::Rect;
use crate::game::{Point, Size};

/// Room for the shortest dialog and the hints.
const LEAST_WINDOW: Size = Size::new(30, 8);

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
                return Ok(Self { scale, board: Rect::of_size(window).centred(size) });
            }
        }
        Err(needed)
    }

    /// The characters of the board that show none of the border.
    pub fn inside_border(&self) -> Rect {
        let side = match self.scale {
            Scale::Shapes(zoom) => (zoom.border / COLUMN) as u16,
            Scale::Painted { .. } | Scale::Glyphs { .. } => 1,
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
            Scale::Painted { .. } | Scale::Glyphs { .. } => block,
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
            ("30x20", "200x55", true, "152x52"),
            ("15x8", "80x24", true, "77x22"),
            ("15x8", "80x23", true, "77x21"),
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
            let is_too_small = matches!(scale, Scale::Shapes(Zoom::TINY) | Scale::Glyphs { .. });
            assert!(!is_too_small, "{width}x{height}");
        }
    }
}
