//! A day's best run, or the solution of its puzzle, as a few lines to paste into a chat.

use crate::app::runner::Runner;
use crate::app::wording::{Charset, counted};
use crate::game::{GameState, Named, Outcome};
use crate::levels::daily::{Daily, Medal, Medals};
use crate::saves::{BestOf, Hints, Progress, Recording};
use crate::text::{Date, clock_time};
use crate::view::{Line, Tone};

/// Each square of the track stands for this share of the clock.
const TRACK_SQUARES: u64 = 6;

pub struct Share {
    pub lines: Vec<SharedLine>,
}

/// Words, perhaps after a picture.
#[derive(Default)]
pub struct SharedLine {
    picture: String,
    /// What the card shows for the picture, because many terminals have no font for emoji.
    pub stand_in: Line,
    pub words: String,
}

impl From<String> for SharedLine {
    fn from(words: String) -> Self {
        Self { words, ..Self::default() }
    }
}

impl Share {
    /// `None` unless the day has been played.
    pub fn new(
        date: Date,
        progress: &Progress,
        best_run: Option<&Recording>,
        charset: Charset,
    ) -> Option<Self> {
        let day = progress.day(date)?;
        let mut result = counted(day.best, "point");
        if day.tries > 1 {
            result += &format!(", best of {} tries", day.tries);
        }
        let streak = progress.streak(date);
        if streak > 1 && day.is_on_time {
            result += &format!(", {streak} days in a row");
        }
        let heading = format!("snake daily {date}: {}", Daily::on(date).twist.name());
        let mut lines = vec![heading.into(), result.into()];
        let best_run = best_run.filter(|run| run.result.tally.score == day.best);
        lines.extend(best_run.map(|run| track(run, charset)));
        lines.extend(medal(Medals::on(date), day.best, charset));
        Some(Self { lines })
    }

    /// For a try that has just ended. The best run is either that one or its ghost.
    pub fn after(
        runner: &Runner,
        date: Date,
        progress: &Progress,
        charset: Charset,
    ) -> Option<Self> {
        let latest = runner.session().snapshot();
        let earlier = runner.ghost().map(|ghost| ghost.run().as_ref());
        let is_latest_best = !latest.assisted
            && earlier.is_none_or(|earlier| BestOf::Day(date).prefers(&latest, earlier));
        let best_run = if is_latest_best { Some(&latest) } else { earlier };
        Self::new(date, progress, best_run, charset)
    }

    /// `None` unless the day's puzzle has been solved. It gives no move away.
    pub fn of_puzzle(
        date: Date,
        fewest: u64,
        progress: &Progress,
        charset: Charset,
    ) -> Option<Self> {
        let best = progress.daily_puzzle(date)?;
        let stars = usize::from(best.stars);
        let moves = SharedLine {
            picture: charset.pick("⭐", "*").repeat(stars) + " ",
            stand_in: Line::bold(charset.pick("★", "*").repeat(stars) + " ", Tone::Accent),
            words: format!("{}, fewest {fewest}", counted(best.moves, "move")),
        };
        let mut how = if best.hints == Hints::None { "no hints" } else { "with hints" }.to_owned();
        let streak = progress.streak(date);
        if streak > 1 && progress.was_solved_on_time(date) {
            how += &format!(", {streak} days in a row");
        }
        Some(Self { lines: vec![format!("snake puzzle {date}").into(), moves, how.into()] })
    }

    /// Every line ends with a line break.
    pub fn text(&self) -> String {
        self.lines.iter().map(|line| format!("{}{}\n", line.picture, line.words)).collect()
    }
}

/// How much of the clock the run lasted, as squares and in words.
fn track(run: &Recording, charset: Charset) -> SharedLine {
    let mut game = GameState::new(&run.setup);
    for &turns in &run.moves {
        game.step(turns);
    }
    let (rules, moves) = (&run.setup.rules, run.result.moves);
    let apples = counted(game.position().snakes[0].meals().into(), "apple");
    let time = clock_time(rules.pace.period(1) * moves as u32);
    let (words, has_crashed) = match run.result.outcome {
        Some(Outcome::TimeUp) => (format!("{apples} in the full {time}"), false),
        Some(Outcome::Crashed) => (format!("{apples}, crashed at {time}"), true),
        Some(Outcome::Filled | Outcome::Cleared) | None => {
            (format!("{apples}, stopped at {time}"), false)
        }
    };
    let allowed = rules.time_limit().map_or(moves, u64::from).max(1);
    let begun = (moves * TRACK_SQUARES).div_ceil(allowed).clamp(1, TRACK_SQUARES);
    let (mut picture, mut stand_in) = (String::new(), Line::default());
    for square in 1..=TRACK_SQUARES {
        let (emoji, glyph, ascii, tone) = if square > begun {
            ("⬜", "·", ".", Tone::Dim)
        } else if square == begun && has_crashed {
            ("💥", "x", "x", Tone::Bad)
        } else {
            ("🟩", "■", "=", Tone::Good)
        };
        picture += charset.pick(emoji, ascii);
        stand_in = stand_in.and(Line::toned(charset.pick(glyph, ascii), tone));
    }
    SharedLine { picture: picture + " ", stand_in: stand_in.and(Line::plain(" ")), words }
}

fn medal(medals: Medals, score: u64, charset: Charset) -> Option<SharedLine> {
    let medal = medals.earned_by(score)?;
    let emoji = match medal {
        Medal::Bronze => "🥉 ",
        Medal::Silver => "🥈 ",
        Medal::Gold => "🥇 ",
    };
    let words = match medals.next_after(score) {
        Some(next) => {
            format!("{}, {} short of {}", medal.name(), medals.score_for(next) - score, next.name())
        }
        None => format!("{} medal!", medal.name()),
    };
    let stand_in = Line::toned(charset.pick("● ", ""), Tone::Medal(medal));
    Some(SharedLine { picture: charset.pick(emoji, "").into(), stand_in, words })
}
