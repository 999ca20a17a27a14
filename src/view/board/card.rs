//! The prompt and the offers of the start screen.

use super::scene::{Offer, StartScreen};
use crate::game::{Point, Size};
use crate::text::{self, padded};
use crate::view::frame::{Frame, Rect, Style};
use crate::view::look::Look;
use crate::view::palette::Color;

/// How much of the offers is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wording {
    /// A line each, with its detail, and with blank lines around.
    Spacious,
    Detailed,
    /// A line each.
    Labelled,
    /// All on one line.
    OneLine,
    KeysOnly,
}

type Line = Vec<(String, Style)>;

/// Lines of text, each centred, on a plain background.
pub struct Card {
    lines: Vec<Line>,
    padding: u16,
    pub background: Color,
}

impl Card {
    /// `has_name` adds the name of the game. The prompt is wrapped to `room` columns.
    pub fn new(
        screen: &StartScreen,
        wording: Wording,
        has_name: bool,
        room: u16,
        background: Color,
        look: &Look,
    ) -> Self {
        let colors = look.palette.panel;
        let style = |color| look.style(color, background);
        let key_style = style(colors.accent).emphasised();
        let widest = |part: fn(&Offer) -> &String| {
            screen.offers.iter().map(|offer| text::width(part(offer))).max().unwrap_or(0)
        };
        let row = |offer: &Offer| {
            let mut line = vec![
                (padded(&offer.key, widest(|offer| &offer.key) + 2), key_style),
                (padded(&offer.label, widest(|offer| &offer.label)), style(colors.plain)),
            ];
            if wording != Wording::Labelled {
                let detail = padded(&offer.detail, widest(|offer| &offer.detail));
                line.push((format!("  {detail}"), style(colors.dim)));
            }
            line
        };
        let on_one_line = |(index, offer): (usize, &Offer)| {
            let gap = if index > 0 { "  " } else { "" };
            let label = if wording == Wording::OneLine {
                format!(" {}", offer.label)
            } else {
                String::new()
            };
            [(format!("{gap}{}", offer.key), key_style), (label, style(colors.plain))]
        };

        let mut lines: Vec<Line> = Vec::new();
        if has_name {
            lines.push(vec![("S N A K E".into(), style(colors.snakes[0]).emphasised())]);
        }
        let prompt = text::wrap(&screen.prompt, room).into_iter();
        lines.extend(prompt.map(|words| vec![(words, style(colors.plain).emphasised())]));
        if !screen.offers.is_empty() {
            if wording == Wording::Spacious {
                lines.push(Vec::new());
            }
            match wording {
                Wording::OneLine | Wording::KeysOnly => {
                    lines.push(screen.offers.iter().enumerate().flat_map(on_one_line).collect());
                }
                _ => lines.extend(screen.offers.iter().map(row)),
            }
        }
        if wording == Wording::Spacious {
            lines.insert(0, Vec::new());
            lines.push(Vec::new());
        }
        let width = lines.iter().map(line_width).max().unwrap_or(0);
        let most_padding = if wording == Wording::Spacious { 2 } else { 1 };
        Self { lines, background, padding: (room.saturating_sub(width) / 2).min(most_padding) }
    }

    pub fn size(&self) -> Size {
        let width = self.lines.iter().map(line_width).max().unwrap_or(0);
        Size::new(width + 2 * self.padding, self.lines.len() as u16)
    }

    pub fn draw(&self, at: Point, look: &Look, frame: &mut Frame) {
        let size = self.size();
        for place in (Rect { at, size }).points() {
            frame.put(place.x, place.y, ' ', look.space(self.background));
        }
        for (y, line) in (at.y..).zip(&self.lines) {
            let mut x = at.x + (size.width - line_width(line)) / 2;
            for (words, style) in line {
                x = frame.text(x, y, words, *style);
            }
        }
    }
}

fn line_width(line: &Line) -> u16 {
    line.iter().map(|(words, _)| text::width(words)).sum()
}
