//! Finds out whether the terminal shows pixels.
//!
//! It is asked for its name and never for a protocol, because some terminals print kitty's query,
//! and others say yes and then implement too little.

use std::time::Duration;

use crate::game::Size;
use crate::term::caps::{Colors, TermCaps};
use crate::term::graphics::{Graphics, Pixels, Protocol};

const NAME_REQUEST: &str = "\x1b[>q";
const CHARACTER_SIZE_REQUEST: &str = "\x1b[16t";

/// How each terminal's name begins, in lower case.
const KNOWN_TERMINALS: [(&str, Protocol); 4] = [
    ("kitty", Protocol::Kitty),
    ("konsole", Protocol::Kitty),
    ("ghostty", Protocol::Kitty),
    ("foot", Protocol::Sixel),
];
/// With any of these set, a multiplexer or ssh stands between the game and the terminal.
const RELAY_VARIABLES: [&str; 6] =
    ["TMUX", "STY", "ZELLIJ", "SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"];

/// How long the first frame waits for the replies, if pixels are possible or likely.
const SHORT_WAIT: Duration = Duration::from_millis(25);
const LONG_WAIT: Duration = Duration::from_secs(1);

pub struct Detection {
    pub wanted: Graphics,
    /// Whether `auto` may use pixels here at all.
    allows_auto: bool,
    environment_names_a_known_terminal: bool,
    protocol_by_name: Option<Protocol>,
    /// The size of a character, as the terminal has said it.
    reported_character: Option<Size>,
    /// The same, worked out from the size of the window. That can include a margin.
    pub estimated_character: Option<Size>,
}

impl Detection {
    /// `variable` looks a name up in the environment.
    pub fn new(
        wanted: Graphics,
        caps: TermCaps,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Self {
        let is_set = |name| variable(name).is_some_and(|value| !value.is_empty());
        let term = variable("TERM").unwrap_or_default();
        let is_direct = !RELAY_VARIABLES.into_iter().any(is_set)
            && !["tmux", "screen", "linux"].iter().any(|name| term.starts_with(name));
        Self {
            wanted,
            allows_auto: is_direct && caps.colors != Colors::None,
            environment_names_a_known_terminal: is_set("KONSOLE_VERSION")
                || KNOWN_TERMINALS.iter().any(|(name, _)| term.contains(name)),
            protocol_by_name: None,
            reported_character: None,
            estimated_character: None,
        }
    }

    /// What to ask at the start, and again whenever the font may have changed.
    pub fn requests(&self) -> String {
        match self.wanted {
            Graphics::Auto if self.allows_auto => [NAME_REQUEST, CHARACTER_SIZE_REQUEST].concat(),
            Graphics::Kitty | Graphics::Sixel => CHARACTER_SIZE_REQUEST.to_owned(),
            Graphics::Auto | Graphics::Text => String::new(),
        }
    }

    /// How long to wait for the replies, rather than flash the text picture first.
    pub fn first_frame_wait(&self) -> Duration {
        if self.requests().is_empty() {
            return Duration::ZERO;
        }
        let is_named = self.wanted != Graphics::Auto || self.environment_names_a_known_terminal;
        let has_size_in_pixels = self.estimated_character.is_some();
        if is_named && has_size_in_pixels {
            LONG_WAIT
        } else if is_named || has_size_in_pixels {
            SHORT_WAIT
        } else {
            // A terminal that shows no sign of pixels may be one that never replies.
            Duration::ZERO
        }
    }

    pub fn note_name(&mut self, name: &str) {
        let name = name.to_ascii_lowercase();
        let known = KNOWN_TERMINALS.into_iter().find(|(known, _)| name.starts_with(known));
        self.protocol_by_name = known.map(|(_, protocol)| protocol);
    }

    pub fn note_character_size(&mut self, size: Size) {
        self.reported_character = Some(size);
    }

    pub fn pixels(&self) -> Option<Pixels> {
        let protocol = match self.wanted {
            Graphics::Auto if self.allows_auto => self.protocol_by_name?,
            Graphics::Auto | Graphics::Text => return None,
            Graphics::Kitty => Protocol::Kitty,
            Graphics::Sixel => Protocol::Sixel,
        };
        let is_credible =
            |size: &Size| (3..=128).contains(&size.width) && (6..=256).contains(&size.height);
        let mut sizes = self.reported_character.into_iter().chain(self.estimated_character);
        Some(Pixels { protocol, character: sizes.find(is_credible)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CAPS: TermCaps =
        TermCaps { colors: Colors::True, unicode: true, blocks: true, pixels: None };
    const CHARACTER: Size = Size::new(9, 18);

    fn detection(wanted: Graphics, environment: &[(&str, &str)]) -> Detection {
        let variable = |name: &str| {
            environment.iter().find(|(key, _)| *key == name).map(|(_, value)| value.to_string())
        };
        Detection::new(wanted, CAPS, variable)
    }

    fn protocol_after_replies(mut detection: Detection, name: &str) -> Option<Protocol> {
        detection.note_name(name);
        detection.note_character_size(CHARACTER);
        detection.pixels().map(|pixels| pixels.protocol)
    }

    #[test]
    fn auto_trusts_four_names_and_no_others() {
        for (name, expected) in [
            ("kitty(0.26.5)", Some(Protocol::Kitty)),
            ("Konsole 22.12.3", Some(Protocol::Kitty)),
            ("ghostty 1.1.3", Some(Protocol::Kitty)),
            ("foot(1.13.1)", Some(Protocol::Sixel)),
            ("XTerm(379)", None),
            ("WezTerm 20240203", None),
            ("tmux 3.3a", None),
        ] {
            assert_eq!(protocol_after_replies(detection(Graphics::Auto, &[]), name), expected);
        }
    }

    #[test]
    fn auto_asks_nothing_through_a_multiplexer_or_ssh_or_without_colour() {
        let variables = RELAY_VARIABLES.map(|name| (name, "1"));
        let terms = ["tmux-256color", "screen.xterm", "linux"].map(|term| ("TERM", term));
        let indirect = variables.iter().chain(&terms).map(|&set| detection(Graphics::Auto, &[set]));
        let colorless = TermCaps { colors: Colors::None, ..CAPS };
        for detection in indirect.chain([Detection::new(Graphics::Auto, colorless, |_| None)]) {
            assert_eq!(
                (detection.requests(), detection.first_frame_wait()),
                ("".into(), Duration::ZERO)
            );
            assert_eq!(protocol_after_replies(detection, "kitty(0.26.5)"), None);
        }
    }

    #[test]
    fn a_protocol_that_is_asked_for_needs_only_a_credible_size() {
        let mut detection = detection(Graphics::Sixel, &[("SSH_TTY", "/dev/pts/1")]);
        detection.note_character_size(Size::new(0, 0));
        assert_eq!(detection.pixels(), None);
        detection.estimated_character = Some(Size::new(10, 19));
        assert_eq!(detection.pixels().unwrap().character, Size::new(10, 19));
        detection.note_character_size(CHARACTER);
        let expected = Pixels { protocol: Protocol::Sixel, character: CHARACTER };
        assert_eq!(detection.pixels(), Some(expected));
    }

    #[test]
    fn the_first_frame_waits_only_where_pixels_are_likely() {
        let plain = detection(Graphics::Auto, &[("TERM", "xterm-256color")]);
        assert_eq!(plain.first_frame_wait(), Duration::ZERO);
        let mut kitty = detection(Graphics::Auto, &[("TERM", "xterm-kitty")]);
        kitty.estimated_character = Some(CHARACTER);
        assert_eq!(kitty.first_frame_wait(), Duration::from_secs(1));
    }
}
