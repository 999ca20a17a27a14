//! The items of the status and hint lines that several activities share.

use crate::app::ghost::Lead;
use crate::app::names::Names;
use crate::app::phase::Phase;
use crate::app::runner::Runner;
use crate::app::session::Session;
use crate::app::wording::{Charset, counted, hint};
use crate::game::{Levels, MEAL_POINTS, Position};
use crate::options::{Action, Bindings, Settings};
use crate::players::Outlook;
use crate::text::clock_time;
use crate::view::{Bars, Line, Tone};

const BONUS_BAR: u32 = 5;
/// From so many seconds before an end or a change, its time is shown as a warning.
const URGENT_SECONDS: u64 = 10;

pub fn solo(position: &Position, charset: Charset) -> Bars {
    let mut figures = score(position);
    figures.push(Line::figure("Length", position.snakes[0].length()));
    figures.extend(level(position));
    figures.extend(apples_eaten(position, 0).map(|apples| Line::figure("Apples", apples)));
    Bars { figures, extras: bonus(position, charset).into_iter().collect(), hints: Vec::new() }
}

/// The score and, in a game against the clock, the time and the next points.
pub fn score(position: &Position) -> Vec<Line> {
    let mut figures = vec![Line::figure("Score", position.snakes[0].score())];
    figures.extend(clock(position));
    figures.extend(next_meal(position));
    figures
}

/// `wins` are the rounds won, where there are several.
pub fn duel(position: &Position, names: &Names, wins: Option<[u32; 2]>) -> Bars {
    let side = |index: usize| {
        let wins = wins
            .map(|wins| format!(": {}", counted(wins[index].into(), "win")))
            .unwrap_or_default();
        Line::badge(format!("{}{wins}", names.of(index)), Tone::Snake(index))
    };
    let mut figures: Vec<Line> = names.order.map(side).into();
    let [left, right] = names.order;
    let both = |value: &dyn Fn(usize) -> u64| format!("{} vs {}", value(left), value(right));
    figures.extend(clock(position));
    if position.moves_left().is_some() {
        figures.push(Line::figure("Score", both(&|index| position.snakes[index].score())));
    }
    figures.push(Line::figure("Length", both(&|index| position.snakes[index].length() as u64)));
    if let (Some(moves), None) = (position.closes_in(), position.outcome) {
        let seconds = seconds(position, moves);
        if seconds <= URGENT_SECONDS {
            figures.push(Line::bold(format!("Walls close in {seconds} s"), Tone::Bad));
        }
    }
    Bars { figures, extras: level(position).into_iter().collect(), hints: Vec::new() }
}

/// As in "3 of 8", where there is a quota.
pub fn apples_eaten(position: &Position, snake: usize) -> Option<String> {
    let quota = position.rules.goal?.quota;
    Some(format!("{} of {quota}", quota - position.meals_to_go(snake)?))
}

fn level(position: &Position) -> Option<Line> {
    (position.rules.levels != Levels::Never).then(|| Line::figure("Level", position.level()))
}

/// How long so many moves take at the present speed, rounded up.
fn seconds(position: &Position, moves: u64) -> u64 {
    (position.rules.pace.period(position.level()).as_secs_f64() * moves as f64).ceil() as u64
}

pub fn clock(position: &Position) -> Option<Line> {
    let seconds = seconds(position, position.moves_left()?);
    let tone = if seconds <= URGENT_SECONDS { Tone::Bad } else { Tone::Plain };
    let time = clock_time(std::time::Duration::from_secs(seconds));
    Some(Line::toned("Time ", Tone::Dim).and(Line::bold(time, tone)))
}

/// What the next apple scores, which quick meals raise.
fn next_meal(position: &Position) -> Option<Line> {
    position.moves_left().filter(|_| position.outcome.is_none())?;
    let tone = if position.multiplier(0) > 1 { Tone::Accent } else { Tone::Plain };
    let points = MEAL_POINTS * u64::from(position.level() * position.multiplier(0));
    Some(Line::toned("Next apple ", Tone::Dim).and(Line::bold(format!("+{points}"), tone)))
}

pub fn bonus(position: &Position, charset: Charset) -> Option<Line> {
    let bonus = position.bonus.filter(|_| position.outcome.is_none())?;
    let left =
        (u32::from(bonus.moves_left) * BONUS_BAR).div_ceil(position.rules.bonus_moves.into());
    let bar = format!("{:<1$}", charset.pick("■", "*").repeat(left as usize), BONUS_BAR as usize);
    Some(Line::toned("Bonus ", Tone::Dim).and(Line::toned(bar, Tone::Accent)))
}

/// How the player stands against the ghost, if there is one and the race is on.
pub fn lead(runner: &Runner, settings: &Settings) -> Option<Line> {
    let ghost = runner.visible_ghost(settings).filter(|_| runner.shown().moves > 0)?;
    let (lead, amount) = match ghost.lead(runner.session().position())? {
        Lead::Points(lead) => (lead, lead.unsigned_abs().to_string()),
        Lead::Moves(lead) => (lead, counted(lead.unsigned_abs(), "move")),
    };
    Some(match lead {
        0 => Line::toned("Tied with the ghost", Tone::Dim),
        1.. => Line::bold(format!("{amount} ahead"), Tone::Good),
        _ => Line::bold(format!("{amount} behind"), Tone::Bad),
    })
}

pub fn outlook(session: &Session) -> Option<Line> {
    if session.is_over() {
        return None;
    }
    let words = match session.controllers.autopilot()?.outlook() {
        Outlook::Certain => "Autopilot: sure to win",
        Outlook::Recovering => "Autopilot: untangling",
        Outlook::NoPromise => "Autopilot: may not win",
    };
    Some(Line::badge(words, Tone::Plain))
}

pub fn speed_hint(runner: &Runner, keys: &Bindings) -> Line {
    let both = format!("{}/{}", keys.name(Action::Faster), keys.name(Action::Slower));
    Line::hint(both, &format!("speed {}", runner.moves_per_second()))
}

pub fn pause_hint(runner: &Runner, keys: &Bindings) -> Line {
    let meaning = match runner.phase() {
        Phase::Over { .. } => "again",
        Phase::Waiting | Phase::Thinking | Phase::Paused(_) => "go on",
        Phase::Countdown { .. } | Phase::Running | Phase::Setback { .. } => "pause",
    };
    hint(keys, Action::Pause, meaning)
}
