//! Puts the board, its captions and the overlay in front together as one `Page`.

use super::activity::Activity;
use super::context::Context;
use super::overlay::{Help, Overlay, Situation};
use super::runner::Runner;
use super::wording::hint;
use crate::game::{Levels, Position};
use crate::options::{Action, Theme};
use crate::saves::Occasion;
use crate::term::Graphics;
use crate::view::{Bars, Dialog, Layout, Line, Look, Moment, Page, Popup, Row, Scene};

pub fn build(activity: &Activity, overlay: Option<&Overlay>, cx: &Context) -> Page {
    let (runner, keys) = (&activity.runner, &cx.settings.bindings);
    let mut captions = activity.captions(cx);
    let popup = if let Some(overlay) = overlay {
        let situation = Situation { cx, activity };
        let (mut dialog, hints) = (overlay.dialog(&situation), overlay.hints(&situation));
        dialog.note.extend(cx.notices.iter().map(Line::plain));
        match overlay {
            Overlay::Help(Help { stage: Some(stage), .. }) => {
                let bars = Bars { hints, ..Bars::default() };
                return situation.preview(&stage.setup, stage.world, bars, Popup::InFront(dialog));
            }
            Overlay::Map(map) => return map.page(dialog, hints, &situation),
            Overlay::Puzzles(page) => return page.page(dialog, hints, &situation),
            _ => {}
        }
        captions.start_screen = None;
        captions.instruction = None;
        captions.name_tags.clear();
        if let Some(bars) = &mut captions.bars {
            bars.hints = hints;
        }
        Some(Popup::InFront(dialog))
    } else {
        if let Some(bars) = &mut captions.bars {
            bars.hints.push(hint(keys, Action::Quit, "quit"));
        }
        with_notices(captions.dialog, runner, &cx.notices)
    };
    let moment = Moment {
        position: runner.shown(),
        time: runner.move_time(),
        animations: runner.animations(),
        ghost: runner.visible_ghost(&cx.settings).and_then(|ghost| ghost.snake()),
        guides: cx.settings.guides,
        name_tags: captions.name_tags,
        start_screen: captions.start_screen,
    };
    let scene =
        Scene { confetti: captions.confetti, instruction: captions.instruction, ..moment.scene() };
    let mut way_out = format!("{} menu  {} quit", keys.name(Action::Menu), keys.name(Action::Quit));
    if overlay.is_none() && activity.new_game_would_fit(cx) {
        way_out = format!("{} new game  {way_out}", keys.name(Action::Restart));
    }
    Page { window: cx.window, look: look(runner, cx), scene, bars: captions.bars, popup, way_out }
}

/// Notices wait until the game stands still. Then they must be read, so they may cover the snake.
fn with_notices(dialog: Option<Dialog>, runner: &Runner, notices: &[String]) -> Option<Popup> {
    if notices.is_empty() || runner.is_under_way() {
        return dialog.map(Popup::BesideHeads);
    }
    let mut dialog = dialog.unwrap_or_else(|| Dialog::new("Note", []));
    dialog.rows.extend(notices.iter().map(|notice| Row::Left(Line::plain(notice))));
    Some(Popup::InFront(dialog))
}

pub fn board_fits(activity: &Activity, cx: &Context) -> bool {
    let board = activity.runner.session().recording().setup.board.size();
    let has_bars = !activity.is_screensaver();
    Layout::fit(board, cx.window, has_bars, &look(&activity.runner, cx)).is_ok()
}

pub fn graphics(runner: &Runner, cx: &Context) -> Graphics {
    if cx.theme(runner) == Theme::Ascii { Graphics::Text } else { cx.settings.graphics }
}

fn look(runner: &Runner, cx: &Context) -> Look {
    let theme = cx.theme(runner);
    let world = match runner.session().recording().occasion {
        Occasion::Stage { world, .. } => Some(world),
        Occasion::Race | Occasion::Ordinary if theme == Theme::Default => {
            arcade_world(runner.shown())
        }
        Occasion::Daily(_) | Occasion::Race | Occasion::Ordinary => None,
    };
    Look::new(theme, world, cx.caps)
}

/// Each level of Arcade lies in the next world. A match stays put, or its rival would change colour.
fn arcade_world(position: &Position) -> Option<usize> {
    let is_arcade = matches!(position.rules.levels, Levels::EveryMeals(_));
    (is_arcade && position.snakes.len() == 1).then(|| position.level() as usize - 1)
}
