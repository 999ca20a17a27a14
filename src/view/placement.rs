//! Where words go when the board behind them still matters.

use super::dialog::Dialog;
use super::frame::{Frame, Rect, Style};
use super::layout::Layout;
use super::look::Look;
use super::scene::{Face, Impact, ItemKind, Scene};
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

/// What a player must be able to see: all around each head and each crash and, in a game that can
/// go on, the food, the door and the way ahead. One key starts such a game at once.
pub fn vital_parts(scene: &Scene, layout: &Layout) -> Vec<Rect> {
    let mut parts = Vec::new();
    for (_, snake) in scene.heads() {
        parts.push(layout.surroundings(snake.path.head().at));
        if let Some(Impact::Cell(cell)) = snake.crash {
            parts.push(layout.surroundings(cell));
        }
    }
    if scene.snakes.iter().all(|snake| matches!(snake.face, Face::Awake | Face::Hungry)) {
        let goals = scene.items.iter().filter(|item| match item.kind {
            ItemKind::Apple | ItemKind::Bonus { .. } => true,
            ItemKind::ShutDoor { .. } | ItemKind::OpenDoor => true,
            ItemKind::Warning | ItemKind::Brick | ItemKind::Portal { .. } => false,
        });
        parts.extend(goals.map(|item| layout.cell(item.at)));
        let ways = scene.snakes.iter().flat_map(|snake| &snake.way_ahead);
        parts.extend(ways.map(|&cell| layout.cell(cell)));
    }
    parts
}

/// Draws a dialog where it hides nothing vital. Its emblem shrinks, and then rows are left out,
/// until it fits somewhere. At worst it is one line in place of the lower border or the hints.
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
    let mut keep_clear = vital_parts(scene, layout);
    keep_clear.push(frame.line(board.at.y.saturating_sub(1)));
    let bodies: Vec<Rect> = scene
        .snakes
        .iter()
        .flat_map(|snake| snake.path.cells())
        .map(|cell| layout.cell(cell))
        .collect();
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
        } else if !dialog.shrink() {
            let border = frame.line(board.bottom() - 1);
            let line = if covers(border, &keep_clear) { hints } else { border };
            return draw_as_line(&dialog, line.at.y, frame);
        }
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
