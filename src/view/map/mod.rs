//! The campaign's map: a trail through the worlds, beside a picture of the chosen stage.

mod trail;

pub use trail::{Region, Stop, StopRow, StopState};

use super::bars::Bars;
use super::board;
use super::dialog::Dialog;
use super::frame::{Frame, Rect};
use super::layout::Layout;
use super::look::Look;
use super::scene::Scene;
use crate::game::{Point, Size};

const TRAIL_WIDTHS: (u16, u16) = (39, 74);
/// A narrower window has the card under the trail, and no picture.
const SIDE_BY_SIDE: u16 = 70;
/// The rows that are kept for the card, and for the trail where the card lies under it.
const CARD_HEIGHT: u16 = 9;
const LEAST_TRAIL_HEIGHT: u16 = 1;
/// A window with this many rows can spare one above the trail and one below it.
const TALL_WINDOW: u16 = 24;

pub struct Map {
    pub regions: Vec<Region>,
    /// About the chosen stage.
    pub card: Dialog,
}

/// `scene` and `look` are those of the chosen stage.
pub fn draw(map: Map, scene: &Scene, bars: Bars, look: &Look, frame: &mut Frame) {
    let window = frame.size();
    let margin = if window.height >= TALL_WINDOW { 2 } else { 1 };
    let side = window.width.saturating_sub(80) / 30;
    let size = Size::new(window.width - 2 * side, window.height.saturating_sub(2 * margin));
    let body = Rect { at: Point::new(side, margin), size };
    let between_bars = Size::new(size.width.saturating_sub(2), window.height.saturating_sub(2));
    bars.draw(Rect { at: Point::new(side + 1, 1), size: between_bars }, look, frame);

    if window.width < SIDE_BY_SIDE {
        let room = Size::new(size.width, size.height.saturating_sub(LEAST_TRAIL_HEIGHT));
        let card = Dialog { least_width: room.width, ..map.card };
        let above = Size::new(size.width, size.height - card.size(room).height);
        trail::draw(&map.regions, Rect { size: above, ..body }, frame);
        let at = Point::new((window.width - card.size(room).width) / 2, margin + above.height);
        return card.draw(at, room, look, frame);
    }
    let width = (size.width * 3 / 10).clamp(TRAIL_WIDTHS.0, TRAIL_WIDTHS.1);
    trail::draw(&map.regions, Rect { size: Size { width, ..size }, ..body }, frame);
    let at = Point::new(side + width + 1, margin);
    let pane = Rect { at, size: Size::new(size.width - width - 1, size.height) };
    draw_chosen(map.card, scene, pane, look, frame);
}

/// The card stays at the foot, and the picture is as large as the room above it allows.
fn draw_chosen(card: Dialog, scene: &Scene, pane: Rect, look: &Look, frame: &mut Frame) {
    let Rect { at, size } = pane;
    let card = Dialog { least_width: size.width, ..card };
    let card_size = card.size(size);
    let above =
        Size::new(size.width, size.height.saturating_sub(card_size.height.max(CARD_HEIGHT)));
    let mut card_y = at.y;
    if let Ok(mut layout) = Layout::fit(scene.size(), above, false, look) {
        layout.board.at = Point::new(at.x + layout.board.at.x, at.y + layout.board.at.y);
        board::draw(scene, &layout, look, frame);
        card_y += above.height;
    }
    card.draw(Point::new(at.x + (size.width - card_size.width) / 2, card_y), size, look, frame);
}
