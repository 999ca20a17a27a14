//! Bots play, game after game.

use std::time::Duration;

use super::Presentation;
use crate::app::context::Context;
use crate::app::round::{Pause, Phase, Round};
use crate::app::session::Session;
use crate::app::status;
use crate::app::wording::{self, Names};
use crate::game::{Board, Report, Size};
use crate::options::Action;
use crate::view::{Bars, Line};

/// How long a finished game stays on the screen.
const INTERVAL: Duration = Duration::from_secs(2);
const USUAL_SPEED: u32 = 30;

/// A screensaver has no time to start small, so its snake unrolls to this length among much food.
const SCREENSAVER_CELLS_PER_SEGMENT: usize = 9;
const SCREENSAVER_LONGEST_START: usize = 300;
const SCREENSAVER_CELLS_PER_FOOD: usize = 100;
const SCREENSAVER_MOST_FOOD: usize = 16;

pub struct Watch {
    pub(super) round: Round,
    pub(super) is_screensaver: bool,
    games_begun: u64,
    /// The earlier rounds that each of two snakes has won.
    wins: [u32; 2],
}

impl Watch {
    pub fn new(is_screensaver: bool, cx: &mut Context) -> Result<Self, String> {
        let speed = cx.settings.overrides.speed.is_none().then_some(USUAL_SPEED);
        let round = Round::running(new_session(is_screensaver, 0, cx)?, speed, cx.now);
        Ok(Self { round, is_screensaver, games_begun: 1, wins: [0; 2] })
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, self.round.phase()) {
            (Action::Pause, _) if self.round.is_under_way() => self.round.pause(Pause::Asked),
            (Action::Pause | Action::Confirm | Action::Continue, Phase::Paused(_)) => {
                self.round.start(cx.now)
            }
            (Action::Pause | Action::Confirm, Phase::Over { .. }) | (Action::Restart, _) => {
                self.next_game(cx)
            }
            (Action::Faster | Action::Slower, _) => {
                self.round.change_speed(action == Action::Faster, cx.now)
            }
            _ => {}
        }
    }

    pub fn tick(&mut self, cx: &mut Context) -> Option<Report> {
        if self.next_game_at().is_some_and(|time| cx.now >= time) {
            self.next_game(cx);
        }
        self.round.tick(cx.now)
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.round.deadline().into_iter().chain(self.next_game_at()).min()
    }

    /// A program's mistake stays on the screen until its author has read it.
    fn next_game_at(&self) -> Option<Duration> {
        let Phase::Over { since } = self.round.phase() else { return None };
        (!self.round.session().is_forfeited()).then_some(since + INTERVAL)
    }

    pub fn resized(&mut self, cx: &mut Context) {
        let has_own_size = cx.settings.has_drawn_maze();
        if cx.settings.fills_window() || (self.is_screensaver && !has_own_size) {
            self.next_game(cx);
        }
    }

    pub fn next_game(&mut self, cx: &mut Context) {
        match new_session(self.is_screensaver, self.games_begun, cx) {
            Ok(session) => {
                self.wins = self.wins_with_this_round();
                self.round = Round::running(session, self.round.speed(), cx.now);
                self.games_begun += 1;
            }
            // Only the window can spoil settings that have made a game before, so that game stays.
            Err(_) => self.round.restart_time_since_end(cx.now),
        }
    }

    fn wins_with_this_round(&self) -> [u32; 2] {
        [0, 1]
            .map(|index| self.wins[index] + u32::from(self.round.session().winner() == Some(index)))
    }

    pub fn present(&self, names: &Names, cx: &Context) -> Presentation {
        let (round, position) = (&self.round, self.round.shown());
        let mut bars = if position.snakes.len() == 2 {
            status::duel(position, names, Some(self.wins_with_this_round()))
        } else {
            let mut bars = status::solo(position, cx);
            let filled = position.snakes[0].length() * 100 / position.floor_cells;
            bars.extras.push(Line::figure("Filled", format!("{filled}%")));
            bars
        };
        bars.hints.extend(status::outlook(round.session()));
        bars.hints.extend([
            status::speed_hint(round),
            status::pause_hint(round, cx),
            cx.hint(Action::Menu, "menu"),
        ]);
        let bars: Option<Bars> = (!self.is_screensaver).then_some(bars);
        Presentation {
            bars,
            dialog: wording::spectator_dialog(round, names),
            ..Presentation::default()
        }
    }
}

fn new_session(
    is_screensaver: bool,
    games_begun: u64,
    cx: &mut Context,
) -> Result<Session, String> {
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
