//! What the game leaves in the shell when it is quit.

use super::daily;
use super::output::warn;
use crate::app::activity::Activity;
use crate::app::context::Context;
use crate::app::series::Series;
use crate::game::Rival;
use crate::players::program::ProgramCommand;
use crate::saves::{Part, Store};
use crate::text;

/// The result, and how to get an unfinished game back. The store's notices have been given already.
pub fn words(activity: &Activity, cx: &Context, mut store: Store) -> String {
    let game = activity.runner.session().recording().id;
    let is_lost = [Part::Result, Part::Save].iter().any(|&part| cx.store.losses().has(game, part));
    let saved = about_the_save(activity, cx.settings.programs.rival.as_ref(), is_lost, &mut store);
    if let Some(share) = text_to_share(activity, &mut store) {
        // This goes to standard error, so that only the lines to paste are printed.
        if let Some(saved) = saved {
            warn(&saved);
        }
        return share;
    }
    match saved {
        Some(saved) => format!("{} ({saved})\n", activity.result_line(cx)),
        None => format!("{}\n", activity.result_line(cx)),
    }
}

/// The stored result of the day whose game or puzzle is being played, if it has one.
fn text_to_share(activity: &Activity, store: &mut Store) -> Option<String> {
    match &activity.as_play()?.series {
        Series::Daily(run) => daily::share(run.date, store).ok(),
        Series::Puzzle(stage, run) => {
            daily::share_puzzle(run.date()?, || stage.targets[1], store).ok()
        }
        Series::Solo(..) | Series::Match(_) | Series::Stage(_) | Series::Race => None,
    }
}

/// Asks the disk, since a save that was requested may have failed.
fn about_the_save(
    activity: &Activity,
    rival_program: Option<&ProgramCommand>,
    is_lost: bool,
    store: &mut Store,
) -> Option<String> {
    let (play, session) = (activity.as_play()?, activity.runner.session());
    let game = session.recording();
    let saves = store.saves();
    if saves.iter().all(|save| save.id != game.id) {
        return is_lost.then(|| "not saved".into());
    }
    let Some(wanted) = play.series.game_to_resume(session) else {
        let lost = if is_lost { "not saved; " } else { "" };
        return Some(format!("{lost}an earlier save of this game is kept"));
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
