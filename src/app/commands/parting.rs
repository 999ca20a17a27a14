//! What the game leaves in the shell when it is quit.

use super::daily;
use super::output::warn;
use crate::app::App;
use crate::game::Rival;
use crate::players::program::ProgramCommand;
use crate::saves::{Occasion, Store};
use crate::text;

/// The result, and how to get an unfinished game back. The store's notices have been given already.
pub fn words(app: &App, rival_program: Option<&ProgramCommand>, mut store: Store) -> String {
    let saved = about_the_save(app, rival_program, &mut store);
    if let Some(&Occasion::Daily(date)) = app.own_game().and_then(|game| game.occasion.as_ref())
        && let Ok(share) = daily::share(date, &mut store)
    {
        // The lines to paste stay by themselves.
        if let Some(saved) = saved {
            warn(&saved);
        }
        return share;
    }
    match saved {
        Some(saved) => format!("{} ({saved})\n", app.result_line()),
        None => format!("{}\n", app.result_line()),
    }
}

/// Asks the disk, since a save that was requested may have failed.
fn about_the_save(
    app: &App,
    rival_program: Option<&ProgramCommand>,
    store: &mut Store,
) -> Option<String> {
    let game = app.own_game()?;
    let saves = store.saves();
    if saves.iter().all(|save| save.id != game.id) {
        return None;
    }
    let Some(wanted) = app.game_to_resume() else {
        return Some("an earlier save of this game is kept".into());
    };
    let Some(path) = store.save_holding(&wanted) else {
        return Some("not saved; an earlier save is kept".into());
    };
    // A save never names a program, so the player has to name it again.
    let flag = match (game.duel.map(|duel| duel.rival), rival_program) {
        (Some(Rival::Program), Some(program)) => {
            format!(" --rival-program {}", shell_word(&program.command.to_string_lossy()))
        }
        _ => String::new(),
    };
    Some(if saves[0].path == path {
        format!("saved: snake resume{flag} continues")
    } else if flag.is_empty() {
        "saved under Saved games in the menu".into()
    } else {
        format!("saved under Saved games in the menu of snake{flag}")
    })
}

fn shell_word(command: &str) -> String {
    format!("'{}'", text::printable(command).replace('\'', r"'\''"))
}
