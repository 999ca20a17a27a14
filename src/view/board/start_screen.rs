//! The title, the prompt and the offers, laid around the waiting snake.

use super::scene::{Offer, StartScreen};
use super::title::Title;
use crate::game::{Point, Position, Size};
use crate::text;
use crate::view::frame::{Frame, Rect, Style};
use crate::view::layout::Layout;
use crate::view::look::Look;
use crate::view::palette::Color;

/// Beside a small board, a larger title would be out of proportion.
const WIDEST_TITLE_OFF_THE_BOARD: u16 = 40;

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
    background: Color,
}

/// The places that are open to the title and the card.
#[derive(Clone, Copy)]
struct Room<'a> {
    board: Rect,
    bounds: Rect,
    keep_clear: &'a [Rect],
    /// Covered only where that saves a long way round.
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
    // In the end the keys matter more than the snake.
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
                let card = Card::new(screen, wording, false, self, look);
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
            let card = Card::new(screen, wording, has_name, self, look);
            let card_at = self.place(card.size(), self.point(3), 0)?;
            Some(Arrangement { title: None, card, card_at })
        })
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

impl Card {
    fn new(
        screen: &StartScreen,
        wording: Wording,
        has_name: bool,
        room: &Room,
        look: &Look,
    ) -> Self {
        let background = room.background;
        let room = room.bounds.size.width;
        let colors = look.palette.panel;
        let style = |color| look.style(color, background);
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
        Self { lines, background, padding: (room.saturating_sub(width) / 2).min(most_padding) }
    }

    fn size(&self) -> Size {
        let width = self.lines.iter().map(line_width).max().unwrap_or(0);
        Size::new(width + 2 * self.padding, self.lines.len() as u16)
    }

    fn draw(&self, at: Point, look: &Look, frame: &mut Frame) {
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
