//! Text with more than one style in it.

use super::frame::Frame;
use super::look::Tone;
use super::style::{Style, Weight};
use crate::text;

#[derive(Clone, Debug, Default)]
pub struct Line(Vec<(char, Tone, Weight)>);

impl Line {
    fn styled(text: &str, tone: Tone, weight: Weight) -> Self {
        Self(text::printable(text).chars().map(|glyph| (glyph, tone, weight)).collect())
    }

    pub fn plain(text: impl AsRef<str>) -> Self {
        Self::toned(text, Tone::Plain)
    }

    pub fn toned(text: impl AsRef<str>, tone: Tone) -> Self {
        Self::styled(text.as_ref(), tone, Weight::Normal)
    }

    pub fn bold(text: impl AsRef<str>, tone: Tone) -> Self {
        Self::styled(text.as_ref(), tone, Weight::Bold)
    }

    /// Text on a patch of colour.
    pub fn badge(text: impl AsRef<str>, tone: Tone) -> Self {
        Self::toned(format!(" {} ", text.as_ref()), tone).on_a_patch()
    }

    pub fn on_a_patch(self) -> Self {
        Self(self.0.into_iter().map(|(glyph, tone, _)| (glyph, tone, Weight::Reverse)).collect())
    }

    /// As in "Score 120".
    pub fn figure(label: &str, value: impl ToString) -> Self {
        Self::toned(format!("{label} "), Tone::Dim).and(Self::bold(value.to_string(), Tone::Plain))
    }

    /// As in "q quit".
    pub fn hint(key: impl AsRef<str>, meaning: &str) -> Self {
        Self::bold(key, Tone::Plain).and(Self::toned(format!(" {meaning}"), Tone::Dim))
    }

    pub fn and(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    pub fn joined(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let join = |line: Self, part| line.and(Self::plain(separator)).and(part);
        parts.into_iter().reduce(join).unwrap_or_default()
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|&(glyph, ..)| glyph).collect()
    }

    pub fn width(&self) -> u16 {
        self.0.iter().map(|&(glyph, ..)| text::columns(glyph)).fold(0, u16::saturating_add)
    }

    /// Breaks at spaces where it can. An empty line stays one line.
    pub(super) fn wrapped(&self, room: u16) -> Vec<Self> {
        if self.width() <= room {
            return vec![self.clone()];
        }
        let mut rest = &self.0[..];
        let take = |piece: String| {
            let (taken, later) = rest.split_at(piece.chars().count());
            rest = &later[later.iter().take_while(|part| part.0.is_whitespace()).count()..];
            Self(taken.to_vec())
        };
        text::wrap(&self.text(), room).into_iter().map(take).collect()
    }

    /// Returns the column after the text.
    pub(super) fn draw(
        &self,
        x: u16,
        y: u16,
        style: impl Fn(Tone) -> Style,
        frame: &mut Frame,
    ) -> u16 {
        self.0.iter().fold(x, |x, &(glyph, tone, weight)| {
            let style = style(tone);
            let style =
                if weight == Weight::Bold { style.emphasised() } else { style.with(weight) };
            frame.text(x, y, glyph.encode_utf8(&mut [0; 4]), style)
        })
    }
}
