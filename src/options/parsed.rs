//! What a command line and a config file add up to.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::settings::Settings;
use crate::players::Entry;
use crate::text::Date;

/// How many games `snake bench`, or a pair in a league, plays without `--games`.
pub const DEFAULT_GAMES: u64 = 10;

/// The settings, and the options that hold for one run only.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub settings: Settings,
    pub record: Option<PathBuf>,
    pub record_dir: Option<PathBuf>,
    pub date: Option<Date>,
    pub program: Option<OsString>,
    pub rival_program: Option<OsString>,
    /// Those of a league.
    pub entries: Vec<Entry>,
    pub move_time: Option<Duration>,
    pub screensaver: bool,
    pub games: Option<u64>,
    pub jobs: Option<usize>,
    pub json: bool,
    pub trace: bool,
    pub bot_input: Option<MoveNumber>,
    pub snake: Option<String>,
}

/// A move of a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveNumber {
    /// The one that follows so many others.
    After(usize),
    Last,
}
