//! Sprites on a floor, cut into strips.
//!
//! A strip is one row of characters high and one board cell wide. Every frame works out the key of
//! each strip, which is cheap. Pixels are painted only when an encoder asks for a strip.

use std::ops::Range;

use super::art::Sprite;
use super::floor::Floor;
use super::geometry::xy;
use super::paint::Paint;
use super::pen::{Pen, Viewport};
use crate::game::{Point, Size};
use crate::term::{Pixels, Protocol};
use crate::view::character::Character;
use crate::view::fitting::{self, Sheet};
use crate::view::frame::Frame;
use crate::view::layout::{Area, COLUMN, ROW};
use crate::view::look::{Look, Medium};
use crate::view::palette::Palette;
use crate::view::rect::Rect;
use crate::view::strips::{Bitmap, Painted, Strip, StripKey};

pub struct Painting {
    place: Rect,
    medium: Medium,
    palette: Palette,
    has_256_colors: bool,
    floor: Floor,
    /// From the bottom up.
    sprites: Vec<Sprite>,
    /// For each sprite, the dots that it may change. There may be none.
    reaches: Vec<Area>,
    /// The strips that are more than one colour, in row order.
    strips: Vec<Strip>,
}

impl Painting {
    /// Adds a painting to the frame. A strip of one colour needs no image, and becomes spaces.
    pub fn draw(place: Rect, floor: Floor, sprites: Vec<Sprite>, look: &Look, frame: &mut Frame) {
        let Some(medium) = look.medium() else { return };
        let all = Area::of_characters(place.size);
        let reach = |sprite: &Sprite| floor.dots(sprite.cell, sprite.reach()).within(all);
        let mut painting = Self {
            place,
            medium,
            palette: look.palette,
            has_256_colors: !look.has_smooth_gradients(),
            floor,
            reaches: sprites.iter().map(reach).collect(),
            strips: Vec::with_capacity(2 * sprites.len()),
            sprites,
        };
        painting.cut_into_strips(look, frame);
        frame.medium = Some(medium);
        match medium {
            Medium::Images(_) => frame.add_painting(painting),
            Medium::Fitted => painting.fit(look, frame),
        }
    }

    /// Puts block characters in place of every strip.
    fn fit(&self, look: &Look, frame: &mut Frame) {
        let mut fitted = std::mem::take(&mut frame.fitted);
        for &strip in &self.strips {
            let characters = fitted.characters(strip.key, look, || self.sheet(strip));
            for (place, &character) in frame.row_from(strip.at).iter_mut().zip(characters) {
                *place = character;
            }
        }
        frame.fitted = fitted;
    }

    /// The size of a character, in pixels.
    fn character(&self) -> Size {
        match self.medium {
            Medium::Images(pixels) => pixels.character,
            Medium::Fitted => fitting::CHARACTER_SIZE,
        }
    }

    fn strips_across(&self) -> usize {
        self.floor.strip_at(i32::from(self.place.size.width) - 1) + 1
    }

    /// For each strip in row order, the key of the sprites that touch it, if any do.
    fn sprite_keys(&self) -> Vec<Option<StripKey>> {
        let across = self.strips_across();
        let mut keys = vec![None; across * usize::from(self.place.size.height)];
        for (sprite, dots) in self.sprites.iter().zip(&self.reaches) {
            if dots.is_empty() {
                continue;
            }
            let art = StripKey::default().and((&sprite.art, sprite.fades, sprite.shift));
            let (x, y) = self.floor.centre_of(sprite.cell);
            let first = self.floor.strip_at(dots.left / COLUMN);
            let last = self.floor.strip_at((dots.right - 1) / COLUMN);
            for row in dots.top / ROW..=(dots.bottom - 1) / ROW {
                for strip in first..=last {
                    let left = i32::from(self.floor.first_column_of(strip)) * COLUMN;
                    let key: &mut Option<StripKey> = &mut keys[row as usize * across + strip];
                    let addition = (art, (x - left) as u32, (y - row * ROW) as u32);
                    *key = Some(key.unwrap_or_default().and(addition));
                }
            }
        }
        keys
    }

    fn cut_into_strips(&mut self, look: &Look, frame: &mut Frame) {
        let Rect { at, size } = self.place;
        let floor = self.floor;
        let scale = (self.character(), floor.first_cell.width(), self.has_256_colors);
        let shared = StripKey::default().and((&self.palette, floor.colors, scale));
        let space = |color| Character::new(' ', look.space(color));
        let image = Character::new(Character::IMAGE, look.space(floor.colors[0]));
        // What shows a strip without sprites, by its upper and its lower square.
        let bare = floor.colors.map(|upper| {
            floor.colors.map(|lower| match self.medium {
                _ if upper == lower => space(upper),
                Medium::Fitted => Character::new('▄', look.style(lower, upper)),
                Medium::Images(_) => image,
            })
        });
        let can_use_last_row = match self.medium {
            Medium::Fitted | Medium::Images(Pixels { protocol: Protocol::Kitty, .. }) => true,
            // An image there would scroll the screen.
            Medium::Images(Pixels { protocol: Protocol::Sixel, .. }) => false,
        };
        // The floor has only a few kinds of row, and copying one is quicker than laying it.
        let mut floor_rows: Vec<(_, Vec<Character>)> = Vec::new();
        let keys = self.sprite_keys();
        for (row, keys) in (0..).zip(keys.chunks(self.strips_across())) {
            let is_last = at.y + row + 1 == frame.size().height;
            let characters = frame.row_from(Point::new(at.x, at.y + row));
            let width = characters.len().min(size.width.into());
            if is_last && !can_use_last_row {
                characters[..width].fill(space(floor.last_row));
                break;
            }
            let squares = floor.squares_in_row(row);
            let kind = [squares(1), squares(2)];
            let known =
                floor_rows.iter().position(|(other, _)| *other == kind).unwrap_or_else(|| {
                    let at_column = |column: u16| {
                        let [upper, lower] = squares(floor.strip_at(column.into()));
                        bare[upper][lower]
                    };
                    floor_rows.push((kind, (0..size.width).map(at_column).collect()));
                    floor_rows.len() - 1
                });
            characters[..width].copy_from_slice(&floor_rows[known].1[..width]);

            let needs_images = kind.iter().any(|&[upper, lower]| bare[upper][lower] == image);
            for (strip, &sprites) in keys.iter().enumerate() {
                if sprites.is_none() && !needs_images {
                    continue;
                }
                let [upper, lower] = squares(strip);
                if sprites.is_some() || bare[upper][lower] == image {
                    let left = floor.first_column_of(strip);
                    let right = floor.first_column_of(strip + 1).min(size.width);
                    let key = shared.and((sprites, upper, lower, right - left));
                    let at = Point::new(at.x + left, at.y + row);
                    self.strips.push(Strip { at, columns: right - left, key });
                    if let Some(characters) = characters.get_mut(left.into()..right.into()) {
                        characters.fill(image);
                    }
                }
            }
        }
    }

    fn sheet(&self, strip: Strip) -> Sheet {
        let (column, row) = (strip.at.x - self.place.at.x, strip.at.y - self.place.at.y);
        let width = i32::from(strip.columns) * COLUMN;
        let area = Area::new(i32::from(column) * COLUMN, i32::from(row) * ROW, width, ROW);
        let bitmap = self.paint_floor(column, row, strip.columns);
        let marks = match self.medium {
            Medium::Images(_) => Vec::new(),
            Medium::Fitted => vec![None; strip.columns.into()],
        };
        let mut sheet = Sheet { bitmap, marks, has_256_colors: self.has_256_colors };
        for (sprite, dots) in self.sprites.iter().zip(&self.reaches) {
            if dots.overlaps(area) && !dots.is_empty() {
                let viewport = self.viewport(sprite.cell, dots.within(area), area);
                sprite.paint(&mut Pen::new(&mut sheet, viewport, sprite.fades), &self.palette);
            }
        }
        sheet
    }

    fn paint_floor(&self, column: u16, row: u16, columns: u16) -> Bitmap {
        let size = Size::new(columns * self.character().width, self.character().height);
        let strip = self.floor.strip_at(column.into());
        let [upper, lower] =
            self.floor.squares_in_row(row)(strip).map(|square| self.floor.colors[square]);
        let mut pixels = [Paint::from(upper).pixel()].repeat(size.area());
        if lower != upper {
            let upper_pixels = usize::from(size.height.div_ceil(2)) * usize::from(size.width);
            pixels[upper_pixels..].fill(Paint::from(lower).pixel());
        }
        Bitmap { size, pixels }
    }

    /// Where a cell lies in the bitmap of `strip`, of which `dots` may be changed.
    fn viewport(&self, cell: (i32, i32), dots: Area, strip: Area) -> Viewport {
        let (width, height) =
            (i32::from(self.character().width), i32::from(self.character().height));
        let in_pixels = |x: i32, y: i32| {
            xy((x * width) as f32 / COLUMN as f32, (y * height) as f32 / ROW as f32)
        };
        let span = |dots: Range<i32>, pixels: i32, per_character: i32| {
            let nearest = |dots: i32| (dots * pixels + per_character / 2) / per_character;
            nearest(dots.start)..nearest(dots.end)
        };
        let (x, y) = self.floor.centre_of(cell);
        Viewport {
            centre: in_pixels(x - strip.left, y - strip.top),
            cell: in_pixels(self.floor.first_cell.width(), self.floor.first_cell.height()),
            columns: span(dots.left - strip.left..dots.right - strip.left, width, COLUMN),
            rows: span(dots.top - strip.top..dots.bottom - strip.top, height, ROW),
        }
    }
}

impl Painted for Painting {
    fn covers(&self, at: Point) -> bool {
        self.place.has_point(at)
    }

    fn strips(&self) -> &[Strip] {
        &self.strips
    }

    fn paint(&self, strip: Strip) -> Bitmap {
        self.sheet(strip).bitmap
    }
}
