/// A choice that people spell out: in options, in the menu and in files.
pub trait Named: Copy + PartialEq + 'static {
    /// Every value with its name, in the order in which to offer them.
    const NAMES: &'static [(&'static str, Self)];

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, value)| *value == self).expect("every value has a name").0
    }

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

impl Named for bool {
    const NAMES: &'static [(&'static str, Self)] = &[("on", true), ("off", false)];
}
