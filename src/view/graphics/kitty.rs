//! kitty's graphics protocol.
//!
//! Terminals implement different parts of it, so this keeps to the plainest: an image is sent once,
//! placed at the cursor at its own size, and deleted. No id is used over itself. Each escape starts
//! with `q=2`, which asks for no reply, so that even one that is cut short gets none.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use super::zlib;
use crate::view::strips::{Bitmap, StripKey};

/// After so many new images, or so many pixels of them, those that are not shown are freed.
pub const MOST_NEW_IMAGES: usize = 768;
const MOST_NEW_PIXELS: usize = 4 << 20;
/// In base64 this makes the 4096 characters that one escape may hold.
const CHUNK: usize = 3072;
/// Leaves the cursor where it is.
const PLACING: &str = "C=1";

#[derive(Default)]
pub struct Encoder {
    /// The id of each image that the terminal holds.
    images: HashMap<StripKey, u32>,
    /// How many images, and how many of their pixels, have been sent since any were freed.
    new_images: usize,
    new_pixels: usize,
    last_id: u32,
}

/// An image in one place on the screen.
#[derive(Clone, Copy)]
pub struct Placement {
    image: u32,
    id: u32,
}

impl Placement {
    /// The terminal keeps the image.
    pub fn remove(self, out: &mut String) {
        _ = write!(out, "\x1b_Gq=2,a=d,d=i,i={},p={}\x1b\\", self.image, self.id);
    }
}

impl Encoder {
    /// Shows a strip at the cursor. It is painted and sent only if the terminal lacks it.
    pub fn show(
        &mut self,
        key: StripKey,
        paint: impl Fn() -> Bitmap,
        out: &mut String,
    ) -> Placement {
        // Konsole reads ids as signed numbers. They last for weeks of play before they come round.
        self.last_id = self.last_id % i32::MAX as u32 + 1;
        let id = self.last_id;
        if let Some(&image) = self.images.get(&key) {
            _ = write!(out, "\x1b_Gq=2,a=p,i={image},p={id},{PLACING}\x1b\\");
            return Placement { image, id };
        }
        let bitmap = paint();
        self.images.insert(key, id);
        self.new_images += 1;
        self.new_pixels += bitmap.pixels.len();
        let (width, height) = (bitmap.size.width, bitmap.size.height);
        _ = write!(out, "\x1b_Gq=2,a=T,f=24,o=z,s={width},v={height},i={id},p={id},{PLACING}");
        let data = zlib::compress(&bitmap);
        let last = (data.len() - 1) / CHUNK;
        for (index, chunk) in data.chunks(CHUNK).enumerate() {
            if index > 0 {
                out.push_str("\x1b_Gq=2");
            }
            if last > 0 {
                out.push_str(if index < last { ",m=1" } else { ",m=0" });
            }
            out.push(';');
            *out += &crate::text::base64(chunk);
            out.push_str("\x1b\\");
        }
        Placement { image: id, id }
    }

    /// Bounds what the terminal holds. It is all of the unused images or none, because kitty 0.26
    /// frees them all when it is told to free one.
    pub fn free_unused(&mut self, shown: impl Iterator<Item = Placement>, out: &mut String) {
        if self.new_images <= MOST_NEW_IMAGES && self.new_pixels <= MOST_NEW_PIXELS {
            return;
        }
        (self.new_images, self.new_pixels) = (0, 0);
        let in_use: HashSet<u32> = shown.map(|placement| placement.image).collect();
        for (_, image) in self.images.extract_if(|_, image| !in_use.contains(image)) {
            _ = write!(out, "\x1b_Gq=2,a=d,d=I,i={image}\x1b\\");
        }
    }
}
