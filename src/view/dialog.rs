//! A box of text. What is too wide wraps, and what is too long scrolls.

use super::board;
use super::emblem::Emblem;
use super::frame::Frame;
use super::line::Line;
use super::look::{Look, Tone};
use super::rect::Rect;
use super::style::Weight;
use crate::game::{Direction, Point, Size};
use crate::text;

const WIDEST_TEXT: u16 = 70;
/// In fewer rows, an emblem cannot be made out.
const LEAST_EMBLEM_HEIGHT: u16 = 4;
const MOST_EMBLEM_HEIGHT: u16 = 10;

#[derive(Clone)]
pub enum Row {
    Left(Line),
    Centred(Line),
    /// Highlighted from side to side, and kept in view.
    Selected(Line),
    /// Kept in view, for a row that highlights a part of itself.
    Focused(Line),
}

impl Row {
    pub fn blank() -> Self {
        Self::Left(Line::default())
    }

    pub fn centred(text: impl AsRef<str>) -> Self {
        Self::Centred(Line::plain(text))
    }

    pub fn item(line: Line, is_selected: bool) -> Self {
        if is_selected { Self::Selected(line) } else { Self::Left(line) }
    }

    pub fn line(&self) -> &Line {
        let (Self::Left(line) | Self::Centred(line) | Self::Selected(line) | Self::Focused(line)) =
            self;
        line
    }

    fn wrapped(&self, room: u16) -> impl Iterator<Item = Self> {
        self.line().wrapped(room).into_iter().map(move |line| match self {
            Self::Left(_) => Self::Left(line),
            Self::Centred(_) => Self::Centred(line),
            Self::Selected(_) => Self::Selected(line),
            Self::Focused(_) => Self::Focused(line),
        })
    }
}

#[derive(Clone)]
pub struct Dialog {
    pub title: String,
    pub tone: Tone,
    /// A large picture above the rows, and the most rows that it may take. Text comes first.
    pub emblem: Option<(Emblem, u16)>,
    pub rows: Vec<Row>,
    /// Stays in view under the rows, however they scroll.
    pub note: Vec<Line>,
    /// Written on the lower border.
    pub footer: Line,
    /// Keeps a dialog from changing size as its text changes.
    pub least_width: u16,
    /// The first line to show, where no row is selected.
    pub scroll: usize,
    /// The columns on each side of the text, where there is room.
    pub most_padding: u16,
}

/// A dialog's text, fitted to the room that there is.
struct Fitted {
    size: Size,
    padding: u16,
    /// The lines above the rows, which hold the emblem and a margin. There may be none.
    top: u16,
    rows: Vec<Row>,
    note: Vec<Line>,
    /// How many of the rows show at once.
    visible: usize,
}

impl Dialog {
    pub fn new(title: impl Into<String>, rows: impl IntoIterator<Item = Row>) -> Self {
        Self {
            title: title.into(),
            tone: Tone::Accent,
            emblem: None,
            rows: rows.into_iter().collect(),
            note: Vec::new(),
            footer: Line::default(),
            least_width: 0,
            scroll: 0,
            most_padding: 2,
        }
    }

    pub fn with_emblem(self, emblem: Emblem) -> Self {
        Self { emblem: Some((emblem, MOST_EMBLEM_HEIGHT)), ..self }
    }

    /// Gives up a little of the emblem, or else of the padding, a blank row or the last row, to fit
    /// somewhere. Returns whether it could.
    pub(super) fn shrink(&mut self) -> bool {
        if let Some((_, height)) = &mut self.emblem
            && *height >= LEAST_EMBLEM_HEIGHT
        {
            *height -= 1;
        } else if self.most_padding > 1 {
            self.most_padding = 1;
        } else if self.rows.len() > 1 {
            let last_blank = self.rows.iter().rposition(|row| row.line().width() == 0);
            self.rows.remove(last_blank.unwrap_or(self.rows.len() - 1));
        } else {
            return false;
        }
        true
    }

    /// The size of the emblem inside a box that has this room.
    fn emblem_size(&self, inside: Size) -> Option<Size> {
        let (emblem, most) = self.emblem?;
        let size = |height: u16| {
            Size::new((2.0 * f32::from(height) * emblem.width()).ceil() as u16, height)
        };
        let text = (self.rows.len() + self.note.len()) as u16;
        let heights = LEAST_EMBLEM_HEIGHT..=most.min(inside.height * 3 / 10);
        let fits =
            |size: &Size| size.width + 4 <= inside.width && size.height + 2 + text <= inside.height;
        heights.map(size).rfind(fits)
    }

    /// The largest `scroll` that still moves the text in this window.
    pub fn most_scroll(&self, window: Size) -> usize {
        let fitted = self.fit(window);
        fitted.rows.len() - fitted.visible
    }

    pub(super) fn size(&self, room: Size) -> Size {
        self.fit(room).size
    }

    fn fit(&self, room: Size) -> Fitted {
        let inside = Size::new(room.width.saturating_sub(2), room.height.saturating_sub(2));
        let widest_row = self.rows.iter().map(|row| row.line().width()).max().unwrap_or(0);
        let widest_note = self.note.iter().map(Line::width).max().unwrap_or(0);
        let widest_caption = text::width(&self.title).max(self.footer.width());
        let emblem = self.emblem_size(inside).unwrap_or(Size::new(0, 0));
        let top = if emblem.height > 0 { emblem.height + 2 } else { 0 };
        let widest = widest_row.max(widest_note).max(widest_caption).max(emblem.width);
        let wanted_width = widest.max(self.least_width).min(WIDEST_TEXT);
        let width_within = |padding: u16| wanted_width.min(inside.width - 2 * padding);
        let wrapped = |width| self.rows.iter().flat_map(move |row| row.wrapped(width));
        // The padding gives way only where that saves a line.
        let paddings = (0..=self.most_padding.min(inside.width.saturating_sub(1) / 2)).rev();
        let padding =
            paddings.min_by_key(|&padding| wrapped(width_within(padding)).count()).unwrap_or(0);
        let width = width_within(padding);

        let rows: Vec<Row> = wrapped(width).collect();
        let mut note: Vec<Line> = self.note.iter().flat_map(|line| line.wrapped(width)).collect();
        let height = usize::from(inside.height - top);
        note.truncate(height.saturating_sub(1));
        if !note.is_empty() && rows.len() + note.len() < height {
            note.insert(0, Line::default());
        }
        let visible = rows.len().min(height - note.len());
        let size = Size::new(width + 2 * padding + 2, (visible + note.len()) as u16 + top + 2);
        Fitted {
            size: Size::new(size.width.min(room.width), size.height.min(room.height)),
            padding,
            top,
            rows,
            note,
            visible,
        }
    }

    /// `room` is what its size was worked out for.
    pub(super) fn draw(&self, at: Point, room: Size, look: &Look, frame: &mut Frame) {
        let Fitted { size, padding, top, rows, note, visible } = self.fit(room);
        if size.width < 6 || size.height < 3 {
            return;
        }
        let area = Rect { at, size };
        self.draw_box(area, look, frame);
        if let Some((emblem, _)) = self.emblem.filter(|_| top > 0) {
            let place =
                Rect { at: Point::new(at.x + 1, at.y + 1), size: Size::new(size.width - 2, top) };
            board::draw_emblem(emblem, place, look, frame);
        }
        let at = Point::new(at.x, at.y + top);

        let is_kept_in_view = |row: &Row| matches!(row, Row::Selected(_) | Row::Focused(_));
        let wanted_first = match rows.iter().rposition(is_kept_in_view) {
            Some(row) => row.saturating_sub(visible / 2),
            None => self.scroll,
        };
        let first = wanted_first.min(rows.len() - visible);
        let border = look.on_panel(self.tone);
        if first > 0 {
            frame.put(area.right() - 1, at.y + 1, look.arrow(Direction::Up), border);
        }
        if first + visible < rows.len() {
            frame.put(area.right() - 1, at.y + visible as u16, look.arrow(Direction::Down), border);
        }

        let shown =
            rows[first..first + visible].iter().cloned().chain(note.into_iter().map(Row::Left));
        let (left, width) = (at.x + 1 + padding, size.width - 2 - 2 * padding);
        for (y, row) in (at.y + 1..).zip(shown) {
            let spare = width.saturating_sub(row.line().width());
            match row {
                Row::Selected(line) => {
                    let margin = padding.min(1);
                    let [before, after] =
                        [margin, spare + margin].map(|count| " ".repeat(count.into()));
                    let style = border.with(Weight::Reverse);
                    frame.text(left - margin, y, &format!("{before}{}{after}", line.text()), style)
                }
                Row::Centred(line) => {
                    line.draw(left + spare / 2, y, |tone| look.on_panel(tone), frame)
                }
                Row::Left(line) | Row::Focused(line) => {
                    line.draw(left, y, |tone| look.on_panel(tone), frame)
                }
            };
        }
    }

    fn draw_box(&self, Rect { at, size }: Rect, look: &Look, frame: &mut Frame) {
        let edges = if look.is_ascii() {
            [['+', '-', '+'], ['|', ' ', '|'], ['+', '-', '+']]
        } else {
            [['╭', '─', '╮'], ['│', ' ', '│'], ['╰', '─', '╯']]
        };
        let border = look.on_panel(self.tone);
        let part = |index: u16, length: u16| match index {
            0 => 0,
            _ if index < length - 1 => 1,
            _ => 2,
        };
        for Point { x, y } in size.points() {
            frame.put(at.x + x, at.y + y, edges[part(y, size.height)][part(x, size.width)], border);
        }
        let title = Line::bold(text::cropped(&self.title, size.width - 4), self.tone);
        let footer = self.footer.wrapped(size.width - 4).swap_remove(0);
        for (caption, y) in [(title, at.y), (footer, at.y + size.height - 1)] {
            if caption.width() > 0 {
                let caption = Line::plain(" ").and(caption).and(Line::plain(" "));
                caption.draw(
                    at.x + (size.width - caption.width()) / 2,
                    y,
                    |tone| look.on_panel(tone),
                    frame,
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_padding_gives_way_only_where_that_saves_a_line() {
        let fitted = |text| {
            let fitted = Dialog::new("", [Row::centred(text)]).fit(Size::new(14, 10));
            (fitted.padding, fitted.rows.len())
        };
        assert_eq!(fitted("one two"), (2, 1));
        assert_eq!(fitted("one twelve"), (1, 1));
        assert_eq!(fitted("three twelve"), (0, 1));
        assert_eq!(fitted("one two three"), (2, 2));
    }
}
