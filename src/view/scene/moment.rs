//! Describes a game as a scene.

use super::animation::Animations;
use super::data::{BoardKind, Content, Flash, Item, ItemKind, Label, Scene, StartScreen};
use super::exit::slide_out;
use super::snake::{Face, Impact, Path, Presence, SnakeFigure};
use crate::game::{
    Crash, Direction, GameState, Grid, Outcome, Pieces, Point, Position, Setup, Snake, Tile,
};

/// More guides than this would be a mesh.
const MOST_GUIDED_FOODS: usize = 2;
/// So many cells ahead of a head count as its way.
const WAY_AHEAD: usize = 8;
/// A snake opens its mouth this many cells before a meal.
const HUNGRY_WITHIN: usize = 2;
/// The part of a new level's or an ending's effect during which the border flashes.
const FLASH: f32 = 0.6;

/// A game as it stands, and what is to be shown with it.
pub struct Moment<'a> {
    pub position: &'a Position,
    /// How far the last move has got, from 0 to 1.
    pub time: f32,
    pub animations: &'a Animations,
    /// An earlier run, after as many moves as this game has made.
    pub ghost: Option<&'a Snake>,
    /// Whether dotted lines mark the row and the column of the food.
    pub guides: bool,
    /// One for each snake while it waits to set off. Otherwise empty.
    pub name_tags: Vec<NameTag>,
    pub start_screen: Option<StartScreen>,
}

/// Whose snake this is, and the way in which it will set off.
#[derive(Clone)]
pub struct NameTag {
    pub name: String,
    pub course: Direction,
}

impl Scene {
    /// A board as its game would start, for a picture of it.
    pub fn preview(setup: &Setup) -> Self {
        let game = GameState::new(setup);
        let moment = Moment {
            position: game.position(),
            time: 1.0,
            animations: &Animations::default(),
            ghost: None,
            guides: false,
            name_tags: Vec::new(),
            start_screen: None,
        };
        moment.scene()
    }
}

impl Moment<'_> {
    pub fn scene(self) -> Scene {
        let queue = self.animations.queue();
        let (position, time) = queue.shown().unwrap_or((self.position, self.time));
        let mut scene = Self { position, time, ..self }.scene_of_position();
        queue.apply(&mut scene);
        scene
    }

    fn scene_of_position(self) -> Scene {
        let position = self.position;
        let has_guides = self.guides
            && !position.rules.is_puzzle()
            && position.food.len() <= MOST_GUIDED_FOODS
            && position.outcome.is_none();
        let mut scene = Scene {
            board: position.board.clone(),
            kind: kind(position),
            contents: contents(position),
            items: items(position),
            snakes: (0..position.snakes.len()).map(|index| self.snake(index)).collect(),
            ghost: self.ghost.map(|ghost| Path::of(ghost, &position.board)),
            time: self.time,
            ending: self.animations.ending_progress().unwrap_or(1.0),
            nudge: self.animations.nudge_progress(),
            confetti: None,
            dust: Vec::new(),
            border_flash: self.border_flash(),
            guides: if has_guides { position.food.clone() } else { Vec::new() },
            labels: self.labels(),
            is_waiting: self.is_waiting(),
            instruction: None,
            start_screen: self.start_screen,
        };
        // Against a rival the first move is a race for the food, so there it has to show.
        if scene.start_screen.is_some() && position.snakes.len() == 1 {
            hide_food(&mut scene, position);
        }
        if position.outcome == Some(Outcome::Cleared) {
            slide_out(&mut scene, position);
        }
        scene
    }

    fn is_waiting(&self) -> bool {
        self.start_screen.is_some() || !self.name_tags.is_empty()
    }

    fn has_flipped(&self, snake: usize) -> bool {
        self.position.has_just_flipped(snake) && self.position.outcome.is_none()
    }

    fn snake(&self, index: usize) -> SnakeFigure {
        let position = self.position;
        let snake = &position.snakes[index];
        let has_crashed = position.outcome == Some(Outcome::Crashed);
        let crash = position.crashes[index].filter(|_| has_crashed);
        // A head cannot turn to face its own neck.
        let nudge = self.animations.nudging().filter(|nudge| snake.neck() != Some(nudge.toward));
        let impact = crash.or(nudge);
        let facing = match (impact, self.name_tags.get(index)) {
            (Some(Crash { toward, .. }), _) => toward,
            (None, Some(tag)) => tag.course,
            (None, None) => snake.heading(),
        };
        let next = |&cell: &Point| position.board.neighbour(cell, facing);
        let way_ahead: Vec<Point> = std::iter::successors(next(&snake.head()), next)
            .take_while(|&cell| matches!(position.tile(cell), Tile::Empty | Tile::Food))
            .take(WAY_AHEAD)
            .collect();
        let has_flipped = self.has_flipped(index);
        SnakeFigure {
            path: Path { facing, has_flipped, ..Path::of(snake, &position.board) },
            face: if crash.is_some() { Face::Dead } else { face(position, index, &way_ahead) },
            // A crash counts as a move, but moves nothing.
            head_move: position.moves.saturating_sub(has_crashed.into()),
            biting: self.animations.biting(index, position.moves),
            swallowed: self.animations.swallowed(index, position.moves).collect(),
            presence: Presence::Whole,
            slid: 0.0,
            drop: 0.0,
            is_falling: false,
            way_ahead,
            crash: impact.map(|_| next(&snake.head()).map_or(Impact::Border, Impact::Cell)),
        }
    }

    fn border_flash(&self) -> Option<Flash> {
        let (progress, flash) = match self.position.outcome {
            None => (self.animations.level_progress()?, Flash::Triumph),
            Some(Outcome::Filled | Outcome::Cleared) => {
                (self.animations.ending_progress()?, Flash::Triumph)
            }
            Some(Outcome::Crashed | Outcome::TimeUp) => {
                (self.animations.ending_progress()?, Flash::Defeat)
            }
        };
        (progress < FLASH).then_some(flash)
    }

    fn labels(&self) -> Vec<Label> {
        let position = self.position;
        let mut labels = Vec::new();
        for snake in 0..position.snakes.len() {
            if self.is_waiting() || self.has_flipped(snake) {
                labels.push(Label::Arrow { snake });
            }
        }
        for (snake, tag) in self.name_tags.iter().enumerate() {
            labels.push(Label::Name { snake, name: tag.name.clone() });
        }
        // A shut door has a sign only before the start, to say what it is.
        if let Some(door) = position.door()
            && position.outcome.is_none()
            && (door.is_open || self.is_waiting())
        {
            labels.push(Label::Exit { at: door.at, is_open: door.is_open });
        }
        if self.animations.level_progress().is_some() {
            labels.push(Label::Level(position.level()));
        }
        labels.extend(self.animations.missed_flip(position.moves));
        // Points count for nothing in a puzzle, and would hide a part of it.
        if !position.rules.is_puzzle() {
            labels.extend(self.animations.rising_points());
        }
        labels
    }
}

/// The start screen then looks the same wherever the food lies.
fn hide_food(scene: &mut Scene, position: &Position) {
    scene.items.retain(|item| item.kind != ItemKind::Apple);
    scene.guides.clear();
    scene.snakes[0].face = Face::Awake;
    for &cell in &position.food {
        scene.contents[cell] = Content::Floor;
    }
}

fn kind(position: &Position) -> BoardKind {
    if position.rules.gravity {
        BoardKind::SideView
    } else if position.rules.is_puzzle() {
        BoardKind::Puzzle
    } else {
        BoardKind::RealTime
    }
}

fn contents(position: &Position) -> Grid<Content> {
    let mut contents = Grid::from_fn(position.board.size(), |cell| match position.tile(cell) {
        Tile::Empty => Content::Floor,
        Tile::Blocked if !position.is_door(cell) => Content::Wall,
        Tile::Blocked | Tile::Food | Tile::Portal | Tile::Door | Tile::Spikes | Tile::Crate => {
            Content::Item
        }
        Tile::Snake(_) => Content::Snake,
    });
    for cell in position.warnings().chain(position.bonus.map(|bonus| bonus.at)) {
        if contents[cell] == Content::Floor {
            contents[cell] = Content::Item;
        }
    }
    contents
}

fn items(position: &Position) -> Vec<Item> {
    let mut items = Vec::new();
    let mut add = |at, kind| items.push(Item { at, kind });
    position.warnings().for_each(|cell| add(cell, ItemKind::Warning));
    position.food.iter().for_each(|&cell| add(cell, ItemKind::Apple));
    if let Some(bonus) = position.bonus {
        let moves = position.rules.bonus_moves;
        add(bonus.at, ItemKind::Bonus { moves_left: bonus.moves_left, moves });
    }
    position.bricks().iter().for_each(|&cell| add(cell, ItemKind::Brick));
    if let (Some(door), Some(apples)) = (position.door(), position.meals_to_go(0)) {
        add(door.at, if door.is_open { ItemKind::OpenDoor } else { ItemKind::ShutDoor { apples } });
    }
    for (pair, ends) in position.board.portals().iter().enumerate() {
        ends.iter().for_each(|&cell| add(cell, ItemKind::Portal { pair }));
    }
    // Apples and crates are shown where the position has them now.
    let Pieces { spikes, apples: _, crates: _ } = position.board.pieces();
    for &cell in spikes {
        add(cell, ItemKind::Spikes { pointing: pointing(position, cell) });
    }
    position.crates.iter().for_each(|one| add(one.at, ItemKind::Crate { shift: (0.0, 0.0) }));
    items
}

/// Seen from the side, spikes point away from the ground, wall or ceiling that bears them.
fn pointing(position: &Position, spikes: Point) -> Direction {
    use Direction::{Down, Left, Right, Up};
    let board = &position.board;
    let is_earth = |way: Direction| match board.adjacent(spikes, way) {
        Some(cell) => board.is_wall(cell) && !position.is_door(cell),
        None => way == Down,
    };
    let base = [Down, Up, Left, Right].into_iter().find(|&way| is_earth(way));
    base.filter(|_| position.rules.gravity).map_or(Up, Direction::opposite)
}

/// The face of a snake that has not crashed.
fn face(position: &Position, snake: usize, way_ahead: &[Point]) -> Face {
    let is_meal = |&cell: &Point| {
        position.tile(cell) == Tile::Food || position.bonus.is_some_and(|bonus| bonus.at == cell)
    };
    match position.outcome {
        None if way_ahead.iter().take(HUNGRY_WITHIN).any(is_meal) => Face::Hungry,
        None => Face::Awake,
        Some(_) if position.winner() == Some(snake) => Face::Happy,
        Some(Outcome::TimeUp) => Face::Asleep,
        Some(_) => Face::Awake,
    }
}
