//! Sends the difference between two frames.

mod cursor;

use self::cursor::Cursor;
use super::character::Character;
use super::frame::Frame;
use super::graphics::Images;
use super::look::Medium;
use crate::game::Point;
use crate::term::Pixels;

/// A terminal may read more bytes than this in pieces, and show a torn frame in between.
const LONGEST_UNGUARDED_UPDATE: usize = 256;
/// Mode 2026 holds the drawing back until it is whole. Terminals that lack it ignore it.
const BEGIN_FRAME: &str = "\x1b[?2026h";
const END_FRAME: &str = "\x1b[?2026l";

/// What the terminal is showing.
pub struct Screen {
    shown: Frame,
    cursor: Cursor,
    /// `None` until a frame has a painting.
    images: Option<Images>,
}

impl Default for Screen {
    /// A terminal that may show anything, so that the next frame is sent whole.
    fn default() -> Self {
        Self { shown: Frame::default(), cursor: Cursor::RESET, images: None }
    }
}

impl Screen {
    /// Has the next frame sent whole.
    pub fn forget(&mut self) {
        self.shown = Frame::default();
    }

    /// Whether the last frame was too large to send at once, so that the next must follow.
    pub fn is_unfinished(&self) -> bool {
        self.images.as_ref().is_some_and(Images::is_unfinished)
    }

    /// Whether the frames need more images than can be sent or shown.
    pub fn is_overloaded(&self) -> bool {
        self.images.as_ref().is_some_and(Images::is_overloaded)
    }

    /// The escapes that make the terminal show `frame`: none, if it does already.
    pub fn update(&mut self, frame: &Frame) -> String {
        let mut out = String::new();
        let size = frame.size();
        let repaint = self.shown.size() != size;
        if repaint {
            if let Some(images) = self.images.take() {
                images.delete_all(&mut out);
            }
            out.push_str("\x1b[m\x1b[2J");
            self.cursor = Cursor::RESET;
            self.shown.reset(size, false);
        }
        for (y, row) in (0..).zip(frame.characters().chunks(size.width.into())) {
            let shown = self.shown.row_from(Point::new(0, y));
            if shown != row {
                keep_images(shown, row);
                self.cursor.write_changes(y, shown, row, &mut out);
                shown.copy_from_slice(row);
            }
        }
        if let Some(Medium::Images(Pixels { protocol, .. })) = frame.medium {
            self.images.get_or_insert_with(|| Images::new(protocol));
        }
        if let Some(images) = &mut self.images {
            let text_length = out.len();
            images.update(frame, &mut out);
            if out.len() > text_length {
                self.cursor.forget_place();
            }
        }
        if repaint || out.len() > LONGEST_UNGUARDED_UPDATE {
            out.insert_str(0, BEGIN_FRAME);
            out.push_str(END_FRAME);
        }
        out
    }
}

/// A new colour under an image is not sent. Its space would erase a sixel, and leave a hole until
/// the next image comes.
fn keep_images(shown: &mut [Character], row: &[Character]) {
    for (old, &new) in shown.iter_mut().zip(row) {
        if old.glyph() == Character::IMAGE && new.glyph() == Character::IMAGE {
            *old = new;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Size;
    use crate::view::palette::Color;
    use crate::view::style::Style;
    use crate::view::testing::emulator;

    fn frame(width: u16, text: &str, style: Style) -> Frame {
        let mut frame = Frame::default();
        frame.reset(Size::new(width, 1), true);
        frame.text(0, 0, text, style);
        frame
    }

    #[test]
    fn a_name_in_any_script_keeps_the_columns_straight() {
        let sent = Screen::default().update(&frame(9, "迷路ыe\u{301}|x迷", Style::PLAIN));
        let mut terminal = emulator(Size::new(9, 1));
        terminal.process(sent.as_bytes());
        assert_eq!(terminal.screen().contents(), "迷路ыe|x?");
    }

    #[test]
    fn text_may_cover_either_half_of_a_wide_character_and_leaves_no_trace() {
        for (x, covered) in [(0, "| 路x"), (1, " |路x"), (2, "迷| x"), (3, "迷 |x")] {
            let whole = frame(6, "迷路x", Style::PLAIN);
            let mut cut = whole.clone();
            cut.put(x, 0, '|', Style::PLAIN);
            let (mut screen, mut terminal) = (Screen::default(), emulator(whole.size()));
            for (frame, expected) in [(&whole, "迷路x"), (&cut, covered), (&whole, "迷路x")] {
                terminal.process(screen.update(frame).as_bytes());
                assert_eq!(terminal.screen().contents(), expected, "cut at {x}");
            }
        }
    }

    #[test]
    fn only_a_long_update_is_held_back_until_it_is_whole() {
        let mut screen = Screen::default();
        screen.update(&frame(400, "a", Style::PLAIN));
        assert_eq!(screen.update(&frame(400, "ab", Style::PLAIN)), "b");
        let long = screen.update(&frame(400, &"c".repeat(300), Style::PLAIN));
        assert!(long.starts_with(BEGIN_FRAME) && long.ends_with(END_FRAME));
    }

    #[test]
    fn each_kind_of_colour_has_its_own_escape() {
        let cases = [
            (Style::colors(Color::Indexed(2), Color::Indexed(77)), "\x1b[32;48;5;77mx"),
            (Style::colors(Color::Rgb([1, 2, 3]), Color::Background), "\x1b[38;2;1;2;3mx"),
            (Style::colors(Color::Background, Color::Indexed(1)), "\x1b[7;31mx"),
        ];
        for (style, expected) in cases {
            let sent = Screen::default().update(&frame(2, "x", style));
            assert!(sent.contains(expected), "{sent:?}");
        }
    }
}
