//! The table of modes. Nothing outside this file asks which mode is being played.

use std::sync::Arc;

use crate::game::{
    Board, Direction, Edges, FlipNeeds, Food, FoodOrder, HeadOn, Levels, OnCrash, Pace, Point,
    PortalSpacing, Random, Rules, Setup, Size, Start, Stream, Tail, Twists, named,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Arcade,
    Endless,
    Calm,
    /// It comes last in the menu, where choosing it changes the look of everything.
    Classic,
}

named!(Mode { Arcade => "arcade", Endless => "endless", Calm => "calm", Classic => "classic" });

/// The board, rules and start of one mode.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    /// `None` fills the window.
    pub size: Option<Size>,
    pub edges: Edges,
    pub rules: Rules,
    /// Whether the board is drawn in ASCII unless the player picks a theme.
    pub plain_look: bool,
    placement: Placement,
}

impl Mode {
    pub const fn preset(self) -> Preset {
        match self {
            Self::Arcade => Preset {
                size: Some(Size::new(30, 20)),
                edges: Edges::Walls,
                placement: Placement::MiddleRow,
                plain_look: false,
                rules: Rules {
                    tail: Tail::Safe,
                    food: Food::Fixed(1),
                    bonus_moves: 45,
                    levels: Levels::EveryMeals(5),
                    pace: Pace { first: 480, gain: 45, limit: 1200 },
                    boost: false,
                    on_crash: OnCrash::Grace,
                    ..Preset::STANDARD.rules
                },
            },
            Self::Classic => Preset {
                size: None,
                edges: Edges::Walls,
                placement: Placement::Centre,
                plain_look: true,
                rules: Rules {
                    tail: Tail::Fatal,
                    food: Food::ByArea,
                    bonus_moves: 0,
                    levels: Levels::EveryLength(50),
                    pace: Pace { first: 300, gain: 150, limit: Pace::MAX_PER_MINUTE },
                    boost: true,
                    on_crash: OnCrash::End,
                    ..Preset::STANDARD.rules
                },
            },
            Self::Endless => Preset {
                size: Some(Size::new(20, 20)),
                edges: Edges::Wrap,
                placement: Placement::TopLeft,
                plain_look: false,
                rules: Rules { on_crash: OnCrash::Restart, ..Preset::STANDARD.rules },
            },
            Self::Calm => Preset {
                size: Some(Size::new(18, 18)),
                edges: Edges::Walls,
                placement: Placement::Upright,
                plain_look: false,
                rules: Rules {
                    tail: Tail::Safe,
                    pace: Pace::constant(200),
                    boost: true,
                    ..Preset::STANDARD.rules
                },
            },
        }
    }
}

/// What the player's options change in a preset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    pub size: Option<Size>,
    pub edges: Option<Edges>,
    pub tail: Option<Tail>,
    pub food: Option<u16>,
    /// Moves a second.
    pub speed: Option<u16>,
    pub boost: Option<bool>,
    /// These are added to the twists of the mode.
    pub twists: Twists,
}

impl Preset {
    /// The rules under which snake solvers are compared.
    pub const STANDARD: Self = Self {
        size: Some(Size::new(30, 30)),
        edges: Edges::Walls,
        placement: Placement::Anywhere,
        plain_look: false,
        rules: Rules {
            tail: Tail::Fatal,
            food: Food::Fixed(1),
            bonus_moves: 0,
            levels: Levels::Never,
            pace: Pace::constant(600),
            boost: false,
            on_crash: OnCrash::End,
            food_order: FoodOrder::AmongEmpty,
            twists: Twists::NONE,
            portal_spacing: PortalSpacing::Loose,
            flip_needs: FlipNeeds::Room,
            clock_moves: None,
            goal: None,
            head_on: HeadOn::Draw,
            closing: None,
            gravity: false,
        },
    };

    pub fn with(self, overrides: Overrides) -> Self {
        let constant = |per_second| Pace::constant(u32::from(per_second) * 60);
        let rules = Rules {
            tail: overrides.tail.unwrap_or(self.rules.tail),
            food: overrides.food.map_or(self.rules.food, Food::Fixed),
            pace: overrides.speed.map_or(self.rules.pace, constant),
            boost: overrides.boost.unwrap_or(self.rules.boost),
            twists: self.rules.twists.iter().chain(overrides.twists.iter()).collect(),
            ..self.rules
        };
        let size = overrides.size.or(self.size);
        let edges = overrides.edges.unwrap_or(self.edges);
        Self { size, edges, rules, ..self }
    }

    /// A game for one snake. A maze says where the head is; an open field leaves it to the mode.
    pub fn solo(&self, board: Board, head: Option<Point>, seed: u64) -> Setup {
        let start = match head {
            Some(head) => Start::coiled(&board, head, self.placement.length()),
            None => self.placement.fit(board.size(), seed),
        };
        let rules = self.rules.expanded();
        Setup { board: Arc::new(board), rules, starts: vec![start], seed }.with_seed(seed)
    }

    /// A round for two snakes, if the board has room for both.
    pub fn duel(&self, board: Board, head: Option<Point>, seed: u64) -> Option<Setup> {
        let first = match head {
            Some(head) => Start::coiled(&board, head, self.placement.length()),
            None => self.placement.fit_for_two(board.size()),
        };
        let second = first.rival(&board)?;
        let rules = self.rules.for_duel(board.size()).expanded();
        let setup = Setup { board: Arc::new(board), rules, starts: vec![first, second], seed };
        Some(setup.with_seed(seed))
    }
}

/// Where a mode puts its snake on an open field.
#[derive(Clone, Copy, Debug)]
enum Placement {
    MiddleRow,
    Centre,
    TopLeft,
    Upright,
    Anywhere,
}

impl Placement {
    /// The snake's length once it has grown, on a board that has room for it.
    fn length(self) -> u16 {
        match self {
            Self::MiddleRow | Self::TopLeft => 3,
            Self::Centre => 5,
            Self::Upright => 8,
            Self::Anywhere => 1,
        }
    }

    /// The snake, moved or shortened so that it fits with a free cell ahead.
    fn fit(self, size: Size, seed: u64) -> Start {
        let Size { width, height } = size;
        let cells = match self {
            Self::MiddleRow => row(Point::new((width / 4).max(2), height / 2)),
            Self::Centre => vec![Point::new(width / 2, height / 2)],
            Self::TopLeft => row(Point::new(3.min(width - 2), 2)),
            Self::Upright => {
                (1..=8.min(height - 1)).rev().map(|y| Point::new(8.min(width - 2), y)).collect()
            }
            Self::Anywhere => vec![size.point(Random::new(seed, Stream::Start).below(size.area()))],
        };
        let growth = if cells.len() == 1 { self.length() - 1 } else { 0 };
        Start { cells, heading: Direction::Right, growth }
    }

    /// The first of two snakes: in the upper half, so that its mirror image passes below it.
    fn fit_for_two(self, size: Size) -> Start {
        let cells = row(Point::new((size.width / 5).max(2), (size.height - 1) / 3));
        Start { cells, heading: Direction::Right, growth: self.length().saturating_sub(3) }
    }
}

fn row(head: Point) -> Vec<Point> {
    (head.x - 2..=head.x).map(|x| Point::new(x, head.y)).collect()
}
