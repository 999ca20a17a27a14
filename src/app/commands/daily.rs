//! `snake daily`, and the lines that are made for pasting into a chat.

use super::Failure;
use crate::app::captions::daily::twist_on;
use crate::app::wording::counted;
use crate::game::{GameState, Named, Outcome};
use crate::saves::{BestOf, Playback, Recording, Store, store};
use crate::term::TermCaps;
use crate::term::clock::unix_time;
use crate::text::{Date, clock_time};

const PICTURE_WIDTH: u64 = 18;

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

/// The day's best run in three lines of plain text.
pub fn share(date: Date, store: &mut Store) -> Result<String, Failure> {
    let progress = store.progress()?;
    let unplayed = || Failure::Data(format!("you have no result for the daily game of {date}"));
    let day = progress.day(date).ok_or_else(unplayed)?;
    let tries =
        if day.tries > 1 { format!(", best of {} tries", day.tries) } else { String::new() };
    let streak = match progress.streak(date) {
        days @ 2.. if day.is_on_time => format!(", {days} days in a row"),
        _ => String::new(),
    };
    let mut lines = format!(
        "snake daily {date}: {}\n{}{tries}{streak}\n",
        twist_on(date).name(),
        counted(day.best, "point")
    );
    if let Some(best) =
        store.best_path(BestOf::Day(date)).and_then(|path| store::read::<Playback>(&path).ok())
    {
        lines += &(picture(best.recording(), TermCaps::from_environment().unicode) + "\n");
    }
    Ok(lines)
}

/// A bar for the points of each part of the time that the clock allows, and a cross for a crash.
fn picture(run: &Recording, unicode: bool) -> String {
    let allowed = run.setup.rules.time_limit().map_or(run.result.moves, u64::from);
    let mut game = GameState::new(&run.setup);
    let points_in = |part: &[_]| {
        let meals = part.iter().filter_map(|&turns| game.step(turns).snakes[0]?.meal);
        meals.map(|meal| meal.points).sum()
    };
    let points: Vec<u64> =
        run.moves.chunks(allowed.div_ceil(PICTURE_WIDTH).max(1) as usize).map(points_in).collect();

    let bars: Vec<char> = if unicode { "▁▂▃▄▅▆▇█" } else { "_.-=+*#" }.chars().collect();
    let most = points.iter().copied().fold(1, u64::max);
    let bar = |&points: &u64| bars[(points * (bars.len() as u64 - 1)).div_ceil(most) as usize];
    let end = match run.result.outcome {
        Some(Outcome::Crashed) => format!("x out at {}", clock_time(run.played)),
        Some(_) => "| full time".to_owned(),
        None => format!("> left at {}", clock_time(run.played)),
    };
    points.iter().map(bar).collect::<String>() + &end
}
