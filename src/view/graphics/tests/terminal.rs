//! A terminal that decodes both protocols, and panics at anything outside their plain subset.

use std::collections::{HashMap, HashSet};

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::game::{Point, Size};
use crate::view::strips::{Bitmap, Pixel};
use crate::view::testing::emulator;

/// Stands in the text for a character under a sixel image, so that text can erase the image.
const UNDER_SIXEL: &str = "§";

pub struct Terminal {
    text: vt100::Parser,
    window: Size,
    character: Size,
    /// kitty's images by their ids, and the places of their placements.
    pub images: HashMap<u32, Bitmap>,
    pub placements: HashMap<(u32, u32), Point>,
    /// The images that it has been told to free, one by one.
    pub freed: HashSet<u32>,
    /// The keys and the data of an image whose last chunk has yet to come.
    upload: Option<(String, String)>,
    sixels: Bitmap,
}

impl Terminal {
    pub fn new(window: Size, character: Size) -> Self {
        let size = Size::new(window.width * character.width, window.height * character.height);
        Self {
            text: emulator(window),
            window,
            character,
            images: HashMap::new(),
            placements: HashMap::new(),
            freed: HashSet::new(),
            upload: None,
            sixels: Bitmap { size, pixels: vec![[0; 3]; size.area()] },
        }
    }

    pub fn process(&mut self, sent: &str) {
        for part in sent.split("\x1b\\") {
            let start = part.find("\x1b_G").or(part.find("\x1bP")).unwrap_or(part.len());
            let (text, image) = part.split_at(start);
            assert!(text.is_empty() || self.upload.is_none(), "text among the chunks");
            self.text.process(text.as_bytes());
            if text.contains("\x1b[2J") {
                self.images.clear();
                self.placements.clear();
            }
            if let Some(command) = image.strip_prefix("\x1b_G") {
                self.kitty(command);
            } else if !image.is_empty() {
                self.sixel(image.strip_prefix("\x1bP9;1q\"1;1;").unwrap());
            }
        }
        assert!(self.upload.is_none(), "a frame ends inside an image");
    }

    fn cursor(&self) -> Point {
        let (row, column) = self.text.screen().cursor_position();
        Point::new(column, row)
    }

    fn kitty(&mut self, command: &str) {
        let (keys, chunk) = command.split_once(';').unwrap_or((command, ""));
        assert!(keys.starts_with("q=2") && chunk.len() <= 4096, "{keys}");
        let has_more = keys.ends_with("m=1");
        let (keys, mut data) = self.upload.take().unwrap_or((keys.to_owned(), String::new()));
        data.push_str(chunk);
        if has_more {
            self.upload = Some((keys, data));
            return;
        }
        let keys: HashMap<&str, &str> =
            keys.split(',').map(|pair| pair.split_once('=').unwrap()).collect();
        let number = |key: &str| keys[key].parse::<u32>().unwrap();
        if keys["a"] == "T" {
            assert_eq!((keys["f"], keys["o"]), ("24", "z"));
            let compressed = BASE64_STANDARD.decode(data).unwrap();
            let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(&compressed).unwrap();
            let size = Size::new(number("s") as u16, number("v") as u16);
            assert_eq!(bytes.len(), 3 * size.area());
            let image = Bitmap { size, pixels: bytes.as_chunks().0.to_vec() };
            assert!(self.images.insert(number("i"), image).is_none(), "an id is used twice");
        }
        match (keys["a"], keys.get("d").copied()) {
            ("T" | "p", None) => {
                assert!(self.images.contains_key(&number("i")) && keys["C"] == "1");
                assert!(self.placements.keys().all(|&(_, id)| id != number("p")));
                self.placements.insert((number("i"), number("p")), self.cursor());
            }
            ("d", Some("i")) => _ = self.placements.remove(&(number("i"), number("p"))).unwrap(),
            ("d", Some("I")) => {
                self.placements.retain(|&(image, _), _| image != number("i"));
                // Like kitty 0.26, it frees every image that is not on the screen.
                let placed: HashSet<u32> = self.placements.keys().map(|ids| ids.0).collect();
                self.images.retain(|image, _| placed.contains(image));
                self.freed.insert(number("i"));
            }
            ("d", Some("A")) => self.placements.clear(),
            _ => panic!("{keys:?}"),
        }
    }

    fn sixel(&mut self, data: &str) {
        let image = decode_sixel(data);
        let at = self.cursor();
        assert!(at.y + 1 < self.window.height, "a sixel image in the last row scrolls the screen");
        assert_eq!(image.size.height, self.character.height);
        paste(&image, at, self.character, &mut self.sixels);
        let columns = usize::from(image.size.width / self.character.width);
        self.text.process(UNDER_SIXEL.repeat(columns).as_bytes());
        // Terminals disagree about where the cursor is now, so nothing may depend on it.
        self.text.process(b"\x1b[H");
    }

    /// The window, in which a character of text is all its background.
    pub fn picture(&self) -> Bitmap {
        let cell = |at: Point| self.text.screen().cell(at.y, at.x).unwrap();
        let mut picture = self.sixels.clone();
        for at in self.window.points().filter(|&at| cell(at).contents() != UNDER_SIXEL) {
            let color = match cell(at).bgcolor() {
                vt100::Color::Rgb(red, green, blue) => [red, green, blue],
                vt100::Color::Idx(_) | vt100::Color::Default => [0; 3],
            };
            let flat = Bitmap { size: self.character, pixels: vec![color; self.character.area()] };
            paste(&flat, at, self.character, &mut picture);
        }
        let mut covered = vec![false; self.window.area()];
        for (&(image, _), &at) in &self.placements {
            let image = &self.images[&image];
            for x in at.x..at.x + image.size.width / self.character.width {
                let at = Point::new(x, at.y);
                assert_eq!(cell(at).contents().trim(), "", "an image hides text");
                assert!(!std::mem::replace(&mut covered[self.window.index(at)], true), "{at:?}");
            }
            paste(image, at, self.character, &mut picture);
        }
        picture
    }

    pub fn text(&self) -> String {
        self.text.screen().contents()
    }
}

fn paste(image: &Bitmap, at: Point, character: Size, onto: &mut Bitmap) {
    for (y, row) in (0..).zip(image.pixels.chunks(image.size.width.into())) {
        let start = Point::new(at.x * character.width, at.y * character.height + y);
        onto.pixels[onto.size.index(start)..][..row.len()].copy_from_slice(row);
    }
}

/// `data` starts at the width in the raster attributes. Every pixel must be set exactly once.
fn decode_sixel(mut data: &str) -> Bitmap {
    let numbers = |data: &mut &str| -> Vec<usize> {
        let length = data.find(|c: char| !c.is_ascii_digit() && c != ';').unwrap();
        let (numbers, rest) = data.split_at(length);
        *data = rest;
        numbers.split(';').map(|number| number.parse().unwrap()).collect()
    };
    let [width, height] = numbers(&mut data)[..] else { panic!("no size") };
    let mut pixels: Vec<Option<Pixel>> = vec![None; width * height];
    let mut palette: [Option<Pixel>; 256] = [None; 256];
    let (mut x, mut top, mut color, mut count) = (0, 0, None, 1);
    while let Some(byte) = data.bytes().next() {
        data = &data[1..];
        match byte {
            b'#' => match numbers(&mut data)[..] {
                [index] => color = palette[index],
                [index, 2, red, green, blue] => {
                    palette[index] = Some([red, green, blue].map(|part| (part * 255 / 100) as u8));
                }
                _ => panic!("a colour is neither chosen nor RGB"),
            },
            b'!' => count = numbers(&mut data)[0],
            b'$' => x = 0,
            b'-' => (x, top) = (0, top + 6),
            b'?'..=b'~' => {
                for _ in 0..std::mem::replace(&mut count, 1) {
                    for y in (0..6).filter(|y| (byte - b'?') >> y & 1 == 1) {
                        assert!(x < width);
                        assert_eq!(pixels[(top + y) * width + x].replace(color.unwrap()), None);
                    }
                    x += 1;
                }
            }
            _ => panic!("{byte:#x} in a sixel image"),
        }
    }
    let size = Size::new(width as u16, height as u16);
    Bitmap { size, pixels: pixels.into_iter().map(Option::unwrap).collect() }
}
