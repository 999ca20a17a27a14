//! The commands that show a game.

use std::ffi::OsStr;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::failure::Failure;
use super::output::{print, warn};
use super::{bot_input, parting};
use crate::app::context::Context;
use crate::app::launch::Launch;
use crate::app::{App, event_loop};
use crate::levels::RulesKey;
use crate::levels::campaign::Campaign;
use crate::options::{Options, Settings, USUAL_WINDOW};
use crate::saves::{BestOf, Playback, Store, export, store, write_trace};
use crate::term::clock::{Clock, unix_time};
use crate::term::{Ending, TermCaps, Terminal, console};

pub fn resume(options: Options, file: Option<&OsStr>, store: &mut Store) -> Result<(), Failure> {
    let saved = match file {
        Some(file) => store::read(Path::new(file))?,
        None => store.first_save().ok_or_else(|| not_found("there is no saved game", store))?,
    };
    if saved.recording().is_over() {
        return Err(Failure::Data("that game is over; snake replay shows it".into()));
    }
    show(Launch::Resume(saved), options, store)
}

pub fn watch(options: Options, store: &mut Store) -> Result<(), Failure> {
    show(if options.screensaver { Launch::Screensaver } else { Launch::Watch }, options, store)
}

pub fn race(options: Options, file: Option<&OsStr>, store: &mut Store) -> Result<(), Failure> {
    let Some(file) = file.map(Path::new) else {
        return Err(Failure::Usage("race needs a recording: snake race FILE".into()));
    };
    let run: Playback = store::read(file)?;
    if run.recording().duel.is_some() {
        return Err(Failure::Data(format!(
            "{}: a race needs a recording of one snake, and this has two",
            file.display()
        )));
    }
    if run.recording().setup.rules.is_puzzle() {
        let cause = "a puzzle has no speed, so it cannot be raced";
        return Err(Failure::Data(format!("{}: {cause}", file.display())));
    }
    show(Launch::Race(run), options, store)
}

pub fn replay(options: Options, which: Option<&OsStr>, store: &mut Store) -> Result<(), Failure> {
    let path = match which {
        Some(best) if best == "best" => best_path(&options.settings, store)
            .ok_or_else(|| not_found("there is no best game yet", store))?,
        Some(file) if file != "last" => file.into(),
        _ => store.last_path().ok_or_else(|| not_found("no game has been recorded yet", store))?,
    };
    let playback: Playback = store::read(&path)?;
    if let Some(wanted) = options.bot_input {
        return bot_input::run(&playback, wanted, options.snake.as_deref());
    }
    if !options.trace {
        return show(Launch::Replay(playback), options, store);
    }
    let mut out = BufWriter::new(io::stdout());
    write_trace(&mut out, playback.recording(), false)?;
    Ok(out.flush()?)
}

/// The best game under the rules in force or, if there is none, under those played last.
fn best_path(settings: &Settings, store: &mut Store) -> Option<PathBuf> {
    let window = if Terminal::check().is_ok() { console::window() } else { USUAL_WINDOW };
    let setup = settings.setup(window, settings.seed.on(unix_time().as_secs()).unwrap_or(0)).ok();
    let scores = store.records().scores;
    let played = scores.tables().into_iter().map(|table| table[0].table);
    let mut tables = setup.as_ref().map(RulesKey::of).into_iter().chain(played);
    tables.find_map(|table| store.best_path(BestOf::Table(table)))
}

/// If the store has met a problem, that explains more than `message` does.
fn not_found(message: &str, store: &mut Store) -> Failure {
    let notices = store.take_notices();
    Failure::Data(if notices.is_empty() { message.to_owned() } else { notices.join("; ") })
}

pub fn show(launch: Launch, options: Options, store: &mut Store) -> Result<(), Failure> {
    show_with(Campaign::built_in(), launch, options, store)
}

pub fn show_with(
    campaign: Campaign,
    launch: Launch,
    options: Options,
    store: &mut Store,
) -> Result<(), Failure> {
    let clock = Clock::start();
    let caps = TermCaps::from_environment();
    let own_store = store.clone().recording_to(options.record.clone());
    let mut context =
        Context::new(options.settings, campaign, own_store, console::window(), caps, clock.now());
    // A mistake on the command line is reported before a missing terminal is.
    let terminal = Terminal::check();
    if launch.has_a_player() && terminal.is_ok() {
        context.load_player();
    }
    if matches!(launch, Launch::Play | Launch::Watch | Launch::Screensaver) {
        context.notices.extend(context.settings.terrain.left_out());
    }
    context.notices.extend_from_slice(context.campaign.draft_remarks());
    let mut app = App::new(launch, context)?;
    if let Some(path) = &options.record {
        export::check_target(path)?;
    }
    terminal?;

    let ending = event_loop::run(&mut app, clock);
    // The screen that showed these is gone, and one that came during play was never shown.
    let losses = app.context.store.losses().sentences();
    let notices = app.context.notices.iter().filter(|notice| !losses.contains(notice));
    notices.chain(&losses).for_each(|sentence| warn(sentence));
    if ending != Ending::INTERRUPT {
        ending.raise_again();
        return Err(io::Error::other("the terminal has closed").into());
    }
    print(&parting::words(&app.activity, &app.context, store.clone()))
}
