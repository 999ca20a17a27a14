//! Tells keys, pastes and the terminal's replies apart.

use std::time::Duration;

use super::input::{Input, Key, Reply};
use crate::game::Direction;

const ESC: u8 = 0x1b;
const PASTE_END: &[u8] = b"\x1b[201~";

/// An ESC with nothing behind it for this long is the Esc key. Likewise, the start of a sequence
/// with nothing behind it is Alt with a key.
const ESCAPE_WAIT: Duration = Duration::from_millis(50);
/// A sequence that takes this long, or a paste that breaks off for this long, is given up, so that
/// keys work again. This is also how long a lone ESC waits while it may be the start of a reply.
const SEQUENCE_WAIT: Duration = Duration::from_secs(1);
const MAX_SEQUENCE_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Ground,
    /// Inside a character of several bytes.
    Utf8,
    Escape,
    /// After an ESC that has been reported as a key.
    EscapeReported,
    /// After `ESC [` or `ESC O`.
    Sequence,
    /// After `ESC [ [`, the Linux console's function keys.
    FunctionKey,
    /// Inside an OSC, DCS or similar string.
    ControlString,
    /// After the ESC that ends the terminal's name, which a backslash follows.
    NameEnd,
    /// Inside a paste, with so many bytes of its end marker seen.
    Paste(usize),
}

/// Turns what a terminal sends into inputs, however it is split across reads.
#[derive(Default)]
pub struct Parser {
    /// Whether a request is unanswered, so that the next bytes may be its reply.
    pub awaits_reply: bool,
    state: State,
    collected: Vec<u8>,
    last_byte_at: Duration,
    last_escape_at: Duration,
    replies: Vec<Reply>,
}

impl Parser {
    /// Takes the bytes of one read. Feeding none lets a lone ESC become a key.
    pub fn feed(&mut self, bytes: &[u8], now: Duration) -> Vec<Input> {
        if bytes.is_empty() {
            if self.deadline().is_some_and(|deadline| now >= deadline) {
                self.state = State::EscapeReported;
                return vec![Input::Key(Key::Escape)];
            }
            return Vec::new();
        }
        let mut inputs = Vec::new();
        if self.has_broken_off(bytes[0], now) {
            inputs.extend((self.state == State::Escape).then_some(Input::Key(Key::Escape)));
            self.state = State::Ground;
        }
        self.last_byte_at = now;
        for (index, &byte) in bytes.iter().enumerate() {
            if !begins_with_alt_arrow(&bytes[index..]) {
                inputs.extend(self.advance(byte));
            }
        }
        inputs
    }

    /// When to `feed` nothing, so that a lone ESC becomes a key. An awaited reply settles that
    /// sooner, because it brings an ESC of its own.
    pub fn deadline(&self) -> Option<Duration> {
        let wait = if self.awaits_reply { SEQUENCE_WAIT } else { ESCAPE_WAIT };
        (self.state == State::Escape).then(|| self.last_byte_at + wait)
    }

    /// The replies that have come since the last call, in order.
    pub fn take_replies(&mut self) -> Vec<Reply> {
        std::mem::take(&mut self.replies)
    }

    /// Whether a byte that comes now is too late to continue what was begun.
    fn has_broken_off(&self, next: u8, now: Duration) -> bool {
        if self.continues_reply(next) {
            return false;
        }
        let silence = now.saturating_sub(self.last_byte_at);
        // Alt+] and Alt+Shift+P send the start of a control string, and Alt+[ that of a sequence.
        let looks_like_alt_key = self.collected.is_empty() && silence > ESCAPE_WAIT;
        // A late capital or digit is more likely the rest of an arrow on a slow line.
        let looks_typed = next.is_ascii_lowercase() || next == b' ';
        match self.state {
            State::Ground | State::Utf8 | State::Paste(_) => silence > SEQUENCE_WAIT,
            State::Escape if !matches!(next, b'[' | b'O') => silence > ESCAPE_WAIT,
            State::ControlString if looks_like_alt_key => true,
            State::Sequence if looks_like_alt_key && looks_typed => true,
            _ => now.saturating_sub(self.last_escape_at) > SEQUENCE_WAIT,
        }
    }

    /// The rest of a reply is never too late, however the line has split it.
    fn continues_reply(&self, next: u8) -> bool {
        match (self.state, self.collected.as_slice()) {
            (State::Escape | State::EscapeReported, _) => {
                self.awaits_reply && matches!(next, b'[' | b'P')
            }
            (State::Sequence, []) => self.awaits_reply && matches!(next, b'0'..=b'9' | b'?'),
            (State::Sequence, _) => matches!(next, b'0'..=b'9' | b';' | b'n' | b'R' | b't' | b'c'),
            (State::ControlString, []) => self.awaits_reply && next == b'>',
            (State::ControlString, [first, ..]) => *first == b'>',
            (State::NameEnd, _) => next == b'\\',
            (State::Ground | State::Utf8 | State::FunctionKey | State::Paste(_), _) => false,
        }
    }

    fn advance(&mut self, byte: u8) -> Option<Input> {
        let state = std::mem::take(&mut self.state);
        match (state, byte) {
            (State::Paste(seen), _) => {
                let seen =
                    if byte == PASTE_END[seen] { seen + 1 } else { usize::from(byte == ESC) };
                if seen < PASTE_END.len() {
                    self.state = State::Paste(seen);
                }
            }
            (_, ESC) => {
                self.state = State::Escape;
                self.last_escape_at = self.last_byte_at;
                match (state, self.collected.as_slice()) {
                    // No sequence goes on with an ESC, so the one before it was the key.
                    (State::Escape, _) => return Some(Input::Key(Key::Escape)),
                    (State::ControlString, [b'>', b'|', name @ ..]) => {
                        self.replies.push(Reply::Name(String::from_utf8_lossy(name).into_owned()));
                        self.state = State::NameEnd;
                    }
                    _ => {}
                }
            }
            (State::NameEnd, b'\\') => {}
            (State::Escape | State::EscapeReported, b'[' | b'O') => {
                self.begin(State::Sequence);
                return (state == State::EscapeReported).then_some(Input::EscapeWithdrawn);
            }
            (State::EscapeReported, b'P') if self.awaits_reply => {
                self.begin(State::ControlString);
                return Some(Input::EscapeWithdrawn);
            }
            (State::Escape, b']' | b'P' | b'X' | b'^' | b'_') => self.begin(State::ControlString),
            (State::Sequence, b'[') if self.collected.is_empty() => self.state = State::FunctionKey,
            // rxvt ends some sequences with `$`, which elsewhere is followed by more.
            (State::Sequence, b'$') if self.collected.iter().all(u8::is_ascii_digit) => {}
            (State::Sequence, 0x20..=0x3f) | (State::ControlString, 0x20..) => {
                self.collect(state, byte)
            }
            (State::Sequence, 0x40..=0x7e) => return self.finish_sequence(byte),
            (State::FunctionKey, 0x20..=0x7e) => return Some(Input::OtherKey),
            // Alt with a key, or the end of a control string.
            (State::Escape, 0x20..=0x7e) => return (byte != b'\\').then_some(Input::OtherKey),
            (State::Utf8, 0x80..=0xbf) => return self.continue_character(byte),
            (_, 0xc2..=0xf4) => {
                self.begin(State::Utf8);
                self.collected.push(byte);
            }
            (_, b'\r' | b'\n') => return Some(Input::Key(Key::Enter)),
            // Terminals differ in which of the two they send. After an Esc, it is Alt+Backspace.
            (State::Ground | State::EscapeReported, 0x08 | 0x7f) => {
                return Some(Input::Key(Key::Backspace));
            }
            (_, 0x03) => return Some(Input::Key(Key::CtrlC)),
            (_, 0x0c) => return Some(Input::Key(Key::CtrlL)),
            (_, 0x20..=0x7e) => return Some(Input::Key(Key::Char(byte.into()))),
            (State::Ground | State::EscapeReported, 0x01..=0x1f) => return Some(Input::OtherKey),
            _ => {}
        }
        None
    }

    fn begin(&mut self, state: State) {
        self.state = state;
        self.collected.clear();
    }

    fn collect(&mut self, state: State, byte: u8) {
        if self.collected.len() < MAX_SEQUENCE_BYTES {
            self.collected.push(byte);
            self.state = state;
        }
    }

    fn continue_character(&mut self, byte: u8) -> Option<Input> {
        self.collected.push(byte);
        if self.collected.len() < self.collected[0].leading_ones() as usize {
            self.state = State::Utf8;
            return None;
        }
        let character = str::from_utf8(&self.collected).ok()?.chars().next()?;
        Some(Input::Key(Key::Char(character)))
    }

    fn finish_sequence(&mut self, last: u8) -> Option<Input> {
        let parameters = self.collected.as_slice();
        // Modifiers come as `1;2`, or as a lone digit from older terminals.
        let is_key = matches!(parameters, [] | [b'0'..=b'9'] | [b'1', b';', ..]);
        let arrow = |direction| is_key.then_some(Input::Key(Key::Arrow(direction)));
        match (parameters, last) {
            (_, b'A') | ([], b'a') => arrow(Direction::Up),
            (_, b'B') | ([], b'b') => arrow(Direction::Down),
            (_, b'C') | ([], b'c') => arrow(Direction::Right),
            (_, b'D') | ([], b'd') => arrow(Direction::Left),
            ([], b'O') => Some(Input::FocusLost),
            (b"200", b'~') => {
                self.state = State::Paste(0);
                None
            }
            // Function keys, Home, End and the like. With parameters, an `R` ends a reply.
            (_, b'~') | ([], b'R') => Some(Input::OtherKey),
            (_, b'F' | b'H' | b'P' | b'Q' | b'S' | b'Z') if is_key => Some(Input::OtherKey),
            _ => {
                self.replies.extend(Reply::parse(parameters, last));
                None
            }
        }
    }
}

/// rxvt and others put a second ESC before an arrow that is pressed with Alt.
fn begins_with_alt_arrow(bytes: &[u8]) -> bool {
    matches!(bytes, [ESC, ESC, b'[' | b'O', b'A'..=b'D' | b'a'..=b'd', ..])
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Size;
    use crate::game::testing::seeded;

    const QUIT: Input = Input::Key(Key::Char('q'));
    const ESCAPE: Input = Input::Key(Key::Escape);
    const REPLIES: [&[u8]; 5] = [
        b"\x1b[0n",
        b"\x1b[12;5R",
        b"\x1b[6;18;9t",
        b"\x1b[?62;4;22c",
        b"\x1bP>|kitty(0.26.5)\x1b\\",
    ];

    fn ms(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    /// Parses whole and byte by byte, which must agree.
    fn parse(bytes: &[u8]) -> Vec<Input> {
        let whole = Parser::default().feed(bytes, ms(0));
        let mut parser = Parser::default();
        let split: Vec<_> = bytes.chunks(1).flat_map(|byte| parser.feed(byte, ms(0))).collect();
        assert_eq!(whole, split);
        whole
    }

    /// Feeds the pieces `gap` apart while a reply is awaited, and keeps the parser's deadlines.
    fn parse_slowly(pieces: &[&[u8]], gap: Duration) -> (Vec<Input>, Vec<Reply>) {
        let mut parser = Parser { awaits_reply: true, ..Parser::default() };
        let mut inputs = Vec::new();
        for (now, piece) in (0..).map(|count| gap * count).zip(pieces) {
            if let Some(deadline) = parser.deadline().filter(|&deadline| deadline <= now) {
                inputs.extend(parser.feed(b"", deadline));
            }
            inputs.extend(parser.feed(piece, now));
        }
        (inputs, parser.take_replies())
    }

    #[test]
    fn no_key_is_lost_to_a_reply_and_no_piece_of_a_reply_is_a_key() {
        for (reply, gap) in REPLIES.iter().flat_map(|reply| [0, 20, 900].map(|gap| (reply, gap))) {
            let (_, whole) = parse_slowly(&[reply], ms(0));
            assert_eq!(whole.len(), 1);
            for (key, input) in [(b"\x1b", ESCAPE), (b"q", QUIT)] {
                let bytes = [key, *reply, b"q"].concat();
                for length in 1..=bytes.len() {
                    let pieces: Vec<_> = bytes.chunks(length).collect();
                    let (inputs, replies) = parse_slowly(&pieces, ms(gap));
                    assert_eq!((&inputs[..], &replies), (&[input, QUIT][..], &whole), "{pieces:?}");
                }
            }
        }
    }

    #[test]
    fn a_reply_that_stalls_for_seconds_withdraws_its_escape_and_types_nothing() {
        for reply in REPLIES {
            let (inputs, replies) = parse_slowly(&reply.chunks(1).collect::<Vec<_>>(), ms(3000));
            assert_eq!((inputs, replies.len()), (vec![ESCAPE, Input::EscapeWithdrawn], 1));
        }
    }

    #[test]
    fn an_escape_that_waits_for_a_reply_comes_before_the_next_key() {
        assert_eq!(parse_slowly(&[b"\x1b", b"q"], ms(200)).0, [ESCAPE, QUIT]);
        assert_eq!(parse(b"\x1b\x1b[O"), [ESCAPE, Input::FocusLost]);
    }

    #[test]
    fn a_clock_that_steps_back_does_no_harm() {
        let mut parser = Parser::default();
        parser.feed(b"\x1b[", ms(5000));
        assert_eq!(parser.feed(b"A", ms(10)), [Input::Key(Key::Arrow(Direction::Up))]);
    }

    #[test]
    fn arrows_work_in_every_form() {
        use Direction::*;
        for (letter, direction) in [('A', Up), ('B', Down), ('C', Right), ('D', Left)] {
            let upper = ["[", "O", "[1;2", "[1;13", "O5"].map(|form| (form, letter));
            let rxvt = ["[", "O"].map(|form| (form, letter.to_ascii_lowercase()));
            for (form, last) in upper.into_iter().chain(rxvt) {
                let inputs = parse(format!("\x1b{form}{last}").as_bytes());
                assert_eq!(inputs, [Input::Key(Key::Arrow(direction))], "{form:?} {last}");
            }
            let with_alt = Parser::default().feed(format!("\x1b\x1b[{letter}").as_bytes(), ms(0));
            assert_eq!(with_alt, [Input::Key(Key::Arrow(direction))]);
        }
    }

    #[test]
    fn characters_controls_and_reports_are_told_apart() {
        let keys =
            [Key::Char('W'), Key::Char('ц'), Key::Char('€'), Key::Enter, Key::CtrlL, Key::CtrlC];
        assert_eq!(parse("Wц€\r\x0c\x03".as_bytes()), keys.map(Input::Key));
        assert_eq!(parse(b"\x1b[O\x1b[I\x1b[0n"), [Input::FocusLost]);
    }

    #[test]
    fn a_key_that_is_no_character_is_reported_as_that_and_spares_the_next() {
        let keys =
            ["\t", "\x01", "\x1bOQ", "\x1bOR", "\x1b[15~", "\x1b[[A", "\x1b[H", "\x1b[Z", "\x1bw"];
        for key in keys {
            assert_eq!(parse(format!("{key}q").as_bytes()), [Input::OtherKey, QUIT], "{key:?}");
        }
    }

    #[test]
    fn noise_does_nothing_and_spares_the_next_key() {
        let noises: [&[u8]; 12] = [
            b"\x1b[1[",
            b"\x1b[200~x[201~w\x1b[201~",
            b"\x1b[?1;2c",
            b"\x1b[12;40A",
            b"\x1b[<0;1;1M",
            b"\x1b[23$",
            b"\x1b[?2026;2$y",
            b"\x1b]11;rgb:aa/dd/aa\x07",
            b"\x1bP1$rwasd\x1b\\",
            b"\xff\x80\xd1",
            b"\xe0\x80\x80",
            b"\x1b[200~wasd\x1b[A\x1b[20\x1b\x1b[201~",
        ];
        for noise in noises {
            assert_eq!(parse(&[noise, b"q"].concat()), [QUIT], "{}", noise.escape_ascii());
        }
    }

    #[test]
    fn a_lone_escape_becomes_a_key_after_a_short_wait() {
        let mut parser = Parser::default();
        assert_eq!(parser.feed(b"\x1b", ms(10)), []);
        assert_eq!(parser.deadline(), Some(ms(60)));
        assert_eq!(parser.feed(b"", ms(59)), []);
        assert_eq!(parser.feed(b"", ms(60)), [Input::Key(Key::Escape)]);
        assert_eq!(parser.deadline(), None);
        assert_eq!(parser.feed(b"q", ms(70)), [QUIT]);
    }

    #[test]
    fn a_late_arrow_withdraws_the_escape_and_is_no_letter() {
        let mut parser = Parser::default();
        parser.feed(b"\x1b", ms(5000));
        parser.feed(b"", ms(5050));
        let left = Input::Key(Key::Arrow(Direction::Left));
        assert_eq!(parser.feed(b"[D", ms(6000)), [Input::EscapeWithdrawn, left]);
    }

    #[test]
    fn what_never_ends_is_given_up() {
        let mut parser = Parser::default();
        parser.feed(b"\x1b[200~", ms(0));
        assert_eq!(parser.feed(b"q", ms(1001)), [QUIT]);
        let text = |length| [b"\x1b]", &vec![b'x'; length][..], b"q"].concat();
        assert_eq!(parse(&text(MAX_SEQUENCE_BYTES)), []);
        assert_eq!(parse(&text(MAX_SEQUENCE_BYTES + 1)), [QUIT]);
    }

    #[test]
    fn typing_goes_on_after_alt_with_any_key() {
        for key in b' '..=b'~' {
            let mut parser = Parser::default();
            parser.feed(&[ESC, key], ms(0));
            assert_eq!(parser.feed(b"q", ms(100)), [QUIT], "Alt+{}", char::from(key));
        }
    }

    #[test]
    fn steady_typing_cannot_keep_a_sequence_going() {
        for start in [b"\x1b]x", b"\x1b[1"] {
            let mut parser = Parser::default();
            parser.feed(start, ms(0));
            assert_eq!(parser.feed(b" ", ms(600)), []);
            assert_eq!(parser.feed(b" ", ms(1200)), [Input::Key(Key::Char(' '))]);
        }
    }

    #[test]
    fn an_arrow_may_be_split_after_its_bracket() {
        let mut parser = Parser::default();
        parser.feed(b"\x1b[", ms(0));
        assert_eq!(parser.feed(b"D", ms(900)), [Input::Key(Key::Arrow(Direction::Left))]);
    }

    #[test]
    fn status_and_cursor_reports_are_no_keys_and_are_taken_once() {
        let mut parser = Parser::default();
        assert_eq!(parser.feed(b"\x1b[0n\x1b[12;5Rq", ms(0)), [QUIT]);
        assert_eq!(parser.take_replies(), [Reply::Status, Reply::Cursor { column: 5 }]);
        assert_eq!(parser.take_replies(), []);
    }

    #[test]
    fn the_name_and_the_character_size_are_no_keys() {
        let mut parser = Parser::default();
        assert_eq!(parser.feed(b"\x1bP>|kitty(0.26.5)\x1b\\\x1b[6;18;9tq", ms(0)), [QUIT]);
        let name = Reply::Name("kitty(0.26.5)".into());
        assert_eq!(parser.take_replies(), [name, Reply::CharacterSize(Size::new(9, 18))]);
    }

    #[test]
    fn a_4_announces_sixel_unless_it_is_the_kind_of_terminal() {
        for (attributes, has_sixel) in [("62;4;22", true), ("62;", false), ("4;6", false)] {
            let (_, replies) = parse_slowly(&[format!("\x1b[?{attributes}c").as_bytes()], ms(0));
            assert_eq!(replies, [Reply::Attributes { has_sixel }]);
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn an_arrow_gets_through_after_any_bytes(noise: Vec<u8>) {
            let inputs = Parser::default().feed(&[&noise[..], b"\x1b[A"].concat(), ms(0));
            prop_assert_eq!(inputs.last(), Some(&Input::Key(Key::Arrow(Direction::Up))));
        }
    }
}
