//! `snake daily`, and the lines that are made for pasting into a chat.

use super::failure::Failure;
use crate::app::captions::share::Share;
use crate::app::wording::Charset;
use crate::saves::{BestOf, Playback, Store, store};
use crate::term::TermCaps;
use crate::term::clock::unix_time;
use crate::text::Date;

/// The day that `--date` names, unless it is yet to come.
pub fn checked(date: Option<Date>) -> Result<Option<Date>, Failure> {
    match date {
        Some(date) if date > today() => Err(Failure::Usage(format!(
            "--date {date} is in the future: today is {} in UTC",
            today()
        ))),
        date => Ok(date),
    }
}

pub fn today() -> Date {
    Date::of(unix_time().as_secs())
}

/// The day's best run as plain text.
pub fn share(date: Date, store: &mut Store) -> Result<String, Failure> {
    let progress = store.progress()?;
    let best = store.best_path(BestOf::Day(date)).and_then(|path| store::read(&path).ok());
    let charset =
        if TermCaps::from_environment().unicode { Charset::Unicode } else { Charset::Ascii };
    match Share::new(date, &progress, best.as_ref().map(Playback::recording), charset) {
        Some(share) => Ok(share.text()),
        None => Err(Failure::Data(format!("you have no result for the daily game of {date}"))),
    }
}
