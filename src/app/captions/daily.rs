//! Tries at the game of one day.

use std::time::Duration;

use super::share::{Share, SharedLine};
use super::{calendar, ending, status};
use crate::app::context::Context;
use crate::app::names::Names;
use crate::app::runner::Runner;
use crate::app::series::DailyRun;
use crate::app::wording::{capitalised, counted, hint};
use crate::game::Named;
use crate::levels::daily::{Daily, Medal, Medals};
use crate::options::{Action, Settings};
use crate::saves::Progress;
use crate::text::{self, Date};
use crate::view::{Bars, Dialog, Line, Row, Tone};

/// The widest line of the text to share that is not broken.
pub const SHARE_WIDTH: u16 = 33;
const TWO_COLUMNS_FROM: u16 = 46;

/// Today's game in a few words.
pub fn summary(progress: &Progress, today: Date) -> String {
    let Some(day) = progress.day(today) else {
        return match progress.streak(today) {
            days @ 2.. if !progress.counts_for_streak(today) => {
                format!("keep your {days}-day streak")
            }
            _ => "play for today's medal".to_owned(),
        };
    };
    match Medals::on(today).earned_by(day.best) {
        Some(medal) => format!("{} medal won today", medal.name()),
        None => format!("{} today, no medal yet", counted(day.best, "point")),
    }
}

/// On the right stand the medal that this try has earned, and what there is left to win today.
pub fn status(run: &DailyRun, runner: &Runner, settings: &Settings) -> Bars {
    let mut figures = status::score(runner.shown());
    figures.extend(status::lead(runner, settings));
    let (medals, score) = (Medals::on(run.date), runner.shown().tally().score);
    let mut extras = Vec::new();
    if !runner.session().recording().assisted {
        let earned = medals
            .earned_by(score)
            .map(|medal| Line::badge(capitalised(medal.name()), Tone::Medal(medal)));
        let best = run.to_beat.unwrap_or(0);
        let aim = match medals.next_after(score.max(best)) {
            Some(medal) => target(medals, medal),
            None if score > best => Line::bold("New best!", Tone::Accent),
            None => Line::figure("Best", best),
        };
        // Where room is short, the aim is the one that stays.
        extras.extend([aim].into_iter().chain(earned));
    }
    Bars { figures, extras, hints: Vec::new() }
}

/// The day's best and the medals beyond it, for a try that has no briefing.
pub fn advice(run: &DailyRun) -> Line {
    let (medals, best) = (Medals::on(run.date), run.to_beat.unwrap_or(0));
    let own = medals.earned_by(best).map(|_| Line::figure("Your best is", best));
    let beyond = Medal::all().filter(|&medal| medals.score_for(medal) > best);
    Line::joined(own.into_iter().chain(beyond.map(|medal| target(medals, medal))), "  ")
}

/// It is small, so that it fits between the snake, the first apple and the portals.
pub fn briefing(run: &DailyRun, cx: &Context) -> Dialog {
    let (progress, today) = (&cx.records.progress, cx.today());
    let (day, medals) = (progress.day(run.date), Medals::on(run.date));
    let rung = |medal: Medal| {
        let needed = Line::bold(format!(" {:>4} ", medals.score_for(medal)), Tone::Medal(medal));
        medal_name(medal, medals, day.map_or(0, |day| day.best)).and(needed)
    };
    let mut ladder = Vec::from([Medal::Gold, Medal::Silver, Medal::Bronze].map(rung));
    ladder.push(match day {
        Some(day) => {
            Line::joined([Line::figure("Best", day.best), Line::figure("Tries", day.tries)], "  ")
        }
        None => Line::toned("Unlimited tries", Tone::Dim),
    });
    let twist = Daily::on(run.date).twist;
    let mut lines = vec![Line::bold(twist.about(), Tone::Plain), Line::default()];
    let weeks = calendar::weeks(progress, today);
    if cx.window.width >= TWO_COLUMNS_FROM {
        let width = ladder.iter().map(Line::width).max().unwrap_or(0);
        lines.extend(ladder.into_iter().zip(weeks).map(|(left, right)| {
            Line::joined([centred(left, width), centred(right, calendar::WIDTH)], "  ")
        }));
    } else {
        lines.extend(ladder.into_iter().chain([Line::default()]).chain(weeks));
    }
    // Where room is short, lines are left out from the end.
    let tip = Line::plain("Eat quickly to multiply your points.");
    lines.extend([Line::default(), tip, calendar::streaks(progress, today)]);
    let title = format!("Daily {}: {}", run.date, twist.name());
    Dialog { footer: next_game(run, cx), ..Dialog::new(title, lines.into_iter().map(Row::Centred)) }
}

fn centred(line: Line, width: u16) -> Line {
    let spare = usize::from(width.saturating_sub(line.width()));
    Line::plain(" ".repeat(spare / 2)).and(line).and(Line::plain(" ".repeat(spare - spare / 2)))
}

pub fn card(run: &DailyRun, runner: &Runner, names: &Names, cx: &Context) -> Dialog {
    let mut dialog = result(run, runner, names);
    dialog.rows.push(Row::blank());
    if let Some(share) = Share::after(runner, run.date, &cx.records.progress, cx.charset(runner)) {
        dialog
            .rows
            .extend(share_lines(share, run.was_sent_to_clipboard, cx).into_iter().map(Row::Left));
    }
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
pub fn share_lines(share: Share, was_sent_to_clipboard: bool, cx: &Context) -> Vec<Line> {
    let keys = &cx.settings.bindings;
    let (heading, footnote) = if was_sent_to_clipboard && cx.has_copied {
        (Line::bold("Copied to the clipboard:", Tone::Good), Line::default())
    } else if was_sent_to_clipboard {
        // A terminal does not answer whether it has copied, and many never do.
        let asked = Line::bold("Asked your terminal to copy:", Tone::Plain);
        (asked, hint(keys, Action::Quit, "prints it, to select by mouse"))
    } else {
        let key = Line::bold(keys.name(Action::Copy), Tone::Accent);
        (key.and(Line::toned(" copies this to share:", Tone::Accent)), Line::default())
    };
    let mut lines = vec![heading];
    for SharedLine { stand_in, words, .. } in share.lines {
        match words.rsplit_once(", ") {
            Some((start, end)) if stand_in.width() + text::width(&words) > SHARE_WIDTH => {
                lines.extend([stand_in.and(Line::plain(format!("{start},"))), Line::plain(end)]);
            }
            _ => lines.push(stand_in.and(Line::plain(&words))),
        }
    }
    lines.push(footnote);
    lines
}

/// It is lit if `score` earns it.
fn medal_name(medal: Medal, medals: Medals, score: u64) -> Line {
    let name = Line::toned(format!("{:^8}", capitalised(medal.name())), Tone::Medal(medal));
    if score >= medals.score_for(medal) { name.on_a_patch() } else { name }
}

/// The medals over their scores.
fn medal_table(date: Date, score: u64) -> [Line; 2] {
    let medals = Medals::on(date);
    let name = |medal| medal_name(medal, medals, score);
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
