//! The title, the prompt and the offers, laid around the waiting snake.

use super::scene::{Offer, StartScreen};
use super::title::Title;
use crate::game::{Point, Position, Size};
use crate::text;
use crate::view::frame::{Frame, Rect, Style};
use crate::view::layout::Layout;
use crate::view::look::Look;

/// How much of the offers is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wording {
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
struct Card {
    lines: Vec<Line>,
    padding: u16,
}

/// The places that are open to the title and the card.
struct Room {
    bounds: Rect,
    keep_clear: Vec<Rect>,
    /// Covered only where nothing else will do.
    food: Vec<Rect>,
}

pub fn draw(
    screen: &StartScreen,
    position: &Position,
    labels: &[Rect],
    layout: &Layout,
    look: &Look,
    frame: &mut Frame,
) {
    let window = Rect { at: Point::new(0, 0), size: frame.size() };
    let board = layout.board;
    let line = |y| Rect { at: Point::new(0, y), size: Size::new(window.size.width, 1) };
    let bars = [board.at.y.checked_sub(1), Some(board.at.y + board.size.height)];
    let bars: Vec<Rect> = bars.into_iter().flatten().map(line).collect();
    let snakes = position.snakes.iter().flat_map(|snake| {
        let body = snake.body().iter().map(|&cell| layout.cell(cell));
        body.chain([layout.surroundings(snake.head())])
    });
    let keep_clear: Vec<Rect> = snakes.chain(labels.iter().chain(&bars).copied()).collect();
    let food: Vec<Rect> = position.food.iter().map(|&food| layout.cell(food)).collect();
    let room = |bounds, keep_clear: &[Rect]| Room {
        bounds,
        keep_clear: keep_clear.to_vec(),
        food: food.clone(),
    };
    let on_board = room(layout.inside_border(), &keep_clear);
    let in_window = room(window, &keep_clear);
    let card = |wording, has_name| Card::new(screen, wording, has_name, window.size.width, look);

    for room in [&on_board, &in_window] {
        for title in Title::choices(look) {
            for wording in [Wording::Spacious, Wording::Detailed] {
                let card = card(wording, false);
                if let Some([title_at, card_at]) = room.place_both(title.size(), card.size(), board)
                {
                    title.draw(title_at, look, frame);
                    return card.draw(card_at, look, frame);
                }
            }
        }
    }
    // In the end the keys matter more than the snake.
    let over_the_snake = room(window, &bars);
    let compact = [Wording::Detailed, Wording::Labelled, Wording::OneLine, Wording::KeysOnly];
    for room in [&in_window, &over_the_snake] {
        for (wording, has_name) in
            compact.into_iter().flat_map(|wording| [(wording, true), (wording, false)])
        {
            let card = card(wording, has_name);
            if let Some(at) = room.place(card.size(), point_in(board, 3), 0) {
                return card.draw(at, look, frame);
            }
        }
    }
}

/// The point on the board's middle column that is so many quarters down.
fn point_in(board: Rect, quarters: u16) -> Point {
    Point::new(board.at.x + board.size.width / 2, board.at.y + board.size.height * quarters / 4)
}

impl Room {
    /// The title in the upper half and the card in the lower, or else one right on the other.
    fn place_both(&self, title: Size, card: Size, board: Rect) -> Option<[Point; 2]> {
        let apart = self.place(title, point_in(board, 1), 0).and_then(|title_at| {
            Some([title_at, self.place(card, point_in(board, 3), title_at.y + title.height)?])
        });
        apart.or_else(|| {
            let both = Size::new(title.width.max(card.width), title.height + card.height);
            let at = self.place(both, point_in(board, 2), 0)?;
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

impl Card {
    fn new(screen: &StartScreen, wording: Wording, has_name: bool, room: u16, look: &Look) -> Self {
        let colors = look.palette.panel;
        let style = |color| look.style(color, look.palette.ground.floor[0]);
        let key_style = style(colors.accent).emphasised();
        let widest = |part: fn(&Offer) -> &String| {
            screen.offers.iter().map(|offer| text::width(part(offer))).max().unwrap_or(0)
        };
        let padded = |words: &str, width: u16| {
            format!("{words}{}", " ".repeat((width - text::width(words)).into()))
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
        Self { lines, padding: (room.saturating_sub(width) / 2).min(most_padding) }
    }

    fn size(&self) -> Size {
        let width = self.lines.iter().map(line_width).max().unwrap_or(0);
        Size::new(width + 2 * self.padding, self.lines.len() as u16)
    }

    fn draw(&self, at: Point, look: &Look, frame: &mut Frame) {
        let size = self.size();
        for place in (Rect { at, size }).points() {
            frame.put(place.x, place.y, ' ', look.space(look.palette.ground.floor[0]));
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
