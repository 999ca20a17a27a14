//! What the terminal can show.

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
}

impl TermCaps {
    pub fn from_environment() -> Self {
        Self::detect(|name| std::env::var(name).ok())
    }

    /// `variable` looks a name up in the environment.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name| variable(name).filter(|value| !value.is_empty());
        let term = set("TERM").unwrap_or_default();
        let (is_vt, is_console) =
            (term.starts_with("vt") && !term.starts_with("vte"), term.starts_with("linux"));
        let rich = ["256", "direct", "kitty", "alacritty", "foot", "wezterm", "ghostty"];
        let colors = if set("NO_COLOR").is_some()
            || is_vt
            || term.ends_with("-m")
            || term.ends_with("-mono")
        {
            Colors::None
        } else if !is_console && matches!(set("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
        {
            Colors::True
        } else if !is_console
            && (set("COLORTERM").is_some() || rich.iter().any(|hint| term.contains(hint)))
        {
            Colors::Indexed
        } else {
            Colors::Eight
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).unwrap_or_default();
        let unicode = !is_vt && locale.to_ascii_lowercase().replace('-', "").contains("utf8");
        Self { colors, unicode, blocks: unicode && !is_console }
    }
}
