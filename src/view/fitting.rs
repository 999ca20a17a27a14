//! Shows painted strips as block characters, for terminals that have only text.
//!
//! A character can show one block shape in two colours. Both are colours that were painted, because
//! averages would blur the picture.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use super::blocks::{Mask, WHOLE, all_blocks, opposite_block};
use super::character::Character;
use super::look::Look;
use super::palette::Color;
use super::strips::{Bitmap, Pixel, StripKey, difference};
use crate::game::Size;

/// A character is painted with a pixel for each bit of a `Mask`.
pub const CHARACTER_SIZE: Size = Size::new(8, 8);
/// Only so many of a character's commonest colours count.
const MOST_PATCHES: usize = 4;
/// Beyond this many strips or characters, all are forgotten.
const MOST_REMEMBERED: usize = 3500;

/// A glyph that stands for a detail too fine for blocks. It shows only if its character ends up
/// all in the colour of its plate, so whatever is painted over it hides it.
#[derive(Clone, Copy, Hash)]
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

type Memo<T> = HashMap<StripKey, T, BuildHasherDefault<StripKey>>;

/// What has been fitted lately.
#[derive(Clone, Default)]
pub struct FittedStrips {
    strips: Memo<Box<[Character]>>,
    /// A thing that glides makes new strips, but few of their characters are new.
    characters: Memo<Character>,
}

impl FittedStrips {
    /// `paint` is called only for a new strip.
    pub fn characters(
        &mut self,
        key: StripKey,
        look: &Look,
        paint: impl FnOnce() -> Sheet,
    ) -> &[Character] {
        if self.strips.len() >= MOST_REMEMBERED {
            self.strips.clear();
        }
        if self.characters.len() >= MOST_REMEMBERED {
            self.characters.clear();
        }
        self.strips.entry(key).or_insert_with(|| {
            let Sheet { bitmap, marks, has_256_colors } = paint();
            let mut patches = Vec::new();
            let fitted = |(column, mark)| {
                find_patches(&bitmap, column, &mut patches);
                let key = StripKey::default().and((&patches, mark, has_256_colors));
                *self.characters.entry(key).or_insert_with(|| fit(&mut patches, mark, look))
            };
            (0..).zip(marks).map(fitted).collect()
        })
    }
}

/// The part of a character that has one colour.
type Patch = (Pixel, Mask);

/// Fills `patches` with those of the character in this column.
fn find_patches(bitmap: &Bitmap, column: usize, patches: &mut Vec<Patch>) {
    let width = usize::from(CHARACTER_SIZE.width);
    patches.clear();
    let mut bit = 0;
    for line in bitmap.pixels.chunks(bitmap.size.width.into()) {
        for run in line[column * width..][..width].chunk_by(|a, b| a == b) {
            let mask: Mask = ((1 << run.len()) - 1) << bit;
            match patches.iter_mut().find(|(color, _)| *color == run[0]) {
                Some((_, patch)) => *patch |= mask,
                None => patches.push((run[0], mask)),
            }
            bit += run.len();
        }
    }
}

/// The character that shows these patches best, or the mark if nothing covers its plate.
fn fit(patches: &mut Vec<Patch>, mark: Option<Mark>, look: &Look) -> Character {
    patches.sort_by_key(|(_, mask)| Reverse(mask.count_ones()));
    patches.truncate(MOST_PATCHES);
    let (glyph, ink, paper) = match patches[..] {
        [(color, _)] => (' ', color, color),
        _ => best_block(patches),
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
fn best_block(patches: &[Patch]) -> (char, Pixel, Pixel) {
    // For each patch, the error of showing one of its pixels in the colour of each other.
    let mut costs = [[0; MOST_PATCHES]; MOST_PATCHES];
    for (costs, &(painted, _)) in costs.iter_mut().zip(patches) {
        for (cost, &(shown, _)) in costs.iter_mut().zip(patches) {
            *cost = difference(painted, shown);
        }
    }
    // For each colour, the error of showing it in a part of the character.
    let errors_in = |part: Mask| {
        let mut errors = [0; MOST_PATCHES];
        for (costs, (_, mask)) in costs.iter().zip(patches) {
            let pixels = (mask & part).count_ones();
            for color in 0..MOST_PATCHES {
                errors[color] += pixels * costs[color];
            }
        }
        errors
    };
    let in_whole = errors_in(WHOLE);
    let mut best = (u32::MAX, ' ', 0, 0);
    for &(glyph, shape) in all_blocks() {
        let inside = errors_in(shape);
        let (mut ink, mut paper) = (0, 0);
        let outside = |color: usize| in_whole[color] - inside[color];
        for color in 1..patches.len() {
            if inside[color] < inside[ink] {
                ink = color;
            }
            if outside(color) < outside(paper) {
                paper = color;
            }
        }
        let error = inside[ink] + outside(paper);
        // These have no opposite, and in some fonts a light paper shows as a line above them.
        let is_narrow = matches!(glyph, '▉' | '▊' | '▋' | '▍' | '▎' | '▏' | '▕');
        if error < best.0 && !(is_narrow && is_darker(patches[ink].0, patches[paper].0)) {
            best = (error, glyph, ink, paper);
        }
    }
    let (_, glyph, ink, paper) = best;
    let (ink, paper) = (patches[ink].0, patches[paper].0);
    match opposite_block(glyph) {
        // Where a font's glyph falls short of an edge, the paper shows. A dark line shows least.
        Some(opposite) if is_darker(ink, paper) => (opposite, paper, ink),
        _ => (glyph, ink, paper),
    }
}

fn is_darker(first: Pixel, second: Pixel) -> bool {
    difference(first, [0; 3]) < difference(second, [0; 3])
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIGHT: Pixel = [200, 220, 90];
    const DARK: Pixel = [10, 20, 30];

    #[test]
    fn every_light_block_is_found_again_and_so_is_every_dark_lower_one() {
        for &(block, shape) in all_blocks().skip(1) {
            let is_lower = ('▁'..='▇').contains(&block);
            for light in [shape].into_iter().chain(is_lower.then_some(!shape)) {
                let (glyph, ink, paper) = best_block(&[(LIGHT, light), (DARK, !light)]);
                let &(_, found) = all_blocks().find(|(block, _)| *block == glyph).unwrap();
                assert_eq!(if ink == LIGHT { found } else { !found }, light, "{glyph}");
                assert_ne!(ink, paper);
            }
        }
    }

    #[test]
    fn a_third_colour_gives_way_to_the_one_that_is_most_like_it() {
        let (upper, lower) = (0xffff_ffff, 0xffff_ffff << 32);
        let last_line = 0xff << 56;
        let patches = [(DARK, upper), (LIGHT, lower & !last_line), ([180, 200, 80], last_line)];
        assert_eq!(best_block(&patches), ('▄', LIGHT, DARK));
    }
}
