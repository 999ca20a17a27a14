//! The title, the prompt and the offers, laid around the waiting snake.

use super::card::{Card, Wording};
use super::scene::StartScreen;
use super::title::Title;
use crate::game::{Point, Position, Size};
use crate::view::frame::{Frame, Rect};
use crate::view::layout::Layout;
use crate::view::look::Look;
use crate::view::palette::Color;

/// Beside a small board, a larger title would be out of proportion.
const WIDEST_TITLE_OFF_THE_BOARD: u16 = 40;

/// The places that are open to the title and the card.
#[derive(Clone, Copy)]
struct Room<'a> {
    board: Rect,
    bounds: Rect,
    keep_clear: &'a [Rect],
    /// Covered only where every other place is much further off.
    food: &'a [Rect],
    background: Color,
    widest_title: u16,
}

struct Arrangement {
    title: Option<(Title, Point)>,
    card: Card,
    card_at: Point,
}

pub fn draw(
    screen: &StartScreen,
    position: &Position,
    labels: &[Rect],
    layout: &Layout,
    look: &Look,
    frame: &mut Frame,
) {
    let board = layout.board;
    let window = Rect { at: Point::new(0, 0), size: frame.size() };
    let line = |y| Rect { at: Point::new(0, y), size: Size::new(window.size.width, 1) };
    let bars = [board.at.y.checked_sub(1), Some(board.at.y + board.size.height)];
    let bars: Vec<Rect> = bars.into_iter().flatten().map(line).collect();
    let snakes = position.snakes.iter().flat_map(|snake| {
        let body = snake.body().iter().map(|&cell| layout.cell(cell));
        body.chain([layout.surroundings(snake.head())])
    });
    let keep_clear: Vec<Rect> = snakes.chain(labels.iter().chain(&bars).copied()).collect();
    let food: Vec<Rect> = position.food.iter().map(|&food| layout.cell(food)).collect();

    let in_window = Room {
        board,
        bounds: window,
        keep_clear: &keep_clear,
        food: &food,
        background: look.palette.panel.background,
        widest_title: WIDEST_TITLE_OFF_THE_BOARD,
    };
    let bounds = layout.inside_border();
    let on_board = if position.board.walls().next().is_some() {
        // In a maze the words need a panel, which is kept small to show what lies ahead.
        Room { bounds, widest_title: bounds.size.width * 2 / 3, ..in_window }
    } else {
        let [background, _] = look.palette.ground.floor;
        Room { bounds, background, widest_title: bounds.size.width, ..in_window }
    };
    // As a last resort the card covers the snake, because the keys matter more.
    let anywhere = Room { keep_clear: &bars, ..in_window };

    let with_title = |room: &Room, wordings| room.with_title(screen, wordings, look);
    let arrangement = with_title(&on_board, &[Wording::Spacious, Wording::Detailed])
        .or_else(|| with_title(&on_board, &[Wording::Labelled]))
        .or_else(|| with_title(&in_window, &[Wording::Detailed]))
        .or_else(|| in_window.without_title(screen, look))
        .or_else(|| anywhere.without_title(screen, look));
    if let Some(Arrangement { title, card, card_at }) = arrangement {
        if let Some((title, at)) = title {
            title.draw(at, card.background, look, frame);
        }
        card.draw(card_at, look, frame);
    }
}

impl Room<'_> {
    /// The largest title that fits together with one of the wordings.
    fn with_title(
        &self,
        screen: &StartScreen,
        wordings: &[Wording],
        look: &Look,
    ) -> Option<Arrangement> {
        let titles = Title::choices(look).into_iter();
        titles.filter(|title| title.size().width <= self.widest_title).find_map(|title| {
            wordings.iter().find_map(|&wording| {
                let card = self.card(screen, wording, false, look);
                let [title_at, card_at] = self.place_both(title.size(), card.size())?;
                Some(Arrangement { title: Some((title, title_at)), card, card_at })
            })
        })
    }

    /// The fullest card that fits, with the name in plain letters if there is a line for it.
    fn without_title(&self, screen: &StartScreen, look: &Look) -> Option<Arrangement> {
        let wordings = [Wording::Detailed, Wording::Labelled, Wording::OneLine, Wording::KeysOnly];
        let with_name = wordings[..3].iter().map(|&wording| (wording, true));
        with_name.chain(wordings.map(|wording| (wording, false))).find_map(|(wording, has_name)| {
            let card = self.card(screen, wording, has_name, look);
            let card_at = self.place(card.size(), self.point(3), 0)?;
            Some(Arrangement { title: None, card, card_at })
        })
    }

    fn card(&self, screen: &StartScreen, wording: Wording, has_name: bool, look: &Look) -> Card {
        Card::new(screen, wording, has_name, self.bounds.size.width, self.background, look)
    }

    /// The point on the board's middle column that is so many quarters down.
    fn point(&self, quarters: u16) -> Point {
        let Rect { at, size } = self.board;
        Point::new(at.x + size.width / 2, at.y + size.height * quarters / 4)
    }

    /// The title in the upper half and the card in the lower, or else one right on the other.
    fn place_both(&self, title: Size, card: Size) -> Option<[Point; 2]> {
        let apart = self.place(title, self.point(1), 0).and_then(|title_at| {
            Some([title_at, self.place(card, self.point(3), title_at.y + title.height)?])
        });
        apart.or_else(|| {
            let both = Size::new(title.width.max(card.width), title.height + card.height);
            let at = self.place(both, self.point(2), 0)?;
            let centred = |part: Size, y| Point::new(at.x + (both.width - part.width) / 2, y);
            Some([centred(title, at.y), centred(card, at.y + title.height)])
        })
    }

    /// The free place, on row `top` or below it, whose centre is nearest to `wanted`.
    fn place(&self, size: Size, wanted: Point, top: u16) -> Option<Point> {
        let is_free = |place: &Rect| {
            place.at.y >= top
                && self.bounds.contains(*place)
                && !self.keep_clear.iter().any(|other| other.overlaps(*place))
        };
        let cost = |place: &Rect| {
            let across = (place.at.x + size.width / 2).abs_diff(wanted.x);
            let down = (place.at.y + size.height / 2).abs_diff(wanted.y);
            let hides_food = self.food.iter().any(|food| food.overlaps(*place));
            // The eye forgives a shift up or down far more readily than one to the side.
            8 * across + down + 4 * u16::from(hides_food)
        };
        let places = self.bounds.points().map(|at| Rect { at, size });
        places.filter(is_free).min_by_key(cost).map(|place| place.at)
    }
}
