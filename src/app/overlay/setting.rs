//! The settings that the menu changes: their values, and what each means.

use std::sync::Arc;

use super::navigation::stepped;
use super::situation::Situation;
use crate::app::request::Request;
use crate::game::{Direction, Edges, Food, Named, Size, Skill, Twist};
use crate::levels::Mode;
use crate::levels::maze::Maze;
use crate::options::{Opponent, Settings, Terrain, Theme};

const SIZES: [Size; 7] = [
    Size::new(10, 10),
    Size::new(16, 12),
    Size::new(20, 20),
    Size::new(30, 20),
    Size::new(38, 20),
    Size::new(48, 26),
    Size::new(58, 30),
];
const SPEEDS: [u16; 9] = [3, 5, 8, 10, 12, 15, 20, 30, 60];
/// How far to look for the next value that makes a game.
const MOST_VALUES_TRIED: usize = 20;
const FOODS: [u16; 6] = [1, 2, 3, 5, 10, 25];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Mode,
    Maze,
    Size,
    Edges,
    Food,
    Speed,
    Twist(Twist),
    Opponent,
    Skill,
    Theme,
    Guides,
    Ghost,
    Bell,
}

impl Setting {
    /// The label, and the name of the option.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Mode => ("Mode", "mode"),
            Self::Maze => ("Maze", "maze"),
            Self::Size => ("Board size", "size"),
            Self::Edges => ("Edges", "edges"),
            Self::Food => ("Food", "food"),
            Self::Speed => ("Speed", "speed"),
            Self::Twist(Twist::Portals) => ("Portals", "twist"),
            Self::Twist(Twist::Bricks) => ("Bricks", "twist"),
            Self::Twist(Twist::Flip) => ("Flip", "twist"),
            Self::Twist(Twist::Clock) => ("Clock", "twist"),
            Self::Opponent => ("Opponent", "opponent"),
            Self::Skill => ("Skill", "skill"),
            Self::Theme => ("Theme", "theme"),
            Self::Guides => ("Guides", "guides"),
            Self::Ghost => ("Ghost", "ghost"),
            Self::Bell => ("Bell", "bell"),
        }
    }

    pub fn label(self) -> &'static str {
        self.names().0
    }

    pub fn option_name(self) -> &'static str {
        self.names().1
    }

    /// Whether it changes the game, and not only how the game looks or sounds.
    pub fn is_a_rule(self) -> bool {
        !matches!(self, Self::Theme | Self::Guides | Self::Ghost | Self::Bell)
    }

    /// The value that is really in force, also where the mode decides it.
    pub fn value(self, Situation { cx, activity }: &Situation) -> String {
        let (settings, preset) = (&cx.settings, cx.settings.preset());
        let size = settings.board_size(cx.window);
        let name = match self {
            Self::Mode => settings.mode.unwrap_or_default().name(),
            Self::Maze => settings.terrain.name(),
            Self::Size => return size.to_string(),
            Self::Edges => preset.edges.name(),
            Self::Food => return format!("{} at a time", preset.rules.food.wanted(size.area())),
            Self::Speed => {
                let pace = preset.rules.pace;
                let rising = if pace.gain > 0 { ", rising" } else { "" };
                return format!(
                    "{} a second{rising}",
                    (f64::from(pace.first) / 6.0).round() / 10.0
                );
            }
            Self::Twist(twist) => preset.rules.twists.contains(twist).name(),
            Self::Opponent if settings.programs.rival.is_some() => "program",
            Self::Opponent => settings.opponent.name(),
            Self::Skill => settings.skill.name(),
            Self::Theme => settings.theme_for(&activity.round.shown().rules).name(),
            Self::Guides => settings.guides.name(),
            Self::Ghost => settings.ghost.name(),
            Self::Bell => settings.bell.name(),
        };
        name.to_owned()
    }

    pub fn about(self, Situation { cx, .. }: &Situation) -> String {
        let settings = &cx.settings;
        let about = match self {
            Self::Mode => match settings.mode.unwrap_or_default() {
                Mode::Arcade => "Ever faster, with a bonus to chase.",
                Mode::Classic => "Plain characters, on the whole window.",
                Mode::Endless => "No walls, and a crash only sets you back.",
                Mode::Calm => "Slow. Hold a key to hurry.",
            },
            Self::Maze => match &settings.terrain {
                Terrain::Open => "An open field.",
                Terrain::Random => "New walls in every game.",
                Terrain::Drawn(maze) => {
                    maze.about.last().map_or("One of your own.", String::as_str)
                }
            },
            Self::Size if settings.has_drawn_maze() => "This maze has a size of its own.",
            Self::Size => "Up to 38x20 looks its best at 80x24.",
            Self::Edges if settings.preset().edges == Edges::Wrap => {
                "Leave on one side, come back on the other."
            }
            Self::Edges => "The border is a wall.",
            Self::Food => "How much food lies on the board.",
            Self::Speed => "Moves a second.",
            Self::Twist(twist) => twist.about(),
            Self::Opponent => match settings.opponent {
                Opponent::None => "You play alone.",
                Opponent::Human => "Two at one keyboard: arrows against letters.",
                Opponent::Bot => "A match against the computer.",
            },
            Self::Skill => {
                return format!(
                    "Your matches against {}: {}.",
                    settings.skill.name(),
                    cx.records.progress.matches(settings.skill)
                );
            }
            Self::Theme => "The colours and shapes of the board.",
            Self::Guides => "Dots along the food's row and column.",
            Self::Ghost => "Race your best run in stages and the daily.",
            Self::Bell => "Ring at a meal and a crash.",
        };
        about.to_owned()
    }

    /// Goes to the next value that makes a game, to the left or the right.
    pub fn change(self, way: Direction, situation: &Situation) -> Option<Request> {
        let cx = situation.cx;
        let next = |settings: &Settings| Some(self.turned(settings.clone(), way, situation));
        let others = std::iter::successors(next(&cx.settings), next)
            .take_while(|other| *other != cx.settings);
        // A value from a flag may be none of the menu's, so going round need not come back to it.
        let mut others = others.take(MOST_VALUES_TRIED);
        let chosen = others.find(|other| other.setup(cx.window, 0).is_ok())?;
        Some(Request::Change(self, chosen.into()))
    }

    fn turned(self, mut settings: Settings, way: Direction, situation: &Situation) -> Settings {
        let (base, has_drawn_maze) = (settings.base(), settings.has_drawn_maze());
        let overrides = &mut settings.overrides;
        match self {
            Self::Mode => turn(&mut settings.mode, Mode::all().map(Some), way),
            Self::Maze => turn(&mut settings.terrain, terrains(situation), way),
            Self::Size if has_drawn_maze => {}
            Self::Size => {
                let own = base.size.map_or(usize::MAX, Size::area);
                turn_override(&mut overrides.size, SIZES, way, |size| size.area().cmp(&own));
            }
            Self::Edges => {
                let other =
                    Edges::all().find(|&edges| edges != overrides.edges.unwrap_or(base.edges));
                overrides.edges = other.filter(|&edges| edges != base.edges);
            }
            Self::Food => {
                let own = if let Food::Fixed(count) = base.rules.food { count } else { 0 };
                turn_override(&mut overrides.food, FOODS, way, |count| count.cmp(&own));
            }
            Self::Speed => {
                // A speed that rises lies just above the constant one that it starts from.
                let own = base.rules.pace.first + base.rules.pace.gain.min(1);
                turn_override(&mut overrides.speed, SPEEDS, way, |speed| {
                    (u32::from(speed) * 60).cmp(&own)
                });
            }
            Self::Twist(twist) if overrides.twists.contains(twist) => {
                overrides.twists = overrides.twists.without(twist)
            }
            Self::Twist(twist) => overrides.twists = overrides.twists.with(twist),
            Self::Opponent => turn(&mut settings.opponent, Opponent::all(), way),
            Self::Skill => turn(&mut settings.skill, Skill::all(), way),
            Self::Theme => {
                let usual = Theme::usual_for(&situation.activity.round.shown().rules);
                let mut theme = settings.theme.unwrap_or(usual);
                turn(&mut theme, Theme::all(), way);
                settings.theme = (theme != usual).then_some(theme);
            }
            Self::Guides => settings.guides = !settings.guides,
            Self::Ghost => settings.ghost = !settings.ghost,
            Self::Bell => settings.bell = !settings.bell,
        }
        settings
    }
}

fn turn<T: PartialEq>(value: &mut T, choices: impl IntoIterator<Item = T>, way: Direction) {
    let mut choices: Vec<T> = choices.into_iter().collect();
    let index = choices.iter().position(|choice| choice == value);
    *value = choices.swap_remove(index.map_or(0, |index| stepped(index, choices.len(), way)));
}

/// The mode's own value, which is `None`, takes its place among the choices, so that none shows twice.
fn turn_override<T: Copy + PartialEq, const N: usize>(
    value: &mut Option<T>,
    choices: [T; N],
    way: Direction,
    against_own: impl Fn(T) -> std::cmp::Ordering,
) {
    *value = value.filter(|&value| against_own(value).is_ne());
    let smaller = choices.into_iter().filter(|&choice| against_own(choice).is_lt()).map(Some);
    let larger = choices.into_iter().filter(|&choice| against_own(choice).is_gt()).map(Some);
    turn(value, smaller.chain([None]).chain(larger), way);
}

fn terrains(situation: &Situation) -> Vec<Terrain> {
    let built_in = Maze::built_in_names().filter_map(Maze::built_in).map(Arc::new);
    let own = situation.cx.mazes.iter().cloned();
    let mut terrains = vec![Terrain::Open];
    terrains.extend(built_in.map(Terrain::Drawn));
    terrains.push(Terrain::Random);
    terrains.extend(own.map(Terrain::Drawn));
    terrains
}
