//! What the player is doing. An input and the time go in; effects, a page and a deadline come out.

mod activity;
mod bookkeeper;
mod captions;
mod celebration;
pub mod commands;
mod context;
mod event_loop;
mod ghost;
mod overlay;
mod pacer;
mod request;
mod round;
mod series;
mod session;
#[cfg(test)]
mod tests;
mod wording;

use std::rc::Rc;
use std::time::Duration;

use crate::game::{Rival, Size};
use crate::levels::SetupError;
use crate::options::{self, Action, Flag, Theme};
use crate::saves::{Loaded, Occasion, Playback, Recording, Store};
use crate::term::{Graphics, Input, Key};
use crate::text::Date;
use crate::view::{Dialog, Layout, Line, Look, Moment, Page, Popup, Row, Scene};
use activity::{Activity, Role};
use context::Context;
use overlay::{Overlay, Situation};
use request::{MenuPage, Panel, Request};
use round::Pause;
use series::NextRound;

/// What the app wants the loop to do.
pub enum Effect {
    Bell,
    Copy(String),
    Redraw,
    Quit,
}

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
    effects: Vec<Effect>,
}

impl App {
    /// Fails where the settings make no game.
    pub fn new(launch: Launch, mut context: Context) -> Result<Self, SetupError> {
        let cx = &mut context;
        let opens_map = matches!(launch, Launch::Campaign) && cx.campaign.draft.is_none();
        let activity = match launch {
            Launch::Play => Activity::play(series::from_settings(cx)?, true, cx),
            Launch::Resume(saved) => Activity::play(series::resume(&saved, cx)?, false, cx),
            Launch::Campaign => {
                let next_to_clear = cx.records.progress.next_stage(&cx.campaign);
                Activity::play(series::stage(next_to_clear, cx), false, cx)
            }
            Launch::Daily(date) => Activity::play(series::daily(date, cx), false, cx),
            Launch::Race(run) => {
                Activity::play(series::race(run.recording().clone(), cx.new_game_id()), false, cx)
            }
            Launch::Watch => Activity::watch(false, cx)?,
            Launch::Screensaver => Activity::watch(true, cx)?,
            Launch::Replay(playback) => Activity::replay(playback, false, cx.now),
        };
        let mut app = Self {
            activity,
            overlays: Vec::new(),
            behind_replay: None,
            overlays_before_escape: None,
            context,
            effects: Vec::new(),
        };
        if opens_map {
            app.obey(Request::Open(Panel::Map));
        }
        Ok(app)
    }

    pub fn handle(&mut self, input: Input, now: Duration) {
        self.context.now = now;
        match input {
            Input::Key(_) if self.activity.is_screensaver() => self.effects.push(Effect::Quit),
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
            Input::StatusReport => {}
        }
        self.receive_loaded();
    }

    /// Makes at most one move, and says whether it did.
    pub fn tick(&mut self, now: Duration) -> bool {
        self.context.now = now;
        if !self.is_in_view() {
            if !self.activity.round.is_under_way() {
                self.activity.round.tick(now);
            }
            return false;
        }
        let Some(report) = self.activity.tick(&mut self.context) else { return false };
        if self.context.settings.bell && self.activity.round.is_worth_a_bell(&report) {
            self.effects.push(Effect::Bell);
        }
        true
    }

    /// When `tick` next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        let round = &self.activity.round;
        if self.is_in_view() {
            self.activity.deadline(&self.context)
        } else {
            round.deadline().filter(|_| !round.is_under_way())
        }
    }

    /// Pauses a game that the player can no longer follow.
    pub fn interrupt(&mut self, reason: Pause) {
        self.activity.interrupt(reason, &mut self.context);
    }

    pub fn resize(&mut self, window: Size, now: Duration) {
        self.context.now = now;
        if std::mem::replace(&mut self.context.window, window) != window {
            self.activity.resized(&mut self.context);
        }
    }

    /// Takes in what the store has found since the last time.
    pub fn receive_loaded(&mut self) {
        for loaded in self.context.store.take_loaded() {
            match loaded {
                Loaded::Saves(saves) => self.context.saves = saves,
                Loaded::Ghost(run) => {
                    self.activity.round.set_ghost(Rc::new(run.recording().clone()))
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

    pub fn is_steered_by_a_person(&self) -> bool {
        self.activity.as_play().is_some() && self.activity.round.is_under_way()
    }

    /// The game that the player steers, if they do not just watch. Its `result` may be out of date.
    pub fn own_game(&self) -> Option<&Recording> {
        self.activity.as_play().map(|_| self.recording())
    }

    /// What a save must hold for the player to go on where they are now.
    pub fn game_to_resume(&self) -> Option<Recording> {
        self.activity.as_play()?.series.game_to_resume(self.activity.round.session())
    }

    /// The game on the screen. Its `result` may be out of date.
    fn recording(&self) -> &Recording {
        self.activity.round.session().recording()
    }

    /// The result in plain words, for the shell.
    pub fn result_line(&self) -> String {
        let Context { settings, records, campaign, .. } = &self.context;
        if let Role::Finale = self.activity.role {
            return format!("Campaign: {}", captions::stage::summary(&records.progress, campaign));
        }
        wording::result_line(self.activity.round.session(), &self.activity.names(settings))
    }

    pub fn page(&self) -> Page {
        let (cx, round) = (&self.context, &self.activity.round);
        let keys = &cx.settings.bindings;
        let mut shown = self.activity.captions(cx);
        let notices = cx.notices.iter().map(|notice| Row::Left(Line::plain(notice)));
        let popup = if let Some(overlay) = self.overlays.last() {
            let situation = Situation { cx, activity: &self.activity };
            let mut dialog = overlay.dialog(&situation);
            dialog.note.extend(cx.notices.iter().map(Line::plain));
            if let Overlay::Map(map) = overlay {
                let mut hints = overlay.hints(&situation);
                hints.push(wording::hint(keys, Action::Quit, "quit"));
                return map.page(dialog, hints, cx.theme(round), cx.glyphs(round), cx);
            }
            shown.start_screen = None;
            shown.name_tags.clear();
            if let Some(bars) = &mut shown.bars {
                bars.hints = overlay.hints(&situation);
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
        if let Some(bars) = &mut shown.bars
            && self.overlays.last().is_none_or(Overlay::hints_at_quitting)
        {
            bars.hints.push(wording::hint(keys, Action::Quit, "quit"));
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
        let scene = Scene { confetti: shown.confetti, ..moment.scene() };
        let way_out = format!("{} menu  {} quit", keys.name(Action::Menu), keys.name(Action::Quit));
        Page { window: cx.window, look: self.look(), scene, bars: shown.bars, popup, way_out }
    }

    fn graphics(&self) -> Graphics {
        match self.context.theme(&self.activity.round) {
            Theme::Ascii => Graphics::Text,
            _ => self.context.settings.graphics,
        }
    }

    fn look(&self) -> Look {
        let recording = self.recording();
        let world = match recording.occasion {
            Some(Occasion::Stage { world, .. }) => Some(world),
            _ => None,
        };
        Look::new(self.context.theme(&self.activity.round), world, self.context.caps)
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

    fn press(&mut self, key: Key) {
        let bindings = &self.context.settings.bindings;
        match self.overlays.last_mut() {
            Some(Overlay::Keys(list)) if list.is_listening => {
                if let Some(request) = list.hear(key, bindings) {
                    self.obey(request);
                }
            }
            _ => self.act(bindings.action(key)),
        }
    }

    fn act(&mut self, action: Option<Action>) {
        let fits = self.board_fits();
        let request = match (action, self.overlays.last_mut()) {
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
            (Some(Action::Restart), None) if self.context.campaign.draft.is_some() => {
                self.activity.act(action, &mut self.context)
            }
            (_, None) => None,
        };
        if let Some(request) = request {
            self.obey(request);
        }
    }

    fn obey(&mut self, request: Request) {
        let cx = &mut self.context;
        match request {
            Request::Open(panel) => {
                self.activity.interrupt(Pause::Asked, cx);
                let game = self.activity.round.session().recording();
                self.overlays.push(Overlay::open(panel, game, cx));
            }
            Request::Back => _ = self.overlays.pop(),
            Request::Continue => {
                self.overlays.clear();
                self.act(Some(Action::Continue));
            }
            Request::Autopilot => {
                self.start(None);
                if self.overlays.is_empty() {
                    self.act(Some(Action::Autopilot));
                }
            }
            Request::NewGame => match &mut self.activity.role {
                Role::Watch(watch) => {
                    self.overlays.clear();
                    watch.next_game(&mut self.activity.round, cx);
                }
                Role::Play(_) | Role::Replay(_) | Role::Finale => {
                    self.switch_to_play(series::from_settings)
                }
            },
            // The rival of games that are watched comes from the command line.
            Request::Start(_) if matches!(self.activity.role, Role::Watch(_)) => {
                self.obey(Request::NewGame)
            }
            Request::Start(rival) => self.start(rival),
            Request::PlayStage(index) => self.switch_to_play(|cx| Ok(series::stage(index, cx))),
            Request::PlayDaily => self.switch_to_play(|cx| Ok(series::daily(None, cx))),
            Request::Finale => self.activity = Activity::finale(cx),
            Request::Resume(save) => {
                if let Some(saved) = self.read_game(|store| store.open_save(&save)) {
                    // A change of rules should lead to a game of the kind that was resumed.
                    let game = saved.recording();
                    let rival =
                        game.duel.map(|duel| duel.rival).filter(|_| game.occasion.is_none());
                    self.context.settings = self.context.settings.against(rival);
                    self.switch_to_play(|cx| series::resume(&saved, cx));
                }
            }
            Request::DeleteSave(save) => {
                cx.store.wait().delete_save(&save);
                cx.store.reload_saves();
                self.wait_for_store();
            }
            Request::Replay(game) => self.replay_stored(|store| store.open_replay(&game)),
            Request::ReplayBest(best_of) => self.replay_stored(|store| store.open_best(best_of)),
            Request::ReplayThisGame => {
                match Playback::new(self.activity.round.session().snapshot()) {
                    Ok(playback) => self.open_replay(playback),
                    Err(_) => cx.notices.push("This game is too long to replay".into()),
                }
            }
            Request::Change(setting, settings) => {
                cx.settings = *settings.clone();
                cx.store.write(move |store| options::remember(store, setting.0, &settings));
                if setting.is_a_rule() {
                    self.activity.rules_changed(cx);
                }
            }
            Request::Rebind(bindings) => {
                let old = std::mem::replace(&mut cx.settings.bindings, bindings);
                let settings = cx.settings.clone();
                cx.store.write(move |store| options::remember_keys(store, &old, &settings));
            }
            Request::Bell => self.effects.extend(cx.settings.bell.then_some(Effect::Bell)),
            Request::Copy(text) => self.effects.push(Effect::Copy(text)),
            Request::Quit => self.effects.push(Effect::Quit),
        }
    }

    fn start(&mut self, rival: Option<Rival>) {
        let cx = &mut self.context;
        let settings = cx.settings.against(rival);
        if let Err(problem) = settings.setup(cx.window, 0) {
            return cx.notices.push(problem.to_string());
        }
        cx.settings = settings.clone();
        let chosen: &[Flag] = match rival {
            Some(Rival::Computer(_)) => &[Flag::Opponent, Flag::Skill],
            Some(Rival::Person) => &[Flag::Opponent],
            Some(Rival::Program) | None => &[],
        };
        cx.store.write(move |store| {
            chosen.iter().for_each(|&flag| options::remember(store, flag, &settings))
        });
        self.switch_to_play(series::from_settings);
    }

    /// The game that is left is saved, so the menu never costs one.
    fn switch_to_play(&mut self, next: impl FnOnce(&mut Context) -> Result<NextRound, SetupError>) {
        self.activity.leave(&mut self.context);
        self.context.store.reload_saves();
        match next(&mut self.context) {
            Ok(next) => {
                self.activity = Activity::play(next, false, &mut self.context);
                self.overlays.clear();
            }
            Err(problem) => self.context.notices.push(problem.to_string()),
        }
    }

    /// The game decides what the next key means, so the key waits for the disk.
    fn read_game(&mut self, read: impl FnOnce(&mut Store) -> Option<Playback>) -> Option<Playback> {
        self.wait_for_store();
        let game = read(self.context.store.wait());
        if game.is_none() {
            self.context.notices.push("That game's recording is no longer there".into());
        }
        game
    }

    fn replay_stored(&mut self, read: impl FnOnce(&mut Store) -> Option<Playback>) {
        if let Some(playback) = self.read_game(read) {
            self.open_replay(playback);
        }
    }

    fn open_replay(&mut self, playback: Playback) {
        let replay = Activity::replay(playback, true, self.context.now);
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
