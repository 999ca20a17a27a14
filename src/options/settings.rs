//! What the player has chosen, and the game that follows from it.

use std::sync::Arc;

use super::bindings::Bindings;
use crate::game::{Board, Duel, Named, Rival, Setup, Size, Skill, Twist, named};
use crate::levels::maze::Maze;
use crate::levels::{Mode, Overrides, Preset, SetupError, campaign};
use crate::players::program::ProgramCommand;
use crate::players::{AutopilotKind, Entry, Player};
use crate::saves::Recording;
use crate::term::Graphics;
use crate::text::{self, Date};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Default,
    Lcd,
    Colorblind,
    Ascii,
}

impl Theme {
    /// The theme of a game unless the player picks one.
    pub fn usual_for(game: &Recording) -> Self {
        if game.plain_look { Self::Ascii } else { Self::Default }
    }
}

named!(Theme { Default => "default", Lcd => "lcd", Colorblind => "colorblind", Ascii => "ascii" });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opponent {
    #[default]
    None,
    Human,
    Computer,
}

named!(Opponent { None => "none", Human => "human", Computer => "bot" });

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Terrain {
    #[default]
    Open,
    Random,
    Drawn(Arc<Maze>),
}

impl Terrain {
    pub fn name(&self) -> &str {
        match self {
            Self::Open => "none",
            Self::Random => "random",
            Self::Drawn(maze) => &maze.name,
        }
    }

    /// What the player must be told if the maze comes from the file of a stage.
    pub fn left_out(&self) -> Option<String> {
        let Self::Drawn(maze) = self else { return None };
        campaign::left_out_of_maze(maze)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seed {
    #[default]
    Random,
    Today,
    Fixed(u64),
}

impl Seed {
    /// The seed, unless it is left to chance.
    pub fn on(self, unix_seconds: u64) -> Option<u64> {
        match self {
            Self::Random => None,
            Self::Today => Some(Date::of(unix_seconds).seed()),
            Self::Fixed(seed) => Some(seed),
        }
    }
}

/// Programs that steer. Only flags name them, so nothing stored can make the game run a command.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Programs {
    pub first: Option<ProgramCommand>,
    pub rival: Option<ProgramCommand>,
    /// Whether the menu has since started a game without the rival program.
    pub rival_sits_out: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// `None` is the standard rules, which only `snake bench` plays.
    pub mode: Option<Mode>,
    pub overrides: Overrides,
    pub terrain: Terrain,
    pub opponent: Opponent,
    pub skill: Skill,
    /// Whether the last match that was started from the menu was between two people.
    pub last_met_a_friend: bool,
    pub autopilot: AutopilotKind,
    pub seed: Seed,
    /// `None` leaves it to the mode.
    pub theme: Option<Theme>,
    pub graphics: Graphics,
    pub guides: bool,
    pub ghost: bool,
    pub bell: bool,
    pub programs: Programs,
    pub bindings: Bindings,
}

impl Settings {
    pub fn for_play() -> Self {
        Self { mode: Some(Mode::default()), ghost: true, ..Self::default() }
    }

    /// The mode as it is without any option.
    pub fn base(&self) -> Preset {
        self.mode.map_or(Preset::STANDARD, Mode::preset)
    }

    pub fn preset(&self) -> Preset {
        self.base().with(self.overrides)
    }

    pub fn duel(&self) -> Option<Duel> {
        let rival = match self.opponent {
            _ if self.programs.rival.is_some() && !self.programs.rival_sits_out => Rival::Program,
            Opponent::None => return None,
            Opponent::Human => Rival::Person,
            Opponent::Computer => Rival::Computer(self.skill),
        };
        Some(Duel { rival, wins: [0; 2] })
    }

    /// The same settings for a game alone, or for a match against this rival.
    pub fn against(&self, rival: Option<Rival>) -> Self {
        let mut other = self.clone();
        other.programs.rival_sits_out = rival != Some(Rival::Program);
        other.opponent = Opponent::None;
        match rival {
            Some(Rival::Person) => {
                other.opponent = Opponent::Human;
                other.last_met_a_friend = true;
            }
            Some(Rival::Computer(skill)) => {
                other.opponent = Opponent::Computer;
                other.last_met_a_friend = false;
                other.skill = skill;
            }
            Some(Rival::Program) | None => {}
        }
        other
    }

    /// The rival of the present match, or else of the last one.
    pub fn likely_rival(&self) -> Rival {
        match self.duel() {
            Some(duel) => duel.rival,
            None if self.last_met_a_friend => Rival::Person,
            None => Rival::Computer(self.skill),
        }
    }

    /// Who steers each snake where no person plays.
    pub fn entries(&self) -> Vec<Entry> {
        let entry = |program: &Option<ProgramCommand>, built_in: Player| {
            Entry::unnamed(program.clone().map_or(built_in, Player::Program))
        };
        if self.duel().is_none() {
            return vec![entry(&self.programs.first, Player::Autopilot(self.autopilot))];
        }
        let first = entry(&self.programs.first, Player::Computer(self.skill));
        let mut rival = entry(&self.programs.rival, Player::Computer(self.skill));
        if rival.name == first.name {
            rival.name = format!("rival {}", rival.name);
        }
        vec![first, rival]
    }

    pub fn board_size(&self, window: Size) -> Size {
        // The border takes two columns and two rows, status and hints two more rows.
        let room = Size::new(window.width.saturating_sub(2), window.height.saturating_sub(4));
        match &self.terrain {
            Terrain::Drawn(maze) => maze.size(),
            Terrain::Open | Terrain::Random => {
                self.preset().size.unwrap_or(Board::size_filling(room))
            }
        }
    }

    /// Whether both make the same kind of game, however they show it.
    pub fn has_same_rules(&self, other: &Self) -> bool {
        (self.mode, self.overrides, &self.terrain, self.duel())
            == (other.mode, other.overrides, &other.terrain, other.duel())
    }

    pub fn with_twist_switched(&self, twist: Twist) -> Self {
        let mut other = self.clone();
        let twists = &mut other.overrides.twists;
        *twists = if twists.contains(twist) { twists.without(twist) } else { twists.with(twist) };
        other
    }

    pub fn has_drawn_maze(&self) -> bool {
        matches!(self.terrain, Terrain::Drawn(_))
    }

    /// The game to play in a window of this size. Fails where the choices do not go together.
    pub fn setup(&self, window: Size, seed: u64) -> Result<Setup, SetupError> {
        let preset = self.preset();
        let size = self.board_size(window);
        let in_maze = |maze: &Maze| maze.board(preset.edges).map(|board| (board, Some(maze.head)));
        let (board, head) = match &self.terrain {
            Terrain::Open => (Board::open(size, preset.edges), None),
            Terrain::Random => in_maze(&Maze::generate(size, seed)?)?,
            Terrain::Drawn(maze) => in_maze(maze)?,
        };
        let Some(Duel { rival, .. }) = self.duel() else {
            return Ok(preset.solo(board, head, seed));
        };
        let no_room = || SetupError::NoRoomForTwo { maze: self.terrain.name().to_owned() };
        let mut setup = preset.duel(board, head, seed).ok_or_else(no_room)?;
        // Arrows lie to the right of WASD. Where one side may be better, the seed decides who
        // starts on which side.
        let swapped = if setup.is_symmetric() { rival == Rival::Person } else { seed % 2 == 1 };
        if swapped {
            setup.starts.reverse();
        }
        Ok(setup)
    }

    /// Whether the board takes its size from the window.
    pub fn fills_window(&self) -> bool {
        self.preset().size.is_none() && !self.has_drawn_maze()
    }

    /// The mode, the board, and whatever departs from the mode.
    pub fn title(&self, setup: &Setup) -> String {
        let (base, chosen) = (self.base(), self.preset());
        let (rules, usual) = (chosen.rules, base.rules);
        let mode = self.mode.map_or("standard", Named::name);
        let mut parts = vec![format!("{mode} {}", setup.board.size())];
        if self.terrain != Terrain::Open {
            parts.push(format!("maze {}", self.terrain.name()));
        }
        if self.terrain == Terrain::Random {
            parts.push(format!("seed {}", setup.seed));
        }
        parts.extend(rules.twists.iter().map(|twist| twist.name().to_owned()));
        if chosen.edges != base.edges {
            parts.push(chosen.edges.name().to_owned());
        }
        if rules.tail != usual.tail {
            parts.push(format!("{} tail", rules.tail.name()));
        }
        if rules.food != usual.food {
            parts.push(format!("food {}", rules.food.wanted(0)));
        }
        if rules.pace != usual.pace {
            parts.push(format!("speed {}", rules.pace.first / 60));
        }
        if rules.boost != usual.boost {
            parts.push(format!("boost {}", rules.boost.name()));
        }
        text::excerpt(&parts.join(", "))
    }
}
