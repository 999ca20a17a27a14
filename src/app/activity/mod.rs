//! What the player is doing: a game on the board, and their part in it.

mod common_keys;
mod finale;
mod play;
mod replay;
mod watch;

use std::time::Duration;

use super::captions::{Captions, ending, stage};
use super::context::Context;
use super::names::Names;
use super::phase::Pause;
use super::request::Request;
use super::runner::Runner;
use super::series::{self, NextGame};
use crate::game::Report;
use crate::levels::SetupError;
use crate::options::{Action, Settings};
use crate::saves::Playback;
use play::Play;
use replay::Replay;
use watch::Watch;

pub struct Activity {
    pub runner: Runner,
    pub role: Role,
}

pub enum Role {
    Play(Box<Play>),
    Watch(Watch),
    Replay(Replay),
    Finale,
}

impl Activity {
    /// A stage or a puzzle goes on from its saved attempt, however it was chosen.
    pub fn play(next: NextGame, cx: &mut Context) -> Self {
        let (series, runner) = series::or_saved_attempt(next, cx);
        Self { role: Role::Play(Play::new(series, &runner, cx).into()), runner }
    }

    /// Like `play`, with the title and other offers on the board until the first move.
    pub fn start_screen((series, runner): NextGame, cx: &mut Context) -> Self {
        let mut play = Play::new(series, &runner, cx);
        play.at_start_screen = true;
        Self { runner, role: Role::Play(play.into()) }
    }

    pub fn watch(cx: &mut Context) -> Result<Self, SetupError> {
        let (watch, runner) = Watch::start(false, cx)?;
        Ok(Self { runner, role: Role::Watch(watch) })
    }

    pub fn screensaver(cx: &mut Context) -> Result<Self, SetupError> {
        let (watch, runner) = Watch::start(true, cx)?;
        Ok(Self { runner, role: Role::Watch(watch) })
    }

    pub fn replay(playback: Playback, now: Duration) -> Self {
        let (replay, runner) = Replay::start(playback, false, now);
        Self { runner, role: Role::Replay(replay) }
    }

    /// For a replay that was opened from within the game.
    pub fn replay_with_way_back(playback: Playback, now: Duration) -> Self {
        let (replay, runner) = Replay::start(playback, true, now);
        Self { runner, role: Role::Replay(replay) }
    }

    pub fn finale(cx: &mut Context) -> Self {
        Self { runner: finale::runner(cx.new_game_id(), cx.now), role: Role::Finale }
    }

    /// `None` while the player only watches.
    pub fn as_play(&self) -> Option<&Play> {
        if let Role::Play(play) = &self.role { Some(play) } else { None }
    }

    pub fn is_screensaver(&self) -> bool {
        matches!(&self.role, Role::Watch(watch) if watch.is_screensaver)
    }

    /// Whether a second press does more than the first, so that a repeat must not pass for one.
    pub fn counts_once_when_held(&self, action: Action) -> bool {
        let is_quit_of_two = action == Action::Quit && self.runner.session().has_two_people();
        self.as_play().is_some() && (action == Action::Hint || is_quit_of_two)
    }

    /// Whether this is a stage whose file the restart key reads again.
    pub fn has_a_file(&self, cx: &Context) -> bool {
        self.as_play().is_some_and(|play| play.series.has_a_file(&cx.campaign))
    }

    /// Whether this is a game whose successor takes its size from the window.
    pub fn new_game_would_fit(&self, cx: &Context) -> bool {
        cx.settings.fills_window()
            && self.as_play().is_some_and(|play| !play.series.is_a_challenge())
    }

    /// `action` is `None` for a key that has no meaning.
    pub fn act(&mut self, action: Option<Action>, cx: &mut Context) -> Option<Request> {
        let runner = &mut self.runner;
        match &mut self.role {
            Role::Play(play) => return play.act(action, runner, cx),
            Role::Watch(watch) => watch.act(action?, runner, cx),
            Role::Replay(replay) => replay.act(action?, runner, cx.now),
            Role::Finale => return finale::act(action?),
        }
        None
    }

    /// Makes at most one move, and returns what it did.
    pub fn tick(&mut self, cx: &mut Context) -> Option<Report> {
        match &mut self.role {
            Role::Play(play) => play.tick(&mut self.runner, cx),
            Role::Watch(watch) => watch.tick(&mut self.runner, cx),
            Role::Replay(_) | Role::Finale => self.runner.tick(cx.now),
        }
    }

    pub fn deadline(&self, cx: &Context) -> Option<Duration> {
        let of_role = match &self.role {
            Role::Play(play) => play.deadline(&self.runner, cx),
            Role::Watch(_) => watch::next_game_at(&self.runner),
            Role::Replay(_) | Role::Finale => None,
        };
        let next_frame = self.runner.next_frame(cx.frames_per_move);
        [self.runner.deadline(), next_frame, of_role].into_iter().flatten().min()
    }

    /// Nobody loses by looking away from a game that they only watch, so such a game goes on.
    pub fn interrupt(&mut self, reason: Pause, cx: &mut Context) {
        if let Role::Play(play) = &mut self.role {
            self.runner.pause(reason);
            play.bookkeeper.write_save(self.runner.session(), &mut cx.store);
        }
    }

    /// Stores what would otherwise be lost with this activity.
    pub fn leave(&mut self, cx: &mut Context) {
        if let Role::Play(play) = &mut self.role {
            self.runner.pause(Pause::Asked);
            play.bookkeeper.write_save_and_result(self.runner.session(), cx);
        }
    }

    pub fn resized(&mut self, cx: &mut Context) {
        self.interrupt(Pause::Resized, cx);
        let board_follows = match &self.role {
            Role::Play(_) => cx.settings.fills_window() && self.runner.is_waiting(),
            Role::Watch(watch) => watch.fills_window(&cx.settings),
            Role::Replay(_) | Role::Finale => false,
        };
        if board_follows {
            self.rules_changed(cx);
        }
    }

    pub fn rules_changed(&mut self, cx: &mut Context) {
        match &mut self.role {
            Role::Play(play) => play.rules_changed(&mut self.runner, cx),
            Role::Watch(watch) => watch.next_game(&mut self.runner, cx),
            Role::Replay(_) | Role::Finale => {}
        }
    }

    /// The result in plain words, for the shell.
    pub fn result_line(&self, cx: &Context) -> String {
        if let Role::Finale = self.role {
            return format!("Campaign: {}", stage::summary(&cx.records.progress, &cx.campaign));
        }
        ending::result_line(self.runner.session(), &self.names(&cx.settings))
    }

    fn names(&self, settings: &Settings) -> Names {
        let session = self.runner.session();
        match self.role {
            Role::Play(_) => Names::for_player(session, &settings.bindings),
            Role::Watch(_) | Role::Replay(_) | Role::Finale => {
                Names::for_spectator(session, &settings.bindings)
            }
        }
    }

    pub fn captions(&self, cx: &Context) -> Captions {
        let (runner, names) = (&self.runner, self.names(&cx.settings));
        match &self.role {
            Role::Play(play) => play.captions(runner, &names, cx),
            Role::Watch(watch) => watch.captions(runner, &names, cx),
            Role::Replay(replay) => replay.captions(runner, &names, cx),
            Role::Finale => finale::captions(runner, cx),
        }
    }
}
