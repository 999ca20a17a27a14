//! Plain data to a frame of cells, and frames to ANSI bytes. No drawing code knows what changed,
//! and none tells the game anything.

mod angle;
mod appearance;
mod bars;
mod beside_heads;
mod board;
mod confetti;
mod dialog;
mod emblem;
mod frame;
mod graphics;
mod layout;
mod line;
mod look;
mod map;
mod palette;
mod picture;
mod pixels;
mod placement;
mod scene;
mod screen;
#[cfg(test)]
pub mod testing;
mod tiles;

pub use bars::Bars;
pub use board::HALFWAY;
pub use dialog::{Dialog, Row};
pub use emblem::Emblem;
pub use frame::Frame;
pub use layout::Layout;
pub use line::Line;
pub use look::{Look, Tone};
pub use map::{Map, Region, Stop, StopRow, StopState};
pub use picture::{drawing, picture};
pub use scene::{Animations, Moment, NameTag, Offer, Scene, StartScreen};
pub use screen::Screen;

use crate::game::{Point, Size};
use crate::term::TermCaps;
use crate::text;
use frame::Style;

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
    if let Some(Popup::Map(map)) = popup {
        return map::draw(map, &scene, bars.unwrap_or_default(), &look, frame);
    }
    let layout = Layout::fit(scene.size(), window, bars.is_some(), &look);
    let in_front = match &popup {
        Some(Popup::InFront(dialog)) => Some(dialog.size(window)),
        _ => None,
    };
    match (&layout, in_front) {
        // The ends of a board that stuck out behind a larger dialog would only be clutter.
        (Ok(layout), Some(size)) if !has_room_around(layout.board.size, size) => {
            let hints = bars.map(|bars| bars.hints).unwrap_or_default();
            let between = bars::between_the_bars(Size { width: size.width, ..window });
            Bars { hints, ..Bars::default() }.draw(between, &look, frame);
        }
        (Ok(layout), _) => {
            board::draw(&scene, layout, &look, frame);
            bars.into_iter().for_each(|bars| bars.draw(layout.board, &look, frame));
        }
        (Err(needed), _) => draw_too_small(*needed, way_out, frame),
    }
    match (popup, layout) {
        (Some(Popup::InFront(dialog)), _) => {
            let size = dialog.size(window);
            let at = Point::new((window.width - size.width) / 2, (window.height - size.height) / 2);
            dialog.draw(at, window, &look, frame);
        }
        (Some(Popup::BesideHeads(dialog)), Ok(layout)) => {
            beside_heads::draw(dialog, &scene, &layout, &look, frame);
        }
        _ => {}
    }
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
