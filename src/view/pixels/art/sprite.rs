//! Every kind of sprite: how far it reaches, and what paints it.

use super::body::BodyPart;
use super::effects::{self, Points};
use super::emblem::Facet;
use super::ground::{self, Wall};
use super::head::{self, Head};
use super::items;
use super::title::Letter;
use crate::game::{Direction, Point};
use crate::view::palette::{Color, Palette};
use crate::view::pixels::geometry::{Bounds, Real, Sides, Vector};
use crate::view::pixels::pen::{FADE_DEPTH, Pen};

#[derive(Clone, Debug)]
pub struct Sprite {
    /// It may lie in the border, outside the board.
    pub cell: (i32, i32),
    pub art: Art,
    /// The sides of the cell that lead into a portal or an edge, where the sprite fades away.
    pub fades: Sides,
}

/// With the palette, this is all that decides a sprite's pixels.
#[derive(Clone, Debug, Hash)]
pub enum Art {
    Speck,
    Guide,
    Wall(Wall),
    /// A piece of a border that wraps, which lies `beyond` one or two sides of the board.
    OpenEdge {
        block: Bounds,
        beyond: Sides,
        color: Color,
    },
    Warning,
    Brick,
    ShutDoor {
        apples: u32,
    },
    OpenDoor,
    Portal {
        pair: usize,
        spin: u8,
    },
    Apple {
        is_golden: bool,
        size: Real,
    },
    Bonus {
        moves_left: u16,
        moves: u16,
    },
    BodyPart(BodyPart),
    Head(Head),
    GhostHead {
        at: Vector,
        facing: Vector,
        size: Real,
    },
    Arrow {
        way: Direction,
        color: Color,
    },
    Points(Points),
    Crash {
        way: Direction,
        progress: Real,
    },
    Confetti {
        at: Vector,
        turns: Real,
        color: Color,
    },
    Letter(Letter),
    Facet(Facet),
}

impl Sprite {
    pub fn new(cell: (i32, i32), art: Art) -> Self {
        Self { cell, art, fades: Sides::default() }
    }

    pub fn on(cell: Point, art: Art) -> Self {
        Self::new((cell.x.into(), cell.y.into()), art)
    }

    /// Nothing is painted outside this. The less it is, the fewer strips a change sends.
    pub fn reach(&self) -> Bounds {
        match &self.art {
            Art::Wall(Wall { block, .. }) | Art::OpenEdge { block, .. } => *block,
            Art::BodyPart(_) => {
                self.fades.iter().fold(Bounds::CELL, |cell, side| cell.extended(side, FADE_DEPTH))
            }
            Art::Head(head) => head::reach(head.at, head.facing, head.tongue.0),
            Art::GhostHead { at, facing, .. } => head::reach(*at, *facing, 0.0),
            Art::Apple { .. } => items::APPLE_REACH,
            Art::Bonus { .. } | Art::OpenDoor => items::GLOW_REACH,
            Art::Points(points) => points.reach(),
            Art::Crash { way, progress } => effects::crash_reach(*way, progress.0),
            Art::Confetti { at, .. } => effects::confetti_reach(*at),
            Art::Letter(letter) => letter.reach(),
            Art::Facet(facet) => facet.reach(),
            Art::Speck
            | Art::Guide
            | Art::Warning
            | Art::Brick
            | Art::ShutDoor { .. }
            | Art::Portal { .. }
            | Art::Arrow { .. } => Bounds::CELL,
        }
    }

    pub fn paint(&self, pen: &mut Pen, palette: &Palette) {
        match self.art {
            Art::Speck => ground::speck(pen, palette),
            Art::Guide => ground::guide(pen, palette),
            Art::Wall(ref wall) => wall.paint(pen, palette),
            Art::OpenEdge { block, beyond, color } => ground::open_edge(pen, block, beyond, color),
            Art::Warning => ground::warning(pen, palette),
            Art::Brick => ground::brick(pen, palette),
            Art::ShutDoor { apples } => items::shut_door(pen, apples, palette),
            Art::OpenDoor => items::open_door(pen, palette),
            Art::Portal { pair, spin } => items::portal(pen, pair, spin, palette),
            Art::Apple { is_golden, size } => {
                items::apple(&mut pen.moved(Vector::ZERO, size.0), is_golden, palette);
            }
            Art::Bonus { moves_left, moves } => items::bonus(pen, moves_left, moves, palette),
            Art::BodyPart(ref body_part) => body_part.paint(pen, palette),
            Art::Head(ref head) => head.paint(pen, palette),
            Art::GhostHead { at, facing, size } => {
                head::ghost(&mut pen.posed(at, facing, size.0), palette)
            }
            Art::Arrow { way, color } => effects::arrow(pen, way, color),
            Art::Points(ref points) => points.paint(pen, palette),
            Art::Crash { way, progress } => effects::crash(pen, way, progress.0, palette),
            Art::Confetti { at, turns, color } => effects::confetti(pen, at, turns.0, color),
            Art::Letter(ref letter) => letter.paint(pen, palette),
            Art::Facet(ref facet) => facet.paint(pen),
        }
    }
}
