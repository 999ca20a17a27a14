//! Ways to set up and play games, shared by the tests and the measurements.

use super::survival::Survival;
use super::{Autopilot, Bot, Outlook};
use crate::game::testing::field;
use crate::game::{
    Board, Direction, Edges, Event, GameState, Grid, Outcome, Overrides, Point, Position, Preset,
    Random, Size, Tail,
};

pub fn rules(preset: Preset, edges: Edges, tail: Tail, food: u16) -> Preset {
    let (edges, tail, food) = (Some(edges), Some(tail), Some(food));
    preset.with(Overrides { edges, tail, food, ..Overrides::default() })
}

pub fn open_game(preset: Preset, width: u16, height: u16, seed: u64) -> GameState {
    GameState::new(&field(preset, width, height, seed))
}

/// A game in a drawing, with `#` for a wall and `@` for the head.
pub fn drawn_game(preset: Preset, rows: &[&str], seed: u64) -> GameState {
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

pub fn step(game: &mut GameState, autopilot: &mut Autopilot) -> Event {
    let turn = autopilot.steer(game.position());
    game.step([Some(turn), None])
}

/// Plays until the board is full or the snake crashes, and says whether it is full.
///
/// Panics if the bot circles without eating, or takes back or breaks a promise.
pub fn wins(bot: Bot, game: &mut GameState) -> bool {
    let mut autopilot = Autopilot::new(bot, game.position());
    let (mut promised, mut last_meal) = (false, game.position().moves);
    while game.position().outcome.is_none() {
        assert!(autopilot.outlook() == Outlook::Certain || !promised, "a promise was withdrawn");
        promised = autopilot.outlook() == Outlook::Certain;
        match step(game, &mut autopilot) {
            Event::Crashed => break,
            Event::Moved => {}
            _ => last_meal = game.position().moves,
        }
        let hungry_for = (game.position().moves - last_meal) as usize;
        assert!(hungry_for <= 12 * game.position().floor_cells, "{bot:?} circles");
    }
    let won = game.position().outcome == Some(Outcome::Filled);
    assert!(won || !promised, "{bot:?} lost a certain game: {:?}", game.position());
    won
}

/// Lets a bot play until the snake has a length.
pub fn grow(bot: Bot, game: &mut GameState, length: usize) {
    let mut autopilot = Autopilot::new(bot, game.position());
    while game.position().snakes[0].length() < length {
        assert_ne!(step(game, &mut autopilot), Event::Crashed);
    }
}

/// A random turn among those that keep a way to the tail open. A long snake that looked only one
/// move ahead would soon shut itself in.
pub fn careful_turn(position: &Position, random: &mut Random) -> Option<Direction> {
    let toward = |cell| position.board.direction(position.snakes[0].head(), cell);
    let lots = Direction::ALL.map(|_| random.bits() as u32);
    toward(Survival::new().wait(position, |cell| toward(cell).map_or(0, |way| lots[way as usize]))?)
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
