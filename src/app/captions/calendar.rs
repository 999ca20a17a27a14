//! The last weeks of daily games, with their medals.

use crate::levels::daily::Medals;
use crate::saves::Progress;
use crate::text::Date;
use crate::view::{Line, Tone};

pub const WIDTH: u16 = 21;
const WEEKS_SHOWN: u64 = 3;
const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/// The weeks up to today's, under the names of the days.
pub fn weeks(progress: &Progress, today: Date) -> Vec<Line> {
    let names = WEEKDAYS.map(|name| Line::toned(format!("{name} "), Tone::Dim));
    let mut lines = vec![Line::joined(names, "")];
    let days_shown = 7 * (WEEKS_SHOWN - 1) + today.days_since_monday();
    let first = today.day_number().saturating_sub(days_shown);
    for monday in (first..=today.day_number()).step_by(7) {
        let days = (monday..monday + 7).map(Date::from_day_number);
        lines.push(Line::joined(days.map(|date| day(date, progress, today)), ""));
    }
    lines
}

/// A day that was played has a mark in place of its number, which also works without colour. The
/// days that count for a streak are on a patch.
fn day(date: Date, progress: &Progress, today: Date) -> Line {
    let result = progress.day(date);
    let number = format!("{:2}", date.day_of_month());
    let (mark, tone) = match result.and_then(|day| Medals::on(date).earned_by(day.best)) {
        Some(medal) => ([" B", " S", " G"][medal as usize], Tone::Medal(medal)),
        None if result.is_some() => (" -", Tone::Dim),
        None if date > today => ("  ", Tone::Dim),
        None if date == today => (number.as_str(), Tone::Plain),
        None => (number.as_str(), Tone::Dim),
    };
    let cell = Line::toned(format!("{mark} "), tone);
    if result.is_some_and(|day| day.is_on_time) { cell.on_a_patch() } else { cell }
}

pub fn streaks(progress: &Progress, today: Date) -> Line {
    if progress.longest_streak() == 0 {
        return Line::toned("Play daily for a streak", Tone::Dim);
    }
    let streak = Line::figure("Streak", progress.streak(today));
    Line::joined([streak, Line::figure("Longest", progress.longest_streak())], "  ")
}
