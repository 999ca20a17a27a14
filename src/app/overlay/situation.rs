//! What an overlay can see of the app.

use crate::app::activity::Activity;
use crate::app::context::Context;
use crate::app::wording::Charset;
use crate::game::Setup;
use crate::options::{Surroundings, Theme};
use crate::saves::StoredGame;
use crate::view::{Bars, Line, Look, Page, Popup, Scene, Tone};

/// The width of the text on a page of the menu, which fits on the usual board.
pub const PAGE_WIDTH: u16 = 50;

pub struct Situation<'a> {
    pub cx: &'a Context,
    pub activity: &'a Activity,
}

impl Situation<'_> {
    pub fn charset(&self) -> Charset {
        self.cx.charset(&self.activity.runner)
    }

    pub fn look(&self, world: usize) -> Look {
        Look::new(self.cx.theme(&self.activity.runner), Some(world), self.cx.caps)
    }

    /// A page on which a stage of this world stands in place of the game on the board.
    pub fn preview(&self, setup: &Setup, world: usize, bars: Bars, popup: Popup) -> Page {
        Page {
            window: self.cx.window,
            look: self.look(world),
            scene: Scene::preview(setup),
            bars: Some(bars),
            popup: Some(popup),
            way_out: String::new(),
        }
    }

    /// As in "7 of 15 ★", for so many stages.
    pub fn star_tally(&self, earned: u32, stages: usize) -> Line {
        let star = self.charset().pick("★", "*");
        Line::toned(format!("{earned} of {} {star}", 3 * stages), Tone::Dim)
    }

    /// Whether the window has room for blank lines and rules on every page of the menu.
    pub fn is_roomy(&self) -> bool {
        self.cx.window.height >= 23 && self.cx.window.width >= PAGE_WIDTH + 6
    }

    /// A sentence at the foot of a page, under a rule where there is room.
    pub fn note(&self, sentence: Line) -> Vec<Line> {
        let rule = Line::toned(self.charset().pick("─", "-").repeat(PAGE_WIDTH.into()), Tone::Dim);
        if self.is_roomy() { vec![rule, sentence] } else { vec![sentence] }
    }

    pub fn is_in_progress(&self) -> bool {
        let session = self.activity.runner.session();
        self.activity.as_play().is_some_and(|play| play.series.is_in_progress(session))
    }

    pub fn resumable_save(&self) -> Option<&StoredGame> {
        self.activity.as_play()?.resumable_save(&self.activity.runner, self.cx)
    }

    pub fn has_game_to_continue(&self) -> bool {
        self.is_in_progress() || self.resumable_save().is_some()
    }

    /// Whether a change of rules leaves the game on the board as it is.
    pub fn keeps_its_rules(&self) -> bool {
        let session = self.activity.runner.session();
        self.activity.as_play().is_some_and(|play| !play.series.takes_new_rules(session))
    }

    pub fn surroundings(&self) -> Surroundings<'_> {
        let usual_theme = Theme::usual_for(self.activity.runner.session().recording());
        Surroundings { window: self.cx.window, own_mazes: &self.cx.mazes, usual_theme }
    }
}
