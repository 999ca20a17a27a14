//! How large the board is drawn, and where.
//!
//! Places on the board are measured in square dots, of which a character has 8 by 16.

use super::frame::Rect;
use super::look::{Look, Technique};
use crate::game::{Direction, Point, Size};

/// The width of a character, in dots.
pub const COLUMN: i32 = 8;
/// The height of a character, in dots.
pub const ROW: i32 = 16;

/// Room for the shortest dialog and the hints.
const LEAST_WINDOW: Size = Size::new(30, 8);

/// A rectangle of dots. The right and the bottom lie just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub const fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub fn centre(self) -> (i32, i32) {
        ((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }

    /// Larger by `dots` on every side.
    pub fn grown(self, dots: i32) -> Self {
        Direction::ALL.into_iter().fold(self, |area, side| area.extended(side, dots))
    }

    /// With one side moved outwards.
    pub fn extended(self, side: Direction, dots: i32) -> Self {
        match side {
            Direction::Up => Self { top: self.top - dots, ..self },
            Direction::Down => Self { bottom: self.bottom + dots, ..self },
            Direction::Left => Self { left: self.left - dots, ..self },
            Direction::Right => Self { right: self.right + dots, ..self },
        }
    }

    pub fn shifted(self, direction: Direction, dots: i32) -> Self {
        self.extended(direction, dots).extended(direction.opposite(), -dots)
    }

    /// The strip along the inside of one side.
    pub fn edge(self, side: Direction, dots: i32) -> Self {
        let depth = match side {
            Direction::Up | Direction::Down => self.height(),
            Direction::Left | Direction::Right => self.width(),
        };
        self.extended(side.opposite(), dots - depth)
    }

    /// The part that lies inside `other`. It has no positive width or height if there is none.
    pub fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }
}

/// The measures of a board that is drawn as shapes.
///
/// Each cell has a square tile. A snake fills the tile's core, which leaves a gap above it and to
/// its right, so that folds stay apart. One character cannot show a gap on both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zoom {
    /// The side of a tile.
    pub side: i32,
    pub gap: i32,
    /// The floor that is kept clear on every side of a wall. Small tiles have no room for it.
    pub margin: i32,
    /// The thickness of the border.
    pub border: i32,
}

impl Zoom {
    /// Half a character a cell.
    pub const TINY: Self = Self { side: COLUMN, gap: 0, margin: 0, border: COLUMN };
    /// Two characters a cell, as at 80x24.
    pub const SMALL: Self = Self { side: 2 * COLUMN, gap: COLUMN / 2, margin: 0, border: COLUMN };

    /// Three columns and a row and a half a cell, as at 120x35.
    pub const MEDIUM: Self = Self::in_blocks(3);

    const fn in_blocks(columns: i32) -> Self {
        let gap = if columns < 8 { COLUMN } else { 2 * COLUMN };
        Self { side: columns * COLUMN, gap, margin: gap, border: COLUMN }
    }

    /// Every edge falls between two characters.
    const fn in_spaces(rows: i32) -> Self {
        Self { side: rows * ROW, gap: ROW, margin: ROW, border: ROW }
    }

    /// Everything inside the border.
    pub fn floor(self, board: Size) -> Area {
        let length = |cells: u16| i32::from(cells) * self.side + self.margin;
        // The face of the small snake needs each cell to lie in one row.
        let top = if self == Self::SMALL { ROW } else { self.border };
        Area::new(self.border, top, length(board.width), length(board.height))
    }

    pub fn tile(self, cell: Point) -> Area {
        let floor = self.floor(Size::new(0, 0));
        let left = floor.left + self.margin + i32::from(cell.x) * self.side;
        Area::new(left, floor.top + i32::from(cell.y) * self.side, self.side, self.side)
    }

    pub fn core(self, cell: Point) -> Area {
        self.without_gap(self.tile(cell), self.gap)
    }

    /// What a wall, a portal or any other fixed thing fills.
    pub fn block(self, cell: Point) -> Area {
        self.without_gap(self.tile(cell), self.margin)
    }

    fn without_gap(self, tile: Area, gap: i32) -> Area {
        tile.extended(Direction::Up, -gap).extended(Direction::Right, -gap)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Shapes(Zoom),
    /// A row and one or two columns a cell.
    Glyphs {
        columns: u16,
    },
}

impl Scale {
    /// Largest first. A glyph a cell comes before half a character, because a glyph has a shape.
    fn choices(technique: Technique) -> Vec<Self> {
        let [wide, narrow] = [2, 1].map(|columns| Self::Glyphs { columns });
        match technique {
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

    /// Columns and rows, border included.
    fn extent(self, board: Size) -> Size {
        match self {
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
        for scale in Scale::choices(look.technique) {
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
            Scale::Glyphs { .. } => 1,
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
            Scale::Glyphs { .. } => block,
        })
    }

    /// The part of the window that shows a cell and the ring of cells around it.
    pub fn surroundings(&self, cell: Point) -> Rect {
        let block = self.scale.block(cell);
        let diagonal = self.scale.block(Point::new(cell.x + 1, cell.y + 1));
        let (across, down) = (diagonal.left - block.left, diagonal.top - block.top);
        self.characters(Area { left: block.left - across, top: block.top - down, ..diagonal })
    }

    /// The characters of the board that an area touches.
    fn characters(&self, area: Area) -> Rect {
        let Rect { at, size } = self.board;
        let column = |dots: i32| (dots / COLUMN).clamp(0, size.width.into()) as u16;
        let row = |dots: i32| (dots / ROW).clamp(0, size.height.into()) as u16;
        let (left, right) = (column(area.left), column(area.right + COLUMN - 1));
        let (top, bottom) = (row(area.top), row(area.bottom + ROW - 1));
        Rect {
            at: Point::new(at.x + left, at.y + top),
            size: Size::new(right - left, bottom - top),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Theme;
    use crate::term::{Colors, TermCaps};

    fn fit(board: &str, window: &str, blocks: bool) -> Result<Layout, Size> {
        let look = Look::new(
            Theme::Default,
            None,
            TermCaps { colors: Colors::Indexed, unicode: true, blocks },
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
