//! What the terminal can show.

use super::graphics::Pixels;
use super::sys;

/// Terminals that all have 24-bit colour, as `TERM` or their own reply names them.
const TRUE_COLOR_TERMINALS: [&str; 6] =
    ["kitty", "alacritty", "foot", "wezterm", "ghostty", "konsole"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colors {
    None,
    Eight,
    /// The 256 colours of xterm.
    Indexed,
    /// 24-bit colour.
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TermCaps {
    pub colors: Colors,
    /// Whether it takes UTF-8, so that a name in any script can be shown.
    pub unicode: bool,
    /// Whether block, box and shape characters exist and are one column wide.
    pub blocks: bool,
    /// `None` where the board is drawn in text.
    pub pixels: Option<Pixels>,
}

impl TermCaps {
    pub fn from_environment() -> Self {
        Self::detect(|name| match name {
            "TERM" if sys::is_linux_console() => Some("linux".to_owned()),
            _ => environment(name),
        })
    }

    fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name| variable(name).filter(|value| !value.is_empty());
        let term = set("TERM").unwrap_or_default();
        let is_vt = term.starts_with("vt") && !term.starts_with("vte");
        // Its usual fonts lack half blocks. GNU screen names the terminal outside after a dot.
        let is_console = term.starts_with("linux") || term.contains(".linux");
        // ssh drops COLORTERM, and Windows Terminal never sets it.
        let has_24_bits = matches!(set("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
            || set("WT_SESSION").is_some()
            || term.contains("direct")
            || names_a_true_color_terminal(&term);
        // Multiplexers pass those signs on. But GNU screen misreads 24-bit colours, and unless it
        // is set up for them, tmux rounds them to 256, which blots a landscape.
        let may_spoil_24_bits =
            is_gnu_screen(&variable) || (set("TMUX").is_some() && !term.contains("direct"));
        let colors = if set("NO_COLOR").is_some()
            || is_vt
            || term.ends_with("-m")
            || term.ends_with("-mono")
        {
            Colors::None
        } else if is_console {
            Colors::Eight
        } else if has_24_bits && !may_spoil_24_bits {
            Colors::True
        } else if has_24_bits || set("COLORTERM").is_some() || term.contains("256") {
            Colors::Indexed
        } else {
            Colors::Eight
        };
        let unicode = !is_vt && is_utf8(&locale_in(&variable));
        Self { colors, unicode, blocks: unicode && !is_console, pixels: None }
    }
}

pub fn names_a_true_color_terminal(name: &str) -> bool {
    TRUE_COLOR_TERMINALS.iter().any(|known| name.contains(known))
}

/// Looks a name up in the environment. The functions that take one of these get another in tests.
pub fn environment(name: &str) -> Option<String> {
    std::env::var(name).ok()
}

pub fn is_any_set(names: &[&str], variable: impl Fn(&str) -> Option<String>) -> bool {
    names.iter().any(|name| variable(name).is_some_and(|value| !value.is_empty()))
}

pub fn is_over_ssh(variable: impl Fn(&str) -> Option<String>) -> bool {
    is_any_set(&["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"], variable)
}

/// `TERM` alone cannot tell, because tmux may call itself `screen` too.
pub fn is_gnu_screen(variable: impl Fn(&str) -> Option<String>) -> bool {
    let says_screen = variable("TERM").is_some_and(|term| term.starts_with("screen"));
    is_any_set(&["STY"], &variable) || (says_screen && !is_any_set(&["TMUX"], &variable))
}

/// The name of the locale that decides which characters are typed and shown.
pub fn locale() -> String {
    locale_in(environment)
}

fn locale_in(variable: impl Fn(&str) -> Option<String>) -> String {
    let mut values = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(variable);
    values.find(|value| !value.is_empty()).unwrap_or_default()
}

/// A name that says UTF-8 is believed, because over ssh that locale is often not installed. A name
/// without an encoding, such as `en_IN`, is looked up.
fn is_utf8(locale: &str) -> bool {
    let says_utf8 = |text: &str| text.to_ascii_lowercase().replace('-', "").contains("utf8");
    let lacks_encoding = !locale.is_empty() && !locale.contains('.');
    says_utf8(locale)
        || lacks_encoding && sys::locale_encoding(locale).is_some_and(|name| says_utf8(&name))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detect(term: &str, locale: &str) -> (bool, bool) {
        let caps = TermCaps::detect(|name| match name {
            "TERM" => Some(term.to_owned()),
            "LANG" => Some(locale.to_owned()),
            _ => None,
        });
        (caps.unicode, caps.blocks)
    }

    #[test]
    fn screen_and_tmux_get_256_colours_whatever_colorterm_says() {
        for (term, multiplexer, expected) in [
            ("screen", "STY", Colors::Indexed),
            ("xterm-256color", "STY", Colors::Indexed),
            // Neither ssh nor sudo passes STY on.
            ("screen.xterm-256color", "", Colors::Indexed),
            ("tmux-256color", "TMUX", Colors::Indexed),
            ("tmux-direct", "TMUX", Colors::True),
            ("xterm-256color", "", Colors::True),
        ] {
            let caps = TermCaps::detect(|name| match name {
                "TERM" => Some(term.to_owned()),
                "COLORTERM" => Some("truecolor".to_owned()),
                _ => (name == multiplexer).then(|| "1".to_owned()),
            });
            assert_eq!(caps.colors, expected, "{term} {multiplexer}");
        }
    }

    #[test]
    fn terminals_with_24_bit_colour_need_no_colorterm() {
        let colors = |term: &str, set: &str| {
            let variable = |name: &str| match name {
                "TERM" => Some(term.to_owned()),
                _ => (name == set).then(|| "1".to_owned()),
            };
            TermCaps::detect(variable).colors
        };
        for term in ["xterm-kitty", "alacritty", "foot-extra", "wezterm", "xterm-ghostty"] {
            assert_eq!(colors(term, "SSH_TTY"), Colors::True, "{term}");
            assert_eq!(colors(&format!("screen.{term}"), "STY"), Colors::Indexed, "{term}");
        }
        assert_eq!(colors("xterm-256color", "WT_SESSION"), Colors::True);
        assert_eq!(colors("xterm-256color", "SSH_TTY"), Colors::Indexed);
    }

    #[test]
    fn blocks_need_utf8_and_a_font_that_has_them() {
        assert_eq!(detect("xterm", "xx_XX.UTF-8"), (true, true));
        for console in ["linux", "linux-16color", "screen.linux"] {
            assert_eq!(detect(console, "C.utf8"), (true, false));
        }
        for locale in ["", "C", "de_DE.ISO-8859-1"] {
            assert_eq!(detect("xterm", locale), (false, false));
        }
    }
}
