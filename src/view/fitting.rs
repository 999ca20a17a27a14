//! Shows painted strips as block characters, for terminals that have only text.
//!
//! A character can show one block shape in two colours. Both are colours that were painted, because
//! averages would blur the picture.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use super::blocks::{Mask, all_blocks};
use super::frame::Character;
use super::look::Look;
use super::palette::Color;
use super::strips::{Bitmap, Pixel, StripKey};
use crate::game::{Point, Size};

/// A character is painted with a pixel for each bit of a `Mask`.
pub const CHARACTER: Size = Size::new(8, 8);
/// Only so many of a character's commonest colours are tried.
const CANDIDATES: usize = 4;
/// Beyond this many, all strips are forgotten.
const MOST_STRIPS: usize = 4096;

/// A glyph that stands for a detail too fine for blocks. It shows only if its character ends up
/// all in the colour of its plate, so whatever is painted over it hides it.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub glyph: char,
    pub ink: Pixel,
    pub plate: Pixel,
}

/// What a strip is painted on.
pub struct Sheet {
    pub bitmap: Bitmap,
    /// A place for each character, or none at all if the bitmap is sent as an image.
    pub marks: Vec<Option<Mark>>,
    pub has_256_colors: bool,
}

/// The characters of the strips that have been fitted lately.
#[derive(Clone, Debug, Default)]
pub struct FittedStrips(HashMap<StripKey, Box<[Character]>, BuildHasherDefault<StripKey>>);

impl FittedStrips {
    /// `paint` is called only for a new strip.
    pub fn characters(
        &mut self,
        key: StripKey,
        look: &Look,
        paint: impl FnOnce() -> Sheet,
    ) -> &[Character] {
        if self.0.len() >= MOST_STRIPS {
            self.0.clear();
        }
        self.0.entry(key).or_insert_with(|| {
            let Sheet { bitmap, marks, .. } = paint();
            let fitted = |(column, mark)| fit(&patches(&bitmap, column), mark, look);
            (0..).zip(marks).map(fitted).collect()
        })
    }
}

/// The part of a character that has one colour.
type Patch = (Pixel, Mask);

/// Largest first.
fn patches(bitmap: &Bitmap, column: u16) -> Vec<Patch> {
    let mut patches: Vec<Patch> = Vec::new();
    for (bit, Point { x, y }) in CHARACTER.points().enumerate() {
        let pixel = bitmap.pixels[bitmap.size.index(Point::new(column * CHARACTER.width + x, y))];
        match patches.iter_mut().find(|(color, _)| *color == pixel) {
            Some((_, mask)) => *mask |= 1 << bit,
            None => patches.push((pixel, 1 << bit)),
        }
    }
    patches.sort_by_key(|(_, mask)| Reverse(mask.count_ones()));
    patches
}

fn fit(patches: &[Patch], mark: Option<Mark>, look: &Look) -> Character {
    let (glyph, ink, paper) = match *patches {
        [(color, _)] => (' ', color, color),
        _ => nearest_block(patches),
    };
    let style = look.style(Color::Rgb(ink), Color::Rgb(paper));
    match mark {
        Some(Mark { glyph, ink: letter, plate }) if ink == plate && paper == plate => {
            let style = look.style(Color::Rgb(letter), Color::Rgb(plate));
            Character::new(glyph, if glyph.is_ascii() { style.emphasised() } else { style })
        }
        _ if style.fg == style.bg => Character::new(' ', style),
        _ => Character::new(glyph, style),
    }
}

/// The glyph that differs least from the patches, with the colours inside and outside it.
fn nearest_block(patches: &[Patch]) -> (char, Pixel, Pixel) {
    let best_color = |part: Mask| {
        let error = |candidate: Pixel| -> u32 {
            let wrong = |&(color, mask): &Patch| (mask & part).count_ones() * gap(color, candidate);
            patches.iter().map(wrong).sum()
        };
        let candidates = patches.iter().take(CANDIDATES);
        candidates.map(|&(color, _)| (error(color), color)).min().unwrap_or_default()
    };
    let mut best = (u32::MAX, (' ', patches[0].0, patches[0].0));
    for &(glyph, shape) in all_blocks() {
        let (outside_error, paper) = best_color(!shape);
        let (inside_error, ink) = if shape == 0 { (0, paper) } else { best_color(shape) };
        // Where a font's glyph falls short of an edge, the paper shows. A dark line shows least.
        let error =
            2 * (inside_error + outside_error) + u32::from(gap(ink, [0; 3]) < gap(paper, [0; 3]));
        if error < best.0 {
            best = (error, (glyph, ink, paper));
        }
    }
    best.1
}

/// How different two colours look.
fn gap(first: Pixel, second: Pixel) -> u32 {
    first.into_iter().zip(second).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
}
