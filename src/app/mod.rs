//! Screens, turn queue, pacing and menu: an input and the time in, new state and a deadline out.
//!
//! Every time is a monotonic `Duration` that started out as Unix time.

mod keys;
mod menu;
mod pacer;
mod session;
mod succession;
#[cfg(test)]
pub mod tests;
mod turns;

use std::rc::Rc;
use std::time::Duration;

pub use menu::MenuItem;
pub use pacer::FRAME;
pub use session::Session;

use crate::game::{Event, Random, Size, Stream};
use crate::record::{GameId, Playback, Recording, RulesKey, ScoreBook};
use crate::settings::{Opponent, Settings, Terrain, Theme};
use crate::view::{Animations, MovePhase};
use pacer::Pacer;
use succession::{fresh_session, seed_for};

/// How long `watch` dwells on a finished game.
const INTERVAL: Duration = Duration::from_secs(2);
const WATCH_SPEED: u32 = 30;

#[derive(Clone)]
pub enum Purpose {
    Play,
    Watch,
    Screensaver,
    Replay(Rc<Playback>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Waiting,
    Running,
    Paused(Pause),
    Over { since: Duration },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    Asked,
    Resized,
    FocusLost,
    Suspended,
    Stalled,
    SlowLine,
    Resumed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Menu(MenuItem),
    Help,
    Scores,
}

/// What the app wants stored.
#[derive(Debug, PartialEq)]
pub enum Errand {
    /// File this game's recording and its score.
    Keep(Box<Recording>),
    Save(Box<Recording>),
    /// This game has ended or was given up: a save of it is out of date.
    DropSave(GameId),
    /// The menu changed the option of this name.
    Remember(&'static str, Box<Settings>),
}

pub struct App {
    pub purpose: Purpose,
    pub settings: Settings,
    pub window: Size,
    pub session: Session,
    pub phase: Phase,
    pub overlay: Option<Overlay>,
    pub animations: Animations,
    /// Moves a second in place of the rules' own, while no person steers.
    pub speed: Option<u32>,
    pub scores: ScoreBook,
    pub table: RulesKey,
    /// The saved game on offer.
    pub saved: Option<Playback>,
    /// Things that went wrong, shown until play goes on.
    pub notices: Vec<String>,
    pub errands: Vec<Errand>,
    pub wants_bell: bool,
    pub wants_redraw: bool,
    pub wants_to_quit: bool,
    board_fits: bool,
    overlay_before_escape: Option<Overlay>,
    /// The menu's list of mazes has room for the one that came from a file.
    first_terrain: Terrain,
    /// The look of the mode that this game began in.
    mode_theme: Theme,
    is_resumed: bool,
    has_unkept_moves: bool,
    games_begun: u64,
    seeds: Random,
    pacer: Pacer,
}

impl App {
    pub fn new(
        purpose: Purpose,
        mut settings: Settings,
        window: Size,
        now: Duration,
    ) -> Result<Self, String> {
        let mut seeds = Random::new(now.as_nanos() as u64, Stream::Seeds);
        if !matches!(purpose, Purpose::Play) {
            settings.opponent = Opponent::None;
        }
        let seed = seed_for(&settings, &mut seeds, now);
        let session = fresh_session(&purpose, &settings, window, seed, now)?;
        let mut app = Self {
            speed: None,
            first_terrain: settings.terrain.clone(),
            mode_theme: settings.mode_theme(),
            table: RulesKey::of(&session.recording().setup),
            purpose,
            settings,
            window,
            session,
            seeds,
            board_fits: true,
            phase: Phase::Waiting,
            overlay: None,
            animations: Animations::default(),
            scores: ScoreBook::default(),
            saved: None,
            notices: Vec::new(),
            errands: Vec::new(),
            wants_bell: false,
            wants_redraw: false,
            wants_to_quit: false,
            overlay_before_escape: None,
            is_resumed: false,
            has_unkept_moves: false,
            games_begun: 1,
            pacer: Pacer::default(),
        };
        if app.is_watched() && app.settings.overrides.speed.is_none() {
            app.speed = Some(WATCH_SPEED);
        }
        app.open(now);
        Ok(app)
    }

    pub fn is_played(&self) -> bool {
        matches!(self.purpose, Purpose::Play)
    }

    pub fn is_watched(&self) -> bool {
        matches!(self.purpose, Purpose::Watch | Purpose::Screensaver)
    }

    pub fn theme(&self) -> Theme {
        self.settings.theme.unwrap_or(self.mode_theme)
    }

    pub fn move_phase(&self) -> MovePhase {
        if self.phase == Phase::Running { self.pacer.move_phase() } else { MovePhase::Rest }
    }

    pub fn period(&self) -> Duration {
        self.speed.map_or_else(
            || self.session.position().period(),
            |speed| Duration::from_secs(1) / speed,
        )
    }

    pub fn best_score(&self) -> u64 {
        self.scores.table(self.table).first().map_or(0, |score| score.tally.score)
    }

    /// Whether this game has beaten every other under its rules.
    pub fn is_record(&self) -> bool {
        let recording = self.session.recording();
        let other = self.scores.table(self.table).iter().find(|score| score.game != recording.id);
        let to_beat = other.map_or(0, |score| score.tally.score);
        self.is_played() && recording.counts() && self.session.position().tally().score > to_beat
    }

    /// The saved game, while one key would continue it.
    pub fn offer(&self) -> Option<&Recording> {
        self.saved.as_ref().filter(|_| self.is_unplayed()).map(Playback::recording)
    }

    fn is_unplayed(&self) -> bool {
        self.phase == Phase::Waiting && !self.session.is_in_progress()
    }

    /// When `tick` next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        match self.phase {
            Phase::Running => self.board_fits.then(|| self.pacer.deadline(self.period())),
            _ => self.animations.deadline().or(self.next_game_at()),
        }
    }

    fn next_game_at(&self) -> Option<Duration> {
        let Phase::Over { since } = self.phase else { return None };
        (self.is_watched() && self.overlay.is_none()).then_some(since + INTERVAL)
    }

    /// Makes at most one move, and says whether it did. At high speeds several are due at once.
    pub fn tick(&mut self, now: Duration) -> bool {
        self.animations.advance(now);
        if self.next_game_at().is_some_and(|time| now >= time) {
            self.new_game(now);
        }
        let period = self.period();
        let steered_by_a_person = self.session.outlook().is_none();
        if self.phase == Phase::Running
            && steered_by_a_person
            && self.pacer.has_stalled(now, period)
        {
            self.interrupt(Pause::Stalled);
        }
        let due = self.phase == Phase::Running && self.board_fits && self.pacer.tick(now, period);
        if !due || (self.session.needs_grace() && self.pacer.grant_grace(period)) {
            return false;
        }
        let score = self.session.position().snakes[0].score();
        let event = self.session.step(self.pacer.period(period));
        self.pacer.moved(period);
        self.has_unkept_moves = self.is_played();
        self.mark(event, score, now);
        if self.session.is_over() {
            self.phase = Phase::Over { since: now };
            self.give_up(now);
        }
        true
    }

    fn mark(&mut self, event: Event, score_before: u64, now: Duration) {
        // At speeds where they would only flicker, meals pass in silence.
        if event == Event::Moved || (self.period() < FRAME && !self.session.is_over()) {
            return;
        }
        let snakes = &self.session.position().snakes;
        let points = snakes[0].score().saturating_sub(score_before);
        self.animations.after_move(self.session.position(), event, points, now);
        self.wants_bell = self.settings.bell;
    }

    /// Pauses a game that the player can no longer follow. Nobody loses by watching, so that goes on.
    pub fn interrupt(&mut self, reason: Pause) {
        if self.is_played() {
            self.pause(reason);
        }
    }

    /// Told by whoever draws. While the board does not fit, the game stands still.
    pub fn set_board_fits(&mut self, fits: bool) {
        self.board_fits = fits;
        if !fits {
            self.interrupt(Pause::Resized);
        }
    }

    pub fn resize(&mut self, window: Size, now: Duration) {
        if std::mem::replace(&mut self.window, window) == window {
            return;
        }
        self.interrupt(Pause::Resized);
        let fills_window = self.settings.preset().size.is_none();
        if matches!(self.purpose, Purpose::Screensaver)
            || (fills_window && (self.is_unplayed() || self.is_watched()))
        {
            self.new_game(now);
        }
    }

    fn pause(&mut self, reason: Pause) {
        if self.phase == Phase::Running {
            self.phase = Phase::Paused(reason);
            self.animations = Animations::default();
        }
    }

    fn run(&mut self, now: Duration) {
        if matches!(self.phase, Phase::Waiting | Phase::Paused(_)) && self.board_fits {
            self.pacer = Pacer::starting(now);
            // The first key is answered with a move. In a match the other side gets a moment.
            if self.phase == Phase::Waiting && self.session.standing().is_none() {
                self.pacer.hurry(now, self.period());
            }
            self.phase = Phase::Running;
            self.notices.clear();
        }
    }
}
