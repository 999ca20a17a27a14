//! Sends the strips that have changed, in kitty's graphics protocol or as sixels.

mod kitty;
mod sixel;
#[cfg(test)]
mod tests;
mod zlib;

use std::fmt::Write;

use super::character::Character;
use super::frame::Frame;
use super::strips::{Painted, Strip, StripKey};
use crate::game::Point;
use crate::term::{DELETE_KITTY_IMAGES, Protocol};

/// Room for this much is made at once, rather than bit by bit.
const USUAL_BYTES_A_FRAME: usize = 16 * 1024;
/// Strips beyond this wait for the next frame.
const MOST_BYTES_A_FRAME: usize = 256 * 1024;
/// The last of those are kept for strips that have no old image to stand in, such as a new apple's.
const BYTES_FOR_HOLES: usize = 64 * 1024;
/// Terminals slow down with each image that they show.
const MOST_STRIPS: usize = 4096;
/// A picture that stays unfinished for more frames than this will never catch up.
const MOST_UNFINISHED_FRAMES: u32 = 30;

/// The images that the terminal is showing.
pub struct Images {
    encoder: Encoder,
    /// In row order.
    shown: Vec<Shown>,
    unfinished_frames: u32,
    has_too_many_strips: bool,
}

enum Encoder {
    Kitty(kitty::Encoder),
    Sixel(sixel::Encoder),
}

#[derive(Clone, Copy)]
struct Shown {
    strip: Strip,
    /// A sixel image has none, since whatever is drawn over it erases it.
    placement: Option<kitty::Placement>,
}

impl Images {
    pub fn new(protocol: Protocol) -> Self {
        let encoder = match protocol {
            Protocol::Kitty => Encoder::Kitty(kitty::Encoder::default()),
            Protocol::Sixel => Encoder::Sixel(sixel::Encoder::default()),
        };
        Self { encoder, shown: Vec::new(), unfinished_frames: 0, has_too_many_strips: false }
    }

    /// Whether strips are waiting for the next frame.
    pub fn is_unfinished(&self) -> bool {
        self.unfinished_frames > 0
    }

    /// Whether the pictures are more than can be sent or shown.
    pub fn is_overloaded(&self) -> bool {
        self.has_too_many_strips || self.unfinished_frames > MOST_UNFINISHED_FRAMES
    }

    /// The caller then erases the screen, which does the rest.
    pub fn delete_all(self, out: &mut String) {
        match self.encoder {
            Encoder::Kitty(_) => out.push_str(DELETE_KITTY_IMAGES),
            Encoder::Sixel(_) => {}
        }
    }

    /// Adds the escapes that bring the images up to date. They must follow the frame's text.
    pub fn update(&mut self, frame: &Frame, out: &mut String) {
        let mut wanted = visible_strips(frame);
        self.has_too_many_strips = wanted.len() > MOST_STRIPS;
        if self.has_too_many_strips {
            wanted.clear();
        }
        out.reserve(USUAL_BYTES_A_FRAME);
        let limit = out.len() + MOST_BYTES_A_FRAME;
        let mut is_finished = true;
        let mut outdated = Vec::new();
        let earlier = std::mem::replace(&mut self.shown, Vec::with_capacity(wanted.len()));
        let mut earlier = earlier.into_iter().peekable();
        for (strip, painting) in wanted {
            while let Some(old) = earlier.next_if(|old| row_order(old.strip) < row_order(strip)) {
                outdated.push(old);
            }
            let fits = |old: &Shown| (old.strip.at, old.strip.columns) == (strip.at, strip.columns);
            let old = earlier.next_if(fits);
            let reserve = if old.is_some() { BYTES_FOR_HOLES } else { 0 };
            if let Some(same) = old.filter(|old| old.strip == strip) {
                self.shown.push(same);
            } else if out.len() + reserve < limit {
                let placement = self.show(strip, painting, out);
                self.shown.push(Shown { strip, placement });
                outdated.extend(old);
            } else {
                is_finished = false;
                // An old image is better than a hole. Without its key, it is sure to be replaced.
                let strip = Strip { key: StripKey::default(), ..strip };
                self.shown.extend(old.map(|old| Shown { strip, ..old }));
            }
        }
        self.unfinished_frames = if is_finished { 0 } else { self.unfinished_frames + 1 };

        // The new images are in place before the old ones go, or the picture would flicker.
        match &mut self.encoder {
            Encoder::Kitty(encoder) => {
                let placements =
                    outdated.into_iter().chain(earlier).filter_map(|old| old.placement);
                placements.for_each(|placement| placement.remove(out));
                encoder.free_unused(self.shown.iter().filter_map(|shown| shown.placement), out);
            }
            Encoder::Sixel(_) => {}
        }
    }

    fn show(
        &mut self,
        strip: Strip,
        from: &dyn Painted,
        out: &mut String,
    ) -> Option<kitty::Placement> {
        _ = write!(out, "\x1b[{};{}H", strip.at.y + 1, strip.at.x + 1);
        match &mut self.encoder {
            Encoder::Kitty(encoder) => Some(encoder.show(strip.key, || from.paint(strip), out)),
            Encoder::Sixel(encoder) => {
                encoder.show(strip.key, || from.paint(strip), out);
                None
            }
        }
    }
}

fn row_order(strip: Strip) -> (u16, u16) {
    (strip.at.y, strip.at.x)
}

/// What text and later paintings have left of each strip, in row order. So no image is ever in the
/// same place as a character, and neither protocol's layers matter.
fn visible_strips(frame: &Frame) -> Vec<(Strip, &dyn Painted)> {
    let mut visible = Vec::new();
    let (window, characters, paintings) = (frame.size(), frame.characters(), frame.paintings());
    for (index, painting) in paintings.iter().enumerate() {
        let later = &paintings[index + 1..];
        let shows = |at: Point| {
            window.contains(at)
                && characters[window.index(at)].glyph() == Character::IMAGE
                && !later.iter().any(|painting| painting.covers(at))
        };
        visible.reserve(painting.strips().len());
        for &strip in painting.strips() {
            // Each run of columns that show becomes a strip of its own.
            let mut start = 0;
            for end in 0..=strip.columns {
                if end == strip.columns || !shows(Point::new(strip.at.x + end, strip.at.y)) {
                    if start < end {
                        visible.push((strip.part(start..end), &**painting));
                    }
                    start = end + 1;
                }
            }
        }
    }
    if paintings.len() > 1 {
        visible.sort_unstable_by_key(|&(strip, _)| row_order(strip));
    }
    visible
}
