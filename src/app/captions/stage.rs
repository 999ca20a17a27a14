//! The stages of a campaign.

use super::status;
use crate::app::round::Round;
use crate::app::series::StageRun;
use crate::app::session::Session;
use crate::app::wording::{self, Glyphs, Names, counted};
use crate::game::Position;
use crate::levels::campaign::Campaign;
use crate::options::Settings;
use crate::saves::Progress;
use crate::view::{Bars, Dialog, Line, Row, Tone};

/// The player's progress in a few words.
pub fn summary(progress: &Progress, campaign: &Campaign) -> String {
    match progress.stars(campaign) {
        0 => counted(campaign.ids.len() as u64, "stage") + " to clear",
        stars => format!("{stars} of {} stars", campaign.ids.len() * 3),
    }
}

pub fn stars(earned: u8, glyphs: Glyphs) -> String {
    (0..3)
        .map(|star| if star < earned { glyphs.pick("★", "*") } else { glyphs.pick("☆", ".") })
        .collect()
}

/// The moves that two stars and three stars allow.
pub fn targets([two, three]: [u64; 2], glyphs: Glyphs) -> Line {
    let target = |count, moves| {
        Line::toned(stars(count, glyphs), Tone::Accent).and(Line::plain(format!(": {moves}")))
    };
    Line::toned("Moves for ", Tone::Dim).and(Line::joined([target(2, two), target(3, three)], "  "))
}

/// The best stars that are still possible, and the moves that they allow.
fn next_target([two, three]: [u64; 2], position: &Position, glyphs: Glyphs) -> Line {
    let (count, limit) = match position.moves {
        moves if moves <= three => (3, format!(" up to {three}")),
        moves if moves <= two => (2, format!(" up to {two}")),
        _ => (1, String::new()),
    };
    let stars = Line::toned(format!("  {}", stars(count, glyphs)), Tone::Accent);
    Line::figure("Moves", position.moves).and(stars).and(Line::toned(limit, Tone::Dim))
}

pub fn status(
    run: &StageRun,
    round: &Round,
    names: &Names,
    settings: &Settings,
    glyphs: Glyphs,
) -> Bars {
    let position = round.shown();
    let to_go = |index| match position.meals_to_go(index) {
        Some(0) | None => "Door open!".to_owned(),
        Some(meals) => format!("Eat {meals}"),
    };
    let mut figures = match position.snakes.len() {
        1 if position.may_leave(0) => vec![Line::badge(to_go(0), Tone::Good)],
        1 => vec![Line::bold(to_go(0), Tone::Plain)],
        _ => {
            let side = |index| {
                Line::badge(
                    format!("{}: {}", names.of(index), to_go(index).to_lowercase()),
                    Tone::Snake(index),
                )
            };
            vec![side(0), side(1)]
        }
    };
    figures.extend(status::clock(position));
    figures.push(next_target(run.targets, position, glyphs));
    let lead = status::lead(round, settings);
    let name = || Line::bold(&round.session().recording().title, Tone::Plain);
    Bars { figures, extras: vec![lead.unwrap_or_else(name)], hints: Vec::new() }
}

pub fn ending(run: &StageRun, session: &Session, names: &Names, glyphs: Glyphs) -> Dialog {
    let Some(result) = session.stage_result() else {
        let mut rows = wording::causes(session, names);
        if session.recording().assisted {
            rows.push(Row::centred("The autopilot earns no stars"));
            return Dialog::new("No stars", rows);
        }
        let to_go = session.position().meals_to_go(0).filter(|&meals| meals > 0);
        let to_go = to_go.map(|meals| format!("{} to go", counted(meals.into(), "meal")));
        rows.push(Row::centred(to_go.unwrap_or_else(|| "The door was open!".into())));
        return Dialog { tone: Tone::Bad, ..Dialog::new("Not this time", rows) };
    };
    let earned = Line::bold(stars(result.stars, glyphs), Tone::Accent);
    let mut rows = vec![Row::Centred(
        earned.and(Line::plain(format!(" in {}", counted(result.moves, "move")))),
    )];
    if session.standing().is_some() {
        rows.extend(wording::causes(session, names));
    }
    rows.extend(run.to_beat.map(|old| match old.moves.checked_sub(result.moves) {
        Some(saved @ 1..) => {
            Row::Centred(Line::bold(format!("New best, by {saved}!"), Tone::Accent))
        }
        _ => Row::centred(format!("Your best is {}", old.moves)),
    }));
    rows.push(Row::Centred(targets(run.targets, glyphs)));
    Dialog::new(format!("{} cleared!", session.recording().title), rows)
}
