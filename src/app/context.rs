//! What every activity, series and overlay may know and ask for.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::game::{Random, Size, Stream};
use crate::levels::campaign::Campaign;
use crate::levels::maze::Maze;
use crate::options::{Action, Settings, Terrain, Theme};
use crate::saves::{Achievement, GameId, Records, StoreRequest, StoredGame};
use crate::term::TermCaps;
use crate::text::Date;
use crate::view::Line;

/// What the app wants done in the outside world.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Bell,
    Redraw,
    Quit,
    Store(StoreRequest),
    /// The menu has changed the option of this name.
    Remember(&'static str, Box<Settings>),
}

pub struct Context {
    pub settings: Settings,
    pub window: Size,
    pub caps: TermCaps,
    /// The theme on the screen, which depends on the game where the player has chosen none.
    pub(super) theme: Theme,
    /// A monotonic time, for deadlines.
    pub now: Duration,
    /// What the system's clock says, for dates. It jumps when that clock is set.
    unix_time: Duration,
    pub campaign: Rc<Campaign>,
    pub records: Records,
    /// The one to resume comes first.
    pub saves: Vec<StoredGame>,
    /// The mazes from files that the menu offers.
    pub(super) mazes: Vec<Arc<Maze>>,
    /// Things that went wrong, shown until play goes on.
    pub notices: Vec<String>,
    effects: Vec<Effect>,
    seeds: Random,
    last_id: GameId,
}

impl Context {
    /// With nothing stored yet. `now` starts out as Unix time.
    pub fn new(
        settings: Settings,
        campaign: Rc<Campaign>,
        window: Size,
        caps: TermCaps,
        now: Duration,
    ) -> Self {
        let mazes = match &settings.terrain {
            Terrain::Drawn(maze) if maze.path().is_some() => vec![maze.clone()],
            _ => Vec::new(),
        };
        Self {
            settings,
            window,
            caps,
            theme: Theme::Ascii,
            now,
            unix_time: now,
            campaign,
            records: Records::default(),
            saves: Vec::new(),
            mazes,
            notices: Vec::new(),
            effects: Vec::new(),
            seeds: Random::new(now.as_nanos() as u64, Stream::Seeds),
            last_id: 0,
        }
    }

    pub(super) fn set_unix_time(&mut self, time: Duration) {
        // An id tells the day on which its game began, so ids follow a clock that is set back.
        if time < self.unix_time {
            self.last_id = 0;
        }
        self.unix_time = time;
    }

    pub(super) fn unix_seconds(&self) -> u64 {
        self.unix_time.as_secs()
    }

    pub(super) fn today(&self) -> Date {
        Date::of(self.unix_seconds())
    }

    pub(super) fn new_game_id(&mut self) -> GameId {
        self.last_id = (self.unix_time.as_micros() as GameId).max(self.last_id + 1);
        self.last_id
    }

    /// A seed that is left to chance is short enough to pass on to a friend.
    pub(super) fn new_seed(&mut self) -> u64 {
        self.settings.seed.on(self.unix_seconds()).unwrap_or_else(|| self.seeds.bits() >> 32)
    }

    pub(super) fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn request(&mut self, request: StoreRequest) {
        self.emit(Effect::Store(request));
    }

    /// For an achievement that no recording goes with.
    pub(super) fn credit(&mut self, achievement: Achievement) {
        self.records.enter(&achievement);
        self.request(StoreRequest::Credit(achievement));
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(super) fn key(&self, action: Action) -> String {
        self.settings.bindings.name(action)
    }

    pub(super) fn hint(&self, action: Action, meaning: &str) -> Line {
        Line::hint(self.key(action), meaning)
    }

    /// A shape for text, or its stand-in where the theme or the terminal keeps to ASCII.
    pub(super) fn glyph(&self, shape: &'static str, ascii: &'static str) -> &'static str {
        if self.caps.blocks && self.theme != Theme::Ascii { shape } else { ascii }
    }
}
