/// A choice that people spell out: in options, in the menu and in files.
pub trait Named: Copy + PartialEq + 'static {
    /// Every value with its name, in the order in which to offer them.
    const NAMES: &'static [(&'static str, Self)];

    fn name(self) -> &'static str;

    fn from_name(name: &str) -> Option<Self> {
        let found = Self::NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|&(_, value)| value)
    }

    fn names() -> Vec<&'static str> {
        Self::NAMES.iter().map(|&(name, _)| name).collect()
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|&(_, value)| value)
    }
}

/// Implements `Named` from one list. The list also becomes a `match`, so a variant that it lacks
/// does not compile.
macro_rules! named {
    ($type:ty { $($variant:ident $(($inner:path))? => $name:literal),+ $(,)? }) => {
        impl $crate::game::Named for $type {
            const NAMES: &'static [(&'static str, Self)] =
                &[$(($name, Self::$variant $(($inner))?)),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant $(($inner))? => $name),+
                }
            }
        }
    };
}
pub(crate) use named;

impl Named for bool {
    const NAMES: &'static [(&'static str, Self)] = &[("on", true), ("off", false)];

    fn name(self) -> &'static str {
        if self { "on" } else { "off" }
    }
}
