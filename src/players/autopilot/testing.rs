//! Ways to set up and play games, shared by the tests and the measurements.

use super::survival::{PATIENCE_LAPS, Survival};
use super::{Autopilot, AutopilotKind, Outlook};
use crate::game::testing::{field, safe_turn};
use crate::game::{
    Board, Direction, Edges, GameState, Grid, Named, Outcome, Point, Position, Random, Report,
    Size, Stream, Tail,
};
use crate::levels::{Mode, Overrides, Preset};

pub fn rules(preset: Preset, edges: Edges, tail: Tail, food: u16) -> Preset {
    let edges = Some(edges);
    let tail = Some(tail);
    let food = Some(food);
    preset.with(Overrides { edges, tail, food, ..Overrides::default() })
}

/// Every mode and the standard rules, with either edge, either tail and each amount of food.
pub fn all_rules(foods: &[u16]) -> Vec<Preset> {
    let mut all = Vec::new();
    for preset in Mode::all().map(Mode::preset).chain([Preset::STANDARD]) {
        for edges in Edges::all() {
            for tail in Tail::all() {
                all.extend(foods.iter().map(|&food| rules(preset, edges, tail, food)));
            }
        }
    }
    all
}

pub fn open_game(preset: Preset, width: u16, height: u16, seed: u64) -> GameState {
    GameState::new(&field(preset, width, height, seed))
}

/// A game in a drawing, with `#` for a wall and `@` for the head.
pub fn drawn_game(preset: Preset, rows: &[impl AsRef<str>], seed: u64) -> GameState {
    let rows: Vec<&str> = rows.iter().map(AsRef::as_ref).collect();
    let size = Size::new(rows[0].len() as u16, rows.len() as u16);
    let is = |cell: Point, mark| rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)] == mark;
    let board = Board::new(size, preset.edges, |cell| is(cell, b'#'));
    GameState::new(&preset.solo(board, size.points().find(|&cell| is(cell, b'@')), seed))
}

/// A game in a maze of 2x2 blocks, a quarter of them wall. The engine seals what is cut off.
pub fn block_maze_game(preset: Preset, size: Size, random: &mut Random) -> GameState {
    let blocks = Size::new(size.width / 2, size.height / 2);
    let block_of = |cell: Point| Point::new(cell.x / 2, cell.y / 2);
    let head =
        Size::new(blocks.width * 2, blocks.height * 2).point(random.below(blocks.area() * 4));
    let walls = Grid::from_fn(blocks, |block| block != block_of(head) && random.below(4) == 0);
    let is_wall = |cell| !blocks.contains(block_of(cell)) || walls[block_of(cell)];
    GameState::new(&preset.solo(Board::new(size, preset.edges, is_wall), Some(head), random.bits()))
}

/// A drawing of four to eight rooms. Most of the walls between them have a door two cells wide.
pub fn room_maze(random: &mut Random) -> Vec<String> {
    let mut spans = |count: usize, longest: usize| {
        let mut start = 0;
        let span = |_| {
            let span = start..start + 2 + random.below(longest - 1);
            start = span.end + 1;
            span
        };
        (0..count).map(span).collect::<Vec<_>>()
    };
    let columns = spans(2, 5);
    let mut rows = spans(4, 6);
    rows.truncate(2 + random.below(3));
    let mut cells = vec![vec!['#'; columns[1].end]; rows[rows.len() - 1].end];
    for ys in &rows {
        for xs in &columns {
            ys.clone().for_each(|y| cells[y][xs.clone()].fill('.'));
            if xs.start > 0 && random.below(5) > 0 {
                let y = ys.start + random.below(ys.len() - 1);
                (y..y + 2).for_each(|y| cells[y][xs.start - 1] = '.');
            }
            if ys.start > 0 && random.below(5) > 0 {
                let x = xs.start + random.below(xs.len() - 1);
                cells[ys.start - 1][x..x + 2].fill('.');
            }
        }
    }
    cells[random.below(rows[0].end)][random.below(columns[0].end)] = '@';
    cells.into_iter().map(String::from_iter).collect()
}

pub fn step(game: &mut GameState, autopilot: &mut Autopilot) -> Report {
    let turn = autopilot.steer(game.position());
    game.step([Some(turn), None])
}

/// Plays until the game ends or the snake crashes, and says whether the board is full.
///
/// Panics if the autopilot circles without eating, takes back or breaks a promise, or crashes where it
/// had a safe move and had not run out of patience.
pub fn wins(kind: AutopilotKind, game: &mut GameState) -> bool {
    let mut autopilot = Autopilot::new(kind, game.position());
    let mut is_promised = false;
    let mut last_meal = game.position().moves;
    let mut random = Random::new(0, Stream::Bot);
    while game.position().outcome.is_none() {
        let position = game.position();
        assert!(autopilot.outlook() == Outlook::Certain || !is_promised, "a promise was withdrawn");
        is_promised = autopilot.outlook() == Outlook::Certain;
        let hungry_laps = (position.moves - last_meal) as usize / position.floor_cells;
        assert!(hungry_laps < 12, "{kind:?} circles");
        let turns = [Some(autopilot.steer(position)), None];
        if position.destination(0, turns).is_err() && hungry_laps < PATIENCE_LAPS {
            assert_eq!(safe_turn(position, 0, &mut random), None, "{kind:?} crashed needlessly");
        }
        let meals = position.snakes[0].meals();
        if game.step(turns).has_crash() {
            break;
        }
        if game.position().snakes[0].meals() != meals {
            last_meal = game.position().moves;
        }
    }
    let has_won = game.position().outcome == Some(Outcome::Filled);
    assert!(has_won || !is_promised, "{kind:?} lost a certain game: {:?}", game.position());
    has_won
}

/// Lets an autopilot play until the snake has a length.
pub fn grow(kind: AutopilotKind, game: &mut GameState, length: usize) {
    let mut autopilot = Autopilot::new(kind, game.position());
    while game.position().snakes[0].length() < length {
        assert!(!step(game, &mut autopilot).has_crash());
    }
}

/// A random turn among those that keep a way to the tail open. A long snake that looked only one
/// move ahead would soon shut itself in.
pub fn careful_turn(position: &Position, random: &mut Random) -> Option<Direction> {
    let toward = |cell| position.board.direction(position.snakes[0].head(), cell);
    let costs = Direction::ALL.map(|_| random.bits() as u32);
    toward(
        Survival::new().wait(position, |cell| toward(cell).map_or(0, |way| costs[way as usize]))?,
    )
}

/// Makes 50 to 500 moves, or stops one move before a crash.
pub fn wander(
    game: &mut GameState,
    random: &mut Random,
    turn: impl Fn(&Position, &mut Random) -> Option<Direction>,
) {
    for _ in 0..50 + random.below(451) {
        let Some(turn) = turn(game.position(), random) else { return };
        game.step([Some(turn), None]);
    }
}

pub fn percent_filled(position: &Position) -> f64 {
    100.0 * position.snakes[0].length() as f64 / position.floor_cells as f64
}
