//! `snake daily`, and the lines that are made for pasting into a chat.

use super::failure::Failure;
use super::output::print;
use super::play;
use crate::app::captions::share::Share;
use crate::app::daily_puzzles;
use crate::app::launch::Launch;
use crate::app::wording::Charset;
use crate::levels::daily::puzzle::stage_text;
use crate::options::{self, Flag, Invocation, Settings};
use crate::saves::{BestOf, Playback, Store, store};
use crate::term::TermCaps;
use crate::term::clock::unix_time;
use crate::text::Date;

pub fn run(invocation: &Invocation, store: &mut Store) -> Result<(), Failure> {
    let chosen = checked(invocation.options(Settings::default())?.date)?;
    let date = chosen.unwrap_or_else(today);
    let [puzzle, shares, prints] =
        [Flag::Puzzle, Flag::Share, Flag::Print].map(|flag| invocation.gives(flag));
    if prints && !puzzle {
        Err(Failure::Usage("only the puzzle can be printed: snake daily --puzzle --print".into()))
    } else if prints && shares {
        Err(Failure::Usage(
            "--print prints the puzzle and --share your result: give one of them".into(),
        ))
    } else if prints {
        print(&stage_text(date))
    } else if shares && puzzle {
        print(&share_puzzle(date, || daily_puzzles::make(date).targets[1], store)?)
    } else if shares {
        print(&share(date, store)?)
    } else {
        let launch = if puzzle { Launch::DailyPuzzle(date) } else { Launch::Daily(chosen) };
        play::show(launch, options::in_force(invocation, store)?, store)
    }
}

/// The day that `--date` names, unless it is yet to come.
fn checked(date: Option<Date>) -> Result<Option<Date>, Failure> {
    match date {
        Some(date) if date > today() => Err(Failure::Usage(format!(
            "--date {date} is in the future: today is {} in UTC",
            today()
        ))),
        date => Ok(date),
    }
}

fn today() -> Date {
    Date::of(unix_time().as_secs())
}

/// The day's best run as plain text.
pub fn share(date: Date, store: &mut Store) -> Result<String, Failure> {
    let progress = store.progress()?;
    let best = store.best_path(BestOf::Day(date)).and_then(|path| store::read(&path).ok());
    match Share::new(date, &progress, best.as_ref().map(Playback::recording), charset()) {
        Some(share) => Ok(share.text()),
        None => Err(Failure::Data(format!("you have no result for the daily game of {date}"))),
    }
}

/// `fewest` gives the moves of a shortest solution, which may take making the puzzle.
pub fn share_puzzle(
    date: Date,
    fewest: impl FnOnce() -> u64,
    store: &mut Store,
) -> Result<String, Failure> {
    let progress = store.progress()?;
    let solved = progress.daily_puzzle(date);
    match solved.and_then(|_| Share::of_puzzle(date, fewest(), &progress, charset())) {
        Some(share) => Ok(share.text()),
        None => Err(Failure::Data(format!("you have not solved the puzzle of {date}"))),
    }
}

fn charset() -> Charset {
    if TermCaps::from_environment().unicode { Charset::Unicode } else { Charset::Ascii }
}
