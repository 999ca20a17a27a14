//! What outlives an activity: the settings, the time and what the player has stored.

use std::sync::Arc;
use std::time::Duration;

use super::daily_puzzles::DailyPuzzles;
use super::runner::Runner;
use super::wording::Charset;
use crate::game::{Random, Size, Stream};
use crate::levels::campaign::Campaign;
use crate::levels::maze::Maze;
use crate::options::{Settings, Terrain, Theme};
use crate::saves::{GameId, Records, Store, StoreWorker, StoredGame};
use crate::term::TermCaps;
use crate::text::Date;
use crate::view::Frame;

pub struct Context {
    pub settings: Settings,
    pub window: Size,
    pub caps: TermCaps,
    /// Whether the text that was last sent to the clipboard is known to be there.
    pub has_copied: bool,
    /// In how many frames the picture that was last drawn shows a move.
    pub frames_per_move: u16,
    /// A monotonic time, for deadlines.
    pub now: Duration,
    /// What the system's clock says, for dates. It jumps when that clock is set.
    unix_time: Duration,
    pub campaign: Campaign,
    pub(super) daily_puzzles: DailyPuzzles,
    pub store: StoreWorker,
    pub records: Records,
    /// The one to resume comes first.
    pub saves: Vec<StoredGame>,
    /// The mazes from files that the menu offers.
    pub(super) mazes: Vec<Arc<Maze>>,
    /// Things that went wrong, shown until play goes on.
    pub notices: Vec<String>,
    seeds: Random,
    last_id: GameId,
}

impl Context {
    /// With nothing loaded yet. `now` starts out as Unix time.
    pub fn new(
        settings: Settings,
        campaign: Campaign,
        store: Store,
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
            has_copied: false,
            frames_per_move: Frame::DRAWN_FRAMES_PER_MOVE,
            now,
            unix_time: now,
            campaign,
            daily_puzzles: DailyPuzzles::default(),
            store: StoreWorker::new(store),
            records: Records::default(),
            saves: Vec::new(),
            mazes,
            notices: Vec::new(),
            seeds: Random::new(now.as_nanos() as u64, Stream::Seeds),
            last_id: 0,
        }
    }

    /// Reads what a person needs in order to play.
    pub fn load_player(&mut self) {
        let store = self.store.wait();
        store.carry_over(&self.campaign);
        self.records = store.records();
        self.saves = store.saves();
        self.notices = store.take_notices();
    }

    /// Adds the player's own mazes to those that the menu offers.
    pub(super) fn load_mazes(&mut self) {
        let found = self.store.wait().own_mazes();
        self.mazes.retain(|old| found.iter().all(|new| new.path() != old.path()));
        self.mazes.extend(found);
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

    pub(super) fn rest_of_today(&self) -> Duration {
        self.today().end() - self.unix_time
    }

    /// When the system's clock next shows another minute, as a deadline.
    pub(super) fn next_minute(&self) -> Duration {
        self.now + Duration::from_secs(60 - self.unix_seconds() % 60)
    }

    pub(super) fn new_game_id(&mut self) -> GameId {
        self.last_id = (self.unix_time.as_micros() as GameId).max(self.last_id + 1);
        self.last_id
    }

    /// A seed that is left to chance is short enough to pass on to a friend.
    pub(super) fn new_seed(&mut self) -> u64 {
        self.settings.seed.on(self.unix_seconds()).unwrap_or_else(|| self.seeds.bits() >> 32)
    }

    /// Where the player has chosen no theme, it depends on the game.
    pub(super) fn theme(&self, runner: &Runner) -> Theme {
        self.settings.theme.unwrap_or(Theme::usual_for(runner.session().recording()))
    }

    pub(super) fn charset(&self, runner: &Runner) -> Charset {
        if self.caps.blocks && self.theme(runner) != Theme::Ascii {
            Charset::Unicode
        } else {
            Charset::Ascii
        }
    }
}
