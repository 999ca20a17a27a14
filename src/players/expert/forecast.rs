//! The game as the search plays it: moves are quick to make and to take back.
//!
//! It follows `GameState::step`, except that no new food or bricks appear, since nobody can know
//! where they will.

use std::cmp::Ordering;
use std::collections::VecDeque;

use super::bitboard::{Bitboard, Cell};
use super::map::{Exits, ME, Map, RIVAL, SIDES};
use super::rules::DuelRules;
use crate::game::{HIGHEST_MULTIPLIER, HeadOn, MEAL_POINTS, Position, Tail};

/// All of a snake but its body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SnakeState {
    pub growth: u32,
    pub meals: u32,
    /// Kept up only with the clock, since points decide no other duel.
    pub score: u64,
    multiplier: u32,
    /// The last move on which a meal gets the multiplier.
    pub streak_until: u32,
    /// The sum of the moves on which it ate in this forecast.
    pub meal_delay: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Win(usize),
    Draw,
}

impl Ending {
    fn for_greater<T: Ord>([mine, theirs]: [T; 2]) -> Self {
        match mine.cmp(&theirs) {
            Ordering::Greater => Self::Win(ME),
            Ordering::Equal => Self::Draw,
            Ordering::Less => Self::Win(RIVAL),
        }
    }
}

pub struct Forecast<'a> {
    pub map: &'a Map,
    pub rules: DuelRules,
    /// The moves made since the position at hand.
    pub moves: u16,
    /// Tail first.
    pub bodies: [VecDeque<Cell>; 2],
    pub snakes: [SnakeState; 2],
    pub snakes_at_start: [SnakeState; 2],
    pub covered: Bitboard,
    pub food: Bitboard,
}

/// What it takes to undo a move.
pub struct Undo {
    snakes: [SnakeState; 2],
    vacated: [Option<Cell>; 2],
    ate: [bool; 2],
    flipped: [bool; 2],
}

impl<'a> Forecast<'a> {
    pub fn new(position: &Position, me: usize, map: &'a Map) -> Self {
        let indices = [me, 1 - me];
        let bodies: [VecDeque<Cell>; 2] = indices.map(|index| {
            position.snakes[index].body().iter().map(|&point| map.window.cell(point)).collect()
        });
        let snakes = indices.map(|index| SnakeState {
            growth: position.snakes[index].growth(),
            meals: position.snakes[index].meals(),
            score: position.snakes[index].score(),
            multiplier: position.multiplier(index),
            streak_until: position.streak_moves_left(index),
            meal_delay: 0,
        });
        let mut covered = map.empty_bitboard();
        bodies.iter().flatten().for_each(|&cell| covered.insert(cell));
        let mut food = map.empty_bitboard();
        map.food.iter().for_each(|&cell| food.insert(cell));
        Self {
            map,
            rules: DuelRules::new(position),
            moves: 0,
            bodies,
            snakes,
            snakes_at_start: snakes,
            covered,
            food,
        }
    }

    pub fn head(&self, side: usize) -> Cell {
        self.bodies[side][self.bodies[side].len() - 1]
    }

    fn tail(&self, side: usize) -> Cell {
        self.bodies[side][0]
    }

    /// Whether there is a door and it would let this snake through.
    pub fn may_leave(&self, side: usize) -> bool {
        self.rules.quota.is_some_and(|quota| self.snakes[side].meals >= quota)
    }

    /// How the game would end if the heads met on the next move.
    pub fn head_on(&self) -> Ending {
        match self.rules.head_on {
            HeadOn::Draw => Ending::Draw,
            HeadOn::LongerWins => self.longer_wins(),
        }
    }

    fn longer_wins(&self) -> Ending {
        Ending::for_greater([self.bodies[ME].len(), self.bodies[RIVAL].len()])
    }

    /// For each snake, the moves that do not crash unless the other one gets in the way.
    pub fn open_exits(&self) -> [Exits; 2] {
        let mut exits = [self.map.exits(self.head(ME)), self.map.exits(self.head(RIVAL))];
        for side in SIDES {
            for exit in &mut exits[side] {
                exit.take_if(|to| !self.may_enter(side, *to));
            }
        }
        exits
    }

    fn may_enter(&self, side: usize, cell: Cell) -> bool {
        if self.map.last_entry(cell) <= self.moves {
            return false;
        }
        if self.map.door == Some(cell) {
            return self.may_leave(side);
        }
        if !self.covered.contains(cell) || cell == Cell::BEYOND {
            return true;
        }
        let is_neck = self.bodies[side].len() == 2 && self.tail(side) == cell;
        let is_leaving = |owner| self.tail(owner) == cell && self.snakes[owner].growth == 0;
        self.rules.tail == Tail::Safe && !is_neck && (is_leaving(ME) || is_leaving(RIVAL))
    }

    /// How the game has ended, or is bound to with the next move, given its `open_exits`.
    pub fn ending(&self, exits: &[Exits; 2]) -> Option<Ending> {
        if let Some(side) = SIDES.into_iter().find(|&side| self.map.door == Some(self.head(side))) {
            return Some(Ending::Win(side));
        }
        if self.rules.clock.is_some_and(|clock| clock.moves_left == self.moves.into()) {
            return Some(Ending::for_greater([self.snakes[ME].score, self.snakes[RIVAL].score]));
        }
        let can_move = [exits[ME] != [None; 4], exits[RIVAL] != [None; 4]];
        if can_move == [true; 2] {
            return None;
        }
        let floor = &self.map.floor(self.moves + 1).cells;
        let is_full = self.covered.count_within(floor) == floor.count_within(floor);
        Some(match can_move {
            _ if is_full => self.longer_wins(),
            [true, _] => Ending::Win(ME),
            [_, true] => Ending::Win(RIVAL),
            [false, false] => Ending::Draw,
        })
    }

    /// How the game ends if the heads go to these cells, where one snake gets in the other's way.
    pub fn collision(&self, to: [Cell; 2]) -> Option<Ending> {
        if to[ME] == Cell::BEYOND || to[RIVAL] == Cell::BEYOND {
            return None;
        }
        if to[ME] == to[RIVAL] || to == [self.head(RIVAL), self.head(ME)] {
            return Some(self.head_on());
        }
        // A meal holds back a tail that the other snake meant to follow.
        let is_bitten =
            |&side: &usize| to[1 - side] == self.tail(side) && self.food.contains(to[side]);
        SIDES.into_iter().find(is_bitten).map(Ending::Win)
    }

    /// Makes a move that is no collision.
    pub fn advance(&mut self, to: [Cell; 2]) -> Undo {
        let ate = [self.food.contains(to[ME]), self.food.contains(to[RIVAL])];
        let mut undo = Undo { snakes: self.snakes, vacated: [None; 2], ate, flipped: [false; 2] };
        self.moves += 1;
        if ate != [false; 2] {
            self.snakes = SIDES.map(|side| {
                if ate[side] { self.after_meal(side, self.moves) } else { self.snakes[side] }
            });
        }
        for side in SIDES {
            if self.snakes[side].growth > 0 {
                self.snakes[side].growth -= 1;
            } else if let Some(tail) = self.bodies[side].pop_front() {
                self.covered.remove(tail);
                undo.vacated[side] = Some(tail);
            }
        }
        for side in SIDES {
            self.bodies[side].push_back(to[side]);
            self.covered.insert(to[side]);
            self.food.remove(to[side]);
        }
        if self.rules.flips {
            undo.flipped = SIDES.map(|side| ate[side] && self.can_flip(side));
            self.flip(undo.flipped);
        }
        undo
    }

    /// What a snake's next meal makes of it, if that comes on this move.
    pub fn after_meal(&self, side: usize, on_move: u16) -> SnakeState {
        let before = self.snakes[side];
        let on_move = u32::from(on_move);
        let mut after = SnakeState {
            growth: before.growth + 1,
            meals: before.meals + 1,
            meal_delay: before.meal_delay + on_move,
            ..before
        };
        if let Some(clock) = self.rules.clock
            && u64::from(on_move) <= clock.moves_left
        {
            let multiplier = if on_move <= before.streak_until { before.multiplier } else { 1 };
            after.score += MEAL_POINTS * u64::from(self.level() * multiplier);
            after.multiplier = (multiplier + 1).min(HIGHEST_MULTIPLIER);
            after.streak_until = on_move + clock.streak_moves;
        }
        after
    }

    fn level(&self) -> u32 {
        let level =
            |side: usize| self.rules.levels.level(self.snakes[side].meals, self.bodies[side].len());
        level(ME).max(level(RIVAL))
    }

    /// The game also refuses a flip into too little room. That costs too much to find out here, and
    /// the mistake is a safe one: the expert leaves alone a meal that it could have had.
    fn can_flip(&self, side: usize) -> bool {
        let contested = self.map.exits(self.head(1 - side));
        let floor = &self.map.floor(self.moves).cells;
        let is_safe = |to: Cell| {
            floor.contains(to) && !self.covered.contains(to) && !contested.contains(&Some(to))
        };
        self.map.exits(self.tail(side)).into_iter().flatten().any(is_safe)
    }

    fn flip(&mut self, flipped: [bool; 2]) {
        for side in SIDES {
            if flipped[side] {
                self.bodies[side].make_contiguous().reverse();
            }
        }
    }

    pub fn take_back(&mut self, undo: Undo) {
        self.flip(undo.flipped);
        for side in SIDES {
            let head = self.bodies[side].pop_back().expect("a snake has a head");
            self.covered.remove(head);
            if undo.ate[side] {
                self.food.insert(head);
            }
        }
        for side in SIDES {
            if let Some(tail) = undo.vacated[side] {
                self.bodies[side].push_front(tail);
                self.covered.insert(tail);
            }
        }
        self.snakes = undo.snakes;
        self.moves -= 1;
    }
}
