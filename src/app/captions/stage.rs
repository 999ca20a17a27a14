//! The stages of a campaign.

use super::{ending, status};
use crate::app::names::Names;
use crate::app::runner::Runner;
use crate::app::series::StageRun;
use crate::app::session::Session;
use crate::app::wording::{Charset, counted};
use crate::game::{Outcome, Position};
use crate::levels::campaign::{Campaign, Stage, StageKey};
use crate::options::Settings;
use crate::saves::{Hints, Progress, StageResult, StoredGame};
use crate::view::{Bars, Dialog, Line, Row, Tone};

/// A larger quota is shown by its figures alone.
const MOST_APPLES_DRAWN: u32 = 16;

/// The player's progress in a few words.
pub fn summary(progress: &Progress, campaign: &Campaign) -> String {
    match progress.stars(campaign) {
        0 => counted(campaign.ids.len() as u64, "stage") + " to clear",
        stars => format!("{stars} of {} stars", campaign.ids.len() * 3),
    }
}

pub fn stars(earned: u8, charset: Charset) -> Line {
    let missing = charset.pick("☆", ".").repeat(usize::from(3 - earned));
    Line::bold(charset.pick("★", "*").repeat(earned.into()), Tone::Accent)
        .and(Line::toned(missing, Tone::Dim))
}

/// What two stars and three stars need.
pub fn targets(stage: &Stage, charset: Charset) -> Vec<Line> {
    if stage.targets == Stage::NO_TARGETS {
        return Vec::new();
    }
    let [two, three] = stage.targets.map(|moves| counted(moves, "move"));
    let (two, three) = match stage.rival {
        Some(_) => (format!(" Win within {two}"), format!(" Reach the door within {three}")),
        None => (format!(" Get out within {two}"), format!(" Get out within {three}")),
    };
    vec![stars(2, charset).and(Line::plain(two)), stars(3, charset).and(Line::plain(three))]
}

/// Says that choosing this stage goes on from a save, if it does.
pub fn saved_attempt(stage: &StageKey, saves: &[StoredGame]) -> Option<Line> {
    let attempts = saves.iter().filter(|save| save.stage.as_ref() == Some(stage));
    let latest = attempts.max_by_key(|save| (save.written, save.id))?;
    Some(Line::bold(format!("Enter goes on from move {}.", latest.moves), Tone::Good))
}

pub fn status(
    run: &StageRun,
    runner: &Runner,
    names: &Names,
    settings: &Settings,
    charset: Charset,
) -> Bars {
    let position = runner.shown();
    let mut figures = Vec::new();
    if position.snakes.len() > 1 {
        let side = |snake| {
            let apples = status::apples_eaten(position, snake)?;
            Some(Line::badge(format!("{} {apples}", names.of(snake)), Tone::Snake(snake)))
        };
        let sides = Line::joined([0, 1].into_iter().filter_map(side), " ");
        figures.push(Line::toned("Apples ", Tone::Dim).and(sides));
    } else {
        figures.extend(apples(position, charset));
    }
    figures.extend(status::clock(position));
    let budget = star_budget(run.targets, position, charset);
    // Two snakes and a clock leave room for only one count of moves.
    if position.snakes.len() == 1 || budget.is_none() {
        figures.push(Line::figure("Moves", position.moves));
    }
    figures.extend(budget);
    let name = || Line::bold(&runner.session().recording().title, Tone::Plain);
    Bars {
        figures,
        extras: vec![status::lead(runner, settings).unwrap_or_else(name)],
        hints: Vec::new(),
    }
}

/// How far a lone snake is from opening the door.
pub fn apples(position: &Position, charset: Charset) -> Option<Line> {
    let (quota, to_go) = (position.rules.goal?.quota, position.meals_to_go(0)?);
    if to_go == 0 && position.outcome.is_none() {
        return Some(Line::badge("The door is open!", Tone::Good));
    }
    let figure = Line::figure("Apples", status::apples_eaten(position, 0)?);
    if quota > MOST_APPLES_DRAWN || position.moves_left().is_some() {
        return Some(figure);
    }
    let eaten = charset.pick("●", "o").repeat((quota - to_go) as usize);
    let left = charset.pick("○", ".").repeat(to_go as usize);
    Some(figure.and(Line::toned(format!(" {eaten}"), Tone::Bad)).and(Line::toned(left, Tone::Dim)))
}

/// The most stars that are still possible, and the moves that are left for them.
pub fn star_budget([two, three]: [u64; 2], position: &Position, charset: Charset) -> Option<Line> {
    let (count, target) = if position.moves < three { (3, three) } else { (2, two) };
    if position.moves >= target || position.outcome.is_some() {
        return None;
    }
    let left = Line::figure(" within", target - position.moves);
    let unit = if position.snakes.len() > 1 { " moves" } else { " more" };
    Some(stars(count, charset).and(left).and(Line::toned(unit, Tone::Dim)))
}

/// For a stage that has earned no star.
pub fn defeat(session: &Session, names: &Names) -> Dialog {
    let mut rows = ending::causes(session, names);
    if session.recording().assisted {
        rows.push(Row::centred("The autopilot earns no stars"));
        return Dialog::new("No stars", rows);
    }
    rows.push(Row::centred(match session.position().meals_to_go(0) {
        Some(apples @ 1..) => format!("{} to go", counted(apples.into(), "apple")),
        Some(0) | None => "The door was open!".to_owned(),
    }));
    Dialog { tone: Tone::Bad, ..Dialog::new("Not this time", rows) }
}

pub fn victory(run: &StageRun, result: StageResult, session: &Session, names: &Names) -> Dialog {
    let mut rows = vec![Row::Centred(Line::bold(ending::stars_in_moves(result), Tone::Accent))];
    if session.standing().is_some() {
        rows.extend(ending::causes(session, names));
    }
    rows.extend(run.to_beat.and_then(|old| against_the_best(result, old)).map(Row::Centred));
    if result.hints != Hints::Moves {
        rows.extend(next_star(run, result, session).into_iter().map(Row::centred));
    } else if run.to_beat.is_none_or(|old| old.stars == 1) {
        rows.push(Row::centred("For more stars, make every move on your own"));
    }
    Dialog::new(format!("{} cleared!", session.recording().title), rows)
}

/// While the stars land, the words would give their number away. The card keeps its size.
pub fn without_words(mut card: Dialog) -> Dialog {
    card.least_width = card.rows.iter().map(|row| row.line().width()).max().unwrap_or(0);
    card.rows.fill(Row::blank());
    card
}

fn against_the_best(new: StageResult, old: StageResult) -> Option<Line> {
    if new.stars > old.stars {
        Some(Line::bold("Your best yet!", Tone::Good))
    } else if new.stars < old.stars {
        Some(Line::plain(format!("You keep your {}", counted(old.stars.into(), "star"))))
    } else if new.hints == Hints::Moves || old.hints == Hints::Moves {
        None
    } else if new.moves < old.moves {
        Some(Line::bold(
            format!("Your best yet, by {}!", counted(old.moves - new.moves, "move")),
            Tone::Good,
        ))
    } else if new.moves > old.moves {
        Some(Line::plain(format!("Your best is {}", counted(old.moves, "move"))))
    } else {
        None
    }
}

/// What the first star that the player still lacks needs.
fn next_star(run: &StageRun, result: StageResult, session: &Session) -> Option<String> {
    let owned = run.to_beat.map_or(0, |old| old.stars).max(result.stars);
    let (star, target) = match owned {
        _ if run.targets == Stage::NO_TARGETS => return None,
        1 => ("second", run.targets[0]),
        2 => ("third", run.targets[1]),
        _ => return None,
    };
    let has_missed_door = session.position().outcome != Some(Outcome::Cleared);
    let target = counted(target, "move");
    Some(if owned == 2 && session.standing().is_some() && has_missed_door {
        format!("For the third star, reach the door within {target}")
    } else {
        format!("For the {star} star, do it within {target}")
    })
}

/// Turns the card of a stage into that of the world which the stage has cleared.
pub fn world_cleared(
    mut card: Dialog,
    world: usize,
    campaign: &Campaign,
    progress: &Progress,
    charset: Charset,
) -> Dialog {
    let earned = campaign.stages_in(world).filter_map(|index| progress.result(campaign, index));
    let onward = match campaign.worlds().get(world + 1) {
        Some(next) => Line::plain("Next world: ").and(Line::bold(next, Tone::World(world + 1))),
        None => Line::plain("That was the last world"),
    };
    let about_the_world = [
        Row::Centred(Line::joined(earned.map(|result| stars(result.stars, charset)), "  ")),
        Row::Centred(onward),
        Row::blank(),
    ];
    card.rows.splice(0..0, about_the_world);
    let title = format!("All of {} cleared!", campaign.worlds()[world]);
    Dialog { title, tone: Tone::World(world), ..card }
}
