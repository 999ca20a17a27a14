//! From one game to the next, with the old one filed on the way.

use std::time::Duration;

use super::{App, Errand, Pacer, Pause, Phase, Purpose, Session, Settings};
use crate::game::{Board, Random, Size};
use crate::record::{GameId, RulesKey, Score};

impl App {
    /// Takes up the saved game, paused.
    pub fn resume(&mut self, now: Duration) {
        if let Some(saved) = self.saved.take() {
            self.begin(Session::resume(&saved), now);
            (self.phase, self.is_resumed) = (Phase::Paused(Pause::Resumed), true);
        }
    }

    /// Asks for whatever must be stored before the program ends.
    pub fn leave(&mut self, now: Duration) {
        if !self.is_played() {
            return;
        }
        let next_round = self.session.is_over().then(|| self.session.next_round()).flatten();
        let session = next_round.as_ref().unwrap_or(&self.session);
        if session.is_in_progress() {
            self.errands.push(Errand::Save(session.snapshot().into()));
        }
        self.keep(now);
    }

    /// Like the game before, even where that came from a save and not from the settings.
    pub(super) fn restart(&mut self, now: Duration) {
        if !self.is_resumed {
            return self.new_game(now);
        }
        let seed = self.next_seed(now);
        self.begin(self.session.again(now.as_micros() as GameId, seed), now);
    }

    fn next_seed(&mut self, now: Duration) -> u64 {
        let offset = if self.is_watched() { self.games_begun } else { 0 };
        seed_for(&self.settings, &mut self.seeds, now).wrapping_add(offset)
    }

    pub(super) fn new_game(&mut self, now: Duration) {
        let seed = self.next_seed(now);
        match fresh_session(&self.purpose, &self.settings, self.window, seed, now) {
            Ok(session) => {
                (self.is_resumed, self.mode_theme) = (false, self.settings.mode_theme());
                self.begin(session, now);
            }
            Err(problem) if self.is_played() => self.notices = vec![problem],
            Err(problem) => {
                (self.notices, self.phase) = (vec![problem], Phase::Paused(Pause::Asked))
            }
        }
    }

    pub(super) fn begin(&mut self, session: Session, now: Duration) {
        self.give_up(now);
        self.table = RulesKey::of(&session.recording().setup);
        self.session = session;
        self.games_begun += 1;
        self.open(now);
    }

    pub(super) fn open(&mut self, now: Duration) {
        self.phase = Phase::Waiting;
        self.animations = Default::default();
        if self.is_played() {
            self.speed = None;
        } else if self.session.is_over() {
            self.phase = Phase::Over { since: now };
        } else {
            self.pacer = Pacer::starting(now);
            self.phase =
                if self.overlay.is_some() { Phase::Paused(Pause::Asked) } else { Phase::Running };
        }
    }

    /// Files a game that will not go on. A save that was only looked at stays as it is.
    pub(super) fn give_up(&mut self, now: Duration) {
        if self.has_unkept_moves {
            self.keep(now);
            self.errands.push(Errand::DropSave(self.session.recording().id));
        }
    }

    fn keep(&mut self, now: Duration) {
        if std::mem::take(&mut self.has_unkept_moves) {
            let recording = self.session.snapshot();
            if let Some(score) = Score::of(&recording, now.as_secs()) {
                self.scores.enter(score);
            }
            self.errands.push(Errand::Keep(recording.into()));
        }
    }
}

/// One that is left to chance is short enough to pass on to a friend.
pub(super) fn seed_for(settings: &Settings, seeds: &mut Random, now: Duration) -> u64 {
    settings.seed.on(now.as_secs()).unwrap_or_else(|| seeds.bits() >> 32)
}

pub(super) fn fresh_session(
    purpose: &Purpose,
    settings: &Settings,
    window: Size,
    seed: u64,
    now: Duration,
) -> Result<Session, String> {
    let mut settings = settings.clone();
    match purpose {
        Purpose::Replay(playback) => return Ok(Session::replay(playback)),
        // Two columns and one row a cell, inside a border.
        Purpose::Screensaver => {
            let room =
                Size::new(window.width.saturating_sub(3) / 2, window.height.saturating_sub(2));
            settings.overrides.size = Some(Board::size_filling(room));
        }
        Purpose::Play | Purpose::Watch => {}
    }
    let setup = settings.setup(window, seed)?;
    let mut session =
        Session::new(settings.title(&setup), now.as_micros() as GameId, setup, settings.duel());
    if !matches!(purpose, Purpose::Play) {
        session.engage_autopilot(settings.bot);
    }
    Ok(session)
}
