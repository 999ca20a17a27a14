//! Compresses a strip in the zlib format (RFC 1950 and 1951).
//!
//! Most of a strip repeats the pixel to the left or the row above, so only those two are looked for.
//! A strip is too small for codes of its own to pay, and gets the format's fixed ones.

use crate::view::strips::{Bitmap, Pixel};

/// Deflate with a window of 32 KB, and the check bits that this choice needs.
const HEADER: [u8; 2] = [0x78, 0x01];
const LAST_BLOCK_WITH_FIXED_CODES: u32 = 0b011;
const END_OF_BLOCK: u32 = 256;
const BYTES_PER_PIXEL: usize = size_of::<Pixel>();
/// In pixels. One more would be the longest copy of all, which has a code of its own.
const LONGEST_COPY: usize = 85;

pub fn compress(bitmap: &Bitmap) -> Vec<u8> {
    let pixels = &bitmap.pixels[..];
    let mut bytes = Vec::with_capacity(pixels.len() * 2);
    bytes.extend(HEADER);
    let mut out = Bits { bytes, pending: 0, count: 0 };
    out.push(LAST_BLOCK_WITH_FIXED_CODES, 3);
    let mut next = 0;
    while next < pixels.len() {
        let repeated = |back: usize| {
            let Some(start) = next.checked_sub(back) else { return 0 };
            let pairs = pixels[next..].iter().zip(&pixels[start..]).take(LONGEST_COPY);
            pairs.take_while(|(new, old)| new == old).count()
        };
        let width = usize::from(bitmap.size.width);
        let (left, above) = (repeated(1), repeated(width));
        let (length, back) = if above > left { (above, width) } else { (left, 1) };
        if length == 0 {
            pixels[next].iter().for_each(|&byte| out.symbol(byte.into()));
        } else {
            out.copy((length * BYTES_PER_PIXEL) as u32, (back * BYTES_PER_PIXEL) as u32);
        }
        next += length.max(1);
    }
    out.symbol(END_OF_BLOCK);
    let mut bytes = out.into_bytes();
    bytes.extend(adler32(pixels.as_flattened()).to_be_bytes());
    bytes
}

/// A number, and how many bits it is sent in.
type Code = (u16, u8);

/// Unlike a number, a Huffman code is sent from its highest bit.
const fn huffman(code: u16, bits: u8) -> Code {
    (code.reverse_bits() >> (16 - bits), bits)
}

/// The code of each byte, of the end of the block, and of the first part of each length.
static FIXED_CODES: [Code; 286] = {
    let mut codes = [(0, 0); 286];
    let mut symbol = 0;
    while symbol < 286 {
        codes[symbol as usize] = match symbol {
            0..144 => huffman(0x30 + symbol, 8),
            144..256 => huffman(0x190 + symbol - 144, 9),
            256..280 => huffman(symbol - 256, 7),
            _ => huffman(0xc0 + symbol - 280, 8),
        };
        symbol += 1;
    }
    codes
};

/// Fills bytes from their lowest bit, four at a time.
struct Bits {
    bytes: Vec<u8>,
    pending: u64,
    count: u32,
}

impl Bits {
    #[inline(always)]
    fn push(&mut self, value: u32, bits: u32) {
        self.pending |= u64::from(value) << self.count;
        self.count += bits;
        if self.count >= 32 {
            self.bytes.extend_from_slice(&(self.pending as u32).to_le_bytes());
            self.pending >>= 32;
            self.count -= 32;
        }
    }

    fn into_bytes(mut self) -> Vec<u8> {
        let begun = self.count.div_ceil(8) as usize;
        self.bytes.extend_from_slice(&self.pending.to_le_bytes()[..begun]);
        self.bytes
    }

    fn code(&mut self, (code, bits): Code) {
        self.push(code.into(), bits.into());
    }

    fn symbol(&mut self, symbol: u32) {
        self.code(FIXED_CODES[symbol as usize]);
    }

    /// Repeats `length` bytes from `distance` back. Each number is sent as a code for its highest
    /// bits, three of the length and two of the distance, and then the rest as they are.
    fn copy(&mut self, length: u32, distance: u32) {
        let (length, distance) = (length - 3, distance - 1);
        let rest = (length | 4).ilog2() - 2;
        self.symbol(257 + 4 * rest + (length >> rest));
        self.push(length & ((1 << rest) - 1), rest);
        let rest = (distance | 2).ilog2() - 1;
        self.code(huffman((2 * rest + (distance >> rest)) as u16, 5));
        self.push(distance & ((1 << rest) - 1), rest);
    }
}

fn adler32(bytes: &[u8]) -> u32 {
    const MODULUS: u64 = 65_521;
    // A strip is far too small to overflow these.
    let (mut sum, mut sum_of_sums) = (1u64, 0u64);
    for &byte in bytes {
        sum += u64::from(byte);
        sum_of_sums += sum;
    }
    (((sum_of_sums % MODULUS) << 16) | (sum % MODULUS)) as u32
}
