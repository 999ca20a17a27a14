//! Draws a whole window: the board, the bars around it, and a popup.

use super::bars::{Bars, between_the_bars};
use super::dialog::Dialog;
use super::frame::Frame;
use super::layout::Layout;
use super::look::Look;
use super::map::{self, Map};
use super::scene::Scene;
use super::style::Style;
use super::{beside_heads, board};
use crate::game::Size;
use crate::term::TermCaps;
use crate::text;

/// Everything that the window shows.
pub struct Page {
    pub window: Size,
    pub look: Look,
    pub scene: Scene,
    /// `None` leaves the whole window to the board.
    pub bars: Option<Bars>,
    pub popup: Option<Popup>,
    /// The keys that still help where the board does not fit.
    pub way_out: String,
}

pub enum Popup {
    /// In the middle of the window, whatever it covers.
    InFront(Dialog),
    /// On the board, clear of the snakes' heads.
    BesideHeads(Dialog),
    /// It takes the whole window, and shows the scene as a picture.
    Map(Map),
}

pub fn draw(page: Page, caps: TermCaps, frame: &mut Frame) {
    let Page { window, look, scene, bars, popup, way_out } = page;
    frame.reset(window, caps.unicode);
    let layout = Layout::fit(scene.size(), window, bars.is_some(), &look);
    let bars = bars.unwrap_or_default();
    match (popup, layout) {
        (Some(Popup::Map(map)), _) => map::draw(map, &scene, bars, &look, frame),
        (Some(Popup::InFront(dialog)), layout) => {
            let size = dialog.size(window);
            match layout {
                Ok(layout) if has_room_around(layout.board.size, size) => {
                    draw_board(&scene, bars, &layout, &look, frame);
                }
                // The ends of a board that stuck out behind the dialog would only be clutter.
                Ok(_) => {
                    let between = between_the_bars(Size { width: size.width, ..window });
                    Bars { hints: bars.hints, ..Bars::default() }.draw(between, &look, frame);
                }
                Err(needed) => draw_too_small(needed, way_out, frame),
            }
            dialog.draw(frame.window().centred(size).at, window, &look, frame);
        }
        (Some(Popup::BesideHeads(dialog)), Ok(layout)) => {
            draw_board(&scene, bars, &layout, &look, frame);
            beside_heads::draw(dialog, &scene, &layout, &look, frame);
        }
        (None, Ok(layout)) => draw_board(&scene, bars, &layout, &look, frame),
        (Some(Popup::BesideHeads(_)) | None, Err(needed)) => draw_too_small(needed, way_out, frame),
    }
}

fn draw_board(scene: &Scene, bars: Bars, layout: &Layout, look: &Look, frame: &mut Frame) {
    board::draw(scene, layout, look, frame);
    bars.draw(layout.board, look, frame);
}

fn has_room_around(outer: Size, inner: Size) -> bool {
    inner.width + 2 <= outer.width && inner.height + 2 <= outer.height
}

/// In place of a board that does not fit. Each line is whole, in its short form, or absent.
fn draw_too_small(needed: Size, way_out: String, frame: &mut Frame) {
    let window = frame.size();
    let lines = [
        [format!("Needs {needed}"), needed.to_string()],
        [format!("Window too small: {window}"), "Too small".into()],
        [way_out, String::new()],
    ];
    for (y, forms) in (window.height.saturating_sub(3) / 2..).zip(lines) {
        if let Some(line) = forms.iter().find(|line| text::width(line) <= window.width) {
            frame.text((window.width - text::width(line)) / 2, y, line, Style::PLAIN);
        }
    }
}
