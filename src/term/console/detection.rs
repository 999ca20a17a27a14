//! Finds out whether the terminal shows pixels, and 24-bit colour where the environment is silent.
//!
//! It is asked for its name and never for kitty's protocol, because some terminals print that
//! query, and others say yes and then implement too little.

use std::time::Duration;

use super::window::Estimate;
use crate::game::Size;
use crate::term::caps::{self, Colors, TermCaps};
use crate::term::graphics::{Graphics, Pixels, Protocol};

const NAME_REQUEST: &str = "\x1b[>q";
const CHARACTER_SIZE_REQUEST: &str = "\x1b[16t";
const ATTRIBUTES_REQUEST: &str = "\x1b[c";

/// How each terminal's name begins, in lower case.
const KNOWN_TERMINALS: [(&str, Protocol); 4] = [
    ("kitty", Protocol::Kitty),
    ("konsole", Protocol::Kitty),
    ("ghostty", Protocol::Kitty),
    ("foot", Protocol::Sixel),
];
/// With any of these set, a multiplexer or a recorder that drops images takes the game's output.
const RELAY_VARIABLES: [&str; 5] = ["TMUX", "STY", "ZELLIJ", "ASCIINEMA_REC", "ASCIINEMA_SESSION"];

/// How long the first frame waits for the replies, if pixels are possible or likely.
const SHORT_WAIT: Duration = Duration::from_millis(25);
const LONG_WAIT: Duration = Duration::from_secs(1);

pub struct Detection {
    pub wanted: Graphics,
    /// Whether `auto` may use pixels here at all.
    allows_auto: bool,
    /// Whether the name could show that the terminal has more colours than the environment says.
    may_have_more_colors: bool,
    environment_names_a_known_terminal: bool,
    /// In lower case, and empty until the terminal has said it.
    name: String,
    pub announces_sixel: bool,
    /// The size of a character, as the terminal has said it.
    reported_character: Option<Size>,
    estimate: Option<Estimate>,
}

impl Detection {
    /// `variable` looks a name up in the environment.
    pub fn new(
        wanted: Graphics,
        caps: TermCaps,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Self {
        let term = variable("TERM").unwrap_or_default();
        let is_direct = !caps::is_any_set(&RELAY_VARIABLES, &variable)
            && !["tmux", "screen", "linux"].iter().any(|name| term.starts_with(name));
        Self {
            wanted,
            allows_auto: is_direct && !caps::is_over_ssh(&variable) && caps.colors != Colors::None,
            may_have_more_colors: is_direct && caps.colors == Colors::Indexed,
            environment_names_a_known_terminal: caps::is_any_set(&["KONSOLE_VERSION"], &variable)
                || KNOWN_TERMINALS.iter().any(|(name, _)| term.contains(name)),
            name: String::new(),
            announces_sixel: false,
            reported_character: None,
            estimate: None,
        }
    }

    fn may_show_pixels(&self) -> bool {
        match self.wanted {
            Graphics::Auto => self.allows_auto,
            Graphics::Text => false,
            Graphics::Kitty | Graphics::Sixel => true,
        }
    }

    /// What to ask at the start, and again whenever the font may have changed.
    pub fn requests(&self) -> String {
        if self.may_show_pixels() {
            [NAME_REQUEST, CHARACTER_SIZE_REQUEST, ATTRIBUTES_REQUEST].concat()
        } else if self.may_have_more_colors {
            NAME_REQUEST.to_owned()
        } else {
            String::new()
        }
    }

    /// How long to wait for the replies, rather than flash the text picture first.
    pub fn first_frame_wait(&self) -> Duration {
        if !self.may_show_pixels() {
            return Duration::ZERO;
        }
        let is_named = match self.wanted {
            Graphics::Auto | Graphics::Text => self.environment_names_a_known_terminal,
            Graphics::Kitty | Graphics::Sixel => true,
        };
        let has_size_in_pixels = self.estimate.is_some();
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
        self.name = name.to_ascii_lowercase();
    }

    pub fn note_character_size(&mut self, size: Size) {
        self.reported_character = Some(size).filter(is_credible);
    }

    pub fn note_estimate(&mut self, estimate: Option<Estimate>) {
        let character = |estimate: Option<Estimate>| estimate.map(|estimate| estimate.character);
        // The font has changed, so the last report is out of date.
        if character(estimate) != character(self.estimate) {
            self.reported_character = None;
        }
        self.estimate = estimate;
    }

    pub fn names_true_color(&self) -> bool {
        self.may_have_more_colors && caps::names_a_true_color_terminal(&self.name)
    }

    pub fn pixels(&self) -> Option<Pixels> {
        let protocol = match self.wanted {
            Graphics::Auto if self.allows_auto => {
                KNOWN_TERMINALS.iter().find(|(known, _)| self.name.starts_with(known))?.1
            }
            Graphics::Auto | Graphics::Text => return None,
            Graphics::Kitty => Protocol::Kitty,
            Graphics::Sixel => Protocol::Sixel,
        };
        let is_available = match protocol {
            Protocol::Kitty => true,
            Protocol::Sixel => self.announces_sixel,
        };
        let estimate = self.estimate.filter(|estimate| is_credible(&estimate.character));
        let character = match (self.reported_character, estimate) {
            (Some(reported), Some(estimate)) => estimate.reconciled_with(reported)?,
            (Some(reported), None) => reported,
            (None, estimate) => estimate?.character,
        };
        is_available.then_some(Pixels { protocol, character })
    }
}

fn is_credible(character: &Size) -> bool {
    (3..=128).contains(&character.width) && (6..=256).contains(&character.height)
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
        detection.announces_sixel = true;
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
    fn auto_asks_nothing_through_a_relay_or_ssh_or_without_colour() {
        let names = ["TMUX", "STY", "ZELLIJ", "ASCIINEMA_REC", "SSH_CONNECTION", "SSH_TTY"];
        let variables = names.map(|name| (name, "1"));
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
    fn a_protocol_that_is_asked_for_needs_a_credible_size_and_sixel_an_announcement() {
        let mut detection = detection(Graphics::Sixel, &[("SSH_TTY", "/dev/pts/1")]);
        detection.announces_sixel = true;
        detection.note_character_size(Size::new(0, 0));
        assert_eq!(detection.pixels(), None);
        detection.note_estimate(Some(Estimate { character: Size::new(10, 19), is_exact: false }));
        assert_eq!(detection.pixels().unwrap().character, Size::new(10, 19));
        detection.note_character_size(CHARACTER);
        let expected = Pixels { protocol: Protocol::Sixel, character: CHARACTER };
        assert_eq!(detection.pixels(), Some(expected));
        detection.announces_sixel = false;
        assert_eq!(detection.pixels(), None);
    }

    #[test]
    fn the_first_frame_waits_only_where_pixels_are_likely() {
        let plain = detection(Graphics::Auto, &[("TERM", "xterm-256color")]);
        assert_eq!(plain.first_frame_wait(), Duration::ZERO);
        let mut kitty = detection(Graphics::Auto, &[("TERM", "xterm-kitty")]);
        kitty.note_estimate(Some(Estimate { character: CHARACTER, is_exact: true }));
        assert_eq!(kitty.first_frame_wait(), Duration::from_secs(1));
    }
}
