//! A day's best run as a few lines to paste into a chat.

use crate::app::runner::Runner;
use crate::app::wording::{Charset, counted};
use crate::game::{GameState, Named, Outcome};
use crate::levels::daily::{Daily, Medal, Medals};
use crate::saves::{BestOf, Progress, Recording};
use crate::text::{Date, clock_time};

const PICTURE_WIDTH: u64 = 18;

pub struct Share {
    /// The day, the result and, if the best run is at hand, a picture of it.
    pub lines: Vec<String>,
    /// The medal, and the words that go with it on the last line.
    pub medal: Option<(Medal, String)>,
    charset: Charset,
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
        let mut lines = vec![heading, result];
        let best_run = best_run.filter(|run| run.result.tally.score == day.best);
        lines.extend(best_run.map(|run| picture(run, charset)));

        let medals = Medals::on(date);
        let words = |medal: Medal| match medals.next_after(day.best) {
            Some(next) => {
                let gap = medals.score_for(next) - day.best;
                format!("{}, {gap} short of {}", medal.name(), next.name())
            }
            None => format!("{} medal!", medal.name()),
        };
        let medal = medals.earned_by(day.best).map(|medal| (medal, words(medal)));
        Some(Self { lines, medal, charset })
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

    /// Every line ends with a line break.
    pub fn text(&self) -> String {
        let mut text = self.lines.join("\n") + "\n";
        if let Some((medal, words)) = &self.medal {
            let emoji = match medal {
                Medal::Bronze => "🥉 ",
                Medal::Silver => "🥈 ",
                Medal::Gold => "🥇 ",
            };
            text += &format!("{}{words}\n", self.charset.pick(emoji, ""));
        }
        text
    }
}

/// A bar for the points of each part of the time that the clock allows, and a cross for a crash.
fn picture(run: &Recording, charset: Charset) -> String {
    let allowed = run.setup.rules.time_limit().map_or(run.result.moves, u64::from);
    let mut game = GameState::new(&run.setup);
    let points_in = |part: &[_]| {
        let meals = part.iter().filter_map(|&turns| game.step(turns).snakes[0]?.meal);
        meals.map(|meal| meal.points).sum()
    };
    let points: Vec<u64> =
        run.moves.chunks(allowed.div_ceil(PICTURE_WIDTH).max(1) as usize).map(points_in).collect();

    let bars: Vec<char> = charset.pick("▁▂▃▄▅▆▇█", "_.-=+*#").chars().collect();
    let most = points.iter().copied().fold(1, u64::max);
    let bar = |&points: &u64| bars[(points * (bars.len() as u64 - 1)).div_ceil(most) as usize];
    let end = match run.result.outcome {
        Some(Outcome::Crashed) => format!("x out at {}", clock_time(run.played)),
        Some(Outcome::TimeUp | Outcome::Filled | Outcome::Cleared) => "| full time".to_owned(),
        None => format!("> left at {}", clock_time(run.played)),
    };
    points.iter().map(bar).collect::<String>() + &end
}
