//! What the first board offers before the first move.

use super::{daily, puzzle, stage};
use crate::app::context::Context;
use crate::app::session::Session;
use crate::app::wording;
use crate::options::Action;
use crate::saves::StoredGame;
use crate::view::{Offer, StartScreen};

pub fn build(session: &Session, resumable_save: Option<&StoredGame>, cx: &Context) -> StartScreen {
    let (keys, progress) = (&cx.settings.bindings, &cx.records.progress);
    let offer =
        |action, label: &str, detail| Offer { key: keys.name(action), label: label.into(), detail };
    let mut offers = Vec::new();
    if let Some(save) = resumable_save {
        let mut detail = wording::saved_game(save, keys);
        if cx.saves.len() > 1 {
            detail += &format!(" ({} more in Records)", cx.saves.len() - 1);
        }
        offers.push(offer(Action::Continue, "Continue", detail));
    }
    offers.push(offer(Action::Campaign, "Campaign", stage::summary(progress, &cx.campaign)));
    // If the player has given its letter to something else, the menu leads there too.
    let to_puzzles =
        if keys.keys(Action::Puzzles).next().is_some() { Action::Puzzles } else { Action::Menu };
    offers.push(offer(to_puzzles, "Puzzles", puzzle::summary(progress)));
    offers.push(offer(Action::Daily, "Daily", daily::summary(progress, cx.today())));
    let prompt = match session.standing() {
        Some(_) => "Press an arrow key to start the match",
        None => "Press an arrow key to play",
    };
    StartScreen { prompt: prompt.into(), offers }
}
