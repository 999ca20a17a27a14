//! The last weeks of daily games, with their medals, and of daily puzzles.

use crate::levels::daily::Medals;
use crate::saves::Progress;
use crate::text::Date;
use crate::view::{Line, Tone};

pub const WIDTH: u16 = 21;
const WEEKS_SHOWN: u64 = 3;

/// The weeks up to today's, under the names of the days.
pub fn weeks(progress: &Progress, today: Date) -> Vec<Line> {
    let names = Date::WEEKDAYS.map(|name| Line::toned(format!("{name:.2} "), Tone::Dim));
    let mut lines = vec![Line::joined(names, "")];
    let days_shown = 7 * (WEEKS_SHOWN - 1) + today.days_since_monday();
    let first = today.day_number().saturating_sub(days_shown);
    for monday in (first..=today.day_number()).step_by(7) {
        let days = (monday..monday + 7).map(Date::from_day_number);
        lines.push(Line::joined(days.map(|date| day(date, progress, today)), ""));
    }
    lines
}

/// A day that was played has marks in place of its number, which also works without colour: `P` for
/// its puzzle, and a letter for the medal of its game. The days that count for a streak are on a patch.
fn day(date: Date, progress: &Progress, today: Date) -> Line {
    let result = progress.day(date);
    let puzzle = if progress.daily_puzzle(date).is_some() { "P" } else { "" };
    let (marks, tone) = match result.and_then(|day| Medals::on(date).earned_by(day.best)) {
        Some(medal) => (puzzle.to_owned() + ["B", "S", "G"][medal as usize], Tone::Medal(medal)),
        None if !puzzle.is_empty() => (puzzle.to_owned(), Tone::Good),
        None if result.is_some() => ("-".to_owned(), Tone::Dim),
        None if date > today => (String::new(), Tone::Dim),
        None if date == today => (date.day_of_month().to_string(), Tone::Plain),
        None => (date.day_of_month().to_string(), Tone::Dim),
    };
    let cell = Line::toned(format!("{marks:>2} "), tone);
    if progress.counts_for_streak(date) { cell.on_a_patch() } else { cell }
}

pub fn streaks(progress: &Progress, today: Date) -> Line {
    if progress.longest_streak() == 0 {
        return Line::toned("Play daily for a streak", Tone::Dim);
    }
    let streak = Line::figure("Streak", progress.streak(today));
    Line::joined([streak, Line::figure("Longest", progress.longest_streak())], "  ")
}
