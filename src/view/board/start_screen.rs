//! The title, the prompt and the offers, laid around the waiting snake.

use super::card::{Card, Wording};
use super::title::Title;
use crate::game::{Point, Size};
use crate::view::frame::{Frame, Rect};
use crate::view::layout::{Layout, Scale};
use crate::view::look::Look;
use crate::view::palette::Color;
use crate::view::pixels;
use crate::view::placement::{covers, free_places, vital_parts};
use crate::view::scene::{ItemKind, Scene, StartScreen};

/// Beside a small board, a larger title would be out of proportion.
const WIDEST_TITLE_OFF_THE_BOARD: u16 = 40;

/// The places that are open to the title and the card.
#[derive(Clone, Copy)]
struct Room<'a> {
    board: Rect,
    bounds: Rect,
    keep_clear: &'a [Rect],
    /// Of what is kept clear, the parts that the title may stand behind.
    in_front_of_title: &'a [Rect],
    background: Color,
    widest_title: u16,
}

struct Arrangement {
    title: Option<(Title, Point)>,
    card: Card,
    card_at: Point,
    background: Color,
}

pub fn draw(
    screen: &StartScreen,
    scene: &Scene,
    labels: &[Rect],
    layout: &Layout,
    look: &Look,
    frame: &mut Frame,
) {
    let board = layout.board;
    let window = Rect { at: Point::new(0, 0), size: frame.size() };
    let bars = [board.at.y.checked_sub(1), Some(board.bottom())];
    let bars: Vec<Rect> = bars.into_iter().flatten().map(|y| frame.line(y)).collect();
    let vital = [vital_parts(scene, layout), bars].concat();
    let mut keep_clear = [&vital, labels].concat();
    keep_clear.extend(
        scene.snakes.iter().flat_map(|snake| snake.path.cells()).map(|cell| layout.cell(cell)),
    );

    let apples = scene.items.iter().filter(|item| item.kind == ItemKind::Apple);
    let food: Vec<Rect> = apples.map(|apple| layout.cell(apple.at)).collect();

    let in_window = Room {
        board,
        bounds: window,
        keep_clear: &keep_clear,
        in_front_of_title: &[],
        background: look.palette.panel.background,
        widest_title: WIDEST_TITLE_OFF_THE_BOARD,
    };
    let bounds = layout.inside_border();
    let on_board = if scene.board.walls().next().is_some() {
        // In a maze the words need a panel, which is kept small to show what lies ahead.
        Room { bounds, widest_title: bounds.size.width * 2 / 3, ..in_window }
    } else {
        let [background, _] = look.palette.ground.floor;
        // On the bare floor, an apple need not push the title aside.
        Room {
            bounds,
            background,
            in_front_of_title: &food,
            widest_title: bounds.size.width,
            ..in_window
        }
    };
    // As a last resort the card covers a body or a label, because the keys matter more.
    let anywhere = Room { keep_clear: &vital, ..in_window };

    let with_title = |room: &Room, wordings| room.with_title(screen, wordings, look);
    let arrangement = with_title(&on_board, &[Wording::Spacious, Wording::Detailed])
        .or_else(|| with_title(&on_board, &[Wording::Labelled]))
        .or_else(|| with_title(&in_window, &[Wording::Detailed]))
        .or_else(|| in_window.without_title(screen))
        .or_else(|| anywhere.without_title(screen));
    if let Some(Arrangement { title, card, card_at, background }) = arrangement {
        if let Some((title, at)) = title {
            if let Scale::Pixels { first_cell } = layout.scale {
                let place = Rect { at, size: title.size() };
                pixels::draw_title(place, background, scene, first_cell, board, look, frame);
            } else {
                let board = frame.clone();
                title.draw(at, background, look, frame);
                let covered =
                    food.iter().filter(|apple| apple.overlaps(Rect { at, size: title.size() }));
                covered.for_each(|&apple| bring_to_front(apple, &board, frame));
            }
        }
        card.draw(card_at, background, look, frame);
    }
}

/// Draws an apple again as it is on the bare board, with the leaf and the rim around its cell.
fn bring_to_front(apple: Rect, board: &Frame, frame: &mut Frame) {
    let window = Rect { at: Point::new(0, 0), size: frame.size() };
    for at in apple.grown_within(1, 1, window).points() {
        let cell = board.cells()[window.size.index(at)];
        if cell.glyph() != ' ' || apple.contains(Rect { at, size: Size::new(1, 1) }) {
            frame.put(at.x, at.y, cell.glyph(), cell.style());
        }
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
                let card = Card::new(screen, wording, false, self.bounds.size.width);
                let [title_at, card_at] = self.place_both(title.size(), card.size)?;
                Some(Arrangement {
                    title: Some((title, title_at)),
                    card,
                    card_at,
                    background: self.background,
                })
            })
        })
    }

    /// The fullest card that fits, with the name in plain letters if there is a line for it.
    fn without_title(&self, screen: &StartScreen) -> Option<Arrangement> {
        let wordings = [
            Wording::Detailed,
            Wording::Labelled,
            Wording::OneLine,
            Wording::KeysOnly,
            Wording::OffersOnly,
        ];
        let with_name = wordings[..3].iter().map(|&wording| (wording, true));
        with_name.chain(wordings.map(|wording| (wording, false))).find_map(|(wording, has_name)| {
            let card = Card::new(screen, wording, has_name, self.bounds.size.width);
            let card_at = self.place(card.size, self.point(3), 0)?;
            Some(Arrangement { title: None, card, card_at, background: self.background })
        })
    }

    /// The point on the board's middle column that is so many quarters down.
    fn point(&self, quarters: u16) -> Point {
        let Rect { at, size } = self.board;
        Point::new(at.x + size.width / 2, at.y + size.height * quarters / 4)
    }

    /// The title in the upper half and the card in the lower, or else one right on the other.
    fn place_both(&self, title: Size, card: Size) -> Option<[Point; 2]> {
        let mut keep_clear = self.keep_clear.to_vec();
        keep_clear.retain(|part| !self.in_front_of_title.contains(part));
        let for_title = Room { keep_clear: &keep_clear, ..*self };
        let apart = for_title.place(title, self.point(1), 0).and_then(|title_at| {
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
        let cost = |&place: &Rect| {
            let across = place.centre().x.abs_diff(wanted.x);
            let down = place.centre().y.abs_diff(wanted.y);
            // The eye forgives a shift up or down far more readily than one to the side.
            8 * across + down + 4 * u16::from(covers(place, self.in_front_of_title))
        };
        let places = free_places(size, self.bounds, self.keep_clear);
        Some(places.filter(|place| place.at.y >= top).min_by_key(cost)?.at)
    }
}
