//! The star, the medal, the cup and the crown, at rest.

use super::polygon::{Corner, Polygon, diamond, on_circle};
use crate::levels::daily::Medal;
use crate::view::palette::{Color, Palette};

/// A whole outline from its right half.
fn symmetric(right: &[Corner]) -> Vec<Corner> {
    right.iter().copied().chain(right.iter().rev().map(|&(x, y)| (-x, y))).collect()
}

/// A star stands on two tips, so its middle lies a little below the centre.
const STAR_MIDDLE: Corner = (0.0, 0.05);

fn star_outline() -> Vec<Corner> {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { 0.55 } else { 0.264 };
        let (x, y) = on_circle(f32::from(index) / 10.0, reach);
        (x, y + STAR_MIDDLE.1)
    };
    (0..10).map(corner).collect()
}

pub fn star(gold: Color) -> Vec<Polygon> {
    let outline = star_outline();
    let mut polygons = vec![Polygon::new(outline.clone(), gold)];
    for (from, to) in Polygon::edges(&outline).step_by(2) {
        polygons.push(Polygon::fine([STAR_MIDDLE, from, to], gold.darker(20)));
    }
    polygons
}

/// Where there is no faint colour, it is told from a star by its size.
pub fn empty_place(palette: &Palette) -> Polygon {
    if palette.has_faint_ghost {
        Polygon::new(star_outline(), palette.ghost)
    } else {
        Polygon::new(diamond(0.22), palette.panel.dim)
    }
}

pub fn medal(medal: Medal, palette: &Palette) -> Vec<Polygon> {
    const MIDDLE: f32 = 0.17;
    let (metal, cloth) = (palette.panel.medals[medal as usize], palette.portals[2]);
    let disc =
        |radius| Vec::from_iter((0..40u8).map(|step| on_circle(f32::from(step) / 40.0, radius)));
    let ribbon = [(0.17, -0.5), (0.42, -0.5), (0.12, -0.05), (-0.13, -0.05)];
    let stamp = star_outline().into_iter().map(|(x, y)| (0.4 * x, 0.4 * (y - STAR_MIDDLE.1)));
    vec![
        Polygon::new(ribbon.map(|(x, y)| (-x, y)), cloth),
        Polygon::new(ribbon, cloth),
        Polygon::fine(ribbon, cloth.darker(20)),
        Polygon::new(disc(0.33), metal).moved(0.0, MIDDLE),
        Polygon::fine(disc(0.26), metal.darker(20)).moved(0.0, MIDDLE),
        Polygon::fine(Vec::from_iter(stamp), metal.mixed(palette.flash, 50)).moved(0.0, MIDDLE),
    ]
}

pub fn cup(palette: &Palette) -> Vec<Polygon> {
    let body = [
        (0.36, -0.5),
        (0.35, -0.25),
        (0.3, -0.08),
        (0.2, 0.06),
        (0.08, 0.13),
        (0.08, 0.28),
        (0.2, 0.34),
    ];
    let handle = [
        (0.33, -0.42),
        (0.62, -0.42),
        (0.6, -0.2),
        (0.48, -0.04),
        (0.22, 0.03),
        (0.27, -0.07),
        (0.42, -0.12),
        (0.5, -0.22),
        (0.51, -0.33),
        (0.33, -0.33),
    ];
    let shade = body.into_iter().chain(body.into_iter().rev().map(|(x, y)| (0.45 * x, y)));
    let gleam = [(-0.27, -0.43), (-0.2, -0.43), (-0.16, -0.08), (-0.25, -0.22)];
    let gold = palette.gold;
    vec![
        Polygon::new(handle, gold),
        Polygon::new(handle.map(|(x, y)| (-x, y)), gold),
        Polygon::new(symmetric(&body), gold),
        Polygon::fine(Vec::from_iter(shade), gold.darker(20)),
        Polygon::fine(gleam, gold.mixed(palette.flash, 70)),
        Polygon::new(symmetric(&[(0.33, 0.34), (0.33, 0.5)]), palette.stem),
    ]
}

pub fn crown(palette: &Palette) -> Vec<Polygon> {
    let points = [(0.0, -0.5), (0.3, -0.02), (0.72, -0.36), (0.58, 0.5)];
    let shades = [
        [(0.0, -0.5), (0.3, -0.02), (0.0, 0.17)],
        [(0.72, -0.36), (0.63, 0.17), (0.3, -0.02)],
        [(-0.72, -0.36), (-0.3, -0.02), (-0.45, 0.17)],
    ];
    let jewel = if palette.is_monochrome() { palette.eye } else { palette.food };
    let mut polygons = vec![Polygon::new(symmetric(&points), palette.gold)];
    polygons.extend(shades.map(|shade| Polygon::fine(shade, palette.gold.darker(20))));
    polygons.push(Polygon::new(symmetric(&[(0.63, 0.17), (0.58, 0.5)]), palette.gold.darker(35)));
    polygons.extend([-0.33, 0.0, 0.33].map(|x| Polygon::new(diamond(0.13), jewel).moved(x, 0.335)));
    polygons
}
