//! Tries at the game of one day.

use super::status;
use crate::app::round::Round;
use crate::app::series::DailyRun;
use crate::app::session::Session;
use crate::app::wording::{self, Glyphs, Names, counted};
use crate::game::{Named, Twist};
use crate::levels::daily::Daily;
use crate::options::Settings;
use crate::saves::Progress;
use crate::text::Date;
use crate::view::{Bars, Dialog, Line, Row, Tone};

const WEEKS_SHOWN: u64 = 3;

/// Today's game in a few words.
pub fn summary(progress: &Progress, today: Date) -> String {
    let twist = twist_on(today).name();
    match (progress.day(today), progress.streak(today)) {
        (Some(day), _) => format!("{twist}, best {}", day.best),
        (None, 0) => format!("today: {twist}"),
        (None, streak) => format!("{twist}, streak {streak}"),
    }
}

/// The twist that sets a day apart. Every day also has the clock.
pub fn twist_on(date: Date) -> Twist {
    Daily::on(date).twists.iter().next().unwrap_or(Twist::Clock)
}

/// The day's figures, and a mark for each of the last days: played, played later, or missed.
pub fn history(date: Date, progress: &Progress, today: Date, glyphs: Glyphs) -> Vec<Row> {
    let mark = |days_ago: u64| {
        let date = today.day_number().checked_sub(days_ago).map(Date::from_day_number);
        match date.and_then(|date| progress.day(date)) {
            Some(day) if day.is_on_time => Line::toned(glyphs.pick("■", "#"), Tone::Good),
            Some(_) => Line::toned(glyphs.pick("□", "o"), Tone::Plain),
            None => Line::toned(glyphs.pick("·", "."), Tone::Dim),
        }
    };
    let week = |weeks_ago: u64| Line::joined((0..7).rev().map(|day| mark(weeks_ago * 7 + day)), "");
    let weeks = Line::joined((0..WEEKS_SHOWN).rev().map(week), " ");
    let day = progress.day(date).unwrap_or_default();
    let figures = [
        Line::figure("Best", day.best),
        Line::figure("Tries", day.tries),
        Line::figure("Streak", progress.streak(today)),
    ];
    vec![
        Row::Centred(Line::joined(figures, "  ")),
        Row::Centred(Line::toned(format!("Last {WEEKS_SHOWN} weeks "), Tone::Dim).and(weeks)),
    ]
}

pub fn status(date: Date, round: &Round, settings: &Settings, glyphs: Glyphs) -> Bars {
    let mut figures = status::score(round.shown());
    figures.extend(status::lead(round, settings));
    let mut extras = Vec::from_iter(status::bonus(round.shown(), glyphs));
    extras.push(Line::figure("Daily", date));
    Bars { figures, extras, hints: Vec::new() }
}

pub fn briefing(date: Date, history: Vec<Row>) -> Dialog {
    let twists = [twist_on(date), Twist::Clock].map(|twist| Row::centred(twist.about()));
    let rows = twists.into_iter().chain([Row::blank()]).chain(history);
    Dialog::new(format!("Daily {date}: {}", twist_on(date).name()), rows)
}

pub fn ending(run: &DailyRun, session: &Session, names: &Names, history: Vec<Row>) -> Dialog {
    let score = session.position().tally().score;
    let mut dialog = wording::solo_ending(session, names);
    dialog.rows.extend(match run.to_beat {
        _ if session.recording().assisted => Some(Row::centred(wording::NOT_COUNTED)),
        Some(best) if score > best => {
            Some(Row::Centred(Line::bold("The day's new best!", Tone::Accent)))
        }
        Some(best) if score < best => {
            Some(Row::centred(format!("{} short of your best", counted(best - score, "point"))))
        }
        _ => None,
    });
    dialog.rows.extend(history);
    dialog
}
