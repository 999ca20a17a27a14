//! What the app does for each `Request`: it opens overlays, changes the activity and stores choices.

use super::activity::{Activity, Role};
use super::context::Context;
use super::overlay::{Help, Overlay};
use super::phase::{Pause, Phase};
use super::request::Request;
use super::series::{self, NextGame};
use super::{App, Effect};
use crate::game::Rival;
use crate::levels::SetupError;
use crate::options::{self, Flag};
use crate::saves::{Occasion, Playback, Store, StoredGame, Subject};

impl App {
    pub(super) fn obey(&mut self, request: Request) {
        let cx = &mut self.context;
        match request {
            Request::Open(panel) => {
                self.activity.interrupt(Pause::Asked, cx);
                let game = self.activity.runner.session().recording();
                self.overlays.push(Overlay::open(panel, game, cx));
            }
            Request::Explain(stage) => self.overlays.push(Overlay::Help(Help::about(stage))),
            Request::Back => _ = self.overlays.pop(),
            Request::Continue => self.continue_game(),
            Request::Autopilot => {
                self.start_against(None);
                // The menu stays open if no game could be started.
                if self.is_in_view() {
                    self.activity
                        .runner
                        .engage_autopilot(self.context.settings.autopilot, self.context.now);
                }
            }
            Request::NewGame => self.new_game(),
            // The rival of games that are watched comes from the command line.
            Request::Start(_) if matches!(self.activity.role, Role::Watch(_)) => self.new_game(),
            Request::Start(rival) => self.start_against(rival),
            Request::PlayStage(index) => self.switch_to_play(|cx| Ok(series::stage(index, cx))),
            Request::PlayPuzzle(puzzle) => self.switch_to_play(|cx| Ok(series::puzzle(puzzle, cx))),
            Request::PlayDaily => self.switch_to_play(|cx| Ok(series::daily(None, cx))),
            Request::Finale => self.activity = Activity::finale(cx),
            Request::Resume(save) => self.resume(&save),
            Request::DeleteSave(save) => {
                cx.store.wait().delete_save(&save);
                cx.store.reload_saves();
                self.wait_for_store();
            }
            Request::Replay(game) => self.replay_stored(|store| store.open_replay(&game)),
            Request::ReplayBest(best_of) => self.replay_stored(|store| store.open_best(best_of)),
            Request::ReplayThisGame => {
                match Playback::new(self.activity.runner.session().snapshot()) {
                    Ok(playback) => self.open_replay(playback),
                    Err(_) => cx.notices.push("This game is too long to replay".into()),
                }
            }
            Request::Change(option, settings) => {
                cx.settings = *settings.clone();
                let subject = Subject::Choice(option.0 as usize);
                cx.store.write_latest(subject, move |store| {
                    options::remember(store, option.0, &settings)
                });
                if option.is_a_rule() {
                    self.activity.rules_changed(cx);
                }
            }
            Request::Rebind(bindings) => {
                let old = std::mem::replace(&mut cx.settings.bindings, bindings);
                let settings = cx.settings.clone();
                cx.store.write(move |store| options::remember_keys(store, &old, &settings));
            }
            Request::Bell => self.ring_bell(),
            Request::Copy(text) => self.effects.push(Effect::Copy(text)),
            Request::Quit => self.effects.push(Effect::Quit),
        }
    }

    pub(super) fn ring_bell(&mut self) {
        if self.context.settings.bell {
            self.effects.push(Effect::Bell);
        }
    }

    /// Goes on with the game on the board or, if that has not begun, with the saved one.
    fn continue_game(&mut self) {
        self.overlays.clear();
        let (runner, cx) = (&self.activity.runner, &self.context);
        if let Some(save) = self.activity.as_play().and_then(|play| play.resumable_save(runner, cx))
        {
            self.resume(&save.clone());
        } else if self.board_fits() && matches!(runner.phase(), Phase::Paused(_)) {
            self.activity.runner.start(self.context.now);
        }
    }

    fn new_game(&mut self) {
        if let Role::Watch(watch) = &mut self.activity.role {
            self.overlays.clear();
            watch.next_game(&mut self.activity.runner, &mut self.context);
        } else {
            self.switch_to_play(series::from_settings);
        }
    }

    fn resume(&mut self, save: &StoredGame) {
        let Some(saved) = self.read_game(|store| store.open_save(save)) else { return };
        // A change of rules should lead to a game of the kind that was resumed.
        let game = saved.recording();
        let duel = game.duel.filter(|_| game.occasion == Occasion::Ordinary);
        let rival = duel.map(|duel| duel.rival);
        self.context.settings = self.context.settings.against(rival);
        self.switch_to_play(|cx| series::resume(&saved, cx));
    }

    /// `None` starts a game alone.
    fn start_against(&mut self, rival: Option<Rival>) {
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
            for &flag in chosen {
                options::remember(store, flag, &settings);
            }
        });
        self.switch_to_play(series::from_settings);
    }

    /// The game on the board is saved first, so that a choice in the menu never loses one.
    fn switch_to_play(&mut self, next: impl FnOnce(&mut Context) -> Result<NextGame, SetupError>) {
        self.activity.leave(&mut self.context);
        self.context.store.reload_saves();
        match next(&mut self.context) {
            Ok(next) => {
                self.activity = Activity::play(next, &mut self.context);
                self.overlays.clear();
            }
            Err(problem) => self.context.notices.push(problem.to_string()),
        }
    }

    /// This waits for the disk, because the next key may already be meant for that game.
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
        let replay = Activity::replay_with_way_back(playback, self.context.now);
        let behind = std::mem::replace(&mut self.activity, replay);
        self.behind_replay.get_or_insert((behind, std::mem::take(&mut self.overlays)));
    }

    pub(super) fn close_replay(&mut self) {
        if let Some((activity, overlays)) = self.behind_replay.take() {
            self.activity = activity;
            self.overlays = overlays;
            self.overlays_before_escape = None;
        }
    }
}
