//! Finds the largest title and the fullest card that fit, and their places.

use super::card::{Card, Wording};
use super::title::Title;
use crate::game::{Point, Size};
use crate::view::look::Look;
use crate::view::palette::Color;
use crate::view::placement::free_places;
use crate::view::rect::Rect;
use crate::view::scene::StartScreen;

/// The places that are open to the title and the card.
#[derive(Clone, Copy)]
pub struct Room<'a> {
    pub board: Rect,
    pub bounds: Rect,
    pub keep_clear: &'a [Rect],
    pub background: Color,
    pub widest_title: u16,
}

pub struct Composition {
    pub title: Option<(Title, Point)>,
    pub card: Card,
    pub card_at: Point,
    pub background: Color,
}

impl Room<'_> {
    /// The largest title that fits together with one of the wordings.
    pub fn with_title(
        &self,
        screen: &StartScreen,
        wordings: &[Wording],
        look: &Look,
    ) -> Option<Composition> {
        for title in Title::choices(look) {
            if title.size().width > self.widest_title {
                continue;
            }
            for &wording in wordings {
                let card = Card::new(screen, wording, false, self.bounds.size.width);
                if let Some([title_at, card_at]) = self.place_both(title.size(), card.size) {
                    let title = Some((title, title_at));
                    return Some(Composition { title, card, card_at, background: self.background });
                }
            }
        }
        None
    }

    /// The fullest card that fits, with the name in plain letters if there is a line for it.
    pub fn without_title(&self, screen: &StartScreen) -> Option<Composition> {
        use Wording::{Detailed, KeysOnly, Labelled, OffersOnly, OneLine};
        let named = [Detailed, Labelled, OneLine].map(|wording| (wording, true));
        let nameless =
            [Detailed, Labelled, OneLine, KeysOnly, OffersOnly].map(|wording| (wording, false));
        named.into_iter().chain(nameless).find_map(|(wording, has_name)| {
            let card = Card::new(screen, wording, has_name, self.bounds.size.width);
            let card_at = self.place(card.size, self.quarters_down(3), 0)?;
            Some(Composition { title: None, card, card_at, background: self.background })
        })
    }

    /// The point on the board's middle column that is so many quarters down.
    fn quarters_down(&self, quarters: u16) -> Point {
        let Rect { at, size } = self.board;
        Point::new(at.x + size.width / 2, at.y + size.height * quarters / 4)
    }

    /// The title in the upper half and the card in the lower, or else one right on the other.
    fn place_both(&self, title: Size, card: Size) -> Option<[Point; 2]> {
        if let Some(title_at) = self.place(title, self.quarters_down(1), 0)
            && let Some(card_at) =
                self.place(card, self.quarters_down(3), title_at.y + title.height)
        {
            return Some([title_at, card_at]);
        }
        let both = Size::new(title.width.max(card.width), title.height + card.height);
        let at = self.place(both, self.quarters_down(2), 0)?;
        let centred = |part: Size, y| Point::new(at.x + (both.width - part.width) / 2, y);
        Some([centred(title, at.y), centred(card, at.y + title.height)])
    }

    /// The free place, on row `top` or below it, whose centre is nearest to `wanted`.
    fn place(&self, size: Size, wanted: Point, top: u16) -> Option<Point> {
        let cost = |&place: &Rect| {
            let across = place.centre().x.abs_diff(wanted.x);
            let down = place.centre().y.abs_diff(wanted.y);
            // The eye forgives a shift up or down far more readily than one to the side.
            8 * across + down
        };
        let places = free_places(size, self.bounds, self.keep_clear);
        Some(places.filter(|place| place.at.y >= top).min_by_key(cost)?.at)
    }
}
