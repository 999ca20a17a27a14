//! Where a dialog goes when the board behind it still matters.

use super::dialog::Dialog;
use super::frame::{Frame, Rect, Style};
use super::layout::Layout;
use super::look::Look;
use crate::game::{Point, Position, Size};
use crate::text;

/// Draws a dialog where it hides no head and no crash. Rows are left out from the end until it
/// fits somewhere, and at worst it takes the place of the hints.
pub fn draw_beside_heads(
    mut dialog: Dialog,
    position: &Position,
    layout: &Layout,
    look: &Look,
    frame: &mut Frame,
) {
    let (window, board) = (frame.size(), layout.board);
    let free = between_the_bars(window);
    let whole_line = |y| Rect { at: Point::new(0, y), size: Size::new(window.width, 1) };
    let (status, hints) =
        (whole_line(board.at.y.saturating_sub(1)), whole_line(board.at.y + board.size.height));
    let protected: Vec<Rect> =
        heads_and_crashes(position).map(|cell| layout.surroundings(cell)).chain([status]).collect();
    loop {
        let clear = places(dialog.size(free.size), board, free)
            .filter(|place| !protected.iter().any(|&area| place.overlaps(area)));
        let bodies = || position.snakes.iter().flat_map(|snake| snake.body());
        let hides_a_snake = |place: Rect| bodies().any(|&cell| place.overlaps(layout.cell(cell)));
        let cuts_the_border = |place: Rect| {
            place.at.y <= board.at.y
                || place.at.y + place.size.height >= hints.at.y
                || place.at.x <= board.at.x
                || place.at.x + place.size.width >= board.at.x + board.size.width
        };
        let harm =
            |&place: &Rect| (place.overlaps(hints), cuts_the_border(place), hides_a_snake(place));
        if let Some(place) = clear.min_by_key(harm) {
            if place.overlaps(hints) {
                frame.text(0, hints.at.y, &" ".repeat(window.width.into()), Style::PLAIN);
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

fn heads_and_crashes(position: &Position) -> impl Iterator<Item = Point> {
    let crashes = position.crashes.iter().flatten();
    let hit = crashes.filter_map(|crash| position.board.neighbour(crash.from, crash.toward));
    position.snakes.iter().map(|snake| snake.head()).chain(hit)
}

/// Where a dialog may go, best first: on the board's middle, above or below, then off to a side.
fn places(size: Size, board: Rect, free: Rect) -> impl Iterator<Item = Rect> {
    let (spare_x, spare_y) = (free.size.width - size.width, free.size.height - size.height);
    let (top, bottom) = (free.at.y, free.at.y + spare_y);
    let row = move |sixths: u16| {
        let middle = board.at.y + board.size.height * sixths / 6;
        middle.saturating_sub(size.height / 2).clamp(top, bottom)
    };
    let under_hints = (board.at.y + board.size.height + 1).min(bottom);
    let highest = (board.at.y + 1).min(bottom);
    let lowest =
        (board.at.y + board.size.height).saturating_sub(size.height + 1).clamp(top, bottom);
    let rows = [row(3), row(2), row(4), row(1), row(5), highest, lowest, under_hints, top, bottom];
    let inset = (board.at.x + 2).min(spare_x / 2);
    let columns = [spare_x / 2, inset, spare_x - inset, 0, spare_x];
    columns.into_iter().flat_map(move |x| rows.map(|y| Rect { at: Point::new(x, y), size }))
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
