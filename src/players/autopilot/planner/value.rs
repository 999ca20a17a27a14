//! What the shape of the body will cost on the way to later meals.

use super::meal_times::MealTimes;
use crate::game::{Grid, Point, Size};
use crate::players::autopilot::timetable::Timetable;

// Moves lost for each unit of a feature, with the board empty, a third full, two thirds full and
// full. They come from a fit to played games, and a random search around it.
const WAIT: [f32; 4] = [1.0, 0.6, 0.35, 0.85];
const OUTLINE: [f32; 4] = [-0.25, 0.65, 2.0, 0.0];
const AREA: [f32; 4] = [0.9, 0.35, 0.45, 0.0];
const CONFLICT: [f32; 4] = [0.0, 0.07, 0.22, 0.0];

/// The weights are for a board of this side. On a larger one a body stays in the way for more
/// meals, so all but the wait count for more, up to twice as much.
const FITTED_SIDE: f32 = 20.0;
const MAX_SCALE: f32 = 2.0;

/// A long wait also gives the snake time to reshape its body, so it counts only up to this many
/// sides of the board.
const LONGEST_WAIT: f32 = 4.0;

/// The features of the position just after a meal.
pub struct Shape {
    /// The share of the floor that the snake covers.
    fill: f32,
    /// The side of a square with as many cells as the floor.
    side: f32,
    /// The mean number of moves to the next meal.
    wait: f32,
    /// The outline of the body, weighted by centrality and by how long it will last.
    outline: f32,
    /// The cells of the body, weighted likewise.
    area: f32,
    /// Moves until the body lies along a cycle.
    conflict: f32,
}

impl Shape {
    pub fn new(timetable: &Timetable, body: &[Point], centrality: &Grid<f32>, wait: f32) -> Self {
        let Timetable { lanes, free_at, .. } = timetable;
        let mut outline = 0.0;
        let mut area = 0.0;
        for &cell in body {
            let outlasts = |side| free_at[cell].saturating_sub(free_at[side]);
            outline +=
                centrality[cell] * lanes.floor.neighbours(cell).map(outlasts).sum::<u32>() as f32;
            area += centrality[cell] * free_at[cell] as f32;
        }
        let length = body.len() as f32;
        Self {
            fill: length / lanes.cells.len() as f32,
            side: (lanes.cells.len() as f32).sqrt(),
            wait,
            outline: outline / length,
            area: area / length,
            conflict: timetable.conflicts_end as f32,
        }
    }

    /// In moves. Only differences between shapes of one length mean anything.
    pub fn cost(&self) -> f32 {
        let weight = |table: [f32; 4]| {
            let at = self.fill.min(0.999) * 3.0;
            table[at as usize] * (1.0 - at.fract()) + table[at as usize + 1] * at.fract()
        };
        let later = weight(OUTLINE) * self.outline
            + weight(AREA) * self.area
            + weight(CONFLICT) * self.conflict;
        weight(WAIT) * self.wait + (self.side / FITTED_SIDE).min(MAX_SCALE) * later
    }
}

/// The mean time to a new food on a random free cell, or to one that is there if that is nearer.
pub fn mean_wait(timetable: &Timetable, allowance: u32, has_food: impl Fn(Point) -> bool) -> f32 {
    let cells = timetable.lanes.cells.len() as u32;
    let free = cells.saturating_sub(timetable.length).max(1);
    let mut longest =
        (free + timetable.conflicts_end).min((LONGEST_WAIT * (cells as f32).sqrt()) as u32);
    let mut reached = 0;
    let mut total = 0;
    for (cell, time) in MealTimes::new(timetable, allowance, longest) {
        if reached == free || has_food(cell) {
            longest = time;
            break;
        }
        if timetable.free_at[cell] == 0 {
            reached += 1;
            total += time;
        }
    }
    (total + (free - reached) * longest) as f32 / free as f32
}

/// How much a cell is in the way: 1 in the middle of the board, falling to 0 in its corners.
pub fn centrality(size: Size) -> Grid<f32> {
    let offset = |at: u16, side: u16| (f32::from(at) + 0.5) / f32::from(side) - 0.5;
    Grid::from_fn(size, |cell| {
        let x = offset(cell.x, size.width);
        let y = offset(cell.y, size.height);
        1.0 - 2.0 * (x * x + y * y)
    })
}
