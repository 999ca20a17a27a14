//! The sizes at which a board can be drawn.

use super::area::{Area, COLUMN, ROW};
use super::zoom::Zoom;
use crate::game::{Direction, Point, Size};
use crate::view::look::{Look, Medium, Technique};

/// These two bound the width of a cell in pixels, and so the cost of a frame.
const MOST_COLUMNS_A_CELL: u16 = 12;
const MOST_PIXELS_A_CELL: u16 = 128;
/// In a narrower cell, a painted face is lost among the blocks, and drawn art is crisper.
const FEWEST_FITTED_COLUMNS: u16 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// By the pixel painter, as images or fitted to block characters.
    Painted {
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
    pub(super) fn choices(board: Size, look: &Look) -> Vec<Self> {
        let largest = match look.medium() {
            Some(Medium::Images(pixels)) => {
                let widest = MOST_PIXELS_A_CELL / pixels.character.width;
                let widths = (1..=widest.clamp(1, MOST_COLUMNS_A_CELL)).rev();
                // The smallest must fit wherever text does.
                return widths.map(|columns| Self::painted(columns, board, columns == 1)).collect();
            }
            // A thin border keeps five columns under the status line of tmux, at 80x23.
            Some(Medium::Fitted) => (FEWEST_FITTED_COLUMNS..=MOST_COLUMNS_A_CELL)
                .rev()
                .flat_map(|columns| {
                    [false, true].map(|is_thin| Self::painted(columns, board, is_thin))
                })
                .collect(),
            // Without 256 colours nothing can be painted, and the largest drawn art is doubled.
            None => vec![Self::Shapes(Zoom::in_blocks(8))],
        };
        let [wide, narrow] = [2, 1].map(|columns| Self::Glyphs { columns });
        match look.technique {
            Technique::Blocks => {
                let drawn = [Zoom::in_blocks(4), Zoom::MEDIUM, Zoom::SMALL].map(Self::Shapes);
                [&largest[..], &drawn, &[narrow, Self::Shapes(Zoom::TINY)]].concat()
            }
            Technique::Spaces => {
                let large = [4, 3, 2].map(Zoom::in_spaces).map(Self::Shapes);
                [&large[..], &[wide, narrow]].concat()
            }
            Technique::Ascii => vec![wide, narrow],
        }
    }

    /// The border takes a row at the top. It takes half a row if it is to be thin, or if the board
    /// has half a row over.
    fn painted(columns: u16, board: Size, is_thin: bool) -> Self {
        let side = i32::from(columns) * COLUMN;
        let is_half = is_thin || i32::from(board.height) * side % ROW != 0;
        Self::Painted {
            first_cell: Area::new(COLUMN, if is_half { ROW / 2 } else { ROW }, side, side),
        }
    }

    /// Columns and rows, border included.
    pub(super) fn extent(self, board: Size) -> Size {
        match self {
            Self::Painted { .. } => {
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

    pub(super) fn block(self, cell: Point) -> Area {
        match self {
            Self::Painted { first_cell } => first_cell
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
