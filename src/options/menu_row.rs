//! How the menu shows an option and turns it from value to value.

use std::cmp::Ordering;
use std::sync::Arc;

use super::settings::{Settings, Terrain, Theme};
use crate::game::{Direction, Edges, Food, Named, Size};
use crate::levels::Mode;
use crate::levels::maze::Maze;
use crate::term::Graphics;

/// What the menu's values depend on, beside the settings.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub window: Size,
    /// The mazes from the player's own files.
    pub own_mazes: &'a [Arc<Maze>],
    /// The theme that the game on the screen has unless the player picks one.
    pub usual_theme: Theme,
}

#[derive(Clone, Copy, Debug)]
pub struct MenuRow {
    pub label: &'static str,
    /// Goes to the next value, to the left or the right.
    pub turn: fn(&mut Settings, Direction, Surroundings),
    /// The value that is really in force, where the option may leave it to the mode.
    pub shown: Option<fn(&Settings, Surroundings) -> String>,
    /// What the present value means, where that says more than the option's help.
    pub about: Option<fn(&Settings) -> &str>,
}

impl MenuRow {
    pub const fn new(
        label: &'static str,
        turn: fn(&mut Settings, Direction, Surroundings),
    ) -> Self {
        Self { label, turn, shown: None, about: None }
    }

    const fn showing(self, shown: fn(&Settings, Surroundings) -> String) -> Self {
        Self { shown: Some(shown), ..self }
    }

    const fn about(self, about: fn(&Settings) -> &str) -> Self {
        Self { about: Some(about), ..self }
    }
}

pub const MODE: MenuRow =
    MenuRow::new("Mode", |s, way, _| turn_among(&mut s.mode, Mode::all().map(Some), way)).about(
        |s| match s.mode.unwrap_or_default() {
            Mode::Arcade => "Ever faster, with a bonus to chase.",
            Mode::Classic => "Plain characters, on a board as big as the window.",
            Mode::Endless => "No walls, and a crash only sets you back.",
            Mode::Calm => "Slow. Hold a steering key to go faster.",
        },
    );

pub const MAZE: MenuRow = MenuRow::new("Maze", turn_maze)
    .showing(|s, _| s.terrain.name().to_owned())
    .about(|s| match &s.terrain {
        Terrain::Open => "An open field, with no walls inside.",
        Terrain::Random => "New walls in every game.",
        Terrain::Drawn(maze) => maze.about.last().map_or("One of your own.", String::as_str),
    });

pub const SIZE: MenuRow = MenuRow::new("Board size", turn_size)
    .showing(|s, around| s.board_size(around.window).to_string())
    .about(|s| match s.terrain {
        Terrain::Drawn(_) => "This maze has a size of its own.",
        Terrain::Open | Terrain::Random => "Cells across and down.",
    });

pub const EDGES: MenuRow = MenuRow::new("Edges", turn_edges)
    .showing(|s, _| s.preset().edges.name().to_owned())
    .about(|s| match s.preset().edges {
        Edges::Wrap => "Leave on one side, come back on the other.",
        Edges::Walls => "The border is a wall.",
    });

pub const FOOD: MenuRow = MenuRow::new("Food", turn_food).showing(|s, around| {
    format!("{} at a time", s.preset().rules.food.wanted(s.board_size(around.window).area()))
});

pub const SPEED: MenuRow = MenuRow::new("Speed", turn_speed)
    .showing(|s, _| {
        let pace = s.preset().rules.pace;
        let rising = if pace.gain > 0 { ", rising" } else { "" };
        format!("{} a second{rising}", (f64::from(pace.first) / 6.0).round() / 10.0)
    })
    .about(|_| "How many moves the snake makes in a second.");

pub const THEME: MenuRow = MenuRow::new("Theme", turn_theme)
    .showing(|s, around| s.theme.unwrap_or(around.usual_theme).name().to_owned());

pub const GRAPHICS: MenuRow = MenuRow::new("Graphics", |s, way, _| turn(&mut s.graphics, way))
    .about(|s| match s.graphics {
        Graphics::Auto => "Smooth pictures where the terminal can show them.",
        Graphics::Text => "Characters only. This works in every terminal.",
        Graphics::Kitty => "Smooth pictures, for terminals such as kitty.",
        Graphics::Sixel => "Smooth pictures, for terminals such as foot.",
    });

fn turn_maze(settings: &mut Settings, way: Direction, around: Surroundings) {
    let built_in = Maze::built_in_names().filter_map(Maze::built_in).map(Arc::new);
    let mut terrains = vec![Terrain::Open];
    terrains.extend(built_in.map(Terrain::Drawn));
    terrains.push(Terrain::Random);
    terrains.extend(around.own_mazes.iter().cloned().map(Terrain::Drawn));
    turn_among(&mut settings.terrain, terrains, way);
}

fn turn_size(settings: &mut Settings, way: Direction, _: Surroundings) {
    let sizes = [(10, 10), (16, 12), (20, 20), (30, 20), (38, 20), (48, 26), (58, 30)];
    let sizes = sizes.map(|(width, height)| Size::new(width, height));
    let own = settings.base().size.map_or(usize::MAX, Size::area);
    if !settings.has_drawn_maze() {
        turn_override(&mut settings.overrides.size, &sizes, way, |size| size.area().cmp(&own));
    }
}

fn turn_edges(settings: &mut Settings, way: Direction, _: Surroundings) {
    let mut edges = settings.preset().edges;
    turn(&mut edges, way);
    settings.overrides.edges = (edges != settings.base().edges).then_some(edges);
}

fn turn_food(settings: &mut Settings, way: Direction, _: Surroundings) {
    let own = match settings.base().rules.food {
        Food::Fixed(count) => count,
        Food::ByArea | Food::Drawn => 0,
    };
    turn_override(&mut settings.overrides.food, &[1, 2, 3, 5, 10, 25], way, |count| {
        count.cmp(&own)
    });
}

fn turn_speed(settings: &mut Settings, way: Direction, _: Surroundings) {
    let speeds = [3, 5, 8, 10, 12, 15, 20, 30, 60];
    // A speed that rises lies just above the constant one that it starts from.
    let pace = settings.base().rules.pace;
    let own = pace.first + pace.gain.min(1);
    let against_own = |speed| (u32::from(speed) * 60).cmp(&own);
    turn_override(&mut settings.overrides.speed, &speeds, way, against_own);
}

fn turn_theme(settings: &mut Settings, way: Direction, around: Surroundings) {
    let mut theme = settings.theme.unwrap_or(around.usual_theme);
    turn(&mut theme, way);
    settings.theme = (theme != around.usual_theme).then_some(theme);
}

pub fn turn<T: Named>(value: &mut T, way: Direction) {
    turn_among(value, T::all(), way);
}

fn turn_among<T: PartialEq>(value: &mut T, all: impl IntoIterator<Item = T>, way: Direction) {
    let mut all: Vec<T> = all.into_iter().collect();
    let step = if way == Direction::Left { all.len() - 1 } else { 1 };
    let index = all.iter().position(|other| other == value);
    *value = all.swap_remove(index.map_or(0, |index| (index + step) % all.len()));
}

/// The mode's own value, which is `None`, takes its place among the others, so that none shows twice.
fn turn_override<T: Copy + PartialEq>(
    value: &mut Option<T>,
    others: &[T],
    way: Direction,
    against_own: impl Fn(T) -> Ordering,
) {
    *value = value.filter(|&value| against_own(value).is_ne());
    let smaller = others.iter().copied().filter(|&other| against_own(other).is_lt()).map(Some);
    let larger = others.iter().copied().filter(|&other| against_own(other).is_gt()).map(Some);
    turn_among(value, smaller.chain([None]).chain(larger), way);
}
