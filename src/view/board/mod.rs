//! Draws a scene or an emblem with the painter that suits the look, and writes the words on it.

mod canvas;
mod glyphs;
mod instruction;
mod labels;
mod marks;
mod shapes;
mod start_screen;
#[cfg(test)]
mod tests;

use self::canvas::Canvas;
use super::confetti::{color_of, place_of};
use super::emblem::Emblem;
use super::frame::Frame;
use super::layout::{Area, COLUMN, Layout, Scale};
use super::look::Look;
use super::pixels;
use super::placement::taken_cells;
use super::rect::Rect;
use super::scene::Scene;
use crate::game::Point;

const CHARACTERS_PER_CONFETTI: usize = 12;
const MOST_CONFETTI: usize = 240;
/// Where a block of an emblem is sampled, across and down from its centre.
const SAMPLES: [f32; 3] = [-1.0 / 3.0, 0.0, 1.0 / 3.0];
/// So many of those nine samples fill the block.
const LEAST_HITS: usize = 4;

pub fn draw(scene: &Scene, layout: &Layout, look: &Look, frame: &mut Frame) {
    let look = &look.for_board(scene.kind);
    match layout.scale {
        Scale::Painted { first_cell } => pixels::draw(scene, first_cell, layout.board, look, frame),
        Scale::Shapes(zoom) => shapes::draw(scene, zoom, look, layout.board, frame),
        Scale::Glyphs { columns } => glyphs::draw(scene, columns, look, layout.board, frame),
    }
    // In pixels, confetti is painted with the board.
    if let Some(progress) = scene.confetti
        && look.pixels.is_none()
    {
        draw_confetti(progress, scene, layout, look, frame);
    }
    let labels = labels::draw(scene, layout, look, frame);
    if let Some(words) = &scene.instruction {
        instruction::draw(words, scene, &labels, layout, look, frame);
    }
    if let Some(start_screen) = &scene.start_screen {
        start_screen::draw(start_screen, scene, &labels, layout, look, frame);
    }
}

/// `progress` goes from 0 to 1, by when every piece has left the board.
fn draw_confetti(progress: f32, scene: &Scene, layout: &Layout, look: &Look, frame: &mut Frame) {
    let (room, palette) = (layout.inside_border(), &look.palette);
    let glyphs = if look.is_ascii() { ['*', '+', 'o', '+'] } else { ['■', '◆', '▪', '●'] };
    // It passes behind whatever lies on the floor.
    let taken = taken_cells(scene, layout);
    for piece in 0..(room.size.area() / CHARACTERS_PER_CONFETTI).min(MOST_CONFETTI) {
        let (x, y) = place_of(piece, progress);
        let at = Point::new(
            room.at.x + (x * f32::from(room.size.width)) as u16,
            room.at.y + (y * f32::from(room.size.height)) as u16,
        );
        let is_free = room.has_point(at) && !taken.iter().any(|place| place.has_point(at));
        if is_free && frame.character(at).glyph() == ' ' {
            let floor = frame.character(at).style().bg;
            let tumble = piece + (progress * 14.0 + piece as f32 * 0.37) as usize;
            let style = look.style(color_of(piece, palette), floor);
            frame.put(at.x, at.y, glyphs[tumble % glyphs.len()], style);
        }
    }
}

/// On a panel. The first and the last row of `place` are a margin.
pub fn draw_emblem(emblem: Emblem, place: Rect, look: &Look, frame: &mut Frame) {
    if look.pixels.is_some() {
        pixels::draw_emblem(emblem, place, look, frame);
    } else {
        draw_emblem_in_text(emblem, place, look, frame);
    }
}

/// As square blocks of half a character, which are crisper than a fitted painting of this size.
fn draw_emblem_in_text(emblem: Emblem, place: Rect, look: &Look, frame: &mut Frame) {
    let mut canvas = Canvas::new(place.size, look.palette.panel.background);
    let (across, down) = (i32::from(place.size.width), 2 * i32::from(place.size.height));
    let rows = f32::from(place.size.height - 2);
    let scale = 2.0 * rows;
    for polygon in emblem.polygons(rows, &look.palette).iter().filter(|polygon| !polygon.is_fine) {
        // The centre lies in the middle of a column, so that a star's tip is one block wide.
        let is_filled = |x: i32, y: i32| {
            let (x, y) = ((x - across / 2) as f32, (y - down / 2) as f32 + 0.5);
            let samples = SAMPLES.iter().flat_map(|dx| SAMPLES.map(|dy| (x + dx, y + dy)));
            samples.filter(|(x, y)| polygon.contains((x / scale, y / scale))).count() >= LEAST_HITS
        };
        for x in 0..across {
            for y in (0..down).filter(|&y| is_filled(x, y)) {
                let is_underside = polygon.color == look.palette.gold && !is_filled(x, y + 1);
                let shade = if is_underside { 22 } else { 0 };
                let block = Area::new(x * COLUMN, y * COLUMN, COLUMN, COLUMN);
                canvas.fill(block, polygon.color.darker(shade));
            }
        }
    }
    canvas.print(place.at, look, frame);
}
