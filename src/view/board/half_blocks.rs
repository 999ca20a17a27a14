//! Pixels to characters, two to each.

use crate::view::frame::{Frame, Rect, Style, Weight};
use crate::view::layout::Zoom;
use crate::view::look::Look;
use crate::view::palette::Ink;

/// `inks` holds a canvas in row order, which fills `area` when magnified.
pub fn print(inks: &[Ink], zoom: Zoom, look: &Look, area: Rect, frame: &mut Frame) {
    let magnify = zoom.magnify;
    let row = |y: u16| inks.chunks((area.size.width / magnify).into()).nth((y / magnify).into());
    let monochrome = look.palette.is_monochrome();
    frame.fill(area, look.palette.color(Ink::Floor));
    for y in 0..area.size.height {
        let (Some(upper), lower) = (row(y * 2), row(y * 2 + 1)) else { break };
        for (x, &top) in (0..).zip(upper) {
            let bottom = lower.map(|row| row[usize::from(x)]);
            let (glyph, style) = match (top, bottom) {
                (Ink::Floor, Some(Ink::Floor)) => continue,
                (_, Some(bottom)) if monochrome => textured(top, bottom, zoom, look),
                _ => colored(top, bottom, look),
            };
            (x * magnify..(x + 1) * magnify)
                .for_each(|x| frame.put(area.at.x + x, area.at.y + y, glyph, style));
        }
    }
}

/// `bottom` is `None` below the last pixel.
fn colored(top: Ink, bottom: Option<Ink>, look: &Look) -> (char, Style) {
    let color = |ink| look.palette.color(ink);
    let floor = color(Ink::Floor);
    match (top, bottom) {
        (Ink::Floor, None) if floor.is_none() => (' ', Style::PLAIN),
        (_, None) => ('▄', Style::colors(color(top), None).with(Weight::Reverse)),
        (Ink::Floor, Some(ink)) if color(ink) != floor => ('▄', Style::colors(color(ink), floor)),
        // In many fonts only a background and a lower half reach the character's edges.
        (_, Some(bottom)) if color(top) == color(bottom) => (' ', Style::colors(None, color(top))),
        (_, Some(bottom)) => ('▄', Style::colors(color(bottom), color(top))),
    }
}

/// With one colour, quarter blocks give the second snake a texture.
fn textured(top: Ink, bottom: Ink, zoom: Zoom, look: &Look) -> (char, Style) {
    const QUADRANTS: [char; 16] =
        [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];
    // A single pixel has no shape, so there the head takes the whole character.
    if let (1, (Ink::Head { snake }, _) | (_, Ink::Head { snake })) = (zoom.pitch, (top, bottom)) {
        return (['◆', '◇'][usize::from(snake)], look.palette.on_floor(Ink::Food));
    }
    let halves = |ink| match ink {
        Ink::Floor | Ink::Guide | Ink::Title | Ink::Eye => 0b00,
        Ink::Body { snake: 1, .. } | Ink::Dead { snake: 1 } => 0b10,
        Ink::Food | Ink::Gold if zoom.pitch == 1 => 0b01,
        _ => 0b11,
    };
    match (halves(top), halves(bottom)) {
        (0, 0) => colored(top, Some(bottom), look),
        (0 | 0b11, 0 | 0b11) if look.palette.color(Ink::Floor).is_some() => {
            colored(top, Some(bottom), look)
        }
        (upper, lower) => (QUADRANTS[upper | lower << 2], look.palette.on_floor(Ink::Food)),
    }
}
