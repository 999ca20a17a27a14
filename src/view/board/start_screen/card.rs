//! The prompt and the offers of the start screen.

use crate::game::{Point, Size};
use crate::text::{self, padded};
use crate::view::frame::Frame;
use crate::view::line::Line;
use crate::view::look::{Look, Tone};
use crate::view::palette::Color;
use crate::view::rect::Rect;
use crate::view::scene::{Offer, StartScreen};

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
    /// One line and no prompt, which fits on the border of a board full of food.
    OffersOnly,
}

/// Lines of text, each centred, on a plain background.
pub struct Card {
    lines: Vec<Line>,
    pub size: Size,
}

impl Card {
    /// `has_name` adds the name of the game. The prompt is wrapped to `room` columns.
    pub fn new(screen: &StartScreen, wording: Wording, has_name: bool, room: u16) -> Self {
        let mut lines = Vec::new();
        if has_name {
            lines.push(Line::bold("S N A K E", Tone::Snake(0)));
        }
        if wording != Wording::OffersOnly {
            lines.extend(Line::bold(&screen.prompt, Tone::Plain).wrapped(room));
        }
        let mut most_padding = 1;
        let offers = offer_lines(&screen.offers, wording);
        if wording == Wording::Spacious {
            let blank = vec![Line::default()];
            lines = [&blank[..], &lines, &blank, &offers, &blank].concat();
            most_padding = 2;
        } else {
            lines.extend(offers);
        }
        let width = lines.iter().map(Line::width).max().unwrap_or(0);
        let padding = (room.saturating_sub(width) / 2).min(most_padding);
        Self { size: Size::new(width + 2 * padding, lines.len() as u16), lines }
    }

    pub fn draw(&self, at: Point, background: Color, look: &Look, frame: &mut Frame) {
        for place in (Rect { at, size: self.size }).points() {
            frame.put(place.x, place.y, ' ', look.space(background));
        }
        for (y, line) in (at.y..).zip(&self.lines) {
            let x = at.x + (self.size.width - line.width()) / 2;
            line.draw(x, y, |tone| look.on_board(tone, background), frame);
        }
    }
}

fn offer_lines(offers: &[Offer], wording: Wording) -> Vec<Line> {
    let in_column = |offer: &Offer, part: fn(&Offer) -> &String| {
        let widest = offers.iter().map(|offer| text::width(part(offer))).max().unwrap_or(0);
        padded(part(offer), widest)
    };
    let row = |offer: &Offer| {
        let mut parts = vec![
            Line::bold(in_column(offer, |offer| &offer.key), Tone::Accent),
            Line::plain(in_column(offer, |offer| &offer.label)),
        ];
        if wording != Wording::Labelled {
            parts.push(Line::toned(in_column(offer, |offer| &offer.detail), Tone::Dim));
        }
        Line::joined(parts, "  ")
    };
    let key = |offer: &Offer| Line::bold(&offer.key, Tone::Accent);
    let labelled_key = |offer: &Offer| key(offer).and(Line::plain(format!(" {}", offer.label)));
    match wording {
        Wording::Spacious | Wording::Detailed | Wording::Labelled => {
            offers.iter().map(row).collect()
        }
        Wording::OneLine | Wording::OffersOnly => {
            vec![Line::joined(offers.iter().map(labelled_key), "  ")]
        }
        Wording::KeysOnly => vec![Line::joined(offers.iter().map(key), "  ")],
    }
}
