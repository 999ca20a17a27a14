//! The keys, and the rules of the game on the board.

use super::navigation::scrolled;
use super::situation::Situation;
use crate::app::activity::{Activity, Role};
use crate::app::request::Request;
use crate::app::wording::hint;
use crate::game::{Direction, Edges, HeadOn, Levels, OnCrash, Position, Tail, Twist};
use crate::options::{Action, Bindings, Hand};
use crate::view::{Dialog, Line, Row};

/// The width of a column of keys, of which a wide window has two.
const COLUMN: u16 = 28;

#[derive(Clone, Default)]
pub struct Help {
    scroll: usize,
}

impl Help {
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
        let columns = if situation.cx.window.width >= 2 * COLUMN + 4 { 2 } else { 1 };
        let side_by_side = |keys: &[Line]| {
            let padded = |line: Line, key: &Line| {
                let padding = " ".repeat(COLUMN.saturating_sub(line.width()).into());
                line.and(Line::plain(padding)).and(key.clone())
            };
            Row::Left(keys[1..].iter().fold(keys[0].clone(), padded))
        };
        let mut rows: Vec<Row> = keys(situation.activity, &situation.cx.settings.bindings)
            .chunks(columns)
            .map(side_by_side)
            .collect();
        rows.push(Row::blank());
        rows.extend(
            rules(situation.activity.round.shown())
                .into_iter()
                .map(|rule| Row::Left(Line::plain(rule))),
        );
        Dialog { scroll: self.scroll, ..Dialog::new("Keys and rules", rows) }
    }
}

fn keys(activity: &Activity, bindings: &Bindings) -> Vec<Line> {
    let [letters, vi_keys] =
        [Hand::Letters, Hand::Arrows].map(|hand| bindings.steering_letters(hand));
    // What a rebinding has left of a set of four is not worth naming.
    let beside = |first: &str, set: &str| match set.chars().count() {
        4 => format!("{first} {set}"),
        _ => first.to_owned(),
    };
    let arrows = beside("arrows", &vi_keys);
    let pair = |first, second| format!("{} {}", bindings.name(first), bindings.name(second));
    let speed = pair(Action::Faster, Action::Slower);
    let is_puzzle = activity.as_play().is_some() && activity.round.shown().rules.is_puzzle();
    let mut keys = match activity.role {
        Role::Play(_) if is_puzzle => vec![
            Line::hint(beside(&arrows, &letters), "one step"),
            Line::hint(format!("{} Backspace", bindings.name(Action::Undo)), "undo"),
        ],
        Role::Play(_) if activity.round.session().has_two_people() => {
            vec![Line::hint(arrows, "one player"), Line::hint(letters, "the other")]
        }
        Role::Play(_) => vec![
            Line::hint(beside(&arrows, &letters), "steer"),
            hint(bindings, Action::Autopilot, "autopilot on or off"),
            Line::hint(speed, "autopilot's speed"),
        ],
        Role::Watch(_) => vec![Line::hint(speed, "speed")],
        Role::Replay(_) => vec![
            Line::hint("left right", "skip back or on"),
            Line::hint("0 to 9", "jump to that tenth"),
            Line::hint(pair(Action::StepBack, Action::StepOn), "one move back or on"),
            Line::hint(format!("{speed} up down"), "speed"),
        ],
        Role::Finale => Vec::new(),
    };
    if !is_puzzle {
        keys.push(hint(bindings, Action::Pause, "pause"));
    }
    keys.push(hint(bindings, Action::Restart, "start again"));
    let is_played = activity.as_play().is_some();
    if is_played {
        keys.extend([
            hint(bindings, Action::Campaign, "campaign"),
            hint(bindings, Action::Daily, "today's game"),
        ]);
        keys.extend([
            hint(bindings, Action::Continue, "continue a saved game"),
            hint(bindings, Action::Replay, "replay a finished game"),
        ]);
    }
    keys.extend([
        hint(bindings, Action::Menu, "menu"),
        hint(bindings, Action::Quit, if is_played { "save and quit" } else { "quit" }),
    ]);
    keys
}

fn rules(position: &Position) -> Vec<String> {
    let rules = &position.rules;
    let mut lines = vec![match rules.goal {
        Some(goal) => {
            format!("Eat {} to open the door, then leave in few moves.", goal.quota)
        }
        None if position.snakes.len() > 1 => {
            "Two snakes: whoever crashes first loses the round.".to_owned()
        }
        None => "Eat to grow, and hit nothing. Fill the board to win.".to_owned(),
    }];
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
        OnCrash::Refuse => Some("A move that would crash is refused, and not counted.".to_owned()),
        OnCrash::End => None,
    });
    lines.push(match rules.levels {
        _ if rules.is_puzzle() => "Each apple makes you one cell longer.".to_owned(),
        Levels::Never => "A meal scores 10 points.".to_owned(),
        Levels::EveryMeals(meals) => {
            format!("A meal scores 10 times the level. Eat {meals} to level up.")
        }
        Levels::EveryLength(length) => {
            format!("A meal scores 10 times the level. Grow {length} to level up.")
        }
    });
    if rules.bonus_moves > 0 {
        lines.push(format!(
            "Every fifth meal brings a fading bonus for {} moves.",
            rules.bonus_moves
        ));
    }
    let has_portals = !position.board.portals().is_empty();
    let twists = if has_portals { rules.twists.with(Twist::Portals) } else { rules.twists };
    lines.extend(twists.iter().map(|twist| twist.about().to_owned()));
    let sometimes = [
        (
            rules.is_puzzle() && rules.twists.contains(Twist::Flip),
            "They do not swap if the new head would be shut in.".to_owned(),
        ),
        (
            rules.twists.contains(Twist::Clock),
            format!("Eat again within {} moves to multiply your points.", position.streak_moves()),
        ),
        (rules.boost, "Hold a steering key to go faster.".to_owned()),
        (rules.head_on == HeadOn::LongerWins, "When heads meet, the longer snake wins.".to_owned()),
        (rules.closing.is_some(), "After about a minute the walls close in.".to_owned()),
    ];
    lines.extend(sometimes.into_iter().filter_map(|(applies, line)| applies.then_some(line)));
    lines
}
