//! A puzzle's move as it is shown: the head glides on, and then whatever is not held falls.
//!
//! The game makes each move at once, so no key waits. Only the picture takes its time.

use std::collections::VecDeque;
use std::time::Duration;

use super::data::{Content, Dust, ItemKind, Scene};
use super::snake::{Face, Impact};
use crate::game::{Crate, Direction, Point, Position};

/// The time for the first cell of a fall. Four cells take twice as long.
const FIRST_CELL: Duration = Duration::from_millis(150);
const DUST_SETTLES: Duration = Duration::from_millis(280);
/// How long a snake lies on the spikes, and how many times as fast its move then runs backwards.
const ON_SPIKES: Duration = Duration::from_millis(550);
const REWIND_SPEED: u32 = 2;
/// By so much of a cell, a snake stops short of the foot of the spikes.
const SHORT_OF_SPIKES: f32 = 0.4;
/// The picture is never more moves than this behind the game.
const MOST_WAITING: usize = 8;

#[derive(Clone, Debug)]
struct ShownMove {
    /// The head has moved, eaten and pushed, and nothing has fallen yet.
    position: Position,
    glide: Duration,
    snake_falls: u16,
    /// The crates as they lie at the end.
    crates: Vec<Crate>,
    /// The spikes that the snake falls into, if the fall is fatal.
    spikes: Option<Point>,
}

/// The moves that are still to be shown. The more of them wait, the faster they run.
#[derive(Clone, Debug, Default)]
pub(super) struct MoveQueue {
    waiting: VecDeque<ShownMove>,
    /// For how long the first has been showing.
    age: Duration,
}

impl MoveQueue {
    /// `end` is the position after the move. A move cuts a glide short, but waits for a fall.
    pub fn push(&mut self, end: &Position, glide: Duration) {
        let shown = ShownMove::new(end, glide);
        // A key that is held must not show the same fatal fall over and over.
        if self.waiting.back().is_some_and(|last| last.position == shown.position) {
            return;
        }
        if !self.is_falling() {
            *self = Self::default();
        } else if self.waiting.len() == MOST_WAITING {
            self.waiting.pop_front();
            self.age = Duration::ZERO;
        }
        self.waiting.push_back(shown);
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.age += elapsed * self.waiting.len() as u32;
        while let Some(first) = self.waiting.front() {
            // Nothing waits for dust.
            let has_dust = self.waiting.len() == 1 && first.falls() && first.spikes.is_none();
            let length = first.length() + if has_dust { DUST_SETTLES } else { Duration::ZERO };
            let Some(rest) = self.age.checked_sub(length) else { return };
            self.waiting.pop_front();
            self.age = rest;
        }
        self.age = Duration::ZERO;
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Whether a fall is on the screen, or still to come.
    pub fn is_falling(&self) -> bool {
        let is_pending = |(place, shown): (usize, &ShownMove)| {
            shown.falls() && (place > 0 || self.age < shown.length())
        };
        self.waiting.iter().enumerate().any(is_pending)
    }

    pub fn ends_on_spikes(&self) -> bool {
        self.waiting.back().is_some_and(|last| last.spikes.is_some())
    }

    /// The position to draw, and how far its head has glided.
    pub fn shown(&self) -> Option<(&Position, f32)> {
        let shown = self.waiting.front()?;
        Some((&shown.position, shown.time_at(self.age).div_duration_f32(shown.glide).min(1.0)))
    }

    /// Moves the things in a scene of the position that is shown to where they are by now.
    pub fn apply(&self, scene: &mut Scene) {
        if let Some(shown) = self.waiting.front() {
            shown.apply(self.age, scene);
        }
    }
}

impl ShownMove {
    fn new(end: &Position, glide: Duration) -> Self {
        let snake = &end.snakes[0];
        Self {
            position: end.before_fall().unwrap_or_else(|| end.clone()),
            glide,
            snake_falls: snake.fell(),
            crates: end.crates.clone(),
            spikes: snake.body().iter().copied().find(|at| end.board.pieces().spikes.contains(at)),
        }
    }

    /// In cells.
    fn longest_fall(&self) -> f32 {
        let cells = self.crates.iter().map(|one| one.fell).fold(self.snake_falls, u16::max);
        f32::from(cells) - if self.spikes.is_some() { SHORT_OF_SPIKES } else { 0.0 }
    }

    fn falls(&self) -> bool {
        self.longest_fall() > 0.0
    }

    /// In a fast replay, things fall faster too.
    fn time_for_first_cell(&self) -> Duration {
        FIRST_CELL.min(2 * self.glide)
    }

    /// When a fall of so many cells ends.
    fn landing(&self, cells: f32) -> Duration {
        self.glide + self.time_for_first_cell().mul_f32(cells.sqrt())
    }

    /// Until all has landed or, after a fatal fall, is back where it was.
    fn length(&self) -> Duration {
        let landing = self.landing(self.longest_fall());
        if self.spikes.is_some() { landing + ON_SPIKES + landing / REWIND_SPEED } else { landing }
    }

    /// The time within the move, which after a fatal fall runs backwards.
    fn time_at(&self, age: Duration) -> Duration {
        if self.spikes.is_none() {
            return age;
        }
        age.min(self.length().saturating_sub(age) * REWIND_SPEED)
    }

    fn apply(&self, age: Duration, scene: &mut Scene) {
        let time = self.time_at(age);
        let in_the_air =
            time.saturating_sub(self.glide).div_duration_f32(self.time_for_first_cell());
        let fallen = (in_the_air * in_the_air).min(self.longest_fall());
        let drop = |cells: u16| fallen.min(cells.into());

        let snake = &mut scene.snakes[0];
        if drop(self.snake_falls) > 0.0 {
            snake.fall(drop(self.snake_falls));
            snake.is_falling = fallen < self.snake_falls.into();
        }
        let crates = scene.items.iter_mut().filter(|item| item.kind.is_crate());
        for (item, one) in crates.zip(&self.crates) {
            let (x, y) = one.pushed.map_or((0, 0), Direction::offset);
            let lag = 1.0 - scene.time;
            item.kind = ItemKind::Crate { shift: (-lag * x as f32, -lag * y as f32) };
            item.fall(drop(one.fell));
        }
        if fallen > 0.0 {
            scene.update_contents();
        }

        let landing = self.landing(self.longest_fall());
        match self.spikes {
            None => self.raise_dust(age, scene),
            Some(spikes) if time >= landing => {
                scene.ending = (age - landing).div_duration_f32(ON_SPIKES).min(1.0);
                scene.snakes[0].face = Face::Dead;
                scene.snakes[0].crash = Some(Impact::Spikes(spikes));
            }
            Some(_) => {}
        }
    }

    /// Puts dust under everything that has just landed on the earth or on a thing.
    fn raise_dust(&self, age: Duration, scene: &mut Scene) {
        let snake = scene.snakes[0].path.cells().map(|cell| (cell, self.snake_falls));
        let crates = self.crates.iter().map(|one| (one.at, one.fell));
        let dust = |(at, fell): (Point, u16)| {
            let below = scene.beside(at, Direction::Down).map(|cell| scene.contents[cell]);
            let progress =
                age.checked_sub(self.landing(fell.into()))?.div_duration_f32(DUST_SETTLES);
            let is_on_ground = matches!(below, None | Some(Content::Wall | Content::Item));
            (fell > 0 && is_on_ground && progress < 1.0).then_some(Dust { at, progress })
        };
        scene.dust = snake.chain(crates).filter_map(dust).collect();
    }
}
