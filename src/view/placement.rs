//! Where words go when the board behind them still matters.

use super::dialog::Dialog;
use super::frame::{Frame, Rect, Style};
use super::layout::Layout;
use super::look::Look;
use super::scene::{Impact, Scene};
use crate::game::{Point, Size};
use crate::text;

/// Every place within `bounds` for something of this size, where it would cover nothing that is to
/// be kept clear. The caller picks the one that it likes best.
pub fn free_places(size: Size, bounds: Rect, keep_clear: &[Rect]) -> impl Iterator<Item = Rect> {
    let places = bounds.points().map(move |at| Rect { at, size });
    places.filter(move |&place| bounds.contains(place) && !covers(place, keep_clear))
}

pub fn covers(place: Rect, others: &[Rect]) -> bool {
    others.iter().any(|&other| other.overlaps(place))
}

/// Draws a dialog where it hides no head and no crash. Rows are left out from the end until it
/// fits somewhere, and at worst it takes the place of the hints.
pub fn draw_beside_heads(
    mut dialog: Dialog,
    scene: &Scene,
    layout: &Layout,
    look: &Look,
    frame: &mut Frame,
) {
    let board = layout.board;
    let free = between_the_bars(frame.size());
    let hints = frame.line(board.bottom());
    let mut keep_clear = vec![frame.line(board.at.y.saturating_sub(1))];
    let mut bodies = Vec::new();
    for snake in &scene.snakes {
        keep_clear.push(layout.surroundings(snake.path.head().at));
        if let Some(Impact::Cell(cell)) = snake.crash {
            keep_clear.push(layout.surroundings(cell));
        }
        bodies.extend(snake.path.cells().map(|cell| layout.cell(cell)));
    }
    let harm = |&place: &Rect| {
        let cuts_the_border = !layout.inside_border().contains(place);
        let across = place.centre().x.abs_diff(board.centre().x);
        let down = place.centre().y.abs_diff(board.centre().y);
        (place.overlaps(hints), cuts_the_border, covers(place, &bodies), across, down)
    };
    loop {
        let places = free_places(dialog.size(free.size), free, &keep_clear);
        if let Some(place) = places.min_by_key(harm) {
            if place.overlaps(hints) {
                frame.text(0, hints.at.y, &" ".repeat(hints.size.width.into()), Style::PLAIN);
            }
            return dialog.draw(place.at, free.size, look, frame);
        } else if dialog.rows.len() <= 1 {
            return draw_as_line(&dialog, hints.at.y, frame);
        }
        dialog.rows.pop();
    }
}

/// The window without its first and last line.
pub fn between_the_bars(window: Size) -> Rect {
    Rect { at: Point::new(0, 1), size: Size::new(window.width, window.height.saturating_sub(2)) }
}

fn draw_as_line(dialog: &Dialog, y: u16, frame: &mut Frame) {
    let first_row = dialog.rows.first().map(|row| row.line().text()).unwrap_or_default();
    let mut line = format!("{}: {first_row}", dialog.title);
    // Without room for the whole footer, its first key at least.
    let footer = dialog.footer.text();
    let key = footer.split_whitespace().next().map(|key| format!(" ({key})"));
    let endings = [format!("  {footer}"), key.unwrap_or_default()];
    let room = frame.size().width.saturating_sub(text::width(&line));
    line.extend(endings.into_iter().find(|ending| text::width(ending) <= room));
    let width = usize::from(frame.size().width);
    frame.text(0, y, &format!("{line:^width$}"), Style::BOLD);
}
