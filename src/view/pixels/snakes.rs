//! The sprites of the snakes and the ghost.
//!
//! A place along a snake is counted in cells from where its path enters the head's cell. So the
//! head's cell runs from 0 to 1, and the one behind it from -1 to 0.

use super::art::{Art, BodyPart, Course, Head, Skin, Sprite};
use super::geometry::{Real, Sides, Vector, ramp, xy};
use super::pen::FADE_DEPTH;
use crate::game::{Direction, Point};
use crate::view::angle::sine;
use crate::view::appearance::Appearance;
use crate::view::palette::Palette;
use crate::view::scene::{Face, Impact, Passage, Path, Scene, Segment, SnakeFigure, Swallowed};

/// Where a move leaves the middle of the head. Up to here a turn differs little from going straight
/// on, so the head does not jump when the next move decides between them.
const HEAD_AT_REST: f32 = 0.4;
/// Where in the tail's cell a move leaves the tip.
const TIP_AT_REST: f32 = 0.15;
/// The distances from a meal at which the mouth starts to open, and at which it is wide open.
const MOUTH_OPENS: f32 = 3.0;
const MOUTH_GAPES: f32 = 1.5;
/// The tongue flicks out during one move in so many.
const MOVES_PER_FLICK: u64 = 17;

/// Where the two ends of a snake are in this frame.
struct Glide<'a> {
    path: &'a Path,
    /// The part of the move that is still to come.
    remaining: f32,
    /// How far the tail has gone on after the move, as the snake leaves by the door.
    slid: f32,
}

/// Where a head is, seen from the cell of one segment.
struct HeadPose<'a> {
    segment: &'a Segment,
    at: Vector,
    facing: Vector,
    size: f32,
}

impl HeadPose<'_> {
    fn sprite(&self, art: Art) -> Sprite {
        Sprite { fades: passages(self.segment), ..Sprite::on(self.segment.at, art) }
    }
}

impl<'a> Glide<'a> {
    fn new(path: &'a Path, time: f32) -> Self {
        let glides = !path.has_flipped && path.head().to_tail.is_some();
        Self { path, remaining: if glides { 1.0 - time } else { 0.0 }, slid: 0.0 }
    }

    /// Tail first.
    fn segments(&self) -> impl DoubleEndedIterator<Item = &'a Segment> + use<'a> {
        self.path.vacated.iter().chain(&self.path.segments)
    }

    /// How far the middle of the head is from where the path enters a segment's cell.
    fn head_from(&self, segment: &Segment) -> f32 {
        segment.behind_head as f32 + HEAD_AT_REST - self.remaining
    }

    fn tip_from(&self, segment: &Segment) -> f32 {
        let lag = if self.path.vacated.is_some() { self.remaining } else { 0.0 };
        let tail = self.path.segments[0].behind_head;
        segment.behind_head as f32 - tail as f32 + TIP_AT_REST - lag + self.slid
    }

    /// A swallowed meal slides back along the path, while the head moves on.
    fn meal_from(&self, segment: &Segment, meal: &Swallowed) -> f32 {
        let lag = self.remaining * (Swallowed::SPEED - 1) as f32;
        segment.behind_head as f32 - meal.behind_head as f32 + 0.5 + lag
    }

    fn course(&self, segment: &Segment) -> Course {
        let to = segment.to_head.map(|link| link.way);
        let from = segment.to_tail.map(|link| link.way);
        let from = from.unwrap_or(to.unwrap_or(self.path.facing).opposite());
        Course { from, to: to.unwrap_or(from.opposite()) }
    }

    fn body_part(&self, segment: &Segment, meals: &[Swallowed], skin: Skin) -> Option<Sprite> {
        let fades = passages(segment);
        let beyond = if fades.is_empty() { 0.0 } else { FADE_DEPTH };
        let (tip, head) = (self.tip_from(segment), self.head_from(segment));
        if tip >= 1.0 + beyond || head <= -beyond {
            return None;
        }
        let meals = meals.iter().map(|meal| self.meal_from(segment, meal));
        let body_part = BodyPart::new(self.course(segment), tip, head, meals, skin);
        Some(Sprite { fades, ..Sprite::on(segment.at, Art::BodyPart(body_part)) })
    }

    /// On its way through a portal or an edge, a head is seen from two cells. It shrinks away on
    /// one side as it comes out on the other.
    fn head_poses(&self) -> impl Iterator<Item = HeadPose<'a>> {
        let is_passing = !passages(&self.path.head()).is_empty();
        self.segments().rev().take(2).filter_map(move |segment| {
            let along = self.head_from(segment);
            let (at, facing) = self.course(segment).pose(along);
            let has_turned = segment.to_head.is_none()
                && self.course(segment).to != self.path.facing
                && self.remaining == 0.0;
            if has_turned {
                // It has crashed sideways, or waits to set off that way.
                let facing = self.path.facing.into();
                Some(HeadPose { segment, at: Vector::ZERO, facing, size: 1.0 })
            } else if is_passing {
                let size = ramp(along, 1.0 + HEAD_AT_REST, 0.85);
                (size > 0.0).then_some(HeadPose { segment, at, facing, size })
            } else {
                (0.0..1.0).contains(&along).then_some(HeadPose { segment, at, facing, size: 1.0 })
            }
        })
    }
}

/// The sides by which a body leaves a cell for a portal or an edge.
fn passages(segment: &Segment) -> Sides {
    let links = segment.to_tail.into_iter().chain(segment.to_head);
    links.filter(|link| link.passage != Passage::Direct).map(|link| link.way).collect()
}

pub fn ghost(scene: &Scene, time: f32, sprites: &mut Vec<Sprite>) {
    let Some(path) = &scene.ghost else { return };
    let glide = Glide::new(path, time);
    sprites
        .extend(glide.segments().filter_map(|segment| glide.body_part(segment, &[], Skin::Ghost)));
    for pose @ HeadPose { at, facing, size, .. } in glide.head_poses() {
        sprites.push(pose.sprite(Art::GhostHead { at, facing, size: Real(size) }));
    }
}

pub fn bodies(scene: &Scene, time: f32, palette: &Palette, sprites: &mut Vec<Sprite>) {
    for (index, snake) in scene.bodies() {
        let appearance = Appearance::of(scene, index, palette);
        let glide = Glide { slid: snake.slid, ..Glide::new(&snake.path, time) };
        sprites.extend(glide.segments().filter_map(|segment| {
            let colors = [1, 0].map(|back| appearance.body(segment.behind_head + back));
            let skin = Skin::Scales { colors, is_hollow: appearance.needs_other_skin() };
            let part = glide.body_part(segment, &snake.swallowed, skin)?;
            Some(Sprite { shift: xy(0.0, snake.drop), ..part })
        }));
    }
}

pub fn heads(scene: &Scene, time: f32, palette: &Palette, sprites: &mut Vec<Sprite>) {
    for (index, snake) in scene.heads() {
        let appearance = Appearance::of(scene, index, palette);
        let glide = Glide::new(&snake.path, time);
        let is_flicking = snake.head_move % MOVES_PER_FLICK == MOVES_PER_FLICK - 1;
        let gape = gape(scene, snake, glide.remaining);
        let tongue = if is_flicking && gape == 0.0 && snake.face == Face::Awake {
            4.0 * glide.remaining * (1.0 - glide.remaining)
        } else {
            0.0
        };
        for pose @ HeadPose { segment, at, facing, size } in glide.head_poses() {
            let bump = match (snake.crash, scene.nudge) {
                (None, _) => 0.0,
                (Some(_), Some(progress)) => 0.2 * sine(progress / 2.0),
                (Some(_), None) => recoil(scene.ending),
            };
            let head = Head {
                at: at + facing * bump,
                facing,
                size: Real(size * (1.0 - 0.6 * snake.slid)),
                face: snake.face,
                color: appearance.head.mixed(palette.snakes[index].body[1], 35),
                is_hollow: appearance.needs_other_skin(),
                gaze: gaze(scene, segment.at, at, facing),
                gape: Real(gape),
                tongue: Real(tongue),
            };
            sprites.push(Sprite { shift: xy(0.0, snake.drop), ..pose.sprite(Art::Head(head)) });
        }
    }
}

pub fn crashes(scene: &Scene, sprites: &mut Vec<Sprite>) {
    for snake in &scene.snakes {
        let (from, way) = match snake.crash {
            None => continue,
            Some(Impact::Border | Impact::Cell(_)) => (snake.path.head().at, snake.path.facing),
            Some(Impact::Spikes(at)) => (Point::new(at.x, at.y - 1), Direction::Down),
        };
        sprites.push(Sprite::on(from, Art::Crash { way, progress: Real(scene.ending) }));
    }
}

/// How far a head that crashed has moved on: into the obstacle, and then back.
fn recoil(progress: f32) -> f32 {
    0.22 * ramp(progress, 0.0, 0.04) - 0.42 * ramp(progress, 0.06, 0.2)
        + 0.14 * ramp(progress, 0.2, 0.5)
}

fn meals(scene: &Scene) -> impl Iterator<Item = Point> {
    scene.items.iter().filter(|item| item.kind.is_meal()).map(|item| item.at)
}

/// How far the mouth is open, from 0 to 1.
fn gape(scene: &Scene, snake: &SnakeFigure, remaining: f32) -> f32 {
    if !snake.face.is_playing() {
        return 0.0;
    }
    if snake.is_falling {
        return 1.0;
    }
    let biting = if snake.biting.is_some() { ramp(remaining, 0.0, 0.4) } else { 0.0 };
    let is_meal = |&cell: &Point| meals(scene).any(|meal| meal == cell);
    match snake.way_ahead.iter().take(MOUTH_OPENS as usize).position(is_meal) {
        Some(between) => {
            ramp(between as f32 + 1.0 + remaining, MOUTH_OPENS, MOUTH_GAPES).max(biting)
        }
        None => biting,
    }
}

/// Toward the nearest meal, as the head sees it: x is ahead, and y to its right.
fn gaze(scene: &Scene, cell: Point, at: Vector, facing: Vector) -> Vector {
    let Some(meal) = meals(scene).min_by_key(|&meal| meal.distance(cell)) else {
        return xy(1.0, 0.0);
    };
    let centre = |cell: Point| xy(cell.x.into(), cell.y.into());
    let way = (centre(meal) - centre(cell) - at).unit();
    // A pupil moves by a pixel or two, so a few directions are enough, and their strips repeat.
    let coarse = |part: f32| (part * 3.0).round() / 3.0;
    xy(coarse(way.dot(facing)), coarse(way.dot(facing.turned_right())))
}
