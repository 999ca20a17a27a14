//! The things that a player can be doing. Each holds its own state and handles its own keys.

mod finale;
mod play;
mod play_screen;
mod replay;
mod watch;

use std::time::Duration;

pub use finale::Finale;
pub use play::Play;
pub use replay::Replay;
pub use watch::Watch;

use super::command::Command;
use super::context::{Context, Effect};
use super::round::{Pause, Round};
use super::wording::Names;
use crate::options::Action;
use crate::view::{Bars, Dialog, NameTag, StartScreen};

pub enum Activity {
    Play(Play),
    Watch(Watch),
    Replay(Replay),
    Finale(Finale),
}

/// What an activity puts on the screen beside its board.
#[derive(Default)]
pub struct Presentation {
    pub bars: Option<Bars>,
    pub dialog: Option<Dialog>,
    pub name_tags: Vec<NameTag>,
    pub start_screen: Option<StartScreen>,
}

impl Activity {
    pub fn round(&self) -> &Round {
        match self {
            Self::Play(Play { round, .. })
            | Self::Watch(Watch { round, .. })
            | Self::Replay(Replay { round, .. })
            | Self::Finale(Finale { round }) => round,
        }
    }

    pub fn round_mut(&mut self) -> &mut Round {
        match self {
            Self::Play(Play { round, .. })
            | Self::Watch(Watch { round, .. })
            | Self::Replay(Replay { round, .. })
            | Self::Finale(Finale { round }) => round,
        }
    }

    pub fn is_screensaver(&self) -> bool {
        matches!(self, Self::Watch(watch) if watch.is_screensaver)
    }

    /// `action` is `None` for a key that has no meaning.
    pub fn act(&mut self, action: Option<Action>, cx: &mut Context) -> Option<Command> {
        match self {
            Self::Play(play) => return play.act(action, cx),
            Self::Watch(watch) => watch.act(action?, cx),
            Self::Replay(replay) => replay.act(action?, cx),
            Self::Finale(finale) => return finale.act(action?, cx),
        }
        None
    }

    /// Makes at most one move, and says whether it did.
    pub fn tick(&mut self, cx: &mut Context) -> bool {
        let report = match self {
            Self::Play(play) => play.tick(cx),
            Self::Watch(watch) => watch.tick(cx),
            Self::Replay(Replay { round, .. }) | Self::Finale(Finale { round }) => {
                round.tick(cx.now)
            }
        };
        if cx.settings.bell
            && report.as_ref().is_some_and(|report| self.round().is_worth_a_bell(report))
        {
            cx.emit(Effect::Bell);
        }
        report.is_some()
    }

    pub fn deadline(&self) -> Option<Duration> {
        match self {
            Self::Watch(watch) => watch.deadline(),
            Self::Play(_) | Self::Replay(_) | Self::Finale(_) => self.round().deadline(),
        }
    }

    /// Nobody loses by looking away from a game that they only watch, so such a game goes on.
    pub fn interrupt(&mut self, reason: Pause, cx: &mut Context) {
        match self {
            Self::Play(play) => play.pause(reason, cx),
            Self::Watch(_) | Self::Replay(_) | Self::Finale(_) => {}
        }
    }

    pub fn resized(&mut self, cx: &mut Context) {
        match self {
            Self::Play(play) => play.resized(cx),
            Self::Watch(watch) => watch.resized(cx),
            Self::Replay(_) | Self::Finale(_) => {}
        }
    }

    /// The menu has changed a rule.
    pub fn rules_changed(&mut self, cx: &mut Context) {
        match self {
            Self::Play(play) => play.rules_changed(cx),
            Self::Watch(watch) => watch.next_game(cx),
            Self::Replay(_) | Self::Finale(_) => {}
        }
    }

    /// Stores what would otherwise be lost with this activity.
    pub fn leave(&mut self, cx: &mut Context) {
        match self {
            Self::Play(play) => play.leave(cx),
            Self::Watch(_) | Self::Replay(_) | Self::Finale(_) => {}
        }
    }

    pub fn names(&self, cx: &Context) -> Names {
        let session = self.round().session();
        match self {
            Self::Play(_) => Names::for_player(session, cx),
            Self::Watch(_) | Self::Finale(_) => Names::for_bots(session, cx),
            Self::Replay(_) => Names::for_replay(session, cx),
        }
    }

    pub fn present(&self, cx: &Context) -> Presentation {
        let names = self.names(cx);
        match self {
            Self::Play(play) => play.present(&names, cx),
            Self::Watch(watch) => watch.present(&names, cx),
            Self::Replay(replay) => replay.present(&names, cx),
            Self::Finale(finale) => finale.present(cx),
        }
    }
}
