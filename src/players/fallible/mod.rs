//! A model of a person at the keys, for measuring how hard a game is at its real speed.
//!
//! It has three weaknesses. It sees food, warnings, the door and the rival only after a reaction
//! time. It presses each key a little off the beat, so that some turns come a move early or late.
//! And it picks some routes in haste, overlooking a shortcut or a trap.

mod route;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

use route::{Care, Planner, Sight};

use crate::game::{Direction, GameState, OnCrash, Position, Random, Setup, Stream, Turns};

/// The time from a change on the screen to the key that answers it, in seconds.
const REACTION: f64 = 0.2;
const REACTION_SPREAD: f64 = 0.03;
/// One change in so many catches the eyes elsewhere, and takes twice as long to answer.
const DISTRACTED_ONE_IN: usize = 6;
/// The extra time that it takes to find the head after a flip.
const FLIP_SEARCH: f64 = 0.1;
/// The standard deviation of a planned key press from the moment that it aims at. A key must land
/// within one move's time, so the same spread spoils more turns at a higher speed.
const KEY_SPREAD: f64 = 0.032;
/// For this long after the head has jumped, through a portal or an edge or by a flip, the eyes are
/// still catching up and the keys are less exact.
const UNSTEADY_TIME: f64 = 0.8;
const UNSTEADY_KEY_SPREAD: f64 = 0.048;
/// Where only one of early and late is fatal, the player aims this part of a move the other way.
const SAFETY_MARGIN: f64 = 0.2;
/// One route in so many is chosen at a glance.
const HASTY_ONE_IN: usize = 6;

/// A whole game of the fallible player's.
pub struct Attempt {
    pub game: GameState,
    pub moves: Vec<Turns>,
    pub time: Duration,
}

/// Like `attempt_until`, for a player who gives up after `most_moves`.
#[cfg(test)]
pub fn attempt(
    setup: &Setup,
    seed: u64,
    most_moves: usize,
    mut rival: impl FnMut(&Position) -> Direction,
) -> Attempt {
    let gives_up = |position: &Position| position.moves >= most_moves as u64;
    attempt_until(setup, seed, gives_up, |position, _| rival(position))
}

/// Plays the first snake until the game ends or the player `gives_up`. `rival` steers the second
/// snake, if there is one, and is also told the moves so far. The seed decides the player's slips
/// and nothing in the game.
pub fn attempt_until(
    setup: &Setup,
    seed: u64,
    gives_up: impl Fn(&Position) -> bool,
    mut rival: impl FnMut(&Position, &[Turns]) -> Direction,
) -> Attempt {
    let mut game = GameState::new(setup);
    let mut player = Fallible::new(seed);
    let mut moves = Vec::new();
    while game.position().outcome.is_none() && !gives_up(game.position()) {
        let position = game.position();
        let second =
            position.snakes.get(1).map(|snake| snake.course(Some(rival(position, &moves))));
        let turns = [Some(player.steer(position)), second];
        game.step(turns);
        moves.push(turns);
    }
    Attempt { game, moves, time: player.time() }
}

pub struct Fallible {
    random: Random,
    /// Seconds of play up to the last move.
    now: f64,
    /// What was on the screen, and since when. The first entry is what the player has taken in.
    sights: VecDeque<(f64, Sight)>,
    /// How long the player takes to notice the next change.
    reaction: f64,
    /// The moves that the hands are set to make.
    route: VecDeque<Direction>,
    /// After a slip or a flip, the hands carry on by themselves until this time.
    confused_until: Option<f64>,
    /// When the head last jumped.
    jumped_at: f64,
    /// Whether the next turn has already missed its move, and so will not be late again.
    is_late: bool,
}

impl Fallible {
    pub fn new(seed: u64) -> Self {
        Self {
            random: Random::new(seed, Stream::Bot),
            now: 0.0,
            sights: VecDeque::new(),
            reaction: REACTION,
            route: VecDeque::new(),
            confused_until: None,
            jumped_at: f64::MIN,
            is_late: false,
        }
    }

    /// The time that the moves so far took, moments of grace included.
    pub fn time(&self) -> Duration {
        Duration::from_secs_f64(self.now)
    }

    /// The way that the first snake goes next. Call it once before every move.
    pub fn steer(&mut self, position: &Position) -> Direction {
        let snake = &position.snakes[0];
        let period = position.period().as_secs_f64();
        self.watch(position);
        self.now += period;
        let mut way = snake.course(Some(self.next_key(position, period)));
        if position.rules.on_crash == OnCrash::Grace
            && position.destination(0, [Some(way), None]).is_err()
        {
            self.now += period;
            way = snake.course(self.key_in_grace(position, period).or(Some(way)));
        }
        way
    }

    /// Notes what the last move put on the screen.
    fn watch(&mut self, position: &Position) {
        // The game waits for the first key, so there is time to take in the first picture.
        let since = if self.sights.is_empty() { f64::MIN } else { self.now };
        self.sights.push_back((since, Sight::of(position)));
        let snake = &position.snakes[0];
        let neck = snake.body().iter().rev().nth(1);
        if position.has_just_flipped(0) || neck.is_some_and(|neck| neck.distance(snake.head()) > 1)
        {
            self.jumped_at = self.now;
        }
        if position.has_just_flipped(0) {
            self.route.clear();
            self.confused_until = Some(self.now + self.draw_reaction() + FLIP_SEARCH);
        }
    }

    fn next_key(&mut self, position: &Position, period: f64) -> Direction {
        if self.is_confused() {
            self.is_late = false;
            return self.route.pop_front().unwrap_or(position.snakes[0].heading());
        }
        let has_recovered = self.confused_until.take().is_some();
        let has_news = self.take_in_sights();
        let planner = Planner::new(position, &self.sights[0].1);
        if has_recovered || has_news || !planner.is_clear(&self.route) {
            let is_hasty = self.random.below(HASTY_ONE_IN) == 0;
            self.route = planner.route(if is_hasty { Care::Hasty } else { Care::Careful });
        }
        self.press(&planner, position.snakes[0].heading(), period)
    }

    /// The key that comes while a crash is held back, if the player is quick enough to press one.
    fn key_in_grace(&mut self, position: &Position, period: f64) -> Option<Direction> {
        if std::mem::take(&mut self.is_late) {
            // The late key arrives before the snake has left its cell, so nothing went wrong.
            self.confused_until = None;
            return self.route.pop_front();
        }
        self.route.clear();
        (!self.is_confused()).then(|| self.next_key(position, period))
    }

    fn is_confused(&self) -> bool {
        self.confused_until.is_some_and(|time| self.now < time)
    }

    /// Moves on to the newest sight that there has been time to react to. Returns whether that
    /// calls for a new route.
    fn take_in_sights(&mut self) -> bool {
        let mut has_news = false;
        while self.sights.get(1).is_some_and(|(since, _)| since + self.reaction <= self.now) {
            has_news |= self.sights[1].1.is_news_after(&self.sights[0].1);
            self.sights.pop_front();
        }
        if has_news {
            self.reaction = self.draw_reaction();
        }
        has_news
    }

    /// Makes the route's next move, or slips.
    fn press(&mut self, planner: &Planner, heading: Direction, period: f64) -> Direction {
        let Some(way) = self.route.pop_front() else { return heading };
        let was_late = std::mem::take(&mut self.is_late);
        let turn_after = self.route.front().copied().filter(|&next| next != way);
        if way != heading && !was_late {
            let margin = if planner.is_overshoot_fatal(&[], heading) { SAFETY_MARGIN } else { 0.0 };
            if self.is_off_the_beat(period, margin) {
                self.route.push_front(way);
                self.is_late = true;
                return heading;
            }
        } else if let Some(turn) = turn_after.filter(|_| way == heading) {
            let is_tight = !planner.can_enter(turn) && !planner.is_overshoot_fatal(&[way], way);
            if self.is_off_the_beat(period, if is_tight { SAFETY_MARGIN } else { 0.0 }) {
                self.route.pop_front();
                return turn;
            }
        }
        way
    }

    /// Whether a key misses its move on one side. If so, the player needs a moment to notice.
    fn is_off_the_beat(&mut self, period: f64, margin: f64) -> bool {
        let is_unsteady = self.now < self.jumped_at + UNSTEADY_TIME;
        let spread = if is_unsteady { UNSTEADY_KEY_SPREAD } else { KEY_SPREAD };
        let slips = self.draw_normal() * spread > (0.5 + margin) * period;
        if slips {
            self.confused_until = Some(self.now + self.draw_reaction());
        }
        slips
    }

    fn draw_reaction(&mut self) -> f64 {
        let reaction = REACTION + self.draw_normal() * REACTION_SPREAD;
        if self.random.below(DISTRACTED_ONE_IN) == 0 { 2.0 * reaction } else { reaction }
    }

    /// The sum of twelve uniform numbers is nearly normal, and the same on every platform.
    fn draw_normal(&mut self) -> f64 {
        const STEPS: usize = 1 << 20;
        let sum: usize = (0..12).map(|_| self.random.below(STEPS)).sum();
        sum as f64 / STEPS as f64 - 6.0
    }
}
