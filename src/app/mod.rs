//! What the player is doing. An input and the time go in; effects, a page and a deadline come out.

mod activity;
mod command;
pub mod commands;
mod context;
mod event_loop;
mod ghost;
mod overlay;
mod pacer;
mod round;
mod series;
mod session;
mod status;
#[cfg(test)]
mod tests;
mod wording;

use std::rc::Rc;
use std::time::Duration;

pub use context::{Context, Effect};
pub use pacer::FRAME;
pub use round::Pause;
pub use series::daily::twist_on;
pub use wording::{counted, score_rows};

use crate::game::Size;
use crate::options::{Action, Theme};
use crate::saves::{Occasion, OpenFor, Playback, Recording, StoreAnswer, StoreRequest};
use crate::term::{Input, Key, TermCaps};
use crate::text::Date;
use crate::view::{Dialog, Layout, Line, Look, Moment, Page, Popup, Row};
use activity::{Activity, Finale, Play, Replay, Watch};
use command::Command;
use overlay::{Overlay, Situation};
use series::NextRound;

/// What the program was started to do.
pub enum Launch {
    Play,
    Resume(Playback),
    Campaign,
    /// `None` is today's.
    Daily(Option<Date>),
    Race(Playback),
    Watch,
    Screensaver,
    Replay(Playback),
}

impl Launch {
    /// Whether a person will steer, and so needs their records and saved games.
    pub fn has_a_player(&self) -> bool {
        match self {
            Self::Play | Self::Resume(_) | Self::Campaign | Self::Daily(_) | Self::Race(_) => true,
            Self::Watch | Self::Screensaver | Self::Replay(_) => false,
        }
    }
}

pub struct App {
    activity: Activity,
    /// The one in front is last. Closing it uncovers the one that opened it.
    overlays: Vec<Overlay>,
    /// What a replay was opened from.
    behind_replay: Option<(Activity, Vec<Overlay>)>,
    /// For undoing an Esc that turns out to be the first byte of a slow arrow key.
    overlays_before_escape: Option<Vec<Overlay>>,
    context: Context,
}

impl App {
    /// Fails, in words for the player, where the settings make no game.
    pub fn new(launch: Launch, mut context: Context) -> Result<Self, String> {
        let cx = &mut context;
        let mut overlays = Vec::new();
        let play = |next, cx: &Context| Activity::Play(Play::new(next, cx));
        let activity = match launch {
            Launch::Play => play(series::at_start_screen(cx)?, cx),
            Launch::Resume(saved) => play(series::resume(&saved, cx)?, cx),
            Launch::Campaign => {
                overlays.push(Overlay::campaign_map(None, cx));
                play(series::stage::start(cx.records.progress.next_stage(&cx.campaign), cx), cx)
            }
            Launch::Daily(date) => play(series::daily::start(date, cx), cx),
            Launch::Race(run) => play(series::race::start(run.recording().clone(), cx), cx),
            Launch::Watch => Activity::Watch(Watch::new(false, cx)?),
            Launch::Screensaver => Activity::Watch(Watch::new(true, cx)?),
            Launch::Replay(playback) => Activity::Replay(Replay::new(playback, false, cx)),
        };
        let mut app =
            Self { activity, overlays, behind_replay: None, overlays_before_escape: None, context };
        app.context.theme = app.theme();
        Ok(app)
    }

    pub fn handle(&mut self, input: Input, now: Duration) -> Vec<Effect> {
        self.at(now, |app| match input {
            Input::Key(_) if app.activity.is_screensaver() => app.context.emit(Effect::Quit),
            Input::Key(key) => {
                app.overlays_before_escape = (key == Key::Escape).then(|| app.overlays.clone());
                app.act(app.context.settings.bindings.action(key));
            }
            Input::EscapeWithdrawn => {
                if let Some(overlays) = app.overlays_before_escape.take() {
                    app.overlays = overlays;
                }
            }
            Input::FocusLost => app.activity.interrupt(Pause::FocusLost, &mut app.context),
            _ => {}
        })
    }

    /// Makes at most one move, and says whether it did.
    pub fn tick(&mut self, now: Duration) -> (bool, Vec<Effect>) {
        let mut moved = false;
        let effects = self.at(now, |app| {
            if app.is_in_view() {
                moved = app.activity.tick(&mut app.context);
            } else if !app.activity.round().is_under_way() {
                app.activity.round_mut().tick(now);
            }
        });
        (moved, effects)
    }

    /// When `tick` next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        let round = self.activity.round();
        if self.is_in_view() {
            self.activity.deadline()
        } else {
            round.deadline().filter(|_| !round.is_under_way())
        }
    }

    /// Pauses a game that the player can no longer follow.
    pub fn interrupt(&mut self, reason: Pause, now: Duration) -> Vec<Effect> {
        self.at(now, |app| app.activity.interrupt(reason, &mut app.context))
    }

    pub fn resize(&mut self, window: Size, now: Duration) -> Vec<Effect> {
        self.at(now, |app| {
            if std::mem::replace(&mut app.context.window, window) != window {
                app.activity.resized(&mut app.context);
            }
        })
    }

    /// Tells the app what the system's clock says, which is where every date comes from.
    pub fn set_unix_time(&mut self, time: Duration) {
        self.context.set_unix_time(time);
    }

    pub fn set_caps(&mut self, caps: TermCaps) {
        self.context.caps = caps;
    }

    pub fn receive(&mut self, answer: StoreAnswer, now: Duration) -> Vec<Effect> {
        self.at(now, |app| match answer {
            StoreAnswer::Notice(notice) => app.context.notices.push(notice),
            StoreAnswer::Saves(saves) => app.context.saves = saves,
            StoreAnswer::Replays(replays) => app.overlays.push(Overlay::replays(replays)),
            StoreAnswer::Mazes(mazes) => {
                let known = &mut app.context.mazes;
                known.retain(|old| mazes.iter().all(|new| new.path() != old.path()));
                known.extend(mazes);
            }
            StoreAnswer::Opened(run, OpenFor::Ghost) => {
                app.activity.round_mut().set_ghost(Rc::new(run.recording().clone()))
            }
            StoreAnswer::Opened(playback, OpenFor::Replaying) => app.open_replay(*playback),
            StoreAnswer::Opened(saved, OpenFor::Resuming) => {
                app.switch_to_play(|cx| series::resume(&saved, cx));
            }
        })
    }

    /// Asks for whatever must be stored before the program ends.
    pub fn leave(&mut self, now: Duration) -> Vec<Effect> {
        self.at(now, |app| {
            app.close_replay();
            app.activity.leave(&mut app.context);
        })
    }

    pub fn is_steered_by_a_person(&self) -> bool {
        matches!(self.activity, Activity::Play(_)) && self.activity.round().is_under_way()
    }

    pub fn notices(&self) -> &[String] {
        &self.context.notices
    }

    /// The game that the player steers, if they do not just watch. Its `result` may be out of date.
    pub fn own_game(&self) -> Option<&Recording> {
        matches!(self.activity, Activity::Play(_)).then(|| self.recording())
    }

    /// What a save must hold for the player to go on where they are now.
    pub fn game_to_resume(&self) -> Option<Recording> {
        let Activity::Play(play) = &self.activity else { return None };
        play.game_to_resume()
    }

    /// The game on the screen. Its `result` may be out of date.
    fn recording(&self) -> &Recording {
        self.activity.round().session().recording()
    }

    /// The result in plain words, for the shell.
    pub fn result_line(&self) -> String {
        if matches!(self.activity, Activity::Finale(_)) {
            return format!("Campaign: {}", series::stage::summary(&self.context));
        }
        wording::result_line(self.activity.round().session(), &self.activity.names(&self.context))
    }

    pub fn page(&self) -> Page {
        let (cx, round) = (&self.context, self.activity.round());
        let mut shown = self.activity.present(cx);
        let notices = cx.notices.iter().map(|notice| Row::Left(Line::plain(notice)));
        let popup = if let Some(overlay) = self.overlays.last() {
            let mut dialog = overlay.dialog(&Situation { cx, activity: &self.activity });
            dialog.note.extend(cx.notices.iter().map(Line::plain));
            shown.start_screen = None;
            shown.name_tags.clear();
            if let Some(bars) = &mut shown.bars {
                bars.hints = overlay.hints(cx);
            }
            Some(Popup::InFront(dialog))
        } else if cx.notices.is_empty() || round.is_under_way() {
            shown.dialog.map(Popup::BesideHeads)
        } else {
            // A notice must be read, even at the price of covering the snake.
            let mut dialog = shown.dialog.unwrap_or_else(|| Dialog::new("Note", []));
            dialog.rows.extend(notices);
            Some(Popup::InFront(dialog))
        };
        if let Some(bars) = &mut shown.bars {
            bars.hints.push(cx.hint(Action::Quit, "quit"));
        }
        let moment = Moment {
            position: round.shown(),
            time: round.move_time(),
            animations: round.animations(),
            ghost: round.visible_ghost(&cx.settings).and_then(|ghost| ghost.snake()),
            guides: cx.settings.guides,
            name_tags: shown.name_tags,
            start_screen: shown.start_screen,
        };
        let scene = moment.scene();
        let way_out = format!("{} menu  {} quit", cx.key(Action::Menu), cx.key(Action::Quit));
        Page { window: cx.window, look: self.look(), scene, bars: shown.bars, popup, way_out }
    }

    fn at(&mut self, now: Duration, change: impl FnOnce(&mut Self)) -> Vec<Effect> {
        self.context.now = now;
        change(self);
        self.context.theme = self.theme();
        self.context.take_effects()
    }

    fn theme(&self) -> Theme {
        self.context.settings.theme_for(&self.recording().setup.rules)
    }

    fn look(&self) -> Look {
        let recording = self.recording();
        let world = match recording.occasion {
            Some(Occasion::Stage { world, .. }) => Some(world),
            _ => None,
        };
        Look::new(self.theme(), world, self.context.caps)
    }

    fn board_fits(&self) -> bool {
        let (board, has_bars) =
            (self.recording().setup.board.size(), !self.activity.is_screensaver());
        Layout::fit(board, self.context.window, has_bars, &self.look()).is_ok()
    }

    /// A game stands still while it is covered, or too large for the window.
    fn is_in_view(&self) -> bool {
        self.overlays.is_empty() && self.board_fits()
    }

    fn act(&mut self, action: Option<Action>) {
        let fits = self.board_fits();
        let command = match (action, self.overlays.last_mut()) {
            (Some(Action::Quit), _) => Some(Command::Quit),
            (Some(Action::Redraw), _) => return self.context.emit(Effect::Redraw),
            (_, Some(overlay)) => {
                self.context.notices.clear();
                overlay.act(action, &Situation { cx: &self.context, activity: &self.activity })
            }
            (Some(Action::Menu), None) if self.behind_replay.is_some() => {
                Some(Command::CloseReplay)
            }
            (Some(Action::Menu), None) => Some(Command::Show(Overlay::menu())),
            (Some(Action::Help), None) => Some(Command::Show(Overlay::help())),
            (_, None) if fits => self.activity.act(action, &mut self.context),
            (_, None) => None,
        };
        if let Some(command) = command {
            self.obey(command);
        }
    }

    fn obey(&mut self, command: Command) {
        let cx = &mut self.context;
        match command {
            Command::Show(overlay) => {
                self.activity.interrupt(Pause::Asked, cx);
                overlay.needs().into_iter().for_each(|request| cx.request(request));
                self.overlays.push(overlay);
            }
            Command::Back => _ = self.overlays.pop(),
            Command::Continue => {
                self.overlays.clear();
                self.act(Some(Action::Continue));
            }
            Command::Autopilot => {
                self.overlays.clear();
                if self.activity.round().is_over() {
                    self.act(Some(Action::Restart));
                }
                let steers_already = self.activity.round().session().has_autopilot();
                self.act(Some(if steers_already { Action::Continue } else { Action::Autopilot }));
            }
            Command::NewGame => match &mut self.activity {
                Activity::Watch(watch) => {
                    self.overlays.clear();
                    watch.next_game(cx);
                }
                _ => self.switch_to_play(series::from_settings),
            },
            Command::PlayStage(index) => {
                self.switch_to_play(|cx| Ok(series::stage::start(index, cx)))
            }
            Command::PlayDaily => self.switch_to_play(|cx| Ok(series::daily::start(None, cx))),
            Command::Finale => self.activity = Activity::Finale(Finale::new(cx)),
            Command::ReplayThisGame => {
                match Playback::new(self.activity.round().session().snapshot()) {
                    Ok(playback) => self.open_replay(playback),
                    Err(_) => cx.notices.push("This game is too long to replay".into()),
                }
            }
            Command::CloseReplay => self.close_replay(),
            Command::Change(setting, settings) => {
                cx.settings = *settings.clone();
                cx.emit(Effect::Remember(setting.option_name(), settings));
                if setting.is_a_rule() {
                    self.activity.rules_changed(cx);
                }
            }
            Command::Ask(request) => cx.request(request),
            Command::Quit => cx.emit(Effect::Quit),
        }
    }

    /// The game that is left is saved, so the menu never costs one.
    fn switch_to_play(&mut self, next: impl FnOnce(&mut Context) -> Result<NextRound, String>) {
        self.activity.leave(&mut self.context);
        self.context.request(StoreRequest::ListSaves);
        match next(&mut self.context) {
            Ok(next) => {
                self.activity = Activity::Play(Play::new(next, &self.context));
                self.overlays.clear();
            }
            Err(problem) => self.context.notices.push(problem),
        }
    }

    fn open_replay(&mut self, playback: Playback) {
        let replay = Activity::Replay(Replay::new(playback, true, &self.context));
        let behind = std::mem::replace(&mut self.activity, replay);
        self.behind_replay.get_or_insert((behind, std::mem::take(&mut self.overlays)));
    }

    fn close_replay(&mut self) {
        if let Some((activity, overlays)) = self.behind_replay.take() {
            self.activity = activity;
            self.overlays = overlays;
            self.overlays_before_escape = None;
        }
    }
}
