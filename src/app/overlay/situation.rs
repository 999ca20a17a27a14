use crate::app::activity::Activity;
use crate::app::context::Context;
use crate::options::{Surroundings, Theme};

/// What an overlay can see.
pub struct Situation<'a> {
    pub cx: &'a Context,
    pub activity: &'a Activity,
}

impl Situation<'_> {
    pub fn surroundings(&self) -> Surroundings<'_> {
        let usual_theme = Theme::usual_for(self.activity.round.session().recording());
        Surroundings { window: self.cx.window, own_mazes: &self.cx.mazes, usual_theme }
    }
}
