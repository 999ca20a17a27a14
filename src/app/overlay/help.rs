//! The keys, and the rules of the game on the board or of a stage that is chosen on a page.

use super::navigation::scrolled;
use super::situation::Situation;
use crate::app::activity::{Activity, Role};
use crate::app::captions::puzzle;
use crate::app::request::Request;
use crate::app::series::Series;
use crate::app::session::Session;
use crate::app::wording::{bracketed_hint, counted, hint};
use crate::game::{
    Closing, Direction, Edges, GameState, HeadOn, Levels, Named, OnCrash, Position, Tail, Twist,
};
use crate::levels::campaign::Stage;
use crate::options::{Action, Bindings, Hand};
use crate::saves::Hints;
use crate::view::{Dialog, Line, Row, Tone};

/// The width of a column of keys, of which a wide window has two.
const COLUMN: u16 = 28;

#[derive(Clone, Default)]
pub struct Help {
    scroll: usize,
    /// It is explained, and shown behind the help, in place of the game on the board.
    pub stage: Option<Box<Stage>>,
}

impl Help {
    pub fn about(stage: Box<Stage>) -> Self {
        Self { scroll: 0, stage: Some(stage) }
    }

    pub fn act(&mut self, action: Option<Action>, situation: &Situation) -> Option<Request> {
        let dialog = self.dialog(situation);
        match action {
            Some(Action::Steer(_, way @ (Direction::Up | Direction::Down)))
                if dialog.most_scroll(situation.cx.window) > 0 =>
            {
                self.scroll = scrolled(&dialog, way, situation.cx.window);
                None
            }
            _ => Some(Request::Back),
        }
    }

    pub fn dialog(&self, situation: &Situation) -> Dialog {
        if let Some(stage) = &self.stage {
            let rows = rule_rows(GameState::new(&stage.setup).position());
            return Dialog {
                scroll: self.scroll,
                tone: Tone::World(stage.world),
                ..Dialog::new(&stage.name, rows)
            };
        }
        let Situation { cx, activity } = situation;
        let columns = if cx.window.width >= 2 * COLUMN + 4 { 2 } else { 1 };
        let keys = keys(activity, &cx.settings.bindings);
        let mut rows: Vec<Row> = keys.chunks(columns).map(side_by_side).collect();
        // The finale is only a picture.
        if !matches!(activity.role, Role::Finale) {
            rows.push(Row::blank());
            rows.extend(rule_rows(activity.runner.shown()));
        }
        if let Some(Series::Puzzle(_, run)) = activity.as_play().map(|play| &play.series)
            && activity.runner.session().recording().hints != Hints::None
            && !run.hint.is_empty()
        {
            rows.push(Row::Left(Line::bold(format!("Hint: {}", run.hint), Tone::Accent)));
        }
        Dialog { scroll: self.scroll, ..Dialog::new("Keys and rules", rows) }
    }
}

fn side_by_side(keys: &[Line]) -> Row {
    let mut line = keys[0].clone();
    if let Some(right) = keys.get(1) {
        let padding = " ".repeat(COLUMN.saturating_sub(line.width()).into());
        line = line.and(Line::plain(padding)).and(right.clone());
    }
    Row::Left(line)
}

/// Only those that do something in this activity.
fn keys(activity: &Activity, bindings: &Bindings) -> Vec<Line> {
    let pause = hint(bindings, Action::Pause, "pause");
    let restart = hint(bindings, Action::Restart, "start again");
    let speed = pair(bindings, Action::Faster, Action::Slower);
    let mut keys = match &activity.role {
        Role::Play(play) if matches!(play.series, Series::Puzzle(..)) => {
            let undo = format!("{} Backspace", bindings.name(Action::Undo));
            let mut keys = vec![
                Line::hint(all_steering_keys(bindings), "one step"),
                Line::hint(undo, "undo"),
                hint(bindings, Action::Hint, "hint"),
            ];
            keys.extend(series_keys(&play.series, bindings));
            keys
        }
        Role::Play(play) => {
            let mut keys = steering_keys(activity.runner.session(), bindings);
            keys.extend(series_keys(&play.series, bindings));
            keys
        }
        Role::Watch(_) => vec![Line::hint(speed, "speed"), pause, restart],
        Role::Replay(_) => vec![
            Line::hint("left right", "skip back or on"),
            Line::hint("0 to 9", "jump to that tenth"),
            bracketed_hint(bindings, Action::StepBack, "step back one move"),
            bracketed_hint(bindings, Action::StepOn, "step on one move"),
            Line::hint(format!("{speed} up down"), "speed"),
            pause,
            restart,
        ],
        Role::Finale => vec![hint(bindings, Action::Campaign, "campaign")],
    };
    let quit = if activity.as_play().is_some() { "save and quit" } else { "quit" };
    let leads_back = matches!(&activity.role, Role::Replay(replay) if replay.has_way_back);
    let menu = if leads_back { "leave the replay" } else { "menu" };
    keys.extend([hint(bindings, Action::Menu, menu), hint(bindings, Action::Quit, quit)]);
    keys
}

fn steering_keys(session: &Session, bindings: &Bindings) -> Vec<Line> {
    let letters = bindings.steering_letters(Hand::Letters);
    let (arrows, all) = (arrow_keys(bindings), all_steering_keys(bindings));
    let pause = hint(bindings, Action::Pause, "pause");
    if session.has_two_people() {
        vec![Line::hint(arrows, "steer one"), Line::hint(letters, "steer the other"), pause]
    } else if session.standing().is_some() {
        vec![Line::hint(all, "steer"), pause]
    } else {
        vec![
            Line::hint(all, "steer"),
            hint(bindings, Action::Autopilot, "autopilot on or off"),
            Line::hint(pair(bindings, Action::Faster, Action::Slower), "autopilot's speed"),
            pause,
        ]
    }
}

fn arrow_keys(bindings: &Bindings) -> String {
    with_letters("arrows", &bindings.steering_letters(Hand::Arrows))
}

fn all_steering_keys(bindings: &Bindings) -> String {
    with_letters(&arrow_keys(bindings), &bindings.steering_letters(Hand::Letters))
}

/// The keys for before and after a game.
fn series_keys(series: &Series, bindings: &Bindings) -> Vec<Line> {
    let mut keys = vec![
        hint(bindings, Action::Restart, "start again"),
        hint(bindings, Action::Campaign, "campaign"),
        hint(bindings, Action::Puzzles, "puzzles"),
        hint(bindings, Action::Daily, "today's game"),
    ];
    match series {
        Series::Solo(..) | Series::Match(_) => {
            keys.push(hint(bindings, Action::Continue, "continue a saved game"))
        }
        Series::Daily(_) => keys.push(hint(bindings, Action::Copy, "copy your result")),
        Series::Puzzle(_, run) if run.date().is_some() => {
            keys.push(hint(bindings, Action::Copy, "copy your result"))
        }
        Series::Stage(_) | Series::Puzzle(..) | Series::Race => {}
    }
    keys.push(hint(bindings, Action::Replay, "replay a finished game"));
    keys
}

/// Adds the steering letters, unless a rebinding has left fewer than four of them.
fn with_letters(keys: &str, letters: &str) -> String {
    if letters.chars().count() == 4 { format!("{keys} {letters}") } else { keys.to_owned() }
}

fn pair(bindings: &Bindings, first: Action, second: Action) -> String {
    format!("{} {}", bindings.name(first), bindings.name(second))
}

fn rule_rows(position: &Position) -> Vec<Row> {
    rules(position).into_iter().map(|rule| Row::Left(Line::plain(rule))).collect()
}

fn rules(position: &Position) -> Vec<String> {
    let rules = &position.rules;
    if rules.is_puzzle() {
        return puzzle::rules(position).into_iter().map(String::from).collect();
    }
    let mut lines = aim(position);
    let border = if position.board.edges() == Edges::Wrap {
        "The edges wrap around."
    } else {
        "The border is a wall."
    };
    let tail = if rules.tail == Tail::Safe { "may" } else { "must not" };
    lines.extend([border.to_owned(), format!("You {tail} follow right behind your tail.")]);
    lines.extend(match rules.on_crash {
        OnCrash::Grace => Some("Before a crash you get one more moment to turn.".to_owned()),
        OnCrash::Restart => Some("After a crash you start over. Your best life counts.".to_owned()),
        OnCrash::End | OnCrash::Refuse => None,
    });
    let has_portals = !position.board.portals().is_empty();
    let is_in_force = |twist: &Twist| match twist {
        Twist::Portals => has_portals,
        Twist::Bricks | Twist::Flip => rules.twists.contains(*twist),
        // The aim and the points tell of the clock.
        Twist::Clock => false,
    };
    lines.extend(Twist::all().filter(is_in_force).map(|twist| twist.about().to_owned()));
    let is_scored = position.snakes.len() == 1 || position.moves_left().is_some();
    if is_scored && rules.goal.is_none() {
        lines.extend(points(position));
    }
    if rules.boost {
        lines.push("Hold a steering key to go faster.".to_owned());
    }
    if rules.head_on == HeadOn::LongerWins {
        lines.push("When heads meet, the longer snake wins.".to_owned());
    }
    let is_in_time =
        |closing: Closing| rules.time_limit().is_none_or(|limit| closing.first < limit);
    if rules.closing.is_some_and(is_in_time) {
        lines.push("After about a minute the walls close in.".to_owned());
    }
    lines
}

/// What wins the game.
fn aim(position: &Position) -> Vec<String> {
    let (is_timed, is_duel) = (position.moves_left().is_some(), position.snakes.len() > 1);
    let mut lines = Vec::new();
    if let Some(goal) = position.rules.goal {
        let apples = counted(goal.quota.into(), "apple");
        lines.push(format!("Eat {apples} to open the door, then leave through it."));
    }
    let more: &[&str] = match (position.rules.goal.is_some(), is_duel, is_timed) {
        (true, false, false) => &["The fewer moves you take, the better."],
        (true, false, true) => &["Get out in time. The fewer moves you take, the better."],
        (true, true, false) => &["The first one out wins, and whoever crashes loses."],
        (true, true, true) => &[
            "The first one out wins, and whoever crashes loses.",
            "When time is up, more and quicker meals win.",
        ],
        (false, false, false) => &["Eat to grow, and hit nothing. Fill the board to win."],
        (false, false, true) => &["Score as much as you can before time is up."],
        (false, true, false) => &["Whoever crashes first loses the round."],
        (false, true, true) => &[
            "Whoever crashes first loses the round.",
            "When time is up, the higher score wins it.",
        ],
    };
    lines.extend(more.iter().map(|&line| line.to_owned()));
    lines
}

/// For a game that shows its score.
fn points(position: &Position) -> Vec<String> {
    let rules = &position.rules;
    let mut lines = vec![match rules.levels {
        Levels::Never => "An apple scores 10 points.".to_owned(),
        Levels::EveryMeals(meals) => {
            format!("An apple scores 10 times the level. Eat {meals} to level up.")
        }
        Levels::EveryLength(length) => {
            format!("An apple scores 10 times the level. Grow {length} to level up.")
        }
    }];
    if rules.twists.contains(Twist::Clock) {
        let moves = position.streak_moves();
        lines.push(format!("Eat again within {moves} moves to multiply that, up to x5."));
    }
    if rules.bonus_moves > 0 {
        lines.push(format!(
            "Every fifth apple brings a fading bonus for {} moves.",
            rules.bonus_moves
        ));
    }
    lines
}
