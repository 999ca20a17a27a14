//! What the terminal can show.

use super::graphics::Pixels;
use super::sys;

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
            _ => std::env::var(name).ok(),
        })
    }

    /// `variable` looks a name up in the environment.
    fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name| variable(name).filter(|value| !value.is_empty());
        let term = set("TERM").unwrap_or_default();
        let is_vt = term.starts_with("vt") && !term.starts_with("vte");
        // Its usual fonts lack half blocks. GNU screen names the terminal outside after a dot.
        let is_console = term.starts_with("linux") || term.contains(".linux");
        // GNU screen passes COLORTERM on, but misreads 24-bit colours. tmux may go by the same
        // TERM, and converts them.
        let is_gnu_screen =
            set("STY").is_some() || (term.starts_with("screen") && set("TMUX").is_none());
        let promises_24_bits = matches!(set("COLORTERM").as_deref(), Some("truecolor" | "24bit"));
        let many_colors = ["256", "direct", "kitty", "alacritty", "foot", "wezterm", "ghostty"];
        let colors = if set("NO_COLOR").is_some()
            || is_vt
            || term.ends_with("-m")
            || term.ends_with("-mono")
        {
            Colors::None
        } else if promises_24_bits && !is_console && !is_gnu_screen {
            Colors::True
        } else if !is_console
            && (set("COLORTERM").is_some() || many_colors.iter().any(|hint| term.contains(hint)))
        {
            Colors::Indexed
        } else {
            Colors::Eight
        };
        let unicode = !is_vt && is_utf8(&locale_in(&variable));
        Self { colors, unicode, blocks: unicode && !is_console, pixels: None }
    }
}

/// The name of the locale that decides which characters are typed and shown.
pub fn locale() -> String {
    locale_in(|name| std::env::var(name).ok())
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
    fn gnu_screen_gets_256_colours_whatever_colorterm_says() {
        for (term, multiplexer, expected) in [
            ("screen", "STY", Colors::Indexed),
            ("xterm-256color", "STY", Colors::Indexed),
            // Neither ssh nor sudo passes STY on.
            ("screen.xterm-256color", "", Colors::Indexed),
            ("screen-256color", "TMUX", Colors::True),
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
