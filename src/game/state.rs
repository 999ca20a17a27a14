//! What a game consists of, and the changes to single cells from which every rule is built.

use std::sync::Arc;

use super::cell_set::CellSet;
use super::geometry::Point;
use super::position::{Position, Tile};
use super::random::Random;
use super::start::Start;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameState {
    pub(super) position: Position,
    pub(super) starts: Vec<Start>,
    /// The cells that a snake could reach at the start, in row order.
    pub(super) first_floor: Arc<[Point]>,
    /// The cells on which food may appear.
    pub(super) empty: CellSet,
    pub(super) food_random: Random,
    pub(super) bonus_random: Random,
    pub(super) brick_seeds: Random,
}

impl GameState {
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Turns a floor cell into a wall. A snake that lies on it keeps the cell until it moves on.
    pub(super) fn build_wall(&mut self, cell: Point) {
        self.position.set_wall(cell, true);
        self.position.bonus.take_if(|bonus| bonus.at == cell);
        self.remove_food(cell);
        if !matches!(self.position.tile(cell), Tile::Snake(_)) {
            self.vacate(cell);
        }
    }

    /// Gives a cell back to the floor, or to the wall that has been built on it.
    pub(super) fn vacate(&mut self, cell: Point) {
        if self.position.board.is_wall(cell) {
            self.position.floor_cells -= 1;
            self.position.bricks.push(cell);
            self.set_tile(cell, Tile::Blocked);
        } else {
            self.set_tile(cell, Tile::Empty);
        }
    }

    pub(super) fn remove_food(&mut self, cell: Point) {
        if self.position.tile(cell) == Tile::Food {
            self.position.food.retain(|&food| food != cell);
        }
    }

    /// Changes a tile, and keeps `empty` in step with it and with the pending bricks.
    pub(super) fn set_tile(&mut self, cell: Point, tile: Tile) {
        let index = self.position.board.size().index(cell);
        self.position.tiles[index] = tile;
        let is_reserved = self.position.pending_bricks().any(|brick| brick == cell);
        self.empty.set(index, tile == Tile::Empty && !is_reserved);
    }
}
