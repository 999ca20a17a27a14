//! Phrases that several screens share.

use super::round::{Phase, Round};
use crate::app::session::Session;
use crate::game::{Obstacle, Outcome, Position, Rival};
use crate::levels::campaign::rival_name;
use crate::options::{Action, Bindings, Hand};
use crate::saves::{Occasion, Score, StageResult, StoredGame};
use crate::text::{Date, clock_time, cropped, width};
use crate::view::{Dialog, Line, Row, Tone};

pub const NOT_COUNTED: &str = "The autopilot's points do not count";

/// Whether text may hold shapes, or the theme or the terminal keeps it to ASCII.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Glyphs {
    Shapes,
    Ascii,
}

impl Glyphs {
    pub fn pick(self, shape: &'static str, ascii: &'static str) -> &'static str {
        if self == Self::Shapes { shape } else { ascii }
    }
}

/// The key of an action, and what it does here.
pub fn hint(keys: &Bindings, action: Action, meaning: &str) -> Line {
    Line::hint(keys.name(action), meaning)
}

/// What to call the two snakes, and in which order.
pub struct Names {
    names: [String; 2],
    /// The snake of the one person at the keys, who is spoken to.
    you: Option<usize>,
    /// The snakes as they started, from left to right. Figures that stand side by side follow it.
    pub order: [usize; 2],
}

impl Names {
    pub fn for_player(session: &Session, keys: &Bindings) -> Self {
        let you = if session.has_two_people() { None } else { Some(0) };
        Self { you, ..Self::with_first("You", session, keys) }
    }

    /// For a replay, and for bots that are watched.
    pub fn for_spectator(session: &Session, keys: &Bindings) -> Self {
        if let Some(names) = &session.recording().names {
            return Self::new(names.each_ref().map(|name| shortened(name)), session);
        }
        let first = if session.standing().is_some() { "Player" } else { "The snake" };
        Self::with_first(first, session, keys)
    }

    fn with_first(first: &str, session: &Session, keys: &Bindings) -> Self {
        let names = match session.standing().map(|duel| duel.rival) {
            Some(Rival::Person) => {
                ["Arrows".into(), keys.steering_letters(Hand::Letters).to_uppercase()]
            }
            Some(Rival::Program) => [first.into(), "Program".into()],
            Some(Rival::Computer(_)) | None => match session.recording().occasion {
                Some(Occasion::Stage { world, .. }) => [first.into(), rival_name(world).into()],
                Some(Occasion::Daily(_) | Occasion::Race) | None => [first.into(), "Bot".into()],
            },
        };
        Self::new(names, session)
    }

    fn new(names: [String; 2], session: &Session) -> Self {
        let order = match &session.recording().setup.starts[..] {
            [first, second] if second.head().x < first.head().x => [1, 0],
            _ => [0, 1],
        };
        Self { names, you: None, order }
    }

    pub fn of(&self, snake: usize) -> &str {
        &self.names[snake]
    }
}

/// Two names and their figures must fit on the status line.
fn shortened(name: &str) -> String {
    const ROOM: u16 = 20;
    if width(name) <= ROOM { name.to_owned() } else { format!("{}...", cropped(name, ROOM - 3)) }
}

/// "1 move", "2 moves".
pub fn counted(count: u64, noun: &str) -> String {
    match (count, noun.strip_suffix("ry")) {
        (1, _) => format!("1 {noun}"),
        (_, Some(stem)) => format!("{count} {stem}ries"),
        (_, None) => format!("{count} {noun}s"),
    }
}

/// How far a stored game has come.
pub fn standing(game: &StoredGame) -> String {
    match (&game.occasion, game.duel) {
        (Some(Occasion::Stage { .. }), _) => counted(game.moves, "move"),
        (_, Some(duel)) if duel.champion().is_some() => {
            format!("ended at {}-{}", duel.wins[0], duel.wins[1])
        }
        (_, Some(duel)) => format!("match at {}-{}", duel.wins[0], duel.wins[1]),
        (_, None) => counted(game.score, "point"),
    }
}

/// Enough to recognise a saved game by.
pub fn saved_game(game: &StoredGame) -> String {
    match game.occasion {
        Some(Occasion::Stage { .. } | Occasion::Daily(_)) => game.title.clone(),
        Some(Occasion::Race) => format!("a race, {}", standing(game)),
        None => standing(game),
    }
}

/// Why the game ended, in a sentence for each thing that happened.
pub fn causes(session: &Session, names: &Names) -> Vec<Row> {
    let position = session.position();
    let mut causes = crashes(position, names);
    causes.extend((0..position.snakes.len()).filter_map(|snake| session.fault(snake)));
    causes.extend(match position.outcome {
        Some(Outcome::Filled) => Some(format!("Board full in {}", counted(position.moves, "move"))),
        Some(Outcome::TimeUp) if position.snakes.len() > 1 || position.rules.goal.is_some() => {
            Some("Time ran out".into())
        }
        Some(Outcome::Cleared) => {
            position.winner().map(|winner| format!("{} reached the door", names.of(winner)))
        }
        Some(Outcome::TimeUp | Outcome::Crashed) | None => None,
    });
    causes.into_iter().map(Row::centred).collect()
}

fn crashes(position: &Position, names: &Names) -> Vec<String> {
    if position.outcome != Some(Outcome::Crashed) {
        return Vec::new();
    }
    let sentence = |index: usize| {
        let what = match position.crashes[index]?.obstacle {
            Obstacle::Border | Obstacle::Wall => "hit the wall",
            Obstacle::Itself if names.you == Some(index) => "hit your own body",
            Obstacle::Itself => "hit its own body",
            Obstacle::Rival => "hit the other snake",
            Obstacle::HeadOn if position.wins_head_on(1 - index) => "met a longer snake",
            Obstacle::HeadOn => "hit head on",
        };
        Some(format!("{} {what}", names.of(index)))
    };
    (0..position.snakes.len()).filter_map(sentence).collect()
}

/// The title, the cause and the figures of a game of one snake.
pub fn solo_ending(session: &Session, names: &Names) -> Dialog {
    let position = session.position();
    let (title, tone) = match position.outcome {
        Some(Outcome::Filled) if names.you.is_some() => ("You win!", Tone::Accent),
        Some(Outcome::Filled) => ("A win!", Tone::Accent),
        Some(Outcome::Cleared) => ("Cleared!", Tone::Accent),
        Some(Outcome::TimeUp) => ("Time's up", Tone::Accent),
        None if !session.has_program_failed() => ("End of the recording", Tone::Accent),
        Some(Outcome::Crashed) | None => ("Game over", Tone::Bad),
    };
    let (tally, time) = (position.tally(), clock_time(session.recording().played));
    let mut rows = causes(session, names);
    rows.push(Row::centred(format!("Score {}  Length {}  Time {time}", tally.score, tally.length)));
    Dialog { tone, ..Dialog::new(title, rows) }
}

pub fn round_ending(session: &Session, names: &Names) -> Dialog {
    let title = match session.winner() {
        Some(winner) => format!("{} won the round", names.of(winner)),
        None if session.start_failure().is_some() => "No round was played".to_owned(),
        None if session.position().outcome.is_none() && !session.has_program_failed() => {
            "End of the recording".to_owned()
        }
        None => "A draw".to_owned(),
    };
    Dialog::new(title, causes(session, names))
}

/// For a crash that only sends the snake back to the start.
pub fn setback(wreck: &Position, names: &Names) -> Dialog {
    let life = format!("That life scored {}", counted(wreck.snakes[0].score(), "point"));
    let rows = crashes(wreck, names).into_iter().chain([life]).map(Row::centred);
    Dialog { tone: Tone::Bad, ..Dialog::new("Back to the start", rows) }
}

/// A game that is only watched is paused in order to look at it, so a pause has no dialog.
pub fn spectator_dialog(round: &Round, names: &Names) -> Option<Dialog> {
    match round.phase() {
        Phase::Setback { .. } => Some(setback(round.shown(), names)),
        Phase::Over { .. } if round.session().standing().is_some() => {
            Some(round_ending(round.session(), names))
        }
        Phase::Over { .. } => Some(solo_ending(round.session(), names)),
        Phase::Waiting
        | Phase::Countdown { .. }
        | Phase::Running
        | Phase::Thinking
        | Phase::Paused(_) => None,
    }
}

pub fn result_line(session: &Session, names: &Names) -> String {
    let (position, tally) = (session.position(), session.position().tally());
    let game = session.recording();
    if let Some(Occasion::Stage { .. }) = game.occasion {
        return match session.stage_result() {
            Some(StageResult { moves, stars }) => {
                format!("{}: {} in {moves} moves", game.title, counted(stars.into(), "star"))
            }
            None => format!("{}: {}", game.title, counted(position.moves, "move")),
        };
    }
    match session.standing() {
        Some(duel) => {
            names.order.map(|snake| format!("{} {}", names.of(snake), duel.wins[snake])).join(", ")
        }
        None => {
            format!("Score {}, Length {}, Level {}", tally.score, tally.length, position.level())
        }
    }
}

/// A table of scores under its heading. Where `room` is short, the columns close up.
pub fn score_rows(table: &[Score], room: u16) -> Vec<String> {
    const USUAL_WIDTHS: [usize; 4] = [2, 6, 6, 7];
    const USUAL_ROOM: u16 = 35;
    let is_narrow = room < USUAL_ROOM;
    let heading = ["", "Score", if is_narrow { "Len" } else { "Length" }, "Time", "Date"];
    let cells = |(rank, Score { tally, played, date, .. }): (u32, &Score)| {
        let (score, length) = (tally.score.to_string(), tally.length.to_string());
        [rank.to_string(), score, length, clock_time(*played), Date::of(*date).to_string()]
    };
    let rows: Vec<[String; 5]> =
        [heading.map(String::from)].into_iter().chain((1..).zip(table).map(cells)).collect();
    let widest = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let [a, b, c, d] = if is_narrow { [0, 1, 2, 3].map(widest) } else { USUAL_WIDTHS };
    let line = |[rank, score, length, time, date]: &[String; 5]| {
        format!("{rank:>a$} {score:>b$} {length:>c$} {time:>d$} {date}")
    };
    rows.iter().map(line).collect()
}
