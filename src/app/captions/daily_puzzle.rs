//! What is said of the puzzle of a day, beyond what is said of any puzzle.

use super::calendar;
use super::daily::{SHARE_WIDTH, share_lines};
use super::share::Share;
use crate::app::context::Context;
use crate::app::puzzle::PuzzleRun;
use crate::app::wording::{Charset, counted};
use crate::levels::daily::puzzle::kind_of_day;
use crate::saves::Progress;
use crate::text::{Date, padded};
use crate::view::{Dialog, Line, Row, Tone};

/// A narrower window has no room for the calendar beside the text to share.
const TWO_COLUMNS_FROM: u16 = 62;

/// As in "Monday: a gentle one".
pub fn kind(date: Date) -> String {
    format!("{}: {}", date.weekday(), kind_of_day(date))
}

/// Today's puzzle in a few words.
pub fn summary(progress: &Progress, today: Date) -> String {
    match progress.daily_puzzle(today) {
        Some(best) => format!("solved in {}", counted(best.moves, "move")),
        None => kind(today),
    }
}

/// Adds the kind of day, the text to share and the calendar, if this is a daily puzzle.
pub fn add_to_card(
    card: &mut Dialog,
    run: &PuzzleRun,
    fewest: u64,
    charset: Charset,
    cx: &Context,
) {
    let (progress, today) = (&cx.records.progress, cx.today());
    let Some(date) = run.date() else { return };
    let Some(share) = Share::of_puzzle(date, fewest, progress, charset) else { return };
    card.rows.insert(1, Row::Centred(Line::toned(kind(date), Tone::Dim)));
    card.rows.push(Row::blank());
    let mut lines = share_lines(share, run.was_sent_to_clipboard, cx);
    if cx.window.width >= TWO_COLUMNS_FROM {
        let beside = calendar::weeks(progress, today)
            .into_iter()
            .chain([calendar::streaks(progress, today)]);
        for (line, right) in lines.iter_mut().zip(beside) {
            let gap = Line::plain(padded("", SHARE_WIDTH.saturating_sub(line.width()) + 2));
            *line = line.clone().and(gap).and(right);
        }
    }
    card.rows.extend(lines.into_iter().map(Row::Left));
}
