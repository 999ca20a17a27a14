//! The words in every dialog.

use super::dialog::{Dialog, Line};
use super::palette::Ink;
use crate::app::{App, MenuItem, Overlay, Pause, Phase, Purpose};
use crate::game::{Direction, Named, Obstacle, Outcome};
use crate::input::{Action, Bindings, Hand};
use crate::record::{Date, Score, clock_time};

pub fn key_name(app: &App, action: Action) -> String {
    let fixed = match action {
        Action::Quit => "Ctrl+C",
        Action::Menu => "Esc",
        _ => "(no key)",
    };
    app.settings.bindings.keys(action).next().map_or_else(|| fixed.to_owned(), Bindings::spell)
}

fn steering_keys(app: &App, hand: Hand, order: [Direction; 4]) -> String {
    order
        .into_iter()
        .filter_map(|way| app.settings.bindings.keys(Action::Steer(hand, way)).next())
        .collect()
}

fn letter_keys(app: &App) -> String {
    steering_keys(
        app,
        Hand::Letters,
        [Direction::Up, Direction::Left, Direction::Down, Direction::Right],
    )
}

pub fn player_names(app: &App) -> [String; 2] {
    if app.session.has_two_people() {
        ["Arrows".into(), letter_keys(app).to_ascii_uppercase()]
    } else {
        [if app.is_played() { "You" } else { "Player" }.into(), "Bot".into()]
    }
}

pub fn for_overlay(app: &App, overlay: Overlay) -> Dialog {
    match overlay {
        Overlay::Menu(selected) => menu(app, selected),
        Overlay::Help => help(app),
        Overlay::Scores => scores(app),
    }
}

pub fn for_phase(app: &App) -> Option<Dialog> {
    match app.phase {
        // A replay is paused in order to look at it.
        Phase::Paused(reason) if app.is_played() => Some(paused(reason)),
        Phase::Over { .. } => Some(ending(app)),
        _ => (!app.notices.is_empty()).then(|| Dialog::new("Note", Ink::Gold, [])),
    }
}

fn paused(reason: Pause) -> Dialog {
    let why = match reason {
        Pause::Asked => "Steer to go on",
        Pause::Resized => "The window changed size",
        Pause::FocusLost => "The window lost focus",
        Pause::Suspended => "Welcome back",
        Pause::Stalled => "The computer stood still",
        Pause::SlowLine => "The terminal fell behind",
        Pause::Resumed => "Just where you left it",
    };
    Dialog::new("Paused", Ink::Gold, [Line::Centred(why.into())])
}

pub fn what_comes_next(app: &App) -> &'static str {
    if app.session.undecided_match().is_some() { "next round" } else { "play again" }
}

fn ending(app: &App) -> Dialog {
    let position = app.session.position();
    let is_you = |index| app.is_played() && index == 0 && !app.session.has_two_people();
    let hit = |index: usize| {
        Some(match position.crashes[index]?.obstacle {
            Obstacle::Border | Obstacle::Wall => "hit the wall",
            Obstacle::Itself if is_you(index) => "hit your own body",
            Obstacle::Itself => "hit its own body",
            Obstacle::Rival => "hit the other snake",
            Obstacle::HeadOn => "hit head on",
        })
    };
    let tally = position.tally();
    let figures = format!("Score {}  Length {}", tally.score, tally.length);
    let (title, ink, mut lines) = match (position.outcome, app.session.standing()) {
        (None, _) => ("End of the recording".to_owned(), Ink::Gold, vec![figures]),
        (Some(_), Some(duel)) => {
            let names = player_names(app);
            let title = match (duel.champion(), position.winner()) {
                (Some(champion), _) => format!("{} won the match!", names[champion]),
                (None, Some(winner)) => format!("{} won the round", names[winner]),
                (None, None) => "A draw".to_owned(),
            };
            let told = |index: usize| Some(format!("{} {}", names[index], hit(index)?));
            let lines = (0..2).filter_map(told).chain([super::result_line(app)]);
            (title, Ink::Gold, lines.collect())
        }
        (Some(Outcome::Filled), None) => {
            let title = if app.is_played() { "You win!" } else { "A win!" };
            (
                title.to_owned(),
                Ink::Gold,
                vec![format!("Board full in {} moves", position.moves), figures],
            )
        }
        (Some(_), None) => {
            let who = if app.is_played() { "You" } else { "The snake" };
            (
                "Game over".to_owned(),
                Ink::Food,
                vec![format!("{who} {}", hit(0).unwrap_or("crashed")), figures],
            )
        }
    };
    if app.is_played() && app.session.recording().assisted {
        lines.push("Autopilot games do not count".into());
    }
    let record = app.is_record().then(|| Line::Cheer("* New record! *".into()));
    let mut dialog = Dialog::new(title, ink, lines.into_iter().map(Line::Centred).chain(record));
    if app.is_played() {
        dialog.footer = format!("{} {}", key_name(app, Action::Restart), what_comes_next(app));
    }
    dialog
}

fn menu(app: &App, selected: MenuItem) -> Dialog {
    let line = |item: MenuItem| {
        let label = item.name()[..1].to_ascii_uppercase() + &item.name()[1..];
        let text = match app.menu_value(item) {
            Some(value) if item == selected => format!("{label:<9}< {value} >"),
            Some(value) => format!("{label:<9}  {value}"),
            None => label,
        };
        if item == selected { Line::Selected(text) } else { Line::Left(text) }
    };
    let mut dialog = Dialog::new("Menu", Ink::Gold, app.menu_items().into_iter().map(line));
    dialog.least_width = 24;
    if selected != MenuItem::Theme
        && app.menu_value(selected).is_some()
        && app.rules_wait_for_new_game()
    {
        dialog.footer = "for the next game".into();
    }
    dialog
}

fn help(app: &App) -> Dialog {
    let key = |action| key_name(app, action);
    let vi_keys = steering_keys(
        app,
        Hand::Arrows,
        [Direction::Left, Direction::Down, Direction::Up, Direction::Right],
    );
    let all_keys = |action, fixed: &str| {
        let bound = app.settings.bindings.keys(action).map(|key| Bindings::spell(key) + " ");
        bound.collect::<String>() + fixed
    };
    let mut rows = match app.purpose {
        Purpose::Play if app.session.has_two_people() => {
            vec![(format!("arrows {vi_keys}"), "one player"), (letter_keys(app), "the other")]
        }
        Purpose::Play => {
            let mut rows = vec![(format!("arrows {} {vi_keys}", letter_keys(app)), "steer")];
            if app.session.standing().is_none() {
                rows.extend([(key(Action::Autopilot), "autopilot"), ("+ -".into(), "its speed")]);
            }
            rows.extend(app.offer().map(|_| (key(Action::Continue), "saved game")));
            rows
        }
        Purpose::Watch | Purpose::Screensaver => vec![("+ -".into(), "speed")],
        Purpose::Replay(_) => vec![
            ("left right".into(), "seek"),
            ("0 to 9".into(), "jump"),
            (", .".into(), "single step"),
            ("+ - up down".into(), "speed"),
        ],
    };
    rows.extend([
        (all_keys(Action::Pause, ""), "pause"),
        (key(Action::Restart), "start again"),
        (all_keys(Action::Menu, "Esc"), "menu"),
        ("Ctrl+L".into(), "redraw"),
        (all_keys(Action::Quit, "Ctrl+C"), if app.is_played() { "save and quit" } else { "quit" }),
    ]);
    Dialog::new(
        "Keys",
        Ink::Gold,
        rows.into_iter().map(|(keys, meaning)| Line::Left(format!("{keys:<18}{meaning}"))),
    )
}

fn scores(app: &App) -> Dialog {
    let table = app.scores.table(app.table);
    let mut dialog = match table {
        [] => {
            Dialog::new("Scores", Ink::Gold, [Line::Centred("None yet under these rules".into())])
        }
        _ => Dialog::new("Scores", Ink::Gold, score_rows(table).into_iter().map(Line::Left)),
    };
    dialog.footer = app.session.recording().title.clone();
    dialog
}

/// A table of scores with its heading, narrow enough for a window of 40 columns.
pub fn score_rows(table: &[Score]) -> Vec<String> {
    let row = |(rank, Score { tally, played, date, .. }): (usize, &Score)| {
        format!(
            "{rank:>2} {:>6} {:>6} {:>7} {}",
            tally.score,
            tally.length,
            clock_time(*played),
            Date::of(*date)
        )
    };
    ["    Score Length    Time Date".to_owned()]
        .into_iter()
        .chain((1..).zip(table).map(row))
        .collect()
}
