use std::time::Duration;

use super::geometry::{Point, Size};
use super::named::named;
use super::twist::{Twist, Twists};

/// Everything about a game apart from its board, snakes and seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub tail: Tail,
    pub food: Food,
    pub food_order: FoodOrder,
    /// How many moves a bonus lasts. With 0 none appears.
    pub bonus_moves: u16,
    pub levels: Levels,
    pub pace: Pace,
    /// Whether holding the key of the heading hurries the snake.
    pub boost: bool,
    pub on_crash: OnCrash,
    pub twists: Twists,
    pub portal_spacing: PortalSpacing,
    pub flip_needs: FlipNeeds,
    /// The moves that `Twist::Clock` allows. `None` stands for a minute at the first level's pace.
    pub clock_moves: Option<u32>,
    pub goal: Option<Goal>,
    pub head_on: HeadOn,
    pub closing: Option<Closing>,
    /// Whether the snake and the crates fall after each move. Only a puzzle has it.
    pub gravity: bool,
}

impl Rules {
    /// These rules as two snakes play them on a board of this size.
    pub fn for_duel(self, size: Size) -> Self {
        Self {
            // A round needs an end, and neither player may set the other's speed.
            on_crash: OnCrash::End,
            boost: false,
            bonus_moves: 0,
            head_on: HeadOn::LongerWins,
            // Closing walls would shut the snakes off from a door.
            closing: self.goal.is_none().then(|| Closing::usual(self.pace, size)),
            ..self
        }
    }

    /// Whether the snake waits for each key. The pace is then only that of a replay.
    pub fn is_puzzle(&self) -> bool {
        self.on_crash == OnCrash::Refuse
    }

    /// The moves that the clock allows, if it is on.
    pub fn time_limit(&self) -> Option<u32> {
        let one_minute = self.pace.first;
        self.twists.contains(Twist::Clock).then(|| self.clock_moves.unwrap_or(one_minute))
    }

    /// These rules with no default left to work out, as a recording holds them.
    pub fn expanded(self) -> Self {
        Self { clock_moves: self.time_limit(), ..self }
    }
}

/// What ends a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// The meals that a snake must eat before the door lets it through.
    pub quota: u32,
    /// A cell of floor or of wall, but neither a portal nor part of a start.
    pub door: Point,
}

/// When the walls of a duel close in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Closing {
    /// The move after which the outermost ring turns solid. At least 1.
    pub first: u32,
    /// The moves from one ring to the next. At least 1.
    pub every: u32,
}

impl Closing {
    /// Starts after about a minute, and takes about another to reach the middle.
    pub fn usual(pace: Pace, size: Size) -> Self {
        const LEAST_MOVES_PER_RING: u32 = 16;
        let every = (pace.first / u32::from(size.ring_count())).max(LEAST_MOVES_PER_RING);
        Self { first: pace.first, every }
    }
}

/// How the cell for new food is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoodOrder {
    /// Evenly among the cells that are empty at that moment, so it shifts with the snake.
    AmongEmpty,
    /// The seed alone picks the cell of the n-th food. If that is taken, the next empty one is used.
    Fixed,
}

named!(FoodOrder { AmongEmpty => "empty", Fixed => "fixed" });

/// How far apart the seed must put the two portals of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PortalSpacing {
    /// Takes no notice of wrapping or of a tiny board. Stages, daily games and stored recordings
    /// depend on it.
    Loose,
    /// No pair leads a snake that goes straight in back into its own neck.
    Strict,
}

named!(PortalSpacing { Loose => "loose", Strict => "strict" });

/// What the tail must have beside it for a meal to flip the snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlipNeeds {
    /// Enough free floor to live on, since a game in real time cannot be undone.
    Room,
    /// A free cell or the open door. The player of a puzzle must be able to foresee every flip.
    Cell,
}

named!(FlipNeeds { Room => "room", Cell => "cell" });

/// What happens when two heads meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeadOn {
    Draw,
    /// Snakes of equal length still draw.
    LongerWins,
}

named!(HeadOn { Draw => "draw", LongerWins => "longer" });

/// Whether a head may enter the cell that a tail is leaving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tail {
    Safe,
    Fatal,
}

named!(Tail { Safe => "safe", Fatal => "fatal" });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnCrash {
    End,
    /// Like `End`, but a person gets the time of one more move to turn away.
    Grace,
    Restart,
    /// The move is not made and not counted. This makes a game a puzzle.
    Refuse,
}

named!(OnCrash { End => "end", Grace => "grace", Restart => "restart", Refuse => "refuse" });

/// How much food lies on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Food {
    Fixed(u16),
    /// One, and one more for every 512 cells that no snake covers.
    ByArea,
    /// The board's own apples, which all lie there from the start. No more appear.
    Drawn,
}

impl Food {
    pub const MAX: u16 = 1000;

    /// The count up to which new food appears.
    pub fn wanted(self, free_cells: usize) -> usize {
        match self {
            Self::Fixed(count) => count.into(),
            Self::ByArea => free_cells / 512 + 1,
            Self::Drawn => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Levels {
    Never,
    EveryMeals(u16),
    EveryLength(u16),
}

impl Levels {
    pub fn level(self, meals: u32, length: usize) -> u32 {
        1 + match self {
            Self::Never => 0,
            Self::EveryMeals(step) => meals / u32::from(step),
            Self::EveryLength(step) => length as u32 / u32::from(step),
        }
    }
}

/// Speed by level, in moves a minute, which makes every mode's speed a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub first: u32,
    pub gain: u32,
    pub limit: u32,
}

impl Pace {
    pub const MAX_PER_SECOND: u16 = 1000;
    pub const MAX_PER_MINUTE: u32 = Self::MAX_PER_SECOND as u32 * 60;

    pub const fn constant(per_minute: u32) -> Self {
        Self { first: per_minute, gain: 0, limit: per_minute }
    }

    /// The time that one move takes.
    pub fn period(self, level: u32) -> Duration {
        let per_minute = self.gain.saturating_mul(level - 1).saturating_add(self.first);
        Duration::from_secs(60) / per_minute.min(self.limit)
    }
}
