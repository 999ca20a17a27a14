//! How large the board is drawn, and where.

use super::frame::Rect;
use super::look::Look;
use crate::game::{Point, Size};

/// Room for the shortest dialog and the hints.
const LEAST_WINDOW: Size = Size::new(30, 8);

/// A cell is `pitch` dots across, gap included, and each dot is `magnify` pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zoom {
    pub pitch: u16,
    pub magnify: u16,
}

impl Zoom {
    /// Dots between two coils of a snake.
    pub fn gap(self) -> u16 {
        u16::from(self.pitch > 1)
    }

    /// Dots from the outside of the border to the first cell.
    pub fn margin(self) -> u16 {
        1 + self.gap()
    }

    pub fn dots(self, board: Size) -> Size {
        let side = |cells| self.margin() + cells * self.pitch + 1;
        Size::new(side(board.width), side(board.height))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Pixels(Zoom),
    /// A row and one or two columns a cell.
    Glyphs {
        columns: u16,
    },
}

const fn pixels(pitch: u16, magnify: u16) -> Scale {
    Scale::Pixels(Zoom { pitch, magnify })
}

/// Largest first. A glyph a cell comes before a pixel a cell, because a glyph has a shape.
const PIXEL_SCALES: [Scale; 8] = [
    pixels(4, 3),
    pixels(4, 2),
    pixels(3, 2),
    pixels(4, 1),
    pixels(3, 1),
    pixels(2, 1),
    Scale::Glyphs { columns: 1 },
    pixels(1, 1),
];
const GLYPH_SCALES: [Scale; 2] = [Scale::Glyphs { columns: 2 }, Scale::Glyphs { columns: 1 }];

impl Scale {
    /// Columns and rows, border included. A pixel is half a row.
    fn extent(self, board: Size) -> Size {
        match self {
            Self::Glyphs { columns } => Size::new(board.width * columns + 2, board.height + 2),
            Self::Pixels(zoom) => {
                let dots = zoom.dots(board);
                Size::new(dots.width * zoom.magnify, (dots.height * zoom.magnify).div_ceil(2))
            }
        }
    }
}

pub struct Layout {
    pub scale: Scale,
    pub board: Rect,
}

impl Layout {
    /// The largest scale that fits, centred, or else the least window that would do.
    /// With `has_bars`, a line above the board and one below it stay free.
    pub fn fit(board: Size, window: Size, has_bars: bool, look: &Look) -> Result<Self, Size> {
        let scales = if look.has_pixels() { &PIXEL_SCALES[..] } else { &GLYPH_SCALES[..] };
        let mut needed = window;
        for &scale in scales {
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

    /// The part of the window that shows a cell and the ring of cells around it.
    pub fn surroundings(&self, cell: Point) -> Rect {
        let (margin, pitch) = match self.scale {
            Scale::Glyphs { columns } => ((1, 2), (columns, 2)),
            Scale::Pixels(zoom) => {
                let (margin, pitch) = (zoom.margin() * zoom.magnify, zoom.pitch * zoom.magnify);
                ((margin, margin), (pitch, pitch))
            }
        };
        // Heights are in half rows until the end.
        let (left, top) = ((margin.0 + cell.x * pitch.0), (margin.1 + cell.y * pitch.1));
        let at = Point::new(left.saturating_sub(pitch.0 + 1), top.saturating_sub(pitch.1 + 1) / 2);
        let size = Size::new(left + 2 * pitch.0 + 1 - at.x, (top + 2 * pitch.1).div_ceil(2) - at.y);
        Rect { at: Point::new(self.board.at.x + at.x, self.board.at.y + at.y), size }
    }
}
