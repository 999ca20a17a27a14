//! The keys that are offered under a game that a person plays.

use super::{daily, duel, puzzle, status};
use crate::app::context::Context;
use crate::app::phase::Phase;
use crate::app::runner::Runner;
use crate::app::series::{Onward, Series};
use crate::app::session::Session;
use crate::app::wording::hint;
use crate::game::Duel;
use crate::options::Action;
use crate::view::{Line, Tone};

/// Advice is left out unless the line has this much room beside it.
const ROOM_BESIDE_ADVICE: u16 = 8;

pub fn line(runner: &Runner, series: &Series, at_start_screen: bool, cx: &Context) -> Vec<Line> {
    let (session, keys) = (runner.session(), &cx.settings.bindings);
    let (menu, help) = (hint(keys, Action::Menu, "menu"), hint(keys, Action::Help, "help"));
    let pause = status::pause_hint(runner, keys);
    let read_again =
        (runner.is_waiting() && cx.campaign.is_draft && series.has_a_file(&cx.campaign))
            .then(|| hint(keys, Action::Restart, "read the file again"));
    let mut hints = Vec::new();
    if let Series::Puzzle(_, run) = series
        && !runner.is_over()
    {
        hints.extend(puzzle::key_hints(run, runner, keys));
        hints.extend(read_again);
        hints.extend([help, menu]);
        return hints;
    }
    match runner.phase() {
        Phase::Over { .. } => {
            hints.extend(next_keys(session, series, cx));
            hints.extend([menu, help]);
        }
        _ if session.has_autopilot() => {
            hints.extend(status::outlook(session));
            hints.extend([
                Line::hint("arrows", "take over"),
                status::speed_hint(runner, keys),
                pause,
            ]);
        }
        Phase::Waiting | Phase::Thinking => {
            if let Some(advice) = advice(session, series, cx)
                && advice.width() + ROOM_BESIDE_ADVICE <= cx.window.width
            {
                hints.push(advice);
            }
            if !at_start_screen {
                hints.push(Line::hint("arrows", "start"));
            }
            hints.extend(read_again);
            hints.extend([menu, help]);
        }
        Phase::Countdown { .. } => {
            hints.push(Line::plain("Each of you may pick a first direction"))
        }
        Phase::Paused(_) => {
            let is_mid_match = session.standing().is_some_and(Duel::has_score);
            let restart = if is_mid_match { "give up the match" } else { "restart" };
            hints.extend([pause, hint(keys, Action::Restart, restart), menu, help])
        }
        Phase::Running | Phase::Setback { .. } => {
            hints.extend([Line::hint("arrows", "steer"), pause, menu]);
            if series.is_a_challenge() {
                hints.push(hint(keys, Action::Restart, "retry"));
            } else {
                hints.push(help);
            }
        }
    }
    hints
}

/// The keys that lead on from a game that has ended, the most likely first.
fn next_keys(session: &Session, series: &Series, cx: &Context) -> Vec<Line> {
    let keys = &cx.settings.bindings;
    let onward = series.onward(session, cx);
    let mut hints = match onward {
        Some(Onward::Stage(_)) => vec![Line::hint("Enter", "next stage")],
        Some(Onward::Finale) => vec![Line::hint("Enter", "your prize")],
        Some(Onward::Puzzle(_)) => vec![Line::hint("Enter", "next puzzle")],
        Some(Onward::PuzzlePage) => vec![Line::hint("Enter", "puzzles")],
        None => Vec::new(),
    };
    let restart = match series {
        Series::Match(_) if series.undecided_match(session).is_some() => "next round",
        Series::Solo(..) | Series::Match(_) => "play again",
        Series::Stage(_) | Series::Puzzle(..) => "retry",
        Series::Daily(_) => "try again",
        Series::Race => "race again",
    };
    hints.push(hint(keys, Action::Restart, restart));
    match series {
        _ if onward == Some(Onward::PuzzlePage) => {}
        Series::Puzzle(_, run) if run.listed.is_some() => {
            hints.push(hint(keys, Action::Puzzles, "puzzles"))
        }
        Series::Stage(_) | Series::Puzzle(..) => hints.push(hint(keys, Action::Campaign, "map")),
        Series::Solo(..) | Series::Match(_) | Series::Daily(_) | Series::Race => {}
    }
    hints
}

/// A line to read before the first move.
fn advice(session: &Session, series: &Series, cx: &Context) -> Option<Line> {
    Some(match series {
        Series::Match(_) => duel::advice(session, &cx.records.progress),
        Series::Race => Line::bold("Race the ghost", Tone::Plain),
        Series::Daily(run) if !run.has_briefing => daily::advice(run),
        Series::Solo(..) | Series::Stage(_) | Series::Puzzle(..) | Series::Daily(_) => return None,
    })
}
