//! Every kind of sprite: how far it reaches, and what paints it.

use super::body::BodyPart;
use super::effects::{self, Points};
use super::emblem::Facet;
use super::ground::{self, Wall};
use super::head::{self, Head};
use super::outdoors::{self, Earth, Hills};
use super::title::Letter;
use super::{items, obstacles};
use crate::game::{Direction, Point};
use crate::view::palette::{Color, Palette};
use crate::view::pixels::geometry::{Bounds, Real, Sides, Vector};
use crate::view::pixels::pen::{FADE_DEPTH, Pen};

#[derive(Clone)]
pub struct Sprite {
    /// It may lie in the border, outside the board.
    pub cell: (i32, i32),
    pub art: Art,
    /// The sides of the cell that lead into a portal or an edge, where the sprite fades away.
    pub fades: Sides,
    /// How far it is off its cell, as it slides or falls.
    pub shift: Vector,
}

/// With the palette, this is all that decides a sprite's pixels.
#[derive(Clone, Hash)]
pub enum Art {
    Speck,
    Guide,
    Sky(Color),
    Star(Color),
    Cloud(Color),
    Hills(Hills),
    Earth(Earth),
    Wall(Wall),
    /// A piece of a border that wraps, which lies `beyond` one or two sides of the board.
    OpenEdge {
        block: Bounds,
        beyond: Sides,
        color: Color,
    },
    Warning,
    Brick,
    Spikes {
        pointing: Direction,
    },
    Crate,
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
    Dust {
        progress: Real,
    },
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
        Self { cell, art, fades: Sides::default(), shift: Vector::ZERO }
    }

    pub fn on(cell: Point, art: Art) -> Self {
        Self::new((cell.x.into(), cell.y.into()), art)
    }

    /// Nothing is painted outside this. The less it is, the fewer strips a change sends.
    pub fn reach(&self) -> Bounds {
        let Bounds { min, max } = match &self.art {
            Art::Dust { .. } => outdoors::DUST_REACH,
            Art::Cloud(_) => outdoors::CLOUD_REACH,
            Art::Wall(Wall { block, .. }) | Art::OpenEdge { block, .. } => *block,
            Art::BodyPart(_) => Bounds::CELL.extended_on(self.fades, FADE_DEPTH),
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
            | Art::Sky(_)
            | Art::Star(_)
            | Art::Hills(_)
            | Art::Earth(_)
            | Art::Spikes { .. }
            | Art::Crate
            | Art::ShutDoor { .. }
            | Art::Portal { .. }
            | Art::Arrow { .. } => Bounds::CELL,
        };
        Bounds { min: min + self.shift, max: max + self.shift }
    }

    pub fn paint(&self, pen: &mut Pen, palette: &Palette) {
        let pen = &mut pen.moved(self.shift, 1.0);
        match self.art {
            Art::Sky(color) => outdoors::sky(pen, color),
            Art::Star(color) => outdoors::star(pen, color),
            Art::Cloud(color) => outdoors::cloud(pen, color),
            Art::Dust { progress } => outdoors::dust(pen, progress.0, palette),
            Art::Hills(ref hills) => hills.paint(pen),
            Art::Earth(ref earth) => earth.paint(pen, palette),
            Art::Spikes { pointing } => obstacles::spikes(pen, pointing, palette),
            Art::Crate => obstacles::wooden_crate(pen, palette),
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
