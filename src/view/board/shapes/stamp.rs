//! Puts the small pictures on the canvas.

use super::art::StampKind;
use super::painter::Painter;
use crate::game::Direction::{self, Down, Left, Right};
use crate::game::Point;
use crate::view::board::marks::tongue;
use crate::view::layout::Area;
use crate::view::palette::{Color, Palette};
use crate::view::scene::Content;

/// One use of a small picture. `art` lists the marks that the colours belong to.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub kind: StampKind,
    /// The picture is centred on this.
    pub block: Area,
    /// Whatever lies outside is left out.
    pub room: Area,
    /// Left and down give a mirror image.
    pub facing: Direction,
    pub own: Color,
    pub inside: Color,
    /// What an `E` shows in the inside's colour. Without a glyph it is a pixel.
    pub glyph: Option<char>,
    pub is_mouth_open: bool,
}

impl Painter<'_> {
    /// A picture in one colour, which may reach over the bare floor around its cell.
    pub fn stamp_on(&self, cell: Point, kind: StampKind, color: Color) -> Stamp {
        let block = self.zoom.block(cell);
        let is_bare = |way| self.content_beside(cell, way) == Content::Floor;
        let room = self.room(block.grown(self.zoom.margin), is_bare);
        Stamp {
            kind,
            block,
            room,
            facing: Right,
            own: color,
            inside: color,
            glyph: None,
            is_mouth_open: false,
        }
    }

    /// An area of the floor, and a cell more on each side that is free.
    pub fn room(&self, area: Area, is_free: impl Fn(Direction) -> bool) -> Area {
        let free = Direction::ALL.into_iter().filter(|&way| is_free(way));
        free.fold(area, |room, way| room.extended(way, self.zoom.side)).within(self.floor)
    }

    pub fn stamp(&mut self, stamp: Stamp) {
        let pixels = pixels(stamp, self.art.rows(stamp.kind), self.art.pixel);
        for &(pixel, mark) in &pixels {
            if let Some(color) = self.pixel_color(mark, stamp) {
                self.canvas.fill(pixel, color);
            }
        }
        // A glyph takes a whole character, so it must come after the pixels that share it.
        for (pixel, mark) in pixels {
            self.stamp_glyph(pixel.centre(), mark, stamp);
        }
    }

    fn pixel_color(&self, mark: char, stamp: Stamp) -> Option<Color> {
        let palette = self.palette;
        let is_in_pixels = stamp.glyph.is_none();
        Some(match mark {
            'o' => stamp.inside,
            'E' if is_in_pixels => stamp.inside,
            'M' if is_in_pixels && stamp.is_mouth_open => stamp.inside,
            'g' if is_in_pixels => palette.flash,
            '#' | 'E' | 'M' | 'g' | '˙' => stamp.own,
            'w' => palette.flash,
            'l' => palette.leaf,
            's' => palette.stem,
            'r' => palette.danger,
            _ => return None,
        })
    }

    fn stamp_glyph(&mut self, at: (i32, i32), mark: char, stamp: Stamp) {
        let Palette { flash, eye, danger, leaf, ground, .. } = *self.palette;
        let fork = tongue(stamp.facing, self.has_blocks);
        // Seen from the side, an open mouth has the shape of the tongue, and takes its place.
        let is_gaping = stamp.is_mouth_open && stamp.kind == StampKind::HeadAcross;
        match (mark, stamp.glyph) {
            ('E', Some(glyph)) => self.canvas.write(at, &[glyph], stamp.inside, stamp.own),
            ('M', Some(_)) if is_gaping => self.canvas.write(at, &[fork], stamp.inside, stamp.own),
            ('Y', _) if !is_gaping => self.canvas.decorate(at, fork, danger, ground.floor),
            ('˙', _) if flash == stamp.own => self.canvas.write(at, &[mark], eye, stamp.own),
            ('˙', _) => self.canvas.write(at, &[mark], flash, stamp.own),
            ('/', _) => self.canvas.decorate(at, mark, leaf, ground.floor),
            _ if !mark.is_ascii() => self.canvas.decorate(at, mark, stamp.own, ground.floor),
            _ => {}
        }
    }
}

/// The place and the mark of each pixel that has room.
fn pixels<'a>(
    stamp: Stamp,
    rows: impl ExactSizeIterator<Item = &'a str>,
    side: i32,
) -> Vec<(Area, char)> {
    let (middle_x, middle_y) = stamp.block.centre();
    let height = rows.len() as i32;
    let (mut pixels, mut leaf) = (Vec::new(), Vec::new());
    for (y, row) in (0..).zip(rows) {
        let width = row.chars().count() as i32;
        for (x, mark) in (0..).zip(row.chars()) {
            let x = if stamp.facing == Left { width - 1 - x } else { x };
            let y = if stamp.facing == Down { height - 1 - y } else { y };
            let left = middle_x - width * side / 2 + x * side;
            let top = middle_y - height * side / 2 + y * side;
            // A leaf that has no room above its apple lies on it.
            let top = if mark == 'l' { top.max(stamp.room.top) } else { top };
            let pixel = Area::new(left, top, side, side);
            match mark {
                _ if pixel.within(stamp.room) != pixel => {}
                ' ' => {}
                'l' => leaf.push((pixel, mark)),
                _ => pixels.push((pixel, mark)),
            }
        }
    }
    // The leaf is painted last, so that it shows there.
    pixels.append(&mut leaf);
    pixels
}
