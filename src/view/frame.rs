//! A window's worth of characters, and the paintings under them.

use std::rc::Rc;

use super::character::Character;
use super::fitting::FittedStrips;
use super::look::Medium;
use super::rect::Rect;
use super::strips::Painted;
use super::style::Style;
use crate::game::{Point, Size};
use crate::text::columns;

/// What the window should show.
#[derive(Clone)]
pub struct Frame {
    size: Size,
    characters: Vec<Character>,
    /// Whether text may go beyond ASCII.
    unicode: bool,
    /// From the bottom up. They show only where no text has been written over them.
    paintings: Vec<Rc<dyn Painted>>,
    /// How the paintings are shown, if anything has been painted.
    pub(super) medium: Option<Medium>,
    is_moving: bool,
    pub(super) frames_per_move: u16,
    /// This outlasts a reset, so that each strip is fitted only once.
    pub(super) fitted: FittedStrips,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            size: Size::new(0, 0),
            characters: Vec::new(),
            unicode: false,
            paintings: Vec::new(),
            medium: None,
            is_moving: false,
            frames_per_move: Self::DRAWN_FRAMES_PER_MOVE,
            fitted: FittedStrips::default(),
        }
    }
}

impl Frame {
    /// Drawn art changes at the start of a move, and halfway through it.
    pub const DRAWN_FRAMES_PER_MOVE: u16 = 2;

    pub fn reset(&mut self, size: Size, unicode: bool) {
        self.size = size;
        self.unicode = unicode;
        self.paintings.clear();
        self.medium = None;
        self.is_moving = false;
        self.frames_per_move = Self::DRAWN_FRAMES_PER_MOVE;
        self.characters.clear();
        self.characters.reserve_exact(size.area());
        let width = usize::from(size.width);
        self.characters.resize(width.min(size.area()), Character::new(' ', Style::PLAIN));
        // Copying a row is several times as quick as filling one.
        for _ in 1..size.height {
            self.characters.extend_from_within(..width);
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The whole window.
    pub fn window(&self) -> Rect {
        Rect::of_size(self.size)
    }

    /// One whole line of the window.
    pub fn line(&self, y: u16) -> Rect {
        Rect { at: Point::new(0, y), size: Size::new(self.size.width, 1) }
    }

    pub fn characters(&self) -> &[Character] {
        &self.characters
    }

    pub(super) fn paintings(&self) -> &[Rc<dyn Painted>] {
        &self.paintings
    }

    /// Whether the pixel painter has drawn on it. Such a frame takes far more bytes to send.
    pub fn is_painted(&self) -> bool {
        self.medium.is_some()
    }

    pub(super) fn add_painting(&mut self, painting: impl Painted + 'static) {
        self.paintings.push(Rc::new(painting));
    }

    /// Whether the picture would differ a moment later, though nothing else had happened.
    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    /// At how many evenly spaced times within a move the picture changes, unless `is_moving` says
    /// that it does so all the time.
    pub fn frames_per_move(&self) -> u16 {
        self.frames_per_move
    }

    pub(super) fn set_moving(&mut self) {
        self.is_moving = true;
    }

    /// What falls outside the window is dropped.
    pub fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if !self.size.contains(Point::new(x, y)) {
            return;
        }
        let index = self.size.index(Point::new(x, y));
        // A terminal cannot show half of a wide character, so the other half becomes a space.
        if self.is_covered(index) {
            self.blank(index - 1);
        } else if self.is_covered(index + 1) {
            self.blank(index + 1);
        }
        self.characters[index] = Character::new(glyph, style);
    }

    fn is_covered(&self, index: usize) -> bool {
        self.characters.get(index).is_some_and(|character| character.glyph() == Character::COVERED)
    }

    fn blank(&mut self, index: usize) {
        self.characters[index] = Character::new(' ', self.characters[index].style());
    }

    /// The characters of one row from a place onwards. Outside the window there are none.
    pub fn row_from(&mut self, at: Point) -> &mut [Character] {
        if !self.size.contains(at) {
            return &mut [];
        }
        &mut self.characters[self.size.index(at)..][..usize::from(self.size.width - at.x)]
    }

    /// The place must lie in the window.
    pub fn character(&self, at: Point) -> Character {
        self.characters[self.size.index(at)]
    }

    /// Returns the column after the text.
    pub fn text(&mut self, mut x: u16, y: u16, text: &str, style: Style) -> u16 {
        for glyph in text.chars() {
            let end = x + columns(glyph);
            let showable = glyph.is_ascii() || (self.unicode && end <= self.size.width);
            for (column, part) in (x..end).zip([glyph, Character::COVERED]) {
                self.put(column, y, if showable { part } else { '?' }, style);
            }
            x = end;
        }
        x
    }
}
