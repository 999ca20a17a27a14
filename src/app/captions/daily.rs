//! Tries at the game of one day.

use std::time::Duration;

use super::share::Share;
use super::{calendar, ending, status};
use crate::app::context::Context;
use crate::app::names::Names;
use crate::app::runner::Runner;
use crate::app::series::DailyRun;
use crate::app::wording::{capitalised, counted, hint};
use crate::game::{Named, Twist};
use crate::levels::daily::{Daily, Medal, Medals};
use crate::options::{Action, Settings};
use crate::saves::Progress;
use crate::text::{self, Date};
use crate::view::{Bars, Dialog, Line, Row, Tone};

/// The widest line of the text to share that is not broken.
const SHARE_WIDTH: u16 = 31;
const MEDAL_TABLE_WIDTH: u16 = 26;
const TWO_COLUMNS_FROM: u16 = 56;

/// Today's game in a few words.
pub fn summary(progress: &Progress, today: Date) -> String {
    let Some(day) = progress.day(today) else {
        return match progress.streak(today) {
            0 | 1 => "play for today's medal".to_owned(),
            days => format!("keep your {days}-day streak"),
        };
    };
    match Medals::on(today).earned_by(day.best) {
        Some(medal) => format!("{} medal won today", medal.name()),
        None => format!("{} today, no medal yet", counted(day.best, "point")),
    }
}

/// On the right stand the medal that this try has earned, and the score for the next.
pub fn status(date: Date, runner: &Runner, settings: &Settings) -> Bars {
    let mut figures = status::score(runner.shown());
    figures.extend(status::lead(runner, settings));
    let (medals, score) = (Medals::on(date), runner.shown().tally().score);
    let mut extras = Vec::new();
    if !runner.session().recording().assisted {
        let earned = medals
            .earned_by(score)
            .map(|medal| Line::badge(capitalised(medal.name()), Tone::Medal(medal)));
        let next = medals.next_after(score).map(|medal| target(medals, medal));
        extras.extend(earned.into_iter().chain(next));
    }
    Bars { figures, extras, hints: Vec::new() }
}

/// The day's three scores in a line, for a try that has no briefing.
pub fn advice(date: Date) -> Line {
    Line::joined(Medal::all().map(|medal| target(Medals::on(date), medal)), "  ")
}

/// It is low and wide where the window allows, so that it fits above or below the first apple.
pub fn briefing(run: &DailyRun, cx: &Context) -> Dialog {
    let (progress, today) = (&cx.records.progress, cx.today());
    let day = progress.day(run.date);
    let mut medals = Vec::from(medal_table(run.date, day.map_or(0, |day| day.best)));
    medals.push(match day {
        Some(day) => {
            let figures = [Line::figure("Your best", day.best), Line::figure("Tries", day.tries)];
            Line::joined(figures, "  ")
        }
        None => Line::toned("Try as often as you like", Tone::Dim),
    });
    medals.push(calendar::streaks(progress, today));
    let twist = Daily::on(run.date).twist;
    let about = format!("{}: {}", capitalised(twist.name()), twist.about().to_lowercase());
    let mut lines =
        vec![Line::bold(about, Tone::Plain), Line::plain(Twist::Clock.about()), Line::default()];
    let weeks = calendar::weeks(progress, today);
    if cx.window.width >= TWO_COLUMNS_FROM {
        lines.extend(medals.into_iter().zip(weeks).map(side_by_side));
    } else {
        lines.extend(medals.into_iter().chain([Line::default()]).chain(weeks));
    }
    let dialog = Dialog::new(format!("Daily {}", run.date), lines.into_iter().map(Row::Centred));
    Dialog { footer: next_game(run, cx), ..dialog }
}

fn side_by_side((left, right): (Line, Line)) -> Line {
    let centred = |line: Line, width: u16| {
        let spare = usize::from(width.saturating_sub(line.width()));
        Line::plain(" ".repeat(spare / 2)).and(line).and(Line::plain(" ".repeat(spare - spare / 2)))
    };
    Line::joined([centred(left, MEDAL_TABLE_WIDTH), centred(right, calendar::WIDTH)], "  ")
}

pub fn card(run: &DailyRun, runner: &Runner, names: &Names, cx: &Context) -> Dialog {
    let mut dialog = result(run, runner, names);
    dialog.rows.push(Row::blank());
    dialog.rows.extend(share_rows(run, runner, cx));
    dialog.rows.push(Row::Centred(next_game(run, cx)));
    Dialog { least_width: SHARE_WIDTH, ..dialog }
}

/// How this try went. A medal takes the title, however the try ended.
fn result(run: &DailyRun, runner: &Runner, names: &Names) -> Dialog {
    let session = runner.session();
    let score = session.position().tally().score;
    let mut dialog = ending::solo(session, names);
    dialog.rows = ending::causes(session, names);
    if session.recording().assisted {
        dialog.rows.push(Row::centred(ending::NOT_COUNTED));
        return dialog;
    }
    if let Some(medal) = Medals::on(run.date).earned_by(score) {
        dialog.title = format!("{} medal!", capitalised(medal.name()));
        dialog.tone = Tone::Medal(medal);
    }
    let against_best = match run.to_beat {
        Some(best) if score > best => Line::bold(", your new best!", Tone::Accent),
        Some(best) if score < best => Line::toned(format!(" (your best: {best})"), Tone::Dim),
        Some(_) | None => Line::default(),
    };
    let points = Line::bold(counted(score, "point"), Tone::Plain);
    dialog.rows.push(Row::Centred(points.and(against_best)));
    dialog.rows.extend(medal_table(run.date, score).map(Row::Centred));
    dialog
}

/// The text to share, and what the player can know about copying it.
fn share_rows(run: &DailyRun, runner: &Runner, cx: &Context) -> Vec<Row> {
    let (keys, charset) = (&cx.settings.bindings, cx.charset(runner));
    let Some(share) = Share::after(runner, run.date, &cx.records.progress, charset) else {
        return Vec::new();
    };
    let (heading, footnote) = if run.was_sent_to_clipboard && cx.has_copied {
        (Line::bold("Copied to the clipboard:", Tone::Good), Line::default())
    } else if run.was_sent_to_clipboard {
        // A terminal does not answer whether it has copied, and many never do.
        let asked = Line::bold("Asked your terminal to copy:", Tone::Plain);
        (asked, hint(keys, Action::Quit, "prints it, to select by mouse"))
    } else {
        let key = Line::bold(keys.name(Action::Copy), Tone::Accent);
        (key.and(Line::toned(" copies this to share:", Tone::Accent)), Line::default())
    };
    let mut lines = vec![heading];
    for line in &share.lines {
        match line.rsplit_once(", ") {
            Some((start, end)) if text::width(line) > SHARE_WIDTH => {
                lines.extend([Line::plain(format!("{start},")), Line::plain(end)]);
            }
            _ => lines.push(Line::plain(line)),
        }
    }
    if let Some((medal, words)) = share.medal {
        // Many fonts have no emoji, so a dot stands in for the one in the text.
        lines.push(Line::toned(charset.pick("● ", ""), Tone::Medal(medal)).and(Line::plain(words)));
    }
    lines.push(footnote);
    lines.into_iter().map(Row::Left).collect()
}

/// The medals over their scores. Those that `score` earns are lit.
fn medal_table(date: Date, score: u64) -> [Line; 2] {
    let medals = Medals::on(date);
    let name = |medal: Medal| match format!("{:^6}", capitalised(medal.name())) {
        name if score >= medals.score_for(medal) => Line::badge(name, Tone::Medal(medal)),
        name => Line::toned(format!(" {name} "), Tone::Medal(medal)),
    };
    let needed = |medal| Line::bold(format!("{:^8}", medals.score_for(medal)), Tone::Medal(medal));
    [Line::joined(Medal::all().map(name), " "), Line::joined(Medal::all().map(needed), " ")]
}

/// The day turns at midnight UTC, which for most players is no midnight.
fn next_game(run: &DailyRun, cx: &Context) -> Line {
    if run.has_expired(cx.today()) {
        return Line::bold("A new daily game is ready", Tone::Good);
    }
    Line::figure("Next daily in", hours_and_minutes(cx.rest_of_today()))
}

fn hours_and_minutes(time: Duration) -> String {
    let minutes = time.as_secs().div_ceil(60);
    match minutes / 60 {
        0 => format!("{minutes} min"),
        hours => format!("{hours} h {} min", minutes % 60),
    }
}

fn target(medals: Medals, medal: Medal) -> Line {
    let score = Line::bold(medals.score_for(medal).to_string(), Tone::Plain);
    Line::toned(format!("{} at ", capitalised(medal.name())), Tone::Medal(medal)).and(score)
}
