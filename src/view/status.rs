//! The line above the board and the line below it.

use super::frame::{Frame, Rect, Style, Weight};
use super::layout::Layout;
use super::look::Look;
use super::messages::{key_name, player_names, what_comes_next};
use super::palette::Ink;
use crate::app::{App, Overlay, Phase, Purpose};
use crate::bot::Outlook;
use crate::game::{Duel, Point, Size};
use crate::input::Action;
use crate::text;

const BONUS_BAR: u16 = 5;

/// Words that stay together.
struct Item(Vec<(String, Style)>);

impl Item {
    fn plain(text: impl Into<String>, style: Style) -> Self {
        Self(vec![(text.into(), style)])
    }

    fn figure(label: &str, value: impl ToString) -> Self {
        Self(vec![(format!("{label} "), Style::PLAIN), (value.to_string(), Style::BOLD)])
    }

    fn hint(key: impl Into<String>, meaning: &str) -> Self {
        Self(vec![(key.into(), Style::BOLD), (format!(" {meaning}"), Style::PLAIN)])
    }

    fn width(&self) -> u16 {
        self.0.iter().map(|(text, _)| text::width(text)).sum()
    }
}

fn width(items: &[Item], gap: u16) -> u16 {
    items.iter().map(|item| item.width() + gap).sum::<u16>().saturating_sub(gap)
}

pub struct Status {
    /// Never left out.
    figures: Vec<Item>,
    /// Left out from the end where room is short, as are the hints.
    extras: Vec<Item>,
    hints: Vec<Item>,
}

impl Status {
    pub fn of(app: &App, look: &Look) -> Self {
        Self { figures: figures(app, look), extras: extras(app, look), hints: hints(app) }
    }

    pub fn least_width(&self) -> u16 {
        width(&self.figures, 1)
    }

    pub fn draw(mut self, board: Rect, frame: &mut Frame) {
        let room = frame.size().width;
        while self.least_width() + 1 + width(&self.extras, 1) > room && self.extras.pop().is_some()
        {
        }
        // The way out is the last hint, and the last to go.
        while width(&self.hints, 2) > room && self.hints.len() > 1 {
            self.hints.remove(self.hints.len() - 2);
        }
        draw_line(&self.figures, &self.extras, board, board.at.y - 1, frame);
        draw_line(&self.hints, &[], board, board.at.y + board.size.height, frame);
    }
}

/// Two groups, flush with the sides of the board, or centred on it where they are wider.
fn draw_line(left: &[Item], right: &[Item], board: Rect, y: u16, frame: &mut Frame) {
    let (ink, gaps) = (width(left, 0) + width(right, 0), (left.len() + right.len()) as u16 - 1);
    let needed = |gap| ink + gaps * gap;
    let fitting = |room, least| (least..=3).rev().find(|&gap| needed(gap) <= room);
    let gap = fitting(board.size.width, 2)
        .or(fitting(frame.size().width, 1).map(|gap| gap.min(2)))
        .unwrap_or(1);
    let span = needed(gap).max(board.size.width);
    let start = frame.size().width.saturating_sub(span) / 2;
    for (items, mut x) in [(left, start), (right, start + span - width(right, gap))] {
        for item in items {
            x = item.0.iter().fold(x, |x, (text, style)| frame.text(x, y, text, *style)) + gap;
        }
    }
}

fn snake_style(index: usize, look: &Look) -> Style {
    look.palette.on_floor(Ink::Body { snake: index as u8, shade: 1 }).with(Weight::Reverse)
}

fn figures(app: &App, look: &Look) -> Vec<Item> {
    let position = app.session.position();
    let level = Item::figure("Level", position.level());
    let snake = &position.snakes[0];
    let Some(duel) = app.session.standing() else {
        return vec![
            Item::figure("Score", snake.score()),
            Item::figure("Length", snake.length()),
            level,
        ];
    };
    let side = |index: usize| {
        Item::plain(
            format!("{} {}", player_names(app)[index], duel.wins[index]),
            snake_style(index, look),
        )
    };
    let lengths = format!("{}:{}", snake.length(), position.snakes[1].length());
    vec![side(0), side(1), Item::figure("Length", lengths), level]
}

fn extras(app: &App, look: &Look) -> Vec<Item> {
    let (position, recording) = (app.session.position(), app.session.recording());
    let mut extras = Vec::new();
    if let Some(bonus) = position.bonus.filter(|_| position.outcome.is_none()) {
        let left = (u32::from(bonus.moves_left) * u32::from(BONUS_BAR))
            .div_ceil(position.rules.bonus_moves.into());
        let bar = (if look.ascii { "*" } else { "■" }).repeat(left as usize);
        extras.push(Item::figure("Bonus", format!("{bar:<0$}", BONUS_BAR.into())));
    }
    if let Purpose::Replay(_) = app.purpose {
        extras.push(Item::figure("Move", format!("{}/{}", position.moves, recording.moves.len())));
    } else if app.is_watched() {
        extras.push(Item::figure(
            "Filled",
            format!("{}%", position.snakes[0].length() * 100 / position.floor_cells),
        ));
    } else if recording.duel.is_none() {
        let own = if recording.counts() { position.tally().score } else { 0 };
        extras.push(Item::figure("Best", app.best_score().max(own)));
    }
    extras
}

fn hints(app: &App) -> Vec<Item> {
    let hint = |action, meaning| Item::hint(key_name(app, action), meaning);
    let speed = || Item::hint("+/-", &format!("speed {}", app.moves_per_second()));
    let mut hints = Vec::new();
    if let Some(outlook) = app.session.outlook().filter(|_| !app.session.is_over()) {
        let words = match outlook {
            Outlook::Certain => " autopilot ",
            Outlook::Recovering => " recovering ",
            Outlook::NoPromise => " autopilot: no promise ",
        };
        hints.push(Item::plain(words, Style::PLAIN.with(Weight::Reverse)));
    }
    let pause = hint(
        Action::Pause,
        match app.phase {
            Phase::Running => "pause",
            Phase::Over { .. } => "again",
            _ => "go on",
        },
    );
    let (menu, help) = (hint(Action::Menu, "menu"), hint(Action::Help, "help"));
    match (&app.purpose, app.overlay, app.phase) {
        (_, Some(Overlay::Menu(_)), _) => {
            hints = vec![
                Item::hint("arrows", "choose"),
                Item::hint("Enter", "select"),
                Item::hint("Esc", "back"),
            ]
        }
        (_, Some(_), _) => hints = vec![Item::hint("any key", "back")],
        (Purpose::Replay(_), ..) => hints.extend([
            pause,
            help,
            Item::hint("left/right", "seek"),
            Item::hint(", .", "step"),
            speed(),
        ]),
        (Purpose::Watch | Purpose::Screensaver, ..) => hints.extend([speed(), pause, menu]),
        (.., Phase::Over { .. }) => {
            hints.extend([hint(Action::Restart, what_comes_next(app)), menu, help])
        }
        _ if app.session.outlook().is_some() => {
            hints.extend([Item::hint("arrows", "take over"), speed(), pause])
        }
        (.., Phase::Waiting) => {
            if let Some(saved) = app.offer() {
                let meaning = if app.window.width < 60 {
                    "continue".to_owned()
                } else {
                    format!("continue saved game (score {})", saved.result.tally.score)
                };
                hints.push(Item::plain(
                    format!(" {} {meaning} ", key_name(app, Action::Continue)),
                    Style::PLAIN.with(Weight::Reverse),
                ));
            }
            hints.push(Item::hint("arrows", "start"));
            if app.session.standing().is_some() {
                let goal = format!("first to {} wins", Duel::ROUNDS_TO_WIN);
                hints.push(Item::plain(goal, Style::PLAIN));
            }
            hints.extend([menu, help]);
        }
        (.., Phase::Paused(_)) => {
            hints.extend([pause, hint(Action::Restart, "restart"), menu, help])
        }
        (.., Phase::Running) => {
            hints.extend([Item::hint("arrows", "steer"), pause, menu]);
            hints.extend(
                app.session.standing().is_none().then(|| hint(Action::Autopilot, "autopilot")),
            );
        }
    }
    hints.push(hint(Action::Quit, "quit"));
    hints
}

/// Says which snake is whose, before a round.
pub fn draw_name_tags(app: &App, layout: &Layout, look: &Look, frame: &mut Frame) {
    if app.phase != Phase::Waiting || app.session.standing().is_none() {
        return;
    }
    for (index, snake) in app.session.position().snakes.iter().enumerate() {
        let (around, tag) =
            (layout.surroundings(snake.head()), format!(" {} ", player_names(app)[index]));
        let is_high = snake.head().y < app.session.position().board.size().height / 2;
        let (below, above) = (around.at.y + around.size.height, around.at.y.saturating_sub(1));
        let size = Size::new(text::width(&tag), 1);
        let x = (around.at.x + around.size.width / 2)
            .saturating_sub(size.width / 2)
            .min(app.window.width.saturating_sub(size.width));
        let places = [0, 1, 2, 3, 4]
            .map(|further| if is_high { below + further } else { above.saturating_sub(further) });
        let hides_food = |y| {
            let tag = Rect { at: Point::new(x, y), size };
            app.session.position().food.iter().any(|&food| tag.overlaps(layout.surroundings(food)))
        };
        let y = places.into_iter().find(|&y| !hides_food(y)).unwrap_or(places[0]);
        frame.text(x, y, &tag, snake_style(index, look));
    }
}

/// In place of a board that does not fit. Each line is whole, in its short form, or absent.
pub fn draw_too_small(app: &App, needed: Size, frame: &mut Frame) {
    let keys =
        format!("{} menu  {} quit", key_name(app, Action::Menu), key_name(app, Action::Quit));
    let lines = [
        [format!("Needs {needed}"), needed.to_string()],
        [format!("Window too small: {}", app.window), "Too small".into()],
        [keys, String::new()],
    ];
    for (y, forms) in (app.window.height.saturating_sub(3) / 2..).zip(lines) {
        if let Some(line) = forms.iter().find(|line| text::width(line) <= app.window.width) {
            frame.text((app.window.width - text::width(line)) / 2, y, line, Style::PLAIN);
        }
    }
}

/// The result in plain words, for the shell.
pub fn result_line(app: &App) -> String {
    let position = app.session.position();
    let (tally, [first, second]) = (position.tally(), player_names(app));
    match app.session.standing() {
        Some(duel) => format!("{first} {}, {second} {}", duel.wins[0], duel.wins[1]),
        None => {
            format!("Score {}, Length {}, Level {}", tally.score, tally.length, position.level())
        }
    }
}
