//! The computer's snake in a match.
//!
//! It keeps no memory, so a resumed round goes on exactly as an unbroken one would.

use super::territory::{Share, Territory};
use crate::game::{Direction, Point, Position, Random, Skill, Stream};

/// On one move in so many, `Easy` goes straight on without looking.
const EASY_DOZES: usize = 9;
const LOST: i32 = -1_000_000;
const DRAWN: i32 = -10_000;

pub fn steer(position: &Position, me: usize, skill: Skill) -> Direction {
    let snake = &position.snakes[me];
    // Bots cannot see the seed, so random choices are seeded from the position.
    let place = position.board.size().index(position.food.first().copied().unwrap_or(snake.head()));
    let mut rng = Random::new((position.moves << 20 | place as u64) * 2 + me as u64, Stream::Bot);
    if skill == Skill::Easy && rng.below(EASY_DOZES) == 0 {
        return snake.heading();
    }
    let judge = Judge { position, me, territory: Territory::new(position, me) };
    let rate = |&(way, to): &(Direction, Point)| {
        let value = match skill {
            Skill::Easy => judge.greedy(to),
            Skill::Normal => judge.careful(to),
            Skill::Hard => judge.cutthroat(to),
        };
        // Mostly straight on among equals; now and then not, which breaks a deadlock.
        (value, way == snake.heading() || rng.below(16) == 0)
    };
    judge.moves(me).into_iter().max_by_key(rate).map_or(snake.heading(), |(way, _)| way)
}

/// Rates the cell that the head would enter. Higher is better.
struct Judge<'a> {
    position: &'a Position,
    me: usize,
    territory: Territory<'a>,
}

impl Judge<'_> {
    /// The moves that hit nothing which is there now.
    fn moves(&self, index: usize) -> Vec<(Direction, Point)> {
        let snake = &self.position.snakes[index];
        let ways = Direction::ALL.into_iter().filter(|&way| snake.neck() != Some(way));
        let moves = ways
            .filter_map(|way| Some((way, self.position.board.floor_toward(snake.head(), way)?)));
        moves.filter(|&(_, to)| self.territory.is_open(to, 1)).collect()
    }

    /// Heads for food, and thinks of nothing else.
    fn greedy(&self, to: Point) -> i32 {
        let [share] = self.territory.divide([to]);
        -self.hunger(share, to)
    }

    /// Also keeps room for itself, and out of the other head's reach.
    fn careful(&self, to: Point) -> i32 {
        let [share] = self.territory.divide([to]);
        let risky = self.moves(1 - self.me).iter().any(|&(_, theirs)| theirs == to);
        i32::from(risky) * DRAWN - self.space_penalty(self.me, share) - self.hunger(share, to)
    }

    /// Expects the best reply, and plays for the larger share of the board.
    fn cutthroat(&self, to: Point) -> i32 {
        let after = |reply: Point| {
            if reply == to {
                return DRAWN;
            }
            let [mine, theirs] = self.territory.divide([to, reply]);
            let squeeze =
                self.space_penalty(1 - self.me, theirs) / 2 - self.space_penalty(self.me, mine);
            squeeze + mine.cells - theirs.cells - 24 * self.hunger(mine, to)
        };
        let replies = self.moves(1 - self.me).into_iter();
        replies.map(|(_, reply)| after(reply)).min().unwrap_or(0)
    }

    /// Moves to the nearest food; for food that is out of reach, a good deal more.
    fn hunger(&self, share: Share, from: Point) -> i32 {
        let as_the_crow_flies = || self.position.food.iter().map(|&food| from.distance(food)).min();
        let size = self.position.board.size();
        let far = i32::from(size.width + size.height);
        share.food.unwrap_or_else(|| far + i32::from(as_the_crow_flies().unwrap_or(0)))
    }

    /// The cost of having less room than the snake needs.
    fn space_penalty(&self, index: usize, share: Share) -> i32 {
        let snake = &self.position.snakes[index];
        let needed = (snake.length() as i32 + snake.growth() as i32 + 4).min(500);
        -LOST / needed * (needed - share.cells).max(0)
    }
}
