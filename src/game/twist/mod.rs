//! Optional rules that combine with every mode and with each other. Each has a file of its own.

mod bricks;
pub(super) mod clock;
mod flip;
pub(super) mod portals;
mod site;

use std::fmt;

use super::named::{Named, named};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    Portals,
    Bricks,
    Flip,
    Clock,
}

named!(Twist { Portals => "portals", Bricks => "bricks", Flip => "flip", Clock => "clock" });

impl Twist {
    /// The rule in one sentence, for a player.
    pub const fn about(self) -> &'static str {
        match self {
            Self::Portals => "Enter one portal and leave by its twin.",
            Self::Bricks => "Every other meal leaves a wall behind.",
            Self::Flip => "Head and tail swap at every meal.",
            Self::Clock => "Time is short, and quick meals score more.",
        }
    }

    const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// A set of twists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Twists(u8);

impl Twists {
    pub const NONE: Self = Self(0);

    pub const fn contains(self, twist: Twist) -> bool {
        self.0 & twist.bit() != 0
    }

    pub const fn with(self, twist: Twist) -> Self {
        Self(self.0 | twist.bit())
    }

    pub const fn without(self, twist: Twist) -> Self {
        Self(self.0 & !twist.bit())
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::all().filter(move |&twist| self.contains(twist))
    }

    /// Whether a puzzle may have all of these. It leaves nothing to the seed or to a clock.
    pub fn suit_a_puzzle(self, has_drawn_portals: bool) -> bool {
        self.iter().all(|twist| match twist {
            Twist::Flip => true,
            Twist::Portals => has_drawn_portals,
            Twist::Bricks | Twist::Clock => false,
        })
    }

    /// Reads what `Display` writes. The error is the first word that names no twist.
    pub fn parse(text: &str) -> Result<Self, &str> {
        if text.trim().eq_ignore_ascii_case("none") {
            return Ok(Self::NONE);
        }
        text.split(',').map(str::trim).map(|name| Twist::from_name(name).ok_or(name)).collect()
    }
}

impl FromIterator<Twist> for Twists {
    fn from_iter<I: IntoIterator<Item = Twist>>(twists: I) -> Self {
        twists.into_iter().fold(Self::NONE, Self::with)
    }
}

/// `portals,flip`, or `none`.
impl fmt::Display for Twists {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<&str> = self.iter().map(Twist::name).collect();
        if names.is_empty() { f.pad("none") } else { f.pad(&names.join(",")) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_is_written_in_one_order_and_read_in_any() {
        let twists = Twists::NONE.with(Twist::Flip).with(Twist::Portals);
        assert_eq!(twists.to_string(), "portals,flip");
        assert_eq!(Twists::parse("Flip, portals"), Ok(twists));
        assert_eq!(twists.without(Twist::Flip).without(Twist::Portals).to_string(), "none");
        assert_eq!(Twists::parse("none"), Ok(Twists::NONE));
        assert_eq!(Twists::parse("flip,flop"), Err("flop"));
    }
}
