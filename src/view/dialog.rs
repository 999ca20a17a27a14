//! A box of text over the board.

use super::frame::{Frame, Rect, Style, Weight};
use super::layout::Layout;
use super::look::Look;
use super::messages;
use super::palette::Ink;
use crate::app::App;
use crate::game::{Point, Size};
use crate::text;

pub const TALLEST: u16 = 15;
const NOTICE_WIDTH: u16 = 70;

pub enum Line {
    Left(String),
    Selected(String),
    Centred(String),
    Cheer(String),
}

impl Line {
    fn text(&self) -> &str {
        let (Self::Left(text) | Self::Selected(text) | Self::Centred(text) | Self::Cheer(text)) =
            self;
        text
    }
}

pub struct Dialog {
    title: String,
    ink: Ink,
    lines: Vec<Line>,
    pub footer: String,
    pub least_width: u16,
}

/// Draws whatever dialog is due. `layout` is `None` where the board does not fit.
pub fn draw_over(app: &App, layout: Option<&Layout>, look: &Look, frame: &mut Frame) {
    let dialog = match app.overlay {
        Some(overlay) => Some(messages::for_overlay(app, overlay)),
        None => layout.and_then(|_| messages::for_phase(app)),
    };
    let Some(mut dialog) = dialog else { return };
    let room = app.window.width.saturating_sub(4).clamp(1, NOTICE_WIDTH);
    let notices = app.notices.iter().flat_map(|notice| text::wrap(&text::printable(notice), room));
    // In a menu they come first, where a short window cannot cut them off.
    let place = if app.overlay.is_some() { 0 } else { dialog.lines.len() };
    dialog.lines.splice(place..place, notices.map(Line::Left));

    let free = between_the_bars(app.window);
    let size = dialog.size(free.size);
    let board = layout.map_or(free, |layout| layout.board);
    let whole_line = |y| Rect { at: Point::new(0, y), size: Size::new(app.window.width, 1) };
    let hints = whole_line(board.at.y + board.size.height);
    let protected = match (layout, app.overlay) {
        (Some(layout), None) => {
            [heads_and_crashes(app, layout), vec![whole_line(board.at.y.saturating_sub(1))]]
                .concat()
        }
        _ => Vec::new(),
    };
    let clear = places(size, board, free)
        .filter(|place| !protected.iter().any(|&area| place.overlaps(area)));
    // A notice must be read, even at the price of covering something.
    let anywhere = || places(size, board, free).next().filter(|_| !app.notices.is_empty());
    let Some(place) = clear.min_by_key(|place| place.overlaps(hints)).or_else(anywhere) else {
        return dialog.draw_as_line(hints.at.y, frame);
    };
    if place.overlaps(hints) {
        frame.text(0, hints.at.y, &" ".repeat(app.window.width.into()), Style::PLAIN);
    }
    dialog.draw(place, look, frame);
}

fn heads_and_crashes(app: &App, layout: &Layout) -> Vec<Rect> {
    let position = app.session.position();
    let hit = position
        .crashes
        .iter()
        .flatten()
        .filter_map(|crash| position.board.neighbour(crash.from, crash.toward));
    position
        .snakes
        .iter()
        .map(|snake| snake.head())
        .chain(hit)
        .map(|cell| layout.surroundings(cell))
        .collect()
}

/// The window without its first and last line.
pub fn between_the_bars(window: Size) -> Rect {
    Rect { at: Point::new(0, 1), size: Size::new(window.width, window.height.saturating_sub(2)) }
}

/// Where a dialog may go, best first: on the board's middle, above or below, then off to a side.
fn places(size: Size, board: Rect, free: Rect) -> impl Iterator<Item = Rect> {
    let (spare_x, spare_y) = (free.size.width - size.width, free.size.height - size.height);
    let row = move |sixths: u16| {
        let middle = board.at.y + board.size.height * sixths / 6;
        middle.saturating_sub(size.height / 2).clamp(free.at.y, free.at.y + spare_y)
    };
    let under_hints = (board.at.y + board.size.height + 1).min(free.at.y + spare_y);
    let rows =
        [row(3), row(2), row(4), row(1), row(5), under_hints, free.at.y, free.at.y + spare_y];
    [spare_x / 2, 0, spare_x]
        .into_iter()
        .flat_map(move |x| rows.map(|y| Rect { at: Point::new(x, y), size }))
}

impl Dialog {
    pub fn new(title: impl Into<String>, ink: Ink, lines: impl IntoIterator<Item = Line>) -> Self {
        Self {
            title: title.into(),
            ink,
            lines: lines.into_iter().collect(),
            footer: String::new(),
            least_width: 0,
        }
    }

    fn size(&self, room: Size) -> Size {
        let captions = [&self.title, &self.footer].map(|caption| text::width(caption) + 2);
        let widths = self.lines.iter().map(|line| text::width(line.text())).chain(captions);
        let width = widths.fold(self.least_width, u16::max);
        // Two columns of padding a side where there is room for them.
        Size::new((width + 6).min(room.width), (self.lines.len() as u16 + 2).min(room.height))
    }

    fn draw(&self, Rect { at, size }: Rect, look: &Look, frame: &mut Frame) {
        if size.width < 6 || size.height < 3 {
            return;
        }
        let (plain, accent) = (look.palette.on_panel(None), look.palette.on_panel(Some(self.ink)));
        let edges = match (look.ascii, look.blocks) {
            (true, _) => [['+', '-', '+'], ['|', ' ', '|'], ['+', '-', '+']],
            (false, true) => [['╭', '─', '╮'], ['│', ' ', '│'], ['╰', '─', '╯']],
            (false, false) => [['┌', '─', '┐'], ['│', ' ', '│'], ['└', '─', '┘']],
        };
        let part = |index: u16, side: u16| usize::from(index > 0) + usize::from(index == side - 1);
        for Point { x, y } in size.points() {
            frame.put(at.x + x, at.y + y, edges[part(y, size.height)][part(x, size.width)], accent);
        }
        let widest = self.lines.iter().map(|line| text::width(line.text())).max().unwrap_or(0);
        let indent = if widest + 6 <= size.width { 3 } else { 2 };
        let room = size.width - 2 * indent;
        let centred = |frame: &mut Frame, y, text: &str, style| {
            let text = text::cropped(text, size.width - 2);
            frame.text(at.x + (size.width - text::width(text)) / 2, y, text, style);
        };
        centred(frame, at.y, &format!(" {} ", self.title), accent.with(Weight::Bold));
        if !self.footer.is_empty() {
            centred(frame, at.y + size.height - 1, &format!(" {} ", self.footer), plain);
        }
        // A list that is too long scrolls so that the selection and what follows it show.
        let rows = usize::from(size.height - 2);
        let selected =
            self.lines.iter().position(|line| matches!(line, Line::Selected(_))).unwrap_or(0);
        let first = (selected + 2).saturating_sub(rows).min(self.lines.len() - rows).min(selected);
        if first + rows < self.lines.len() && self.footer.is_empty() {
            centred(frame, at.y + size.height - 1, " more ", plain);
        }
        for (y, line) in (at.y + 1..).zip(&self.lines[first..first + rows]) {
            let text = text::cropped(line.text(), room);
            match line {
                Line::Left(_) => _ = frame.text(at.x + indent, y, text, plain),
                Line::Selected(_) => {
                    let padding = " ".repeat((room - text::width(text)).into());
                    frame.text(
                        at.x + indent - 1,
                        y,
                        &format!(" {text}{padding} "),
                        accent.with(Weight::Reverse),
                    );
                }
                Line::Centred(_) => centred(frame, y, text, plain),
                Line::Cheer(_) => centred(
                    frame,
                    y,
                    text,
                    look.palette.on_panel(Some(Ink::Gold)).with(Weight::Bold),
                ),
            }
        }
    }

    /// In place of the hints, where every place on the board would cover something that matters.
    fn draw_as_line(&self, y: u16, frame: &mut Frame) {
        let mut text = format!("{}: {}", self.title, self.lines.first().map_or("", Line::text));
        // Without room for the whole footer, its key at least.
        let key = self.footer.split(' ').next().filter(|key| !key.is_empty());
        let endings =
            [format!("  {}", self.footer), key.map(|key| format!(" ({key})")).unwrap_or_default()];
        text.extend(
            endings
                .into_iter()
                .find(|ending| text::width(&text) + text::width(ending) <= frame.size().width),
        );
        let width = usize::from(frame.size().width);
        frame.text(0, y, &format!("{text:^width$}"), Style::BOLD);
    }
}
