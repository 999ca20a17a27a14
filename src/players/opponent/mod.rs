//! The computer's snake in a match.
//!
//! It keeps no memory, so a resumed round goes on exactly as an unbroken one would.

mod territory;
#[cfg(test)]
mod tests;

use super::expert;
use crate::game::{Direction, Point, Position, Random, Skill, Stream, Tile};
use territory::{Portion, Territory};

const WON: i32 = 1_000_000;
const LOST: i32 = -WON;
const DRAWN: i32 = -10_000;
/// The cost of a cell that turns solid within `WALL_MARGIN` moves, where one could be shut in.
const WALL_RISK: i32 = -1000;
const WALL_MARGIN: u16 = 4;
/// To `Hard`, a move nearer to its target is worth so many cells of the board.
const CELLS_PER_MOVE: i32 = 24;

/// The weaknesses of a skill, which are like a person's. They are tuned against the fallible
/// player by `measure_opponent_against_the_fallible_player`.
struct Weaknesses {
    /// For so many moves, it does not notice new food.
    reaction_moves: u64,
    /// On one move in so many, it goes straight on without looking.
    lapse_one_in: usize,
    /// On one move in so many, it overlooks that the longer snake could meet it head-on.
    rash_one_in: usize,
}

const EASY: Weaknesses = Weaknesses { reaction_moves: 5, lapse_one_in: 20, rash_one_in: 1 };
const NORMAL: Weaknesses = Weaknesses { reaction_moves: 4, lapse_one_in: 120, rash_one_in: 3 };
const HARD: Weaknesses = Weaknesses { reaction_moves: 3, lapse_one_in: 200, rash_one_in: 3 };

/// Which of the `Rater`'s ratings a skill goes by.
#[derive(Clone, Copy)]
enum Style {
    Greedy,
    Careful,
    Aggressive,
}

pub fn steer(position: &Position, me: usize, skill: Skill) -> Direction {
    match skill {
        Skill::Easy => steer_like_a_person(position, me, Style::Greedy, EASY),
        Skill::Normal => steer_like_a_person(position, me, Style::Careful, NORMAL),
        Skill::Hard => steer_like_a_person(position, me, Style::Aggressive, HARD),
        Skill::Expert => expert::steer(position, me),
    }
}

fn steer_like_a_person(
    position: &Position,
    me: usize,
    style: Style,
    weaknesses: Weaknesses,
) -> Direction {
    let snake = &position.snakes[me];
    // Bots cannot see the seed, so random choices are seeded from the position.
    let place = position.board.size().index(position.food.first().copied().unwrap_or(snake.head()));
    let mut random =
        Random::new((position.moves << 20 | place as u64) * 2 + me as u64, Stream::Bot);
    let Weaknesses { reaction_moves, lapse_one_in, rash_one_in } = weaknesses;
    if random.below(lapse_one_in) == 0 {
        return snake.heading();
    }
    let is_food_new = position.moves - position.food_appeared_at < reaction_moves;
    let unnoticed = position.food.last().copied().filter(|_| is_food_new);
    let rater = Rater {
        position,
        me,
        rival: 1 - me,
        territory: Territory::new(position, me, unnoticed),
        unnoticed,
        is_rash: random.below(rash_one_in) == 0,
    };
    let rate = |&(way, to): &(Direction, Point)| {
        let value = match style {
            _ if position.tile(to) == Tile::Door => WON + rater.head_on_risk(to),
            Style::Greedy => rater.greedy(to),
            Style::Careful => rater.careful(to),
            // While it looks for the new food, it does not hunt.
            Style::Aggressive if is_food_new => rater.careful(to),
            Style::Aggressive => rater.aggressive(to),
        };
        let wall_risk = if rater.territory.closes_within(to, WALL_MARGIN) { WALL_RISK } else { 0 };
        // Among equal moves it mostly goes straight on. The exceptions break a deadlock.
        (value + wall_risk, way == snake.heading() || random.below(16) == 0)
    };
    rater.moves(me).into_iter().max_by_key(rate).map_or(snake.heading(), |(way, _)| way)
}

/// Rates the cell that the head would enter. Higher is better.
struct Rater<'a> {
    position: &'a Position,
    me: usize,
    rival: usize,
    territory: Territory<'a>,
    unnoticed: Option<Point>,
    is_rash: bool,
}

impl Rater<'_> {
    /// The moves that hit nothing which is there now.
    fn moves(&self, index: usize) -> Vec<(Direction, Point)> {
        let snake = &self.position.snakes[index];
        let ways = Direction::ALL.into_iter().filter(|&way| snake.neck() != Some(way));
        let moves = ways
            .filter_map(|way| Some((way, self.position.board.floor_toward(snake.head(), way)?)));
        moves.filter(|&(_, to)| self.territory.is_open(index, to, 1)).collect()
    }

    /// Heads for its target, and looks only one move ahead.
    fn greedy(&self, to: Point) -> i32 {
        let portion = self.territory.reach(self.me, to, 0);
        self.head_on_risk(to) - self.distance_to_target(portion, to)
    }

    /// Also keeps room for itself.
    fn careful(&self, to: Point) -> i32 {
        let portion = self.territory.reach(self.me, to, self.room_needed(self.me));
        self.head_on_risk(to)
            - self.space_penalty(self.me, portion)
            - self.distance_to_target(portion, to)
    }

    /// Expects the best reply, and plays for the larger portion of the board.
    fn aggressive(&self, to: Point) -> i32 {
        let after = |reply: Point| {
            if reply == to {
                return self.head_on_result();
            }
            let portions =
                self.territory.divide(if self.me == 0 { [to, reply] } else { [reply, to] });
            let mine = portions[self.me];
            let theirs = portions[self.rival];
            let penalties =
                self.space_penalty(self.rival, theirs) / 2 - self.space_penalty(self.me, mine);
            penalties + mine.cells
                - theirs.cells
                - CELLS_PER_MOVE * self.distance_to_target(mine, to)
        };
        let replies = self.moves(self.rival).into_iter();
        replies.map(|(_, reply)| after(reply)).min().unwrap_or_else(|| self.careful(to))
    }

    fn head_on_result(&self) -> i32 {
        match [self.me, self.rival].map(|index| self.position.wins_head_on(index)) {
            [true, _] => WON,
            [_, true] if self.is_rash => 0,
            [_, true] => LOST / 2,
            _ => DRAWN,
        }
    }

    /// What it would cost if the other head entered the same cell, where it can.
    fn head_on_risk(&self, to: Point) -> i32 {
        let is_contested = self.moves(self.rival).iter().any(|&(_, theirs)| theirs == to);
        if is_contested { self.head_on_result().min(0) } else { 0 }
    }

    /// In moves. A target that is out of reach counts as a whole board further than it looks.
    fn distance_to_target(&self, portion: Portion, from: Point) -> i32 {
        portion.target.unwrap_or_else(|| {
            let position = self.position;
            let nearest = position
                .targets(self.me)
                .iter()
                .filter(|&&target| self.unnoticed != Some(target))
                .map(|&target| from.distance(target))
                .min();
            let size = position.board.size();
            i32::from(size.width + size.height + nearest.unwrap_or(0))
        })
    }

    /// The cost of having less room than the snake needs. One that can leave needs none.
    fn space_penalty(&self, index: usize, portion: Portion) -> i32 {
        if self.position.may_leave(index) && portion.target.is_some() {
            return 0;
        }
        let needed = self.room_needed(index);
        -LOST / needed * (needed - portion.cells).max(0)
    }

    fn room_needed(&self, index: usize) -> i32 {
        let snake = &self.position.snakes[index];
        (snake.length() as i32 + snake.growth() as i32 + 4).min(500)
    }
}
