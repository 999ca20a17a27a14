//! Bots play, game after game.

use std::time::Duration;

use super::common_keys::{pause_or_change_speed, starts_over};
use crate::app::captions::{Captions, ending, status};
use crate::app::context::Context;
use crate::app::names::Names;
use crate::app::phase::Phase;
use crate::app::runner::Runner;
use crate::app::session::Session;
use crate::app::wording::hint;
use crate::game::{Board, Report, Size};
use crate::levels::SetupError;
use crate::options::{Action, Settings};
use crate::view::Line;

/// How long a finished game stays on the screen.
const INTERVAL: Duration = Duration::from_secs(2);
const USUAL_SPEED: u32 = 30;

/// A screensaver should look lively at once, so it starts with a long snake and much food.
const SCREENSAVER_CELLS_PER_SEGMENT: usize = 9;
const SCREENSAVER_LONGEST_START: usize = 300;
const SCREENSAVER_CELLS_PER_FOOD: usize = 100;
const SCREENSAVER_MOST_FOOD: usize = 16;

pub struct Watch {
    pub(super) is_screensaver: bool,
    games_begun: u64,
    /// The earlier rounds that each of two snakes has won.
    wins: [u32; 2],
}

impl Watch {
    pub fn start(is_screensaver: bool, cx: &mut Context) -> Result<(Self, Runner), SetupError> {
        let speed = cx.settings.overrides.speed.is_none().then_some(USUAL_SPEED);
        let runner = Runner::running(new_session(is_screensaver, 0, cx)?, speed, cx.now);
        Ok((Self { is_screensaver, games_begun: 1, wins: [0; 2] }, runner))
    }

    pub fn act(&mut self, action: Action, runner: &mut Runner, cx: &mut Context) {
        if starts_over(action, runner) {
            self.next_game(runner, cx);
        } else {
            pause_or_change_speed(Some(action), runner, cx.now);
        }
    }

    pub fn tick(&mut self, runner: &mut Runner, cx: &mut Context) -> Option<Report> {
        if next_game_at(runner).is_some_and(|time| cx.now >= time) {
            self.next_game(runner, cx);
        }
        runner.tick(cx.now)
    }

    pub fn fills_window(&self, settings: &Settings) -> bool {
        settings.fills_window() || (self.is_screensaver && !settings.has_drawn_maze())
    }

    pub fn next_game(&mut self, runner: &mut Runner, cx: &mut Context) {
        match new_session(self.is_screensaver, self.games_begun, cx) {
            Ok(session) => {
                self.wins = self.wins_after(runner);
                *runner = Runner::running(session, runner.speed(), cx.now);
                self.games_begun += 1;
            }
            // These settings have made a game before, so the window has become too small. The last
            // game stays on the screen, and the next try comes after the usual interval.
            Err(_) => runner.restart_time_since_end(cx.now),
        }
    }

    fn wins_after(&self, runner: &Runner) -> [u32; 2] {
        let winner = runner.session().winner().filter(|_| runner.shown().snakes.len() == 2);
        [0, 1].map(|index| self.wins[index] + u32::from(winner == Some(index)))
    }

    pub fn captions(&self, runner: &Runner, names: &Names, cx: &Context) -> Captions {
        let (keys, charset) = (&cx.settings.bindings, cx.charset(runner));
        let position = runner.shown();
        let mut bars = if position.snakes.len() == 2 {
            status::duel(position, names, Some(self.wins_after(runner)))
        } else {
            let mut bars = status::solo(position, charset);
            let filled = position.snakes[0].length() * 100 / position.floor_cells;
            bars.extras.push(Line::figure("Board filled", format!("{filled}%")));
            bars
        };
        bars.hints.extend(status::outlook(runner.session()));
        bars.hints.extend([
            status::speed_hint(runner, keys),
            status::pause_hint(runner, keys),
            hint(keys, Action::Menu, "menu"),
        ]);
        let bars = if self.is_screensaver { None } else { Some(bars) };
        Captions { bars, dialog: ending::spectator_dialog(runner, names), ..Captions::default() }
    }
}

/// A program's mistake stays on the screen until its author has read it.
pub fn next_game_at(runner: &Runner) -> Option<Duration> {
    let Phase::Over { since } = runner.phase() else { return None };
    (!runner.session().has_program_failed()).then_some(since + INTERVAL)
}

fn new_session(
    is_screensaver: bool,
    games_begun: u64,
    cx: &mut Context,
) -> Result<Session, SetupError> {
    let mut settings = cx.settings.clone();
    // Two columns and one row a cell, inside a border.
    let room = Size::new(cx.window.width.saturating_sub(3) / 2, cx.window.height.saturating_sub(2));
    let size = Board::size_filling(room);
    if is_screensaver {
        let food = (size.area() / SCREENSAVER_CELLS_PER_FOOD).clamp(1, SCREENSAVER_MOST_FOOD);
        settings.overrides.size = Some(size);
        settings.overrides.food.get_or_insert(food as u16);
    }
    let mut setup = settings.setup(cx.window, cx.new_seed().wrapping_add(games_begun))?;
    if is_screensaver {
        let growth = setup.board.size().area() / SCREENSAVER_CELLS_PER_SEGMENT;
        setup.starts[0].growth += growth.min(SCREENSAVER_LONGEST_START) as u16;
    }
    Ok(Session::for_bots(&settings, cx.new_game_id(), setup))
}
