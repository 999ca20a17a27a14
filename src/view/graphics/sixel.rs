//! DEC's sixel images. Each strip brings a small palette of its own.

use std::collections::HashMap;

use crate::view::strips::{Bitmap, Pixel, StripKey, difference};

/// A terminal keeps no sixel image for later, so it is the escapes that are remembered.
const MOST_REMEMBERED_BYTES: usize = 1 << 20;
const MOST_COLORS: usize = 64;
/// A colour this near to one in the palette, summed over the channels, is not added to it.
const TOLERANCE: u32 = 24;
/// So many pixels of one colour in a row are a flat area, where even a small error would show.
const FLAT_RUN: usize = 5;
/// The rows of pixels in one band.
const BAND: usize = 6;
/// A sixel is this character, plus a bit for each pixel that it sets in its column of the band.
const EMPTY: u8 = b'?';

#[derive(Default)]
pub struct Encoder {
    escapes: HashMap<StripKey, String>,
    bytes: usize,
}

impl Encoder {
    /// Shows a strip at the cursor. It is painted only if it has not been lately.
    pub fn show(&mut self, key: StripKey, paint: impl Fn() -> Bitmap, out: &mut String) {
        if let Some(escape) = self.escapes.get(&key) {
            return out.push_str(escape);
        }
        let mut escape = encode(&paint());
        out.push_str(&escape);
        escape.shrink_to_fit();
        if self.bytes > MOST_REMEMBERED_BYTES {
            *self = Self::default();
        }
        self.bytes += escape.len();
        self.escapes.insert(key, escape);
    }
}

fn encode(bitmap: &Bitmap) -> String {
    let (palette, indices) = reduce_colors(&bitmap.pixels);
    let (width, height) = (usize::from(bitmap.size.width), usize::from(bitmap.size.height));
    let mut out = Vec::with_capacity(4 * indices.len());
    // Square pixels, and nothing painted where the last band reaches below the image.
    out.extend_from_slice(b"\x1bP9;1q\"1;1");
    push_number(b';', width, &mut out);
    push_number(b';', height, &mut out);
    for (index, color) in palette.iter().enumerate() {
        push_number(b'#', index, &mut out);
        out.extend_from_slice(b";2");
        for &value in color {
            push_number(b';', (usize::from(value) * 100 + 127) / 255, &mut out);
        }
    }
    let mut columns = vec![EMPTY; palette.len() * width];
    for band in indices.chunks(BAND * width) {
        push_band(band, width, &mut columns, &mut out);
    }
    // No band follows the last.
    out.pop();
    out.extend_from_slice(b"\x1b\\");
    String::from_utf8(out).expect("sixels are ASCII")
}

/// `columns` has a row of sixels for each colour. They are empty before and after.
fn push_band(band: &[u8], width: usize, columns: &mut [u8], out: &mut Vec<u8>) {
    let mut lengths = [0; MOST_COLORS];
    for (y, row) in band.chunks(width).enumerate() {
        for (x, &index) in row.iter().enumerate() {
            let index = usize::from(index);
            columns[index * width + x] += 1 << y;
            lengths[index] = lengths[index].max(x + 1);
        }
    }
    for (index, (columns, length)) in columns.chunks_mut(width).zip(lengths).enumerate() {
        if length > 0 {
            push_number(b'#', index, out);
            push_columns(&columns[..length], out);
            columns.fill(EMPTY);
            // Back to the start of the band, for the next colour.
            out.push(b'$');
        }
    }
    // After the last colour, on to the next band instead.
    out.pop();
    out.push(b'-');
}

/// A strip has hundreds of numbers, which `write!` would take most of the time over.
#[inline(always)]
fn push_number(mark: u8, number: usize, out: &mut Vec<u8>) {
    let digit = |value: usize| b'0' + (value % 10) as u8;
    match number {
        0..10 => out.extend_from_slice(&[mark, digit(number)]),
        10..100 => out.extend_from_slice(&[mark, digit(number / 10), digit(number)]),
        _ => out.extend_from_slice(format!("{}{number}", char::from(mark)).as_bytes()),
    }
}

fn push_columns(columns: &[u8], out: &mut Vec<u8>) {
    for run in columns.chunk_by(|a, b| a == b) {
        if run.len() > 3 {
            push_number(b'!', run.len(), out);
            out.push(run[0]);
        } else {
            run.iter().for_each(|&sixel| out.push(sixel));
        }
    }
}

/// A palette, and each pixel's index in it. Flat areas keep their very colours, so that they match
/// the strips and the text beside them.
fn reduce_colors(pixels: &[Pixel]) -> (Vec<Pixel>, Vec<u8>) {
    let mut palette = Vec::with_capacity(MOST_COLORS);
    let mut indices = vec![0; pixels.len()];
    // The last colour that had each hash, and its index. Most colours come again in the next row.
    let mut recent: [Option<(Pixel, u8)>; 256] = [None; 256];
    let mut start = 0;
    for run in pixels.chunk_by(|a, b| a == b) {
        let color @ [red, green, blue] = run[0];
        let is_flat = run.len() >= FLAT_RUN && palette.len() < MOST_COLORS / 2;
        let slot = &mut recent[usize::from(red ^ green.rotate_left(3) ^ blue.rotate_left(5))];
        let index = match *slot {
            Some((known, index)) if known == color && !is_flat => index,
            Some((_, index)) if palette[usize::from(index)] == color => index,
            _ => index_for(color, if is_flat { 0 } else { TOLERANCE }, &mut palette),
        };
        *slot = Some((color, index));
        indices[start..start + run.len()].fill(index);
        start += run.len();
    }
    (palette, indices)
}

/// A colour in the palette that is near enough, or a new one, or in a full palette the nearest.
fn index_for(color: Pixel, tolerance: u32, palette: &mut Vec<Pixel>) -> u8 {
    if let Some(index) = palette.iter().rposition(|&known| difference(known, color) <= tolerance) {
        return index as u8;
    }
    if palette.len() < MOST_COLORS {
        palette.push(color);
        return palette.len() as u8 - 1;
    }
    let errors = palette.iter().map(|&known| difference(known, color));
    errors.zip(0..).min().map_or(0, |(_, index)| index)
}
