//! What the player is doing. An input and the time go in; effects, a page and a deadline come out.

mod activity;
mod background;
mod bookkeeper;
mod captions;
mod celebration;
pub mod commands;
mod context;
mod controllers;
mod daily_puzzles;
mod event_loop;
mod ghost;
mod held_key;
mod launch;
mod names;
mod obey;
mod overlay;
mod pacer;
mod page;
mod phase;
mod puzzle;
mod request;
mod runner;
mod score_table;
mod series;
mod session;
#[cfg(test)]
mod tests;
mod wording;

use std::rc::Rc;
use std::time::Duration;

use crate::game::Size;
use crate::levels::SetupError;
use crate::options::Action;
use crate::saves::Loaded;
use crate::term::{Graphics, Input, Key};
use crate::text::Date;
use crate::view::Page;
use activity::Activity;
use context::Context;
use held_key::HeldKey;
use launch::Launch;
use overlay::{Overlay, Situation};
use phase::Pause;
use request::{MenuPage, Panel, Request};

/// What the app wants the loop to do.
pub enum Effect {
    Bell,
    Copy(String),
    Redraw,
    Quit,
}

pub struct App {
    activity: Activity,
    /// The one in front is last. Closing it uncovers the one that opened it.
    overlays: Vec<Overlay>,
    /// What a replay was opened from, and returns to.
    behind_replay: Option<(Activity, Vec<Overlay>)>,
    /// For undoing an Esc that turns out to be the first byte of a slow arrow key.
    overlays_before_escape: Option<Vec<Overlay>>,
    /// The last key, if it is one that counts once however long it is held.
    held_key: Option<HeldKey>,
    context: Context,
    effects: Vec<Effect>,
}

impl App {
    /// Fails where the settings make no game.
    pub fn new(launch: Launch, mut context: Context) -> Result<Self, SetupError> {
        let first_panel = match launch {
            // A single stage is played at once, so only a whole campaign opens on its map.
            Launch::Campaign if !context.campaign.is_draft => Some(Panel::Map),
            Launch::Puzzles => Some(Panel::Puzzles),
            _ => None,
        };
        let mut app = Self {
            activity: launch.first_activity(&mut context)?,
            overlays: Vec::new(),
            behind_replay: None,
            overlays_before_escape: None,
            held_key: None,
            context,
            effects: Vec::new(),
        };
        if let Some(panel) = first_panel {
            app.obey(Request::Open(panel));
        }
        Ok(app)
    }

    pub fn handle(&mut self, input: Input, now: Duration) {
        self.context.now = now;
        match input {
            Input::Key(_) | Input::OtherKey if self.activity.is_screensaver() => {
                self.effects.push(Effect::Quit)
            }
            Input::OtherKey => match self.overlays.last_mut() {
                Some(Overlay::Keys(list)) if list.is_listening => list.refuse(),
                Some(Overlay::Help(_)) => self.obey(Request::Back),
                _ => {}
            },
            Input::Key(key) => {
                self.overlays_before_escape = (key == Key::Escape).then(|| self.overlays.clone());
                self.press(key);
            }
            Input::EscapeWithdrawn => {
                if let Some(overlays) = self.overlays_before_escape.take() {
                    self.overlays = overlays;
                }
            }
            Input::FocusLost => self.interrupt(Pause::FocusLost),
        }
        self.receive_loaded();
    }

    /// Makes at most one move, and says whether it did.
    pub fn tick(&mut self, now: Duration) -> bool {
        self.context.now = now;
        self.act_on_held_key_due_by(now);
        if let Some(date) = self.missing_daily_puzzle() {
            self.context.daily_puzzles.prepare(date);
        }
        if !self.is_in_view() {
            // No move is made out of view, but the animations of a game at rest go on.
            if !self.activity.runner.is_under_way() {
                self.activity.runner.tick(now);
            }
            return false;
        }
        let Some(report) = self.activity.tick(&mut self.context) else { return false };
        if self.activity.runner.is_worth_a_bell(&report) {
            self.ring_bell();
        }
        true
    }

    /// When `tick` next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        let runner = &self.activity.runner;
        let of_game = if self.is_in_view() {
            self.activity.deadline(&self.context)
        } else if runner.is_under_way() {
            None
        } else {
            runner.deadline()
        };
        let poll = self.missing_daily_puzzle().map(|_| self.context.now + background::POLL);
        [of_game, self.held_key.and_then(HeldKey::deadline), poll].into_iter().flatten().min()
    }

    /// The day whose puzzle the page in front would show, if it were made.
    fn missing_daily_puzzle(&self) -> Option<Date> {
        let Some(Overlay::Puzzles(page)) = self.overlays.last() else { return None };
        page.chosen_day().filter(|&date| self.context.daily_puzzles.get_if_made(date).is_none())
    }

    /// Pauses a game that the player can no longer follow.
    pub fn interrupt(&mut self, reason: Pause) {
        self.activity.interrupt(reason, &mut self.context);
    }

    pub fn resize(&mut self, window: Size, now: Duration) {
        self.context.now = now;
        if window != self.context.window {
            self.context.window = window;
            self.activity.resized(&mut self.context);
            if let Some((behind, _)) = &mut self.behind_replay {
                behind.resized(&mut self.context);
            }
        }
    }

    /// Takes in what the store has found since the last time.
    pub fn receive_loaded(&mut self) {
        for loaded in self.context.store.take_loaded() {
            match loaded {
                Loaded::Saves(saves) => self.context.saves = saves,
                Loaded::Ghost(run) => {
                    self.activity.runner.set_ghost(Rc::new(run.recording().clone()))
                }
                Loaded::Notice(notice) => self.context.notices.push(notice),
            }
        }
    }

    /// Returns once everything that was to be stored is on disk.
    pub fn wait_for_store(&mut self) {
        self.context.store.wait();
        self.receive_loaded();
    }

    /// Stores whatever must be stored before the program ends.
    pub fn leave(&mut self) {
        self.close_replay();
        self.activity.leave(&mut self.context);
        self.wait_for_store();
    }

    pub fn is_a_played_game_under_way(&self) -> bool {
        self.activity.as_play().is_some() && self.activity.runner.is_under_way()
    }

    pub fn page(&self) -> Page {
        page::build(&self.activity, self.overlays.last(), &self.context)
    }

    fn graphics(&self) -> Graphics {
        page::graphics(&self.activity.runner, &self.context)
    }

    fn board_fits(&self) -> bool {
        page::board_fits(&self.activity, &self.context)
    }

    /// A game stands still while it is covered, or too large for the window.
    fn is_in_view(&self) -> bool {
        self.overlays.is_empty() && self.board_fits()
    }

    fn press(&mut self, key: Key) {
        let (action, now) = (self.context.settings.bindings.action(key), self.context.now);
        let is_same_key = self.held_key.is_some_and(|last| Some(last.action) == action);
        // Another key shows that the last one is not held, so that one need wait no longer.
        self.act_on_held_key_due_by(if is_same_key { now } else { Duration::MAX });
        let last = self.held_key.take().filter(|_| is_same_key);
        let counts_once = match self.overlays.last() {
            None => action.is_some_and(|action| self.activity.counts_once_when_held(action)),
            // The repeats of the key that has deleted one save would open and start the next.
            Some(Overlay::Games(list)) => {
                action == Some(Action::Confirm) && (list.is_asking() || is_same_key)
            }
            Some(_) => false,
        };
        match (self.overlays.last_mut(), action) {
            _ if key == Key::CtrlC => self.obey(Request::Quit),
            (Some(Overlay::Keys(list)), _) if list.is_listening => {
                if let Some(request) = list.hear(key, &self.context.settings.bindings) {
                    self.obey(request);
                }
            }
            (_, Some(action)) if counts_once => {
                let pressed = HeldKey::pressed(action, last, now);
                self.held_key = Some(pressed);
                if pressed.counts() {
                    self.act(Some(action));
                }
            }
            _ => self.act(action),
        }
    }

    fn act_on_held_key_due_by(&mut self, time: Duration) {
        if let Some(key) = &mut self.held_key
            && key.count_if_due(time)
        {
            let action = key.action;
            self.act(Some(action));
        }
    }

    fn act(&mut self, action: Option<Action>) {
        let fits = self.board_fits();
        let are_two_steering =
            self.is_a_played_game_under_way() && self.activity.runner.session().has_two_people();
        let request = match (action, self.overlays.last_mut()) {
            (Some(Action::Quit), _) if are_two_steering => return self.interrupt(Pause::QuitKey),
            (Some(Action::Quit), _) => Some(Request::Quit),
            (Some(Action::Redraw), _) => return self.effects.push(Effect::Redraw),
            (_, Some(overlay)) => {
                self.context.notices.clear();
                overlay.act(action, &Situation { cx: &self.context, activity: &self.activity })
            }
            (Some(Action::Menu), None) if self.behind_replay.is_some() => {
                return self.close_replay();
            }
            (Some(Action::Menu), None) => Some(Request::Open(Panel::Menu(MenuPage::Main))),
            (Some(Action::Help), None) => Some(Request::Open(Panel::Help)),
            (_, None) if fits => self.activity.act(action, &mut self.context),
            // The author of a stage that does not fit may have made it smaller since.
            (Some(Action::Restart), None) if self.activity.has_a_file(&self.context) => {
                self.activity.act(action, &mut self.context)
            }
            (Some(Action::Restart), None) if self.activity.new_game_would_fit(&self.context) => {
                Some(Request::NewGame)
            }
            (_, None) => None,
        };
        if let Some(request) = request {
            self.obey(request);
        }
    }
}
