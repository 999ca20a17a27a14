//! DEC's sixel images. Each tile brings a small palette of its own.

use std::fmt::Write;

use super::cache::{Cache, Load};
use crate::view::tiles::{Bitmap, Key, Pixel};

/// A terminal keeps no sixel image for later, so it is the escapes that are remembered.
const REMEMBERED: Load = Load { entries: 2048, bytes: 1 << 20 };
const MOST_COLORS: usize = 64;
/// A colour this near to one in the palette, summed over the channels, is not added to it.
const TOLERANCE: u32 = 24;
/// So many pixels of one colour in a row are a flat area, where even a small error would show.
const FLAT_RUN: usize = 5;
/// The rows of pixels in one band.
const BAND: usize = 6;

#[derive(Default)]
pub struct Encoder {
    escapes: Cache<String>,
}

impl Encoder {
    /// Shows a tile at the cursor. It is painted only if it has not been lately.
    pub fn show(&mut self, key: Key, paint: impl Fn() -> Bitmap, out: &mut String) {
        if let Some(escape) = self.escapes.get(key) {
            return out.push_str(escape);
        }
        let start = out.len();
        encode(&paint(), out);
        self.escapes.insert(key, out[start..].to_owned(), out.len() - start);
        while self.escapes.exceeds(REMEMBERED) {
            self.escapes.trim(|_| false);
        }
    }
}

fn encode(bitmap: &Bitmap, out: &mut String) {
    let (palette, indices) = reduce_colors(bitmap);
    let (width, height) = (usize::from(bitmap.size.width), bitmap.size.height);
    // Square pixels, and nothing painted where the last band reaches below the image.
    _ = write!(out, "\x1bP9;1q\"1;1;{width};{height}");
    for (index, color) in palette.iter().enumerate() {
        let [red, green, blue] = color.map(|value| (usize::from(value) * 100 + 127) / 255);
        for (mark, number) in [('#', index), (';', 2), (';', red), (';', green), (';', blue)] {
            push_number(mark, number, out);
        }
    }
    let mut columns = vec![0u8; palette.len() * width];
    for (number, band) in indices.chunks(BAND * width).enumerate() {
        columns.fill(0);
        for (y, row) in band.chunks(width).enumerate() {
            for (x, &index) in row.iter().enumerate() {
                columns[usize::from(index) * width + x] |= 1 << y;
            }
        }
        // A `-` starts the next band, and a `$` goes back to the start of this one.
        let mut separator = if number > 0 { "-" } else { "" };
        for (index, columns) in columns.chunks(width).enumerate() {
            if let Some(last) = columns.iter().rposition(|&bits| bits != 0) {
                out.push_str(std::mem::replace(&mut separator, "$"));
                push_number('#', index, out);
                push_columns(&columns[..=last], out);
            }
        }
    }
    out.push_str("\x1b\\");
}

/// A tile has hundreds of numbers, which `write!` would take most of the time over.
fn push_number(mark: char, number: usize, out: &mut String) {
    if number >= 10 {
        push_number(mark, number / 10, out);
    } else {
        out.push(mark);
    }
    out.push(char::from(b'0' + (number % 10) as u8));
}

fn push_columns(columns: &[u8], out: &mut String) {
    for run in columns.chunk_by(|a, b| a == b) {
        let sixel = char::from(b'?' + run[0]);
        if run.len() > 3 {
            push_number('!', run.len(), out);
            out.push(sixel);
        } else {
            run.iter().for_each(|_| out.push(sixel));
        }
    }
}

/// A palette, and each pixel's index in it. Flat areas keep their very colours, so that they match
/// the tiles and the text beside them.
fn reduce_colors(Bitmap { size, pixels }: &Bitmap) -> (Vec<Pixel>, Vec<u8>) {
    let runs = || pixels.chunk_by(|a, b| a == b);
    let mut palette: Vec<Pixel> = Vec::new();
    for run in runs().filter(|run| run.len() >= FLAT_RUN) {
        if palette.len() < MOST_COLORS / 2 && !palette.contains(&run[0]) {
            palette.push(run[0]);
        }
    }
    let mut indices = Vec::with_capacity(pixels.len());
    for run in runs() {
        let above = indices.len().checked_sub(size.width.into());
        let index = match above.filter(|&above| pixels[above] == run[0]) {
            Some(above) => indices[above],
            None => index_for(run[0], &mut palette),
        };
        indices.resize(indices.len() + run.len(), index);
    }
    (palette, indices)
}

/// The nearest colour in the palette, or a new one if that is too far off.
fn index_for(color: Pixel, palette: &mut Vec<Pixel>) -> u8 {
    let (mut least_error, mut nearest) = (u32::MAX, 0);
    for (index, &known) in palette.iter().enumerate() {
        let error = difference(known, color);
        if error < least_error {
            (least_error, nearest) = (error, index);
        }
    }
    if least_error > TOLERANCE && palette.len() < MOST_COLORS {
        nearest = palette.len();
        palette.push(color);
    }
    nearest as u8
}

fn difference(a: Pixel, b: Pixel) -> u32 {
    let channel = |index: usize| u32::from(a[index].abs_diff(b[index]));
    channel(0) + channel(1) + channel(2)
}
