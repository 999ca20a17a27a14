//! Puts a dialog on the board where it hides nothing vital.

use super::bars::between_the_bars;
use super::dialog::Dialog;
use super::frame::Frame;
use super::layout::Layout;
use super::look::Look;
use super::placement::{bodies, covers, free_places, vital_parts};
use super::rect::Rect;
use super::scene::{ItemKind, Scene};
use super::style::Style;
use crate::text;

/// Draws a dialog where it hides nothing vital. Its emblem shrinks, and then rows are left out,
/// until it fits somewhere. At worst it is bare text in place of the lower border or the hints.
pub fn draw(mut dialog: Dialog, scene: &Scene, layout: &Layout, look: &Look, frame: &mut Frame) {
    let board = layout.board;
    let free = between_the_bars(frame.size());
    let hints = frame.line(board.bottom());
    let mut keep_clear = vec![frame.line(board.at.y.saturating_sub(1))];
    // A prize is shown when the game is over, and only the player's own crash matters more.
    if dialog.emblem.is_none() || scene.snakes[0].crash.is_some() {
        keep_clear.extend(vital_parts(scene, layout));
    }
    // The next key may send the snake towards a portal, so the player must know where they are.
    if scene.snakes.iter().all(|snake| snake.face.is_playing()) {
        let portals =
            scene.items.iter().filter(|item| matches!(item.kind, ItemKind::Portal { .. }));
        keep_clear.extend(portals.map(|portal| layout.cell(portal.at)));
    }
    let bodies = bodies(scene, layout);
    // The worst kind of harm comes first.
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
                clear_line(hints.at.y, frame);
            }
            return dialog.draw(place.at, free.size, look, frame);
        } else if !dialog.shrink() {
            let border = frame.line(board.bottom() - 1);
            let line = if covers(border, &keep_clear) { hints } else { border };
            return draw_as_text(&dialog, line.at.y, frame);
        }
    }
}

/// The title and the first row. What is too long for one line takes the lines above it too.
fn draw_as_text(dialog: &Dialog, last_y: u16, frame: &mut Frame) {
    let first_row = dialog.rows.first().map(|row| row.line().text()).unwrap_or_default();
    let mut line = format!("{}: {first_row}", dialog.title);
    // Without room for the whole footer, its first key at least.
    let footer = dialog.footer.text();
    let key = footer.split_whitespace().next().map(|key| format!(" ({key})"));
    let endings = [format!("  {footer}"), key.unwrap_or_default()];
    let room = frame.size().width.saturating_sub(text::width(&line));
    line.extend(endings.into_iter().find(|ending| text::width(ending) <= room));
    let width = frame.size().width;
    for (y, part) in (0..=last_y).rev().zip(text::wrap(&line, width).iter().rev()) {
        clear_line(y, frame);
        frame.text(width.saturating_sub(text::width(part)) / 2, y, part, Style::BOLD);
    }
}

fn clear_line(y: u16, frame: &mut Frame) {
    frame.text(0, y, &" ".repeat(frame.size().width.into()), Style::PLAIN);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Size;
    use crate::view::character::Character;
    use crate::view::dialog::Row;
    use crate::view::line::Line;

    #[test]
    fn a_dialog_of_one_line_is_centred_in_any_script() {
        for name in ["Wide maze!", "迷路の名前"] {
            let mut frame = Frame::default();
            frame.reset(Size::new(19, 1), true);
            let dialog =
                Dialog { footer: Line::plain("q"), ..Dialog::new(name, [Row::centred("Go")]) };
            draw_as_text(&dialog, 0, &mut frame);
            let glyphs = frame.characters().iter().map(|character| character.glyph());
            let line: String = glyphs.filter(|&glyph| glyph != Character::COVERED).collect();
            assert_eq!(line, format!(" {name}: Go  q "));
        }
    }
}
