//! The commands that show a game: play, resume, watch and replay.

use std::ffi::OsStr;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::clerk::Clerk;
use super::clock::Clock;
use super::{Failure, USUAL_WINDOW, unix_time};
use super::{console, event_loop};
use crate::app::{App, Purpose};
use crate::cli::Options;
use crate::record::{Playback, RulesKey, write_trace};
use crate::settings::Settings;
use crate::store::{self, Store};
use crate::term::{Ending, Terminal};
use crate::view;

pub fn play(options: Options, store: &mut Store) -> Result<(), Failure> {
    show(Purpose::Play, options, store, |app, store, _| app.saved = store.saved())
}

pub fn resume(options: Options, file: Option<&OsStr>, store: &mut Store) -> Result<(), Failure> {
    let saved: Playback = match file {
        Some(file) => store::read(Path::new(file)).map_err(Failure::Data)?,
        None => store.saved().ok_or_else(|| nothing("there is no saved game", store))?,
    };
    if saved.recording().result.outcome.is_some() {
        return Err(Failure::Data("that game is over; snake replay shows it".into()));
    }
    show(Purpose::Play, options, store, |app, _, clock| {
        app.saved = Some(saved);
        app.resume(clock.now());
    })
}

pub fn watch(options: Options, store: &mut Store) -> Result<(), Failure> {
    let purpose = if options.screensaver { Purpose::Screensaver } else { Purpose::Watch };
    show(purpose, options, store, |_, _, _| {})
}

pub fn replay(options: Options, which: Option<&OsStr>, store: &mut Store) -> Result<(), Failure> {
    let path = match which {
        Some(best) if best == "best" => best_path(&options.settings, store)
            .ok_or_else(|| nothing("there is no best game yet", store))?,
        Some(file) if file != "last" => file.into(),
        _ => store.last_path().ok_or_else(|| nothing("no game has been recorded yet", store))?,
    };
    let playback: Playback = store::read(&path).map_err(Failure::Data)?;
    if !options.trace {
        return show(Purpose::Replay(Rc::new(playback)), options, store, |_, _, _| {});
    }
    let mut out = BufWriter::new(io::stdout());
    write_trace(&mut out, &playback.recording().setup, &playback.recording().moves, false)?;
    Ok(out.flush()?)
}

/// The best game under the rules in force or, if there is none, under those played last.
fn best_path(settings: &Settings, store: &mut Store) -> Option<PathBuf> {
    let window = if Terminal::check().is_ok() { console::window() } else { USUAL_WINDOW };
    let setup = settings.setup(window, settings.seed.on(unix_time().as_secs()).unwrap_or(0)).ok();
    let scores = store.scores();
    let played = scores.tables().into_iter().map(|table| table[0].table);
    setup
        .as_ref()
        .map(RulesKey::of)
        .into_iter()
        .chain(played)
        .find_map(|table| store.best_path(table))
}

/// The store's own complaint says more, where it has one.
fn nothing(message: &str, store: &mut Store) -> Failure {
    let notices = store.take_notices();
    Failure::Data(if notices.is_empty() { message.to_owned() } else { notices.join("; ") })
}

fn show(
    purpose: Purpose,
    options: Options,
    store: &mut Store,
    prepare: impl FnOnce(&mut App, &mut Store, &Clock),
) -> Result<(), Failure> {
    let clock = Clock::start();
    let mut app = App::new(purpose, options.settings, console::window(), clock.now())
        .map_err(Failure::Usage)?;
    options
        .record
        .as_deref()
        .map_or(Ok(()), store::check_recording_target)
        .map_err(Failure::Usage)?;
    Terminal::check()?;
    if app.is_played() {
        app.scores = store.scores();
    }
    prepare(&mut app, store, &clock);
    app.notices = store.take_notices();

    let mut clerk = Clerk::new(store.clone(), options.record);
    let ending = event_loop::run(&mut app, &mut clerk, &clock);
    let (saved, notices) = clerk.finish();
    notices.iter().for_each(|notice| super::warn(notice));
    if ending != Ending::INTERRUPT {
        ending.raise_again();
        return Err(io::Error::other("the terminal has closed").into());
    }
    let saved = if saved { " (saved: snake resume continues)" } else { "" };
    super::print(&format!("{}{saved}\n", view::result_line(&app)))
}
