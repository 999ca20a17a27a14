//! The line above the board and the line below it.

use super::frame::Frame;
use super::line::Line;
use super::look::Look;
use super::rect::Rect;
use crate::game::{Point, Size};

/// Where room is short, items are left out from the end. A line never needs a wider window.
#[derive(Default)]
pub struct Bars {
    /// Above the board, on the left.
    pub figures: Vec<Line>,
    /// Above the board, on the right. These are left out before any figure is.
    pub extras: Vec<Line>,
    /// Below the board. The last one is the way out, which always stays.
    pub hints: Vec<Line>,
}

impl Bars {
    pub(super) fn draw(mut self, board: Rect, look: &Look, frame: &mut Frame) {
        let room = frame.size().width;
        while width(self.figures.iter().chain(&self.extras), 2) > room && !self.extras.is_empty() {
            self.extras.pop();
        }
        while width(&self.figures, 1) > room && self.figures.len() > 1 {
            self.figures.pop();
        }
        while width(&self.hints, 2) + 2 > room && self.hints.len() > 1 {
            self.hints.remove(self.hints.len() - 2);
        }
        draw_line([&self.figures, &self.extras], board, board.at.y.saturating_sub(1), look, frame);
        draw_line([&self.hints, &[]], board, board.bottom(), look, frame);
    }
}

/// The window without its first and last line.
pub fn between_the_bars(window: Size) -> Rect {
    Rect { at: Point::new(0, 1), size: Size::new(window.width, window.height.saturating_sub(2)) }
}

fn width<'a>(items: impl IntoIterator<Item = &'a Line>, gap: u16) -> u16 {
    items.into_iter().map(|item| item.width() + gap).sum::<u16>().saturating_sub(gap)
}

/// Two groups, flush with the sides of the board, or centred on it where they are wider.
fn draw_line([left, right]: [&[Line]; 2], board: Rect, y: u16, look: &Look, frame: &mut Frame) {
    let needed = |gap| width(left.iter().chain(right), gap);
    let gap = if needed(3) <= board.size.width {
        3
    } else if needed(2) <= frame.size().width {
        2
    } else {
        1
    };
    let span = needed(gap).max(board.size.width);
    let start = frame.size().width.saturating_sub(span) / 2;
    for (items, mut x) in [(left, start), (right, start + span - width(right, gap))] {
        for item in items {
            x = item.draw(x, y, |tone| look.on_terminal(tone), frame) + gap;
        }
    }
}
